"""Deciding which column of a table holds the words: the one most like a list of distinct words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest

from wordle.errors import InvalidWordFileError
from wordle.wordfile.cells import (
    FUNCTION_WORDS,
    SURROUNDING_PUNCTUATION,
    LabelHint,
    entries,
    is_number,
    is_word,
    is_word_label,
    label_hint,
    matches_label,
    normalise_label,
    tokens,
)
from wordle.wordfile.literals import Row
from wordle.wordfile.tables import Table

ALL_COLUMNS = "all"  # The value of --column for a file in which every cell is a word.

_GOOD_SCORE = 0.6  # A column with this score shows that the text was split in the right way.
_NEARLY_AS_GOOD = 0.75  # A column with this share of the best score could also be the one.
_MIN_WORD_LENGTH = 3  # A shorter cell is far more often a grade or a part of speech.
_MAX_COLUMNS = 60  # A row with more cells than this is a list, and not part of a table.
_MAX_COLUMNS_NAMED = 3
# This scales down the score of a column of dates, parts of speech or pronunciations.
_DESCRIPTIVE_WEIGHT = 0.25

# A column with nothing but these describes the words beside it.
_DATE_AND_GRAMMAR_WORDS = frozenset(
    """january february march april may june july august september october november december
    jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday
    saturday sunday mon tue tues wed thu thur thurs fri sat sun
    noun verb adj adjective adv adverb pronoun preposition""".split()  # noqa: SIM905
)
# These occur in phonetic transcriptions, and not in ordinary spelling.
_PHONETIC_LETTERS = re.compile("[ɪʊʃʒɑɒʌɜɝɚɹɡɐʁːˈˌ]")
_TOTAL_LABELS = {"total", "totals", "subtotal", "sum", "average", "mean"}


@dataclass(frozen=True)
class Column:
    """One column of a table, judged by the table's sample of rows.

    Attributes:
        index: Its position, counted from 0.
        label: Its header, which may be empty.
        words: The words in it.
        score: The share of all rows in which it has a word that it has not had before.
        purity: The same, as a share of only the rows in which it is not empty.
    """

    index: int
    label: str
    words: list[str]
    score: float
    purity: float

    @property
    def name(self) -> str:
        """A description such as "column 2 (Word)"."""
        name = f"column {self.index + 1}"
        return f"{name} ({self.label[:30]})" if self.label else name


@dataclass(frozen=True)
class ColumnChoice:
    """A table, with the columns that hold its words. `columns` is None if every cell does."""

    table: Table
    columns: list[Column] | None

    def rows(self) -> Iterator[Row]:
        """Yield the table's rows, without totals, and without repeats of the header."""
        table = self.table
        sample = [row for row in table.sample if not _is_total_row(row, table.sample)]
        return (row for row in chain(sample, table.rest) if row != table.header)

    def cells(self) -> Iterator[str]:
        """Yield the cells that hold the words."""
        if self.columns is None:
            return chain.from_iterable(self.rows())
        indices = [column.index for column in self.columns]
        return (row[index] for row in self.rows() for index in indices if index < len(row))


def choose_columns(tables: Iterable[Table], wanted: str | None, show_words: bool) -> ColumnChoice:
    """Pick the best of the ways to split a file, and the columns in it that hold the words.

    `wanted` is the user's --column option. If it is not found, or two columns are about equally
    likely, InvalidWordFileError is raised. Its message quotes words only if `show_words` is true.
    """
    table, columns = _best_table(tables)
    if wanted is not None:
        return ColumnChoice(table, _find_wanted(columns, wanted, show_words))
    if table.may_be_list and _is_glossary(table):
        return ColumnChoice(table, columns[:1])
    if table.may_be_list and _is_plain_list(table, columns):
        return ColumnChoice(table, None)
    return ColumnChoice(table, _likeliest_columns(columns, show_words))


def _best_table(tables: Iterable[Table]) -> tuple[Table, list[Column]]:
    tried = []
    for table in tables:
        columns = _score_columns(table)
        has_word_label = any(is_word_label(column.label) for column in columns)
        if has_word_label or _best_score(columns) >= _GOOD_SCORE:
            return table, columns
        tried.append((table, columns))
    return max(tried, key=lambda pair: _best_score(pair[1]))


def _score_columns(table: Table) -> list[Column]:
    rows = [row[:_MAX_COLUMNS] for row in (table.header or [], *table.sample)]
    columns = []
    for index, (label, *cells) in enumerate(zip_longest(*rows, fillvalue="")):
        filled_cells = [entries(cell) for cell in cells if cell.strip(SURROUNDING_PUNCTUATION)]
        word_cells = [found for found in filled_cells if found and all(map(is_word, found))]
        words = list(chain.from_iterable(word_cells))
        distinct = {
            found[0].casefold() for found in word_cells if len(found[0]) >= _MIN_WORD_LENGTH
        }

        count: float = len(distinct)
        if distinct <= _DATE_AND_GRAMMAR_WORDS or _are_pronunciations(words):
            count *= _DESCRIPTIVE_WEIGHT
        column = Column(
            index=index,
            label=label.strip(SURROUNDING_PUNCTUATION),
            words=words,
            score=count / max(len(cells), 1),
            purity=count / max(len(filled_cells), 1),
        )
        columns.append(column)
    return columns


def _are_pronunciations(words: list[str]) -> bool:
    phonetic = [word for word in words if _PHONETIC_LETTERS.search(word)]
    return len(phonetic) > len(words) / 4


def _best_score(columns: list[Column]) -> float:
    return max((column.score for column in columns), default=0)


