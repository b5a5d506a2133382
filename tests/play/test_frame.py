"""The frames of the live screen, which are pure functions of a view and a window's size."""

import re
from itertools import pairwise, product
from unittest.mock import Mock

import pytest
from support import WRONG_GUESSES, game

from wordle.core.alphabet import ENGLISH
from wordle.history.stats import Stats
from wordle.play.boards import Animation, AnimationKind, BoardsView, played_rows
from wordle.play.frame import GameView, game_frame, scroll_limit
from wordle.terminal import keyboard
from wordle.terminal.keyboard import KEYBOARDS, draw_keyboard, key_rows
from wordle.terminal.page import WindowSize
from wordle.terminal.text import block_width
from wordle.terminal.theme import THEMES, ColourDepth, Style

COLOURED = Style(depth=ColourDepth.COLOURS_256)
MONO = Style(THEMES["mono"], ColourDepth.EFFECTS)

# These are the standard theme's indices in the palette of 256 colours.
GREEN = "71"
GREY = "240"
GREEN_BACKGROUND = f"48;5;{GREEN}m"
GREEN_TEXT = f"38;5;{GREEN}m"

LARGE_WINDOW = WindowSize(200, 55)
STANDARD_WINDOW = WindowSize(80, 24)
SMALL_WINDOW = WindowSize(44, 14)
NARROW_WINDOW = WindowSize(40, 14)
CRAMPED_WINDOW = WindowSize(40, 10)

# These are the fields that a GameView has after a game, and during one.
WITH_ENDING = {
    "ending": ["The word was ABIDE.", "Next word in 1 h"],
    "stats": (
        "Daily",
        Stats(
            played=9,
            won=8,
            current_streak=3,
            max_streak=5,
            distribution=dict.fromkeys(range(1, 7), 1),
        ),
    ),
}
WITHOUT_ENDING = {}

EIGHT_WORDS = ("abide", "plumb", "ghost", "lemon", "quick", "water", "sugar", "night")
LOST_GAME = game("abide", *WRONG_GUESSES)
LONG_WORD_GAME = game(
    "absolute", "abstract", "academic", "accident", "accuracy", "activity", "addition"
)
MANY_TRIES_GAME = game("cat", "dog", tries=20)
FOUR_BOARD_GAME = game(
    "abide", *WRONG_GUESSES, "slate", "jumpy", others=("plumb", "ghost", "lemon")
)
# Eight boards of eleven letters make the widest game that there is.
WIDEST_GAME = game(
    "a" * 11,
    *(letter * 11 for letter in "ijklm"),
    others=tuple(letter * 11 for letter in "bcdefgh"),
)


def make_view(played_game, typed="", *, layout="qwerty", animation=None, selected=None, **fields):
    """Return a view of a game. `fields` are any other fields of GameView."""
    return GameView(
        title="Daily 2026-01-01, hard mode",
        boards=BoardsView(played_game, typed, animation=animation, selected=selected),
        key_rows=key_rows(KEYBOARDS[layout], ENGLISH),
        key_labels={"?": "help", "Q": "quit"},
        **fields,
    )


def without_colours(text):
    return re.sub(r"\x1b\[[0-9;]*m", "", text)


def frame_text(view, window, style=COLOURED):
    """Draw a frame, and return it as one string without colour codes."""
    return without_colours("\n".join(game_frame(view, window, style)))


def only_letters(text):
    """Keep only the letters and the line breaks, so that a row of tiles reads as a word."""
    return re.sub(r"[^A-Za-z\n]", "", text)


# Choosing a layout


@pytest.mark.parametrize("ending", [WITHOUT_ENDING, WITH_ENDING])
@pytest.mark.parametrize("style", [COLOURED, MONO])
@pytest.mark.parametrize(
    "played_game", [LONG_WORD_GAME, FOUR_BOARD_GAME, WIDEST_GAME, MANY_TRIES_GAME]
)
def test_a_frame_fits_any_window(played_game, ending, style):
    view = make_view(played_game, typed="abc", message="word " * 40, **ending)
    for columns, lines in product([1, 2, 20, 32, 40, 61, 80, 200], [1, 3, 10, 14, 24, 55]):
        frame = game_frame(view, WindowSize(columns, lines), style)
        assert len(frame) == lines
        assert block_width(frame) < columns
    assert "Q quit" in frame_text(view, STANDARD_WINDOW, style)


