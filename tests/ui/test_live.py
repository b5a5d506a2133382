import re
import shlex
import signal
import sys
from pathlib import Path

import pytest
from outside import COMMAND
from support import WRONG_GUESSES, invoke, poll_until, sql

UNTRIED_KEY = "c6c6c6"
GREEN, YELLOW, GREY = "5faf5f", "ffd75f", "585858"
FLASH = "48;5;194m"
LEFT, RIGHT, HOME, END, DELETE = "\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F", "\x1b[3~"
PLAY = (*COMMAND, "play", "--code", "CK6J3JA")  # ABIDE


@pytest.fixture
def start(window):
    return lambda *arguments, **options: window(*PLAY, *arguments, **options).wait_for("hint")


def fills(shown, letters):
    return [cell.bg for cell in shown.cells(letters)]


def test_typing_and_editing(start):
    shown = start()
    shown.type("cRa").wait_for_row("CRA").type("\x7f").wait_for_row("CR")
    shown.type("\x15mo").wait_for_row("MO").type("\x17stonewall").wait_for_row("STONE")
    shown.type("\x15f\x1b[A\x1bOP1-\x1b[3~é").wait_for_row("FE")
    assert "CRA" not in shown.rows()


def test_tiles_and_keys_are_coloured(start):
    shown = start().type("crane\r").wait_for_row("CRANE")
    shown.wait_until(lambda: GREEN in fills(shown, "QWERTYUIOP"))
    assert fills(shown, "CRANE") == [GREY, GREY, YELLOW, GREY, GREEN]
    assert fills(shown, "QWERTYUIOP")[:4] == [UNTRIED_KEY, UNTRIED_KEY, GREEN, "default"]


def test_a_refused_guess_stays_to_be_corrected(start):
    shown = start().type("abidx\r").wait_for("ABIDX is not a word")
    assert "ABIDX" in shown.rows()
    shown.type("\x7fe\r").wait_for("in 1/6")


@pytest.mark.parametrize(("arguments", "turns"), [((), True), (("--no-animation",), False)])
def test_a_win_is_celebrated_unless_animation_is_off(start, arguments, turns):
    shown = start(*arguments).type("abide\r").wait_for("review")
    assert (FLASH in shown.output.decode()) == turns


def test_no_key_is_lost_or_echoed_in_a_burst_or_a_reveal(start):
    shown = start().type("\r\n".join(WRONG_GUESSES[:4]) + "\r\n")
    for key in "stomp\rabi":
        shown.type(key).read(0.01)
    shown.wait_for_row("ABI")
    assert {word.upper() for word in WRONG_GUESSES[:5]} <= set(shown.rows())
    assert b"stomp" not in shown.output and b"abi" not in shown.output


def test_a_key_redraws_only_its_row(start):
    shown = start()
    shown.read(0.3)
    before = len(shown.output)
    shown.type("a").wait_for_row("A").read(0.1)
    drawn = shown.output[before:]
    assert len(re.findall(rb"\x1b\[\d+;\d+H", drawn)) <= 3 and b"\x1b[2J" not in drawn


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_it_never_wakes_while_idle(start):
    shown = start().type("a").wait_for_row("A")

    def wakings():
        shown.read(0.4)
        status = Path(f"/proc/{shown.process.pid}/status").read_text()
        assert "sleeping" in status
        return [line for line in status.splitlines() if "ctxt_switches" in line]

    assert wakings() == wakings()


def test_help_shows_an_example_and_keeps_the_row(start):
    shown = start().type("cr?").wait_for("How to play").wait_for_row("STONE")
    assert fills(shown, "STONE") == [GREEN, GREY, GREY, GREY, YELLOW]
    shown.type("\x1b").wait_for_row("CR")


def test_a_page_scrolls_both_ways_in_a_small_window(start):
    shown = start(size=(40, 14)).type("?").wait_for("How to play")
    shown.type(" ").wait_until(lambda: "How to play" not in shown.text)
    shown.type("\x1b[5~").wait_for("How to play").type("q").wait_for("hint")


def test_hints_and_the_review(start):
    shown = start().type("crane\r!").wait_for("words remain").type("!").wait_for("Try ")
    shown.type("abide\r").wait_for("review").type("r").wait_for("Won in 2").type("q").wait_for(
        "new game"
    )
    assert shown.type("q").wait_for_exit() == 0
    assert "2/6 (2 hints)" in shown.text


@pytest.mark.parametrize("arguments", [(), ("--no-animation",)])
def test_letters_typed_ahead_trigger_nothing_at_the_end(start, arguments):
    shown = start(*arguments).type("abide\rquince\r").wait_for("review")
    shown.read(0.3)
    assert shown.process.poll() is None and "in 1/6" in shown.text
    assert b"\x1b]52" not in shown.output


def test_playing_again_and_what_stays_in_the_scrollback(start):
    shown = start("--hard").type("abide\r").wait_for("Current streak").wait_for("new game")
    shown.type("n").wait_for("hint")
    assert "hard mode" in shown.text and "ABIDE" not in shown.rows()
    assert shown.type("\x04").wait_for_exit() == 0
    assert shown.rows()[0] == "ABIDE" and "Wordle CK6J3JA 1/6*" in shown.text


def test_a_finished_daily_opens_at_its_result(window):
    invoke("daily", typed=",".join([*WRONG_GUESSES, "abide"]))
    shown = window(*COMMAND, "daily").wait_for("Next word in").wait_for("Played")
    assert shown.wait_for("review").type("q").wait_for_exit() == 0


