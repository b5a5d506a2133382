"""Which few of the thousands of guesses are worth searching, judged by how they split the words."""

from itertools import groupby

import numpy as np

from wordle.solver.grid import Grid, Rows
from wordle.solver.patterns import Array
from wordle.solver.pool import spread

# Judging takes the square of the number of words, so for many words a sample first thins out
# the guesses. Each pair is a sample's size and how many guesses go on from it.
_HEATS = ((40, 1000), (256, 120))
_FINAL_SAMPLE = 1024
_LEAST_GROUP_WORTH = 8
_FEW_COLUMNS = 4  # Under one in so many columns, it pays to pick them out before judging.


def shortlist(grid: Grid, rows: Rows, allowed: Array, count: int) -> tuple[list[int], int]:
    """The most promising of the allowed guesses, best first, and the work that it took."""
    words, work = np.array(rows), 0
    heats = [(size, max(kept, 3 * count)) for size, kept in _HEATS if len(rows) > 2 * size]
    for size, survivors in [*heats, (_FINAL_SAMPLE, count)]:
        if survivors >= len(allowed) and size != _FINAL_SAMPLE:
            continue
        sample = spread(words, size)
        work += 40 + 4 * len(sample) + len(sample) * (len(sample) + 40) * len(allowed) // 25_000
        best = allowed[top(merits(grid, sample, allowed, len(sample) == len(rows)), survivors)]
        allowed = np.sort(best)
    return best.tolist(), work


def merits(grid: Grid, rows: Array, allowed: Array, with_hits: bool = True) -> Array:
    """For each allowed guess: the more groups and the less crowded, the higher."""
    picked = len(allowed) * _FEW_COLUMNS < len(grid.words)
    block = grid.patterns[rows]
    ahead = words_ahead(block.take(allowed, axis=1) if picked else block)
    weights, worth = grid.weights[rows], _group_worth(len(rows))
    merit: Array = np.zeros(
        ahead.shape[1], np.int64 if len(rows) * weights[0] > 100_000 else np.int32
    )
    # There are few distinct weights. Summing each one's rows in small integers is the fast way.
    for weight, alike in groupby(weights.tolist()):
        count = len(list(alike))
        theirs, ahead = ahead[:count], ahead[count:]
        groups = (theirs == 0).view(np.uint8).sum(axis=0, dtype=theirs.dtype)
        crowding = theirs.sum(axis=0, dtype=np.min_scalar_type(len(rows) ** 2 // 2))
        merit += (groups.astype(merit.dtype) * worth - crowding.astype(merit.dtype)) * weight
    merit = merit if picked or len(allowed) == len(merit) else merit[allowed]
    if with_hits:  # A guess that may be the answer saves one more guess.
        own = grid.own_columns[rows]
        places = np.minimum(np.searchsorted(allowed, own), len(allowed) - 1)
        found = allowed[places] == own
        merit[places[found]] += weights[found] * worth
    return merit


def words_ahead(block: Array) -> Array:
    """For each word and guess: how many likelier words share its group."""
    ahead = np.zeros(block.shape, np.min_scalar_type(len(block)))
    for row in range(len(block) - 1):
        ahead[row + 1 :] += (block[row + 1 :] == block[row]).view(np.uint8)
    return ahead


def top(merit: Array, count: int) -> Array:
    """The places of the highest merits. The earlier of equals wins, on every machine."""
    places = np.arange(len(merit))
    if len(merit) > count:
        least = np.partition(merit, -count)[-count]
        above, level = np.flatnonzero(merit > least), np.flatnonzero(merit == least)
        places = np.concatenate([above, level[: count - len(above)]])
    return places[np.argsort(-merit[places], kind="stable")]


def _group_worth(words: int) -> int:
    """How many pairs of words that share a group one more group makes up for."""
    return max(_LEAST_GROUP_WORTH, words // 2)
