"""One turn's decision against the adversary. Each guess has one reply, so there is no luck."""

from collections.abc import Sequence

from wordle.core.advice import Suggestion
from wordle.core.constraints import Constraints, enforced_constraints
from wordle.core.game import adversary_preference
from wordle.core.rules import Strictness
from wordle.solver.grid import Grid, Position
from wordle.solver.patterns import Array, marks_of
from wordle.solver.pool import Pool, spread
from wordle.solver.shortlist import shortlist

_SHORTLISTED = 20
_WIDTHS = (8, 2)  # How many guesses are followed up now, and at the next turn. Then only one.
_MOST_PLANNED = 5000


class DuelPlan:
    def __init__(self, pool: Pool, held: Array, known: Constraints, strictness: Strictness) -> None:
        pool, [held] = pool.narrowed([spread(held, _MOST_PLANNED)])
        self._grid = Grid(pool, held, strictness)
        self._start = Position(tuple(range(len(held))), -1, enforced_constraints(known, strictness))

    def suggestions(self, count: int) -> list[Suggestion]:
        return self._best_of(self._grid.allowed(self._start))[:count]

    def familiar(self) -> Suggestion | None:
        allowed = self._grid.allowed(self._start)
        return next(iter(self._best_of(allowed[self._grid.familiar[allowed]])), None)

    def rate(self, guess: str) -> Suggestion:
        column = self._grid.against(guess)
        return Suggestion(guess, self._guesses_with(self._start, guess, column, _WIDTHS[1]))

    rate_opener = rate

    def _best_of(self, allowed: Array) -> list[Suggestion]:
        options = self._options(self._start, allowed)[: _WIDTHS[0]] if len(allowed) else []
        rated = (self.rate(self._grid.words[guess]) for guess in options)
        return sorted(rated, key=lambda suggestion: suggestion.expected_guesses)

    def _guesses_with(
        self, position: Position, guess: str, column: Sequence[int], width: int
    ) -> int:
        grid = self._grid
        pattern, rows = self._reply(position, column)
        if len(rows) <= 2:
            return 1 + len(rows)
        after = grid.after(position, guess, pattern, rows)
        options = self._options(after, grid.allowed(after))[:width]
        return 1 + min(self._guesses_with(after, grid.words[n], grid.column(n), 1) for n in options)

    def _options(self, position: Position, allowed: Array) -> list[int]:
        """The promising guesses, first those after which it holds the fewest words."""
        guesses, _ = shortlist(self._grid, position.rows, allowed, _SHORTLISTED)
        return sorted(guesses, key=lambda n: len(self._reply(position, self._grid.column(n))[1]))

    def _reply(self, position: Position, column: Sequence[int]) -> tuple[int, list[int]]:
        """The pattern that it gives, and the rows that it still holds; none once it is beaten."""
        groups, length = self._grid.split(position.rows, column), self._grid.length
        return min(
            groups.items(),
            key=lambda group: adversary_preference(marks_of(group[0], length), len(group[1])),
            default=(self._grid.solved, []),
        )
