"""The `config` command, and the saved settings as defaults for the other commands' options."""

import os
from typing import NamedTuple

import click

from wordle.core.record import DEFAULT_LANG
from wordle.core.rules import BUNDLED_LENGTHS, DEFAULT_LENGTH
from wordle.core.translation import N_, _
from wordle.errors import UsageError, Warn
from wordle.files.paths import settings_path
from wordle.lexicon.languages import all_languages, find_language
from wordle.lexicon.options import parse_language
from wordle.settings.file import SettingValue, read_settings, write_setting
from wordle.terminal import options
from wordle.terminal.console import escape_controls, print_lines, print_notices
from wordle.terminal.keyboard import KEYBOARDS
from wordle.terminal.theme import THEMES
from wordle.terminal.usage import expected_value


class Setting(NamedTuple):
    """The type of a setting, and its default. That is a phrase where no one value applies."""

    type: click.ParamType  # type: ignore[type-arg]
    default: SettingValue


def _parse_bundled_language(text: str) -> str:
    tag = parse_language(text)
    if find_language(tag) is None:
        bundled = ", ".join(language.alphabet.lang for language in all_languages())
        message = _("{text} is not one of the bundled languages: {languages}.")
        raise ValueError(message.format(text=repr(text), languages=bundled))
    return tag


def _parse_folder(text: str) -> str:
    # A relative path would mean another folder wherever the program is started.
    path = os.path.expanduser(text)
    if not os.path.isabs(path) or "\0" in path:
        message = _("{text} is not a full path. To choose a folder: wordle sync FOLDER")
        raise ValueError(message.format(text=repr(text)))
    return path


_LANGUAGE = options.ParsedType("language", _parse_bundled_language)
_OFF = Setting(click.BOOL, False)

# Each key except "messages" and "sync" is also the name of an option.
SETTINGS = {
    "theme": Setting(click.Choice(list(THEMES), case_sensitive=False), "standard"),
    "keyboard": Setting(
        click.Choice(list(KEYBOARDS), case_sensitive=False), N_("the language's own")
    ),
    "lang": Setting(_LANGUAGE, "en"),
    "messages": Setting(_LANGUAGE, N_("the locale's")),
    "length": Setting(options.int_range(BUNDLED_LENGTHS), DEFAULT_LENGTH),
    "animation": Setting(click.BOOL, True),
    "hard": _OFF,
    "strict": _OFF,
    "copy": _OFF,
    "light": _OFF,
    "spoiler": _OFF,
    "ascii": _OFF,
    "short": _OFF,
    "screen-reader": _OFF,
    "sync": Setting(options.ParsedType("folder", _parse_folder), N_("no folder")),
}


@click.command()
@click.argument("key", required=False)
@click.argument("value", required=False)
@click.option("--unset", is_flag=True, help="Remove the setting, so that its default applies.")
def config(key: str | None, value: str | None, unset: bool) -> None:
    """List, show or change your saved settings.

    \b
      wordle config
      wordle config theme contrast
      wordle config hard true
      wordle config theme --unset

    The setting `messages` chooses the language of the program's own text, and `sync` is the folder
    of `wordle sync`. Each of the others is the default for the option of the same name. An option
    on the command line overrides an environment variable, which overrides a setting.
    """
    if unset and (key is None or value is not None):
        raise UsageError(_("--unset takes a KEY and no VALUE."))
    try:
        if key is None:
            _list_settings()
        elif value is not None:
            write_setting(settings_path(), key, _parse_setting(key, value))
        elif unset:
            _find_setting(key)
            write_setting(settings_path(), key, None)
        else:
            print_lines(_format_value(key, saved_settings()))
    except ValueError as error:
        raise UsageError(str(error)) from error


def saved_settings(warn: Warn = print_notices) -> dict[str, SettingValue]:
    """Return the valid settings in the settings file."""
    return read_settings(settings_path(), _parse_setting, warn)


def saved_defaults(warn: Warn) -> dict[str, SettingValue]:
    """Return the saved settings by the names of the options' parameters.

    A saved value that equals the default is left out, so that it behaves exactly like no setting.
    For example, `hard = false` must not stop `play` from resuming a game in hard mode.
    """
    defaults = {}
    for key, value in saved_settings(warn).items():
        # The default language can be written either as "en" or with its region.
        is_default = value == SETTINGS[key].default or (key == "lang" and value == DEFAULT_LANG)
        if not is_default:
            defaults[key.replace("-", "_")] = value
    return defaults


def _list_settings() -> None:
    saved = saved_settings()
    for key in SETTINGS:
        value = _format_value(key, saved)
        text = value if key in saved else _("{value} (default)").format(value=value)
        print_lines(f"{key:<14} {text}")
    print_notices(_("They are kept in {path}").format(path=settings_path()))


def _find_setting(key: str) -> Setting:
    if key not in SETTINGS:
        message = _("{key} is not a setting. The settings are {settings}.")
        raise ValueError(message.format(key=repr(key[:30]), settings=", ".join(SETTINGS)))
    return SETTINGS[key]


def _parse_setting(key: str, text: str) -> SettingValue:
    try:
        value: SettingValue = _find_setting(key).type.convert(text, None, None)
    except click.BadParameter as error:
        message = _("Invalid value for {name}. {reason}")
        reason = expected_value(error, SETTINGS[key].type)
        raise ValueError(message.format(name=key, reason=reason)) from error
    return value


def _format_value(key: str, saved: dict[str, SettingValue]) -> str:
    value = saved.get(key, _find_setting(key).default)
    if isinstance(value, bool):
        return str(value).lower()
    return escape_controls(str(value)) if key in saved else _(str(value))