@pytest.mark.parametrize("layout", KEYBOARDS)
@pytest.mark.parametrize(
    "played_game", [game("abide", *WRONG_GUESSES[:5]), game("absolute", "abstract")]
)
def test_a_shrinking_window_loses_the_keyboard_before_the_board(layout, played_game):
    view = make_view(played_game, layout=layout)
    guesses = [guess.upper() for guess in played_game.guesses]
    keyboard_rows = [row.upper() for row in view.key_rows]
    for window in (LARGE_WINDOW, STANDARD_WINDOW, SMALL_WINDOW):
        letters = only_letters(frame_text(view, window))
        for row in guesses + keyboard_rows:
            assert row in letters

    letters = only_letters(frame_text(view, CRAMPED_WINDOW))
    for guess in guesses:
        assert guess in letters
    assert keyboard_rows[0] not in letters

    assert "too small" in frame_text(view, WindowSize(40, 5))


@pytest.mark.parametrize(
    ("window", "tile_height"), [(NARROW_WINDOW, 1), (STANDARD_WINDOW, 3), (LARGE_WINDOW, 5)]
)
def test_tiles_grow_with_the_window(window, tile_height):
    # ASIDE gets four green tiles. No row of the keyboard has that many green keys.
    frame = game_frame(make_view(game("abide", "aside")), window, COLOURED)
    green_counts = [line.count(GREEN_BACKGROUND) + line.count(GREEN_TEXT) for line in frame]
    assert sum(1 for count in green_counts if count >= 4) == tile_height


def test_at_80_by_24_empty_tiles_are_outlined_and_the_keyboard_is_beside_the_board():
    text = frame_text(make_view(game("abide", "crane")), STANDARD_WINDOW)
    empty_tile_count = 5 * 5
    assert text.count("┌───┐") == empty_tile_count
    [keyboard_line] = [line for line in text.splitlines() if "QWERTYUIOP" in only_letters(line)]
    outline_before_the_first_key = "[┌│└].*Q"
    assert re.search(outline_before_the_first_key, keyboard_line)


def test_at_80_by_24_no_time_is_spent_on_the_keyboards_of_rejected_layouts(monkeypatch):
    spy = Mock(wraps=draw_keyboard)
    monkeypatch.setattr(keyboard, "draw_keyboard", spy)
    game_frame(make_view(game("abide")), STANDARD_WINDOW, COLOURED)
    assert spy.call_count == 1


@pytest.mark.parametrize("style", [COLOURED, MONO])
def test_at_80_by_24_four_boards_show_every_guess_and_the_keyboard(style):
    view = make_view(FOUR_BOARD_GAME, message="Message")
    lines = only_letters(frame_text(view, STANDARD_WINDOW, style)).splitlines()
    for guess in FOUR_BOARD_GAME.guesses:
        assert guess.upper() * 4 in lines
    assert "Message" in lines
    [top_row] = [line for line in lines if line.startswith("Q") and "quit" not in line]
    assert top_row == ("QWERTYUIOP" if style.has_colour else "Q")


@pytest.mark.parametrize("style", [COLOURED, MONO])
@pytest.mark.parametrize("board_count", range(2, 9))
def test_at_40_by_14_any_number_of_boards_show_the_typed_row_and_the_last_guess(board_count, style):
    first_answer, *other_answers = EIGHT_WORDS[:board_count]
    played_game = game(first_answer, *WRONG_GUESSES[:5], others=tuple(other_answers))
    view = make_view(played_game, typed="zebra")
    letters = only_letters(frame_text(view, NARROW_WINDOW, style)).upper()
    assert letters.count("ZEBRA") >= board_count
    assert played_game.guesses[-1].upper() in letters


def test_a_message_that_is_cut_off_says_how_to_read_it():
    view = make_view(game("abide"), message="word " * 90)
    assert "press ? for more" in frame_text(view, STANDARD_WINDOW)


@pytest.mark.parametrize("depth", [ColourDepth.EFFECTS, ColourDepth.COLOURS_16])
@pytest.mark.parametrize("ending", [WITHOUT_ENDING, WITH_ENDING])
@pytest.mark.parametrize("played_game", [LONG_WORD_GAME, WIDEST_GAME])
def test_ascii_is_used_where_boxes_cannot_be_encoded(played_game, ending, depth):
    view = make_view(played_game, **ending)
    style = Style(depth=depth, encoding="cp1252")
    assert frame_text(view, STANDARD_WINDOW, style).isascii()
    assert frame_text(view, LARGE_WINDOW, style).isascii()


# Several boards


def several_boards(count, *guesses):
    return game(EIGHT_WORDS[0], *guesses, others=EIGHT_WORDS[1:count])


