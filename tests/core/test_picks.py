import hashlib
import time
from datetime import date, datetime, timedelta
from random import Random

import pytest
from outside import run
from support import daily, english, invoke

from wordle.app.session import time_until_next_daily
from wordle.core.picks import (
    ListProgress,
    daily_words,
    list_progress_after,
    next_words,
    random_words,
    time_to_next_word,
)


@pytest.fixture
def chicago(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("needs time.tzset")
    monkeypatch.setenv("TZ", "CST6CDT,M3.2.0,M11.1.0")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


def daily_word(day, schedule):
    return daily_words(day, schedule, 1)[0]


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
def test_a_dates_word_never_changes(day, word):
    assert daily_word(date.fromisoformat(day), english.lines("daily.txt")) == word


@pytest.mark.parametrize("start", [date(1999, 1, 1), date(2026, 12, 25), date(2031, 6, 1)])
def test_no_word_repeats_within_five_years(start):
    schedule = english.lines("daily.txt")
    words = [daily_word(start + timedelta(days), schedule) for days in range(5 * 366)]
    assert len(set(words)) == len(words)


def test_late_evening_is_still_the_local_day(chicago):
    utc_next_morning = datetime.fromisoformat("2026-03-15T04:00Z")
    evening = datetime.fromtimestamp(utc_next_morning.timestamp())
    player = daily(now=evening)
    assert player.game.puzzle.day == date(2026, 3, 14)
    assert time_until_next_daily(evening.date(), player) == timedelta(hours=1)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs the TZ variable")
def test_the_command_follows_the_local_date():
    # These zones are 24 hours apart, so their dates always differ.
    east, west = (
        run("daily", env={"TZ": zone}).stdout.split()[2] for zone in ("EAST-12", "WEST+12")
    )
    assert date.fromisoformat(east) > date.fromisoformat(west)


def test_the_countdown_allows_for_a_clock_change(chicago):
    assert time_to_next_word(date(2026, 3, 8), datetime(2026, 3, 8)) == timedelta(hours=23)
    assert time_to_next_word(date(2026, 3, 8), datetime(2026, 3, 9, 1)) == timedelta(0)


def test_past_dates_play_and_others_are_refused():
    word = daily_word(date(2026, 1, 1), english.lines("daily.txt"))
    assert "Wordle 2026-01-01 1/6" in invoke("daily", "2026-01-01", typed=word).stdout
    assert "future" in invoke("daily", date.today() + timedelta(2), status=2).stderr
    assert "YYYY-MM-DD" in invoke("daily", "2026-02-30", status=2).stderr


def test_the_random_pick_is_confirmed():
    def picks(confirm):
        return {random_words(words, 1, confirm, Random(seed))[0] for seed in range(20)}

    words = ["apple", "berry", "crane"]
    assert picks("berry".__eq__) == {"berry"} and picks(lambda _: False) == set(words)


def test_the_dailies_of_several_boards_never_change():
    days = (date(2026, 1, 1) + timedelta(n) for n in range(-20, 400, 7))
    words = [daily_words(day, english.lines("daily.txt"), n) for day in days for n in range(2, 9)]
    assert hashlib.sha256(str(words).encode()).hexdigest()[:16] == "c193f9d264227fe2"


def test_several_boards_give_away_no_other_daily():
    schedule = english.lines("daily.txt")[:730]
    for day in (date(2026, 1, 1) + timedelta(n) for n in range(0, 740, 3)):
        words = [word for boards in range(2, 9) for word in daily_words(day, schedule, boards)]
        near = {daily_word(day + timedelta(n), schedule) for n in range(-31, 32)}
        assert len(set(words)) == 35 and not near & set(words)


@pytest.mark.parametrize("boards", [1, 2])
def test_no_word_of_a_list_comes_again_until_all_have_been_played(boards):
    words, rng, games = ["apple", "berry", "crane", "fig", "nut", "yam"], Random(1), []
    list_progress = ListProgress(len(words))
    for _ in range(30):
        answers = next_words(words, list_progress, boards, rng)
        assert len(set(answers)) == boards and len(set(map(len, answers))) == 1
        assert list_progress.complete or (
            set(answers) - list_progress.played
            and (boards > 1 or answers[0] not in list_progress.played)
        )
        games.append((answers, ["apple"]))
        list_progress = list_progress.after(*games[-1])
        assert list_progress == list_progress_after(
            len(words), games
        ) and list_progress.missed == list_progress.played - {"apple"}
