"""Help, usage errors and shell completion."""

from outside import run
from support import invoke

ESCAPE = "\x1b"
CLEAR_SCREEN = "\x1b[2J"


def test_no_arguments_prints_the_help_when_not_on_a_terminal():
    result = invoke()
    assert "wordle play " in result.stdout
    assert result.stdout == invoke("--help").stdout


def test_help_command_is_the_same_as_the_help_option():
    assert invoke("help").stdout == invoke("--help").stdout
    assert invoke("help", "play").stdout == invoke("play", "--help").stdout


def test_help_command_rejects_an_unknown_command():
    assert "nonsense" in invoke("help", "nonsense", status=2).stderr


def test_usage_error_does_not_echo_control_characters():
    assert ESCAPE not in invoke("stats", CLEAR_SCREEN, status=2).stderr


def test_bash_completes_an_option():
    env = {"_WORDLE_COMPLETE": "bash_complete", "COMP_WORDS": "wordle play --ha", "COMP_CWORD": "2"}
    assert "--hard" in run(env=env).stdout
