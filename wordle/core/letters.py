"""What counts as a word: four to eight of the letters A to Z, in any case, accents folded."""

import re
import unicodedata

ALPHABET = "abcdefghijklmnopqrstuvwxyz"
LENGTHS = range(4, 9)
DEFAULT_LENGTH = 5

# Letters that Unicode does not take apart into a plain letter and an accent.
_WHOLE_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})


def fold(text: str) -> str:
    """The text as the game spells it: " Café" is "cafe"."""
    text = text.strip().casefold()
    if text.isascii():
        return text
    taken_apart = unicodedata.normalize("NFKD", text).translate(_WHOLE_LETTERS)
    return re.sub("[\u0300-\u036f]", "", taken_apart)


def is_letters(word: str) -> bool:
    return word.isascii() and word.isalpha()


def is_playable(word: str) -> bool:
    return len(word) in LENGTHS and is_letters(word)
