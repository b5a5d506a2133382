"""The options that choose a game's rules and words. `resolve.py` works out what they ask for.

An option's value can come from the command line, the environment or the saved settings, in that
order of priority. A value from the last two is only a *user default*: where it does not apply, such
as hard mode on several boards, it is ignored. The same value on the command line is an error.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import click
from click.core import ParameterSource

from wordle.core.rules import BOARD_COUNTS, BUNDLED_LENGTHS, TRY_COUNTS
from wordle.core.translation import _
from wordle.lexicon.languages import language_tag_for_name
from wordle.terminal.options import FILE, Command, ParsedType, bundle, combine, int_range

ANY_LENGTH = "any"
_PRIORITIES = {
    ParameterSource.DEFAULT_MAP: 1,
    ParameterSource.ENVIRONMENT: 2,
    ParameterSource.COMMANDLINE: 3,
}


class RuleOptions(NamedTuple):
    """The options that decide a game's rules and words. None means that one was not given.

    `sources` says where the value of each option came from.
    """

    lang: str | None = None
    length: int | str | None = None
    boards: int | None = None
    tries: int | None = None
    hard: bool | None = None
    strict: bool | None = None
    adversary: bool = False
    words_file: str | None = None
    column: str | None = None
    sources: Mapping[str, ParameterSource | None] = {}

    def was_typed(self, name: str) -> bool:
        """Return whether an option was on the command line, and is not just a user default."""
        return self.sources.get(name) is ParameterSource.COMMANDLINE

    def priority(self, name: str) -> int:
        """Return a number that is higher for an option with a stronger source."""
        source = self.sources.get(name)
        return 0 if source is None else _PRIORITIES.get(source, 0)


def with_rule_options(*decorators: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Add some of the options below to a command, which gets them as `rule_options`."""
    return bundle("rule_options", RuleOptions, *decorators)


def parse_language(text: str) -> str:
    """Return a language's tag as enchant spells it: "en-gb" gives "en_GB", and "Español" "es"."""
    match = re.fullmatch(
        r"([a-z]{2,3})(?:[_-]([a-z]{2}))?([_-][\w-]+)?", text, re.ASCII | re.IGNORECASE
    )
    if match is None:
        tag = language_tag_for_name(text)
        if tag is None:
            message = _("{text} is not a bundled language's name, or a language tag such as es.")
            raise ValueError(message.format(text=repr(text)))
        return tag
    language, region, variety = match.groups("")
    return language.lower() + (f"_{region.upper()}" if region else "") + variety


def lang_option_with_help(help_text: str) -> Callable[[Command], Command]:
    """Return the --lang option, with a help text that suits the command."""
    return click.option("--lang", type=ParsedType("language", parse_language), help=help_text)


def boards_option_with_help(help_text: str) -> Callable[[Command], Command]:
    """Return the --boards option, with a help text that suits the command."""
    return click.option("--boards", type=int_range(BOARD_COUNTS), metavar="N", help=help_text)


lang_option = lang_option_with_help("Language of the words, such as es, de_DE or French.")
boards_option = boards_option_with_help("Number of words to solve at once.")
length_option = click.option(
    "--length",
    type=int_range(BUNDLED_LENGTHS),
    metavar="N",
    help="Number of letters. The default is 5.",
)
tries_option = click.option(
    "--tries",
    type=int_range(TRY_COUNTS),
    metavar="N",
    help="Number of guesses allowed. The default is 6, or 5 more than the boards if there are "
    "several.",
)
strictness_options = combine(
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
column_option = click.option(
    "--column",
    metavar="NAME",
    help="Column of the file that holds the words: its header, its number, or 'all'.",
)
words_options = combine(
    click.option(
        "--words",
        "words_file",
        type=FILE,
        metavar="FILE",
        help="Use the words in this file as the possible answers.",
    ),
    column_option,
)
