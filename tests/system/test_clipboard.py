import base64
import os
import shlex
import subprocess
import sys
import tempfile

import pytest
from outside import COMMAND, run
from support import WRONG_GUESSES, play, poll_until, require_tools

GRID = "Wordle CK6J3JA 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture
def finished():
    play("abide", "crane,abide")


def pasted():
    command = ["xclip", "-o", "-selection", "clipboard"]
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout


def stand_in(folder, name, script):
    """For a tool of another desktop, which cannot run here."""
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def test_sharing_later_gives_the_same_grid(finished):
    play("crane", "moist")  # An open game is not the last finished one.
    assert run("share", "--no-copy").stdout == GRID + "\n"
    assert run("share", "--ascii").stdout.endswith("--Y-G\nGGGGG\n")
    assert "🟧" in run("share", "--theme", "contrast").stdout


def test_sharing_a_daily_by_its_date():
    lost = run("daily", "2026-01-01", typed=",".join(WRONG_GUESSES)).stdout
    play("abide", "abide")
    shared = run("share", "2026-01-01").stdout
    assert shared.startswith("Wordle 2026-01-01 X/6") and lost.endswith(shared)


def test_nothing_to_share():
    assert "no finished game" in run("share", status=1).stderr
    run("daily", "2026-01-01", typed="fuzzy")
    assert "not finished" in run("share", "2026-01-01", status=1).stderr


@pytest.mark.parametrize("env", [{}, {"DISPLAY": ":9871"}])
def test_no_clipboard_is_not_called_copied(env):
    result = play("abide", "crane,abide", "--copy", env=env)
    assert result.stdout.endswith(GRID + "\n")
    assert "No clipboard" in result.stderr and "copied" not in result.stderr


def test_xclip(display):
    require_tools("xclip")
    # The pipes close although xclip lives on, or this would hang.
    assert "copied" in play("abide", "crane,abide", "--copy").stderr
    assert poll_until(pasted) == GRID
    assert "xclip" in run("doctor").stdout
    assert run("share", "--ascii", "--no-copy").stderr == "" and pasted() == GRID


def test_xsel_takes_over_from_a_failing_tool(display, finished, tmp_path):
    require_tools("xclip", "xsel")
    assert "copied" in run("share", env=stand_in(tmp_path, "xclip", "exit 1")).stderr
    assert poll_until(pasted) == GRID


def test_the_live_screen_copies_and_the_text_outlives_it(display, window):
    require_tools("xclip")
    shown = window(*COMMAND, "play", "--code", "CK6J3JA").wait_for("hint").type("crane\rabide\r")
    shown.wait_for("review").type("c").wait_for("copied").type("q").wait_for_exit()
    assert poll_until(pasted) == GRID


def test_tmux(tmux, finished):
    tmux("new-session", "-d", f"{shlex.join(COMMAND)} share; sleep 60")
    assert poll_until(lambda: "sent" in tmux("capture-pane", "-p"))
    assert "copied" not in tmux("capture-pane", "-p")
    assert tmux("show-buffer") == GRID


def test_osc_52_is_sent_only_to_a_terminal(window, finished):
    shown = window(*COMMAND, "share")
    shown.wait_for_exit()
    assert b"\x1b]52;c;" + base64.b64encode(GRID.encode()) + b"\a" in shown.output
    assert b"sent" in shown.output and b"copied" not in shown.output
    piped = run("share")
    assert "\x1b" not in piped.stdout + piped.stderr


@posix
def test_wsls_tool_gets_the_right_bytes(finished, tmp_path):
    if sys.platform == "darwin":
        pytest.skip("would reach the user's pbcopy")
    env = stand_in(tmp_path, "clip.exe", f"cat > {shlex.quote(str(tmp_path / 'got'))}")
    assert "copied" in run("share", env=env | {"WSL_DISTRO_NAME": "x", "SSH_CONNECTION": ""}).stderr
    assert (tmp_path / "got").read_bytes() == GRID.encode("utf-16-le")


def test_the_grid_gets_out_of_gnu_screen(window, finished):
    require_tools("screen")
    with tempfile.TemporaryDirectory() as sockets:  # A short path, as a socket's must be.
        command = ["screen", "-c", os.devnull, "sh", "-c", f"{shlex.join(COMMAND)} share; read _"]
        shown = window(*command, env={"SCREENDIR": sockets}).wait_for("sent").type("\n")
        assert shown.wait_for_exit() == 0
    assert b"\x1b]52;c;" + base64.b64encode(GRID.encode()) + b"\a" in shown.output


@posix
def test_a_tool_that_hangs_is_given_up_on(finished, tmp_path):
    env = {"WAYLAND_DISPLAY": "test"} | stand_in(tmp_path, "wl-copy", "exec sleep 1000")
    assert "No clipboard" in run("share", env=env).stderr
