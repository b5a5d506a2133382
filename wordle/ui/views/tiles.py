"""Tiles. In colour they are nothing but background, which alone fills a cell in every font."""

from enum import Enum, auto
from typing import NamedTuple

from wordle.core.alphabet import Alphabet
from wordle.core.scoring import Clue, Mark
from wordle.ui.views.theme import BOLD, DIM, GREY, REVERSE, TYPED, Style

MEANINGS = {Mark.CORRECT: "in place", Mark.PRESENT: "elsewhere", Mark.ABSENT: "absent"}

# Without colour, the shape around a letter tells its mark.
_BRACKETS = {Mark.CORRECT: "[]", Mark.PRESENT: "()", Mark.ABSENT: "--"}
EFFECTS = {Mark.CORRECT: REVERSE + BOLD, Mark.PRESENT: BOLD, Mark.ABSENT: DIM}
# Corners clockwise from the top left, then the top and bottom edge, then the sides.
_LIGHT, _HEAVY, _DOUBLE, _NO_BOX = "╭╮╯╰─│", "┏┓┛┗━┃", "╔╗╝╚═║", " " * 6


class Look(Enum):
    """Of a tile that has no mark."""

    BLANK = auto()  # Below a solved board's answer.
    EMPTY = auto()  # In a row that is still to come.
    TYPING = auto()
    HINTED = auto()  # In the row that is being typed, where a hint has shown the letter.
    TURNING = auto()


class Tile(NamedTuple):
    letter: str  # In lower case; a space if it has none.
    look: Mark | Look


class TileSize(NamedTuple):
    columns: int
    rows: int
    gap: int
    row_gap: int

    def width(self, tiles: int) -> int:
        return tiles * (self.columns + self.gap) - self.gap

    def rows_in(self, lines: int) -> int:
        return (lines + self.row_gap) // (self.rows + self.row_gap)


HUGE = TileSize(11, 5, 2, 1)
LARGE = TileSize(7, 3, 2, 1)
WIDE = TileSize(5, 1, 2, 1)
SPACED = TileSize(3, 1, 1, 1)
SMALL = TileSize(3, 1, 1, 0)
TIGHT = TileSize(3, 1, 0, 0)
TINY = TileSize(1, 1, 0, 0)

_BOXES = {Mark.CORRECT: _DOUBLE, Mark.PRESENT: _LIGHT, Look.TYPING: _HEAVY, Look.HINTED: _HEAVY}


def draw_row(row: list[Tile], size: TileSize, alphabet: Alphabet, style: Style) -> list[str]:
    drawn = [_draw(tile, size, alphabet, style) for tile in row]
    return list(map((" " * size.gap).join, zip(*drawn, strict=True)))


def small_tile(tile: Tile, alphabet: Alphabet, style: Style) -> str:
    return _draw(tile, SMALL, alphabet, style)[0]


def clue_row(clue: Clue, alphabet: Alphabet, style: Style, size: TileSize = SMALL) -> str:
    return draw_row([Tile(*tile) for tile in clue.tiles], size, alphabet, style)[0]


def legend(alphabet: Alphabet, style: Style, size: TileSize = SMALL) -> str:
    size = size if size is TINY else SMALL
    return "  ".join(
        f"{_draw(Tile(alphabet.letters[0], mark), size, alphabet, style)[0]} {meaning}"
        for mark, meaning in MEANINGS.items()
    )


def faint(text: str, style: Style) -> str:
    return style.tint(text, GREY) if style.coloured else style.effect(text, DIM)


def _draw(tile: Tile, size: TileSize, alphabet: Alphabet, style: Style) -> list[str]:
    blank, letter = " " * size.columns, alphabet.upper(tile.letter)
    around = [blank] * (size.rows // 2)
    match tile.look:
        case Look.BLANK:
            return [blank] * size.rows
        case Look.EMPTY if size.rows > 1:  # Corners alone, since many fonts break a long edge.
            top, bottom = (
                (" " * (size.columns - 2)).join("╭╮"),
                (" " * (size.columns - 2)).join("╰╯"),
            )
            return [
                faint(style.art(line), style) for line in (top, *[blank] * (size.rows - 2), bottom)
            ]
        case Look.EMPTY:
            return [faint(style.art("·".center(size.columns)), style)]
        case Look.TURNING:
            return [*around, style.art("━" * size.columns), *around]
    if not style.coloured:
        return _without_colour(tile, letter, size, style)
    paint = style.theme.paints[tile.look] if isinstance(tile.look, Mark) else TYPED
    if tile.look is Look.HINTED:
        paint = paint._replace(ink=GREY)
    return [style.paint(line, paint) for line in (*around, letter.center(size.columns), *around)]


def _without_colour(tile: Tile, capital: str, size: TileSize, style: Style) -> list[str]:
    look = tile.look
    if isinstance(look, Mark):
        one_wide = (style.art("·"), tile.letter, capital)[look]
        text = one_wide if size is TINY else capital.join(_BRACKETS[look])
        effect = EFFECTS[look]
    else:
        text, effect = (capital.strip() or "_", BOLD) if look is Look.TYPING else (tile.letter, DIM)
    if size.rows == 1:
        return [_centred(text, effect, size.columns, style)]
    top_left, top_right, bottom_right, bottom_left, edge, side = tuple(
        style.art(_BOXES.get(look, _NO_BOX))
    )
    inside = size.columns - 2
    around = [side + " " * inside + side] * (size.rows // 2 - 1)
    middle = side + _centred(text, effect, inside, style) + side
    top, bottom = top_left + edge * inside + top_right, bottom_left + edge * inside + bottom_right
    return [top, *around, middle, *around, bottom]


def _centred(text: str, effect: str, columns: int, style: Style) -> str:
    margin = " " * ((columns - len(text)) // 2)
    return margin + style.effect(text, effect) + margin
