"""The frames of the live screen, which are pure functions of a view and a window's size."""

import re
from itertools import product

import pytest
from support import WRONG_GUESSES, game

from wordle import Mark
from wordle.core.alphabet import ENGLISH
from wordle.core.stats import Stats
from wordle.ui.views.boards import Animation, AnimationKind, BoardsView
from wordle.ui.views.frame import GameView, WindowSize, game_frame
from wordle.ui.views.keyboard import KEYBOARDS, draw_keyboard, key_rows
from wordle.ui.views.text import width
from wordle.ui.views.theme import NEUTRAL, THEMES, ColourDepth, Style, detect_style

COLOURED = Style(depth=ColourDepth.COLOURS_256)
MONO = Style(THEMES["mono"], ColourDepth.EFFECTS)
GREEN = "48;5;71m"
ENDING = {
    "ending": ["The word was ABIDE.", "Next word in 1 h"],
    "stats": ("Daily", Stats(9, 8, 3, 5, dict.fromkeys(range(1, 7), 1))),
}
EIGHT_WORDS = ("abide", "plumb", "ghost", "lemon", "quick", "water", "sugar", "night")
LONG = game("absolute", "abstract", "academic", "accident", "accuracy", "activity", "addition")
FOUR = game("abide", *WRONG_GUESSES, "slate", "jumpy", others=("plumb", "ghost", "lemon"))
WIDEST = game("a" * 11, *(c * 11 for c in "ijklm"), others=tuple(c * 11 for c in "bcdefgh"))


def view(played, typed="", *, keys="qwerty", animation=None, selected=None, **parts):
    boards = BoardsView(played, typed, animation=animation, selected=selected)
    rows = key_rows(KEYBOARDS[keys], ENGLISH)
    return GameView(
        "Daily 2026-01-01, hard mode", boards, rows, {"?": "help", "Q": "quit"}, **parts
    )


def without_colours(lines):
    return re.sub(r"\x1b\[[0-9;]*m", "", "\n".join(lines))


def text(shown, size, style=COLOURED):
    return without_colours(game_frame(shown, WindowSize(*size), style))


def letters(frame):
    """Return a frame with only its letters and its line breaks."""
    return re.sub(r"[^A-Za-z\n]", "", frame)


@pytest.mark.parametrize("ending", [{}, ENDING])
@pytest.mark.parametrize("style", [COLOURED, MONO])
@pytest.mark.parametrize("played", [LONG, FOUR, WIDEST, game("cat", "dog", tries=20)])
def test_a_frame_fits_any_window(played, ending, style):
    shown = view(played, "abc", message="word " * 40, **ending)
    for columns, rows in product([1, 2, 20, 32, 40, 61, 80, 200], [1, 3, 10, 14, 24, 55]):
        lines = game_frame(shown, WindowSize(columns, rows), style)
        assert len(lines) == rows and max(map(width, lines)) < columns
    assert "Q quit" in text(shown, (80, 24), style)


@pytest.mark.parametrize("name", KEYBOARDS)
@pytest.mark.parametrize(
    "played", [game("abide", *WRONG_GUESSES[:5]), game("absolute", "abstract")]
)
def test_the_keyboard_gives_way_before_the_board(name, played):
    shown = view(played, keys=name)
    guesses = [guess.upper() for guess in played.guesses]
    keys = [row.upper() for row in shown.key_rows]
    for size in ((200, 55), (80, 24), (44, 14)):
        frame = letters(text(shown, size))
        assert [row for row in guesses + keys if row not in frame] == []
    cramped = letters(text(shown, (40, 10)))
    assert all(guess in cramped for guess in guesses) and keys[0] not in cramped
    assert "too small" in text(shown, (40, 5))


def test_tiles_grow_with_the_window():
    shown = view(game("abide", "aside"))
    heights = []
    for size in ((40, 14), (80, 24), (200, 55)):
        lines = game_frame(shown, WindowSize(*size), COLOURED)
        heights.append(sum(len(re.findall(r"[34]8;5;71m", line)) >= 4 for line in lines))
    assert heights == [1, 3, 5]


def test_at_80_by_24_empty_tiles_are_outlined_and_the_keyboard_is_beside_the_board():
    lines = text(view(game("abide", "crane")), (80, 24)).split("\n")
    assert sum(line.count("┌───┐") for line in lines) == 25
    [keyboard_line] = [line for line in lines if "QWERTYUIOP" in letters(line)]
    assert re.search("[┌│└].*Q", keyboard_line)


