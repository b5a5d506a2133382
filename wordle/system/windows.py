"""The terminal on Windows. Reading its events neither echoes nor waits, so no mode is set."""

import sys
import time
from math import inf
from typing import Self

from wordle.system.keys import Key, decode_windows
from wordle.system.terminal import ENTER_SCREEN, LEAVE_SCREEN, Terminal

assert sys.platform == "win32"
from wordle.system.win32 import pressed_keys  # noqa: E402

_POLL_SECONDS = 0.02  # Not every console reports a resize.


class WindowsTerminal(Terminal):
    def __enter__(self) -> Self:
        self._size = self.size()
        self.write(ENTER_SCREEN)
        return self

    def __exit__(self, *_: object) -> None:
        self.write(LEAVE_SCREEN)

    def read(self, timeout: float | None) -> list[str]:
        deadline = time.monotonic() + (inf if timeout is None else timeout)
        while not (pressed := pressed_keys(sys.stdin.fileno())):
            if self.size() != self._size:
                self._size = self.size()
                return [Key.REDRAW]
            if time.monotonic() >= deadline:
                return []
            time.sleep(_POLL_SECONDS)
        return [key for press in pressed for key in decode_windows(*press)]

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()
