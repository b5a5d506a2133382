"""How hard to search. Work is counted and never timed, so the same clues give the same advice."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import inf


class OutOfWork(Exception):
    """A search has done as much work as it was allowed."""


@dataclass
class Budget:
    """Work that is left. A unit is about a microsecond."""

    left: float = inf
    rescue: float = 0  # Set apart for finding guesses that cannot lose.

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfWork

    @contextmanager
    def lending(self, work: float, rescue: float = 0) -> Iterator["Budget"]:
        """A budget with a limit of its own, whose spending is then taken from this one."""
        loan = Budget(work, rescue)
        try:
            yield loan
        finally:
            self.left -= work - loan.left


@dataclass(frozen=True)
class Round:
    """One round of choosing the first guess."""

    count: int  # How many of the last round's best it judges.
    width: int
    work: int


@dataclass(frozen=True)
class Effort:
    widths: tuple[int, ...]  # How many guesses are tried in each position, pass after pass.
    work: int  # For a turn's best guess. The runners-up, or the player's guess, get a third more.
    rescue: int  # For finding more guesses that cannot lose, in any position.
    proof: int  # For showing that every word can still be found. First guesses share thrice that.
    provable: int  # The most words for which a later turn tries that. With more it seldom ends.
    rounds: tuple[Round, ...]


USUAL = Effort(
    widths=(1, 4, 24),
    work=230_000,
    rescue=50_000,
    proof=140_000,
    provable=400,
    rounds=(Round(16, 1, 620_000), Round(3, 8, 230_000)),
)
THOROUGH = Effort(
    widths=(1, 24, 200),
    work=1_500_000,
    rescue=600_000,
    proof=7_000_000,
    provable=3500,
    rounds=(Round(60, 1, 5_000_000), Round(24, 6, 5_000_000), Round(8, 40, 8_000_000)),
)
# For the familiar first guess that is named beside an obscure one.
SLIGHT = replace(USUAL, proof=50_000, rounds=(Round(4, 1, 100_000), Round(1, 2, 60_000)))


class Meter:
    """How far the search has come, for a progress bar in another thread to read."""

    def __init__(self) -> None:
        self.watch(Budget(1), 0, 0)

    def watch(self, budget: Budget, start: float = 0, end: float = 1) -> Budget:
        """While this budget is spent, the meter runs from `start` to `end`."""
        self._watched = budget, budget.left, start, end
        return budget

    def fraction(self) -> float:
        budget, whole, start, end = self._watched
        return end - (end - start) * max(budget.left, 0) / whole
