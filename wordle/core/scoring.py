"""The one scoring function, and what its marks tell a player."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum


class Mark(IntEnum):
    """What a tile says of its letter. A greater mark is better news."""

    ABSENT = 0
    PRESENT = 1
    CORRECT = 2


def score(guess: str, answer: str) -> tuple[Mark, ...]:
    """Mark each letter of the guess. Case is ignored; unequal lengths are a ValueError."""
    if len(guess) != len(answer):
        raise ValueError(f"the guess has {len(guess)} letters and the answer has {len(answer)}")
    # Letter by letter, since İ grows by a character in lower case.
    pairs = list(zip(map(str.lower, guess), map(str.lower, answer), strict=True))
    # Each letter of the answer colours one tile at most. Exact matches claim theirs first.
    unclaimed = [wanted for letter, wanted in pairs if letter != wanted]
    marks = []
    for letter, wanted in pairs:
        if letter == wanted:
            marks.append(Mark.CORRECT)
        elif letter in unclaimed:
            unclaimed.remove(letter)
            marks.append(Mark.PRESENT)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)


@dataclass(frozen=True)
class Clue:
    """A guess with the marks that it got."""

    guess: str
    marks: tuple[Mark, ...]

    @property
    def tiles(self) -> list[tuple[str, Mark]]:
        return list(zip(self.guess, self.marks, strict=True))

    @property
    def solved(self) -> bool:
        return all(mark is Mark.CORRECT for mark in self.marks)


Clues = tuple[Clue, ...]  # One board's, in the order of the guesses.


def clues_of(answer: str, guesses: Iterable[str]) -> Clues:
    """The clues that a board gives. Once it is solved it gives no more."""
    clues = []
    for guess in guesses:
        clues.append(Clue(guess, score(guess, answer)))
        if guess == answer:
            break
    return tuple(clues)


def is_solved(clues: Clues) -> bool:
    return bool(clues) and clues[-1].solved


def revealed_letters(clue: Clue) -> list[str]:
    """The letters that the answer must have, once for each coloured tile."""
    return [letter for letter, mark in clue.tiles if mark is not Mark.ABSENT]


def exact_counts(clue: Clue) -> dict[str, int]:
    """How often the answer has each letter that came back both coloured and grey."""
    revealed = revealed_letters(clue)
    return {
        letter: revealed.count(letter)
        for letter, mark in clue.tiles
        if mark is Mark.ABSENT and letter in revealed
    }


def best_marks(clues: Iterable[Clue]) -> dict[str, Mark]:
    """The best mark that each tried letter has had: what its key shows."""
    best: dict[str, Mark] = {}
    for clue in clues:
        for letter, mark in clue.tiles:
            best[letter] = max(mark, best.get(letter, mark))
    return best
