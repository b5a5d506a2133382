"""Suspending, resuming and killing the live screen under a real interactive shell."""

import os
import shlex
import signal
import sys
from pathlib import Path

import pytest
from outside import COMMAND
from support import poll_until, require_tools

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs job control and /proc")

PLAY_COMMAND = shlex.join([*COMMAND, "play", "--code", "CK6J3JA", "--dictionary", "builtin"])
CTRL_D = "\x04"
CTRL_Z = "\x1a"
# These are the states of a process, as /proc reports them.
SLEEPING = "S"
STOPPED = "T"
ZOMBIE = "Z"


class Shell:
    """An interactive bash in a terminal, which runs one game as a job."""

    def __init__(self, terminal, folder):
        self.terminal = terminal
        self.game_pid = None
        self.game_stderr = folder / "stderr"
        self._folder = folder
        self._commands_run = 0
        self._original_settings = self._terminal_settings()

    def run(self, command):
        """Type a command, and wait until the shell has run it."""
        self._commands_run += 1
        # The arithmetic keeps the echo of the typed line from looking like the command's output.
        self.terminal.type(f"{command}; echo done$(({self._commands_run}))\n")
        marker = f"done{self._commands_run}".encode()
        self.terminal.wait_until(lambda: marker in self.terminal.output)

    def perform(self, steps):
        """Perform steps that are separated by spaces, and wait for each to take effect."""
        for step in steps.split():
            match step:
                case "play":
                    self._start_game(in_background=False)
                    self.terminal.wait_for("hint")
                case "play&":
                    self._start_game(in_background=True)
                    self._wait_until_stopped()
                case "^Z":
                    self.terminal.type(CTRL_Z)
                    self._wait_until_stopped()
                case "STOP":
                    os.kill(self.game_pid, signal.SIGSTOP)
                    self._wait_until_stopped()
                case "bg":
                    # In the background, the game stops again as soon as it needs the terminal.
                    self.run("bg")
                    self._wait_until_stopped()
                case "fg":
                    self.terminal.type("fg\n")
                    self.terminal.wait_until(lambda: self._game_state() == SLEEPING)
                    self.terminal.wait_for("hint").read(0.2)
                case _:
                    raise ValueError(f"unknown step: {step}")

    def game_has_exited(self):
        return self._game_state() in (None, ZOMBIE)

    def assert_game_exits_and_restores_terminal(self):
        self.terminal.wait_until(self.game_has_exited)
        assert self._terminal_settings() == self._original_settings
        assert self.game_stderr.read_text() == ""
        is_on_alternate_screen = self.terminal.screen.saved_normal_screen is not None
        assert not is_on_alternate_screen
        assert not self.terminal.screen.cursor.hidden

    def _start_game(self, in_background):
        # A small shell writes down its process id, and then becomes the game.
        pid_file = self._folder / "pid"
        script = f"echo $$ >{shlex.quote(str(pid_file))}; exec {PLAY_COMMAND}"
        command = f"sh -c {shlex.quote(script)} 2>{shlex.quote(str(self.game_stderr))}"
        if in_background:
            command += " &"
        self.terminal.type(command + "\n")
        assert poll_until(lambda: pid_file.exists() and pid_file.read_text())
        self.game_pid = int(pid_file.read_text())

    def _game_state(self):
        """Return the state of the game's process, or None if there is no such process."""
        try:
            status = Path(f"/proc/{self.game_pid}/stat").read_text()
        except (FileNotFoundError, ProcessLookupError):
            return None
        # The text starts like "1234 (python) S".
        _pid_and_name, _, other_fields = status.partition(") ")
        return other_fields.split()[0]

    def _wait_until_stopped(self):
        self.terminal.wait_until(lambda: self._game_state() == STOPPED).read(0.1)

    def _terminal_settings(self):
        """Return the terminal's settings, as a command that the shell runs would find them."""
        settings_file = self._folder / "stty"
        self.run(f"stty -g >{shlex.quote(str(settings_file))}")
        return settings_file.read_text()


@pytest.fixture
def shell(window, tmp_path):
    require_tools("bash")
    terminal = window("bash", "--norc", env={"PS1": "ready$ ", "HISTFILE": os.devnull})
    terminal.wait_for("ready$")
    shell = Shell(terminal, tmp_path)
    yield shell
    if not shell.game_has_exited():
        os.kill(shell.game_pid, signal.SIGKILL)


@pytest.mark.slow
@pytest.mark.parametrize(
    "steps", ["play ^Z fg ^Z fg", "play ^Z bg bg fg", "play& fg", "play& bg fg", "play STOP bg fg"]
)
def test_a_game_can_be_played_after_it_returns_to_the_foreground(shell, steps):
    shell.perform(steps)
    shell.terminal.type("crane\rab").wait_for_row("CRANE").wait_for_row("AB")
    shell.terminal.type(CTRL_D)
    shell.assert_game_exits_and_restores_terminal()


@pytest.mark.slow
@pytest.mark.parametrize("steps", ["play ^Z", "play ^Z bg", "play&", "play& fg ^Z", "play STOP"])
def test_kill_ends_a_stopped_game(shell, steps):
    shell.perform(steps)
    shell.run("kill %1")
    shell.assert_game_exits_and_restores_terminal()


@pytest.mark.slow
@pytest.mark.parametrize("steps", ["play", "play ^Z", "play ^Z bg", "play&"])
def test_closing_the_terminal_ends_the_game_without_an_error(shell, steps):
    shell.perform(steps)
    shell.terminal.hang_up()
    assert poll_until(shell.game_has_exited)
    assert shell.game_stderr.read_text() == ""
