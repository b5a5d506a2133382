"""Translation of messages, with the usual gettext names.

Messages are English until the command line installs a catalogue, so the Python API is English in
every locale. Translate whole sentences, and give the placeholders names:

    _("{word} is not a word in the dictionary.").format(word=word)
    ngettext("{count} try left", "{count} tries left", count).format(count=count)
"""

from gettext import NullTranslations

_translations = NullTranslations()


def use_translations(translations: NullTranslations) -> None:
    """Translate all later messages with this catalogue."""
    global _translations
    _translations = translations


def _(message: str) -> str:
    """Return the message in the user's language."""
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    """Return the form of the message that goes with `count` in the user's language."""
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """Translate a short message that would be ambiguous without its context."""
    return _translations.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a constant for translation. Pass the constant to `_` at the time that it is shown."""
    return message
