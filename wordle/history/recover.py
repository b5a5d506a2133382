"""Recovering games from a damaged history, by reading the SQLite file's pages directly.

SQLite stops at the first bad page, and reads nothing at all if the header or the schema is corrupt.
But each leaf page of a table can be parsed by itself, so this loses only the rows that the damage
touched. The terms and offsets are those of SQLite's "Database File Format" document: a page holds
*cells*, and a cell holds the *record* of one row.
"""

from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordle.core.record import Event
from wordle.history.migrations import (
    TOTALS_COLUMNS,
    VERSION_1_COLUMNS,
    VERSION_2_TOTALS_COLUMNS,
    WORD_LIST_COLUMNS,
    convert_version_1_rows,
    is_newer_version,
    restart_to_event,
)
from wordle.history.rows import (
    GameRow,
    HistoryContents,
    is_intact_word_list,
    is_readable,
    rows_to_events,
    rows_to_imported_totals,
)

MAGIC = b"SQLite format 3\0"

# The file's header, and the positions of its fields.
_FILE_HEADER_SIZE = 100
_PAGE_SIZE_OFFSET = 16
_WRITE_VERSION_OFFSET = 18
_READ_VERSION_OFFSET = 19
_SCHEMA_FORMAT_OFFSET = 44
_USER_VERSION_OFFSET = 60
# The write version and the read version each have one of these two values.
_ROLLBACK_JOURNAL_MODE = 1
_WRITE_AHEAD_LOG_MODE = 2
_MAX_SCHEMA_FORMAT = 4

_MIN_PAGE_SIZE = 512
_DEFAULT_PAGE_SIZE = 4096
_MAX_PAGE_SIZE = 65536

# The header of a leaf page, and the positions of its fields. A pointer to each cell follows it.
_PAGE_HEADER_SIZE = 8
_PAGE_TYPE_OFFSET = 0
_FIRST_FREE_BLOCK_OFFSET = 1
_CELL_COUNT_OFFSET = 3
_CELL_AREA_OFFSET = 5
# These are the first bytes of an overflow page (0), the interior pages of an index (2) and of a
# table (5), and the leaf of an index (10). Any other page is read as the leaf of a table, in case
# its own first byte is what was damaged.
_OTHER_PAGE_TYPES = (0, 2, 5, 10)

_POINTER_SIZE = 2  # A pointer is an offset within a page.
_PAGE_NUMBER_SIZE = 4
_MIN_CELL_SIZE = 6  # This includes the cell's pointer.
_MAX_FRAGMENT_SIZE = 3  # SQLite does not keep track of gaps between cells up to this size.

# A record's header gives a *serial type* for each column, which says how its value is stored.
_MAX_RECORD_HEADER_SIZE = 100  # None of our tables has enough columns to need more.
_CONSTANT_SERIAL_TYPES = {0: None, 8: 0, 9: 1}  # The type is the value, so it takes no space.
_NUMBER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8, 7: 8}  # The size in bytes, by serial type.
_FIRST_STRING_TYPE = 12  # From here on, a blob and a text type alternate for each size in bytes.

Value = int | str | None


def read_file_header(path: Path) -> bytes:
    """Return the header of an SQLite file, or as much of it as the file has."""
    with path.open("rb") as file:
        return file.read(_FILE_HEADER_SIZE)


def is_from_newer_release(data: bytes) -> bool:
    """Return whether these bytes start an SQLite file that states a newer format than ours."""
    return data.startswith(MAGIC) and is_newer_version(_read_uint32(data, _USER_VERSION_OFFSET))


def has_valid_header(header: bytes) -> bool:
    """Check the fields whose damage SQLite reports as a read-only or unsupported file."""
    if len(header) < _FILE_HEADER_SIZE:
        return True  # An empty file is a valid database, and SQLite itself notices a short one.
    modes = (_ROLLBACK_JOURNAL_MODE, _WRITE_AHEAD_LOG_MODE)
    return (
        header[_WRITE_VERSION_OFFSET] in modes
        and header[_READ_VERSION_OFFSET] in modes
        and _read_uint32(header, _SCHEMA_FORMAT_OFFSET) <= _MAX_SCHEMA_FORMAT
    )


def uses_write_ahead_log(header: bytes) -> bool:
    """Return whether the file is in WAL mode. We never turn that on, but other tools may."""
    if len(header) <= _READ_VERSION_OFFSET:
        return False
    return header[_READ_VERSION_OFFSET] == _WRITE_AHEAD_LOG_MODE


