import re
from itertools import product

import pytest
from support import MISSES, game

from wordle import Mark
from wordle.core.alphabet import ENGLISH
from wordle.core.stats import Stats
from wordle.ui.views.frame import Size, View, game_frame
from wordle.ui.views.keyboard import KEYBOARDS, key_rows, keyboard
from wordle.ui.views.text import width
from wordle.ui.views.theme import SPENT_KEY, THEMES, TYPED, Depth, Style, detect_style

COLOURED, MONO = Style(depth=Depth.COLOURS_256), Style(THEMES["mono"], Depth.EFFECTS)
ENDING = {
    "ending": ["The word was ABIDE.", "Next word in 1 h"],
    "stats": ("Daily", Stats(9, 8, 3, 5, dict.fromkeys(range(1, 7), 1))),
}
LONGEST = game("absolute", "abstract", "academic", "accident", "accuracy", "activity", "addition")
FOUR = game("abide", *MISSES, "slate", "jumpy", others=("plumb", "ghost", "lemon"))
WIDEST = game("a" * 11, *(c * 11 for c in "ijklm"), others=tuple(c * 11 for c in "bcdefgh"))


def view(played, keys="qwerty", **parts):
    rows = key_rows(KEYBOARDS[keys], ENGLISH)
    return View("Daily 2026-01-01, hard mode", played, rows, {"?": "help", "Q": "quit"}, **parts)


def bare(lines):
    return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(lines))


def text(shown, size, style=COLOURED):
    return bare(game_frame(shown, Size(*size), style))


def letters(shown):
    return ["".join(filter(str.isalpha, line)) for line in shown.split("\n")]


@pytest.mark.parametrize("ending", [{}, ENDING])
@pytest.mark.parametrize("style", [COLOURED, MONO])
@pytest.mark.parametrize("played", [LONGEST, FOUR, WIDEST, game("cat", "dog", tries=20)])
def test_a_frame_fits_any_window(played, ending, style):
    shown = view(played, "abc", message="word " * 40, **ending)
    for size in product([1, 2, 20, 32, 40, 61, 80, 200], [1, 3, 10, 14, 24, 55]):
        lines = game_frame(shown, Size(*size), style)
        assert len(lines) == size[1] and max(map(width, lines)) < size[0]
    assert "Q quit" in text(shown, (80, 24), style)


@pytest.mark.parametrize("name", KEYBOARDS)
@pytest.mark.parametrize("played", [game("abide", *MISSES), LONGEST])
def test_the_layout_gives_way_in_steps(name, played):
    shown = view(played, name)
    board = {guess.upper() for guess in played.guesses}
    keys = {row.upper() for row in shown.key_rows}
    for size in ((200, 55), (80, 24), (44, 14)):
        assert board | keys <= set(letters(text(shown, size)))
    assert board <= (cramped := set(letters(text(shown, (40, 11))))) and not keys & cramped
    assert "too small" in text(shown, (40, 7))


def test_a_large_window_gets_a_large_board():
    shown = view(game("abide", "abide"))
    greens = [
        sum(line.count("48;5;71m") == 5 for line in game_frame(shown, Size(*size), COLOURED))
        for size in ((80, 24), (120, 40), (200, 55))
    ]
    assert greens == [1, 3, 5]


@pytest.mark.parametrize("style", [COLOURED, MONO])
@pytest.mark.parametrize("played", [game("abide", *MISSES[:5]), FOUR])
def test_at_80_by_24_everything_shows_and_no_parts_touch(played, style):
    lines = letters(text(view(played, message="A message"), (80, 24), style))
    for guess in played.guesses:
        assert guess.upper() * len(played.boards) in lines
    at = lines.index("Amessage")
    assert lines[at - 1] == lines[at + 1] == "" and {"QWERTYUIOP", "ZXCVBNM"} <= set(lines)


def test_a_notice_that_is_cut_off_says_how_to_read_it():
    assert "? shows all" in text(view(game("abide"), message="word " * 60), (80, 24))


def test_each_key_shows_every_board():
    played = game("abide", "beast", others=("bland", "moist", "about"))
    assert bare(keyboard(["bsz"], played.boards, ENGLISH, MONO, 79)) == "B?#-?  S--#-  Z····"
    [line] = keyboard(["b"], played.boards, ENGLISH, COLOURED, 79)
    assert re.findall(r"48;5;(\d+)m", line)[1:] == ["221", "71", "239", "221"]
    keys = bare(keyboard(KEYBOARDS["qwerty"], WIDEST.boards, ENGLISH, MONO, 79))
    assert "".join(letters(keys)) == ENGLISH.letters.upper() and "I-------- " in keys


def test_every_keyboard_has_every_letter_once():
    layouts = (key_rows(rows, ENGLISH) for rows in KEYBOARDS.values())
    assert {"".join(sorted("".join(rows))) for rows in layouts} == {ENGLISH.letters}


@pytest.mark.parametrize("size", [(80, 24), (44, 14), (40, 10)])
def test_the_end_shows_the_result_in_any_window(size):
    shown = text(view(game("abide", *MISSES), **ENDING), size)
    assert "The word was ABIDE" in shown and "Q quit" in shown
    assert size[1] < 14 or ("streak" in shown and "Next word" in shown)


def test_a_reveal_colours_one_tile_after_another_and_the_keys_last():
    views = [view(game("abide", "abide"), turning=n) for n in (0, 1, 4, None)]
    frames = ["".join(game_frame(shown, Size(80, 24), COLOURED)) for shown in views]
    assert [shown.count("48;5;71m") for shown in frames] == [0, 1, 4, 10]


@pytest.mark.parametrize("depth", [Depth.EFFECTS, Depth.COLOURS_16])
def test_ascii_where_boxes_cannot_be_encoded(depth):
    for played, parts, size in product((LONGEST, WIDEST), ({}, ENDING), ((80, 24), (200, 55))):
        assert text(view(played, **parts), size, Style(depth=depth, encoding="cp1252")).isascii()


@pytest.mark.parametrize(
    ("env", "depth"),
    [
        ({"TERM": "xterm"}, Depth.COLOURS_16),
        ({"TERM": "xterm", "XTERM_VERSION": "XTerm(379)"}, Depth.COLOURS_256),
        ({"TERM": "screen-256color", "STY": "1.pts", "COLORTERM": "truecolor"}, Depth.COLOURS_256),
    ],
)
def test_the_terminals_own_depth(env, depth):
    assert detect_style("standard", env, True, "utf-8").depth is depth


def luminance(colour):
    channels = (value / 255 for value in colour.rgb.to_bytes(3))
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("name", ["standard", "contrast"])
def test_letters_stand_out_from_their_tiles(name):
    paints = THEMES[name].paints
    assert len({paints[mark].fill.of_16 for mark in Mark}) == 3
    for paint in (*paints.values(), SPENT_KEY, TYPED):
        dark, light = sorted(map(luminance, paint))
        assert (light + 0.05) / (dark + 0.05) >= 4.5  # WCAG's ratio for text.
