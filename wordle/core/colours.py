"""Colours as people type or paste them from a game played elsewhere."""

from collections.abc import Iterable

from wordle.core.scoring import Clue, Mark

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


def read_clue(guess: str, colours: str) -> Clue:
    symbols = "".join(colours.lower().replace(_EMOJI_STYLE, "").split())
    if "0" in symbols:
        raise BadColours(
            f"0 is no colour here: other solvers count 0, 1, 2 the other way round. Type {KEY}."
        )
    for symbol in symbols:
        if symbol not in _SYMBOLS:
            raise BadColours(f"{symbol!r} is not a colour. Type {KEY}.")
    if len(symbols) != len(guess):
        raise BadColours(f"{guess.upper()} needs {len(guess)} colours, not {len(symbols)}.")
    clue = Clue(guess, tuple(_SYMBOLS[symbol] for symbol in symbols))
    for letter in dict.fromkeys(guess):
        _check_possible(clue, letter)
    return clue


def _check_possible(clue: Clue, letter: str) -> None:
    unplaced = [tile for tile in clue.tiles if tile[1] is not Mark.CORRECT]
    marks = [mark for other, mark in unplaced if other == letter]
    name = letter.upper()
    if marks != sorted(marks, reverse=True):
        raise BadColours(
            f"Those colours are impossible: a later {name} cannot be yellow after a grey one."
        )
    if marks.count(Mark.PRESENT) > len(unplaced) - len(marks):
        raise BadColours(f"Those colours are impossible: the yellow {name} has nowhere else to go.")
