"""A game's boards, side by side as far as they fit."""

from collections.abc import Sequence

from wordle.core.game import Game
from wordle.core.hints import hinted_letters
from wordle.core.scoring import Clues, is_solved
from wordle.ui.views.text import abreast
from wordle.ui.views.theme import BOLD, Style
from wordle.ui.views.tiles import SMALL, TIGHT, TINY, Look, Tile, TileSize, draw_row, faint


def boards_abreast(game: Game, size: TileSize, columns: int, style: Style) -> int:
    """How many boards share a band, so that the bands are even. 0 if not even one fits."""
    gap, count = _gap(size), game.rules.boards
    most = (columns + gap) // (size.width(game.length) + gap) - _needs_guesses(size, style)
    return -(-count // -(-count // most)) if most > 0 else 0


def rows_that_fit(game: Game, size: TileSize, across: int, lines: int) -> int:
    bands = -(-game.rules.boards // across)
    labels = bands * (game.rules.boards > 1)
    return size.rows_in((lines - labels - (bands - 1)) // bands)


def draw_boards(
    game: Game,
    rows: range,
    size: TileSize,
    across: int,
    style: Style,
    typed: str = "",
    turning: int | None = None,
) -> list[str]:
    """These rows of every board. `turning` is the tile of the last guess that is turning over."""
    alphabet, drawn = game.rules.alphabet, []
    for number, clues in enumerate(game.boards):
        lines = []
        for row in rows:
            tiles = _tiles(game, number, row, typed, turning)
            lines += [""] * size.row_gap + draw_row(tiles, size, alphabet, style)
        shown = clues if turning is None else clues[: len(game.guesses) - 1]
        label = [_label(number, shown, size.width(game.length), style)] if game.boards[1:] else []
        drawn.append(label + lines[size.row_gap :])
    words = [""] * (game.rules.boards > 1) + [
        alphabet.upper(game.guesses[row]) if row < len(game.guesses) else " " * game.length
        for row in rows
    ]
    lines = []
    for start in range(0, len(drawn), across):
        band = [words] * _needs_guesses(size, style) + drawn[start : start + across]
        lines += ["", *abreast(band, _gap(size))]
    return lines[1:]


def played_rows(game: Game, columns: int, style: Style) -> list[str]:
    """The guesses so far, for a stream of lines."""
    wanted = min(game.rules.boards, 4)
    size = SMALL if boards_abreast(game, SMALL, columns, style) >= wanted else TIGHT
    across = max(boards_abreast(game, size, columns, style), 1)
    return draw_boards(game, range(len(game.guesses)), size, across, style)


def _tiles(game: Game, board: int, row: int, typed: str, turning: int | None) -> list[Tile]:
    clues: Sequence[Clues] = game.boards
    played = len(game.guesses)
    if row < len(clues[board]):
        tiles = [Tile(*tile) for tile in clues[board][row].tiles]
        if turning is not None and row == played - 1:
            rest = [Tile(letter, Look.TYPING) for letter, _ in tiles[turning + 1 :]]
            return [*tiles[:turning], Tile(" ", Look.TURNING), *rest]
        return tiles
    # A board that is being solved at this moment must not give that away.
    if is_solved(clues[board]) and (turning is None or len(clues[board]) < played):
        return [Tile(" ", Look.BLANK if clues[1:] else Look.EMPTY)] * game.length
    if row > played or game.over or turning is not None:
        return [Tile(" ", Look.EMPTY)] * game.length
    hinted = hinted_letters(game, board)
    return [
        Tile(hinted[n], Look.HINTED)
        if n >= len(typed) and n in hinted
        else Tile(letter, Look.TYPING)
        for n, letter in enumerate(typed.ljust(game.length))
    ]


def _label(number: int, clues: Clues, columns: int, style: Style) -> str:
    if not is_solved(clues):
        return faint(str(number + 1).center(columns), style)
    text = f"{number + 1}: in {len(clues)}"
    return style.effect(
        (text if len(text) <= columns else f"{number + 1}:ok").center(columns)[:columns], BOLD
    )


def _needs_guesses(size: TileSize, style: Style) -> bool:
    """Tiles one column wide and without colour leave absent letters out, so the words stand by."""
    return size is TINY and not style.coloured


def _gap(size: TileSize) -> int:
    return 3 * size.gap if size.gap > 1 else 3 + size.gap
