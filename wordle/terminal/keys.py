"""The keys of the keyboard, and decoding them from the text that a terminal sends."""

import re
from enum import StrEnum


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
    REDRAW = "<redraw>"  # Ctrl-L.


_ESC = "\x1b"
# The escape sequence of a key starts with one of these. A terminal sends SS3 in "application mode".
_CSI = _ESC + "["
_SS3 = _ESC + "O"
_CTRL_C = "\x03"
_CONTROL_KEYS = {
    "\r": Key.ENTER,
    "\n": Key.ENTER,
    "\x7f": Key.BACKSPACE,
    "\b": Key.BACKSPACE,
    "\t": Key.TAB,
    "\x15": Key.CLEAR,  # Ctrl-U
    "\x17": Key.CLEAR,  # Ctrl-W
    "\x04": Key.QUIT,  # Ctrl-D
    "\x07": Key.GIVE_UP,  # Ctrl-G
    "\x0c": Key.REDRAW,  # Ctrl-L
    _ESC: Key.ESCAPE,
}
# The keys that send an escape sequence, by what follows its CSI or SS3.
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
# What follows CSI in a terminal's sequence, for each of Windows's virtual key codes.
_WINDOWS_VIRTUAL_KEYS = {
    0x21: "5~", 0x22: "6~", 0x23: "F", 0x24: "H", 0x25: "D", 0x26: "A", 0x27: "C", 0x28: "B",
    0x2E: "3~",
}  # fmt: skip
# These two patterns are kept as text, because compiling them here would delay the first frame.
_COMPLETE_SEQUENCE = r"""(?xs) \x1b+ (?:
      \[\[ .                              # F1 to F5 on the Linux console
    | \[ [0-?]* [ -/]* [@-~]              # arrows, most function keys, and reports
    | O [0-9;]* .                         # arrows in application mode
    | [\]P_^] [^\a\x1b]* (?:\a|\x1b\\)    # a terminal's replies to queries
    | [^\x1b]                             # Alt with a key
)"""
# This matches the start of one of the sequences above, if the text ends before the sequence does.
_UNFINISHED_SEQUENCE = r"""(?x) \x1b+ (?:
      \[\[
    | \[ [0-?]* [ -/]*
    | O [0-9;]*
    | [\]P_^] [^\a\x1b]* \x1b?
)? \Z"""


class KeyDecoder:
    """Turns the text from a terminal into keys. An escape sequence may arrive in pieces."""

    def __init__(self) -> None:
        # The start of a sequence whose remainder is expected at any moment.
        self._unfinished = ""
        # The start of a sequence that has timed out. A slow connection may yet deliver the rest.
        self._timed_out = ""

    @property
    def is_waiting(self) -> bool:
        """Whether the rest of a sequence is expected. Call `time_out` if it does not come."""
        return bool(self._unfinished)

    def resume(self, text: str) -> str:
        """Put the start of an interrupted sequence back in front of the text that continues it."""
        is_delayed = self._timed_out and _is_delayed_remainder(self._timed_out, text)
        start = self._timed_out if is_delayed else self._unfinished
        self._timed_out = self._unfinished = ""
        return start + text

    def feed(self, text: str) -> list[str]:
        """Return the keys that this text completes. Unknown sequences are dropped."""
        text = self.resume(text)
        # The `re` module caches these, so only the first call compiles them.
        unfinished_pattern = re.compile(_UNFINISHED_SEQUENCE)
        complete_pattern = re.compile(_COMPLETE_SEQUENCE)
        keys: list[str] = []
        index = 0
        while index < len(text) and not unfinished_pattern.match(text, index):
            match = complete_pattern.match(text, index)
            if match is None:
                keys += _keys_for_character(text[index])
                index += 1
            else:
                keys += _keys_for_sequence(match.group())
                index = match.end()
        self._unfinished = text[index:]
        return keys

    def time_out(self) -> list[str]:
        """Stop waiting for the rest of a sequence. Return the Esc key if that is what it was."""
        unfinished = self._unfinished
        self._unfinished = ""
        if set(unfinished) == {_ESC}:  # Several quick presses of Esc are reported as one.
            self._timed_out = _ESC
            return [Key.ESCAPE]
        if unfinished.startswith(_CSI):
            self._timed_out = unfinished
        # Anything else was Alt with a key that also starts a sequence, and is forgotten.
        return []


def _is_delayed_remainder(start: str, text: str) -> bool:
    """Return whether text continues a sequence that timed out, rather than being new keys."""
    if start == _ESC:
        # The game has no use for "[", so that is probably the rest of an arrow key.
        return text.startswith("[")
    if start == _CSI:
        # Alt-[ sends the same characters, so a letter or a lone digit is a key of its own.
        return re.match(r"\d+~", text) is not None
    return True  # No key sends a longer start and nothing more.


def windows_key_text(char: str, virtual_key: int) -> str:
    """Return what a terminal would send for a key of a Windows console. Arrows have no `char`."""
    if char == _CTRL_C:
        raise KeyboardInterrupt
    if virtual_key in _WINDOWS_VIRTUAL_KEYS:
        return _CSI + _WINDOWS_VIRTUAL_KEYS[virtual_key]
    return char.strip("\0")


def _keys_for_sequence(sequence: str) -> list[str]:
    """Return the key that sends this escape sequence, or no keys if the game does not use it."""
    for prefix in (_CSI, _SS3):
        if sequence.startswith(prefix):
            key = _SEQUENCE_KEYS.get(sequence.removeprefix(prefix))
            if key is not None:
                return [key]
    return []


def _keys_for_character(char: str) -> list[str]:
    """Return the key that sends this character, or no keys for an unused control code."""
    if char in _CONTROL_KEYS:
        return [_CONTROL_KEYS[char]]
    return [char] if char.isprintable() else []
