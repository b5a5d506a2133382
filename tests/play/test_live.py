"""The live screen, played by a real process in an emulated terminal."""

import re
import shlex
import signal
import sys
from pathlib import Path

import pytest
from outside import COMMAND
from support import WRONG_GUESSES, invoke, poll_until, sql

PLAY_ABIDE = (*COMMAND, "play", "--code", "CK6J3JA")

# These words are in the footer only during a game, and only once a game is over.
GAME_FOOTER = "hint"
RESULT_FOOTER = "review"

# These are what a terminal sends for each key.
ENTER = "\r"
ESCAPE = "\x1b"
BACKSPACE = "\x7f"
DELETE = "\x1b[3~"
UP = "\x1b[A"
RIGHT = "\x1b[C"
LEFT = "\x1b[D"
HOME = "\x1b[H"
END = "\x1b[F"
PAGE_UP = "\x1b[5~"
F1 = "\x1bOP"
CTRL_C = "\x03"
CTRL_D = "\x04"
CTRL_G = "\x07"
CTRL_U = "\x15"
CTRL_W = "\x17"

# These are escape codes that the program may send.
MOVE_CURSOR_PATTERN = rb"\x1b\[\d+;\d+H"
CLEAR_SCREEN = b"\x1b[2J"
ENTER_ALTERNATE_SCREEN = b"\x1b[?1049h"
COPY_TO_CLIPBOARD = b"\x1b]52"
FLASH_BACKGROUND = b"48;5;194m"

# These are background colours, as the emulator reports them.
GREEN = "5faf5f"
YELLOW = "ffd75f"
GREY = "585858"
UNTRIED_KEY = "c6c6c6"
NO_COLOUR = "default"

# After a signal, the exit status is 128 plus the signal's number.
SIGINT_STATUS = 130
SIGTERM_STATUS = 143


@pytest.fixture
def start_game(window):
    """Return a function that starts a game of ABIDE, and waits until it is on the screen."""

    def start(*arguments, **options):
        return window(*PLAY_ABIDE, *arguments, **options).wait_for(GAME_FOOTER)

    return start


def backgrounds(terminal, letters):
    """Return the background colour of each letter in a row of tiles or keys."""
    return [cell.bg for cell in terminal.cells(letters)]


# Typing


def test_letters_can_be_typed_deleted_and_cleared(start_game):
    terminal = start_game()
    terminal.type("cRa").wait_for_row("CRA")
    terminal.type(BACKSPACE).wait_for_row("CR")
    terminal.type(CTRL_U + "mo").wait_for_row("MO")
    terminal.type(CTRL_W + "stonewall").wait_for_row("STONE")
    keys_that_do_nothing = UP + F1 + "1-" + DELETE
    terminal.type(CTRL_U + "f" + keys_that_do_nothing + "é").wait_for_row("FE")
    assert "CRA" not in terminal.rows()


def test_a_skipped_tile_can_be_filled_in_later(start_game):
    terminal = start_game()
    terminal.type("ab de" + ENTER).wait_for("5 letters")
    terminal.type(LEFT * 3 + "i" + ENTER).wait_for("in 1/6")


def test_the_editing_keys_work_within_the_row(start_game):
    terminal = start_game()
    terminal.type("xbid" + HOME + DELETE + "a" + END + "e").wait_for_row("ABIDE")
    terminal.type(HOME + RIGHT + "s").wait_for_row("ASIDE")


def test_no_key_is_lost_or_echoed_in_a_burst_or_during_an_animation(start_game):
    terminal = start_game()
    terminal.type("".join(guess + "\r\n" for guess in WRONG_GUESSES[:4]))
    for key in "stomp" + ENTER + "abi":
        terminal.type(key).read(seconds=0.01)
    terminal.wait_for_row("ABI")
    for guess in WRONG_GUESSES[:5]:
        assert guess.upper() in terminal.rows()
    # The game draws capitals, so lower case could only be the terminal's own echo.
    assert b"stomp" not in terminal.output
    assert b"abi" not in terminal.output


