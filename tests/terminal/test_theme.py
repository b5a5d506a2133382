"""The colour themes, and detecting how many colours a terminal has."""

import pytest

from wordle import Mark
from wordle.terminal.theme import NEUTRAL, THEMES, ColourDepth, detect_style

MIN_CONTRAST_RATIO = 4.5  # The accessibility guidelines, WCAG 2, ask for this for text.


@pytest.mark.parametrize(
    ("env", "depth"),
    [
        ({"TERM": "xterm"}, ColourDepth.COLOURS_16),
        ({"TERM": "xterm", "XTERM_VERSION": "XTerm(379)"}, ColourDepth.COLOURS_256),
        # GNU screen, which sets STY, has no true colour even if the terminal around it does.
        (
            {"TERM": "screen-256color", "STY": "1.pts", "COLORTERM": "truecolor"},
            ColourDepth.COLOURS_256,
        ),
    ],
)
def test_the_colour_depth_is_detected(env, depth):
    style = detect_style("standard", env, is_terminal=True, encoding="utf-8")
    assert style.depth is depth


def relative_luminance(colour):
    """Return the brightness from 0 to 1. The formula and its numbers are those of WCAG 2."""

    def linear(byte):
        fraction = byte / 255
        if fraction <= 0.04045:
            return fraction / 12.92
        return ((fraction + 0.055) / 1.055) ** 2.4

    red, green, blue = colour.rgb.to_bytes(3)
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)


def contrast_ratio(colours):
    """Return the contrast of a pair of colours, as WCAG 2 defines it."""
    darker, lighter = sorted(relative_luminance(colour) for colour in colours)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme_name", ["standard", "contrast"])
def test_the_marks_differ_even_with_only_16_colours(theme_name):
    marks = THEMES[theme_name].marks
    backgrounds = {marks[mark].background.code_16 for mark in Mark}
    assert len(backgrounds) == len(Mark)


@pytest.mark.parametrize("theme_name", ["standard", "contrast"])
def test_letters_stand_out_from_their_tiles(theme_name):
    for colours in (*THEMES[theme_name].marks.values(), NEUTRAL):
        assert contrast_ratio(colours) >= MIN_CONTRAST_RATIO
