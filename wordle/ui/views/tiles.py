"""Drawing tiles, at every size, with and without colour."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordle.core.alphabet import Alphabet
from wordle.core.scoring import Clue, Mark
from wordle.core.translation import N_, _
from wordle.ui.views.theme import BOLD, DIM, FLASH, NEUTRAL, REVERSE, ColourPair, Style

MARK_NAMES = {
    Mark.CORRECT: N_("in place"),
    Mark.PRESENT: N_("elsewhere"),
    Mark.ABSENT: N_("absent"),
}
MARK_EFFECTS = {Mark.CORRECT: REVERSE + BOLD, Mark.PRESENT: BOLD, Mark.ABSENT: DIM}
# Without colour, the characters on each side of a letter show its mark.
_MARK_BRACKETS = {Mark.CORRECT: "[]", Mark.PRESENT: "()", Mark.ABSENT: "--"}

# The corners clockwise from the top left, then the horizontal line and the vertical line.
_LIGHT_BOX = "┌┐┘└─│"
_HEAVY_BOX = "┏┓┛┗━┃"
_DOUBLE_BOX = "╔╗╝╚═║"
_NO_BOX = " " * 6
_MARK_BOXES = {Mark.CORRECT: _DOUBLE_BOX, Mark.PRESENT: _LIGHT_BOX, Mark.ABSENT: _NO_BOX}


class TileState(Enum):
    """The look of a tile that is not drawn in the colour of a mark."""

    HIDDEN = auto()  # Below the answer of a solved board.
    EMPTY = auto()  # In a row that is still to be played.
    OPEN = auto()  # In the current row, with no letter typed yet. It may show a known letter.
    TYPED = auto()
    CURSOR = auto()  # In the current row, where the player has moved back to edit.
    FLIPPING = auto()  # Halfway through being revealed.
    FLASHING = auto()  # Lit up after a win.
    FADED = auto()  # A letter that no longer matters.


class Tile(NamedTuple):
    """A letter in lower case, or a space, and how it looks."""

    letter: str
    look: Mark | TileState


class TileSize(NamedTuple):
    """The size of a tile in columns and lines, and the space between one tile and the next."""

    columns: int
    lines: int
    column_gap: int
    line_gap: int

    def row_width(self, tile_count: int) -> int:
        """Return the width of this many tiles."""
        return tile_count * (self.columns + self.column_gap) - self.column_gap

    def rows_in(self, lines: int) -> int:
        """Return how many rows of tiles fit in this many lines."""
        return (lines + self.line_gap) // (self.lines + self.line_gap)


# From the largest to the smallest: columns and lines of a tile, and then the gaps between tiles.
HUGE = TileSize(11, 5, 2, 1)
LARGE = TileSize(7, 3, 2, 1)
SQUARE = TileSize(5, 3, 1, 0)
WIDE = TileSize(5, 1, 1, 1)
SPACED = TileSize(3, 1, 1, 1)
SMALL = TileSize(3, 1, 1, 0)
TIGHT = TileSize(3, 1, 0, 0)
NARROW = TileSize(2, 1, 0, 0)
TINY = TileSize(1, 1, 0, 0)


def draw_tile(tile: Tile, size: TileSize, alphabet: Alphabet, style: Style) -> list[str]:
    """Return the lines of one tile."""
    capital = alphabet.upper(tile.letter)
    match tile.look:
        case Mark() as mark if style.has_colour:
            return _filled(capital, style.theme.marks[mark], size, style)
        case Mark() as mark:
            text = style.effect(
                _letter_with_mark(tile.letter, capital, mark, size, style), MARK_EFFECTS[mark]
            )
            return _boxed(text, 3 if size.columns >= 3 else 1, _MARK_BOXES[mark], size, style)
        case TileState.FLASHING if style.has_colour:
            return _filled(capital, FLASH, size, style)
        case TileState.FLASHING:
            return _boxed(style.bold(capital), 1, _HEAVY_BOX, size, style)
        case TileState.FLIPPING:
            return _boxed(style.graphics("━" * size.columns), size.columns, None, size, style)
        case TileState.HIDDEN | TileState.FADED:
            return _boxed(style.faint(capital), 1, None, size, style)

    # The remaining states are those of rows that are not played yet.
    is_typed = tile.look in (TileState.TYPED, TileState.CURSOR)
    if size.lines > 1:
        if not is_typed:
            return _boxed(style.faint(capital), 1, _LIGHT_BOX, size, style, faint_box=True)
        box = _HEAVY_BOX if tile.look is TileState.CURSOR else _LIGHT_BOX
        return _boxed(style.bold(capital), 1, box, size, style)
    if tile.look is TileState.CURSOR:
        return [style.effect((capital.strip() or "_").center(size.columns), REVERSE + BOLD)]
    if is_typed and style.has_colour:
        return _filled(capital, NEUTRAL, size, style)
    if is_typed:
        return _boxed(style.bold(capital), 1, None, size, style)
    placeholder = "_" if tile.look is TileState.OPEN else style.graphics("·")
    # Without colour, lower case is what tells a known letter from a typed one.
    known_letter = capital if style.has_colour else tile.letter
    return _boxed(style.faint(known_letter.strip() or placeholder), 1, None, size, style)


def _filled(capital: str, colours: ColourPair, size: TileSize, style: Style) -> list[str]:
    """Draw a solid tile. It uses background colour, because that fills a cell in every font."""
    lines = [style.filled(" " * size.columns, colours)] * size.lines
    lines[size.lines // 2] = style.filled(capital.center(size.columns), colours)
    if size.lines > 1 and size.line_gap == 0 and style.has_graphics:
        # A quarter block in reverse video leaves a gap in the terminal's own background colour.
        lines[-1] = style.coloured("▂" * size.columns, colours.background, REVERSE)
    return lines


def _boxed(
    text: str,
    text_width: int,
    box: str | None,
    size: TileSize,
    style: Style,
    faint_box: bool = False,
) -> list[str]:
    """Centre the text in a tile, inside a box if one is given and the tile is tall enough."""

    def centred(columns: int) -> str:
        left = (columns - text_width) // 2
        return " " * left + text + " " * (columns - text_width - left)

    if box is None or size.lines == 1:
        lines = [" " * size.columns] * size.lines
        lines[size.lines // 2] = centred(size.columns)
        return lines

    def edge(characters: str) -> str:
        characters = style.graphics(characters)
        return style.faint(characters) if faint_box else characters

    top_left, top_right, bottom_right, bottom_left, horizontal, vertical = tuple(box)
    inside = size.columns - 2
    lines = [edge(vertical + " " * inside + vertical)] * size.lines
    lines[0] = edge(top_left + horizontal * inside + top_right)
    lines[size.lines // 2] = edge(vertical) + centred(inside) + edge(vertical)
    lines[-1] = edge(bottom_left + horizontal * inside + bottom_right)
    return lines


def _letter_with_mark(letter: str, capital: str, mark: Mark, size: TileSize, style: Style) -> str:
    """Show a mark without colour. The smallest tiles can only use the letter's case."""
    if size.columns >= 3:
        left, right = tuple(_MARK_BRACKETS[mark])
        return left + capital + right
    return {Mark.CORRECT: capital, Mark.PRESENT: letter, Mark.ABSENT: style.graphics("·")}[mark]


