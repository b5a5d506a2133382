"""The rows of the history's tables, and converting them to and from the game's own values.

SQLite has no checksums, so damage can change a value without any error. Every row is therefore
validated before it is used. A row that fails is called *unreadable*: it is skipped, but is kept.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime
from functools import lru_cache
from typing import Any, NamedTuple

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.game import Game, guesses_to_win
from wordle.core.puzzle import Puzzle
from wordle.core.record import GameKind, GameRecord, WordSource, language_of
from wordle.core.rules import Rules, Strictness
from wordle.core.stats import GameResult, Totals

_MAX_TIMESTAMP = 1 << 58  # This many microseconds reach the year 11,000.
_DATED_KINDS = (GameKind.DAILY, GameKind.ELSEWHERE)


class GameRow(NamedTuple):
    """A row of the `games` table. Lists are stored as text, separated by spaces."""

    id: str  # Attempts at one game on different computers share an id. The first to end counts.
    kind: str  # A value of GameKind.
    lang: str
    alphabet: str | None  # See `alphabet_to_text`.
    word_list: str | None  # A digest in the `word_lists` table, or None for the bundled answers.
    begun: str  # The local date on which the game was started.
    day: str | None  # The date of the puzzle, for a daily or a game played elsewhere.
    answer: str  # The answer of each board.
    # The answers with their accents, or empty if the tiles already spell them. A space within a
    # spelling word, as in "ice cream", is stored as an underscore.
    spelling: str
    strictness: int
    tries: int | None  # None against the adversary.
    guesses: str
    hints: str  # For each hint from the solver, the number of guesses before it.
    revealed: str  # For each letter that was given away, "board:position", counted from 0.
    given_up: int
    replay: int
    started: int | None  # A timestamp, or None for a game that was started in version 1.0.0.
    ended: int | None  # A timestamp, or None while the game is open.


COLUMNS = ", ".join(GameRow._fields)
INSERT_GAME = f"INSERT INTO games ({COLUMNS}) VALUES ({', '.join('?' * len(GameRow._fields))})"
UPDATE_GAME = f"UPDATE games SET {' = ?, '.join(GameRow._fields)} = ? WHERE rowid = ?"


class ImportedTotals(NamedTuple):
    """A row of the `totals` table: another game's statistics, with the time of their import."""

    totals: Totals
    time: int

    def to_row(self) -> tuple[int, str, str, int, int, int]:
        """Return the values of the table's columns. Imports also sort by these, oldest first."""
        totals = self.totals
        wins = " ".join(map(str, totals.wins))
        day = totals.day.isoformat()
        return self.time, day, wins, totals.lost, totals.current_streak, totals.max_streak


class HistoryContents(NamedTuple):
    """Everything readable that a history holds.

    Attributes:
        rows: The games.
        word_lists: The player's own word lists by digest, each as words separated by spaces.
        imported_totals: Every import of another game's totals, oldest first.
    """

    rows: list[GameRow]
    word_lists: dict[str, str]
    imported_totals: list[ImportedTotals]


def timestamp(time: datetime) -> int:
    """Return a time as the history stores it, in microseconds since 1970."""
    return max(round(time.timestamp() * 10**6), 1)


def is_timestamp(value: object) -> bool:
    """Return whether a stored value is a possible timestamp."""
    return type(value) is int and 0 < value < _MAX_TIMESTAMP


# Games


def record_to_row(record: GameRecord, word_list: str | None, ended: int | None) -> GameRow:
    """Convert a record, given the digest of its word list and the time that it ended."""
    game = record.game
    day = game.puzzle.day
    return GameRow(
        id=record.id,
        kind=record.kind.value,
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
        revealed=" ".join(f"{board}:{position}" for board, position in game.revealed),
        given_up=int(game.given_up),
        replay=int(record.replay),
        started=record.started,
        ended=ended,
    )


