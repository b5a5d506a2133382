"""The terminal on Linux and macOS."""

import codecs
import os
import select
import signal
import sys
from contextlib import ExitStack, suppress
from typing import NoReturn, Self

from wordle.system.keys import Key, KeyDecoder
from wordle.system.terminal import ENTER_SCREEN, LEAVE_SCREEN, Terminal

assert sys.platform != "win32"
import termios  # noqa: E402

_SEQUENCE_SECONDS = 0.1


class PosixTerminal(Terminal):
    """Stays in cbreak mode throughout, so that no key is echoed or lost between reads."""

    def __init__(self) -> None:
        super().__init__()
        self._input = sys.stdin.fileno()
        self._text = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore")
        self._decoder = KeyDecoder()
        self._original = termios.tcgetattr(self._input)
        self._taken = False

    def __enter__(self) -> Self:
        with ExitStack() as undo:
            # A signal's handler writes to this pipe, to wake a read that is waiting for keys.
            self._woken, self._wake = os.pipe()
            os.set_blocking(self._wake, False)
            undo.callback(os.close, self._woken)
            undo.callback(os.close, self._wake)
            for number, handler in (
                (signal.SIGWINCH, self._on_resize),
                (signal.SIGTSTP, self._on_suspend),
                (signal.SIGCONT, self._on_continue),
                (signal.SIGTERM, _on_termination),
                (signal.SIGHUP, _on_termination),
                (signal.SIGQUIT, _on_termination),
            ):
                undo.callback(signal.signal, number, signal.signal(number, handler))
            undo.callback(self._give_back)
            self._take()
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def read(self, timeout: float | None) -> list[str]:
        if self._decoder.waiting:
            timeout = _SEQUENCE_SECONDS
        ready = select.select([self._input, self._woken], [], [], timeout)[0]
        if self._woken in ready:
            os.read(self._woken, 4096)
            return [Key.REDRAW]
        if not ready:
            return self._decoder.lapse() if self._decoder.waiting else []
        with suppress(OSError):
            if data := os.read(self._input, 4096):
                return self._decoder.feed(self._text.decode(data))
        return [Key.QUIT]

    def write(self, text: str) -> None:
        # Not through sys.stdout, whose buffer may be in use when a signal's handler writes.
        data = text.encode(sys.stdout.encoding, "replace")
        while data:
            data = data[os.write(sys.stdout.fileno(), data) :]

    def _take(self) -> None:
        *flags, local, input_speed, output_speed, characters = self._original
        local &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
        characters = list(characters)
        characters[termios.VMIN], characters[termios.VTIME] = 1, 0
        cbreak = [*flags, local, input_speed, output_speed, characters]
        termios.tcsetattr(self._input, termios.TCSANOW, cbreak)
        if not self._taken:
            self._taken = True
            self.write(ENTER_SCREEN)

    def _give_back(self) -> None:
        if self._taken:
            self._taken = False
            with suppress(OSError, termios.error):  # The terminal may have gone.
                self.write(LEAVE_SCREEN)
                # Flushed, or letters typed ahead would land at the shell's prompt.
                termios.tcsetattr(self._input, termios.TCSAFLUSH, self._original)

    def _on_resize(self, *_: object) -> None:
        with suppress(BlockingIOError):
            os.write(self._wake, b".")

    def _on_suspend(self, *_: object) -> None:
        self._give_back()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)  # Returns after `fg`, or at once with no job control.
        signal.signal(signal.SIGTSTP, self._on_suspend)
        self._on_continue()

    def _on_continue(self, *_: object) -> None:
        self._take()
        self._on_resize()


def _on_termination(number: int, _: object) -> NoReturn:
    raise SystemExit(128 + number)
