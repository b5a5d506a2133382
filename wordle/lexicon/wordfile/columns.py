"""Deciding which column of a table holds the words: the one most like a list of distinct words."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest

from wordle.core.translation import _
from wordle.errors import InvalidWordFileError
from wordle.lexicon.wordfile.cells import (
    ALL_COLUMNS,
    FUNCTION_WORDS,
    MIN_WORD_LENGTH,
    SURROUNDING_PUNCTUATION,
    LabelHint,
    Row,
    entries,
    has_letters,
    is_number,
    is_word,
    is_word_column_label,
    label_hint,
    matches_label,
    normalise_label,
)
from wordle.lexicon.wordfile.tables import Table

# Only this many columns are examined. Without a header, a row this long is taken to be a list.
_MAX_COLUMNS = 60

# A column with this many distinct words per row shows that the text was split in the right way.
_WELL_SPLIT_WORDS_PER_ROW = 0.6
# A label such as "Answer" is believed if its column has this many distinct words per filled cell.
_BELIEVABLE_WORDS_PER_FILLED_CELL = 0.6
# A column could be the list if it has this share of the number of words in the fullest column.
_RIVAL_SHARE = 0.75
# Half of that is enough for a column with nothing but distinct words, as it may be a shorter list.
_SHORTER_LIST_RIVAL_SHARE = _RIVAL_SHARE / 2
# Dates, parts of speech and pronunciations look like words, so each counts as only part of one.
_DESCRIPTIVE_WORD_WEIGHT = 0.25
# Many pronunciations, such as "help", have no phonetic letter, so this share of them is enough.
_MIN_PHONETIC_SHARE = 0.25

# Several columns are one list only if each has more than this many distinct words per filled cell.
# The lower limit applies if the lengths of the words or of the rows already suggest one list.
_LIST_WORDS_PER_FILLED_CELL = 0.75
_LIKELY_LIST_WORDS_PER_FILLED_CELL = 0.5
# In a list with rows of different lengths, at least this share of the entries are single words.
_UNEVEN_LIST_WORD_SHARE = 0.75

_ROWS_COMPARED_WITH_TOTAL = 20  # This many rows show whether the list is in lower case.
_MAX_COUNT_DIGITS = 18  # A longer number is not a count, and int() refuses very long ones.

# These keep an error message short.
_MAX_COLUMNS_NAMED = 3
_MAX_EXAMPLE_WORDS = 3
_MAX_EXAMPLE_LENGTH = 20
_MAX_LABEL_LENGTH = 30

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
        words_per_row: The number of distinct words, divided by the number of rows. It is 1 if every
            row has a new word. Empty cells, numbers, phrases and repeats all lower it. Only the
            first word of a cell counts, and words that describe other words count for less.
        words_per_filled_cell: The same, except that empty cells do not lower it.
    """

    index: int
    label: str
    words: list[str]
    words_per_row: float
    words_per_filled_cell: float

    @property
    def name(self) -> str:
        """A description such as "column 2 (Word)"."""
        name = _("column {number}").format(number=self.index + 1)
        return f"{name} ({self.label[:_MAX_LABEL_LENGTH]})" if self.label else name


@dataclass(frozen=True)
class ColumnChoice:
    """A table, with the place in it where the words are.

    Attributes:
        table: The table.
        columns: The columns that hold the words. This is empty if `uses_every_cell` is true.
        uses_every_cell: Whether the words are in all of the cells, however long the rows are.
    """

    table: Table
    columns: list[Column]
    uses_every_cell: bool = False

    def rows(self) -> Iterator[Row]:
        """Yield the table's rows, without repeats of the header, and without rows of totals.

        Beyond the sample, only the last row is checked for being a total.
        """
        table = self.table
        sample = [row for row in table.sample if not _is_total_row(row, table.sample)]
        rest = _without_final_total(table.rest, table.sample)
        return (row for row in chain(sample, rest) if row != table.header)

    def cells(self) -> Iterator[str]:
        """Yield the cells that hold the words."""
        if self.uses_every_cell:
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
        return _choose_wanted_columns(table, columns, wanted, show_words)
    if _is_glossary(table):
        return ColumnChoice(table, columns[:1])
    if _is_one_list(table, columns):
        return ColumnChoice(table, columns=[], uses_every_cell=True)
    return ColumnChoice(table, _likeliest_columns(columns, show_words))


