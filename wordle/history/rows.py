"""The rows of the history's tables, and converting them to and from the game's own values.

SQLite has no checksums, so damage can change a value without any error. Every row is therefore
validated before it is used. A row that fails is called *unreadable*: it is skipped, but is kept.
"""

import os
import re
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.game import Game, guesses_to_win
from wordle.core.kinds import KINDS, Kind
from wordle.core.puzzle import Puzzle
from wordle.core.record import Event, GameRecord, WordSource, language_of
from wordle.core.rules import STANDARD_TRIES, Rules, Strictness
from wordle.history.stats import GameResult
from wordle.history.totals import NOTHING, Totals

MICROSECONDS_PER_SECOND = 10**6
# Damage can put a value of any type anywhere, so reading it can raise any of these.
MALFORMED_DATA_ERRORS = (ValueError, TypeError, AttributeError, LookupError, RecursionError)

_MIN_TIMESTAMP = 1  # A timestamp is never 0, so that code can test it for truth.
_TIMESTAMP_LIMIT = 2**58  # This many microseconds reach the year 11,000.
_ID_CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_"
_MAX_ID_LENGTH = 64
MAX_EVENT_LENGTH = 4096  # This is the most characters that an event's data may take as JSON.


class GameRow(NamedTuple):
    """A row of the `games` table. Lists are stored as text, separated by spaces."""

    id: str  # Attempts at one game on different computers share an id, so it is not unique.
    kind: str  # The name of a Kind.
    lang: str
    alphabet: str | None  # See `alphabet_to_text`.
    word_list: str | None  # A digest in the `word_lists` table, or None for the bundled answers.
    begun: str  # The local date on which the game was started.
    day: str | None  # The date of the puzzle, for a daily or a game played elsewhere.
    answer: str  # The answer of each board.
    # The answers with their accents, or empty if the tiles already spell them. A space within a
    # spelling word, as in "ice cream", is stored as an underscore.
    spelling: str
    strictness: int  # A value of Strictness.
    tries: int | None  # None if there is no limit.
    guesses: str
    hints: str  # For each hint from the solver, the number of guesses before it.
    revealed: str  # For each letter that was given away, "board:position", counted from 0.
    given_up: int  # 1 for true and 0 for false.
    replay: int  # 1 for true and 0 for false. See GameRecord.
    started: int | None  # A timestamp, or None for a game that was started in version 1.0.0.
    ended: int | None  # A timestamp, or None while the game is open.


COLUMNS = ", ".join(GameRow._fields)
_PLACEHOLDERS = ", ".join("?" for _ in GameRow._fields)
_ASSIGNMENTS = ", ".join(f"{column} = ?" for column in GameRow._fields)
INSERT_GAME = f"INSERT INTO games ({COLUMNS}) VALUES ({_PLACEHOLDERS})"
# The parameters are the values of a GameRow, followed by SQLite's id of the row to replace.
UPDATE_GAME = f"UPDATE games SET {_ASSIGNMENTS} WHERE rowid = ?"


class HistoryContents(NamedTuple):
    """Everything readable that a history holds.

    Attributes:
        rows: The games.
        word_lists: The player's own word lists by digest, each as words separated by spaces.
        imported_totals: All totals ever imported from other Wordle programs, oldest first.
        events: Everything else that features have stored, ordered by time and id.
    """

    rows: list[GameRow]
    word_lists: dict[str, str]
    imported_totals: list[Totals]
    events: list[Event]


def timestamp(time: datetime) -> int:
    """Return a time as the history stores it, in microseconds since 1970."""
    microseconds = round(time.timestamp() * MICROSECONDS_PER_SECOND)
    # A clock that is wrongly set to 1970 or earlier must not make the game's row unreadable.
    return max(microseconds, _MIN_TIMESTAMP)


def is_timestamp(value: object) -> bool:
    """Return whether a stored value is a possible timestamp."""
    return type(value) is int and _MIN_TIMESTAMP <= value < _TIMESTAMP_LIMIT


def _is_name(text: str) -> bool:
    # Stripping the allowed characters leaves nothing unless the text has some other character.
    return 0 < len(text) <= _MAX_ID_LENGTH and not text.strip(_ID_CHARACTERS)


# Games


