"""The game in line mode, which is used for pipes, screen readers and --plain.

In the input that these tests give to `play`, each comma stands for Enter.
"""

import re
import shlex
import subprocess
import sys

import pytest
from outside import COMMAND, run
from support import WRONG_GUESSES, decode, encode, invoke, play

from wordle.core.rules import BUNDLED_LENGTHS

ESCAPE = "\x1b"
CTRL_C = "\x03"
INTERRUPTED_STATUS = 130  # This is 128 plus the number of SIGINT.
COLOUR_CODE = rb"\x1b\[[0-9;]*m"
BYTE_ORDER_MARK = b"\xef\xbb\xbf"


def test_a_win_typed_in_a_windows_text_file_ends_with_the_grid():
    output = play("abide", BYTE_ORDER_MARK + b"Crane \r\nabide").stdout
    assert output.endswith("Wordle CK6J3JA 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩\n")


def test_a_loss_reveals_the_word():
    one_guess_too_many = ",".join([*WRONG_GUESSES, "abide"])
    output = play("abide", one_guess_too_many).stdout
    assert "The word was ABIDE" in output
    assert "X/6" in output


@pytest.mark.parametrize("typed", ["crane", "/quit,abide"])
def test_leaving_early_does_not_reveal_the_word(typed):
    assert "ABIDE" not in play("abide", typed).stdout


def test_a_refused_guess_is_explained_and_uses_no_try():
    output = play("abide", "tokyo,12345,ab-cd,,crane,crane,moist,slide,abide", "--hard").stdout
    for reason in (
        "TOKYO is not a word",
        "only the letters",
        "needs 5 letters, not 0",
        "already tried CRANE",
        "the 5th letter must be E",
        "must have A",
    ):
        assert reason in output
    assert "2/6*" in output


def test_hard_mode_asks_for_both_copies_of_a_letter():
    assert "must have two Cs" in play("cynic", "cecum,candy", "--hard").stdout


def test_a_grey_tile_is_explained_only_if_its_letter_is_in_the_word():
    assert "only one A" in play("float", "balsa").stdout
    assert "only one" not in play("abide", "crane").stdout


def test_without_colour_brackets_show_the_marks():
    output = play("abide", "crane", env={"NO_COLOR": "1", "FORCE_COLOR": "1"}).stdout
    legend = "[A] in place  (A) elsewhere  -A- absent"
    board = "-C- -R- (A) -N- [E]"
    keyboard = "(A)  B  -C-  D  [E]  F "
    assert ESCAPE not in output
    assert legend in output
    assert board in output
    assert keyboard in output


def test_the_keyboard_can_be_chosen_by_a_variable_or_an_option():
    qwerty_output = play("abide", "crane", env={"WORDLE_KEYBOARD": "qwerty"}).stdout
    assert " Q   W  [E] -R-" in qwerty_output
    # This resumes the same game, so CRANE has already been played.
    azerty_output = play("abide", "", "--keyboard", "azerty").stdout
    assert "(A)  Z  [E] -R-" in azerty_output


@pytest.mark.parametrize(
    ("env", "correct_tile"),
    [
        ({"TERM": "xterm"}, "\x1b[30m\x1b[42m E "),
        ({"TERM": "xterm-256color"}, "\x1b[48;5;71m E "),
        ({"COLORTERM": "truecolor"}, "\x1b[48;2;95;179;86m E "),
        ({"WORDLE_THEME": "contrast"}, "\x1b[48;5;208m E "),
    ],
)
def test_the_closest_colours_that_the_terminal_has_are_used(env, correct_tile):
    output = play("abide", "crane", env={"FORCE_COLOR": "1", **env}).stdout
    assert correct_tile in output


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_an_encoding_without_emoji_gets_a_grid_of_letters(encoding):
    output = play("abide", "crane,abide", runner=run, env={"PYTHONIOENCODING": encoding}).stdout
    assert output.endswith("2/6\n\n--Y-G\nGGGGG\n")
    assert "?" not in output  # That is what a character becomes if it cannot be encoded.


def test_control_codes_in_the_input_are_never_printed():
    set_window_title = b"\x1b]0;x\x07"
    invalid_utf_8 = b"\xff\xfe\x00ab"
    command_that_clears_the_screen = b"/\x1b[2J"
    very_long_line = b"a" * 100_000
    lines = [set_window_title, invalid_utf_8, command_that_clears_the_screen, very_long_line]
    output = play("abide", b"\n".join(lines) + b"\nabide\n").stdout
    assert "1/6" in output
    assert not re.search("[\0\a\x1b]", output)


def test_a_screen_reader_gets_sentences_instead_of_drawings():
    output = play("abide", "crane,/known", "--screen-reader", env={"FORCE_COLOR": "1"}).stdout
    assert "Crane: C absent, R absent, A elsewhere, N absent, E in place." in output
    assert "In place: E is 5th.\nA is in the word, but not 3rd.\nAbsent: C, N, R." in output

    ending = play("abide", "abide", "--screen-reader").stdout
    for sign_of_drawing in (ESCAPE, "[", "(", "▇", "  "):
        assert sign_of_drawing not in output + ending


def test_the_known_facts_keep_the_capital_of_a_german_noun():
    output = play("abide", "crane,/known", env={"WORDLE_MESSAGES": "de"}).stdout
    assert "Noch 5 Versuche." in output


@pytest.mark.parametrize("length", BUNDLED_LENGTHS)
def test_a_random_game_is_named_by_its_code(length):
    output = invoke("play", "--length", length).stdout
    code = re.match(r"Wordle: Game (\S+)", output)[1]
    answer = decode(code)
    assert len(answer) == length
    assert play(answer, answer).stdout.endswith("🟩" * length + "\n")


@pytest.mark.parametrize(
    ("arguments", "env"), [(["--plain"], {}), (["--screen-reader"], {}), ([], {"TERM": "dumb"})]
)
def test_on_a_terminal_line_mode_never_moves_the_cursor(window, arguments, env):
    terminal = window(*COMMAND, "play", "--code", encode("abide"), *arguments, env=env)
    terminal.wait_for("Guess 1 of 6:")
    terminal.type("crane\n").wait_for("Guess 2 of 6:")
    terminal.type(CTRL_C)
    assert terminal.wait_for_exit() == INTERRUPTED_STATUS
    without_colours = re.sub(COLOUR_CODE, b"", terminal.output)
    assert ESCAPE.encode() not in without_colours
    assert b"Traceback" not in terminal.output


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("redirection", ["| true", "<&-", ">&-", "2>&-", "> /dev/full"])
def test_a_closed_or_full_stream_causes_no_traceback(redirection):
    command = f"echo abide | {shlex.join(COMMAND)} play --code CK6J3JA {redirection}"
    result = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert result.returncode in (0, 1)
    assert not re.search("Traceback|Exception", result.stderr)
