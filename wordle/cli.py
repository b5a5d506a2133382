"""The `wordle` command itself, and the one place where errors become messages and exit statuses."""

import os
import sys
from contextlib import suppress
from importlib import import_module
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle.core.translation import _
from wordle.core.version import __version__
from wordle.errors import UsageError, WordleError
from wordle.files.paths import settings_path
from wordle.lexicon.languages import choose_message_language, locale_language
from wordle.terminal.console import (
    can_redraw,
    is_terminal,
    prepare_streams,
    print_lines,
    print_notices,
)

if TYPE_CHECKING:
    from wordle.settings.file import SettingValue

# The sections of the help. Each maps the name of a command to the module that defines it.
SECTIONS = {
    "Play": {
        "play": "play.commands",
        "daily": "play.commands",
        "challenge": "play.commands",
        "spell": "spell.command",
    },
    "Your games": {
        "share": "history.commands",
        "stats": "history.commands",
        "calendar": "history.commands",
        "history": "history.commands",
        "sync": "history.transfer_commands",
        "export": "history.transfer_commands",
        "import": "history.transfer_commands",
    },
    "The coach": {
        "solve": "coach.solve",
        "review": "coach.review",
        "progress": "coach.review",
        "train": "train.command",
        "par": "difficulty.command",
        "league": "league.command",
        "openers": "coach.bench",
        "bench": "coach.bench",
    },
    "Words": {"define": "lexicon.commands", "words": "lexicon.commands"},
    "Setup": {"config": "settings.command", "doctor": "doctor", "help": "play.home"},
}
COMMANDS = {name: module for section in SECTIONS.values() for name, module in section.items()}


class _LazyGroup(click.Group):
    """Imports only the module of the command that runs, so that the others do not slow it down."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        values = vars(import_module(f"wordle.{COMMANDS[cmd_name]}")).values()
        return next(
            value for value in values if isinstance(value, click.Command) and value.name == cmd_name
        )

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in SECTIONS.items():
            rows = []
            for name in names:
                command = self.get_command(ctx, name)
                assert command is not None
                rows.append((f"{name:<9}", command.get_short_help_str(60)))
            with formatter.section(heading):
                formatter.write_dl(rows)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from wordle.terminal.usage import unknown_command

            ctx.fail(unknown_command(args[0], COMMANDS))
        name, command, arguments = super().resolve_command(ctx, args)
        if command is not None and not ctx.resilient_parsing:
            _refuse_repeated_options(command, arguments)
        return name, command, arguments


def _refuse_repeated_options(command: click.Command, arguments: list[str]) -> None:
    """click would silently drop all but the last value of an option, such as a list of words."""
    parts = [part for argument in arguments for part in argument.split("=", 1)]
    for option in command.params:
        if isinstance(option, click.Option) and not (option.is_flag or option.multiple):
            values = {value for flag, value in pairwise(parts) if flag in option.opts}
            if len(values) > 1:
                message = _("{option} is given more than once, but takes one value.")
                raise UsageError(message.format(option=option.opts[0]))


@click.group(
    cls=_LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.option(
    "--screen-reader/--no-screen-reader",
    default=None,
    help="Give sentences instead of drawings and tables.",
)
@click.version_option(__version__, message="console-wordle %(version)s")
@click.pass_context
def wordle(context: click.Context, screen_reader: bool | None) -> None:
    """Wordle for the terminal.

    \b
      wordle              open the home screen
      wordle play         guess a random word in six tries
      wordle daily        play today's word, the same for everyone
      wordle solve        get help with a game played elsewhere
      wordle help play    show a command's options
    """
    defaults, notices = context.obj
    if context.invoked_subcommand != "config":  # That command reads the file again itself.
        print_notices(*notices)
    if screen_reader is not None:
        defaults["screen_reader"] = screen_reader
    context.default_map = dict.fromkeys(COMMANDS, defaults)
    if "sync" in defaults and context.invoked_subcommand not in ("sync", "config"):
        from wordle.history.sync import syncing_through

        context.with_resource(syncing_through(Path(str(defaults["sync"])), print_notices))

    if context.invoked_subcommand is not None:
        return
    if is_terminal(sys.stdin) and can_redraw(sys.stdout):
        from wordle.play.home import show_home

        show_home(context)
    else:
        print_lines(context.get_help())
        language = locale_language()
        if language is not None:
            offer = _("Play in {language}").format(language=language.native_name)
            print_lines("", f"{offer}: wordle play --lang {language.alphabet.lang}")


def _load_settings() -> tuple[dict[str, "SettingValue"], list[str]]:
    """Choose the language of the messages. Return the saved defaults, and any notices about them.

    This comes before the command line is parsed, so that its errors are translated too.
    """
    choose_message_language()
    if not os.path.exists(settings_path()):
        return {}, []
    # Most players have no settings to parse, and need not wait for this import.
    from wordle.settings.command import saved_defaults

    notices: list[str] = []
    defaults = saved_defaults(notices.append)
    if "messages" in defaults:
        choose_message_language(str(defaults.pop("messages")))
    return defaults, notices


def run(arguments: list[str] | None = None) -> int:
    """Run a command line, by default that of this process, and return the exit status."""
    prepare_streams()
    try:
        wordle.main(arguments, prog_name="wordle", standalone_mode=False, obj=_load_settings())
    except click.UsageError as error:
        from wordle.terminal.usage import explain_usage_error

        print_notices(*explain_usage_error(error))
        return 2
    except click.Abort:
        raise KeyboardInterrupt from None
    except UsageError as error:
        print_notices(_("Error: {message}").format(message=error))
        return 2
    except (WordleError, OSError) as error:
        with suppress(OSError):
            print_notices(_("Error: {message}").format(message=error))
        # If stdout is what failed, Python would try to flush it again at exit, with a traceback.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0
