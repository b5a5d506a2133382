from datetime import date, datetime, timedelta

import pytest
from outside import COMMAND, run, run_json
from support import MISSES, play, session

from wordle.core.stats import Result, summarise

START = date(2026, 3, 1)


def daily_stats(diary, today):
    """Each character of the diary is a day: a win in so many, 0 for a loss, - for no game."""
    days = [(START + timedelta(n), mark) for n, mark in enumerate(diary) if mark != "-"]
    results = [Result(int(mark), day, day) for day, mark in days]
    return summarise(reversed(results), START + timedelta(today))["daily"]


@pytest.mark.parametrize(
    ("diary", "today", "current", "best"),
    [
        ("", 0, 0, 0),
        ("343", 2, 3, 3),
        ("343", 3, 3, 3),  # Today's is still to play.
        ("343", 4, 0, 3),  # Lapsed.
        ("343-2", 4, 1, 3),
        ("343-20", 5, 0, 3),
        ("3033", 3, 2, 2),
        ("33", 0, 2, 2),  # After a flight westward.
    ],
)
def test_daily_streaks(diary, today, current, best):
    stats = daily_stats(diary, today)
    assert (stats.current_streak, stats.max_streak) == (current, best)


def test_a_past_daily_is_practice_and_mends_no_streak():
    one, two, three = (START + timedelta(n) for n in range(3))
    results = [Result(3, one, one), Result(3, three, three), Result(2, two, three)]
    summary = summarise(results, three)
    assert (summary["daily"].played, summary["daily"].current_streak) == (2, 1)
    assert summary["practice"].played == 1


def test_a_daily_counts_for_the_day_it_was_begun():
    evening = session(datetime(2026, 3, 1, 23, 59))
    evening.open_daily(START)
    evening.submit("fuzzy")
    night = session(datetime(2026, 3, 2, 0, 10))
    night.open_daily(START)
    night.submit(night.game.puzzle.answer)
    name, stats = night.stats()
    assert (name, stats.current_streak, stats.distribution[2]) == ("daily", 1, 1)


def test_the_command():
    none = dict.fromkeys("123456", 0)
    empty = {"played": 0, "won": 0, "current_streak": 0, "max_streak": 0, "distribution": none}
    assert run_json("stats") == {"daily": empty, "practice": empty}
    for typed in ("abide", "crane,abide", ",".join(MISSES), "crane,abide", "crane"):
        play("abide", typed)
    assert run_json("stats") == {
        "daily": empty,
        "practice": {
            "played": 4,
            "won": 3,
            "current_streak": 1,
            "max_streak": 2,
            "distribution": none | {"1": 1, "2": 2},
        },
    }
    shown = run("stats", env={"FORCE_COLOR": "1"}).stdout
    assert "75%" in shown and "\x1b[38;5;71m▇" in shown


@pytest.mark.parametrize(("columns", "side_by_side"), [(80, True), (40, False)])
def test_the_panels_stand_side_by_side_where_they_fit(window, columns, side_by_side):
    shown = window(*COMMAND, "stats", size=(columns, 30))
    assert shown.exits() == 0 and "Practice" in shown.text
    assert ("DailyPractice" in shown.rows()) == side_by_side