def row_to_record(row: GameRow, custom_words: str = "") -> GameRecord:
    """Convert a readable row. `custom_words` is the stored text of its word list."""
    result = _validate(row)
    revealed = []
    for place in row.revealed.split():
        board, position = place.split(":")
        revealed.append((int(board), int(position)))
    game = Game(
        Puzzle.under(result.rules, row.answer.split(), result.day),
        guesses=tuple(row.guesses.split()),
        hints=tuple(map(int, row.hints.split())),
        given_up=bool(row.given_up),
        revealed=tuple(revealed),
    )
    words = tuple(filter(result.rules.alphabet.spells, custom_words.split()))
    return GameRecord(
        id=row.id,
        kind=GameKind(row.kind),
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
        return _validate(row)
    except (ValueError, TypeError, AttributeError, IndexError):
        return None


def is_readable(row: GameRow) -> bool:
    """Return whether the row describes a game that could have been played."""
    return row_to_result(row) is not None


def order_of_ending(row: GameRow) -> tuple[bool, int, str, str]:
    """A sort key for finished games in the order that they ended, followed by open games.

    Ties between finished games are broken in a way that is the same on every computer.
    """
    if row.ended is None:
        return True, 0, row.id, ""
    return False, row.ended, row.id, row.guesses


def alphabet_to_text(alphabet: Alphabet) -> str | None:
    """Return "LANG LETTERS", followed by " own" for a player's alphabet. English is None."""
    if alphabet == ENGLISH:
        return None
    text = f"{alphabet.lang} {alphabet.letters}"
    return f"{text} own" if alphabet.own else text


def _validate(row: GameRow) -> GameResult:
    """Check every column of a row. A value of the wrong type may raise any common exception.

    The stats call this for every game, so the slow work is cached in `_row_format`.
    """
    answers = row.answer.split()
    guesses = row.guesses.split()
    kind, rules, lang, lists_pattern = _row_format(
        row.kind, row.lang, row.alphabet, row.strictness, row.tries, len(answers[0]), len(answers)
    )
    won_in = guesses_to_win(answers, guesses)
    is_over = won_in or row.given_up or len(guesses) == rules.tries
    if is_over:
        has_valid_end = is_timestamp(row.ended) and (bool(guesses) or kind is GameKind.RESTART)
    else:
        has_valid_end = row.ended is None
    has_valid_spelling = row.spelling == "" or (
        row.spelling.isprintable() and len(row.spelling.split()) == len(answers)
    )
    lists = " /".join((row.id, row.answer, row.guesses, row.hints, row.revealed))
    is_valid = (
        lists_pattern.fullmatch(lists)
        and has_valid_end
        and has_valid_spelling
        and (row.day is not None) == (kind in _DATED_KINDS)
        and (row.word_list is None or row.word_list.isalnum())
        and len(set(answers)) == len(answers)
        and row.given_up in (0, 1)
        and row.replay in (0, 1)
        and won_in in (0, len(guesses))
        and rules.allows(len(guesses))
        and (row.started is None or is_timestamp(row.started))
    )
    if not is_valid:
        raise ValueError("the row does not describe a possible game")
    day = None if row.day is None else _parse_date(row.day)
    return GameResult(won_in, day, _parse_date(row.begun), lang, rules, kind)


@lru_cache(maxsize=512, typed=True)
def _row_format(
    kind: str,
    lang: str,
    alphabet_text: str | None,
    strictness: int,
    tries: int | None,
    length: int,
    boards: int,
) -> tuple[GameKind, Rules, str, re.Pattern[str]]:
    """Return what rows with these settings share: a kind, rules, a language, and a pattern.

    The pattern matches the id, answer, guesses, hints and revealed columns, joined by " /".
    """
    if not re.fullmatch(r"[a-z]{2,3}([_-][\w-]+)?", lang, re.ASCII):
        raise ValueError(f"{lang!r} is not a language tag")
    if type(strictness) is not int:
        raise TypeError("strictness must be an integer")
    alphabet = ENGLISH
    if alphabet_text is not None:
        alphabet_lang, letters, *own = alphabet_text.split()
        alphabet = Alphabet(alphabet_lang, letters, bool(own))
    rules = Rules(
        alphabet=alphabet,
        length=length,
        boards=boards,
        tries=tries,
        strictness=Strictness(strictness),
        adversary=GameKind(kind) is GameKind.ADVERSARY,
    )

    game_id = r"[\w-]{1,64} "
    words = f"(?:[{alphabet.letters}]{{{length}}} )+"
    numbers = "(?:[0-9]{1,6} )+"
    position = "|".join(map(str, range(length)))
    places = rf"(?:[0-{boards - 1}]:(?:{position})(?: |\Z))*"
    pattern = f"{game_id}/{words}/(?:{words}| )/(?:{numbers}| )/{places}"
    return GameKind(kind), rules, language_of(lang), re.compile(pattern, re.ASCII)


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


def rows_to_imports(rows: Iterable[Sequence[Any]]) -> list[ImportedTotals]:
    """Convert the readable rows of the `totals` table, oldest first."""
    imports = set()
    for row in rows:
        with suppress(ValueError, TypeError, AttributeError):
            time, day, wins, lost, current_streak, max_streak = row
            wins = tuple(map(int, wins.split()))
            totals = Totals(wins, lost, current_streak, max_streak, _parse_date(day))
            totals.validate()
            if is_timestamp(time):
                imports.add(ImportedTotals(totals, time))
    return sorted(imports, key=ImportedTotals.to_row)


def current_totals(imports: Sequence[ImportedTotals]) -> Totals | None:
    """Return the totals that the stats build on: those of the last import.

    Importing the same figures again does not change their date. That would break the link between
    the imported streak and the games played here since.
    """
    if not imports:
        return None
    latest = imports[-1].totals
    first_day = latest.day
    for earlier in reversed(imports):
        if earlier.totals._replace(day=latest.day) != latest:
            break
        first_day = min(first_day, earlier.totals.day)
    return latest._replace(day=first_day)