def test_resizing_redraws_and_recovers(start):
    shown = start().type("crane\rab").wait_for_row("AB")
    shown.resize(20, 5)
    shown.wait_for("too small").resize(40, 14)
    shown.wait_for_row("CRANE").wait_for_row("AB").wait_for("hint")
    assert "┌" not in shown.text
    shown.resize(100, 40)
    shown.wait_for("┌")


def test_no_color_selects_mono(start):
    shown = start(env={"NO_COLOR": "1"}).type("crane\r").wait_for("[E]").wait_for("elsewhere")
    cells = [cell for line in shown.screen.buffer.values() for cell in line.values()]
    assert {cell.fg for cell in cells} | {cell.bg for cell in cells} == {"default"}
    assert "(A)" in shown.text and "-C-" in shown.text


def test_a_notice_shows_in_the_game_and_after_it(start, no_enchant):
    shown = start().wait_for("wordle doctor")
    shown.type("\x04").wait_for_exit()
    assert "wordle doctor" in shown.text


@pytest.mark.parametrize(
    ("how", "status"), [("abide\r", 0), ("\x04", 0), ("\x03", 130), ("SIGTERM", 143)]
)
def test_the_terminal_is_given_back(start, how, status):
    shown = start().type("crane\rx\x7f").wait_for_row("CRANE")
    assert not shown.is_restored
    if how == "SIGTERM":
        shown.process.send_signal(signal.SIGTERM)
    elif shown.type(how) and how == "abide\r":
        shown.wait_for("review").type("q")
    assert shown.wait_for_exit() == status
    assert shown.is_restored and shown.rows()[0] == "CRANE" and "Traceback" not in shown.text


def test_the_terminal_is_given_back_after_an_exception(window):
    script = "from wordle.system.posix import *\nwith PosixTerminal(): 1 / 0"
    shown = window(sys.executable, "-c", script)
    assert shown.wait_for_exit() == 1
    assert b"\x1b[?1049h" in shown.output and shown.is_restored and "ZeroDivision" in shown.text


def test_sigkill_loses_no_guess_that_was_shown(start):
    shown = start().type("crane\r")
    shown.wait_until(
        lambda: "CRANE" in shown.rows() and GREY in fills(shown, "CRANE")
    ).process.kill()
    assert sql("SELECT guesses FROM games") == [("crane",)]
    start().wait_for("Resumed").wait_for_row("CRANE")


def test_in_tmux_the_scrollback_is_left_alone(tmux):
    def screen():
        return tmux("capture-pane", "-p", "-S", "-")

    tmux("new-session", "-d", "-x80", "-y24", f"seq 100; {shlex.join(PLAY)}; sleep 60")
    for cue, keys in (("hint", ["abide", "Enter"]), ("review", ["q"])):
        assert poll_until(lambda cue=cue: cue in screen())
        tmux("send-keys", *keys)
    assert poll_until(lambda: "🟩🟩🟩🟩🟩" in screen())
    assert screen().split()[:105] == [*map(str, range(1, 101)), *"ABIDE"]


def test_a_blank_tile_can_be_filled_in_later(start):
    shown = start().type("ab de\r").wait_for("5 letters")
    shown.type(LEFT * 3 + "i\r").wait_for("in 1/6")


def test_the_editing_keys_work_within_the_row(start):
    shown = start().type(f"xbid{HOME}{DELETE}a{END}e").wait_for_row("ABIDE")
    shown.type(f"{HOME}{RIGHT}s").wait_for_row("ASIDE")


@pytest.mark.parametrize("pasted", ["abide \r", "abide\n", "\x1b[200~abide \x1b[201~\r"])
def test_a_pasted_word_may_have_a_space_or_a_newline_after_it(start, pasted):
    start().type(pasted).wait_for("in 1/6")


def test_a_guess_that_contradicts_a_clue_gets_a_note_and_is_allowed(start):
    shown = start().type("crane\rcrate").wait_for("cannot be the answer: A is not 3rd")
    shown.type("\r").wait_for("Guess 3 of 6")


@pytest.mark.parametrize(("arguments", "shakes"), [((), True), (("--no-animation",), False)])
def test_a_refused_row_shakes_unless_animation_is_off(start, arguments, shakes):
    shown = start(*arguments).type("abidx").wait_for_row("ABIDX")
    before = len(shown.output)
    shown.type("\r").wait_for("not a word").read(0.4)
    assert (shown.output[before:].count(b"X") > 2) == shakes


@pytest.mark.parametrize("key", ["*", "\x07"])
def test_either_key_gives_up_when_pressed_twice(start, key):
    start().type(f"crane\r{key}").wait_for("Give up?").type(key).wait_for("The word was ABIDE")


def test_the_keys_after_a_game_work_on_a_russian_layout(start):
    shown = start().type("abide\r").wait_for("review").type("к").wait_for("Won in 1").type("й")
    assert shown.wait_for("new game").type("й").wait_for_exit() == 0


def test_the_end_is_one_screen(start):
    shown = start().type("abide\r").wait_for("review")
    for part in ("to put up with", "Current streak", "X │", "copy"):
        assert part in shown.text
    assert "ABIDE" in shown.rows()


def test_the_home_screen_starts_the_daily_and_remembers_it(window):
    shown = (
        window(*COMMAND)
        .wait_for("Daily")
        .type("d")
        .wait_for("hint")
        .type("fuzzy\r")
        .wait_for("Guess 2")
    )
    assert shown.type("\x04").wait_for_exit() == 0
    shown = window(*COMMAND).wait_for("unfinished")
    assert shown.type("q").wait_for_exit() == 0 and shown.is_restored


def test_the_home_screen_for_a_screen_reader_is_plain_lines(window):
    shown = window(*COMMAND, "--screen-reader").wait_for("Daily")
    assert b"\x1b[?1049h" not in shown.output
