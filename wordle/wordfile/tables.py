"""Splitting text into a table of rows and cells, and finding the table's header.

The same text can often be split in several ways. This module offers each way that is plausible,
and `columns` picks the one that gives the best column of words.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice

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
from wordle.wordfile.literals import Row, looks_like_literal, parse_literal

_SAMPLE_ROWS = 1000  # The first rows decide how the rest are read.
_MAX_TITLE_ROWS = 5
_QUOTED_CELL = re.compile(r'"(?<![^,;\t\r\n]")(?:[^"]|""){0,2000}"(?![^,;\t\r\n])')
_LONG_ROW_CELLS = 12  # A longer row is a header only if many of its cells are known labels.

# These can separate the columns of a table, or simply one word from the next.
_LIST_SEPARATORS = "\t|;,"
# These patterns separate a word from its meaning: a colon, a dash or an arrow, or an equals sign.
_MEANING_SEPARATORS = (r":(?!\d|//)", r" -+ |- |\s?[–—→]", "=>?")
# A "#" directly before a separator is the label of a column of numbers, as in "#,word".
_COMMENT_LINE = re.compile(rf"\s*(#(?![{_LIST_SEPARATORS}]\w)|//|```|sep=.$)")
_TRAILING_COMMENT = re.compile(rf"#(?![\d{_LIST_SEPARATORS}]).*")
_NUMBERED_LINE = re.compile(r"#\d")
_MARKDOWN_RULE = re.compile(r"\s*\|?( *:?-+:? *\|)+( *:?-+:? *)?")
_MISSING_VALUES = ("na", "nan", "inf", "infinity", "null", "none")


@dataclass(frozen=True)
class Table:
    """Rows of cells.

    Attributes:
        header: The labels of the columns, if there are any.
        sample: The first rows below the header.
        rest: The remaining rows. They are split only if this table is chosen.
        may_be_list: Whether the cells could be one plain list, with several words on each line.
    """

    header: Row | None
    sample: list[Row]
    rest: Iterable[Row] = ()
    may_be_list: bool = True


@dataclass(frozen=True)
class _Splitter:
    """One way to split a line into cells. See Table for `may_be_list`."""

    split: Callable[[str], Row]
    may_be_list: bool


def candidate_tables(text: str, column: str | None, allow_phrases: bool) -> Iterator[Table]:
    """Yield the plausible ways to read the text, likeliest first.

    `column` is the user's --column option. A row that has this label is the header. With
    `allow_phrases`, short lines such as "ice cream" are never split at their spaces.
    """
    first_lines = list(islice(_content_lines(text), _SAMPLE_ROWS))
    if looks_like_literal("\n".join(line[:200] for line in first_lines[:40])):
        labels, rows = parse_literal(text)
        if labels:
            yield Table(labels, rows[:_SAMPLE_ROWS], rows[_SAMPLE_ROWS:], may_be_list=False)
        else:
            yield table_from_rows(rows, column)
        return

    # A spreadsheet keeps a line break inside a cell, and puts quotation marks around that cell.
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    first_lines = list(islice(_content_lines(text), _SAMPLE_ROWS))
    for splitter in _plausible_splitters(first_lines, allow_phrases):
        sample = [row for row in map(splitter.split, first_lines) if row]
        rest = map(splitter.split, islice(_content_lines(text), _SAMPLE_ROWS, None))
        yield _split_off_header(Table(None, sample, rest, splitter.may_be_list), column)


def table_from_rows(rows: list[Row], column: str | None) -> Table:
    """Make a table of rows that are already split into cells, such as those of a spreadsheet."""
    return _split_off_header(Table(None, rows[:_SAMPLE_ROWS], rows[_SAMPLE_ROWS:]), column)


# Splitting lines


def _content_lines(text: str) -> Iterator[str]:
    """Yield the lines that are not blank or comments."""
    # "#1 crane" is a comment, unless most of the lines are numbered in that way.
    start = [line for line in text[:4096].splitlines() if line]
    numbered = [line for line in start if _NUMBERED_LINE.match(line)]
    hash_means_number = len(numbered) > len(start) / 2

    for raw_line in io.StringIO(text, newline=None):
        line = raw_line.rstrip("\n")
        if (
            line.isalpha()
            or (hash_means_number and _NUMBERED_LINE.match(line))
            or (
                line.strip(SURROUNDING_PUNCTUATION + _LIST_SEPARATORS)
                and not _COMMENT_LINE.match(line)
            )
        ):
            yield line


def _plausible_splitters(lines: list[str], allow_phrases: bool) -> Iterator[_Splitter]:
    if any(_MARKDOWN_RULE.fullmatch(line) for line in lines):
        yield _Splitter(_split_markdown_row, may_be_list=False)
        return

    has_sentences = _alternates_words_and_sentences(lines)
    if has_sentences:
        yield _Splitter(_keep_sentence_whole, may_be_list=False)

    for separator in _common_separators(lines):
        if separator in _LIST_SEPARATORS:
            yield _Splitter(partial(_split_delimited, separator), may_be_list=True)
        else:
            yield _Splitter(partial(_split_off_meaning, separator), may_be_list=False)

    # Spaces separate words only if the file does that throughout. Otherwise "ice cream" is a
    # phrase, and not two words.
    all_entries = [entry for line in lines for entry in entries(_without_comment(line))]
    min_spaces = 2 if allow_phrases else 1
    with_spaces = [entry for entry in all_entries if entry.count(" ") >= min_spaces]
    if len(with_spaces) >= len(all_entries) / 2 and not has_sentences:
        yield _Splitter(_split_at_spaces, may_be_list=True)
    else:
        yield _Splitter(lambda line: [_without_comment(line)], may_be_list=True)


def _alternates_words_and_sentences(lines: list[str]) -> bool:
    """Return whether the file has words on lines of their own, with examples between them."""
    word_count = sum(1 for line in lines if len(tokens(line)) == 1)
    sentence_count = sum(1 for line in lines if _is_sentence(line))
    other_count = len(lines) - word_count - sentence_count
    return word_count >= max(2, len(lines) / 10) and sentence_count > max(1, other_count)


def _is_sentence(line: str) -> bool:
    words = tokens(line)
    if len(words) < 3 or "\t" in line:
        return False
    ends_like_sentence = line.rstrip(SURROUNDING_PUNCTUATION).endswith((".", "!", "?"))
    return ends_like_sentence or not FUNCTION_WORDS.isdisjoint(words)


def _common_separators(lines: list[str]) -> list[str]:
    """Return the separators that at least half of the lines have, likeliest first."""
    unquoted_lines = [
        re.sub('"[^"]*"', "q", _without_comment(line[:1000])).lstrip("-* ")
        for line in lines
        if not line.isalpha()
    ]
    ranks = {}
    for separator in (*_LIST_SEPARATORS, *_MEANING_SEPARATORS):
        pattern = re.escape(separator) if separator in _LIST_SEPARATORS else separator
        matches = (re.search(pattern, line) for line in unquoted_lines)
        positions = [match.start() for match in matches if match]
        if positions and len(positions) >= len(lines) / 2:
            # Prefer a separator that is on clearly more lines, then one that is rare in ordinary
            # text, and then the one that comes earliest in the line.
            quarters_of_lines = round(4 * len(positions) / len(lines))
            is_common_in_text = separator not in "\t|"
            mean_position = sum(positions) / len(positions)
            ranks[separator] = (-quarters_of_lines, is_common_in_text, mean_position)
    return sorted(ranks, key=ranks.__getitem__)


def _split_delimited(delimiter: str, line: str) -> Row:
    if '"' not in line or len(line) > csv.field_size_limit():
        return _without_comment(line).split(delimiter)
    # Each line is parsed by itself, so that a stray quote cannot swallow the lines after it.
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [_without_comment(cell) for cell in cells]


def _split_off_meaning(pattern: str, line: str) -> Row:
    return re.split(pattern, _without_comment(line).lstrip("-* "))


def _split_at_spaces(line: str) -> Row:
    return re.split(rf"[\s{_LIST_SEPARATORS}]+", _without_comment(line).strip())


def _split_markdown_row(line: str) -> Row:
    if "|" not in line or not tokens(line):
        return []
    return line.strip().strip("|").split("|")


def _keep_sentence_whole(line: str) -> Row:
    """Return the line as one cell. A sentence loses its commas, so that no part of it is a word."""
    line = _without_comment(line)
    return [re.sub("[,;]", "", line) if _is_sentence(line) else line]


def _without_comment(line: str) -> str:
    return _TRAILING_COMMENT.sub("", line) if "#" in line else line


# Finding the header


def _split_off_header(table: Table, column: str | None) -> Table:
    """Return the table with its header identified, and without any title rows above that."""
    widest_above = 0
    for index, row in enumerate(table.sample[: _MAX_TITLE_ROWS + 1]):
        below = table.sample[index + 1 :]
        with_this_header = Table(row, below, table.rest, may_be_list=False)
        if column is not None and any(matches_label(cell, column) for cell in row):
            return with_this_header

        # Only a title can be above a header, and a title has fewer cells than the header has.
        width = sum(1 for cell in row if cell.strip())
        is_header = (width > widest_above and _looks_like_header(row, below)) or (
            any(map(is_word_label, row)) and _is_above_numbers(row, below)
        )
        if not is_header:
            widest_above = max(widest_above, width)
            continue

        if width == 1:
            # A single label may itself be a title, with the real header further down.
            without_row = _split_off_header(Table(None, below, table.rest), column)
            if without_row.header and len(without_row.header) > 1:
                return without_row
            # It is also a title if the lines below it have several cells, as one label cannot
            # name them all.
            if all(len(each) > 1 for each in below[:2]):
                return without_row
        next_row_is_better = bool(below) and any(map(is_word_label, below[0]))
        if not next_row_is_better:
            return with_this_header
    return table


def _looks_like_header(row: Row, below: list[Row]) -> bool:
    """Return whether the row is made of known labels, or differs from the rows below it."""
    if any(map(is_number, row)):
        return False
    labels = [cell.strip(SURROUNDING_PUNCTUATION) for cell in row if tokens(cell)]
    hints = [label_hint(label) for label in labels]
    known_label_count = len(hints) - hints.count(LabelHint.UNKNOWN)
    words_below = [
        entry for cell in chain(*below[:50]) for entry in entries(cell) if is_word(entry)
    ]
    differs_in_case = (
        bool(words_below)
        and all(word.islower() for word in words_below)
        and not any(label.islower() for label in labels)
    )

    if len(row) == 1:
        is_label = hints == [LabelHint.CERTAIN] or (hints == [LabelHint.LIKELY] and differs_in_case)
        return is_label and bool(below)
    if _is_above_numbers(row, below) or (differs_in_case and len(labels) > 1):
        return True
    # A long row of words will include a few such as LEVEL and SCORE by chance.
    if len(labels) > _LONG_ROW_CELLS and known_label_count < len(labels) / 4:
        return False
    if known_label_count > 1:
        return True
    # If all of the words have one length, a cell that says "words" is probably one of them.
    lengths = {len(word) for word in labels + words_below}
    is_word_grid = len(lengths) == 1 and len(words_below) >= len(labels) > 1
    return LabelHint.CERTAIN in hints and bool(below) and not is_word_grid


def _is_above_numbers(row: Row, below: list[Row]) -> bool:
    """Return whether a cell of the row is text, and has a number directly below it."""
    if not below or len(below[0]) != len(row) or any(map(is_number, row)):
        return False
    if not any(map(tokens, below[0])):
        return False
    for label, cell in zip(row, below[0], strict=True):
        is_text = re.fullmatch(r"[^\d#]+", label.strip())
        if is_text and normalise_label(label) not in _MISSING_VALUES and is_number(cell):
            return True
    return False
