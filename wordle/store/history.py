"""Saving and finding games. A row that cannot be read is passed over, and stays in the file."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime

from wordle.core.game import Puzzle, merge
from wordle.core.picks import ListProgress, list_progress_after
from wordle.core.record import GameKind, GameRecord, WordSource, daily_id
from wordle.core.rules import Rules
from wordle.core.stats import GameResult
from wordle.core.wording import plural
from wordle.errors import CorruptDatabaseError, Warn
from wordle.store.database import Database
from wordle.store.rows import (
    COLUMNS,
    INSERT,
    UPDATE,
    ImportedTotals,
    Row,
    alphabet_text,
    imported_totals_from_rows,
    order_of_ending,
    readable_lists,
    record_to_row,
    row_to_record,
    row_to_result,
)


class History:
    """Every method raises WordleError if the file cannot be used."""

    def __init__(self, database: Database, warn: Warn) -> None:
        self.database, self._warn = database, warn
        self._warned = False

    def save(self, record: GameRecord, now: datetime) -> GameRecord:
        """Save the record's moves, and return it with any that another terminal has made."""
        return self.database.run(lambda db: self._save(db, record, microseconds(now)), write=True)

    def find(self, key: str) -> GameRecord | None:
        return self.database.run(lambda db: _record(db, self._attempt(db, key)[1]))

    def last_finished(self, now: datetime) -> GameRecord | None:
        def find(db: sqlite3.Connection) -> GameRecord | None:
            # A game that ended under a wrong clock must not stay the last one until its day comes.
            for side in ("<=", ">"):
                condition = f"ended {side} ? ORDER BY ended DESC"
                for _, row in self._select(db, condition, microseconds(now) + 10**6):
                    return _record(db, row)
            return None

        return self.database.run(find)

    def open_game(
        self, kind: GameKind, sources: Sequence[WordSource], matches: Callable[[Puzzle], bool]
    ) -> GameRecord | None:
        """The latest unfinished game of this kind that suits, from the first source with one."""

        def find(db: sqlite3.Connection, source: WordSource) -> GameRecord | None:
            condition = "ended IS NULL AND kind = ? AND lang = ? AND word_list IS ?"
            values = kind.value, source.lang, _digest(source)
            for _, row in list(self._select(db, f"{condition} ORDER BY rowid DESC", *values)):
                record = row_to_record(row)
                if record and matches(record.game.puzzle) and self._attempt(db, row.id)[1] == row:
                    return record._replace(source=source)
            return None

        return self.database.run(
            lambda db: next(filter(None, (find(db, source) for source in sources)), None)
        )

    def is_replay(self, record: GameRecord) -> bool:
        return self.database.run(lambda db: self._is_replay(db, record))

    def list_progress(self, source: WordSource) -> ListProgress:
        """How far the player is through their own list."""

        def find(db: sqlite3.Connection) -> ListProgress:
            condition = "word_list = ? AND kind = ? AND ended IS NOT NULL ORDER BY ended"
            found = self._select(db, condition, _digest(source), GameKind.RANDOM.value)
            games = ((row.answer.split(), row.guesses.split()) for _, row in found)
            return list_progress_after(len(source.custom_words), games)

        return self.database.run(find)

    def has_daily_before(self, day: date, rules: Rules) -> bool:
        first, last = daily_id(date.min, rules), daily_id(day, rules)
        # In this range, only the ids that end as these do are of this daily.
        condition = "id >= ? AND id < ? AND id GLOB ? AND kind = 'daily'"
        pattern = last.replace(day.isoformat(), "????-??-??")
        return self.database.run(lambda db: any(self._select(db, condition, first, last, pattern)))

    def dailies(self, month: date) -> list[tuple[date, GameRecord]]:
        """Of every kind of daily, the attempts that count in this month."""

        def find(db: sqlite3.Connection) -> list[tuple[date, GameRecord]]:
            found = self._select(db, "day GLOB ?", f"{month.isoformat()[:7]}-*")
            attempts = (self._attempt(db, key)[1] for key in {row.id for _, row in found})
            records = filter(None, (row_to_record(row) for row in attempts if row))
            return [(day, record) for record in records if (day := record.game.puzzle.day)]

        return self.database.run(find)

    def rows(self) -> list[Row]:
        """Every game: the finished ones in the order that they ended, then the open ones."""
        return [row for row, _ in self._games()]

    def with_words(self, row: Row) -> GameRecord:
        record = self.database.run(lambda db: _record(db, row))
        assert record
        return record

    def word_lists(self) -> dict[str, str]:
        return self.database.run(lambda db: readable_lists(db.execute("SELECT * FROM word_lists")))

    def imported_totals(self) -> ImportedTotals | None:
        return self.database.run(
            lambda db: imported_totals_from_rows(db.execute("SELECT * FROM totals"))
        )

    def results(self) -> list[GameResult]:
        """Of every finished game that counts, in the order that they ended."""
        firsts = {}
        for row, result in self._games():
            if row.ended and row.id not in firsts:
                firsts[row.id] = None if row.replay else result
        return list(filter(None, firsts.values()))

    def _games(self) -> list[tuple[Row, GameResult]]:
        games, unreadable = self.database.run(read_games)
        self._pass_over(unreadable)
        return games

    def _save(self, db: sqlite3.Connection, record: GameRecord, now: int) -> GameRecord:
        rowid, row = self._attempt(db, record.id)
        if saved := row and row_to_record(row):
            game = merge(saved.game, record.game)
            record = record._replace(game=game, begun=saved.begun, started=saved.started)
            if saved.game.over:
                return record._replace(spellings=saved.spellings, replay=saved.replay)
        record = record._replace(replay=record.replay or self._is_replay(db, record))
        if record.game.given_up and not record.game.guesses:  # It was never played.
            db.execute("DELETE FROM games WHERE rowid = ?", [rowid])
            return record
        # Two games can end within one tick of a coarse clock, and still have an order.
        while db.execute("SELECT 1 FROM games WHERE ended = ?", [now]).fetchone():
            now += 1
        digest = row.word_list if row else _keep_words(db, record.source)
        values = record_to_row(record, digest, now if record.game.over else None)
        db.execute(*((UPDATE, [*values, rowid]) if row else (INSERT, values)))
        return record

    def _is_replay(self, db: sqlite3.Connection, record: GameRecord) -> bool:
        # A game begun in 1.0.0 has no `started`, and counts as it did there.
        if record.kind is not GameKind.CHALLENGE or record.started is None:
            return False
        puzzle = record.game.puzzle
        condition = "answer = ? AND alphabet IS ? AND kind IN (?, ?) AND ended > 0 AND id != ?"
        words = " ".join(puzzle.answers), alphabet_text(puzzle.alphabet)
        kinds = GameKind.CHALLENGE.value, GameKind.RANDOM.value
        return any(self._select(db, condition, *words, *kinds, record.id))

    def _attempt(self, db: sqlite3.Connection, key: str) -> tuple[int | None, Row | None]:
        """The attempt that stands for the game: the first to end, or else the first begun here."""
        found = self._select(db, "id = ? ORDER BY rowid", key)
        return min(found, key=lambda pair: order_of_ending(pair[1]), default=(None, None))

    def _select(
        self, db: sqlite3.Connection, condition: str, *values: object
    ) -> Iterator[tuple[int, Row]]:
        """The readable rows that meet the condition, each with its row id."""
        for rowid, *found in db.execute(
            f"SELECT rowid, {COLUMNS} FROM games WHERE {condition}", values
        ):
            if row_to_result(row := Row(*found)):
                yield rowid, row
            else:
                self._pass_over(1)

    def _pass_over(self, unreadable: int) -> None:
        if unreadable and not self._warned:
            self._warned = True
            games = plural(unreadable, "game")
            self._warn(f"Passing over {games} in the history that cannot be read. The rest stand.")


