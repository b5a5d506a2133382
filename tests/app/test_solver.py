import re

import pytest
from support import english, play, practice

from wordle.app.solver import SolverConfig, make_solver, request_hint, review_game
from wordle.core.rules import Strictness


@pytest.mark.parametrize(
    "settings",
    [
        {"challenge": "abide", "hard": True},
        {"challenge": "abide", "strictness": Strictness.STRICT},
        {"challenge": "abide moist plumb"},
        {"adversary": True},
        {"adversary": True, "strictness": Strictness.STRICT},
    ],
)
def test_following_hints_is_legal_and_wins(settings):
    player = practice("waltz", **settings)
    while not player.game.over:
        assert request_hint(player).guess is None
        assert player.submit(request_hint(player).guess) is None
    assert player.game.won


def test_a_hint_never_comes_from_knowing_the_answer():
    hints = [
        [request_hint(player), request_hint(player)]
        for player in (practice("fuzzy", challenge=answer) for answer in ("abide", "qqqqq"))
    ]
    told = [[(hint.remaining, hint.familiar, hint.guess) for hint in pair] for pair in hints]
    assert told[0] == told[1]
    output = play("abide", "/hint,/hint", "--lang", "fi", "--dictionary", "builtin").stdout
    assert "No word that the solver knows" in output and "ABIDE" not in output


@pytest.mark.parametrize("guesses", ["", "crane,"])
def test_a_hint_is_a_familiar_word(guesses):
    hinted = re.search(r"Try (\w+)", play("abide", guesses + "/hint,/hint").stdout)[1]
    assert english.guesses(5)[hinted.lower()].level <= 50


def test_a_hint_is_a_word_that_enchant_takes(provider):
    output = play("abide", "/hint,/hint", "--dictionary", "enchant").stdout
    hinted = re.search(r"Try (\w+)", output)[1]
    assert "not a word" not in play("abide", hinted, "--dictionary", "enchant").stdout


def test_a_letter_is_a_hint_of_its_own():
    output = play("abide", "about,/letter,/known,abide").stdout
    assert "The 3rd letter is I." in output and "B is 2nd, I is 3rd" in output
    assert "2/6 (1 hint)" in output
    assert practice(adversary=True).reveal_letter() is None


def test_the_review_of_a_duel_has_no_luck():
    player = practice("fuzzy", "terns", adversary=True)
    while not player.game.over:
        player.submit(player.game.puzzle.held[0])
    game = player.game
    review = review_game(
        make_solver(SolverConfig(player.vocabulary, game.rules)),
        game.puzzle.answers,
        game.guesses,
    )
    assert {turn.luck for turn in review.turns} == {0}
    assert review.turns[0].before == len(english.answers(5))
    assert review.expected_guesses + sum(turn.cost for turn in review.turns) == game.won_in
