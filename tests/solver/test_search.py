"""The solver's fast methods, checked against slow and obvious ones on small games."""

from functools import cache
from random import Random
from typing import NamedTuple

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
from wordle.core.weights import equal_weights, make_weighted_words
from wordle.solver.grid import Grid, State, WorkCounter
from wordle.solver.patterns import PatternScorer, WordPool, marks_of, pattern_of
from wordle.solver.review import review
from wordle.solver.search import Search, Width
from wordle.solver.simulate import play_game
from wordle.solver.solver import Solver
from wordle.solver.tuning import LOSS_PENALTY, USUAL

score = cache(wordle.score)


def random_words(rng, count, length, letters):
    """Return distinct strings of these letters, in a random order."""
    words = set()
    while len(words) < count:
        words.add("".join(rng.choices(letters, k=length)))
    return rng.sample(sorted(words), count)


def solver_for(weights, rules):
    return Solver(make_weighted_words(weights, {}), rules)


# Patterns


@pytest.mark.slow
@pytest.mark.parametrize("length", BUNDLED_LENGTHS)
def test_patterns_agree_with_the_scoring_function(length):
    rng = Random(length)
    # Words of only three letters have many repeats, which are the hard part of scoring.
    words = random_words(rng, 25, length, "abz") + rng.sample(list(english.answers(length)), 80)
    scorer = PatternScorer(words, ENGLISH)
    all_indices = range(len(words))
    expected = np.array([[pattern_of(score(guess, answer)) for guess in words] for answer in words])

    assert (scorer.patterns_of_all_guesses(all_indices) == expected).all()
    for column, guess in enumerate(words):
        assert (scorer.patterns_of(guess, all_indices) == expected[:, column]).all()
    assert marks_of(int(expected[1, 2]), length) == score(words[2], words[1])


@pytest.mark.slow
@pytest.mark.parametrize("strictness", Strictness)
def test_the_solver_allows_the_same_guesses_as_the_game(strictness):
    rng = Random(4)
    words = random_words(rng, 150, 5, "abcd")
    scorer = PatternScorer(words, ENGLISH)
    for _ in range(20):
        clues = clues_for(*rng.sample(words, 3))
        allowed_by_game = [hard_mode_refusal(word, clues, strictness) is None for word in words]
        constraints = enforced_constraints(constraints_from_clues(clues), strictness)
        assert scorer.obeying(constraints).tolist() == allowed_by_game


# Brute force


class Cost(NamedTuple):
    """The weighted guesses that a guess leads to, with and without the penalty for losses."""

    with_penalty: int
    guesses: float


class BruteForce:
    """Finds the exact cost of every guess, by trying every way of playing."""

    def __init__(self, weights, rules):
        self._weights = weights
        self._rules = rules
        self._costs = cache(self._calculate_costs)
        self._allowed_guesses = cache(self._find_allowed_guesses)

    def costs_after(self, clues):
        """Return the Cost of each guess, in which `guesses` is the mean and not the sum."""
        constraints = constraints_from_clues(clues)
        candidates = tuple(
            word
            for word, weight in self._weights.items()
            if weight > 0 and find_violation(word, constraints) is None
        )
        total_weight = sum(self._weights[word] for word in candidates)
        enforced = enforced_constraints(constraints, self._rules.strictness)
        return {
            guess: Cost(cost.with_penalty, cost.guesses / total_weight)
            for guess, cost in self._costs(candidates, len(clues), enforced).items()
        }

    def _find_allowed_guesses(self, constraints):
        return [word for word in self._weights if find_violation(word, constraints) is None]

    def _cost_of_one_turn(self, candidates, guesses_made):
        weight = sum(self._weights[word] for word in candidates)
        has_just_lost = guesses_made == self._rules.tries
        return Cost(weight * (1 + LOSS_PENALTY) if has_just_lost else weight, weight)

    def _calculate_costs(self, candidates, guesses_made, constraints):
        costs = {}
        for guess in self._allowed_guesses(constraints):
            groups = {}
            for word in candidates:
                groups.setdefault(score(guess, word), []).append(word)
            reveals_nothing = len(groups) == 1 and guess not in candidates
            if reveals_nothing:
                continue

            parts = [self._cost_of_one_turn(candidates, guesses_made)]
            for marks, group in groups.items():
                if group == [guess]:
                    continue
                if len(group) == 1:  # The next guess is the answer.
                    parts.append(self._cost_of_one_turn(group, guesses_made + 1))
                else:
                    later = _constraints_after(constraints, guess, marks, self._rules.strictness)
                    parts.append(min(self._costs(tuple(group), guesses_made + 1, later).values()))
            costs[guess] = Cost(*map(sum, zip(*parts, strict=True)))
        return costs


@cache
def _constraints_after(constraints, guess, marks, strictness):
    if strictness is Strictness.NORMAL:
        return constraints
    return enforced_constraints(add_clue(constraints, wordle.Clue(guess, marks)), strictness)


