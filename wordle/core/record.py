"""A game as it is kept: with where its word came from, and when it was begun."""

import re
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordle.core.game import Game

DEFAULT_LANG = "en_US"


class Kind(StrEnum):
    DAILY = "daily"
    RANDOM = "random"
    CHALLENGE = "challenge"


class Vocabulary(NamedTuple):
    """The words that a game is played with."""

    length: int
    lang: str = DEFAULT_LANG
    own_words: tuple[str, ...] = ()  # The player's answers, sorted; none for the bundled ones.

    @property
    def english(self) -> bool:
        return is_english(self.lang)


class Record(NamedTuple):
    id: str  # A daily's is its date, so that every terminal finds the same game.
    kind: Kind
    vocabulary: Vocabulary
    begun: date
    game: Game


def is_english(lang: str) -> bool:
    return re.match("en($|[_-])", lang.lower()) is not None
