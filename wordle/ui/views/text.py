"""Measuring and placing text that has colour codes in it."""

import re
from collections.abc import Sequence

_CODE = re.compile(r"(\x1b\[[0-9;]*m)")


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


def wrap(text: str, columns: int, max_lines: int | None = None, more: str = "...") -> list[str]:
    """For text with no codes in it. `more` ends a text that is cut off."""
    if len(text) <= columns:
        return [text]
    import textwrap  # The first frame has nothing to wrap, and need not wait for this.

    more = more if 2 * len(more) < columns else "..."
    return textwrap.wrap(text, max(columns, 4), max_lines=max_lines, placeholder=more)


def block(lines: Sequence[str]) -> list[str]:
    """The lines padded to one width, so that they stay aligned when centred."""
    widest = max(map(width, lines), default=0)
    return [pad(line, widest) for line in lines]


def abreast(blocks: Sequence[Sequence[str]], gap: int) -> list[str]:
    """Blocks side by side, each padded to its own width."""
    height = max(map(len, blocks))
    padded = [block([*lines, *[""] * (height - len(lines))]) for lines in blocks]
    return list(map((" " * gap).join, zip(*padded, strict=True)))
