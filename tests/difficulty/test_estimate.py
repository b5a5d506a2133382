"""Which words and games have a par, and the sentence that follows a game."""

import subprocess
import sys
from dataclasses import replace

import pytest
from outside import ROOT
from support import WRONG_GUESSES, english, game

from wordle.core.game import Game
from wordle.core.puzzle import Puzzle
from wordle.core.rules import Rules
from wordle.difficulty.estimate import LOSS, Par, mean_par, par, par_of_game, result_of
from wordle.difficulty.view import par_sentence
from wordle.lexicon.languages import bundled_alphabet

EXAMPLE = Par((0, 0.1, 0.2, 0.3, 0.2, 0.1, 0.1))
WON = game("abide", "crane", "abide")


def test_a_loss_counts_as_seven_and_a_tie_as_half():
    assert EXAMPLE.mean == 4.3
    assert [EXAMPLE.beat(guesses) for guesses in (1, 4, 6, LOSS)] == [1, 0.55, 0.15, 0.05]
    for guesses in (0, 8):
        with pytest.raises(ValueError, match="1 to 6"):
            EXAMPLE.beat(guesses)


@pytest.mark.parametrize("text", ["NAIVE", "Naïve", " naive\n"])
def test_a_word_is_read_as_a_guess_is(text):
    assert par(text) == par("naive")


@pytest.mark.parametrize("text", ["", "four", "longer", "ab de", "слово", "# How"])
def test_anything_but_five_letters_is_refused(text):
    with pytest.raises(ValueError, match="five letters"):
        par(text)


@pytest.mark.parametrize("text", ["aaaaa", "jugde", "zzzzz"])
def test_letters_that_are_not_a_word_are_refused(text):
    with pytest.raises(ValueError, match="not a word"):
        par(text)


@pytest.mark.parametrize("value", [None, 12345, b"judge", list("judge")])
def test_anything_but_text_is_refused(value):
    with pytest.raises(TypeError, match="word"):
        par(value)


def test_the_first_and_the_last_guess_are_found():
    for word in (min(english.guesses(5)), max(english.guesses(5))):
        assert mean_par(word) == par(word).mean


@pytest.mark.parametrize("answer", ["", "abid", "abides", "jugde", "zzzzz"])
def test_an_answer_that_is_not_a_bundled_guess_has_no_mean(answer):
    assert mean_par(answer) is None


def test_no_bundled_word_and_no_game_needs_numpy():
    program = (
        "import sys, wordle.difficulty.view; from wordle.difficulty.estimate import *; "
        "par('judge'), par('xylyl'), mean_par('vocab'); print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT).strip() == b"False"


@pytest.mark.parametrize(
    ("finished", "result"),
    [
        (WON, 2),
        (game("abide", "abide", hard=True), 1),
        (game("abide", *WRONG_GUESSES[:5], "abide"), 6),
        (game("abide", *WRONG_GUESSES), LOSS),
        (replace(game("abide", "crane"), given_up=True), LOSS),
    ],
)
def test_the_usual_game_has_a_par_however_it_ends(finished, result):
    assert par_of_game(finished) == par("abide")
    assert result_of(finished) == result


@pytest.mark.parametrize(
    "other",
    [
        pytest.param(game("abide", "crane"), id="unfinished"),
        pytest.param(replace(WON, hints=(1,)), id="hint"),
        pytest.param(replace(WON, revealed=((0, 0),)), id="given letter"),
        pytest.param(game("abide", "abide", tries=7), id="seven tries"),
        pytest.param(game("abides", "abides"), id="six letters"),
        pytest.param(game("abide", "abide", "crane", others=["crane"], tries=6), id="two boards"),
        pytest.param(game("radio", "radio", alphabet=bundled_alphabet("fr")), id="French"),
        pytest.param(game("zzzzz", "zzzzz"), id="not a word"),
        pytest.param(
            Game(Puzzle.under(Rules(adversary=True), ["abide"]), ["abide"]), id="adversary"
        ),
    ],
)
def test_any_other_game_has_no_par(other):
    assert par_of_game(other) is None


@pytest.mark.parametrize(
    ("estimate", "result", "sentence"),
    [
        (EXAMPLE, 4, "Par is about 4.3. You beat about 55% of players."),
        (EXAMPLE, 1, "Par is about 4.3. You beat about 99% of players."),
        (EXAMPLE, LOSS, "Par is about 4.3. About 10% of players also lose."),
        (Par((0, 0, 0.42, 0.58, 0, 0, 0)), 3, "Par is about 3.6. You beat about 80% of players."),
        (Par((0, 0, 0, 0.94, 0, 0.06, 0)), 6, "Par is about 4.1. You beat about 3% of players."),
        (Par((0, 0, 0, 1, 0, 0, 0)), 6, "Par is about 4.0. You beat about 1% of players."),
        (Par((0, 0, 0, 1, 0, 0, 0)), LOSS, "Par is about 4.0. About 1% of players also lose."),
    ],
)
def test_the_sentence_is_rough_and_never_says_all_or_none(estimate, result, sentence):
    assert par_sentence(estimate, result) == sentence
