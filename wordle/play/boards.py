"""Drawing a game's boards.

Several boards are placed side by side. If they do not all fit, the rest go below. Each group of
boards that stand side by side is called a *band*.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from wordle.core.game import Game, known_letters, revealed_letters
from wordle.core.scoring import Mark, is_solved
from wordle.core.translation import _
from wordle.terminal.text import (
    count_that_fit,
    even_group_size,
    grid,
    pad_height,
    side_by_side,
    stack,
    width,
)
from wordle.terminal.theme import BOLD, REVERSE, Style
from wordle.terminal.tiles import (
    TILE_3X1,
    TILE_3X1_TOUCHING,
    Tile,
    TileSize,
    TileState,
    clue_tiles,
    draw_row,
)

SKIPPED_TILE = "_"  # This stands for a tile that the player has skipped, to fill in later.
_MARGIN = 1  # A live board has this many columns on each side, so that a row has room to shake.
_SHAKE_OFFSETS = (-1, 1, -1, 1, 0)  # A refused row is moved by this many columns in each frame.
_CELEBRATION_LAPS = 2  # The light runs along the winning row this many times.
_LIVE_BOARD_GAP = 2  # This is in addition to the boards' margins.
# Printed boards have no margins, so they need wider gaps.
_PRINTED_BOARD_GAP = 4
_TIGHT_PRINTED_BOARD_GAP = 3
# Printed tiles lose their gaps if fewer boards than this fit side by side. Four is enough to print
# the largest game, of eight boards, in two bands.
_WANTED_BOARDS_ACROSS = 4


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
        punctuation: Characters to show between the tiles, by the number of tiles before them.
    """

    game: Game
    typed: str = ""
    cursor: int | None = None
    animation: Animation | None = None
    selected: int | None = None
    punctuation: Mapping[int, str] = {}

    @property
    def visible_game(self) -> Game:
        """The game without a guess that is still being revealed, so that nothing gives it away."""
        if self.step_of(AnimationKind.REVEAL) is None:
            return self.game
        return Game(self.game.puzzle, self.game.guesses[:-1])

    def step_of(self, kind: AnimationKind) -> int | None:
        """Return the current step of this kind of animation, or None if it is not playing."""
        if self.animation is None or self.animation.kind is not kind:
            return None
        return self.animation.step


class Arrangement(NamedTuple):
    """Which part of a game is drawn, and how.

    Attributes:
        boards: The indices of the boards to draw.
        rows: The indices of the rows to draw on each board.
        size: The size of the tiles.
        across: The number of boards in a band.
    """

    boards: Sequence[int]
    rows: range
    size: TileSize
    across: int


def boards_across(view: BoardsView, count: int, size: TileSize, columns: int, style: Style) -> int:
    """Return how many of `count` boards go in each band, or 0 if not even one fits."""
    max_across = count_that_fit(columns, _board_width(view, size), _gap_between_boards(size))
    if _needs_guess_list(size, style):
        max_across -= 1  # The list of guesses takes the place of one board in each band.
    if max_across <= 0:
        return 0
    return even_group_size(count, max_across)


def rows_that_fit(game: Game, count: int, size: TileSize, across: int, lines: int) -> int:
    """Return how many rows of each of `count` boards can be shown in this many lines."""
    band_count = ceil(count / across)
    label_lines = band_count if game.rules.boards > 1 else 0
    lines_per_band = (lines - label_lines) // band_count
    return size.rows_in(lines_per_band)


def draw_live_boards(view: BoardsView, arrangement: Arrangement, style: Style) -> list[str]:
    """Draw the boards for the live screen."""
    size = arrangement.size
    drawn = [_draw_live_board(view, board, arrangement, style) for board in arrangement.boards]
    lines = []
    for start in range(0, len(drawn), arrangement.across):
        band = drawn[start : start + arrangement.across]
        if _needs_guess_list(size, style):
            band.insert(0, _guess_list(view.game, arrangement.rows))
        lines += side_by_side(band, _gap_between_boards(size))
    return lines


