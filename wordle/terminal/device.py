"""A full-screen terminal: drawing frames, and reading keys and pastes.

The classes in posix.py and windows.py do the parts that depend on the operating system.
"""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager

from wordle.terminal.keys import Key
from wordle.terminal.paste import InputReader, Paste

ENTER_SCREEN = (
    "\x1b[?1049h"  # Switch to the alternate screen, which leaves the scrollback alone.
    "\x1b[?25l"  # Hide the cursor.
    "\x1b[H"  # Move to the top left corner.
    "\x1b[2J"  # Clear the screen.
)
LEAVE_SCREEN = (
    "\x1b[0m"  # Reset the colours.
    "\x1b[H\x1b[J"  # Erase the frame, in case there is no alternate screen, as in GNU screen.
    "\x1b[?25h"  # Show the cursor.
    "\x1b[?1049l"  # Switch back to the normal screen.
)
_CLEAR_REST_OF_LINE = "\x1b[K"


class Terminal(AbstractContextManager["Terminal"], ABC):
    """Takes over the screen inside a `with` block, and restores it afterwards."""

    def __init__(self) -> None:
        self._lines_on_screen: dict[int, str] = {}
        self._reader = InputReader(self._receive)

    def read(self, timeout: float | None) -> list[str | Paste]:
        """Wait for input, a resize or the timeout, and return the keys and pastes, if any."""
        try:
            return self._reader.read(timeout)
        except EOFError:
            return [Key.QUIT]

    @abstractmethod
    def _receive(self, timeout: float | None) -> str:
        """Wait as `read` does, and return the raw text. Raise EOFError if the terminal closed."""

    @abstractmethod
    def write(self, text: str) -> None:
        """Send text to the terminal immediately."""

    @property
    def is_available(self) -> bool:
        """Whether the terminal is still open, with this program in its foreground."""
        return True

    def size(self) -> tuple[int, int]:
        """Return the number of columns and rows. A terminal that cannot say counts as 80x24."""
        try:
            columns, rows = os.get_terminal_size(sys.stdout.fileno())
        except OSError:
            columns, rows = 0, 0
        return columns or 80, rows or 24

    def show(self, lines: Sequence[str]) -> None:
        """Draw a frame. Only the changed lines are sent, in one write, so that nothing flickers."""
        output = []
        for row, line in enumerate(lines, 1):
            if self._lines_on_screen.get(row) != line:
                self._lines_on_screen[row] = line
                move_to_row = f"\x1b[{row};1H"
                output.append(move_to_row + line + _CLEAR_REST_OF_LINE)
        self.write("".join(output))

    def invalidate(self) -> None:
        """Make the next frame redraw every line."""
        self._lines_on_screen = {}
