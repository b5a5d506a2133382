"""The totals of a daily game played elsewhere, which the English daily's stats build on."""

from datetime import date
from typing import NamedTuple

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
