"""The public Python API. The rules of the game themselves are tested in tests/core/."""

import inspect
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from random import Random

import pytest
from support import invoke, invoke_json

import wordle
from wordle import Adviser, Clue, Game, Mark, Puzzle, Rules, Strictness

UNFINISHED_GAME = Game(Puzzle("abide"), ("crane",))
FINISHED_GAME = UNFINISHED_GAME.play("abide", wordle.is_word)
SMALL_ADVISER = Adviser(answers=["abide", "aside", "crane"], guesses=["moist"])


# Public names


def test_a_bot_can_refuse_in_each_players_language_at_the_same_time():
    refusal = Game(Puzzle("abide")).play("qqqqq", wordle.is_word)
    langs = ["es", "de", "en"] * 200
    with ThreadPoolExecutor(8) as pool:
        texts = list(pool.map(lambda lang: wordle.refusal_text(refusal, lang=lang), langs))
    phrases = {"es": "no está en el diccionario", "de": "steht nicht im", "en": "is not a word"}
    assert all(phrases[lang] in text for lang, text in zip(langs, texts, strict=True))
    assert phrases["en"] in wordle.refusal_text(refusal)


def test_giving_up_loses_an_open_game_and_leaves_a_finished_one():
    game = Game(Puzzle("abide")).play("crane")
    assert game.give_up().over and not game.give_up().won
    assert " X/6" in wordle.share_text(game.give_up())
    assert game.play("abide").give_up() == game.play("abide")


def test_spelling_gives_an_answers_accents():
    assert wordle.spelling("ARBOL", "es") == "árbol"
    assert wordle.spelling("qqqqqqq", "es") == "qqqqqqq"


def test_every_public_name_can_be_imported_and_is_listed_by_dir():
    for name in wordle.__all__:
        assert getattr(wordle, name), name
        assert name in dir(wordle)


def test_internal_name_is_not_exported():
    assert not hasattr(wordle, "SolverConfig")


# Agreement with the command line


def test_daily_puzzle_and_share_text_match_the_daily_command():
    rules = Rules(alphabet=wordle.alphabet("es"), boards=2)
    game = Game(wordle.daily_puzzle(date(2026, 3, 14), rules))
    for answer in game.puzzle.answers:
        game = game.play(answer, lambda word: wordle.is_word(word, "es"))

    typed = ",".join(game.guesses)
    result = invoke("daily", "2026-03-14", "--lang", "es", "--boards", 2, typed=typed)
    assert result.stdout.endswith(wordle.share_text(game) + "\n")


def test_adviser_suggests_the_same_word_as_the_solve_command():
    # Marks can be numbers: 0 for grey, 1 for yellow and 2 for green.
    api_advice = Adviser().advise([Clue("crane", (0, 0, 1, 0, 2))])
    command_advice = invoke_json("solve", "crane=bbybg")
    assert api_advice.suggestions[0].word == command_advice["suggestions"][0]["word"]


@pytest.mark.parametrize("colours", ["bbybg", "⬛⬛🟨⬛🟩", "33231"])
def test_clue_accepts_the_same_colours_as_the_solve_command(colours):
    assert Clue("crane", colours) == Clue("crane", wordle.score("crane", "abide"))


# Playing, saving and sharing


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(boards=3), Rules(adversary=True, length=7)],
    ids=["usual", "three boards", "adversary"],
)
def test_following_the_adviser_wins_and_its_review_agrees(rules):
    game = Game(wordle.random_puzzle(rules, Random(1)))
    adviser = Adviser(rules)
    while not game.over:
        best_guess = adviser.advise(game).suggestions[0].word
        game = game.play(best_guess, wordle.is_word)
    assert game.won

    review = adviser.review(game)
    # `own_game` is how the solver would have played.
    assert review.own_game == game.guesses
    assert review.turns[-1].best == game.guesses[-1]


def test_hints_and_revealed_letters_are_counted_in_the_share_text():
    adviser = Adviser()
    first_hint = adviser.hint(UNFINISHED_GAME)
    assert first_hint.guess is None
    second_hint = adviser.hint(first_hint.game)
    assert wordle.is_word(second_hint.guess)
    letter_hint = wordle.reveal_letter(second_hint.game)
    assert letter_hint.letter == "abide"[letter_hint.position]

    won = letter_hint.game.play("abide", wordle.is_word)
    assert "3 hints" in wordle.share_text(won)


def test_share_text_can_use_high_contrast_colours():
    assert wordle.share_text(FINISHED_GAME, contrast=True).endswith("🟧🟧🟧🟧🟧")


