"""The SQLite file: opening it, bringing it up to date, and telling damage from other trouble."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from operator import methodcaller
from pathlib import Path
from typing import TypeVar

from wordle.core.wording import plural
from wordle.errors import CorruptDatabaseError, Warn, WordleError
from wordle.store import migrations

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_PATIENCE_SECONDS = 3.0
_LATER_PATIENCE_SECONDS = 0.1  # A file that stays locked must not hold up every guess.


# A spoiled schema's text comes back in SQLite's message, which then cannot be decoded.
_FAULTS = (sqlite3.Error, UnicodeDecodeError, MemoryError, CorruptDatabaseError)


class Database:
    """Runs each piece of work in a transaction of its own, and holds nothing open in between."""

    def __init__(self, path: Path, warn: Warn) -> None:
        self.path, self._warn = path, warn
        self._patience = _PATIENCE_SECONDS

    def run(self, work: Work[T], *, write: bool = False) -> T:
        """Raises WordleError if the file cannot be used. A damaged one is rebuilt."""
        try:
            identity = self._identity()
            try:
                return self._transact(work, write)
            except _FAULTS as error:
                # An error may be ours, or the library's. Only the file itself can show damage.
                if self._identity() == identity:  # Or else another terminal has rebuilt it.
                    if _is_busy(error) or not self.damage():
                        raise
                    self._rebuild(identity)
                return self._transact(work, write)
        except (OSError, *_FAULTS) as error:
            self._patience = _LATER_PATIENCE_SECONDS
            raise self._problem(error) from error

    def inspect(self, work: Work[T]) -> T:
        """Like `run`, but on a copy in memory, so that nothing on the disk changes."""
        try:
            with closing(self._connect(":memory:")) as copy:
                if self._identity() is not None:
                    with closing(self._connect_to_read()) as db:
                        db.execute("BEGIN")
                        self._version(db)  # Takes the lock, for which a backup would wait for ever.
                        db.backup(copy)
                self._migrate(copy)
                return work(copy)
        except (OSError, *_FAULTS) as error:
            raise self._problem(error) from error

    def reset_busy_timeout(self) -> None:
        """Wait for a lock in full again, as a last try should."""
        self._patience = _PATIENCE_SECONDS

    def damage(self) -> str | None:
        """What is wrong with the file itself, if anything can be shown to be. Changes nothing."""
        from wordle.store import recover

        if self._identity() is None:
            return None
        with self.path.open("rb") as file:
            header = file.read(100)
        self._refuse_newer(migrations.plausible_version(recover.stated_version(header)))
        if not recover.has_sound_header(header):
            return "its header is spoiled"
        try:
            with closing(self._connect_to_read()) as db:
                return _fault_in(db)
        except (UnicodeDecodeError, MemoryError):
            return "its tables are spoiled"
        except sqlite3.Error as error:
            damaged = _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            return str(error) if damaged else None

    def _transact(self, work: Work[T], write: bool) -> T:
        if write:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif self._identity() is None:
            return self.inspect(work)  # Reading creates nothing: an empty database answers.
        with closing(self._connect(self.path)) as db:
            outdated = self._version(db) < len(migrations.MIGRATIONS)
            if write or not outdated:
                db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                if write:
                    self._upgrade(db)
                result = work(db)
                db.execute("COMMIT")
                return result
        try:
            return self._transact(work, write=True)
        except (OSError, sqlite3.OperationalError, WordleError) as error:
            if _is_busy(error):
                raise
            return self.inspect(work)  # An old file that cannot be written can still be read.

    def _version(self, db: sqlite3.Connection) -> int:
        self._refuse_newer(migrations.declared_version(db))
        if (version := migrations.version_of(db)) is None:
            raise CorruptDatabaseError("its tables are not those of any release")
        return version

    def _refuse_newer(self, version: int) -> None:
        if version > len(migrations.MIGRATIONS):
            raise WordleError(
                f"The history is from a newer release; upgrade to use it: {self.path}"
            )

    def _upgrade(self, db: sqlite3.Connection) -> None:
        """Migrate inside the open transaction, with a copy of the old file kept first."""
        version = self._version(db)  # Again, since another terminal may have had the lock first.
        if version in (0, len(migrations.MIGRATIONS)):
            self._migrate(db)
            self._declare_version(db)
            return
        if fault := _fault_in(db):
            raise CorruptDatabaseError(fault)
        backup = self._spare_name(f"v{version}-backup")
        try:
            with closing(self._connect(self.path)) as old, closing(self._connect(backup)) as copy:
                old.backup(copy)
            self._migrate(db)
            self._declare_version(db)
            db.execute("COMMIT")
        except BaseException:
            backup.unlink(missing_ok=True)  # The file itself is as it was.
            raise
        db.execute("BEGIN IMMEDIATE")

    def _migrate(self, db: sqlite3.Connection) -> None:
        for migration in migrations.MIGRATIONS[self._version(db) :]:
            try:
                migration(db)
            except Exception as error:
                raise WordleError(
                    f"The history could not be brought up to date ({error}), and is untouched: "
                    f"{self.path}"
                ) from error

    def _declare_version(self, db: sqlite3.Connection) -> None:
        if migrations.declared_version(db) != len(migrations.MIGRATIONS):
            db.execute(f"PRAGMA user_version = {len(migrations.MIGRATIONS)}")

    def _rebuild(self, identity: int | None) -> None:
        """Put what can be read into a new file. The old one stays in place until that is whole."""
        from wordle.store.merge import merge_into, salvage

        data = self.path.read_bytes()
        fresh = Path(f"{self.path}.{os.getpid()}.new")
        try:
            saved = Database(fresh, self._warn)._transact(
                lambda db: merge_into(db, salvage(data)), write=True
            )
            if self._identity() != identity:
                return
            aside = self._spare_name("damaged")
            with aside.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                Path(f"{self.path}-journal").rename(f"{aside}-journal")
            fresh.replace(self.path)
        finally:
            fresh.unlink(missing_ok=True)
        games = plural(saved.games, "game was", "games were")
        self._warn(f"The history was damaged, and {games} saved. The old file is kept: {aside}")

    def _connect(self, target: Path | str) -> sqlite3.Connection:
        is_uri = str(target).startswith("file:") and isinstance(target, str)
        db = sqlite3.connect(target, timeout=self._patience, isolation_level=None, uri=is_uri)
        db.text_factory = methodcaller("decode", "utf-8", "replace")
        return db

    def _connect_to_read(self) -> sqlite3.Connection:
        return self._connect(f"{self.path.absolute().as_uri()}?mode=ro")

    def _identity(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except FileNotFoundError:
            return None

    def _spare_name(self, kind: str) -> Path:
        names = (Path(f"{self.path}.{kind}-{number}") for number in count(1))
        return next(name for name in names if not name.exists())

    def _problem(self, error: BaseException) -> WordleError:
        cause = getattr(error, "strerror", None) or error
        return WordleError(f"Cannot use the history ({cause}): {self.path}")


def _fault_in(db: sqlite3.Connection) -> str | None:
    if migrations.version_of(db) is None:
        return "its tables are not those of any release"
    dictionary_mode: str = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
    return None if dictionary_mode == "ok" else dictionary_mode.splitlines()[-1]


def _code(error: BaseException) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_busy(error: BaseException) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
