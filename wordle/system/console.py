"""Lines in and lines out. Results go to stdout; prompts, notices and progress to stderr."""

import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from threading import Event, Thread
from typing import AnyStr, TextIO

_LONGEST_LINE = 1000
_SLOW_SECONDS = 0.5
_BAR = 30


def escape_controls(text: str) -> str:
    """Text from outside, with control codes spelled out so that no terminal obeys them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def prepare_streams() -> None:
    """Make every stream exist, take any character without raising, and obey escape codes."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name) or open(os.devnull, mode)  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
        setattr(sys, name, stream)
    if sys.platform == "win32":
        from colorama.winterm import enable_vt_processing

        consoles = filter(is_terminal, (sys.stdout, sys.stderr))
        if not all([enable_vt_processing(stream.fileno()) for stream in consoles]):  # noqa: C419
            os.environ["TERM"] = "dumb"  # An old console, which would print the codes.


def is_terminal(stream: TextIO) -> bool:
    if sys.platform == "win32" and stream.isatty():  # As NUL claims to be, too.
        from wordle.system.win32 import is_console

        return is_console(stream.fileno())
    return stream.isatty()


def can_redraw(stream: TextIO) -> bool:
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


def print_lines(*lines: str) -> None:
    try:
        print(*(line.rstrip(" ") for line in lines), sep="\n", flush=True)
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # Its word for a closed pipe.
            raise BrokenPipeError(errno.EPIPE, "Broken pipe") from error
        raise


def print_notices(*notices: str) -> None:
    for notice in notices:
        print(escape_controls(notice), file=sys.stderr, flush=True)


def read_line(prompt: str) -> str | None:
    """A line of input, or None at its end. Only a person is prompted."""
    if not is_terminal(sys.stdin):
        piped = _first_part(sys.stdin.buffer.readline, b"\n")
        try:  # Windows would take a pipe for its old code page, whatever came through it.
            return piped.decode("utf-8-sig").strip() if piped else None
        except UnicodeDecodeError:
            return piped.decode(sys.stdin.encoding, "replace").strip()
    print(prompt, end="", file=sys.stderr, flush=True)
    if not (line := _first_part(sys.stdin.readline, "\n")).endswith("\n"):
        print(file=sys.stderr)
    return line.strip() if line else None


def _first_part(readline: Callable[[int], AnyStr], end: AnyStr) -> AnyStr:
    """Of the next line, however long that is."""
    line = rest = readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith(end):
        rest = readline(_LONGEST_LINE)
    return line


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Make `kill` and a hang-up raise SystemExit, so that what is inside can clean up."""
    numbers = [signal.Signals[name] for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    numbers = [number for number in numbers if signal.getsignal(number) == signal.SIG_DFL]

    def leave(received: int, _: object) -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)  # A hang-up comes twice.
        raise SystemExit(128 + received)

    for number in numbers:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def progress(label: str, fraction: Callable[[], float] | None = None) -> Iterator[None]:
    """If the work inside is slow, show a terminal that it is going on, and how far if known."""
    done = Event()

    def line(ticks: int) -> str:
        if fraction is None:
            return label + "." * min(ticks, _BAR)
        part = min(max(fraction(), 0), 1)
        return f"{label} [{'#' * round(part * _BAR):-<{_BAR}}] {part:4.0%}"

    def tick() -> None:
        if done.wait(_SLOW_SECONDS):
            return
        for ticks in count(1):
            print(f"\r{(text := line(ticks))}", end="", file=sys.stderr, flush=True)
            if done.wait(0.2):
                print(f"\r{' ' * len(text)}\r", end="", file=sys.stderr, flush=True)
                return

    if not can_redraw(sys.stderr):
        yield
        return
    ticker = Thread(target=tick)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
