"""Keeping the history in step with other computers', through a folder of their exports.

Each computer writes its whole history to a file of its own, and merges every other file that has
changed. A merge may be repeated or come in any order, so files may arrive late or twice.
"""

import platform
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from wordle.core.translation import _
from wordle.core.version import __version__
from wordle.errors import InvalidImportError, Warn, WordleError
from wordle.files.paths import cache_folder, history_path, replace_file
from wordle.history.store import History, open_history

if TYPE_CHECKING:
    from wordle.history.merge import MergeReport

# Sync tools add to the name of a conflicting copy, which is read like any other computer's file.
_FILE_NAME = r"wordle-sync-[0-9a-f]{8}.*\.json"
# This holds the folder of the running command, and the notices that it has given.
_automatic: ContextVar[tuple[Path, set[str]]] = ContextVar("automatic")


@contextmanager
def syncing_through(folder: Path, warn: Warn) -> Iterator[None]:
    """Make `sync_if_set` use this folder, and call it at the end if the history has changed."""
    token = _automatic.set((folder, set()))
    before = _stamp(history_path())
    try:
        yield
    finally:
        if _stamp(history_path()) != before:
            sync_if_set(warn)
        _automatic.reset(token)


def open_synced_history(warn: Warn) -> History:
    """Return the player's history, once any new games from other computers are in it."""
    sync_if_set(warn)
    return open_history(warn)


def sync_if_set(warn: Warn) -> None:
    """Sync, if the player has set a folder. A problem gives one notice, and stops nothing."""
    folder, notices = _automatic.get((None, set[str]()))
    if folder is None:
        return

    def warn_once(notice: str) -> None:
        if notice not in notices:
            notices.add(notice)
            warn(notice)

    try:
        sync_folder(folder, warn_once)
    except WordleError as error:
        warn_once(_("Not synced. {reason}").format(reason=error))


def sync_folder(folder: Path, warn: Warn, read_all: bool = False) -> list["MergeReport"]:
    """Merge the files that have changed since the last sync, and bring ours up to date."""
    try:
        files = [path for path in sorted(folder.iterdir()) if re.fullmatch(_FILE_NAME, path.name)]
        stamps = {path: _stamp(path) for path in files if path.is_file()}
        our_file = folder / _our_file_name()
    except OSError as error:
        message = _("Cannot use the folder {path}: {reason}.")
        raise WordleError(message.format(path=error.filename, reason=error.strerror)) from error

    # This has the stamps that the history and the folder's files had at the last sync.
    stamps_file = cache_folder() / "synced.txt"
    known = set()
    with suppress(OSError):
        known = set(stamps_file.read_text("ascii", "replace").splitlines())
    # Our file has everything that was merged before. Without it, that must all be read again.
    if read_all or _stamp(our_file) not in known:
        known = set()
    # A history that has changed may be an old backup, and must not make our file lose games.
    if _stamp(history_path()) not in known:
        known.discard(_stamp(our_file))
    changed = [path for path, stamp in stamps.items() if stamp not in known]
    if known and not changed:
        return []

    from wordle.history import transfer  # This is slow to import, and only news needs it.

    history = open_history(warn)
    reports = []
    for path in changed:
        try:
            contents = transfer.read_export_file(path)
        except InvalidImportError as error:
            message = _("Skipping {path} until it changes. {reason}")
            warn(message.format(path=path.name, reason=error))
        except WordleError as error:
            if path == our_file:
                raise
            warn(str(error))
            del stamps[path]  # It may be in use or not yet downloaded, so it is tried again.
        else:
            reports.append(transfer.import_into(history, contents, datetime.now()))
            for notice in transfer.describe_replaced_games(reports[-1]):
                warn(notice)

    stamps[history_path()] = _stamp(history_path())
    ours = history.contents()
    # Giving up a practice game before its first guess deletes it, and a merge would bring it back.
    played = [row for row in ours.rows if row.guesses or row.day]
    transfer.write_export(our_file, ours._replace(rows=played))
    stamps[our_file] = _stamp(our_file)
    with suppress(OSError, WordleError):
        stamps_file.parent.mkdir(parents=True, exist_ok=True)
        replace_file(stamps_file, ["\n".join(stamps.values()).encode()])
    return reports


def _our_file_name() -> str:
    """Name the file after things that are not stored, so that a copy of our data gets another."""
    import zlib  # Most players do not sync, and need not wait for this.

    data_folder = history_path().parent.resolve()
    data_folder.mkdir(parents=True, exist_ok=True)
    identity = ascii((platform.node(), str(data_folder), data_folder.stat().st_ino))
    return f"wordle-sync-{zlib.crc32(identity.encode()):08x}.json"


def _stamp(path: Path) -> str:
    """Return a line that changes with the file, and with the release, which may read more of it."""
    try:
        status = path.stat()
    except OSError:
        return f"{str(path)!a} is missing"
    return ascii((str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns, __version__))
