"""The home screen's menu, drawn for the live screen or described for a screen reader."""

from collections.abc import Callable
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.scoring import Clue
from wordle.core.translation import _
from wordle.terminal.page import WindowSize, centred_frame, key_labels_line
from wordle.terminal.text import block, block_width, side_by_side, stack, table, wrap, wrap_all
from wordle.terminal.theme import BOLD, REVERSE, Style
from wordle.terminal.tiles import TILE_3X1, TILE_5X3, clue_tiles, draw_row

_LOGO = Clue("wordle", "gybgyg")
_COLUMN_GAP = 1
_MAX_MESSAGE_LINES = 3
_MIN_VISIBLE_ENTRIES = 3


class Entry(NamedTuple):
    """One line of the menu.

    Attributes:
        key: The key that chooses it.
        label: What it does.
        run: Does that.
        status: A remark, such as the state of the daily.
        is_game: True if it needs the terminal to itself.
    """

    key: str
    label: str
    run: Callable[[], None]
    status: str = ""
    is_game: bool = False


class Menu(NamedTuple):
    """A few sentences about the daily, and the three groups of entries."""

    summary: list[str]
    today: list[Entry]
    games: list[Entry]
    pages: list[Entry]

    @property
    def entries(self) -> dict[str, Entry]:
        """Every entry in order, by its key."""
        return {entry.key: entry for entry in [*self.today, *self.games, *self.pages]}


def home_frame(
    menu: Menu, selected: str, message: str, window: WindowSize, style: Style
) -> list[str]:
    """Draw the home screen, with as much of its decoration as fits. `selected` is a key."""
    columns = window.usable_columns
    summary = wrap_all(menu.summary, columns)
    message_lines = [style.bold(line) for line in wrap(message, columns, _MAX_MESSAGE_LINES)]
    key_labels = {style.graphics("↑↓"): _("choose"), "Enter": _("start"), "Q": _("quit")}
    footer = [*message_lines, key_labels_line(key_labels, columns, style)]

    today, games, pages = (
        _entry_lines(entries, selected, columns, style)
        for entries in (menu.today, menu.games, menu.pages)
    )
    others = side_by_side([games, pages], _COLUMN_GAP)
    if block_width(others) > columns:
        others = games + pages
    for size, gap in ((TILE_5X3, 1), (TILE_3X1, 1), (TILE_3X1, 0)):
        logo = draw_row(clue_tiles(_LOGO), size, ENGLISH, style)
        lines = stack([logo, summary, block(stack([today, others], gap)), footer], gap)
        if len(lines) <= window.lines and block_width(logo) <= columns:
            return centred_frame(lines, window)

    # A small window shows the part of the menu that is around the selected entry.
    summary = summary[: max(window.lines - len(footer) - _MIN_VISIBLE_ENTRIES, 0)]
    height = max(window.lines - len(summary) - len(footer), 1)
    rows = block(today + games + pages)
    top = max(min(list(menu.entries).index(selected) - height // 2, len(rows) - height), 0)
    return centred_frame([*summary, *rows[top : top + height], *footer], window)


def _entry_lines(entries: list[Entry], selected: str, columns: int, style: Style) -> list[str]:
    rows = []
    for entry in entries:
        is_selected = entry.key == selected
        pointer = style.graphics("›") if is_selected else " "
        key = style.effect(f" {entry.key} ", REVERSE + BOLD if is_selected else BOLD)
        label = style.bold(entry.label) if is_selected else entry.label
        rows.append([f"{pointer}{key} {label}", style.faint(entry.status)])
    lines = table(rows, max_width=None)
    # Where the statuses cannot be lined up, each follows its label.
    return lines if block_width(lines) <= columns else ["  ".join(row).rstrip() for row in rows]


def spoken_home(menu: Menu) -> list[str]:
    """Describe the home screen for a screen reader."""
    lines = ["Wordle.", *menu.summary]
    for entry in menu.entries.values():
        status = f" ({entry.status})" if entry.status else ""
        lines.append(f"{entry.key}: {entry.label}{status}.")
    return [*lines, "Q: " + _("quit") + "."]
