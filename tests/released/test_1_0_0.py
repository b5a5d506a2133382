"""What 1.0.0 promised, seen from outside. These tests pass on 1.0.0 itself."""

import hashlib
import inspect
import os
import shutil
from datetime import date
from pathlib import Path

import pytest
from outside import FIXTURES, ROOT, run, run_json

import wordle
from wordle import Clue, Game, Mark, Puzzle, Reason, Refusal, score

pytestmark = pytest.mark.slow

GAME = "--hard --no-hard --theme --keyboard --copy --plain --screen-reader --no-animation"
SOLVER = "--hard --no-hard --length --words --guesses --json --theme"
FLAGS = {
    "play": f"{GAME} --dictionary --lang --length --words --code --new",
    "daily": f"{GAME} --dictionary --lang",
    "share": "--no-copy --ascii --theme",
    "stats": "--json --theme",
    "challenge": "",
    "solve": f"{SOLVER} --answer --opener",
    "review": f"{SOLVER} --answer",
    "bench": f"{SOLVER} --secrets --opener",
    "doctor": "",
}
CHOICES = "standard contrast mono qwerty abc azerty qwertz auto enchant builtin"
SCHEDULE = "fff12c1ccac37d8c6c92885c914ca32efe88c27182b73a66cb360c881a3392d7"


@pytest.mark.parametrize("command", FLAGS)
def test_commands_and_flags(command):
    shown = run(command, "-h").stdout
    assert {"--help", *FLAGS[command].split()} <= set(shown.split())
    if command == "play":
        assert [choice for choice in CHOICES.split() if choice not in shown] == []


def test_json_keys(write):
    advice = run_json("solve", "crane=bbybg", "moist=33133")
    assert advice.keys() >= {"remaining", "candidates", "suggestions"}
    assert advice["suggestions"][0].keys() >= {"word", "expected_guesses"}
    assert advice["remaining"] == len(advice["candidates"])
    ills = ["--words", write("bill fill hill")]
    assert run_json("solve", "--answer", "fill", "--opener", "bath", *ills)["guesses"] == [
        "bath",
        "fill",
    ]
    games = [["bath", "bill"], ["bath", "fill"], ["bath", "hill"]]
    expected = {"total": 6, "mean": 2.0, "lost": 0, "games": games}
    assert run_json("bench", "--opener", "bath", *ills).items() >= expected.items()
    review = run_json("review", "bath", "fill", *ills)
    assert review.keys() >= {"answer", "expected_guesses", "turns"} and review["answer"] == "fill"
    turn = {"guess": "bath", "colours": "bbbb", "before": 3, "after": 1}
    assert review["turns"][0].items() >= turn.items()
    assert review["turns"][0].keys() >= {"best", "cost", "luck"}


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("tale", "0VJB1A"),
        ("abide", "CK6J3JA"),
        ("friend", "43ASS14P"),
        ("penguin", "VEZW5WEJJ"),
        ("absolute", "RBCJJ8AAEM"),
    ],
)
def test_codes_and_the_share_text(word, code):
    assert run("challenge", word).stdout == f"{code}\n"
    played = run("play", "--code", code.lower(), typed=word).stdout
    assert played.endswith(f"Wordle {code} 1/6\n\n{'🟩' * len(word)}\n")


def test_the_daily_schedule():
    schedules = (ROOT / "words").rglob("daily.txt")
    assert SCHEDULE in [hashlib.sha256(path.read_bytes()).hexdigest() for path in schedules]
    for day, word in (("1999-01-01", "dryly"), ("2025-12-31", "pinch"), ("2026-01-01", "leery")):
        assert f"Wordle {day} 1/6\n" in run("daily", day, typed=word).stdout


@pytest.mark.parametrize(
    ("function", "parameters"),
    [
        (score, "guess, answer"),
        (Clue, "guess, marks"),
        (Puzzle, "answer, hard=False, day=None"),
        (Game.play, "self, text, is_word=None"),
    ],
)
def test_documented_signatures_gain_only_keywords_with_defaults(function, parameters):
    found = [
        str(parameter.replace(annotation=parameter.empty))
        for parameter in inspect.signature(function).parameters.values()
        if parameter.kind is not parameter.KEYWORD_ONLY or parameter.default is parameter.empty
    ]
    assert ", ".join(found) == parameters


def test_names_and_enum_values():
    assert {"Clue", "Game", "Mark", "Puzzle", "Reason", "Refusal", "score"} <= set(wordle.__all__)
    assert {mark.name: mark for mark in Mark} == {"ABSENT": 0, "PRESENT": 1, "CORRECT": 2}


def test_a_game_from_python():
    puzzle = Puzzle("abide", True, date(2026, 1, 1))
    game = Game(puzzle).play(" CRÁNE ")
    assert game == Game(puzzle, ("crane",)) and hash(game) == hash(Game(puzzle, ("crane",)))
    assert (game.length, game.won, game.over) == (5, False, False)
    assert game.clues == (Clue("crane", (0, 0, 1, 0, 2)),)
    assert game.play("moist") == Refusal(Reason.LETTER_MOVED, "moist", "e", 4)
    assert game.play("abide", lambda word: False).won


@pytest.fixture
def stored():
    """A history that 1.0.0 wrote, with every kind of game in it."""
    home = Path(os.environ["WORDLE_HOME"])
    home.mkdir()
    shutil.copy(FIXTURES / "history-v1-every-kind.sqlite3", home / "history.sqlite3")


@pytest.mark.parametrize(
    ("part", "figures", "wins"),
    [("daily", (4, 3, 0, 3), (1, 1, 1, 0, 0, 0)), ("practice", (12, 10, 7, 7), (4, 6, 0, 0, 0, 0))],
)
def test_stored_games_count_as_they_did(stored, part, figures, wins):
    stats = run_json("stats")[part]
    assert (stats["played"], stats["won"], stats["current_streak"], stats["max_streak"]) == figures
    assert stats["distribution"] == dict(zip("123456", wins, strict=True))


def test_stored_games_share_as_they_did(stored):
    for day, text in (
        ([], "FT9GZK4 2/6\n\n-----\nGGGGG"),
        (["2026-04-02"], "2026-04-02 1/6*\n\nGGGGG"),
        (["2026-04-03"], "2026-04-03 3/6 (3 hints)\n\nG-YY-\n-----\nGGGGG"),
        (["2026-04-04"], "2026-04-04 X/6\n\n-----\n-GGGG\n-----\n----Y\nYYY--\n-G---"),
    ):
        assert run("share", *day, "--no-copy", "--ascii").stdout == f"Wordle {text}\n"


def test_open_games_resume(stored, write, tmp_path):
    folder = tmp_path / "enchant" / "hunspell"
    folder.mkdir()
    (folder / "de_DE.aff").write_text("SET UTF-8\n")
    (folder / "de_DE.dic").write_text("1\nlesen\n")
    for arguments, word, result in (
        (["daily", "2026-04-06"], "chill", " 2/6\n"),
        (["play"], "email", " 2/6\n"),
        (["play", "--length", "7"], "tumbler", " 1/6 (1 hint)\n"),
        (["play", "--code", "Y3HS0VK"], "prism", " 2/6* (1 hint)\n"),
        (["play", "--lang", "de_DE", "--words", write("Käfig\nschön\nVögel")], "schön", " 2/6\n"),
    ):
        assert result in run(*arguments, typed=word).stdout
