"""A search that asks only whether every word can still be found in the tries that are left.

A *trap* is a set of words that differ in one position, such as BATCH, CATCH and HATCH. Escaping
one takes a guess with several of those letters, which the shortlist often misses, because it judges
how a guess splits all of the words. This search tries every allowed guess instead. That is
affordable because most guesses can be ruled out by looking at the traps alone.
"""

from collections.abc import Iterator

import numpy as np

from wordle.solver import tuning
from wordle.solver.grid import Grid, Patterns, Position, Rows
from wordle.solver.patterns import FloatArray, IntArray, evenly_spaced, tile_sums
from wordle.solver.shortlist import merits, ranks_in_groups


class SafetySearch:
    """Searches the positions of one grid, and remembers which of them can be won."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        # For each position that was searched, one guess that wins it, or None if none does.
        self._known_winners: dict[Position, int | None] = {}
        self._templates_by_row: dict[int, list[str]] = {}

    def can_win(self, position: Position) -> bool:
        """Return whether some way of playing finds every word of the position in time."""
        if len(position.rows) <= position.tries:
            return True  # The words can simply be guessed one after another.
        if position.tries <= 1:
            return False
        return next(self.winning_guesses(position), None) is not None

    def winning_guesses(self, position: Position) -> Iterator[int]:
        """Yield the columns of the guesses after which every word can still be found."""
        guesses = self._search(position)
        if position not in self._known_winners:
            self._known_winners[position] = next(guesses, None)
        first_winner = self._known_winners[position]
        if first_winner is not None:
            yield first_winner
            yield from (guess for guess in guesses if guess != first_winner)

    def find_lost_group(self, position: Position, guess: str, patterns: Patterns) -> Rows | None:
        """Return a group of words that cannot all be found in time after this guess, or None."""
        groups = self._grid.split(position.rows, patterns)
        for pattern, rows in sorted(groups.items(), key=lambda group: -len(group[1])):
            if len(rows) < position.tries:
                break
            if not self.can_win(self._grid.position_after(position, guess, pattern, rows)):
                return tuple(rows)
        return None

    def trap_risks(self, position: Position, allowed: IntArray) -> FloatArray:
        """For each guess, estimate how many more guesses the worst traps would need after it."""
        total = np.zeros(len(allowed))
        traps = self._find_traps(position.rows, min_size=position.tries - 1)
        for trap in traps[: tuning.MAX_TRAPS_MEASURED]:
            total += _risk(*self._trap_after_guesses(trap, allowed))
        return np.sqrt(np.sqrt(total))

    def _search(self, position: Position) -> Iterator[int]:
        grid = self._grid
        allowed = grid.allowed_guesses(position)
        traps = self._find_traps(position.rows, min_size=position.tries)

        risks = np.zeros(len(allowed))
        may_escape = np.ones(len(allowed), np.bool_)
        for trap in traps:
            words_left, free_tiles = self._trap_after_guesses(trap, allowed)
            ruled_out_per_guess = np.minimum(free_tiles, len(trap) - words_left.min())
            may_escape &= words_left - 1 <= (position.tries - 2) * ruled_out_per_guess
            if not may_escape.any():
                return
            risks += _risk(words_left, free_tiles)
        allowed = allowed[may_escape]
        risks = risks[may_escape]

        if position.tries == 2:
            # The last guess must be certain, so this one must tell all of the words apart.
            patterns, wanted_columns = grid.submatrix(position.rows, allowed)
            highest_ranks = ranks_in_groups(patterns).max(axis=0)[wanted_columns]
            yield from allowed[highest_ranks == 0].tolist()
            return

        # A set of words that defeats one guess usually defeats the next too, and is quicker to
        # search than the whole position. So such sets are tried first.
        hard_subsets = [trap for trap in traps if len(trap) < len(position.rows)]
        for column in self._most_promising_first(position.rows, allowed, risks):
            failure = self._find_failure(position, column, hard_subsets)
            if failure is None:
                yield column
            else:
                others = [subset for subset in hard_subsets if subset != failure]
                hard_subsets = [failure, *others][: tuning.REMEMBERED_FAILURES]

    def _find_failure(self, position: Position, column: int, subsets: list[Rows]) -> Rows | None:
        """Return a set of words that defeats the guess, or None if the guess wins."""
        word = self._grid.words[column]
        patterns = self._grid.column(column)
        for subset in subsets:
            if self.find_lost_group(
                Position(subset, position.tries, position.constraints), word, patterns
            ):
                return subset
        return self.find_lost_group(position, word, patterns)

    def _most_promising_first(self, rows: Rows, allowed: IntArray, risks: FloatArray) -> list[int]:
        """Order the guesses so that those that split the words and break the traps come first."""
        sample = evenly_spaced(np.array(rows), tuning.SAFETY_SAMPLE_WORDS)
        merit_ranks = _ranks(-merits(self._grid, sample, allowed)) + tuning.RANK_OFFSET
        risk_ranks = _ranks(risks) + tuning.RANK_OFFSET
        return list(allowed[(merit_ranks * risk_ranks).argsort(kind="stable")].tolist())

    def _find_traps(self, rows: Rows, min_size: int) -> list[Rows]:
        """Return the traps among the rows, largest first."""
        rows_by_template: dict[str, list[int]] = {}
        for row in rows:
            if row not in self._templates_by_row:
                word = self._grid.words[self._grid.answer_columns[row]]
                templates = [f"{word[:n]}_{word[n + 1 :]}" for n in range(len(word))]
                self._templates_by_row[row] = templates
            for template in self._templates_by_row[row]:
                rows_by_template.setdefault(template, []).append(row)
        traps = [tuple(trap) for trap in rows_by_template.values() if len(trap) >= min_size]
        return sorted(traps, key=len, reverse=True)

    def _trap_after_guesses(self, trap: Rows, allowed: IntArray) -> tuple[IntArray, FloatArray]:
        """For each guess, return the most words of the trap that can be left after it, and how
        many tiles a later guess is then free to use for telling those words apart.
        """
        grid = self._grid
        patterns, wanted_columns = grid.submatrix(trap, allowed)
        ranks = ranks_in_groups(patterns)
        highest_ranks = ranks.max(axis=0)
        words_left = highest_ranks[wanted_columns].astype(np.int64) + 1
        if not grid.strictness:
            return words_left, np.full(len(allowed), grid.length)

        # In hard mode, only the tiles that were grey are free.
        worst_patterns = (patterns * (ranks == highest_ranks)).max(axis=0)[wanted_columns]
        free_tiles = tile_sums(grid.length, absent=1, present=0, correct=0)[worst_patterns]
        # A forced letter can also help, if one of the words has it twice, as TATCH would.
        letter_sets = [set(grid.words[n]) for n in grid.answer_columns[list(trap)].tolist()]
        if set.intersection(*letter_sets) in letter_sets:
            free_tiles += 1
        return words_left, free_tiles


def _risk(words_left: IntArray, free_tiles: FloatArray) -> FloatArray:
    """Return the guesses that a trap still needs, to the fourth power to stress the worst."""
    return np.square(np.square((words_left - 1) / (free_tiles + 1)))


def _ranks(values: IntArray | FloatArray) -> IntArray:
    """Return, for each value, the number of values that are lower."""
    return np.sort(values).searchsorted(values)
