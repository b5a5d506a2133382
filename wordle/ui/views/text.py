"""Measuring, wrapping and placing text that may contain colour codes."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_COLOUR_CODE = re.compile(r"(\x1b\[[0-9;]*m)")


@lru_cache(maxsize=4096)  # A layout measures the same lines many times.
def width(text: str) -> int:
    """Return the number of columns that the text takes on a terminal."""
    visible = _COLOUR_CODE.sub("", text)
    if visible.isascii():
        return len(visible)
    return sum(map(_character_width, visible))


@lru_cache(maxsize=1024)
def _character_width(char: str) -> int:
    if char < "\u0300":
        return 1
    if unicodedata.category(char) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in ("W", "F") else 1


def pad(text: str, columns: int) -> str:
    """Add spaces on the right, up to this width."""
    return text + " " * (columns - width(text))


def align_right(text: str, columns: int) -> str:
    """Add spaces on the left, up to this width."""
    return " " * (columns - width(text)) + text


def centre(text: str, columns: int) -> str:
    """Add spaces on the left, so that the text is in the middle of this width."""
    return " " * ((columns - width(text)) // 2) + text


def clip(text: str, columns: int) -> str:
    """Cut the text to this width. Every colour code is kept, so that none stays switched on."""
    if width(text) <= columns:
        return text
    kept = []
    for part in _COLOUR_CODE.split(text):
        if _COLOUR_CODE.fullmatch(part):
            kept.append(part)
            continue
        for char in part:
            columns -= _character_width(char)
            if columns >= 0:
                kept.append(char)
    return "".join(kept)


def wrap(text: str, columns: int, max_lines: int | None = None, ellipsis: str = "...") -> list[str]:
    """Break text without colour codes between its words. `ellipsis` ends a text that is cut off."""
    if len(text) <= columns:
        return [text]
    import textwrap  # The first frame usually has nothing to wrap, and need not wait for this.

    if 2 * len(ellipsis) >= columns:
        ellipsis = "..."
    return textwrap.wrap(
        text, max(columns, 4), max_lines=max_lines, placeholder=ellipsis, break_on_hyphens=False
    )


def wrap_all(paragraphs: Sequence[str], columns: int) -> list[str]:
    """Wrap each paragraph, and return all of their lines."""
    return [line for paragraph in paragraphs for line in wrap(paragraph, columns)]


def block_width(lines: Sequence[str]) -> int:
    """Return the width of the widest line."""
    return max(map(width, lines), default=0)


def block(lines: Sequence[str]) -> list[str]:
    """Pad the lines to one width, so that they stay aligned when each is centred."""
    columns = block_width(lines)
    return [pad(line, columns) for line in lines]


def side_by_side(blocks: Sequence[Sequence[str]], gap: int) -> list[str]:
    """Place blocks of lines next to each other, aligned at the top."""
    height = max(map(len, blocks))
    padded = [block([*lines, *[""] * (height - len(lines))]) for lines in blocks]
    return [(" " * gap).join(parts) for parts in zip(*padded, strict=True)]


def stack(sections: Sequence[Sequence[str]], gap: int = 1) -> list[str]:
    """Join sections of lines, with blank lines between them. Empty sections are left out."""
    lines: list[str] = []
    for section in sections:
        if section and lines:
            lines += [""] * gap
        lines += section
    return lines


def table(
    rows: Sequence[Sequence[str]], right_aligned: Sequence[int] = (), max_width: int = 30
) -> list[str]:
    """Align cells in columns. A cell wider than `max_width` shifts only its own row."""
    widths = [min(block_width(column), max_width) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [
            align_right(cell, widths[index]) if index in right_aligned else pad(cell, widths[index])
            for index, cell in enumerate(row)
        ]
        lines.append("  ".join(cells))
    return lines
