"""play and daily."""

import sys
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

import click

from wordle.app.context import open_context
from wordle.app.session import GameRequest, Session
from wordle.app.start import open_daily, open_practice
from wordle.app.words import DictionaryMode, choose_alphabet, make_vocabulary, parse_code
from wordle.cli import options
from wordle.cli.resolve import (
    choose_strictness,
    common_length,
    given_on_command_line,
    make_rules,
    parse_word,
    read_optional_word_file,
    saved_length,
)
from wordle.core import codes
from wordle.core.alphabet import ENGLISH
from wordle.core.game import Puzzle
from wordle.core.record import language_of
from wordle.errors import UsageError, Warn
from wordle.system.console import can_redraw, is_terminal, print_lines, print_notices
from wordle.ui.common import Preferences
from wordle.ui.live import LiveScreen
from wordle.ui.views.keyboard import KEYBOARDS
from wordle.ui.views.theme import Depth, Style

if sys.platform == "win32":
    from wordle.system.windows import WindowsTerminal as SystemTerminal
else:
    from wordle.system.posix import PosixTerminal as SystemTerminal


_CODE = options.ParsedType("code", parse_code)
_game_options = options.combine(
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


def _dictionary(*verdicts: DictionaryMode) -> Callable[[options.Command], options.Command]:
    return click.option(
        "--dictionary",
        type=click.Choice(
            [dictionary_mode.value for dictionary_mode in verdicts], case_sensitive=False
        ),
        default=DictionaryMode.AUTO.value,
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
    type=options.ParsedType("length", options.length_or_any),
    metavar="N",
    help="3 to 11 letters; 5 by default. With --words, any plays each word at its own.",
)
@options.words
@options.tries
@click.option("--adversary", is_flag=True, help="The word is not fixed, and dodges each guess.")
@_game_options
@_dictionary(*DictionaryMode)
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
        raise UsageError("Give one code, not two.")
    chosen, context = _Chosen(**rest), open_context()
    request = _request(chosen, code or bare_code, context.notices.add)
    _run(open_practice(context, request, new), chosen)


@click.command()
@click.argument("day", metavar="[DATE]", type=options.DAY, required=False)
@_game_options
@_dictionary(DictionaryMode.AUTO, DictionaryMode.ENCHANT, DictionaryMode.BUILTIN)
def daily(day: date | None, **rest: Any) -> None:
    """Play today's word, or a past DATE's.

    \b
      wordle daily --copy
      wordle daily --boards 4
      wordle daily yesterday
      wordle daily 2026-03-14

    Everyone gets the same word on the same local date. It is not the New York Times's.
    """
    chosen, context = _Chosen(**rest), open_context()
    request = _request(chosen, None, context.notices.add)
    _run(open_daily(context, request, day or context.now().date()), chosen)


def _request(chosen: _Chosen, challenge: Puzzle | None, warn: Warn) -> GameRequest:
    file = read_optional_word_file(chosen.words_file, chosen.column)
    lang, boards, tries, any_length = (
        chosen.lang,
        chosen.boards,
        chosen.tries,
        chosen.length == "any",
    )
    if any_length and (challenge or chosen.adversary or not file):
        raise UsageError("--length any is for a list from --words, with no code and no adversary.")
    length = (
        chosen.length
        if isinstance(chosen.length, int) and given_on_command_line("length")
        else None
    )
    if challenge:
        lang = _check_against_code(chosen, challenge, length)
        alphabet, rules = challenge.alphabet, challenge.rules
        length, boards, tries = rules.length, rules.boards, tries or rules.tries
    else:
        alphabet = choose_alphabet(lang, file.words if file else ())
    own = None
    if file:
        from wordle.wordfile.selection import select_words

        advice = "" if challenge else " (--length any plays them too)"
        own = select_words(
            file, alphabet, length, warn, any_length=any_length, length_advice=advice
        )
        length = len(next(iter(own)))
    words = make_vocabulary(lang, alphabet, own)
    strictness = choose_strictness(chosen.hard, chosen.strict, boards or 1)
    rules = make_rules(
        alphabet=alphabet,
        length=length or saved_length(chosen.length, words),
        boards=boards,
        tries=tries,
        strictness=strictness,
        adversary=chosen.adversary,
    )
    answers = challenge.answers if challenge else ()
    return GameRequest(
        rules, words, DictionaryMode(chosen.dictionary), answers, any_length, strictness is None
    )


def _check_against_code(chosen: _Chosen, challenge: Puzzle, length: int | None) -> str | None:
    """Returns the language tag to play it with."""
    rules, lang = challenge.rules, chosen.lang
    if chosen.adversary:
        raise UsageError("A code fixes the word, so it cannot go with --adversary.")
    if length not in (None, rules.length):
        raise UsageError(f"That code's word has {rules.length} letters, not {length}.")
    if chosen.boards not in (None, rules.boards):
        raise UsageError(f"That code is not for {chosen.boards} boards, but for {rules.boards}.")
    if lang is None or language_of(lang) == rules.alphabet.lang:
        return lang
    if not given_on_command_line("lang"):
        return None
    if rules.alphabet != ENGLISH:  # A code in A to Z may be any language's, as in 1.0.0.
        raise UsageError(f"That code is for --lang {rules.alphabet.lang}, not {lang}.")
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
        from wordle.ui.line import LineMode  # The first frame need not wait for it.

        LineMode(session, preferences).run()


@click.command()
@click.argument("texts", metavar="WORD...", nargs=-1, required=True)
@options.tries
@options.lang
def challenge(texts: tuple[str, ...], tries: int | None, lang: str | None) -> None:
    """Print a code with which a friend plays WORD.

    \b
      wordle challenge crane
      wordle challenge crane moist --tries 8
      wordle play CJT0KAC

    Several words make a game of several boards.
    """
    alphabet = choose_alphabet(lang, typed=texts)
    answers = [parse_word(text, alphabet) for text in texts]
    length = common_length(None, answers, alphabet)
    rules = make_rules(alphabet=alphabet, length=length, boards=len(answers), tries=tries)
    try:
        puzzle = Puzzle.under(rules, answers)
    except ValueError as error:
        raise UsageError(f"{str(error).capitalize()}.") from error
    bundled = make_vocabulary(lang, alphabet).guesses(rules.length)
    for word in answers:
        if word not in bundled:
            print_notices(
                f"{alphabet.upper(word)} is not among the bundled words, so it may be hard to find."
            )
    print_lines(codes.encode(puzzle))
