"""The terminal on Windows. msvcrt neither echoes nor waits for Enter, so no mode is set."""

import sys
import time
from math import inf
from typing import Self

from wordle.system.terminal.keys import Key, decode_windows
from wordle.system.terminal.screen import ENTER_SCREEN, LEAVE_SCREEN, Terminal

assert sys.platform == "win32"
import msvcrt  # noqa: E402

_POLL_SECONDS = 0.02  # msvcrt can neither wait with a timeout nor report a resize.


class WindowsTerminal(Terminal):
    def __enter__(self) -> Self:
        self._size = self.size()
        self.write(ENTER_SCREEN)
        return self

    def __exit__(self, *_: object) -> None:
        self.write(LEAVE_SCREEN)

    def read(self, timeout: float | None) -> list[str]:
        deadline = time.monotonic() + (inf if timeout is None else timeout)
        while not msvcrt.kbhit():
            if self.size() != self._size:
                self._size = self.size()
                return [Key.REDRAW]
            if time.monotonic() >= deadline:
                return []
            time.sleep(_POLL_SECONDS)
        return decode_windows(msvcrt.getwch)

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()
