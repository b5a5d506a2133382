"""The Python API beyond the rules."""

import inspect
import json
from datetime import date, datetime
from random import Random

import pytest
from support import invoke, invoke_json

import wordle
from wordle import Adviser, Clue, Game, Mark, Puzzle, Rules, Strictness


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


# One correct call of every public function. The property test spoils one argument at a time.
GAME = Game(Puzzle("abide"), ("crane",))
FINISHED = GAME.play("abide", wordle.is_word)
SMALL_ADVISER = Adviser(answers=["abide", "aside", "crane"], guesses=["moist"])
GOOD_CALLS = {
    "Adviser": (Adviser, {"rules": Rules(), "answers": ["abide"], "guesses": ["crane"]}),
    "Adviser.advise": (SMALL_ADVISER.advise, {"game": GAME}),
    "Adviser.hint": (SMALL_ADVISER.hint, {"game": GAME}),
    "Adviser.play": (SMALL_ADVISER.play, {"answers": ["abide"]}),
    "Adviser.review": (SMALL_ADVISER.review, {"game": FINISHED}),
    "Alphabet.fold": (wordle.alphabet().fold, {"text": "Éclat"}),
    "Clue": (Clue, {"guess": "crane", "marks": "bbybg"}),
    "Game": (Game, {"puzzle": Puzzle("abide"), "guesses": ("crane",)}),
    "Game.from_dict": (Game.from_dict, {"data": GAME.to_dict()}),
    "Game.play": (GAME.play, {"text": "moist", "is_word": wordle.is_word}),
    "Puzzle": (Puzzle, {"answer": "abide", "day": date(2026, 3, 14), "tries": 6, "others": ()}),
    "Puzzle.under": (Puzzle.under, {"rules": Rules(), "words": ["abide"]}),
    "Rules": (Rules, {"alphabet": wordle.alphabet(), "length": 5, "tries": 6, "boards": 1}),
    "alphabet": (wordle.alphabet, {"lang": "es"}),
    "answers": (wordle.answers, {"lang": "en", "length": 4}),
    "daily_puzzle": (wordle.daily_puzzle, {"day": date(2026, 3, 14), "rules": Rules()}),
    "decode": (wordle.decode, {"code": "CK6J3JA"}),
    "encode": (wordle.encode, {"puzzle": Puzzle("abide")}),
    "guesses": (wordle.guesses, {"lang": "en", "length": 4}),
    "is_word": (wordle.is_word, {"text": "abide", "lang": "en"}),
    "languages": (wordle.languages, {}),
    "meaning": (wordle.meaning, {"word": "abide", "lang": "en"}),
    "random_puzzle": (wordle.random_puzzle, {"rules": Rules(), "rng": Random(1)}),
    "refusal_text": (
        wordle.refusal_text,
        {"refusal": wordle.Refusal(wordle.Reason.GAME_OVER, "crane"), "rules": Rules()},
    ),
    "reveal_letter": (wordle.reveal_letter, {"game": GAME}),
    "score": (wordle.score, {"guess": "crane", "answer": "abide"}),
    "share_text": (wordle.share_text, {"game": FINISHED, "squares": "abc"}),
}
ODD_VALUES = [
    *(None, True, -1, 0, 10**30, 2.5, float("nan"), "", "x", "abide", "\x1b[2J", "ß" * 5, b"abide"),
    *(
        [],
        [None],
        ["x"],
        [[]],
        ("abide", 3),
        {},
        {"a": 1},
        {1},
        object(),
        len,
        datetime(2026, 1, 1),
    ),
    *(date.min, date.max, Mark.CORRECT, Rules(boards=2), Puzzle("cat"), GAME, Clue("cat", "bbb")),
]


def test_the_property_test_covers_every_public_function():
    functions = [name for name in wordle.__all__ if inspect.isfunction(getattr(wordle, name))]
    assert set(functions) <= set(GOOD_CALLS)


@pytest.mark.parametrize("name", GOOD_CALLS)
def test_a_bad_argument_raises_only_value_error_or_type_error(name):
    function, arguments = GOOD_CALLS[name]
    function(**arguments)
    rng = Random(name)
    spoiled = [{argument: value} for argument in arguments for value in ODD_VALUES]
    spoiled += [{argument: rng.choice(ODD_VALUES) for argument in arguments} for _ in range(30)]
    for change in spoiled:
        try:
            function(**arguments | change)
        except (ValueError, TypeError) as error:
            assert str(error)


@pytest.mark.parametrize(
    ("call", "argument"),
    [
        (lambda: wordle.share_text("x"), "game"),
        (lambda: wordle.encode("abide"), "puzzle"),
        (lambda: wordle.is_word(5), "text"),
        (lambda: wordle.refusal_text(None), "refusal"),
        (lambda: Puzzle("crane", day="2026-03-14"), "day"),
    ],
)
def test_a_type_error_names_the_argument(call, argument):
    with pytest.raises(TypeError, match=argument):
        call()


@pytest.mark.parametrize("lang", wordle.languages())
def test_every_kind_of_code_decodes_to_its_puzzle(lang):
    rng = Random(lang)
    for options in ({}, {"boards": 4}, {"tries": 3}, {"boards": 2, "tries": 12}):
        puzzle = wordle.random_puzzle(Rules(alphabet=wordle.alphabet(lang), **options), rng)
        assert wordle.decode(wordle.encode(puzzle)) == puzzle


@pytest.mark.parametrize("colours", ["bbybg", "⬛⬛🟨⬛🟩", "33231"])
def test_a_clue_reads_the_colours_that_solve_reads(colours):
    assert Clue("crane", colours) == Clue("crane", wordle.score("crane", "abide"))


def test_an_unfinished_game_is_not_shared_as_a_loss():
    assert wordle.share_text(GAME).startswith("Wordle CK6J3JA ?/6")


def test_the_usual_tries_may_be_given_or_left_out():
    assert Puzzle("crane", tries=6) == Puzzle("crane")
    assert Rules().replace(boards=4) == Rules(boards=4)
    assert Rules().replace(boards=4).tries == 9 and Rules(tries=4).replace(boards=2).tries == 4


@pytest.mark.parametrize(
    "rules",
    [
        Rules(strictness=Strictness.STRICT),
        Rules(alphabet=wordle.alphabet("ru"), boards=3),
        Rules(adversary=True, length=4),
    ],
)
def test_a_bot_can_save_a_game_as_json_and_restore_it(rules):
    lang = rules.alphabet.lang
    game = Game(wordle.random_puzzle(rules, Random(2)))
    game = game.play(wordle.answers(lang, rules.length)[9], lambda word: True)
    assert Game.from_dict(json.loads(json.dumps(game.to_dict()))) == game


def test_a_spoiled_saved_game_is_refused():
    saved = GAME.to_dict()
    for key in saved:
        for value in ODD_VALUES:
            try:
                Game.from_dict(saved | {key: value})
            except (ValueError, TypeError) as error:
                assert str(error)


def test_a_bot_can_give_help_and_share_in_the_contrast_colours():
    adviser = Adviser()
    first = adviser.hint(GAME)
    second = adviser.hint(first.game)
    assert first.guess is None and wordle.is_word(second.guess)
    revealed = wordle.reveal_letter(second.game)
    assert "abide"[revealed.position] == revealed.letter
    shared = wordle.share_text(revealed.game.play("abide", wordle.is_word), contrast=True)
    assert "3 hints" in shared and shared.endswith("🟧" * 5)
    assert "put up with" in wordle.meaning("ABIDE") and wordle.meaning("qwxyz") is None
