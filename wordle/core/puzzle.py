"""A puzzle is a set of rules together with the answers to find."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from wordle.core.rules import Rules, Strictness
from wordle.core.scoring import Mark, Marks, score
from wordle.errors import check_type, checked_tuple


@dataclass(frozen=True, init=False)
class Puzzle:
    """What is played. `Puzzle("crane")` is a usual game, and `Puzzle.under` makes any other.

    Attributes:
        rules: The rules that it is played under.
        words: The answer of each board, as its tiles spell it. Against the adversary, these are
            all the words that can still be the answer, and each gives the same clues so far.
        day: The date, if this is a daily.
    """

    rules: Rules
    words: tuple[str, ...]
    day: date | None

    def __init__(
        self, answer: str, hard: bool = False, day: date | None = None, *, tries: int | None = None
    ) -> None:
        check_type("answer", answer, str)
        strictness = Strictness.HARD if hard else Strictness.NORMAL
        self._set(Rules(length=len(answer), tries=tries, strictness=strictness), [answer], day)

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
        puzzle = object.__new__(cls)
        puzzle._set(rules, words, day)
        return puzzle

    @property
    def answers(self) -> tuple[str, ...]:
        """The answer of each board. Against the adversary, it is one of the words that fit."""
        return self.words[: self.rules.boards]

    @property
    def answer(self) -> str:
        """The answer of the first board, which in most games is the only one."""
        return self.words[0]

    def _set(self, rules: Rules, words: Sequence[str], day: date | None) -> None:
        words = checked_tuple("words", words, str)
        if day is not None:
            check_day(day)
        if not words or (len(words) != rules.boards and not rules.adversary):
            raise ValueError(f"words must have one answer for each board, not {len(words)}")
        for word in words:
            if len(word) != rules.length or not rules.alphabet.spells(word):
                raise ValueError(
                    f"an answer must be {rules.length} lower-case letters, not {word!r}"
                )
        if len(set(words[: rules.boards])) < rules.boards:
            raise ValueError("each board needs a different word")
        object.__setattr__(self, "rules", rules)
        object.__setattr__(self, "words", words)
        object.__setattr__(self, "day", day)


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
