"""The on-screen keyboard, whose keys show what is known about each letter."""

from collections.abc import Sequence

from wordle.core.alphabet import Alphabet
from wordle.core.scoring import Clues, Mark, best_marks, is_solved
from wordle.core.translation import _
from wordle.terminal.text import (
    block,
    block_width,
    centre,
    count_that_fit,
    even_group_size,
    total_length,
)
from wordle.terminal.theme import NEUTRAL, ColourPair, Style
from wordle.terminal.tiles import MARK_EFFECTS, MARK_NAMES, Tile, inline_tile

KEYBOARDS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "abc": (),  # This has no rows of its own, so the whole alphabet follows in order.
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
}

_MAX_ROW_LENGTH = 13  # This puts the English alphabet in two rows.
_SINGLE_MARK_KEY_WIDTH = len(" A ")
_LETTER_WIDTH = 1
# These are the width of a patch and the gap between keys, from the roomiest choice to the tightest.
_PATCH_WIDTHS_AND_GAPS = ((2, 2), (1, 2), (1, 1))
# With half blocks, one line of text can show two patches, one above the other.
_PATCHES_PER_COLUMN = 2
_GAP_BETWEEN_KEYS_WITH_SIGNS = 2
# Without colour, a key on several boards has one of these signs for each board.
_MARK_SIGNS = {Mark.CORRECT: "#", Mark.PRESENT: "?", Mark.ABSENT: "-"}

# The best mark of each letter that has been tried on one board.
_KeyMarks = dict[str, Mark]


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
    """Return the width of the keyboard for one board, with this gap between its keys."""
    longest_row = max(map(len, rows))
    return total_length(longest_row, _SINGLE_MARK_KEY_WIDTH, gap)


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

    if len(boards) > 1 and not style.has_colour:
        keys = {
            letter: _key_with_signs(letter, marks, alphabet, style) for letter in alphabet.letters
        }
        gap = _GAP_BETWEEN_KEYS_WITH_SIGNS
        key_width = _LETTER_WIDTH + len(boards)
        keys_per_row = max(count_that_fit(columns, key_width, gap), 1)
        if longest_row <= keys_per_row:
            return _centre_rows(_join_keys(rows, keys, gap))
        # The keyboard's own rows are too long, so the keys are put in alphabetical order.
        alphabetical_rows = key_rows(KEYBOARDS["abc"], alphabet, keys_per_row)
        return block(_join_keys(alphabetical_rows, keys, gap))

    if len(boards) > 1:
        across = boards_across or len(boards)
        can_stack_patches = style.has_graphics and len(boards) <= across * _PATCHES_PER_COLUMN
        if not can_stack_patches:
            across = len(boards)
        for patch_width, gap in _PATCH_WIDTHS_AND_GAPS:
            key_width = _LETTER_WIDTH + across * patch_width
            if total_length(longest_row, key_width, gap) <= columns:
                keys = {
                    letter: _key_with_patches(letter, marks, across, patch_width, alphabet, style)
                    for letter in alphabet.letters
                }
                return _centre_rows(_join_keys(rows, keys, gap))

    # There is one board, or no room for patches. A key then shows its best mark on any board.
    tried_letters = marks[0]
    best = {letter: max(board[letter] for board in marks) for letter in tried_letters}
    keys = {
        letter: _key_with_single_mark(letter, best.get(letter), alphabet, style)
        for letter in alphabet.letters
    }
    gap = 1 if keyboard_width(rows, gap=1) <= columns else 0
    return _centre_rows(_join_keys(rows, keys, gap))


def key_legend(style: Style) -> str:
    """Explain the keys of a game on several boards."""
    if style.has_colour:
        return _("A key has a patch of colour for each board, arranged as the boards are.")
    signs = "  ".join(f"{_MARK_SIGNS[mark]} {_(name)}" for mark, name in MARK_NAMES.items())
    return _("Keys, board by board: {signs}").format(signs=signs)


def _join_keys(rows: Sequence[str], keys: dict[str, str], gap: int) -> list[str]:
    """Return a line for each row of letters. `keys` has the drawn key of each letter."""
    separator = " " * gap
    return [separator.join(keys[letter] for letter in row) for row in rows]


def _centre_rows(lines: list[str]) -> list[str]:
    columns = block_width(lines)
    return [centre(line, columns) for line in lines]


def _marks_by_board(boards: Sequence[Clues]) -> list[_KeyMarks]:
    """Return the marks of the keys on each board. Every board has the same tried letters."""
    marks = [best_marks(clues) for clues in boards]
    if len(boards) == 1:
        return marks
    # A solved board has nothing left to find, so every tried letter counts as absent there.
    all_absent = {letter: Mark.ABSENT for board in marks for letter in board}
    return [
        all_absent if is_solved(clues) else all_absent | board
        for clues, board in zip(boards, marks, strict=True)
    ]


def _key_with_single_mark(letter: str, mark: Mark | None, alphabet: Alphabet, style: Style) -> str:
    """Draw a key in the colour of one mark, which is None if the letter has not been tried."""
    label = f" {alphabet.upper(letter)} "
    if mark is None:
        return style.filled(label, NEUTRAL) if style.has_colour else style.bold(label)
    if mark is Mark.ABSENT and style.has_colour:
        return style.faint(label)
    return inline_tile(Tile(letter, mark), alphabet, style)


def _key_with_patches(
    letter: str,
    marks: list[_KeyMarks],
    across: int,
    patch_width: int,
    alphabet: Alphabet,
    style: Style,
) -> str:
    """Draw a letter followed by a patch of colour for each board."""
    capital = alphabet.upper(letter)
    key_width = _LETTER_WIDTH + across * patch_width
    is_tried = letter in marks[0]
    if not is_tried:
        return style.filled(capital.center(key_width), NEUTRAL)
    letter_marks = [board[letter] for board in marks]
    if max(letter_marks) is Mark.ABSENT:
        return style.faint(capital.center(key_width))

    colours = [style.theme.marks[mark].background for mark in letter_marks]
    top = colours[:across]
    # If all the boards are side by side, both halves of a patch have the same colour.
    bottom = colours[across:] or top
    # With an odd number of boards, the last patch has no board for its lower half.
    absent_colour = style.theme.marks[Mark.ABSENT].background
    bottom = bottom + [absent_colour] * (across - len(bottom))
    patches = []
    for upper, lower in zip(top, bottom, strict=True):
        # An upper half block shows one colour as its text and another as its background.
        character = " " if upper == lower else "▀"
        patches.append(style.filled(character * patch_width, ColourPair(upper, lower), bold=False))
    return style.bold(capital) + "".join(patches)


def _key_with_signs(letter: str, marks: list[_KeyMarks], alphabet: Alphabet, style: Style) -> str:
    """Draw a letter followed by a sign for each board, for output without colour."""
    capital = alphabet.upper(letter)
    is_tried = letter in marks[0]
    if not is_tried:
        return style.bold(capital) + style.faint(style.graphics("·" * len(marks)))
    letter_marks = [board[letter] for board in marks]
    signs = [style.effect(_MARK_SIGNS[mark], MARK_EFFECTS[mark]) for mark in letter_marks]
    return capital + "".join(signs)
