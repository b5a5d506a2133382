"""The entries of a user's word file, as it spells them."""

import re
from dataclasses import dataclass
from itertools import filterfalse, islice

from wordle.errors import AmbiguousColumnError, InvalidLiteralError, WordleError
from wordle.system.textfile import read_text
from wordle.wordfile.cells import entries, is_word
from wordle.wordfile.columns import cells_of, choose
from wordle.wordfile.tables import tables

WORD_LIMIT = 1_000_000
_BATCH = 1000  # Cells. Most batches are all bare words, which need no closer look.
_DOCUMENT = re.compile(r"\s*(\{\\rtf|%PDF|<!doctype|<html|<\?xml)", re.IGNORECASE)


@dataclass(frozen=True)
class WordFile:
    path: str
    words: list[str]  # In the file's order.
    others: set[str]  # Entries that are no word, such as phrases.
    columns: str  # Where in the file the words stood, if that took a choice.
    plain: bool  # It is bare words in one case, which cannot be misread.


def read_word_file(path: str, column: str | None = None) -> WordFile:
    """`column` is a label or a number from 1. Raises WordleError if the words cannot be told."""
    text = read_text(path)
    if not text.strip():
        raise WordleError(f"{path} is empty.")
    if _DOCUMENT.match(text):
        raise WordleError(f"{path} is a formatted document. Save it as plain text or CSV.")
    try:
        choice = choose(tables(text, path, column), column)
    except InvalidLiteralError as error:
        raise WordleError(f"{path} is not valid JSON, nor an array in code: {error}.") from error
    except AmbiguousColumnError as error:
        raise WordleError(f"{path} {error}.") from error
    words: dict[str, None] = {}
    distinct: set[str] = set()
    others: set[str] = set()
    cells = cells_of(choice)
    while found := list(islice(cells, _BATCH)):
        if not all(map(str.isalpha, found)):
            found = [entry for cell in found for entry in entries(cell)]
            others.update(filterfalse(is_word, found))
            found = list(filter(is_word, found))
        words |= dict.fromkeys(found)
        distinct.update(word if word.islower() else word.casefold() for word in found)
        if len(distinct) > WORD_LIMIT:
            raise WordleError(f"{path} has too many words: the limit is {WORD_LIMIT:,}.")
    chosen = choice.columns if max(map(len, choice.table.sample), default=0) > 1 else None
    bare = not (chosen or choice.table.header or re.search(r"[^\w\s,]|[\d_]", text))
    plain = bare and (text.islower() or text.isupper())
    return WordFile(path, list(words), others, " and ".join(map(str, chosen or ())), plain)
