"""The loop of the home screen."""

from collections.abc import Sequence

from wordle.core.translation import _
from wordle.system.console import print_lines, read_line
from wordle.system.keys import Key
from wordle.ui.screen import Quit, Screen, command_key
from wordle.ui.views.frame import WindowSize
from wordle.ui.views.pages import MenuItem, home_frame, spoken_home
from wordle.ui.views.theme import Style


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