def read_games(db: sqlite3.Connection) -> tuple[list[tuple[Row, GameResult]], int]:
    """The readable games in the order that they ended, and the number of the others."""
    found = list(map(Row._make, db.execute(f"SELECT {COLUMNS} FROM games ORDER BY rowid")))
    # The count comes from an index, so a page that has quietly lost rows shows here.
    if len(found) != db.execute("SELECT count(*) FROM games").fetchone()[0]:
        raise CorruptDatabaseError("rows are missing")
    games = [(row, result) for row in found if (result := row_to_result(row))]
    return sorted(games, key=lambda game: order_of_ending(game[0])), len(found) - len(games)


def microseconds(time: datetime) -> int:
    return max(round(time.timestamp() * 10**6), 1)


def _record(db: sqlite3.Connection, row: Row | None) -> GameRecord | None:
    if row is None:
        return None
    found = db.execute("SELECT words FROM word_lists WHERE digest = ?", [row.word_list]).fetchone()
    return row_to_record(row, found[0] if found and isinstance(found[0], str) else "")


def _keep_words(db: sqlite3.Connection, source: WordSource) -> str | None:
    """Keep a copy of the player's list, so that hints and reviews outlive the file."""
    if digest := _digest(source):
        words = " ".join(source.custom_words)
        db.execute("INSERT OR IGNORE INTO word_lists VALUES (?, ?)", [digest, words])
    return digest


def _digest(source: WordSource) -> str | None:
    if not source.custom_words:
        return None
    import hashlib  # It loads OpenSSL, and most games do without.

    return hashlib.sha256(" ".join(source.custom_words).encode()).hexdigest()
