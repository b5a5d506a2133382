"""What a board's clues say about its answer. Hard mode, strict mode and the solver use this."""

from collections.abc import Iterable
from typing import NamedTuple

from wordle.core.rules import Reason, Refusal, Strictness
from wordle.core.scoring import Clue, Mark, coloured_letters


class Constraints(NamedTuple):
    """Everything that some clues reveal about the answer.

    The fields are sorted tuples, so that equal knowledge compares equal and can be a cache key.

    Attributes:
        greens: Pairs of a position and the letter that is there.
        min_counts: Pairs of a letter and the fewest times that the answer can have it.
        misplaced: Pairs of a position and a letter that is in the answer, but not there.
        max_counts: Pairs of a letter and the most times that the answer can have it, often 0.
    """

    greens: tuple[tuple[int, str], ...] = ()
    min_counts: tuple[tuple[str, int], ...] = ()
    misplaced: tuple[tuple[int, str], ...] = ()
    max_counts: tuple[tuple[str, int], ...] = ()


def add_clue(constraints: Constraints, clue: Clue) -> Constraints:
    """Return the constraints with what one more clue reveals."""
    coloured = coloured_letters(clue)
    greens = dict(constraints.greens)
    min_counts = dict(constraints.min_counts)
    misplaced = set(constraints.misplaced)
    max_counts = dict(constraints.max_counts)
    for position, (letter, mark) in enumerate(clue.tiles):
        if mark is Mark.CORRECT:
            greens[position] = letter
        elif letter in coloured:
            misplaced.add((position, letter))

        if mark is Mark.ABSENT:
            max_counts[letter] = coloured.count(letter)
        else:
            min_counts[letter] = max(min_counts.get(letter, 0), coloured.count(letter))
    return Constraints(
        tuple(sorted(greens.items())),
        tuple(sorted(min_counts.items())),
        tuple(sorted(misplaced)),
        tuple(sorted(max_counts.items())),
    )


def constraints_from_clues(clues: Iterable[Clue]) -> Constraints:
    """Return what all of these clues reveal together."""
    constraints = Constraints()
    for clue in clues:
        constraints = add_clue(constraints, clue)
    return constraints


def enforced_constraints(constraints: Constraints, strictness: Strictness) -> Constraints:
    """Return the part of the constraints that the next guess must obey in this mode."""
    match strictness:
        case Strictness.NORMAL:
            return Constraints()
        case Strictness.HARD:
            return Constraints(constraints.greens, constraints.min_counts)
        case Strictness.STRICT:
            return constraints


def find_violation(guess: str, constraints: Constraints) -> Refusal | None:
    """Return the first constraint that the guess breaks, or None if it obeys them all."""
    for position, letter in constraints.greens:
        if guess[position] != letter:
            return Refusal(Reason.LETTER_MOVED, guess, letter, position=position)
    for letter, count in constraints.min_counts:
        if guess.count(letter) < count:
            return Refusal(Reason.LETTER_MISSING, guess, letter, count=count)
    for position, letter in constraints.misplaced:
        if guess[position] == letter:
            return Refusal(Reason.LETTER_MISPLACED, guess, letter, position=position)
    for letter, count in constraints.max_counts:
        if guess.count(letter) > count:
            return Refusal(Reason.LETTER_EXTRA, guess, letter, count=count)
    return None


def hard_mode_refusal(guess: str, clues: Iterable[Clue], strictness: Strictness) -> Refusal | None:
    """Return why hard or strict mode refuses the guess after these clues, or None."""
    constraints = enforced_constraints(constraints_from_clues(clues), strictness)
    return find_violation(guess, constraints)
