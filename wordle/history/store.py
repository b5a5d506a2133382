"""Saving games to the history, and finding them again.

A game that was played separately on two computers has a row for each *attempt* once their histories
are merged. The *primary* attempt is the first to end or, if none has ended, the first that was
stored. It is the only one that is resumed, or included in the stats.
"""

from collections.abc import Callable, Iterable, Iterator
from datetime import date, datetime
from functools import wraps
from sqlite3 import Connection
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from wordle.core.game import merge_games
from wordle.core.kinds import KINDS, Kind
from wordle.core.picks import ListProgress, list_progress_after
from wordle.core.puzzle import Puzzle
from wordle.core.record import Event, GameRecord, WordSource, daily_id
from wordle.core.rules import Rules
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import format_with_count
from wordle.errors import CorruptDatabaseError, Warn, WordleError
from wordle.files.paths import history_path
from wordle.history.database import Database
from wordle.history.rows import (
    COLUMNS,
    INSERT_GAME,
    MICROSECONDS_PER_SECOND,
    UPDATE_GAME,
    GameRow,
    HistoryContents,
    alphabet_to_text,
    can_be_replay,
    counts,
    event_to_row,
    game_key,
    is_intact_word_list,
    is_readable,
    order_of_ending,
    read_imported_totals,
    read_word_list,
    record_to_row,
    row_to_record,
    row_to_result,
    rows_to_events,
    store_word_list,
    timestamp,
    word_list_digest,
)
from wordle.history.stats import GameResult
from wordle.history.totals import Totals

P = ParamSpec("P")
T = TypeVar("T")

_DAMAGED_WORD_LIST = N_(
    "The history's copy of one of your word lists is damaged, so it is not used. To restore it, "
    "start a new game with that list."
)


class StoredRow(NamedTuple):
    """A row together with SQLite's id for it."""

    rowid: int
    row: GameRow


