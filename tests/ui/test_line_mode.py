import re
import shlex
import subprocess
import sys

import pytest
from outside import COMMAND, run
from support import WRONG_GUESSES, decode, encode, invoke, play

from wordle.core.rules import BUNDLED_LENGTHS

GRID = "Wordle CK6J3JA 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩\n"


def test_a_win_ends_with_the_grid():
    assert play("abide", b"\xef\xbb\xbfCrane \r\nabide").stdout.endswith(GRID)


def test_a_loss_reveals_the_word():
    output = play("abide", ",".join([*WRONG_GUESSES, "abide"])).stdout
    assert "The word was ABIDE" in output and "X/6" in output


def test_leaving_keeps_the_secret():
    assert "ABIDE" not in play("abide", "crane").stdout
    assert "ABIDE" not in play("abide", "/quit,abide").stdout


def test_refusals_say_why_and_cost_nothing():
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
    assert "must have two Cs" in play("cynic", "cecum,candy", "--hard").stdout


def test_a_surprising_grey_is_explained():
    assert "only one A" in play("float", "balsa").stdout
    assert "only one" not in play("abide", "crane").stdout


def test_without_colour_marks_keep_the_states_apart():
    output = play("abide", "crane", env={"NO_COLOR": "1", "FORCE_COLOR": "1"}).stdout
    assert "\x1b" not in output
    assert "[A] in place  (A) elsewhere  -A- absent" in output
    assert "-C- -R- (A) -N- [E]" in output
    assert "(A)  B  -C-  D  [E]  F " in output


def test_the_keyboard_can_be_chosen():
    assert " Q   W  [E] -R-" in play("abide", "crane", env={"WORDLE_KEYBOARD": "qwerty"}).stdout
    assert "(A)  Z  [E] -R-" in play("abide", "", "--keyboard", "azerty").stdout


@pytest.mark.parametrize(
    ("env", "code"),
    [
        ({"TERM": "xterm"}, "\x1b[30m\x1b[42m E "),
        ({"TERM": "xterm-256color"}, "\x1b[48;5;71m E "),
        ({"COLORTERM": "truecolor"}, "\x1b[48;2;95;179;86m E "),
        ({"WORDLE_THEME": "contrast"}, "\x1b[48;5;208m E "),
    ],
)
def test_the_closest_colours_are_used(env, code):
    assert code in play("abide", "crane", env={"FORCE_COLOR": "1", **env}).stdout


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_old_encodings_get_a_letter_grid(encoding):
    output = play("abide", "crane,abide", runner=run, env={"PYTHONIOENCODING": encoding}).stdout
    assert output.endswith("2/6\n\n--Y-G\nGGGGG\n") and "?" not in output


def test_hostile_input_never_comes_back_as_control_codes():
    typed = b"\x1b]0;x\x07\n\xff\xfe\x00ab\n/\x1b[2J\n" + b"a" * 100_000 + b"\nabide\n"
    output = play("abide", typed).stdout
    assert "1/6" in output and not re.search("[\0\a\x1b]", output)


def test_screen_reader_gives_sentences_and_a_summary():
    output = play("abide", "crane,/known", "--screen-reader", env={"FORCE_COLOR": "1"}).stdout
    assert "Crane: C absent, R absent, A elsewhere, N absent, E in place." in output
    assert "In place: E is 5th.\nA is in the word, but not 3rd.\nAbsent: C, N, R." in output
    assert not re.search(
        r"[\x1b\[(▇]|  ", output + play("abide", "abide", "--screen-reader").stdout
    )


@pytest.mark.parametrize("length", BUNDLED_LENGTHS)
def test_a_random_game_is_named_by_its_code(length):
    answer = decode(invoke("play", "--length", length).stdout.split()[2])
    assert len(answer) == length
    assert play(answer, answer).stdout.endswith("🟩" * length + "\n")


@pytest.mark.parametrize(
    ("arguments", "env"), [(["--plain"], {}), (["--screen-reader"], {}), ([], {"TERM": "dumb"})]
)
def test_on_a_terminal_line_mode_never_moves_the_cursor(window, arguments, env):
    shown = window(*COMMAND, "play", "--code", encode("abide"), *arguments, env=env)
    shown.wait_for("Guess 1 of 6:").type("crane\n").wait_for("Guess 2 of 6:").type("\x03")
    assert shown.wait_for_exit() == 130
    assert b"\x1b" not in re.sub(rb"\x1b\[[0-9;]*m", b"", shown.output)
    assert b"Traceback" not in shown.output


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize("plumbing", ["| true", "<&-", ">&-", "2>&-", "> /dev/full"])
def test_broken_plumbing_shows_no_traceback(plumbing):
    command = f"echo abide | {shlex.join(COMMAND)} play --code CK6J3JA {plumbing}"
    result = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert result.returncode in (0, 1) and not re.search("Traceback|Exception", result.stderr)


def test_the_known_facts_keep_the_capital_of_a_german_noun():
    output = play("abide", "crane,/known", env={"WORDLE_MESSAGES": "de"}).stdout
    assert "Noch 5 Versuche." in output
