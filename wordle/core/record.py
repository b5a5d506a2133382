"""A game as the history keeps it: with where its words came from, and when it was played."""

from datetime import date
from typing import Any, NamedTuple

from wordle.core.game import Game
from wordle.core.kinds import Kind
from wordle.core.rules import Rules

# A language tag may have a region, as this does. Only enchant uses the region: `language_of` drops
# it, and an Alphabet's tag never has one.
DEFAULT_LANG = "en_US"


class WordSource(NamedTuple):
    """Where a game's answers come from.

    Attributes:
        lang: A language tag such as "en_GB". Its region chooses the enchant dictionary.
        custom_words: The player's own word list, sorted. If empty, the bundled answers are used.
    """

    lang: str = DEFAULT_LANG
    custom_words: tuple[str, ...] = ()


class GameRecord(NamedTuple):
    """A game together with everything else that is stored about it.

    Attributes:
        id: Identifies the game on every computer. See `daily_id`; other games get a random one.
        kind: How the answers were chosen.
        source: The words that they were chosen from.
        begun: The local date on which the game was started. For a game played elsewhere, it is
            the date that the user gave.
        game: The puzzle and the moves.
        spellings: The answers with their accents, or empty if the tiles already spell them.
        replay: True for a challenge with the same answers as an earlier challenge or random game.
            It does not count in the stats.
        started: The exact time at which this record was made, in microseconds since 1970. Version
            1.0.0 stored only `begun`.
    """

    id: str
    kind: Kind
    source: WordSource
    begun: date
    game: Game
    spellings: tuple[str, ...] = ()
    replay: bool = False
    started: int | None = None

    @property
    def spelled_answers(self) -> tuple[str, ...]:
        """The answers with their accents."""
        return self.spellings or self.game.puzzle.answers

    @property
    def was_helped(self) -> bool:
        """Whether `solve` helped with this game from elsewhere. That is stored as a hint."""
        return self.kind.is_typed_in and bool(self.game.hints)


class Event(NamedTuple):
    """Something other than a game, which the history keeps and merges without interpreting it.

    Attributes:
        id: Random text that identifies the event on every computer.
        topic: The feature that it belongs to, such as "spelling".
        time: When it happened, in microseconds since 1970.
        data: A small JSON object.
    """

    id: str
    topic: str
    time: int
    data: dict[str, Any]


def language_of(tag: str) -> str:
    """Return a language tag without its region: "pt" for "pt_BR"."""
    return tag.replace("-", "_").partition("_")[0].lower()


def daily_id(day: date, rules: Rules) -> str:
    """Return a daily's id, such as "2026-12-25", or "es-2026-12-25x4" for four Spanish boards."""
    game_id = day.isoformat()
    if rules.alphabet.lang != language_of(DEFAULT_LANG):
        game_id = f"{rules.alphabet.lang}-{game_id}"
    if rules.boards > 1:
        game_id += f"x{rules.boards}"
    return game_id


def elsewhere_id(day: date, rules: Rules) -> str:
    """Return the id of a game played elsewhere. Those of one date and language share it."""
    return f"elsewhere-{daily_id(day, Rules(alphabet=rules.alphabet))}"
