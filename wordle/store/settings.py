"""The settings file: TOML, a setting a line, so that a bad line spoils no other."""

import json
import tomllib
from collections.abc import Callable
from pathlib import Path

from wordle.errors import Warn, WordleError
from wordle.store.paths import replace_file

Value = str | int | bool
Check = Callable[[str, str], Value]  # From a key and its value as text. Raises ValueError.
_LONGEST = 1 << 16


def read_settings(path: Path, check: Check, warn: Warn) -> dict[str, Value]:
    try:
        lines = _lines(path)
    except WordleError as problem:
        warn(str(problem))
        return {}
    settings, faults = {}, []
    for number, line in enumerate(lines, 1):
        try:
            for key, value in tomllib.loads(line).items():
                settings[key] = check(key, str(value))
        except tomllib.TOMLDecodeError:
            faults.append(f'line {number}: it is not of the form key = "value".')
        except (ValueError, RecursionError) as error:
            faults.append(f"line {number}: {error}")
    if faults:
        more = f" And {len(faults) - 1} more." if faults[1:] else ""
        warn(f"Passing over {path}, {faults[0]}{more}")
    return settings


def write_setting(path: Path, key: str, value: Value | None) -> None:
    """None takes the setting out. Every other line stays as it is."""
    lines = [line for line in _lines(path) if line.partition("=")[0].strip(" \t\"'") != key]
    if value is not None:
        lines.append(f"{key} = {json.dumps(value)}")  # For these types, JSON's form is TOML's.
    if lines or path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, lines)


def _lines(path: Path) -> list[str]:
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(_LONGEST)
    except FileNotFoundError:
        return []
    except OSError as error:
        raise WordleError(f"Cannot read the settings ({error.strerror}): {path}") from error
    if len(text) == _LONGEST:
        raise WordleError(f"This is too large to be the settings: {path}")
    return text.splitlines()
