"""From the options' values to rules and words. A flag outranks a standing preference."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from wordle.app.words import Vocabulary, explain_foreign_letters
from wordle.core.alphabet import Alphabet
from wordle.core.rules import LENGTHS, Rules, Strictness, format_range
from wordle.errors import UsageError
from wordle.system.console import print_lines

if TYPE_CHECKING:
    from wordle.wordfile.reader import WordFile

_RANKS = (ParameterSource.DEFAULT_MAP, ParameterSource.ENVIRONMENT, ParameterSource.COMMANDLINE)


def given_on_command_line(name: str) -> bool:
    """Whether the option stands on the command line, and is not just a standing preference."""
    return _rank(name) == len(_RANKS)


def _rank(name: str) -> int:
    source = click.get_current_context().get_parameter_source(name)
    return _RANKS.index(source) + 1 if source in _RANKS else 0


def choose_strictness(hard: bool | None, strict: bool | None, boards: int = 1) -> Strictness | None:
    """None if the player has not said."""
    if boards > 1:  # A standing preference does not apply there.
        hard, strict = (
            hard and given_on_command_line("hard"),
            strict and given_on_command_line("strict"),
        )
    if (
        strict
        and hard is False
        and given_on_command_line("strict")
        and given_on_command_line("hard")
    ):
        raise UsageError("--strict includes hard mode, so it cannot go with --no-hard.")
    if strict and (hard is None or _rank("strict") >= _rank("hard")):
        return Strictness.STRICT
    return None if hard is None and strict is None else Strictness(bool(hard))


def saved_length(preferred: int | str | None, words: Vocabulary) -> int | None:
    """A standing preference for a length applies only where there are such words."""
    return preferred if isinstance(preferred, int) and words.answers(preferred) else None


def make_rules(**settings: Any) -> Rules:
    """From those settings that are not None."""
    try:
        return Rules(**{name: value for name, value in settings.items() if value is not None})
    except ValueError as error:
        raise UsageError(f"{str(error).capitalize()}.") from error


def read_optional_word_file(path: str | None, column: str | None = None) -> "WordFile | None":
    if path is None:
        if column is not None:
            raise UsageError("--column chooses a column of the file that --words names.")
        return None
    from wordle.wordfile.reader import read_word_file  # Its patterns are slow to compile.

    return read_word_file(path, column)


def parse_word(text: str, alphabet: Alphabet) -> str:
    """A word from the command line."""
    word = alphabet.fold(text)
    if word.isalpha() and not alphabet.spells(word):
        raise UsageError(
            f"{text!r} cannot be played. {explain_foreign_letters(word, Rules(alphabet=alphabet))}"
        )
    if len(word) not in LENGTHS or not alphabet.spells(word):
        raise UsageError(f"{text!r} is not a word of {format_range(LENGTHS)} letters.")
    return word


def common_length(length: int | None, words: Iterable[str], alphabet: Alphabet) -> int | None:
    """The length on which --length and these words agree, if any is given."""
    for word in words:
        length = length or len(word)
        if len(word) != length:
            raise UsageError(f"{alphabet.upper(word)} has {len(word)} letters, not {length}.")
    return length


def print_json(value: object) -> None:
    import json  # No game needs it, and this module is on every game's way in.

    print_lines(json.dumps(value))
