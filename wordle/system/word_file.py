"""The words in a user's file: a list, a table with or without a header, or JSON."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from wordle.core.letters import DEFAULT_LENGTH, LENGTHS, fold, is_letters
from wordle.system.problem import Problem, Warn
from wordle.system.text_file import read_text

_WORD_COLUMNS = {"word", "words"}
_HEADER_WITHIN = 6  # Rows; a title may stand above it.
_DELIMITERS = "\t;,|"
_PACKAGING = " \"'‘’“”\ufeff\u200b\x1a"  # Quotes, and what editors leave that cannot be seen.


def read_words(path: str, length: int | None, warn: Warn) -> tuple[str, ...]:
    """The file's words of this length, sorted. With no length: five, or else the commonest."""
    text = read_text(path)
    if not text.strip():
        raise Problem(f"{path} is empty.")
    try:
        is_json = re.match(r'\s*(\[\s*["\[\]{]|\{\s*")', text)
        words, unusable = _sift(_json_entries(json.loads(text)) if is_json else _cells(text))
    except (ValueError, RecursionError, csv.Error) as error:
        raise Problem(f"{path} is not valid {'JSON' if is_json else 'CSV'}: {error}.") from error
    counts = Counter(len(word) for word in words if len(word) in LENGTHS)
    if not counts:
        raise Problem(f"{path} has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters from A to Z.")
    if length is None:
        length = (
            DEFAULT_LENGTH
            if counts[DEFAULT_LENGTH]
            else max(sorted(counts), key=counts.__getitem__)
        )
    if not counts[length]:
        present = ", ".join(map(str, sorted(counts)))
        raise Problem(f"{path} has no {length}-letter words. The lengths in it are {present}.")
    if passed_over := _describe(len(words) - counts[length], unusable):
        warn(f"Using {counts[length]:,} from {path}; passed over {passed_over}.")
    return tuple(sorted(word for word in words if len(word) == length))


def _describe(other_lengths: int, unusable: set[str]) -> str:
    parts = [f"{other_lengths:,} of other lengths"] if other_lengths else []
    if unusable:
        parts.append(f"{len(unusable):,} not of the letters A to Z, such as {min(unusable)[:20]!r}")
    return " and ".join(parts)


def _sift(entries: Iterable[str]) -> tuple[set[str], set[str]]:
    """The words, and the entries that are no word. Counts, dates and bullets are neither."""
    singles: set[str] = set()
    phrases: set[str] = set()
    for entry in entries:
        parts = [entry] if entry.isalpha() else _parts(entry)
        if parts:
            (singles if len(parts) == 1 else phrases).add(fold(" ".join(parts)))
    # Spaces separate words where that is the file's habit. Elsewhere ICE CREAM is no word.
    if len(phrases) >= len(singles):
        singles, phrases = singles.union(part for text in phrases for part in text.split()), set()
    words = set(filter(is_letters, singles))
    return words, (singles - words) | phrases


def _parts(entry: str) -> list[str]:
    parts = (part.strip(_PACKAGING) for part in entry.split())
    return [part for part in parts if _has_letter(part)]


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def _json_entries(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _json_entries(item)
    elif isinstance(value, dict):
        named = [item for key, item in value.items() if fold(key) in _WORD_COLUMNS]
        if named := [item for item in named if isinstance(item, str | list)]:
            yield from _json_entries(named)
        elif all(isinstance(item, int | float) for item in value.values()):
            yield from value  # Words with their counts.
        else:
            yield from _json_entries(list(value.values()))


def _cells(text: str) -> Iterator[str]:
    """Every cell, or, under a header, those of the words' column."""
    lines = (line.strip("\n") for line in io.StringIO(text, newline=None))
    lines = (line for line in lines if line.strip(_PACKAGING + _DELIMITERS))
    top = list(islice(lines, 100))
    if header := _find_header(top):
        row, delimiter, column = header
        body = (line for line in chain(top[row + 1 :], lines) if not line.lstrip().startswith("#"))
        for line in body:  # A line at a time, so that a stray quote spoils only its own.
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            yield from (cell.partition("#")[0] for cell in cells[column : column + 1])
    else:
        for line in chain(top, lines):
            yield from [line] if line.isalpha() else _split(line.partition("#")[0])


def _find_header(lines: list[str]) -> tuple[int, str, int] | None:
    """The header's row, its delimiter and the words' column."""
    rows = [(row, line) for row, line in enumerate(lines) if not re.match(r"\s*#(?![,;\t])", line)]
    for (row, line), (_, below) in islice(pairwise(rows), _HEADER_WITHIN):
        delimiter = next((mark for mark in _DELIMITERS if mark in line), None)
        delimiter = delimiter or (" " if " " in line.strip() else ",")
        names, cells = (
            [fold(cell).strip(_PACKAGING) for cell in text.strip(" ").split(delimiter)]
            for text in (line, below.partition("#")[0])
        )
        named = [column for column, name in enumerate(names) if name in _WORD_COLUMNS]
        worded = [column for column, cell in enumerate(cells) if _has_letter(cell)]
        over_numbers = len(names) == len(cells) and any(
            _has_letter(name) and cell and not _has_letter(cell)
            for name, cell in zip(names, cells, strict=True)
        )
        if worded and (over_numbers or (named and delimiter != " ")):
            return row, delimiter, (named or worded)[0]
        if all(len(_parts(name)) == 1 for name in names) and delimiter != " ":
            break  # This is a row of words, so no header is to come.
    return None


def _split(line: str) -> list[str]:
    return re.split(f"[{_DELIMITERS}]", line)
