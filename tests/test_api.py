"""The Python API beyond the rules."""

from datetime import date, datetime
from random import Random

import pytest
from support import invoke, invoke_json

import wordle
from wordle import Adviser, Clue, Game, Puzzle, Rules, Strictness


def test_every_public_name_is_there_and_no_other():
    assert all(getattr(wordle, name) for name in wordle.__all__)
    assert set(wordle.__all__) <= set(dir(wordle)) and not hasattr(wordle, "SolverConfig")


def test_it_agrees_with_the_commands():
    rules = Rules(alphabet=wordle.alphabet("es"), boards=2)
    game = Game(wordle.daily_puzzle(date(2026, 3, 14), rules))
    for answer in game.puzzle.answers:
        game = game.play(answer, lambda word: wordle.is_word(word, "es"))
    played = invoke(
        "daily", "2026-03-14", "--lang", "es", "--boards", 2, typed=",".join(game.guesses)
    )
    assert played.stdout.endswith(wordle.share_text(game) + "\n")
    advice = Adviser().advise([Clue("crane", (0, 0, 1, 0, 2))])
    assert (
        advice.suggestions[0].word == invoke_json("solve", "crane=bbybg")["suggestions"][0]["word"]
    )


@pytest.mark.parametrize("rules", [Rules(), Rules(boards=3), Rules(adversary=True, length=7)])
def test_an_adviser_plays_and_reviews_any_game(rules):
    game, adviser = Game(wordle.random_puzzle(rules, Random(1))), Adviser(rules)
    while not game.over:
        game = game.play(adviser.advise(game).suggestions[0].word, wordle.is_word)
    review = adviser.review(game)
    assert (
        game.won and review.own_game == game.guesses and review.turns[-1].best == game.guesses[-1]
    )


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: wordle.answers("xx"),
        lambda: wordle.guesses("es", 6),
        lambda: wordle.decode("CK6J3JB"),
        lambda: wordle.daily_puzzle(datetime.now()),
        lambda: wordle.daily_puzzle(rules=Rules(length=6)),
        lambda: wordle.encode(wordle.random_puzzle(Rules(adversary=True))),
        lambda: wordle.share_text(Game(Puzzle("abide")), "ab"),
        lambda: Rules(alphabet="es"),
        lambda: Rules(strictness=7),
        lambda: Puzzle("abide", others=("abide",)),
        lambda: Puzzle.under(Rules(boards=2), ["abide"]),
        lambda: Adviser(answers="abide"),
        lambda: Adviser(answers=[]),
        lambda: Adviser(answers=["banana"]),
        lambda: Adviser(Rules(alphabet=wordle.alphabet("ru"), length=6)),
        lambda: Adviser().advise([("crane", "bbybg")]),
        lambda: Adviser().advise([Clue("crane", (0, 0, 3, 0, 0))]),
        lambda: Adviser().advise([Clue("crane", (0, 0))]),
        lambda: Adviser(Rules(strictness=Strictness.HARD)).advise(Game(Puzzle("abide"))),
        lambda: Adviser().review(Game(Puzzle("abide"))),
        lambda: Adviser().play(["qwxyz"]),
    ],
)
def test_bad_input_is_an_error_with_a_message(mistake):
    with pytest.raises((ValueError, TypeError), match=r"\w+ .* \w+"):
        mistake()
