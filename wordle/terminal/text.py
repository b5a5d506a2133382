"""Measuring, wrapping and placing text that may contain colour codes."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from math import ceil

_COLOUR_CODE = re.compile(r"(\x1b\[[0-9;]*m)")
# Every character before the combining accents is one column wide.
_FIRST_COMBINING_ACCENT = "\u0300"
# These are Unicode's categories for combining marks and for invisible formatting characters.
_ZERO_WIDTH_CATEGORIES = ("Mn", "Me", "Cf")
# These are Unicode's East Asian widths "wide" and "fullwidth".
_DOUBLE_WIDTH_CLASSES = ("W", "F")
_FILLER = "\0"  # This is never part of a text that is shown.
_SHORT_ELLIPSIS = "..."
# A long ellipsis is replaced with the short one unless it leaves room for a word or two.
_MIN_TEXT_BEFORE_ELLIPSIS = 14
# textwrap raises an error if a line has no room for the ellipsis.
_MIN_WRAP_WIDTH = len(_SHORT_ELLIPSIS) + 1
_MAX_CELL_WIDTH = 30  # One very long cell must not widen its column for the whole table.

# Output that does not adapt to the window fits a standard terminal, with its last column empty.
STANDARD_COLUMNS = 79


@lru_cache(maxsize=4096)  # A layout measures the same lines many times.
def width(text: str) -> int:
    """Return the number of columns that the text takes on a terminal."""
    visible = _COLOUR_CODE.sub("", text)
    if visible.isascii():
        return len(visible)
    return sum(map(_character_width, visible))


@lru_cache(maxsize=1024)
def _character_width(char: str) -> int:
    if char < _FIRST_COMBINING_ACCENT:
        return 1
    if unicodedata.category(char) in _ZERO_WIDTH_CATEGORIES:
        return 0
    return 2 if unicodedata.east_asian_width(char) in _DOUBLE_WIDTH_CLASSES else 1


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
    used_columns = 0
    for part in _COLOUR_CODE.split(text):
        if _COLOUR_CODE.fullmatch(part):
            kept.append(part)
            continue
        for char in part:
            used_columns += _character_width(char)
            if used_columns <= columns:
                kept.append(char)
    return "".join(kept)


def wrap(
    text: str, columns: int, max_lines: int | None = None, ellipsis: str = _SHORT_ELLIPSIS
) -> list[str]:
    """Break text without colour codes between its words. `ellipsis` ends a text that is cut off."""
    if width(text) <= columns:
        return [text]
    import textwrap  # The first frame usually has nothing to wrap, and need not wait for this.

    if columns - len(ellipsis) < _MIN_TEXT_BEFORE_ELLIPSIS:
        ellipsis = _SHORT_ELLIPSIS

    # textwrap takes every character to be one column wide, so each wide one is given a filler.
    filled = "".join(_FILLER + char if _character_width(char) == 2 else char for char in text)
    if filled != text:
        columns -= 1  # A line can start with a wide character whose filler is on the line before.
    lines = textwrap.wrap(
        filled,
        max(columns, _MIN_WRAP_WIDTH),
        max_lines=max_lines,
        placeholder=ellipsis,
        break_on_hyphens=False,
    )
    return [line.replace(_FILLER, "") for line in lines]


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


def pad_height(lines: Sequence[str], height: int) -> list[str]:
    """Add empty lines at the bottom, up to this height."""
    return [*lines] + [""] * (height - len(lines))


def centre_vertically(lines: Sequence[str], height: int) -> list[str]:
    """Add empty lines at the top and the bottom, up to this height."""
    top_margin = [""] * ((height - len(lines)) // 2)
    return pad_height([*top_margin, *lines], height)


def total_length(count: int, item_length: int, gap: int) -> int:
    """Return the columns or lines that `count` items take, with a gap between each two."""
    return count * item_length + (count - 1) * gap


def count_that_fit(available: int, item_length: int, gap: int) -> int:
    """Return how many items fit in the available columns or lines, with a gap between each two."""
    # The last item needs no gap after it, which is the same as having one more gap available.
    return (available + gap) // (item_length + gap)


def even_group_size(count: int, max_size: int) -> int:
    """Return the size that divides `count` items into the fewest groups, as evenly as possible.

    For example, six items with at most four in a group are divided as 3 + 3, and not as 4 + 2.
    """
    group_count = ceil(count / max_size)
    return ceil(count / group_count)


def side_by_side(blocks: Sequence[Sequence[str]], gap: int) -> list[str]:
    """Place blocks of lines next to each other, aligned at the top."""
    height = max(map(len, blocks))
    padded = [block(pad_height(lines, height)) for lines in blocks]
    return [(" " * gap).join(parts) for parts in zip(*padded, strict=True)]


def grid(blocks: Sequence[Sequence[str]], across: int, gap: int) -> list[str]:
    """Place blocks side by side, `across` at a time, with a blank line between those groups."""
    groups = [blocks[start : start + across] for start in range(0, len(blocks), across)]
    return stack([side_by_side(group, gap) for group in groups])


def stack(sections: Sequence[Sequence[str]], gap: int = 1) -> list[str]:
    """Join sections of lines, with blank lines between them. Empty sections are left out."""
    lines: list[str] = []
    for section in sections:
        if section and lines:
            lines += [""] * gap
        lines += section
    return lines


def table(
    rows: Sequence[Sequence[str]],
    right_aligned: Sequence[int] = (),
    max_width: int | None = _MAX_CELL_WIDTH,
) -> list[str]:
    """Align cells in columns. A cell wider than `max_width` shifts only its own row.

    `right_aligned` has the indices of the columns to align on the right.
    """
    widths = [block_width(column) for column in zip(*rows, strict=True)]
    if max_width is not None:
        widths = [min(column_width, max_width) for column_width in widths]
    lines = []
    for row in rows:
        cells = [
            align_right(cell, widths[index]) if index in right_aligned else pad(cell, widths[index])
            for index, cell in enumerate(row)
        ]
        lines.append("  ".join(cells))
    return lines
