"""Options that several commands share."""

import os
import sys
from collections.abc import Callable
from datetime import date, datetime
from typing import Any, TypeVar

import click

from wordle.core.letters import LENGTHS, fold, is_playable
from wordle.ui.theme import THEMES, Style, detect_style

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def word(text: str) -> str:
    """The type of an argument that is a word."""
    if not is_playable(folded := fold(text)):
        raise ValueError(f"{text!r} is not {LENGTHS[0]} to {LENGTHS[-1]} of the letters A to Z.")
    return folded


def past_day(text: str) -> date:
    """The type of an argument that is a daily's date."""
    try:
        day = datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        raise ValueError(f"{text!r} is not a date of the form YYYY-MM-DD.") from None
    if day > date.today():
        raise ValueError(f"{day} is in the future; today is {date.today()}.")
    return day


class Parsed(click.ParamType):  # type: ignore[type-arg]
    """Like giving click a function as the type, but showing the function's own message."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name, self._parse = name, parse

    def convert(
        self, value: str, param: click.Parameter | None, ctx: click.Context | None
    ) -> object:
        try:
            return self._parse(value)
        except ValueError as error:
            self.fail(str(error), param, ctx)


WORD = Parsed("word", word)
DAY = Parsed("date", past_day)
FILE = click.Path(readable=False)  # For shell completion. The reader has the better messages.


def _style(_context: click.Context, _option: click.Parameter, name: str) -> Style:
    return detect_style(name, os.environ, sys.stdout.isatty(), sys.stdout.encoding)


theme = click.option(
    "--theme",
    "style",
    type=click.Choice(list(THEMES), case_sensitive=False),
    default="standard",
    envvar="WORDLE_THEME",
    show_envvar=True,
    callback=_style,
    help="Green and yellow, orange and blue, or no colour.",
)
hard = click.option(
    "--hard/--no-hard",
    default=None,
    envvar="WORDLE_HARD",
    show_envvar=True,
    help="Hard mode: every revealed letter must be used.",
)
length = click.option(
    "--length",
    type=click.IntRange(LENGTHS[0], LENGTHS[-1]),
    metavar="N",
    help="Letters in the word; 5 by default.",
)
words = click.option(
    "--words", "words_file", type=FILE, metavar="FILE", help="Take the answers from this file."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
for_solver = together(
    hard,
    length,
    words,
    click.option(
        "--guesses",
        "guesses_file",
        type=FILE,
        metavar="FILE",
        help="Allow only these guesses, and the answers.",
    ),
    as_json,
    theme,
)
opener = click.option("--opener", type=WORD, help="Begin with this word.")