def solved_boards_line(game: Game, columns: int, style: Style) -> str:
    """Name the solved boards in one line, with their answers if there is room."""
    numbers = []
    entries = []
    for number, clues in enumerate(game.boards, 1):
        if is_solved(clues):
            answer = style.in_colour_of(Mark.CORRECT, game.rules.alphabet.upper(clues[-1].guess))
            numbers.append(str(number))
            entries.append(f"{style.faint(str(number))} {answer}")
    line = "  ".join(entries)
    if width(line) <= columns:
        return line
    message = _("Solved: {words}")
    return style.faint(message.format(words=", ".join(numbers)))


def answers_summary(game: Game, size: TileSize, style: Style) -> list[str]:
    """Draw each board of a finished game as one row: its answer, and the guess that found it."""
    rows = []
    for board, clues in enumerate(game.boards):
        if is_solved(clues):
            mark = Mark.CORRECT
            result = _("in {guesses}").format(guesses=len(clues))
        else:
            mark = Mark.ABSENT
            result = "X"
        tiles = [Tile(letter, mark) for letter in game.puzzle.answers[board]]
        [answer] = draw_row(tiles, size, game.rules.alphabet, style)
        number = style.faint(str(board + 1))
        rows.append([f"{number} {answer} {result}"])
    return stack(rows, size.line_gap)


def played_rows(
    game: Game, columns: int, style: Style, punctuation: Mapping[int, str] | None = None
) -> list[str]:
    """Draw the guesses so far, for line mode and for the terminal's scrollback."""
    board_count = game.rules.boards
    size = TILE_3X1
    gap = _PRINTED_BOARD_GAP
    wanted_across = min(board_count, _WANTED_BOARDS_ACROSS)
    if count_that_fit(columns, size.row_width(game.length), gap) < wanted_across:
        size = TILE_3X1_TOUCHING
        gap = _TIGHT_PRINTED_BOARD_GAP
    board_width = size.row_width(game.length)
    max_across = max(count_that_fit(columns, board_width, gap), 1)

    drawn = []
    for number, clues in enumerate(game.boards, 1):
        lines = []
        for clue in clues:
            lines += draw_row(clue_tiles(clue), size, game.rules.alphabet, style, punctuation)
        # A board that was solved early has fewer rows than the others.
        lines = pad_height(lines, len(game.guesses))
        if board_count > 1 and is_solved(clues):
            lines.insert(0, style.bold(_solved_label(number, len(clues), board_width)))
        elif board_count > 1:
            lines.insert(0, style.faint(str(number).center(board_width)))
        drawn.append(lines)
    return grid(drawn, even_group_size(board_count, max_across), gap)


def _draw_live_board(
    view: BoardsView, board: int, arrangement: Arrangement, style: Style
) -> list[str]:
    game = view.game
    size = arrangement.size
    shake_step = view.step_of(AnimationKind.SHAKE)
    # The rows that are still to be played are all alike, so each different row is drawn only once.
    lines_by_tiles: dict[tuple[Tile, ...], list[str]] = {}
    rows = []
    for row in arrangement.rows:
        tiles = tuple(_tiles_in_row(view, board, row, size, style))
        if tiles not in lines_by_tiles:
            lines_by_tiles[tiles] = draw_row(
                tiles, size, game.rules.alphabet, style, view.punctuation
            )
        offset = 0
        if shake_step is not None and row == len(game.guesses):
            offset = _SHAKE_OFFSETS[shake_step]
        left_margin = " " * (_MARGIN + offset)
        right_margin = " " * (_MARGIN - offset)
        rows.append([left_margin + line + right_margin for line in lines_by_tiles[tiles]])
    lines = stack(rows, size.line_gap)
    if game.rules.boards > 1:
        label = _live_label(view, board, size.row_width(game.length), style)
        lines.insert(0, " " * _MARGIN + label)
    return lines


