"""Totals and streaks, derived from the results of finished games."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.rules import Rules
from wordle.core.totals import Totals

_FLIGHT_DAYS = 2  # No change of time zone puts a played daily further ahead than this.


class Result(NamedTuple):
    """As much of a finished game as the stats need. A tuple, since there are many."""

    won_in: int  # 0 for a loss.
    day: date | None  # A daily's date.
    begun: date
    lang: str  # The language alone, with no region.
    rules: Rules


class Scope(NamedTuple):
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


class Stats(NamedTuple):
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


def summarise(
    results: Iterable[Result], today: date, scope: Scope, carried: Totals | None = None
) -> dict[str, Stats]:
    """The daily and practice stats, from results in the order that their games ended."""
    dailies: dict[date, int] = {}
    practice = []
    lang = scope.lang or ENGLISH.lang
    for result in filter(scope.covers, results):
        if not counts_as_daily(result.day, result.begun):
            practice.append(result.won_in)
        elif result.lang == lang:
            dailies[result.begun] = result.won_in
    outcomes = Counter(dailies.values())
    if carried and lang == ENGLISH.lang and scope.covers(Result(0, today, today, lang, Rules())):
        outcomes.update(dict(enumerate((carried.lost, *carried.wins))))
    else:
        carried = None
    rows = Rules(boards=scope.boards).usual_tries
    return {
        "daily": _stats(outcomes, _daily_streaks(dailies, today, carried), rows),
        "practice": _stats(Counter(practice), _practice_streaks(practice), rows),
    }


def _daily_streaks(
    dailies: dict[date, int], today: date, carried: Totals | None
) -> tuple[int, int]:
    """The current streak and the best. A loss or a missed day ends one."""
    won = {day.toordinal(): won_in > 0 for day, won_in in dailies.items()}
    now, arrival = today.toordinal(), carried.day.toordinal() if carried else 0
    brought = carried.current_streak if carried else 0
    streaks: dict[int, int] = {}  # As it stood at the end of each day that was played.
    for day in sorted(won):
        before = streaks.get(day - 1, 0)
        # A streak from elsewhere goes on with the first daily of its day or the next. Days that
        # were played in both places must not count twice, so the longer streak stands.
        if day == arrival or (day == arrival + 1 and arrival not in won):
            before = max(before, brought)
        streaks[day] = before + 1 if won[day] else 0
    # Today's word is not missed until today is over, and a wrong clock's win is not today's.
    last = max((day for day in won if now - 1 <= day <= now + _FLIGHT_DAYS), default=0)
    current = streaks.get(last, 0)
    if last < arrival and abs(now - arrival) <= 1:
        current = max(current, brought)
    return current, max([*streaks.values(), carried.max_streak if carried else 0])


def _practice_streaks(outcomes: Iterable[int]) -> tuple[int, int]:
    streak = best = 0
    for won_in in outcomes:
        streak = streak + 1 if won_in else 0
        best = max(best, streak)
    return streak, best


def _stats(outcomes: Counter[int], streaks: tuple[int, int], rows: int) -> Stats:
    distribution = {guesses: outcomes[guesses] for guesses in range(1, max([rows, *outcomes]) + 1)}
    return Stats(outcomes.total(), outcomes.total() - outcomes[0], *streaks, distribution)
