"""Reading a spelling list: its entries, which may be phrases, and the clue that goes with each.

`sheet` divides the file into sections, and the word-file reader finds the columns of each.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from wordle.core.translation import _
from wordle.core.wording import format_number
from wordle.errors import WordleError
from wordle.lexicon.languages import Language
from wordle.lexicon.wordfile import cells
from wordle.lexicon.wordfile.cells import Row, matches_label, normalise_label, tokens
from wordle.lexicon.wordfile.columns import ColumnChoice, choose_columns
from wordle.lexicon.wordfile.literals import looks_like_literal
from wordle.lexicon.wordfile.reader import naming_file, read_word_text
from wordle.lexicon.wordfile.tables import Table, candidate_tables
from wordle.spell import sheet
from wordle.spell.sheet import CELL_SEPARATOR, CLUE_SEPARATOR, MAX_PHRASE_WORDS, Section
from wordle.spell.words import without_invisibles

_MAX_ENTRIES = 5000
_MAX_LINES = 20_000
_MAX_CHARACTERS = 500_000
_MAX_LINES_ABOVE_HEADER = 10
# These are the labels of a column of clues, best first, as `normalise_label` writes them.
_CLUE_LABELS = (
    "clue", "meaning", "definition", "sentence", "example", "examplesentence", "hint",
    "description", "back", "value", "translation",
)  # fmt: skip


class ListOptions(NamedTuple):
    """The user's choice of a part of the file."""

    column: str | None = None
    clue_column: str | None = None
    section: str | None = None


@dataclass
class WordList:
    """What a file holds.

    Attributes:
        entries: Each word or phrase with its clue, which may be empty.
        left_out: The lines that are not words.
        part_count: The number of sections that have entries.
    """

    entries: list[tuple[str, str]] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    part_count: int = 0


def read_word_list(path: str, options: ListOptions, language: Language | None) -> WordList:
    """Read a spelling list, or raise a WordleError that says what is wrong with it."""
    text = read_word_text(path, language)
    if len(text) > _MAX_CHARACTERS or len(text.splitlines()) > _MAX_LINES:
        raise WordleError(_("{path} is too long for a spelling list.").format(path=path))
    text = without_invisibles(text).replace("\xa0", " ")
    lines = [line.rstrip().lstrip(" ") for line in text.splitlines() if line.strip()]
    header = next(filter(sheet.is_header, lines[:_MAX_LINES_ABOVE_HEADER]), "")
    if looks_like_literal(iter(lines)):
        sections = [Section("", lines)]
    else:
        is_table = bool(header or options.column or options.clue_column)
        sections = sheet.split_sections(lines, header, is_table)
    if options.section and (selected := sheet.select_sections(sections, options.section)):
        sections = selected
        options = options._replace(section=None)

    word_list = WordList()
    for section in sections:
        word_list.left_out += filter(None, [section.heading, *section.left_out])
        if header and header not in section.lines:
            section.lines.insert(0, header)
        if section.lines not in ([], [header]):
            with naming_file(path):
                _read_section(section, bool(header), options, word_list)
        if len(word_list.entries) > _MAX_ENTRIES:
            message = _("{path} has too many words: the limit is {limit}.")
            raise WordleError(message.format(path=path, limit=format_number(_MAX_ENTRIES)))
    if options.section and not word_list.entries:
        message = _('{path} has no words under a heading with "{text}".')
        raise WordleError(message.format(path=path, text=options.section))
    return word_list


def _read_section(
    section: Section, has_header: bool, options: ListOptions, word_list: WordList
) -> None:
    choice = _choose_columns(section, has_header, options)
    header = choice.table.header or []
    clue_index = _find_clue_column(choice, options.clue_column)
    # A lone label, such as "Word", may have been meant as one of the words.
    titles = [*choice.table.titles, *([] if has_header or not header else [header])]
    word_list.left_out += [" ".join(row) for row in titles]
    word_list.part_count += 1

    word_indices = [column.index for column in choice.columns]
    if options.section:  # No heading has this text, so it may name a column, or be in one.
        named = [i for i, label in enumerate(header) if sheet.has_text(label, options.section)]
        word_indices = named or word_indices
    for row in choice.rows():
        if options.section and not named and not _is_in_section(row, choice, options.section):
            continue
        if not word_indices:
            texts = [text for index, text in enumerate(row) if index != clue_index]
            entries = _entries_in_line(",".join(texts))
        else:
            entries = [each for i in word_indices for each in _entries_in_line(_cell_at(row, i))]
        row_clue = _clue_in_row(row, choice, clue_index)
        word_list.entries += [(entry, _clean_clue(row_clue or clue)) for entry, clue in entries]


def _choose_columns(section: Section, has_header: bool, options: ListOptions) -> ColumnChoice:
    """Ask the word-file reader, unless the section is plainly words and nothing else."""
    text = "\n".join(section.lines)
    tables = list(candidate_tables(text, options.column, allow_phrases=True))
    table = tables[0]
    if options.column or options.clue_column:
        return choose_columns(tables, options.column, show_words=False)
    if has_header:
        return choose_columns(candidate_tables(text, _a_label(section), True), None, False)
    lines = section.lines
    is_glossary = table.is_split_at_spaces and any(row[MAX_PHRASE_WORDS:] for row in table.sample)
    # These are lines such as "big - large", which the reader would take for two lists.
    has_meanings = table.has_real_columns and table.header is None
    if not _is_list_of_words(section):
        if section.is_marked and not is_glossary:
            # An item has one entry, so whatever follows that is its clue.
            lines = [
                line if CLUE_SEPARATOR.search(line) else CELL_SEPARATOR.sub(": ", line, count=1)
                for line in lines
            ]
        elif not has_meanings:
            return choose_columns(tables, None, show_words=False)
    return ColumnChoice(Table(None, [[line] for line in lines]), columns=[], uses_every_cell=True)


