"""The bundled languages, and which of them the user wants for messages.

Each language is a folder of text files, which are read when they are first needed.
"""

import os
import sys
from datetime import date
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.record import language_of
from wordle.core.rules import BUNDLED_LENGTHS, DEFAULT_LENGTH
from wordle.core.translation import use_catalogue
from wordle.core.weights import WordGrade

# The word lists are inside the package when it is installed, and beside it in a checkout.
# Finding them by path saves importing importlib.resources at start-up.
_PACKAGE = Path(__file__).parent.parent
WORDS_FOLDER = _PACKAGE / "words" if (_PACKAGE / "words").is_dir() else _PACKAGE.parent / "words"
_DESCRIPTION_FILE = "language.txt"
# These are where gettext finds the translated messages.
CATALOGUE_FOLDER = _PACKAGE / "locale"
CATALOGUE_DOMAIN = "wordle"


class Language(NamedTuple):
    """A bundled language, as described by the `language.txt` in its folder.

    Attributes:
        name: The language's name in English, such as "Spanish".
        native_name: The name that its speakers use, such as "Español".
        alphabet: The letters that appear on tiles.
        keyboard: The rows of the on-screen keyboard.
        dictionary_tag: The tag of its usual enchant dictionary, such as "es_ES".
        capital_nouns: Whether all nouns are capitalised, as in German.
        encodings: The codec names of the non-Unicode encodings that its text files may use.
        articles: The articles that its vocabulary lists put before nouns, such as "der".
        example: An answer, and a guess that gets all three colours, for the help page.
    """

    name: str
    native_name: str
    alphabet: Alphabet
    keyboard: tuple[str, ...]
    dictionary_tag: str
    capital_nouns: bool
    encodings: tuple[str, ...]
    articles: tuple[str, ...]
    example: tuple[str, ...]

    @property
    def folder(self) -> Path:
        """The folder that has the language's word lists."""
        return WORDS_FOLDER / self.alphabet.lang

    def read_lines(self, file_name: str) -> list[str]:
        """Return the lines of a file in the language's folder, without comments or blank lines.

        A missing file counts as empty.
        """
        return _read_lines(self.folder / file_name)

    def lengths(self) -> list[int]:
        """Return the word lengths for which the language has a list of answers."""
        return [
            length for length in BUNDLED_LENGTHS if (self.folder / f"answers-{length}.txt").exists()
        ]

    def schedule(self, day: date) -> list[str]:
        """Return the daily words in order, spelled with their accents, as they are on this day.

        daily.txt never changes. An unfair word in it is replaced from a certain date onwards, so
        that every earlier date keeps its word.
        """
        replacements = {}
        for line in _read_cached_lines(self, "daily-replacements.txt"):
            first_day, unfair_word, fair_word = line.split()
            if day >= date.fromisoformat(first_day):
                replacements[unfair_word] = fair_word
        words = _read_cached_lines(self, "daily.txt")
        return [replacements.get(word, word) for word in words] if replacements else list(words)

    def answers(self, length: int) -> dict[str, str]:
        """Return the possible answers, mapping each one's tiles to its spelling with accents."""
        return _read_answers(self, length)

    def guesses(self, length: int) -> dict[str, WordGrade]:
        """Return the accepted guesses, mapping each one's tiles to its grade."""
        return _read_guesses(self, length)

    def resemblance(self, text: str) -> int:
        """Count the pairs of letters in a text that are common in this language."""
        return sum(map(_common_letter_pairs(self).__contains__, pairwise(text.lower())))

    def meaning(self, word: str) -> str | None:
        """Return a one-line definition of an answer, or None if there is none."""
        return _read_meanings(self, len(word)).get(word)

    def offensive_words(self) -> set[str]:
        """Return the obscene words, which are valid guesses but are avoided by the solver."""
        return set(self.read_lines("offensive.txt"))

    def slurs(self) -> set[str]:
        """Return the slurs, which are in no bundled list but may be in a user's."""
        return set(self.read_lines("slurs.txt"))


_message_language: Language | None = None


@cache
def find_language(tag: str) -> Language | None:
    """Return the bundled language for a tag such as "es" or "pt_BR", or None if there is none."""
    lang = language_of(tag)
    if not lang.isalpha():  # It is about to be used as the name of a folder.
        return None
    lines = _read_lines(WORDS_FOLDER / lang / _DESCRIPTION_FILE)
    if not lines:
        return None
    fields = dict(line.split(": ", 1) for line in lines)
    return Language(
        name=fields["name"],
        native_name=fields["native name"],
        alphabet=Alphabet(lang, fields["letters"]),
        keyboard=tuple(fields["keyboard"].split()),
        dictionary_tag=fields["dictionary"],
        capital_nouns=fields.get("nouns") == "capital",
        encodings=tuple(fields["encodings"].split()),
        articles=tuple(fields.get("articles", "").split()),
        example=tuple(fields["example"].split()),
    )


