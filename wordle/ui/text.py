"""Measuring and placing text that has colour codes in it."""

import re
from collections.abc import Sequence
from itertools import zip_longest

_CODE = re.compile(r"(\x1b\[[0-9;]*m)")


def printable(text: str) -> str:
    """Text from outside, with control codes spelled out so that no terminal obeys them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def width(text: str) -> int:
    return len(_CODE.sub("", text))


def pad(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))


def centre(text: str, columns: int) -> str:
    return " " * ((columns - width(text)) // 2) + text


def clip(text: str, columns: int) -> str:
    """As much of the text as fits, and all of its codes, so that none is left switched on."""
    kept = []
    for part in _CODE.split(text):
        if not _CODE.fullmatch(part):
            part = part[:columns]
            columns -= len(part)
        kept.append(part)
    return "".join(kept)


def wrap(text: str, columns: int, max_lines: int | None = None) -> list[str]:
    """For text with no codes in it."""
    if len(text) <= columns:
        return [text]
    import textwrap  # The first frame has nothing to wrap, and need not wait for this.

    return textwrap.wrap(text, max(columns, 4), max_lines=max_lines, placeholder="...")


def block(lines: Sequence[str]) -> list[str]:
    """The lines padded to one width, so that they stay aligned when centred."""
    widest = max(map(width, lines), default=0)
    return [pad(line, widest) for line in lines]


def beside(left: Sequence[str], right: Sequence[str], gap: int) -> list[str]:
    column = max(map(width, left)) + gap
    return [pad(one, column) + other for one, other in zip_longest(left, right, fillvalue="")]
