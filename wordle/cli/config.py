"""config, and the saved settings as the options' defaults."""

import click

from wordle.cli import options
from wordle.core.rules import DEFAULT_LENGTH, LENGTHS
from wordle.errors import UsageError
from wordle.store.paths import settings_path
from wordle.store.settings import Value, read_settings, write_setting
from wordle.system.console import print_lines, print_notices
from wordle.system.languages import all_languages, find_language
from wordle.ui.views.keyboard import KEYBOARDS
from wordle.ui.views.theme import THEMES


def _bundled_tag(text: str) -> str:
    if not find_language(tag := options.language_tag(text)):
        bundled = ", ".join(language.alphabet.lang for language in all_languages())
        raise ValueError(f"{text!r} is not one of the bundled languages: {bundled}.")
    return tag


# Each key is an option's name, with its type and what holds when it is not set.
SETTINGS: dict[str, tuple[click.ParamType, Value]] = {  # type: ignore[type-arg]
    "theme": (click.Choice(list(THEMES), case_sensitive=False), "standard"),
    "keyboard": (click.Choice(list(KEYBOARDS), case_sensitive=False), "the language's own"),
    "lang": (options.ParsedType("tag", _bundled_tag), "en"),
    "length": (options.int_range(LENGTHS), DEFAULT_LENGTH),
    "animation": (click.BOOL, True),
    **dict.fromkeys(("hard", "strict", "copy", "light", "spoiler", "ascii"), (click.BOOL, False)),
}
_PARAMETERS = {"theme": "style", "ascii": "in_ascii"}  # Where the code has another name.


@click.command()
@click.argument("key", required=False)
@click.argument("value", required=False)
@click.option("--unset", is_flag=True, help="Forget the setting.")
def config(key: str | None, value: str | None, unset: bool) -> None:
    """List, show or set your saved settings.

    \b
      wordle config
      wordle config theme contrast
      wordle config hard true
      wordle config theme --unset

    A flag outranks the environment, which outranks a saved setting.
    """
    if unset and (key is None or value is not None):
        raise UsageError("--unset takes a KEY and no VALUE.")
    path = settings_path()
    try:
        if key is None:
            saved = read_settings(path, _checked, print_notices)
            for name, (_, usual) in SETTINGS.items():
                note = "" if name in saved else " (default)"
                print_lines(f"{name:<11}{_shown(saved.get(name, usual))}{note}")
            print_notices(f"They are kept in {path}")
        elif unset or value is not None:
            write_setting(path, _known(key), None if value is None else _checked(key, value))
        else:
            print_lines(
                _shown(
                    read_settings(path, _checked, print_notices).get(key, SETTINGS[_known(key)][1])
                )
            )
    except ValueError as error:
        raise UsageError(str(error)) from error


def saved_defaults() -> dict[str, Value]:
    """By the name of the option's parameter."""
    saved = read_settings(settings_path(), _checked, print_notices)
    return {_PARAMETERS.get(key, key): value for key, value in saved.items()}


def _known(key: str) -> str:
    if key not in SETTINGS:
        raise ValueError(f"{key[:30]!r} is not a setting. They are {', '.join(SETTINGS)}.")
    return key


def _checked(key: str, text: str) -> Value:
    try:
        value: Value = SETTINGS[_known(key)][0].convert(text, None, None)
    except click.BadParameter as error:
        raise ValueError(f"Bad value for {key}: {error.message}") from error
    return value


def _shown(value: Value) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