def _best_table(tables: Iterable[Table]) -> tuple[Table, list[Column]]:
    """Return the first table with a good column of words, or else the one that comes closest."""
    tried = []
    for table in tables:
        columns = _measure_columns(table)
        has_word_label = any(is_word_column_label(column.label) for column in columns)
        if has_word_label or _most_words_per_row(columns) >= _WELL_SPLIT_WORDS_PER_ROW:
            return table, columns
        tried.append((table, columns))

    def words_per_row(attempt: tuple[Table, list[Column]]) -> float:
        _table, its_columns = attempt
        return _most_words_per_row(its_columns)

    return max(tried, key=words_per_row)


def _measure_columns(table: Table) -> list[Column]:
    header = table.header or []
    rows = [row[:_MAX_COLUMNS] for row in (header, *table.sample)]
    columns = []
    for index, (label, *cells) in enumerate(zip_longest(*rows, fillvalue="")):
        columns.append(_measure_column(index, label, cells))
    return columns


def _measure_column(index: int, label: str, cells: list[str]) -> Column:
    filled_cells = [cell for cell in cells if cell.strip(SURROUNDING_PUNCTUATION)]
    words = []
    distinct_words = set()
    for cell in filled_cells:
        cell_entries = entries(cell)
        if cell_entries and all(map(is_word, cell_entries)):
            words += cell_entries
            first_word = cell_entries[0]
            if len(first_word) >= MIN_WORD_LENGTH:
                distinct_words.add(first_word.casefold())

    describes_other_words = distinct_words <= _DATE_AND_GRAMMAR_WORDS or _are_pronunciations(words)
    weight = _DESCRIPTIVE_WORD_WEIGHT if describes_other_words else 1
    weighted_word_count = weight * len(distinct_words)
    return Column(
        index=index,
        label=label.strip(SURROUNDING_PUNCTUATION),
        words=words,
        words_per_row=weighted_word_count / len(cells) if cells else 0,
        words_per_filled_cell=weighted_word_count / len(filled_cells) if filled_cells else 0,
    )


def _are_pronunciations(words: list[str]) -> bool:
    phonetic_words = [word for word in words if _PHONETIC_LETTERS.search(word)]
    return len(phonetic_words) > _MIN_PHONETIC_SHARE * len(words)


def _most_words_per_row(columns: list[Column]) -> float:
    return max((column.words_per_row for column in columns), default=0)


def _choose_wanted_columns(
    table: Table, columns: list[Column], wanted: str, show_words: bool
) -> ColumnChoice:
    """Follow the user's --column option, which is a label, a position counted from 1, or "all"."""
    matching_columns = [
        column
        for column in columns
        if matches_label(column.label, wanted) or wanted == str(column.index + 1)
    ]
    if matching_columns:
        return ColumnChoice(table, matching_columns)
    if wanted == ALL_COLUMNS:
        return ColumnChoice(table, columns=[], uses_every_cell=True)
    likeliest_first = sorted(columns, key=lambda column: column.words_per_row, reverse=True)
    available = _describe_columns(likeliest_first, show_words, "; ") or _("no columns")
    message = _("The file has no column {name}. It has {columns}.")
    raise InvalidWordFileError(message.format(name=repr(wanted), columns=available))


