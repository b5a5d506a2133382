"""What many tests need: the real command, a session on a scratch folder, and system tools."""

import json
import os
import shutil
import sqlite3
import time
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from random import Random

import pytest
from click.testing import CliRunner
from outside import ROOT

from wordle import Clue, Game, Mark, Puzzle, score
from wordle.app.session import AppContext, GameRequest, Notices, open_history
from wordle.app.solver import SolverConfig, make_solver
from wordle.app.start import confirm_answers, open_daily, open_practice
from wordle.app.words import DictionaryMode, choose_alphabet, make_vocabulary
from wordle.cli import main
from wordle.core import codes
from wordle.core.rules import Rules, Strictness
from wordle.store.paths import history_path
from wordle.system.languages import bundled_alphabet, find_language

NOON = datetime(2026, 3, 14, 12)
MISSES = ["crane", "moist", "fuzzy", "glyph", "stomp", "world"]  # Six that are not ABIDE.
english = find_language("en")


@dataclass(frozen=True)
class Output:
    stdout: str
    stderr: str


def invoke(*arguments, typed="", env=None, status=0):
    """Run a command in this process, which is much quicker than `outside.run`.

    `typed` is the input: bytes, or text with a comma for each Enter.
    """
    if isinstance(typed, str) and typed:
        typed = typed.replace(",", "\n") + "\n"
    with CliRunner().isolation(input=typed, env=env) as (stdout, stderr, _):
        exit_status = main.run([str(argument) for argument in arguments])
        output = Output(stdout.getvalue().decode(), stderr.getvalue().decode())
    assert exit_status == status, output.stderr
    return output


def invoke_json(*arguments, **options):
    return json.loads(invoke(*arguments, "--json", **options).stdout)


def missing(what):
    """A user's machine may lack a system tool. CI may not."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def need(*tools):
    for tool in tools:
        if not shutil.which(tool):
            missing(tool)


def yardstick(name):
    """Return a list of a public game. It is not ours to ship, so even CI skips without it."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"needs {name}, which does not come with the project")
    return path


def play(answer, typed, *arguments, runner=invoke, **options):
    """Play a challenge in line mode. Pass `runner=outside.run` to use a real process."""
    return runner("play", "--code", encode(answer), *arguments, typed=typed, **options)


def colours(marks):
    return "".join("BYG"[mark] for mark in marks)


def clue(guess, spelled):
    return Clue(guess, tuple(Mark("BYG".index(letter)) for letter in spelled))


def clues_for(answer, *guesses):
    return tuple(Clue(guess, score(guess, answer)) for guess in guesses)


def game(answer, *guesses, **settings):
    return Game(Puzzle(answer, **settings), guesses)


def encode(*answers, **rules):
    rules = Rules(length=len(answers[0]), boards=len(answers), **rules)
    return codes.encode(Puzzle.under(rules, answers))


def decode(code):
    """The code's words, with spaces between."""
    puzzle = codes.decode_code(code, bundled_alphabet)
    return puzzle and " ".join(puzzle.answers)


def history(warn=print):
    return open_history(warn)


def sql(statement, *values):
    with closing(sqlite3.connect(history_path())) as db, db:
        return db.execute(statement, values).fetchall()


def _words(lang, custom_words):
    return make_vocabulary(lang, choose_alphabet(lang), {word: word for word in custom_words})


def _opened(now=NOON, hard=None, lang=None, custom_words=(), challenge="", seed=None, **rules):
    """A world on this test's data folder, and a request. `now` is a time or a clock."""
    notices, words = Notices(), _words(lang, custom_words)
    context = AppContext(
        history(notices.add), notices, now if callable(now) else lambda: now, Random(seed)
    )
    if answers := tuple(challenge.split()):
        rules |= {"length": len(answers[0]), "boards": len(answers)}
    loose = hard is None and "strictness" not in rules
    rules = Rules(**{"alphabet": words.alphabet, "strictness": Strictness(bool(hard))} | rules)
    return context, GameRequest(rules, words, DictionaryMode.BUILTIN, answers, any_strictness=loose)


def _played(session, guesses):
    """A guess of "=" is the first answer that is not yet found."""
    for guess in guesses:
        if guess == "=":
            guess = next(w for w in session.game.puzzle.answers if w not in session.game.guesses)
        assert session.submit(guess) is None
    return session


def practice(*guesses, new=False, **settings):
    return _played(confirm_answers(open_practice(*_opened(**settings), new)), guesses)


def daily(*guesses, day=None, **settings):
    context, request = _opened(**settings)
    return _played(open_daily(context, request, day or context.now().date()), guesses)


def notices(session):
    return session.context.notices.take()


def solver(lang=None, custom_words=(), custom_guesses=(), opener=None, **rules):
    words = _words(lang, custom_words)
    return make_solver(
        SolverConfig(words, Rules(alphabet=words.alphabet, **rules), custom_guesses, opener)
    )


def eventually(check, seconds=20):
    """Wait for something that must happen. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := check()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return result
