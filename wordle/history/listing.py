"""Listing the stored games, and finding one by the name that the list gives it."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from wordle.core.alphabet import ENGLISH
from wordle.core.codes import encode, try_decode
from wordle.core.kinds import KINDS
from wordle.core.record import GameRecord, daily_id
from wordle.core.rules import Rules
from wordle.core.translation import _
from wordle.core.wording import daily_command
from wordle.errors import WordleError
from wordle.history.rows import GameRow, counts, game_key, row_to_record, timestamp
from wordle.history.store import History
from wordle.lexicon.languages import bundled_alphabet


@dataclass(frozen=True)
class HistoryEntry:
    """One game in the list.

    Attributes:
        row: The stored game.
        number: Its place, from 1, among the games that would otherwise have the same name.
        is_second_attempt: True if the same game ended earlier on another computer, so that this
            attempt does not count.
    """

    row: GameRow
    number: int
    is_second_attempt: bool

    @cached_property
    def record(self) -> GameRecord:
        """The game, without its word list."""
        return row_to_record(self.row)

    @property
    def counts(self) -> bool:
        """Whether the game is part of the stats."""
        return counts(self.row, self.is_second_attempt)

    @property
    def name(self) -> str:
        """A dated game's id, a code, or the name of its kind. A repeat gets ".2", and so on."""
        puzzle = self.record.game.puzzle
        if puzzle.day is not None:
            name = self.record.id
        elif self.record.kind.has_code:
            name = encode(puzzle)
        elif puzzle.rules.alphabet == ENGLISH:
            name = self.record.kind.name
        else:
            name = f"{puzzle.rules.alphabet.lang}-{self.record.kind.name}"
        return f"{name}.{self.number}" if self.number > 1 else name


def list_games(history: History) -> list[HistoryEntry]:
    """Return every game in the history, newest first."""
    name_counts: Counter[object] = Counter()
    seen_games = set()
    entries = []
    # Games from elsewhere are numbered by their first save, so that saving again keeps a name.
    rows = [row for row in history.rows() if KINDS[row.kind].is_listed]
    rows.sort(key=lambda row: (row.started or 0) if KINDS[row.kind].is_typed_in else 0)
    for row in rows:
        # Working out a name is slow, so games are counted by the values that make up their names.
        if row.day is not None:
            name_key: object = row.id
        elif not KINDS[row.kind].has_code:
            name_key = (row.kind, row.alphabet)
        else:
            name_key = (row.answer, row.alphabet, row.tries)
        name_counts[name_key] += 1
        entries.append(HistoryEntry(row, name_counts[name_key], game_key(row) in seen_games))
        seen_games.add(game_key(row))
    entries.sort(key=lambda entry: _last_played(entry.row))
    entries.reverse()
    return entries


def find_finished_game(history: History, name: str | None, daily_rules: Rules) -> GameRecord:
    """Return the finished game with this name, or the last one if no name is given.

    A plain date means the daily with `daily_rules`, or else any other daily of that date.
    """
    if name is None:
        record = history.last_finished(datetime.now())
        if record is None:
            raise WordleError(_("There is no finished game. To play one: wordle play"))
        return record

    entry = _find_entry(list_games(history), name, daily_rules)
    if entry is not None and entry.record.game.over:
        return history.load_record(entry.row)
    day = _parse_date(name)
    if day is not None:
        message = _("The daily of {date} is not finished. To play it: {command}")
        command = daily_command(daily_rules, day.isoformat())
        raise WordleError(message.format(date=day, command=command))
    if entry is not None:
        message = _("The game {name} is not finished. To see the games: wordle history")
    else:
        message = _("The game {name} is not in the history. To see the games: wordle history")
    raise WordleError(message.format(name=name))


def _find_entry(entries: list[HistoryEntry], name: str, daily_rules: Rules) -> HistoryEntry | None:
    base_name, _dot, number = "-".join(name.split()).partition(".")
    day = _parse_date(name)
    puzzle = try_decode(base_name, bundled_alphabet)

    # Working out a name is slow, so the games that cannot have this one are dropped first.
    if puzzle is not None and day is None:
        base_name = encode(puzzle)
        entries = [entry for entry in entries if entry.row.answer == " ".join(puzzle.answers)]
    else:
        entries = [entry for entry in entries if not KINDS[entry.row.kind].has_code]
    if day is not None:
        base_name = daily_id(day, daily_rules)

    wanted = base_name if number in ("", "1") else f"{base_name}.{number}"
    for entry in entries:
        if entry.name.lower() == wanted.lower():
            return entry
    for entry in entries:
        is_counted_daily = entry.counts and KINDS[entry.row.kind].category == "daily"
        if day is not None and is_counted_daily and entry.row.day == day.isoformat():
            return entry
    return None


def _parse_date(name: str) -> date | None:
    # The length is checked because `fromisoformat` also accepts forms that could be a code.
    if len(name) == len("YYYY-MM-DD"):
        with suppress(ValueError):
            return date.fromisoformat(name)
    return None


def _last_played(row: GameRow) -> float:
    """Return a timestamp to sort by."""
    time = row.ended or row.started
    if time is not None and not KINDS[row.kind].is_typed_in:
        return time
    day = date.fromisoformat(row.begun)
    if time is None:
        # Version 1.0.0 kept no time for an open game, so noon on its date is assumed.
        return _utc_timestamp(day, "12:00:00")
    # A game from elsewhere may be typed in days later, but is listed under its own date.
    return min(time, _utc_timestamp(day, "23:59:59"))


def _utc_timestamp(day: date, time_of_day: str) -> int:
    return timestamp(datetime.fromisoformat(f"{day}T{time_of_day}Z"))
