"""Calculating win counts and streaks from finished games."""

from datetime import date, datetime, timedelta

import pytest
from support import THE_ANSWER, daily

from wordle.core import kinds
from wordle.core.rules import Rules
from wordle.history.stats import GameResult, StatsFilter, summarise
from wordle.play.session import stats_for_game

FIRST_DAY = date(2026, 3, 1)


def daily_result(won_in, day=FIRST_DAY, begun=None, lang="en", **rule_fields):
    """Return the result of a daily, which by default was begun on its own date."""
    return GameResult(won_in, day, begun or day, lang, Rules(**rule_fields), kinds.DAILY)


def practice_result(won_in, lang="en", **rule_fields):
    """Return the result of a game with a random answer."""
    return GameResult(won_in, None, FIRST_DAY, lang, Rules(**rule_fields), kinds.RANDOM)


@pytest.mark.parametrize(
    ("outcomes", "today_index", "current_streak", "max_streak"),
    [
        pytest.param("", 0, 0, 0, id="no games"),
        pytest.param("343", 2, 3, 3, id="won today"),
        pytest.param("343", 3, 3, 3, id="today not played yet"),
        pytest.param("343", 4, 0, 3, id="missed yesterday"),
        pytest.param("343-2", 4, 1, 3, id="won after a missed day"),
        pytest.param("343-20", 5, 0, 3, id="lost today"),
        pytest.param("3033", 3, 2, 2, id="won after a loss"),
        pytest.param("33", 0, 2, 2, id="date went back after flying west"),
        pytest.param("3333" + "-" * 360 + "3", 3, 4, 4, id="clock was once a year ahead"),
    ],
)
def test_daily_streaks(outcomes, today_index, current_streak, max_streak):
    """Each character of `outcomes` is a day: the guesses in a win, 0 if lost, or - if missed."""
    results = []
    for index, outcome in enumerate(outcomes):
        if outcome != "-":
            results.append(daily_result(int(outcome), FIRST_DAY + timedelta(days=index)))
    today = FIRST_DAY + timedelta(days=today_index)

    # The results are reversed to show that streaks follow the dates, and not the order.
    stats = summarise(reversed(results), today, StatsFilter())["daily"]
    assert stats.current_streak == current_streak
    assert stats.max_streak == max_streak


def test_daily_played_late_counts_as_practice_and_does_not_repair_a_streak():
    today = date(2026, 3, 3)
    results = [
        daily_result(3, date(2026, 3, 1)),
        daily_result(3, today),
        daily_result(2, date(2026, 3, 2), begun=today),
    ]
    summary = summarise(results, today, StatsFilter())
    assert summary["daily"].played == 2
    assert summary["daily"].current_streak == 1
    assert summary["practice"].played == 1


def test_daily_finished_after_midnight_still_counts_as_a_daily():
    daily("fuzzy", now=datetime(2026, 3, 1, 23, 59))
    session = daily(THE_ANSWER, day=date(2026, 3, 1), now=datetime(2026, 3, 2, 0, 10))
    title, stats = stats_for_game(session)
    assert title == "Daily"
    assert stats.current_streak == 1
    assert stats.distribution[2] == 1


@pytest.mark.parametrize(
    ("stats_filter", "dailies_played", "practice_won_in"),
    [
        (StatsFilter(), 1, [2, 3, 9]),
        (StatsFilter(lang="es"), 1, [3]),
        (StatsFilter(length=7), 0, [9]),
        (StatsFilter(boards=4), 1, []),
        (StatsFilter(adversary=True), 0, [12]),
    ],
)
def test_filter_selects_the_matching_games(stats_filter, dailies_played, practice_won_in):
    # Each practice game took a different number of guesses, which identifies it in the stats.
    results = [
        daily_result(4),
        daily_result(4, lang="es"),
        daily_result(8, boards=4),
        practice_result(2),
        practice_result(3, lang="es"),
        practice_result(9, length=7, tries=10),
        practice_result(12, adversary=True),
    ]
    summary = summarise(results, FIRST_DAY, stats_filter)
    assert summary["daily"].played == dailies_played
    distribution = summary["practice"].distribution
    assert [won_in for won_in, wins in distribution.items() if wins > 0] == practice_won_in
