"""What particular terminals need: GNU screen, and Windows's classic console."""

import io
import os
import shlex
import sys

import pytest
from outside import COMMAND
from support import require_tools

from wordle.terminal import console
from wordle.terminal.theme import ColourDepth, detect_style


def test_leaving_a_game_in_gnu_screen_leaves_a_clean_screen(window, tmp_path):
    require_tools("screen")
    sockets = tmp_path / "s"
    sockets.mkdir(mode=0o700)
    play = shlex.join([*COMMAND, "play", "--code", "CK6J3JA", "--dictionary", "builtin"])
    # With no settings file, screen has no alternate screen. It ends when its window is closed.
    screen = ["screen", "-U", "-c", os.devnull, "sh", "-c", f"{play}; echo finished; read line"]
    terminal = window(*screen, env={"SCREENDIR": str(sockets)})
    try:
        terminal.wait_for("hint").send("crane\r").wait_for("Guess 2 of 6")
        terminal.type("\x04").wait_for("finished")
        assert terminal.text.split() == [*"CRANE", "finished"]
    finally:
        terminal.type("\x04\r").wait_for_exit()


@pytest.mark.parametrize(
    ("obeys_codes", "depth"), [(True, ColourDepth.TRUE_COLOUR), (False, ColourDepth.NO_CODES)]
)
def test_the_classic_windows_console_has_true_colour(monkeypatch, obeys_codes, depth):
    class Console(io.StringIO):
        def fileno(self):
            return 1

    environment = {}
    with monkeypatch.context() as patch:
        patch.setattr("colorama.winterm.enable_vt_processing", lambda fd: obeys_codes)
        patch.setattr(console, "is_terminal", lambda stream: True)
        for name in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, name, Console())
        patch.setattr(sys, "platform", "win32")
        patch.setattr(os, "environ", environment)
        console.prepare_streams()
    assert detect_style("standard", environment, is_terminal=True, encoding="utf-8").depth is depth
