"""The live screen as a whole: choosing a layout that fits the window, and drawing a frame.

A frame has a title, the boards, a *panel*, and a footer of *key labels*, such as "? help". During
a game, the panel holds the keyboard and any message. Afterwards it holds the result and the stats.
The boards and the panel together are the *body*.
"""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordle.core.game import Game
from wordle.core.translation import _
from wordle.history import charts
from wordle.history.stats import Stats
from wordle.play import boards
from wordle.play.boards import BoardsView
from wordle.terminal import keyboard, tiles
from wordle.terminal.page import WindowSize, centred_frame, key_labels_line
from wordle.terminal.text import (
    block,
    block_width,
    centre,
    centre_vertically,
    clip,
    pad,
    pad_height,
    side_by_side,
    stack,
    total_length,
    width,
    wrap,
    wrap_all,
)
from wordle.terminal.theme import Style
from wordle.terminal.tiles import (
    TILE_1X1,
    TILE_3X1,
    TILE_3X1_TOUCHING,
    TILE_5X1,
    TILE_5X3,
    TILE_7X3,
    TILE_11X5,
    TileSize,
)

_TITLE_AND_FOOTER_LINES = 2
_MIN_WINDOW_LINES = 6  # Fewer lines cannot show both a guess and the row that is being typed.
_MAX_TEXT_WIDTH = 76  # Longer lines are hard to read.

# These are the sizes of a panel that stands beside the boards.
_MIN_PANEL_WIDTH = 30  # This is the width of a QWERTY keyboard whose keys touch.
_BEST_PANEL_WIDTH = 41  # This holds a QWERTY keyboard with gaps, and a column on each side.
_MIN_PANEL_GAP = 1
_BEST_PANEL_GAP = 3
_MAX_PANEL_GAP = 5
_MIN_LINES_AROUND_KEYBOARD = 3  # The guess counter needs them above, and a message below.
_BEST_PANEL_HEIGHT = 18  # This is the height of a standard board in a standard terminal.

# These are the sizes of a panel that is below the boards.
_ONE_LINE_MESSAGE_WIDTH = 60  # In a narrower window, a message gets two lines.
_MAX_HEADING_LINES = 3

# After a game, the boards must leave room for the outcome and a few sentences. In a compact layout
# they need to leave only a line for the outcome and one for the streak.
_MIN_ENDING_LINES = 6
_MIN_COMPACT_ENDING_LINES = 2
# A message after a game gets more lines if the panel has its best height.
_MAX_ENDING_MESSAGE_LINES = 4
_MAX_COMPACT_ENDING_MESSAGE_LINES = 2


class GameView(NamedTuple):
    """Everything that a frame of the game shows.

    Attributes:
        title: What game this is.
        boards: The game, and the guess that is being typed.
        key_rows: The letters of the keyboard.
        key_labels: What each key does, for the footer. The first and last are always shown.
        message: A reply to the player's last action, which is shown in bold.
        status: A remark on the state of the game, which is shown faintly if there is no message.
        heading: A text that stays for the whole round, such as a clue or a task.
        scrolled_rows: How many rows the player has scrolled back.
        ending: For a finished game, the outcome followed by any other sentences.
        stats: For a finished game, the title and the figures that it counts towards.
    """

    title: str
    boards: BoardsView
    key_rows: Sequence[str]
    key_labels: Mapping[str, str]
    message: str = ""
    status: str = ""
    heading: str = ""
    scrolled_rows: int = 0
    ending: Sequence[str] = ()
    stats: tuple[str, Stats] | None = None


class _Panel(Enum):
    """Where the panel is, and how much room it takes."""

    BESIDE = auto()  # This is only for one board.
    BELOW = auto()
    COMPACT = auto()  # Below, without blank lines.
    NO_KEYBOARD = auto()  # Only a message below.


class _Layout(NamedTuple):
    """One way to arrange a frame. It fits if it can show `min_rows` of each board, or all rows."""

    size: TileSize
    panel: _Panel
    min_rows: int | None = None