def whole_game(count):
    """Yield a view of each turn of a game that is won with its last try, and of its end."""
    guesses = [*WRONG_GUESSES[:5], *EIGHT_WORDS[:count]]
    for turn in range(len(guesses)):
        yield make_view(several_boards(count, *guesses[:turn]))
    yield make_view(several_boards(count, *guesses), **WITH_ENDING)


def test_every_letter_is_a_tile_with_a_gap_beside_it():
    frame = game_frame(make_view(several_boards(4, "fuzzy")), STANDARD_WINDOW, COLOURED)
    [row] = [line for line in frame if "FUZZY" in only_letters(without_colours(line))]
    assert without_colours(row).count("▏") == 20
    assert row.count(f"48;5;{GREY}m") == 19  # The U of PLUMB is yellow.


@pytest.mark.parametrize(("turns", "steps"), [(3, [2, 2, 2]), (7, [1, 1, 1, 1, 1, 2, 2])])
def test_the_oldest_rows_close_up_first(turns, steps):
    view = make_view(several_boards(4, *FOUR_BOARD_GAME.guesses[:turns]))
    lines = frame_text(view, STANDARD_WINDOW).splitlines()
    rows = [number for number, line in enumerate(lines) if "▏" in line]
    assert [below - above for above, below in pairwise(rows)] == steps


def test_what_is_known_stands_under_each_board_and_a_solved_board_is_its_word():
    played_game = game("abide", "fiery", "abide", others=("house",))
    live = frame_text(make_view(played_game), STANDARD_WINDOW, MONO)
    printed = without_colours("\n".join(played_rows(played_game, 79, MONO)))
    for text in (live, printed):
        assert "1: found in 2" in text
        assert only_letters(text).count("FIERY") == 1
        # The E of FIERY and that of ABIDE may be the same one, so only the placed one is known.
        assert re.search(r"_ +_ +_ +_ +e", text)
        assert "has" not in text

    played_game = game("abide", "eerie", others=("sheet",))
    assert "has E E" in frame_text(make_view(played_game), STANDARD_WINDOW, MONO)
    assert "has E E" in "".join(played_rows(played_game, 79, MONO))


def test_a_finished_game_is_printed_whole():
    printed = played_rows(several_boards(2, "fuzzy", "abide", "plumb"), 79, MONO)
    assert "FUZZYFUZZY" in only_letters(without_colours("\n".join(printed)))


@pytest.mark.parametrize("window", [WindowSize(40, 12), STANDARD_WINDOW, WindowSize(120, 40)])
@pytest.mark.parametrize("count", [2, 4, 8])
def test_the_tries_are_counted_and_the_tiles_keep_their_style(count, window):
    tile_styles = set()
    for view in whole_game(count):
        played_game = view.boards.game
        text = frame_text(view, window)
        if not played_game.over:
            assert f"Guess {len(played_game.guesses) + 1} of {count + 5}" in text
        if played_game.guesses:
            # What stands between the letters of the latest guess shows the style of its tiles.
            first, second, *others = played_game.guesses[-1].upper()
            pattern = f"{first}([ ▏]*){second}" + "".join(f"[ ▏]*{letter}" for letter in others)
            tile_styles.add(re.search(pattern, text)[1])
    assert len(tile_styles) == 1


def test_solved_boards_make_room_for_the_others():
    guesses = [*WRONG_GUESSES[:5], *EIGHT_WORDS[::2]]
    three_solved = make_view(several_boards(8, *guesses[:-1]))
    assert scroll_limit(three_solved, STANDARD_WINDOW, COLOURED) == 2
    scrolled = three_solved._replace(scrolled_rows=2)
    assert guesses[0].upper() not in only_letters(frame_text(three_solved, STANDARD_WINDOW))
    assert guesses[0].upper() in only_letters(frame_text(scrolled, STANDARD_WINDOW))
    assert scroll_limit(make_view(several_boards(8, *guesses)), STANDARD_WINDOW, COLOURED) == 0


def test_the_end_shows_the_missed_words_with_the_histogram():
    lost_game = several_boards(4, *FOUR_BOARD_GAME.guesses, "abide")
    text = frame_text(make_view(lost_game, **WITH_ENDING), STANDARD_WINDOW)
    assert "ABIDEPLUMBGHOSTLEMON" in only_letters(text)
    assert re.search("1: found in 9 +2: X +3: X +4: X", text)
    assert "X │" in text


# The keyboard


def test_on_several_boards_the_keyboard_shows_only_which_letters_are_untried():
    boards = game("abide", "beast", others=("bland", "moist", "about")).boards
    [line] = draw_keyboard(["bsz"], boards, ENGLISH, MONO, columns=79)
    assert without_colours(line).split() == ["·", "·", "Z"]
    [line] = draw_keyboard(["bsz"], boards, ENGLISH, COLOURED, columns=79)
    assert re.findall(r"48;5;\d+m (.)", line) == ["Z"]


