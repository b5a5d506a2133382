"""Exporting the history to a file, and importing games or statistics from one."""

import ast
import json
import shutil
import sqlite3
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Any

from wordle.core.translation import _
from wordle.errors import InvalidImportError, Warn, WordleError
from wordle.files.paths import replace_file
from wordle.files.textfile import STDIN_NAME, decode_text, read_bytes
from wordle.history import exchange, recover
from wordle.history.database import JOURNAL_SUFFIXES, Database
from wordle.history.merge import MergeReport, import_totals, merge_into
from wordle.history.other_wordles import find_totals
from wordle.history.rows import HistoryContents, timestamp
from wordle.history.store import History
from wordle.history.totals import Totals

SIZE_LIMIT_MIB = 256  # This is enough for about 700,000 games.

# A JSON array or object (a "container") takes far more memory when parsed than its text does, so a
# large file of little but brackets could use up the memory. A real export has about 50 bytes of
# text for each container. Beyond a fixed allowance, a file with fewer than 20 is not parsed.
_MIN_BYTES_PER_CONTAINER = 20
_CONTAINERS_ALWAYS_ALLOWED = 200_000
# Text in single quotes is parsed as a Python literal, which takes far more memory than JSON does.
# Stats that were copied from a browser's console are much shorter than this many characters.
_MAX_LITERAL_LENGTH = 256 * 1024

# A history file whose header is damaged is recognised by four NULs in a row, which no text has.
_BINARY_MARKER = b"\0\0\0\0"
_BINARY_MARKER_SEARCH_BYTES = 64 * 1024
# The endings of SQLite's temporary files, and of our own drafts.
_TEMPORARY_SUFFIXES = (*JOURNAL_SUFFIXES, "-shm", ".new")


@dataclass(frozen=True)
class StrayCopy:
    """A file beside the history that may hold games: a damaged one, or a sync tool's copy.

    Attributes:
        path: The file.
        new_games: How many of its games the history lacks, or has in an earlier state.
        has_other_news: Whether it has events or imported totals that the history lacks.
    """

    path: Path
    new_games: int
    has_other_news: bool


def export_to_file(path: Path, history: History) -> tuple[HistoryContents, MergeReport | None]:
    """Write an export, and return its contents. The history does not change.

    An export that is there already keeps what it has, and the report says what it gained. Raises
    WordleError rather than overwrite a file that cannot be read as an export.
    """
    contents = history.contents()
    report = None
    if path.is_file() and path.stat().st_size:
        try:
            existing = read_export_file(path)
        except InvalidImportError as error:
            message = _("Cannot export to {path}. {reason} It is unchanged. Choose another name.")
            raise WordleError(message.format(path=path, reason=error)) from error

        def merge_both(db: sqlite3.Connection) -> tuple[HistoryContents, MergeReport]:
            merge_into(db, existing)
            gains = merge_into(db, contents)
            return history.read_contents(db), gains

        contents, report = history.database.run_on_empty(merge_both)
    write_export(path, contents)
    return contents, report


def write_export(path: Path, contents: HistoryContents) -> None:
    """Replace a file with an export. One that would not change is left, to spare a sync tool."""
    lines = [f"{line}\n".encode() for line in exchange.export_lines(contents)]
    if not (path.is_file() and read_bytes(str(path), SIZE_LIMIT_MIB) == b"".join(lines)):
        replace_file(path, lines)


def read_export_file(path: Path) -> HistoryContents:
    """Read an export. Raises InvalidImportError for any other file, and WordleError for none."""
    document = _parse_json(read_bytes(str(path), SIZE_LIMIT_MIB))
    if not exchange.is_export(document):
        raise InvalidImportError(_("It is not an export."))
    return exchange.read_export(document)


def read_import_file(path: str, today: date, warn: Warn) -> HistoryContents | Totals:
    """Read an export, a history file or another Wordle's stats. The path "-" means stdin.

    Raises WordleError unless the whole file is valid. The exception is a damaged history file,
    whose readable games are returned with a warning.
    """
    data = read_bytes(path, SIZE_LIMIT_MIB, expect_pipe=True)
    try:
        is_binary = _BINARY_MARKER in data[:_BINARY_MARKER_SEARCH_BYTES]
        if data.startswith(recover.MAGIC) or is_binary:
            return _read_history_file(data, path, warn)
        document = _parse_json(data)
        if exchange.is_export(document):
            return exchange.read_export(document)
        return _read_other_wordles_stats(document, today)
    except InvalidImportError as error:
        message = _("Cannot import {path}. {reason} Nothing was imported.")
        raise WordleError(message.format(path=path, reason=error)) from error


