"""click's errors in a command line, in the player's language. click itself has only English."""

from collections.abc import Iterable

import click

from wordle.core.translation import _


def explain_usage_error(error: click.UsageError) -> list[str]:
    """Return the lines to print for an error: its cause, and where to find help."""
    command = error.ctx.command_path if error.ctx else "wordle"
    return [
        _("Error: {message}").format(message=_cause(error)),
        _("For help: {command}").format(command=f"{command} --help"),
    ]


def expected_value(error: click.BadParameter, value_type: object) -> str:
    """Say what kind of value was needed. Our own types have already said so in the error."""
    if isinstance(value_type, click.IntRange) and value_type.max is not None:
        message = _("It must be a whole number from {low} to {high}.")
        return message.format(low=value_type.min, high=value_type.max)
    if isinstance(value_type, click.IntRange):
        return _("It must be a whole number of at least {low}.").format(low=value_type.min)
    if value_type is click.INT:
        return _("It must be a whole number.")
    if value_type is click.BOOL:
        return _("It must be one of these: {choices}.").format(choices="true, false")
    if isinstance(value_type, click.Choice):
        choices = ", ".join(map(str, value_type.choices))
        return _("It must be one of these: {choices}.").format(choices=choices)
    return error.message


def unknown_command(name: str, commands: Iterable[str]) -> str:
    """Say that there is no such command, and which may have been meant."""
    from difflib import get_close_matches  # The settings import this module at start-up.

    message = _("There is no command {name}.").format(name=repr(name))
    return _with_suggestions(message, get_close_matches(name, commands))


def _with_suggestions(message: str, similar_names: list[str] | None) -> str:
    if not similar_names:
        return message
    return message + " " + _("Did you mean {names}?").format(names=" / ".join(similar_names))


def _cause(error: click.UsageError) -> str:
    if isinstance(error, click.BadParameter) and error.param is not None:
        param = error.param
        is_option = isinstance(param, click.Option)
        name = param.opts[0] if is_option else param.human_readable_name.strip("[].")
        if isinstance(error, click.MissingParameter):
            return _("{name} is missing.").format(name=name)
        message = _("Invalid value for {name}. {reason}")
        return message.format(name=name, reason=expected_value(error, param.type))
    if isinstance(error, click.NoSuchOption):
        message = _("There is no option {name}.").format(name=error.option_name)
        return _with_suggestions(message, error.possibilities)
    if isinstance(error, click.BadOptionUsage):
        needs_value = "requires" in error.message
        message = _("{name} needs a value.") if needs_value else _("{name} takes no value.")
        return message.format(name=error.option_name)
    if error.message.startswith("Got unexpected extra argument"):
        arguments = error.message.partition("(")[2].removesuffix(")")
        return _("There are too many arguments: {arguments}").format(arguments=arguments)
    return error.message
