"""Colour themes, and the Style that says how much of one the output can show."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from wordle.core.scoring import Mark
from wordle.core.share import ASCII_SQUARES, CONTRAST_SQUARES, SQUARES

BOLD = "\x1b[1m"
DIM = "\x1b[2m"
REVERSE = "\x1b[7m"
_RESET = "\x1b[0m"

# ANSI's codes for a background colour are those for a foreground colour plus 10.
_BACKGROUND_CODE_OFFSET = 10
# This code is followed by "5;INDEX" for one of the 256 colours, or by "2;RED;GREEN;BLUE".
_EXTENDED_COLOUR_CODE = 38

# The views draw with these characters. If an output cannot encode all of them, each is replaced
# with the ASCII character at the same position in the second string.
_GRAPHICS = "┌┐└┘┏┓┗┛╔╗╚╝─━═│┃║▇▂▀·→↑↓›"
_ASCII_GRAPHICS = str.maketrans(_GRAPHICS, "++++++++####-=#||## #.>^v>")


class ColourDepth(IntEnum):
    """The escape codes that an output understands. Each level includes those before it."""

    NO_CODES = 0  # No escape codes at all, as for a pipe.
    EFFECTS = 1  # Bold, dim and reverse video, but no colour.
    COLOURS_16 = 2
    COLOURS_256 = 3
    TRUE_COLOUR = 4


class Colour(NamedTuple):
    """One colour, in the form that each colour depth needs.

    Attributes:
        rgb: The exact colour, as 0xRRGGBB.
        index_256: The nearest colour in the palette of 256.
        code_16: The ANSI foreground code of the nearest of the 16 basic colours.
    """

    rgb: int
    index_256: int
    code_16: int


class ColourPair(NamedTuple):
    """A text colour on a background. Setting both keeps a tile readable on any terminal."""

    foreground: Colour
    background: Colour


class Theme(NamedTuple):
    """A choice of colours.

    Attributes:
        marks: The colours of the tiles for each mark. It is empty in a theme without colour.
        squares: The emoji that stand for the marks in a shared result.
    """

    marks: Mapping[Mark, ColourPair]
    squares: str


_WHITE = Colour(0xFFFFFF, index_256=231, code_16=97)
_BLACK = Colour(0x121213, index_256=16, code_16=30)
_SLATE = Colour(0x55585B, index_256=240, code_16=90)
# The terminal's background is not known, so this grey is halfway between dark and light.
GREY = Colour(0x787C7E, index_256=243, code_16=90)
# This is for untried keys, and for typed letters on tiles that are too small for an outline.
NEUTRAL = ColourPair(_BLACK, Colour(0xC4C7CB, index_256=251, code_16=37))
# This is for the tile that lights up after a win.
FLASH = ColourPair(_BLACK, Colour(0xD8F5CF, index_256=194, code_16=97))

THEMES = {
    "standard": Theme(
        {
            Mark.CORRECT: ColourPair(_BLACK, Colour(0x5FB356, index_256=71, code_16=32)),
            Mark.PRESENT: ColourPair(_BLACK, Colour(0xE5C047, index_256=221, code_16=33)),
            Mark.ABSENT: ColourPair(_WHITE, _SLATE),
        },
        SQUARES,
    ),
    "contrast": Theme(
        {
            Mark.CORRECT: ColourPair(_BLACK, Colour(0xF5793A, index_256=208, code_16=91)),
            Mark.PRESENT: ColourPair(_BLACK, Colour(0x5AAAF5, index_256=75, code_16=36)),
            Mark.ABSENT: ColourPair(_WHITE, _SLATE),
        },
        CONTRAST_SQUARES,
    ),
    "mono": Theme({}, SQUARES),
}


class Style(NamedTuple):
    """How to draw for one output. Its methods leave out whatever that output cannot show.

    Attributes:
        theme: The colours.
        depth: The escape codes that the output understands.
        encoding: The output's encoding.
        screen_reader: Whether views should give sentences instead of drawings and tables.
    """

    theme: Theme = THEMES["standard"]
    depth: ColourDepth = ColourDepth.NO_CODES
    encoding: str = "utf-8"
    screen_reader: bool = False

    @property
    def has_colour(self) -> bool:
        """Whether colours are shown."""
        return self.depth >= ColourDepth.COLOURS_16

    @property
    def has_graphics(self) -> bool:
        """Whether box-drawing and block characters can be encoded."""
        return self._can_encode(_GRAPHICS)

    @property
    def squares(self) -> str:
        """The theme's squares for sharing, or letters if those cannot be encoded."""
        return self.theme.squares if self._can_encode(self.theme.squares) else ASCII_SQUARES

    def graphics(self, text: str) -> str:
        """Return drawing characters as they are, or as ASCII if they cannot be encoded."""
        return text if self.has_graphics else text.translate(_ASCII_GRAPHICS)

    def effect(self, text: str, code: str) -> str:
        """Apply a text effect, which is an escape code such as BOLD."""
        if self.depth is ColourDepth.NO_CODES or not code or not text:
            return text
        return f"{code}{text}{_RESET}"

    def bold(self, text: str) -> str:
        """Emphasise text."""
        return self.effect(text, BOLD)

    def faint(self, text: str) -> str:
        """Make text less prominent, in grey if there is colour."""
        return self.coloured(text, GREY) if self.has_colour else self.effect(text, DIM)

    def coloured(self, text: str, colour: Colour, effect: str = "") -> str:
        """Colour text, and leave its background alone."""
        return self.effect(text, effect + self._colour_code(colour)) if self.has_colour else text

    def in_colour_of(self, mark: Mark, text: str) -> str:
        """Give text the colour of a mark's tiles."""
        return self.coloured(text, self.theme.marks[mark].background) if self.has_colour else text

    def filled(self, text: str, colours: ColourPair, bold: bool = True) -> str:
        """Put text on a coloured background. Call this only if `has_colour` is true."""
        code = self._colour_code(colours.foreground)
        code += self._colour_code(colours.background, is_background=True)
        # With only 16 colours, many terminals turn bold black into grey.
        if bold and self.depth > ColourDepth.COLOURS_16:
            code = BOLD + code
        return self.effect(text, code)

    def _colour_code(self, colour: Colour, is_background: bool = False) -> str:
        offset = _BACKGROUND_CODE_OFFSET if is_background else 0
        if self.depth is ColourDepth.COLOURS_16:
            return f"\x1b[{colour.code_16 + offset}m"
        if self.depth is ColourDepth.COLOURS_256:
            return f"\x1b[{_EXTENDED_COLOUR_CODE + offset};5;{colour.index_256}m"
        red, green, blue = colour.rgb.to_bytes(3)
        return f"\x1b[{_EXTENDED_COLOUR_CODE + offset};2;{red};{green};{blue}m"

    def _can_encode(self, text: str) -> bool:
        if self.encoding == "utf-8":
            return True
        encodable_part = text.encode(self.encoding, "ignore").decode(self.encoding)
        return encodable_part == text


