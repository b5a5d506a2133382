"""The home screen's menu: drawing it, and reading the player's choice."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.scoring import Clue
from wordle.core.translation import _
from wordle.terminal.console import print_lines, read_line
from wordle.terminal.keys import Key
from wordle.terminal.page import WindowSize, centred_frame, key_labels_line
from wordle.terminal.screen import Quit, Screen, command_key
from wordle.terminal.text import block, block_width, stack, table, wrap
from wordle.terminal.theme import BOLD, REVERSE, Style
from wordle.terminal.tiles import TILE_3X1, TILE_5X3, clue_tiles, draw_row

_LOGO = Clue("wordle", "gybgyg")
# These are the logo's size and the gap between sections, from the roomiest choice to the tightest.
_LOGO_SIZES_AND_GAPS = ((TILE_5X3, 1), (TILE_3X1, 1), (TILE_3X1, 0))


class MenuItem(NamedTuple):
    """One line of the home screen: its key, its action, and a remark such as the daily's state."""

    key: str
    label: str
    status: str = ""


def home_frame(
    summary: str, items: Sequence[MenuItem], selected: int, window: WindowSize, style: Style
) -> list[str]:
    """Draw the home screen, with as much of its decoration as fits."""
    columns = window.usable_columns
    rows = []
    for index, item in enumerate(items):
        is_selected = index == selected
        pointer = style.graphics("›") if is_selected else " "
        key = style.effect(f" {item.key} ", REVERSE + BOLD if is_selected else BOLD)
        label = style.bold(item.label) if is_selected else item.label
        rows.append([f"{pointer} {key}", label, style.faint(item.status)])
    menu = table(rows, max_width=columns)
    if block_width(menu) > columns:
        rows_without_status = [[key, label] for key, label, _status in rows]
        menu = table(rows_without_status, max_width=columns)

    key_labels = {style.graphics("↑↓"): _("choose"), "Enter": _("start"), "Q": _("quit")}
    footer = [key_labels_line(key_labels, columns, style)]
    for size, gap in _LOGO_SIZES_AND_GAPS:
        logo = draw_row(clue_tiles(_LOGO), size, ENGLISH, style)
        lines = stack([logo, wrap(summary, columns), block(menu), footer], gap)
        if len(lines) <= window.lines and block_width(logo) <= columns:
            break
    return centred_frame(lines, window)


def spoken_home(summary: str, items: Sequence[MenuItem]) -> list[str]:
    """Describe the home screen for a screen reader."""
    lines = ["Wordle.", summary]
    for item in items:
        status = f" ({item.status})" if item.status else ""
        lines.append(f"{item.key}: {item.label}{status}.")
    return [*lines, "Q: " + _("quit") + "."]


def choose_from_home(
    summary: str, items: Sequence[MenuItem], first: int, style: Style
) -> int | None:
    """Show the menu, and return the index of the chosen item, or None if the player leaves.

    `first` is the item that Enter chooses at first.
    """
    if style.screen_reader:
        return _choose_in_line_mode(summary, items)
    try:
        return _choose_on_screen(summary, items, first, style)
    except Quit:
        return None


def _choose_in_line_mode(summary: str, items: Sequence[MenuItem]) -> int | None:
    keys = [item.key.lower() for item in items]
    print_lines(*spoken_home(summary, items))
    while (text := read_line(_("Type a letter and press Enter: "))) is not None:
        key = command_key(text)
        if key == "q":
            break
        if key in keys:
            return keys.index(key)
    return None


def _choose_on_screen(
    summary: str, items: Sequence[MenuItem], first: int, style: Style
) -> int | None:
    keys = [item.key.lower() for item in items]
    screen = Screen(style)
    selected = first

    def draw(window: WindowSize) -> list[str]:
        return home_frame(summary, items, selected, window, screen.style)

    with screen.terminal:
        while True:
            key = command_key(screen.next_key(draw))
            if key in ("q", Key.ESCAPE):
                return None
            if key in keys:
                return keys.index(key)
            if key == Key.ENTER:
                return selected
            if key == Key.UP:
                selected = (selected - 1) % len(items)
            elif key == Key.DOWN:
                selected = (selected + 1) % len(items)
