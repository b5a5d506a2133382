"""Clues as people type or paste them from a game played elsewhere."""

from collections.abc import Iterable, Sequence

from wordle.core.alphabet import Alphabet
from wordle.core.phrases import plural
from wordle.core.scoring import Clue, Clues, Mark, is_solved

_SYMBOLS = {
    **dict.fromkeys("1g🟩🟧", Mark.CORRECT),
    **dict.fromkeys("2y🟨🟦", Mark.PRESENT),
    **dict.fromkeys("3bx-.⬛⬜", Mark.ABSENT),
}
_EMOJI_STYLE = "\ufe0f"  # Phones put this invisible character after a square.
KEY = "g or 1 in place, y or 2 elsewhere, b or 3 absent"


class BadColours(ValueError):
    """Colours that cannot be used; the message says why."""


def spell_colours(marks: Iterable[Mark]) -> str:
    return "".join("byg"[mark] for mark in marks)


def read_clue(guess: str, colours: str, alphabet: Alphabet) -> Clue:
    symbols = "".join(colours.lower().replace(_EMOJI_STYLE, "").split())
    if "0" in symbols:
        raise BadColours(
            f"0 is no colour here: other solvers count 0, 1, 2 the other way round. Type {KEY}."
        )
    for symbol in symbols:
        if symbol not in _SYMBOLS:
            raise BadColours(f"{symbol!r} is not a colour. Type {KEY}.")
    if len(symbols) != len(guess):
        raise BadColours(f"{alphabet.upper(guess)} needs {len(guess)} colours, not {len(symbols)}.")
    clue = Clue(guess, tuple(_SYMBOLS[symbol] for symbol in symbols))
    for letter in dict.fromkeys(guess):
        _check_possible(clue, letter, alphabet.upper(letter))
    return clue


def with_turn(
    boards: Sequence[Clues], guess: str, colours: str, alphabet: Alphabet
) -> tuple[Clues, ...]:
    """The boards after one more guess. Commas part the colours; a solved board needs none."""
    parts = [part.strip() for part in colours.split(",")]
    unsolved = [number for number, clues in enumerate(boards) if not is_solved(clues)]
    if not unsolved:
        raise BadColours(f"The game is won before {alphabet.upper(guess)}.")
    if len(parts) == len(boards):
        parts = [parts[number] for number in unsolved]
    if len(parts) != len(unsolved):
        raise BadColours(
            f"{alphabet.upper(guess)} needs colours for {plural(len(boards), 'board')}, "
            f"not {len(parts)}."
        )
    clues = dict(zip(unsolved, (read_clue(guess, part, alphabet) for part in parts), strict=True))
    return tuple((*old, clues[n]) if n in clues else old for n, old in enumerate(boards))


def _check_possible(clue: Clue, letter: str, name: str) -> None:
    unplaced = [tile for tile in clue.tiles if tile[1] is not Mark.CORRECT]
    marks = [mark for other, mark in unplaced if other == letter]
    if marks != sorted(marks, reverse=True):
        raise BadColours(
            f"Those colours are impossible: a later {name} cannot be yellow after a grey one."
        )
    if marks.count(Mark.PRESENT) > len(unplaced) - len(marks):
        raise BadColours(f"Those colours are impossible: the yellow {name} has nowhere else to go.")
