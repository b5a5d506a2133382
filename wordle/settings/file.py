"""The settings file. It is TOML, but is read line by line, so that a bad line affects no other."""

import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wordle.core.translation import _
from wordle.errors import Warn, WordleError
from wordle.files.paths import replace_file

SettingValue = str | int | bool
# A function that takes a setting's key and text, and returns its value or raises ValueError.
SettingParser = Callable[[str, str], SettingValue]

_SIZE_LIMIT_BYTES = 64 * 1024  # A real settings file has only a few lines.
_BYTE_ORDER_MARK = "\ufeff"


def read_settings(path: Path, parse: SettingParser, warn: Warn) -> dict[str, SettingValue]:
    """Return the valid settings in the file. Any problems are reported in one warning."""
    try:
        text = _read_text(path).removeprefix(_BYTE_ORDER_MARK)
    except WordleError as error:
        warn(str(error))
        return {}

    settings = {}
    problems = []
    for number, line in enumerate(_split_lines(text), 1):
        try:
            for key, value in tomllib.loads(line).items():
                settings[key] = parse(key, str(value))
        except tomllib.TOMLDecodeError:
            problems.append((number, _('it is not of the form key = "value".')))
        except (ValueError, RecursionError) as error:
            problems.append((number, str(error)))
    if problems:
        number, reason = problems[0]
        message = _("Skipping {path}, line {number}: {reason}")
        notice = message.format(path=path, number=number, reason=reason)
        if len(problems) > 1:
            notice += " " + _("Other lines skipped: {count}.").format(count=len(problems) - 1)
        warn(notice)
    return settings


def write_setting(path: Path, key: str, value: SettingValue | None) -> None:
    """Change one setting, or remove it if the value is None. Nothing else in the file changes."""
    if value is None and not path.exists():
        return
    with _lock(path):
        new_text = _with_setting(_read_text(path), key, value)
        replace_file(path, [new_text.encode("utf-8", "surrogateescape")])


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    """Wait until no other process is changing the file, and keep the others out meanwhile.

    The lock is on a second file, because the first is replaced. Closing that file releases it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_suffix(".lock").open("ab") as file:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _with_setting(old_text: str, key: str, value: SettingValue | None) -> str:
    body = old_text.removeprefix(_BYTE_ORDER_MARK)
    prefix = _BYTE_ORDER_MARK if old_text.startswith(_BYTE_ORDER_MARK) else ""
    newline = "\r\n" if "\r\n" in body else "\n"

    lines = []
    found = False
    for line in _split_lines(body):
        if _key_of(line) != key:
            lines.append(line)
        elif value is not None:
            lines.append(_with_value(line, key, value))
            found = True
    if value is not None and not found:
        lines.append(_with_value(line="", key=key, value=value))
    return prefix + "".join(line + newline for line in lines)


def _split_lines(text: str) -> list[str]:
    """Split text at its line endings.

    `str.splitlines` would also split at characters such as U+2028, which a comment may contain.
    """
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if lines[-1] == "":
        lines.pop()  # The ending of the last line does not start another one.
    return lines


def _key_of(line: str) -> str:
    """Return the key that a line sets, without any quotes. The value need not be valid TOML."""
    return line.partition("=")[0].strip(" \t\"'")


def _with_value(line: str, key: str, value: SettingValue) -> str:
    """Return the line with a new value, keeping its spacing and comment if it is valid TOML."""
    import tomlkit  # This is slow to import, and only writing needs it.

    try:
        document = tomlkit.parse(line)
    except tomlkit.exceptions.ParseError:
        document = tomlkit.document()
    document[key] = value
    return document.as_string().rstrip("\n")


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_SIZE_LIMIT_BYTES)
    except FileNotFoundError:
        return ""
    except OSError as error:
        message = _("Cannot read the settings ({reason}): {path}")
        raise WordleError(message.format(reason=error.strerror, path=path)) from error
    if len(data) == _SIZE_LIMIT_BYTES:
        message = _("The settings file is too large (the limit is {size} KiB): {path}")
        raise WordleError(message.format(size=_SIZE_LIMIT_BYTES // 1024, path=path))
    if b"\0" in data:  # This is the sign of UTF-16, which some Windows editors write.
        raise WordleError(_("The settings must be saved as UTF-8 text: {path}").format(path=path))
    # With surrogateescape, a comment in another encoding is written back exactly as it was.
    return data.decode("utf-8", "surrogateescape")
