"""Splitting text into a table of rows and cells, and finding the table's header.

The same text can often be split in several ways. This module offers each way that is plausible,
and `columns` picks the one that gives the best column of words.
"""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice

from wordle.lexicon.wordfile.cells import (
    ALL_COLUMNS,
    FUNCTION_WORDS,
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
    tokens,
)
from wordle.lexicon.wordfile.literals import looks_like_literal, parse_literal

_SAMPLE_ROWS = 1000  # The first rows decide how the rest are read.
# A whole file can be one line, so a quick look at a line takes in only this many characters.
_MAX_LINE_LENGTH_EXAMINED = 1000
_NUMBERING_CHARACTERS_EXAMINED = 4096  # This much of a file shows whether its lines are numbered.
_ROWS_COMPARED_WITH_HEADER = 50
_MAX_TITLE_ROWS = 5  # A header is looked for below at most this many other rows.

# A long row of words will include a few such as LEVEL and SCORE by chance. So a row with more cells
# than this is a header only if the following share of them are known labels.
_LONG_ROW_CELLS = 12
_MIN_KNOWN_LABEL_SHARE = 0.25

_MIN_SENTENCE_WORDS = 3
# In a list with example sentences below each word, at least this share of the lines are the words.
_MIN_HEADWORD_SHARE = 0.1

# These can separate the columns of a table, or simply one word from the next.
_LIST_SEPARATORS = "\t|;,"
# These patterns separate a word from its meaning.
_MEANING_SEPARATORS = (
    r":(?!\d|//)",  # "crane: a bird", but not "10:30" or "https://"
    r" -+ |- |\s?[–—→]",  # "crane - a bird" or "crane → a bird", but not "ice-cream"
    "=>?",  # "crane = a bird" or "crane => a bird"
)
_BULLET_CHARACTERS = "-* "

# This matches a whole cell of a CSV file that is in quotation marks. The pattern starts with the
# mark, and only then looks back at what precedes it, because that is much faster to search for.
_QUOTED_CELL = re.compile(
    r"""
    " (?<! [^,;\t\r\n] " )     # An opening mark follows a separator, or starts a line.
    (?: [^"] | "" ){0,2000}    # Inside, a mark is doubled. The limit stops a stray mark early.
    " (?! [^,;\t\r\n] )        # A closing mark precedes a separator, or ends a line.
    """,
    re.VERBOSE,
)
_COMMENT_LINE = re.compile(
    rf"""
    \s* (?:
        # In "#,word" or "#, word", the sign labels a column of numbers instead.
        \# (?! [{_LIST_SEPARATORS}] \w | [,;|] [ ] \w )
      | //
      | ```                               # Markdown puts this around a block of code.
      | sep=.$                            # Excel reads the separator from a line such as "sep=;".
    )
    """,
    re.VERBOSE,
)
# This matches the comment in "crane # a bird". It also matches any text in quotation marks, so
# that a # inside them does not start a comment.
_COMMENT_OR_QUOTED_TEXT = re.compile(
    rf"""
      (?P<quoted> "[^"]*" )
    | \# [ ] .*
    # Without a space it is still a comment, except in "crane,#ff0000", "crane #12" or "#,count".
    | (?<! [,;|] ) \# (?! [\d{_LIST_SEPARATORS}] ) .*
    """,
    re.VERBOSE,
)
# This matches the note in "crane (n.)" or "crane [kreɪn]".
_BRACKETED_NOTE = re.compile(r"(?<=[\w*]) ?[(\[][^()\[\]\r\n]*[)\]]")
_HASH_AND_NUMBER = re.compile(r"#\d")
# This matches the line below the header of a Markdown table, such as "| --- | :-: |".
_MARKDOWN_RULE = re.compile(r"\s*\|?( *:?-+:? *\|)+( *:?-+:? *)?")
# A column of numbers may have one of these, such as "N/A", where a number is missing. Even in the
# first row, it is not the column's label.
_MISSING_NUMBER_MARKERS = ("na", "nan", "inf", "infinity", "null", "none")


@dataclass(frozen=True)
class Table:
    """Rows of cells.

    Attributes:
        header: The labels of the columns, if there are any.
        sample: The first rows below the header.
        rest: The remaining rows. They are split only if this table is chosen.
        has_real_columns: Whether the columns are known to hold different things, as they do below
            a header or in "crane: a bird". If not, the file may be one list of words that is
            written several to a line.
        is_split_at_spaces: Whether each cell is what lay between two spaces. If so, a row may be a
            word followed by the pieces of its definition.
        titles: The rows that were left out because they are above the header, or above the words.
    """

    header: Row | None
    sample: list[Row]
    rest: Iterable[Row] = ()
    has_real_columns: bool = False
    is_split_at_spaces: bool = False
    titles: Sequence[Row] = ()


