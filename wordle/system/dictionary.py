"""Which guesses are words: enchant's verdict, the bundled list's, or either."""

import unicodedata
from enum import StrEnum
from functools import cached_property

from wordle.core.letters import fold
from wordle.core.record import DEFAULT_LANG, Vocabulary
from wordle.system import bundled
from wordle.system.problem import Problem, Warn
from wordle.system.spelling import Speller, open_speller


class Source(StrEnum):
    AUTO = "auto"
    ENCHANT = "enchant"
    BUILTIN = "builtin"


class Dictionary:
    def __init__(self, source: Source, lang: str | None, warn: Warn) -> None:
        """Raises Problem if the player asked for a dictionary that is not there."""
        self._source, self._warn = source, warn
        self.lang = lang or DEFAULT_LANG
        self._required = source is Source.ENCHANT or lang is not None
        if self._required:
            self.open()

    def open(self) -> None:
        """Load enchant now, and not in the middle of a guess."""
        _ = self._speller

    def accepts(self, text: str, vocabulary: Vocabulary) -> bool:
        """`text` is the guess as typed, since another language's dictionary needs the accents."""
        word = fold(text)
        if word in vocabulary.own_words:
            return True
        use_bundled = vocabulary.english and self._source is not Source.ENCHANT
        if use_bundled and word in bundled.guesses(len(word)):
            return True
        # In lower case, or enchant would take names. German alone writes its nouns with a capital.
        spellings = {word, unicodedata.normalize("NFC", text.strip().lower())}
        if self.lang.startswith("de"):
            spellings |= {spelling.capitalize() for spelling in spellings}
        return self._speller is not None and any(map(self._speller.knows, spellings))

    def confirms(self, word: str) -> bool:
        """Whether enchant, if it is in use, agrees that a bundled answer is a word."""
        return self._speller is None or self._speller.knows(word)

    @cached_property
    def _speller(self) -> Speller | None:
        if self._source is Source.BUILTIN:
            return None
        try:
            return open_speller(self.lang)
        except Problem:
            if self._required:
                raise
            self._warn("No enchant dictionary, so using the bundled words. See `wordle doctor`.")
            return None
