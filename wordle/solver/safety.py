"""A search that asks only whether every word can still be found in the tries that are left.

A *trap* is a set of words that differ in one position, such as BATCH, CATCH and HATCH. Escaping
one takes a guess with several of those letters, which the shortlist often misses, because it judges
how a guess splits all of the words. This search tries every guess that may be suggested instead.
That is affordable because most guesses can be ruled out by looking at the traps alone.
"""

from collections.abc import Iterator

import numpy as np

from wordle.solver import tuning
from wordle.solver.grid import Grid, Patterns, Rows, State
from wordle.solver.patterns import FloatArray, IntArray, evenly_spaced, mark_sums
from wordle.solver.shortlist import merits, ranks_in_groups


class SafetySearch:
    """Searches the states of one grid, and remembers which of them are safe.

    Here every word of a state counts, whatever its weight. Callers pass only the top words.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        # For each state that was searched, the column of one safe guess, or None if there is none.
        self._known_safe_guess: dict[State, int | None] = {}
        self._templates_by_row: dict[int, list[str]] = {}

    def is_safe(self, state: State) -> bool:
        """Return whether some way of playing finds every word of the state in time."""
        if len(state.rows) <= state.tries:
            return True  # The words can simply be guessed one after another.
        if state.tries <= 1:
            return False
        return next(self.safe_guesses(state), None) is not None

    def safe_guesses(self, state: State) -> Iterator[int]:
        """Yield the columns of the guesses after which every word can still be found in time."""
        columns = self._search(state)
        if state not in self._known_safe_guess:
            self._known_safe_guess[state] = next(columns, None)
        first_column = self._known_safe_guess[state]
        if first_column is not None:
            yield first_column
            yield from (column for column in columns if column != first_column)

    def find_unsafe_group(self, state: State, guess: str, patterns: Patterns) -> Rows | None:
        """Return a group of words that cannot all be found in time after this guess, or None."""
        groups = self._grid.split(state.rows, patterns)
        largest_first = sorted(groups.items(), key=lambda group: -len(group[1]))
        for pattern, rows in largest_first:
            if len(rows) < state.tries:
                break  # This group and all the later ones can be guessed word by word.
            if not self.is_safe(self._grid.state_after(state, guess, pattern, rows)):
                return tuple(rows)
        return None

    def trap_risks(self, state: State, allowed: IntArray) -> FloatArray:
        """For each guess, estimate how many more guesses the worst traps would need after it."""
        total = np.zeros(len(allowed))
        # A trap this small cannot lose a game by itself, but it leaves no try to spare, and so it
        # counts towards the risk.
        traps = self._find_traps(state.rows, min_size=state.tries - 1)
        for trap in traps[: tuning.MAX_TRAPS_MEASURED]:
            total += _risk(*self._trap_after_guesses(trap, allowed))
        # The fourth root undoes the power in `_risk`, so that the result is a number of guesses.
        return np.sqrt(np.sqrt(total))

    def _search(self, state: State) -> Iterator[int]:
        """Yield the columns of the safe guesses, the most promising first."""
        grid = self._grid
        allowed = grid.allowed_guesses(state)
        traps = self._find_traps(state.rows, min_size=state.tries)

        # Drop the guesses that leave more of some trap than the later guesses could tell apart.
        # Those are all of the tries except this one, and the last, which must be the answer.
        later_guesses = state.tries - 2
        may_escape = np.ones(len(allowed), np.bool_)
        risks = np.zeros(len(allowed))
        for trap in traps:
            words_left, free_tiles = self._trap_after_guesses(trap, allowed)
            # No later guess can rule out more of the trap than the best guess does now.
            ruled_out_per_guess = np.minimum(free_tiles, len(trap) - words_left.min())
            words_to_rule_out = words_left - 1
            may_escape &= words_to_rule_out <= later_guesses * ruled_out_per_guess
            if not may_escape.any():
                return
            risks += _risk(words_left, free_tiles)
        allowed = allowed[may_escape]
        risks = risks[may_escape]

        if state.tries == 2:
            # The last guess must be certain, so this one must tell all of the words apart.
            patterns, wanted_columns = grid.submatrix(state.rows, allowed)
            highest_ranks = ranks_in_groups(patterns).max(axis=0)[wanted_columns]
            yield from allowed[highest_ranks == 0].tolist()
            return

        # A counterexample is a set of words that shows a guess not to be safe. It usually does
        # the same for the next guess, and is quicker to search than the whole state. So the traps
        # and the latest counterexamples are tried first.
        counterexamples = [trap for trap in traps if len(trap) < len(state.rows)]
        for column in self._most_promising_first(state.rows, allowed, risks):
            found = self._find_counterexample(state, column, counterexamples)
            if found is None:
                yield column
            else:
                others = [rows for rows in counterexamples if rows != found]
                counterexamples = [found, *others][: tuning.REMEMBERED_COUNTEREXAMPLES]

    def _find_counterexample(self, state: State, column: int, try_first: list[Rows]) -> Rows | None:
        """Return a set of words that shows the guess not to be safe, or None if it is safe."""
        word = self._grid.words[column]
        patterns = self._grid.column(column)
        for rows in try_first:
            smaller_state = State(rows, state.tries, state.constraints)
            if self.find_unsafe_group(smaller_state, word, patterns) is not None:
                return rows
        return self.find_unsafe_group(state, word, patterns)

    def _most_promising_first(self, rows: Rows, allowed: IntArray, risks: FloatArray) -> list[int]:
        """Order the guesses so that those that split the words and break the traps come first."""
        sample = evenly_spaced(np.array(rows), tuning.SAFETY_SAMPLE_WORDS)
        places_by_merit = _sorted_places(-merits(self._grid, sample, allowed)) + tuning.PLACE_OFFSET
        places_by_risk = _sorted_places(risks) + tuning.PLACE_OFFSET
        order = (places_by_merit * places_by_risk).argsort(kind="stable")
        return list(allowed[order].tolist())

    def _find_traps(self, rows: Rows, min_size: int) -> list[Rows]:
        """Return the traps among the rows, largest first.

        The words of a trap share a template, which is a word with one letter blanked, as in _ATCH.
        """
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
        """Return two arrays, each with a value for every allowed guess.

        The first has the most words of the trap that can be left after the guess. The second has
        the number of tiles that a later guess is then free to use for telling those words apart.
        """
        grid = self._grid
        patterns, wanted_columns = grid.submatrix(trap, allowed)
        ranks = ranks_in_groups(patterns)
        highest_ranks = ranks.max(axis=0)
        words_left = highest_ranks[wanted_columns].astype(np.int64) + 1
        if not grid.strictness:
            return words_left, np.full(len(allowed), grid.length)

        # In hard mode, only the tiles that were grey are free. If several groups are equally large,
        # the pattern of any one of them will do.
        masked_patterns = np.where(ranks == highest_ranks, patterns, 0)
        largest_group_patterns = masked_patterns.max(axis=0)[wanted_columns]
        free_tiles = mark_sums(grid.length, absent=1, present=0, correct=0)[largest_group_patterns]

        # A letter that must be used again can rule out a word too, if that word has it twice. In
        # the trap SA_SY, for example, the S that every guess needs can test for SASSY.
        columns = grid.answer_columns[list(trap)].tolist()
        letter_sets = [set(grid.words[column]) for column in columns]
        shared_letters = set.intersection(*letter_sets)
        a_word_repeats_a_shared_letter = shared_letters in letter_sets
        if a_word_repeats_a_shared_letter:
            free_tiles += 1
        return words_left, free_tiles


def _risk(words_left: IntArray, free_tiles: FloatArray) -> FloatArray:
    """Estimate the guesses that a trap still needs, and return that to the fourth power.

    The power makes the worst trap dominate a sum over many traps.
    """
    # Adding 1 keeps the estimate finite when no tile is free.
    guesses_needed = (words_left - 1) / (free_tiles + 1)
    return np.square(np.square(guesses_needed))


def _sorted_places(values: IntArray | FloatArray) -> IntArray:
    """Return the index that each value would have if they were sorted. Equal values share one."""
    return np.sort(values).searchsorted(values)