@dataclass(frozen=True)
class _Splitter:
    """One way to split a line into cells. The other attributes are as in Table."""

    split: Callable[[str], Row]
    has_real_columns: bool = False
    is_split_at_spaces: bool = False


def candidate_tables(text: str, column: str | None, allow_phrases: bool = False) -> Iterator[Table]:
    """Yield the plausible ways to read the text, likeliest first.

    `column` is the user's --column option. A row that has this label is the header. With
    `allow_phrases`, lines are split at spaces only if most of them have three or more words, so
    that "ice cream" stays whole.
    """
    if looks_like_literal(_content_lines(text)):
        labels, rows = parse_literal(text)
        if labels:
            yield Table(labels, rows[:_SAMPLE_ROWS], rows[_SAMPLE_ROWS:], has_real_columns=True)
        else:
            yield table_from_rows(rows, column)
        return

    text = join_quoted_lines(text)
    if not allow_phrases and _has_notes_between_words(text):
        text = _BRACKETED_NOTE.sub(" ", text)
    first_lines = list(islice(_content_lines(text), _SAMPLE_ROWS))
    for splitter in _plausible_splitters(first_lines, allow_phrases):
        other_lines = islice(_content_lines(text), _SAMPLE_ROWS, None)
        table = Table(
            header=None,
            sample=[row for row in map(splitter.split, first_lines) if row],
            rest=map(splitter.split, other_lines),
            has_real_columns=splitter.has_real_columns,
            is_split_at_spaces=splitter.is_split_at_spaces,
        )
        yield _split_off_header(table, column)


def table_from_rows(rows: list[Row], column: str | None) -> Table:
    """Make a table of rows that are already split into cells, such as those of a spreadsheet."""
    table = Table(header=None, sample=rows[:_SAMPLE_ROWS], rest=rows[_SAMPLE_ROWS:])
    return _split_off_header(table, column)


# Splitting lines


def join_quoted_lines(text: str) -> str:
    """Remove the line breaks inside cells, around which a spreadsheet puts quotation marks."""
    return _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text)


def _content_lines(text: str) -> Iterator[str]:
    """Yield the lines that are not blank or comments."""
    # "#1 crane" is a comment, unless most of the lines are numbered in that way.
    first_lines = [line for line in text[:_NUMBERING_CHARACTERS_EXAMINED].splitlines() if line]
    numbered_lines = [line for line in first_lines if _HASH_AND_NUMBER.match(line)]
    hash_means_number = len(numbered_lines) > len(first_lines) / 2

    for raw_line in io.StringIO(text, newline=None):
        line = raw_line.rstrip("\n")
        if line.isalpha():  # Most lines of a large file are one word, and need no other test.
            yield line
            continue
        is_blank = not line.strip(SURROUNDING_PUNCTUATION + _LIST_SEPARATORS)
        is_numbered = hash_means_number and _HASH_AND_NUMBER.match(line)
        is_comment = _COMMENT_LINE.match(line) and not is_numbered
        if not is_blank and not is_comment:
            yield line


def _has_notes_between_words(text: str) -> bool:
    """Return whether notes are followed by more of the list, as in "crane (n.) slate house".

    Usually they are followed by a definition, as in "crane (n.) a bird".
    """
    lines = [_without_comment(line) for line in islice(_content_lines(text), _SAMPLE_ROWS)]
    bare_text, note_count = _BRACKETED_NOTE.subn(" ", "\n".join(lines))
    if note_count == 0:
        return False
    words = [word for entry in entries(bare_text) for word in entry.split()]
    is_one_line_of_words = len(lines) == 1 and FUNCTION_WORDS.isdisjoint(words)
    return is_one_line_of_words or note_count == len(words) or len(set(map(len, words))) == 1


