"""Drawing tiles, at every size, with and without colour."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordle.core.alphabet import Alphabet
from wordle.core.game import Game
from wordle.core.scoring import Clue, Mark
from wordle.core.translation import N_, _
from wordle.terminal.text import centre, count_that_fit, pad, total_length, width
from wordle.terminal.theme import BOLD, DIM, FLASH, NEUTRAL, REVERSE, Colour, ColourPair, Style

MARK_NAMES = {
    Mark.CORRECT: N_("in place"),
    Mark.PRESENT: N_("elsewhere"),
    Mark.ABSENT: N_("absent"),
}
_MARK_EFFECTS = {Mark.CORRECT: REVERSE + BOLD, Mark.PRESENT: BOLD, Mark.ABSENT: DIM}
# Without colour, the characters on each side of a letter show its mark.
_MARK_BRACKETS = {Mark.CORRECT: ("[", "]"), Mark.PRESENT: ("(", ")"), Mark.ABSENT: ("-", "-")}
_BRACKETED_LETTER_WIDTH = len("[A]")
_SLOT_COLOUR = Colour(0x2A2C2E, index_256=235, code_16=30)

# A box is given as its corners, clockwise from the top left, and then its horizontal line and its
# vertical line.
_LIGHT_BOX = "┌┐┘└─│"
_HEAVY_BOX = "┏┓┛┗━┃"
_DOUBLE_BOX = "╔╗╝╚═║"
_NO_BOX = " " * 6
_MARK_BOXES = {Mark.CORRECT: _DOUBLE_BOX, Mark.PRESENT: _LIGHT_BOX, Mark.ABSENT: _NO_BOX}


class TileState(Enum):
    """The look of a tile that is not drawn in the colour of a mark."""

    EMPTY = auto()  # In a row that is still to be played.
    AWAITING_LETTER = auto()  # In the current row, but not typed yet. It may show a known letter.
    SLOT = auto()  # The same on several boards, which have no empty rows to show their shape.
    TYPED = auto()  # Typed, but not revealed yet.
    CURSOR = auto()  # In the current row, where the player has moved back to edit.
    FLIPPING = auto()  # Halfway through being revealed.
    FLASHING = auto()  # Lit up after a win.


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

    @property
    def has_room_for_brackets(self) -> bool:
        """Whether a mark can be shown without colour, as in "[A]"."""
        return self.columns >= _BRACKETED_LETTER_WIDTH

    def row_width(self, tile_count: int) -> int:
        """Return the width of this many tiles."""
        return total_length(tile_count, self.columns, self.column_gap)

    def rows_in(self, lines: int) -> int:
        """Return how many rows of tiles fit in this many lines."""
        return count_that_fit(lines, self.lines, self.line_gap)


# The sizes are named for their columns and lines, and are listed from the largest to the smallest.
TILE_11X5 = TileSize(columns=11, lines=5, column_gap=2, line_gap=1)
TILE_7X3 = TileSize(columns=7, lines=3, column_gap=2, line_gap=1)
TILE_5X3 = TileSize(columns=5, lines=3, column_gap=1, line_gap=0)
TILE_5X1 = TileSize(columns=5, lines=1, column_gap=1, line_gap=1)
TILE_3X1 = TileSize(columns=3, lines=1, column_gap=1, line_gap=0)
TILE_3X1_TOUCHING = TileSize(columns=3, lines=1, column_gap=0, line_gap=0)
TILE_1X1 = TileSize(columns=1, lines=1, column_gap=0, line_gap=0)


def clue_tiles(clue: Clue) -> list[Tile]:
    """Return a tile for each letter of a guess, in the colour of its mark."""
    return [Tile(letter, mark) for letter, mark in clue.tiles]


def draw_tile(tile: Tile, size: TileSize, alphabet: Alphabet, style: Style) -> list[str]:
    """Return the lines of one tile."""
    capital = alphabet.upper(tile.letter)
    match tile.look:
        case Mark() as mark if style.has_colour:
            return _filled_tile(capital, style.theme.marks[mark], size, style)
        case Mark() as mark:
            text = _letter_with_mark(tile.letter, capital, mark, size, style)
            text = style.effect(text, _MARK_EFFECTS[mark])
            return _boxed_tile(text, _MARK_BOXES[mark], size, style)
        case TileState.FLASHING if style.has_colour:
            return _filled_tile(capital, FLASH, size, style)
        case TileState.FLASHING:
            return _boxed_tile(style.bold(capital), _HEAVY_BOX, size, style)
        case TileState.FLIPPING:
            return _bare_tile(style.graphics("━" * size.columns), size)
        case TileState.SLOT if style.has_colour and size.lines == 1:
            green = style.theme.marks[Mark.CORRECT].background
            return _filled_tile(capital, ColourPair(green, _SLOT_COLOUR), size, style)
        case TileState.SLOT if style.has_colour:
            text = style.in_colour_of(Mark.CORRECT, capital)
            return _boxed_tile(text, _LIGHT_BOX, size, style, faint_box=True)

    # The remaining states are those of rows that are not played yet. Tall tiles have an outline.
    if size.lines > 1:
        if tile.look is TileState.CURSOR:
            return _boxed_tile(style.bold(capital), _HEAVY_BOX, size, style)
        if tile.look is TileState.TYPED:
            return _boxed_tile(style.bold(capital), _LIGHT_BOX, size, style)
        return _boxed_tile(style.faint(capital), _LIGHT_BOX, size, style, faint_box=True)

    has_letter = tile.letter != " "
    if tile.look is TileState.CURSOR:
        text = capital if has_letter else "_"
        return [style.effect(text.center(size.columns), REVERSE + BOLD)]
    if tile.look is TileState.TYPED:
        if style.has_colour:
            return _filled_tile(capital, NEUTRAL, size, style)
        return _bare_tile(style.bold(capital), size)
    if has_letter:
        # Without colour, lower case is what tells a known letter from a typed one.
        text = capital if style.has_colour else tile.letter
    else:
        text = style.graphics("·") if tile.look is TileState.EMPTY else "_"
    return _bare_tile(style.faint(text), size)


def _filled_tile(capital: str, colours: ColourPair, size: TileSize, style: Style) -> list[str]:
    """Draw a solid tile. It uses background colour, because that fills a cell in every font."""
    lines = [style.filled(" " * size.columns, colours)] * size.lines
    lines[size.lines // 2] = style.filled(capital.center(size.columns), colours)
    # Where tiles touch, a thin block in reverse video leaves a gap in the terminal's own colour.
    if size.lines > 1 and size.line_gap == 0 and style.has_graphics:
        lines[-1] = style.coloured("▂" * size.columns, colours.background, REVERSE)
    if size == TILE_3X1_TOUCHING and style.has_graphics:
        edge = style.coloured("▏", colours.background, REVERSE)
        lines[0] = edge + style.filled(f"{capital} ", colours)
    return lines


def _bare_tile(text: str, size: TileSize) -> list[str]:
    """Centre the text in a tile that has no fill and no outline."""
    lines = [" " * size.columns] * size.lines
    lines[size.lines // 2] = pad(centre(text, size.columns), size.columns)
    return lines


def _boxed_tile(
    text: str, box: str, size: TileSize, style: Style, faint_box: bool = False
) -> list[str]:
    """Centre the text in a tile, inside a box if the tile is tall enough for one."""
    if size.lines == 1:
        return _bare_tile(text, size)

    def outline(characters: str) -> str:
        characters = style.graphics(characters)
        return style.faint(characters) if faint_box else characters

    top_left, top_right, bottom_right, bottom_left, horizontal, vertical = tuple(box)
    inner_width = size.columns - width(vertical + vertical)
    centred_text = pad(centre(text, inner_width), inner_width)
    lines = [outline(vertical + " " * inner_width + vertical)] * size.lines
    lines[0] = outline(top_left + horizontal * inner_width + top_right)
    lines[size.lines // 2] = outline(vertical) + centred_text + outline(vertical)
    lines[-1] = outline(bottom_left + horizontal * inner_width + bottom_right)
    return lines


def _letter_with_mark(letter: str, capital: str, mark: Mark, size: TileSize, style: Style) -> str:
    """Show a mark without colour. The smallest tiles can only use the letter's case."""
    if size.has_room_for_brackets:
        left, right = _MARK_BRACKETS[mark]
        return left + capital + right
    if mark is Mark.CORRECT:
        return capital
    if mark is Mark.PRESENT:
        return letter
    return style.graphics("·")


