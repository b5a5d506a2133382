"""Which few of the thousands of guesses are worth searching, judged by how they split the words."""

from collections import Counter

import numpy as np

from wordle.solver.patterns import Array, PatternTable
from wordle.solver.pool import spread

# Judging takes the square of the number of words, so for many words a sample first thins out
# the guesses. Each pair is a sample's size and how many guesses go on from it.
_HEATS = ((48, 1200), (256, 120))
_FINAL_SAMPLE = 1024
_LEAST_GROUP_WORTH = 8


def shortlist(
    table: PatternTable, weights: Array, words: Array, pool: Array, count: int
) -> tuple[list[int], int]:
    """The most promising guesses of the pool, best first, and the work that it took to find them.

    Both `words` and `pool` are in ascending order, and so from likeliest to least likely.
    """
    rounds = [heat for heat in _HEATS if len(words) > 2 * heat[0]]
    work = 0
    for size, survivors in [*rounds, (_FINAL_SAMPLE, count)]:
        sample = spread(words, size)
        work += (
            100 + len(pool) // 200 + len(sample) * (10 + (len(sample) + 16) * len(pool) // 10_000)
        )
        merit = _merit(table.block(sample, pool), weights[sample])
        if len(sample) == len(words):  # A guess that may be the answer saves one more guess.
            places = np.searchsorted(pool, words).clip(max=len(pool) - 1)
            found = pool[places] == words
            merit[places[found]] += weights[words[found]] * _group_worth(len(words))
        best = pool[top(merit, survivors)]
        pool = np.sort(best)
    return best.tolist(), work


def words_ahead(block: Array) -> Array:
    """For each word and guess: how many likelier words share its group."""
    ahead = np.zeros(block.shape, np.min_scalar_type(len(block)))
    for row in range(len(block) - 1):
        ahead[row + 1 :] += (block[row + 1 :] == block[row]).view(np.uint8)
    return ahead


def _merit(block: Array, weights: Array) -> Array:
    """For each column, the more groups and the less crowded, the higher."""
    ahead = words_ahead(block)
    merit = np.zeros(block.shape[1], np.int64)
    # There are few distinct weights. Summing each one's rows in small integers is the fast way.
    for weight, count in Counter(weights.tolist()).items():
        rows, ahead = ahead[:count], ahead[count:]
        groups = (rows == 0).view(np.uint8).sum(axis=0, dtype=rows.dtype)
        crowding = rows.sum(axis=0, dtype=np.min_scalar_type(len(block) ** 2))
        merit += weight * (groups.astype(np.int64) * _group_worth(len(block)) - crowding)
    return merit


def _group_worth(words: int) -> int:
    """How many pairs of words that share a group one more group makes up for."""
    return max(_LEAST_GROUP_WORTH, words // 4)


def top(merit: Array, count: int) -> Array:
    """The places of the highest merits. The earlier of equals wins, on every machine."""
    keys = np.arange(len(merit)) - merit * len(merit)
    if len(keys) > count:
        keys = np.partition(keys, count)[:count]
    return np.sort(keys) % len(merit)
