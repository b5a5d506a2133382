"""Every exception that the program raises on purpose."""

from collections.abc import Callable

# A function that shows a notice about something that does not stop the program.
Warn = Callable[[str], None]


class WordleError(Exception):
    """A failure to show to the user. The message names the cause and what to do about it."""


class UsageError(WordleError):
    """The command line asks for something impossible. The exit status is 2."""


class CorruptDatabaseError(Exception):
    """The history file holds something that no release writes, so it may be damaged."""


class InvalidImportError(ValueError):
    """A file cannot be imported. The message says why."""


class InvalidColoursError(ValueError):
    """The colours typed for a guess cannot be read, or no answer could produce them."""


class UnsupportedScriptError(ValueError):
    """The words are written in a script that the tiles cannot show."""


class AmbiguousColumnError(ValueError):
    """It is not clear which column of a table holds the words."""


class InvalidLiteralError(ValueError):
    """A JSON, JavaScript or Python list of words cannot be parsed."""
