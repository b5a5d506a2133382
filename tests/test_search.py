"""The solver's machinery against slow, obvious versions of itself."""

from functools import cache
from random import Random

import numpy as np
import pytest
from support import clues_for

import wordle
from wordle.core.game import TRIES
from wordle.core.hard_mode import check_hard_mode, demands_of
from wordle.core.letters import LENGTHS
from wordle.core.lexicon import make_lexicon
from wordle.solver.patterns import PatternTable, marks_of, pattern_of
from wordle.solver.search import FULL_WIDTH, LOSS_IN_GUESSES, OutOfWork, Position, Search
from wordle.solver.solver import Solver
from wordle.system import bundled

score = cache(wordle.score)


def random_words(rng, count, length, letters):
    words = set()
    while len(words) < count:
        words.add("".join(rng.choices(letters, k=length)))
    return rng.sample(sorted(words), count)


@pytest.mark.parametrize("length", LENGTHS)
def test_the_pattern_table_agrees_with_score(length):
    rng = Random(length)
    words = random_words(rng, 60, length, "abz") + rng.sample(bundled.answers(length), 60)
    table, everyone = PatternTable(words), range(len(words))
    expected = np.array([[pattern_of(score(guess, answer)) for guess in words] for answer in words])
    for guesses in (everyone[::-1], [7, 99]):  # Many and few take different paths.
        assert (table.block(everyone, guesses) == expected[:, guesses]).all()
    for column, guess in enumerate(words):
        assert (table.against(guess, everyone) == expected[:, column]).all()
    assert marks_of(int(expected[1, 2]), length) == score(words[2], words[1])


def test_the_fast_hard_mode_agrees_with_the_rule():
    rng = Random(4)
    words = random_words(rng, 150, 5, "abcd")
    table = PatternTable(words)
    for _ in range(40):
        clues = clues_for(*rng.sample(words, 3))
        allowed = [check_hard_mode(word, clues) is None for word in words]
        assert table.meeting(demands_of(clues)).tolist() == allowed


def brute_force(weights, hard, start):
    """Try every guess in every position. Gives the (penalised, plain) cost of each first guess."""

    def cost_of(guess, words, clues):
        late = LOSS_IN_GUESSES if len(clues) == TRIES else 0
        weight = sum(weights[word] for word in words)
        total = np.array([weight * (1 + late), weight])
        for marks in {score(guess, word) for word in words if word != guess}:
            group = tuple(word for word in words if score(guess, word) == marks)
            total += best(group, (*clues, *clues_for(group[0], guess)))
        return tuple(total.tolist())

    def costs(words, clues):
        return {
            guess: cost_of(guess, words, clues)
            for guess in weights
            if not (hard and check_hard_mode(guess, clues))
            and (guess in words or len({score(guess, word) for word in words}) > 1)
        }

    known = {}

    def best(words, clues):
        key = (words, len(clues), hard and demands_of(clues))
        if key not in known:
            known[key] = min(costs(words, clues).values())
        return known[key]

    return costs(tuple(word for word in weights if weights[word]), start)


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_the_search_agrees_with_brute_force(seed, hard):
    rng = Random(seed)
    # Words that differ in few places make deep trees, where bounds and losses matter.
    secrets = [word + "zz" for word in random_words(rng, 12, 2, "abcdefghijkl")]
    chances = [1] if seed % 2 else [1, 3, 10, 40]
    weights = dict.fromkeys(random_words(rng, FULL_WIDTH - 12, 4, "abcdefghijkl"), 0)
    weights |= {word: rng.choice(chances) for word in secrets}
    wasted = clues_for(secrets[0], *["yyyy"] * (seed % 4))
    costs = brute_force(weights, hard, wasted)
    best = Solver(make_lexicon(weights, {}), hard).advise(wasted).suggestions[0]
    assert costs[best.word][0] == min(costs.values())[0]
    assert best.expected_guesses == pytest.approx(costs[best.word][1] / sum(weights.values()))


def test_no_bound_rules_out_a_guess_that_is_under_it():
    rng = Random(5)
    words = rng.sample(bundled.answers(5), 300)
    weights = np.array(sorted(rng.choices([1, 5, 20], k=len(words)), reverse=True))
    search = Search(PatternTable(words), weights, np.ones(len(words), bool))
    tight = 0
    for size in range(3, 80, 2):
        position = Position(tuple(sorted(rng.sample(range(len(words)), size))), 5, None)
        for option in search.options(position):
            cost = search.cost_with(position, option)
            assert option.floor <= cost
            assert search.cost_with(position, option, bound=cost + 1) == cost
            tight += option.floor == cost
    assert tight


def test_the_search_stops_when_its_work_is_done():
    words = bundled.answers(5)
    search = Search(PatternTable(words), np.ones(len(words), int), np.ones(len(words), bool))
    position = Position(tuple(range(len(words))), TRIES, None)
    search.allow(5000)
    with pytest.raises(OutOfWork):
        search.cost_with(position, search.option(position, "crane"))
