"""The loop of line mode, which never moves the cursor. It serves pipes and screen readers."""

from wordle.core.translation import _
from wordle.play.mode import Mode
from wordle.terminal.console import (
    exiting_on_signals,
    print_lines,
    print_notices,
    print_wrapped,
    read_line,
)


def play_in_lines(mode: Mode) -> None:
    """Play with one guess on each line of input, until the rounds or the input end."""
    is_first_round = True
    while True:
        with exiting_on_signals():
            try:
                _play_round(mode, is_first_round)
            finally:
                mode.close()
                _print_notices(mode)
        if not mode.is_over:
            return
        mode.print_ending()
        if not (mode.is_series and mode.has_next_round):
            return
        print_lines("")
        mode = mode.next_round()
        is_first_round = False


def _play_round(mode: Mode, with_help: bool) -> None:
    mode.begin()
    _print_notices(mode)
    print_lines(mode.preferences.style.bold(f"Wordle: {mode.title()}"))
    if with_help and not mode.is_over:
        mode.print_help(_commands_help(mode))
    mode.print_changes()
    print_wrapped(*mode.greeting().splitlines())

    while not mode.is_over:
        text = read_line(f"{mode.prompt()}: ")
        if text is None or text.lower() == "/quit":
            return
        _handle_line(mode, text)
        # Even after a refusal there may be new turns, which another terminal has played.
        mode.print_changes()
        _print_notices(mode)


def _handle_line(mode: Mode, text: str) -> None:
    command = text.lower()
    for action in mode.actions():
        # Line mode asks no questions, so an action that has one needs its whole command.
        is_its_key = command == action.key and not action.question
        if action.command and command and (command == action.command or is_its_key):
            print_wrapped(*action.run().splitlines())
            return
    if command in ("/help", "?"):
        mode.print_help(_commands_help(mode))
    elif command.startswith("/"):
        print_wrapped(_("There is no such command.") + " " + _commands_help(mode))
    elif (refusal := mode.submit(text)) is not None:
        print_wrapped(refusal)


def _commands_help(mode: Mode) -> str:
    commands = ", ".join([*(each.command for each in mode.actions() if each.command), "/help"])
    return _("Type a guess and press Enter, or type {commands} or /quit.").format(commands=commands)


def _print_notices(mode: Mode) -> None:
    print_notices(*mode.context.notices.take())
