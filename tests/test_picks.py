import hashlib
import time
from datetime import date, datetime, timedelta
from random import Random

import pytest
from outside import ROOT, run
from support import session

from wordle.core.picks import daily_word, random_word, time_to_next_word
from wordle.system import bundled


@pytest.fixture
def chicago(monkeypatch):
    if not hasattr(time, "tzset"):
        pytest.skip("needs time.tzset")
    monkeypatch.setenv("TZ", "CST6CDT,M3.2.0,M11.1.0")
    time.tzset()
    yield
    monkeypatch.undo()
    time.tzset()


def test_the_schedule_is_frozen():
    digest = hashlib.sha256((ROOT / "words" / "daily.txt").read_bytes()).hexdigest()
    assert digest == "fff12c1ccac37d8c6c92885c914ca32efe88c27182b73a66cb360c881a3392d7"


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
    assert daily_word(date.fromisoformat(day), bundled.schedule()) == word


@pytest.mark.parametrize("start", [date(1999, 1, 1), date(2026, 12, 25), date(2031, 6, 1)])
def test_no_word_repeats_within_five_years(start):
    schedule = bundled.schedule()
    words = [daily_word(start + timedelta(days), schedule) for days in range(5 * 366)]
    assert len(set(words)) == len(words)


def test_late_evening_is_still_the_local_day(chicago):
    utc_next_morning = datetime.fromisoformat("2026-03-15T04:00Z")
    evening = datetime.fromtimestamp(utc_next_morning.timestamp())
    player = session(evening)
    player.open_daily(evening.date())
    assert player.game.puzzle.day == date(2026, 3, 14)
    assert player.time_to_next_word() == timedelta(hours=1)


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
    word = daily_word(date(2026, 1, 1), bundled.schedule())
    assert "Wordle 2026-01-01 1/6" in run("daily", "2026-01-01", typed=word).stdout
    assert "future" in run("daily", date.today() + timedelta(2), status=2).stderr
    assert "YYYY-MM-DD" in run("daily", "2026-02-30", status=2).stderr


def test_the_random_pick_is_confirmed():
    words = ["apple", "berry", "crane"]
    assert {random_word(words, "berry".__eq__, Random(seed)) for seed in range(20)} == {"berry"}
    assert {random_word(words, lambda _: False, Random(seed)) for seed in range(20)} == set(words)
