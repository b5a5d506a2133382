"""Moving a record in and out: export, import, and finding copies that are worth importing."""

import sys
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from wordle.errors import InvalidImportError, WordleError
from wordle.store import exchange, recover
from wordle.store.database import Database
from wordle.store.history import History, microseconds
from wordle.store.merge import HistoryContents, MergeReport, merge_into
from wordle.store.paths import replace_file

SIZE_LIMIT_MIB = 256  # About 700,000 games.
_STDIN = "-"


@dataclass(frozen=True)
class StrayCopy:
    """A damaged file that was set aside, or a sync tool's conflicted copy."""

    path: Path
    lacking: int  # Games in it that the history does not have, or has less of.


def export_to(path: Path, contents: HistoryContents) -> None:
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(100)
        if start and exchange.FORMAT.encode() not in start:
            raise WordleError(
                f"{path} is there already, and is not an export. Choose another name."
            )
    replace_file(path, exchange.export_lines(contents))


def read_import(path: str, now: datetime) -> HistoryContents:
    """Raises WordleError unless all can be taken. Only a damaged history file is taken in part."""
    try:
        with open(
            sys.stdin.fileno() if path == _STDIN else path, "rb", closefd=path != _STDIN
        ) as file:
            data = file.read((SIZE_LIMIT_MIB << 20) + 1)
    except OSError as error:
        raise WordleError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > SIZE_LIMIT_MIB << 20:
        raise WordleError(f"{path} is too large: the limit is {SIZE_LIMIT_MIB} MiB.")
    try:
        return exchange.read_contents(data, now.date(), microseconds(now))
    except InvalidImportError as error:
        raise WordleError(f"{path} {error}. Nothing was imported.") from error


def is_damaged_history(path: str) -> bool:
    if not Path(path).is_file():
        return False
    with open(path, "rb") as file:
        is_history = file.read(len(recover.MAGIC)) == recover.MAGIC
    return is_history and Database(Path(path), lambda _: None).damage() is not None


def import_games(history: History, contents: HistoryContents) -> MergeReport:
    """All or nothing."""
    return history.database.run(lambda db: merge_into(db, contents), write=True)


def find_stray_copies(database: Database) -> list[StrayCopy]:
    """It changes nothing: each file is merged into a copy in memory."""
    found, own = [], database.path.name
    for path in sorted(database.path.parent.glob(f"{database.path.stem}*{database.path.suffix}*")):
        if path.name == own or "-backup-" in path.name or path.name.endswith(("-journal", ".new")):
            continue
        try:
            contents = read_import(str(path), datetime.now())
            added = database.inspect(partial(merge_into, incoming=contents))
            found.append(StrayCopy(path, added.games + added.continued))
        except WordleError:
            found.append(StrayCopy(path, 0))
    return found