# Guessing


def test_tiles_and_keys_are_coloured(start_game):
    terminal = start_game()
    terminal.type("crane" + ENTER).wait_for_row("CRANE")
    terminal.wait_until(lambda: GREEN in backgrounds(terminal, "QWERTYUIOP"))
    assert backgrounds(terminal, "CRANE") == [GREY, GREY, YELLOW, GREY, GREEN]
    assert backgrounds(terminal, "QWERTYUIOP")[:4] == [UNTRIED_KEY, UNTRIED_KEY, GREEN, NO_COLOUR]


def test_a_refused_guess_stays_to_be_corrected(start_game):
    terminal = start_game()
    terminal.type("abidx" + ENTER).wait_for("ABIDX is not a word")
    assert "ABIDX" in terminal.rows()
    terminal.type(BACKSPACE + "e" + ENTER).wait_for("in 1/6")


@pytest.mark.slow
@pytest.mark.parametrize(("arguments", "should_shake"), [((), True), (("--no-animation",), False)])
def test_a_refused_row_shakes_unless_animation_is_off(start_game, arguments, should_shake):
    terminal = start_game(*arguments)
    terminal.type("abidx").wait_for_row("ABIDX")
    length_before = len(terminal.output)
    terminal.type(ENTER).wait_for("not a word")
    terminal.read(seconds=0.4)
    # Without a shake, X is drawn at most twice: in the message, and in a line beside it.
    times_x_was_drawn = terminal.output[length_before:].count(b"X")
    assert (times_x_was_drawn > 2) == should_shake


def test_a_guess_that_contradicts_a_clue_gets_a_warning_and_is_allowed(start_game):
    terminal = start_game()
    terminal.type("crane" + ENTER + "crate").wait_for("cannot be the answer: A is not 3rd")
    terminal.type(ENTER).wait_for("Guess 3 of 6")


@pytest.mark.parametrize("key", ["*", CTRL_G])
def test_either_key_gives_up_only_when_y_confirms_it(start_game, key):
    terminal = start_game()
    terminal.type("crane" + ENTER + key).wait_for("Give up?")
    terminal.type(key + "ab").wait_for_row("AB")
    terminal.type(key + "Y").wait_for("The word was ABIDE")


@pytest.mark.slow
def test_hints_are_given_and_counted_and_the_game_can_be_reviewed(start_game):
    terminal = start_game()
    terminal.type("crane" + ENTER + "!").wait_for("words remain")
    terminal.type("!").wait_for("Try ")
    terminal.type("abide" + ENTER).wait_for(RESULT_FOOTER)
    terminal.type("r").wait_for("Won in 2")
    terminal.type("q").wait_for("new game")
    terminal.type("q")
    assert terminal.wait_for_exit() == 0
    assert "2/6 (2 hints)" in terminal.text


# Drawing


def test_a_key_redraws_only_its_row(start_game):
    lines_in_a_row_of_tiles = 3
    terminal = start_game()
    terminal.read(seconds=0.3)
    length_before = len(terminal.output)
    terminal.type("a").wait_for_row("A")
    terminal.read(seconds=0.1)
    new_output = terminal.output[length_before:]
    assert len(re.findall(MOVE_CURSOR_PATTERN, new_output)) <= lines_in_a_row_of_tiles
    assert CLEAR_SCREEN not in new_output


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_the_process_never_wakes_while_idle(start_game):
    terminal = start_game()
    terminal.type("a").wait_for_row("A")

    def context_switches_after_a_pause():
        terminal.read(seconds=0.4)
        status = Path(f"/proc/{terminal.process.pid}/status").read_text()
        assert "sleeping" in status
        return [line for line in status.splitlines() if "ctxt_switches" in line]

    earlier = context_switches_after_a_pause()
    later = context_switches_after_a_pause()
    assert later == earlier


