"""The export format, and reading whatever file is offered for import. See docs/history.md."""

import json
import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from wordle.core.record import daily_id
from wordle.core.rules import Strictness
from wordle.core.stats import Totals
from wordle.errors import InvalidImportError
from wordle.store import migrations, recover
from wordle.store.merge import HistoryContents, salvage
from wordle.store.other_games import find_totals
from wordle.store.rows import ImportedTotals, Row, is_time, row_to_result

FORMAT, VERSION = "console-wordle history", 1
_STRICTNESS = [strictness.name.lower() for strictness in Strictness]
_AS_STORED = ("id", "kind", "lang", "alphabet", "word_list", "begun", "day", "tries")
_TIMES = ("started", "ended")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def export_lines(contents: HistoryContents) -> Iterator[str]:
    """One JSON object in ASCII, with a game a line."""
    totals = contents.totals and contents.totals.totals._asdict() | {
        "imported": contents.totals.time
    }
    lists = {digest: words.split() for digest, words in contents.word_lists.items()}
    head = {"format": FORMAT, "version": VERSION, "totals": totals, "word_lists": lists}
    yield json.dumps(head, default=str)[:-1] + ', "games": ['
    for number, row in enumerate(contents.rows, 1):
        yield json.dumps(_game_of(row)) + "," * (number < len(contents.rows))
    yield "]}"


def read_contents(data: bytes, today: date, now: int) -> HistoryContents:
    """An export, a history file of any release, or another game's stats. Raises Refused."""
    if data.startswith(recover.MAGIC) or b"\0\0\0\0" in data[: 1 << 16]:
        return _from_history_file(data)
    if not data.strip():
        raise InvalidImportError("is empty")
    try:
        value = json.loads(data)
    except (ValueError, RecursionError) as error:
        if re.match(rb"\W{0,8}[{\[]", data):
            raise InvalidImportError(f"is cut short, or is not valid JSON ({error})") from error
        value = None
    if isinstance(value, dict) and value.get("format") == FORMAT:
        return _from_export(value)
    try:
        if totals := find_totals(value, today):
            return HistoryContents([], {}, ImportedTotals(totals, now))
    except ValueError as error:
        raise InvalidImportError(f"has stats that cannot be right: {error}") from error
    raise InvalidImportError("is not an export, a history file or another game's stats")


def _from_history_file(data: bytes) -> HistoryContents:
    if migrations.plausible_version(recover.stated_version(data)) > len(migrations.MIGRATIONS):
        raise InvalidImportError("is from a newer release; upgrade to import it")
    contents = salvage(data)
    if not (contents.rows or contents.totals):
        raise InvalidImportError("has no game that can be read")
    return contents


def _from_export(export: dict[str, Any]) -> HistoryContents:
    if export.get("version") != VERSION:
        raise InvalidImportError("is from a newer release; upgrade to import it")
    part, rows = "its list of games", []
    try:
        for number, game in enumerate(export["games"], 1):
            part = f"game {number}"
            rows.append(_row_of(game))
        part = "a word list"
        lists = {digest: _joined(words) for digest, words in export["word_lists"].items()}
        if not all(key.isalnum() and words.isprintable() for key, words in lists.items()):
            raise ValueError
        part, imported_totals = "the totals", None
        if totals := export["totals"]:
            figures = {name: totals[name] for name in ("lost", "current_streak", "max_streak")}
            day = date.fromisoformat(totals["day"])
            imported_totals = ImportedTotals(
                Totals(tuple(totals["wins"]), day=day, **figures).checked(), totals["imported"]
            )
            if not is_time(imported_totals.time):
                raise ValueError
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise InvalidImportError(f"is a spoiled export: {part} cannot be read") from error
    return HistoryContents(rows, lists, imported_totals)


def _game_of(row: Row) -> dict[str, Any]:
    return {
        **{name: getattr(row, name) for name in _AS_STORED},
        "strictness": _STRICTNESS[row.strictness],
        "answers": row.answer.split(),
        "spellings": row.spelling.split(),
        "guesses": row.guesses.split(),
        "hints": list(map(int, row.hints.split())),
        "revealed": [list(map(int, place.split(":"))) for place in row.revealed.split()],
        "given_up": bool(row.given_up),
        "replay": bool(row.replay),
        **{name: getattr(row, name) for name in _TIMES},
    }


def _row_of(game: dict[str, Any]) -> Row:
    row = Row(
        **{name: game[name] for name in (*_AS_STORED, *_TIMES)},
        strictness=_STRICTNESS.index(game["strictness"]),
        answer=_joined(game["answers"]),
        spelling=_joined(game["spellings"]),
        guesses=_joined(game["guesses"]),
        hints=" ".join(map(str, game["hints"])),
        revealed=" ".join(f"{board}:{position}" for board, position in game["revealed"]),
        given_up=[False, True].index(game["given_up"]),
        replay=[False, True].index(game["replay"]),
    )
    if not (result := row_to_result(row)):
        raise ValueError
    # A daily is found by its id, so it may have no other, and no other game may have such an id.
    if row.id != daily_id(result.day, result.rules) if result.day else _DATE.search(row.id):
        raise ValueError
    return row


def _joined(words: Any) -> str:
    if not isinstance(words, list):
        raise TypeError
    return " ".join(words)