def test_unfinished_game_is_not_shared_as_a_loss():
    assert wordle.share_text(UNFINISHED_GAME).startswith("Wordle CK6J3JA ?/6")


def test_meaning_returns_a_definition_or_none():
    assert "put up with" in wordle.meaning("ABIDE")
    assert wordle.meaning("qwxyz") is None


@pytest.mark.parametrize("lang", wordle.languages())
def test_every_kind_of_code_decodes_to_its_puzzle(lang):
    rng = Random(lang)
    for rule_fields in ({}, {"boards": 4}, {"tries": 3}, {"boards": 2, "tries": 12}):
        puzzle = wordle.random_puzzle(Rules(alphabet=wordle.alphabet(lang), **rule_fields), rng)
        assert wordle.decode(wordle.encode(puzzle)) == puzzle


def test_giving_the_default_number_of_tries_makes_an_equal_puzzle():
    assert Puzzle("crane", tries=6) == Puzzle("crane")


def test_replacing_the_boards_updates_the_default_tries_but_not_custom_tries():
    assert Rules().replace(boards=4) == Rules(boards=4)
    assert Rules().replace(boards=4).tries == 9
    assert Rules(tries=4).replace(boards=2).tries == 4


@pytest.mark.parametrize(
    "rules",
    [
        Rules(strictness=Strictness.STRICT),
        Rules(alphabet=wordle.alphabet("ru"), boards=3),
        Rules(adversary=True, length=4),
    ],
    ids=["strict", "three Russian boards", "adversary"],
)
def test_game_can_be_saved_as_json_and_restored(rules):
    guess = wordle.answers(rules.alphabet.lang, rules.length)[9]  # Any word would do.
    game = Game(wordle.random_puzzle(rules, Random(2))).play(guess, lambda word: True)
    saved = json.dumps(game.to_dict())
    assert Game.from_dict(json.loads(saved)) == game


# Invalid arguments

# This matches a message of at least three words.
SENTENCE = r"\w+ .* \w+"


@pytest.mark.parametrize(
    "call",
    [
        lambda: wordle.answers("xx"),
        lambda: wordle.guesses("es", 6),  # Only five-letter words are bundled for Spanish.
        lambda: wordle.decode("CK6J3JB"),  # The last character is a typo.
        lambda: wordle.daily_puzzle(rules=Rules(length=6)),
        lambda: wordle.encode(wordle.random_puzzle(Rules(adversary=True))),
        lambda: Rules(strictness=7),
        lambda: Puzzle.under(Rules(boards=2), ["abide", "abide"]),
        lambda: Puzzle.under(Rules(boards=2), ["abide"]),
        lambda: Clue("crane", (0, 0, 3, 0, 0)),
        lambda: Clue("crane", (0, 0)),
        lambda: Adviser(answers=[]),
        lambda: Adviser(answers=["banana"]),  # The default rules are for five letters.
        lambda: Adviser(Rules(alphabet=wordle.alphabet("ru"), length=6)),
        lambda: Adviser(Rules(strictness=Strictness.HARD)).advise(Game(Puzzle("abide"))),
        lambda: SMALL_ADVISER.review(Game(Puzzle("abide"))),  # The game is not finished.
        lambda: SMALL_ADVISER.play(["qwxyz"]),
    ],
)
def test_invalid_value_raises_value_error_with_a_message(call):
    with pytest.raises(ValueError, match=SENTENCE):
        call()


@pytest.mark.parametrize(
    ("call", "argument"),
    [
        (lambda: wordle.share_text("x"), "game"),
        (lambda: wordle.encode("abide"), "puzzle"),
        (lambda: wordle.is_word(5), "text"),
        (lambda: wordle.refusal_text(None), "refusal"),
        (lambda: wordle.daily_puzzle(datetime.now()), "day"),
        (lambda: Puzzle("crane", day="2026-03-14"), "day"),
        (lambda: Rules(alphabet="es"), "alphabet"),
        (lambda: Adviser(answers="abide"), "answers"),
        (lambda: SMALL_ADVISER.advise([("crane", "bbybg")]), "game"),
    ],
)
def test_wrong_type_raises_type_error_that_names_the_argument(call, argument):
    with pytest.raises(TypeError, match=argument) as raised:
        call()
    raised.match(SENTENCE)


