"""The live screen as a whole: choosing a layout that fits the window, and drawing a frame.

A frame has a title, the boards, a *panel*, and a footer of *key labels*, such as "? help". During
a game, the panel holds the keyboard and any message. Afterwards it holds the result and the stats.
The boards and the panel together are the *body*.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from wordle.core.game import Game
from wordle.core.scoring import is_solved
from wordle.core.translation import _
from wordle.history import charts
from wordle.history.stats import Stats
from wordle.play import boards
from wordle.play.boards import Arrangement, BoardsView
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
    TILE_2X1,
    TILE_3X1,
    TILE_3X1_SPACED,
    TILE_3X1_TOUCHING,
    TILE_5X1,
    TILE_5X3,
    TILE_7X3,
    TILE_11X5,
    TileSize,
)

_STANDARD_ROWS = 6  # A standard game has six tries.
_TITLE_AND_FOOTER_LINES = 2
_MAX_TEXT_WIDTH = 76  # Longer lines are hard to read.


# A board that scrolls is hard to play with fewer rows than this. Only a game on several boards,
# which could not be shown at all otherwise, makes do with the row being typed.
_MIN_COMFORTABLE_ROWS = 4
_ALL_ROWS = 1000
_ROWS_IN_USE = -1
# A board that has to scroll keeps the gaps between the frame's sections only if more rows fit than
# a standard board has. Otherwise those lines are better spent on rows.
_MIN_ROWS_WITH_BLANK_LINES = _STANDARD_ROWS + 1

# These are the sizes of a panel that stands beside the boards.
_MIN_PANEL_WIDTH = 30  # This is the width of a QWERTY keyboard whose keys touch.
_BEST_PANEL_WIDTH = 41  # This holds a QWERTY keyboard with gaps, and a column on each side.
_MIN_PANEL_GAP = 1
_BEST_PANEL_GAP = 3
_MAX_PANEL_GAP = 5
_MIN_LINES_AROUND_KEYBOARD = 3  # The guess counter needs them above, and a message below.
_MIN_PANEL_HEIGHT = 11  # This holds three rows of keys with gaps, and the lines around them.
_BEST_PANEL_HEIGHT = 18  # This is the height of a standard board in a standard terminal.

# These are the sizes of a panel that is below the boards.
_ONE_LINE_MESSAGE_WIDTH = 60  # In a narrower window, a message gets two lines.
_MAX_SPELLING_CLUE_LINES = 3
_MAX_COMPACT_SPELLING_CLUE_LINES = 2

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
        spelling_clue: In spelling practice, the clue to the word. It stays for the whole game.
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
    spelling_clue: str = ""
    scrolled_rows: int = 0
    ending: Sequence[str] = ()
    stats: tuple[str, Stats] | None = None


class _Panel(Enum):
    """Where the panel is, in relation to the boards."""

    BESIDE = auto()
    BELOW = auto()
    BELOW_WITHOUT_KEYBOARD = auto()


class _Spacing(NamedTuple):
    """How generous a layout is with lines.

    Attributes:
        section_gap: The number of blank lines between the parts of the frame.
        key_row_gap: The number of blank lines between the rows of the keyboard.
        message_lines: The number of lines kept for a message below the boards, in a wide window.
    """

    section_gap: int
    key_row_gap: int
    message_lines: int


_ROOMY = _Spacing(section_gap=1, key_row_gap=1, message_lines=2)
_NORMAL = _Spacing(section_gap=1, key_row_gap=0, message_lines=1)
_COMPACT_WITH_KEY_GAPS = _Spacing(section_gap=0, key_row_gap=1, message_lines=1)
_COMPACT = _Spacing(section_gap=0, key_row_gap=0, message_lines=1)


class _Layout(NamedTuple):
    """One way to arrange a frame, which may or may not fit the window.

    Attributes:
        size: The size of the tiles.
        panel: Where the panel is.
        spacing: The blank lines.
        min_rows: The layout fits only if this many rows of each board can be shown.
        hide_solved: Whether solved boards are replaced with one line that names them.
        answers_only: Whether each board of a finished game is reduced to the row of its answer.
    """

    size: TileSize
    panel: _Panel
    spacing: _Spacing
    min_rows: int = _ALL_ROWS
    hide_solved: bool = False
    answers_only: bool = False


class _Body(NamedTuple):
    """The lines between the title and the footer, and how many rows of the boards they show."""

    lines: list[str]
    visible_rows: int
    layout: _Layout


def game_frame(view: GameView, window: WindowSize, style: Style) -> list[str]:
    """Return every line of the window, in the best layout that fits."""
    columns = window.usable_columns
    game = view.boards.game
    body = _fit_body(view, window, style)
    if body is None:
        message = _("Window too small. Enlarge it to play on.")
        return centred_frame(wrap(message, columns), window)

    # If the guesses cannot be counted from the rows, the title counts them, unless the panel does.
    title = view.title
    shows_every_row = body.visible_rows >= _total_rows(game)
    panel_has_counter = body.layout.panel is _Panel.BESIDE and not view.spelling_clue
    if not (game.over or shows_every_row or panel_has_counter):
        title = f"{title}  {style.graphics('·')}  {guess_counter(game)}"

    key_labels = view.key_labels
    can_scroll = body.visible_rows < _rows_in_use(game)
    if key_labels and can_scroll:
        first_label, *other_labels = key_labels.items()
        scroll_label = (style.graphics("↑↓"), _("scroll"))
        key_labels = dict([first_label, scroll_label, *other_labels])

    sections = [
        [_title_line(title, columns, style)],
        body.lines,
        [key_labels_line(key_labels, columns, style)],
    ]
    return centred_frame(stack(sections, body.layout.spacing.section_gap), window)


def scroll_limit(view: GameView, window: WindowSize, style: Style) -> int:
    """Return how many rows the boards can be scrolled back."""
    body = _fit_body(view, window, style)
    if body is None:
        return 0
    return max(_rows_in_use(view.boards.game) - body.visible_rows, 0)


def guess_counter(game: Game) -> str:
    """Return a phrase such as "Guess 3 of 6"."""
    number = len(game.guesses) + 1
    if game.rules.tries is None:
        return _("Guess {number}").format(number=number)
    return _("Guess {number} of {tries}").format(number=number, tries=game.rules.tries)


def _title_line(title: str, columns: int, style: Style) -> str:
    """Return the program's name and the title, or only the title in a narrow window."""
    line = f"{style.bold('WORDLE')}   {title}"
    return line if width(line) <= columns else clip(style.bold(title), columns)


