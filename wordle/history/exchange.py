"""The export format, which is JSON. docs/history.md describes its keys."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from wordle.core.record import Event, daily_id, elsewhere_id
from wordle.core.rules import Strictness
from wordle.core.translation import N_, _
from wordle.errors import InvalidImportError
from wordle.history.migrations import restart_to_event
from wordle.history.rows import (
    MALFORMED_DATA_ERRORS,
    GameRow,
    HistoryContents,
    event_to_row,
    format_revealed,
    is_intact_word_list,
    parse_revealed,
    row_to_result,
    row_to_totals,
)
from wordle.history.totals import Totals

FORMAT = "console-wordle history"
_VERSION = 3

# The index of each name is the value that the history stores for it.
_STRICTNESS_NAMES = [strictness.name.lower() for strictness in Strictness]
# These keys have the same name and value as a column of the `games` table. There are two groups
# only because the times are written last.
_COLUMN_KEYS = ("id", "kind", "lang", "alphabet", "word_list", "begun", "day", "tries")
_TIME_KEYS = ("started", "ended")
_DATE_PATTERN = re.compile(r"\d{4}-\d\d-\d\d")


def export_lines(contents: HistoryContents) -> Iterator[str]:
    """Yield the lines of an export: one JSON object in ASCII, with each game on its own line."""
    all_totals = [each._asdict() | {"day": str(each.day)} for each in contents.imported_totals]
    header: dict[str, Any] = {
        "format": FORMAT,
        "version": _VERSION,
        "totals": all_totals[-1] if all_totals else None,
        "word_lists": {digest: words.split() for digest, words in contents.word_lists.items()},
    }
    if len(all_totals) > 1:
        header["earlier_totals"] = all_totals[:-1]

    # The header's object is left open, so that the games can be added to it one line at a time.
    yield json.dumps(header).removesuffix("}") + ', "games": ['
    yield from _item_lines([json.dumps(_row_to_json(row)) for row in contents.rows])
    yield '], "events": ['
    yield from _item_lines([json.dumps(event._asdict()) for event in contents.events])
    yield "]}"


def _item_lines(items: Sequence[str]) -> Iterator[str]:
    for number, item in enumerate(items, 1):
        yield f"{item}," if number < len(items) else item


def is_export(value: Any) -> bool:
    """Return whether a parsed JSON document says that it is an export."""
    return isinstance(value, dict) and value.get("format") == FORMAT


def read_export(export: dict[str, Any]) -> HistoryContents:
    """Convert a parsed export. Raises InvalidImportError if any part of it is malformed."""
    version = export.get("version")
    if isinstance(version, int) and version > _VERSION:
        raise InvalidImportError(_("It is from a newer release; upgrade to read it."))
    if version not in range(1, _VERSION + 1):
        raise InvalidImportError(_("It is a damaged export: its version cannot be read."))

    # This is the error message for the part that is being read.
    message = N_("It is a damaged export: its list of games cannot be read.")
    number = 0
    try:
        rows = []
        events = []
        for game in export["games"]:
            number += 1
            message = N_("It is a damaged export: game {number} cannot be read.")
            row = _json_to_row(game)
            if restart := restart_to_event(row):
                events.append(restart)
            else:
                _check_game(row)
                rows.append(row)

        message = N_("It is a damaged export: its list of events cannot be read.")
        for entry in export.get("events", []):
            events.append(Event(*(entry[key] for key in Event._fields)))
            event_to_row(events[-1])  # This validates it.

        message = N_("It is a damaged export: a word list cannot be read.")
        word_lists = {}
        for digest, words in export["word_lists"].items():
            text = _join_words(words)
            # A list that was already damaged when it was exported must not block the games.
            if is_intact_word_list(digest, text):
                word_lists[digest] = text

        message = N_("It is a damaged export: the totals cannot be read.")
        entries = [*export.get("earlier_totals", []), export["totals"]]
        imported_totals = [_json_to_totals(entry) for entry in entries if entry]
    except MALFORMED_DATA_ERRORS as error:
        raise InvalidImportError(_(message).format(number=number)) from error
    return HistoryContents(rows, word_lists, imported_totals, events)


def _row_to_json(row: GameRow) -> dict[str, Any]:
    return {
        **{key: getattr(row, key) for key in _COLUMN_KEYS},
        "strictness": _STRICTNESS_NAMES[row.strictness],
        "answers": row.answer.split(),
        "spellings": row.spelling.split(),
        "guesses": row.guesses.split(),
        "hints": [int(turn) for turn in row.hints.split()],
        "revealed": parse_revealed(row.revealed),
        "given_up": bool(row.given_up),
        "replay": bool(row.replay),
        **{key: getattr(row, key) for key in _TIME_KEYS},
    }


def _json_to_row(game: dict[str, Any]) -> GameRow:
    return GameRow(
        **{key: game[key] for key in (*_COLUMN_KEYS, *_TIME_KEYS)},
        strictness=_STRICTNESS_NAMES.index(game["strictness"]),
        answer=_join_words(game["answers"]),
        spelling=_join_words(game["spellings"]),
        guesses=_join_words(game["guesses"]),
        hints=" ".join(map(str, game["hints"])),
        revealed=format_revealed(game["revealed"]),
        given_up=_bool_to_int(game["given_up"]),
        replay=_bool_to_int(game["replay"]),
    )


def _check_game(row: GameRow) -> None:
    result = row_to_result(row)
    if result is None:
        raise ValueError("this is not a possible game")
    # A game for a date is looked up by an id that is made from the date. It must have exactly that
    # id, and a game without a date must not have an id that could be mistaken for one.
    if result.day is None:
        has_valid_id = not _DATE_PATTERN.search(row.id)
    elif result.kind.is_typed_in:
        has_valid_id = row.id == elsewhere_id(result.day, result.rules)
    else:
        has_valid_id = row.id == daily_id(result.day, result.rules)
    if not has_valid_id:
        raise ValueError("the id does not match the game")


def _json_to_totals(entry: dict[str, Any]) -> Totals:
    wins = " ".join(map(repr, entry["wins"]))
    figures = wins, entry["lost"], entry["current_streak"], entry["max_streak"]
    details = entry.get("source"), entry.get("replaces")
    return row_to_totals((entry["imported"], entry["day"], *figures, *details))


def _join_words(words: Any) -> str:
    if not isinstance(words, list):
        raise TypeError("the words are not in a list")
    return " ".join(words)


def _bool_to_int(value: Any) -> int:
    if value not in (False, True):
        raise ValueError("this is neither true nor false")
    return int(value)
