"""Options that several commands share. `choices` makes sense of their values."""

import os
import re
import sys
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any, TypeVar

import click

from wordle.core.rules import BOARD_COUNTS, LENGTHS, TRY_COUNTS, format_range
from wordle.system.console import is_terminal
from wordle.ui.views.theme import THEMES, Style, detect_style

Command = TypeVar("Command", bound=Callable[..., Any])


def combine(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


class ParsedType(click.ParamType):  # type: ignore[type-arg]
    """Like giving click a function as the type, but showing the function's own message."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name, self._parse = name, parse

    def convert(
        self, value: object, param: click.Parameter | None, ctx: click.Context | None
    ) -> object:
        try:
            return self._parse(str(value))
        except ValueError as error:
            self.fail(str(error), param, ctx)


def parse_past_date(text: str) -> date:
    """The type of an argument that is a daily's date."""
    today = date.today()
    if (name := text.strip().lower()) in ("today", "yesterday"):
        return today - timedelta(days=name == "yesterday")
    try:
        parts = re.fullmatch(r"(\d{4})-(\d\d?)-(\d\d?)", name)
        day = date(*map(int, parts.groups() if parts else (0, 0, 0)))
    except ValueError:
        raise ValueError(f"{text!r} is not today, yesterday or a date as YYYY-MM-DD.") from None
    if day > today:
        raise ValueError(f"{day} is in the future; today is {today}.")
    return day


def parse_game_name(text: str) -> str:
    """The type of an argument that names a stored game. A date may be typed in any way."""
    is_date = re.fullmatch(r"\s*(\d+-\d+-\d+|today|yesterday)\s*", text, re.I)
    return str(parse_past_date(text)) if is_date else text


def language_tag(text: str) -> str:
    """The tag as enchant spells it: en-gb is en_GB."""
    tag = re.fullmatch(r"([a-z]{2,3})(?:[_-]([a-z]{2}))?([_-][\w-]+)?", text, re.ASCII | re.I)
    if not tag:
        raise ValueError(f"{text!r} is not a language tag such as es, de or en_GB.")
    language, region, variety = tag.groups("")
    return language.lower() + (region and f"_{region.upper()}") + variety


def int_range(allowed: range) -> click.IntRange:
    return click.IntRange(allowed[0], allowed[-1])


DAY = ParsedType("date", parse_past_date)
GAME = ParsedType("name", parse_game_name)
FILE = click.Path(readable=False)  # For shell completion. The reader has the better messages.


def _style(_context: click.Context, _option: click.Parameter, name: str) -> Style:
    return detect_style(name, os.environ, is_terminal(sys.stdout), sys.stdout.encoding)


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
strictness = combine(
    click.option(
        "--hard/--no-hard",
        default=None,
        envvar="WORDLE_HARD",
        show_envvar=True,
        help="Hard mode: every revealed letter must be used.",
    ),
    click.option(
        "--strict/--no-strict", default=None, help="Strict mode: a guess must fit every clue."
    ),
)
lang = click.option(
    "--lang", type=ParsedType("tag", language_tag), help="The language, such as es or de_DE."
)
length = click.option(
    "--length", type=int_range(LENGTHS), metavar="N", help="Letters in the word; 5 by default."
)
boards = click.option(
    "--boards", type=int_range(BOARD_COUNTS), metavar="N", help="So many words at once."
)
tries = click.option(
    "--tries",
    type=int_range(TRY_COUNTS),
    metavar="N",
    help="So many guesses; by default 5 more than the boards.",
)
words = combine(
    click.option(
        "--words", "words_file", type=FILE, metavar="FILE", help="Take the answers from this file."
    ),
    click.option(
        "--column", metavar="NAME", help="The file's column: its header, its number, or all."
    ),
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
share_style = combine(
    click.option("--light/--no-light", help="Share with white squares for absent."),
    click.option("--spoiler/--no-spoiler", help="Share each guess too, between || marks."),
    click.option("--ascii/--no-ascii", "in_ascii", help="Share G, Y and - in place of emoji."),
)
screen_reader = click.option("--screen-reader", is_flag=True, help="Give results as sentences.")


def length_or_any(text: str) -> int | str:
    if text.lower() == "any" or (text.strip().isdecimal() and int(text) in LENGTHS):
        return "any" if text.isalpha() else int(text)
    raise ValueError(f"{text!r} is not {format_range(LENGTHS)}, nor any.")
