"""The `wordle` command, and the one place where failures become messages and exit statuses."""

import io
import os
import sys
from contextlib import suppress
from importlib import import_module

import click

from wordle import __version__
from wordle.errors import UsageError, WordleError
from wordle.store.paths import settings_path
from wordle.system.console import prepare_streams, print_lines, print_notices
from wordle.system.languages import locale_language

# Each command with the module that defines it, under the heading that the help gives it.
SECTIONS = {
    "Play": {"play": "play", "daily": "play", "challenge": "play", "define": "words"},
    "Your record": {
        "share": "history",
        "stats": "history",
        "calendar": "history",
        "history": "history",
        "export": "import_export",
        "import": "import_export",
    },
    "The solver": {
        "solve": "solve",
        "review": "review",
        "openers": "bench",
        "bench": "bench",
    },
    "Set-up": {"config": "config", "doctor": "doctor"},
}
COMMANDS = {name: module for section in SECTIONS.values() for name, module in section.items()}


class _LazyGroup(click.Group):
    """Imports only the command that runs, so that the others cost its start-up nothing."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # For a mistyped name click needs them all, to suggest the closest.
        for name in [cmd_name] if cmd_name in COMMANDS else COMMANDS:
            for value in vars(import_module(f"wordle.cli.{COMMANDS[name]}")).values():
                if isinstance(value, click.Command):
                    self.add_command(value)
        return super().get_command(ctx, cmd_name)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in SECTIONS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(heading):
                formatter.write_dl([(f"{c.name:<9}", c.get_short_help_str(60)) for c in commands])
        if language := locale_language():
            lang = language.alphabet.lang
            formatter.write(f"\nTo play in {language.name}: wordle play --lang {lang}\n")

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        # click takes the last value of a repeated option, and says nothing.
        flags = [argument.partition("=")[0] for argument in rest]
        for option in command.params if command and not ctx.resilient_parsing else ():
            takes_value = isinstance(option, click.Option) and not option.is_flag
            if takes_value and flags.count(flag := option.opts[0]) > 1:
                print_notices(f"{flag} is given more than once, and only the last counts.")
        return name, command, rest


@click.group(
    cls=_LazyGroup,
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
        print_lines(context.get_help())
    elif context.invoked_subcommand != "config" and os.path.exists(settings_path()):
        from wordle.cli.config import saved_defaults  # Most players have no settings to parse.

        context.default_map = {context.invoked_subcommand: saved_defaults()}


def run(arguments: list[str] | None = None) -> int:
    """Run the command that the arguments name, by default sys.argv. Return the exit status."""
    prepare_streams()
    try:
        wordle.main(arguments, prog_name="wordle", standalone_mode=False)
    except click.ClickException as error:
        # click quotes some arguments as they are, so its message gets the same care as ours.
        error.show(shown := io.StringIO())
        print_notices(*shown.getvalue().rstrip("\n").split("\n"))
        return error.exit_code
    except click.Abort:
        raise KeyboardInterrupt from None
    except UsageError as problem:
        print_notices(f"Error: {problem}")
        return 2
    except (WordleError, OSError) as problem:
        with suppress(OSError):
            print_notices(f"Error: {problem}")
        # What stdout could not take would fail again at exit, with a traceback.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0