def record_to_row(record: GameRecord, word_list: str | None, ended: int | None) -> GameRow:
    """Convert a record, given the digest of its word list and the time that it ended."""
    game = record.game
    day = game.puzzle.day
    return GameRow(
        id=record.id,
        kind=record.kind.name,
        lang=record.source.lang,
        alphabet=alphabet_to_text(game.rules.alphabet),
        word_list=word_list,
        begun=record.begun.isoformat(),
        day=day.isoformat() if day else None,
        answer=" ".join(game.puzzle.answers),
        spelling=" ".join(spelling.replace(" ", "_") for spelling in record.spellings),
        strictness=int(game.rules.strictness),
        tries=game.rules.tries,
        guesses=" ".join(game.guesses),
        hints=" ".join(map(str, game.hints)),
        revealed=format_revealed(game.revealed),
        given_up=int(game.given_up),
        replay=int(record.replay),
        started=record.started,
        ended=ended,
    )


def row_to_record(row: GameRow, custom_words: str = "") -> GameRecord:
    """Convert a readable row. `custom_words` is the stored text of its word list."""
    result = _parse_result(row)
    game = Game(
        Puzzle.under(result.rules, row.answer.split(), result.day),
        guesses=tuple(row.guesses.split()),
        hints=tuple(map(int, row.hints.split())),
        given_up=bool(row.given_up),
        revealed=tuple(parse_revealed(row.revealed)),
    )
    words = tuple(filter(result.rules.alphabet.spells, custom_words.split()))
    return GameRecord(
        id=row.id,
        kind=result.kind,
        source=WordSource(row.lang, words),
        begun=result.begun,
        game=game,
        spellings=tuple(spelling.replace("_", " ") for spelling in row.spelling.split()),
        replay=bool(row.replay),
        started=row.started,
    )


def row_to_result(row: GameRow) -> GameResult | None:
    """Return what the stats need to know about a game, or None if its row is unreadable."""
    try:
        return _parse_result(row)
    except MALFORMED_DATA_ERRORS:
        return None


def is_readable(row: GameRow) -> bool:
    """Return whether the row describes a game that could have been played."""
    return row_to_result(row) is not None


def game_key(row: GameRow) -> tuple[str, str]:
    """Return what all attempts at one game share. Games from elsewhere need their answers too."""
    return row.id, row.answer if KINDS[row.kind].is_typed_in else ""


def counts(row: GameRow, is_second_attempt: bool) -> bool:
    """Return whether a game is part of the stats. Nothing else decides this."""
    is_first_result = row.ended is not None and not (row.replay or is_second_attempt)
    return is_first_result and KINDS[row.kind].category is not None


def can_be_replay(kind: Kind, started: int | None) -> bool:
    """Return whether a game stops counting if its code has been played before."""
    # Version 1.0.0 had no replays, and its stats must not change. Its games have no start time.
    return kind.can_be_replay and started is not None


def order_of_ending(row: GameRow) -> tuple[bool, int, str, str]:
    """Return a sort key for finished games in the order that they ended, followed by open games.

    The key is whether the game is open, its end time, its id and its guesses. The last two break
    ties between finished games in a way that is the same on every computer.
    """
    if row.ended is None:
        return True, 0, row.id, ""
    return False, row.ended, row.id, row.guesses


def format_revealed(places: Iterable[tuple[int, int]]) -> str:
    """Convert pairs of a board and a position to the text of the `revealed` column."""
    return " ".join(f"{board}:{position}" for board, position in places)


def parse_revealed(text: str) -> list[tuple[int, int]]:
    """Convert the text of the `revealed` column to pairs of a board and a position."""
    places = []
    for place in text.split():
        board, position = place.split(":")
        places.append((int(board), int(position)))
    return places


def alphabet_to_text(alphabet: Alphabet) -> str | None:
    """Return "LANG LETTERS", followed by " own" for a player's alphabet. English is None."""
    if alphabet == ENGLISH:
        return None
    text = f"{alphabet.lang} {alphabet.letters}"
    return f"{text} own" if alphabet.own else text


