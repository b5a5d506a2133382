"""The full-screen terminal on Linux and macOS, including Ctrl-Z and the shell's job control."""

import codecs
import errno
import os
import select
import signal
import sys
import time
from contextlib import ExitStack, suppress
from typing import Any, Self

from wordle.terminal.console import exit_status_for_signal
from wordle.terminal.device import ENTER_SCREEN, LEAVE_SCREEN, Terminal

assert sys.platform != "win32"  # This tells mypy to skip the rest of the file for Windows.
import termios  # noqa: E402

# These ask the terminal to put marks around a paste, and to stop doing so.
_MARK_PASTES = "\x1b[?2004h"
_STOP_MARKING_PASTES = "\x1b[?2004l"
_FOREGROUND_POLL_SECONDS = 0.1
_READ_SIZE = 4096
_EXIT_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


class PosixTerminal(Terminal):
    """Keeps the terminal in cbreak mode throughout, so that no key is echoed between reads."""

    def __init__(self) -> None:
        super().__init__()
        self._input_fd = sys.stdin.fileno()
        self._text_decoder = codecs.getincrementaldecoder(sys.stdin.encoding)(errors="ignore")
        # The terminal mode to restore. It is None while the program does not have the screen.
        self._original_mode: list[Any] | None = None
        self._is_waiting_for_foreground = False
        self._is_exiting = False

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            # Signal handlers write to this pipe, to wake up a `read` that is waiting for keys.
            self._wake_reader, self._wake_writer = os.pipe()
            os.set_blocking(self._wake_writer, False)
            cleanup.callback(os.close, self._wake_reader)
            cleanup.callback(os.close, self._wake_writer)
            # Python does the same the moment that a signal arrives. Without that, a signal that
            # came just before `select` would not be handled until the next key.
            previous_fd = signal.set_wakeup_fd(self._wake_writer, warn_on_full_buffer=False)
            cleanup.callback(signal.set_wakeup_fd, previous_fd)

            handlers = dict.fromkeys(_EXIT_SIGNALS, self._on_exit_signal) | {
                signal.SIGWINCH: self._request_redraw,
                signal.SIGTSTP: self._on_suspend,
                signal.SIGCONT: self._on_continue,
            }
            for number, handler in handlers.items():
                previous_handler = signal.signal(number, handler)
                cleanup.callback(signal.signal, number, previous_handler)

            cleanup.callback(self._release_screen)
            self._take_screen()
            # Nothing has failed, so the cleanup is put off until `__exit__`.
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._is_exiting = True
        self._cleanup.close()

    @property
    def is_available(self) -> bool:
        try:
            termios.tcgetattr(self._input_fd)
        except termios.error:
            return False
        return self._is_in_foreground()

    def _receive(self, timeout: float | None) -> str:
        ready, _, _ = select.select([self._input_fd, self._wake_reader], [], [], timeout)
        if self._wake_reader in ready:
            os.read(self._wake_reader, _READ_SIZE)
            self.invalidate()
            # After Ctrl-Z, the input that was ready has been discarded.
            ready, _, _ = select.select([self._input_fd], [], [], 0)
        if not ready:
            return ""

        with suppress(OSError):
            data = os.read(self._input_fd, _READ_SIZE)
            if data:
                return self._text_decoder.decode(data)
        # The terminal has closed. Its SIGHUP is about to arrive, and must not interrupt saving.
        self._is_exiting = True
        raise EOFError

    def write(self, text: str) -> None:
        # This bypasses sys.stdout, whose buffer may be in use when a signal handler writes.
        data = text.encode(sys.stdout.encoding, "replace")
        try:
            while data:
                written = os.write(sys.stdout.fileno(), data)
                data = data[written:]
        except OSError:
            self._exit_because_terminal_closed()

    def _is_in_foreground(self) -> bool:
        try:
            return os.tcgetpgrp(self._input_fd) == os.getpgrp()
        except OSError:
            return True  # It is not the controlling terminal, so it has no job control.

    def _take_screen(self) -> None:
        """Switch to cbreak mode and the alternate screen, once this job is in the foreground."""
        already_has_screen = self._original_mode is not None
        try:
            self._wait_for_foreground()
            if self._original_mode is None:
                self._original_mode = termios.tcgetattr(self._input_fd)
            termios.tcsetattr(self._input_fd, termios.TCSANOW, _cbreak_mode(self._original_mode))
        except termios.error:
            self._exit_because_terminal_closed()
        if not already_has_screen:
            self.write(ENTER_SCREEN + _MARK_PASTES)

    def _wait_for_foreground(self) -> None:
        self._is_waiting_for_foreground = True
        while not self._is_in_foreground():
            try:
                # The system stops a background job that calls tcdrain. The sleep is for a job that
                # ignores SIGTTOU, and so is not stopped.
                termios.tcdrain(self._input_fd)
                time.sleep(_FOREGROUND_POLL_SECONDS)
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    raise  # The shell has exited, so the job will never be resumed.
        self._is_waiting_for_foreground = False

    def _release_screen(self) -> None:
        original_mode = self._original_mode
        self._original_mode = None
        if original_mode is None:
            return
        with suppress(OSError, termios.error):  # The terminal may have closed.
            os.write(sys.stdout.fileno(), (_STOP_MARKING_PASTES + LEAVE_SCREEN).encode())
            if self._is_in_foreground():
                # TCSAFLUSH discards unread keys, which would otherwise reach the shell's prompt.
                termios.tcsetattr(self._input_fd, termios.TCSAFLUSH, original_mode)

    def _request_redraw(self, *_signal_arguments: object) -> None:
        with suppress(BlockingIOError):
            os.write(self._wake_writer, b".")

    def _on_suspend(self, *_signal_arguments: object) -> None:
        self._release_screen()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        # This returns when the job is resumed, or at once if there is no job control.
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._on_suspend)
        self._on_continue()

    def _on_continue(self, *_signal_arguments: object) -> None:
        # A shell also sends SIGCONT when it kills a stopped job, which must not take the screen.
        if not (self._is_waiting_for_foreground or self._is_exiting):
            self._take_screen()
            self._request_redraw()

    def _on_exit_signal(self, signal_number: int, *_signal_arguments: object) -> None:
        self._exit_once(exit_status_for_signal(signal_number))

    def _exit_because_terminal_closed(self) -> None:
        # A call to the terminal has failed before its SIGHUP arrived. The exit status should not
        # depend on which of the two came first.
        self._exit_once(exit_status_for_signal(signal.SIGHUP))

    def _exit_once(self, status: int) -> None:
        """Raise SystemExit, unless the program is already exiting."""
        # When a terminal closes, both the system and the shell send SIGHUP. The second one must
        # not interrupt the cleanup that the first one started.
        if not self._is_exiting:
            self._is_exiting = True
            raise SystemExit(status)


def _cbreak_mode(mode: list[Any]) -> list[Any]:
    """Return a terminal mode like this one, in which keys arrive at once and are not echoed."""
    *other_flags, local_flags, input_speed, output_speed, control_characters = mode
    # ICANON holds input back until Enter, and IEXTEN gives keys such as Ctrl-V a special meaning.
    local_flags &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN)
    control_characters = list(control_characters)
    control_characters[termios.VMIN] = 1  # A read returns as soon as there is one byte.
    control_characters[termios.VTIME] = 0  # A read has no time limit.
    return [*other_flags, local_flags, input_speed, output_speed, control_characters]
