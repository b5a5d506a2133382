"""A program on a real pty, with pyte standing in for the terminal window."""

import copy
import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

import pyte

_TIMEOUT_SECONDS = 30  # Only keeps a failure from hanging.
_PART_GAP = 6  # At 80x24, the letters of one row of tiles are at most this many columns apart.


class Screen(pyte.Screen):
    """pyte's screen, with the alternate screen that it lacks."""

    normal = None

    def set_mode(self, *modes, **options):
        if 1049 in modes:
            self.normal = copy.deepcopy(dict(self.buffer)), copy.copy(self.cursor)
            self.erase_in_display(2)
        super().set_mode(*modes, **options)

    def reset_mode(self, *modes, **options):
        if 1049 in modes and self.normal:
            self.buffer.clear()
            self.buffer.update(self.normal[0])
            self.cursor_position(self.normal[1].y + 1, self.normal[1].x + 1)
            self.normal = None
        super().reset_mode(*modes, **options)


class Window:
    def __init__(self, *command, size=(80, 24), env=None):
        self.screen = Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._ours, self._theirs = pty.openpty()
        self.resize(*size)
        self.original_mode = self.mode
        self.process = subprocess.Popen(
            command,
            stdin=self._theirs,
            stdout=self._theirs,
            stderr=self._theirs,
            env=os.environ | (env or {}),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def mode(self):
        return termios.tcgetattr(self._ours)

    @property
    def is_restored(self):
        on_normal_screen = self.screen.normal is None and not self.screen.cursor.hidden
        return on_normal_screen and self.mode == self.original_mode

    def type(self, keys):
        os.write(self._ours, keys.encode())
        return self

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self._ours, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def read(self, seconds):
        """Take in output until there has been none for this long."""
        while select.select([self._ours], [], [], seconds)[0]:
            if not (data := os.read(self._ours, 65536)):
                break
            self.output += data
            self._stream.feed(data)

    def wait_until(self, check):
        deadline = time.monotonic() + _TIMEOUT_SECONDS
        while not check():
            assert time.monotonic() < deadline, f"gave up waiting, at:\n{self.text}"
            self.read(0.02)
        return self

    def wait_for(self, text):
        return self.wait_until(lambda: text in self.text)

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None).read(0.02)
        return self.process.returncode

    def _runs_of_cells(self):
        """Yield the cells of the letters and digits in each line, and in each part of a line.

        A line has several parts where the keyboard or another board stands beside a board.
        """
        for y in range(self.screen.lines):
            line = self.screen.buffer[y]
            columns = [x for x in range(self.screen.columns) if line[x].data.isalnum()]
            yield [line[x] for x in columns]
            starts = [n for n in range(1, len(columns)) if columns[n] - columns[n - 1] > _PART_GAP]
            if starts:
                for start, end in zip([0, *starts], [*starts, len(columns)], strict=True):
                    yield [line[x] for x in columns[start:end]]

    def rows(self):
        """Return the text of each row of tiles or keys, without any art or spacing."""
        return ["".join(cell.data for cell in cells) for cells in self._runs_of_cells()]

    def wait_for_row(self, letters):
        return self.wait_until(lambda: letters in self.rows())

    def cells(self, letters):
        """Return the cells of the row that has just these letters."""
        return list(self._runs_of_cells())[self.rows().index(letters)]

    def hang_up(self):
        """As closing the window does."""
        os.close(self._ours)
        self._ours = os.open(os.devnull, os.O_RDONLY)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._ours)
        os.close(self._theirs)
