from datetime import date, datetime, timedelta

import pytest
from outside import COMMAND
from support import THE_ANSWER, WRONG_GUESSES, daily, invoke, invoke_json, play

from wordle.app.session import stats_for_game
from wordle.core.record import GameKind
from wordle.core.rules import Rules
from wordle.core.stats import GameResult, StatsFilter, summarise

START = date(2026, 3, 1)


def result(won_in, day, begun, lang="en", **rules):
    kind = GameKind.DAILY if day else GameKind.RANDOM
    return GameResult(won_in, day, begun, lang, Rules(**rules), kind)


def daily_stats(diary, today):
    """Each character of the diary is a day: a win in so many, 0 for a loss, - for no game."""
    days = [(START + timedelta(n), mark) for n, mark in enumerate(diary) if mark != "-"]
    results = [result(int(mark), day, day) for day, mark in days]
    return summarise(reversed(results), START + timedelta(today), StatsFilter())["daily"]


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
        ("3333" + "-" * 360 + "3", 3, 4, 4),  # One was won with the clock a year ahead.
    ],
)
def test_daily_streaks(diary, today, current, best):
    stats = daily_stats(diary, today)
    assert (stats.current_streak, stats.max_streak) == (current, best)


def test_a_past_daily_is_practice_and_mends_no_streak():
    one, two, three = (START + timedelta(n) for n in range(3))
    results = [result(3, one, one), result(3, three, three), result(2, two, three)]
    summary = summarise(results, three, StatsFilter())
    assert (summary["daily"].played, summary["daily"].current_streak) == (2, 1)
    assert summary["practice"].played == 1


def test_a_daily_counts_for_the_day_it_was_begun():
    daily("fuzzy", now=datetime(2026, 3, 1, 23, 59))
    name, stats = stats_for_game(daily(THE_ANSWER, day=START, now=datetime(2026, 3, 2, 0, 10)))
    assert (name, stats.current_streak, stats.distribution[2]) == ("Daily", 1, 1)


@pytest.mark.parametrize(
    ("scope", "dailies", "practice_wins"),
    [
        (StatsFilter(), 1, [2, 3, 9]),
        (StatsFilter(lang="es"), 1, [3]),
        (StatsFilter(length=7), 0, [9]),
        (StatsFilter(boards=4), 1, []),
        (StatsFilter(adversary=True), 0, [12]),
    ],
)
def test_each_kind_of_game_has_stats_of_its_own(scope, dailies, practice_wins):
    results = [
        *(result(4, START, START, lang) for lang in ("en", "es")),
        result(8, START, START, boards=4),
        result(2, None, START),
        result(3, None, START, "es"),
        result(9, None, START, length=7, tries=10),
        result(12, None, START, adversary=True),
    ]
    summary = summarise(results, START, scope)
    assert summary["daily"].played == dailies
    assert [n for n, wins in summary["practice"].distribution.items() if wins] == practice_wins


def test_the_command():
    none = dict.fromkeys("123456", 0)
    empty = {"played": 0, "won": 0, "current_streak": 0, "max_streak": 0, "distribution": none}
    empty["mean"] = None
    assert invoke_json("stats") == {"daily": empty, "practice": empty, "elsewhere": empty}
    games = {"abide": "abide", "plumb": "crane,plumb", "lemon": ",".join(WRONG_GUESSES)}
    for answer, typed in (games | {"ghost": "crane,ghost", "water": "crane"}).items():
        play(answer, typed)
    assert invoke_json("stats") == {
        "daily": empty,
        "elsewhere": empty,
        "practice": {
            "played": 4,
            "won": 3,
            "current_streak": 1,
            "max_streak": 2,
            "distribution": none | {"1": 1, "2": 2},
            "mean": 5 / 3,
        },
    }
    shown = invoke("stats", env={"FORCE_COLOR": "1"}).stdout
    assert "75%" in shown and "\x1b[38;5;71m▇" in shown


@pytest.mark.parametrize(("columns", "side_by_side"), [(80, True), (40, False)])
def test_the_panels_stand_side_by_side_where_they_fit(window, columns, side_by_side):
    shown = window(*COMMAND, "stats", size=(columns, 30))
    assert shown.wait_for_exit() == 0 and "Practice" in shown.text
    assert ("DailyPractice" in shown.rows()) == side_by_side
