"""Themes, and how much of one the output can show."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from wordle.core.scoring import Mark
from wordle.core.share import ASCII_SQUARES, CONTRAST_SQUARES, SQUARES


class Depth(IntEnum):
    PLAIN = 0  # No escape codes at all.
    EFFECTS = 1  # Bold, dim and reverse, but no colour.
    COLOURS_16 = 2
    COLOURS_256 = 3
    TRUE_COLOUR = 4


class Colour(NamedTuple):
    """One colour, with the closest that lesser terminals have."""

    rgb: int
    of_256: int
    of_16: int  # Its code as a foreground.


class Paint(NamedTuple):
    """Both colours are always set, so a tile reads the same on dark and light terminals."""

    ink: Colour
    fill: Colour


class Theme(NamedTuple):
    paints: Mapping[Mark, Paint]  # Empty for no colour.
    squares: str


_WHITE = Colour(0xFFFFFF, 231, 97)
_BLACK = Colour(0x121213, 16, 30)
GREY = Colour(0x787C7E, 243, 90)
_SLATE = Colour(0x4A4D50, 239, 90)
TYPED = Paint(_BLACK, Colour(0xD3D6DA, 252, 37))
SPENT_KEY = Paint(Colour(0xC0C3C6, 250, 37), _SLATE)  # Fainter than a tile, to recede.
THEMES = {
    "standard": Theme(
        {
            Mark.CORRECT: Paint(_BLACK, Colour(0x5FB356, 71, 32)),
            Mark.PRESENT: Paint(_BLACK, Colour(0xE5C047, 221, 33)),
            Mark.ABSENT: Paint(_WHITE, _SLATE),
        },
        SQUARES,
    ),
    "contrast": Theme(
        {
            Mark.CORRECT: Paint(_BLACK, Colour(0xF5793A, 208, 91)),
            Mark.PRESENT: Paint(_BLACK, Colour(0x5AAAF5, 75, 36)),
            Mark.ABSENT: Paint(_WHITE, _SLATE),
        },
        CONTRAST_SQUARES,
    ),
    "mono": Theme({}, SQUARES),
}

_RESET, BOLD, DIM, REVERSE = "\x1b[0m", "\x1b[1m", "\x1b[2m", "\x1b[7m"
# Every character that the views draw with, and what stands in where it cannot be encoded.
_ART = "╭╮╰╯┏┓┗┛╔╗╚╝─━═│┃║▇·→↑↓"
_TO_ASCII = str.maketrans(_ART, "++++++++####--#||##.>^v")


class Style(NamedTuple):
    theme: Theme = THEMES["standard"]
    depth: Depth = Depth.PLAIN
    encoding: str = "utf-8"

    @property
    def coloured(self) -> bool:
        return self.depth >= Depth.COLOURS_16

    @property
    def draws_boxes(self) -> bool:
        return self._encodes(_ART)

    @property
    def squares(self) -> str:
        return self.theme.squares if self._encodes(self.theme.squares) else ASCII_SQUARES

    def art(self, text: str) -> str:
        return text if self.draws_boxes else text.translate(_TO_ASCII)

    def effect(self, text: str, code: str) -> str:
        return f"{code}{text}{_RESET}" if self.depth and code and text else text

    def tint(self, text: str, colour: Colour) -> str:
        return self.effect(text, self._code(colour)) if self.coloured else text

    def tint_as(self, text: str, mark: Mark) -> str:
        """The text in the colour of the mark's tiles."""
        return self.tint(text, self.theme.paints[mark].fill) if self.coloured else text

    def paint(self, text: str, paint: Paint, bold: bool = True) -> str:
        # With 16 colours, many terminals turn bold black into grey.
        weight = BOLD if bold and self.depth > Depth.COLOURS_16 else ""
        return self.effect(text, weight + self._code(paint.ink) + self._code(paint.fill, True))

    def _code(self, colour: Colour, background: bool = False) -> str:
        shift = 10 if background else 0  # ANSI's background codes are the foreground's plus ten.
        if self.depth is Depth.COLOURS_16:
            return f"\x1b[{colour.of_16 + shift}m"
        if self.depth is Depth.COLOURS_256:
            return f"\x1b[{38 + shift};5;{colour.of_256}m"
        return f"\x1b[{38 + shift};2;{';'.join(map(str, colour.rgb.to_bytes(3)))}m"

    def _encodes(self, text: str) -> bool:
        return text.encode(self.encoding, "ignore").decode(self.encoding) == text


def detect_style(name: str, env: Mapping[str, str], is_terminal: bool, encoding: str) -> Style:
    theme, term = THEMES[name], env.get("TERM", "")
    forced = env.get("FORCE_COLOR", "") not in ("", "0", "false")
    if env.get("NO_COLOR") or not theme.paints or not (forced or (is_terminal and term != "dumb")):
        depth = Depth.PLAIN
    elif "STY" in env:  # GNU screen 4 has no RGB, whatever its outer terminal put in COLORTERM.
        depth = Depth.COLOURS_256 if "256" in term else Depth.COLOURS_16
    elif env.get("COLORTERM") in ("truecolor", "24bit") or "WT_SESSION" in env or "direct" in term:
        depth = Depth.TRUE_COLOUR
    elif "256" in term or (term.startswith("xterm") and "XTERM_VERSION" in env):
        depth = Depth.COLOURS_256
    elif term.startswith(("vt1", "vt2")) and not forced:
        depth = Depth.PLAIN
    else:
        depth = Depth.COLOURS_16
    return Style(theme, depth, encoding)
