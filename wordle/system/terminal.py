"""A full-screen terminal: drawing frames, and decoding the keys that are pressed.

The classes in posix.py and windows.py do the parts that depend on the operating system.
"""

import os
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from enum import StrEnum

# These switch to the alternate screen and back, which leaves the scrollback alone. They also hide
# and show the cursor.
ENTER_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[H\x1b[2J"
LEAVE_SCREEN = "\x1b[0m\x1b[?25h\x1b[?1049l"


class Key(StrEnum):
    """A key that is not a printable character. Any other key is passed around as its character."""

    ENTER = "<enter>"
    BACKSPACE = "<backspace>"
    DELETE = "<delete>"
    TAB = "<tab>"
    ESCAPE = "<escape>"
    UP = "<up>"
    DOWN = "<down>"
    LEFT = "<left>"
    RIGHT = "<right>"
    HOME = "<home>"
    END = "<end>"
    PAGE_UP = "<page up>"
    PAGE_DOWN = "<page down>"
    CLEAR = "<clear>"  # Ctrl-U or Ctrl-W.
    GIVE_UP = "<give up>"  # Ctrl-G.
    QUIT = "<quit>"  # Ctrl-D, or the terminal has closed.
    REDRAW = "<redraw>"  # Ctrl-L, a resize, or a return from the background.


class Terminal(AbstractContextManager["Terminal"], ABC):
    """Takes over the screen inside a `with` block, and restores it afterwards."""

    def __init__(self) -> None:
        self._lines_on_screen: dict[int, str] = {}

    @abstractmethod
    def read(self, timeout: float | None) -> list[str]:
        """Wait for input or until the timeout, and return the keys that were pressed, if any."""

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
                output.append(f"\x1b[{row};1H{line}\x1b[K")
        self.write("".join(output))

    def invalidate(self) -> None:
        """Make the next frame redraw every line."""
        self._lines_on_screen = {}


_ESC = "\x1b"
_CONTROL_KEYS = {
    "\r": Key.ENTER,
    "\n": Key.ENTER,
    "\x7f": Key.BACKSPACE,
    "\b": Key.BACKSPACE,
    "\t": Key.TAB,
    "\x15": Key.CLEAR,
    "\x17": Key.CLEAR,
    "\x04": Key.QUIT,
    "\x07": Key.GIVE_UP,
    "\x0c": Key.REDRAW,
    _ESC: Key.ESCAPE,
}
# The keys that send an escape sequence, by what follows its "ESC [" or "ESC O".
_SEQUENCE_KEYS = {
    "A": Key.UP,
    "B": Key.DOWN,
    "C": Key.RIGHT,
    "D": Key.LEFT,
    "H": Key.HOME,
    "1~": Key.HOME,
    "7~": Key.HOME,
    "F": Key.END,
    "4~": Key.END,
    "8~": Key.END,
    "3~": Key.DELETE,
    "5~": Key.PAGE_UP,
    "6~": Key.PAGE_DOWN,
}
_WINDOWS_VIRTUAL_KEYS = {
    0x21: Key.PAGE_UP,
    0x22: Key.PAGE_DOWN,
    0x23: Key.END,
    0x24: Key.HOME,
    0x25: Key.LEFT,
    0x26: Key.UP,
    0x27: Key.RIGHT,
    0x28: Key.DOWN,
    0x2E: Key.DELETE,
}
# The patterns are compiled on first use, because a game starts before any key is pressed.
_COMPLETE_SEQUENCE = r"""(?xs) \x1b+ (?:
      \[\[ .                              # F1 to F5 on the Linux console
    | \[ [0-?]* [ -/]* [@-~]              # arrows, most function keys, and reports
    | O [0-9;]* .                         # arrows in application mode
    | [\]P_^] [^\a\x1b]* (?:\a|\x1b\\)    # a terminal's replies to queries
    | [^\x1b]                             # Alt with a key
)"""
_PARTIAL_SEQUENCE = r"\x1b+(\[\[|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^][^\a\x1b]*\x1b?)?\Z"


class KeyDecoder:
    """Turns the text from a POSIX terminal into keys. An escape sequence may arrive in pieces."""

    def __init__(self) -> None:
        self._partial = ""
        # True while the rest of a sequence is expected. Call `time_out` if it does not come.
        self.is_waiting = False

    def feed(self, text: str) -> list[str]:
        """Return the keys that this text completes. Unknown sequences are dropped."""
        # After Esc has timed out, "[" is probably the rest of an arrow key that a slow connection
        # delayed. Anything else is a new key.
        if self._partial == _ESC and not self.is_waiting and not text.startswith("["):
            self._partial = ""
        text = self._partial + text

        keys: list[str] = []
        index = 0
        while index < len(text) and not re.compile(_PARTIAL_SEQUENCE).match(text, index):
            sequence = re.compile(_COMPLETE_SEQUENCE).match(text, index)
            if sequence is None:
                keys += _keys_for_character(text[index])
                index += 1
            else:
                if sequence[0][2:] in _SEQUENCE_KEYS:
                    keys.append(_SEQUENCE_KEYS[sequence[0][2:]])
                index = sequence.end()
        self._partial = text[index:]
        self.is_waiting = bool(self._partial)
        return keys

    def time_out(self) -> list[str]:
        """Stop waiting for the rest of a sequence. Return the Esc key if that is what it was."""
        self.is_waiting = False
        if not self._partial.strip(_ESC):
            self._partial = _ESC
            return [Key.ESCAPE]
        if not self._partial.startswith(_ESC + "["):
            self._partial = ""  # It was Alt with a letter that also starts a sequence.
        return []


def decode_windows_key(char: str, virtual_key: int) -> list[str]:
    """Decode one key press from a Windows console. Arrows and function keys have no character."""
    if char == "\x03":
        raise KeyboardInterrupt
    if virtual_key in _WINDOWS_VIRTUAL_KEYS:
        return [_WINDOWS_VIRTUAL_KEYS[virtual_key]]
    return _keys_for_character(char)


def _keys_for_character(char: str) -> list[str]:
    if char in _CONTROL_KEYS:
        return [_CONTROL_KEYS[char]]
    return [char] if char.isprintable() else []