def detect_style(
    theme_name: str, env: Mapping[str, str], is_terminal: bool, encoding: str
) -> Style:
    """Return the style for an output, given the environment variables that describe it."""
    theme = THEMES[theme_name]
    depth = _detect_depth(env, is_terminal) if theme.marks else ColourDepth.NO_CODES
    return Style(theme, depth, encoding)


def _detect_depth(env: Mapping[str, str], is_terminal: bool) -> ColourDepth:
    term = env.get("TERM", "")
    is_forced = env.get("FORCE_COLOR", "") not in ("", "0", "false")
    understands_codes = is_terminal and term != "dumb"
    if env.get("NO_COLOR") or not (is_forced or understands_codes):
        return ColourDepth.NO_CODES
    is_gnu_screen = "STY" in env
    is_windows_terminal = "WT_SESSION" in env
    # Many terminals call themselves xterm, but only the real one sets XTERM_VERSION.
    is_real_xterm = term.startswith("xterm") and "XTERM_VERSION" in env
    is_monochrome_terminal = term.startswith(("vt1", "vt2"))  # Such as DEC's VT100 and VT220.

    if is_gnu_screen:
        # GNU screen 4 has no true colour, whatever the terminal around it put in COLORTERM.
        return ColourDepth.COLOURS_256 if "256" in term else ColourDepth.COLOURS_16
    if env.get("COLORTERM") in ("truecolor", "24bit") or is_windows_terminal or "direct" in term:
        return ColourDepth.TRUE_COLOUR
    if "256" in term or is_real_xterm:
        return ColourDepth.COLOURS_256
    if is_monochrome_terminal and not is_forced:
        return ColourDepth.NO_CODES
    return ColourDepth.COLOURS_16
