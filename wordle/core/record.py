"""A game as it is kept: with where its words came from, and when it was played."""

import re
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordle.core.game import Game
from wordle.core.rules import Rules

DEFAULT_LANG = "en_US"


class GameKind(StrEnum):
    DAILY = "daily"
    RANDOM = "random"
    CHALLENGE = "challenge"
    ADVERSARY = "adversary"


class WordSource(NamedTuple):
    """Where a game's answers come from: a language's bundled lists, or the player's own."""

    lang: str = DEFAULT_LANG  # A tag, whose region chooses enchant's dictionary.
    custom_words: tuple[str, ...] = ()  # Sorted, and maybe of several lengths.


class GameRecord(NamedTuple):
    id: str
    kind: GameKind
    source: WordSource
    begun: date
    game: Game
    spellings: tuple[str, ...] = ()  # The answers as they are truly written, if not as their tiles.
    replay: bool = False  # The player had finished this code before, so it does not count.
    started: int | None = None  # In microseconds since 1970. 1.0.0 did not keep it.

    @property
    def spelled_answers(self) -> tuple[str, ...]:
        return self.spellings or self.game.puzzle.answers


def language_of(tag: str) -> str:
    """The language alone: "pt" for pt_BR."""
    return re.split("[_-]", tag)[0].lower()


def daily_id(day: date, rules: Rules) -> str:
    """The same in every terminal and on every computer: 2026-12-25, or es-2026-12-25x4."""
    lang = "" if rules.alphabet.lang == language_of(DEFAULT_LANG) else f"{rules.alphabet.lang}-"
    return lang + day.isoformat() + (f"x{rules.boards}" if rules.boards > 1 else "")
