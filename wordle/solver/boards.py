"""Choosing one turn's guess in the games that the main search does not cover.

There are two: several boards at once, and a board against the adversary.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle.core.constraints import Constraints
from wordle.core.puzzle import adversary_sort_key
from wordle.core.rules import Strictness
from wordle.solver import tuning
from wordle.solver.advice import Suggestion
from wordle.solver.grid import UNLIMITED_TRIES, Grid, Patterns, State, WorkCounter
from wordle.solver.patterns import (
    BoolArray,
    FloatArray,
    IntArray,
    WordPool,
    evenly_spaced,
    marks_of,
)
from wordle.solver.shortlist import ranks_in_groups, shortlist, top_indices

# The uncertainty that an answer leaves, by the number of likelier words in its group: 0 for none,
# 1 for one, and slowly more for several. The values are rounded, because a logarithm's last digits
# vary between machines.
_LIKELIER_WORDS = np.arange(1, tuning.MAX_PLANNED_WORDS)
_UNCERTAINTY_BY_RANK = np.append(0, 1 + tuning.CROWDING_FACTOR * np.log(_LIKELIER_WORDS)).round(4)
# For the same reason, wasted guesses are compared as whole numbers of millionths.
_WASTE_SCALE = 10**6


class BoardEstimate(NamedTuple):
    """What each of some guesses would do for one board.

    Attributes:
        solve_chance: The chance that the guess solves the board.
        uncertainty: How far the board is from solved afterwards. It is 0 if the answer is then
            certain to be the likeliest word left, and about 1 if it is certain not to be.
    """

    solve_chance: FloatArray
    uncertainty: FloatArray


# The estimates for all guesses, by the bytes of a board's array of candidates.
EstimateCache = dict[bytes, BoardEstimate]


class ManyBoardsPlan:
    """Chooses a guess for several boards. They are too many to search, so it estimates instead.

    Every open board needs one guess that solves it, and any other guess is wasted. A guess is
    charged for the chance that it is wasted itself, and for the uncertainty that it leaves.
    """

    def __init__(
        self, pool: WordPool, boards: Sequence[IntArray], tries: int, cache: EstimateCache
    ) -> None:
        """`boards` has the candidates of each open board. `cache` is kept from turn to turn."""
        planned = [evenly_spaced(pool.likely(words), tuning.MAX_PLANNED_WORDS) for words in boards]
        self._pool, self._boards = pool.reduced(planned, tuning.BOARD_SAMPLE_WORDS)
        self._cache = cache if self._pool is pool else {}  # A reduced pool has other indices.
        self._must_solve_a_board = tries == len(boards)

    def suggestions(self, count: int) -> list[Suggestion]:
        """Return the best guesses, best first."""
        return self._best_of(self._pool.suggestible, count)

    def best_familiar(self) -> Suggestion | None:
        """Return the best guess that most people know, unless an obscure one has to be played."""
        [best] = self._best_of(self._pool.suggestible & self._pool.familiar, 1)
        return best if self._pool.familiar[self._pool.scorer.words.index(best.word)] else None

    def rate(self, word: str) -> Suggestion:
        """Rate any word."""
        estimates = [self._estimate_one_guess(word, candidates) for candidates in self._boards]
        return Suggestion(word, len(self._boards) + float(_wasted_guesses(estimates)[0]))

    def rate_opener(self, word: str) -> Suggestion:
        """Rate a first guess, which is no different from any other here."""
        return self.rate(word)

    def _best_of(self, allowed: BoolArray, count: int) -> list[Suggestion]:
        words = self._pool.scorer.words
        rated = [self.rate(words[index]) for index in self._finalists(allowed, count).tolist()]
        return sorted(rated, key=lambda suggestion: suggestion.expected_guesses)[:count]

    def _finalists(self, allowed: BoolArray, count: int) -> IntArray:
        """Return the guesses to rate exactly. They may be ones that are not `allowed`."""
        # A board's only candidate has to be played at some point, so playing it now costs nothing.
        certain = [candidates for candidates in self._boards if len(candidates) == 1]
        if certain:
            return np.unique(np.concatenate(certain))

        estimates = [self._estimate_all_guesses(candidates) for candidates in self._boards]
        if self._must_solve_a_board:
            allowed = allowed & np.any([each.solve_chance > 0 for each in estimates], axis=0)
        guesses = np.flatnonzero(allowed)
        if len(guesses) == 0:
            guesses = np.unique([candidates[0] for candidates in self._boards])

        if any(len(candidates) > tuning.BOARD_SAMPLE_WORDS for candidates in self._boards):
            count = tuning.BOARD_FINALISTS
        waste = (_wasted_guesses(estimates)[guesses] * _WASTE_SCALE).astype(np.int64)
        return guesses[top_indices(-waste, count)]

    def _estimate_one_guess(self, guess: str, candidates: IntArray) -> BoardEstimate:
        scorer = self._pool.scorer
        patterns = scorer.patterns_of(guess, candidates)
        weights = self._pool.weights[candidates]
        order = patterns.argsort(kind="stable")
        patterns = patterns[order]
        chances = weights[order] / weights.sum()
        ranks = np.arange(len(candidates)) - np.searchsorted(patterns, patterns)
        return BoardEstimate(
            solve_chance=((patterns == scorer.solved_pattern) * chances).sum(keepdims=True),
            uncertainty=(_UNCERTAINTY_BY_RANK[ranks] * chances).sum(keepdims=True),
        )

    def _estimate_all_guesses(self, candidates: IntArray) -> BoardEstimate:
        key = candidates.tobytes()
        if key in self._cache:
            return self._cache[key]

        weights = self._pool.weights
        solve_chance = np.zeros(len(weights))
        solve_chance[candidates] = weights[candidates] / weights[candidates].sum()

        sample = evenly_spaced(candidates, tuning.BOARD_SAMPLE_WORDS)
        chances = weights[sample] / weights[sample].sum()
        all_ranks = ranks_in_groups(self._pool.scorer.patterns_of_all_guesses(sample))
        uncertainty = np.zeros(len(weights))
        for chance, ranks in zip(chances, all_ranks, strict=True):
            uncertainty += (chance * _UNCERTAINTY_BY_RANK[: len(sample)]).take(ranks)

        cache_bytes = len(self._cache) * (solve_chance.nbytes + uncertainty.nbytes)
        if cache_bytes > tuning.MAX_ESTIMATE_CACHE_BYTES:
            self._cache.clear()
        self._cache[key] = BoardEstimate(solve_chance, uncertainty)
        return self._cache[key]


def _wasted_guesses(estimates: Sequence[BoardEstimate]) -> FloatArray:
    """For each guess, estimate how many guesses from this one on will solve no board."""
    solve_chance = np.minimum(sum(estimate.solve_chance for estimate in estimates), 1)
    total_uncertainty = sum(estimate.uncertainty for estimate in estimates)
    # With more boards uncertainty costs less, since each solving guess gives clues to the others.
    return np.asarray(
        1 - solve_chance + tuning.UNCERTAINTY_COST / len(estimates) * total_uncertainty
    )


class AdversaryPlan:
    """Chooses a guess against the adversary. Each guess has one known reply, so it looks ahead."""

    def __init__(
        self, pool: WordPool, candidates: IntArray, constraints: Constraints, strictness: Strictness
    ) -> None:
        planned = evenly_spaced(candidates, tuning.MAX_ADVERSARY_WORDS)
        pool, [planned] = pool.reduced([planned], len(planned))
        self._grid = Grid(pool, planned, strictness, WorkCounter())
        self._start = State(
            tuple(range(len(planned))), tries=UNLIMITED_TRIES, constraints=constraints
        )

    def suggestions(self, count: int) -> list[Suggestion]:
        """Return the best guesses, best first."""
        return self._rate_best_of(self._grid.allowed_guesses(self._start))[:count]

    def best_familiar(self) -> Suggestion | None:
        """Return the best guess that most people know, if any is allowed."""
        allowed = self._grid.familiar_guesses(self._start)
        return self._rate_best_of(allowed)[0] if len(allowed) else None

    def rate(self, word: str) -> Suggestion:
        """Rate any word."""
        patterns = self._grid.patterns_of(word)
        width = tuning.ADVERSARY_WIDTH_NEXT_TURN
        return Suggestion(word, self._guesses_to_win(self._start, word, patterns, width))

    def rate_opener(self, word: str) -> Suggestion:
        """Rate a first guess, which is no different from any other here."""
        return self.rate(word)

    def _rate_best_of(self, allowed: IntArray) -> list[Suggestion]:
        columns = self._promising_guesses(self._start, allowed)[: tuning.ADVERSARY_WIDTH_THIS_TURN]
        rated = [self.rate(self._grid.words[column]) for column in columns]
        return sorted(rated, key=lambda suggestion: suggestion.expected_guesses)

    def _guesses_to_win(self, state: State, guess: str, patterns: Patterns, width: int) -> int:
        """Count the guesses from this one on, trying `width` guesses in the next turn."""
        grid = self._grid
        pattern, rows = self._reply(state, patterns)
        if len(rows) <= 2:
            return 1 + len(rows)  # The adversary makes the player guess each of these words.
        after = grid.state_after(state, guess, pattern, rows)
        columns = self._promising_guesses(after, grid.allowed_guesses(after))[:width]
        return 1 + min(
            self._guesses_to_win(after, grid.words[column], grid.column(column), width=1)
            for column in columns
        )

    def _promising_guesses(self, state: State, allowed: IntArray) -> list[int]:
        """Return a shortlist, led by the guess that leaves the adversary the fewest words."""

        def words_left(column: int) -> int:
            _, rows = self._reply(state, self._grid.column(column))
            return len(rows)

        columns = shortlist(self._grid, state.rows, allowed, tuning.ADVERSARY_SHORTLIST)
        return sorted(columns, key=words_left)

    def _reply(self, state: State, patterns: Patterns) -> tuple[int, list[int]]:
        """Return the pattern that the adversary gives, and the rows that it keeps."""
        grid = self._grid
        groups = grid.split(state.rows, patterns)
        if not groups:
            return grid.solved_pattern, []
        return min(
            groups.items(),
            key=lambda group: adversary_sort_key(marks_of(group[0], grid.length), len(group[1])),
        )
