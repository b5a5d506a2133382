"""The live screen as a pure function of what is to be shown and the window's size."""

from typing import NamedTuple

from wordle.core.game import TRIES, Game
from wordle.core.scoring import Mark
from wordle.core.stats import Stats
from wordle.ui import charts, messages, tiles
from wordle.ui.text import beside, block, centre, clip, width, wrap
from wordle.ui.theme import BOLD, DIM, Style

_PLAYING_KEYS = {"?": "help", "!": "hint", "Ctrl-C": "quit"}
_ENDING_KEYS = {"C": "copy", "R": "review", "N": "new game", "Q": "quit"}
_WIDE = 60  # Columns in which any message of the game's own fits one line.


class Size(NamedTuple):
    columns: int
    rows: int


class Ending(NamedTuple):
    stats: tuple[str, Stats] | None
    next_word: str


class View(NamedTuple):
    title: str
    game: Game
    keyboard: str
    typed: str = ""
    message: str = ""
    turning: int | None = None  # During a reveal, the tile of the last guess that is turning over.
    ending: Ending | None = None
    with_keys: bool = True


class _Layout(NamedTuple):
    large: bool = False
    airy: bool = False  # With blank lines between the parts, and between small rows.
    keyboard: bool = True


_LAYOUTS = (  # From the best to the smallest.
    _Layout(large=True, airy=True),
    _Layout(large=True),
    _Layout(airy=True),
    _Layout(),
    _Layout(keyboard=False),
)


def game_frame(view: View, size: Size, style: Style) -> list[str]:
    # The last column stays empty, since terminals disagree on what writing there does.
    columns = size.columns - 1
    for layout in _LAYOUTS:
        lines = _arrange(view, layout, columns, style)
        if len(lines) <= size.rows and max(map(width, lines)) <= columns:
            return _fill(lines, size)
    return _fill(wrap("Window too small. Enlarge it to play on.", columns), size)


def page_frame(lines: list[str], last: bool, size: Size, style: Style) -> list[str]:
    """A page of text in place of the game."""
    keys = {"Any key": "to go back" if last else "for more"}
    return _fill([*lines, "", _key_help(keys, size.columns - 1, style)], size)


def page_end(lines: list[str], start: int, size: Size) -> int:
    """Where the page that begins at `start` ends: at a blank line, if it must end early."""
    end = start + max(size.rows - 2, 1)
    blanks = [row + 1 for row in range(start + 1, end) if end < len(lines) and not lines[row]]
    return max(blanks, default=end)


def _arrange(view: View, layout: _Layout, columns: int, style: Style) -> list[str]:
    gap = [""] if layout.airy else []
    board = _board(view, layout, style)
    below = _keyboard(view, columns, style) if layout.keyboard else []
    message, keys = _message(view.message, columns, style), _PLAYING_KEYS
    if view.ending:
        board, summary = _with_stats(board, view.game, view.ending, columns, style)
        outcome = clip(style.effect(messages.outcome(view.game), BOLD), columns)
        notes = [clip(note, columns) for note in (summary, view.ending.next_word) if note]
        # These take the lines of the message and the keyboard, so the board stays where it is.
        room = len(message) + len(below)
        lines = [outcome, *filter(None, message), *notes, *[""] * room]
        message, below, keys = lines[: len(message)], lines[len(message) : room], _ENDING_KEYS
    elif view.game.guesses and not view.message and not style.coloured:
        message[0] = clip(tiles.legend(style), columns)
    return [
        _title(view.title, columns, style),
        *gap,
        *board,
        *([] if layout.large else gap),
        *message,
        *gap,
        *below,
        *gap,
        _key_help(keys if view.with_keys else {}, columns, style),
    ]


def _message(text: str, columns: int, style: Style) -> list[str]:
    """One line, or two in a narrow window, whether the text needs them or not."""
    room = 1 if columns >= _WIDE else 2
    lines = wrap(text, columns, room)
    return ([style.effect(line, BOLD) for line in lines] + [""] * room)[:room]


def _title(title: str, columns: int, style: Style) -> str:
    whole = f"{style.effect('W O R D L E', BOLD)}   {style.effect(title, DIM)}"
    return whole if width(whole) <= columns else clip(style.effect(title, BOLD), columns)


def _board(view: View, layout: _Layout, style: Style) -> list[str]:
    rows: list[list[tuple[str, Mark | None]]] = [list(clue.tiles) for clue in view.game.clues]
    if view.turning is not None:
        rows[-1][view.turning :] = [(letter, None) for letter, _ in rows[-1][view.turning :]]
    turning_row = len(rows) - 1
    rows += [[(letter, None) for letter in view.typed], *[[]] * TRIES]
    lines: list[str] = []
    for number, row in enumerate(rows[:TRIES]):
        row = row + [("", None)] * (view.game.length - len(row))
        if layout.large:
            cells = [tiles.large_tile(letter, mark, style) for letter, mark in row]
            if number == turning_row and view.turning is not None:
                cells[view.turning] = tiles.large_edge_on(style)
            lines += map(" ".join, zip(*cells, strict=True))
        else:
            lines += [""] if number and layout.airy else []
            lines.append(" ".join(tiles.small_tile(letter, mark, style) for letter, mark in row))
    return lines


def _keyboard(view: View, columns: int, style: Style) -> list[str]:
    clues = view.game.clues if view.turning is None else view.game.clues[:-1]
    spaced = tiles.keyboard(view.keyboard, clues, style)
    return (
        spaced if width(spaced[0]) <= columns else tiles.keyboard(view.keyboard, clues, style, "")
    )


def _with_stats(
    board: list[str], game: Game, ending: Ending, columns: int, style: Style
) -> tuple[list[str], str]:
    """The board with the stats beside it; or, with no room there, the board and a summary."""
    if not ending.stats:
        return board, ""
    panel = charts.stats_panel(*ending.stats, style, 14, len(game.guesses) if game.won else 0)
    both = block(beside(board, [""] * ((len(board) - len(panel)) // 2) + panel, gap=6))
    if len(both) == len(board) and width(both[0]) <= columns:
        return both, ""
    return board, charts.stats_line(ending.stats[1])


def _key_help(keys: dict[str, str], columns: int, style: Style) -> str:
    parts = [
        f"{style.effect(key, BOLD)} {style.effect(action, DIM)}" for key, action in keys.items()
    ]
    roomy = "   ".join(parts)
    return roomy if width(roomy) <= columns else clip(" ".join(parts), columns)


def _fill(lines: list[str], size: Size) -> list[str]:
    """Exactly a window's worth of lines, with these in the middle."""
    centred = [clip(centre(line, size.columns), size.columns - 1) if line else "" for line in lines]
    above = [""] * ((size.rows - len(lines)) // 2)
    return (above + centred + [""] * size.rows)[: size.rows]