# A frame has the first of these layouts that fits the window.
_LAYOUTS = (
    _Layout(TILE_11X5, _Panel.BESIDE),
    _Layout(TILE_7X3, _Panel.BESIDE),
    _Layout(TILE_5X3, _Panel.BESIDE),
    _Layout(TILE_5X3, _Panel.BELOW),
    _Layout(TILE_5X1, _Panel.BESIDE),
    _Layout(TILE_5X1, _Panel.BELOW),
    _Layout(TILE_3X1, _Panel.BELOW, min_rows=6),
    _Layout(TILE_3X1_TOUCHING, _Panel.BELOW, min_rows=6),
    _Layout(TILE_3X1, _Panel.COMPACT, min_rows=6),
    _Layout(TILE_3X1_TOUCHING, _Panel.COMPACT, min_rows=6),
    _Layout(TILE_1X1, _Panel.COMPACT, min_rows=6),
    _Layout(TILE_3X1_TOUCHING, _Panel.NO_KEYBOARD, min_rows=4),
    _Layout(TILE_1X1, _Panel.NO_KEYBOARD, min_rows=1),
)


class _Body(NamedTuple):
    """The lines between the title and the footer, and how far the boards can be scrolled."""

    lines: list[str]
    hidden_rows: int
    has_counter: bool = False


def game_frame(view: GameView, window: WindowSize, style: Style) -> list[str]:
    """Return every line of the window, in the best layout that fits."""
    columns = window.usable_columns
    game = view.boards.visible_game
    body = _fit_body(view, window, style)
    if body is None:
        message = _("Window too small. Enlarge it to play on.")
        return centred_frame(wrap(message, columns), window)

    counter = ""
    if not (game.over or body.has_counter):
        counter = f"  {style.graphics('·')}  {guess_counter(game)}"
    title = f"{style.bold('WORDLE')}   {view.title}{counter}"
    if width(title) > columns:
        title = style.bold(wrap(view.title, columns - width(counter), max_lines=1)[0]) + counter

    key_labels = view.key_labels
    if key_labels and body.hidden_rows:
        first_label, *other_labels = key_labels.items()
        scroll_label = (style.graphics("↑↓"), _("scroll"))
        key_labels = dict([first_label, scroll_label, *other_labels])

    sections = [[title], body.lines, [key_labels_line(key_labels, columns, style)]]
    has_room_for_gaps = len(stack(sections)) <= window.lines
    return centred_frame(stack(sections, gap=int(has_room_for_gaps)), window)


def scroll_limit(view: GameView, window: WindowSize, style: Style) -> int:
    """Return how many rows the boards can be scrolled back."""
    body = _fit_body(view, window, style)
    return body.hidden_rows if body else 0


def guess_counter(game: Game) -> str:
    """Return a phrase such as "Guess 3 of 6"."""
    number = len(game.guesses) + 1
    if game.rules.tries is None:
        return _("Guess {number}").format(number=number)
    return _("Guess {number} of {tries}").format(number=number, tries=game.rules.tries)


# The body. Each of these functions returns None if its part does not fit in `columns` by `height`.


def _fit_body(view: GameView, window: WindowSize, style: Style) -> _Body | None:
    """Draw the body in the first layout that fits the window."""
    if window.lines < _MIN_WINDOW_LINES:
        return None
    for layout in _LAYOUTS:
        height = window.lines - _TITLE_AND_FOOTER_LINES
        if layout.panel in (_Panel.BESIDE, _Panel.BELOW):
            height -= 2  # There is a gap below the title, and another above the footer.
        draw = _body_with_panel_beside if layout.panel is _Panel.BESIDE else _body_with_panel_below
        body = draw(view, layout, window.usable_columns, height, style)
        if body is not None:
            return body
    return None


