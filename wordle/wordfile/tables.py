"""Splitting text into rows and cells, in each of the ways that it might be meant."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from wordle.wordfile import labels
from wordle.wordfile.cells import PACKAGING, entries, is_number, is_word, pieces
from wordle.wordfile.literals import is_literal, literal_table

Row = list[str]

_SAMPLE = 1000  # So many rows decide how the rest are read.
_HEADER_WITHIN = 6  # Rows; a title may stand above it.
_LIST_MARKS = "\t|;,"  # These part the columns of a table, or just one word from the next.
_GLOSS_MARKS = (r":(?!\d|//)", r" -+ |- |\s?[–—→]", "=>?")  # These part a word from its meaning.
_COMMENT = re.compile(rf"\s*(#(?![{_LIST_MARKS}]\w)|//|```|sep=.$)")  # "#,word" is a header.
_TRAILING_COMMENT = re.compile(rf"#(?![\d{_LIST_MARKS}]).*")


@dataclass(frozen=True)
class Table:
    header: Row | None
    sample: list[Row]  # The first rows below the header.
    rest: Iterable[Row] = ()  # Split only as they are asked for.
    may_flow: bool = True  # Whether its cells could be a plain list, several to a line.


def tables(text: str, name: str, column: str | None) -> Iterator[Table]:
    """The ways to split the text, likeliest first. `column` may be a label to look out for."""
    top = list(islice(_lines(text), _SAMPLE))
    if is_literal("\n".join(line[:200] for line in top[:40])):
        header, rows = literal_table(text)
        sample, rest = rows[:_SAMPLE], rows[_SAMPLE:]
        yield Table(header, sample, rest, False) if header else _headed(sample, rest, True, column)
        return
    for split, may_flow in _splitters(top, name):
        rest_of_lines = islice(_lines(text), _SAMPLE, None)
        sample = list(filter(None, map(split, top)))
        yield _headed(sample, map(split, rest_of_lines), may_flow, column)


def _lines(text: str) -> Iterator[str]:
    # "#1 crane" is a comment in a list of words, unless the whole list is numbered so.
    start = text[:4096].splitlines()
    numbered = 2 * sum(bool(re.match(r"#\d", line)) for line in start) > sum(map(bool, start))
    for line in io.StringIO(text, newline=None):
        line = line.rstrip("\n")
        if (
            line.isalpha()
            or (numbered and re.match(r"#\d", line))
            or (line.strip(PACKAGING + _LIST_MARKS) and not _COMMENT.match(line))
        ):
            yield line


def _splitters(top: list[str], name: str) -> Iterator[tuple[Callable[[str], Row], bool]]:
    """Each with whether the marks that it splits at could part the words of a plain list."""
    has_flags = name.endswith(".dic") or any(re.match(r"\S+/\S", line) for line in top)
    if top and top[0].strip().isdigit() and has_flags:
        yield _split_hunspell, False
        return
    if any(re.fullmatch(r"\s*\|?( *:?-+:? *\|)+( *:?-+:? *)?", line) for line in top):
        yield _split_markdown, False
        return
    for mark in _common_marks(top):
        yield _split_at(mark), mark in _LIST_MARKS
    # Spaces part words where that is the file's habit. Elsewhere ICE CREAM is no word.
    found = [entry for line in top for entry in entries(_uncommented(line))]
    if 2 * sum(" " in entry for entry in found) >= len(found):
        yield lambda line: re.split(rf"[\s{_LIST_MARKS}]+", _uncommented(line).strip()), True
    else:
        yield lambda line: [_uncommented(line)], True


def _common_marks(top: list[str]) -> list[str]:
    """The marks that most lines have. Text seldom holds a tab; of the others, the first parts."""
    marked = (line[:1000] for line in top if not line.isalpha())
    bare = [re.sub('"[^"]*"', "q", _uncommented(line)).lstrip("-* ") for line in marked]
    places = {}
    for mark in (*_LIST_MARKS, *_GLOSS_MARKS):
        found = (re.search(re.escape(mark) if mark in _LIST_MARKS else mark, text) for text in bare)
        starts = [match.start() for match in found if match]
        if 2 * len(starts) >= len(top) > 0:
            mean = sum(starts) / len(starts)
            places[mark] = (-round(4 * len(starts) / len(top)), mark not in "\t|", mean)
    return sorted(places, key=places.__getitem__)


def _split_at(mark: str) -> Callable[[str], Row]:
    def split(line: str) -> Row:
        if mark not in _LIST_MARKS:
            return re.split(mark, _uncommented(line).lstrip("-* "))
        if '"' not in line or len(line) > csv.field_size_limit():
            return _uncommented(line).split(mark)
        # A line at a time, so that a stray quote spoils only its own.
        cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
        return list(map(_uncommented, cells))

    return split


def _split_hunspell(line: str) -> Row:
    stem = re.split(r"[/\t]| \w\w:", line)[0]
    return [stem] if stem.islower() else []  # The others are names.


def _split_markdown(line: str) -> Row:
    return line.strip().strip("|").split("|") if "|" in line and pieces(line) else []


def _uncommented(line: str) -> str:
    return _TRAILING_COMMENT.sub("", line) if "#" in line else line


def _headed(sample: list[Row], rest: Iterable[Row], may_flow: bool, column: str | None) -> Table:
    most_above = 0
    for number, row in enumerate(sample[:_HEADER_WITHIN]):
        below = sample[number + 1 :]
        filled = sum(bool(cell.strip()) for cell in row)
        named = column is not None and any(is_label(cell, column) for cell in row)
        certain = any(map(labels.names_words, row)) and _over_numbers(row, below)
        # Only a title, which has fewer cells, can stand above a header. A row of words cannot.
        if named or certain or (filled > most_above and _is_header(row, below)):
            later = _headed(below, rest, may_flow, column) if filled == 1 and not named else None
            if later and later.header and len(later.header) > 1:
                return later  # This row was its title.
            if number + 1 < len(sample) and any(map(labels.names_words, below[0])) and not named:
                continue
            return Table(row, below, rest, False)
        most_above = max(most_above, filled)
    return Table(None, sample, rest, may_flow)


def is_label(cell: str, name: str) -> bool:
    return not name.isdigit() and cell.strip(PACKAGING).casefold() == name.strip().casefold()


def _is_header(row: Row, below: list[Row]) -> bool:
    """Whether the row is made of known labels, or is unlike the rows below it."""
    if any(map(is_number, row)):
        return False
    cells = [cell.strip(PACKAGING) for cell in row if pieces(cell)]
    promises = list(map(labels.promise, cells))
    words = [entry for cell in chain(*below[:50]) for entry in entries(cell) if is_word(entry)]
    stands_out = bool(words) and all(map(str.islower, words)) and not any(map(str.islower, cells))
    if len(row) == 1:
        is_known = promises == [labels.CERTAIN] or (promises == [labels.LIKELY] and stands_out)
        return is_known and bool(below)
    if sum(map(bool, promises)) > 1 or _over_numbers(row, below) or (stands_out and cells[1:]):
        return True
    is_grid = len({len(word) for word in cells + words}) == 1 and len(words) >= len(cells) > 1
    return labels.CERTAIN in promises and bool(below) and not is_grid


def _over_numbers(row: Row, below: list[Row]) -> bool:
    """Whether a label stands over a column of numbers."""
    if any(map(is_number, row)) or not below or len(below[0]) != len(row):
        return False
    missing = ("na", "nan", "inf", "infinity", "null", "none")
    return any(pieces(cell) for cell in below[0]) and any(
        re.fullmatch(r"[^\d#]+", label) and labels.plain(label) not in missing and is_number(cell)
        for label, cell in zip(map(str.strip, row), below[0], strict=True)
    )
