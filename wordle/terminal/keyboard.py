"""The on-screen keyboard, whose keys show what is known about each letter."""

from collections.abc import Sequence

from wordle.core.alphabet import Alphabet
from wordle.core.scoring import Clues, Mark, best_marks, is_solved
from wordle.core.translation import _
from wordle.terminal.text import block_width, centre, even_group_size, total_length
from wordle.terminal.theme import NEUTRAL, Style
from wordle.terminal.tiles import Tile, inline_tile

KEYBOARDS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "abc": (),  # This has no rows of its own, so the whole alphabet follows in order.
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}

_MAX_ROW_LENGTH = 13  # This puts the English alphabet in two rows.
_KEY_WIDTH = len(" A ")


def key_rows(
    layout: Sequence[str], alphabet: Alphabet, max_row_length: int = _MAX_ROW_LENGTH
) -> list[str]:
    """Return the layout's keys that are in the alphabet, followed by its other letters."""
    rows = ["".join(filter(alphabet.spells, row)) for row in layout]
    layout_letters = "".join(rows)
    others = "".join(letter for letter in alphabet.letters if letter not in layout_letters)
    if others:
        row_length = even_group_size(len(others), max_row_length)
        rows += [others[start : start + row_length] for start in range(0, len(others), row_length)]
    return [row for row in rows if row]


def keyboard_width(rows: Sequence[str], gap: int) -> int:
    """Return the width of the keyboard, with this gap between its keys."""
    return total_length(max(map(len, rows)), _KEY_WIDTH, gap)


def draw_keyboard(
    rows: Sequence[str], boards: Sequence[Clues], alphabet: Alphabet, style: Style, columns: int
) -> list[str]:
    """Draw the keyboard, which has a board's colours only if that is the one board in play."""
    in_play = [clues for clues in boards if not is_solved(clues)] or boards
    marks = best_marks(clue for clues in in_play for clue in clues)

    def draw_key(letter: str) -> str:
        label = f" {alphabet.upper(letter)} "
        if letter not in marks:
            return style.filled(label, NEUTRAL) if style.has_colour else style.bold(label)
        if style.has_colour and marks[letter] is Mark.ABSENT:
            return style.faint(label)
        if len(in_play) > 1:
            return style.bold(label) if style.has_colour else style.graphics(" · ")
        return inline_tile(Tile(letter, marks[letter]), alphabet, style)

    gap = " " if keyboard_width(rows, gap=1) <= columns else ""
    lines = [gap.join(map(draw_key, row)) for row in rows]
    return [centre(line, block_width(lines)) for line in lines]


def key_legend(style: Style) -> str:
    """Explain the keys of a game on several boards."""
    if style.has_colour:
        return _("The light keys are the letters that you have not tried.")
    return _("A dot on the keyboard is a letter that you have tried.")