# The layouts, in order of preference


_LAYOUTS = (
    _Layout(TILE_11X5, _Panel.BESIDE, _ROOMY),
    _Layout(TILE_11X5, _Panel.BELOW, _ROOMY),
    _Layout(TILE_7X3, _Panel.BESIDE, _ROOMY),
    _Layout(TILE_7X3, _Panel.BELOW, _ROOMY),
    _Layout(TILE_7X3, _Panel.BELOW, _NORMAL),
    _Layout(TILE_5X3, _Panel.BESIDE, _ROOMY),
    _Layout(TILE_5X3, _Panel.BELOW, _ROOMY),
    _Layout(TILE_5X3, _Panel.BELOW, _NORMAL),
    _Layout(TILE_5X1, _Panel.BESIDE, _ROOMY),
    _Layout(TILE_5X1, _Panel.BELOW, _ROOMY),
    _Layout(TILE_5X1, _Panel.BELOW, _NORMAL),
    _Layout(TILE_3X1_SPACED, _Panel.BESIDE, _ROOMY),
    _Layout(TILE_3X1_SPACED, _Panel.BELOW, _ROOMY),
    _Layout(TILE_3X1_SPACED, _Panel.BELOW, _NORMAL),
    _Layout(TILE_3X1, _Panel.BESIDE, _ROOMY),
    _Layout(TILE_3X1, _Panel.BELOW, _ROOMY),
    _Layout(TILE_3X1_TOUCHING, _Panel.BESIDE, _ROOMY),
    _Layout(TILE_3X1_TOUCHING, _Panel.BELOW, _ROOMY),
    _Layout(TILE_3X1_TOUCHING, _Panel.BESIDE, _COMPACT, min_rows=_ROWS_IN_USE),
    _Layout(TILE_2X1, _Panel.BESIDE, _COMPACT, min_rows=_ROWS_IN_USE),
    _Layout(TILE_3X1_SPACED, _Panel.BESIDE, _NORMAL, answers_only=True),
    _Layout(TILE_3X1_TOUCHING, _Panel.BESIDE, _NORMAL, answers_only=True),
    _Layout(TILE_1X1, _Panel.BELOW, _COMPACT, answers_only=True),
    _Layout(TILE_3X1, _Panel.BELOW, _NORMAL, hide_solved=True),
    _Layout(TILE_3X1_TOUCHING, _Panel.BELOW, _NORMAL, hide_solved=True),
    _Layout(TILE_3X1_TOUCHING, _Panel.BELOW, _COMPACT_WITH_KEY_GAPS, _ROWS_IN_USE, True),
    _Layout(TILE_3X1, _Panel.BELOW, _NORMAL, _MIN_ROWS_WITH_BLANK_LINES, True),
    _Layout(TILE_3X1_TOUCHING, _Panel.BELOW, _NORMAL, _MIN_ROWS_WITH_BLANK_LINES, True),
    _Layout(TILE_3X1, _Panel.BELOW, _COMPACT, _STANDARD_ROWS, True),
    _Layout(TILE_3X1_TOUCHING, _Panel.BELOW, _COMPACT, _STANDARD_ROWS, True),
    _Layout(TILE_1X1, _Panel.BELOW, _NORMAL, _MIN_ROWS_WITH_BLANK_LINES, True),
    _Layout(TILE_2X1, _Panel.BELOW, _COMPACT, _STANDARD_ROWS, True),
    _Layout(TILE_1X1, _Panel.BELOW, _COMPACT, _STANDARD_ROWS, True),
    _Layout(TILE_3X1, _Panel.BELOW_WITHOUT_KEYBOARD, _COMPACT, _MIN_COMFORTABLE_ROWS, True),
    _Layout(TILE_1X1, _Panel.BELOW_WITHOUT_KEYBOARD, _COMPACT, _MIN_COMFORTABLE_ROWS, True),
    _Layout(TILE_1X1, _Panel.BELOW_WITHOUT_KEYBOARD, _COMPACT, 1, True),
)


