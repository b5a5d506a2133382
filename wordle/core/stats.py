"""Totals and streaks, derived from the results of finished games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from wordle.core.game import TRIES


class Result(NamedTuple):
    won_in: int  # 0 for a loss.
    day: date | None = None  # A daily's date.
    begun: date | None = None  # The day on which a daily was begun.


class Stats(NamedTuple):
    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: dict[int, int]  # Wins by their number of guesses.


def counts_as_daily(day: date | None, begun: date | None) -> bool:
    """Only a daily begun on its own day counts, however late it ends. The rest is practice."""
    return day is not None and day == begun


def summarise(results: Iterable[Result], today: date) -> dict[str, Stats]:
    """The daily and practice stats, from results in the order that their games ended."""
    dailies: dict[date, int] = {}
    practice = []
    for won_in, day, begun in results:
        if day and counts_as_daily(day, begun):
            dailies[day] = won_in
        else:
            practice.append(won_in)
    return {
        "daily": _stats(list(dailies.values()), _daily_run(dailies, today)),
        "practice": _stats(practice, practice),
    }


def _daily_run(dailies: dict[date, int], today: date) -> list[int]:
    """The dailies in date order, with a loss standing in for each stretch of missed days."""
    run, due = [], today
    for day in sorted(dailies):
        if day != due:
            run.append(0)
        run.append(dailies[day])
        due = day + timedelta(days=1)
    if due < today:  # Today's word is not missed until today is over.
        run.append(0)
    return run


def _stats(outcomes: Sequence[int], run: Iterable[int]) -> Stats:
    streak = best = 0
    for won_in in run:
        streak = streak + 1 if won_in else 0
        best = max(best, streak)
    counts = Counter(outcomes)
    distribution = {tries: counts[tries] for tries in range(1, TRIES + 1)}
    return Stats(len(outcomes), len(outcomes) - counts[0], streak, best, distribution)
