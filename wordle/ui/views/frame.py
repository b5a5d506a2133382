"""The live screen as a whole: choosing a layout that fits the window, and drawing a frame.

A frame has a title, the boards, a *panel*, and a line of key hints. During a game, the panel holds
the keyboard and any message. Afterwards it holds the result and the stats.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from wordle.core.game import Game
from wordle.core.scoring import is_solved
from wordle.core.stats import Stats
from wordle.core.translation import _
from wordle.ui.views import boards, charts, keyboard, tiles
from wordle.ui.views.boards import Arrangement, BoardsView
from wordle.ui.views.text import (
    block,
    block_width,
    centre,
    clip,
    pad,
    side_by_side,
    stack,
    width,
    wrap,
    wrap_all,
)
from wordle.ui.views.theme import Style
from wordle.ui.views.tiles import (
    HUGE,
    LARGE,
    NARROW,
    SMALL,
    SPACED,
    SQUARE,
    TIGHT,
    TINY,
    WIDE,
    TileSize,
)

_STANDARD_ROWS = 6
_MIN_PANEL_WIDTH = 30
_BEST_PANEL_WIDTH = 41
_MAX_PANEL_GAP = 5
_MAX_TEXT_WIDTH = 76
_ONE_LINE_MESSAGE_WIDTH = 60  # In a narrower window, a message gets two lines.
_MIN_SIDE_PANEL_LINES = 11


class WindowSize(NamedTuple):
    """The size of the terminal."""

    columns: int
    rows: int


class GameView(NamedTuple):
    """Everything that a frame of the game shows.

    Attributes:
        title: What game this is.
        boards: The game, and the guess that is being typed.
        key_rows: The letters of the keyboard.
        key_hints: What each key does. The most important should be first and last.
        message: A reply to the player's last action.
        note: A quieter remark, which is shown when there is no message.
        prompt: Text that stays for the whole game, such as a spelling word's clue.
        scrolled: How many rows the player has scrolled back.
        ending: For a finished game, the outcome followed by any other sentences.
        stats: For a finished game, the title and the figures that it counts towards.
    """

    title: str
    boards: BoardsView
    key_rows: Sequence[str]
    key_hints: Mapping[str, str]
    message: str = ""
    note: str = ""
    prompt: str = ""
    scrolled: int = 0
    ending: Sequence[str] = ()
    stats: tuple[str, Stats] | None = None


class _Panel(Enum):
    BESIDE = auto()
    BELOW = auto()
    TEXT_ONLY = auto()  # Below, and without the keyboard.


class _Spacing(IntEnum):
    NONE = 0
    SECTIONS = 1  # There are blank lines between the parts of the frame.
    KEYS = 2  # There are also blank lines between the rows of the keyboard.


class _Layout(NamedTuple):
    """A layout to try. It fits only if `min_rows` rows of every board can be shown."""

    size: TileSize
    panel: _Panel
    spacing: _Spacing
    min_rows: int
    hide_solved: bool = False
    spaced_keys: bool = False  # This separates the rows of keys, whatever the spacing.


class _Body(NamedTuple):
    """The lines between the title and the key hints, and how many rows of the boards they show."""

    lines: list[str]
    visible_rows: int
    layout: _Layout


def game_frame(view: GameView, window: WindowSize, style: Style) -> list[str]:
    """Return one line for each row of the window."""
    columns = _usable_columns(window)
    game = view.boards.game
    body = _fit_body(view, window, style)
    if body is None:
        return centred_frame(wrap(_("Window too small. Enlarge it to play on."), columns), window)

    title = view.title
    key_hints = view.key_hints
    if (
        body.visible_rows < _total_rows(game)
        and not game.over
        and body.layout.panel is not _Panel.BESIDE
    ):
        title = f"{title}  {style.graphics('·')}  {guess_counter(game)}"
    if key_hints and body.visible_rows < _rows_in_use(game):
        key_hints = {style.graphics("↑↓"): _("scroll"), **key_hints}
    sections = [
        [title_line(title, columns, style)],
        body.lines,
        [key_hints_line(key_hints, columns, style)],
    ]
    return centred_frame(stack(sections, min(body.layout.spacing, 1)), window)


def scroll_limit(view: GameView, window: WindowSize, style: Style) -> int:
    """Return how many rows the boards can be scrolled back."""
    body = _fit_body(view, window, style)
    return max(_rows_in_use(view.boards.game) - body.visible_rows, 0) if body else 0


def guess_counter(game: Game) -> str:
    """Return a phrase such as "Guess 3 of 6"."""
    number = len(game.guesses) + 1
    if game.rules.tries is None:
        return _("Guess {number}").format(number=number)
    return _("Guess {number} of {tries}").format(number=number, tries=game.rules.tries)


# Parts that the other screens use too


def title_line(title: str, columns: int, style: Style) -> str:
    """Return the program's name and the title, or only the title in a narrow window."""
    line = f"{style.bold('WORDLE')}   {title}"
    return line if width(line) <= columns else clip(style.bold(title), columns)


