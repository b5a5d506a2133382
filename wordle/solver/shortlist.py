"""Picking the few guesses, out of thousands, that are worth searching.

A guess splits the possible answers into groups that would give the same colours. Its *merit* is
higher if it makes more groups, and if the groups are less crowded.
"""

import math
from itertools import groupby

import numpy as np

from wordle.solver import tuning
from wordle.solver.grid import Grid, Rows, work_needed
from wordle.solver.patterns import IntArray, evenly_spaced

# Entropies are compared as whole numbers, because a logarithm's last digits vary between machines.
_ENTROPY_SCALE = 2000
_BUCKETS_PER_PLACE = 8


def shortlist(grid: Grid, rows: Rows, allowed: IntArray, count: int) -> list[int]:
    """Return the `count` allowed guesses with the highest merit, best first."""
    all_rows = np.array(rows)
    sample = evenly_spaced(all_rows, tuning.MAX_WORDS_JUDGED)

    # Calculating merits takes time in proportion to the square of the number of words, so with
    # many words it pays to drop most of the guesses first.
    survivor_count = max(tuning.TILE_SURVIVORS, 5 * count)
    work_to_judge_all = work_needed(len(sample), len(allowed))
    work_to_judge_survivors = work_needed(len(sample), survivor_count)
    work_to_drop = work_needed(tuning.TILE_JUDGING_WORDS, len(grid.words))
    if work_to_drop + work_to_judge_survivors < work_to_judge_all:
        allowed = best_by_tiles(grid, all_rows, allowed, survivor_count)

    # In a sample, only some of the possible answers would get the bonus for being one.
    guess_merits = merits(grid, sample, allowed, reward_winning=len(sample) == len(rows))
    return list(allowed[top_indices(guess_merits, count)].tolist())


def best_by_tiles(grid: Grid, rows: IntArray, allowed: IntArray, count: int) -> IntArray:
    """Return the guesses whose tiles would reveal the most, if each tile were independent.

    This is much faster than calculating merits, and less exact. The result is in ascending order.
    """
    grid.work.charge(tuning.TILE_JUDGING_WORDS, len(grid.words))
    tile_ids = grid.table.tile_ids
    weights = grid.weights[rows]

    # The chance that the answer has each tile: by position, first use or repeat, and letter.
    shape = (grid.length, 2, len(grid.table.alphabet.letters))
    answer_tiles = tile_ids[:, grid.answer_columns[rows]].ravel()
    row_chances = np.tile(weights / weights.sum(), grid.length)
    chances = np.bincount(answer_tiles, row_chances, math.prod(shape)).reshape(shape)

    green = chances.sum(axis=1, keepdims=True)
    coloured = np.maximum(green, chances.sum(axis=0))
    outcomes = (green, coloured - green, 1 - coloured)
    entropy = sum(-chance * np.log(chance.clip(1e-9)) for chance in outcomes)

    tile_scores = np.rint(entropy * _ENTROPY_SCALE).astype(np.int16)
    scores = tile_scores.take(tile_ids).sum(axis=0, dtype=np.int16)
    scores[grid.answer_columns[rows[: tuning.LIKELIEST_ALWAYS_JUDGED]]] = scores.max()
    return np.sort(allowed[top_indices(scores[allowed], count)])


def merits(grid: Grid, rows: IntArray, allowed: IntArray, reward_winning: bool = True) -> IntArray:
    """Return the merit of each allowed guess. `reward_winning` favours the possible answers."""
    patterns, wanted_columns = grid.submatrix(rows, allowed)
    ranks = ranks_in_groups(patterns)
    weights = grid.weights[rows]
    group_value = max(tuning.MIN_GROUP_VALUE, len(rows) // 2)

    # numpy is faster on small integers. There are few distinct weights, so the rows of each weight
    # are summed in the smallest type that can hold the result, and only then multiplied.
    merit_type = np.int64 if len(rows) * weights[0] > 100_000 else np.int32
    crowding_type = np.min_scalar_type(len(rows) ** 2 // 2)
    result: IntArray = np.zeros(ranks.shape[1], merit_type)
    start = 0
    for weight, same_weight in groupby(weights.tolist()):
        size = len(list(same_weight))
        their_ranks = ranks[start : start + size]
        start += size
        groups = (their_ranks == 0).view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(size))
        crowding = their_ranks.sum(axis=0, dtype=crowding_type)
        result += (groups.astype(merit_type) * group_value - crowding.astype(merit_type)) * weight
    result = result[wanted_columns]

    if reward_winning:
        # A guess that is the answer saves one more guess, just as one more group does.
        answer_columns = grid.answer_columns[rows]
        places = allowed.searchsorted(answer_columns)
        is_allowed = allowed.take(places, mode="clip") == answer_columns
        result[places[is_allowed]] += weights[is_allowed] * group_value
    return result


def ranks_in_groups(patterns: IntArray) -> IntArray:
    """For each row and column of a matrix, count the earlier rows that have the same pattern.

    So the likeliest word of each group has rank 0, and the highest rank is the group's size less 1.
    """
    if len(patterns) > tuning.MAX_WORDS_COMPARED:
        return _ranks_by_sorting(patterns)
    ranks = np.zeros(patterns.shape, np.uint8)
    for distance in range(1, len(patterns)):
        ranks[distance:] += (patterns[distance:] == patterns[:-distance]).view(np.uint8)
    return ranks


def top_indices(values: IntArray, count: int) -> IntArray:
    """Return the indices of the highest values, highest first. The earlier of equals wins."""
    bucket_count = _BUCKETS_PER_PLACE * count
    bucket_size = len(values) // bucket_count
    if bucket_size < 2:
        return (-values).argsort(kind="stable")[:count]
    # Only values as high as the best of `count` buckets can be in the result, and few are. This is
    # used instead of np.partition, which is up to 20 times slower when there are many ties.
    bucket_maxima = values[: bucket_size * bucket_count].reshape(bucket_size, -1).max(axis=0)
    threshold = np.sort(bucket_maxima)[-count]
    indices: IntArray = (values >= threshold).nonzero()[0]
    return indices[(-values[indices]).argsort(kind="stable")[:count]]


def _ranks_by_sorting(patterns: IntArray) -> IntArray:
    order = patterns.T.argsort(axis=1, kind="stable")
    in_order = np.take_along_axis(patterns.T, order, axis=1)
    places = np.arange(len(patterns), dtype=np.uint16)
    starts_group = in_order != np.roll(in_order, 1, axis=1)
    group_starts = np.maximum.accumulate(places * starts_group, axis=1)
    ranks = np.empty(patterns.shape, np.uint16)
    np.put_along_axis(ranks.T, order, places - group_starts, axis=1)
    return ranks
