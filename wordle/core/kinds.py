"""The kinds of stored game, and what each takes part in.

The history, the stats and the coach ask this table, so a new kind needs only its line here.
"""

from typing import NamedTuple


class Kind(NamedTuple):
    """One kind of stored game.

    Attributes:
        name: What the history stores. It must never change.
        category: The part of the stats that it counts in, or None if it does not count.
        is_listed: Whether `wordle history` shows it.
        can_be_shared: Whether it has a result to post.
        can_be_reviewed: Whether the coach grades it.
        is_dated: Whether its puzzle belongs to a date, which is then part of its name.
        has_code: Whether its name is its challenge code. Any other is named after its kind.
        can_be_replay: Whether it stops counting if its code has been played before.
        has_fixed_answer: False if the answer changes during the game.
        is_typed_in: Whether it was played in another program, and saved here afterwards.
    """

    name: str
    category: str | None = "practice"
    is_listed: bool = True
    can_be_shared: bool = True
    can_be_reviewed: bool = True
    is_dated: bool = False
    has_code: bool = False
    can_be_replay: bool = False
    has_fixed_answer: bool = True
    is_typed_in: bool = False


KINDS: dict[str, Kind] = {}  # This has every kind below, by its name.


def _register(kind: Kind) -> Kind:
    KINDS[kind.name] = kind
    return kind


DAILY = _register(Kind("daily", category="daily", is_dated=True))
RANDOM = _register(Kind("random", has_code=True))
CHALLENGE = _register(Kind("challenge", has_code=True, can_be_replay=True))
ADVERSARY = _register(Kind("adversary", has_fixed_answer=False))
ELSEWHERE = _register(Kind("elsewhere", category="elsewhere", is_dated=True, is_typed_in=True))
# Version 1.2.0 stored each round of spelling practice as a game.
SPELLING = _register(Kind("spelling", category=None, can_be_shared=False, can_be_reviewed=False))
