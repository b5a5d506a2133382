"""Line-by-line input and output. Results go to stdout; prompts, notices and progress to stderr."""

import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import AnyStr, TextIO

_MAX_LINE_LENGTH = 1000  # Input beyond this is dropped, so that one line cannot fill the memory.
_DEFAULT_COLUMNS = 80  # This is used for a terminal that reports a width of 0.
_MIN_WRAP_WIDTH = 20
_PROGRESS_DELAY_SECONDS = 0.5  # Work that is quicker than this shows no progress bar.
_PROGRESS_INTERVAL_SECONDS = 0.2
_PROGRESS_BAR_WIDTH = 30


def escape_controls(text: str) -> str:
    """Spell out any control codes in text from outside, so that the terminal does not obey them."""
    # `ascii` gives the character as a Python literal, such as '\x1b', with quotes around it.
    return "".join(char if char.isprintable() else ascii(char).strip("'") for char in text)


def prepare_streams() -> None:
    """Make sure that the standard streams exist, accept any character, and obey escape codes."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            stream = open(os.devnull, mode)  # noqa: SIM115 - it stays open until the program ends.
            setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")

    if sys.platform == "win32":
        from colorama.winterm import enable_vt_processing

        for stream in (sys.stdout, sys.stderr):
            if not is_terminal(stream):
                continue
            if enable_vt_processing(stream.fileno()):
                # The console has had true colour since Windows 10 1703, but does not announce it.
                os.environ.setdefault("COLORTERM", "truecolor")
            else:
                os.environ["TERM"] = "dumb"  # An old console would print the escape codes.


def is_terminal(stream: TextIO) -> bool:
    """Return whether the stream is connected to a terminal."""
    if sys.platform == "win32" and stream.isatty():
        # On Windows, the NUL device also claims to be a terminal.
        from wordle.terminal.windows import is_console

        return is_console(stream.fileno())
    return stream.isatty()


def can_redraw(stream: TextIO) -> bool:
    """Return whether the stream is a terminal that can move its cursor."""
    return is_terminal(stream) and os.environ.get("TERM") != "dumb"


def print_lines(*lines: str) -> None:
    """Print lines to stdout, without their trailing spaces."""
    try:
        print("\n".join(line.rstrip(" ") for line in lines), flush=True)
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            # This is how Windows reports a closed pipe.
            raise BrokenPipeError(errno.EPIPE, "Broken pipe") from error
        raise


def print_wrapped(*paragraphs: str) -> None:
    """Print sentences to stdout. On a terminal, they are broken between words to fit."""
    for paragraph in paragraphs:
        print_lines(_wrap_for(sys.stdout, paragraph))


def _wrap_for(stream: TextIO, text: str) -> str:
    if not can_redraw(stream):
        return text
    import textwrap

    try:
        columns = os.get_terminal_size(stream.fileno()).columns or _DEFAULT_COLUMNS
    except OSError:
        return text
    # The last column is left empty, because some terminals start a new line when it is filled.
    width = max(columns - 1, _MIN_WRAP_WIDTH)
    # A long path or code is left whole, so that it can be copied.
    return textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)


def print_json(value: object) -> None:
    """Print a value to stdout as one line of JSON."""
    import json  # Starting a game does not need this, so it should not wait for the import.

    print_lines(json.dumps(value))


def print_notices(*notices: str) -> None:
    """Print lines to stderr. They may safely quote the user's text."""
    for notice in notices:
        print(_wrap_for(sys.stderr, escape_controls(notice)), file=sys.stderr, flush=True)


def read_line(prompt: str) -> str | None:
    """Return the next line of input, or None at its end. The prompt is shown only on a terminal."""
    if not is_terminal(sys.stdin):
        return _read_piped_line()
    print(prompt, end="", file=sys.stderr, flush=True)
    line = _read_truncated_line(sys.stdin.readline, "\n")
    if not line.endswith("\n"):
        print(file=sys.stderr)  # The input ended without Enter, so the cursor is still on its line.
    return line.strip() if line else None


def _read_piped_line() -> str | None:
    data = _read_truncated_line(sys.stdin.buffer.readline, b"\n")
    if not data:
        return None
    # On Windows, Python assumes that a pipe uses the legacy code page, but most send UTF-8.
    try:
        return data.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        return data.decode(sys.stdin.encoding, "replace").strip()


def _read_truncated_line(readline: Callable[[int], AnyStr], newline: AnyStr) -> AnyStr:
    """Consume a whole line, however long it is, and return only its start."""
    start = readline(_MAX_LINE_LENGTH)
    chunk = start
    while len(chunk) == _MAX_LINE_LENGTH and not chunk.endswith(newline):
        chunk = readline(_MAX_LINE_LENGTH)
    return start


def exit_status_for_signal(signal_number: int) -> int:
    """Return the exit status by which shells report that this signal ended a program."""
    return 128 + signal_number


@contextmanager
def exiting_on_signals() -> Iterator[None]:
    """Turn `kill` and a closed terminal into SystemExit, so that the code inside can clean up."""
    # Windows has no SIGHUP. A signal that is already ignored, as under nohup, is left that way.
    available = [signal.Signals[name] for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    handled = [number for number in available if signal.getsignal(number) == signal.SIG_DFL]

    def set_handlers(handler: Callable[[int, object], None] | signal.Handlers) -> None:
        for number in handled:
            signal.signal(number, handler)

    def exit_program(number: int, _frame: object) -> None:
        set_handlers(signal.SIG_IGN)  # A closed terminal sends its signal twice.
        raise SystemExit(exit_status_for_signal(number))

    set_handlers(exit_program)
    try:
        yield
    finally:
        set_handlers(signal.SIG_DFL)


@contextmanager
def show_progress(label: str, fraction_done: Callable[[], float] | None = None) -> Iterator[None]:
    """Show a progress bar on a terminal if the code inside is slow.

    `fraction_done` is called from another thread. Without it, a growing row of dots is shown.
    """
    if not can_redraw(sys.stderr):
        yield
        return
    finished = Event()
    thread = Thread(target=_animate_progress, args=(label, fraction_done, finished))
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


def _animate_progress(
    label: str, fraction_done: Callable[[], float] | None, finished: Event
) -> None:
    if finished.wait(_PROGRESS_DELAY_SECONDS):
        return
    ticks = 0
    while True:
        ticks += 1
        if fraction_done is None:
            line = label + "." * min(ticks, _PROGRESS_BAR_WIDTH)
        else:
            fraction = min(max(fraction_done(), 0), 1)
            bar = "#" * round(fraction * _PROGRESS_BAR_WIDTH)
            line = f"{label} [{bar.ljust(_PROGRESS_BAR_WIDTH, '-')}] {fraction:4.0%}"
        print(f"\r{line}", end="", file=sys.stderr, flush=True)
        if finished.wait(_PROGRESS_INTERVAL_SECONDS):
            break
    blank_line = " " * len(line)
    print(f"\r{blank_line}\r", end="", file=sys.stderr, flush=True)
