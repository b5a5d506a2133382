"""Drawing a game's boards. Several boards are placed side by side, in one or more *bands*."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from wordle.core.game import Game, known_letters, revealed_letters
from wordle.core.scoring import Mark, is_solved
from wordle.core.translation import _
from wordle.ui.views.text import side_by_side, stack, width
from wordle.ui.views.theme import BOLD, REVERSE, Style
from wordle.ui.views.tiles import SMALL, TIGHT, Tile, TileSize, TileState, draw_row

BLANK = "_"  # A tile that the player has left open.
_MARGIN = 1  # A live board has this many columns on each side, so that a row has room to shake.
_SHAKE_OFFSETS = (-1, 1, -1, 1, 0)


class Effect(Enum):
    """An animation of one row."""

    REVEAL = auto()  # The last guess turns over, tile by tile.
    SHAKE = auto()  # The typed row is refused.
    CELEBRATE = auto()  # A light runs along the winning row.


class Animation(NamedTuple):
    """One frame of an effect. `step` counts from 0."""

    effect: Effect
    step: int


def animation_steps(effect: Effect, word_length: int) -> int:
    """Return the number of frames that an effect has."""
    steps = {
        Effect.REVEAL: word_length,
        Effect.SHAKE: len(_SHAKE_OFFSETS),
        Effect.CELEBRATE: 2 * word_length,
    }
    return steps[effect]


class BoardsView(NamedTuple):
    """What the boards show.

    Attributes:
        game: The game.
        typed: The tiles of the guess that is being typed, with BLANK for an open one.
        cursor: The position that the next letter goes to, if it is not simply after the last.
        animation: The frame of the effect that is playing, if any.
        selected: The board that the keyboard is limited to, if any.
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
        if self.step_of(Effect.REVEAL) is None:
            return self.game
        return Game(self.game.puzzle, self.game.guesses[:-1])

    def step_of(self, effect: Effect) -> int | None:
        """Return the current step of this effect, or None if it is not playing."""
        if self.animation is None or self.animation.effect is not effect:
            return None
        return self.animation.step


class Arrangement(NamedTuple):
    """Which boards and rows are drawn, how large, and how many boards are in a band."""

    boards: Sequence[int]
    rows: range
    size: TileSize
    across: int


def boards_across(view: BoardsView, count: int, size: TileSize, columns: int, style: Style) -> int:
    """Return how many of `count` boards go side by side, for even bands. 0 if not even one fits."""
    gap = _gap_between_boards(size)
    most = (columns + gap) // (_board_width(view, size) + gap)
    if _needs_word_column(size, style):
        most -= 1
    if most <= 0:
        return 0
    return ceil(count / ceil(count / most))