def test_the_layout_follows_the_size_of_the_window(start_game):
    outline_of_a_large_tile = "┌"
    terminal = start_game()
    terminal.type("crane" + ENTER + "ab").wait_for_row("AB")

    terminal.resize(20, 5)
    terminal.wait_for("too small")

    terminal.resize(40, 14)
    terminal.wait_for_row("CRANE").wait_for_row("AB")
    terminal.wait_for(GAME_FOOTER)
    assert outline_of_a_large_tile not in terminal.text

    terminal.resize(100, 40)
    terminal.wait_for(outline_of_a_large_tile)


def test_no_color_replaces_the_colours_with_brackets(start_game):
    terminal = start_game(env={"NO_COLOR": "1"})
    terminal.type("crane" + ENTER).wait_for("[E]")
    terminal.wait_for("elsewhere")
    cells = [cell for line in terminal.screen.buffer.values() for cell in line.values()]
    assert {cell.fg for cell in cells} == {NO_COLOUR}
    assert {cell.bg for cell in cells} == {NO_COLOUR}
    assert "(A)" in terminal.text
    assert "-C-" in terminal.text


def test_a_notice_is_shown_in_the_game_and_again_after_it(start_game, no_enchant):
    terminal = start_game()
    terminal.wait_for("wordle doctor")
    terminal.type(CTRL_D).wait_for_exit()
    assert "wordle doctor" in terminal.text


# The help page


def test_help_shows_an_example_and_keeps_the_typed_row(start_game):
    terminal = start_game()
    terminal.type("cr?").wait_for("How to play")
    terminal.wait_for_row("STONE")
    assert backgrounds(terminal, "STONE") == [GREEN, GREY, GREY, GREY, YELLOW]
    terminal.type(ESCAPE).wait_for_row("CR")


def test_a_page_scrolls_both_ways_in_a_small_window(start_game):
    terminal = start_game(size=(40, 14))
    terminal.type("?").wait_for("How to play")
    terminal.type(" ").wait_until(lambda: "How to play" not in terminal.text)
    terminal.type(PAGE_UP).wait_for("How to play")
    terminal.type("q").wait_for(GAME_FOOTER)


# After a game


@pytest.mark.slow
@pytest.mark.parametrize(("arguments", "should_flash"), [((), True), (("--no-animation",), False)])
def test_a_win_is_celebrated_unless_animation_is_off(start_game, arguments, should_flash):
    terminal = start_game(*arguments)
    terminal.type("abide" + ENTER).wait_for(RESULT_FOOTER)
    assert (FLASH_BACKGROUND in terminal.output) == should_flash


def test_the_board_the_meaning_and_the_stats_share_one_screen(start_game):
    terminal = start_game()
    terminal.type("abide" + ENTER).wait_for(RESULT_FOOTER)
    assert "ABIDE" in terminal.rows()
    assert "to put up with" in terminal.text
    assert "Current streak" in terminal.text
    assert "X │" in terminal.text  # This is the last bar of the histogram.
    assert "copy" in terminal.text


@pytest.mark.slow
@pytest.mark.parametrize("arguments", [(), ("--no-animation",)])
def test_letters_typed_after_the_winning_guess_are_not_taken_for_commands(start_game, arguments):
    terminal = start_game(*arguments)
    # QUINCE has the keys that quit, start a new game and copy.
    terminal.type("abide" + ENTER + "quince" + ENTER).wait_for(RESULT_FOOTER)
    terminal.read(seconds=0.3)
    assert terminal.process.poll() is None
    assert "in 1/6" in terminal.text
    assert COPY_TO_CLIPBOARD not in terminal.output


@pytest.mark.slow
def test_the_keys_after_a_game_work_on_a_russian_keyboard(start_game):
    russian_r = "к"
    russian_q = "й"
    terminal = start_game()
    terminal.type("abide" + ENTER).wait_for(RESULT_FOOTER)
    terminal.type(russian_r).wait_for("Won in 1")
    terminal.type(russian_q).wait_for("new game")
    terminal.type(russian_q)
    assert terminal.wait_for_exit() == 0