def _likeliest_columns(columns: list[Column], show_words: bool) -> list[Column]:
    """Return the columns of the one list of words. Raises InvalidWordFileError if it has rivals."""
    certain = [column for column in columns if is_word_column_label(column.label)]
    if certain:
        return certain

    with_words = [column for column in columns if column.words]
    candidates = [column for column in with_words if _has_believable_label(column)]
    if not candidates:
        candidates = _fullest_columns(with_words)
    if not candidates:
        return []

    first_candidate = candidates[0]
    if not all(_are_same_list(first_candidate, column) for column in candidates):
        message = _(
            "The file could have its words in {columns}. "
            "Choose one, as in --column {number}, or use --column all."
        )
        rivals = _describe_columns(candidates, show_words, _(" or "))
        raise InvalidWordFileError(message.format(columns=rivals, number=first_candidate.index + 1))
    return [column for column in with_words if _are_same_list(first_candidate, column)]


def _has_believable_label(column: Column) -> bool:
    """Return whether the column has a label such as "Answer", and has the words to match it."""
    has_likely_label = label_hint(column.label) is LabelHint.LIKELY
    return has_likely_label and column.words_per_filled_cell >= _BELIEVABLE_WORDS_PER_FILLED_CELL


def _fullest_columns(columns: list[Column]) -> list[Column]:
    """Return the column with the most distinct words, and those that come close to it.

    One with a label such as "Meaning" is left out, unless all of them have such labels.
    """
    most_words_per_row = _most_words_per_row(columns)
    fullest = []
    for column in columns:
        has_only_distinct_words = column.words_per_filled_cell == 1
        share_needed = _SHORTER_LIST_RIVAL_SHARE if has_only_distinct_words else _RIVAL_SHARE
        if column.words_per_row >= share_needed * most_words_per_row:
            fullest.append(column)
    plausible = [column for column in fullest if label_hint(column.label) is not LabelHint.UNLIKELY]
    return plausible or fullest


def _are_same_list(first: Column, second: Column) -> bool:
    """Return whether these are one column, or have labels such as "Week 1" and "Week 2"."""
    if first.index == second.index:
        return True
    label = normalise_label(first.label)
    return label != "" and label == normalise_label(second.label)


def _describe_columns(columns: list[Column], show_words: bool, separator: str) -> str:
    descriptions = []
    for column in columns[:_MAX_COLUMNS_NAMED]:
        if show_words and column.words:
            examples = [word[:_MAX_EXAMPLE_LENGTH] for word in column.words[:_MAX_EXAMPLE_WORDS]]
            descriptions.append(f"{column.name}: {', '.join(examples)}")
        else:
            descriptions.append(column.name)
    if len(columns) > _MAX_COLUMNS_NAMED:
        descriptions.append(_("{count} more").format(count=len(columns) - _MAX_COLUMNS_NAMED))
    return separator.join(descriptions)


def _is_one_list(table: Table, columns: list[Column]) -> bool:
    """Return whether all of the cells make up one list of words, however many are on a line."""
    if table.has_real_columns:
        return False
    if len(table.sample) <= 1 or len(columns) == 1:
        return True
    # A row's width counts only its cells with letters, so "1,crane,12" has a width of one.
    row_widths = [
        sum(1 for cell in row[:_MAX_COLUMNS] if has_letters(cell)) for row in table.sample
    ]
    widest_row = max(row_widths)
    if widest_row <= 1 or widest_row >= _MAX_COLUMNS:
        return True

    text_indices = {
        index for row in table.sample for index, cell in enumerate(row) if has_letters(cell)
    }
    text_columns = [column for column in columns if column.index in text_indices]
    if any(_is_descriptive(column, table) for column in text_columns):
        return False

    all_entries = [entry for row in table.sample for cell in row for entry in entries(cell)]
    words = [entry for entry in all_entries if is_word(entry)]
    word_lengths = {len(word) for word in words}
    has_uneven_rows = len(set(row_widths)) > 1
    fewest_words_per_cell = min(column.words_per_filled_cell for column in text_columns)

    # Words that all have one length are a Wordle list, however they are arranged. The exception is
    # a regular table in which a column keeps repeating itself, as a column of categories does.
    if words == all_entries and len(word_lengths) == 1:
        return has_uneven_rows or fewest_words_per_cell > _LIKELY_LIST_WORDS_PER_FILLED_CELL

    # Uneven rows of words are a list that was wrapped like a paragraph. That needs rows wider than
    # a pair, because rows of one or two cells may be words of which only some have a translation.
    pair_width = 2
    if has_uneven_rows and widest_row > pair_width:
        is_mostly_words = len(words) >= _UNEVEN_LIST_WORD_SHARE * len(all_entries)
        first_column = text_columns[0]
        starts_with_words = first_column.words_per_filled_cell > _LIKELY_LIST_WORDS_PER_FILLED_CELL
        return is_mostly_words and starts_with_words

    # If most rows are pairs, they may be words and their translations.
    is_mostly_pairs = row_widths.count(pair_width) > len(row_widths) / 2
    if len(text_columns) == pair_width and is_mostly_pairs:
        return False
    return fewest_words_per_cell > _LIST_WORDS_PER_FILLED_CELL


