"""The loop of the home screen."""

from collections.abc import Sequence

from wordle.core.translation import _
from wordle.system.console import print_lines, read_line
from wordle.system.terminal import Key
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
    keys = [item.key.lower() for item in items]
    if style.screen_reader:
        print_lines(*spoken_home(summary, items))
        while (text := read_line(_("Type a letter and press Enter: "))) is not None:
            key = command_key(text)
            if key == "q":
                break
            if key in keys:
                return keys.index(key)
        return None

    screen = Screen(style)
    selected = first

    def draw(window: WindowSize) -> list[str]:
        return home_frame(summary, items, selected, window, screen.style)

    try:
        with screen.terminal:
            while (key := command_key(screen.next_key(draw))) not in ("q", Key.ESCAPE):
                if key in keys:
                    return keys.index(key)
                if key == Key.ENTER:
                    return selected
                if key in (Key.UP, Key.DOWN):
                    selected = (selected + (1 if key == Key.DOWN else -1)) % len(items)
    except Quit:
        pass
    return None
