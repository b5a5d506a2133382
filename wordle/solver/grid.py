"""The patterns that one search works on, and the counting of the work that it does.

A grid has a *row* for each possible answer, likeliest first, and a *column* for each word that can
be guessed. The searches refer to answers by their row and to guesses by their column.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from wordle.core.constraints import Constraints, add_clue, enforced_constraints
from wordle.core.rules import Strictness
from wordle.core.scoring import Clue
from wordle.solver import tuning
from wordle.solver.patterns import Indices, IntArray, WordPool, marks_of

Rows = tuple[int, ...]
# One guess's pattern against each row.
Patterns = Sequence[int]

# Two special values of `State.tries`. A loss is counted once, when the tries reach 0. Every later
# state has ALREADY_LOST. UNLIMITED_TRIES is more than any game takes.
ALREADY_LOST = -1
UNLIMITED_TRIES = 99

# When fewer than one column in this many is wanted, it is faster to pick those columns out first.
_SPARSE_COLUMNS = 4
# With fewer than one in this many, it is faster still not to copy the rest of their rows.
_VERY_SPARSE_COLUMNS = 128
_ALL = slice(None)  # As an index, this selects everything.


class _OutOfWork(Exception):
    """Stops a search that has reached its limit. `WorkCounter.limit` catches it."""


def work_needed(answers: int, guesses: int) -> int:
    """Return the work of examining the patterns of some guesses against some answers.

    One guess is looked up in plain Python. Several are compared in bulk, with numpy.
    """
    if guesses == 1:
        return tuning.LOOKUP_WORK + answers // tuning.LOOKUP_WORDS_PER_UNIT
    comparisons_per_answer = min(answers, tuning.MAX_WORDS_COMPARED) + tuning.BULK_EXTRA_COMPARISONS
    comparisons = answers * comparisons_per_answer * guesses
    return (
        tuning.BULK_WORK
        + tuning.BULK_WORK_PER_WORD * answers
        + comparisons // tuning.BULK_COMPARISONS_PER_UNIT
    )


class WorkCounter:
    """Counts the work that the searches do, and stops them at a limit."""

    def __init__(self) -> None:
        self.done = 0
        self._stop_at = math.inf
        self._expected_range = (0, 1)

    def charge(self, answers: int, guesses: int = 1) -> None:
        """Count the work of examining some patterns. The searches count all of their work here."""
        self.done += work_needed(answers, guesses)
        if self.done > self._stop_at:
            raise _OutOfWork

    @contextmanager
    def limit(self, work: float) -> Iterator[None]:
        """Abandon the code inside, without an error, when it has done this much work.

        An inner limit replaces an outer one while it lasts, but its work counts towards both.
        """
        outer_stop = self._stop_at
        self._stop_at = self.done + work
        try:
            yield
        except _OutOfWork:
            pass
        finally:
            self._stop_at = outer_stop

    def refund(self, work: int) -> None:
        """Stop counting some work that was done, because it had an allowance of its own."""
        self.done -= work

    def tighten_limit(self, factor: float) -> None:
        """Shrink the work that is left under the current limit."""
        self._stop_at = self.done + (self._stop_at - self.done) * factor

    def expect(self, work: int) -> None:
        """Say how much work is about to be done, for `fraction_done`."""
        self._expected_range = (self.done, self.done + max(work, 1))

    def fraction_done(self) -> float:
        """Return how much of the expected work is done. A progress bar's thread calls this."""
        start, end = self._expected_range
        return min((self.done - start) / (end - start), 1)


class State(NamedTuple):
    """What is known about one board at some point of a search.

    Attributes:
        rows: The answers that are still possible, likeliest first.
        tries: The tries left. 0 means that the game has just been lost. See also ALREADY_LOST.
        constraints: What the next guess must obey in hard or strict mode.
    """

    rows: Rows
    tries: int
    constraints: Constraints


