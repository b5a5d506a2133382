"""What the clues rule out, as one value. Hard and strict mode, /known and the solver read it."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from wordle.core.refusal import Reason, Refusal
from wordle.core.rules import Strictness
from wordle.core.scoring import Clue, Mark, revealed_letters


class Constraints(NamedTuple):
    """Each part is sorted, so that equal knowledge compares equal. A tuple, to hash quickly."""

    places: tuple[tuple[int, str], ...] = ()  # The letter is at this position.
    least: tuple[tuple[str, int], ...] = ()  # It is in the word at least so often.
    misplaced: tuple[tuple[int, str], ...] = ()  # It is in the word, but not at this position.
    most: tuple[tuple[str, int], ...] = ()  # It is in the word only so often; 0 if it is absent.


def add_clue(known: Constraints, clue: Clue) -> Constraints:
    revealed = revealed_letters(clue)
    places, misplaced = dict(known.places), set(known.misplaced)
    least, most = dict(known.least), dict(known.most)
    for position, (letter, mark) in enumerate(clue.tiles):
        if mark is Mark.CORRECT:
            places[position] = letter
        elif letter in revealed:
            misplaced.add((position, letter))
        if mark is Mark.ABSENT:
            most[letter] = revealed.count(letter)
        else:
            least[letter] = max(least.get(letter, 0), revealed.count(letter))
    return Constraints(
        tuple(sorted(places.items())),
        tuple(sorted(least.items())),
        tuple(sorted(misplaced)),
        tuple(sorted(most.items())),
    )


def constraints_from_clues(clues: Iterable[Clue]) -> Constraints:
    return reduce(add_clue, clues, Constraints())


def enforced_constraints(known: Constraints, strictness: Strictness) -> Constraints:
    """The part of the knowledge that the next guess must keep to."""
    match strictness:
        case Strictness.NORMAL:
            return Constraints()
        case Strictness.HARD:
            return Constraints(known.places, known.least)
        case Strictness.STRICT:
            return known


def find_violation(guess: str, known: Constraints) -> Refusal | None:
    """The first thing known that the guess goes against; None if it could be the answer."""
    for position, letter in known.places:
        if guess[position] != letter:
            return Refusal(Reason.LETTER_MOVED, guess, letter, position=position)
    for letter, count in known.least:
        if guess.count(letter) < count:
            return Refusal(Reason.LETTER_MISSING, guess, letter, count=count)
    for position, letter in known.misplaced:
        if guess[position] == letter:
            return Refusal(Reason.LETTER_MISPLACED, guess, letter, position=position)
    for letter, count in known.most:
        if guess.count(letter) > count:
            return Refusal(Reason.LETTER_EXTRA, guess, letter, count=count)
    return None


def hard_mode_refusal(guess: str, clues: Iterable[Clue], strictness: Strictness) -> Refusal | None:
    """Why hard or strict mode refuses the guess after these clues, if it does."""
    return find_violation(guess, enforced_constraints(constraints_from_clues(clues), strictness))
