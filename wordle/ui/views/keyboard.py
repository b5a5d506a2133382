"""The keyboard. Each key shows what is known of its letter, on every board."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from wordle.core.alphabet import Alphabet
from wordle.core.scoring import Clues, Mark, best_marks, is_solved
from wordle.ui.views.text import block
from wordle.ui.views.theme import BOLD, SPENT_KEY, Style
from wordle.ui.views.tiles import EFFECTS, MEANINGS, Tile, faint, small_tile

KEYBOARDS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "abc": (),  # No rows of its own, so the whole alphabet follows in order.
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}
_LONGEST_ROW = 13
_SIGNS = {Mark.CORRECT: "#", Mark.PRESENT: "?", Mark.ABSENT: "-"}


def key_rows(layout: Sequence[str], alphabet: Alphabet, longest: int = _LONGEST_ROW) -> list[str]:
    """The layout's keys that the alphabet has, then even rows of its other letters."""
    rows = ["".join(filter(alphabet.spells, row)) for row in layout]
    others = "".join(letter for letter in alphabet.letters if letter not in "".join(rows))
    if others:
        each = ceil(len(others) / ceil(len(others) / longest))
        rows += [others[start : start + each] for start in range(0, len(others), each)]
    return list(filter(None, rows))


def keyboard(
    rows: Sequence[str], boards: Sequence[Clues], alphabet: Alphabet, style: Style, columns: int
) -> list[str]:
    """Keys too wide for their rows go in alphabetical order, in as many rows as that takes."""
    marks = [best_marks(clues) for clues in boards]
    if len(boards) == 1:
        gap = " " if 4 * max(map(len, rows)) - 1 <= columns else ""
        key = partial(_whole_key, marks[0], alphabet, style)
        return [gap.join(map(key, row)) for row in rows]
    # A solved board has nothing more to find, so a letter is as good as absent there.
    tried = dict.fromkeys(set().union(*marks), Mark.ABSENT)
    marks = [tried if is_solved(clues) else its for clues, its in zip(boards, marks, strict=True)]
    key, fit = partial(_split_key, marks, alphabet, style), (columns + 2) // (len(boards) + 3)
    if max(map(len, rows)) <= fit:
        return ["  ".join(map(key, row)) for row in rows]
    return block(["  ".join(map(key, row)) for row in key_rows((), alphabet, max(fit, 1))])


def key_legend(style: Style) -> str:
    if style.coloured:
        return "A key shows the numbers of the boards that have its letter, in their colours."
    signs = "  ".join(f"{_sign(mark, 0, style)} {meaning}" for mark, meaning in MEANINGS.items())
    return f"Keys, board by board: {signs}"


def _whole_key(marks: dict[str, Mark], alphabet: Alphabet, style: Style, letter: str) -> str:
    if letter not in marks:
        return style.effect(f" {alphabet.upper(letter)} ", BOLD)
    if marks[letter] is Mark.ABSENT and style.coloured:
        return style.paint(f" {alphabet.upper(letter)} ", SPENT_KEY, bold=False)
    return small_tile(Tile(letter, marks[letter]), alphabet, style)


def _split_key(marks: list[dict[str, Mark]], alphabet: Alphabet, style: Style, letter: str) -> str:
    """The letter, then a cell for each board."""
    capital = alphabet.upper(letter)
    if letter not in marks[0]:
        return style.effect(capital, BOLD) + faint(style.art("·" * len(marks)), style)
    head = style.paint(capital, SPENT_KEY) if style.coloured else capital
    return head + "".join(_sign(its[letter], board, style) for board, its in enumerate(marks, 1))


def _sign(mark: Mark, board: int, style: Style) -> str:
    if not style.coloured:
        return style.effect(_SIGNS[mark], EFFECTS[mark])
    return style.paint(str(board) if mark else " ", style.theme.paints[mark], bold=False)