def draw_row(tiles: Sequence[Tile], size: TileSize, alphabet: Alphabet, style: Style) -> list[str]:
    """Return the lines of a row of tiles."""
    # The tiles of an empty row are all alike, so each different tile is drawn only once.
    lines_by_tile = {tile: draw_tile(tile, size, alphabet, style) for tile in set(tiles)}
    blocks = [lines_by_tile[tile] for tile in tiles]
    gap = " " * size.column_gap
    return [gap.join(parts) for parts in zip(*blocks, strict=True)]


def inline_tile(tile: Tile, alphabet: Alphabet, style: Style) -> str:
    """Draw a tile that fits in a line of text."""
    [line] = draw_tile(tile, TILE_3X1, alphabet, style)
    return line


def clue_row(clue: Clue, alphabet: Alphabet, style: Style, size: TileSize = TILE_3X1) -> str:
    """Draw a clue on one line, or describe it for a screen reader."""
    if style.screen_reader:
        return f"{spoken_word(clue.guess, alphabet)}: {spoken_marks(clue, alphabet)}."
    [line] = draw_row(clue_tiles(clue), size, alphabet, style)
    return line


def spoken_word(word: str, alphabet: Alphabet) -> str:
    """Capitalise only the first letter, because some screen readers spell out capitals."""
    return alphabet.upper(word[:1]) + word[1:]


def spoken_marks(clue: Clue, alphabet: Alphabet) -> str:
    """Return a phrase such as "C absent, R absent, A elsewhere, N absent, E in place"."""
    return ", ".join(
        f"{alphabet.upper(letter)} {_(MARK_NAMES[mark])}" for letter, mark in clue.tiles
    )


def legend(alphabet: Alphabet, style: Style, size: TileSize = TILE_3X1) -> str:
    """Explain how the marks are shown, for output without colour."""
    example_size = TILE_3X1 if size.has_room_for_brackets else TILE_1X1
    example_letter = alphabet.letters[0]
    entries = []
    for mark, name in MARK_NAMES.items():
        [example] = draw_tile(Tile(example_letter, mark), example_size, alphabet, style)
        entries.append(example + " " + _(name))
    return "  ".join(entries)


def spoken_turn(game: Game, turn: int) -> list[str]:
    """Say what one guess got on each board that was still unsolved."""
    alphabet = game.rules.alphabet
    word = spoken_word(game.guesses[turn], alphabet)
    if game.rules.boards == 1:
        return [f"{word}: {spoken_marks(game.clues[turn], alphabet)}."]
    lines = []
    for number, clues in enumerate(game.boards, 1):
        if turn < len(clues):
            result = _("solved") if clues[turn].solved else spoken_marks(clues[turn], alphabet)
            message = _("{word}, board {board}: {result}.")
            lines.append(message.format(word=word, board=number, result=result))
    return lines
