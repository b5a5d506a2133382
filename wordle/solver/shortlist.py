"""Picking the few guesses, out of thousands, that are worth searching.

A guess splits the possible answers into groups that would give the same colours. Its *merit* is
higher if it makes more groups, and if fewer pairs of words share a group.
"""

import math
from itertools import groupby

import numpy as np

from wordle.solver import tuning
from wordle.solver.grid import Grid, Rows, work_needed
from wordle.solver.patterns import IntArray, evenly_spaced

# Entropies are compared as whole numbers, because a logarithm's last digits vary between machines.
# At this scale, the sum for a word of 11 letters still fits in 16 bits.
_ENTROPY_SCALE = 2000
# While the number of words times the top weight is at most this, a merit safely fits in 32 bits.
_MAX_WEIGHT_FOR_32_BITS = 100_000
_BUCKETS_PER_RESULT = 8


def shortlist(grid: Grid, rows: Rows, allowed: IntArray, count: int) -> list[int]:
    """Return the `count` allowed guesses with the highest merit, best first."""
    all_rows = np.array(rows)
    sample = evenly_spaced(all_rows, tuning.MAX_WORDS_JUDGED)

    # Calculating merits takes time in proportion to the square of the number of words, so with
    # many words it pays to drop most of the guesses first.
    survivor_count = max(tuning.LETTER_SURVIVORS, tuning.LETTER_SURVIVORS_PER_RESULT * count)
    work_to_judge_all = work_needed(len(sample), len(allowed))
    work_to_judge_survivors = work_needed(len(sample), survivor_count)
    work_to_drop = work_needed(tuning.LETTER_JUDGING_WORDS, len(grid.words))
    if work_to_drop + work_to_judge_survivors < work_to_judge_all:
        allowed = best_by_letters(grid, all_rows, allowed, survivor_count)

    # In a sample, only some of the possible answers would get the bonus for being one.
    guess_merits = merits(grid, sample, allowed, favour_candidates=len(sample) == len(rows))
    return list(allowed[top_indices(guess_merits, count)].tolist())


def best_by_letters(grid: Grid, rows: IntArray, allowed: IntArray, count: int) -> IntArray:
    """Return the guesses whose letters would reveal the most, if each letter were independent.

    This is much faster than calculating merits, and less exact. The result is in ascending order.
    """
    grid.work.charge(tuning.LETTER_JUDGING_WORDS, len(grid.words))
    feature_ids = grid.scorer.feature_ids
    weights = grid.weights[rows]

    # Add up the chance that the answer has each feature. See `PatternScorer.feature_ids`.
    position_axis, repeat_axis = 0, 1
    shape = (grid.length, 2, len(grid.scorer.alphabet.letters))
    answer_features = feature_ids[:, grid.answer_columns[rows]].ravel()
    row_chances = np.tile(weights / weights.sum(), grid.length)
    chances = np.bincount(answer_features, row_chances, math.prod(shape)).reshape(shape)

    # A guess's letter is green if the answer has it in that position. It gets some colour if the
    # answer has it anywhere, or, for a repeat, if the answer repeats it too.
    green = chances.sum(axis=repeat_axis, keepdims=True)
    anywhere = chances.sum(axis=position_axis)
    coloured = np.maximum(green, anywhere)
    yellow = coloured - green
    grey = 1 - coloured
    entropy = sum(-chance * np.log(chance.clip(1e-9)) for chance in (green, yellow, grey))

    feature_scores = np.rint(entropy * _ENTROPY_SCALE).astype(np.int16)
    scores = feature_scores.take(feature_ids).sum(axis=0, dtype=np.int16)
    scores[grid.answer_columns[rows[: tuning.CANDIDATES_ALWAYS_JUDGED]]] = scores.max()
    return np.sort(allowed[top_indices(scores[allowed], count)])


def merits(
    grid: Grid, rows: IntArray, allowed: IntArray, favour_candidates: bool = True
) -> IntArray:
    """Return the merit of each allowed guess.

    With `favour_candidates`, a guess gets a bonus if it could be the answer.
    """
    patterns, wanted_columns = grid.submatrix(rows, allowed)
    ranks = ranks_in_groups(patterns)
    weights = grid.weights[rows]
    group_value = max(tuning.MIN_GROUP_VALUE, len(rows) // 2)

    # numpy is faster on small integers. There are few distinct weights, so the rows of each weight
    # are summed in the smallest type that can hold the result, and only then multiplied.
    merit_type = np.int64 if len(rows) * weights[0] > _MAX_WEIGHT_FOR_32_BITS else np.int32
    pair_count_type = np.min_scalar_type(len(rows) ** 2 // 2)
    result: IntArray = np.zeros(ranks.shape[1], merit_type)
    start = 0
    for weight, same_weight in groupby(weights.tolist()):
        size = len(list(same_weight))
        their_ranks = ranks[start : start + size]
        start += size
        groups = (their_ranks == 0).view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(size))
        pairs = their_ranks.sum(axis=0, dtype=pair_count_type)
        result += (groups.astype(merit_type) * group_value - pairs.astype(merit_type)) * weight
    result = result[wanted_columns]

    if favour_candidates:
        # A guess that is the answer saves one more guess, just as one more group does.
        answer_columns = grid.answer_columns[rows]
        places = allowed.searchsorted(answer_columns)
        is_allowed = allowed.take(places, mode="clip") == answer_columns
        result[places[is_allowed]] += weights[is_allowed] * group_value
    return result


def ranks_in_groups(patterns: IntArray) -> IntArray:
    """For each row and column of a matrix, count the earlier rows that have the same pattern.

    That count is the word's *rank* in its group. The likeliest word of each group has rank 0, and
    the highest rank is one less than the group's size.
    """
    if len(patterns) > tuning.MAX_WORDS_COMPARED:
        return _ranks_by_sorting(patterns)
    ranks = np.zeros(patterns.shape, np.uint8)
    for distance in range(1, len(patterns)):
        ranks[distance:] += (patterns[distance:] == patterns[:-distance]).view(np.uint8)
    return ranks


def top_indices(values: IntArray, count: int) -> IntArray:
    """Return the indices of the highest values, highest first. The earlier of equals wins."""
    bucket_count = _BUCKETS_PER_RESULT * count
    bucket_size = len(values) // bucket_count
    if bucket_size < 2:
        return (-values).argsort(kind="stable")[:count]
    # Deal the values into buckets, and take the highest of each. At least `count` values reach the
    # `count`th highest of those, so only the few values that reach it have to be sorted. This is
    # used instead of np.partition, which is up to 20 times slower when there are many ties.
    bucket_maxima = values[: bucket_size * bucket_count].reshape(bucket_size, -1).max(axis=0)
    threshold = np.sort(bucket_maxima)[-count]
    indices: IntArray = (values >= threshold).nonzero()[0]
    return indices[(-values[indices]).argsort(kind="stable")[:count]]


def _ranks_by_sorting(patterns: IntArray) -> IntArray:
    """Sort each column, so that a word's rank is its distance from the start of its group."""
    order = patterns.T.argsort(axis=1, kind="stable")
    in_order = np.take_along_axis(patterns.T, order, axis=1)
    places = np.arange(len(patterns), dtype=np.uint16)
    starts_group = in_order != np.roll(in_order, 1, axis=1)
    group_starts = np.maximum.accumulate(places * starts_group, axis=1)
    ranks = np.empty(patterns.shape, np.uint16)
    np.put_along_axis(ranks.T, order, places - group_starts, axis=1)
    return ranks
