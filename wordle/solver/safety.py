"""A search that asks only whether every word can still be found in the tries that are left.

The shortlist judges how a guess splits all the words, and so misses the guess that breaks up a
trap: words such as BATCH, CATCH and HATCH, which differ in one place. This search tries every
allowed guess. Most of them fail at once on a trap.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from wordle.solver.budget import Budget
from wordle.solver.grid import Grid, Position, Rows
from wordle.solver.patterns import Array, Floats, tile_sums
from wordle.solver.pool import spread
from wordle.solver.shortlist import judging_work, merits, words_ahead

_MOST_TRAPS = 60
_JUDGED_WHOLE = 64


class Safety:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._witnesses: dict[Position, int | None] = {}  # A guess that wins, if there is one.
        self._shapes: dict[int, list[str]] = {}

    def can_win(self, position: Position, budget: Budget) -> bool:
        if len(position.rows) <= position.tries:  # By naming them one after another.
            return True
        return position.tries > 1 and next(self.winning(position, budget), None) is not None

    def winning(self, position: Position, budget: Budget) -> Iterator[int]:
        """The guesses after which every word can still be found. A known one costs no work."""
        guesses = self._search(position, budget)
        if position not in self._witnesses:
            self._witnesses[position] = next(guesses, None)
        if (witness := self._witnesses[position]) is not None:
            yield witness
            yield from (guess for guess in guesses if guess != witness)

    def _search(self, position: Position, budget: Budget) -> Iterator[int]:
        traps, allowed = self._traps(position.rows, position.tries), self._grid.allowed(position)
        danger = np.zeros(len(allowed))
        for trap in traps:
            budget.spend(40 + len(trap) * len(allowed) // 300)
            left, free = self._what_is_left(trap, allowed)
            # No later guess tells more of the trap's words apart than the best does now.
            most = np.minimum(free, len(trap) - left.min())
            if not (hopeful := left - 1 <= (position.tries - 2) * most).any():
                return
            allowed, danger = allowed[hopeful], (danger + _danger(left, free))[hopeful]
        if position.tries == 2:
            budget.spend(judging_work(len(position.rows), len(allowed)) - 30)
            block, columns = self._grid.block(position.rows, allowed)
            yield from allowed[words_ahead(block).max(axis=0)[columns] == 0].tolist()
            return
        hardest = [trap for trap in traps if len(trap) < len(position.rows)]
        for guess in self._in_order(position.rows, allowed, danger, budget):
            word, column = self._grid.words[guess], self._grid.column(guess)
            # What one guess fails on, the next mostly fails on too, and a part is quickly tried.
            for part in (*hardest, position.rows):
                among = Position(part, position.tries, position.enforced_constraints)
                if lost := self.lost_group(among, word, column, budget):
                    failed = part if part is not position.rows else lost
                    hardest = [failed, *(other for other in hardest if other != failed)][:8]
                    break
            else:
                yield guess

    def lost_group(
        self, position: Position, guess: str, column: Sequence[int], budget: Budget
    ) -> Rows:
        """A group of words that cannot all be found after this guess; empty if there is none."""
        budget.spend(4 + len(position.rows) // 5)
        groups = self._grid.split(position.rows, column)
        for pattern, rows in sorted(groups.items(), key=lambda group: -len(group[1])):
            if len(rows) < position.tries:
                break
            budget.spend(10)
            if not self.can_win(self._grid.after(position, guess, pattern, rows), budget):
                return tuple(rows)
        return ()

    def dangers(self, position: Position, allowed: Array) -> Floats:
        """For each guess: about how many more the worst traps would need after it."""
        total = np.zeros(len(allowed))
        for trap in self._traps(position.rows, position.tries - 1)[:_MOST_TRAPS]:
            total += _danger(*self._what_is_left(trap, allowed))
        return np.sqrt(np.sqrt(total))

    def _in_order(self, rows: Rows, allowed: Array, danger: Floats, budget: Budget) -> list[int]:
        sample = spread(np.array(rows), _JUDGED_WHOLE)
        budget.spend(judging_work(len(sample), len(allowed)))
        # A proof ends far sooner with guesses that both split the words and break up the traps.
        # The 5 keeps a first place in one order from outweighing the other.
        places = (_places(-merits(self._grid, sample, allowed)) + 5) * (_places(danger) + 5)
        return list(allowed[places.argsort(kind="stable")].tolist())

    def _traps(self, rows: Rows, least: int) -> list[Rows]:
        """Those of at least so many words, the largest first."""
        families: dict[str, list[int]] = {}
        for row in rows:
            if row not in self._shapes:
                word = self._grid.words[self._grid.own_columns[row]]
                self._shapes[row] = [f"{word[:n]}_{word[n + 1 :]}" for n in range(len(word))]
            for shape in self._shapes[row]:
                families.setdefault(shape, []).append(row)
        traps = (tuple(family) for family in families.values() if len(family) >= least)
        return sorted(traps, key=len, reverse=True)

    def _what_is_left(self, trap: Rows, allowed: Array) -> tuple[Array, Floats]:
        """For each guess: the most of the trap that may be left, and the tiles to test it with."""
        grid = self._grid
        block, columns = grid.block(trap, allowed)
        ahead = words_ahead(block)
        most = ahead.max(axis=0)
        left = most[columns].astype(np.int64) + 1
        if not grid.strictness:
            return left, np.full(len(allowed), grid.length)
        # Revealed letters take up tiles, though one of them may itself tell two words apart.
        words = [set(grid.words[column]) for column in grid.own_columns[list(trap)].tolist()]
        doubling = set.intersection(*words) in words
        pattern = (block * (ahead == most)).max(axis=0)[columns]
        return left, tile_sums(grid.length, 1, 0, 0)[pattern] + doubling


def _danger(left: Array, free: Floats) -> Floats:
    """The guesses that a trap would still need, to the fourth power so that the worst dominate."""
    return np.square(np.square((left - 1) / (free + 1)))


def _places(keys: Array | Floats) -> Array:
    """For each key, how many are lower."""
    return np.sort(keys).searchsorted(keys)
