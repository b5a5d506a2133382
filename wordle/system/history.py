"""Saving and finding games."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from wordle.core.game import Game, Puzzle, merge
from wordle.core.letters import is_letters
from wordle.core.record import Kind, Record, Vocabulary
from wordle.core.stats import Result
from wordle.system.database import Damaged, Database

_GAME = "answer, hard, day, guesses, hints, given_up"
_GameRow = tuple[str, int, str | None, str, str, int]


class History:
    """Every method raises Problem if the file cannot be used."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def save(self, record: Record) -> Game:
        """Save the record's moves, and return its game with any that another terminal has made."""
        return self._database.run(lambda db: _save(db, record), write=True)

    def daily(self, day: date) -> Record | None:
        return self._find("id = ?", day.isoformat())

    def last_finished(self) -> Record | None:
        return self._find("ended = (SELECT max(ended) FROM games)")

    def open_game(
        self, vocabulary: Vocabulary, challenge: str | None, hard: bool | None
    ) -> Record | None:
        """The latest unfinished game with these settings. `hard=None` matches either mode."""
        return self._find(
            """ended IS NULL AND kind = ? AND lang = ? AND word_list IS ? AND length(answer) = ?
            AND answer = coalesce(?, answer) AND hard = coalesce(?, hard)
            ORDER BY games.rowid DESC""",
            Kind.CHALLENGE if challenge else Kind.RANDOM,
            vocabulary.lang,
            _digest(vocabulary),
            vocabulary.length,
            challenge,
            hard,
        )

    def is_in_play(self, answer: str) -> bool:
        return self._find("ended IS NULL AND answer = ?", answer) is not None

    def results(self) -> list[Result]:
        """Of every finished game, in the order that they ended."""
        return self._database.run(_results)

    def _find(self, condition: str, *values: object) -> Record | None:
        def find(db: sqlite3.Connection) -> Record | None:
            row = db.execute(
                f"""SELECT id, kind, lang, words, begun, {_GAME} FROM games
                LEFT JOIN word_lists ON digest = word_list WHERE {condition} LIMIT 1""",
                values,
            ).fetchone()
            if row is None:
                return None
            key, kind, lang, words, begun = row[:5]
            game = _game(row[5:])
            with _distrusting():
                vocabulary = Vocabulary(game.length, lang, tuple((words or "").split()))
                return Record(key, Kind(kind), vocabulary, date.fromisoformat(begun), game)

        return self._database.run(find)


def _save(db: sqlite3.Connection, record: Record) -> Game:
    game, digest = record.game, _digest(record.vocabulary)
    if row := db.execute(f"SELECT {_GAME} FROM games WHERE id = ?", [record.id]).fetchone():
        game = merge(_game(row), game)
    elif digest:
        # A copy of the list, so that hints and reviews outlive the file.
        words = " ".join(record.vocabulary.own_words)
        db.execute("INSERT OR IGNORE INTO word_lists VALUES (?, ?)", [digest, words])
    # A game given up before its first guess was never played.
    if game.given_up and not game.guesses:
        db.execute("DELETE FROM games WHERE id = ?", [record.id])
        return game
    db.execute(
        f"""INSERT INTO games (id, kind, lang, word_list, begun, {_GAME})
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (id) DO UPDATE SET hard = excluded.hard, guesses = excluded.guesses,
            hints = excluded.hints, given_up = excluded.given_up""",
        [record.id, record.kind, record.vocabulary.lang, digest, str(record.begun), *_row(game)],
    )
    if game.over:
        db.execute(
            """UPDATE games SET ended = (SELECT coalesce(max(ended), 0) + 1 FROM games)
            WHERE id = ? AND ended IS NULL""",
            [record.id],
        )
    return game


def _results(db: sqlite3.Connection) -> list[Result]:
    rows = db.execute(
        "SELECT answer, guesses, day, begun FROM games WHERE ended IS NOT NULL ORDER BY ended"
    )
    # Making a Game of each row would take several times as long.
    with _distrusting():
        return [
            Result(
                guesses.count(" ") + 1 if guesses.endswith(answer) else 0,
                day and date.fromisoformat(day),
                date.fromisoformat(begun),
            )
            for answer, guesses, day, begun in rows
        ]


def _row(game: Game) -> _GameRow:
    puzzle = game.puzzle
    day = puzzle.day.isoformat() if puzzle.day else None
    hints = "".join(map(str, game.hints))
    return puzzle.answer, puzzle.hard, day, " ".join(game.guesses), hints, game.given_up


def _game(row: _GameRow) -> Game:
    answer, hard, day, guesses, hints, given_up = row
    with _distrusting():
        puzzle = Puzzle(answer, bool(hard), date.fromisoformat(day) if day else None)
        if not all(len(guess) == len(answer) and is_letters(guess) for guess in guesses.split()):
            raise Damaged("a stored guess does not fit its answer")
        return Game(puzzle, tuple(guesses.split()), tuple(map(int, hints)), bool(given_up))


@contextmanager
def _distrusting() -> Iterator[None]:
    """SQLite has no checksums, so damage can show as nonsense in a row."""
    try:
        yield
    except (ValueError, TypeError, AttributeError) as error:
        raise Damaged(error) from error


def _digest(vocabulary: Vocabulary) -> str | None:
    if not vocabulary.own_words:
        return None
    import hashlib  # Slow to load, and most games do without.

    return hashlib.sha256(" ".join(vocabulary.own_words).encode()).hexdigest()
