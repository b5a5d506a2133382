"""Translation of messages, with the usual gettext names.

Messages are in English until the command line installs a catalogue, so the Python API is English
in every locale. Translate whole sentences, and give the placeholders names:

    _("{word} is not a word in the dictionary.").format(word=word)
    ngettext("{count} try left", "{count} tries left", count).format(count=count)
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gettext import NullTranslations

_catalogue: "NullTranslations | None" = None
# A chat bot may answer in several languages at once, so each thread has its own value of this.
_temporary_catalogue: "ContextVar[NullTranslations]" = ContextVar("catalogue")


def use_catalogue(catalogue: "NullTranslations | None") -> None:
    """Translate all later messages with this catalogue, or leave them in English if it is None."""
    global _catalogue
    _catalogue = catalogue


@contextmanager
def using_catalogue(catalogue: "NullTranslations") -> Iterator[None]:
    """Translate with this catalogue until the block ends, without affecting other threads."""
    token = _temporary_catalogue.set(catalogue)
    try:
        yield
    finally:
        _temporary_catalogue.reset(token)


def _(message: str) -> str:
    """Return the message in the user's language."""
    catalogue = _temporary_catalogue.get(_catalogue)
    return message if catalogue is None else catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Return the form of the message that goes with `count` in the user's language."""
    catalogue = _temporary_catalogue.get(_catalogue)
    if catalogue is None:
        return singular if count == 1 else plural
    return catalogue.ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a constant for translation. Pass the constant to `_` at the time that it is shown."""
    return message
