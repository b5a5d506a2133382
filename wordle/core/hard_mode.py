"""The original's hard mode: what was revealed must be used. Greys and yellows' places are free."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from wordle.core.refusal import Reason, Refusal
from wordle.core.scoring import Clue, Mark, revealed_letters


class Demands(NamedTuple):
    """What the next guess must have. Sorted, so that equal demands compare equal."""

    places: tuple[tuple[int, str], ...] = ()
    counts: tuple[tuple[str, int], ...] = ()


def demands_of(clues: Iterable[Clue]) -> Demands:
    places: dict[int, str] = {}
    counts: Counter[str] = Counter()
    for clue in clues:
        places |= {i: letter for i, (letter, mark) in enumerate(clue.tiles) if mark is Mark.CORRECT}
        counts |= Counter(revealed_letters(clue))  # The greater of the two counts.
    return Demands(tuple(sorted(places.items())), tuple(sorted(counts.items())))


def check_hard_mode(guess: str, clues: Iterable[Clue]) -> Refusal | None:
    demands = demands_of(clues)
    for position, letter in demands.places:
        if guess[position] != letter:
            return Refusal(Reason.LETTER_MOVED, guess, letter, position=position)
    for letter, count in demands.counts:
        if guess.count(letter) < count:
            return Refusal(Reason.LETTER_MISSING, guess, letter, count=count)
    return None
