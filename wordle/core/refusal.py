"""Why a guess was not taken."""

from dataclasses import dataclass
from enum import Enum, auto


class Reason(Enum):
    """The values are released, so a new reason goes at the end."""

    GAME_OVER = auto()
    NOT_LETTERS = auto()
    WRONG_LENGTH = auto()  # It needs `count` letters.
    ALREADY_TRIED = auto()
    NOT_A_WORD = auto()
    LETTER_MOVED = auto()  # Hard mode: `letter` must stay at `position`, counted from 0.
    LETTER_MISSING = auto()  # Hard mode: it needs `letter` at least `count` times.
    LETTER_MISPLACED = auto()  # Strict mode: `letter` is not at `position`.
    LETTER_EXTRA = auto()  # Strict mode: the answer has `letter` only `count` times, maybe 0.


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    guess: str
    letter: str = ""
    position: int = 0
    count: int = 0