class Grid:
    """Every guess's pattern against every answer that a search starts with.

    Attributes:
        words: The word of each column.
        weights: The weight of each row. `weight_list` has the same values, and is faster to index.
        answer_columns: For each row, the column of the same word.
        column: Returns the Patterns of a column.
    """

    def __init__(
        self, pool: WordPool, answers: IntArray, strictness: Strictness, work: WorkCounter
    ) -> None:
        self.scorer = pool.scorer
        self.words = pool.scorer.words
        self.length = pool.scorer.length
        self.solved_pattern = pool.scorer.solved_pattern
        self.strictness = strictness
        self.work = work
        self.patterns = patterns = pool.scorer.patterns_of_all_guesses(answers)
        self.weights = pool.weights[answers]
        self.weight_list: list[int] = self.weights.tolist()
        self.answer_columns = answers
        # Picking a few rows from a memoryview is much faster than any numpy call. The function
        # does not refer to `self`, because a reference cycle would keep a used grid in memory.
        self.column: Callable[[int], Patterns] = cache(lambda index: patterns[:, index].data)

        self._pool = pool
        self._answer_column_list: list[int] = answers.tolist()
        self._is_row_suggestible: list[bool] = pool.suggestible[answers].tolist()
        self._allowed_cache: dict[Constraints, IntArray] = {}

    def total_weight(self, rows: Sequence[int]) -> int:
        """Return the sum of the rows' weights."""
        return sum(map(self.weight_list.__getitem__, rows))

    def top_weight(self, state: State) -> int:
        """Return the weight of the state's likeliest word."""
        return self.weight_list[state.rows[0]]

    def with_top_words_only(self, state: State) -> State:
        """Return the state with only the answers that share the highest weight."""
        top_weight = self.top_weight(state)
        rows = tuple(row for row in state.rows if self.weight_list[row] == top_weight)
        return state._replace(rows=rows)

    def candidate_columns(self, rows: Rows) -> list[int]:
        """Return the columns in which the rows' own words are the guess.

        A word that must not be suggested is left out, unless it is the likeliest.
        """
        return [
            self._answer_column_list[row]
            for row in rows
            if self._is_row_suggestible[row] or row == rows[0]
        ]

    def allowed_guesses(self, state: State) -> IntArray:
        """Return the columns that may be guessed in the state, in ascending order."""
        allowed = self._allowed_cache.get(state.constraints)
        if allowed is None:
            # Filtering the guesses takes about as long as examining them against one answer.
            self.work.charge(answers=1, guesses=len(self.words))
            if len(self._allowed_cache) > tuning.MAX_CACHED_CONSTRAINTS:
                self._allowed_cache.clear()
            obeys = self.scorer.obeying(state.constraints)
            allowed = np.flatnonzero(self._pool.suggestible & obeys)
            self._allowed_cache[state.constraints] = allowed

        likeliest_row = state.rows[0]
        if self._is_row_suggestible[likeliest_row]:
            return allowed
        return np.union1d(allowed, [self._answer_column_list[likeliest_row]])

    def familiar_guesses(self, state: State) -> IntArray:
        """Return those of the allowed columns that most people know."""
        allowed = self.allowed_guesses(state)
        return allowed[self._pool.familiar[allowed]]

    def patterns_of(self, guess: str) -> Patterns:
        """Like `column`, but for any word, even one that has no column."""
        return self.scorer.patterns_of(guess, self.answer_columns).data

    def submatrix(self, rows: Indices, columns: IntArray) -> tuple[IntArray, IntArray | slice]:
        """Return the rows' patterns, and the index that selects the wanted columns from them.

        If most columns are wanted, it is faster to work on all of them and select afterwards.
        """
        self.work.charge(len(rows), len(columns))
        row_array = np.asarray(rows)
        column_count = len(self.words)
        if len(columns) * _VERY_SPARSE_COLUMNS < column_count:
            return self.patterns.take(row_array[:, None] * column_count + columns), _ALL
        if len(columns) * _SPARSE_COLUMNS < column_count:
            return self.patterns[row_array].take(columns, axis=1), _ALL
        if len(columns) < column_count:
            return self.patterns[row_array], columns
        return self.patterns[row_array], _ALL

    def split(self, rows: Rows, patterns: Patterns) -> dict[int, list[int]]:
        """Group the rows by the pattern that a guess gets. The guess's own row is left out."""
        self.work.charge(len(rows))
        groups: dict[int, list[int]] = {}
        for row in rows:
            groups.setdefault(patterns[row], []).append(row)
        groups.pop(self.solved_pattern, None)
        return groups

    def lower_bound_function(self, rows: Rows) -> Callable[[Patterns], int]:
        """Return a function that gives the least that a guess can cost, ignoring the tries.

        At best, the guess itself is found in one guess, the likeliest word of each group in two,
        and every other word in three.
        """
        pick = _row_picker(rows[::-1])
        weights = pick(self.weight_list)
        three_guesses_each = 3 * sum(weights)
        has_equal_weights = weights[0] == weights[-1]
        solved_pattern = self.solved_pattern
        charge = self.work.charge

        def lower_bound(patterns: Patterns) -> int:
            charge(len(rows))
            if has_equal_weights:  # This gives the same result in half the time.
                groups = set(pick(patterns))
                guesses_saved = len(groups) + 1 if solved_pattern in groups else len(groups)
                return three_guesses_each - guesses_saved * weights[0]
            # The rows are reversed, so the likeliest word of each group is the one that stays.
            top_weights = dict(zip(pick(patterns), weights, strict=False))
            weight_saved = sum(top_weights.values()) + top_weights.get(solved_pattern, 0)
            return three_guesses_each - weight_saved

        return lower_bound

    def state_after(self, state: State, guess: str, pattern: int, rows: list[int]) -> State:
        """Return the state after a guess gets a pattern, which leaves these rows."""
        constraints = state.constraints
        if self.strictness is Strictness.STRICT:
            constraints = _constraints_after(constraints, guess, pattern, self.strictness)
        elif self.strictness is Strictness.HARD:
            # The guess obeyed the earlier constraints, so its own clue repeats all of them.
            constraints = _constraints_after(Constraints(), guess, pattern, self.strictness)
        return State(tuple(rows), max(state.tries - 1, ALREADY_LOST), constraints)


def _row_picker(rows: Rows) -> Callable[[Sequence[int]], tuple[int, ...]]:
    """Return a function that takes a value for every row, and returns those of these rows."""
    if len(rows) == 1:
        return lambda values: (values[rows[0]],)  # itemgetter would not return a tuple.
    return itemgetter(*rows)


@lru_cache(maxsize=100_000)
def _constraints_after(
    constraints: Constraints, guess: str, pattern: int, strictness: Strictness
) -> Constraints:
    clue = Clue(guess, marks_of(pattern, len(guess)))
    return enforced_constraints(add_clue(constraints, clue), strictness)
