"""Looking back: the stored games, each under a name of its own."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime
from functools import cached_property

from wordle.core import codes
from wordle.core.alphabet import ENGLISH
from wordle.core.record import GameKind, GameRecord, daily_id
from wordle.core.rules import Rules
from wordle.errors import WordleError
from wordle.store.history import History
from wordle.store.rows import Row, row_to_record
from wordle.system.languages import bundled_alphabet


@dataclass(frozen=True)
class HistoryEntry:
    row: Row
    number: int  # Among the games that would have the same name, from 1.
    rival: bool  # Another computer's attempt at this very game ended first, and counts instead.

    @cached_property
    def record(self) -> GameRecord:
        """Without its word list."""
        record = row_to_record(self.row)
        assert record
        return record

    @property
    def name(self) -> str:
        """A daily's date, a code or "adversary", with .2 for the second such game and so on."""
        puzzle = self.record.game.puzzle
        if self.record.kind is GameKind.ADVERSARY:
            base = f"{puzzle.alphabet.lang}-" * (puzzle.alphabet != ENGLISH) + GameKind.ADVERSARY
        else:
            base = self.record.id if puzzle.day else codes.encode(puzzle)
        return base + f".{self.number}" * (self.number > 1)


def entries(history: History) -> list[HistoryEntry]:
    """Newest first."""
    names: Counter[object] = Counter()
    found, seen = [], set()
    for row in history.rows():
        words = row.answer if row.tries else None
        names[key := row.id if row.day else (words, row.alphabet, row.tries)] += 1
        found.append(HistoryEntry(row, names[key], row.id in seen))
        seen.add(row.id)
    return sorted(found, key=lambda entry: _time(entry.row))[::-1]


def finished_game(history: History, name: str | None, rules: Rules) -> GameRecord:
    """By its name, or else the last. A date means the daily with these rules, if there is one."""
    if name is None:
        if record := history.last_finished(datetime.now()):
            return record
        raise WordleError("There is no finished game. To play one: wordle play")
    entry = next(_matching(entries(history), name, rules), None)
    if entry and entry.record.game.over:
        return history.with_words(entry.row)
    if day := _day(name):
        raise WordleError(f"The daily of {day} is not finished. To play it: wordle daily {day}")
    state = "is not finished" if entry else "is not in the history"
    raise WordleError(f"The game {name} {state}. To see the games: wordle history")


def _matching(games: list[HistoryEntry], name: str, rules: Rules) -> Iterator[HistoryEntry]:
    base, dot, number = name.strip().replace(" ", "-").lower().partition(".")
    day, puzzle = _day(name), codes.decode_code(base, bundled_alphabet)
    wanted = (daily_id(day, rules) if day else codes.encode(puzzle) if puzzle else base).lower()
    wanted += dot + number if number != "1" else ""
    # Making a name takes time, so the rows that cannot have this one are left out first.
    words = " ".join(puzzle.answers) if puzzle else None
    near = [
        e for e in games if e.row.answer == words or (not words and (e.row.day or not e.row.tries))
    ]
    yield from (entry for entry in near if entry.name.lower() == wanted)
    yield from (entry for entry in near if day and entry.row.day == str(day) and not entry.rival)


def _day(name: str) -> date | None:
    try:
        return date.fromisoformat(name) if len(name) == len("YYYY-MM-DD") else None
    except ValueError:
        return None


def _time(row: Row) -> float:
    if time := row.ended or row.started:
        return time
    return ((date.fromisoformat(row.begun) - date(1970, 1, 1)).total_seconds() + 43_200) * 10**6
