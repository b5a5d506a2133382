"""Moving a record in and out: export, import, and finding copies that are worth importing."""

import sys
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

from wordle.store import exchange, pages
from wordle.store.contents import Added, Contents, merge_into
from wordle.store.database import Database
from wordle.store.files import replace_file
from wordle.store.history import History, microseconds
from wordle.system.problem import Problem

SIZE_LIMIT_MIB = 256  # About 700,000 games.
_STDIN = "-"


@dataclass(frozen=True)
class Stray:
    """A damaged file that was set aside, or a sync tool's conflicted copy."""

    path: Path
    lacking: int  # Games in it that the history does not have, or has less of.


def export_to(path: Path, contents: Contents) -> None:
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(100)
        if start and exchange.FORMAT.encode() not in start:
            raise Problem(f"{path} is there already, and is not an export. Choose another name.")
    replace_file(path, exchange.export_lines(contents))


def read_import(path: str, now: datetime) -> Contents:
    """Raises Problem unless all can be taken. Only a damaged history file is taken in part."""
    try:
        with open(
            sys.stdin.fileno() if path == _STDIN else path, "rb", closefd=path != _STDIN
        ) as file:
            data = file.read((SIZE_LIMIT_MIB << 20) + 1)
    except OSError as error:
        raise Problem(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > SIZE_LIMIT_MIB << 20:
        raise Problem(f"{path} is too large: the limit is {SIZE_LIMIT_MIB} MiB.")
    try:
        return exchange.read_contents(data, now.date(), microseconds(now))
    except exchange.Refused as error:
        raise Problem(f"{path} {error}. Nothing was imported.") from error


def is_damaged_history(path: str) -> bool:
    if not Path(path).is_file():
        return False
    with open(path, "rb") as file:
        is_history = file.read(len(pages.MAGIC)) == pages.MAGIC
    return is_history and Database(Path(path), lambda _: None).damage() is not None


def take_in(history: History, contents: Contents) -> Added:
    """All or nothing."""
    return history.database.run(lambda db: merge_into(db, contents), write=True)


def strays(database: Database) -> list[Stray]:
    """It changes nothing: each file is merged into a copy in memory."""
    found, own = [], database.path.name
    for path in sorted(database.path.parent.glob(f"{database.path.stem}*{database.path.suffix}*")):
        if path.name == own or "-backup-" in path.name or path.name.endswith(("-journal", ".new")):
            continue
        try:
            contents = read_import(str(path), datetime.now())
            added = database.inspect(partial(merge_into, incoming=contents))
            found.append(Stray(path, added.games + added.continued))
        except Problem:
            found.append(Stray(path, 0))
    return found