def _plausible_splitters(lines: list[str], allow_phrases: bool) -> Iterator[_Splitter]:
    """Yield the ways in which these lines might be split into cells, likeliest first."""
    if lines and all(line.isalpha() for line in lines):
        yield _Splitter(_keep_line_whole)
        return
    if any(_MARKDOWN_RULE.fullmatch(line) for line in lines):
        yield _Splitter(_split_markdown_row, has_real_columns=True)
        return

    has_sentences = _alternates_words_and_sentences(lines)
    if has_sentences:
        yield _Splitter(_keep_sentence_whole, has_real_columns=True)

    for separator in _common_separators(lines):
        if separator in _LIST_SEPARATORS:
            yield _Splitter(partial(_split_delimited, separator))
        else:
            yield _Splitter(partial(_split_off_meaning, separator), has_real_columns=True)

    # Spaces separate words only if the file does that throughout. Otherwise "ice cream" is a
    # phrase, and not two words.
    all_entries = [entry for line in lines for entry in entries(_without_comment(line))]
    min_spaces = 2 if allow_phrases else 1
    with_spaces = [entry for entry in all_entries if entry.count(" ") >= min_spaces]
    if len(with_spaces) >= len(all_entries) / 2 and not has_sentences:
        yield _Splitter(_split_at_spaces, is_split_at_spaces=True)
    else:
        yield _Splitter(_keep_line_whole)


def _alternates_words_and_sentences(lines: list[str]) -> bool:
    """Return whether the file has words on lines of their own, with examples between them."""
    word_count = sum(1 for line in lines if len(tokens(line)) == 1)
    sentence_count = sum(1 for line in lines if _is_sentence(line))
    other_count = len(lines) - word_count - sentence_count
    has_enough_words = word_count > 1 and word_count / len(lines) >= _MIN_HEADWORD_SHARE
    has_enough_sentences = sentence_count > 1 and sentence_count > other_count
    return has_enough_words and has_enough_sentences


def _is_sentence(line: str) -> bool:
    words = tokens(line)
    if len(words) < _MIN_SENTENCE_WORDS or "\t" in line:
        return False
    ends_like_sentence = line.rstrip(SURROUNDING_PUNCTUATION).endswith((".", "!", "?"))
    has_function_word = any(word in FUNCTION_WORDS for word in words)
    return ends_like_sentence or has_function_word


def _common_separators(lines: list[str]) -> list[str]:
    """Return the separators that at least half of the lines have, likeliest first."""
    searchable_lines = [_without_false_separators(line) for line in lines if not line.isalpha()]
    sort_keys = {}
    for separator in (*_LIST_SEPARATORS, *_MEANING_SEPARATORS):
        pattern = re.escape(separator) if separator in _LIST_SEPARATORS else separator
        matches = (re.search(pattern, line) for line in searchable_lines)
        positions = [match.start() for match in matches if match]
        if positions and len(positions) >= len(lines) / 2:
            # The best separator is the one on the most lines. That share is rounded to the nearest
            # quarter, so that a few odd lines do not decide. Next best is a separator that is rare
            # in ordinary text, and then the one that comes earliest in the line.
            share_of_lines = len(positions) / len(lines)
            rounded_share = round(share_of_lines * 4) / 4
            is_common_in_text = separator not in ("\t", "|")
            mean_position = sum(positions) / len(positions)
            sort_keys[separator] = (-rounded_share, is_common_in_text, mean_position)
    return sorted(sort_keys, key=lambda separator: sort_keys[separator])


def _without_false_separators(line: str) -> str:
    """Remove a line's comment, bullet and quoted text, whose punctuation separates no cells."""
    line = _without_comment(line[:_MAX_LINE_LENGTH_EXAMINED])
    # Quoted text is emptied but keeps its marks, so that a dash after it is not taken for a bullet.
    line = re.sub('"[^"]*"', '""', line)
    return line.lstrip(_BULLET_CHARACTERS)


def _split_delimited(delimiter: str, line: str) -> Row:
    line = _without_comment(line)
    # The csv module is needed only for quoted cells, and it refuses very long ones.
    if '"' not in line or len(line) > csv.field_size_limit():
        return line.split(delimiter)
    # Each line is parsed by itself, so that a stray quote cannot swallow the lines after it.
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    # A spreadsheet puts quotation marks around a cell that has a comment of its own.
    return [_without_comment(cell) for cell in cells]


def _split_off_meaning(pattern: str, line: str) -> Row:
    return re.split(pattern, _without_comment(line).lstrip(_BULLET_CHARACTERS))


def _split_at_spaces(line: str) -> Row:
    return re.split(rf"[\s{_LIST_SEPARATORS}]+", _without_comment(line).strip())


def _split_markdown_row(line: str) -> Row:
    """Return the cells of a line, or none if it is the table's rule or is outside the table."""
    if "|" not in line or not has_letters(line):
        return []
    return line.strip().strip("|").split("|")


def _keep_line_whole(line: str) -> Row:
    return [_without_comment(line)]


def _keep_sentence_whole(line: str) -> Row:
    """Return the line as one cell. A sentence loses its commas, so that no part of it is a word."""
    line = _without_comment(line)
    return [re.sub("[,;]", "", line) if _is_sentence(line) else line]


