"""The on-screen keyboard, whose keys show what is known about each letter."""

from collections.abc import Sequence
from math import ceil

from wordle.core.alphabet import Alphabet
from wordle.core.scoring import Clues, Mark, best_marks, is_solved
from wordle.core.translation import _
from wordle.ui.views.text import block, block_width, centre
from wordle.ui.views.theme import NEUTRAL, ColourPair, Style
from wordle.ui.views.tiles import MARK_EFFECTS, MARK_NAMES, Tile, small_tile

KEYBOARDS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "abc": (),  # This has no rows of its own, so the whole alphabet follows in order.
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}

_MAX_ROW_LENGTH = 13
_MARK_SIGNS = {Mark.CORRECT: "#", Mark.PRESENT: "?", Mark.ABSENT: "-"}

# The best mark of each letter that has been tried on one board.
_KeyMarks = dict[str, Mark]


def key_rows(
    layout: Sequence[str], alphabet: Alphabet, max_row_length: int = _MAX_ROW_LENGTH
) -> list[str]:
    """Return the layout's keys that are in the alphabet, followed by its other letters."""
    rows = ["".join(filter(alphabet.spells, row)) for row in layout]
    others = "".join(letter for letter in alphabet.letters if letter not in "".join(rows))
    if others:
        row_count = ceil(len(others) / max_row_length)
        row_length = ceil(len(others) / row_count)
        rows += [others[start : start + row_length] for start in range(0, len(others), row_length)]
    return [row for row in rows if row]


def draw_keyboard(
    rows: Sequence[str],
    boards: Sequence[Clues],
    alphabet: Alphabet,
    style: Style,
    columns: int,
    boards_across: int | None = None,
) -> list[str]:
    """Draw the keyboard for these boards, as wide as `columns` allows.

    On several boards, a key has a patch of colour for each. `boards_across` says how many of the
    boards are side by side, so that the patches can be arranged in the same way.
    """
    marks = _marks_by_board(boards)
    longest_row = max(map(len, rows))

    def draw(keys: dict[str, str], gap: int) -> list[str]:
        lines = [(" " * gap).join(keys[letter] for letter in row) for row in rows]
        return [centre(line, block_width(lines)) for line in lines]

    if len(boards) > 1 and not style.has_colour:
        keys = {
            letter: _key_with_signs(letter, marks, alphabet, style) for letter in alphabet.letters
        }
        keys_per_row = max((columns + 2) // (len(boards) + 3), 1)
        if longest_row <= keys_per_row:
            return draw(keys, gap=2)
        rows = key_rows((), alphabet, keys_per_row)
        return block(["  ".join(keys[letter] for letter in row) for row in rows])

    if len(boards) > 1:
        across = boards_across or len(boards)
        if across * 2 < len(boards) or not style.has_graphics:
            across = len(boards)  # One line of text has room for only two rows of patches.
        for patch_width, gap in ((2, 2), (1, 2), (1, 1)):
            key_width = 1 + across * patch_width
            if longest_row * (key_width + gap) - gap <= columns:
                keys = {
                    letter: _key_with_patches(letter, marks, across, patch_width, alphabet, style)
                    for letter in alphabet.letters
                }
                return draw(keys, gap)

    # There is one board, or no room for patches. A key then shows its best mark on any board.
    combined = {letter: max(board[letter] for board in marks) for letter in marks[0]}
    keys = {letter: _plain_key(letter, combined, alphabet, style) for letter in alphabet.letters}
    return draw(keys, gap=1 if 4 * longest_row - 1 <= columns else 0)


def key_legend(style: Style) -> str:
    """Explain the keys of a game on several boards."""
    if style.has_colour:
        return _("A key has a patch of colour for each board, arranged as the boards are.")
    signs = "  ".join(f"{_MARK_SIGNS[mark]} {_(name)}" for mark, name in MARK_NAMES.items())
    return _("Keys, board by board: {signs}").format(signs=signs)


def _marks_by_board(boards: Sequence[Clues]) -> list[_KeyMarks]:
    marks = [best_marks(clues) for clues in boards]
    if len(boards) == 1:
        return marks
    # A solved board has nothing left to find, so every tried letter counts as absent there.
    all_absent = {letter: Mark.ABSENT for board in marks for letter in board}
    return [
        all_absent if is_solved(clues) else all_absent | board
        for clues, board in zip(boards, marks, strict=True)
    ]


def _plain_key(letter: str, marks: _KeyMarks, alphabet: Alphabet, style: Style) -> str:
    label = f" {alphabet.upper(letter)} "
    if letter not in marks:
        return style.filled(label, NEUTRAL) if style.has_colour else style.bold(label)
    if marks[letter] is Mark.ABSENT and style.has_colour:
        return style.faint(label)
    return small_tile(Tile(letter, marks[letter]), alphabet, style)


def _key_with_patches(
    letter: str,
    marks: list[_KeyMarks],
    across: int,
    patch_width: int,
    alphabet: Alphabet,
    style: Style,
) -> str:
    capital = alphabet.upper(letter)
    key_width = 1 + across * patch_width
    if letter not in marks[0]:
        return style.filled(capital.center(key_width), NEUTRAL)
    letter_marks = [board[letter] for board in marks]
    if max(letter_marks) is Mark.ABSENT:
        return style.faint(capital.center(key_width))

    colours = [style.theme.marks[mark].background for mark in letter_marks]
    top = colours[:across]
    bottom = colours[across:] or top
    bottom += [style.theme.marks[Mark.ABSENT].background] * (across - len(bottom))
    # An upper half block shows one colour as its text and another as its background.
    patches = [
        style.filled(
            (" " if upper == lower else "▀") * patch_width, ColourPair(upper, lower), bold=False
        )
        for upper, lower in zip(top, bottom, strict=True)
    ]
    return style.bold(capital) + "".join(patches)


def _key_with_signs(letter: str, marks: list[_KeyMarks], alphabet: Alphabet, style: Style) -> str:
    capital = alphabet.upper(letter)
    if letter not in marks[0]:
        return style.bold(capital) + style.faint(style.graphics("·" * len(marks)))
    letter_marks = [board[letter] for board in marks]
    return capital + "".join(style.effect(_MARK_SIGNS[m], MARK_EFFECTS[m]) for m in letter_marks)
