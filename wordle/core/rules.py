"""A game's rules, as one value. Views, stats, storage and the solver all take it."""

from dataclasses import dataclass
from enum import IntEnum

from wordle.core.alphabet import ENGLISH, Alphabet

LENGTHS = range(3, 12)
BOARD_COUNTS = range(1, 9)
TRY_COUNTS = range(1, 21)
DEFAULT_LENGTH = 5
_SPARE_TRIES = 5  # Beyond the one that each board needs.


class Strictness(IntEnum):
    """How far the clues bind the next guess. Each holds all that the one before does."""

    NORMAL = 0
    HARD = 1  # What was revealed must be used. Greys and yellows' places are free.
    STRICT = 2  # The guess must fit every clue, and so could be the answer.


@dataclass(frozen=True, kw_only=True)
class Rules:
    alphabet: Alphabet = ENGLISH
    length: int = DEFAULT_LENGTH
    boards: int = 1
    tries: int | None = None  # Left out, it becomes the usual number. The adversary has no limit.
    strictness: Strictness = Strictness.NORMAL
    adversary: bool = False  # The answer is not fixed, and dodges each guess.

    def __post_init__(self) -> None:
        if not isinstance(self.alphabet, Alphabet):
            raise TypeError(f"an alphabet is an Alphabet, not {self.alphabet!r}")
        _check("a word's length", self.length, LENGTHS)
        _check("the number of boards", self.boards, BOARD_COUNTS)
        object.__setattr__(self, "strictness", Strictness(self.strictness))
        if self.boards > 1 and (self.strictness or self.adversary):
            raise ValueError("hard mode, strict mode and the adversary are for one board")
        if self.adversary and self.tries is not None:
            raise ValueError("the adversary sets no limit on tries")
        if self.tries is not None:
            _check("the number of tries", self.tries, TRY_COUNTS)
            if self.tries < self.boards:
                raise ValueError(f"{self.boards} boards need at least {self.boards} tries")
        elif not self.adversary:
            object.__setattr__(self, "tries", self.usual_tries)

    @property
    def usual_tries(self) -> int:
        return self.boards + _SPARE_TRIES

    def tries_left(self, used: int) -> int | None:
        """None where there is no limit. Negative for a solver that plays on past the limit."""
        return None if self.tries is None else self.tries - used

    def allows(self, guesses: int) -> bool:
        return self.tries is None or guesses <= self.tries


def format_range(allowed: range) -> str:
    return f"{allowed[0]} to {allowed[-1]}"


def _check(what: str, number: int, allowed: range) -> None:
    if type(number) is not int or number not in allowed:
        raise ValueError(f"{what} is {format_range(allowed)}, not {number!r}")
