"""The options and argument types that several commands share. `resolve` turns them into rules."""

import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, TypeVar

import click

from wordle.core.rules import BOARD_COUNTS, BUNDLED_LENGTHS, TRY_COUNTS
from wordle.core.translation import _
from wordle.history.sharing import Preferences
from wordle.lexicon.languages import language_tag_for_name
from wordle.terminal.console import is_terminal
from wordle.terminal.keyboard import KEYBOARDS
from wordle.terminal.theme import THEMES, ColourDepth, Style, detect_style

Command = TypeVar("Command", bound=Callable[..., Any])
# The values of a command's options, by their parameter names.
Params = Mapping[str, Any]

_MAX_REPORT_WIDTH = 79


def combine(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Return one decorator that adds all of these options, in this order."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


# Argument types


class ParsedType(click.ParamType):  # type: ignore[type-arg]
    """A type defined by a function. If that raises ValueError, its message is shown to the user."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name = name
        self._parse = parse

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> object:
        try:
            return self._parse(str(value))
        except ValueError as error:
            self.fail(str(error), param, ctx)


def parse_date(text: str) -> date:
    """Parse "today", "yesterday" or YYYY-MM-DD."""
    name = text.strip().lower()
    if name == "today":
        return date.today()
    if name == "yesterday":
        return date.today() - timedelta(days=1)
    match = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", name)
    if match is not None:
        with suppress(ValueError):
            return date(*map(int, match.groups()))
    raise ValueError(
        _("{text} is not today, yesterday or a date as YYYY-MM-DD.").format(text=repr(text))
    )


def parse_past_date(text: str) -> date:
    """Like `parse_date`, but refuse a date after today."""
    day = parse_date(text)
    if day > date.today():
        raise ValueError(
            _("{date} is in the future; today is {today}.").format(date=day, today=date.today())
        )
    return day


def parse_game_name(text: str) -> str:
    """Return the name of a stored game. A date in any accepted form becomes YYYY-MM-DD."""
    if re.fullmatch(r"\s*(\d+-\d+-\d+|today|yesterday)\s*", text, re.IGNORECASE):
        return parse_past_date(text).isoformat()
    return text


def parse_language(text: str) -> str:
    """Return a language's tag as enchant spells it: "en-gb" gives "en_GB", and "Español" "es"."""
    match = re.fullmatch(
        r"([a-z]{2,3})(?:[_-]([a-z]{2}))?([_-][\w-]+)?", text, re.ASCII | re.IGNORECASE
    )
    if match is None:
        tag = language_tag_for_name(text)
        if tag is None:
            raise ValueError(
                f"{text!r} is not a bundled language's name, or a language tag such as es or en_GB."
            )
        return tag
    language, region, variety = match.groups("")
    return language.lower() + (f"_{region.upper()}" if region else "") + variety


def int_range(allowed: range) -> click.IntRange:
    """Return click's type for the numbers of a range."""
    return click.IntRange(allowed[0], allowed[-1])


PAST_DATE = ParsedType("date", parse_past_date)
GAME_NAME = ParsedType("name", parse_game_name)
# This gives shell completion of paths. The file is not checked here, because our messages say more.
FILE = click.Path(readable=False)


# Options for the rules and the words


def lang_option(help_text: str) -> Callable[[Command], Command]:
    """Return the --lang option, with a help text that suits the command."""
    return click.option("--lang", type=ParsedType("language", parse_language), help=help_text)


def boards_option(help_text: str) -> Callable[[Command], Command]:
    """Return the --boards option, with a help text that suits the command."""
    return click.option("--boards", type=int_range(BOARD_COUNTS), metavar="N", help=help_text)


lang = lang_option("Language of the words, such as es, de_DE or French.")
boards = boards_option("Number of words to solve at once.")
length = click.option(
    "--length",
    type=int_range(BUNDLED_LENGTHS),
    metavar="N",
    help="Number of letters. The default is 5.",
)
tries = click.option(
    "--tries",
    type=int_range(TRY_COUNTS),
    metavar="N",
    help="Number of guesses allowed. The default is 6, or 5 more than the boards if there are "
    "several.",
)
strictness = combine(
    click.option(
        "--hard/--no-hard",
        default=None,
        envvar="WORDLE_HARD",
        show_envvar=True,
        help="Hard mode: green and yellow letters must be used again.",
    ),
    click.option(
        "--strict/--no-strict", default=None, help="Strict mode: each guess must fit every clue."
    ),
)
column = click.option(
    "--column",
    metavar="NAME",
    help="Column of the file that holds the words: its header, its number, or 'all'.",
)
words = combine(
    click.option(
        "--words",
        "words_file",
        type=FILE,
        metavar="FILE",
        help="Use the words in this file as the possible answers.",
    ),
    column,
)


# Options for the output

as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
display = combine(
    click.option(
        "--theme",
        type=click.Choice(list(THEMES), case_sensitive=False),
        default="standard",
        envvar="WORDLE_THEME",
        show_envvar=True,
        help="Colours: green and yellow, orange and blue, or none.",
    ),
    click.option(
        "--screen-reader/--no-screen-reader", help="Give sentences instead of drawings and tables."
    ),
)
game_display = combine(
    display,
    click.option(
        "--keyboard",
        type=click.Choice(list(KEYBOARDS), case_sensitive=False),
        envvar="WORDLE_KEYBOARD",
        show_envvar=True,
        help="Layout of the on-screen keyboard. The default is the language's own, or abc with "
        "--plain.",
    ),
    click.option("--animation/--no-animation", default=True, help="Animate the tiles."),
    click.option("--plain", is_flag=True, help="Play line by line, without the full screen."),
)
sharing = combine(
    click.option("--light/--no-light", help="Share with white squares instead of black ones."),
    click.option(
        "--spoiler/--no-spoiler",
        help="Share the guesses too, as ||spoilers||, which Discord hides.",
    ),
    click.option("--ascii/--no-ascii", help="Share with G, Y and - instead of emoji."),
    click.option("--short/--no-short", help="Share several boards in a few lines, without grids."),
)


def make_style(params: Params) -> Style:
    """Return the style for stdout, given the `display` options."""
    style = detect_style(params["theme"], os.environ, is_terminal(sys.stdout), sys.stdout.encoding)
    if params["screen_reader"]:
        return style._replace(depth=ColourDepth.NO_CODES, screen_reader=True)
    return style


def make_preferences(params: Params) -> Preferences:
    """Collect the options that say how a game is shown and shared."""
    chosen = {name: params[name] for name in Preferences._fields if name in params}
    return Preferences(style=make_style(params), **chosen)


def report_width() -> int:
    """Return the width to which a printed report should be wrapped."""
    import shutil  # Starting a game does not need this, and it is slow to import.

    return min(shutil.get_terminal_size().columns - 1, _MAX_REPORT_WIDTH)
