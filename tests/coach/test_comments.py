"""Every sentence of a review is true, and none blames a guess for what the better word does too.

Hundreds of games are played as a person might play them. Each sentence is then read back, and
checked against figures that are worked out here, with nothing but `score` and the words' weights.
"""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from support import english

from wordle import Game, Puzzle, Rules, Strictness, score
from wordle.coach import comments
from wordle.coach.review_view import review_summary
from wordle.coach.setup import review_game
from wordle.core.constraints import hard_mode_refusal
from wordle.core.scoring import clues_for_answer
from wordle.core.weights import make_weighted_words, weights_by_grade
from wordle.solver.advice import Mistake, Suggestion
from wordle.solver.review import Position, grade
from wordle.solver.solver import Solver
from wordle.solver.tuning import USUAL, OpenerRound
from wordle.terminal.theme import Style

pytestmark = pytest.mark.slow

GRADES = english.guesses(5)
# A sample of the real words is quick to search. Some whole families of similar words make traps.
WORDS = sorted(
    {*sorted(GRADES)[::24], *(w for w in GRADES if re.search("ight|atch|ound|^sha.e|o.er$", w))}
)
ANSWERS = sorted(set(english.answers(5)).intersection(WORDS))
WEIGHTS = weights_by_grade(ANSWERS, WORDS, GRADES, offensive=())
KNOWN = [word for word in WORDS if GRADES[word].level <= 50]


def make_solver(rules):
    openers = [Suggestion("shale", 3.4)]
    # The comments must be true however little the solver searches, and a short search is quick.
    effort = replace(USUAL.scaled(0.02), opener_rounds=(OpenerRound(count=1, work=0),))
    return Solver(make_weighted_words(WEIGHTS, GRADES), rules, effort, None, lambda _: openers)


def fitting(words, clues):
    return [word for word in words if all(score(c.guess, word) == c.marks for c in clues)]


def counted(words):
    """Keep the plausible answers, which are the common base forms, if there are any."""
    return [word for word in words if WEIGHTS[word] >= 300] or words


def human_game(rng, rules):
    """Mostly guess a known word that fits one board, but sometimes forget the clues."""
    answers = rng.sample(ANSWERS if rng.random() < 0.9 else KNOWN, rules.boards)
    guesses = [rng.choice(ANSWERS)]
    while rules.allows(len(guesses) + 1) and not set(answers) <= set(guesses):
        unsolved = rng.choice([answer for answer in answers if answer not in guesses])
        clues = clues_for_answer(unsolved, guesses)
        guess = rng.choice(KNOWN if rng.random() < 0.2 else fitting([*KNOWN, unsolved], clues))
        if guess not in guesses and not hard_mode_refusal(guess, clues, rules.strictness):
            guesses.append(guess)
    return answers, guesses


class Board:
    """The figures of one board before a guess."""

    def __init__(self, clues):
        self.fitting = fitting(WORDS, clues)
        self.words = counted(self.fitting)

    def chance(self, word):
        return WEIGHTS[word] / sum(map(WEIGHTS.get, self.fitting)) if word in self.fitting else 0

    def groups(self, guess):
        return Counter(score(guess, word) for word in self.words)

    def mean_left(self, guess):
        groups = self.groups(guess)
        total = sum(WEIGHTS[w] * groups[score(guess, w)] for w in self.words if w != guess)
        return total / sum(map(WEIGHTS.get, self.words))

    def left_if(self, guess, answer):
        same = [word for word in self.fitting if score(guess, word) == score(guess, answer)]
        return [] if guess == answer else counted(same)


def assert_percent(text, chance):
    assert abs(float(text.strip("<%")) - 100 * chance) <= (1 if "<" in text else 0.501)


