"""The words of one game: its language's bundled lists and the player's own, in one alphabet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from wordle.core.alphabet import Alphabet
from wordle.core.odds import Grade
from wordle.core.record import DEFAULT_LANG, Record, WordSource, language_of
from wordle.core.scripts import LATIN, UNKNOWN_LANG, UnplayableScript, alphabet_of, main_script
from wordle.system.languages import Language, bundled_alphabet, find_language
from wordle.system.problem import Problem

T = TypeVar("T")


class Words(NamedTuple):
    source: WordSource
    alphabet: Alphabet  # Not the language's own for a short code, which is always in A to Z.
    own_spellings: Mapping[str, str] = {}  # Where not as the tiles.

    @property
    def language(self) -> Language | None:
        """None if it is not bundled, or the player's list is in another script."""
        return None if self.alphabet.own else find_language(self.source.lang)

    def answers(self, length: int) -> Sequence[str]:
        if own_words := self.source.own_words:
            return [word for word in own_words if len(word) == length]
        return list(self._in_our_tiles(self.language.answers(length))) if self.language else []

    def guesses(self, length: int) -> Mapping[str, Grade]:
        """The bundled ones."""
        return self._in_our_tiles(self.language.guesses(length)) if self.language else {}

    def spell(self, word: str) -> str:
        """An answer as it is truly written."""
        bundled = self.language.answers(len(word)) if self.language else {}
        return self.own_spellings.get(word) or bundled.get(word, word)

    def meaning(self, word: str) -> str | None:
        return self.language.meaning(word) if self.language else None

    def _in_our_tiles(self, listed: Mapping[str, T]) -> Mapping[str, T]:
        if self.language and self.language.alphabet == self.alphabet:
            return listed
        folded = {self.alphabet.fold(word): (word, value) for word, value in listed.items()}
        return {
            tiles: value
            for tiles, (word, value) in folded.items()
            if len(tiles) == len(word) and self.alphabet.spells(tiles)
        }


def words_of(record: Record) -> Words:
    return Words(record.source, record.game.rules.alphabet)


def choose_alphabet(
    lang: str | None, listed: Sequence[str] = (), typed: Sequence[str] = ()
) -> Alphabet:
    """A bundled language's; or else one made of the `listed` words, and any that were `typed`.

    With no language, Latin words are taken for English.
    """
    alphabet = bundled_alphabet(lang or DEFAULT_LANG)
    if alphabet and (lang or main_script(listed) == LATIN):
        return alphabet
    try:
        return alphabet_of([*listed, *typed], language_of(lang or UNKNOWN_LANG))
    except UnplayableScript as error:
        raise Problem(f"The words are {error}.") from error


def words_for(lang: str | None, alphabet: Alphabet, own: dict[str, str] | None = None) -> Words:
    """`own` has the spelling of each of the player's words, by its tiles."""
    own, language = own or {}, find_language(lang or alphabet.lang)
    # "de" means de_DE, so that the two find the same dictionary and resume the same game.
    tag = language.dictionary if language and lang in (None, language.alphabet.lang) else lang
    spellings = {tiles: spelling for tiles, spelling in own.items() if tiles != spelling}
    return Words(WordSource(tag or alphabet.lang, tuple(sorted(own))), alphabet, spellings)