def _tiles_in_row(
    view: BoardsView, board: int, row: int, size: TileSize, style: Style
) -> list[Tile]:
    game = view.game
    if row < len(game.boards[board]):
        return _played_tiles(view, board, row, size, style)
    if is_solved(view.visible_game.boards[board]) and game.rules.boards > 1:
        return [Tile(" ", TileState.HIDDEN)] * game.length
    is_revealing = view.step_of(AnimationKind.REVEAL) is not None
    is_being_typed = row == len(game.guesses) and not game.over and not is_revealing
    if not is_being_typed:
        return [Tile(" ", TileState.EMPTY)] * game.length

    # The row shows the letters that hints have given away. With several boards it also shows the
    # letters that guesses have placed, because it is hard to remember those for each board.
    known = known_letters(game, board) if game.rules.boards > 1 else revealed_letters(game, board)
    tiles = []
    for position, letter in enumerate(view.typed.ljust(game.length)):
        if position == view.cursor:
            tiles.append(Tile(letter, TileState.CURSOR))
        elif letter == " " or (letter == SKIPPED_TILE and position in known):
            tiles.append(Tile(known.get(position, " "), TileState.AWAITING_LETTER))
        else:
            tiles.append(Tile(letter, TileState.TYPED))
    return tiles


def _played_tiles(
    view: BoardsView, board: int, row: int, size: TileSize, style: Style
) -> list[Tile]:
    game = view.game
    clue = game.boards[board][row]
    is_last_guess = row == len(game.guesses) - 1
    reveal_step = view.step_of(AnimationKind.REVEAL) if is_last_guess else None
    celebrate_step = view.step_of(AnimationKind.CELEBRATE) if clue.solved else None
    is_solved_before_others = (
        is_solved(view.visible_game.boards[board]) and not view.visible_game.over
    )

    tiles = []
    for position, (letter, mark) in enumerate(clue.tiles):
        look: Mark | TileState = mark
        if reveal_step is not None and position >= reveal_step:
            look = TileState.FLIPPING if position == reveal_step else TileState.TYPED
        elif celebrate_step is not None and position == celebrate_step % game.length:
            look = TileState.FLASHING
        elif is_solved_before_others and not clue.solved:
            look = TileState.FADED
        elif mark is Mark.ABSENT and size.column_gap == 0 and style.has_colour:
            # Grey tiles that touch would merge into a wall, which hides the colours.
            look = TileState.FADED
        tiles.append(Tile(letter, look))
    return tiles


def _live_label(view: BoardsView, board: int, columns: int, style: Style) -> str:
    clues = view.visible_game.boards[board]
    number = board + 1
    if is_solved(clues):
        return style.in_colour_of(Mark.CORRECT, _solved_label(number, len(clues), columns))
    if board == view.selected:
        return style.effect(str(number).center(columns), REVERSE + BOLD)
    return style.faint(style.graphics(f" {number} ".center(columns, "─")))


def _solved_label(number: int, guess_count: int, columns: int) -> str:
    """Return a label such as "2: in 5", centred in the width of a board."""
    result = _("in {guesses}").format(guesses=guess_count)
    label = f"{number}: {result}"
    if len(label) > columns:
        label = f"{number}:{guess_count}"[:columns]
    return label.center(columns)


def _board_width(view: BoardsView, size: TileSize) -> int:
    punctuation_width = sum(len(text) + size.column_gap for text in view.punctuation.values())
    return size.row_width(view.game.length) + punctuation_width + 2 * _MARGIN


def _gap_between_boards(size: TileSize) -> int:
    # The smallest tiles are used only when space is tight, so they get no gap. The margins still
    # separate their boards.
    return _LIVE_BOARD_GAP if size.has_room_for_brackets else 0


def _needs_guess_list(size: TileSize, style: Style) -> bool:
    """Without colour, the smallest tiles do not show absent letters, so the guesses are listed."""
    return not size.has_room_for_brackets and not style.has_colour


def _guess_list(game: Game, rows: range) -> list[str]:
    """Return the guess in each of these rows as plain text, to stand beside the boards."""
    lines = []
    if game.rules.boards > 1:
        lines.append("")  # This is level with the boards' labels.
    for row in rows:
        if row < len(game.guesses):
            lines.append(game.rules.alphabet.upper(game.guesses[row]))
        else:
            lines.append(" " * game.length)
    return lines
