"""A full-screen terminal: frames out, keys in, and everything given back at the end."""

import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager

# The alternate screen, with the cursor hidden: the scrollback is left alone.
ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[H\x1b[2J"
LEAVE_SCREEN = "\x1b[0m\x1b[?25h\x1b[?1049l"


class Terminal(AbstractContextManager["Terminal"], ABC):
    def __init__(self) -> None:
        self._shown: dict[int, str] = {}

    @abstractmethod
    def read(self, timeout: float | None) -> list[str]:
        """Wait for input, or until the timeout, and return the keys that came, if any."""

    @abstractmethod
    def write(self, text: str) -> None: ...

    @property
    def attended(self) -> bool:
        """Whether the terminal is still there, with this program in its foreground."""
        return True

    def size(self) -> tuple[int, int]:
        try:
            columns, lines = os.get_terminal_size(sys.stdout.fileno())
        except OSError:  # It has hung up, which the next read or write finds too.
            columns = lines = 0
        return columns or 80, lines or 24  # A serial line does not know its size.

    def show(self, lines: Sequence[str]) -> None:
        """Overwrite only the lines that changed, in one write, so that nothing flickers."""
        changed = {row: line for row, line in enumerate(lines) if self._shown.get(row) != line}
        self._shown |= changed
        self.write("".join(f"\x1b[{row + 1};1H{line}\x1b[K" for row, line in changed.items()))

    def forget(self) -> None:
        """What is on the screen is no longer known, so the next frame is drawn whole."""
        self._shown = {}
