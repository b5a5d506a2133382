"""From options to the things that commands work with."""

from collections.abc import Iterable

import click

from wordle.core.letters import DEFAULT_LENGTH
from wordle.core.record import DEFAULT_LANG, Vocabulary
from wordle.system.database import Database, default_path
from wordle.system.history import History
from wordle.system.problem import Warn
from wordle.ui.console import notify, say


def open_history(warn: Warn = notify) -> History:
    return History(Database(default_path(), warn))


def read_file(path: str | None, length: int | None, warn: Warn = notify) -> tuple[str, ...]:
    if path is None:
        return ()
    from wordle.system.wordfile.reader import read_word_file
    from wordle.system.wordfile.sifting import sift

    return sift(read_word_file(path), length, warn)


def choose_vocabulary(
    length: int | None, words_file: str | None, lang: str = DEFAULT_LANG, warn: Warn = notify
) -> Vocabulary:
    own_words = read_file(words_file, length, warn)
    return Vocabulary(len(own_words[0]) if own_words else length or DEFAULT_LENGTH, lang, own_words)


def common_length(length: int | None, words: Iterable[str | None]) -> int | None:
    """The length on which --length and the words on the command line agree, if any is given."""
    for word in filter(None, words):
        length = length or len(word)
        if len(word) != length:
            raise click.UsageError(f"{word.upper()} has {len(word)} letters, not {length}.")
    return length


def say_json(value: object) -> None:
    import json

    say(json.dumps(value))