def _parse_result(row: GameRow) -> GameResult:
    """Return the result of a row's game. Raises an exception if any column is not valid.

    The stats call this for every game, so it avoids function calls where it can.
    """
    answers = row.answer.split()
    guesses = row.guesses.split()
    word_length = len(answers[0])
    boards = len(answers)
    kind, rules, lang, words_pattern = _parse_settings(
        row.kind, row.lang, row.alphabet, row.strictness, row.tries, word_length, boards
    )

    won_in = guesses_to_win(answers, guesses)  # This is 0 unless the game was won.
    if won_in and len(guesses) > won_in:
        raise ValueError("there are guesses after the win")
    if rules.tries is not None and len(guesses) > rules.tries:
        raise ValueError("there are more guesses than tries")

    is_over = won_in or row.given_up or len(guesses) == rules.tries
    has_valid_end = (is_timestamp(row.ended) and bool(guesses)) if is_over else row.ended is None
    has_distinct_answers = boards == 1 or len(set(answers)) == boards
    has_valid_spelling = row.spelling == "" or (
        row.spelling.isprintable() and len(row.spelling.split()) == boards
    )
    is_valid = (
        _is_name(row.id)
        and has_valid_end
        and has_distinct_answers
        and has_valid_spelling
        and words_pattern.fullmatch(row.answer)
        and (row.guesses == "" or words_pattern.fullmatch(row.guesses))
        and (row.hints == "" or _is_valid_hints(row.hints))
        and (row.revealed == "" or _is_valid_revealed(row.revealed, boards, word_length))
        and (row.day is not None) == kind.is_dated
        and (row.word_list is None or row.word_list.isalnum())
        and row.given_up in (0, 1)
        and row.replay in (0, 1)
        and (row.started is None or is_timestamp(row.started))
    )
    if not is_valid:
        raise ValueError("the row does not describe a possible game")
    day = None if row.day is None else _parse_date(row.day)
    has_hints = bool(row.hints or row.revealed)
    return GameResult(won_in, day, _parse_date(row.begun), lang, rules, kind, row.answer, has_hints)


# Without `typed`, a damaged value such as 6.0 would be given the cached result for 6.
@lru_cache(maxsize=512, typed=True)
def _parse_settings(
    kind_name: str,
    lang: str,
    alphabet_text: str | None,
    strictness: int,
    tries: int | None,
    word_length: int,
    boards: int,
) -> tuple[Kind, Rules, str, re.Pattern[str]]:
    """Check and convert a game's settings. This is slow, but most games share their settings.

    Return the kind of game, its rules, its language without a region, and a pattern that matches
    one or more of its words, separated by spaces.
    """
    if not re.fullmatch(r"[a-z]{2,3}([_-][\w-]+)?", lang, re.ASCII):
        raise ValueError(f"{lang!r} is not a language tag such as es or pt_BR")
    if type(strictness) is not int:
        raise TypeError("strictness must be an integer")
    kind = KINDS[kind_name]
    alphabet = _text_to_alphabet(alphabet_text)
    rules = Rules(
        alphabet=alphabet,
        length=word_length,
        boards=boards,
        tries=tries,
        strictness=Strictness(strictness),
        adversary=not kind.has_fixed_answer,
    )
    word = f"[{alphabet.letters}]{{{word_length}}}"  # For example, "[abc...z]{5}".
    words_pattern = re.compile(f"{word}(?: {word})*")
    return kind, rules, language_of(lang), words_pattern


def _text_to_alphabet(text: str | None) -> Alphabet:
    """Do the reverse of `alphabet_to_text`."""
    if text is None:
        return ENGLISH
    lang, letters, *own_marker = text.split()
    return Alphabet(lang, letters, own=bool(own_marker))


@lru_cache(maxsize=512)
def _is_valid_hints(text: str) -> bool:
    """Return whether the text is numbers of guesses, of up to six digits, separated by spaces."""
    return all(re.fullmatch("[0-9]{1,6}", number) for number in text.split(" "))


@lru_cache(maxsize=512)
def _is_valid_revealed(text: str, boards: int, word_length: int) -> bool:
    """Return whether the text names only tiles that exist, exactly as they would be written."""
    places = parse_revealed(text)
    are_on_boards = all(
        0 <= board < boards and 0 <= position < word_length for board, position in places
    )
    return are_on_boards and text == format_revealed(places)


@lru_cache(maxsize=1024)
def _parse_date(text: str) -> date:
    return date.fromisoformat(text)


# Word lists


