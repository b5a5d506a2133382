"""Recovering games from a damaged history, by reading the SQLite file's pages directly.

SQLite stops at the first bad page, and reads nothing at all if the header or the schema is corrupt.
But each leaf page of a table can be parsed by itself, so this loses only the rows that the damage
touched. The terms and offsets are those of SQLite's "Database File Format" document: a page holds
*cells*, and a cell holds the *record* of one row.
"""

from collections import deque
from collections.abc import Iterator
from typing import Any

from wordle.store.migrations import (
    TOTALS_COLUMNS,
    VERSION_1_COLUMNS,
    WORD_LIST_COLUMNS,
    convert_version_1_rows,
)
from wordle.store.rows import (
    GameRow,
    HistoryContents,
    is_intact_word_list,
    is_readable,
    rows_to_imports,
)

MAGIC = b"SQLite format 3\0"

_FILE_HEADER_SIZE = 100
_PAGE_HEADER_SIZE = 8
_DEFAULT_PAGE_SIZE = 4096
_MIN_CELL_SIZE = 6  # This includes the cell's pointer.
_MAX_FRAGMENT_SIZE = 3  # SQLite does not keep track of gaps between cells up to this size.
_MAX_RECORD_HEADER_SIZE = 100  # None of our tables has enough columns to need more.
# The first byte of an overflow page, an interior page or an index page. Any other page is read as
# a table's leaf, in case its own first byte is what was damaged.
_OTHER_PAGE_TYPES = (0, 2, 5, 10)
_NUMBER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8, 7: 8}  # The bytes of each serial type.

Value = int | str | None


def header_version(data: bytes) -> int:
    """Return the format version in a file's header, or 0 if it is not an SQLite file."""
    return int.from_bytes(data[60:64]) if data.startswith(MAGIC) else 0


def has_valid_header(header: bytes) -> bool:
    """Check the fields whose damage SQLite reports as a read-only or unsupported file."""
    if len(header) < _FILE_HEADER_SIZE:
        return True
    write_version, read_version = header[18:20]
    schema_format = int.from_bytes(header[44:48])
    return write_version in (1, 2) and read_version in (1, 2) and schema_format <= 4


def uses_write_ahead_log(header: bytes) -> bool:
    """Return whether the file is in WAL mode. We never turn that on, but other tools may."""
    return header[19:20] == b"\2"


def salvage(data: bytes) -> HistoryContents:
    """Return whatever can be read in the bytes of a history file of any release."""
    # Without the schema, a row's table can only be told from its number of columns.
    records_by_width: dict[int, list[Any]] = {}
    for record in _PageReader(data).records():
        records_by_width.setdefault(len(record), []).append(record)

    def records_with(columns: tuple[str, ...]) -> list[Any]:
        return records_by_width.get(len(columns), [])

    rows = list(filter(is_readable, map(GameRow._make, records_with(GameRow._fields))))
    # In a file that has been migrated, rows of version 1 are only leftovers in unused pages.
    if not rows:
        rows = list(filter(is_readable, convert_version_1_rows(records_with(VERSION_1_COLUMNS))))
    word_lists = {
        digest: words
        for digest, words in records_with(WORD_LIST_COLUMNS)
        if is_intact_word_list(digest, words)
    }
    return HistoryContents(rows, word_lists, rows_to_imports(records_with(TOTALS_COLUMNS)))


