"""What every full screen has: the window, a footer of key labels, and pages of text."""

from collections.abc import Mapping
from typing import NamedTuple

from wordle.terminal.text import block, centre, centre_vertically, clip, width
from wordle.terminal.theme import Style

# A page, such as the help, has an empty column on each side, and a blank line above its footer.
_PAGE_MARGIN_COLUMNS = 2
_PAGE_FOOTER_LINES = 2
_MAX_PAGE_WIDTH = 78  # This is what a standard terminal has room for.


class WindowSize(NamedTuple):
    """The size of the terminal."""

    columns: int
    lines: int

    @property
    def usable_columns(self) -> int:
        """All but the last column, because terminals disagree about what writing there does."""
        return self.columns - 1


def key_labels_line(key_labels: Mapping[str, str], columns: int, style: Style) -> str:
    """List keys with what they do.

    Labels that do not fit are removed from right to left, except for the first and the last.
    """
    labels = [f"{style.bold(key)} {style.faint(action)}" for key, action in key_labels.items()]
    while len(labels) > 2 and width("  ".join(labels)) > columns:
        del labels[-2]
    widely_spaced = "   ".join(labels)
    if width(widely_spaced) <= columns:
        return widely_spaced
    return clip("  ".join(labels), columns)


def centred_frame(lines: list[str], window: WindowSize) -> list[str]:
    """Return exactly as many lines as the window has, with these lines in the middle."""
    centred = [centre(line, window.columns) for line in lines]
    clipped = [clip(line, window.usable_columns).rstrip(" ") for line in centred]
    return centre_vertically(clipped, window.lines)[: window.lines]


def page_width(window: WindowSize) -> int:
    """Return the width to which a page of text should be wrapped."""
    available = max(window.columns - _PAGE_MARGIN_COLUMNS, 1)
    return min(available, _MAX_PAGE_WIDTH)


def page_height(window: WindowSize) -> int:
    """Return how many lines of a page the window shows."""
    return max(window.lines - _PAGE_FOOTER_LINES, 1)


def page_frame(
    lines: list[str], top: int, key_labels: Mapping[str, str], window: WindowSize, style: Style
) -> list[str]:
    """Show a page of text, starting at the line `top`."""
    visible = block(lines)[top : top + page_height(window)]
    footer = key_labels_line(key_labels, window.usable_columns, style)
    return centred_frame([*visible, "", footer], window)
