"""The words that a plan may use, as indices into one table."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordle.solver.patterns import Array, Flags, PatternTable

# Unlikely words are left out of a plan until the likely ones are gone, or all are few.
_LIKELY_PERCENT = 97
_ALWAYS_PLANNED = 60
_MOST_WORDS = 50_000  # More guesses than this add time and memory, and no strength.
_MOST_BYTES = 80 << 20  # For the patterns of every guess against one group.


@dataclass(frozen=True)
class Pool:
    table: PatternTable
    weights: Array  # For each word, likeliest first; 0 where it cannot be the answer.
    usable: Flags  # The likeliest answer at the time may be guessed even if it is not usable.
    familiar: Flags

    def likely(self, candidates: Array) -> Array:
        """The candidates that hold nearly all the chance, and any others as likely as those."""
        if len(candidates) <= _ALWAYS_PLANNED:
            return candidates
        theirs = self.weights[candidates]
        running = theirs.cumsum()
        least = theirs[np.searchsorted(running * 100, running[-1] * _LIKELY_PERCENT)]
        return candidates[: max(int((theirs >= least).sum()), _ALWAYS_PLANNED)]

    def rows_within(self, cells: int) -> int:
        """Against how many words the guesses have only so many patterns."""
        return cells // min(len(self.weights), _MOST_WORDS)

    def narrowed(
        self, groups: Sequence[Array], rows: int | None = None
    ) -> tuple["Pool", Sequence[Array]]:
        """A pool with the groups in it, and their new indices.

        It is small enough to hold its patterns against so many words; by default, the first group.
        """
        cells = _MOST_BYTES // self.table.dtype.itemsize
        if len(self.weights) <= (most := min(cells // (rows or len(groups[0])), _MOST_WORDS)):
            return self, groups
        others = spread(np.arange(len(self.weights)), most)
        kept = np.unique(np.concatenate([*groups, others]))
        table = PatternTable([self.table.words[n] for n in kept.tolist()], self.table.alphabet)
        pool = Pool(table, self.weights[kept], self.usable[kept], self.familiar[kept])
        return pool, [np.searchsorted(kept, group) for group in groups]


def spread(words: Array, count: int) -> Array:
    """At most `count` of the words, evenly spaced."""
    return words if len(words) <= count else words[np.arange(count) * len(words) // count]
