"""The history's SQLite file: transactions, upgrading its format, and rebuilding it after damage."""

import os
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count
from wordle.errors import CorruptDatabaseError, Warn, WordleError
from wordle.files.paths import draft_file, draft_name, write_durably
from wordle.history import migrations

T = TypeVar("T")
Query = Callable[[sqlite3.Connection], T]

# SQLite keeps changes that are in progress in files with these endings, beside the database.
JOURNAL_SUFFIXES = ("-journal", "-wal")

_TIMEOUT_SECONDS = 3.0
# After one failure the wait is short, so that a file that stays locked does not delay every guess.
_SHORT_TIMEOUT_SECONDS = 0.1
_LOCK_POLL_SECONDS = 0.01

# Damage can show up as any of these. For example, SQLite quotes a corrupt schema in its error
# message, which Python then fails to decode.
_DATABASE_ERRORS = (sqlite3.Error, UnicodeDecodeError, MemoryError, CorruptDatabaseError)


class Database:
    """Runs each query in a transaction of its own, and keeps nothing open in between."""

    def __init__(self, path: Path, warn: Warn) -> None:
        self.path = path
        self._warn = warn
        self._timeout = _TIMEOUT_SECONDS

    def run(self, query: Query[T], *, write: bool = False) -> T:
        """Call `query` with a connection, and return its result.

        An old file is upgraded first, and a damaged one is rebuilt. Raises WordleError if the file
        cannot be used.
        """
        try:
            # The inode changes when a rebuild replaces the file.
            original_inode = self._inode()
            try:
                return self._run_transaction(query, write)
            except _DATABASE_ERRORS as error:
                if _is_busy(error):
                    raise
                # The error may be a bug in the query, so the file is checked before it is rebuilt.
                rebuilt = self._rebuild_if_damaged()
                replaced_by_another_process = self._inode() != original_inode
                if not (rebuilt or replaced_by_another_process):
                    raise
                return self._run_transaction(query, write)
        except (OSError, *_DATABASE_ERRORS) as error:
            self._timeout = _SHORT_TIMEOUT_SECONDS
            raise self._unusable_error(error) from error

    def run_on_copy(self, query: Query[T]) -> T:
        """Like `run`, but on a copy in memory, so that nothing on the disk changes."""
        try:
            with closing(self._connect(":memory:")) as copy:
                if self.path.exists():
                    with self._read_without_changing() as db:
                        db.backup(copy)
                self._migrate(copy)
                return query(copy)
        except (OSError, *_DATABASE_ERRORS) as error:
            raise self._unusable_error(error) from error

    def run_on_empty(self, query: Query[T]) -> T:
        """Like `run`, but on a new history in memory."""
        with closing(self._connect(":memory:")) as db:
            self._migrate(db)
            return query(db)

    def find_damage(self) -> str | None:
        """Describe the damage that the file is known to have. Nothing on the disk changes.

        None means that no damage was found: the file is sound, or is missing, or is locked.
        Raises WordleError if it is from a newer release, and OSError if it cannot be opened.
        """
        from wordle.history import recover

        if not self.path.exists():
            return None
        header = recover.read_file_header(self.path)
        if recover.is_from_newer_release(header):
            raise self._newer_release_error()
        if not recover.has_valid_header(header):
            return _("its header is corrupt")
        try:
            with self._read_without_changing() as db:
                return _check_integrity(db)
        except (UnicodeDecodeError, MemoryError):
            return _("its tables are corrupt")
        except sqlite3.Error as error:
            if _error_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                return str(error)
            # Any other error, such as a lock, says nothing about the contents. Reporting it as
            # damage would cause a sound file to be rebuilt.
            return None

    def reset_timeout(self) -> None:
        """Wait the full time for a lock again. Use this before a last attempt to save."""
        self._timeout = _TIMEOUT_SECONDS

    # Transactions

    def _run_transaction(self, query: Query[T], write: bool) -> T:
        if write:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not self.path.exists():
            # Reading must not create the file, so an empty database in memory answers the query.
            return self.run_on_copy(query)

        with self._lock_folder(exclusive=False), closing(self._connect(self.path)) as db:
            # Finding the version takes several statements. Outside a transaction, another process
            # could create the tables between two of them, and the file would look damaged.
            db.execute("BEGIN")
            is_up_to_date = self._usable_version(db) == migrations.LATEST_VERSION
            if write:
                # SQLite does not wait for the write lock while it holds the read lock.
                db.execute("COMMIT")
                db.execute("BEGIN IMMEDIATE")  # This takes the write lock at once.
                self._upgrade(db)
            if write or is_up_to_date:
                result = query(db)
                db.execute("COMMIT")
                return result

        # This is a read from a file in an old format, which must be upgraded first.
        try:
            return self._run_transaction(query, write=True)
        except (OSError, sqlite3.OperationalError, WordleError) as error:
            if _is_busy(error):
                raise
            # The disk may be full or read-only. The games can still be shown.
            return self.run_on_copy(query)

    @contextmanager
    def _read_without_changing(self) -> Iterator[sqlite3.Connection]:
        """Open a read transaction that neither changes nor creates any file beside the database."""
        from urllib.parse import quote

        from wordle.history import recover

        # Even a read-only connection creates files for a database that has a write-ahead log.
        if not recover.uses_write_ahead_log(recover.read_file_header(self.path)):
            # The slashes are escaped too, or SQLite would refuse a UNC path's server as a host.
            read_only_uri = f"file:{quote(bytes(self.path), safe='')}?mode=ro"
            with closing(self._connect(read_only_uri)) as db:
                if _begin_reading(db):
                    yield db
                    return

        # SQLite has to apply a journal before it can read, so it is given copies of the files.
        import shutil
        import tempfile

        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder, "copy")
            for suffix in (*JOURNAL_SUFFIXES, ""):  # The empty suffix copies the database itself.
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{self._real_path}{suffix}", f"{copy}{suffix}")
            with closing(self._connect(copy)) as db:
                _begin_reading(db)
                yield db

    def _connect(self, target: Path | str) -> sqlite3.Connection:
        """Connect to a path, or to a string that is ":memory:" or a URI."""
        is_uri = isinstance(target, str)
        # With no isolation level, Python leaves it to us to begin and commit transactions.
        db = sqlite3.connect(target, timeout=self._timeout, isolation_level=None, uri=is_uri)
        # A damaged row must not stop the rows after it from being read.
        db.text_factory = lambda data: data.decode("utf-8", "replace")
        return db

    @contextmanager
    def _lock_folder(self, exclusive: bool) -> Iterator[None]:
        """Keep a rebuild from replacing the file while another process is using it.

        Transactions share this lock, and a rebuild takes it exclusively. SQLite's own locks cannot
        do this, because they are lost with the replaced file, and may not work on a damaged one.
        """
        if sys.platform == "win32":
            yield  # Windows itself refuses to replace a file that another process has open.
        else:
            import fcntl

            operation = fcntl.LOCK_EX if exclusive else fcntl.LOCK_SH
            deadline = time.monotonic() + self._timeout
            folder = os.open(self._real_path.parent, os.O_RDONLY)
            try:
                while True:
                    try:
                        fcntl.flock(folder, operation | fcntl.LOCK_NB)
                        break
                    except BlockingIOError:
                        if time.monotonic() > deadline:
                            raise TimeoutError(_("it is locked")) from None
                        time.sleep(_LOCK_POLL_SECONDS)
                    except OSError:
                        break  # Some network file systems cannot lock a folder.
                yield
            finally:
                os.close(folder)

    # Format versions

    def _usable_version(self, db: sqlite3.Connection) -> int:
        """Return the file's format version, or raise an exception if this release cannot use it."""
        if migrations.is_newer_version(migrations.read_stated_version(db)):
            raise self._newer_release_error()
        return _undamaged_version(db)

    def _upgrade(self, db: sqlite3.Connection) -> None:
        """Bring the file up to date. A write transaction is open before and after this call."""
        # The version is read again, because another process may have upgraded the file meanwhile.
        version = self._usable_version(db)
        if version == migrations.EMPTY_VERSION or version == migrations.LATEST_VERSION:
            # No games will be converted, so no backup is needed. An empty file gets its tables,
            # and a file that was restored from a dump gets its version number back.
            self._migrate(db)
            return

        damage = _check_integrity(db)
        if damage is not None:
            raise CorruptDatabaseError(damage)
        backup = self._make_backup(f"v{version}-backup")
        try:
            self._migrate(db)
            db.execute("COMMIT")
        except BaseException:
            backup.unlink(missing_ok=True)  # The file is unchanged, so it needs no backup.
            raise
        db.execute("BEGIN IMMEDIATE")

    def _migrate(self, db: sqlite3.Connection) -> None:
        """Run the migrations that the database lacks, and record its new version."""
        version = self._usable_version(db)
        for migration in migrations.MIGRATIONS[version:]:
            try:
                migration(db)
            except Exception as error:
                message = _(
                    "The history could not be upgraded ({reason}), and is untouched: {path}"
                )
                raise WordleError(message.format(reason=error, path=self.path)) from error
        if migrations.read_stated_version(db) != migrations.LATEST_VERSION:
            db.execute(f"PRAGMA user_version = {migrations.LATEST_VERSION}")

    def _make_backup(self, label: str) -> Path:
        """Copy the database. The copy gets its name only once it is complete."""
        # The caller holds the write lock, so the draft's name can be fixed. If this process is
        # killed, the next attempt replaces what it left.
        with draft_file(Path(f"{self.path}.new"), permissions_from=self.path) as draft:
            with closing(self._connect(self.path)) as db, closing(self._connect(draft)) as copy:
                # An unfinished draft is thrown away, so a journal would only be left as litter.
                copy.execute("PRAGMA journal_mode = OFF")
                db.backup(copy)
            return draft.rename(self._unused_name(label))

    # Damage

    def _rebuild_if_damaged(self) -> bool:
        """Replace a damaged file with one that has every readable game. Return whether it did."""
        from wordle.history.merge import merge_into
        from wordle.history.recover import salvage

        if not self.path.exists():
            return False
        while True:
            data = self.path.read_bytes()
            if self.find_damage() is None:
                return False
            # The slow work is done before taking the lock, so that other terminals can still save.
            with draft_file(draft_name(self._real_path), permissions_from=self.path) as draft:
                with closing(self._connect(draft)) as db:
                    db.execute("BEGIN IMMEDIATE")
                    self._migrate(db)
                    report = merge_into(db, salvage(data))
                    db.execute("COMMIT")
                with self._lock_folder(exclusive=True):
                    if self.path.read_bytes() != data:
                        continue  # Another terminal has saved a game or rebuilt the file.
                    kept_as = self._keep_damaged_file(data)
                    draft.replace(self._real_path)
            message = ngettext(
                "The history was damaged, and {count} game was recovered. "
                "The old file is kept: {path}",
                "The history was damaged, and {count} games were recovered. "
                "The old file is kept: {path}",
                report.added,
            )
            self._warn(format_with_count(message, report.added, path=kept_as))
            return True

    def _keep_damaged_file(self, data: bytes) -> Path:
        """Save the damaged bytes under a new name beside the history, and return that path."""
        import shutil

        kept_as = self._unused_name("damaged")
        with draft_file(draft_name(kept_as), permissions_from=self.path) as draft:
            write_durably(draft, [data])
            draft.rename(kept_as)
        # A journal that stayed behind would be applied to the new file, and would corrupt it.
        for suffix in JOURNAL_SUFFIXES:
            with suppress(FileNotFoundError):
                shutil.move(f"{self._real_path}{suffix}", f"{kept_as}{suffix}")
        return kept_as

    # The file

    @property
    def _real_path(self) -> Path:
        """The path with symbolic links followed."""
        return Path(os.path.realpath(self.path))

    def _inode(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _unused_name(self, label: str) -> Path:
        """Return the first path such as "history.sqlite3.LABEL-1" that does not exist."""
        names = (Path(f"{self.path}.{label}-{number}") for number in count(1))
        return next(name for name in names if not name.exists())

    # Errors

    def _unusable_error(self, error: BaseException) -> WordleError:
        # An OSError's `strerror` is its message without the error number and the path.
        cause = getattr(error, "strerror", None) or error
        message = _("Cannot use the history ({reason}): {path}")
        return WordleError(message.format(reason=cause, path=self.path))

    def _newer_release_error(self) -> WordleError:
        message = _("The history is from a newer release; upgrade to use it: {path}")
        return WordleError(message.format(path=self.path))


def _begin_reading(db: sqlite3.Connection) -> bool:
    """Take the read lock. Return False if a read-only connection would have to apply a journal."""
    try:
        db.execute("BEGIN")
        # BEGIN takes no lock until something is read, and this is the cheapest thing to read.
        migrations.read_stated_version(db)
    except sqlite3.OperationalError as error:
        if _error_code(error) == sqlite3.SQLITE_READONLY:
            return False
        raise
    return True


def _undamaged_version(db: sqlite3.Connection) -> int:
    """Return the format version. Raises CorruptDatabaseError if no release wrote such a file."""
    if not migrations.is_plausible_version(migrations.read_stated_version(db)):
        raise CorruptDatabaseError(_("its format version is corrupt"))
    version = migrations.detect_version_from_tables(db)
    if version is None:
        raise CorruptDatabaseError(_("its tables are not those of any release"))
    return version


def _check_integrity(db: sqlite3.Connection) -> str | None:
    """Describe the first fault in the database's version, tables or pages, or return None."""
    try:
        _undamaged_version(db)
    except CorruptDatabaseError as error:
        return str(error)
    # The argument makes SQLite stop at the first fault.
    report: str = db.execute("PRAGMA integrity_check(1)").fetchone()[0]
    if report == "ok":
        return None
    # The fault may come after a line with the heading "*** in database main ***".
    *_heading, fault = report.splitlines()
    return fault


def _error_code(error: BaseException) -> int:
    """Return SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_busy(error: BaseException) -> bool:
    return _error_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