def key_hints_line(key_hints: Mapping[str, str], columns: int, style: Style) -> str:
    """List keys with what they do.

    Hints that do not fit are removed from right to left, except for the first and the last.
    """
    parts = [f"{style.bold(key)} {style.faint(action)}" for key, action in key_hints.items()]
    while len(parts) > 2 and width("  ".join(parts)) > columns:
        del parts[-2]
    spaced = "   ".join(parts)
    return spaced if width(spaced) <= columns else clip("  ".join(parts), columns)


def centred_frame(lines: list[str], window: WindowSize) -> list[str]:
    """Return exactly one line for each row of the window, with these lines in the middle."""
    columns = _usable_columns(window)
    centred = [clip(centre(line, window.columns), columns).rstrip(" ") for line in lines]
    above = [""] * ((window.rows - len(lines)) // 2)
    return (above + centred + [""] * window.rows)[: window.rows]


def page_width(window: WindowSize) -> int:
    """Return the width to which a page of text should be wrapped."""
    return min(max(window.columns - 2, 1), _MAX_TEXT_WIDTH + 2)


def page_height(window: WindowSize) -> int:
    """Return how many lines of a page the window shows."""
    return max(window.rows - 2, 1)


def page_frame(
    lines: list[str], top: int, key_hints: Mapping[str, str], window: WindowSize, style: Style
) -> list[str]:
    """Show a page of text, starting at the line `top`."""
    visible = block(lines)[top : top + page_height(window)]
    return centred_frame(
        [*visible, "", key_hints_line(key_hints, _usable_columns(window), style)], window
    )


def _usable_columns(window: WindowSize) -> int:
    # The last column stays empty, because terminals disagree about what writing there does.
    return window.columns - 1


# Choosing a layout


def _layouts(game: Game) -> Iterator[_Layout]:
    """Yield the layouts to try, from the best to the last resort.

    The tile sizes are defined in tiles.py, and are tried from the largest to the smallest.
    """
    all_rows = _total_rows(game)
    # On several boards the keys are too wide to stand beside them until the game is over.
    can_be_beside = game.rules.boards == 1 or game.over

    for size in (HUGE, LARGE, SQUARE, WIDE, SPACED, SMALL, TIGHT):
        if can_be_beside:
            yield _Layout(size, _Panel.BESIDE, _Spacing.KEYS, all_rows)
        if game.rules.boards == 1 or not game.over:
            yield _Layout(size, _Panel.BELOW, _Spacing.KEYS, all_rows)
            yield _Layout(size, _Panel.BELOW, _Spacing.SECTIONS, all_rows)
    if game.over and game.rules.boards > 1:
        for size in (TIGHT, NARROW):
            yield _Layout(size, _Panel.BESIDE, _Spacing.NONE, _rows_in_use(game))
        # The boards do not fit beside the stats, so each shrinks to the row of its answer.
        for panel in (_Panel.BESIDE, _Panel.BELOW):
            for size in (SPACED, SMALL, TIGHT, TINY):
                yield _Layout(size, panel, _Spacing.SECTIONS, min_rows=0, hide_solved=True)
        yield _Layout(TINY, _Panel.BELOW, _Spacing.NONE, min_rows=0, hide_solved=True)

    # From here on, solved boards give up their room, and long boards scroll.
    hide_solved = not game.over
    for size in (WIDE, SPACED, SMALL, TIGHT):
        yield _Layout(size, _Panel.BELOW, _Spacing.SECTIONS, all_rows, hide_solved)
    standard_rows = min(all_rows, _STANDARD_ROWS)
    if game.rules.boards > 1 and not game.over:
        # Keys with patches are hard to read when they touch, but the guesses matter more.
        min_rows = max(standard_rows, _rows_in_use(game))
        yield _Layout(TIGHT, _Panel.BELOW, _Spacing.NONE, min_rows, hide_solved, spaced_keys=True)
    for sizes in ((SMALL, TIGHT), (NARROW, TINY)):
        for size in sizes:
            if game.rules.boards == 1:
                yield _Layout(size, _Panel.BESIDE, _Spacing.KEYS, standard_rows)
            yield _Layout(size, _Panel.BELOW, _Spacing.SECTIONS, min(all_rows, 7), hide_solved)
        for size in sizes:
            yield _Layout(size, _Panel.BELOW, _Spacing.NONE, standard_rows, hide_solved)
    for panel, min_rows in (
        (_Panel.TEXT_ONLY, standard_rows),
        (_Panel.TEXT_ONLY, 4),
        (_Panel.TEXT_ONLY, 2),
        (_Panel.TEXT_ONLY, 1),
    ):
        if min_rows < 4 and game.rules.boards == 1:
            return
        for size in (SMALL, TIGHT, NARROW, TINY):
            yield _Layout(size, panel, _Spacing.NONE, min(min_rows, all_rows), hide_solved)


def _fit_body(view: GameView, window: WindowSize, style: Style) -> _Body | None:
    for layout in _layouts(view.boards.visible_game):
        margin_lines = 4 if layout.spacing else 2
        space = WindowSize(_usable_columns(window), window.rows - margin_lines)
        if layout.panel is _Panel.BESIDE:
            body = _body_with_panel_beside(view, layout, space, style)
        else:
            body = _body_with_panel_below(view, layout, space, style)
        if body is not None:
            return body
    return None


def _body_with_panel_beside(
    view: GameView, layout: _Layout, space: WindowSize, style: Style
) -> _Body | None:
    keyboard_width = 3 * max(map(len, view.key_rows))
    min_panel_width = _MIN_PANEL_WIDTH if view.ending else max(keyboard_width, _MIN_PANEL_WIDTH)
    board_space = WindowSize(space.columns - min_panel_width - 1, space.rows)
    if space.rows < max(_MIN_SIDE_PANEL_LINES, 2 * len(view.key_rows) + 5):
        return None
    drawn = _draw_boards(view, layout, board_space, style)
    if drawn is None:
        return None
    board_lines, visible_rows = drawn

    free_columns = space.columns - block_width(board_lines)
    spaced_keyboard_width = 4 * max(map(len, view.key_rows)) - 1
    panel_width = min(max(spaced_keyboard_width, _BEST_PANEL_WIDTH), free_columns - 1)
    if spaced_keyboard_width < free_columns - 2:
        panel_width = min(panel_width, free_columns - 3)
    gap = min(free_columns - panel_width, _MAX_PANEL_GAP)

    height = min(max(len(board_lines), 18), space.rows)
    if view.ending:
        panel = _ending_panel(view, WindowSize(panel_width, space.rows), style)
        height = max(height, len(panel))
        panel = _centre_vertically(panel, height)
    else:
        panel = _side_panel(view, layout, WindowSize(panel_width, height), style)
    panel = [pad(line, panel_width) for line in panel]
    lines = side_by_side([_centre_vertically(board_lines, height), panel], gap)
    return _Body(lines, visible_rows, layout)


def _body_with_panel_below(
    view: GameView, layout: _Layout, space: WindowSize, style: Style
) -> _Body | None:
    gap = min(layout.spacing, 1)
    text_width = min(space.columns, _MAX_TEXT_WIDTH)
    if view.ending:
        # The result needs two lines at least, and then takes whatever the boards leave.
        drawn = _draw_boards(
            view, layout, space._replace(rows=space.rows - gap - (6 if gap else 2)), style
        )
        if drawn is None:
            return None
        board_lines, visible_rows = drawn
        panel_space = WindowSize(text_width, space.rows - len(board_lines) - gap)
        panel = block(_ending_panel(view, panel_space, style))
        return _Body(stack([board_lines, panel], gap), visible_rows, layout)

    wants_two_lines = layout.spacing is _Spacing.KEYS or space.columns < _ONE_LINE_MESSAGE_WIDTH
    message_lines = 2 if wants_two_lines and layout.min_rows >= 4 else 1
    prompt = wrap(view.prompt, text_width, max_lines=3 if gap else 2) if view.prompt else []
    message = _message_lines(view, layout.size, WindowSize(text_width, message_lines), style)
    keys = []
    if layout.panel is _Panel.BELOW:
        keys = _keyboard_lines(view, layout, space.columns, style)
        if block_width(keys) > space.columns:
            return None
    below = [*message, *block(keys)]
    board_space = space._replace(rows=space.rows - len(stack([prompt, [""], below], gap)) + 1)
    drawn = _draw_boards(view, layout, board_space, style)
    if drawn is None:
        return None
    board_lines, visible_rows = drawn
    return _Body(stack([prompt, board_lines, below], gap), visible_rows, layout)


def _boards_to_show(view: GameView, layout: _Layout) -> list[int]:
    game = view.boards.visible_game
    return [
        n for n, clues in enumerate(game.boards) if not (layout.hide_solved and is_solved(clues))
    ]


def _draw_boards(
    view: GameView, layout: _Layout, space: WindowSize, style: Style
) -> tuple[list[str], int] | None:
    """Return the lines of the boards and the number of rows in them, or None if they do not fit."""
    game = view.boards.visible_game
    if game.over and layout.hide_solved:
        lines = boards.answers_summary(game, layout.size, style)
        fits = len(lines) <= space.rows and block_width(lines) <= space.columns
        return (block(lines), _rows_in_use(game)) if fits else None

    shown = _boards_to_show(view, layout)
    solved_line = []
    if len(shown) < game.rules.boards:
        solved_line = [boards.solved_boards_line(game, space.columns, style)]
    across = boards.boards_across(view.boards, len(shown), layout.size, space.columns, style)
    if across == 0:
        return None
    fitting_rows = boards.rows_that_fit(
        game, len(shown), layout.size, across, space.rows - len(solved_line)
    )
    row_count = min(fitting_rows, _total_rows(game))
    if row_count < layout.min_rows:
        return None
    first_row = max(_rows_in_use(game) - row_count - view.scrolled, 0)
    arrangement = Arrangement(shown, range(first_row, first_row + row_count), layout.size, across)
    return solved_line + block(boards.draw_live_boards(view.boards, arrangement, style)), row_count


def _total_rows(game: Game) -> int:
    return game.rules.tries or max(_rows_in_use(game), _STANDARD_ROWS)


def _rows_in_use(game: Game) -> int:
    return len(game.guesses) if game.over else len(game.guesses) + 1


def _centre_vertically(lines: list[str], height: int) -> list[str]:
    above = (height - len(lines)) // 2
    return [""] * above + lines + [""] * (height - len(lines) - above)


# The panel


def _side_panel(view: GameView, layout: _Layout, space: WindowSize, style: Style) -> list[str]:
    """The keyboard in the middle, the guess counter and prompt above it, and the message below."""
    keys = _keyboard_lines(view, layout, space.columns, style)
    keys = [centre(line, space.columns) for line in block(keys)]
    lines_above = (space.rows - len(keys)) // 2
    lines_below = space.rows - len(keys) - lines_above

    heading = [style.faint(guess_counter(view.boards.visible_game))]
    if view.prompt:
        heading = wrap(view.prompt, space.columns, max_lines=lines_above - 1)
    heading_gap = 2 if lines_above >= len(heading) + 2 else 1
    above = [""] * (lines_above - len(heading) - heading_gap) + heading + [""] * heading_gap
    message = _message_lines(view, layout.size, space._replace(rows=lines_below - 1), style)
    return [
        *(centre(line, space.columns) for line in above),
        *keys,
        "",
        *(centre(line, space.columns) for line in message),
    ]


def _keyboard_lines(view: GameView, layout: _Layout, columns: int, style: Style) -> list[str]:
    game = view.boards.visible_game
    shown = _boards_to_show(view, layout)
    across = boards.boards_across(view.boards, len(shown), layout.size, columns, style)
    if view.boards.selected is not None:
        shown = [view.boards.selected]
    clues = [game.boards[board] for board in shown]
    lines = keyboard.draw_keyboard(
        view.key_rows, clues, game.rules.alphabet, style, columns, across
    )
    is_spaced = layout.spaced_keys or layout.spacing is _Spacing.KEYS
    return stack([[line] for line in lines], 1 if is_spaced else 0)


def _message_lines(view: GameView, size: TileSize, space: WindowSize, style: Style) -> list[str]:
    """Return exactly `space.rows` lines, so that the frame does not move when a message appears."""
    game = view.boards.game
    lines: list[str] = []
    if view.message:
        lines = [style.bold(line) for line in _wrap_message(view.message, space)]
    elif view.note:
        lines = [style.faint(line) for line in wrap(view.note, space.columns, space.rows)]
    elif game.guesses and not style.has_colour:
        lines = [clip(tiles.legend(game.rules.alphabet, style, size), space.columns)]
        if game.rules.boards > 1:
            lines.append(clip(keyboard.key_legend(style), space.columns))
    return (lines + [""] * space.rows)[: space.rows]


def _wrap_message(message: str, space: WindowSize) -> list[str]:
    how_to_read = _("? shows all")
    return wrap(message, space.columns, space.rows, ellipsis=f" ... ({how_to_read})")


def _ending_panel(view: GameView, space: WindowSize, style: Style) -> list[str]:
    """The outcome and the stats, with as much detail as there is room for."""
    outcome, *notes = view.ending
    heading = [style.bold(line) for line in wrap(outcome, space.columns)]
    message_space = space._replace(rows=4 if space.rows >= 18 else 2)
    message = [style.bold(line) for line in _wrap_message(view.message, message_space) if line]
    details = wrap_all(notes, space.columns)
    if view.stats is None:
        return stack([heading, details, message], 1 if space.rows > 6 else 0)[: space.rows]

    game = view.boards.game
    title, stats = view.stats
    chart = charts.stats_summary(title, stats, style, space.columns, game.won_in, game.rules.boards)
    # A line is always reserved for a message such as "copied", so that the layout does not shift.
    full = stack([heading + details, chart]) + (message or [""])
    if len(full) <= space.rows:
        return full
    # With several boards, the definitions are dropped to make room for the histogram.
    if game.rules.boards > 1 and len(heading) + len(chart) + len(message) < space.rows:
        return stack([heading, chart]) + message
    streak = [clip(charts.stats_line(stats), space.columns)]
    return [*heading, *message, *streak, *details][: space.rows]
