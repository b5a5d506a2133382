"""Reading a user's text file, whatever its encoding, without hanging on an endless one."""

import codecs
import io
import os
import re
import select
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

from wordle.errors import WordleError

SIZE_LIMIT_MIB = 32  # Debian's largest English dictionary has 7.
_LIMIT = SIZE_LIMIT_MIB << 20
_PIPE_SECONDS = 3
_SNIFF = 4096
_STRAY = "[\udc80-\udcff]"  # How "surrogateescape" keeps a byte that it cannot decode.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16's, with which it begins.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: str) -> str:
    try:
        with open(path, "rb", buffering=0, opener=_open_without_waiting) as file:
            data = _read_bounded(file, path)
    except OSError as error:
        raise WordleError(f"Cannot read {path}: {error.strerror}.") from error
    text = _decode(data, path)
    start = text[:_SNIFF]
    if "\0" in text or len(re.findall("[\0-\x08\x0e-\x1a\x1c-\x1f]", start)) > 1 + len(start) // 50:
        raise WordleError(
            f"{path} is a binary file, not text. Save the words as plain text or CSV."
        )
    if len(data) > _LIMIT:
        raise WordleError(f"{path} is too large: the limit is {SIZE_LIMIT_MIB} MiB.")
    return _mend(text, path)


def _open_without_waiting(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NONBLOCK", 0))  # A pipe may never get a writer.


def _read_bounded(file: io.FileIO, path: str) -> bytearray:
    """The file's bytes, or only a little more than the limit."""
    can_stall = sys.platform != "win32" and not stat.S_ISREG(os.fstat(file.fileno()).st_mode)
    deadline = time.monotonic() + _PIPE_SECONDS
    data = bytearray()
    while len(data) <= _LIMIT:
        left = deadline - time.monotonic()
        if can_stall and (left <= 0 or not select.select([file], [], [], left)[0]):
            raise WordleError(
                f"{path} seems endless: it did not end within {_PIPE_SECONDS} seconds."
            )
        if not (chunk := file.read(1 << 20)):
            break
        data += chunk
    return data


def _decode(data: bytearray, path: str) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # With no mark, UTF-16 shows as a zero in every other byte.
    for zeros, encoding in ((data[1:_SNIFF:2], "utf-16-le"), (data[0:_SNIFF:2], "utf-16-be")):
        if zeros.count(0) > 0.8 * len(zeros):
            return data.decode(encoding, "replace")
    return data.decode(_declared_encoding(path) or "utf-8-sig", "surrogateescape")


def _declared_encoding(path: str) -> str | None:
    """A Hunspell dictionary's encoding stands in the affix file beside it."""
    affixes = Path(path).with_suffix(".aff") if path.endswith(".dic") else None
    with suppress(OSError, LookupError):
        if affixes and affixes.is_file():
            with affixes.open("rb") as file:
                declared = re.search(rb"(?m)^SET ([\w-]+)", file.read(1 << 16))
            if declared and b"a".decode(name := declared[1].decode()) == "a":
                return name
    return None


def _mend(text: str, path: str) -> str:
    """Bytes that are not UTF-8 are read as Windows-1252, one by one, so the rest stays right."""
    if text.isascii() or not re.search(_STRAY, text):
        return text
    # No Western word has four accents in a row, so this is some other script's old encoding.
    if len(re.findall(_STRAY * 4, text[:_SNIFF])) > len(re.findall("[A-Za-z]{4}", text[:_SNIFF])):
        raise WordleError(f"{path} is in an old encoding that cannot be told. Save it as UTF-8.")
    find_stray_copies = {
        0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)
    }
    return text.translate(find_stray_copies)