def check_sentence(sentence, turn, boards, answers, is_last_try):
    """Check one sentence of a comment. Fail if it is not one that can be checked."""
    guess, better = turn.guess, turn.recommended
    number = re.search(r"board (\d)", sentence)
    board = boards[int(number[1]) if number else min(boards)]
    figures = re.findall(r"<?\d+%|\d+\.\d", sentence)

    if "was likelier" in sentence:
        assert board.chance(better) > board.chance(guess)
        assert_percent(figures[0], board.chance(better))
        assert_percent(figures[1], board.chance(guess))
    elif "words on average" in sentence:
        assert not is_last_try
        theirs, yours = map(float, figures)
        assert theirs < yours
        assert theirs == pytest.approx(board.mean_left(better), abs=0.051)
        assert yours == pytest.approx(board.mean_left(guess), abs=0.051)
    elif sentence.startswith("You knew"):
        assert guess not in board.fitting and better in board.fitting
    elif "one by one" in sentence:
        assert not is_last_try
        similar = [w for w in board.words if sum(map(str.__ne__, w, guess)) == 1]
        assert len(similar) >= 2
        assert board.mean_left(better) < board.mean_left(guess)
    elif "revealed nothing" in sentence:
        for each in boards.values():
            assert len({score(guess, word) for word in each.fitting}) == 1
    elif re.fullmatch(r"[A-Z]+ was better\.", sentence):
        assert turn.cost > 0
    elif "easier to tell apart" in sentence:
        assert not is_last_try
        assert turn.better.expected_guesses < turn.played.expected_guesses
    elif "was safer" in sentence or "chance of winning" in sentence:
        assert figures[0] != figures[1]
        assert_percent(figures[0], turn.better.win_chance)
        assert_percent(figures[1], turn.played.win_chance)
    elif "certain win" in sentence:
        assert turn.better.win_chance > 0.99 > turn.played.win_chance
    elif "gamble" in sentence or "was the answer" in sentence:
        assert guess in answers
        assert_percent(figures[0], board.chance(guess))
    elif "Only a rare word" in sentence:
        assert GRADES[turn.best].level > 50 and turn.best not in ANSWERS
    elif "Only unlikely words" in sentence:
        for number, each in boards.items():
            assert all(WEIGHTS[word] < 300 for word in each.left_if(guess, answers[number - 1]))
    else:
        assert sentence == ("Lucky colours." if turn.luck_score > 50 else "Unlucky colours.")
    for word in re.findall(r"\b[A-Z]{5}\b", sentence):
        assert word.lower() in (guess, better)


def check_luck(turn, board, answer):
    """The score and the sentence beside it both come from the chances of leaving fewer or more."""
    patterns = {word: score(turn.guess, word) for word in board.fitting}
    an_answer_for = {pattern: word for word, pattern in patterns.items()}
    left = {key: len(board.left_if(turn.guess, word)) for key, word in an_answer_for.items()}
    actual = left[patterns[answer]]
    total = sum(map(WEIGHTS.get, patterns))
    fewer = sum(WEIGHTS[word] for word in patterns if left[patterns[word]] < actual) / total
    more = sum(WEIGHTS[word] for word in patterns if left[patterns[word]] > actual) / total
    assert turn.luck_score == pytest.approx(min(50 + 50 * (more - fewer), 99), abs=0.501)
    if actual:
        figures = re.findall(r"<?\d+%", comments.luck_details(turn, Rules()))
        assert_percent(figures[0], fewer)
        assert_percent(figures[1], more)


@pytest.mark.parametrize(
    ("rules", "game_count"),
    [(Rules(), 120), (Rules(strictness=Strictness.HARD), 40), (Rules(boards=4), 40)],
    ids=["normal", "hard", "four boards"],
)
def test_every_comment_is_true_and_fair(rules, game_count):
    rng = Random(0)
    solver = make_solver(rules)
    reasons = set()
    for _ in range(game_count):
        answers, guesses = human_game(rng, rules)
        review = review_game(solver, answers, guesses)
        if rules.boards == 1:
            game = Game(Puzzle.under(rules, answers), tuple(guesses))
            page = review_summary(review, rules, game, Style(), columns=78)
            assert len(page) <= 22 and max(map(len, page)) <= 78

        for index, turn in enumerate(review.turns[1:], 1):
            boards = {
                number: Board(clues_for_answer(answer, guesses[:index]))
                for number, answer in enumerate(answers, 1)
                if answer not in guesses[:index]
            }
            assert turn.word_count == review.turns[index - 1].odds.left
            for number, board in boards.items():
                assert turn.words[number] == pytest.approx(
                    {w: board.chance(w) for w in board.words}
                )
                groups = turn.played.boards[number].groups
                assert {g.clue.marks: len(g.words) for g in groups} == board.groups(turn.guess)
            if rules.boards == 1:
                check_luck(turn, boards[1], answers[0])
            is_last_try = index + 1 == rules.tries
            for sentence in re.findall(r"\S.*?\.(?= |$)", comments.turn_comment(turn, rules)):
                check_sentence(sentence, turn, boards, answers, is_last_try)
            reasons.add(turn.reason)
    assert reasons >= {Mistake.WEAK_SPLIT, Mistake.LESS_LIKELY}


def test_the_quick_grade_is_that_of_the_whole_review():
    rng = Random(1)
    solver = make_solver(Rules())
    for _ in range(10):
        [answer], guesses = human_game(rng, Rules())
        expected = review_game(solver, [answer], guesses).grade
        assert grade(solver, [clues_for_answer(answer, guesses)]) == expected


def test_a_position_judges_many_guesses_with_one_search_and_no_answer():
    solver = make_solver(Rules())
    position = Position(solver, [clues_for_answer("tight", ["might"])])
    assert position.judge(position.best_familiar.word).skill >= 85
    trap = position.judge("fight")
    assert trap.mistake is Mistake.TRAP
    assert position.best_familiar.word.upper() in comments.comment(trap, Rules())