def _is_descriptive(column: Column, table: Table) -> bool:
    """Return whether the column holds dates, parts of speech, pronunciations or mostly numbers."""
    lower_case_words = {word.casefold() for word in column.words}
    if len(column.words) > 1 and lower_case_words <= _DATE_AND_GRAMMAR_WORDS:
        return True
    cells = [row[column.index] for row in table.sample if column.index < len(row)]
    numbers = [cell for cell in cells if is_number(cell)]
    return len(numbers) > len(cells) / 2 or _are_pronunciations(column.words)


def _is_glossary(table: Table) -> bool:
    """Return whether each line is a word and then its definition, as in "crane a tall bird"."""
    if not table.is_split_at_spaces or len(table.sample) <= 1:
        return False
    headwords = set()
    definition_count = 0
    for first_cell, *other_cells in table.sample:
        headword = first_cell.casefold()
        is_playable = is_word(headword) and len(headword) >= MIN_WORD_LENGTH
        if not is_playable or headword in FUNCTION_WORDS or headword in headwords:
            return False
        headwords.add(headword)
        if any(cell in FUNCTION_WORDS for cell in other_cells):
            definition_count += 1
    return definition_count > len(headwords) / 2


def _without_final_total(rows: Iterable[Row], sample: list[Row]) -> Iterator[Row]:
    """Yield the rows that follow the sample, except for a last one that is a total."""
    previous = None
    for row in rows:
        if previous is not None:
            yield previous
        previous = row
    if previous is not None and not _is_total_row(previous, sample):
        yield previous


def _is_total_row(row: Row, rows: list[Row]) -> bool:
    """Return whether a row such as "Total,25" sums up the others. TOTAL can also be a word."""
    if len(row) <= 1:
        return False
    label_index = next((index for index, cell in enumerate(row) if has_letters(cell)), None)
    if label_index is None or normalise_label(row[label_index]) not in _TOTAL_LABELS:
        return False
    if not any(is_number(cell) for cell in row):
        return False

    # If TOTAL were one of the words, it would be written in the same case as they are.
    other_rows = [other for other in rows if other is not row]
    compared_rows = other_rows[:_ROWS_COMPARED_WITH_TOTAL]
    same_column = [other[label_index] for other in compared_rows if label_index < len(other)]
    if any(map(has_letters, same_column)):
        other_cells: Iterable[str] = same_column
    else:
        other_cells = chain.from_iterable(compared_rows)  # The label is in a column of numbers.
    if any(cell.islower() for cell in other_cells) and not row[label_index].islower():
        return True

    # Otherwise it must be the last row, and one of its numbers must be the sum of those above.
    if row is not rows[-1]:
        return False
    for cell, *cells_above in zip_longest(row, *other_rows, fillvalue=""):
        counts = [int(text) for text in cells_above if _is_count(text)]
        if len(counts) > 1 and cell.strip() == str(sum(counts)):
            return True
    return False


def _is_count(cell: str) -> bool:
    return cell.strip().isdecimal() and len(cell) <= _MAX_COUNT_DIGITS