def word_list_digest(words: str) -> str:
    """Return the key under which a list of words, separated by spaces, is stored."""
    import hashlib  # Importing this loads OpenSSL, which most games do not need.

    return hashlib.sha256(words.encode(errors="replace")).hexdigest()


def is_intact_word_list(digest: object, words: object) -> bool:
    """Return whether a row of `word_lists` still holds the words that it was stored with."""
    return isinstance(words, str) and word_list_digest(words) == digest


# Imported totals


def totals_to_row(totals: Totals) -> tuple[Any, ...]:
    """Return the values of a row of the `totals` table."""
    wins = " ".join(map(str, totals.wins))
    figures = wins, totals.lost, totals.current_streak, totals.max_streak
    return totals.imported, totals.day.isoformat(), *figures, totals.source, totals.replaces


def row_to_totals(row: Sequence[Any]) -> Totals:
    """Convert a row of any version. Raises one of MALFORMED_DATA_ERRORS if it is not valid."""
    imported, day, wins_text, lost, current_streak, max_streak, *since_version_3 = row
    source, replaces = since_version_3 or (None, None)
    wins = tuple(map(int, wins_text.split()))
    totals = Totals(
        wins, lost, current_streak, max_streak, _parse_date(day), source, imported, replaces
    )
    totals.validate()
    if len(wins) != STANDARD_TRIES:
        raise ValueError("the wins are not those of six tries")
    has_valid_order = replaces in (None, NOTHING) or is_timestamp(replaces)
    if not (is_timestamp(imported) and has_valid_order and (source is None or _is_name(source))):
        raise ValueError("the details of the import are not valid")
    return totals


def rows_to_imported_totals(rows: Iterable[Sequence[Any]]) -> list[Totals]:
    """Convert the readable rows of the `totals` table, oldest first and without duplicates."""
    entries = set()
    for row in rows:
        with suppress(*MALFORMED_DATA_ERRORS):
            entries.add(row_to_totals(row))
    # The text breaks ties in the same way on every computer.
    return sorted(entries, key=lambda totals: (totals.imported, repr(totals)))


# Events


def new_event(topic: str, time: int, data: dict[str, Any]) -> Event:
    """Return an event with a random id."""
    return Event(os.urandom(8).hex(), topic, time, data)


def event_to_row(event: Event) -> tuple[str, str, int, str]:
    """Return an event's row. Raises one of MALFORMED_DATA_ERRORS if it is not valid."""
    import json  # Most games have no use for this module.

    text = json.dumps(event.data, allow_nan=False)
    has_valid_data = isinstance(event.data, dict) and len(text) <= MAX_EVENT_LENGTH
    if not (has_valid_data and _is_name(event.id) and _is_name(event.topic)):
        raise ValueError("the event's id, topic or data is not valid")
    if not is_timestamp(event.time):
        raise ValueError("the event's time is not valid")
    return event.id, event.topic, event.time, text


def rows_to_events(rows: Iterable[Sequence[Any]]) -> list[Event]:
    """Convert the readable rows of the `events` table, ordered by time and then by id."""
    import json

    events = {}
    for event_id, topic, time, text in rows:
        with suppress(*MALFORMED_DATA_ERRORS):
            event = Event(event_id, topic, time, json.loads(text))
            event_to_row(event)  # This validates it.
            events[event_id] = event
    return sorted(events.values(), key=lambda event: (event.time, event.id))


# Tables that both the store and a merge use


def read_imported_totals(db: sqlite3.Connection) -> list[Totals]:
    """Return all totals that were ever imported from other Wordle programs, oldest first."""
    return rows_to_imported_totals(db.execute("SELECT * FROM totals"))


def store_word_list(db: sqlite3.Connection, digest: str, words: str) -> None:
    """Add a word list to the history, or repair the stored copy if that is damaged."""
    if read_word_list(db, digest) != words:
        db.execute("INSERT OR REPLACE INTO word_lists VALUES (?, ?)", [digest, words])


def read_word_list(db: sqlite3.Connection, digest: str) -> str | None:
    """Return the stored text of a word list, which may be damaged, or None if it is missing."""
    row = db.execute("SELECT words FROM word_lists WHERE digest = ?", [digest]).fetchone()
    return None if row is None else row[0]
