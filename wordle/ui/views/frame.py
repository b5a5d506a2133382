"""The live screen as a pure function of what is to be shown and the window's size."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from wordle.core.game import Game
from wordle.core.stats import Stats
from wordle.ui.views import boards, charts, keyboard, tiles
from wordle.ui.views.text import abreast, centre, clip, width, wrap
from wordle.ui.views.theme import BOLD, DIM, Style
from wordle.ui.views.tiles import HUGE, LARGE, SMALL, SPACED, TIGHT, TINY, WIDE, TileSize

_WIDE = 60  # Columns in which any message of the game's own fits one line.
_USUAL_ROWS = 6
_FEWEST_SCROLLING = 8  # With fewer rows in sight, the gaps between the parts go first.


class Size(NamedTuple):
    columns: int
    rows: int


class View(NamedTuple):
    title: str
    game: Game
    key_rows: Sequence[str]
    keys: Mapping[str, str]  # What can be pressed. A narrow window drops those before the last.
    typed: str = ""
    message: str = ""
    turning: int | None = None  # During a reveal, the tile of the last guess that is turning over.
    scrolled: int = 0  # How many rows the player has gone back.
    ending: Sequence[str] = ()  # The outcome, then notes. They take the keyboard's place.
    stats: tuple[str, Stats] | None = None


class _Layout(NamedTuple):
    tile: TileSize
    least_rows: int  # Of the board's, that must be in sight.
    airy: bool  # With blank lines between the parts.
    roomy: bool = False  # And between the keyboard's rows, and with two lines for a message.
    with_keyboard: bool = True


class _Fit(NamedTuple):
    layout: _Layout
    across: int  # Boards side by side.
    rows: range  # Those in sight.
    below: list[str]


def game_frame(view: View, size: Size, style: Style) -> list[str]:
    # The last column stays empty, since terminals disagree on what writing there does.
    columns, game = size.columns - 1, view.game
    if not (fit := _fit(view, size, style)):
        return _fill(wrap("Window too small. Enlarge it to play on.", columns), size)
    gap = [""] * fit.layout.airy
    tile, rows, below = fit.layout.tile, fit.rows, fit.below
    middle = boards.draw_boards(game, rows, tile, fit.across, style, view.typed, view.turning)
    title, keys = view.title, view.keys
    if len(rows) < _all_rows(game) and not game.over:
        title += f", guess {len(game.guesses) + 1}" + (
            f" of {game.rules.tries}" * bool(game.rules.tries)
        )
    if keys and len(rows) < _rows_in_use(game):
        keys = {style.art("↑↓"): "scroll", **keys}
    if view.ending:
        room = size.rows - 2 - 3 * len(gap)
        middle, below = _ending(view, middle, len(below), Size(columns, room), style)
    top, bottom = _title(title, columns, style), _key_help(keys, columns, style)
    return _fill([top, *gap, *middle, *gap, *below, *gap, bottom], size)


def scroll_limit(view: View, size: Size, style: Style) -> int:
    fit = _fit(view, size, style)
    return max(_rows_in_use(view.game) - len(fit.rows), 0) if fit else 0


def page_frame(lines: list[str], last: bool, size: Size, style: Style) -> list[str]:
    """A page of text in place of the game."""
    keys = {"Any key": "to go back" if last else "for more"}
    return _fill([*lines, "", _key_help(keys, size.columns - 1, style)], size)


def page_end(lines: list[str], start: int, size: Size) -> int:
    """Where the page that begins at `start` ends: at a blank line, if it must end early."""
    end = start + max(size.rows - 2, 1)
    blanks = [row + 1 for row in range(start + 1, end) if end < len(lines) and not lines[row]]
    return max(blanks, default=end)


def _layouts(game: Game) -> Iterator[_Layout]:
    """From the best to the last resort."""
    whole, used, small = _all_rows(game), _rows_in_use(game), (SMALL, TIGHT, TINY)
    used = min(max(used, _USUAL_ROWS), whole)
    for alike in ((HUGE,), (LARGE,), (WIDE, SPACED), (SMALL, TIGHT)):
        yield from (_Layout(tile, whole, True, roomy) for roomy in (True, False) for tile in alike)
    for least, airy in ((used, True), (used, False), (_FEWEST_SCROLLING, True), (used, None)):
        yield from (_Layout(tile, least, bool(airy), False, airy is not None) for tile in small)
    for with_keyboard, tile in product((True, False), small):
        yield _Layout(
            tile, min(whole, _USUAL_ROWS if with_keyboard else 4), False, False, with_keyboard
        )


def _fit(view: View, size: Size, style: Style) -> _Fit | None:
    game, columns = view.game, size.columns - 1
    shown = game.boards if view.turning is None else Game(game.puzzle, game.guesses[:-1]).boards
    keys = keyboard.keyboard(view.key_rows, shown, game.rules.alphabet, style, columns)
    for layout in _layouts(game):
        across = boards.boards_abreast(game, layout.tile, columns, style)
        if not across or (layout.with_keyboard and max(map(width, keys)) > columns):
            continue
        below = _message(view, layout, columns, style)
        for number, row in enumerate(keys if layout.with_keyboard else ()):
            below += [""] * (layout.roomy if number else layout.airy) + [row]
        lines = size.rows - len(below) - 2 - 3 * layout.airy
        count = min(boards.rows_that_fit(game, layout.tile, across, lines), _all_rows(game))
        if count >= layout.least_rows:
            first = max(_rows_in_use(game) - count - view.scrolled, 0)
            return _Fit(layout, across, range(first, first + count), below)
    return None


def _all_rows(game: Game) -> int:
    return game.rules.tries or max(_rows_in_use(game), _USUAL_ROWS)


def _rows_in_use(game: Game) -> int:
    return len(game.guesses) + (not game.over)


def _message(view: View, layout: _Layout, columns: int, style: Style) -> list[str]:
    """As many lines whether the text needs them or not, so that nothing moves."""
    room = 2 if layout.roomy or columns < _WIDE else 1
    lines = [style.effect(line, BOLD) for line in _notice(view.message, columns, room)]
    if view.game.guesses and not (view.message or style.coloured):
        lines = [clip(tiles.legend(view.game.rules.alphabet, style, layout.tile), columns)]
        lines += [clip(keyboard.key_legend(style), columns)] * (view.game.rules.boards > 1)
    return (lines + [""] * room)[:room]


def _notice(text: str, columns: int, room: int) -> list[str]:
    return wrap(text, columns, room, " ... (? shows all)") if text else []


def _ending(
    view: View, board: list[str], usual: int, room: Size, style: Style
) -> tuple[list[str], list[str]]:
    """The board with the stats beside it, or else in a line below; and the lines below it."""
    outcome, *notes = (wrap(text, room.columns) for text in view.ending)
    loud = [
        style.effect(line, BOLD) for line in (*outcome, *_notice(view.message, room.columns, 2))
    ]
    below, height = [*loud, *(line for note in notes for line in note)], len(board) + usual
    if view.stats:
        panel = charts.stats_panel(*view.stats, style, 14, view.game.won_in, view.game.rules.boards)
        both = abreast([board, [""] * ((len(board) - len(panel)) // 2) + panel], gap=6)
        if len(both) + len(below) <= room.rows and width(both[0]) <= room.columns:
            board = both
        else:
            below.insert(len(loud), clip(charts.stats_line(view.stats[1]), room.columns))
    # Filled up to the height that the game had, so that the board stays where it is.
    return board, (below + [""] * (height - len(board) - len(below)))[: room.rows - len(board)]


def _title(title: str, columns: int, style: Style) -> str:
    whole = f"{style.effect('W O R D L E', BOLD)}   {style.effect(title, DIM)}"
    return whole if width(whole) <= columns else clip(style.effect(title, BOLD), columns)


def _key_help(keys: Mapping[str, str], columns: int, style: Style) -> str:
    parts = [f"{style.effect(key, BOLD)} {style.effect(does, DIM)}" for key, does in keys.items()]
    while len(parts) > 2 and width("  ".join(parts)) > columns:
        del parts[-2]
    roomy = "   ".join(parts)
    return roomy if width(roomy) <= columns else clip("  ".join(parts), columns)


def _fill(lines: list[str], size: Size) -> list[str]:
    """Exactly a window's worth of lines, with these in the middle."""
    centred = [clip(centre(line, size.columns), size.columns - 1) if line else "" for line in lines]
    above = [""] * ((size.rows - len(lines)) // 2)
    return (above + centred + [""] * size.rows)[: size.rows]
