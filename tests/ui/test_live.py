import re
import shlex
import signal
import sys
from pathlib import Path

import pytest
from outside import COMMAND
from support import MISSES, eventually, invoke, sql

UNTRIED_KEY = "c6c6c6"
GREEN, YELLOW, GREY = "5faf5f", "ffd75f", "585858"
FLASH = "48;5;194m"
LEFT, RIGHT, HOME, END, DELETE = "\x1b[D", "\x1b[C", "\x1b[H", "\x1b[F", "\x1b[3~"
PLAY = (*COMMAND, "play", "--code", "CK6J3JA")  # ABIDE


@pytest.fixture
def start(window):
    return lambda *arguments, **options: window(*PLAY, *arguments, **options).sees("hint")


def fills(shown, letters):
    return [cell.bg for cell in shown.cells(letters)]


def test_typing_and_editing(start):
    shown = start()
    shown.type("cRa").sees_row("CRA").type("\x7f").sees_row("CR")
    shown.type("\x15mo").sees_row("MO").type("\x17stonewall").sees_row("STONE")
    shown.type("\x15f\x1b[A\x1bOP1-\x1b[3~é").sees_row("FE")
    assert "CRA" not in shown.rows()


def test_tiles_and_keys_are_coloured(start):
    shown = start().type("crane\r").sees_row("CRANE")
    shown.until(lambda: GREEN in fills(shown, "QWERTYUIOP"))
    assert fills(shown, "CRANE") == [GREY, GREY, YELLOW, GREY, GREEN]
    assert fills(shown, "QWERTYUIOP")[:4] == [UNTRIED_KEY, UNTRIED_KEY, GREEN, "default"]


def test_a_refused_guess_stays_to_be_corrected(start):
    shown = start().type("abidx\r").sees("ABIDX is not a word")
    assert "ABIDX" in shown.rows()
    shown.type("\x7fe\r").sees("in 1/6")


@pytest.mark.parametrize(("arguments", "turns"), [((), True), (("--no-animation",), False)])
def test_a_win_is_celebrated_unless_animation_is_off(start, arguments, turns):
    shown = start(*arguments).type("abide\r").sees("review")
    assert (FLASH in shown.output.decode()) == turns


def test_no_key_is_lost_or_echoed_in_a_burst_or_a_reveal(start):
    shown = start().type("\r\n".join(MISSES[:4]) + "\r\n")
    for key in "stomp\rabi":
        shown.type(key).read(0.01)
    shown.sees_row("ABI")
    assert {word.upper() for word in MISSES[:5]} <= set(shown.rows())
    assert b"stomp" not in shown.output and b"abi" not in shown.output


def test_a_key_redraws_only_its_row(start):
    shown = start()
    shown.read(0.3)
    before = len(shown.output)
    shown.type("a").sees_row("A").read(0.1)
    drawn = shown.output[before:]
    assert len(re.findall(rb"\x1b\[\d+;\d+H", drawn)) <= 3 and b"\x1b[2J" not in drawn


@pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")
def test_it_never_wakes_while_idle(start):
    shown = start().type("a").sees_row("A")

    def wakings():
        shown.read(0.4)
        status = Path(f"/proc/{shown.process.pid}/status").read_text()
        assert "sleeping" in status
        return [line for line in status.splitlines() if "ctxt_switches" in line]

    assert wakings() == wakings()


def test_help_shows_an_example_and_keeps_the_row(start):
    shown = start().type("cr?").sees("How to play").sees_row("STONE")
    assert fills(shown, "STONE") == [GREEN, GREY, GREY, GREY, YELLOW]
    shown.type("\x1b").sees_row("CR")


def test_a_page_scrolls_both_ways_in_a_small_window(start):
    shown = start(size=(40, 14)).type("?").sees("How to play")
    shown.type(" ").until(lambda: "How to play" not in shown.text)
    shown.type("\x1b[5~").sees("How to play").type("q").sees("hint")


def test_hints_and_the_review(start):
    shown = start().type("crane\r!").sees("words remain").type("!").sees("Try ")
    shown.type("abide\r").sees("review").type("r").sees("Won in 2").type("q").sees("new game")
    assert shown.type("q").exits() == 0
    assert "2/6 (2 hints)" in shown.text


@pytest.mark.parametrize("arguments", [(), ("--no-animation",)])
def test_letters_typed_ahead_trigger_nothing_at_the_end(start, arguments):
    shown = start(*arguments).type("abide\rquince\r").sees("review")
    shown.read(0.3)
    assert shown.process.poll() is None and "in 1/6" in shown.text
    assert b"\x1b]52" not in shown.output


def test_playing_again_and_what_stays_in_the_scrollback(start):
    shown = start("--hard").type("abide\r").sees("Current streak").sees("new game")
    shown.type("n").sees("hint")
    assert "hard mode" in shown.text and "ABIDE" not in shown.rows()
    assert shown.type("\x04").exits() == 0
    assert shown.rows()[0] == "ABIDE" and "Wordle CK6J3JA 1/6*" in shown.text


def test_a_finished_daily_opens_at_its_result(window):
    invoke("daily", typed=",".join([*MISSES, "abide"]))
    shown = window(*COMMAND, "daily").sees("Next word in").sees("Played")
    assert shown.sees("review").type("q").exits() == 0


