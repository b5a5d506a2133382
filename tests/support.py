"""What many tests need: the real command, a session on a scratch folder, and system tools."""

import os
import shutil
import time
from datetime import datetime
from random import Random

import pytest
from outside import ROOT, run

from wordle import Clue, Game, Mark, Puzzle, score
from wordle.core.codes import encode
from wordle.core.record import Vocabulary
from wordle.session import Session, World
from wordle.system.database import Database, default_path
from wordle.system.dictionary import Dictionary, Source
from wordle.system.history import History

NOON = datetime(2026, 3, 14, 12)
MISSES = ["crane", "moist", "fuzzy", "glyph", "stomp", "world"]  # Six that are not ABIDE.


def missing(what):
    """A user's machine may lack a system tool. CI may not."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def need(*tools):
    for tool in tools:
        if not shutil.which(tool):
            missing(tool)


def yardstick(name):
    """A file of the original game's, which is not ours to ship."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        missing(f"{name}, which does not come with the project")
    return path


def play(answer, typed, *arguments, **options):
    return run("play", "--code", encode(answer), *arguments, typed=typed, **options)


def colours(marks):
    return "".join("BYG"[mark] for mark in marks)


def clue(guess, spelled):
    return Clue(guess, tuple(Mark("BYG".index(letter)) for letter in spelled))


def clues_for(answer, *guesses):
    return tuple(Clue(guess, score(guess, answer)) for guess in guesses)


def game(answer, *guesses, **settings):
    return Game(Puzzle(answer, **settings), guesses)


def history(warn=print):
    return History(Database(default_path(), warn))


def session(now=NOON, hard=None, length=5, own_words=(), source=Source.BUILTIN, seed=None):
    """A session on this test's data folder. `now` is a time or a clock."""
    notices = []
    world = World(
        history(notices.append),
        Dictionary(source, None, notices.append),
        now if callable(now) else lambda: now,
        Random(seed),
        notices,
    )
    return Session(world, Vocabulary(length, own_words=own_words), hard)


def eventually(check, seconds=20):
    """Wait for something that must happen. The limit only keeps a failure from hanging."""
    deadline = time.monotonic() + seconds
    while not (result := check()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return result
