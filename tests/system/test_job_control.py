"""The live screen under a real interactive shell."""

import os
import shlex
import signal
import sys
from pathlib import Path

import pytest
from outside import COMMAND
from support import poll_until, require_tools

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs job control and /proc")
PLAY = [*COMMAND, "play", "--code", "CK6J3JA", "--dictionary", "builtin"]


class Shell:
    def __init__(self, window, folder):
        self.window, self.errors, self._pid_file = window, folder / "errors", folder / "pid"
        self._prompts = 0

    def start(self, ending=""):
        script = f"echo $$ >{shlex.quote(str(self._pid_file))}; exec {shlex.join(PLAY)}"
        line = f"sh -c {shlex.quote(script)} 2>{shlex.quote(str(self.errors))} {ending}"
        self.window.type(line + "\n")
        assert poll_until(lambda: self._pid_file.exists() and self._pid_file.read_text())
        self.pid = int(self._pid_file.read_text())

    def state(self):
        try:
            return Path(f"/proc/{self.pid}/stat").read_text().split(") ")[1][0].replace("Z", "")
        except (FileNotFoundError, ProcessLookupError):
            return ""

    def run(self, line):
        """Returns once the shell has read and run the line."""
        self._prompts += 1
        self.window.type(f"{line}; echo done$(({self._prompts}))\n")
        self.window.wait_until(lambda: b"done%d" % self._prompts in self.window.output)

    def do(self, step):
        match step:
            case "play":
                self.start()
                self.window.wait_for("hint")
            case "play&":
                self.start("&")
            case "^Z":
                self.window.type("\x1a")
            case "STOP":
                os.kill(self.pid, signal.SIGSTOP)
            case "bg":
                self.run("bg")
            case "fg":
                self.window.type("fg\n").wait_until(lambda: self.state() == "S").wait_for(
                    "hint"
                ).read(0.2)
        if step not in ("play", "fg"):
            self.window.wait_until(lambda: self.state() == "T").read(0.1)


@pytest.fixture
def shell(window, tmp_path):
    require_tools("bash")
    opened = window("bash", "--norc", env={"PS1": "ready$ ", "HISTFILE": os.devnull})
    shell = Shell(opened.wait_for("ready$"), tmp_path)
    shell.run(f"stty -g >{tmp_path}/before")
    yield shell
    if shell.state():
        os.kill(shell.pid, signal.SIGKILL)


def assert_as_it_was(shell):
    shell.window.wait_until(lambda: not shell.state())
    shell.run(f"stty -g >{shell.errors.parent}/after")
    before, after = (shell.errors.with_name(name).read_text() for name in ("before", "after"))
    assert before == after and shell.errors.read_text() == ""
    assert shell.window.screen.normal is None and not shell.window.screen.cursor.hidden


@pytest.mark.parametrize(
    "steps", ["play ^Z fg ^Z fg", "play ^Z bg bg fg", "play& fg", "play& bg fg", "play STOP bg fg"]
)
def test_the_game_goes_on(shell, steps):
    for step in steps.split():
        shell.do(step)
    shell.window.type("crane\rab").wait_for_row("CRANE").wait_for_row("AB").type("\x04")
    assert_as_it_was(shell)


@pytest.mark.parametrize("steps", ["play ^Z", "play ^Z bg", "play&", "play& fg ^Z", "play STOP"])
def test_kill_ends_a_stopped_game(shell, steps):
    for step in steps.split():
        shell.do(step)
    shell.run("kill %1")
    assert_as_it_was(shell)


@pytest.mark.parametrize("steps", ["play", "play ^Z", "play ^Z bg", "play&"])
def test_a_hang_up_is_quiet(shell, steps):
    for step in steps.split():
        shell.do(step)
    shell.window.hang_up()
    assert poll_until(lambda: not shell.state())
    assert shell.errors.read_text() == ""
