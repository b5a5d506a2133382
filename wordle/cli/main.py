"""The `wordle` command, and the one place where failures become messages and exit statuses."""

import io
import os
import sys
from contextlib import suppress

import click
from colorama import just_fix_windows_console

from wordle import __version__
from wordle.cli.doctor import doctor
from wordle.cli.games import challenge, daily, play
from wordle.cli.results import share, stats
from wordle.cli.reviewing import review
from wordle.cli.solving import bench, solve
from wordle.system.problem import Problem
from wordle.ui.console import notify, say


class _InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_InOrder,
    commands=[play, daily, share, stats, challenge, solve, review, bench, doctor],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, message="console-wordle %(version)s")
@click.pass_context
def wordle(context: click.Context) -> None:
    """Wordle for the terminal.

    \b
      wordle play         guess a random word in six tries
      wordle daily        today's word, the same for everyone
      wordle solve        get help with a game played elsewhere
      wordle play --help  a command's options
    """
    if context.invoked_subcommand is None:
        say(context.get_help())


def main() -> None:
    _prepare_streams()
    sys.exit(_run())


def _run() -> int:
    try:
        wordle.main(prog_name="wordle", standalone_mode=False)
    except click.ClickException as error:
        # click quotes some arguments as they are, so its message gets the same care as ours.
        error.show(shown := io.StringIO())
        notify(*shown.getvalue().rstrip("\n").split("\n"))
        return error.exit_code
    except (click.Abort, KeyboardInterrupt):
        return 130
    except (Problem, OSError) as problem:
        with suppress(OSError):
            notify(f"Error: {problem}")
        # What stdout could not take would fail again at exit, with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0


def _prepare_streams() -> None:
    """Make every stream exist, and take any character without raising."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name) or open(os.devnull, mode)  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
        setattr(sys, name, stream)
    just_fix_windows_console()