def test_a_new_game_keeps_the_rules_and_the_old_one_goes_to_the_scrollback(start_game):
    terminal = start_game("--hard")
    terminal.type("abide" + ENTER).wait_for("Current streak")
    terminal.wait_for("new game")

    terminal.type("n").wait_for(GAME_FOOTER)
    assert "hard mode" in terminal.text
    assert "ABIDE" not in terminal.rows()

    terminal.type(CTRL_D)
    assert terminal.wait_for_exit() == 0
    assert terminal.rows()[0] == "ABIDE"
    assert "Wordle CK6J3JA 1/6*" in terminal.text


def test_a_finished_daily_opens_at_its_result(window):
    invoke("daily", typed=",".join([*WRONG_GUESSES, "abide"]))
    terminal = window(*COMMAND, "daily")
    for text in ("Next word in", "Played", RESULT_FOOTER):
        terminal.wait_for(text)
    terminal.type("q")
    assert terminal.wait_for_exit() == 0


# Leaving


def leave_by_winning(terminal):
    terminal.type("abide" + ENTER).wait_for(RESULT_FOOTER)
    terminal.type("q")


def leave_by_ctrl_d(terminal):
    terminal.type(CTRL_D)


def leave_by_ctrl_c(terminal):
    terminal.type(CTRL_C)


def leave_by_sigterm(terminal):
    terminal.process.send_signal(signal.SIGTERM)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("leave", "status"),
    [
        (leave_by_winning, 0),
        (leave_by_ctrl_d, 0),
        (leave_by_ctrl_c, SIGINT_STATUS),
        (leave_by_sigterm, SIGTERM_STATUS),
    ],
)
def test_the_terminal_is_restored_however_the_player_leaves(start_game, leave, status):
    terminal = start_game()
    terminal.type("crane" + ENTER + "x" + BACKSPACE).wait_for_row("CRANE")
    assert not terminal.is_restored

    leave(terminal)
    assert terminal.wait_for_exit() == status
    assert terminal.is_restored
    assert terminal.rows()[0] == "CRANE"
    assert "Traceback" not in terminal.text


def test_the_terminal_is_restored_after_an_exception(window):
    script = "from wordle.terminal.posix import PosixTerminal\nwith PosixTerminal(): 1 / 0"
    terminal = window(sys.executable, "-c", script)
    assert terminal.wait_for_exit() == 1
    assert ENTER_ALTERNATE_SCREEN in terminal.output
    assert terminal.is_restored
    assert "ZeroDivision" in terminal.text


def test_sigkill_loses_no_guess_that_was_shown(start_game):
    terminal = start_game()

    def is_being_revealed():
        return "CRANE" in terminal.rows() and GREY in backgrounds(terminal, "CRANE")

    terminal.type("crane" + ENTER).wait_until(is_being_revealed)
    terminal.process.kill()
    assert sql("SELECT guesses FROM games") == [("crane",)]

    second_terminal = start_game()
    second_terminal.wait_for("Resumed").wait_for_row("CRANE")


def test_in_tmux_the_scrollback_is_left_alone(tmux):
    def scrollback_and_screen():
        return tmux("capture-pane", "-p", "-S", "-")

    def wait_for(text):
        assert poll_until(lambda: text in scrollback_and_screen())

    tmux("new-session", "-d", "-x80", "-y24", f"seq 100; {shlex.join(PLAY_ABIDE)}; sleep 60")
    wait_for(GAME_FOOTER)
    tmux("send-keys", "abide", "Enter")
    wait_for(RESULT_FOOTER)
    tmux("send-keys", "q")
    wait_for("🟩🟩🟩🟩🟩")

    numbers_from_seq = [str(number) for number in range(1, 101)]
    expected_start = [*numbers_from_seq, "A", "B", "I", "D", "E"]
    assert scrollback_and_screen().split()[: len(expected_start)] == expected_start
