"""Reading a spelling list: its entries, which may be phrases, and the clue that goes with each."""

import re
from collections.abc import Iterator

from wordle.errors import WordleError
from wordle.system.languages import Language
from wordle.wordfile.cells import entries, matches_label, normalise_label, strip_markup, tokens
from wordle.wordfile.columns import ColumnChoice
from wordle.wordfile.literals import Row
from wordle.wordfile.reader import read_word_table

_MAX_ENTRIES = 5000
_CLUE_LABELS = (
    "clue", "meaning", "definition", "sentence", "example", "examplesentence", "hint",
    "description", "back", "value", "translation",
)  # fmt: skip
# A first line with only these words is the list's title.
_TITLE_WORDS = {
    "my",
    "this",
    "weekly",
    "week",
    "week's",
    "spelling",
    "spellings",
    "word",
    "words",
    "list",
    "test",
}
_NUMBERING = re.compile(r"^\W*\d+[.):]?\s")
_CLUE_SEPARATOR = re.compile(r"(?<=\S)(?:\s+[-–—=]+|:)\s+")


def read_spelling_list(
    path: str, column: str | None, clue_column: str | None, language: Language | None
) -> list[tuple[str, str]]:
    """Return each entry of the list with its clue, which is empty if the file has none."""
    choice = read_word_table(path, column, language, show_words=False, allow_phrases=True).choice
    clue_index = _find_clue_column(choice, clue_column, path)
    word_indices = None if choice.columns is None else [each.index for each in choice.columns]
    is_glossary = choice.table.may_be_list and word_indices == [0] and clue_index is None

    found: list[tuple[str, str]] = []
    for number, row in enumerate(choice.rows()):
        if number == 0 and _is_title(row):
            continue
        if is_glossary:
            # The line was split into single words. Several after the first are its definition,
            # but one or two are too few to be a clue.
            clue = " ".join(row[1:]) if len(row) > 3 else ""
        else:
            clue = row[clue_index] if clue_index is not None and clue_index < len(row) else ""
        clue = " ".join(strip_markup(clue).split())
        for index, cell in enumerate(row):
            if word_indices is None or index in word_indices:
                text, own_clue = _split_off_clue(cell)
                found += [(entry, clue or own_clue) for entry in _entries_as_written(text)]
        if len(found) > _MAX_ENTRIES:
            raise WordleError(
                f"{path} is too long for a spelling list: the limit is {_MAX_ENTRIES:,}."
            )
    return found


def _find_clue_column(choice: ColumnChoice, wanted: str | None, path: str) -> int | None:
    header = choice.table.header or []
    sample = choice.table.sample
    column_count = max(map(len, [header, *sample]))
    if wanted is not None:
        for index in range(column_count):
            label = header[index] if index < len(header) else ""
            if matches_label(label, wanted) or wanted == str(index + 1):
                return index
        raise WordleError(f"{path} has no column {wanted!r} to take the clues from.")
    if choice.columns is None:
        return None

    others = set(range(column_count)) - {column.index for column in choice.columns}
    labels = {
        normalise_label(label): index for index, label in enumerate(header) if index in others
    }
    for label in _CLUE_LABELS:
        if label in labels:
            return labels[label]

    def phrase_count(index: int) -> int:
        return sum(1 for row in sample if index < len(row) and len(tokens(row[index])) > 1)

    best = max(sorted(others), key=phrase_count, default=None)
    return best if best is not None and phrase_count(best) > 0 else None


def _is_title(row: Row) -> bool:
    words = [word.strip(":").casefold() for cell in row for word in tokens(cell)]
    return len(words) > 1 and _TITLE_WORDS.issuperset(words)


def _split_off_clue(cell: str) -> tuple[str, str]:
    """Split a cell such as "3. friend - a pal" into its entry and its clue.

    A list in which only a few words have clues has no column for them, so they end up here.
    """
    text, *clue = _CLUE_SEPARATOR.split(_NUMBERING.sub("", cell).strip(), maxsplit=1)
    return text, " ".join(strip_markup("".join(clue)).split())


def _entries_as_written(text: str) -> Iterator[str]:
    """Like `entries`, but keep digits, and an apostrophe at the start or end of a word."""
    found = entries(text)
    if len(found) == 1 and re.search(r"\d", text.partition("(")[0]):
        # "Week 4" must be reported as unplayable, and must not become the word "Week".
        yield text
        return
    for entry in found:
        # An apostrophe at one end only is not a quotation mark, as in "dogs'" or "'tis".
        match = re.search(rf"(['‘’]?){re.escape(entry)}(['’]?)", text)
        yield match[0] if match and bool(match[1]) != bool(match[2]) else entry
