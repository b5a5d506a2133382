"""Pasting into the live screen, with and without the terminal's marks, on a pty and in tmux."""

import shlex
from threading import Thread

import pytest
from outside import COMMAND
from support import poll_until, sql

PLAY_ABIDE = (*COMMAND, "play", "--code", "CK6J3JA", "--no-animation")
START_MARK = "\x1b[200~"
END_MARK = "\x1b[201~"
CTRL_D = "\x04"
REFUSAL = "paste only one word"
NOT_ONE_WORD = {
    "shared title": "Wordle 2026-12-28 4/6**",
    "keys for hints": "Wow!! 1+1",
    "five lines": "slate\rmoist\rplumb\rghost\rlemon\r",
    "two lines": "slate\nmoist",
    "sentence": "think about it\r",
    "long word": "stonewall\r",
    "keys to give up": "*y",
    "1 MB": "slate !\r" * 125_000,
}


def marked(text):
    return START_MARK + text + END_MARK


with_and_without_marks = pytest.mark.parametrize("wrap", [marked, str], ids=["marked", "unmarked"])


@pytest.fixture
def game(window):
    """A game of ABIDE in which CRANE has been played."""
    return window(*PLAY_ABIDE).wait_for("hint").type("crane\r").wait_for("Guess 2 of 6")


@pytest.mark.slow
@with_and_without_marks
@pytest.mark.parametrize("text", NOT_ONE_WORD.values(), ids=NOT_ONE_WORD.keys())
def test_a_paste_that_is_not_one_word_is_refused_and_changes_nothing(game, wrap, text):
    # The window must go on taking output while it sends a long paste.
    sender = Thread(target=game.send, args=[wrap(text)], daemon=True)
    sender.start()
    game.wait_for(REFUSAL).wait_until(lambda: not sender.is_alive())
    game.type("abide\r").wait_for("review").type("q").wait_for_exit()
    assert "Wordle CK6J3JA 2/6" in game.text.splitlines()


@pytest.mark.slow
@pytest.mark.parametrize("text", ["abide", " ABIDE  ", "abide\r", "abide\r\n", "abi\u0301de"])
def test_a_pasted_word_replaces_the_row_and_is_not_played(game, text):
    game.type("xy").send(marked(text)).wait_for_row("ABIDE")
    game.type("\x7f").wait_for_row("ABID")


def test_a_paste_with_no_end_mark_does_not_hang_the_game(game):
    game.send(START_MARK + "abide\r").wait_for_row("ABIDE")
    assert sql("SELECT guesses FROM games") == [("crane",)]
    game.type("\r").wait_for("in 2/6")


@pytest.mark.slow
@pytest.mark.parametrize("keys", ["abide\r", "abide \r\n", "abx\x7fide\r", "slatt\x7fe\rabide\r"])
def test_typing_that_arrives_in_one_read_is_played(game, keys):
    game.send(keys).wait_for("review")


@with_and_without_marks
def test_a_paste_presses_no_key_outside_the_row(window, wrap):
    def ignores_paste(text_on_screen):
        terminal.wait_for(text_on_screen).send(wrap("yq\r")).read(0.3)
        assert text_on_screen in terminal.text
        return terminal

    terminal = window(*COMMAND)
    ignores_paste("Daily").type("d").wait_for("hint").type("fuzzy\r?")
    ignores_paste("How to play").type("q*")
    ignores_paste("Give up?").type("y")
    ignores_paste("review").type("q").wait_for("Calendar").type("q")
    assert terminal.wait_for_exit() == 0


def test_marks_are_asked_for_only_while_the_game_has_the_screen(game):
    assert b"\x1b[?2004h" in game.output
    game.type(CTRL_D).wait_for_exit()
    assert game.output.rindex(b"\x1b[?2004l") > game.output.rindex(b"\x1b[?2004h")


@pytest.mark.parametrize("options", [["-p"], []], ids=["marked", "unmarked"])
def test_in_tmux_a_paste_is_refused_and_sent_keys_are_played(tmux, options):
    def wait_for(text):
        assert poll_until(lambda: text in tmux("capture-pane", "-p"))

    tmux("new-session", "-d", "-x80", "-y24", f"{shlex.join(PLAY_ABIDE)}; sleep 60")
    wait_for("hint")
    pastes = {"crane": "five lines", "fuzzy": "shared title", "jumpy": "keys for hints"}
    for number, (guess, name) in enumerate(pastes.items(), 2):
        tmux("send-keys", guess, "Enter")
        wait_for(f"Guess {number} of 6")
        tmux("set-buffer", NOT_ONE_WORD[name], ";", "paste-buffer", *options)
        wait_for(REFUSAL)
    tmux("send-keys", "abide", "Enter")
    wait_for("review")
    tmux("send-keys", "q")
    wait_for("Wordle CK6J3JA 4/6\n")