def draw_row(
    tiles: Sequence[Tile],
    size: TileSize,
    alphabet: Alphabet,
    style: Style,
    punctuation: Mapping[int, str] | None = None,
) -> list[str]:
    """Return the lines of a row of tiles.

    `punctuation` has characters to show between the tiles, by the number of tiles before them.
    """
    parts = [draw_tile(tile, size, alphabet, style) for tile in tiles]
    for position, characters in sorted((punctuation or {}).items(), reverse=True):
        text_size = size._replace(columns=len(characters))
        parts.insert(
            position, _boxed(style.bold(characters), len(characters), None, text_size, style)
        )
    return [(" " * size.column_gap).join(line) for line in zip(*parts, strict=True)]


def small_tile(tile: Tile, alphabet: Alphabet, style: Style) -> str:
    """Draw a tile that fits in a line of text."""
    return draw_tile(tile, SMALL, alphabet, style)[0]


def clue_row(clue: Clue, alphabet: Alphabet, style: Style, size: TileSize = SMALL) -> str:
    """Draw a clue on one line, or describe it for a screen reader."""
    if style.screen_reader:
        return f"{spoken_word(clue.guess, alphabet)}: {spoken_marks(clue, alphabet)}."
    return draw_row([Tile(*tile) for tile in clue.tiles], size, alphabet, style)[0]


def spoken_word(word: str, alphabet: Alphabet) -> str:
    """Capitalise only the first letter, because some screen readers spell out capitals."""
    return alphabet.upper(word[:1]) + word[1:]


def spoken_marks(clue: Clue, alphabet: Alphabet) -> str:
    """Return a phrase such as "C absent, R absent, A elsewhere, N absent, E in place"."""
    return ", ".join(
        f"{alphabet.upper(letter)} {_(MARK_NAMES[mark])}" for letter, mark in clue.tiles
    )


def legend(alphabet: Alphabet, style: Style, size: TileSize = SMALL) -> str:
    """Explain how the marks are shown, for output without colour."""
    example_size = TINY if size.columns < 3 else SMALL
    return "  ".join(
        f"{draw_tile(Tile(alphabet.letters[0], mark), example_size, alphabet, style)[0]} {_(name)}"
        for mark, name in MARK_NAMES.items()
    )
