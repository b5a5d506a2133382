"""Spelling at a terminal: the live screen, line mode, and the voice."""

import array
import shutil
import wave

import pytest
from outside import COMMAND
from support import invoke, poll_until, require_tools

import wordle

LONG_WORD = "antidisestablishmentarianism"


@pytest.fixture
def start(window):
    """Return a function that opens a new list in a window, and gets past its introduction."""

    def open_list(path, *options, **settings):
        screen = window(*COMMAND, "spell", path, "--in-order", *options, **settings)
        return screen.wait_until(lambda: screen.text.rstrip().endswith(":")).type("\r")

    return open_list


def next_word(screen):
    """Press Enter until the round ends. Keys that come straight after a try are dropped."""
    screen.wait_for("next word").type("\r")
    return screen.wait_until(lambda: "next word" not in screen.text)


@pytest.mark.slow
def test_every_letter_and_mark_is_typed_on_the_live_screen(start, write, report):
    path = write("word,meaning\nhappy,glad\nl'été-là si,then\n")
    screen = start(path, "--no-say").wait_for("Clue: glad").wait_for("Ctrl-C")
    assert screen.text.count("_") == 1
    screen.type("happyy\r").wait_for("Not quite").wait_for_row("HAPPYY")
    next_word(screen.type("happy\r")).wait_for("Clue: then")
    screen.type("l'e").wait_for("e1=é").type("1téx\x7f-la2 si\r").wait_for("Well done")
    screen.wait_for("next word").type("q")
    assert screen.wait_for_exit() == 0
    assert screen.is_restored
    assert "HAPPY" not in screen.text.upper()
    entries = list(report(path).values())
    assert [each["misspellings"] for each in entries] == [["happyy"], []]
    assert [each["learned"] for each in entries] == [False, True]


def test_a_word_with_no_clue_is_hidden_before_it_can_be_typed(start, write, learned):
    path = write("he'll\n")
    screen = start(path, "--no-say").wait_for("Look carefully: he'll")
    screen.type("\r").wait_for("Now type")
    assert "he'll" not in screen.text and "HELL" not in screen.rows()
    screen.type("he!").wait_for("Look carefully").type("he'll\r").wait_for("finish").type("\r")
    assert screen.wait_for_exit() == 0
    assert learned(path) == ["he'll"]


def test_line_mode_leaves_nothing_in_sight_to_copy(start, write, report):
    path = write("he'll\n")
    screen = start(path, "--plain").wait_for("Press Enter to hide it")
    screen.type("he'll\r").wait_for("Try 1")
    assert "he'll" not in screen.text
    assert report(path)["he'll"]["rounds"] == 0

    screen = start(write("knee: a joint\n"), "--plain").wait_for("Try 1")
    screen.type("/giveup\r").wait_for('"knee"').wait_for("go on").type("\r")
    screen.wait_until(lambda: "go on" not in screen.text).wait_for("Try 1")
    assert "knee" not in screen.text


def test_a_test_on_the_live_screen_shows_nothing_until_the_end(start, write):
    screen = start(write("knee: one\nwrist: two\n"), "--test", "--no-say").wait_for("Word 1 of 2")
    screen.type("nee\r").wait_for("Word 2 of 2")
    assert "NEE" not in screen.rows()
    screen.type("wrist\r").wait_for("finish").type("\r")
    assert screen.wait_for_exit() == 0
    assert "Test, 1 of 2 right" in screen.text


def test_a_test_that_is_left_with_ctrl_c_still_gives_its_mark(start, write):
    screen = start(write("knee: one\nwrist: two\n"), "--test", "--no-say").wait_for("Word 1 of 2")
    screen.type("knee\r").wait_for("Word 2 of 2").send("\x03").wait_for_exit()
    assert "Test, 1 of 1 right" in screen.text