def _without_comment(line: str) -> str:
    if "#" not in line:
        return line
    return _COMMENT_OR_QUOTED_TEXT.sub(lambda match: match["quoted"] or "", line)


# Finding the header


def _split_off_header(table: Table, column: str | None) -> Table:
    """Return the table with its header identified, and without any title rows above that."""
    rows = table.sample
    wanted_label = None if column == ALL_COLUMNS else column
    widest_title = 0  # This is the most filled cells in any row so far that was not a header.
    lone_label_index = None  # This is the row that has only a label such as "Words", if any has.

    for index, row in enumerate(rows[: _MAX_TITLE_ROWS + 1]):
        if wanted_label is not None and any(matches_label(cell, wanted_label) for cell in row):
            return _with_header(table, index)

        below = rows[index + 1 :]
        filled_cell_count = sum(1 for cell in row if cell.strip())
        # Only titles can be above a header, and they have fewer cells than the header has. The
        # exception is a header that cannot be mistaken, such as "word,count" above "crane,12".
        is_wider_than_titles = filled_cell_count > widest_title
        is_unmistakable = _has_word_column_label(row) and _is_above_numbers(row, below)
        is_header = is_unmistakable or (is_wider_than_titles and _looks_like_header(row, below))

        if not is_header:
            widest_title = max(widest_title, filled_cell_count)
        elif filled_cell_count == 1:
            # This label may be a title, so the search for a wider header goes on. A label such as
            # "Word" directly below another label takes its place.
            follows_lone_label = lone_label_index == index - 1
            if lone_label_index is None or (follows_lone_label and _has_word_column_label(row)):
                lone_label_index = index
        elif not below or not _has_word_column_label(below[0]):
            # If the next row had a label such as "Word", that row would be the better header.
            return _with_header(table, index)

    if lone_label_index is None:
        return table
    # One label cannot name several columns, so above rows of several cells it is only a title.
    below = rows[lone_label_index + 1 :]
    next_two_rows = below[:2]
    if all(len(row) > 1 for row in next_two_rows):
        return replace(table, sample=below, titles=rows[: lone_label_index + 1])
    return _with_header(table, lone_label_index)


def _with_header(table: Table, index: int) -> Table:
    """Return the table with this row as its header, and without the rows above it."""
    rows = table.sample
    below = rows[index + 1 :]
    return Table(rows[index], below, table.rest, has_real_columns=True, titles=rows[:index])


def _has_word_column_label(row: Row) -> bool:
    return any(is_word_column_label(cell) for cell in row)


def _looks_like_header(row: Row, below: list[Row]) -> bool:
    """Return whether the row is made of known labels, or differs from the rows below it."""
    if any(is_number(cell) for cell in row):
        return False
    labels = [cell.strip(SURROUNDING_PUNCTUATION) for cell in row if has_letters(cell)]
    hints = [label_hint(label) for label in labels]
    known_label_count = len(hints) - hints.count(LabelHint.UNKNOWN)
    cells_below = list(chain.from_iterable(below[:_ROWS_COMPARED_WITH_HEADER]))
    words_below = [entry for cell in cells_below for entry in entries(cell) if is_word(entry)]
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
    if len(labels) > _LONG_ROW_CELLS and known_label_count / len(labels) < _MIN_KNOWN_LABEL_SHARE:
        return False
    # Among words that all have one length, SCORE and WORDS are probably just two more of them.
    has_unknown_label = LabelHint.UNKNOWN in hints
    if len(labels) > 1 and has_unknown_label and _is_grid_of_one_length(labels + cells_below):
        return False
    return known_label_count > 1 or (LabelHint.CERTAIN in hints and bool(below))


def _is_grid_of_one_length(cells: list[str]) -> bool:
    """Return whether the cells have no numbers, and all of their entries are equally long."""
    lengths = {len(entry) for cell in cells for entry in entries(cell)}
    return len(lengths) == 1 and not any(is_number(cell) for cell in cells)


def _is_above_numbers(row: Row, below: list[Row]) -> bool:
    """Return whether a cell of the row is text, and has a number directly below it."""
    if not below or any(is_number(cell) for cell in row):
        return False
    next_row = below[0]
    if len(next_row) != len(row) or not any(has_letters(cell) for cell in next_row):
        return False
    for label, cell in zip(row, next_row, strict=True):
        is_text = re.fullmatch(r"[^\d#]+", label.strip()) is not None
        is_missing_number = normalise_label(label) in _MISSING_NUMBER_MARKERS
        if is_text and not is_missing_number and is_number(cell):
            return True
    return False
