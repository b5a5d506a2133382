"""The exceptions whose messages reach the user, and the checks on the public API's arguments."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

T = TypeVar("T")

# A function that shows a notice about something that does not stop the program.
Warn = Callable[[str], None]


class WordleError(Exception):
    """A failure to show to the user. The message names the cause and what to do about it."""


class UsageError(WordleError):
    """The command line asks for something impossible. The exit status is 2."""


class CorruptDatabaseError(Exception):
    """The history file holds something that no release writes, so it may be damaged."""


class InvalidImportError(ValueError):
    """A file cannot be imported. The message is a sentence that says why."""


class InvalidWordFileError(ValueError):
    """A word file cannot be read. The message completes a sentence that starts with its name."""


class InvalidColoursError(ValueError):
    """The colours typed for a guess cannot be read, or no answer could produce them."""


class UnsupportedScriptError(ValueError):
    """The words are written in a script that the tiles cannot show."""


def check_type(name: str, value: Any, expected: type) -> None:
    """Raise a TypeError that names the argument unless its value has the expected type."""
    is_bool_for_int = expected is int and isinstance(value, bool)
    if is_bool_for_int or not isinstance(value, expected):
        raise TypeError(f"{name} must be {expected.__name__}, not {type(value).__name__}")


def checked_tuple(name: str, values: Iterable[T], item_type: type) -> tuple[T, ...]:
    """Return an argument's items as a tuple, or raise a TypeError that names the argument.

    A string is refused, because it would be taken apart into letters.
    """
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise TypeError(
            f"{name} must be a list of {item_type.__name__}, not {type(values).__name__}"
        )
    items = tuple(values)
    for item in items:
        if type(item) is not item_type:
            check_type(f"each item of {name}", item, item_type)
    return items
