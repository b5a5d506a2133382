"""Which few of the thousands of guesses are worth searching, judged by how they split the words."""

from itertools import groupby
from math import prod

import numpy as np

from wordle.solver.grid import Grid, Rows
from wordle.solver.patterns import Array
from wordle.solver.pool import spread

_MOST_JUDGED = 1024  # Words.
_SURVIVORS = 400  # Judged by their tiles alone, so many guesses nearly always hold the best.
_ALWAYS_JUDGED = 40  # Of the words themselves, since their tiles do not show that they may win.
_LEAST_GROUP_WORTH = 8
_MOST_COMPARED = 256  # With more words, sorting is quicker than comparing every pair.


def shortlist(grid: Grid, rows: Rows, allowed: Array, count: int) -> tuple[list[int], int]:
    """The most promising of the allowed guesses, best first, and the work that it took."""
    words, survivors = np.array(rows), max(_SURVIVORS, 5 * count)
    sample = spread(words, _MOST_JUDGED)
    work = judging_work(len(sample), len(allowed))
    # Judging takes the square of the number of words, so it may pay to thin out the guesses first.
    if (thinned := 150 + len(grid.words) // 100 + judging_work(len(sample), survivors)) < work:
        allowed, work = thin_out(grid, words, allowed, survivors), thinned
    best = allowed[top(merits(grid, sample, allowed, len(sample) == len(rows)), count)]
    return best.tolist(), work


def judging_work(words: int, guesses: int) -> int:
    return 50 + 4 * words + words * (min(words, _MOST_COMPARED) + 20) * guesses // 18_000


def thin_out(grid: Grid, rows: Array, allowed: Array, count: int) -> Array:
    """The allowed guesses whose tiles would tell most, were their colours independent. In order."""
    tiles, weights = grid.table.tiles, grid.weights[rows]
    chances = np.tile(weights / weights.sum(), grid.length)
    kinds = grid.length, 2, len(grid.table.alphabet.letters)
    shares = np.bincount(tiles[:, grid.own_columns[rows]].ravel(), chances, prod(kinds))
    green, present = shares.reshape(kinds).sum(axis=1, keepdims=True), shares.reshape(kinds).sum(0)
    coloured = np.maximum(green, present)
    entropy = sum(-p * np.log(p.clip(1e-9)) for p in (green, coloured - green, 1 - coloured))
    # Whole numbers, since the last digits of a logarithm may differ between machines.
    told = np.rint(entropy * 2000).astype(np.int16).take(tiles).sum(axis=0, dtype=np.int16)
    told[grid.own_columns[rows[:_ALWAYS_JUDGED]]] = told.max()
    return np.sort(allowed[top(told[allowed], count)])


def merits(grid: Grid, rows: Array, allowed: Array, with_hits: bool = True) -> Array:
    """For each allowed guess: the more groups and the less crowded, the higher."""
    block, columns = grid.block(rows, allowed)
    ahead = words_ahead(block)
    weights, worth = grid.weights[rows], _group_worth(len(rows))
    merit: Array = np.zeros(
        ahead.shape[1], np.int64 if len(rows) * weights[0] > 100_000 else np.int32
    )
    # There are few distinct weights. Summing each one's rows in small integers is the fast way.
    for weight, alike in groupby(weights.tolist()):
        count = len(list(alike))
        theirs, ahead = ahead[:count], ahead[count:]
        groups = (theirs == 0).view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(count))
        crowding = theirs.sum(axis=0, dtype=np.min_scalar_type(len(rows) ** 2 // 2))
        merit += (groups.astype(merit.dtype) * worth - crowding.astype(merit.dtype)) * weight
    merit = merit[columns]
    if with_hits:  # A guess that may be the answer saves one more guess.
        places = allowed.searchsorted(own := grid.own_columns[rows])
        found = allowed.take(places, mode="clip") == own
        merit[places[found]] += weights[found] * worth
    return merit


def words_ahead(block: Array) -> Array:
    """For each word and guess: how many likelier words share its group."""
    if len(block) > _MOST_COMPARED:
        return _ahead_by_sorting(block)
    ahead = np.zeros(block.shape, np.uint8)
    for gap in range(1, len(block)):
        ahead[gap:] += (block[gap:] == block[:-gap]).view(np.uint8)
    return ahead


def top(merit: Array, count: int) -> Array:
    """The places of the highest merits. The earlier of equals wins, on every machine."""
    if (depth := len(merit) // (8 * count)) < 2:
        return (-merit).argsort(kind="stable")[:count]
    # The best of many separate parts give a floor. On ties, np.partition can be 20 times slower.
    peaks = merit[: depth * 8 * count].reshape(depth, -1).max(axis=0)
    places: Array = (merit >= np.sort(peaks)[-count]).nonzero()[0]
    return places[(-merit[places]).argsort(kind="stable")[:count]]


def _ahead_by_sorting(block: Array) -> Array:
    order = block.T.argsort(axis=1, kind="stable")
    patterns, places = np.take_along_axis(block.T, order, 1), np.arange(len(block), dtype=np.uint16)
    starts = np.maximum.accumulate(places * (patterns != np.roll(patterns, 1, 1)), axis=1)
    ahead = np.empty(block.shape, np.uint16)
    np.put_along_axis(ahead.T, order, places - starts, 1)
    return ahead


def _group_worth(words: int) -> int:
    """How many pairs of words that share a group one more group makes up for."""
    return max(_LEAST_GROUP_WORTH, words // 2)
