"""A game as a row of the history. SQLite has no checksums, so no row is trusted until checked."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.game import Game, Puzzle, won_in
from wordle.core.record import GameKind, GameRecord, WordSource, language_of
from wordle.core.rules import Rules, Strictness
from wordle.core.stats import GameResult, Totals

LAST_TIME = 1 << 58  # In the year 11,000.


class Row(NamedTuple):
    """The columns of `games`, in order. Lists are separated by spaces."""

    id: str  # Attempts at one game on different computers share it. The first to end counts.
    kind: str
    lang: str
    alphabet: str | None  # Its language and letters, then "own" if it is; None for English.
    word_list: str | None  # A digest in `word_lists`; None for the bundled answers.
    begun: str  # The local date.
    day: str | None  # A daily's date.
    answer: str  # One for each board.
    spelling: str  # The answers as they are truly written; empty if as their tiles.
    strictness: int
    tries: int | None  # None against the adversary.
    guesses: str
    hints: str  # For each hint of advice, the number of guesses before it.
    revealed: str  # For each hinted letter, "board:position" from 0.
    given_up: int
    replay: int
    started: int | None  # Microseconds since 1970; None for a game begun in 1.0.0.
    ended: int | None  # The same; None while the game is open.


class ImportedTotals(NamedTuple):
    """Another game's totals, as the one row of `totals` holds them."""

    totals: Totals
    time: int  # Of the import. The latest replaces any other.

    def values(self) -> tuple[int, str, str, int, int, int]:
        totals, wins = self.totals, " ".join(map(str, self.totals.wins))
        streaks = totals.current_streak, totals.max_streak
        return self.time, str(totals.day), wins, totals.lost, *streaks


def imported_totals_from_rows(found: Iterable[Sequence[Any]]) -> ImportedTotals | None:
    """The latest of the rows that can be read."""
    readable = []
    for time, day, wins, *figures in found:
        with suppress(ValueError, TypeError, AttributeError):
            lost, current, best = figures
            totals = Totals(
                tuple(map(int, wins.split())), lost, current, best, _date(day)
            ).checked()
            readable += [ImportedTotals(totals, time)] * is_time(time)
    return max(readable, key=ImportedTotals.values, default=None)


COLUMNS = ", ".join(Row._fields)
INSERT = f"INSERT INTO games ({COLUMNS}) VALUES ({', '.join('?' * len(Row._fields))})"
UPDATE = f"UPDATE games SET {' = ?, '.join(Row._fields)} = ? WHERE rowid = ?"


def row_to_result(row: Row) -> GameResult | None:
    """None if the row cannot be read. It is quick, since the stats call it for every game."""
    try:
        answers, guesses = row.answer.split(), row.guesses.split()
        rules, lang, well_formed = _settings(
            row.kind,
            row.lang,
            row.alphabet,
            row.strictness,
            row.tries,
            len(answers[0]),
            len(answers),
        )
        won = won_in(answers, guesses)
        over = won or row.given_up or len(guesses) == rules.tries
        sound = (
            well_formed(" /".join((row.id, row.answer, row.guesses, row.hints, row.revealed)))
            and (row.day is not None) == (row.kind == "daily")
            and (row.word_list is None or row.word_list.isalnum())
            and (row.spelling == "" or _spells(row.spelling, answers))
            and (len(answers) == 1 or len(set(answers)) == len(answers))
            and row.given_up in (0, 1)
            and row.replay in (0, 1)
            and won in (0, len(guesses))
            and rules.allows(len(guesses))
            and (row.started is None or is_time(row.started))
            and (is_time(row.ended) and guesses if over else row.ended is None)
        )
        day = None if row.day is None else _date(row.day)
        return GameResult(won, day, _date(row.begun), lang, rules) if sound else None
    except (ValueError, TypeError, AttributeError, IndexError):
        return None


