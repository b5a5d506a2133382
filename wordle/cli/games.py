"""play, daily and challenge."""

import re
import sys
from datetime import date, datetime
from random import Random
from typing import Any, NamedTuple

import click

from wordle.cli import options
from wordle.cli.wiring import choose_vocabulary, open_history
from wordle.core import codes
from wordle.core.letters import DEFAULT_LENGTH
from wordle.core.record import Vocabulary, is_english
from wordle.session import Session, World
from wordle.system import bundled
from wordle.system.dictionary import Dictionary, Source
from wordle.system.problem import Problem
from wordle.ui.console import can_redraw, notify, say
from wordle.ui.theme import Depth, Style
from wordle.ui.tiles import KEYBOARDS

if sys.platform == "win32":
    from wordle.system.terminal.windows import WindowsTerminal as SystemTerminal
else:
    from wordle.system.terminal.posix import PosixTerminal as SystemTerminal

_NEEDS_WORDS = "The bundled words are English, so the answers must come from a file: "


def _language_tag(text: str) -> str:
    """The tag as enchant spells it: en-gb is en_GB."""
    if not (
        tag := re.fullmatch(r"([a-zA-Z]{2,3})(?:[_-]([a-zA-Z]{2}))?([_-][\w-]+)?", text, re.ASCII)
    ):
        raise ValueError(f"{text!r} is not a language tag such as en_GB or de.")
    language, region, variety = tag.groups("")
    return language.lower() + (region and f"_{region.upper()}") + variety


def _challenge_word(code: str) -> str:
    if not (word := codes.decode(code)):
        raise ValueError(f"{code!r} is not a challenge code. Check it for a typo.")
    return word


_game_options = options.together(
    options.hard,
    options.theme,
    click.option(
        "--keyboard",
        type=click.Choice(list(KEYBOARDS), case_sensitive=False),
        envvar="WORDLE_KEYBOARD",
        show_envvar=True,
        help="By default qwerty, or abc in line mode.",
    ),
    click.option("--copy", is_flag=True, help="Copy the grid when the game ends."),
    click.option("--plain", is_flag=True, help="Line mode: one guess a line."),
    click.option("--screen-reader", is_flag=True, help="Line mode, with results as sentences."),
    click.option("--no-animation", is_flag=True, help="Reveal a guess all at once."),
    click.option(
        "--dictionary",
        type=click.Choice([source.value for source in Source], case_sensitive=False),
        default=Source.AUTO.value,
        help="What is a word: auto takes both enchant's and the bundled ones.",
    ),
    click.option(
        "--lang",
        type=options.Parsed("tag", _language_tag),
        help="The enchant dictionary; en_US by default.",
    ),
)


class _GameOptions(NamedTuple):
    hard: bool | None
    style: Style
    keyboard: str | None
    copy: bool
    plain: bool
    screen_reader: bool
    no_animation: bool
    dictionary: str
    lang: str | None


@click.command()
@options.length
@options.words
@click.option(
    "--code",
    "challenge",
    type=options.Parsed("code", _challenge_word),
    help="Play a friend's challenge.",
)
@click.option("--new", is_flag=True, help="Give up the open game and begin another.")
@_game_options
def play(
    length: int | None, words_file: str | None, challenge: str | None, new: bool, **rest: Any
) -> None:
    """Play a random word, or resume the open game.

    \b
      wordle play --hard
      wordle play --length 7
      wordle play --words spelling.txt
    """
    chosen = _GameOptions(**rest)
    if challenge and length not in (None, len(challenge)):
        raise click.UsageError(f"That code's word has {len(challenge)} letters, not {length}.")
    world = _open_world(chosen, has_answers=bool(words_file or challenge))
    length = len(challenge) if challenge else length
    vocabulary = choose_vocabulary(length, words_file, world.dictionary.lang, world.notices.append)
    session = Session(world, vocabulary, chosen.hard)
    session.open_practice(challenge, new)
    _run(session, chosen)


@click.command()
@click.argument("day", metavar="[DATE]", type=options.DAY, required=False)
@_game_options
def daily(day: date | None, **rest: Any) -> None:
    """Play today's word, or a past DATE's.

    \b
      wordle daily --copy
      wordle daily 2026-03-14

    Everyone gets the same word on the same local date. It is not the New York Times's.
    """
    chosen = _GameOptions(**rest)
    world = _open_world(chosen, has_answers=False)
    session = Session(world, Vocabulary(DEFAULT_LENGTH, world.dictionary.lang), chosen.hard)
    session.open_daily(day or world.now().date())
    _run(session, chosen)


@click.command()
@click.argument("word", type=options.WORD)
def challenge(word: str) -> None:
    """Print a code with which a friend plays WORD.

    \b
      wordle challenge crane
      wordle play --code CJT0KAC
    """
    if word not in bundled.guesses(len(word)):
        notify(f"{word.upper()} is not among the bundled words, so it may be hard to find.")
    say(codes.encode(word))


def _open_world(chosen: _GameOptions, has_answers: bool) -> World:
    notices: list[str] = []
    lacks_answers = chosen.lang and not is_english(chosen.lang) and not has_answers
    advice = f"{_NEEDS_WORDS}wordle play --lang {chosen.lang} --words FILE"
    try:
        dictionary = Dictionary(Source(chosen.dictionary), chosen.lang, notices.append)
    except Problem as problem:
        raise Problem(f"{advice}. Also: {problem}" if lacks_answers else problem) from problem
    if lacks_answers:
        raise click.UsageError(advice)
    return World(open_history(notices.append), dictionary, datetime.now, Random(), notices)


def _run(session: Session, chosen: _GameOptions) -> None:
    # Each front end is imported only if it is used, which keeps the first frame quick.
    on_terminal = sys.stdin.isatty() and can_redraw(sys.stdout)
    if on_terminal and not (chosen.plain or chosen.screen_reader):
        from wordle.ui.live import LiveScreen

        keyboard, animate = chosen.keyboard or "qwerty", not chosen.no_animation
        LiveScreen(session, SystemTerminal(), chosen.style, keyboard, animate, chosen.copy).run()
    else:
        from wordle.ui.line_mode import LineMode

        style = chosen.style._replace(depth=Depth.PLAIN) if chosen.screen_reader else chosen.style
        LineMode(session, style, chosen.keyboard or "abc", chosen.screen_reader, chosen.copy).run()
