"""One turn's decision on several boards. No search fits, so each guess is judged by an estimate.

Every open board needs one guess that solves it. A guess costs one more unless it is such a guess,
and the doubt that it leaves on each board costs a fraction of a guess later on.
"""

from collections.abc import Sequence
from math import log

import numpy as np

from wordle.core.advice import Suggestion
from wordle.solver.patterns import Array, Flags
from wordle.solver.pool import Pool, spread
from wordle.solver.shortlist import top, words_ahead

_GUESS = 1 << 20  # Estimates are integers, so that every machine ranks alike.
_SAMPLE = 128  # For larger boards a sample picks the finalists, which are then judged in full.
_FINALISTS = 60
_MOST_PLANNED = 3500
_REMEMBERED_BYTES = 64 << 20
# The guesses that a nat of doubt costs, by the number of open boards. With many it is cheap,
# since the guesses that solve one board give clues to the others. Fitted to simulated games.
_PRICES = {2: 0.30, 3: 0.22, 4: 0.18, 5: 0.15, 6: 0.13, 7: 0.11, 8: 0.10}
# What the next word adds to a group's size times its logarithm, and so to the doubt.
_ADDED_DOUBT = np.diff([round(_GUESS * n * log(n or 1)) for n in range(_MOST_PLANNED + 1)])

Doubts = dict[bytes, Array]  # By a board's words: the doubt that each guess of the pool leaves.


class ManyBoardsPlan:
    def __init__(self, pool: Pool, boards: Sequence[Array], tries: int, doubts: Doubts) -> None:
        """`boards` has the candidates of each open board. `doubts` is kept from turn to turn."""
        planned = [spread(pool.likely(words), _MOST_PLANNED) for words in boards]
        self._pool, self._boards = pool.narrowed(planned)
        self._doubts = doubts if self._pool is pool else {}
        self._can_probe = tries != len(boards)

    def suggestions(self, count: int) -> list[Suggestion]:
        return self._best_of(self._pool.usable, count)

    def familiar(self) -> Suggestion | None:
        return next(iter(self._best_of(self._pool.usable & self._pool.familiar, 1)), None)

    def _best_of(self, usable: Flags, count: int) -> list[Suggestion]:
        rated = [
            self.rate(self._pool.table.words[n]) for n in self._finalists(usable, count).tolist()
        ]
        return sorted(rated, key=lambda suggestion: suggestion.expected_guesses)[:count]

    def rate(self, guess: str) -> Suggestion:
        hits = doubt = 0
        for words in self._boards:
            patterns, weights = self._pool.table.against(guess, words), self._pool.weights[words]
            order = patterns.argsort(kind="stable")
            ahead = np.arange(len(words)) - np.searchsorted(patterns[order], patterns[order])
            total = int(weights.sum())
            doubt += int(weights[order] @ _ADDED_DOUBT[ahead]) // total
            hits += int(weights[patterns == self._pool.table.solved].sum()) * _GUESS // total
        wasted = _GUESS - min(hits, _GUESS) + doubt * _PRICES[len(self._boards)]
        return Suggestion(guess, len(self._boards) + wasted / _GUESS)

    rate_opener = rate

    def _finalists(self, usable: Flags, count: int) -> Array:
        # A word that must be played some time costs nothing now.
        if certain := [words for words in self._boards if len(words) == 1]:
            return np.unique(np.concatenate(certain))
        weights = self._pool.weights
        hits = np.zeros(len(weights), np.int64)
        for words in self._boards:
            hits[words] += weights[words] * _GUESS // weights[words].sum()
        doubt = np.sum([self._doubt_of_each(words) for words in self._boards], axis=0)
        merit = hits - (doubt * _PRICES[len(self._boards)]).astype(np.int64)
        allowed = usable & (self._can_probe | (hits > 0))
        if not allowed.any():
            allowed[[words[0] for words in self._boards]] = True
        guesses = np.flatnonzero(allowed)
        sampled = any(len(words) > _SAMPLE for words in self._boards)
        return guesses[top(merit[guesses], _FINALISTS if sampled else count)]

    def _doubt_of_each(self, words: Array) -> Array:
        if (key := words.tobytes()) not in self._doubts:
            table, sample = self._pool.table, spread(words, _SAMPLE)
            if len(self._doubts) * len(table.words) * 8 > _REMEMBERED_BYTES:
                self._doubts.clear()
            ahead = words_ahead(table.block(sample))
            weights = self._pool.weights[sample].tolist()
            doubt = np.zeros(len(table.words), np.int64)
            for weight, row in zip(weights[1:], ahead[1:], strict=True):
                doubt += (weight * _ADDED_DOUBT[:_SAMPLE]).take(row)
            self._doubts[key] = doubt // sum(weights)
        return self._doubts[key]
