"""The one scoring function, and what its marks tell a player."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from wordle.core.alphabet import Alphabet
from wordle.errors import InvalidColoursError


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


def clues_for_answer(answer: str, guesses: Iterable[str]) -> Clues:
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


_SYMBOLS = {
    **dict.fromkeys("1g🟩🟧", Mark.CORRECT),
    **dict.fromkeys("2y🟨🟦", Mark.PRESENT),
    **dict.fromkeys("3bx-.⬛⬜", Mark.ABSENT),
}
_EMOJI_STYLE = "\ufe0f"  # Phones put this invisible character after a square.
COLOUR_LEGEND = "g or 1 in place, y or 2 elsewhere, b or 3 absent"


def format_colours(marks: Iterable[Mark]) -> str:
    return "".join("byg"[mark] for mark in marks)


def parse_clue(guess: str, colours: str, alphabet: Alphabet) -> Clue:
    symbols = "".join(colours.lower().replace(_EMOJI_STYLE, "").split())
    if "0" in symbols:
        raise InvalidColoursError(
            f"0 is no colour here: other solvers count 0, 1, 2 the other way round. Type {COLOUR_LEGEND}."  # noqa: E501
        )
    for symbol in symbols:
        if symbol not in _SYMBOLS:
            raise InvalidColoursError(f"{symbol!r} is not a colour. Type {COLOUR_LEGEND}.")
    if len(symbols) != len(guess):
        raise InvalidColoursError(
            f"{alphabet.upper(guess)} needs {len(guess)} colours, not {len(symbols)}."
        )
    clue = Clue(guess, tuple(_SYMBOLS[symbol] for symbol in symbols))
    for letter in dict.fromkeys(guess):
        _check_possible(clue, letter, alphabet.upper(letter))
    return clue


def add_typed_turn(
    boards: Sequence[Clues], guess: str, colours: str, alphabet: Alphabet
) -> tuple[Clues, ...]:
    """The boards after one more guess. Commas part the colours; a solved board needs none."""
    parts = [part.strip() for part in colours.split(",")]
    unsolved = [number for number, clues in enumerate(boards) if not is_solved(clues)]
    if not unsolved:
        raise InvalidColoursError(f"The game is won before {alphabet.upper(guess)}.")
    if len(parts) == len(boards):
        parts = [parts[number] for number in unsolved]
    if len(parts) != len(unsolved):
        raise InvalidColoursError(
            f"{alphabet.upper(guess)} needs colours for {len(boards)} board{'s' * (len(boards) > 1)}, "  # noqa: E501
            f"not {len(parts)}."
        )
    clues = dict(zip(unsolved, (parse_clue(guess, part, alphabet) for part in parts), strict=True))
    return tuple((*old, clues[n]) if n in clues else old for n, old in enumerate(boards))


def _check_possible(clue: Clue, letter: str, name: str) -> None:
    unplaced = [tile for tile in clue.tiles if tile[1] is not Mark.CORRECT]
    marks = [mark for other, mark in unplaced if other == letter]
    if marks != sorted(marks, reverse=True):
        raise InvalidColoursError(
            f"Those colours are impossible: a later {name} cannot be yellow after a grey one."
        )
    if marks.count(Mark.PRESENT) > len(unplaced) - len(marks):
        raise InvalidColoursError(
            f"Those colours are impossible: the yellow {name} has nowhere else to go."
        )
