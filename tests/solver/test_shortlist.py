"""The shortlist's fast methods, checked against the obvious ones."""

from random import Random

import numpy as np
import pytest
from support import english

from wordle.core.alphabet import ENGLISH
from wordle.core.rules import Strictness
from wordle.solver.grid import Grid, WorkCounter
from wordle.solver.patterns import PatternScorer, WordPool
from wordle.solver.shortlist import merits, ranks_in_groups, shortlist, top_indices


@pytest.fixture(scope="module")
def grid():
    """A grid of the bundled English answers, all equally likely, against every guess."""
    answers = list(english.answers(5))
    words = list(dict.fromkeys([*answers, *english.guesses(5)]))
    weights = np.array([1] * len(answers) + [0] * (len(words) - len(answers)))
    all_true = np.ones(len(words), bool)
    pool = WordPool(PatternScorer(words, ENGLISH), weights, all_true, all_true)
    return Grid(pool, np.arange(len(answers)), Strictness.NORMAL, WorkCounter())


# The method changes between 256 and 257 words.
@pytest.mark.parametrize("word_count", [1, 7, 256, 257, 600])
def test_a_rank_counts_the_earlier_words_of_the_same_group(word_count):
    groups_per_column = [1, 2, 9, 243]
    rng = np.random.default_rng(word_count)
    patterns = rng.integers(0, groups_per_column, (word_count, len(groups_per_column)), np.uint8)

    ranks = ranks_in_groups(patterns)

    for column, column_ranks in zip(patterns.T.tolist(), ranks.T.tolist(), strict=True):
        assert column_ranks == [column[:row].count(pattern) for row, pattern in enumerate(column)]


# For 24 results, the method changes between 383 and 384 values.
@pytest.mark.parametrize("distinct_values", [1, 3, 10_000])
@pytest.mark.parametrize("size", [5, 383, 384, 5003])
def test_top_indices_gives_the_start_of_a_stable_sort(size, distinct_values):
    values = np.random.default_rng(size).integers(distinct_values, size=size)
    if distinct_values > 1:
        values[-1] += 1  # The last value may be in no bucket, and must still be found.
    expected = sorted(range(size), key=lambda index: -values[index])[:24]
    assert top_indices(values, 24).tolist() == expected


@pytest.mark.parametrize("allowed_count", [20, 1000, 9000])
def test_the_merit_of_a_guess_does_not_depend_on_what_else_is_allowed(grid, allowed_count):
    rows = np.arange(0, 900, 30)
    all_columns = np.arange(len(grid.words))
    sample = Random(allowed_count).sample(range(len(grid.words)), allowed_count)
    allowed = np.array(sorted({0, *sample}))  # Column 0 is a candidate, and so gets a bonus.
    assert (merits(grid, rows, allowed) == merits(grid, rows, all_columns)[allowed]).all()


@pytest.mark.slow
@pytest.mark.parametrize("opener", ["salet", "audio"])
def test_judging_by_letters_first_keeps_the_best_guess(grid, opener):
    all_rows = tuple(range(len(grid.weights)))
    all_columns = np.arange(len(grid.words))
    groups = grid.split(all_rows, grid.patterns_of(opener)).values()
    large_groups = [rows for rows in groups if len(rows) > 25]

    assert len(large_groups) > 10
    for rows in large_groups:
        [best] = shortlist(grid, tuple(rows), all_columns, 1)
        assert best == merits(grid, np.array(rows), all_columns).argmax()
