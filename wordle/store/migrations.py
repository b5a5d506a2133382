"""The format versions of the history, and the migration from each to the next."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

from wordle.store.rows import COLUMNS, INSERT_GAME, GameRow

VERSION_1_COLUMNS = (
    "id", "kind", "lang", "word_list", "begun", "answer", "hard", "day", "guesses", "hints",
    "given_up", "ended",
)  # fmt: skip
TOTALS_COLUMNS = ("imported", "day", "wins", "lost", "current_streak", "max_streak")
WORD_LIST_COLUMNS = ("digest", "words")

# The columns that each version's tables must have.
_SCHEMAS: dict[int, dict[str, Sequence[str]]] = {
    1: {"word_lists": WORD_LIST_COLUMNS, "games": VERSION_1_COLUMNS},
    2: {"word_lists": WORD_LIST_COLUMNS, "games": GameRow._fields, "totals": TOTALS_COLUMNS},
}

# No release will reach this version, so such a number in a file is the result of a flipped bit.
_IMPLAUSIBLE_VERSION = 16
# A date begins this many seconds before midnight UTC in the earliest time zone.
_EARLIEST_ZONE_SECONDS = 14 * 3600


def _to_version_1(db: sqlite3.Connection) -> None:
    db.execute("CREATE TABLE word_lists (digest TEXT PRIMARY KEY, words TEXT NOT NULL)")
    db.execute(
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            kind TEXT NOT NULL,      -- daily, random or challenge
            lang TEXT NOT NULL,
            word_list TEXT REFERENCES word_lists,  -- NULL for the bundled answers
            begun TEXT NOT NULL,     -- the local date
            answer TEXT NOT NULL,
            hard INTEGER NOT NULL,
            day TEXT,                -- a daily's date
            guesses TEXT NOT NULL,   -- separated by spaces
            hints TEXT NOT NULL,     -- a digit for each: the number of guesses before it
            given_up INTEGER NOT NULL,
            ended INTEGER UNIQUE     -- its place in the order of finishing; NULL while open
        )"""
    )


def _to_version_2(db: sqlite3.Connection) -> None:
    old_rows = db.execute(f"SELECT {', '.join(VERSION_1_COLUMNS)} FROM games ORDER BY rowid")
    rows = convert_version_1_rows(old_rows.fetchall())
    db.execute("DROP TABLE games")
    # The columns have no types or constraints, so that even a damaged row keeps all of its values.
    db.execute(f"CREATE TABLE games ({COLUMNS})")
    db.executemany(INSERT_GAME, rows)
    db.execute("CREATE INDEX games_by_id ON games (id)")
    db.execute("CREATE INDEX games_by_end ON games (ended)")
    db.execute(f"CREATE TABLE totals ({', '.join(TOTALS_COLUMNS)})")


# Entry n takes a file from version n to version n + 1. A released migration must never change what
# it does, so before you change GameRow, give `_to_version_2` its own copy of the columns.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_to_version_1, _to_version_2]


def detect_version(db: sqlite3.Connection) -> int | None:
    """Return the format version: 0 for an empty database, or None if no release wrote it.

    The version is told from the tables, because dumping and restoring loses `user_version`.
    """
    columns = {}
    for table in _SCHEMAS[max(_SCHEMAS)]:
        columns[table] = {info[1] for info in db.execute(f"PRAGMA table_info({table})")}
    for version, schema in reversed(_SCHEMAS.items()):
        if all(columns[table].issuperset(required) for table, required in schema.items()):
            return version
    is_empty = not any(columns.values()) and not declared_version(db)
    return 0 if is_empty else None


def declared_version(db: sqlite3.Connection) -> int:
    """Return the version that the file states, or 0 if that cannot be right."""
    return version_or_zero(db.execute("PRAGMA user_version").fetchone()[0])


def has_damaged_version(db: sqlite3.Connection) -> bool:
    """Return whether the file's version number is one that no release could have written."""
    number: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version_or_zero(number) != number


def version_or_zero(number: int) -> int:
    """Return the version number, or 0 if it must be the result of damage."""
    return number if 0 <= number < _IMPLAUSIBLE_VERSION else 0


def convert_version_1_rows(old_rows: Iterable[Sequence[Any]]) -> list[GameRow]:
    """Convert rows of version 1. Any values are accepted, so a damaged row is kept as it is."""
    rows = []
    for values in old_rows:
        old = dict(zip(VERSION_1_COLUMNS, values, strict=True))
        hints = old.pop("hints")
        strictness = old.pop("hard")
        row = GameRow(
            **old,
            alphabet=None,
            spelling="",
            strictness=strictness,
            tries=6,
            hints=" ".join(hints) if isinstance(hints, str) else hints,
            revealed="",
            replay=0,
            started=None,
        )
        rows.append(row)
    _assign_end_times(rows)
    return rows


def _assign_end_times(rows: list[GameRow]) -> None:
    """Replace version 1's sequence numbers in `ended` with times that keep the same order.

    A game's time is the start of the latest day on which it or an earlier game was begun, plus
    its sequence number in microseconds.
    """
    sequence = {index: row.ended for index, row in enumerate(rows) if type(row.ended) is int}
    today = date.today()
    latest_day = date(2000, 1, 1)
    for index in sorted(sequence, key=sequence.__getitem__):
        with suppress(ValueError, TypeError):
            begun = date.fromisoformat(rows[index].begun)
            if latest_day < begun <= today:
                latest_day = begun
        midnight = datetime(latest_day.year, latest_day.month, latest_day.day, tzinfo=UTC)
        seconds = int(midnight.timestamp()) - _EARLIEST_ZONE_SECONDS
        rows[index] = rows[index]._replace(ended=seconds * 10**6 + sequence[index] % 10**9)
