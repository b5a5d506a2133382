"""The solver's machinery against slow, obvious versions of itself."""

from functools import cache
from random import Random

import numpy as np
import pytest
from support import clues_for, english

import wordle
from wordle.core.alphabet import ENGLISH
from wordle.core.constraints import (
    Constraints,
    add_clue,
    constraints_from_clues,
    enforced_constraints,
    find_violation,
    hard_mode_refusal,
)
from wordle.core.rules import BUNDLED_LENGTHS, Rules, Strictness
from wordle.core.weights import make_weighted_words
from wordle.solver.grid import Grid, Position, WorkCounter
from wordle.solver.patterns import PatternTable, WordPool, marks_of, pattern_of
from wordle.solver.review import review
from wordle.solver.search import Search, Width
from wordle.solver.solver import Solver
from wordle.solver.tuning import LOSS_PENALTY, USUAL

score = cache(wordle.score)


def random_words(rng, count, length, letters):
    words = set()
    while len(words) < count:
        words.add("".join(rng.choices(letters, k=length)))
    return rng.sample(sorted(words), count)


@pytest.mark.parametrize("length", BUNDLED_LENGTHS)
def test_the_pattern_table_agrees_with_score(length):
    rng = Random(length)
    words = random_words(rng, 25, length, "abz") + rng.sample(list(english.answers(length)), 80)
    table, everyone = PatternTable(words, ENGLISH), range(len(words))
    expected = np.array([[pattern_of(score(guess, answer)) for guess in words] for answer in words])
    assert (table.patterns_of_all_guesses(everyone) == expected).all()
    for column, guess in enumerate(words):
        assert (table.patterns_of(guess, everyone) == expected[:, column]).all()
    assert marks_of(int(expected[1, 2]), length) == score(words[2], words[1])


@pytest.mark.parametrize("strictness", Strictness)
def test_the_fast_check_of_a_guess_agrees_with_the_rule(strictness):
    rng = Random(4)
    words = random_words(rng, 150, 5, "abcd")
    table = PatternTable(words, ENGLISH)
    for _ in range(20):
        clues = clues_for(*rng.sample(words, 3))
        allowed = [hard_mode_refusal(word, clues, strictness) is None for word in words]
        assert (
            table.obeying(enforced_constraints(constraints_from_clues(clues), strictness)).tolist()
            == allowed
        )


def brute_force(weights, rules):
    """Tries everything. After some clues, gives each guess's penalised cost and plain mean."""

    @cache
    def costs(words, used, known):
        found = {}
        for guess in weights:
            groups = {}
            for word in words:
                groups.setdefault(score(guess, word), []).append(word)
            if find_violation(guess, known) or (len(groups) == 1 and guess not in words):
                continue
            weight = sum(weights[word] for word in words)
            penalised, plain = weight * (1 + LOSS_PENALTY * (used == rules.tries)), weight
            for marks, group in groups.items():
                if group != [guess]:
                    after = (
                        add_clue(known, wordle.Clue(guess, marks)) if rules.strictness else known
                    )
                    best = min(
                        costs(
                            tuple(group), used + 1, enforced_constraints(after, rules.strictness)
                        ).values()
                    )
                    penalised, plain = penalised + best[0], plain + best[1]
            found[guess] = penalised, plain
        return found

    def after(clues):
        known = constraints_from_clues(clues)
        words = tuple(word for word in weights if weights[word] and not find_violation(word, known))
        total = sum(weights[word] for word in words)
        found = costs(words, len(clues), enforced_constraints(known, rules.strictness))
        return {guess: (penalised, plain / total) for guess, (penalised, plain) in found.items()}

    return after


def small_game(seed):
    """Words that differ in few places make deep trees, where bounds and losses matter."""
    rng = Random(seed)
    answers = [word + "zz" for word in random_words(rng, 11, 2, "abcdefghijkl")]
    chances = [1] if seed % 2 else [1, 3, 10, 40]
    # Three times as many guesses as the shortlist holds, so that it has to choose.
    weights = dict.fromkeys(random_words(rng, 3 * USUAL.widths[-1], 4, "abcdefghijkl"), 0)
    return answers, weights | {word: rng.choice(chances) for word in answers}


