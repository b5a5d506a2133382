"""The alphabet of a language that is not bundled, made from the letters of a player's words."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from wordle.core.alphabet import ENGLISH, Alphabet

UNKNOWN_LANG = "und"  # The standard tag for "undetermined".
LATIN = "LATIN"
_MOST_LETTERS = 120
# A short list lacks some of its script's letters, which a guess may still need.
_BASIC_LETTERS = {
    LATIN: ENGLISH.letters,
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
}


class UnplayableScript(ValueError):
    """The message completes "The words are ..."."""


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
        raise UnplayableScript("written from right to left, which the tiles cannot show")
    if any(unicodedata.east_asian_width(letter) in ("W", "F") for letter in letters):
        raise UnplayableScript("in letters two columns wide, which the tiles cannot show")
    if script == "GREEK":  # Its accents mark the stress, and capitals drop them.
        letters = {unicodedata.normalize("NFD", letter)[0] for letter in letters}
    letters.update(_BASIC_LETTERS.get(script, ""))
    if not letters or len(letters) > _MOST_LETTERS:
        raise UnplayableScript(f"not in an alphabet of at most {_MOST_LETTERS} letters")
    return Alphabet(lang, "".join(sorted(letters)), own=True)


def _script(char: str) -> str:
    return LATIN if char.isascii() else unicodedata.name(char, "?").split()[0]