def import_into(
    history: History, incoming: HistoryContents | Totals, now: datetime, replace: bool | None = None
) -> MergeReport:
    """Add games or totals to the history, in one transaction. See `import_totals` for `replace`."""
    if isinstance(incoming, Totals):
        query = partial(import_totals, totals=incoming, now=timestamp(now), replace=replace)
    else:
        query = partial(merge_into, incoming=incoming)
    return history.database.run(query, write=True)


def describe_replaced_games(report: MergeReport) -> list[str]:
    """Give the guesses that a merge has replaced, which are not kept anywhere."""
    message = _("A later save with the same answer replaces the game of {date}: {guesses}.")
    return [message.format(date=row.day, guesses=row.guesses) for row in report.replaced]


def find_stray_copies(database: Database) -> list[StrayCopy]:
    """Find the files beside the history that could be imported. Nothing on the disk changes."""
    copies = []
    history_file = database.path
    # This matches names such as "history.sqlite3.damaged-1" and "history (conflict).sqlite3".
    name_glob = f"{history_file.stem}*{history_file.suffix}*"
    for path in sorted(history_file.parent.glob(name_glob)):
        is_temporary = path.name.endswith(_TEMPORARY_SUFFIXES)
        is_upgrade_backup = "-backup-" in path.name
        if path.name == history_file.name or is_temporary or is_upgrade_backup:
            continue
        # A file that cannot be read is still listed, as having no new games.
        report = MergeReport()
        with suppress(WordleError):
            contents = read_import_file(str(path), date.today(), warn=lambda _notice: None)
            if isinstance(contents, HistoryContents):
                report = database.run_on_copy(partial(merge_into, incoming=contents))
        has_other_news = bool(report.events) or report.totals_after != report.totals_before
        copies.append(StrayCopy(path, report.added + report.updated, has_other_news))
    return copies


def _read_history_file(data: bytes, path: str, warn: Warn) -> HistoryContents:
    if recover.is_from_newer_release(data):
        raise InvalidImportError(_("It is from a newer release; upgrade to read it."))

    # SQLite works on a copy, because the file may have come from stdin, and must not be changed.
    with tempfile.TemporaryDirectory() as folder:
        database = Database(Path(folder, "import.sqlite3"), warn)
        database.path.write_bytes(data)
        if path != STDIN_NAME:
            # A journal beside the file may hold its latest changes.
            for suffix in JOURNAL_SUFFIXES:
                with suppress(OSError):
                    shutil.copyfile(f"{Path(path).resolve()}{suffix}", f"{database.path}{suffix}")
        is_damaged = database.find_damage() is not None
        if is_damaged:
            contents = recover.salvage(data)
        else:
            contents = database.run_on_copy(History(database, warn).read_contents)

    if not (contents.rows or contents.imported_totals or contents.events):
        raise InvalidImportError(_("It has no game that can be read."))
    if is_damaged:
        message = _("{path} is damaged, so only the games that can still be read are imported.")
        warn(message.format(path=path))
    return contents


def _parse_json(data: bytes) -> Any:
    """Parse the file as JSON. Return None if it is some other kind of file."""
    container_count = data.count(b"{") + data.count(b"[")
    max_containers = _CONTAINERS_ALWAYS_ALLOWED + len(data) // _MIN_BYTES_PER_CONTAINER
    if container_count > max_containers:
        return None
    if not data.strip():
        raise InvalidImportError(_("It is empty."))
    # Every export is in ASCII, and need not wait for the detection of encodings to load.
    is_ascii = data.isascii() and b"\0" not in data
    text = (data.decode() if is_ascii else decode_text(data) or "").strip()

    # A browser's console copies a string as a JavaScript literal, in backticks or single quotes.
    # An object can also come with its keys in single quotes. Python can read both of the latter.
    if text.startswith("`") and text.endswith("`"):
        text = text[1:-1]
    elif text.startswith(("'", "{'", "['")) and len(text) < _MAX_LITERAL_LENGTH:
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return ast.literal_eval(text)
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        looks_like_json = text.lstrip("'\"").startswith(("{", "["))
        if looks_like_json:
            message = _("It is cut short, or is not valid JSON ({error}).")
            raise InvalidImportError(message.format(error=error)) from error
        return None


def _read_other_wordles_stats(document: Any, today: date) -> Totals:
    try:
        totals = find_totals(document, today)
    except ValueError as error:
        message = _("It has stats that cannot be right: {reason}.")
        raise InvalidImportError(message.format(reason=error)) from error
    if totals is None:
        raise InvalidImportError(
            _("It is not an export, a history file or another Wordle's stats.")
        )
    return totals
