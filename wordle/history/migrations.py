"""The format versions of the history, and the migration from each to the next.

A file states its version in SQLite's `user_version`. Dumping and restoring a database resets that
number to 0, so the version to migrate from is told from the tables instead. The stated number is
only used to notice a file from a newer release, or a damaged one.
"""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

from wordle.core.record import Event
from wordle.history.rows import (
    COLUMNS,
    INSERT_GAME,
    MALFORMED_DATA_ERRORS,
    MICROSECONDS_PER_SECOND,
    GameRow,
    event_to_row,
)

VERSION_1_COLUMNS = (
    "id", "kind", "lang", "word_list", "begun", "answer", "hard", "day", "guesses", "hints",
    "given_up", "ended",
)  # fmt: skip
VERSION_2_TOTALS_COLUMNS = ("imported", "day", "wins", "lost", "current_streak", "max_streak")
TOTALS_COLUMNS = (*VERSION_2_TOTALS_COLUMNS, "source", "replaces")
WORD_LIST_COLUMNS = ("digest", "words")

# The columns that each version's tables must have.
_SCHEMAS: dict[int, dict[str, Sequence[str]]] = {
    1: {"word_lists": WORD_LIST_COLUMNS, "games": VERSION_1_COLUMNS},
    2: {
        "word_lists": WORD_LIST_COLUMNS,
        "games": GameRow._fields,
        "totals": VERSION_2_TOTALS_COLUMNS,
    },
    3: {
        "word_lists": WORD_LIST_COLUMNS,
        "games": GameRow._fields,
        "totals": TOTALS_COLUMNS,
        "events": Event._fields,
    },
}

EMPTY_VERSION = 0  # This is the version of a new database, which has no tables yet.
# No release will reach this version, so such a number in a file is the result of a flipped bit.
_IMPLAUSIBLE_VERSION = 16

_VERSION_1_TRIES = 6  # Version 1 had no column for this, because every game had six.
# A date begins this many seconds before midnight UTC in the earliest time zone.
_EARLIEST_ZONE_SECONDS = 14 * 3600
# No real game was begun before this date. It is used until a row with a believable date is found.
_FALLBACK_DAY = date(2000, 1, 1)
# No real sequence number comes near this. A damaged one can be huge or negative, so it is wrapped
# into this range, where it adds less than 17 minutes and still gives a valid timestamp.
_SEQUENCE_NUMBER_LIMIT = 10**9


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
    db.execute(f"CREATE TABLE totals ({', '.join(VERSION_2_TOTALS_COLUMNS)})")


def _to_version_3(db: sqlite3.Connection) -> None:
    db.execute("ALTER TABLE totals ADD COLUMN source")
    db.execute("ALTER TABLE totals ADD COLUMN replaces")
    db.execute("CREATE TABLE events (id PRIMARY KEY, topic, time, data)")
    restarts = db.execute(f"SELECT rowid, {COLUMNS} FROM games WHERE kind = 'restart'").fetchall()
    for rowid, *values in restarts:
        event = restart_to_event(GameRow(*values))
        if event is not None:
            db.execute("INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?)", event_to_row(event))
            db.execute("DELETE FROM games WHERE rowid = ?", [rowid])
    # Earlier merges did not tell the other attempts at a daily that one was begun on its day.
    db.execute("UPDATE games SET begun = day WHERE (id, day) IN (SELECT id, begun FROM games)")


# Entry n takes a file from version n to version n + 1. A released migration must never change what
# it does, so before you change GameRow, give the migrations their own copy of the columns.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [
    _to_version_1,
    _to_version_2,
    _to_version_3,
]
LATEST_VERSION = len(MIGRATIONS)


def read_stated_version(db: sqlite3.Connection) -> int:
    """Return the version number that the file states. Damage may have changed it to anything."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def is_plausible_version(stated_version: int) -> bool:
    """Return whether a past or future release could have written this version number."""
    return 0 <= stated_version < _IMPLAUSIBLE_VERSION


def is_newer_version(stated_version: int) -> bool:
    """Return whether this version number comes from a release that is newer than this one."""
    return is_plausible_version(stated_version) and stated_version > LATEST_VERSION


def detect_version_from_tables(db: sqlite3.Connection) -> int | None:
    """Return the version that the database's tables belong to, or None if no release wrote them."""
    columns = {}
    for table in _SCHEMAS[LATEST_VERSION]:
        table_info = db.execute(f"PRAGMA table_info({table})")
        columns[table] = {name for _index, name, *_details in table_info}
    for version, schema in reversed(_SCHEMAS.items()):
        # A file that has only some of what a later version added has lost the rest.
        has_later_columns = any(
            columns[table].intersection(latest).difference(schema.get(table, ()))
            for table, latest in _SCHEMAS[LATEST_VERSION].items()
        )
        is_complete = all(columns[table].issuperset(required) for table, required in schema.items())
        if is_complete and not has_later_columns:
            return version

    # A file that states a version but has no tables is not new: it has lost them.
    has_tables = any(columns.values())
    if not has_tables and read_stated_version(db) == EMPTY_VERSION:
        return EMPTY_VERSION
    return None


def restart_to_event(row: GameRow) -> Event | None:
    """Convert a use of `spell --restart`, which version 2 stored as a game.

    Return None for any other row, and for a damaged one.
    """
    if row.kind == "restart":
        with suppress(*MALFORMED_DATA_ERRORS):
            spelling = (row.spelling or row.answer).replace("_", " ")
            lang = (row.alphabet or "en").split()[0]
            event = Event(row.id, "spelling", row.started or 0, {"restart": spelling, "lang": lang})
            event_to_row(event)  # This validates it.
            return event
    return None


def convert_version_1_rows(old_rows: Iterable[Sequence[Any]]) -> list[GameRow]:
    """Convert rows of version 1. Any values are accepted, so a damaged row is kept as it is."""
    rows = []
    for values in old_rows:
        old = dict(zip(VERSION_1_COLUMNS, values, strict=True))
        hints = old.pop("hints")
        if isinstance(hints, str):
            # Version 1 stored one digit for each hint, with no separator, so "13" becomes "1 3".
            hints = " ".join(hints)
        # The values of `hard`, 0 and 1, are also those of Strictness.NORMAL and Strictness.HARD.
        strictness = old.pop("hard")
        row = GameRow(
            **old,
            alphabet=None,
            spelling="",
            strictness=strictness,
            tries=_VERSION_1_TRIES,
            hints=hints,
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
    finished = [(row.ended, index) for index, row in enumerate(rows) if type(row.ended) is int]
    today = date.today()
    latest_day = _FALLBACK_DAY
    for sequence_number, index in sorted(finished):
        # A date that is damaged or in the future is ignored, so it cannot affect the later games.
        with suppress(ValueError, TypeError):
            begun = date.fromisoformat(rows[index].begun)
            if latest_day < begun <= today:
                latest_day = begun
        # The player's time zone is unknown. Assuming the earliest keeps the time in the past.
        midnight = datetime(latest_day.year, latest_day.month, latest_day.day, tzinfo=UTC)
        start_of_day = int(midnight.timestamp()) - _EARLIEST_ZONE_SECONDS
        microseconds = sequence_number % _SEQUENCE_NUMBER_LIMIT
        ended = start_of_day * MICROSECONDS_PER_SECOND + microseconds
        rows[index] = rows[index]._replace(ended=ended)
