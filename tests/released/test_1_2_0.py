"""What the docs of 1.2.0 promised, seen from outside.

The contents of the word lists and the wording of messages are not promised.
"""

import inspect
import json
from datetime import date

import pytest
from outside import FIXTURES, run, run_json

import wordle

pytestmark = pytest.mark.slow

READER = "--screen-reader --no-screen-reader"
NEW_FLAGS = {
    "play": "--short --no-short --no-screen-reader",
    "daily": "--short --no-short --no-screen-reader",
    "share": f"--short --no-short {READER}",
    "stats": READER,
    "history": READER,
    "calendar": READER,
    "solve": f"--nudge --save --date {READER}",
    "review": f"--details --save --date {READER}",
    "progress": f"--limit --json --theme {READER}",
    "words": "--lang --column --length --json",
}
NEW_PARAMETERS = {
    wordle.Adviser.hint: ["self", "game"],
    wordle.Game.from_dict: ["data"],
    wordle.meaning: ["word", "lang"],
    wordle.reveal_letter: ["game"],
}
# A game as `Game.to_dict` wrote it, which a bot may have stored.
SAVED_GAME = {
    "alphabet": {"lang": "en", "letters": "abcdefghijklmnopqrstuvwxyz", "own": False},
    "answers": ["abide"],
    "held": [],
    "day": None,
    "tries": 6,
    "strictness": "normal",
    "guesses": ["crane"],
    "hints": [],
    "revealed": [],
    "given_up": False,
}
# The first date on which each language has a word that replaces an unfair one.
REPLACED_DAILIES = {
    "de": ("2027-06-30", "image"),
    "es": ("2027-04-26", "mamut"),
    "fr": ("2027-02-15", "zeste"),
    "nl": ("2028-02-19", "steak"),
    "pl": ("2027-09-14", "indyk"),
    "ru": ("2027-07-02", "весло"),
    "sv": ("2028-01-17", "kajak"),
    "tr": ("2027-10-20", "tepsi"),
}


@pytest.mark.parametrize("command", NEW_FLAGS)
def test_commands_and_flags(command):
    help_words = run("help", command).stdout.replace(",", " ").split()
    assert set(NEW_FLAGS[command].split()) <= set(help_words)


def test_settings():
    for key, value in {"short": "true", "screen-reader": "true", "messages": "es"}.items():
        run("config", key, value)
        assert run("config", key).stdout == f"{value}\n"


def test_json_keys(write):
    words = write("bill\nfill\nhill\n")
    assert run_json("words", words) == {"words": ["bill", "fill", "hill"], "skipped": 0}

    review = run_json("review", "bill", "fill", "--words", words, "--save")
    assert review.keys() >= {"skill", "luck_score"}
    assert review["turns"][0].keys() >= {"skill", "luck_score", "risk"}
    last_try = run_json("solve", "--words", words, "--tries", 1)
    assert last_try["suggestions"][0]["win_chance"] == pytest.approx(1 / 3, abs=0.01)
    assert run_json("stats")["elsewhere"]["played"] == 1
    [game] = run_json("progress")["games"]
    assert game.keys() >= {"name", "date", "guesses", "won", "skill", "luck_score"}


def test_a_version_2_export_imports_whole():
    run("import", FIXTURES / "export-v2.json")
    stored = json.loads((FIXTURES / "export-v2.json").read_text())["games"]
    export = json.loads(run("export").stdout)
    assert export["games"] == [game for game in stored if game["kind"] != "restart"]
    restart_ids = [game["id"] for game in stored if game["kind"] == "restart"]
    assert [event["id"] for event in export["events"]] == restart_ids
    assert run_json("stats")["elsewhere"]["won"] == 1


@pytest.mark.parametrize("lang", REPLACED_DAILIES)
def test_replaced_dailies(lang):
    day, word = REPLACED_DAILIES[lang]
    rules = wordle.Rules(alphabet=wordle.alphabet(lang))
    assert wordle.daily_puzzle(date.fromisoformat(day), rules).answer == word


def test_signatures():
    assert {"Hint", "LetterHint", "meaning", "reveal_letter"} <= set(wordle.__all__)
    for function, names in NEW_PARAMETERS.items():
        assert list(inspect.signature(function).parameters)[: len(names)] == names


def test_what_a_bot_can_do():
    game = wordle.Game.from_dict(SAVED_GAME)
    assert game.guesses == ("crane",) and wordle.Game.from_dict(game.to_dict()) == game
    assert wordle.Rules().replace(boards=4).tries == 9
    assert wordle.Clue("crane", "bbybg") == game.clues[0]
    assert isinstance(wordle.meaning("abide"), str)

    adviser = wordle.Adviser(answers=["abide", "aside"])
    hint = adviser.hint(game)
    assert isinstance(hint, wordle.Hint) and (hint.remaining, hint.guess) == ((2,), None)
    letter = wordle.reveal_letter(game)
    assert isinstance(letter, wordle.LetterHint)
    assert (letter.board, "abide"[letter.position]) == (0, letter.letter)

    won = game.play("abide")
    assert wordle.share_text(won, contrast=True, short=True).endswith("🟧" * 5)
    review = adviser.review(won)
    assert 0 <= review.luck_score <= 99 and review.skill == review.turns[1].skill == 99
    assert review.turns[1].risk == 0 and review.turns[1].recommended is None
