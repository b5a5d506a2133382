"""A program on a real pty, with pyte standing in for the terminal window."""

import copy
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import time

import pyte

_TIMEOUT_SECONDS = 30  # This only keeps a failing test from hanging.
_POLL_SECONDS = 0.02
_KEY_POLL_SECONDS = 0.0005
_KEY_PATTERN = r"(?s)\x1b\[[0-9;]*.|\x1bO.|."
_LOCAL_FLAGS = 3  # This is an index into a terminal's settings.
_READ_SIZE = 65536
_ALTERNATE_SCREEN_MODE = 1049  # Full-screen programs switch this on, to leave the scrollback alone.
_ERASE_EVERYTHING = 2
# At 80x24, the letters of one row of tiles are at most this many columns apart.
_MAX_LETTER_DISTANCE = 6


class Screen(pyte.Screen):
    """pyte's screen, with the alternate screen that it lacks.

    Attributes:
        normal: While the alternate screen is in use, the normal screen's lines and cursor.
            Otherwise None.
    """

    saved_normal_screen = None

    def set_mode(self, *modes, **options):
        if _ALTERNATE_SCREEN_MODE in modes:
            self.saved_normal_screen = copy.deepcopy(dict(self.buffer)), copy.copy(self.cursor)
            self.erase_in_display(_ERASE_EVERYTHING)
        super().set_mode(*modes, **options)

    def reset_mode(self, *modes, **options):
        if _ALTERNATE_SCREEN_MODE in modes and self.saved_normal_screen:
            lines, cursor = self.saved_normal_screen
            self.buffer.clear()
            self.buffer.update(lines)
            self.cursor_position(cursor.y + 1, cursor.x + 1)  # This method counts from 1.
            self.saved_normal_screen = None
        super().reset_mode(*modes, **options)


class Window:
    """A terminal window in which a command runs. Its `size` is in columns and lines.

    Attributes:
        screen: What the window shows, as of the last `read`.
        output: Every byte that has been read from the program, with its escape codes.
        process: The program.
        original_mode: The terminal's settings before the program started.
    """

    def __init__(self, *command, size=(80, 24), env=None):
        self.screen = Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._window_fd, self._program_fd = pty.openpty()
        self.resize(*size)
        self.original_mode = self.mode
        self.process = subprocess.Popen(
            command,
            stdin=self._program_fd,
            stdout=self._program_fd,
            stderr=self._program_fd,
            env=os.environ | (env or {}),
            start_new_session=True,
            # The pty must be the controlling terminal, or Ctrl-C would send no signal.
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    @property
    def text(self):
        """Everything on the screen, without colours."""
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def mode(self):
        """The terminal's current settings, such as whether it echoes."""
        return termios.tcgetattr(self._window_fd)

    @property
    def is_restored(self):
        """Whether the terminal is as the program found it."""
        on_normal_screen = self.screen.saved_normal_screen is None and not self.screen.cursor.hidden
        return on_normal_screen and self.mode == self.original_mode

    def type(self, keys):
        """Press keys as a person does: each one arrives after the program has read the last."""
        if self.mode[_LOCAL_FLAGS] & termios.ICANON:  # The terminal itself is collecting lines.
            return self.send(keys)
        for key in re.findall(_KEY_PATTERN, keys):
            self.wait_until(self._has_read_everything, _KEY_POLL_SECONDS).send(key)
        return self

    def send(self, text):
        """Send text all at once, as a slow link does, or a paste that has no marks."""
        os.write(self._window_fd, text.encode())
        return self

    def _has_read_everything(self):
        has_unread_input = select.select([self._program_fd], [], [], 0)[0]
        return not has_unread_input or self.process.poll() is not None

    def resize(self, columns, lines):
        """Change the window's size, which sends the program SIGWINCH."""
        self.screen.resize(lines, columns)
        size = struct.pack("4H", lines, columns, 0, 0)  # The size in pixels is left unknown.
        fcntl.ioctl(self._window_fd, termios.TIOCSWINSZ, size)

    def read(self, seconds):
        """Take in output until there has been none for this long."""
        while select.select([self._window_fd], [], [], seconds)[0]:
            data = os.read(self._window_fd, _READ_SIZE)
            if not data:
                break
            self.output += data
            self._stream.feed(data)

    def wait_until(self, check, poll_seconds=_POLL_SECONDS):
        """Take in output until `check` returns something true. Fail if it never does."""
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not check():
            assert time.monotonic() < deadline, f"gave up waiting, at:\n{self.text}"
            self.read(poll_seconds)
        return self

    def wait_for(self, text):
        """Wait until this text is on the screen."""
        return self.wait_until(lambda: text in self.text)

    def wait_for_exit(self):
        """Wait until the program ends, and return its exit status."""
        self.wait_until(lambda: self.process.poll() is not None)
        self.read(_POLL_SECONDS)
        return self.process.returncode

    def _runs_of_cells(self):
        """Yield the cells of the letters and digits in each line, and in each part of a line.

        A line has several parts where the keyboard or another board stands beside a board.
        """
        for y in range(self.screen.lines):
            line = self.screen.buffer[y]
            columns = [x for x in range(self.screen.columns) if line[x].data.isalnum()]
            yield [line[x] for x in columns]

            parts = []
            for x in columns:
                if parts and x - parts[-1][-1] <= _MAX_LETTER_DISTANCE:
                    parts[-1].append(x)
                else:
                    parts.append([x])
            if len(parts) > 1:
                for part in parts:
                    yield [line[x] for x in part]

    def rows(self):
        """Return the text of each row of tiles or keys, without any art or spacing."""
        return ["".join(cell.data for cell in cells) for cells in self._runs_of_cells()]

    def wait_for_row(self, letters):
        """Wait until a row of tiles or keys has just these letters."""
        return self.wait_until(lambda: letters in self.rows())

    def cells(self, letters):
        """Return the cells of the row that has just these letters."""
        return list(self._runs_of_cells())[self.rows().index(letters)]

    def hang_up(self):
        """Disconnect the program from its terminal, as closing the window does."""
        os.close(self._window_fd)
        # The other methods still need something to read and to close.
        self._window_fd = os.open(os.devnull, os.O_RDONLY)

    def close(self):
        """End the program if it is still running, and release the pty."""
        self.process.kill()
        self.process.wait()
        os.close(self._window_fd)
        os.close(self._program_fd)
