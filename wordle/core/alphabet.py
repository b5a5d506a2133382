"""Alphabets: the letters that appear on tiles, and how typed text is converted to them.

To *fold* a word is to spell it as its tiles do: in lower case, and without any accent that does
not make a separate letter in the language. In Spanish, "Árbol" folds to "arbol" and "Señor" to
"señor". The game works with folded words, and keeps the true spelling only for display.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordle.core.translation import _
from wordle.errors import UnsupportedScriptError, check_type, checked_tuple

UNKNOWN_LANG = "und"  # The standard language tag for "undetermined".
LATIN = "LATIN"

# Unicode does not decompose these into a plain letter and an accent.
_PLAIN_EQUIVALENTS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_COMBINING_ACCENTS = "[\u0300-\u036f]"
# A larger set of characters is not an alphabet, and would not fit on the keyboard.
_MAX_LETTERS = 120
_SCRIPT_SAMPLE_SIZE = 1000


@dataclass(frozen=True)
class Alphabet:
    """The letters of a language that appear on tiles.

    Attributes:
        lang: The language's tag without a region, such as "es".
        letters: The letters in order, in lower case.
        own: False for the alphabet of a bundled language, which `lang` alone identifies. It must
            be True for any other, such as one made from the player's own word list. A challenge
            code then includes the letters.
    """

    lang: str
    letters: str
    own: bool = False

    def __post_init__(self) -> None:
        check_type("lang", self.lang, str)
        check_type("letters", self.letters, str)
        object.__setattr__(self, "own", bool(self.own))
        if not re.fullmatch("[a-z]{2,3}", self.lang):
            raise ValueError(f"lang must be two or three lower-case letters, not {self.lang!r}")
        are_distinct = len(set(self.letters)) == len(self.letters)
        are_lower_case = self.letters.isalpha() and self.letters == self.letters.casefold()
        if not (are_distinct and are_lower_case):
            raise ValueError(f"letters must be distinct lower-case letters, not {self.letters!r}")

    def fold(self, text: str) -> str:
        """Return the text as the tiles spell it. In English, " Café" becomes "cafe"."""
        check_type("text", text, str)
        return unicodedata.normalize("NFC", text.strip()).translate(self._fold_table)

    def spells(self, word: str) -> bool:
        """Return whether a folded word is not empty, and uses only this alphabet's letters."""
        if type(word) is not str:  # Calling `check_type` for every word would slow a long list.
            check_type("word", word, str)
        # Stripping the letters leaves nothing only if there is no other character anywhere.
        return word != "" and word.strip(self.letters) == ""

    def upper(self, text: str) -> str:
        """Return the text in capitals, keeping its length. ß stays, because SS is two letters."""
        check_type("text", text, str)
        return text.translate(self._upper_table)

    def lower(self, text: str) -> str:
        """Return the text in lower case, with its accents but without surrounding spaces."""
        check_type("text", text, str)
        text = unicodedata.normalize("NFC", text.strip())
        if self._has_dotless_i:
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()

    def number(self, letter: str) -> int:
        """Return the letter's index in the alphabet."""
        check_type("letter", letter, str)
        if len(letter) != 1 or letter not in self.letters:
            raise ValueError(f"letter must be in the alphabet, and {letter!r} is not")
        return self.letters.index(letter)

    def numbers(self, words: Iterable[str]) -> bytes:
        """Return the index of every letter of every word, as one byte for each letter."""
        text = "".join(checked_tuple("words", words, str))
        if text and not self.spells(text):
            raise ValueError("words must use only the alphabet's letters")
        indices = {ord(letter): index for index, letter in enumerate(self.letters)}
        return text.translate(indices).encode("latin-1")

    @property
    def _has_dotless_i(self) -> bool:
        # In Turkish, I is the capital of ı, and İ is the capital of i.
        return "ı" in self.letters

    @cached_property
    def _fold_table(self) -> "_LazyTranslationTable":
        return _LazyTranslationTable(self._fold_character)

    @cached_property
    def _upper_table(self) -> "_LazyTranslationTable":
        return _LazyTranslationTable(self._upper_character)

    def _fold_character(self, char: str) -> str:
        if char.isalpha():
            char = self.lower(char).casefold()
        if self.spells(char):
            return char
        decomposed = unicodedata.normalize("NFKD", char)
        unaccented = re.sub(_COMBINING_ACCENTS, "", decomposed).casefold()
        if self.spells(unaccented):
            return unaccented
        return unaccented.translate(_PLAIN_EQUIVALENTS)

    def _upper_character(self, char: str) -> str:
        if char == "i" and self._has_dotless_i:
            return "İ"
        capital = char.upper()
        return capital if len(capital) == 1 else char


class _LazyTranslationTable(dict[int, str]):
    """A table for `str.translate` that converts each character the first time it is seen."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code_point: int) -> str:
        self[code_point] = self._convert(chr(code_point))
        return self[code_point]


ENGLISH = Alphabet("en", "abcdefghijklmnopqrstuvwxyz")

# A short word list does not use every letter of its script, but the player's guesses may.
_BASIC_LETTERS = {
    LATIN: ENGLISH.letters,
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
}


def main_script(words: Sequence[str]) -> str:
    """Return Unicode's name for the script that most of the words use, such as "CYRILLIC"."""
    step = len(words) // _SCRIPT_SAMPLE_SIZE + 1
    scripts = Counter(_script_of(word[0]) for word in words[::step] if word)
    if not scripts:
        return LATIN
    return scripts.most_common(1)[0][0]


def alphabet_from_words(words: Sequence[str], lang: str) -> Alphabet:
    """Build an alphabet for a language that is not bundled, from the letters that its words use.

    Raises UnsupportedScriptError if tiles cannot show the letters.
    """
    script = main_script(words)
    letters: set[str] = set()
    for char in set(unicodedata.normalize("NFC", "".join(words))):
        if char.isalpha() and _script_of(char) == script:
            # Case folding turns a final sigma into a plain one, and ß into two letters.
            letters.update(letter for letter in char.casefold() if letter.isalpha())

    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
        raise UnsupportedScriptError(_("The tiles cannot show words written from right to left."))
    if any(unicodedata.east_asian_width(letter) in ("W", "F") for letter in letters):
        raise UnsupportedScriptError(_("The tiles cannot show letters that are two columns wide."))

    if script == "GREEK":
        # Greek accents only mark the stress, and are not written on capitals.
        letters = {unicodedata.normalize("NFD", letter)[0] for letter in letters}
    letters.update(_BASIC_LETTERS.get(script, ""))
    if not letters or len(letters) > _MAX_LETTERS:
        message = _("The words are not in an alphabet of at most {limit} letters.")
        raise UnsupportedScriptError(message.format(limit=_MAX_LETTERS))
    return Alphabet(lang, "".join(sorted(letters)), own=True)


def _script_of(char: str) -> str:
    if char.isascii():
        return LATIN
    # A letter's Unicode name starts with its script, as in "GREEK SMALL LETTER ALPHA".
    return unicodedata.name(char, "?").split()[0]
