"""Comparing a try with a word, and hiding a word in its clue."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.scoring import Mark

MAX_WORD_LENGTH = 30
MAX_TRY_LENGTH = 60
PUNCTUATION = "'-. "
MASK = "____"

_PLAIN_PUNCTUATION = str.maketrans("’‘ʼ‐‑–", "'''---")
# A shorter word is masked only where it stands alone, because it is part of too many others.
_MIN_LENGTH_MASKED_IN_WORDS = 3
# All of these can be typed with a digit, so that the choice says nothing about the word.
_COMMON_ACCENTED_LETTERS = "áàâäãåąæçćéèêëęğíìîïıłñńóòôöõøœßśşúùûüźż"


class SpellingWord(NamedTuple):
    """One entry of a spelling list.

    Attributes:
        spelling: The entry as the file spells it, such as "Don’t".
        key: What a try must match, and what identifies the word in the history, such as "don't".
        sentence: Its meaning or an example, for the voice to say. It may be empty.
    """

    spelling: str
    key: str
    sentence: str

    @property
    def clue(self) -> str:
        """The sentence with the word hidden, or nothing if that leaves nothing to go by."""
        clue = mask_word(self.sentence, self.key)
        return clue if any(map(str.isalnum, clue)) else ""

    @property
    def speech(self) -> str:
        """The word and then its sentence, with any blank in that filled in."""
        sentence = re.sub("_{2,}", self.spelling, self.sentence)
        # A voice would say a word in capitals letter by letter.
        return f"{self.key}. {sentence}".strip()


class Place(NamedTuple):
    """One letter of a try with its mark, or a gap where a letter is missing, which has neither."""

    letter: str = ""
    mark: Mark | None = None


def without_invisibles(text: str) -> str:
    """Remove soft hyphens, joiners and the like, and join each accent to its letter."""
    invisibles = {ord(char): None for char in set(text) if unicodedata.category(char) == "Cf"}
    return unicodedata.normalize("NFC", text.translate(invisibles))


def word_key(text: str, lang: str) -> str:
    """Return text without the differences that are not mistakes: case, and curly quotes."""
    text = " ".join(without_invisibles(text).translate(_PLAIN_PUNCTUATION).split())
    if lang == "tr":
        text = text.replace("I", "ı")
    # `casefold` would make "daß" the same as "dass".
    return text.replace("İ", "i").lower()


def common_start(first: str, second: str) -> str:
    """Return the longest text that both start with."""
    while not second.startswith(first):
        first = first[:-1]
    return first


def line_up(typed: str, word: str) -> list[Place]:
    """Mark each letter of a try, and add a gap for each one that is missing. Both are keys."""
    # difflib starts from the longest match, which for "mumur" is the wrong half of "murmur". So it
    # gets only what lies between the right start and the right ending.
    start = common_start(typed, word)
    typed, word = typed.removeprefix(start), word.removeprefix(start)
    ending = common_start(typed[::-1], word[::-1])[::-1]
    typed, word = typed.removesuffix(ending), word.removesuffix(ending)

    # Among equal matches it takes the first, so each way round is tried, for the fewest gaps.
    other_way = [(letter, wanted) for wanted, letter in _pair_letters(word, typed)]
    middle = min(_pair_letters(typed, word), other_way, key=len)
    pairs = [*zip(start, start, strict=True), *middle, *zip(ending, ending, strict=True)]

    unmatched = [wanted for letter, wanted in pairs if letter != wanted]
    places = []
    for letter, wanted in pairs:
        if not letter:
            places.append(Place())
        elif letter == wanted:
            places.append(Place(letter, Mark.CORRECT))
        elif letter in unmatched:
            unmatched.remove(letter)
            places.append(Place(letter, Mark.PRESENT))
        else:
            places.append(Place(letter, Mark.ABSENT))
    return places


def _pair_letters(first: str, second: str) -> list[tuple[str, str]]:
    """Pair each letter of one text with a letter of the other, or with an empty string."""
    pairs: list[tuple[str, str]] = []
    for _tag, i1, i2, j1, j2 in SequenceMatcher(None, first, second).get_opcodes():
        pairs += zip_longest(first[i1:i2], second[j1:j2], fillvalue="")
    return pairs


def bare_letters(text: str) -> str:
    """Return only the letters of a text, in lower case and without their accents."""
    return "".join(filter(str.isalpha, ENGLISH.fold(text)))


def mask_word(text: str, word: str) -> str:
    """Hide a word wherever the text has it, whatever its case, accents and punctuation."""
    # Folding can turn one character into two, so each folded character remembers its origin.
    folded = ""
    origins = []
    for index, char in enumerate(text.translate(_PLAIN_PUNCTUATION)):
        letters = ENGLISH.fold(char) or char
        folded += letters
        origins += [index] * len(letters)

    letters = bare_letters(word)
    punctuation = f"[{re.escape(PUNCTUATION)}]{{0,2}}"
    pattern = rf"(?<!\w){punctuation.join(letters)}(?=s?(?!\w))"
    if len(letters) >= _MIN_LENGTH_MASKED_IN_WORDS:
        pattern += f"|{letters}"
    if len(letters) > _MIN_LENGTH_MASKED_IN_WORDS and letters.endswith(("e", "y", "s")):
        # "baking" gives away "bake", "happiness" gives away "happy", and "knee" gives away "knees".
        pattern += rf"|(?<!\w){letters[:-1]}" + (r"(?!\w)" if letters[-1] == "s" else "(?=i)")
    # The matches are replaced from the right, so that the earlier indices stay valid.
    for match in reversed(list(re.finditer(pattern, folded))):
        text = text[: origins[match.start()]] + MASK + text[origins[match.end() - 1] + 1 :]
    return text


def accent_codes(words: Iterable[SpellingWord]) -> dict[str, str]:
    """Return a way to type each accented letter that a list may need, such as "e1" for é."""
    letters = {char for word in words for char in word.key if char.isalpha()}
    accented = sorted(char for char in letters if bare_letters(char) not in (char, ""))
    uncommon = [char for char in accented if char not in _COMMON_ACCENTED_LETTERS]
    codes: dict[str, str] = {}
    for plain in sorted({bare_letters(char)[0] for char in accented}):
        choices = [*uncommon, *_COMMON_ACCENTED_LETTERS]
        forms = [char for char in choices if bare_letters(char)[0] == plain]
        codes |= {plain + digit: char for digit, char in zip("123456789", forms, strict=False)}
    return codes


def with_accents(text: str, codes: Mapping[str, str]) -> str:
    """Replace each code such as "e1" with its letter."""
    return re.sub(r"\D\d", lambda match: codes.get(match[0].lower(), match[0]), text)
