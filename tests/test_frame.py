import re
from itertools import product

import pytest
from support import MISSES, game

from wordle import Mark
from wordle.core.stats import Stats
from wordle.ui.frame import Ending, Size, View, game_frame
from wordle.ui.text import width
from wordle.ui.theme import SPENT_KEY, THEMES, Depth, Style
from wordle.ui.tiles import KEYBOARDS

COLOURED = Style(depth=Depth.COLOURS_256)
ENDING = Ending(("daily", Stats(9, 8, 3, 5, dict.fromkeys(range(1, 7), 1))), "Next word in 1 h")
LONGEST = game("absolute", "abstract", "academic", "accident", "accuracy", "activity", "addition")


def text(view, size, style=COLOURED):
    return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(game_frame(view, Size(*size), style)))


def letters(shown):
    return ["".join(filter(str.isalpha, line)) for line in shown.split("\n")]


@pytest.mark.parametrize("ending", [None, ENDING])
@pytest.mark.parametrize("style", [COLOURED, Style(THEMES["mono"], Depth.EFFECTS)])
def test_a_frame_fits_any_window(ending, style):
    view = View("Daily 2026-01-01, hard mode", LONGEST, "abc", "", "word " * 40, ending=ending)
    for size in product([1, 2, 20, 32, 40, 48, 61, 80, 200], [1, 3, 10, 14, 20, 24, 50]):
        lines = game_frame(view, Size(*size), style)
        assert len(lines) == size[1] and max(map(width, lines)) < size[0]


@pytest.mark.parametrize("keyboard", KEYBOARDS)
@pytest.mark.parametrize("played", [game("abide", *MISSES), LONGEST])
def test_the_layout_gives_way_in_steps(keyboard, played):
    view = View("Game", played, keyboard)
    board = {guess.upper() for guess in played.guesses}
    keys = {row.upper() for row in KEYBOARDS[keyboard]}
    assert "▀" in text(view, (80, 24)) and board | keys <= set(letters(text(view, (80, 24))))
    assert "▀" not in text(view, (80, 22)) and board | keys <= set(letters(text(view, (40, 14))))
    assert board <= (cramped := set(letters(text(view, (40, 11))))) and not keys & cramped
    assert "too small" in text(view, (40, 7))


def test_every_keyboard_has_every_letter_once():
    assert {"".join(sorted("".join(rows))) for rows in KEYBOARDS.values()} == {
        "abcdefghijklmnopqrstuvwxyz"
    }


def test_the_board_is_centred():
    line = next(
        line for line in text(View("", game("abide"), "abc"), (80, 24)).split("\n") if "╭" in line
    )
    assert abs(line.index("╭") - (80 - len(line))) <= 1


@pytest.mark.parametrize("size", [(80, 24), (40, 14), (40, 10)])
def test_the_end_shows_the_result_in_any_window(size):
    shown = text(View("Game", game("abide", *MISSES), "qwerty", ending=ENDING), size)
    assert "The word was ABIDE" in shown and "Q quit" in shown
    assert size[1] < 14 or ("streak" in shown and "Next word" in shown)


def test_a_reveal_colours_one_tile_after_another_and_the_keys_last():
    views = [View("", game("abide", "abide"), "qwerty", turning=n) for n in (0, 1, 4, None)]
    greens = ["".join(game_frame(view, Size(80, 24), COLOURED)).count("48;5;71m") for view in views]
    assert greens == [0, 1, 4, 10]


@pytest.mark.parametrize("depth", [Depth.EFFECTS, Depth.COLOURS_16])
def test_ascii_where_boxes_cannot_be_encoded(depth):
    for ending in (None, ENDING):
        view = View("Game", game("abide", "crane"), "qwerty", "ab", ending=ending)
        assert text(view, (80, 24), Style(depth=depth, encoding="cp1252")).isascii()


def luminance(colour):
    channels = (value / 255 for value in colour.rgb.to_bytes(3))
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("name", ["standard", "contrast"])
def test_letters_stand_out_from_their_tiles(name):
    paints = THEMES[name].paints
    assert len({paints[mark].fill.of_16 for mark in Mark}) == 3
    for paint in (*paints.values(), SPENT_KEY):
        dark, light = sorted(map(luminance, paint))
        assert (light + 0.05) / (dark + 0.05) >= 4.5  # WCAG's ratio for text.
