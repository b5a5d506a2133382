"""Drawing a game's boards.

Several boards are placed side by side. If they do not all fit, the rest go below. Each group of
boards that stand side by side is called a *band*. Each of several boards has a *label* above
it, and a *caption* below it with the letters that it has but that are not placed.
"""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from wordle.core.constraints import constraints_from_clues
from wordle.core.game import Game, known_letters, revealed_letters
from wordle.core.scoring import Mark, is_solved
from wordle.core.translation import _
from wordle.terminal.text import (
    block,
    count_that_fit,
    even_group_size,
    grid,
    pad_height,
    side_by_side,
    total_length,
    width,
)
from wordle.terminal.theme import BOLD, REVERSE, Style
from wordle.terminal.tiles import (
    TILE_3X1,
    TILE_3X1_TOUCHING,
    Tile,
    TileSize,
    TileState,
    draw_row,
)

SKIPPED_TILE = "_"  # This stands for a tile that the player has skipped, to fill in later.
_MARGIN = 1  # A live board has this many columns on each side, so that a row has room to shake.
_SHAKE_OFFSETS = (-1, 1, -1, 1, 0)  # A refused row is moved by this many columns in each frame.
_CELEBRATION_LAPS = 2  # The light runs along the winning row this many times.
_BOARD_GAP = 2  # This is in addition to the margins, if there is room for it.
# Tiles lose their gaps if fewer boards than this fit side by side. Four is enough to draw the
# largest game, of eight boards, in two bands.
_WANTED_BOARDS_ACROSS = 4
_LABEL_AND_CAPTION_LINES = 2
_STANDARD_ROWS = 6  # A board with unlimited tries starts with as many rows as a standard one.
_PRINTED_BOARD_LINES = 13  # A printed board has gaps between its rows until it is this tall.


class AnimationKind(Enum):
    """The ways in which a row can be animated."""

    REVEAL = auto()  # The last guess turns over, tile by tile.
    SHAKE = auto()  # The typed row is refused.
    CELEBRATE = auto()  # A light runs along the winning row.


class Animation(NamedTuple):
    """One frame of an animation. `step` counts from 0."""

    kind: AnimationKind
    step: int


def animation_steps(kind: AnimationKind, word_length: int) -> int:
    """Return the number of frames that an animation has."""
    steps = {
        AnimationKind.REVEAL: word_length,
        AnimationKind.SHAKE: len(_SHAKE_OFFSETS),
        AnimationKind.CELEBRATE: _CELEBRATION_LAPS * word_length,
    }
    return steps[kind]


class BoardsView(NamedTuple):
    """What the boards show.

    Attributes:
        game: The game.
        typed: The letters of the guess that is being typed, which may include SKIPPED_TILE.
        cursor: The position that the next letter goes to, if it is not simply after the last.
        animation: The frame of the animation that is playing, if any.
        selected: The board whose clues colour the on-screen keyboard, if the player chose one.
    """

    game: Game
    typed: str = ""
    cursor: int | None = None
    animation: Animation | None = None
    selected: int | None = None

    @property
    def visible_game(self) -> Game:
        """The game without a guess that is still being revealed, so that nothing gives it away."""
        if self.step_of(AnimationKind.REVEAL) is None:
            return self.game
        return Game(self.game.puzzle, self.game.guesses[:-1], revealed=self.game.revealed)

    def step_of(self, kind: AnimationKind) -> int | None:
        """Return the current step of this kind of animation, or None if it is not playing."""
        if self.animation is None or self.animation.kind is not kind:
            return None
        return self.animation.step


class Arrangement(NamedTuple):
    """The size of the tiles, the boards in a band and the gap between them, and the total lines."""

    size: TileSize
    across: int
    gap: int
    height: int


def _total_rows(game: Game) -> int:
    """Return the number of rows on a board. With unlimited tries, the board grows as needed."""
    return game.rules.tries or max(_rows_in_use(game), _STANDARD_ROWS)


def _rows_in_use(game: Game) -> int:
    """Count the rows that have been played, and the one that is being typed."""
    return len(game.guesses) if game.over else len(game.guesses) + 1


