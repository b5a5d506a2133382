"""Why a guess was not taken. The front ends put it into words."""

from dataclasses import dataclass
from enum import Enum, auto

from wordle.core.letters import is_letters


class Reason(Enum):
    GAME_OVER = auto()
    NOT_LETTERS = auto()
    WRONG_LENGTH = auto()  # It needs `count` letters.
    ALREADY_TRIED = auto()
    NOT_A_WORD = auto()
    LETTER_MOVED = auto()  # Hard mode: `letter` must stay at `position`, counted from 0.
    LETTER_MISSING = auto()  # Hard mode: it needs `letter` at least `count` times.


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    guess: str
    letter: str = ""
    position: int = 0
    count: int = 0


def check_shape(guess: str, length: int) -> Refusal | None:
    if guess and not is_letters(guess):
        return Refusal(Reason.NOT_LETTERS, guess)
    if len(guess) != length:
        return Refusal(Reason.WRONG_LENGTH, guess, count=length)
    return None
