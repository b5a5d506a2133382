"""From what a terminal sends to the keys that were pressed. A key is a character, or a Key."""

import re
from enum import StrEnum


class Key(StrEnum):
    ENTER = "<enter>"
    BACKSPACE = "<backspace>"
    CLEAR = "<clear>"  # Ctrl-U, or Ctrl-W: a row is one word.
    ESCAPE = "<escape>"
    UP = "<up>"
    DOWN = "<down>"
    GIVE_UP = "<give up>"  # Ctrl-G.
    QUIT = "<quit>"  # Ctrl-D, or the terminal has gone.
    REDRAW = "<redraw>"  # Ctrl-L, a resize, or a return from the background.


_ESC = "\x1b"
_CONTROLS = {
    "\r": Key.ENTER,
    "\n": Key.ENTER,
    "\x7f": Key.BACKSPACE,
    "\b": Key.BACKSPACE,
    "\x15": Key.CLEAR,
    "\x17": Key.CLEAR,
    "\x04": Key.QUIT,
    "\x07": Key.GIVE_UP,
    "\x0c": Key.REDRAW,
    _ESC: Key.ESCAPE,
}
_ARROWS = {"\x1b[A": Key.UP, "\x1bOA": Key.UP, "\x1b[B": Key.DOWN, "\x1bOB": Key.DOWN}
_WINDOWS_ARROWS = {0x26: Key.UP, 0x28: Key.DOWN}
_SEQUENCE = re.compile(
    r"""\x1b+ (?:
        \[\[ .                               # F1 to F5 on the Linux console
      | \[ [0-?]* [ -/]* [@-~]               # arrows, most function keys, reports
      | O [0-9;]* .                          # arrows in application mode
      | [\]P_^] [^\a\x1b]* (?:\a|\x1b\\)     # a terminal's replies
      | [^\x1b]                              # Alt with a key
    )""",
    re.VERBOSE | re.DOTALL,
)
_UNFINISHED = re.compile(r"\x1b+(\[\[|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^][^\a\x1b]*\x1b?)?\Z")


def _keys(char: str) -> list[str]:
    if char in _CONTROLS:
        return [_CONTROLS[char]]
    return [char] if char.isprintable() else []


class KeyDecoder:
    """For POSIX terminals, where an escape sequence may arrive in pieces."""

    def __init__(self) -> None:
        self._held = ""
        self.waiting = False  # For the rest of a sequence. Call `lapse` if it does not come.

    def feed(self, text: str) -> list[str]:
        # A slow link can hold back the rest of an arrow. Anything else follows a press of Esc.
        if self._held == _ESC and not self.waiting and not text.startswith("["):
            self._held = ""
        text, at = self._held + text, 0
        keys: list[str] = []
        while at < len(text) and not _UNFINISHED.match(text, at):
            if sequence := _SEQUENCE.match(text, at):
                keys += [_ARROWS[sequence[0]]] if sequence[0] in _ARROWS else []
                at = sequence.end()
            else:
                keys += _keys(text[at])
                at += 1
        self._held = text[at:]
        self.waiting = bool(self._held)
        return keys

    def lapse(self) -> list[str]:
        self.waiting = False
        if not self._held.strip(_ESC):
            self._held = _ESC
            return [Key.ESCAPE]
        if not self._held.startswith(_ESC + "["):
            self._held = ""  # Alt with a key that also opens a sequence.
        return []


def decode_windows(char: str, virtual_key: int) -> list[str]:
    """One key press from a Windows console. An arrow or a function key has no character."""
    if char == "\x03":
        raise KeyboardInterrupt
    return [_WINDOWS_ARROWS[virtual_key]] if virtual_key in _WINDOWS_ARROWS else _keys(char)