def _reads(
    method: Callable[Concatenate["History", Connection, P], T],
) -> Callable[Concatenate["History", P], T]:
    """Run a method in a transaction of its own. Its callers leave out the connection."""

    @wraps(method)
    def run(history: "History", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return history.database.run(lambda db: method(history, db, *args, **kwargs))

    return run


class History:
    """The player's games. Every method raises WordleError if the file cannot be used."""

    def __init__(self, database: Database, warn: Warn) -> None:
        self.database = database
        self._warn = warn
        self._has_warned_of_unreadable = False

    def save(self, record: GameRecord, now: datetime) -> GameRecord:
        """Save the record, and return it with any moves that another terminal has made."""
        return self.database.run(lambda db: self._save(db, record, timestamp(now)), write=True)

    def save_elsewhere(self, record: GameRecord, now: datetime) -> GameRecord | None:
        """Store a game from another Wordle, and return the game that it replaces, if any.

        It replaces only a game with the same date, language and answers.
        """

        def query(db: Connection) -> GameRecord | None:
            row = record_to_row(record, _store_custom_words(db, record.source), timestamp(now))
            old = self._select_first(db, "id = ? AND answer = ?", row.id, row.answer)
            if old is None:
                db.execute(INSERT_GAME, row)
                return None
            # A merge keeps the row that ended later. That must be the new one, even if the clock
            # was fast before. The start stays, because it decides the game's name.
            ended = max(timestamp(now), (old.row.ended or 0) + 1)
            db.execute(
                UPDATE_GAME, [*row._replace(started=old.row.started, ended=ended), old.rowid]
            )
            return row_to_record(old.row)

        return self.database.run(query, write=True)

    def add_events(self, events: Iterable[Event]) -> None:
        """Store the events whose ids are new. If one is not valid, none is stored."""
        try:
            rows = [event_to_row(event) for event in events]
        except ValueError as error:
            raise WordleError(_("This practice record is too long to be saved.")) from error
        statement = "INSERT OR IGNORE INTO events VALUES (?, ?, ?, ?)"
        self.database.run(lambda db: db.executemany(statement, rows).close(), write=True)

    @_reads
    def events(self, db: Connection, topic: str) -> list[Event]:
        """Return the events of one topic, ordered by time and then by id."""
        return self._read_events(db, "topic = ?", topic)

    @_reads
    def records_of_kind(self, db: Connection, kind: Kind) -> list[GameRecord]:
        """Return the games of one kind, in the order that they started."""
        rows = self._select_primary(db, "kind = ? ORDER BY started", kind.name)
        return list(map(row_to_record, rows))

    @_reads
    def find(self, db: Connection, game_id: str) -> GameRecord | None:
        """Return the game with this id, or None."""
        stored = self._primary_attempt(db, game_id)
        return self._load_record(db, stored.row) if stored else None

    @_reads
    def last_finished(self, db: Connection, now: datetime) -> GameRecord | None:
        """Return the last game to end, of the kinds that are played here and have stats."""
        kinds = [kind for kind in KINDS.values() if kind.category and not kind.is_typed_in]
        # `_save` can move an end time slightly past the clock, so a second's margin is allowed.
        cutoff = timestamp(now) + MICROSECONDS_PER_SECOND
        # Games that ended in the future, under a wrong clock, are only a last resort.
        for time_condition in ("ended <= ?", "ended > ?"):
            condition = f"{time_condition} AND {_is_one_of(kinds)} ORDER BY ended DESC"
            latest = self._select_first(db, condition, cutoff)
            if latest is not None:
                return self._load_record(db, latest.row)
        return None

    @_reads
    def latest_open_practice(self, db: Connection, kinds: Iterable[Kind]) -> GameRecord | None:
        """Return the most recent unfinished game of these kinds that has no date."""
        condition = f"ended IS NULL AND day IS NULL AND {_is_one_of(kinds)} ORDER BY rowid DESC"
        row = next(self._select_primary(db, condition), None)
        return self._load_record(db, row) if row else None

    @_reads
    def find_open_game(
        self, db: Connection, kind: Kind, source: WordSource, matches: Callable[[Puzzle], bool]
    ) -> GameRecord | None:
        """Return the latest open game of this kind, on these words, whose puzzle matches."""
        condition = "ended IS NULL AND kind = ? AND lang = ? AND word_list IS ? ORDER BY rowid DESC"
        digest = _custom_words_digest(source)
        for row in self._select_primary(db, condition, kind.name, source.lang, digest):
            record = row_to_record(row)
            if matches(record.game.puzzle):
                return record._replace(source=source)
        return None

    def is_replay(self, record: GameRecord) -> bool:
        """Return whether the record is a challenge that repeats an earlier practice game."""
        return self.database.run(lambda db: self._is_replay(db, record))

    @_reads
    def list_progress(self, db: Connection, kind: Kind, source: WordSource) -> ListProgress:
        """Return how far the player is through their own word list, in games of this kind."""
        condition = "word_list = ? AND kind = ? AND ended IS NOT NULL ORDER BY ended"
        found = self._select(db, condition, _custom_words_digest(source), kind.name)
        games = ((row.answer.split(), row.guesses.split()) for _rowid, row in found)
        return list_progress_after(len(source.custom_words), games)

    @_reads
    def first_daily_date(self, db: Connection, rules: Rules) -> date | None:
        """Return the date on which the player first played the daily with these rules."""
        first = self._select_first(db, "id GLOB ? ORDER BY begun", _daily_ids(rules, "????-??-??"))
        return date.fromisoformat(first.row.begun) if first else None

    @_reads
    def dailies_in_month(self, db: Connection, month: date, rules: Rules) -> dict[date, GameRecord]:
        """Return the month's dailies with these rules, by date."""
        ids = _daily_ids(rules, f"{month.year:04}-{month.month:02}-??")
        rows = self._select_primary(db, "id GLOB ?", ids)
        return {date.fromisoformat(row.day): row_to_record(row) for row in rows if row.day}

    def rows(self) -> list[GameRow]:
        """Return every game: the finished ones in the order that they ended, then the open ones."""
        return [row for row, _result in self.database.run(self._read_games)]

    def load_record(self, row: GameRow) -> GameRecord:
        """Return the record of a row, including its word list."""
        return self.database.run(lambda db: self._load_record(db, row))

    def results(self) -> list[GameResult]:
        """Return the results of the games that count, in the order that they ended."""
        results = []
        seen_games = set()
        for row, result in self.database.run(self._read_games):
            key = game_key(row)
            if counts(row, is_second_attempt=key in seen_games):
                results.append(result)
            seen_games.add(key)
        return results

    def imported_totals(self) -> list[Totals]:
        """Return every import of another Wordle program's statistics, oldest first."""
        return self.database.run(read_imported_totals)

    def contents(self) -> HistoryContents:
        """Return everything readable in the history."""
        return self.database.run(self.read_contents)

    def read_contents(self, db: Connection) -> HistoryContents:
        """Return everything readable in an open database."""
        stored_lists = db.execute("SELECT digest, words FROM word_lists").fetchall()
        word_lists = {
            digest: words for digest, words in stored_lists if is_intact_word_list(digest, words)
        }
        if len(word_lists) < len(stored_lists):
            self._warn(_(_DAMAGED_WORD_LIST))
        rows = [row for row, _result in self._read_games(db)]
        return HistoryContents(rows, word_lists, read_imported_totals(db), self._read_events(db))

    def _read_events(self, db: Connection, condition: str = "1", *values: object) -> list[Event]:
        rows = db.execute(f"SELECT * FROM events WHERE {condition}", values).fetchall()
        events = rows_to_events(rows)
        if len(events) < len(rows):
            self._warn(_("Skipping practice records in the history that cannot be read."))
        return events

    def _read_games(self, db: Connection) -> list[tuple[GameRow, GameResult]]:
        games, unreadable_count = read_games(db)
        if unreadable_count and not self._has_warned_of_unreadable:
            self._has_warned_of_unreadable = True
            message = ngettext(
                "Skipping {count} game in the history that cannot be read. "
                "The other games are not affected.",
                "Skipping {count} games in the history that cannot be read. "
                "The other games are not affected.",
                unreadable_count,
            )
            self._warn(format_with_count(message, unreadable_count))
        return games

    def _save(self, db: Connection, record: GameRecord, now: int) -> GameRecord:
        stored = self._primary_attempt(db, record.id)
        if stored is not None:
            # Another terminal may have added moves to the stored game, or finished it.
            saved = row_to_record(stored.row)
            game = merge_games(saved.game, record.game)
            record = record._replace(game=game, begun=saved.begun, started=saved.started)
            if saved.game.over:
                return record._replace(spellings=saved.spellings, replay=saved.replay)
        record = record._replace(replay=record.replay or self._is_replay(db, record))

        if record.game.given_up and not record.game.guesses:
            # A game that is given up before its first guess was never really played.
            if stored is not None:
                db.execute("DELETE FROM games WHERE rowid = ?", [stored.rowid])
            return record

        # Two games can end within one tick of a coarse clock, and must still have an order.
        while db.execute("SELECT 1 FROM games WHERE ended = ?", [now]).fetchone():
            now += 1
        ended = now if record.game.over else None
        if stored is None:
            digest = _store_custom_words(db, record.source)
            db.execute(INSERT_GAME, record_to_row(record, digest, ended))
        else:
            row = record_to_row(record, stored.row.word_list, ended)
            db.execute(UPDATE_GAME, [*row, stored.rowid])
        return record

    def _is_replay(self, db: Connection, record: GameRecord) -> bool:
        if not can_be_replay(record.kind, record.started):
            return False
        puzzle = record.game.puzzle
        has_code = _is_one_of(kind for kind in KINDS.values() if kind.has_code)
        earlier_game = self._select_first(
            db,
            f"answer = ? AND alphabet IS ? AND {has_code} AND ended IS NOT NULL AND id != ?",
            " ".join(puzzle.answers),
            alphabet_to_text(puzzle.rules.alphabet),
            record.id,
        )
        return earlier_game is not None

    def _primary_attempt(self, db: Connection, game_id: str) -> StoredRow | None:
        """Return the attempt at a game that ended first, or else the one that was stored first."""
        attempts = self._select(db, "id = ? ORDER BY rowid", game_id)
        return min(attempts, key=lambda stored: order_of_ending(stored.row), default=None)

    def _select(self, db: Connection, condition: str, *values: object) -> Iterator[StoredRow]:
        """Yield the readable rows that meet an SQL condition, which may end with ORDER BY."""
        statement = f"SELECT rowid, {COLUMNS} FROM games WHERE {condition}"
        for rowid, *columns in db.execute(statement, values):
            row = GameRow(*columns)
            if is_readable(row):
                yield StoredRow(rowid, row)
            elif not self._has_warned_of_unreadable:
                # This warns. That is done only once, so it must count the rows outside this query.
                self._read_games(db)

    def _select_first(self, db: Connection, condition: str, *values: object) -> StoredRow | None:
        """Return the first readable row that meets an SQL condition, or None."""
        return next(self._select(db, condition, *values), None)

    def _select_primary(self, db: Connection, condition: str, *values: object) -> Iterator[GameRow]:
        """Like `_select`, but yield only the primary attempts."""
        for stored in list(self._select(db, condition, *values)):
            if self._primary_attempt(db, stored.row.id) == stored:
                yield stored.row

    def _load_record(self, db: Connection, row: GameRow) -> GameRecord:
        if row.word_list is None:
            return row_to_record(row)
        words = read_word_list(db, row.word_list)
        if words is None or not is_intact_word_list(row.word_list, words):
            self._warn(_(_DAMAGED_WORD_LIST))
            return row_to_record(row)
        return row_to_record(row, words)


def read_games(db: Connection) -> tuple[list[tuple[GameRow, GameResult]], int]:
    """Return the readable games in the order that they ended, and the number of unreadable ones."""
    rows = list(map(GameRow._make, db.execute(f"SELECT {COLUMNS} FROM games ORDER BY rowid")))
    # SQLite counts the entries of an index, so this notices a page that has silently lost rows.
    (indexed_count,) = db.execute("SELECT count(*) FROM games").fetchone()
    if len(rows) != indexed_count:
        raise CorruptDatabaseError("rows are missing")
    games = []
    for row in rows:
        result = row_to_result(row)
        if result is not None:
            games.append((row, result))
    games.sort(key=lambda game: order_of_ending(game[0]))
    return games, len(rows) - len(games)


def _store_custom_words(db: Connection, source: WordSource) -> str | None:
    """Store the player's own word list, if the game has one, and return its digest.

    With this copy, a review still works after the list's file is gone.
    """
    digest = _custom_words_digest(source)
    if digest is not None:
        store_word_list(db, digest, " ".join(source.custom_words))
    return digest


def _custom_words_digest(source: WordSource) -> str | None:
    if not source.custom_words:
        return None
    return word_list_digest(" ".join(source.custom_words))


def open_history(warn: Warn) -> History:
    """Return the player's history. The file is not touched until it is used."""
    return History(Database(history_path(), warn), warn)


def _daily_ids(rules: Rules, date_glob: str) -> str:
    """Return a pattern for the ids of dailies with these rules, such as "es-2026-03-??x4"."""
    return daily_id(date.min, rules).replace(date.min.isoformat(), date_glob)


def _is_one_of(kinds: Iterable[Kind]) -> str:
    """Return an SQL condition for these kinds of game."""
    names = ", ".join(f"'{kind.name}'" for kind in kinds)
    return f"kind IN ({names})"
