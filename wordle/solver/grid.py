"""Every guess's pattern against every word that a search begins with, and positions in it."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wordle.core.constraints import Constraints, add_clue, enforced_constraints
from wordle.core.rules import Strictness
from wordle.core.scoring import Clue
from wordle.solver.patterns import Array, Indices, marks_of
from wordle.solver.pool import Pool

Rows = tuple[int, ...]

_FEW_COLUMNS = 4  # Under one in so many columns, it pays to pick them out before judging.
_VERY_FEW_COLUMNS = 128  # And then not to read the rest of their rows at all.


class Position(NamedTuple):
    rows: Rows  # The possible answers, likeliest first.
    tries: int  # How many are left; -1 once the loss has been paid for.
    enforced_constraints: Constraints  # What the next guess must keep to.


class Grid:
    """A row for each answer, and a column for each word of the pool. A guess is its column."""

    def __init__(self, pool: Pool, answers: Array, strictness: Strictness) -> None:
        self.table, self.familiar, self.strictness = pool.table, pool.familiar, strictness
        self.words, self.solved = self.table.words, self.table.solved
        self.length = self.table.length
        self.patterns = patterns = pool.table.block(answers)
        self.weights = pool.weights[answers]
        self.own_columns = answers  # Each row's own word, as a guess.
        self.weight_list: list[int] = self.weights.tolist()
        self._own: list[int] = answers.tolist()
        self._usable: list[bool] = pool.usable[answers].tolist()
        self._pool = pool
        self._allowed: dict[Constraints, Array] = {}
        # A view of one column. Picking a few rows from it is far quicker than any numpy call.
        # It must not refer to `self`: in a cycle, a used grid would wait to be collected.
        self.column: Callable[[int], Sequence[int]] = cache(lambda n: patterns[:, n].data)

    def custom_guesses(self, rows: Rows) -> list[int]:
        """The columns of the rows' own words. The likeliest may be guessed even if shunned."""
        return [self._own[row] for row in rows if self._usable[row] or row == rows[0]]

    def allowed(self, position: Position) -> Array:
        """The columns that may be guessed there, in order."""
        if (known := position.enforced_constraints) not in self._allowed:
            if len(self._allowed) > 5000:
                self._allowed.clear()
            self._allowed[known] = np.flatnonzero(self._pool.usable & self.table.keeping_to(known))
        if self._usable[likeliest := position.rows[0]]:
            return self._allowed[known]
        return np.union1d(self._allowed[known], [self._own[likeliest]])

    def block(self, rows: Indices, allowed: Array) -> tuple[Array, Array | slice]:
        """The rows' patterns, and where among its columns the allowed ones are."""
        words, width = np.asarray(rows), len(self.words)
        if len(allowed) * _VERY_FEW_COLUMNS < width:
            return self.patterns.take(words[:, None] * width + allowed), slice(None)
        if len(allowed) * _FEW_COLUMNS < width:
            return self.patterns[words].take(allowed, axis=1), slice(None)
        return self.patterns[words], allowed if len(allowed) < width else slice(None)

    def against(self, guess: str) -> Sequence[int]:
        """Like a column, for a guess that need not be in the pool."""
        return self.table.against(guess, self.own_columns).data

    def split(self, rows: Rows, column: Sequence[int]) -> dict[int, list[int]]:
        """The rows by their pattern, less the guess's own."""
        groups: dict[int, list[int]] = {}
        for row in rows:
            groups.setdefault(column[row], []).append(row)
        groups.pop(self.solved, None)
        return groups

    def after(self, position: Position, guess: str, pattern: int, rows: list[int]) -> Position:
        known = position.enforced_constraints
        if self.strictness:
            # Hard mode's next demands hold all the earlier ones, if this guess kept to them.
            before = known if self.strictness is Strictness.STRICT else Constraints()
            known = _binding_after(before, guess, pattern, self.strictness)
        return Position(tuple(rows), max(position.tries - 1, -1), known)

    def weigh(self, rows: Sequence[int]) -> int:
        return sum(map(self.weight_list.__getitem__, rows))


def picker(rows: Rows) -> Callable[[Sequence[int]], tuple[int, ...]]:
    """Takes these rows from a column."""
    return itemgetter(*rows) if len(rows) > 1 else lambda column: (column[rows[0]],)


@lru_cache(maxsize=100_000)
def _binding_after(
    known: Constraints, guess: str, pattern: int, strictness: Strictness
) -> Constraints:
    return enforced_constraints(
        add_clue(known, Clue(guess, marks_of(pattern, len(guess)))), strictness
    )