def _body_with_panel_beside(
    view: GameView, layout: _Layout, columns: int, height: int, style: Style
) -> _Body | None:
    game = view.boards.visible_game
    keyboard_height = total_length(len(view.key_rows), item_length=1, gap=1)
    min_height = keyboard_height + 2 * _MIN_LINES_AROUND_KEYBOARD
    if game.rules.boards > 1 or height < min_height:
        return None
    min_panel_width = _MIN_PANEL_WIDTH
    if not view.ending:
        min_panel_width = max(min_panel_width, keyboard.keyboard_width(view.key_rows, gap=0))
    columns_for_boards = columns - min_panel_width - _MIN_PANEL_GAP
    arrangement = boards.arrange(
        game, layout.size, columns_for_boards, height, layout.min_rows, style
    )
    if arrangement is None:
        return None
    board_lines, hidden_rows = boards.draw_live_boards(
        view.boards, arrangement, view.scrolled_rows, style
    )

    # The panel and the gap share what the boards leave. Gaps between the keys matter most, then a
    # good gap beside the boards, and then the panel's best width.
    free_columns = columns - block_width(board_lines)
    spaced_keyboard_width = keyboard.keyboard_width(view.key_rows, gap=1)
    has_room_for_best_gap = spaced_keyboard_width + _BEST_PANEL_GAP <= free_columns
    min_gap = _BEST_PANEL_GAP if has_room_for_best_gap else _MIN_PANEL_GAP
    wanted_panel_width = max(spaced_keyboard_width, _BEST_PANEL_WIDTH)
    panel_width = min(wanted_panel_width, free_columns - min_gap)
    gap = min(free_columns - panel_width, _MAX_PANEL_GAP)

    wanted_height = max(len(board_lines), _BEST_PANEL_HEIGHT)
    body_height = min(wanted_height, height)
    if view.ending:
        panel = _ending_panel(view, panel_width, height, style)
        body_height = max(body_height, len(panel))
        panel = centre_vertically(panel, body_height)
    else:
        panel = _side_panel(view, layout, panel_width, body_height, style)
    panel = [pad(line, panel_width) for line in panel]
    lines = side_by_side([centre_vertically(board_lines, body_height), panel], gap)
    return _Body(lines, hidden_rows, has_counter=not view.heading)


def _body_with_panel_below(
    view: GameView, layout: _Layout, columns: int, height: int, style: Style
) -> _Body | None:
    """Stack the heading, the boards, and the ending or the message and the keyboard."""
    game = view.boards.visible_game
    is_roomy = layout.panel is _Panel.BELOW
    has_one_board = game.rules.boards == 1
    # Several boards end in their captions, which are gap enough.
    gap = int(is_roomy and has_one_board)
    text_width = min(columns, _MAX_TEXT_WIDTH)
    message_height = 2 if is_roomy or columns < _ONE_LINE_MESSAGE_WIDTH else 1
    if not (is_roomy or has_one_board):
        # Staggered rows of keys that touch are hard to read, and the alphabet takes fewer lines.
        view = view._replace(key_rows=keyboard.key_rows((), game.rules.alphabet))
    has_keyboard = layout.panel is not _Panel.NO_KEYBOARD
    panel_height = message_height
    if has_keyboard:
        panel_height += total_length(len(view.key_rows), item_length=1, gap=int(is_roomy))

    heading = []
    # Several boards keep the layout that they were played in, as they only shrink at the end.
    if view.ending and has_one_board:
        panel_height = _MIN_ENDING_LINES if is_roomy else _MIN_COMPACT_ENDING_LINES
    elif has_keyboard and keyboard.keyboard_width(view.key_rows, gap=0) > columns:
        return None
    elif view.heading:
        heading = wrap(view.heading, text_width, _MAX_HEADING_LINES)
        panel_height += len(heading) + gap
    lines_for_boards = height - gap - panel_height
    arrangement = boards.arrange(
        game, layout.size, columns, lines_for_boards, layout.min_rows, style
    )
    if arrangement is None:
        return None
    board_lines, hidden_rows = boards.draw_live_boards(
        view.boards, arrangement, view.scrolled_rows, style
    )

    if view.ending:
        panel = block(_ending_panel(view, text_width, height - len(board_lines) - gap, style))
    else:
        panel = _message_lines(view, layout.size, text_width, message_height, style)
        panel += _keyboard_lines(view, columns, int(is_roomy), style) if has_keyboard else []
    return _Body(stack([heading, block(board_lines), panel], gap), hidden_rows)


