"""An alphabet folds text into tiles, capitalises them and numbers them. Nothing else does."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from wordle.errors import UnsupportedScriptError

# Letters that Unicode does not take apart into a plain letter and an accent.
_WHOLE_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})
_ACCENTS = "[\u0300-\u036f]"


@dataclass(frozen=True)
class Alphabet:
    lang: str  # The language whose alphabet it is, such as "es".
    letters: str  # Its tiles in order, in lower case. An accent on any other letter is dropped.
    own: bool = False  # Made from a player's list, so that `lang` alone does not tell its letters.

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z]{2,3}", self.lang):
            raise ValueError(f"a language is two or three lower-case letters, not {self.lang!r}")
        distinct = len(set(self.letters)) == len(self.letters)
        if not (distinct and self.letters.isalpha() and self.letters == self.letters.casefold()):
            raise ValueError(f"an alphabet is distinct lower-case letters, not {self.letters!r}")

    def fold(self, text: str) -> str:
        """The text as tiles spell it: " Café" is "cafe" in English."""
        return unicodedata.normalize("NFC", text.strip()).translate(self._folds)

    def spells(self, word: str) -> bool:
        """Whether the word is tiles of this alphabet and nothing else."""
        return bool(word) and not word.strip(self.letters)

    def upper(self, text: str) -> str:
        """Capitals, one for each letter: ß stays, since SS would be two."""
        return text.translate(self._capitals)

    def lower(self, text: str) -> str:
        """Lower case with every accent kept: a word's true spelling."""
        text = unicodedata.normalize("NFC", text.strip())
        return (text.replace("I", "ı") if self._has_two_is else text).replace("İ", "i").lower()

    def number(self, letter: str) -> int:
        return self.letters.index(letter)

    def numbers(self, words: Iterable[str]) -> bytes:
        """The number of every letter of the words, end to end."""
        numbering = {ord(letter): number for number, letter in enumerate(self.letters)}
        return "".join(words).translate(numbering).encode("latin-1")

    @property
    def _has_two_is(self) -> bool:
        return "ı" in self.letters  # As in Turkish, where I is the capital of ı, and İ of i.

    @cached_property
    def _folds(self) -> "_Translation":
        return _Translation(self._fold_one)

    @cached_property
    def _capitals(self) -> "_Translation":
        return _Translation(self._capital)

    def _fold_one(self, char: str) -> str:
        char = self.lower(char).casefold() if char.isalpha() else char
        if self.spells(char):
            return char
        bare = re.sub(_ACCENTS, "", unicodedata.normalize("NFKD", char)).casefold()
        return bare if self.spells(bare) else bare.translate(_WHOLE_LETTERS)

    def _capital(self, char: str) -> str:
        if char == "i" and self._has_two_is:
            return "İ"
        return char.upper() if len(char.upper()) == 1 else char


class _Translation(dict[int, str]):
    """A table for `str.translate` that works each character out when it first meets it."""

    def __init__(self, convert: Callable[[str], str]) -> None:
        self._convert = convert

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, self._convert(chr(code)))


ENGLISH = Alphabet("en", "abcdefghijklmnopqrstuvwxyz")


UNKNOWN_LANG = "und"  # The standard tag for "undetermined".
LATIN = "LATIN"
_MOST_LETTERS = 120
# A short list lacks some of its script's letters, which a guess may still need.
_BASIC_LETTERS = {
    LATIN: ENGLISH.letters,
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
}


def main_script(words: Sequence[str]) -> str:
    """The one that most of the words are in, by Unicode's name for it."""
    sample = words[:: len(words) // 1000 + 1]
    scripts = Counter(_script(word[0]) for word in sample if word)
    return max(scripts, key=scripts.__getitem__, default=LATIN)


def alphabet_of(words: Sequence[str], lang: str) -> Alphabet:
    """Every letter of their script that the words use is a tile of its own."""
    script = main_script(words)
    used = set(unicodedata.normalize("NFC", "".join(words)))
    # Folding makes a final sigma a plain one, and ß two letters.
    used = set(
        "".join(char.casefold() for char in used if char.isalpha() and _script(char) == script)
    )
    letters = set(filter(str.isalpha, used))
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
        raise UnsupportedScriptError("written from right to left, which the tiles cannot show")
    if any(unicodedata.east_asian_width(letter) in ("W", "F") for letter in letters):
        raise UnsupportedScriptError("in letters two columns wide, which the tiles cannot show")
    if script == "GREEK":  # Its accents mark the stress, and capitals drop them.
        letters = {unicodedata.normalize("NFD", letter)[0] for letter in letters}
    letters.update(_BASIC_LETTERS.get(script, ""))
    if not letters or len(letters) > _MOST_LETTERS:
        raise UnsupportedScriptError(f"not in an alphabet of at most {_MOST_LETTERS} letters")
    return Alphabet(lang, "".join(sorted(letters)), own=True)


def _script(char: str) -> str:
    return LATIN if char.isascii() else unicodedata.name(char, "?").split()[0]