def _find_wanted(columns: list[Column], wanted: str, show_words: bool) -> list[Column] | None:
    found = [
        column
        for column in columns
        if matches_label(column.label, wanted) or wanted == str(column.index + 1)
    ]
    if found:
        return found
    if wanted == ALL_COLUMNS:
        return None
    likeliest_first = sorted(columns, key=lambda column: -column.score)
    available = _describe_columns(likeliest_first, show_words, "; ") or "no columns"
    raise InvalidWordFileError(f"has no column {wanted!r}. It has {available}")


def _likeliest_columns(columns: list[Column], show_words: bool) -> list[Column]:
    certain = [column for column in columns if is_word_label(column.label)]
    if certain:
        return certain

    with_words = [column for column in columns if column.words]
    candidates = [
        column
        for column in with_words
        if label_hint(column.label) is LabelHint.LIKELY and column.purity >= _GOOD_SCORE
    ]
    if not candidates:
        threshold = _NEARLY_AS_GOOD * _best_score(with_words)
        # A column that holds nothing but words is a list even if it is shorter than its neighbour.
        candidates = [
            column
            for column in with_words
            if column.score >= threshold or (column.purity == 1 and column.score >= threshold / 2)
        ]
        plausible = [c for c in candidates if label_hint(c.label) is not LabelHint.UNLIKELY]
        candidates = plausible or candidates

    # Columns such as "Week 1" and "Week 2" are parts of one list.
    names = {normalise_label(column.label) or column.index for column in candidates}
    if len(names) > 1:
        raise InvalidWordFileError(
            f"could have its words in {_describe_columns(candidates, show_words, ' or ')}. "
            f"Choose one, as in --column {candidates[0].index + 1}, or use --column {ALL_COLUMNS}"
        )
    return [
        column for column in with_words if (normalise_label(column.label) or column.index) in names
    ]


def _describe_columns(columns: list[Column], show_words: bool, separator: str) -> str:
    descriptions = []
    for column in columns[:_MAX_COLUMNS_NAMED]:
        if show_words and column.words:
            examples = ", ".join(word[:20] for word in column.words[:3])
            descriptions.append(f"{column.name}: {examples}")
        else:
            descriptions.append(column.name)
    if len(columns) > _MAX_COLUMNS_NAMED:
        descriptions.append(f"{len(columns) - _MAX_COLUMNS_NAMED} more")
    return separator.join(descriptions)


def _is_plain_list(table: Table, columns: list[Column]) -> bool:
    """Return whether the cells are simply a list of words, written several to a line."""
    row_widths = [sum(1 for cell in row[:_MAX_COLUMNS] if tokens(cell)) for row in table.sample]
    if len(row_widths) <= 1 or max(row_widths) <= 1 or max(row_widths) >= _MAX_COLUMNS:
        return True

    text_indices = {index for row in table.sample for index, cell in enumerate(row) if tokens(cell)}
    text_columns = [column for column in columns if column.index in text_indices]
    if not text_columns or any(_is_descriptive(column, table) for column in text_columns):
        return False

    all_entries = [entry for row in table.sample for cell in row for entry in entries(cell)]
    words = [entry for entry in all_entries if is_word(entry)]
    has_uneven_rows = len(set(row_widths)) > 1

    # Words that all have one length are a Wordle list, however they are arranged.
    if len(words) == len(all_entries) and len({len(word) for word in words}) == 1:
        return has_uneven_rows or all(column.purity > 0.5 for column in text_columns)
    if has_uneven_rows and max(row_widths) > 2:
        is_mostly_words = len(words) >= _NEARLY_AS_GOOD * len(all_entries)
        return is_mostly_words and text_columns[0].purity > 0.5
    # If most rows have exactly two cells, they may be words and their translations.
    if len(text_columns) == 2 and row_widths.count(2) > len(row_widths) / 2:
        return False
    return all(column.purity > _NEARLY_AS_GOOD for column in text_columns)


def _is_descriptive(column: Column, table: Table) -> bool:
    """Return whether the column holds dates, parts of speech, pronunciations or mostly numbers."""
    lower_case_words = {word.casefold() for word in column.words}
    if len(column.words) > 1 and lower_case_words <= _DATE_AND_GRAMMAR_WORDS:
        return True
    cells = [row[column.index] for row in table.sample if column.index < len(row)]
    numbers = [cell for cell in cells if is_number(cell)]
    return len(numbers) > len(cells) / 2 or _are_pronunciations(column.words)


def _is_glossary(table: Table) -> bool:
    """Return whether each line is a word and then its definition, with only a space in between."""
    headwords = [row[0].casefold() for row in table.sample]
    if not all(is_word(word) and len(word) >= _MIN_WORD_LENGTH for word in headwords):
        return False
    are_distinct = len(set(headwords) - FUNCTION_WORDS) == len(headwords)
    definitions = [row for row in table.sample if not FUNCTION_WORDS.isdisjoint(row[1:])]
    return are_distinct and len(headwords) > 1 and len(definitions) > len(headwords) / 2


def _is_total_row(row: Row, rows: list[Row]) -> bool:
    """Return whether a row sums up the others. TOTAL can also be one of the words."""
    if len(row) < 2:
        return False
    labels = [
        cell.strip(SURROUNDING_PUNCTUATION + ":")
        for cell in row
        if normalise_label(cell) in _TOTAL_LABELS
    ]
    if not labels or not any(map(is_number, row)):
        return False

    other_rows = [other for other in rows if other is not row]
    others_are_lower_case = any(cell.strip().islower() for cell in chain(*other_rows[:20]))
    if others_are_lower_case and not labels[0].islower():
        return True
    if row is not rows[-1]:
        return False
    for cell, *cells_above in zip_longest(row, *other_rows, fillvalue=""):
        counts = [int(text) for text in cells_above if text.strip().isdecimal() and len(text) < 19]
        if len(counts) > 1 and cell.strip() == str(sum(counts)):
            return True
    return False
