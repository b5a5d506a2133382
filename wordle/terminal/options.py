"""The options and argument types that most commands share."""

import inspect
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from functools import wraps
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from wordle.core.translation import _
from wordle.terminal.console import is_terminal
from wordle.terminal.theme import THEMES, ColourDepth, Style, detect_style

Command = TypeVar("Command", bound=Callable[..., Any])

_MAX_REPORT_WIDTH = 79


def combine(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Return one decorator that adds all of these options, in this order."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def bundle(
    name: str, build: Callable[..., object], *decorators: Callable[[Any], Any]
) -> Callable[[Any], Any]:
    """Return a decorator that adds options to a command, and passes it one value for all of them.

    `build` makes that value, and its parameters are named after the options. The command gets it
    as the argument `name`. One bundle may be among the options of another. If `build` has the
    parameter `sources`, it is told where the value of each option came from.
    """

    def decorate(command: Callable[..., None]) -> object:
        @wraps(command)
        def call(**arguments: object) -> None:
            wanted = inspect.signature(build).parameters
            values = {key: arguments.pop(key) for key in wanted if key in arguments}
            if "sources" in wanted:
                context = click.get_current_context()
                values["sources"] = {key: context.get_parameter_source(key) for key in values}
            command(**arguments, **{name: build(**values)})

        return combine(*decorators)(call)

    return decorate


def given_on_command_line(name: str) -> bool:
    """Return whether an option of the running command was typed, and is not just a default."""
    return click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE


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


def int_range(allowed: range) -> click.IntRange:
    """Return click's type for the numbers of a range."""
    return click.IntRange(allowed[0], allowed[-1])


PAST_DATE = ParsedType("date", parse_past_date)
GAME_NAME = ParsedType("name", parse_game_name)
# This gives shell completion of paths. The file is not checked here, because our messages say more.
FILE = click.Path(readable=False)


# Options for the output


def _make_style(theme: str, screen_reader: bool) -> Style:
    style = detect_style(theme, os.environ, is_terminal(sys.stdout), sys.stdout.encoding)
    if screen_reader:
        return style._replace(depth=ColourDepth.NO_CODES, screen_reader=True)
    return style


as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
display = bundle(
    "style",
    _make_style,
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


def report_width() -> int:
    """Return the width to which a printed report should be wrapped."""
    import shutil  # Starting a game does not need this, and it is slow to import.

    return min(shutil.get_terminal_size().columns - 1, _MAX_REPORT_WIDTH)