def _layouts(game: Game) -> Iterator[_Layout]:
    """Yield the layouts that suit this game, each with the number of rows that it must show."""
    has_several = game.rules.boards > 1
    for layout in _LAYOUTS:
        # The keyboard of several boards is too wide to go beside them, and their stats are too
        # tall to go below them.
        if layout.answers_only or layout.panel is _Panel.BESIDE:
            is_for_one = layout.spacing is _ROOMY
            suits = game.over if has_several else is_for_one
        elif has_several:
            suits = not game.over
        else:
            suits = layout.min_rows not in (_ROWS_IN_USE, 1)
        min_rows = layout.min_rows
        if min_rows == _ROWS_IN_USE:
            min_rows = max(_rows_in_use(game), 0 if game.over else _STANDARD_ROWS)
        if suits:
            hide_solved = layout.hide_solved and not game.over
            yield layout._replace(
                min_rows=min(min_rows, _total_rows(game)), hide_solved=hide_solved
            )


def _total_rows(game: Game) -> int:
    """Return the number of rows on a board. With unlimited tries, the board grows as needed."""
    if game.rules.tries is None:
        return max(_rows_in_use(game), _STANDARD_ROWS)
    return game.rules.tries


def _rows_in_use(game: Game) -> int:
    """Count the rows that have been played, and the one that is being typed."""
    return len(game.guesses) if game.over else len(game.guesses) + 1


# The body. Each of these functions returns None if its part does not fit in `columns` by `height`.


def _fit_body(view: GameView, window: WindowSize, style: Style) -> _Body | None:
    """Draw the body in the first layout that fits the window."""
    columns = window.usable_columns
    for layout in _layouts(view.boards.visible_game):
        # There is a gap below the title, and another above the footer.
        height = window.lines - _TITLE_AND_FOOTER_LINES - 2 * layout.spacing.section_gap
        if layout.panel is _Panel.BESIDE:
            body = _body_with_panel_beside(view, layout, columns, height, style)
        elif view.ending:
            body = _body_with_ending_below(view, layout, columns, height, style)
        else:
            body = _body_with_keyboard_below(view, layout, columns, height, style)
        if body is not None:
            return body
    return None