@pytest.mark.parametrize("strictness", Strictness)
@pytest.mark.parametrize("seed", range(8))
def test_the_search_agrees_with_brute_force(seed, strictness):
    _, weights = small_game(seed)
    rules = Rules(length=4, strictness=strictness, tries=6 - seed % 4)
    costs = brute_force(weights, rules)(())
    best = Solver(make_weighted_words(weights, {}), rules).advise([()]).suggestions[0]
    assert costs[best.word][0] == min(costs.values())[0]
    assert best.expected_guesses == pytest.approx(costs[best.word][1])


@pytest.mark.parametrize("seed", range(4))
def test_a_reviews_cost_and_luck_agree_with_brute_force(seed):
    answers, weights = small_game(seed)
    rules = Rules(length=4)
    costs, clues = brute_force(weights, rules), ()
    while not (clues and clues[-1].solved):  # A player who takes a middling guess.
        ranked = sorted(costs(clues), key=costs(clues).get)
        guess = ranked[len(ranked) // 2] if len(clues) < 2 else ranked[0]
        clues += clues_for(answers[0], guess)
    graded = review(Solver(make_weighted_words(weights, {}), rules), [clues], answers[:1])
    to_go = [min(costs(clues[:n]).values())[1] for n in range(len(clues))] + [0]
    assert graded.expected_guesses == pytest.approx(to_go[0])
    for n, turn in enumerate(graded.turns):
        played = costs(clues[:n])[turn.guess][1]
        assert (turn.cost, turn.luck) == pytest.approx(
            (played - to_go[n], played - 1 - to_go[n + 1])
        )


@pytest.mark.parametrize("strictness", Strictness)
@pytest.mark.parametrize("seed", range(8))
def test_whether_all_can_be_won_agrees_with_brute_force(seed, strictness):
    rng = Random(seed)
    # Two traps, whose shared letters can also tell their words apart.
    answers = [letter + end for end in ("azz", "abc") for letter in rng.sample("abcdefghijz", 6)]
    weights = dict.fromkeys(random_words(rng, 30, 4, "abcdefghijz"), 0) | dict.fromkeys(answers, 1)
    rules = Rules(length=4, strictness=strictness, tries=3 + seed % 2)
    solver = Solver(make_weighted_words(weights, {}), rules)
    for guess, (penalised, _) in brute_force(weights, rules)(()).items():
        assert solver.can_win_all_after(guess) == (penalised < LOSS_PENALTY)


def search_of(words, weights):
    everything = np.ones(len(words), bool)
    pool = WordPool(PatternTable(words, ENGLISH), np.array(weights), everything, everything)
    return Search(Grid(pool, np.arange(len(words)), Strictness.NORMAL, WorkCounter()))


def test_no_bound_rules_out_a_guess_that_is_under_it():
    rng = Random(5)
    words = rng.sample(list(english.answers(5)), 300)
    search = search_of(words, sorted(rng.choices([1, 5, 20], k=len(words)), reverse=True))
    tight = 0
    for size in range(3, 80, 2):
        position = Position(tuple(sorted(rng.sample(range(len(words)), size))), 5, Constraints())
        for guess in search.guesses_in_columns(position, search.promising_guesses(position, 20)):
            cost = search.cost_of_guess(position, guess, Width(1))
            assert guess.lower_bound <= cost
            assert search.cost_of_guess(position, guess, Width(1), bound=cost + 1) == cost
            tight += guess.lower_bound == cost
    assert tight


def test_the_search_stops_at_its_limit_of_work():
    words = list(english.answers(5))
    search = search_of(words, [1] * len(words))
    position = Position(tuple(range(len(words))), 6, Constraints())
    guess = search.guess_for_word(position, "crane")
    work = search.grid.work
    costs = []
    with work.limit(5000):
        costs.append(search.cost_of_guess(position, guess, Width(1)))
    assert costs == [] and 5000 < work.done < 10_000
