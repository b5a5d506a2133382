"""Reading a file that the user supplies, in whatever encoding it has, and within a size limit."""

import os
import select
import stat
import sys
import time
from collections.abc import Callable, Sequence
from io import BufferedIOBase
from typing import cast

from wordle.core.translation import _
from wordle.errors import WordleError

STDIN_NAME = "-"
SIZE_LIMIT_MIB = 32  # Debian's largest English dictionary has 7 MiB.

_UNICODE_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
)  # fmt: skip
# These are the usual older encodings of Western European languages and of Russian.
_DEFAULT_LEGACY_ENCODINGS = ("cp1252", "cp1251", "koi8-r")
_BYTES_PER_MIB = 1024 * 1024
_CHUNK_SIZE = _BYTES_PER_MIB
_BYTES_RATED = 10_000
_PIPE_TIMEOUT_SECONDS = 3


def read_bytes(path: str, limit_mib: int, *, expect_pipe: bool = False) -> bytes:
    """Return the contents of a file. Raises WordleError if it is unreadable or too large.

    `expect_pipe` is for commands that expect their input to be piped in, and it has two effects.
    The path "-" means standard input, and a pipe may take as long as it needs. Without it, a named
    pipe must end within a few seconds, so that a mistake cannot hang a game.
    """
    # Windows never has the time limit, because its `select` works only on sockets.
    pipes_have_time_limit = not expect_pipe and sys.platform != "win32"
    try:
        if expect_pipe and path == STDIN_NAME:
            return _read_limited(
                cast(BufferedIOBase, sys.stdin.buffer), path, limit_mib, timeout=None
            )
        if not pipes_have_time_limit:
            with open(path, "rb") as file:
                return _read_limited(file, path, limit_mib, timeout=None)
        with open(path, "rb", opener=_open_without_blocking) as file:
            is_regular_file = stat.S_ISREG(os.fstat(file.fileno()).st_mode)
            timeout = None if is_regular_file else _PIPE_TIMEOUT_SECONDS
            return _read_limited(file, path, limit_mib, timeout)
    except OSError as error:
        raise WordleError(
            _("Cannot read {path}: {reason}.").format(path=path, reason=error.strerror)
        ) from error


def decode_text(
    data: bytes, legacy_encodings: Sequence[str] = (), rate: Callable[[str], int] = lambda _text: 0
) -> str | None:
    """Decode a text file's bytes, or return None if they are binary data.

    `legacy_encodings` are the encodings other than Unicode that the file's language may use.
    chardet cannot be told the language, and misjudges short lists and capitals. So of the readings
    that it finds possible, the one to which `rate` gives the highest number is taken.
    """
    import chardet  # This is slow to import, and most commands read no file.

    legacy_encodings = legacy_encodings or _DEFAULT_LEGACY_ENCODINGS
    results = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=[*_UNICODE_ENCODINGS, *legacy_encodings],
        no_match_encoding=legacy_encodings[0],
        max_bytes=max(len(data), 1),  # The default is only the start. It does not accept 0.
    )
    encodings = [result["encoding"] for result in results if result["encoding"]]
    if len(encodings) > 1:
        encodings.sort(key=lambda name: -rate(data[:_BYTES_RATED].decode(name, "replace")))
    return data.decode(encodings[0], "replace") if encodings else None


def _open_without_blocking(path: str, flags: int) -> int:
    # Opening a named pipe would otherwise wait until something writes to it.
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))


def _wait_for_data(file: BufferedIOBase, timeout: float) -> bool:
    """Return whether the file has more data, or has ended, within the timeout."""
    readable, _writable, _failed = select.select([file], [], [], timeout)
    return bool(readable)


def _read_limited(file: BufferedIOBase, path: str, limit_mib: int, timeout: float | None) -> bytes:
    """Read in chunks, because `read(limit)` would allocate the whole limit for a small file."""
    started = time.monotonic()
    data = bytearray()
    while len(data) <= limit_mib * _BYTES_PER_MIB:
        if timeout is not None:
            seconds_left = started + timeout - time.monotonic()
            if seconds_left <= 0 or not _wait_for_data(file, seconds_left):
                message = _("{path} seems endless: it did not end within {seconds} seconds.")
                raise WordleError(message.format(path=path, seconds=timeout))
        # On a terminal, `read` would use up the Ctrl-D, and the next call would wait for another.
        chunk = file.read1(_CHUNK_SIZE)
        if not chunk:
            return bytes(data)
        data += chunk
    message = _("{path} is too large: the limit is {size} MiB.")
    raise WordleError(message.format(path=path, size=limit_mib))