def test_the_keyboard_has_the_colours_of_the_last_unsolved_board():
    boards = game("abide", "glyph", "abide", others=("ghost",)).boards
    [line] = draw_keyboard(["aghz"], boards, ENGLISH, MONO, columns=79)
    assert without_colours(line).split() == ["-A-", "[G]", "(H)", "Z"]


@pytest.mark.parametrize(("selected", "has_green_key"), [(0, False), (1, True)])
def test_selecting_a_board_limits_the_keyboard_to_it(selected, has_green_key):
    # The G of GLYPH is in place only on the second board.
    view = make_view(game("abide", "fuzzy", "glyph", others=("ghost",)), selected=selected)
    frame = game_frame(view, STANDARD_WINDOW, COLOURED)
    [middle_row] = [line for line in frame if "ASDFGHJKL" in only_letters(without_colours(line))]
    assert (GREEN_BACKGROUND in middle_row) == has_green_key


@pytest.mark.parametrize("layout", KEYBOARDS)
def test_every_keyboard_has_every_letter_once(layout):
    letters = "".join(key_rows(KEYBOARDS[layout], ENGLISH))
    assert sorted(letters) == list(ENGLISH.letters)


# Revealing a guess, and the end of a game


@pytest.mark.parametrize(
    ("animation", "green_count"),
    [
        (Animation(AnimationKind.REVEAL, step=0), 0),
        (Animation(AnimationKind.REVEAL, step=1), 1),
        (Animation(AnimationKind.REVEAL, step=4), 3),
        (None, 8),  # Afterwards, four tiles and their four keys are green.
    ],
)
def test_a_reveal_colours_one_tile_after_another_and_the_keys_last(animation, green_count):
    view = make_view(game("abide", "aside"), animation=animation)
    frame = game_frame(view, NARROW_WINDOW, COLOURED)
    assert "".join(frame).count(GREEN_BACKGROUND) == green_count


@pytest.mark.parametrize("window", [STANDARD_WINDOW, SMALL_WINDOW, CRAMPED_WINDOW])
def test_the_end_shows_the_result_in_any_window(window):
    text = frame_text(make_view(LOST_GAME, **WITH_ENDING), window)
    assert "The word was ABIDE" in text
    assert "Q quit" in text


@pytest.mark.parametrize("window", [STANDARD_WINDOW, SMALL_WINDOW])
def test_the_end_shows_the_streak_and_the_countdown(window):
    text = frame_text(make_view(LOST_GAME, **WITH_ENDING), window)
    assert "streak" in text.lower()
    assert "Next word" in text


def test_a_long_ending_and_a_long_message_leave_room_for_the_histogram():
    ending = ["The word was ABIDE.", "ABIDE: " + "meaning " * 8, "Par " * 14, "Next word in 1 h"]
    view = make_view(LOST_GAME, **WITH_ENDING | {"ending": ending}, message="word " * 22 + "end")
    text = frame_text(view, STANDARD_WINDOW)
    for expected in ("Next word", "end", "Current streak", "X │"):
        assert expected in text


def test_a_game_with_few_tries_gives_up_the_keyboard_in_a_tiny_window():
    view = make_view(game("abide", tries=2))
    assert "too small" not in "".join(game_frame(view, WindowSize(40, 6), COLOURED))


def test_a_scrolling_board_in_a_narrow_window_still_shows_the_key_for_help():
    guesses = [letter * 5 for letter in "cfghjklmno"]
    view = make_view(game("abide", *guesses, tries=20))
    assert "help" in "".join(game_frame(view, WindowSize(24, 14), COLOURED))


@pytest.mark.parametrize("window", [WindowSize(80, 16), STANDARD_WINDOW, NARROW_WINDOW])
@pytest.mark.parametrize("tries", [6, 20])
def test_a_heading_does_not_hide_the_count_of_tries(tries, window):
    text = frame_text(make_view(game("abide", tries=tries), heading="Clue: to put up with"), window)
    assert "Clue: to put up with" in text
    assert f"Guess 1 of {tries}" in text


def test_coloured_tiles_that_stand_apart_keep_the_gaps_between_their_rows():
    guesses = FOUR_BOARD_GAME.guesses
    # The thin edge is the sign of tiles that touch.
    assert "▏" not in frame_text(make_view(several_boards(4, *guesses)), WindowSize(120, 40))
    assert "▏" in frame_text(make_view(several_boards(8, *guesses)), WindowSize(120, 40))