def all_languages() -> list[Language]:
    """Return every bundled language, ordered by tag."""
    tags = sorted(path.parent.name for path in WORDS_FOLDER.glob(f"*/{_DESCRIPTION_FILE}"))
    languages = [find_language(tag) for tag in tags]
    return [language for language in languages if language is not None]


def language_tag_for_name(name: str) -> str | None:
    """Return the tag of the bundled language with this English or native name, or None.

    Case and accents are ignored, so "Español", "espanol" and "SPANISH" all give "es".
    """
    wanted = ENGLISH.fold(name)
    for language in all_languages():
        if wanted in (ENGLISH.fold(language.name), ENGLISH.fold(language.native_name)):
            return language.alphabet.lang
    return None


def bundled_alphabet(lang: str) -> Alphabet | None:
    """Return the alphabet of a bundled language, or None if the language is not bundled."""
    language = find_language(lang)
    return language.alphabet if language else None


def choose_message_language(configured_language: str | None = None) -> None:
    """Choose the language into which later messages are translated.

    WORDLE_MESSAGES comes first, then `configured_language` from the settings file, and then the
    locale. The first two may each be a tag such as "es" or a name such as "Spanish".
    """
    global _message_language
    tag_or_name = os.environ.get("WORDLE_MESSAGES") or configured_language
    if tag_or_name:
        language = find_language(tag_or_name)
        if language is None:
            tag = language_tag_for_name(tag_or_name)
            language = find_language(tag) if tag else None
    else:
        language = locale_language()

    if language is None or language.alphabet == ENGLISH:
        _message_language = None
        use_catalogue(None)
    else:
        import gettext  # Messages in English need no catalogue.

        _message_language = language
        use_catalogue(
            gettext.translation(
                CATALOGUE_DOMAIN, CATALOGUE_FOLDER, [language.alphabet.lang], fallback=True
            )
        )


def message_language() -> Language | None:
    """Return the language that was chosen for messages, or None if that is English."""
    return _message_language


def locale_language() -> Language | None:
    """Return the user's preferred bundled language, or None if that is English or there is none."""
    for locale_name in _preferred_locales():
        # The tag may be followed by an encoding and a modifier, as in "de_DE.UTF-8@euro".
        without_modifier, _, _modifier = locale_name.partition("@")
        tag, _, _encoding = without_modifier.partition(".")
        language = find_language(tag)
        if language is not None:
            return None if language.alphabet == ENGLISH else language
    return None


def _preferred_locales() -> list[str]:
    """Return names such as "es_ES.UTF-8", best first, from the variables that gettext reads."""
    name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG")
    if name in ("C", "POSIX"):
        return []  # These ask for untranslated messages, so gettext ignores LANGUAGE.
    if names := os.environ.get("LANGUAGE") or name:
        return names.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        language_id = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return [locale.windows_locale.get(language_id, "")]
    return []


def _read_lines(path: Path) -> list[str]:
    try:
        lines = path.read_text(encoding="utf-8").splitlines()
    except FileNotFoundError:
        return []
    return [line for line in lines if line and line[0] != "#"]


@cache
def _read_cached_lines(language: Language, file_name: str) -> tuple[str, ...]:
    return tuple(language.read_lines(file_name))


@cache
def _read_answers(language: Language, length: int) -> dict[str, str]:
    spellings = language.read_lines(f"answers-{length}.txt")
    # Folding the whole list in one call is much faster than folding each word.
    words = language.alphabet.fold(" ".join(spellings)).split()
    return dict(zip(words, spellings, strict=True))


@cache
def _common_letter_pairs(language: Language) -> set[tuple[str, str]]:
    words = language.answers(DEFAULT_LENGTH).values()
    return {pair for word in words for pair in pairwise(f"\n{word}")}


@cache
def _read_guesses(language: Language, length: int) -> dict[str, WordGrade]:
    # There are thousands of words but only a few grades, so each grade is parsed once.
    parse_grade = cache(_parse_grade)
    guesses = {}
    for line in language.read_lines(f"guesses-{length}.txt"):
        word, _, grade = line.partition(" ")
        guesses[word] = parse_grade(grade)
    return guesses


def _parse_grade(text: str) -> WordGrade:
    """Parse a grade such as "35", or "35 i" for an inflected form."""
    level, _, marker = text.partition(" ")
    return WordGrade(level=int(level), inflected=marker == "i")


@cache
def _read_meanings(language: Language, length: int) -> dict[str, str]:
    meanings = {}
    for line in language.read_lines(f"meanings-{length}.txt"):
        word, _, meaning = line.partition(" ")
        meanings[word] = meaning
    return meanings
