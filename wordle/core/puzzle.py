"""A puzzle is a set of rules together with the answers to find."""

from collections.abc import Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import date, datetime
from functools import cached_property

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.rules import ALLOWED_LENGTHS, Rules, Strictness, format_range
from wordle.core.scoring import Mark, Marks, score
from wordle.errors import check_type, checked_tuple


@dataclass(frozen=True, eq=False)
class Puzzle:
    """What is played. `Puzzle("crane")` is a usual game, and `Puzzle.under` makes any other.

    The fields extend the constructor of version 1.0.0, which had one board and no Rules class. To
    read a puzzle, prefer the properties `rules` and `answers`, which bring the fields together.

    Attributes:
        answer: The first board's answer, as its tiles spell it.
        hard: Whether the game is in hard mode.
        day: The date, if this is a daily.
        others: The answers of the boards after the first.
        strict: Whether the game is in strict mode.
        tries: The number of tries, or None for the default. `rules.tries` has the actual number.
        alphabet: The letters of the tiles.
        held: Against the adversary, all the words that can still be the answer. `answer` is one
            of them, and any of them would have given the same clues so far.
    """

    answer: str
    hard: bool = False
    day: date | None = None
    _: KW_ONLY
    others: tuple[str, ...] = ()
    strict: bool = False
    tries: int | None = None
    alphabet: Alphabet = ENGLISH
    held: tuple[str, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        check_type("answer", self.answer, str)
        check_type("alphabet", self.alphabet, Alphabet)
        if self.day is not None:
            check_day(self.day)
        object.__setattr__(self, "others", checked_tuple("others", self.others, str))
        object.__setattr__(self, "held", checked_tuple("held", self.held, str))

        for answer in self.answers:
            if len(answer) not in ALLOWED_LENGTHS or not self.alphabet.spells(answer):
                raise ValueError(
                    f"an answer must be {format_range(ALLOWED_LENGTHS)} lower-case letters, "
                    f"not {answer!r}"
                )
        if any(len(word) != self.rules.length for word in self.answers + self.held):
            raise ValueError("a puzzle's words must all have the same length")
        if len(set(self.answers)) < len(self.answers):
            raise ValueError("each board needs a different word")
        if self.held:
            if self.answer not in self.held:
                raise ValueError("held must include the answer")
            if not self.alphabet.spells("".join(self.held)):
                raise ValueError("held must be words of lower-case letters")

    @classmethod
    def under(cls, rules: Rules, words: Sequence[str], day: date | None = None) -> "Puzzle":
        """Make a puzzle that is played under these rules.

            Puzzle.under(Rules(boards=2), ["crane", "moist"])

        `words` has one answer for each board. Against the adversary, it has all the words that
        the adversary may choose from.
        """
        check_type("rules", rules, Rules)
        if isinstance(words, str):
            raise ValueError("words must be a list of words, not one string")
        words = checked_tuple("words", words, str)
        if not words or (len(words) != rules.boards and not rules.adversary):
            raise ValueError(f"words must have one answer for each board, not {len(words)}")
        if len(words[0]) != rules.length:
            raise ValueError(f"words must have {rules.length} letters, and {words[0]!r} does not")
        return cls(
            answer=words[0],
            hard=rules.strictness >= Strictness.HARD,
            day=day,
            others=words[1 : rules.boards],
            strict=rules.strictness is Strictness.STRICT,
            tries=None if rules.tries == rules.usual_tries else rules.tries,
            alphabet=rules.alphabet,
            held=words if rules.adversary else (),
        )

    @property
    def answers(self) -> tuple[str, ...]:
        """The answer of each board."""
        return self.answer, *self.others

    @cached_property
    def rules(self) -> Rules:
        """The rules that the puzzle is played under."""
        if self.strict:
            strictness = Strictness.STRICT
        elif self.hard:
            strictness = Strictness.HARD
        else:
            strictness = Strictness.NORMAL
        return Rules(
            alphabet=self.alphabet,
            length=len(self.answer),
            boards=len(self.answers),
            tries=self.tries,
            strictness=strictness,
            adversary=bool(self.held),
        )

    def holding(self, words: Sequence[str]) -> "Puzzle":
        """Return a copy of a puzzle against the adversary, in which `held` is these words."""
        words = checked_tuple("words", words, str)
        if not words:
            raise ValueError("words must not be empty")
        return replace(self, answer=words[0], held=words)

    # Puzzles compare by their rules, so that `tries=6` equals the default that also means six.
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.answers, self.rules, self.day, self.held


def check_day(day: object) -> None:
    """Raise TypeError unless `day` is a date. A datetime is refused, although it is a subclass."""
    if not isinstance(day, date) or isinstance(day, datetime):
        raise TypeError(f"day must be a date, not {type(day).__name__}")


def adversary_reply(held: Iterable[str], guess: str) -> tuple[str, ...]:
    """Return the words that the adversary keeps after this guess."""
    groups: dict[Marks, list[str]] = {}
    for word in held:
        groups.setdefault(score(guess, word), []).append(word)
    chosen_marks = min(groups, key=lambda marks: adversary_sort_key(marks, len(groups[marks])))
    return tuple(groups[chosen_marks])


def adversary_sort_key(marks: Marks, group_size: int) -> tuple[int, int, int, Marks]:
    """Rank a group of words that give the same marks. The adversary keeps the lowest.

    It prefers the largest group, then the fewest greens, and then the fewest yellows.
    """
    return -group_size, marks.count(Mark.CORRECT), marks.count(Mark.PRESENT), marks