# One valid call of every public function, as the function and its keyword arguments.
VALID_CALLS = {
    "Adviser": (Adviser, {"rules": Rules(), "answers": ["abide"], "guesses": ["crane"]}),
    "Adviser.advise": (SMALL_ADVISER.advise, {"game": UNFINISHED_GAME}),
    "Adviser.hint": (SMALL_ADVISER.hint, {"game": UNFINISHED_GAME}),
    "Adviser.play": (SMALL_ADVISER.play, {"answers": ["abide"]}),
    "Adviser.review": (SMALL_ADVISER.review, {"game": FINISHED_GAME}),
    "Alphabet.fold": (wordle.alphabet().fold, {"text": "Éclat"}),
    "Clue": (Clue, {"guess": "crane", "marks": "bbybg"}),
    "Game": (Game, {"puzzle": Puzzle("abide"), "guesses": ("crane",)}),
    "Game.from_dict": (Game.from_dict, {"data": UNFINISHED_GAME.to_dict()}),
    "Game.play": (UNFINISHED_GAME.play, {"text": "moist", "is_word": wordle.is_word}),
    "Puzzle": (Puzzle, {"answer": "abide", "day": date(2026, 3, 14), "tries": 6}),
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
        {
            "refusal": wordle.Refusal(wordle.Reason.GAME_OVER, "crane"),
            "rules": Rules(),
            "lang": "es",
        },
    ),
    "reveal_letter": (wordle.reveal_letter, {"game": UNFINISHED_GAME}),
    "score": (wordle.score, {"guess": "crane", "answer": "abide"}),
    "spelling": (wordle.spelling, {"word": "arbol", "lang": "es"}),
    "par": (wordle.par, {"word": "judge"}),
    "parse_results": (wordle.parse_results, {"text": "Wordle 1,022 4/6"}),
    "share_text": (wordle.share_text, {"game": FINISHED_GAME, "light": True}),
}

# Values of many types, most of which are wrong for any given argument.
UNEXPECTED_VALUES = [
    None,
    True,
    -1,
    0,
    10**30,
    2.5,
    float("nan"),
    "",
    "x",
    "abide",
    "\N{ESCAPE}[2J",
    "ß" * 5,  # This has ten letters in upper case.
    b"abide",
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
    date.min,
    date.max,
    Mark.CORRECT,
    Rules(boards=2),
    Puzzle("cat"),
    UNFINISHED_GAME,
    Clue("cat", "bbb"),
]


def assert_succeeds_or_raises_a_clear_error(function, arguments):
    """Fail if the call raises anything but a ValueError or TypeError that has a message."""
    try:
        function(**arguments)
    except (ValueError, TypeError) as error:
        assert str(error), arguments


def test_valid_calls_cover_every_public_function():
    for name in wordle.__all__:
        if inspect.isfunction(getattr(wordle, name)):
            assert name in VALID_CALLS


@pytest.mark.parametrize("name", VALID_CALLS)
def test_unexpected_argument_raises_only_value_error_or_type_error(name):
    function, valid_arguments = VALID_CALLS[name]
    function(**valid_arguments)

    # First, replace one argument at a time.
    for argument in valid_arguments:
        for value in UNEXPECTED_VALUES:
            assert_succeeds_or_raises_a_clear_error(function, valid_arguments | {argument: value})

    # Then replace all of them at once.
    rng = Random(name)
    for _ in range(30):
        arguments = {argument: rng.choice(UNEXPECTED_VALUES) for argument in valid_arguments}
        assert_succeeds_or_raises_a_clear_error(function, arguments)


def test_damaged_saved_game_raises_only_value_error_or_type_error():
    saved = UNFINISHED_GAME.to_dict()
    for key in saved:
        for value in UNEXPECTED_VALUES:
            assert_succeeds_or_raises_a_clear_error(Game.from_dict, {"data": saved | {key: value}})


def test_saved_game_with_a_missing_key_is_rejected():
    for key in UNFINISHED_GAME.to_dict():
        saved = UNFINISHED_GAME.to_dict()
        del saved[key]
        with pytest.raises(ValueError, match=key):
            Game.from_dict(saved)


def test_an_alphabet_gives_numbers_only_for_its_own_letters():
    assert wordle.alphabet().numbers(["ab", "z"]) == bytes([0, 1, 25])
    with pytest.raises(ValueError, match="words"):
        wordle.alphabet().numbers(["A!"])


@pytest.mark.slow
def test_each_thread_that_shares_an_adviser_gets_the_advice_that_it_would_get_alone():
    openers = ["fuzzy", "jumpy", "vivid", "mamma", "puppy", "kayak", "civic", "queue"]
    games = [Game(Puzzle("stone"), (opener,)) for opener in openers]
    adviser = Adviser()
    with ThreadPoolExecutor(len(games)) as threads:
        together = list(threads.map(adviser.advise, games))
    assert together == list(map(Adviser().advise, games))