# The panel


def _side_panel(
    view: GameView, layout: _Layout, columns: int, height: int, style: Style
) -> list[str]:
    """Draw the keyboard in the middle, with a heading above it and the message below it."""
    keys = _keyboard_lines(view, columns, row_gap=1, style=style)
    lines_above = (height - len(keys)) // 2
    lines_below = height - len(keys) - lines_above

    # At least one blank line is kept on each side of the keyboard.
    if view.heading:
        heading = wrap(view.heading, columns, max_lines=lines_above - 1)
    else:
        heading = [style.faint(guess_counter(view.boards.visible_game))]
    message = _message_lines(view, layout.size, columns, lines_below - 1, style)

    spare_lines = lines_above - len(heading)
    heading_gap = 2 if spare_lines >= 2 else 1
    top_margin = [""] * (spare_lines - heading_gap)
    above = top_margin + heading + [""] * heading_gap
    return [centre(line, columns) for line in [*above, *keys, "", *message]]


def _keyboard_lines(view: GameView, columns: int, row_gap: int, style: Style) -> list[str]:
    game = view.boards.visible_game
    selected = view.boards.selected
    shown = game.boards if selected is None else [game.boards[selected]]
    lines = keyboard.draw_keyboard(view.key_rows, shown, game.rules.alphabet, style, columns)
    return block(stack([[line] for line in lines], row_gap))


def _message_lines(
    view: GameView, size: TileSize, columns: int, height: int, style: Style
) -> list[str]:
    """Return exactly `height` lines, so that the frame does not move when a message appears."""
    game = view.boards.game
    lines: list[str] = []
    if view.message:
        lines = _wrap_message(view.message, columns, height, style)
    elif view.status:
        lines = [style.faint(line) for line in wrap(view.status, columns, height)]
    elif game.guesses and not style.has_colour:
        lines = [clip(tiles.legend(game.rules.alphabet, style, size), columns)]
    return pad_height(lines, height)[:height]


def _wrap_message(message: str, columns: int, max_lines: int, style: Style) -> list[str]:
    """Wrap a message. If it is cut off, point to the help page, which has the whole of it."""
    how_to_read = _("press ? for more")
    lines = wrap(message, columns, max_lines, ellipsis=f" ... ({how_to_read})")
    return [style.bold(line) for line in lines]


def _ending_panel(view: GameView, columns: int, height: int, style: Style) -> list[str]:
    """Draw the outcome and the stats, with as much detail as there is room for."""
    outcome, *other_sentences = view.ending
    heading = [style.bold(line) for line in wrap(outcome, columns)]
    details = wrap_all(other_sentences, columns)
    message = []
    if view.message:
        is_tall = height >= _BEST_PANEL_HEIGHT
        max_lines = _MAX_ENDING_MESSAGE_LINES if is_tall else _MAX_COMPACT_ENDING_MESSAGE_LINES
        message = _wrap_message(view.message, columns, max_lines, style)
    if view.stats is None:
        gap = 1 if height > _MIN_ENDING_LINES else 0
        return stack([heading, details, message], gap)[:height]

    game = view.boards.game
    title, stats = view.stats
    chart = charts.stats_summary(title, stats, style, columns, game.won_in, game.rules.boards)
    tight_chart = [line for line in chart if line]
    choices = [
        # A line is reserved for a message such as "copied", so that the layout does not shift.
        stack([heading + details, chart]) + pad_height(message, 1),
        stack([heading + details, tight_chart]) + message,
        heading + details + tight_chart + message,
    ]
    fallback = [*heading, *message, clip(charts.stats_line(stats), columns), *details][:height]
    return next((lines for lines in choices if len(lines) <= height), fallback)
