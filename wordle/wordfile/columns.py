"""Choosing a table's column: the one that is most like a list of distinct single words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest

from wordle.errors import AmbiguousColumnError
from wordle.wordfile import labels
from wordle.wordfile.cells import PACKAGING, entries, is_number, is_word, pieces
from wordle.wordfile.tables import Row, Table, is_label

EVERY = "all"  # What --column takes for a file whose every cell is a word.
_CONVINCING = 0.6  # A column this good shows that the text was split in the right way.
_ABOUT_AS_GOOD = 0.75
_SHORTEST = 3  # Shorter cells are grades and parts of speech, far more often than words.
_WIDEST = 60  # No table has more columns; a longer row is a list.


@dataclass(frozen=True)
class Column:
    number: int  # From 0.
    label: str
    words: list[str]  # Of the sample.
    fit: float  # The share of the rows to which it adds a new word.
    purity: float  # The same, of the rows that it fills.

    def __str__(self) -> str:
        return f"column {self.number + 1}" + (f" ({self.label[:30]})" if self.label else "")


@dataclass(frozen=True)
class Choice:
    table: Table
    columns: list[Column] | None  # None for every cell.


def choose(candidates: Iterable[Table], wanted: str | None) -> Choice:
    """Raises AmbiguousColumnError if the words could as well be elsewhere, or `wanted` is not there."""  # noqa: E501
    tried = []
    for table in candidates:
        tried.append((table, columns := _columns(table)))
        if _best_fit(columns) >= _CONVINCING or any(labels.names_words(c.label) for c in columns):
            break
    else:
        table, columns = max(tried, key=lambda pair: _best_fit(pair[1]))
    if wanted is not None:
        return Choice(table, _named(columns, wanted))
    worded = [column for column in columns if column.words]
    if table.may_flow and (_is_glossary(table) or _flows(table, columns)):
        return Choice(table, columns[:1] if _is_glossary(table) else None)
    return Choice(table, _likeliest(worded, columns))


def cells_of(choice: Choice) -> Iterator[str]:
    table = choice.table
    numbers = [column.number for column in choice.columns or ()]
    sample = [row for row in table.sample if len(row) < 2 or not _is_total(row, table.sample)]
    for row in chain(sample, table.rest):
        if row != table.header:  # Each page or section may repeat it.
            yield from row if choice.columns is None else (row[n] for n in numbers if n < len(row))


def _columns(table: Table) -> list[Column]:
    rows = [row[:_WIDEST] for row in (table.header or [], *table.sample)]
    columns = []
    for number, (label, *cells) in enumerate(zip_longest(*rows, fillvalue="")):
        filled = [entries(cell) for cell in cells if cell.strip(PACKAGING)]
        singles = [found for found in filled if found and all(map(is_word, found))]
        words = [word for found in singles for word in found]
        new = {found[0].casefold() for found in singles if len(found[0]) >= _SHORTEST}
        count = len(new) / 4 if new <= labels.STOCK else len(new)
        fit, purity = count / max(len(cells), 1), count / max(len(filled), 1)
        columns.append(Column(number, label.strip(PACKAGING), words, fit, purity))
    return columns


def _best_fit(columns: list[Column]) -> float:
    return max((column.fit for column in columns), default=0)


def _named(columns: list[Column], wanted: str) -> list[Column] | None:
    named = [c for c in columns if is_label(c.label, wanted) or wanted == str(c.number + 1)]
    if not named and wanted != EVERY:
        raise AmbiguousColumnError(f"has no column {wanted!r}. It has {_offer(columns)}")
    return named or None


def _likeliest(worded: list[Column], columns: list[Column]) -> list[Column]:
    if named := [column for column in columns if labels.names_words(column.label)]:
        return named
    # A shorter list beside the longest is still a list.
    least = _ABOUT_AS_GOOD * _best_fit(worded)
    close = [c for c in worded if c.fit >= least or (c.purity == 1 and 2 * c.fit >= least)]
    promised = [column for column in worded if labels.promise(column.label) == labels.LIKELY]
    close = [column for column in promised if column.purity >= _CONVINCING] or close
    close = [c for c in close if labels.promise(c.label) != labels.UNLIKELY] or close
    # "Week 1" and "Week 2" are parts of one list.
    if len({labels.plain(column.label) or column.number for column in close}) > 1:
        raise AmbiguousColumnError(
            f"could have its words in {_offer(close, ' or ')}. "
            f"Choose with --column {close[0].number + 1}, say, or take --column {EVERY}"
        )
    return [c for c in worded if c in close or (c.label and _same_label(c, close[0]))]


def _same_label(one: Column, other: Column) -> bool:
    return labels.plain(one.label) == labels.plain(other.label)


def _offer(columns: list[Column], between: str = "; ") -> str:
    def sample(column: Column) -> str:
        return f": {', '.join(word[:20] for word in column.words[:3])}" if column.words else ""

    return between.join(f"{column}{sample(column)}" for column in columns[:8]) or "none"


def _flows(table: Table, columns: list[Column]) -> bool:
    """Whether the cells are just a list of words, several to a line."""
    counts = [sum(bool(pieces(cell)) for cell in row[:_WIDEST]) for row in table.sample]
    if len(counts) <= 1 or max(counts) <= 1 or max(counts) >= _WIDEST:
        return True
    places = {n for row in table.sample for n, cell in enumerate(row) if pieces(cell)}
    lettered = [column for column in columns if column.number in places]
    found = [entry for row in table.sample for cell in row for entry in entries(cell)]
    words = list(filter(is_word, found))
    if any(_describes(column, table) for column in lettered):
        return False
    # Two even columns are as likely to be pairs, unless all their words are as long as each other.
    if len(words) == len(found) and len({len(word) for word in words}) == 1:
        return all(column.purity > 0.5 for column in lettered) or len(set(counts)) > 1
    if len(set(counts)) > 1 and max(counts) > 2:
        return len(words) >= _ABOUT_AS_GOOD * len(found) and lettered[0].purity > 0.5
    is_pairs = len(lettered) == 2 and 2 * counts.count(2) > len(counts)
    return not is_pairs and all(column.purity > _ABOUT_AS_GOOD for column in lettered)


def _describes(column: Column, table: Table) -> bool:
    """Whether it holds dates, parts of speech or mostly counts, as no plain list would."""
    cells = [row[column.number] for row in table.sample if column.number < len(row)]
    is_stock = len(column.words) > 1 and set(map(str.casefold, column.words)) <= labels.STOCK
    return is_stock or 2 * sum(map(is_number, cells)) > len(cells)


def _is_glossary(table: Table) -> bool:
    """Whether each line is a word and then a sentence, with only a space between them."""
    heads = [row[0].casefold() for row in table.sample]
    sentences = sum(not labels.GLUE.isdisjoint(row[1:]) for row in table.sample)
    are_words = all(is_word(head) and len(head) >= _SHORTEST for head in heads)
    are_new = len(set(heads) - labels.GLUE) == len(heads) > 1
    return are_words and are_new and 2 * sentences > len(heads)


def _is_total(row: Row, rows: list[Row]) -> bool:
    """Whether the row sums the others up. TOTAL can be one of the words, too."""
    names = [cell.strip(PACKAGING + ":") for cell in row if labels.plain(cell) in labels.TOTALS]
    if not names or not any(map(is_number, row)):
        return False
    others = [other for other in rows if other is not row]
    if not names[0].islower() and any(cell.strip().islower() for cell in chain(*others[:20])):
        return True
    for cell, *above in zip_longest(row, *others, fillvalue=""):
        counts = [int(text) for text in above if text.strip().isdecimal() and len(text) < 19]
        if row is rows[-1] and counts[1:] and cell.strip() == str(sum(counts)):
            return True
    return False
