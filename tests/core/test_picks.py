"""Choosing the answers: by date, at random, or from the player's own list."""

import hashlib
import time
from datetime import date, datetime, timedelta
from random import Random

import pytest
from support import daily, english

from wordle.core.picks import (
    ListProgress,
    daily_words,
    list_progress_after,
    next_words,
    random_words,
    time_to_next_word,
)

SCHEDULE = english.read_lines("daily.txt")
FIRST_DAY = date(2026, 1, 1)


@pytest.fixture
def chicago_time_zone(monkeypatch):
    """Use Chicago's time zone, in which the clocks go forward on 8 March 2026."""
    if not hasattr(time, "tzset"):
        pytest.skip("needs time.tzset")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CST6CDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


def daily_word(day, schedule=SCHEDULE):
    """Return the answer of a date's one-board daily."""
    return daily_words(day, schedule, boards=1)[0]


# The daily


@pytest.mark.parametrize(
    ("day", "word"),
    [
        ("0001-01-01", "askew"),
        ("2025-12-31", "pinch"),
        ("2026-01-01", "leery"),
        ("2026-07-04", "puffy"),
        ("2099-09-09", "enjoy"),
    ],
)
def test_released_daily_words_never_change(day, word):
    assert daily_word(date.fromisoformat(day)) == word


def test_released_daily_words_for_several_boards_never_change():
    answers = []
    for offset in range(-20, 400, 7):
        for boards in range(2, 9):
            answers.append(daily_words(FIRST_DAY + timedelta(days=offset), SCHEDULE, boards))
    # There are too many words to list here, so their hash is compared instead.
    assert hashlib.sha256(str(answers).encode()).hexdigest()[:16] == "c193f9d264227fe2"


@pytest.mark.parametrize("start", [date(1999, 1, 1), date(2026, 12, 25), date(2031, 6, 1)])
def test_no_daily_word_repeats_within_five_years(start):
    words = [daily_word(start + timedelta(days=offset)) for offset in range(5 * 366)]
    assert len(set(words)) == len(words)


def test_daily_on_several_boards_does_not_spoil_another_daily():
    # The schedule is cut to two years, so that the dates run past its end.
    schedule = SCHEDULE[:730]
    for offset in range(0, 740, 3):
        day = FIRST_DAY + timedelta(days=offset)
        words = []
        for boards in range(2, 9):
            words += daily_words(day, schedule, boards)
        words_within_a_month = {
            daily_word(day + timedelta(days=distance), schedule) for distance in range(-31, 32)
        }
        # The games on 2 to 8 boards have 35 answers in all, and no two may be the same.
        assert len(set(words)) == 35
        assert words_within_a_month.isdisjoint(words)


def test_daily_uses_the_local_date_late_in_the_evening(chicago_time_zone):
    # This is 11 p.m. on 14 March in Chicago.
    utc_time = datetime.fromisoformat("2026-03-15T04:00Z")
    local_time = datetime.fromtimestamp(utc_time.timestamp())
    session = daily(now=local_time)
    assert session.game.puzzle.day == date(2026, 3, 14)
    assert time_to_next_word(session.game.puzzle.day, local_time) == timedelta(hours=1)


def test_countdown_allows_for_daylight_saving_time(chicago_time_zone):
    assert time_to_next_word(date(2026, 3, 8), now=datetime(2026, 3, 8)) == timedelta(hours=23)


def test_countdown_is_zero_after_midnight(chicago_time_zone):
    assert time_to_next_word(date(2026, 3, 8), now=datetime(2026, 3, 9, 1)) == timedelta(0)


# Random words


def random_picks(words, confirm):
    """Return the different words that are picked with 20 different seeds."""
    return {random_words(words, 1, confirm, Random(seed))[0] for seed in range(20)}


def test_random_word_is_one_that_the_dictionary_confirms():
    picks = random_picks(["apple", "berry", "crane"], confirm=lambda word: word == "berry")
    assert picks == {"berry"}


def test_dictionary_is_ignored_if_it_confirms_no_word():
    picks = random_picks(["apple", "berry", "crane"], confirm=lambda word: False)
    assert picks == {"apple", "berry", "crane"}


# The player's own list


@pytest.mark.parametrize("boards", [1, 2])
def test_every_game_has_a_new_word_until_the_whole_list_has_been_played(boards):
    words = ["apple", "berry", "crane", "fig", "nut", "yam"]
    # The player only ever guesses APPLE, and so misses every other word.
    guesses = ["apple"]
    rng = Random(1)
    progress = ListProgress(len(words))
    games = []
    for _ in range(30):
        answers = next_words(words, progress, boards, rng)
        assert len(set(answers)) == boards
        assert len({len(answer) for answer in answers}) == 1
        if not progress.complete:
            new_words = set(answers) - progress.played
            assert new_words

        progress = progress.after(answers, guesses)
        assert progress.missed == progress.played - {"apple"}

        # Calculating the progress from all of the games at once must give the same result.
        games.append((answers, guesses))
        assert list_progress_after(len(words), games) == progress
