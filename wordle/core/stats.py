"""Totals and streaks, derived from the results of finished games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.rules import Rules

_DAY = timedelta(days=1)
_FLIGHT = timedelta(days=2)  # No change of time zone puts a played daily further ahead than this.


class Result(NamedTuple):
    """As much of a finished game as the stats need. A tuple, since there are many."""

    won_in: int  # 0 for a loss.
    day: date | None  # A daily's date.
    begun: date
    lang: str  # The language alone, with no region.
    rules: Rules


@dataclass(frozen=True)
class Scope:
    """Which games the stats cover. By default: the English daily, and all one-board practice."""

    lang: str | None = None
    boards: int = 1
    length: int | None = None
    adversary: bool = False

    def covers(self, result: Result) -> bool:
        rules = result.rules
        return (
            (rules.boards, rules.adversary) == (self.boards, self.adversary)
            and self.lang in (None, result.lang)
            and self.length in (None, rules.length)
        )

    def title(self, part: str) -> str:
        """For the "daily" or the "practice" part, such as "Daily, es, 4 boards"."""
        details = (
            "Adversary" if self.adversary else part.capitalize(),
            self.lang,
            self.boards > 1 and f"{self.boards} boards",
            self.length and f"{self.length} letters",
        )
        return ", ".join(detail for detail in details if detail)


@dataclass(frozen=True)
class Stats:
    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: dict[int, int]  # Wins by their number of guesses.

    @property
    def mean(self) -> float | None:
        """Guesses in a won game."""
        total = sum(guesses * wins for guesses, wins in self.distribution.items())
        return total / self.won if self.won else None


def counts_as_daily(day: date | None, begun: date) -> bool:
    """Only a daily begun on its own day counts, however late it ends. The rest is practice."""
    return day == begun


def summarise(results: Iterable[Result], today: date, scope: Scope) -> dict[str, Stats]:
    """The daily and practice stats, from results in the order that their games ended."""
    dailies: dict[date, int] = {}
    practice = []
    for result in filter(scope.covers, results):
        if not counts_as_daily(result.day, result.begun):
            practice.append(result.won_in)
        elif result.lang == (scope.lang or ENGLISH.lang):
            dailies[result.begun] = result.won_in
    rows = Rules(boards=scope.boards).usual_tries
    return {
        "daily": _stats(list(dailies.values()), _daily_streaks(dailies, today), rows),
        "practice": _stats(practice, _practice_streaks(practice), rows),
    }


def _daily_streaks(dailies: dict[date, int], today: date) -> tuple[int, int]:
    """The current streak and the best. A loss or a missed day ends one."""
    streaks: dict[int, int] = {}  # As it stood at the end of each day that was played.
    for day in sorted(dailies):
        streaks[day.toordinal()] = streaks.get(day.toordinal() - 1, 0) + 1 if dailies[day] else 0
    # Today's word is not missed until today is over, and a wrong clock's win is not today's.
    recent = [day for day in dailies if today - _DAY <= day <= today + _FLIGHT]
    return streaks[max(recent).toordinal()] if recent else 0, max(streaks.values(), default=0)


def _practice_streaks(outcomes: Iterable[int]) -> tuple[int, int]:
    streak = best = 0
    for won_in in outcomes:
        streak = streak + 1 if won_in else 0
        best = max(best, streak)
    return streak, best


def _stats(outcomes: Sequence[int], streaks: tuple[int, int], rows: int) -> Stats:
    counts = Counter(outcomes)
    distribution = {guesses: counts[guesses] for guesses in range(1, max(rows, *counts, 0) + 1)}
    return Stats(len(outcomes), len(outcomes) - counts[0], *streaks, distribution)
