"""The rules of one game as a single value, and the reasons for which they refuse a guess."""

import dataclasses
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import Any

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.translation import _
from wordle.errors import check_type

BUNDLED_LENGTHS = range(3, 12)  # The lengths that have word lists, codes and a solver.
ALLOWED_LENGTHS = range(2, 21)  # Spelling practice needs none of those, so the rules allow more.
BOARD_COUNTS = range(1, 9)
TRY_COUNTS = range(1, 21)
DEFAULT_LENGTH = 5
STANDARD_TRIES = 6  # The usual game has this many, and so do the other Wordle games that we read.
_SPARE_TRIES = 5  # A game gives one try for each board, and this many more.


class Strictness(IntEnum):
    """How closely a guess must follow the earlier clues. Each level includes the one before.

    NORMAL allows any word. In HARD mode, green letters must stay in place and yellow letters must
    be used. In STRICT mode, a guess must fit every clue, so that it could be the answer.
    """

    NORMAL = 0
    HARD = 1
    STRICT = 2


@dataclass(frozen=True, kw_only=True)
class Rules:
    """How a game is played. `Rules()` is the usual game: one English word, five letters, six tries.

    Attributes:
        alphabet: The letters of the tiles, which also identify the language.
        length: The number of letters in a word, from 2 to 20. The bundled words, challenge codes
            and the solver cover 3 to 11.
        boards: The number of words to solve at once, from 1 to 8.
        tries: The number of guesses allowed, from 1 to 20. It defaults to five more than the
            boards. Against the adversary there is no limit, and it is None.
        strictness: Normal, hard or strict mode.
        adversary: If true, the answer is not fixed, and changes to dodge each guess.
    """

    alphabet: Alphabet = ENGLISH
    length: int = DEFAULT_LENGTH
    boards: int = 1
    tries: int | None = None
    strictness: Strictness = Strictness.NORMAL
    adversary: bool = False

    def __post_init__(self) -> None:
        check_type("alphabet", self.alphabet, Alphabet)
        _check_range("length", self.length, ALLOWED_LENGTHS)
        _check_range("boards", self.boards, BOARD_COUNTS)
        if self.strictness not in tuple(Strictness):
            raise ValueError(f"strictness must be a Strictness, not {self.strictness!r}")
        object.__setattr__(self, "strictness", Strictness(self.strictness))
        object.__setattr__(self, "adversary", bool(self.adversary))

        if self.boards > 1 and (self.strictness or self.adversary):
            raise ValueError(_("Hard mode, strict mode and the adversary are for one board."))
        if self.adversary:
            if self.tries is not None:
                raise ValueError(_("The adversary sets no limit on tries."))
        elif self.tries is None:
            object.__setattr__(self, "tries", self.usual_tries)
        else:
            _check_range("tries", self.tries, TRY_COUNTS)
            if self.tries < self.boards:
                raise ValueError(_("There must be at least as many tries as boards."))

    @property
    def usual_tries(self) -> int:
        """The default number of tries for this number of boards."""
        return self.boards + _SPARE_TRIES

    def replace(self, **changes: Any) -> "Rules":
        """Return a copy of the rules with some fields changed.

        If these rules have the usual number of tries, so does the copy: `Rules().replace(boards=4)`
        has nine. `dataclasses.replace` would keep the six.
        """
        if self.tries == self.usual_tries or changes.get("adversary"):
            changes.setdefault("tries", None)
        return dataclasses.replace(self, **changes)

    def tries_left(self, used: int) -> int | None:
        """Return the tries left after `used` guesses, or None if there is no limit."""
        check_type("used", used, int)
        if self.tries is None:
            return None
        return self.tries - used

    def allows(self, guesses: int) -> bool:
        """Return whether this number of guesses is within the limit."""
        if type(guesses) is not int:  # Calling `check_type` for every game would slow the stats.
            check_type("guesses", guesses, int)
        return self.tries is None or guesses <= self.tries


class Reason(Enum):
    """Why a guess was refused. See `Refusal` for the details that go with each reason."""

    # The values are public, so a new reason goes at the end.
    GAME_OVER = auto()
    NOT_LETTERS = auto()
    WRONG_LENGTH = auto()
    ALREADY_TRIED = auto()
    NOT_A_WORD = auto()
    LETTER_MOVED = auto()
    LETTER_MISSING = auto()
    LETTER_MISPLACED = auto()
    LETTER_EXTRA = auto()


@dataclass(frozen=True)
class Refusal:
    """A guess that was not accepted, and so did not cost a try.

    The last three fields depend on the reason. Positions count from 0.

        WRONG_LENGTH      A guess must have `count` letters.
        LETTER_MOVED      A green was not kept: `letter` must stay at `position`.
        LETTER_MISSING    The guess must have `letter` at least `count` times.
        LETTER_MISPLACED  A yellow was not moved: `letter` is known not to be at `position`.
        LETTER_EXTRA      The answer has `letter` only `count` times, which may be 0.
    """

    reason: Reason
    guess: str
    letter: str = ""
    position: int = 0
    count: int = 0

    def __post_init__(self) -> None:
        check_type("reason", self.reason, Reason)
        check_type("guess", self.guess, str)
        check_type("letter", self.letter, str)
        check_type("position", self.position, int)
        check_type("count", self.count, int)


def format_range(allowed: range) -> str:
    """Describe a range for a message, such as "3 to 11"."""
    return f"{allowed[0]} to {allowed[-1]}"


def _check_range(name: str, number: int, allowed: range) -> None:
    if type(number) is not int or number not in allowed:
        raise ValueError(f"{name} must be {format_range(allowed)}, not {number!r}")
