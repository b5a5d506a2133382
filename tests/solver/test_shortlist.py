"""The shortlist's quick ways against the obvious ones."""

from random import Random

import numpy as np
import pytest
from support import english

from wordle.core.alphabet import ENGLISH
from wordle.core.rules import Strictness
from wordle.solver.grid import Grid, WorkCounter
from wordle.solver.patterns import PatternTable, WordPool
from wordle.solver.shortlist import merits, ranks_in_groups, shortlist, top_indices


@pytest.fixture(scope="module")
def grid():
    answers = list(english.answers(5))
    words = list(dict.fromkeys([*answers, *english.guesses(5)]))
    weights, everything = np.arange(len(words)) < len(answers), np.ones(len(words), bool)
    pool = WordPool(PatternTable(words, ENGLISH), weights.astype(int), everything, everything)
    return Grid(pool, np.arange(len(answers)), Strictness.NORMAL, WorkCounter())


@pytest.mark.parametrize("words", [1, 7, 256, 257, 600])
def test_ranks_in_groups_counts_the_earlier_words_of_each_group(words):
    block = np.random.default_rng(words).integers(0, [1, 2, 9, 243], (words, 4), np.uint8)
    columns = block.T.tolist()
    expected = [[column[:n].count(it) for n, it in enumerate(column)] for column in columns]
    assert ranks_in_groups(block).T.tolist() == expected


@pytest.mark.parametrize("values", [1, 3, 10_000])
@pytest.mark.parametrize("size", [5, 383, 384, 5003])
def test_top_is_the_start_of_a_stable_sort(size, values):
    merit = np.random.default_rng(size).integers(values, size=size)
    merit[-1] += values > 1  # The last may lie beyond the parts that give the floor.
    assert top_indices(merit, 24).tolist() == sorted(range(size), key=lambda n: -merit[n])[:24]


@pytest.mark.parametrize("count", [20, 1000, 9000])
def test_a_guesss_merit_does_not_depend_on_what_else_is_allowed(grid, count):
    rows, everything = np.arange(0, 900, 30), np.arange(len(grid.words))
    allowed = np.array(sorted({0, *Random(count).sample(range(len(grid.words)), count)}))
    assert (merits(grid, rows, allowed) == merits(grid, rows, everything)[allowed]).all()


@pytest.mark.parametrize("opener", ["salet", "audio"])
def test_thinning_out_by_tiles_keeps_the_best_guess(grid, opener):
    everything = np.arange(len(grid.words))
    groups = grid.split(tuple(range(len(grid.weights))), grid.patterns_of(opener)).values()
    large = [rows for rows in groups if len(rows) > 25]
    assert len(large) > 10
    for rows in large:
        [best] = shortlist(grid, tuple(rows), everything, 1)
        assert best == merits(grid, np.array(rows), everything).argmax()
