"""The SQLite file: where it is, its format, and what to do when it is damaged or out of reach."""

import os
import sqlite3
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from wordle.system.problem import Problem, Warn

T = TypeVar("T")

# Entry n takes a file from format version n to n + 1. Add to the end; never edit a released one.
MIGRATIONS: list[list[str]] = [
    [
        "CREATE TABLE word_lists (digest TEXT PRIMARY KEY, words TEXT NOT NULL)",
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
        )""",
    ],
]

_APP = "console-wordle"
_PATIENCE_SECONDS = 3.0
_LATER_PATIENCE_SECONDS = 0.1  # A file that stays locked must not hold up every guess.
# The SQL is fixed, so a plain error means that a table or a column is gone.
_DAMAGE_CODES = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}


def default_path() -> Path:
    folder = os.environ.get("WORDLE_HOME") or _user_data_folder()
    return Path(os.path.expanduser(folder), "history.sqlite3")


def _user_data_folder() -> str:
    # Loading platformdirs takes a tenth of the start-up, so the commonest case does without.
    base = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    if sys.platform == "linux" and os.path.isabs(base):
        return os.path.join(base, _APP)
    from platformdirs import user_data_dir

    return user_data_dir(_APP, appauthor=False)


class Damaged(Exception):
    """The file holds something that no release wrote."""


class Database:
    """Runs each piece of work in a transaction of its own, and holds nothing open in between."""

    def __init__(self, path: Path, warn: Warn) -> None:
        self.path, self._warn = path, warn
        self._patience = _PATIENCE_SECONDS

    def run(self, work: Callable[[sqlite3.Connection], T], *, write: bool = False) -> T:
        """Raises Problem if the file cannot be used. A damaged one is set aside for a new one."""
        try:
            identity = self._identity()
            try:
                return self._transact(work, write)
            except Damaged:
                if self._identity() == identity:  # Or else another terminal has replaced it.
                    self._set_aside()
                return self._transact(work, write)
        except (OSError, sqlite3.Error, Damaged) as error:
            self._patience = _LATER_PATIENCE_SECONDS
            cause = getattr(error, "strerror", None) or error
            raise Problem(f"Cannot use the history ({cause}): {self.path}") from error

    def _transact(self, work: Callable[[sqlite3.Connection], T], write: bool) -> T:
        if write:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        # Reading creates nothing: where there is no file, an empty database answers.
        target = self.path if write or self._identity() is not None else ":memory:"
        try:
            db = sqlite3.connect(target, timeout=self._patience, isolation_level=None)
            with closing(db):
                outdated = self._version(db) < len(MIGRATIONS)
                db.execute("BEGIN IMMEDIATE" if write or outdated else "BEGIN")
                if outdated:
                    self._migrate(db)
                result = work(db)
                db.execute("COMMIT")
                return result
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF in _DAMAGE_CODES:
                raise Damaged(error) from error
            raise

    def _version(self, db: sqlite3.Connection) -> int:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            raise Problem(f"The history is from a newer release; upgrade to use it: {self.path}")
        return version

    def _migrate(self, db: sqlite3.Connection) -> None:
        # The version is read again, since another terminal may have had the lock first.
        for statements in MIGRATIONS[self._version(db) :]:
            for statement in statements:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except FileNotFoundError:
            return None

    def _set_aside(self) -> None:
        names = (Path(f"{self.path}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        with suppress(FileNotFoundError):
            self.path.rename(aside)
            self._warn(f"The history was damaged, so a new one begins. The old is kept: {aside}")
            Path(f"{self.path}-journal").rename(f"{aside}-journal")
