"""Totals and streaks, derived from the results of finished games."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.rules import Rules

TRIES_ELSEWHERE = 6
_MOST_GAMES = 100_000


class Totals(NamedTuple):
    wins: tuple[int, ...]  # In one guess, in two, and so on.
    lost: int
    current_streak: int
    max_streak: int
    day: date  # On which they were brought here.

    def checked(self) -> "Totals":
        """Raises ValueError, whose message says which figures contradict each other."""
        if len(self.wins) != TRIES_ELSEWHERE:
            raise ValueError(f"they count wins in {len(self.wins)} tries, not {TRIES_ELSEWHERE}")
        for figure in (*self.wins, self.lost, self.current_streak, self.max_streak):
            if type(figure) is not int or not 0 <= figure <= _MOST_GAMES:
                raise ValueError(f"{str(figure)[:20]!r} is not a number of games")
        if self.current_streak > self.max_streak:
            raise ValueError(
                f"the current streak of {self.current_streak} is longer than the best, "
                f"{self.max_streak}"
            )
        if self.max_streak > self.won:
            raise ValueError(f"a streak of {self.max_streak} needs more than the {self.won} wins")
        return self

    @property
    def won(self) -> int:
        return sum(self.wins)

    @property
    def played(self) -> int:
        return self.won + self.lost


_FLIGHT_DAYS = 2  # No change of time zone puts a played daily further ahead than this.


class GameResult(NamedTuple):
    """As much of a finished game as the stats need. A tuple, since there are many."""

    won_in: int  # 0 for a loss.
    day: date | None  # A daily's date.
    begun: date
    lang: str  # The language alone, with no region.
    rules: Rules


class StatsFilter(NamedTuple):
    """Which games the stats cover. By default: the English daily, and all one-board practice."""

    lang: str | None = None
    boards: int = 1
    length: int | None = None
    adversary: bool = False

    def covers(self, result: GameResult) -> bool:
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
    results: Iterable[GameResult],
    today: date,
    scope: StatsFilter,
    imported_totals: Totals | None = None,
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
    if (
        imported_totals
        and lang == ENGLISH.lang
        and scope.covers(GameResult(0, today, today, lang, Rules()))
    ):
        outcomes.update(dict(enumerate((imported_totals.lost, *imported_totals.wins))))
    else:
        imported_totals = None
    rows = Rules(boards=scope.boards).usual_tries
    return {
        "daily": _stats(outcomes, _daily_streaks(dailies, today, imported_totals), rows),
        "practice": _stats(Counter(practice), _practice_streaks(practice), rows),
    }


def _daily_streaks(
    dailies: dict[date, int], today: date, imported_totals: Totals | None
) -> tuple[int, int]:
    """The current streak and the best. A loss or a missed day ends one."""
    won = {day.toordinal(): won_in > 0 for day, won_in in dailies.items()}
    now, arrival = today.toordinal(), imported_totals.day.toordinal() if imported_totals else 0
    brought = imported_totals.current_streak if imported_totals else 0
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
    return current, max([*streaks.values(), imported_totals.max_streak if imported_totals else 0])


def _practice_streaks(outcomes: Iterable[int]) -> tuple[int, int]:
    streak = best = 0
    for won_in in outcomes:
        streak = streak + 1 if won_in else 0
        best = max(best, streak)
    return streak, best


def _stats(outcomes: Counter[int], streaks: tuple[int, int], rows: int) -> Stats:
    distribution = {guesses: outcomes[guesses] for guesses in range(1, max([rows, *outcomes]) + 1)}
    return Stats(outcomes.total(), outcomes.total() - outcomes[0], *streaks, distribution)
