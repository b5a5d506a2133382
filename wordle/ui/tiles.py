"""Tiles and the keyboard."""

from collections.abc import Iterable

from wordle.core.scoring import Clue, Mark, best_marks
from wordle.ui.theme import BOLD, DIM, GREY, REVERSE, SPENT_KEY, Style

KEYBOARDS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "abc": ("abcdefghijklm", "nopqrstuvwxyz"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}
MEANINGS = {Mark.CORRECT: "in place", Mark.PRESENT: "elsewhere", Mark.ABSENT: "absent"}

# Without colour, the shape around a letter tells its mark.
_BRACKETS = {Mark.CORRECT: "[]", Mark.PRESENT: "()", Mark.ABSENT: "--"}
_EFFECTS = {Mark.CORRECT: REVERSE + BOLD, Mark.PRESENT: BOLD, Mark.ABSENT: DIM}
# Corners clockwise from the top left, then the top and bottom edge, then the sides.
_LIGHT, _HEAVY, _DOUBLE, _NO_BOX = "╭╮╯╰─│", "┏┓┛┗━┃", "╔╗╝╚═║", " " * 6
_MONO_BOXES = {Mark.CORRECT: _DOUBLE, Mark.PRESENT: _LIGHT, Mark.ABSENT: _NO_BOX}

_LARGE_WIDTH = 5


def small_tile(letter: str, mark: Mark | None, style: Style) -> str:
    """A tile with no mark is not scored yet, and may have no letter either."""
    if mark is None:
        return style.effect(f" {letter.upper()} ", BOLD) if letter else style.tint(" _ ", GREY)
    if style.coloured:
        return style.paint(f" {letter.upper()} ", style.theme.paints[mark])
    left, right = tuple(_BRACKETS[mark])
    return style.effect(left + letter.upper() + right, _EFFECTS[mark])


def large_tile(letter: str, mark: Mark | None, style: Style) -> list[str]:
    if not letter:
        return [_faint(line, style) for line in _boxed("   ", _LIGHT, style)]
    if mark is None:
        return _boxed(small_tile(letter, mark, style), _HEAVY, style)
    if not style.coloured:
        return _boxed(small_tile(letter, mark, style), _MONO_BOXES[mark], style)
    paint = style.theme.paints[mark]
    middle = style.paint(letter.upper().center(_LARGE_WIDTH), paint)
    if not style.draws_boxes:
        return [style.paint(" " * _LARGE_WIDTH, paint), middle, " " * _LARGE_WIDTH]
    # Half blocks make the tile two rows tall, with the letter in its middle. The top is an upper
    # half in reverse, because many fonts' lower half stops short of the next row.
    half = style.tint("▀" * _LARGE_WIDTH, paint.fill)
    return [REVERSE + half, middle, half]


def large_edge_on(style: Style) -> list[str]:
    """A tile halfway through turning over."""
    return [" " * _LARGE_WIDTH, style.art("━" * _LARGE_WIDTH), " " * _LARGE_WIDTH]


def clue_row(clue: Clue, style: Style) -> str:
    return " ".join(small_tile(letter, mark, style) for letter, mark in clue.tiles)


def keyboard(layout: str, clues: Iterable[Clue], style: Style, gap: str = " ") -> list[str]:
    marks = best_marks(clues)
    return [
        gap.join(_key(letter, marks.get(letter), style) for letter in row)
        for row in KEYBOARDS[layout]
    ]


def legend(style: Style) -> str:
    return "  ".join(f"{small_tile('a', mark, style)} {text}" for mark, text in MEANINGS.items())


def _key(letter: str, mark: Mark | None, style: Style) -> str:
    if mark is Mark.ABSENT and style.coloured:
        return style.paint(f" {letter.upper()} ", SPENT_KEY, bold=False)
    return small_tile(letter, mark, style)


def _faint(text: str, style: Style) -> str:
    return style.tint(text, GREY) if style.coloured else style.effect(text, DIM)


def _boxed(middle: str, box: str, style: Style) -> list[str]:
    top_left, top_right, bottom_right, bottom_left, edge, side = tuple(style.art(box))
    edge *= _LARGE_WIDTH - 2
    return [top_left + edge + top_right, side + middle + side, bottom_left + edge + bottom_right]
