"""Choosing the language of messages, and loading its gettext catalogue."""

import os
from pathlib import Path

from wordle.core.alphabet import ENGLISH
from wordle.core.translation import use_catalogue
from wordle.system.languages import find_language, language_tag_for_name, locale_language

FOLDER = Path(__file__).parent.parent / "locale"
DOMAIN = "wordle"


def choose_message_language(saved_tag: str | None = None) -> None:
    """Translate later messages as WORDLE_MESSAGES says, or else the setting, or else the locale."""
    tag = os.environ.get("WORDLE_MESSAGES") or saved_tag
    if tag:
        language = find_language(tag) or find_language(language_tag_for_name(tag) or "")
    else:
        language = locale_language()

    if language is None or language.alphabet == ENGLISH:
        use_catalogue(None)
    else:
        import gettext  # Messages in English need no catalogue.

        use_catalogue(gettext.translation(DOMAIN, FOLDER, [language.alphabet.lang], fallback=True))