def rows_that_fit(game: Game, count: int, size: TileSize, across: int, lines: int) -> int:
    """Return how many rows of each board can be shown in this many lines."""
    band_count = ceil(count / across)
    label_lines = band_count if game.rules.boards > 1 else 0
    return size.rows_in((lines - label_lines) // band_count)


def draw_live_boards(view: BoardsView, arrangement: Arrangement, style: Style) -> list[str]:
    """Draw the boards for the live screen."""
    game = view.game
    size = arrangement.size
    drawn = [_draw_live_board(view, board, arrangement, style) for board in arrangement.boards]
    word_column = []
    if _needs_word_column(size, style):
        words = [game.rules.alphabet.upper(word) for word in game.guesses]
        words += [" " * game.length] * arrangement.rows.stop
        label = [""] if game.rules.boards > 1 else []
        word_column.append(label + [words[row] for row in arrangement.rows])

    lines = []
    for start in range(0, len(drawn), arrangement.across):
        band = word_column + drawn[start : start + arrangement.across]
        lines += side_by_side(band, _gap_between_boards(size))
    return lines


def solved_boards_line(game: Game, columns: int, style: Style) -> str:
    """Name the solved boards in one line, with their answers if there is room."""
    solved = [(board + 1, clues) for board, clues in enumerate(game.boards) if is_solved(clues)]
    upper = game.rules.alphabet.upper
    line = "  ".join(
        f"{style.faint(str(number))} {style.in_colour_of(Mark.CORRECT, upper(clues[-1].guess))}"
        for number, clues in solved
    )
    if width(line) <= columns:
        return line
    numbers = ", ".join(str(number) for number, _clues in solved)
    return style.faint(_("Solved: {words}").format(words=numbers))


def answers_summary(game: Game, size: TileSize, style: Style) -> list[str]:
    """Draw each board of a finished game as one row: its answer, and the guess that found it."""
    rows = []
    for number, (answer, clues) in enumerate(zip(game.puzzle.answers, game.boards, strict=True), 1):
        mark = Mark.CORRECT if is_solved(clues) else Mark.ABSENT
        [tiles] = draw_row(
            [Tile(letter, mark) for letter in answer], size, game.rules.alphabet, style
        )
        result = _("in {guesses}").format(guesses=len(clues)) if is_solved(clues) else "X"
        rows.append([f"{style.faint(str(number))} {tiles} {result}"])
    return stack(rows, size.line_gap)


def played_rows(
    game: Game, columns: int, style: Style, punctuation: Mapping[int, str] | None = None
) -> list[str]:
    """Draw the guesses so far, for line mode and for the terminal's scrollback."""
    board_count = game.rules.boards
    size, gap = SMALL, 4
    if (columns + gap) // (size.row_width(game.length) + gap) < min(board_count, 4):
        size, gap = TIGHT, 3
    board_width = size.row_width(game.length)
    most = max((columns + gap) // (board_width + gap), 1)
    across = ceil(board_count / ceil(board_count / most))

    drawn = []
    for number, clues in enumerate(game.boards, 1):
        lines = []
        if board_count > 1 and is_solved(clues):
            lines.append(
                style.bold(_solved_label(number, len(clues), board_width).center(board_width))
            )
        elif board_count > 1:
            lines.append(style.faint(str(number).center(board_width)))
        for clue in clues:
            tiles = [Tile(*tile) for tile in clue.tiles]
            lines += draw_row(tiles, size, game.rules.alphabet, style, punctuation)
        drawn.append(lines + [""] * (len(game.guesses) - len(clues)))
    return stack([side_by_side(drawn[n : n + across], gap) for n in range(0, board_count, across)])


def _draw_live_board(
    view: BoardsView, board: int, arrangement: Arrangement, style: Style
) -> list[str]:
    game = view.game
    size = arrangement.size
    shake_step = view.step_of(Effect.SHAKE)
    rows = []
    for row in arrangement.rows:
        tiles = _tiles_in_row(view, board, row, size, style)
        offset = 0
        if shake_step is not None and row == len(game.guesses):
            offset = _SHAKE_OFFSETS[shake_step]
        left, right = " " * (_MARGIN + offset), " " * (_MARGIN - offset)
        lines = draw_row(tiles, size, game.rules.alphabet, style, view.punctuation)
        rows.append([left + line + right for line in lines])
    lines = stack(rows, size.line_gap)
    if game.rules.boards > 1:
        lines.insert(
            0, " " * _MARGIN + _live_label(view, board, size.row_width(game.length), style)
        )
    return lines


def _tiles_in_row(
    view: BoardsView, board: int, row: int, size: TileSize, style: Style
) -> list[Tile]:
    game = view.game
    if row < len(game.boards[board]):
        return _played_tiles(view, board, row, size, style)
    if is_solved(view.visible_game.boards[board]) and game.rules.boards > 1:
        return [Tile(" ", TileState.HIDDEN)] * game.length
    if row > len(game.guesses) or game.over or view.step_of(Effect.REVEAL) is not None:
        return [Tile(" ", TileState.EMPTY)] * game.length

    # With several boards, it is hard to remember which letters each one already has.
    known = known_letters(game, board) if game.rules.boards > 1 else revealed_letters(game, board)
    tiles = []
    for position, letter in enumerate(view.typed.ljust(game.length)):
        if position == view.cursor:
            tiles.append(Tile(letter, TileState.CURSOR))
        elif letter == " " or (letter == BLANK and position in known):
            tiles.append(Tile(known.get(position, " "), TileState.OPEN))
        else:
            tiles.append(Tile(letter, TileState.TYPED))
    return tiles


def _played_tiles(
    view: BoardsView, board: int, row: int, size: TileSize, style: Style
) -> list[Tile]:
    game = view.game
    clue = game.boards[board][row]
    is_last_guess = row == len(game.guesses) - 1
    reveal_step = view.step_of(Effect.REVEAL) if is_last_guess else None
    celebrate_step = view.step_of(Effect.CELEBRATE) if clue.solved else None
    is_done = is_solved(view.visible_game.boards[board]) and not view.visible_game.over

    tiles = []
    for position, (letter, mark) in enumerate(clue.tiles):
        look: Mark | TileState = mark
        if reveal_step is not None and position >= reveal_step:
            look = TileState.FLIPPING if position == reveal_step else TileState.TYPED
        elif celebrate_step is not None and position == celebrate_step % game.length:
            look = TileState.FLASHING
        elif is_done and not clue.solved:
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
        return style.in_colour_of(
            Mark.CORRECT, _solved_label(number, len(clues), columns).center(columns)
        )
    if board == view.selected:
        return style.effect(str(number).center(columns), REVERSE + BOLD)
    return style.faint(style.graphics(f" {number} ".center(columns, "─")))


def _solved_label(number: int, guess_count: int, columns: int) -> str:
    label = f"{number}: " + _("in {guesses}").format(guesses=guess_count)
    return label if len(label) <= columns else f"{number}:{guess_count}"[:columns]


def _board_width(view: BoardsView, size: TileSize) -> int:
    punctuation_width = sum(len(text) + size.column_gap for text in view.punctuation.values())
    return size.row_width(view.game.length) + punctuation_width + 2 * _MARGIN


def _gap_between_boards(size: TileSize) -> int:
    return 2 if size.columns >= 3 else 0


def _needs_word_column(size: TileSize, style: Style) -> bool:
    """Without colour, the smallest tiles do not show absent letters, so the guesses are listed."""
    return size.columns < 3 and not style.has_colour