class _PageReader:
    """Finds the records in the bytes of an SQLite file."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._page_size = _read_page_size(data)
        # Each overflow page is used once, because a corrupt chain of them could run in a circle.
        self._used_overflow_pages: set[int] = set()

    def records(self) -> Iterator[list[Value]]:
        """Yield the values of every row that can be parsed, from all tables."""
        for start in range(0, len(self._data), self._page_size):
            page = self._data[start : start + self._page_size]
            header = page[_FILE_HEADER_SIZE:] if start == 0 else page
            if len(header) >= _PAGE_HEADER_SIZE and header[0] not in _OTHER_PAGE_TYPES:
                yield from self._records_in_page(page, header)

    def _records_in_page(self, page: bytes, header: bytes) -> Iterator[list[Value]]:
        """Parse the cells that the header points to, and any that lie next to those.

        Cells are packed together at the end of the page. Following on from each to the next finds
        those whose pointers are damaged, or are hidden by a damaged cell count.
        """
        cell_count = min(_read_uint16(header, 3), self._page_size // _MIN_CELL_SIZE)
        offsets = [_read_uint16(header, _PAGE_HEADER_SIZE + 2 * n) for n in range(cell_count)]
        offsets.append(
            _read_uint16(header, 5)
        )  # The header also gives the start of the cell that has the lowest offset.
        free_blocks = _read_free_blocks(page, first=_read_uint16(header, 1))
        for offset in offsets:
            free_blocks.pop(offset, None)  # A damaged list of gaps must not hide a cell.

        pending = deque(dict.fromkeys(offsets))
        seen = set(pending)
        while pending:
            offset = pending.popleft()
            if offset in free_blocks:
                end = offset + free_blocks[offset]
            else:
                try:
                    payload, end = self._read_cell(page, offset)
                    yield _parse_record(payload)
                except (IndexError, ValueError):
                    continue
            if end not in seen:
                following = range(end, end + _MAX_FRAGMENT_SIZE + 1)
                pending.extend(start for start in following if start not in seen)
                seen.update(following)

    def _read_cell(self, page: bytes, offset: int) -> tuple[bytes, int]:
        """Return a cell's payload, and the offset at which the cell ends."""
        size, offset = _read_varint(page, offset)
        _rowid, offset = _read_varint(page, offset)
        max_local = self._page_size - 35
        if size <= max_local:
            return page[offset : offset + size], offset + size

        # A long payload starts in the cell, and continues in a chain of overflow pages.
        min_local = (self._page_size - 12) * 32 // 255 - 23
        local = min_local + (size - min_local) % (self._page_size - 4)
        if local > max_local:
            local = min_local
        end = offset + local + 4
        parts = [page[offset : offset + local]]
        next_page = int.from_bytes(page[offset + local : end])
        while next_page and next_page not in self._used_overflow_pages:
            self._used_overflow_pages.add(next_page)
            start = (next_page - 1) * self._page_size
            parts.append(self._data[start + 4 : start + self._page_size])
            next_page = int.from_bytes(self._data[start : start + 4])
        return b"".join(parts)[:size], end


def _read_page_size(data: bytes) -> int:
    size = _read_uint16(data, 16)
    if size == 1:
        return 65536
    is_power_of_two = size.bit_count() == 1
    return size if is_power_of_two and size >= 512 else _DEFAULT_PAGE_SIZE


def _read_free_blocks(page: bytes, first: int) -> dict[int, int]:
    """Return the size of each gap that a deleted cell left in the page, by its offset."""
    sizes: dict[int, int] = {}
    offset = first
    while offset and offset not in sizes:
        sizes[offset] = _read_uint16(page, offset + 2)
        offset = _read_uint16(page, offset)
    return sizes


def _parse_record(payload: bytes) -> list[Value]:
    """Parse a record: a header with a serial type for each column, and then the values."""
    header_size, offset = _read_varint(payload, 0)
    if not 0 < header_size <= _MAX_RECORD_HEADER_SIZE:
        raise ValueError("the record's header has an impossible size")
    values: list[Value] = []
    body = header_size
    while offset < header_size:
        serial_type, offset = _read_varint(payload, offset)
        if serial_type >= 12:
            size = (serial_type - 12) // 2
            values.append(payload[body : body + size].decode(errors="replace"))
        elif serial_type in _NUMBER_SIZES:
            size = _NUMBER_SIZES[serial_type]
            values.append(int.from_bytes(payload[body : body + size], signed=True))
        else:
            # These types take no space: 0 is NULL, 8 is the number 0, and 9 is the number 1.
            size = 0
            values.append(serial_type - 8 if serial_type else None)
        body += size
    if body != len(payload):
        raise ValueError("the record's values do not fill it")
    return values


def _read_uint16(data: bytes, offset: int) -> int:
    return int.from_bytes(data[offset : offset + 2])


def _read_varint(data: bytes, offset: int) -> tuple[int, int]:
    """Return a variable-length integer, and the offset that follows it."""
    number = 0
    for index in range(offset, offset + 8):
        number = (number << 7) | (data[index] & 0x7F)
        if data[index] < 0x80:
            return number, index + 1
    return (number << 8) | data[offset + 8], offset + 9
