"""Taking a word list's text apart: a plain list, a table with or without a header, or JSON."""

import csv
import io
import json
import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from wordle.core.letters import fold

_WORD_COLUMNS = {"word", "words"}
_MISSING_NUMBERS = {"na", "n/a", "nan", "inf", "infinity", "null", "none"}
_HEADER_WITHIN = 6  # Rows; a title may stand above it.
_DELIMITERS = "\t;,|"
_PACKAGING = " \"'‘’“”\ufeff\u200b\x1a"  # Quotes, and what editors leave that cannot be seen.
_COMMENT = re.compile(r"\s*(#|//|```)")


class BadFormat(Exception):
    """The message completes "The file is ..."."""


class _Header(NamedTuple):
    row: int
    delimiter: str
    column: int  # Of the words.


def entries(text: str) -> Iterator[str]:
    """Each stretch of the text that stands where a word could."""
    lines = (line.strip("\n") for line in io.StringIO(text, newline=None))
    lines = (
        line for line in lines if line.strip(_PACKAGING + _DELIMITERS) and not _is_comment(line)
    )
    top = list(islice(lines, _HEADER_WITHIN + 1))
    if re.match(r'\s*(\[\s*["\[\]{]|\{\s*")', "".join(top)):
        return _from_json("\n".join(chain(top, lines)))
    if header := _find_header(top):
        return _from_column(chain(top[header.row + 1 :], lines), header)
    return (cell for line in chain(top, lines) for cell in _cells(line))


def pieces(entry: str) -> list[str]:
    """The entry's parts that have a letter: counts, dates and bullets have none."""
    parts = (part.strip(_PACKAGING) for part in entry.split())
    return [part for part in parts if any(map(str.isalpha, part))]


def _is_comment(line: str) -> bool:
    return bool(_COMMENT.match(line)) and not re.match(f"#[{_DELIMITERS}]\\w", line)  # #,word


def _cells(line: str) -> list[str]:
    return [line] if line.isalpha() else re.split(f"[{_DELIMITERS}]", line.partition("#")[0])


def _from_json(text: str) -> Iterator[str]:
    try:
        yield from _strings(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise BadFormat(f"not valid JSON: {error}") from error


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)
    elif isinstance(value, dict):
        named = [item for key, item in value.items() if fold(key) in _WORD_COLUMNS]
        if named := [item for item in named if isinstance(item, str | list)]:
            yield from _strings(named)
        elif all(isinstance(item, int | float) for item in value.values()):
            yield from value  # Words with their counts.
        else:
            yield from _strings(list(value.values()))


def _from_column(lines: Iterator[str], header: _Header) -> Iterator[str]:
    for line in lines:  # A line at a time, so that a stray quote spoils only its own.
        try:
            cells = next(csv.reader([line], delimiter=header.delimiter, skipinitialspace=True))
        except csv.Error as error:
            raise BadFormat(f"not valid CSV: {error}") from error
        yield from (cell.partition("#")[0] for cell in cells[header.column : header.column + 1])


def _find_header(lines: list[str]) -> _Header | None:
    """A row of labels that names a word column, or that has numbers under one of its labels."""
    most_above = 0
    for row, (line, below) in enumerate(pairwise(lines)):
        spaced = " " if " " in line.strip() else ","
        delimiter = next((mark for mark in _DELIMITERS if mark in line), spaced)
        labels, cells = (_split(text, delimiter) for text in (line, below.partition("#")[0]))
        named = [column for column, label in enumerate(labels) if label in _WORD_COLUMNS]
        worded = [column for column, cell in enumerate(cells) if pieces(cell)]
        over_numbers = len(labels) == len(cells) and any(
            re.fullmatch(r"[^\d#]+", label) and label not in _MISSING_NUMBERS and _is_number(cell)
            for label, cell in zip(labels, cells, strict=True)
        )
        is_header = (named and delimiter != " ") or (worded and over_numbers)
        # Only a title, which has fewer cells, can stand above a header. A row of words cannot.
        filled = sum(map(bool, labels))
        stands_first = filled > most_above or (named and over_numbers)
        if is_header and stands_first and not any(map(_is_number, labels)):
            return _Header(row, delimiter, (named or worded)[0])
        most_above = max(most_above, 0 if delimiter == " " else filled)
    return None


def _split(line: str, delimiter: str) -> list[str]:
    cells = line.split(None if delimiter == " " else delimiter)
    return [fold(cell).strip(_PACKAGING) for cell in cells]


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not pieces(cell)
