"""Which guesses are words: the bundled list's verdict, enchant's, or either."""

from bisect import bisect_left
from enum import StrEnum
from functools import cached_property

from wordle.app.words import Words
from wordle.core.alphabet import ENGLISH
from wordle.core.scripts import UNKNOWN_LANG
from wordle.system.enchant import Enchant, open_enchant
from wordle.system.problem import Problem, Warn

_EVERYDAY_WORDS = ("the", "and", "word")


class Verdict(StrEnum):
    """Whose counts. These are the values of --dictionary."""

    AUTO = "auto"
    ENCHANT = "enchant"
    BUILTIN = "builtin"
    NONE = "none"


class Dictionary:
    def __init__(self, verdict: Verdict, words: Words, warn: Warn) -> None:
        """Raises Problem if the player asked for enchant alone, and it is not there."""
        self._verdict, self.words, self._warn = verdict, words, warn
        if verdict is Verdict.ENCHANT:
            self.open()

    def open(self) -> None:
        """Load enchant now, and not in the middle of a guess."""
        _ = self._enchant

    def accepts(self, text: str) -> bool:
        """`text` is the guess as typed, since enchant needs the accents."""
        words, alphabet = self.words, self.words.alphabet
        word, own_words = alphabet.fold(text), words.source.own_words
        at = bisect_left(own_words, word)
        if self._verdict is Verdict.NONE or word in own_words[at : at + 1]:
            return True
        if self._verdict is not Verdict.ENCHANT and word in words.guesses(len(word)):
            return True
        return self._enchant_knows(word) or self._enchant_knows(alphabet.lower(text))

    def confirms(self, answer: str) -> bool:
        """Whether enchant, if it is in use, agrees that a bundled answer is a word."""
        return self._enchant is None or self._enchant_knows(self.words.spell(answer))

    def _enchant_knows(self, word: str) -> bool:
        # In lower case, or enchant would take names; but some languages give every noun a capital.
        spellings, language = [self.words.alphabet.lower(word)], self.words.language
        if language and language.capital_nouns:
            spellings.append(spellings[0].capitalize())
        return self._enchant is not None and any(map(self._enchant.knows, spellings))

    @cached_property
    def _enchant(self) -> Enchant | None:
        if self._verdict in (Verdict.BUILTIN, Verdict.NONE):
            return None
        language = self.words.language
        # Few have another language's dictionary, and few need it. Some have a very small one.
        expected = language is not None and language.alphabet == ENGLISH
        try:
            return open_enchant(self.words.source.lang, _EVERYDAY_WORDS if expected else ())
        except Problem as problem:
            if self._verdict is Verdict.ENCHANT:
                raise
            if not language:
                known = self.words.source.lang != UNKNOWN_LANG
                cause = problem if known else "Name the language with --lang for its dictionary."
                self._warn(f"Only listed words are guesses; --dictionary none takes any. {cause}")
            elif expected:
                self._warn(
                    "No enchant dictionary, so using the bundled words. See `wordle doctor`."
                )
            return None
