"""Lines in and lines out. Results go to stdout; prompts, notices and progress to stderr."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from threading import Event, Thread
from typing import TextIO

_LONGEST_LINE = 1000
_SLOW_SECONDS = 0.5
_BAR = 30


def printable(text: str) -> str:
    """Text from outside, with control codes spelled out so that no terminal obeys them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def can_redraw(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def say(*lines: str) -> None:
    print(*(line.rstrip(" ") for line in lines), sep="\n", flush=True)


def notify(*notices: str) -> None:
    for notice in notices:
        print(printable(notice), file=sys.stderr, flush=True)


def ask(prompt: str) -> str | None:
    """A line of input, or None at its end. Only a person is prompted."""
    interactive = sys.stdin.isatty()
    if interactive:
        print(prompt, end="", file=sys.stderr, flush=True)
    line = rest = sys.stdin.readline(_LONGEST_LINE)
    while len(rest) == _LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    if interactive and not line.endswith("\n"):
        print(file=sys.stderr)
    return line.lstrip("\ufeff").strip() if line else None  # PowerShell's pipes begin with a BOM.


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