def _body_with_panel_beside(
    view: GameView, layout: _Layout, columns: int, height: int, style: Style
) -> _Body | None:
    keyboard_height = total_length(len(view.key_rows), item_length=1, gap=_ROOMY.key_row_gap)
    if height < max(_MIN_PANEL_HEIGHT, keyboard_height + 2 * _MIN_LINES_AROUND_KEYBOARD):
        return None
    min_panel_width = _MIN_PANEL_WIDTH
    if not view.ending:
        min_panel_width = max(min_panel_width, keyboard.keyboard_width(view.key_rows, gap=0))
    columns_for_boards = columns - min_panel_width - _MIN_PANEL_GAP
    drawn = _draw_boards(view, layout, columns_for_boards, height, style)
    if drawn is None:
        return None
    board_lines, visible_rows = drawn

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
    return _Body(lines, visible_rows, layout)


def _body_with_ending_below(
    view: GameView, layout: _Layout, columns: int, height: int, style: Style
) -> _Body | None:
    gap = layout.spacing.section_gap
    min_ending_lines = _MIN_ENDING_LINES if gap > 0 else _MIN_COMPACT_ENDING_LINES
    drawn = _draw_boards(view, layout, columns, height - gap - min_ending_lines, style)
    if drawn is None:
        return None
    board_lines, visible_rows = drawn

    text_width = min(columns, _MAX_TEXT_WIDTH)
    panel_height = height - len(board_lines) - gap
    panel = block(_ending_panel(view, text_width, panel_height, style))
    return _Body(stack([board_lines, panel], gap), visible_rows, layout)


def _body_with_keyboard_below(
    view: GameView, layout: _Layout, columns: int, height: int, style: Style
) -> _Body | None:
    """Stack the spelling clue, the boards, the message and, if the layout has one, the keyboard."""
    # The keyboard is slow to draw, so first check that the boards would fit even without it.
    if _arrange_boards(view, layout, columns, height, style) is None:
        return None
    gap = layout.spacing.section_gap
    text_width = min(columns, _MAX_TEXT_WIDTH)

    if layout.min_rows < _MIN_COMFORTABLE_ROWS:
        message_height = 1  # The boards need every line that they can get.
    elif columns < _ONE_LINE_MESSAGE_WIDTH:
        message_height = 2
    else:
        message_height = layout.spacing.message_lines
    panel = _message_lines(view, layout.size, text_width, message_height, style)
    if layout.panel is _Panel.BELOW:
        keys = _keyboard_lines(view, layout, columns, style)
        if block_width(keys) > columns:
            return None
        panel += block(keys)
    lines_for_boards = height - len(panel) - gap

    clue_lines = []
    if view.spelling_clue:
        max_lines = _MAX_SPELLING_CLUE_LINES if gap > 0 else _MAX_COMPACT_SPELLING_CLUE_LINES
        clue_lines = wrap(view.spelling_clue, text_width, max_lines)
        lines_for_boards -= len(clue_lines) + gap

    drawn = _draw_boards(view, layout, columns, lines_for_boards, style)
    if drawn is None:
        return None
    board_lines, visible_rows = drawn
    return _Body(stack([clue_lines, board_lines, panel], gap), visible_rows, layout)


def _draw_boards(
    view: GameView, layout: _Layout, columns: int, height: int, style: Style
) -> tuple[list[str], int] | None:
    """Return the lines of the boards, and the number of rows of each board that they show."""
    game = view.boards.visible_game
    if layout.answers_only:
        lines = boards.answers_summary(game, layout.size, style)
        if len(lines) > height or block_width(lines) > columns:
            return None
        # There is nothing to scroll to, so all of the rows count as shown.
        return block(lines), _rows_in_use(game)

    arrangement = _arrange_boards(view, layout, columns, height, style)
    if arrangement is None:
        return None
    lines = block(boards.draw_live_boards(view.boards, arrangement, style))
    if len(arrangement.boards) < game.rules.boards:
        lines.insert(0, boards.solved_boards_line(game, columns, style))
    return lines, len(arrangement.rows)


def _arrange_boards(
    view: GameView, layout: _Layout, columns: int, height: int, style: Style
) -> Arrangement | None:
    """Work out which boards and rows to show, without drawing anything."""
    game = view.boards.visible_game
    shown = _boards_to_show(game, layout)
    across = boards.boards_across(view.boards, len(shown), layout.size, columns, style)
    if across == 0:
        return None
    if len(shown) < game.rules.boards:
        height -= 1  # One line names the solved boards that are hidden.
    fitting_rows = boards.rows_that_fit(game, len(shown), layout.size, across, height)
    row_count = min(fitting_rows, _total_rows(game))
    if row_count < layout.min_rows:
        return None
    first_row = max(_rows_in_use(game) - row_count - view.scrolled_rows, 0)
    return Arrangement(shown, range(first_row, first_row + row_count), layout.size, across)


