"""The terminal on Linux and macOS, under a shell's job control."""

import codecs
import errno
import os
import select
import signal
import sys
import time
from contextlib import ExitStack, suppress
from typing import Any, Self

from wordle.system.keys import Key, KeyDecoder
from wordle.system.terminal import ENTER_SCREEN, LEAVE_SCREEN, Terminal

assert sys.platform != "win32"
import termios  # noqa: E402

_SEQUENCE_SECONDS = 0.1
_ENDING_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


class PosixTerminal(Terminal):
    """Stays in cbreak mode throughout, so that no key is echoed or lost between reads."""

    def __init__(self) -> None:
        super().__init__()
        self._input = sys.stdin.fileno()
        self._text = codecs.getincrementaldecoder(sys.stdin.encoding)("ignore")
        self._decoder = KeyDecoder()
        self._original: list[Any] | None = None  # The mode to give back, while the screen is ours.
        self._waiting = self._leaving = False

    def __enter__(self) -> Self:
        with ExitStack() as undo:
            # A signal's handler writes to this pipe, to wake a read that is waiting for keys.
            self._woken, self._wake = os.pipe()
            os.set_blocking(self._wake, False)
            undo.callback(os.close, self._woken)
            undo.callback(os.close, self._wake)
            handlers = dict.fromkeys(_ENDING_SIGNALS, self._on_ending) | {
                signal.SIGWINCH: self._on_resize,
                signal.SIGTSTP: self._on_suspend,
                signal.SIGCONT: self._on_continue,
            }
            for number, handler in handlers.items():
                undo.callback(signal.signal, number, signal.signal(number, handler))
            undo.callback(self._give_back)
            self._take()
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._leaving = True
        self._undo.close()

    @property
    def attended(self) -> bool:
        try:
            termios.tcgetattr(self._input)
        except termios.error:
            return False
        return self._in_foreground()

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
        self._leaving = True  # It has hung up, and the signal for that is on its way.
        return [Key.QUIT]

    def write(self, text: str) -> None:
        # Not through sys.stdout, whose buffer may be in use when a signal's handler writes.
        data = text.encode(sys.stdout.encoding, "replace")
        try:
            while data:
                data = data[os.write(sys.stdout.fileno(), data) :]
        except OSError:
            self._on_ending(signal.SIGHUP)

    def _in_foreground(self) -> bool:
        try:
            return os.tcgetpgrp(self._input) == os.getpgrp()
        except OSError:  # There is no job control on a terminal that is not the session's own.
            return True

    def _take(self) -> None:
        """Take the screen, once this is the foreground job. Until then its mode is the shell's."""
        entering = self._original is None
        try:
            self._wait_for_foreground()
            self._original = self._original or termios.tcgetattr(self._input)
            *flags, local, input_speed, output_speed, characters = self._original
            local &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
            characters = list(characters)
            characters[termios.VMIN], characters[termios.VTIME] = 1, 0
            cbreak = [*flags, local, input_speed, output_speed, characters]
            termios.tcsetattr(self._input, termios.TCSANOW, cbreak)
        except termios.error:
            self._on_ending(signal.SIGHUP)
        if entering:
            self.write(ENTER_SCREEN)

    def _wait_for_foreground(self) -> None:
        self._waiting = True
        while not self._in_foreground():
            try:
                termios.tcdrain(self._input)  # The system stops a background job that does this.
                time.sleep(_SEQUENCE_SECONDS)  # Unless the job ignores SIGTTOU.
            except termios.error as error:
                if error.args[0] != errno.EINTR:  # The shell has gone, so no `fg` will come.
                    raise
        self._waiting = False

    def _give_back(self) -> None:
        original, self._original = self._original, None
        if original:
            with suppress(OSError, termios.error):  # The terminal may have gone.
                os.write(sys.stdout.fileno(), LEAVE_SCREEN.encode())
                if self._in_foreground():
                    # Flushed, or letters typed ahead would land at the shell's prompt.
                    termios.tcsetattr(self._input, termios.TCSAFLUSH, original)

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
        # A shell that kills a stopped job continues it too.
        if not (self._waiting or self._leaving):
            self._take()
            self._on_resize()

    def _on_ending(self, number: int, *_: object) -> None:
        # A hang-up comes twice, from the system and from the shell. The second must not cut the
        # cleaning up short.
        if not self._leaving:
            self._leaving = True
            raise SystemExit(128 + number)