def test_resizing_redraws_and_recovers(start):
    shown = start().type("crane\rab").sees_row("AB")
    shown.resize(20, 5)
    shown.sees("too small").resize(40, 14)
    shown.sees_row("CRANE").sees_row("AB").sees("hint")
    assert "┌" not in shown.text
    shown.resize(100, 40)
    shown.sees("┌")


def test_no_color_selects_mono(start):
    shown = start(env={"NO_COLOR": "1"}).type("crane\r").sees("[E]").sees("elsewhere")
    cells = [cell for line in shown.screen.buffer.values() for cell in line.values()]
    assert {cell.fg for cell in cells} | {cell.bg for cell in cells} == {"default"}
    assert "(A)" in shown.text and "-C-" in shown.text


def test_a_notice_shows_in_the_game_and_after_it(start, no_enchant):
    shown = start().sees("wordle doctor")
    shown.type("\x04").exits()
    assert "wordle doctor" in shown.text


@pytest.mark.parametrize(
    ("how", "status"), [("abide\r", 0), ("\x04", 0), ("\x03", 130), ("SIGTERM", 143)]
)
def test_the_terminal_is_given_back(start, how, status):
    shown = start().type("crane\rx\x7f").sees_row("CRANE")
    assert not shown.given_back
    if how == "SIGTERM":
        shown.process.send_signal(signal.SIGTERM)
    elif shown.type(how) and how == "abide\r":
        shown.sees("review").type("q")
    assert shown.exits() == status
    assert shown.given_back and shown.rows()[0] == "CRANE" and "Traceback" not in shown.text


def test_the_terminal_is_given_back_after_an_exception(window):
    script = "from wordle.system.posix import *\nwith PosixTerminal(): 1 / 0"
    shown = window(sys.executable, "-c", script)
    assert shown.exits() == 1
    assert b"\x1b[?1049h" in shown.output and shown.given_back and "ZeroDivision" in shown.text


def test_sigkill_loses_no_guess_that_was_shown(start):
    shown = start().type("crane\r")
    shown.until(lambda: "CRANE" in shown.rows() and GREY in fills(shown, "CRANE")).process.kill()
    assert sql("SELECT guesses FROM games") == [("crane",)]
    start().sees("Resumed").sees_row("CRANE")


def test_in_tmux_the_scrollback_is_left_alone(tmux):
    def screen():
        return tmux("capture-pane", "-p", "-S", "-")

    tmux("new-session", "-d", "-x80", "-y24", f"seq 100; {shlex.join(PLAY)}; sleep 60")
    for cue, keys in (("hint", ["abide", "Enter"]), ("review", ["q"])):
        assert eventually(lambda cue=cue: cue in screen())
        tmux("send-keys", *keys)
    assert eventually(lambda: "🟩🟩🟩🟩🟩" in screen())
    assert screen().split()[:105] == [*map(str, range(1, 101)), *"ABIDE"]


def test_a_blank_tile_can_be_filled_in_later(start):
    shown = start().type("ab de\r").sees("5 letters")
    shown.type(LEFT * 3 + "i\r").sees("in 1/6")


def test_the_editing_keys_work_within_the_row(start):
    shown = start().type(f"xbid{HOME}{DELETE}a{END}e").sees_row("ABIDE")
    shown.type(f"{HOME}{RIGHT}s").sees_row("ASIDE")


@pytest.mark.parametrize("pasted", ["abide \r", "abide\n", "\x1b[200~abide \x1b[201~\r"])
def test_a_pasted_word_may_have_a_space_or_a_newline_after_it(start, pasted):
    start().type(pasted).sees("in 1/6")


def test_a_guess_that_contradicts_a_clue_gets_a_note_and_is_allowed(start):
    shown = start().type("crane\rcrate").sees("cannot be the answer: A is not 3rd")
    shown.type("\r").sees("Guess 3 of 6")


@pytest.mark.parametrize(("arguments", "shakes"), [((), True), (("--no-animation",), False)])
def test_a_refused_row_shakes_unless_animation_is_off(start, arguments, shakes):
    shown = start(*arguments).type("abidx").sees_row("ABIDX")
    before = len(shown.output)
    shown.type("\r").sees("not a word").read(0.4)
    assert (shown.output[before:].count(b"X") > 2) == shakes


@pytest.mark.parametrize("key", ["*", "\x07"])
def test_either_key_gives_up_when_pressed_twice(start, key):
    start().type(f"crane\r{key}").sees("Give up?").type(key).sees("The word was ABIDE")


def test_the_keys_after_a_game_work_on_a_russian_layout(start):
    shown = start().type("abide\r").sees("review").type("к").sees("Won in 1").type("й")
    assert shown.sees("new game").type("й").exits() == 0


def test_the_end_is_one_screen(start):
    shown = start().type("abide\r").sees("review")
    for part in ("to put up with", "Current streak", "X │", "copy"):
        assert part in shown.text
    assert "ABIDE" in shown.rows()


def test_the_home_screen_starts_the_daily_and_remembers_it(window):
    shown = window(*COMMAND).sees("Daily").type("d").sees("hint").type("fuzzy\r").sees("Guess 2")
    assert shown.type("\x04").exits() == 0
    shown = window(*COMMAND).sees("unfinished")
    assert shown.type("q").exits() == 0 and shown.given_back


def test_the_home_screen_for_a_screen_reader_is_plain_lines(window):
    shown = window(*COMMAND, "--screen-reader").sees("Daily")
    assert b"\x1b[?1049h" not in shown.output
