"""Keys that were read and are not yet acted on, so that none is lost while the screen is busy."""

import time
from collections import deque
from collections.abc import Callable

from wordle.system.keys import Key
from wordle.system.terminal import Terminal

_QUIET_SECONDS = 0.4  # A pause this long in the typing shows that the player has seen the end.

Draw = Callable[[], None]


class Quit(Exception):
    pass


class KeyQueue:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._keys: deque[str] = deque()
        self._last_input = 0.0

    @property
    def has_guess(self) -> bool:
        return Key.ENTER in self._keys

    def next(self, draw: Draw, timeout: Callable[[], float | None] = lambda: None) -> str:
        """Draws only when it has to wait, and again after each `timeout`. Raises Quit."""
        while not self._keys:
            draw()
            self._read(timeout())
        if (key := self._keys.popleft()) == Key.QUIT:
            raise Quit
        return key

    def pause(self, seconds: float, draw: Draw) -> None:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            draw()
            self._read(left)

    def drop_type_ahead(self, draw: Draw) -> None:
        self._read(0)
        while Key.QUIT not in self._keys:
            if (left := self._last_input + _QUIET_SECONDS - time.monotonic()) <= 0:
                self._keys.clear()
                return
            draw()
            self._read(left)
        raise Quit

    def _read(self, timeout: float | None) -> None:
        for key in self._terminal.read(timeout):
            if key == Key.REDRAW:
                self._terminal.forget()
            else:
                self._keys.append(key)
                self._last_input = time.monotonic()