def row_to_record(row: Row, custom_words: str = "") -> GameRecord | None:
    if not (result := row_to_result(row)):
        return None
    places = (place.partition(":") for place in row.revealed.split())
    game = Game(
        Puzzle.under(result.rules, row.answer.split(), result.day),
        tuple(row.guesses.split()),
        tuple(map(int, row.hints.split())),
        bool(row.given_up),
        revealed=tuple((int(board), int(position)) for board, _, position in places),
    )
    source = WordSource(row.lang, tuple(filter(result.rules.alphabet.spells, custom_words.split())))
    spellings = tuple(row.spelling.split())
    return GameRecord(
        row.id,
        GameKind(row.kind),
        source,
        result.begun,
        game,
        spellings,
        bool(row.replay),
        row.started,
    )


def record_to_row(record: GameRecord, word_list: str | None, ended: int | None) -> Row:
    game, rules, day = record.game, record.game.rules, record.game.puzzle.day
    return Row(
        id=record.id,
        kind=record.kind.value,
        lang=record.source.lang,
        alphabet=alphabet_text(rules.alphabet),
        word_list=word_list,
        begun=record.begun.isoformat(),
        day=day.isoformat() if day else None,
        answer=" ".join(game.puzzle.answers),
        spelling=" ".join(record.spellings),
        strictness=int(rules.strictness),
        tries=rules.tries,
        guesses=" ".join(game.guesses),
        hints=" ".join(map(str, game.hints)),
        revealed=" ".join(f"{board}:{position}" for board, position in game.revealed),
        given_up=int(game.given_up),
        replay=int(record.replay),
        started=record.started,
        ended=ended,
    )


def alphabet_text(alphabet: Alphabet) -> str | None:
    if alphabet == ENGLISH:
        return None
    return f"{alphabet.lang} {alphabet.letters}{' own' if alphabet.own else ''}"


def readable_lists(found: Iterable[Sequence[Any]]) -> dict[str, str]:
    """From rows of `word_lists`, less any word that damage has spoiled."""
    return {
        digest: " ".join(filter(str.isalpha, words.split()))
        for digest, words in found
        if isinstance(digest, str) and digest.isalnum() and isinstance(words, str)
    }


def order_of_ending(row: Row) -> tuple[bool, int, str, str]:
    """Finished games in the order that they ended, the same on every computer. Then open ones."""
    return row.ended is None, row.ended or 0, row.id, row.guesses if row.ended else ""


@lru_cache(maxsize=512, typed=True)
def _settings(
    kind: str,
    lang: str,
    letters: str | None,
    strict: int,
    tries: int | None,
    size: int,
    boards: int,
) -> tuple[Rules, str, Callable[[str], object]]:
    """What many rows share: the rules, the language, and a check of the lists' shapes."""
    if not re.fullmatch(r"[a-z]{2,3}([_-][\w-]+)?", lang, re.ASCII) or type(strict) is not int:
        raise ValueError(lang)
    alphabet = ENGLISH
    if letters is not None:
        its_lang, its_letters, *own = letters.split()
        alphabet = Alphabet(its_lang, its_letters, bool(own))
    rules = Rules(
        alphabet=alphabet,
        length=size,
        boards=boards,
        tries=tries,
        strictness=Strictness(strict),
        adversary=GameKind(kind) is GameKind.ADVERSARY,
    )
    words = f"(?:[{alphabet.letters}]{{{size}}} )"
    places = f"(?:[0-{boards - 1}]:(?:{'|'.join(map(str, range(size)))})(?: |\\Z))"
    shape = rf"[\w-]{{1,64}} /{words}+/(?:{words}+| )/(?:(?:[0-9]{{1,6}} )+| )/{places}*"
    return rules, language_of(lang), re.compile(shape, re.ASCII).fullmatch


@lru_cache(maxsize=1024)
def _date(text: str) -> date:
    return date.fromisoformat(text)


def is_time(value: object) -> bool:
    return type(value) is int and 0 < value < LAST_TIME


def _spells(spelling: str, answers: list[str]) -> bool:
    return spelling.isprintable() and len(spelling.split()) == len(answers)