def _boards_to_show(game: Game, layout: _Layout) -> list[int]:
    if layout.hide_solved:
        return [board for board, clues in enumerate(game.boards) if not is_solved(clues)]
    return list(range(game.rules.boards))


# The panel


def _side_panel(
    view: GameView, layout: _Layout, columns: int, height: int, style: Style
) -> list[str]:
    """Draw the keyboard in the middle, with a heading above it and the message below it."""
    keys = block(_keyboard_lines(view, layout, columns, style))
    lines_above = (height - len(keys)) // 2
    lines_below = height - len(keys) - lines_above

    # At least one blank line is kept on each side of the keyboard.
    if view.spelling_clue:
        heading = wrap(view.spelling_clue, columns, max_lines=lines_above - 1)
    else:
        heading = [style.faint(guess_counter(view.boards.visible_game))]
    message = _message_lines(view, layout.size, columns, lines_below - 1, style)

    spare_lines = lines_above - len(heading)
    heading_gap = 2 if spare_lines >= 2 else 1
    top_margin = [""] * (spare_lines - heading_gap)
    above = top_margin + heading + [""] * heading_gap
    return [centre(line, columns) for line in [*above, *keys, "", *message]]


def _keyboard_lines(view: GameView, layout: _Layout, columns: int, style: Style) -> list[str]:
    game = view.boards.visible_game
    shown = _boards_to_show(game, layout)
    across = boards.boards_across(view.boards, len(shown), layout.size, columns, style)
    if view.boards.selected is not None:
        shown = [view.boards.selected]
    clues = [game.boards[board] for board in shown]
    lines = keyboard.draw_keyboard(
        view.key_rows, clues, game.rules.alphabet, style, columns, across
    )
    return stack([[line] for line in lines], layout.spacing.key_row_gap)


def _message_lines(
    view: GameView, size: TileSize, columns: int, height: int, style: Style
) -> list[str]:
    """Return exactly `height` lines, so that the frame does not move when a message appears."""
    game = view.boards.game
    lines: list[str] = []
    if view.message:
        lines = [style.bold(line) for line in _wrap_message(view.message, columns, height)]
    elif view.status:
        lines = [style.faint(line) for line in wrap(view.status, columns, height)]
    elif game.guesses and not style.has_colour:
        lines = [clip(tiles.legend(game.rules.alphabet, style, size), columns)]
        if game.rules.boards > 1:
            lines.append(clip(keyboard.key_legend(style), columns))
    return pad_height(lines, height)[:height]


def _wrap_message(message: str, columns: int, max_lines: int) -> list[str]:
    """Wrap a message. If it is cut off, point to the help page, which has the whole of it."""
    how_to_read = _("press ? for more")
    return wrap(message, columns, max_lines, ellipsis=f" ... ({how_to_read})")


def _ending_panel(view: GameView, columns: int, height: int, style: Style) -> list[str]:
    """Draw the outcome and the stats, with as much detail as there is room for."""
    outcome, *other_sentences = view.ending
    heading = [style.bold(line) for line in wrap(outcome, columns)]
    details = wrap_all(other_sentences, columns)
    message = []
    if view.message:
        is_tall = height >= _BEST_PANEL_HEIGHT
        max_lines = _MAX_ENDING_MESSAGE_LINES if is_tall else _MAX_COMPACT_ENDING_MESSAGE_LINES
        message = [style.bold(line) for line in _wrap_message(view.message, columns, max_lines)]
    if view.stats is None:
        gap = 1 if height > _MIN_ENDING_LINES else 0
        return stack([heading, details, message], gap)[:height]

    game = view.boards.game
    title, stats = view.stats
    chart = charts.stats_summary(title, stats, style, columns, game.won_in, game.rules.boards)
    # A line is always reserved for a message such as "copied", so that the layout does not shift.
    everything = stack([heading + details, chart]) + pad_height(message, 1)
    if len(everything) <= height:
        return everything
    # With several boards, the definitions are dropped to make room for the histogram.
    without_details = stack([heading, chart]) + message
    if game.rules.boards > 1 and len(without_details) <= height:
        return without_details
    streak = clip(charts.stats_line(stats), columns)
    return [*heading, *message, streak, *details][:height]
