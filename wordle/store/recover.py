"""Reading the rows of an SQLite file straight from its pages.

SQLite gives up at the first bad page, and reads nothing if the header or the schema is spoiled.
Each leaf page can be read alone, though, so this loses only what the damage itself touched. The
layout is in SQLite's "Database File Format".
"""

from collections.abc import Iterator
from contextlib import suppress

MAGIC = b"SQLite format 3\0"
_HEADER = 100
_USUAL_PAGE = 4096
_OTHER_PAGES = (0, 2, 5, 10)  # The first byte of an overflow, interior or index page.
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8, 8)  # By serial type. The last is a float's.

Value = int | str | None


def stated_version(data: bytes) -> int:
    return int.from_bytes(data[60:64]) if data.startswith(MAGIC) else 0


def has_sound_header(data: bytes) -> bool:
    """SQLite reports a flipped version byte as a read-only or unsupported file, not as damage."""
    return len(data) < _HEADER or (
        {data[18], data[19]} <= {1, 2} and int.from_bytes(data[44:48]) < 5
    )


def records(data: bytes) -> Iterator[list[Value]]:
    """The values of every row that can be made out, of whichever table."""
    size = int.from_bytes(data[16:18])
    size = 1 << 16 if size == 1 else size if size >= 512 and size.bit_count() == 1 else _USUAL_PAGE
    spent: set[int] = set()
    for start in range(0, len(data), size):
        page = data[start : start + size]
        header = page[0 if start else _HEADER :]
        if len(header) < 8 or header[0] in _OTHER_PAGES:
            continue
        cells = min(int.from_bytes(header[3:5]), size // 6)
        for pointer in range(8, 8 + 2 * cells, 2):
            with suppress(IndexError, ValueError):
                at = int.from_bytes(header[pointer : pointer + 2])
                yield _values(_payload(data, page, at, size, spent))


def _payload(data: bytes, page: bytes, at: int, size: int, spent: set[int]) -> bytes:
    length, at = _varint(page, at)
    _, at = _varint(page, at)  # The row id.
    most, least = size - 35, (size - 12) * 32 // 255 - 23
    if length <= most:
        return page[at : at + length]
    local = least + (length - least) % (size - 4)
    local = local if local <= most else least
    parts, following = [page[at : at + local]], int.from_bytes(page[at + local : at + local + 4])
    while following and following not in spent:  # A spoiled chain could run in a circle.
        spent.add(following)
        start = (following - 1) * size
        parts.append(data[start + 4 : start + size])
        following = int.from_bytes(data[start : start + 4])
    return b"".join(parts)[:length]


def _values(payload: bytes) -> list[Value]:
    end, at = _varint(payload, 0)
    if end > _HEADER:
        raise ValueError("no row of ours has so many columns")
    values: list[Value] = []
    body = end
    while at < end:
        kind, at = _varint(payload, at)
        size = (kind - 12) // 2 if kind >= 12 else _INTEGER_SIZES[kind] if kind < 8 else 0
        raw = payload[body : body + size]
        body += size
        if kind >= 12:
            values.append(raw.decode(errors="replace"))
        else:
            values.append(
                kind - 8 if kind >= 8 else int.from_bytes(raw, signed=True) if kind else None
            )
    if body != len(payload):
        raise ValueError("the row is cut short")
    return values


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where the next begins."""
    number = 0
    for place in range(at, at + 8):
        number = number << 7 | data[place] & 0x7F
        if data[place] < 0x80:
            return number, place + 1
    return number << 8 | data[at + 8], at + 9
