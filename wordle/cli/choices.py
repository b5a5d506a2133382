"""From the options' values to rules and words. A flag outranks a standing preference."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from wordle.app.refusals import explain_letters
from wordle.app.words import Words
from wordle.core.alphabet import Alphabet
from wordle.core.rules import LENGTHS, Rules, Strictness, span
from wordle.system.problem import WrongUsage
from wordle.system.terminal.console import say

if TYPE_CHECKING:
    from wordle.system.wordfile.reader import WordFile

_RANKS = (ParameterSource.DEFAULT_MAP, ParameterSource.ENVIRONMENT, ParameterSource.COMMANDLINE)


def is_typed(name: str) -> bool:
    """Whether the option stands on the command line, and is not just a standing preference."""
    return _rank(name) == len(_RANKS)


def _rank(name: str) -> int:
    source = click.get_current_context().get_parameter_source(name)
    return _RANKS.index(source) + 1 if source in _RANKS else 0


def choose_strictness(hard: bool | None, strict: bool | None, boards: int = 1) -> Strictness | None:
    """None if the player has not said."""
    if boards > 1:  # A standing preference does not apply there.
        hard, strict = hard and is_typed("hard"), strict and is_typed("strict")
    if strict and hard is False and is_typed("strict") and is_typed("hard"):
        raise WrongUsage("--strict includes hard mode, so it cannot go with --no-hard.")
    if strict and (hard is None or _rank("strict") >= _rank("hard")):
        return Strictness.STRICT
    return None if hard is None and strict is None else Strictness(bool(hard))


def standing_length(preferred: int | str | None, words: Words) -> int | None:
    """A standing preference for a length applies only where there are such words."""
    return preferred if isinstance(preferred, int) and words.answers(preferred) else None


def make_rules(**settings: Any) -> Rules:
    """From those settings that are not None."""
    try:
        return Rules(**{name: value for name, value in settings.items() if value is not None})
    except ValueError as error:
        raise WrongUsage(f"{str(error).capitalize()}.") from error


def read_file(path: str | None, column: str | None = None) -> "WordFile | None":
    if path is None:
        if column is not None:
            raise WrongUsage("--column chooses a column of the file that --words names.")
        return None
    from wordle.system.wordfile.reader import read_word_file  # Its patterns are slow to compile.

    return read_word_file(path, column)


def as_tiles(text: str, alphabet: Alphabet) -> str:
    """A word from the command line."""
    word = alphabet.fold(text)
    if word.isalpha() and not alphabet.spells(word):
        raise WrongUsage(
            f"{text!r} cannot be played. {explain_letters(word, Rules(alphabet=alphabet))}"
        )
    if len(word) not in LENGTHS or not alphabet.spells(word):
        raise WrongUsage(f"{text!r} is not a word of {span(LENGTHS)} letters.")
    return word


def common_length(length: int | None, words: Iterable[str], alphabet: Alphabet) -> int | None:
    """The length on which --length and these words agree, if any is given."""
    for word in words:
        length = length or len(word)
        if len(word) != length:
            raise WrongUsage(f"{alphabet.upper(word)} has {len(word)} letters, not {length}.")
    return length


def say_json(value: object) -> None:
    import json  # No game needs it, and this module is on every game's way in.

    say(json.dumps(value))