def small_game(seed):
    """Return some answers, and the weights of all the words. An odd seed gives equal weights.

    The answers differ in few places, which makes deep trees, where bounds and losses matter.
    """
    rng = Random(seed)
    answers = [word + "zz" for word in random_words(rng, 11, 2, "abcdefghijkl")]
    possible_weights = [1] if seed % 2 else [1, 3, 10, 40]
    # There are three times as many guesses as the shortlist holds, so that it has to choose.
    guesses = random_words(rng, 3 * USUAL.widest_width, 4, "abcdefghijkl")
    weights = dict.fromkeys(guesses, 0) | {word: rng.choice(possible_weights) for word in answers}
    return answers, weights


@pytest.mark.slow
@pytest.mark.parametrize("strictness", Strictness)
@pytest.mark.parametrize("seed", range(8))
def test_the_search_agrees_with_brute_force(seed, strictness):
    _answers, weights = small_game(seed)
    rules = Rules(length=4, strictness=strictness, tries=6 - seed % 4)
    costs = BruteForce(weights, rules).costs_after(())

    best = solver_for(weights, rules).advise([()]).suggestions[0]

    assert costs[best.word].with_penalty == min(costs.values()).with_penalty
    assert best.expected_guesses == pytest.approx(costs[best.word].guesses)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_reviews_cost_and_luck_agree_with_brute_force(seed):
    answers, weights = small_game(seed)
    rules = Rules(length=4)
    brute_force = BruteForce(weights, rules)

    # The player makes two middling guesses, and then plays perfectly.
    clues = ()
    while not (clues and clues[-1].solved):
        costs = brute_force.costs_after(clues)
        best_first = sorted(costs, key=costs.get)
        guess = best_first[len(best_first) // 2] if len(clues) < 2 else best_first[0]
        clues += clues_for(answers[0], guess)

    result = review(solver_for(weights, rules), [clues], answers[:1])

    costs_by_turn = [brute_force.costs_after(clues[:turn]) for turn in range(len(clues))]
    guesses_to_go = [min(costs.values()).guesses for costs in costs_by_turn] + [0]
    assert result.expected_guesses == pytest.approx(guesses_to_go[0])
    for index, turn in enumerate(result.turns):
        expected_with_guess = costs_by_turn[index][turn.guess].guesses
        assert turn.cost == pytest.approx(expected_with_guess - guesses_to_go[index])
        assert turn.luck == pytest.approx(expected_with_guess - 1 - guesses_to_go[index + 1])


@pytest.mark.slow
@pytest.mark.parametrize("strictness", Strictness)
@pytest.mark.parametrize("seed", range(8))
def test_the_safety_search_agrees_with_brute_force(seed, strictness):
    rng = Random(seed)
    # These are two traps, whose shared letters can also tell their words apart.
    answers = [letter + end for end in ("azz", "abc") for letter in rng.sample("abcdefghijz", 6)]
    weights = equal_weights(answers, random_words(rng, 30, 4, "abcdefghijz"))
    rules = Rules(length=4, strictness=strictness, tries=3 + seed % 2)
    solver = solver_for(weights, rules)

    for guess, cost in BruteForce(weights, rules).costs_after(()).items():
        loses_no_word = cost.with_penalty < LOSS_PENALTY
        assert solver.is_safe_opener(guess) == loses_no_word


def test_a_guess_that_is_too_weak_now_can_still_break_a_trap_later():
    # PQRYY must not be played second, because the first trap is larger, but it is needed third.
    answers = [f"{letter}aaaa" for letter in "bcdefghi"] + [f"{letter}zzzz" for letter in "pqrs"]
    weights = equal_weights(answers, ["bcdea", "fghyy", "pqryy", "mmmmm"])
    solver = solver_for(weights, Rules(tries=4))

    assert solver.is_safe_opener("mmmmm")
    assert max(len(play_game(solver, [answer], opener="mmmmm")) for answer in answers) == 4


# Bounds and limits


def search_for(words, weights):
    """Return a search in which every word is both a candidate and an allowed guess."""
    all_true = np.ones(len(words), bool)
    pool = WordPool(PatternScorer(words, ENGLISH), np.array(weights), all_true, all_true)
    return Search(Grid(pool, np.arange(len(words)), Strictness.NORMAL, WorkCounter()))


def test_a_bound_never_rules_out_a_guess_that_is_below_it():
    rng = Random(5)
    words = rng.sample(list(english.answers(5)), 300)
    search = search_for(words, sorted(rng.choices([1, 5, 20], k=len(words)), reverse=True))

    exact_bound_count = 0
    for size in range(3, 80, 2):
        rows = tuple(sorted(rng.sample(range(len(words)), size)))
        state = State(rows, tries=5, constraints=Constraints())
        for guess in search.guesses_in_columns(state, search.promising_guesses(state, 20)):
            cost = search.cost_of_guess(state, guess, Width(1))
            assert guess.lower_bound <= cost
            assert search.cost_of_guess(state, guess, Width(1), bound=cost + 1) == cost
            if guess.lower_bound == cost:
                exact_bound_count += 1
    assert exact_bound_count > 0


def test_the_search_stops_at_its_limit_of_work():
    words = list(english.answers(5))
    search = search_for(words, [1] * len(words))
    state = State(tuple(range(len(words))), tries=6, constraints=Constraints())
    guess = search.guess_for_word(state, "crane")
    work = search.grid.work

    cost = None
    with work.limit(5000):
        cost = search.cost_of_guess(state, guess, Width(1))

    assert cost is None
    assert 5000 < work.done < 10_000