def arrange(
    game: Game, size: TileSize, columns: int, height: int, min_rows: int | None, style: Style
) -> Arrangement | None:
    """Fit the boards in, or return None. Solved boards count too, so the tiles keep their size."""
    count = game.rules.boards
    board_width = size.row_width(game.length) + 2 * _MARGIN
    guess_lists = int(_needs_guess_list(size, style))
    max_across = columns // board_width - guess_lists
    if max_across < (min(count, _WANTED_BOARDS_ACROSS) if size.column_gap else 1):
        return None
    across = even_group_size(count, max_across)
    band_count = ceil(count / across)
    row_lines = _lines_for_rows(game, height // band_count)
    row_count = size.rows_in(row_lines)
    if row_count < _total_rows(game) and (min_rows is None or row_count < min_rows):
        return None
    gap = min(columns // (across + guess_lists) - board_width, _BOARD_GAP)
    full_height = total_length(_total_rows(game), size.lines, _row_gap(game, size))
    if count > 1:
        # Coloured tiles that stand apart would read downwards once their rows had closed up.
        if size.column_gap and style.has_colour and row_lines < full_height:
            return None
        full_height += _LABEL_AND_CAPTION_LINES + _row_gap(game, size)
    return Arrangement(size, across, gap, min(height, band_count * full_height))


def draw_live_boards(
    view: BoardsView, arrangement: Arrangement, scrolled_rows: int, style: Style
) -> tuple[list[str], int]:
    """Return the lines of the boards, and how many rows in use there was no room for."""
    game = view.visible_game
    size, across, gap, height = arrangement
    bands = _bands(game, across)
    open_bands = _open_bands(game, bands)
    # A band that has shrunk to its words leaves the rest of its lines to the others.
    word_height = min(size.lines + _LABEL_AND_CAPTION_LINES, height // len(bands))
    word_lines = word_height * (len(bands) - len(open_bands))
    open_height = (height - word_lines) // max(len(open_bands), 1)
    row_lines = _lines_for_rows(game, open_height)
    hidden_rows = max(_rows_in_use(game) - size.rows_in(row_lines), 0) if open_bands else 0
    first_row = max(hidden_rows - scrolled_rows, 0)
    # Only a single board shows the rows that are still to be played.
    row_count = _total_rows(game) if game.rules.boards == 1 else _rows_in_use(game)
    rows = range(first_row, min(first_row + size.rows_in(row_lines), row_count))

    lines = []
    for band in bands:
        drawn = [
            _draw_board(view, board, _shown(game, board, rows), row_lines, size, style)
            for board in band
        ]
        if band in open_bands and _needs_guess_list(size, style):
            drawn.insert(0, _guess_list(game, rows, row_lines))
        band_height = open_height if band in open_bands else word_height
        lines += pad_height(side_by_side(drawn, gap), band_height)[:band_height]
    return (lines if game.over else pad_height(lines, height)), hidden_rows


def played_rows(game: Game, columns: int, style: Style) -> list[str]:
    """Draw the guesses so far, for line mode and the scrollback. A finished game is shown whole."""
    count = game.rules.boards
    gap = _BOARD_GAP + 2 * _MARGIN
    across = count_that_fit(columns, TILE_3X1.row_width(game.length), gap)
    size = TILE_3X1 if across >= min(count, _WANTED_BOARDS_ACROSS) else TILE_3X1_TOUCHING
    across = max(count_that_fit(columns, size.row_width(game.length), gap), 1)
    # Only colours run together, so rows without them need no gaps.
    row_lines = _PRINTED_BOARD_LINES if style.has_colour else 0
    drawn = []
    for board, clues in enumerate(game.boards):
        rows = range(len(clues))
        if count > 1 and not game.over:
            rows = _shown(game, board, range(_rows_in_use(game)))
        lines = block(_draw_board(BoardsView(game), board, rows, row_lines, size, style))
        drawn.append([line[_MARGIN:-_MARGIN] for line in lines])
    return grid(drawn, even_group_size(count, across), gap)


def _is_open(game: Game, board: int) -> bool:
    """Whether a board shows its rows. Each of several shrinks to its word when it is finished."""
    return game.rules.boards == 1 or not (game.over or is_solved(game.boards[board]))


def _shown(game: Game, board: int, rows: range) -> range:
    """Return these rows, or only that of the board's word. A missed word follows the guesses."""
    clues = game.boards[board]
    word_row = len(clues) - 1 if is_solved(clues) else len(clues)
    return rows if _is_open(game, board) else range(word_row, word_row + 1)


def _bands(game: Game, across: int) -> list[list[int]]:
    """Divide the boards into bands. They stay in order unless that takes more bands with rows."""
    boards = list(range(game.rules.boards))
    starts = range(0, len(boards), across)
    in_order = [boards[start : start + across] for start in starts]
    # Otherwise the open boards fill whole bands from the bottom, and the solved ones go above.
    boards.sort(key=lambda board: _is_open(game, board))
    regrouped = [boards[: len(boards) - start][-across:] for start in reversed(starts)]
    return min(in_order, regrouped, key=lambda bands: len(_open_bands(game, bands)))


def _open_bands(game: Game, bands: list[list[int]]) -> list[list[int]]:
    return [band for band in bands if any(_is_open(game, board) for board in band)]


def _lines_for_rows(game: Game, band_height: int) -> int:
    """Return the lines that the label and caption leave. The caption gives way to the only row."""
    if game.rules.boards == 1:
        return band_height
    return max(band_height - _LABEL_AND_CAPTION_LINES, min(band_height - 1, 1))


def _row_gap(game: Game, size: TileSize) -> int:
    return 1 if game.rules.boards > 1 and size.lines == 1 else size.line_gap


def _stack_rows(rows: Sequence[list[str]], gap: int, height: int) -> list[str]:
    """Put gaps between as many rows as `height` has room for. The oldest rows close up first."""
    spare_lines = height - sum(map(len, rows))
    lines: list[str] = []
    for index, row in enumerate(rows):
        if index > 0 and len(rows) - index <= spare_lines:
            lines += [""] * gap
        lines += row
    return lines


def _draw_board(
    view: BoardsView, board: int, rows: range, row_lines: int, size: TileSize, style: Style
) -> list[str]:
    game = view.visible_game
    shake_step = view.step_of(AnimationKind.SHAKE)
    blocks = []
    for row in rows:
        tiles = _tiles_in_row(view, board, row)
        lines = draw_row(tiles, size, game.rules.alphabet, style)
        offset = 0
        if shake_step is not None and row == len(game.guesses):
            offset = _SHAKE_OFFSETS[shake_step]
        left, right = " " * (_MARGIN + offset), " " * (_MARGIN - offset)
        blocks.append([left + line + right for line in lines])
    if game.rules.boards == 1:
        return _stack_rows(blocks, _row_gap(game, size), row_lines)
    columns = size.row_width(game.length)
    if _is_open(game, board):
        blocks.append([" " * _MARGIN + _caption(game, board, columns, style)])
    lines = _stack_rows(blocks, _row_gap(game, size), row_lines + 1)
    return [" " * _MARGIN + _label(view, board, columns, style), *lines]


def _tiles_in_row(view: BoardsView, board: int, row: int) -> list[Tile]:
    game = view.visible_game
    has_several = game.rules.boards > 1
    if row < len(view.game.boards[board]):
        return _played_tiles(view, board, row)
    if game.over and has_several:
        return [Tile(letter, TileState.TYPED) for letter in game.puzzle.answers[board]]
    if game.over or row > len(game.guesses):
        return [Tile(" ", TileState.EMPTY)] * game.length

    # The row shows the letters that hints have given away. With several boards it also shows the
    # letters that guesses have placed, because it is hard to remember those for each board.
    known = known_letters(game, board) if has_several else revealed_letters(game, board)
    untyped = TileState.SLOT if has_several else TileState.AWAITING_LETTER
    tiles = []
    for position, letter in enumerate(view.typed.ljust(game.length)):
        if position == view.cursor:
            tiles.append(Tile(letter, TileState.CURSOR))
        elif letter == " " or (letter == SKIPPED_TILE and position in known):
            tiles.append(Tile(known.get(position, " "), untyped))
        else:
            tiles.append(Tile(letter, TileState.TYPED))
    return tiles


def _played_tiles(view: BoardsView, board: int, row: int) -> list[Tile]:
    game = view.game
    clue = game.boards[board][row]
    is_last_guess = row == len(game.guesses) - 1
    reveal_step = view.step_of(AnimationKind.REVEAL) if is_last_guess else None
    celebrate_step = view.step_of(AnimationKind.CELEBRATE) if clue.solved else None
    tiles = []
    for position, (letter, mark) in enumerate(clue.tiles):
        look: Mark | TileState = mark
        if reveal_step is not None and position >= reveal_step:
            look = TileState.FLIPPING if position == reveal_step else TileState.TYPED
        elif celebrate_step is not None and position == celebrate_step % game.length:
            look = TileState.FLASHING
        tiles.append(Tile(letter, look))
    return tiles


def _label(view: BoardsView, board: int, columns: int, style: Style) -> str:
    """Return the line above one of several boards: its number, and then its result."""
    game = view.visible_game
    clues = game.boards[board]
    number = board + 1
    if is_solved(clues):
        label = f"{number}: " + _("found in {guesses}").format(guesses=len(clues))
        if len(label) > columns:
            label = f"{number}:{len(clues)}"
        return style.bold(label.center(columns))
    if game.over:
        return style.faint(f"{number}: X".center(columns))
    if board == view.selected:
        return style.effect(str(number).center(columns), REVERSE + BOLD)
    return style.faint(style.graphics(f" {number} ".center(columns, "─")))


def _caption(game: Game, board: int, columns: int, style: Style) -> str:
    """Return the line below one of several boards: the letters that it has but are not placed."""
    found = Counter(dict(constraints_from_clues(game.boards[board]).min_counts))
    unplaced = found - Counter(known_letters(game, board).values())
    capitals = [game.rules.alphabet.upper(letter) for letter in unplaced.elements()]
    if not capitals:
        return ""
    letters = f" {' '.join(capitals)} " if style.has_colour else " ".join(capitals)
    template = _("has {letters}")
    if width(template.format(letters=letters)) > columns:
        template, letters = "{letters}", "".join(capitals)
    if style.has_colour:
        letters = style.filled(letters, style.theme.marks[Mark.PRESENT])
    return template.format(letters=letters)


def _needs_guess_list(size: TileSize, style: Style) -> bool:
    """Without colour, the smallest tiles do not show absent letters, so the guesses are listed."""
    return not size.has_room_for_brackets and not style.has_colour


def _guess_list(game: Game, rows: range, row_lines: int) -> list[str]:
    """Return the guess in each of these rows as plain text, level with the rows of the boards."""
    guesses = pad_height([game.rules.alphabet.upper(guess) for guess in game.guesses], rows.stop)
    blocks = [[guesses[row].ljust(game.length)] for row in rows]
    if game.rules.boards == 1:
        return _stack_rows(blocks, 0, row_lines)
    return ["", *_stack_rows([*blocks, [""]], 1, row_lines + 1)]
