"""play and daily."""

import sys
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

import click

from wordle.app.dictionary import Verdict
from wordle.app.opening import open_daily, open_practice
from wordle.app.puzzles import decode
from wordle.app.request import Request
from wordle.app.session import Session
from wordle.app.words import choose_alphabet, words_for
from wordle.app.world import open_world
from wordle.cli import options
from wordle.cli.choices import choose_strictness, is_typed, make_rules, read_file, standing_length
from wordle.core.alphabet import ENGLISH
from wordle.core.game import Puzzle
from wordle.core.record import language_of
from wordle.system.problem import Warn, WrongUsage
from wordle.system.terminal.console import can_redraw, is_terminal
from wordle.ui.loops.common import Preferences
from wordle.ui.loops.live import LiveScreen
from wordle.ui.views.keyboard import KEYBOARDS
from wordle.ui.views.theme import Depth, Style

if sys.platform == "win32":
    from wordle.system.terminal.windows import WindowsTerminal as SystemTerminal
else:
    from wordle.system.terminal.posix import PosixTerminal as SystemTerminal


_CODE = options.Parsed("code", decode)
_game_options = options.together(
    options.boards,
    options.strictness,
    options.lang,
    options.theme,
    click.option(
        "--keyboard",
        type=click.Choice(list(KEYBOARDS), case_sensitive=False),
        envvar="WORDLE_KEYBOARD",
        show_envvar=True,
        help="By default the language's own, or abc in line mode.",
    ),
    click.option("--copy/--no-copy", help="Copy the grid when the game ends."),
    click.option("--animation/--no-animation", default=True, help="Reveal a guess tile by tile."),
    click.option("--plain", is_flag=True, help="Line mode: one guess a line."),
    options.screen_reader,
    options.share_style,
)


def _dictionary(*verdicts: Verdict) -> Callable[[options.Command], options.Command]:
    return click.option(
        "--dictionary",
        type=click.Choice([verdict.value for verdict in verdicts], case_sensitive=False),
        default=Verdict.AUTO.value,
        help="What is a word: auto takes both enchant's and the bundled ones.",
    )


class _Chosen(NamedTuple):
    """The options of both commands, then those of `play` alone."""

    boards: int | None
    hard: bool | None
    strict: bool | None
    lang: str | None
    style: Style
    keyboard: str | None
    copy: bool
    animation: bool
    plain: bool
    screen_reader: bool
    light: bool
    spoiler: bool
    in_ascii: bool
    dictionary: str
    length: int | str | None = None
    tries: int | None = None
    adversary: bool = False
    words_file: str | None = None
    column: str | None = None


@click.command()
@click.argument("bare_code", metavar="[CODE]", type=_CODE, required=False)
@click.option("--code", type=_CODE, help="Play a friend's challenge; the same as CODE.")
@click.option("--new", is_flag=True, help="Give up the open game and begin another.")
@click.option(
    "--length",
    type=options.Parsed("length", options.length_or_any),
    metavar="N",
    help="3 to 11 letters; 5 by default. With --words, any plays each word at its own.",
)
@options.words
@options.tries
@click.option("--adversary", is_flag=True, help="The word is not fixed, and dodges each guess.")
@_game_options
@_dictionary(*Verdict)
def play(bare_code: Puzzle | None, code: Puzzle | None, new: bool, **rest: Any) -> None:
    """Play a random word, or resume the open game.

    \b
      wordle play --hard
      wordle play --boards 4
      wordle play --adversary
      wordle play --lang es
      wordle play --words spelling.txt --length any
    """
    if bare_code and code and bare_code != code:
        raise WrongUsage("Give one code, not two.")
    chosen, world = _Chosen(**rest), open_world()
    request = _request(chosen, code or bare_code, world.notices.add)
    _run(open_practice(world, request, new), chosen)


@click.command()
@click.argument("day", metavar="[DATE]", type=options.DAY, required=False)
@_game_options
@_dictionary(Verdict.AUTO, Verdict.ENCHANT, Verdict.BUILTIN)
def daily(day: date | None, **rest: Any) -> None:
    """Play today's word, or a past DATE's.

    \b
      wordle daily --copy
      wordle daily --boards 4
      wordle daily yesterday
      wordle daily 2026-03-14

    Everyone gets the same word on the same local date. It is not the New York Times's.
    """
    chosen, world = _Chosen(**rest), open_world()
    request = _request(chosen, None, world.notices.add)
    _run(open_daily(world, request, day or world.now().date()), chosen)


def _request(chosen: _Chosen, challenge: Puzzle | None, warn: Warn) -> Request:
    file = read_file(chosen.words_file, chosen.column)
    lang, boards, tries, any_length = (
        chosen.lang,
        chosen.boards,
        chosen.tries,
        chosen.length == "any",
    )
    if any_length and (challenge or chosen.adversary or not file):
        raise WrongUsage("--length any is for a list from --words, with no code and no adversary.")
    length = chosen.length if isinstance(chosen.length, int) and is_typed("length") else None
    if challenge:
        lang = _check_against_code(chosen, challenge, length)
        alphabet, rules = challenge.alphabet, challenge.rules
        length, boards, tries = rules.length, rules.boards, tries or rules.tries
    else:
        alphabet = choose_alphabet(lang, file.words if file else ())
    own = None
    if file:
        from wordle.system.wordfile.sifting import sift

        advice = "" if challenge else " (--length any plays them too)"
        own = sift(file, alphabet, length, warn, any_length=any_length, length_advice=advice)
        length = len(next(iter(own)))
    words = words_for(lang, alphabet, own)
    strictness = choose_strictness(chosen.hard, chosen.strict, boards or 1)
    rules = make_rules(
        alphabet=alphabet,
        length=length or standing_length(chosen.length, words),
        boards=boards,
        tries=tries,
        strictness=strictness,
        adversary=chosen.adversary,
    )
    answers = challenge.answers if challenge else ()
    return Request(
        rules, words, Verdict(chosen.dictionary), answers, any_length, strictness is None
    )


def _check_against_code(chosen: _Chosen, challenge: Puzzle, length: int | None) -> str | None:
    """Returns the language tag to play it with."""
    rules, lang = challenge.rules, chosen.lang
    if chosen.adversary:
        raise WrongUsage("A code fixes the word, so it cannot go with --adversary.")
    if length not in (None, rules.length):
        raise WrongUsage(f"That code's word has {rules.length} letters, not {length}.")
    if chosen.boards not in (None, rules.boards):
        raise WrongUsage(f"That code is not for {chosen.boards} boards, but for {rules.boards}.")
    if lang is None or language_of(lang) == rules.alphabet.lang:
        return lang
    if not is_typed("lang"):
        return None
    if rules.alphabet != ENGLISH:  # A code in A to Z may be any language's, as in 1.0.0.
        raise WrongUsage(f"That code is for --lang {rules.alphabet.lang}, not {lang}.")
    return lang


def _run(session: Session, chosen: _Chosen) -> None:
    style = chosen.style._replace(depth=Depth.PLAIN) if chosen.screen_reader else chosen.style
    sharing = chosen.light, chosen.spoiler, chosen.in_ascii
    preferences = Preferences(
        style, chosen.keyboard, chosen.copy, chosen.animation, chosen.screen_reader, *sharing
    )
    if (
        is_terminal(sys.stdin)
        and can_redraw(sys.stdout)
        and not (chosen.plain or chosen.screen_reader)
    ):
        LiveScreen(session, SystemTerminal(), preferences).run()
    else:
        from wordle.ui.loops.line import LineMode  # The first frame need not wait for it.

        LineMode(session, preferences).run()
