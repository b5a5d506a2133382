"""Hints during a game.

The first hint of a turn counts the remaining words, and the second one also suggests a guess.
"""

import re

import pytest
from outside import run
from support import english, invoke, invoke_json, play, practice, solver

from wordle import Game, Puzzle
from wordle.coach.setup import calculate_hint
from wordle.core.rules import Strictness

# Word levels run from 10 for the commonest words to 80 for the rarest.
MAX_FAMILIAR_LEVEL = 50


def suggested_word(output):
    """Return the word that a hint suggests in a game's output."""
    return re.search(r"Try (\w+)", output)[1].lower()


@pytest.mark.slow
@pytest.mark.parametrize(
    "settings",
    [
        pytest.param({"challenge": "abide", "hard": True}, id="hard"),
        pytest.param({"challenge": "abide", "strictness": Strictness.STRICT}, id="strict"),
        pytest.param({"challenge": "abide moist plumb"}, id="three boards"),
        pytest.param({"adversary": True}, id="adversary"),
        pytest.param({"adversary": True, "strictness": Strictness.STRICT}, id="strict adversary"),
    ],
)
def test_suggested_guesses_are_legal_and_win_the_game(settings):
    session = practice("waltz", **settings)
    while not session.game.over:
        first_hint = session.request_hint()
        assert first_hint.guess is None
        second_hint = session.request_hint()
        refusal = session.submit(second_hint.guess)
        assert refusal is None
    assert session.game.won


@pytest.mark.slow
def test_hints_depend_on_the_clues_and_not_on_the_answer():
    # FUZZY is all grey for both answers.
    abide_session = practice("fuzzy", challenge="abide")
    nonsense_session = practice("fuzzy", challenge="qqqqq")
    for _ in range(2):
        abide_hint = abide_session.request_hint()
        nonsense_hint = nonsense_session.request_hint()
        assert abide_hint.remaining == nonsense_hint.remaining
        assert abide_hint.familiar == nonsense_hint.familiar
        assert abide_hint.guess == nonsense_hint.guess


def test_hint_does_not_reveal_the_answer_when_the_solver_has_no_words():
    # No Finnish words are bundled.
    code = invoke("challenge", "abide", "--lang", "fi").stdout.strip()
    result = invoke("play", code, "--dictionary", "builtin", typed="/hint,/hint")
    assert "No word that the solver knows" in result.stdout
    assert "ABIDE" not in result.stdout


@pytest.mark.parametrize("typed", ["/hint,/hint", "crane,/hint,/hint"])
def test_hint_suggests_a_familiar_word(typed):
    word = suggested_word(play("abide", typed).stdout)
    assert english.guesses(5)[word].level <= MAX_FAMILIAR_LEVEL


def test_hint_suggests_a_word_that_enchant_accepts(provider):
    # The choice of provider takes effect only in a new process.
    options = ["--dictionary", "enchant"]
    word = suggested_word(play("abide", "/hint,/hint", *options, runner=run).stdout)
    assert "not a word" not in play("abide", word, *options, runner=run).stdout


def test_hints_give_a_count_then_a_guess_and_appear_in_the_shared_result():
    result = play("abide", "crane,/hint,/hint,/hint,abide")
    remaining = invoke_json("solve", "crane=bbybg")["remaining"]
    assert re.search(rf"\n{remaining} words remain.*\nTry [A-Z]{{5}}\.", result.stdout)
    # The third hint only repeats the second, so it is not counted.
    assert "2/6 (2 hints)" in result.stdout
    assert "(2 hints)" in invoke("share").stdout


def test_revealed_letter_becomes_known_and_counts_as_a_hint():
    result = play("abide", "about,/letter,/known,abide")
    assert "The 3rd letter is I." in result.stdout
    assert "B is 2nd, I is 3rd" in result.stdout
    assert "2/6 (1 hint)" in result.stdout


def test_adversary_has_no_letter_to_reveal_at_the_start():
    assert practice(adversary=True).reveal_letter() is None


def test_the_second_hint_names_a_word_even_if_the_dictionary_knows_none_that_fits():
    game = Game(Puzzle("abide"), hints=(0,))
    hint = calculate_hint(solver(custom_words=["abide"]), game, is_accepted=lambda _word: False)
    assert hint.guess == "abide"
