"""Sharing a game's grid, and copying it with each kind of clipboard."""

import base64
import os
import shlex
import subprocess
import sys
import tempfile

import pytest
from outside import COMMAND, run
from support import WRONG_GUESSES, invoke, play, poll_until, require_tools

from wordle.terminal import clipboard

GRID = "Wordle CK6J3JA 2/6\n\n⬛⬛🟨⬛🟩\n🟩🟩🟩🟩🟩"
# This OSC 52 escape sequence asks a terminal to put the grid on the clipboard.
COPY_GRID_SEQUENCE = b"\x1b]52;c;" + base64.b64encode(GRID.encode()) + b"\a"
SHARE_COMMAND = shlex.join([*COMMAND, "share"])

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


@pytest.fixture
def finished_game():
    """Play the game whose grid is GRID."""
    play("abide", "crane,abide")


def read_x11_clipboard():
    command = ["xclip", "-o", "-selection", "clipboard"]
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout


def install_fake_tool(folder, name, script):
    """Write a shell script in place of a tool, and return an environment that finds it first."""
    tool = folder / name
    tool.write_text(f"#!/bin/sh\n{script}\n")
    tool.chmod(0o755)
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def test_share_prints_the_last_finished_game_and_not_a_later_open_one(finished_game):
    play("crane", "moist")
    assert invoke("share", "--no-copy").stdout == GRID + "\n"


def test_share_can_print_the_grid_in_other_styles(finished_game):
    assert invoke("share", "--ascii").stdout.endswith("--Y-G\nGGGGG\n")
    assert "🟧" in invoke("share", "--theme", "contrast").stdout


def test_a_daily_can_be_shared_by_its_date():
    game_output = invoke("daily", "2026-01-01", typed=",".join(WRONG_GUESSES)).stdout
    play("abide", "abide")
    shared = invoke("share", "2026-01-01").stdout
    assert shared.startswith("Wordle 2026-01-01 X/6")
    assert game_output.endswith(shared)


def test_share_fails_without_a_finished_game():
    assert "no finished game" in invoke("share", status=1).stderr
    invoke("daily", "2026-01-01", typed="fuzzy")
    assert "not finished" in invoke("share", "2026-01-01", status=1).stderr


@pytest.mark.parametrize("env", [{}, {"DISPLAY": ":9871"}], ids=["no display", "dead display"])
def test_the_grid_is_not_reported_as_copied_without_a_clipboard(env):
    result = play("abide", "crane,abide", "--copy", env=env)
    assert result.stdout.endswith(GRID + "\n")
    assert "No clipboard" in result.stderr
    assert "copied" not in result.stderr


def test_xclip_copies_the_grid(display):
    require_tools("xclip")
    # This needs a real process, to show that xclip does not keep its output pipes open.
    result = play("abide", "crane,abide", "--copy", runner=run)
    assert "copied" in result.stderr
    assert poll_until(read_x11_clipboard) == GRID
    assert "xclip" in run("doctor").stdout

    assert invoke("share", "--ascii", "--no-copy").stderr == ""
    assert read_x11_clipboard() == GRID


def test_xsel_is_used_if_xclip_fails(display, finished_game, tmp_path):
    require_tools("xclip", "xsel")
    env = install_fake_tool(tmp_path, "xclip", "exit 1")
    assert "copied" in invoke("share", env=env).stderr
    assert poll_until(read_x11_clipboard) == GRID


def test_a_grid_copied_from_the_live_screen_is_still_there_after_quitting(display, window):
    require_tools("xclip")
    terminal = window(*COMMAND, "play", "--code", "CK6J3JA").wait_for("hint")
    terminal.type("crane\rabide\r").wait_for("review")
    terminal.type("c").wait_for("copied")
    terminal.type("q").wait_for_exit()
    assert poll_until(read_x11_clipboard) == GRID


def test_in_tmux_the_grid_goes_to_the_paste_buffer(tmux, finished_game):
    tmux("new-session", "-d", f"{SHARE_COMMAND}; sleep 60")
    assert poll_until(lambda: "sent" in tmux("capture-pane", "-p"))
    assert "copied" not in tmux("capture-pane", "-p")
    assert tmux("show-buffer") == GRID


def test_a_terminal_is_asked_to_copy_the_grid(window, finished_game):
    terminal = window(*COMMAND, "share")
    terminal.wait_for_exit()
    assert COPY_GRID_SEQUENCE in terminal.output
    assert b"sent" in terminal.output
    assert b"copied" not in terminal.output


def test_no_escape_sequence_is_sent_to_a_pipe(finished_game):
    result = run("share")
    assert "\x1b" not in result.stdout + result.stderr


@needs_posix
@pytest.mark.skipif(sys.platform == "darwin", reason="would reach the user's pbcopy")
def test_under_wsl_clip_exe_gets_the_grid_in_utf_16(finished_game, tmp_path):
    received = tmp_path / "received"
    env = install_fake_tool(tmp_path, "clip.exe", f"cat > {shlex.quote(str(received))}")
    env |= {"WSL_DISTRO_NAME": "Debian", "SSH_CONNECTION": ""}
    assert "copied" in invoke("share", env=env).stderr
    assert received.read_bytes() == GRID.encode("utf-16-le")


def test_the_request_to_copy_passes_through_gnu_screen(window, finished_game):
    require_tools("screen")
    command = ["screen", "-c", os.devnull, "sh", "-c", f"{SHARE_COMMAND}; read _"]
    # The path of a socket must be short, and pytest's temporary folders have long names.
    with tempfile.TemporaryDirectory() as socket_folder:
        terminal = window(*command, env={"SCREENDIR": socket_folder}).wait_for("sent")
        assert terminal.type("\n").wait_for_exit() == 0
    assert COPY_GRID_SEQUENCE in terminal.output


@needs_posix
def test_a_tool_that_hangs_is_abandoned(finished_game, tmp_path, monkeypatch):
    monkeypatch.setattr(clipboard, "_TIMEOUT_SECONDS", 0.1)
    env = install_fake_tool(tmp_path, "wl-copy", "exec sleep 1000")
    env["WAYLAND_DISPLAY"] = "test"
    assert "No clipboard" in invoke("share", env=env).stderr
