"""The history's format versions, and the way from each to the next."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from typing import Any

from wordle.store.rows import COLUMNS, INSERT, Row

VERSION_1_COLUMNS = "id kind lang word_list begun answer hard day guesses hints given_up ended"
TOTALS_COLUMNS = "imported day wins lost current_streak max_streak"
_EARLIEST_ZONE = 14 * 3600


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
    old = db.execute(f"SELECT {VERSION_1_COLUMNS.replace(' ', ', ')} FROM games ORDER BY rowid")
    rows = from_version_1(old.fetchall())
    db.execute("DROP TABLE games")
    # With no types or constraints, a row that cannot be read still keeps all that it holds.
    db.execute(f"CREATE TABLE games ({COLUMNS})")
    db.executemany(INSERT, rows)
    db.execute("CREATE INDEX games_by_id ON games (id)")
    db.execute("CREATE INDEX games_by_end ON games (ended)")
    db.execute(f"CREATE TABLE totals ({TOTALS_COLUMNS.replace(' ', ', ')})")


# Entry n takes a file from version n to n + 1. Add to the end. What a released one makes of a
# file must never change, so a version that changes `Row` first gives this one its own columns.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_to_version_1, _to_version_2]
_LISTS = {"word_lists": "digest words"}
_TABLES = {
    1: _LISTS | {"games": VERSION_1_COLUMNS},
    2: _LISTS | {"games": " ".join(Row._fields), "totals": TOTALS_COLUMNS},
}


def version_of(db: sqlite3.Connection) -> int | None:
    """Told by the tables, since a dump and restore drops `user_version`. None if no release's."""
    found = {
        table: {column[1] for column in db.execute(f"PRAGMA table_info({table})")}
        for table in _TABLES[max(_TABLES)]
    }
    for version, tables in reversed(_TABLES.items()):
        if all(found[table] >= set(columns.split()) for table, columns in tables.items()):
            return max(version, declared_version(db)) if version == max(_TABLES) else version
    return None if any(found.values()) or declared_version(db) else 0


def declared_version(db: sqlite3.Connection) -> int:
    return plausible_version(db.execute("PRAGMA user_version").fetchone()[0])


def plausible_version(number: int) -> int:
    return number if 0 <= number < 1000 else 0  # Any other is a flipped bit.


def from_version_1(old: Iterable[Any]) -> list[Row]:
    """It takes any values at all, so that a damaged row is carried over as it is.

    Version 1 kept only the order in which games ended. Each gets a time in that order: the start
    of the latest day on which it or an earlier one was begun, plus its place in microseconds.
    """
    rows = []
    for key, kind, lang, word_list, begun, answer, hard, day, guesses, hints, given_up, end in old:
        hints = " ".join(hints) if isinstance(hints, str) else hints
        game = (answer, "", hard, 6, guesses, hints, "", given_up)
        rows.append(Row(key, kind, lang, None, word_list, begun, day, *game, 0, None, end))
    places = {n: row.ended for n, row in enumerate(rows) if type(row.ended) is int}
    today, latest = date.today(), date(2000, 1, 1)
    for number in sorted(places, key=places.__getitem__):
        with suppress(ValueError, TypeError):
            if latest < (begun := date.fromisoformat(rows[number].begun)) <= today:
                latest = begun
        midnight = datetime(latest.year, latest.month, latest.day, tzinfo=UTC).timestamp()
        ended = (int(midnight) - _EARLIEST_ZONE) * 10**6 + places[number] % 10**9
        rows[number] = rows[number]._replace(ended=ended)
    return rows