def salvage(data: bytes) -> HistoryContents:
    """Return whatever can be read in the bytes of a history file of any release."""
    # Without the schema, a row's table can only be told from its number of columns.
    records_by_column_count: dict[int, list[Any]] = {}
    for record in _PageReader(data).records():
        records_by_column_count.setdefault(len(record), []).append(record)

    def records_with(columns: tuple[str, ...]) -> list[Any]:
        return records_by_column_count.get(len(columns), [])

    found_rows = [GameRow(*record) for record in records_with(GameRow._fields)]
    rows = [row for row in found_rows if is_readable(row)]
    events = rows_to_events(records_with(Event._fields))
    events += filter(None, map(restart_to_event, found_rows))
    # In a file that has been migrated, rows of version 1 are only leftovers in unused pages.
    if not rows:
        found_rows = convert_version_1_rows(records_with(VERSION_1_COLUMNS))
        rows = [row for row in found_rows if is_readable(row)]
    word_lists = {
        digest: words
        for digest, words in records_with(WORD_LIST_COLUMNS)
        if is_intact_word_list(digest, words)
    }
    totals = records_with(TOTALS_COLUMNS) + records_with(VERSION_2_TOTALS_COLUMNS)
    return HistoryContents(rows, word_lists, rows_to_imported_totals(totals), events)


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
            # The first page begins with the file's header, and its own header comes after that.
            header_offset = _FILE_HEADER_SIZE if start == 0 else 0
            if len(page) < header_offset + _PAGE_HEADER_SIZE:
                continue
            if page[header_offset + _PAGE_TYPE_OFFSET] not in _OTHER_PAGE_TYPES:
                yield from self._records_in_page(page, header_offset)

    def _records_in_page(self, page: bytes, header_offset: int) -> Iterator[list[Value]]:
        """Parse the cells that the page's header points to, and any that lie next to those.

        Cells are packed together at the end of the page. Following on from each to the next finds
        those whose pointers are damaged, or are hidden by a damaged cell count.
        """
        cell_offsets = self._read_cell_offsets(page, header_offset)
        free_block_sizes = _read_free_blocks(page, header_offset)
        for offset in cell_offsets:
            free_block_sizes.pop(offset, None)  # A damaged list of gaps must not hide a cell.

        pending = deque(dict.fromkeys(cell_offsets))  # This drops duplicates and keeps the order.
        seen = set(pending)
        while pending:
            offset = pending.popleft()
            if offset in free_block_sizes:
                end = offset + free_block_sizes[offset]
            else:
                try:
                    payload, end = self._read_cell(page, offset)
                    yield _parse_record(payload)
                except (IndexError, ValueError):
                    continue  # No cell starts here, or the one that does is damaged.
            if end not in seen:
                # The next cell starts where this one ends, or after a gap of a few bytes.
                possible_starts = range(end, end + _MAX_FRAGMENT_SIZE + 1)
                pending.extend(start for start in possible_starts if start not in seen)
                seen.update(possible_starts)

    def _read_cell_offsets(self, page: bytes, header_offset: int) -> list[int]:
        """Return the offsets at which the page says that its cells start."""
        stated_count = _read_uint16(page, header_offset + _CELL_COUNT_OFFSET)
        cell_count = min(stated_count, self._page_size // _MIN_CELL_SIZE)
        first_pointer = header_offset + _PAGE_HEADER_SIZE
        offsets = [
            _read_uint16(page, first_pointer + index * _POINTER_SIZE) for index in range(cell_count)
        ]
        # The area that holds the cells starts with one, which is found even if its pointer is not.
        offsets.append(_read_uint16(page, header_offset + _CELL_AREA_OFFSET))
        return offsets

    def _read_cell(self, page: bytes, offset: int) -> tuple[bytes, int]:
        """Return a cell's payload, which is its record, and the offset at which the cell ends."""
        payload_size, offset = _read_varint(page, offset)
        _rowid, offset = _read_varint(page, offset)
        size_in_cell = _payload_size_in_cell(payload_size, self._page_size)
        end = offset + size_in_cell
        payload = page[offset:end]
        if size_in_cell == payload_size:
            return payload, end

        # The cell ends with the number of the first page that holds the rest of the payload.
        payload += self._read_overflow(_read_uint32(page, end))
        return payload[:payload_size], end + _PAGE_NUMBER_SIZE

    def _read_overflow(self, page_number: int) -> bytes:
        """Return the contents of the chain of overflow pages that starts with this one.

        Pages are numbered from 1. Each in the chain starts with the number of the next, or with 0.
        """
        parts = []
        while page_number and page_number not in self._used_overflow_pages:
            self._used_overflow_pages.add(page_number)
            start = (page_number - 1) * self._page_size
            parts.append(self._data[start + _PAGE_NUMBER_SIZE : start + self._page_size])
            page_number = _read_uint32(self._data, start)
        return b"".join(parts)


def _payload_size_in_cell(payload_size: int, page_size: int) -> int:
    """Return how many bytes of a payload are stored in its cell, and not in overflow pages.

    The formulas and their numbers are fixed by the file format. Its section "B-tree Pages" calls
    the three sizes below X, M and K.
    """
    # A cell may fill its page, apart from 35 bytes for the headers of the page and the cell.
    max_size = page_size - 35
    if payload_size <= max_size:
        return payload_size
    # A cell that overflows still takes 32/255 of the page, which is about an eighth. The 12 is for
    # the page's header, and the 23 is for the cell's pointer, header and overflow page number.
    min_size = (page_size - 12) * 32 // 255 - 23
    # If it can, the cell takes just enough more that the last overflow page is completely full.
    overflow_page_capacity = page_size - _PAGE_NUMBER_SIZE
    preferred_size = min_size + (payload_size - min_size) % overflow_page_capacity
    return preferred_size if preferred_size <= max_size else min_size


def _read_page_size(data: bytes) -> int:
    """Return the page size in the file's header, or the usual size if that field is damaged."""
    size = _read_uint16(data, _PAGE_SIZE_OFFSET)
    if size == 1:
        return _MAX_PAGE_SIZE  # This does not fit in the field's two bytes, so 1 stands for it.
    is_power_of_two = size.bit_count() == 1
    return size if is_power_of_two and size >= _MIN_PAGE_SIZE else _DEFAULT_PAGE_SIZE


def _read_free_blocks(page: bytes, header_offset: int) -> dict[int, int]:
    """Return the size of each gap that a deleted cell left in the page, by its offset.

    Each gap starts with a pointer to the next one, or 0, followed by its own size.
    """
    sizes: dict[int, int] = {}
    offset = _read_uint16(page, header_offset + _FIRST_FREE_BLOCK_OFFSET)
    while offset and offset not in sizes:
        sizes[offset] = _read_uint16(page, offset + _POINTER_SIZE)
        offset = _read_uint16(page, offset)
    return sizes


def _parse_record(payload: bytes) -> list[Value]:
    """Parse a record: a header with a serial type for each column, and then the values."""
    header_size, type_offset = _read_varint(payload, 0)
    if not 0 < header_size <= _MAX_RECORD_HEADER_SIZE:
        raise ValueError("the record's header has an impossible size")
    values: list[Value] = []
    value_offset = header_size
    while type_offset < header_size:
        serial_type, type_offset = _read_varint(payload, type_offset)
        if serial_type >= _FIRST_STRING_TYPE:
            size = (serial_type - _FIRST_STRING_TYPE) // 2
            values.append(payload[value_offset : value_offset + size].decode(errors="replace"))
        elif serial_type in _NUMBER_SIZES:
            size = _NUMBER_SIZES[serial_type]
            values.append(int.from_bytes(payload[value_offset : value_offset + size], signed=True))
        elif serial_type in _CONSTANT_SERIAL_TYPES:
            size = 0
            values.append(_CONSTANT_SERIAL_TYPES[serial_type])
        else:
            raise ValueError("the record has a serial type that SQLite never writes")
        value_offset += size
    if value_offset != len(payload):
        raise ValueError("the record's values do not fill it")
    return values


def _read_uint16(data: bytes, offset: int) -> int:
    return int.from_bytes(data[offset : offset + 2])


def _read_uint32(data: bytes, offset: int) -> int:
    return int.from_bytes(data[offset : offset + 4])


def _read_varint(data: bytes, offset: int) -> tuple[int, int]:
    """Return a variable-length integer, and the offset that follows it.

    Each of the first eight bytes holds seven bits of the number, and has its top bit set if
    another byte follows. A ninth byte holds eight bits, and is always the last.
    """
    number = 0
    for index in range(offset, offset + 8):
        byte = data[index]
        number = (number << 7) | (byte & 0b0111_1111)
        is_last_byte = not byte & 0b1000_0000
        if is_last_byte:
            return number, index + 1
    return (number << 8) | data[offset + 8], offset + 9