@pytest.mark.parametrize("style", [COLOURED, MONO])
def test_at_80_by_24_four_boards_show_every_guess_and_the_keyboard(style):
    lines = letters(text(view(FOUR, message="A message"), (80, 24), style)).split("\n")
    assert all(guess.upper() * 4 in lines for guess in FOUR.guesses)
    assert {"Amessage", "QWERTYUIOP", "ZXCVBNM"} <= set(lines)


@pytest.mark.parametrize("style", [COLOURED, MONO])
@pytest.mark.parametrize("count", range(2, 9))
def test_any_number_of_boards_fits_40_by_14(count, style):
    played = game(EIGHT_WORDS[0], *WRONG_GUESSES[:5], others=EIGHT_WORDS[1:count])
    frame = text(view(played, "zebra"), (40, 14), style)
    assert letters(frame).upper().count("ZEBRA") >= count and "STOMP" in letters(frame).upper()


def test_a_notice_that_is_cut_off_says_how_to_read_it():
    assert "press ? for more" in text(view(game("abide"), message="word " * 90), (80, 24))


def test_each_key_shows_every_board():
    played = game("abide", "beast", others=("bland", "moist", "about"))
    mono = draw_keyboard(["bsz"], played.boards, ENGLISH, MONO, 79)
    assert without_colours(mono) == "B?#-?  S--#-  Z····"
    [line] = draw_keyboard(["b"], played.boards, ENGLISH, COLOURED, 79)
    assert re.findall(r"48;5;(\d+)m", line) == ["221", "71", "240", "221"]


def test_selecting_a_board_limits_the_keyboard_to_it():
    played = game("abide", "fuzzy", "glyph", others=("ghost",))
    keyboards = []
    for selected in (0, 1):
        lines = game_frame(view(played, selected=selected), WindowSize(80, 24), COLOURED)
        keyboards += [line for line in lines if "ASDFGHJKL" in letters(without_colours([line]))]
    assert [GREEN in line for line in keyboards] == [False, True]


def test_every_keyboard_has_every_letter_once():
    layouts = (key_rows(rows, ENGLISH) for rows in KEYBOARDS.values())
    assert {"".join(sorted("".join(rows))) for rows in layouts} == {ENGLISH.letters}


@pytest.mark.parametrize("size", [(80, 24), (44, 14), (40, 10)])
def test_the_end_shows_the_result_in_any_window(size):
    frame = text(view(game("abide", *WRONG_GUESSES), **ENDING), size)
    assert "The word was ABIDE" in frame and "Q quit" in frame


@pytest.mark.parametrize("size", [(80, 24), (44, 14)])
def test_the_end_shows_the_streak_and_the_countdown(size):
    frame = text(view(game("abide", *WRONG_GUESSES), **ENDING), size)
    assert "streak" in frame.lower() and "Next word" in frame


def test_a_reveal_colours_one_tile_after_another_and_the_keys_last():
    def green_count(animation):
        shown = view(game("abide", "aside"), animation=animation)
        return "".join(game_frame(shown, WindowSize(40, 14), COLOURED)).count(GREEN)

    assert [green_count(Animation(AnimationKind.REVEAL, step)) for step in (0, 1, 4)] == [0, 1, 3]
    assert green_count(None) == 8


@pytest.mark.parametrize("depth", [ColourDepth.EFFECTS, ColourDepth.COLOURS_16])
def test_ascii_is_used_where_boxes_cannot_be_encoded(depth):
    for played, parts, size in product((LONG, WIDEST), ({}, ENDING), ((80, 24), (200, 55))):
        assert text(view(played, **parts), size, Style(depth=depth, encoding="cp1252")).isascii()


@pytest.mark.parametrize(
    ("env", "depth"),
    [
        ({"TERM": "xterm"}, "COLOURS_16"),
        ({"TERM": "xterm", "XTERM_VERSION": "XTerm(379)"}, "COLOURS_256"),
        ({"TERM": "screen-256color", "STY": "1.pts", "COLORTERM": "truecolor"}, "COLOURS_256"),
    ],
)
def test_the_colour_depth_is_detected(env, depth):
    assert detect_style("standard", env, True, "utf-8").depth is ColourDepth[depth]


def luminance(colour):
    channels = (value / 255 for value in colour.rgb.to_bytes(3))
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("name", ["standard", "contrast"])
def test_letters_stand_out_from_their_tiles(name):
    marks = THEMES[name].marks
    assert len({marks[mark].background.code_16 for mark in Mark}) == 3
    for pair in (*marks.values(), NEUTRAL):
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5  # This is WCAG's ratio for text.