def _a_label(section: Section) -> str:
    """Return a label of the header, by which the word-file reader can tell that it is one."""
    header = next(filter(sheet.is_header, section.lines))
    labels = [cell.strip(cells.SURROUNDING_PUNCTUATION) for cell in CELL_SEPARATOR.split(header)]
    return max(labels, key=len)


def _is_list_of_words(section: Section) -> bool:
    """Return whether the lines have several entries each, and not a word and then its clue."""
    rows = [cells.entries(line) for line in section.lines]
    lengths = [len(entry.split()) for row in rows for entry in row[1:]]
    if not lengths or max(lengths) > MAX_PHRASE_WORDS or lengths.count(1) < len(lengths) / 2:
        return False
    # Without a heading, pairs of words may be a vocabulary list, so the reader asks about those.
    is_sheet = bool(section.heading) and not section.is_marked
    return is_sheet or (max(map(len, rows)) > 2 and ", " in section.lines[0])


def _is_in_section(row: Row, choice: ColumnChoice, wanted: str) -> bool:
    """Return whether a row has a cell such as "Week 6", or has "6" in a column called "Week"."""
    labelled = zip(choice.table.header or [], row, strict=False)
    return any(
        sheet.has_text(f"{label} {cell}", wanted) and len(cell.split()) <= 2
        for label, cell in labelled
        if not cells.is_word_column_label(label)
    )


def _find_clue_column(choice: ColumnChoice, wanted: str | None) -> int | None:
    """Return the index of the column of clues, if there is one. `wanted` is the user's choice."""
    header = choice.table.header or []
    sample = choice.table.sample
    column_count = max(len(row) for row in [header, *sample])
    if wanted is not None:
        for index in range(column_count):
            if matches_label(_cell_at(header, index), wanted) or wanted == str(index + 1):
                return index
        message = _("There is no column {name} to take the clues from.")
        raise WordleError(message.format(name=repr(wanted)))
    if choice.uses_every_cell or choice.table.is_split_at_spaces:
        return None

    word_indices = [column.index for column in choice.columns]
    other_indices = [index for index in range(column_count) if index not in word_indices]
    indices_by_label = {normalise_label(_cell_at(header, index)): index for index in other_indices}
    for label in _CLUE_LABELS:
        if label in indices_by_label:
            return indices_by_label[label]

    def phrase_count(index: int) -> int:
        return sum(1 for row in sample if len(tokens(_cell_at(row, index))) > 1)

    # Without a label to go by, the clues are in the column with the most phrases.
    return max(filter(phrase_count, other_indices), key=phrase_count, default=None)


def _clue_in_row(row: Row, choice: ColumnChoice, clue_index: int | None) -> str:
    """Return the clue that the row has outside the cells of its words, or an empty string."""
    if clue_index is not None:
        # A sentence with a comma and no quotation marks has been split, and a space follows that.
        pieces = [_cell_at(row, clue_index)]
        spare_cells = len(row) - len(choice.table.header or [])
        for cell in row[clue_index + 1 :][: max(spare_cells, 0)]:
            if not (choice.table.header or cell.startswith(" ")):
                break
            pieces.append(cell)
        return ",".join(pieces).strip(", ")
    # A line such as "friend someone you like" was split at every space, so its clue is in pieces.
    only_first_cell_is_word = [column.index for column in choice.columns] == [0]
    if choice.table.is_split_at_spaces and only_first_cell_is_word and len(row) > MAX_PHRASE_WORDS:
        return " ".join(row[1:])
    return ""


def _cell_at(row: Row, index: int) -> str:
    return row[index] if index < len(row) else ""


def _clean_clue(clue: str) -> str:
    """Remove a clue's markup, and reduce each run of white space to one space."""
    return " ".join(cells.strip_markup(clue).split())


def _entries_in_line(text: str) -> list[tuple[str, str]]:
    """Split text such as "knee, wrist" or "friend - a pal, a mate" into entries and their clues."""
    words, *rest = CLUE_SEPARATOR.split(text, maxsplit=1)
    first, *others = CELL_SEPARATOR.split(words, maxsplit=1)
    if others and any(len(entry.split()) > MAX_PHRASE_WORDS for entry in cells.entries(others[0])):
        words, rest = first, [text[len(first) + 1 :].strip('"')]
    parts = CELL_SEPARATOR.split(re.sub(r"\([^()]*\)", "(", words)) if others else [words]
    return [(entry, "".join(rest)) for part in parts for entry in _entries_as_written(part)]


def _entries_as_written(text: str) -> Iterator[str]:
    """Like `entries`, but keep digits, and an apostrophe at the start or end of a word."""
    found_entries = cells.entries(text)
    before_note = re.sub(r"^\W*\d+[.):]", "", text.partition("(")[0])
    if len(found_entries) == 1 and re.search(r"\d", before_note):
        # "12 March" must be reported as left out, and must not become the word "March".
        yield text.strip()
        return
    for entry in found_entries:
        # An apostrophe at one end only is not a quotation mark, as in "dogs'" or "'tis".
        match = re.search(rf"(?P<before>['‘’]?){re.escape(entry)}(?P<after>['’]?)", text)
        if match and bool(match["before"]) != bool(match["after"]):
            yield match.group()
        else:
            yield entry
