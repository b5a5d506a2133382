"""Reading a spelling list: its entries, which may be phrases, and the clue that goes with each."""

import re
from collections.abc import Iterator

from wordle.errors import WordleError
from wordle.lexicon.languages import Language
from wordle.lexicon.wordfile.cells import (
    Row,
    entries,
    matches_label,
    normalise_label,
    strip_markup,
    tokens,
)
from wordle.lexicon.wordfile.columns import ColumnChoice
from wordle.lexicon.wordfile.reader import read_word_table

_MAX_ENTRIES = 5000
# If a line has only spaces between a word and what follows, fewer words than this are not a clue.
_MIN_UNSEPARATED_CLUE_WORDS = 3
# These are the labels of a column of clues, best first, as `normalise_label` writes them.
_CLUE_LABELS = (
    "clue", "meaning", "definition", "sentence", "example", "examplesentence", "hint",
    "description", "back", "value", "translation",
)  # fmt: skip
# A first line with only these words is the list's title.
_TITLE_WORDS = {
    "my", "this", "weekly", "week", "week's", "spelling", "spellings", "word", "words", "list",
    "test",
}  # fmt: skip
# This matches the number in "1 friend", "2. friend", "3.friend" and "4)friend", but not in "10:30".
_NUMBERING = re.compile(r"^\W*\d+(?:\s|[.):](?=\D))")
# This matches the middle of "friend - a pal", "friend = a pal" and "friend: a pal".
_CLUE_SEPARATOR = re.compile(r"(?<=\S)(?:\s+[-–—=]+|:)\s+")


def read_spelling_list(
    path: str, column: str | None, clue_column: str | None, language: Language | None
) -> list[tuple[str, str]]:
    """Return each entry of the list with its clue, which is empty if the file has none."""
    choice = read_word_table(path, column, language, show_words=False, allow_phrases=True).choice
    clue_index = _find_clue_column(choice, clue_column, path)
    word_indices = [word_column.index for word_column in choice.columns]

    entries_with_clues = []
    for row_index, row in enumerate(choice.rows()):
        if row_index == 0 and _is_title(row):
            continue
        row_clue = _clean_clue(_clue_in_row(row, choice, clue_index))
        for index, cell in enumerate(row):
            if choice.uses_every_cell or index in word_indices:
                text, cell_clue = _split_off_clue(cell)
                for entry in _entries_as_written(text):
                    entries_with_clues.append((entry, row_clue or cell_clue))
        if len(entries_with_clues) > _MAX_ENTRIES:
            raise WordleError(
                f"{path} is too long for a spelling list: the limit is {_MAX_ENTRIES:,}."
            )
    return entries_with_clues


def _find_clue_column(choice: ColumnChoice, wanted: str | None, path: str) -> int | None:
    """Return the index of the column of clues, if there is one. `wanted` is the user's choice."""
    header = choice.table.header or []
    sample = choice.table.sample
    column_count = max(len(row) for row in [header, *sample])
    if wanted is not None:
        for index in range(column_count):
            if matches_label(_cell_at(header, index), wanted) or wanted == str(index + 1):
                return index
        raise WordleError(f"{path} has no column {wanted!r} to take the clues from.")
    if choice.uses_every_cell:
        return None

    word_indices = [column.index for column in choice.columns]
    other_indices = [index for index in range(column_count) if index not in word_indices]
    indices_by_label = {normalise_label(_cell_at(header, index)): index for index in other_indices}
    for label in _CLUE_LABELS:
        if label in indices_by_label:
            return indices_by_label[label]

    # Without a label to go by, the clues are in the column with the most phrases.
    best_index = None
    most_phrases = 0
    for index in other_indices:
        phrase_count = sum(1 for row in sample if len(tokens(_cell_at(row, index))) > 1)
        if phrase_count > most_phrases:
            best_index = index
            most_phrases = phrase_count
    return best_index


def _clue_in_row(row: Row, choice: ColumnChoice, clue_index: int | None) -> str:
    """Return the clue that the row has outside the cells of its words, or an empty string."""
    if clue_index is not None:
        return _cell_at(row, clue_index)
    # A line such as "friend someone you like" was split at every space, so its clue is in pieces.
    only_first_cell_is_word = [column.index for column in choice.columns] == [0]
    if choice.table.is_split_at_spaces and only_first_cell_is_word:
        clue_words = row[1:]
        if len(clue_words) >= _MIN_UNSEPARATED_CLUE_WORDS:
            return " ".join(clue_words)
    return ""


def _cell_at(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def _clean_clue(clue: str) -> str:
    """Remove a clue's markup, and reduce each run of white space to one space."""
    return " ".join(strip_markup(clue).split())


def _is_title(row: Row) -> bool:
    words = [word.strip(":").casefold() for cell in row for word in tokens(cell)]
    return len(words) > 1 and _TITLE_WORDS.issuperset(words)


def _split_off_clue(cell: str) -> tuple[str, str]:
    """Split a cell such as "3. friend - a pal" into its entry and its clue.

    A list in which only a few words have clues has no column for them, so they end up here.
    """
    text = _NUMBERING.sub("", cell).strip()
    separator = _CLUE_SEPARATOR.search(text)
    if separator is None:
        return text, ""
    return text[: separator.start()], _clean_clue(text[separator.end() :])


def _entries_as_written(text: str) -> Iterator[str]:
    """Like `entries`, but keep digits, and an apostrophe at the start or end of a word."""
    found_entries = entries(text)
    before_note, _, _note = text.partition("(")
    if len(found_entries) == 1 and re.search(r"\d", before_note):
        # "Week 4" must be reported as unplayable, and must not become the word "Week".
        yield text
        return
    for entry in found_entries:
        # An apostrophe at one end only is not a quotation mark, as in "dogs'" or "'tis".
        match = re.search(rf"(?P<before>['‘’]?){re.escape(entry)}(?P<after>['’]?)", text)
        if match and bool(match["before"]) != bool(match["after"]):
            yield match.group()
        else:
            yield entry
