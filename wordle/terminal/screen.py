"""What every full-screen loop needs: waiting for keys, animating, and showing a scrollable page."""

import io
import math
import re
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import TextIO

import click

from wordle.core.translation import _
from wordle.terminal.device import Terminal
from wordle.terminal.keys import Key
from wordle.terminal.page import WindowSize, page_frame, page_height, page_width
from wordle.terminal.paste import Paste
from wordle.terminal.theme import ColourDepth, Style

if sys.platform == "win32":
    from wordle.terminal.windows import WindowsTerminal as SystemTerminal
else:
    from wordle.terminal.posix import PosixTerminal as SystemTerminal

# A function that returns the lines of a frame for a window.
Draw = Callable[[WindowSize], list[str]]

# A pause this long in the typing shows that the player has noticed the end of the game.
_TYPE_AHEAD_SECONDS = 0.4
_OLD_PROGRESS_BAR = r"\r.*[\r\n]"
_RUSSIAN_TO_LATIN = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")


class Quit(Exception):
    """The player wants to leave the program."""


def command_key(key: str) -> str:
    """Return a key in lower case. A Russian letter becomes the Latin one in the same place."""
    return key.lower().translate(_RUSSIAN_TO_LATIN)


class Screen:
    """The terminal, with a queue of keys so that none is lost while the program is busy."""

    def __init__(self, style: Style) -> None:
        self.terminal: Terminal = SystemTerminal()
        # Even without colour, a full screen needs bold and reverse video.
        self.style = style._replace(depth=max(style.depth, ColourDepth.EFFECTS))
        self._keys: deque[str | Paste] = deque()
        self._last_key_time = 0.0

    @property
    def size(self) -> WindowSize:
        """The current size of the window."""
        return WindowSize(*self.terminal.size())

    def show(self, draw: Draw) -> None:
        """Draw one frame."""
        self.terminal.show(draw(self.size))

    def next_key(self, draw: Draw, redraw_after: Callable[[], float | None] = lambda: None) -> str:
        """Return the next key, drawing a frame only if it has to wait. Pastes are ignored.

        `redraw_after` returns the seconds after which the frame will be out of date, if ever.
        Raises Quit if the key is one that leaves the program.
        """
        while isinstance(key := self._next_input(draw, redraw_after), Paste):
            pass
        return key

    def next_key_or_paste(self, draw: Draw, max_letters: float = math.inf) -> str | Paste:
        """Like `next_key`, for a screen with a row to type in.

        Text that may have been either typed or pasted counts as typed, unless one of its lines has
        more letters than the row can hold.
        """
        key = self._next_input(draw)
        if isinstance(key, Paste) and key.keys:
            letters = max(sum(map(str.isalpha, line)) for line in key.text.splitlines())
            if letters <= max_letters:
                self._keys.extendleft(reversed(key.keys))
                return self._next_input(draw)
        return key

    def _next_input(
        self, draw: Draw, redraw_after: Callable[[], float | None] = lambda: None
    ) -> str | Paste:
        while not self._keys:
            self.show(draw)
            self._read_keys(redraw_after())
        key = self._keys.popleft()
        if key == Key.QUIT:
            raise Quit
        return key

    def animate(self, draws: list[Draw], seconds: float) -> None:
        """Show these frames in turn. A key press ends the animation, so that typing never waits."""
        for draw in draws:
            deadline = time.monotonic() + seconds / len(draws)
            while not self._keys and time.monotonic() < deadline:
                self.show(draw)
                self._read_keys(max(deadline - time.monotonic(), 0))

    def discard_type_ahead(self, draw: Draw) -> None:
        """Drop keys until the typing pauses, so that they are not taken for commands."""
        self._read_keys(timeout=0)
        while Key.QUIT not in self._keys:
            seconds_left = self._last_key_time + _TYPE_AHEAD_SECONDS - time.monotonic()
            if seconds_left <= 0:
                self._keys.clear()
                return
            self.show(draw)
            self._read_keys(seconds_left)
        raise Quit

    def show_page(self, lines_for_width: Callable[[int], list[str]]) -> None:
        """Show a page of text until a key other than a scrolling key is pressed."""
        top = 0  # This is the index of the first line that is shown.

        def max_top(window: WindowSize) -> int:
            """Return the value of `top` at which the end of the page is shown."""
            lines = lines_for_width(page_width(window))
            return max(len(lines) - page_height(window), 0)

        def draw(window: WindowSize) -> list[str]:
            key_labels = {"Q": _("back")}
            if max_top(window) > 0:
                key_labels = {self.style.graphics("↑↓"): _("scroll"), **key_labels}
            lines = lines_for_width(page_width(window))
            return page_frame(lines, min(top, max_top(window)), key_labels, window, self.style)

        while True:
            key = self.next_key(draw)
            top_at_end = max_top(self.size)
            height = page_height(self.size)
            top = min(top, top_at_end)  # The window may have grown since the last key.
            lines_to_scroll: dict[str, int] = {
                Key.UP: -1,
                Key.DOWN: 1,
                Key.PAGE_UP: -height,
                Key.PAGE_DOWN: height,
                Key.HOME: -top,
                Key.END: top_at_end,
            }
            # The space bar turns the pages, and closes the last one.
            if top < top_at_end:
                lines_to_scroll[" "] = height
            if key not in lines_to_scroll:
                return
            top = min(max(top + lines_to_scroll[key], 0), top_at_end)

    def _read_keys(self, timeout: float | None) -> None:
        for key in self.terminal.read(timeout):
            if key == Key.REDRAW:
                self.terminal.invalidate()
            else:
                self._keys.append(key)
                self._last_key_time = time.monotonic()


class _Capture(io.StringIO):
    """Keeps what is written to it, and passes for the terminal whose place it takes."""

    def __init__(self, terminal: TextIO, on_flush: Callable[[str], None] | None = None) -> None:
        super().__init__()
        self._terminal = terminal
        self._on_flush = on_flush

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._terminal.encoding

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._terminal.fileno()

    def flush(self) -> None:
        if self._on_flush is not None:
            self._on_flush(self.getvalue())


def capture_output(run: Callable[[], None], show_notices: Callable[[str], None]) -> list[str]:
    """Return the lines that `run` prints. Its notices and progress bar are shown as they change."""
    terminal = sys.stdout

    def show(errors: str) -> None:
        # Each state of a progress bar starts with a carriage return, and only the latest counts.
        text = re.sub(_OLD_PROGRESS_BAR, "", click.unstyle(errors))
        with redirect_stdout(terminal):
            show_notices(" ".join(text.split()))

    with redirect_stdout(_Capture(terminal)) as output, redirect_stderr(_Capture(terminal, show)):
        run()
    return output.getvalue().splitlines()