@pytest.mark.slow
@pytest.mark.parametrize("lang", wordle.languages())
def test_the_screen_and_the_report_fit_80_columns(start, write, spell, lang):
    path = write(f"{LONG_WORD}: {'a long clue ' * 20}END\nhe'll\n")
    env = {"WORDLE_MESSAGES": lang}
    learner = ["--learner", "P" * 30]
    screen = start(path, "--no-say", "--no-animation", *learner, env=env).wait_for("Ctrl-C")
    screen.type("+" + "x" * 30 + "\rq").wait_for_row("Q")
    # A frame is cut off at the window's edge, so whatever did not fit would be missing.
    for text in ("END", " + ", " * ", "Ctrl-C", "P" * 30):
        assert text in screen.text
    assert screen.text.count("X") >= 30

    spell(path, "he'll", *(letter * 50 for letter in "abc"), options=learner)
    for options in (["--report"], ["--test"]):
        output = spell(path, "y" * 60, "he'll", options=[*learner, *options], env=env).stdout
        table = output[output.rindex("P" * 30) :]
        assert LONG_WORD in table
        assert max(map(len, table.splitlines())) < 80


# The voice


def test_espeak_really_speaks_the_word_and_its_sentence(
    write, spell, install_voice, tmp_path, start
):
    require_tools("espeak-ng")
    sound = tmp_path / "sound.wav"
    espeak = shutil.which("espeak-ng")
    install_voice(f'{espeak} "$@" -w {sound}.part && mv {sound}.part {sound}')
    start(write("knee: I fell over and hurt my knee.")).wait_until(sound.exists)
    with wave.open(str(sound)) as file:
        samples = array.array("h", file.readframes(file.getnframes()))
        assert len(samples) / file.getframerate() > 2
    assert max(samples) > 5000


def test_the_text_goes_to_the_voice_as_data_and_can_be_repeated(
    start, write, install_voice, tmp_path
):
    log = tmp_path / "log"
    install_voice(f'echo "$* < $(cat)" >> {log}')
    screen = start(write("Word,Sentence\nknee,--help $(echo my) ___ [[1]]\n"), "--lang", "en_GB")
    screen.wait_until(lambda: log.exists() and log.read_text()).type("!")
    assert poll_until(lambda: log.read_text().count("\n") == 2)
    arguments, text = log.read_text().splitlines()[1].split(" < ")
    assert text.split() == ["knee.", "--help", "$(echo", "my)", "knee", "1"]
    assert "knee" not in arguments


def test_a_voice_that_never_ends_does_not_hold_up_typing(start, write, install_voice):
    install_voice("exec sleep 60")
    screen = start(write("he'll\n")).wait_for("Type what you hear")
    assert "he'll" not in screen.text
    screen.type("he'll\r").wait_for("finish").type("\r")
    assert screen.wait_for_exit() == 0


@pytest.mark.slow
@pytest.mark.parametrize("script", ["exit 1", "echo 'error: No such device' >&2"])
def test_if_the_voice_fails_the_word_is_shown_instead(start, write, install_voice, script):
    install_voice(script)
    screen = start(write("he'll\n")).wait_for("Ctrl-C")
    # A busy computer may be slow to run the voice, and then the next frame has the word.
    screen.wait_until(lambda: "Look carefully" in screen.text or not screen.send("\x0c"))
    screen.type("he'll\r").wait_for("finish").type("\r")
    assert screen.wait_for_exit() == 0
    assert "voice is not working" in screen.text


def test_the_repeat_key_is_not_typed_after_the_voice_has_failed(start, write, install_voice):
    install_voice("exit 1")
    screen = start(write("knee - a joint\n")).wait_for("a joint")
    screen.wait_until(lambda: "There is no voice" in screen.text or not screen.send("!"))
    screen.type("knee\r").wait_for("Well done")


def test_line_mode_speaks_only_when_asked_to(write, spell, install_voice):
    install_voice("cat > /dev/null")
    path = write("he'll\n")
    assert "/say" not in spell(path).stdout
    assert "/say" in spell(path, options=["--say"]).stdout


def test_without_a_voice_practice_goes_on_and_doctor_says_how_to_get_one(write, spell, tmp_path):
    env = {"PATH": str(tmp_path)}
    output = spell(write("he'll\n"), "he'll", options=["--say"], env=env)
    assert "1 of 1 learned" in output.stdout
    assert "apt install espeak-ng" in output.stderr
    assert "apt install espeak-ng" in invoke("doctor", env=env).stdout
