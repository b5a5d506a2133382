"""What follows a game: its par, and a review that is worked out before it is asked for."""

import sys

import pytest
from outside import COMMAND
from support import encode, invoke_json, play, poll_until

from wordle.files.paths import cache_folder


def par_text(word):
    [estimate] = invoke_json("par", word)["words"]
    return f"about {estimate['mean']:.1f}"


def start_with(window, statement):
    """Start a game of ABIDE in a process that has first run this statement."""
    script = f"{statement}; from wordle.__main__ import main; main()"
    return window(sys.executable, "-c", script, "play", encode("abide")).wait_for("hint")


def test_par_is_shown_only_once_the_game_is_over_and_leaves_room_for_the_stats(window):
    terminal = window(*COMMAND, "play", encode("abide")).wait_for("hint")
    terminal.type("crane\rmoist\r").wait_for("M")
    assert "Par" not in terminal.text
    terminal.type("abide\r").wait_for("review")
    for expected in (par_text("abide"), "ABIDE:", "6 │"):
        assert expected in terminal.text
    terminal.type("r").wait_for("Won in 3")
    assert par_text("abide") in terminal.text


def test_line_mode_gives_par_unless_the_player_had_help():
    assert par_text("abide") in play("abide", "crane,abide").stdout
    assert "Par" not in play("plumb", "crane,/letter,plumb").stdout


def test_the_review_is_kept_for_progress_without_being_asked_for(window, monkeypatch):
    terminal = window(*COMMAND, "play", encode("abide")).wait_for("hint")
    terminal.type("crane\rmoist\rabide\r").wait_for("review")
    assert poll_until(lambda: list(cache_folder().glob("grade-*.json")))

    monkeypatch.setattr("wordle.solver.review.grade", None)  # Grading the game again would fail.
    [game] = invoke_json("progress")["games"]
    assert game["skill"] == invoke_json("review")["skill"]


@pytest.mark.parametrize("review", ["time.sleep(600)", "1 / 0"])
def test_quitting_neither_waits_for_the_review_nor_shows_its_error(window, tmp_path, review):
    started = tmp_path / "started"
    replacement = f"lambda record: (open({str(started)!r}, 'w').close(), {review})"
    statement = f"import time, wordle.coach.grades as g; g.review_record = {replacement}"
    terminal = start_with(window, statement)
    terminal.type("abide\r").wait_for("review")
    assert poll_until(started.exists)
    terminal.type("q")
    assert terminal.wait_for_exit() == 0
    assert "Traceback" not in terminal.text
