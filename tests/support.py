"""Helpers that many tests share: running commands, playing stored games, and finding tools."""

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

import wordle
from wordle import Clue, Game, Puzzle, Rules, Strictness, cli, score
from wordle.coach.setup import SolverConfig, make_solver
from wordle.core import kinds
from wordle.core.codes import try_decode
from wordle.files.paths import history_path
from wordle.history.store import open_history
from wordle.lexicon.languages import bundled_alphabet, find_language
from wordle.lexicon.vocabulary import DictionaryMode, choose_alphabet, make_vocabulary
from wordle.play.session import AppContext, GameRequest, Notices
from wordle.play.start import check_answers_with_enchant, open_daily, open_practice

NOON = datetime(2026, 3, 14, 12)
# Most tests play the word ABIDE, whose challenge code is CK6J3JA. These six guesses lose that game.
WRONG_GUESSES = ["crane", "moist", "fuzzy", "glyph", "stomp", "world"]
# As a guess for `practice` or `daily`, this stands for the first answer that is not found yet.
THE_ANSWER = "="

english = find_language("en")


# Running commands


@dataclass(frozen=True)
class Output:
    stdout: str
    stderr: str


def invoke(*arguments, typed="", env=None, status=0):
    """Run a command in this process, which is much quicker than `outside.run`.

    `typed` is the input: bytes, or text with a comma for each Enter. The command must exit with
    the given status.
    """
    if isinstance(typed, str) and typed:
        typed = typed.replace(",", "\n") + "\n"
    with CliRunner().isolation(input=typed, env=env) as (stdout, stderr, _):
        exit_status = cli.run([str(argument) for argument in arguments])
        output = Output(stdout.getvalue().decode(), stderr.getvalue().decode())
    assert exit_status == status, output.stderr
    return output


def invoke_json(*arguments, **options):
    """Run a command with --json, and return its parsed output."""
    return json.loads(invoke(*arguments, "--json", **options).stdout)


def play(answer, typed, *arguments, runner=invoke, **options):
    """Play a challenge in line mode. Pass `runner=outside.run` to use a real process."""
    return runner("play", "--code", encode(answer), *arguments, typed=typed, **options)


# Making values


def colours(marks):
    """Write marks as the letters B, Y and G."""
    return "".join("BYG"[mark] for mark in marks)


def clues_for(answer, *guesses):
    """Return the clues that these guesses get."""
    return tuple(Clue(guess, score(guess, answer)) for guess in guesses)


def game(answer, *guesses, others=(), day=None, hard=False, strict=False, **rule_fields):
    """Return a game in which these guesses have been played. `others` are more boards' answers."""
    strictness = Strictness.STRICT if strict else Strictness(hard)
    rules = Rules(length=len(answer), boards=1 + len(others), strictness=strictness, **rule_fields)
    return Game(Puzzle.under(rules, [answer, *others], day), guesses)


def encode(*answers, **rule_fields):
    """Return the challenge code of a game with a board for each answer."""
    rules = Rules(length=len(answers[0]), boards=len(answers), **rule_fields)
    return wordle.encode(Puzzle.under(rules, answers))


def decode(code):
    """Return a code's answers, separated by spaces, or None if the code is not valid."""
    puzzle = try_decode(code, bundled_alphabet)
    return None if puzzle is None else " ".join(puzzle.answers)


def solver(lang=None, custom_words=(), custom_guesses=(), opener=None, **rule_fields):
    """Return a solver, set up as `wordle solve` would set it up."""
    vocabulary = _make_vocabulary(lang, custom_words)
    rules = Rules(alphabet=vocabulary.alphabet, **rule_fields)
    return make_solver(SolverConfig(vocabulary, rules, custom_guesses, opener))


# Games in this test's own history


def practice(*guesses, new=False, **settings):
    """Start or resume a game as `wordle play` does, make these guesses, and return the session.

    See `_make_context_and_request` for the settings.
    """
    context, request = _make_context_and_request(**settings)
    session = check_answers_with_enchant(open_practice(context, request, new))
    _submit_all(session, guesses)
    return session


def daily(*guesses, day=None, **settings):
    """Like `practice`, but for the daily of a date. The default is the date of `now`."""
    context, request = _make_context_and_request(**settings)
    session = open_daily(context, request, day or context.now().date())
    _submit_all(session, guesses)
    return session


def notices(session):
    """Return the notices that the session has not shown yet."""
    return session.context.notices.take()


def history(warn=print):
    """Open the history in this test's data folder."""
    return open_history(warn)


def sql(statement, *values):
    """Run a statement directly on the history's file, and return its rows."""
    with closing(sqlite3.connect(history_path())) as db, db:
        return db.execute(statement, values).fetchall()


def _make_vocabulary(lang, custom_words):
    return make_vocabulary(lang, choose_alphabet(lang), {word: word for word in custom_words})


def _make_context_and_request(
    now=NOON, hard=None, lang=None, custom_words=(), challenge="", seed=None, **rule_fields
):
    """Return what the `play` command would pass to the application layer.

    Args:
        now: A fixed time, or a function that returns the time.
        hard: True for --hard, False for --no-hard, or None for neither.
        lang: The language of the words.
        custom_words: The player's own word list.
        challenge: The answers of a challenge, separated by spaces.
        seed: The seed for picking random answers.
        rule_fields: Any other fields of Rules.
    """
    clock = now if callable(now) else lambda: now
    pending_notices = Notices()
    context = AppContext(history(pending_notices.add), pending_notices, clock, Random(seed))

    vocabulary = _make_vocabulary(lang, custom_words)
    answers = tuple(challenge.split())
    any_strictness = hard is None and "strictness" not in rule_fields
    rule_fields.setdefault("alphabet", vocabulary.alphabet)
    rule_fields.setdefault("strictness", Strictness.HARD if hard else Strictness.NORMAL)
    if answers:
        rule_fields |= {"length": len(answers[0]), "boards": len(answers)}
    kind = kinds.ADVERSARY if rule_fields.get("adversary") else kinds.RANDOM
    request = GameRequest(
        Rules(**rule_fields),
        vocabulary,
        kinds.CHALLENGE if answers else kind,
        DictionaryMode.BUILTIN,
        answers,
        any_strictness=any_strictness,
    )
    return context, request


def _submit_all(session, guesses):
    for guess in guesses:
        if guess == THE_ANSWER:
            answers = session.game.puzzle.answers
            guess = next(answer for answer in answers if answer not in session.game.guesses)
        assert session.submit(guess) is None


# Things outside the project


def skip_or_fail(what_is_missing):
    """Skip the test on a user's machine, but fail it in CI, which must install every tool."""
    if os.environ.get("CI"):
        pytest.fail(f"needs {what_is_missing}")
    pytest.skip(f"needs {what_is_missing}")


def require_tools(*tools):
    """Skip or fail the test unless these programs are installed."""
    for tool in tools:
        if not shutil.which(tool):
            skip_or_fail(tool)


def public_list_path(name):
    """Return the path of a public game's word list. It is not ours to ship, so even CI skips."""
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"needs {name}, which does not come with the project")
    return path


def poll_until(check, timeout_seconds=20):
    """Call `check` until it returns something true or the time is up, and return its result."""
    deadline = time.monotonic() + timeout_seconds
    while not (result := check()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return result
