"""The words of one game: its language's bundled lists and the player's own, in one alphabet."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeVar

from wordle.core.alphabet import ENGLISH, LATIN, UNKNOWN_LANG, Alphabet, alphabet_of, main_script
from wordle.core.codes import decode_code
from wordle.core.game import Puzzle
from wordle.core.picks import daily_words
from wordle.core.record import DEFAULT_LANG, GameRecord, WordSource, language_of
from wordle.core.refusal import Reason, Refusal
from wordle.core.rules import Rules
from wordle.core.weights import WordGrade
from wordle.core.wording import refusal_text
from wordle.errors import UnsupportedScriptError, Warn, WordleError
from wordle.system.enchant import Enchant, open_enchant
from wordle.system.languages import Language, all_languages, bundled_alphabet, find_language

T = TypeVar("T")


class Vocabulary(NamedTuple):
    source: WordSource
    alphabet: Alphabet  # Not the language's own for a short code, which is always in A to Z.
    custom_spellings: Mapping[str, str] = {}  # Where not as the tiles.

    @property
    def language(self) -> Language | None:
        """None if it is not bundled, or the player's list is in another script."""
        return None if self.alphabet.own else find_language(self.source.lang)

    def answers(self, length: int) -> Sequence[str]:
        if custom_words := self.source.custom_words:
            return [word for word in custom_words if len(word) == length]
        return list(self._in_our_tiles(self.language.answers(length))) if self.language else []

    def guesses(self, length: int) -> Mapping[str, WordGrade]:
        """The bundled ones."""
        return self._in_our_tiles(self.language.guesses(length)) if self.language else {}

    def spell(self, word: str) -> str:
        """An answer as it is truly written."""
        bundled = self.language.answers(len(word)) if self.language else {}
        return self.custom_spellings.get(word) or bundled.get(word, word)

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


def make_daily_puzzle(language: Language, day: date, rules: Rules) -> Puzzle:
    """Return the puzzle that everyone gets in this language on this day."""
    words = daily_words(day, language.schedule(), rules.boards)
    return Puzzle.under(rules, [rules.alphabet.fold(word) for word in words], day)


def parse_code(code: str) -> Puzzle:
    """Return the puzzle of a challenge code, or raise ValueError if the code is mistyped."""
    puzzle = decode_code(code, bundled_alphabet)
    if puzzle is None:
        raise ValueError(f"{code!r} is not a challenge code. Check it for a typo.")
    return puzzle


def vocabulary_of(record: GameRecord) -> Vocabulary:
    return Vocabulary(record.source, record.game.rules.alphabet)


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
    except UnsupportedScriptError as error:
        raise WordleError(f"The words are {error}.") from error


def make_vocabulary(
    lang: str | None, alphabet: Alphabet, own: dict[str, str] | None = None
) -> Vocabulary:
    """`own` has the spelling of each of the player's words, by its tiles."""
    own, language = own or {}, find_language(lang or alphabet.lang)
    # "de" means de_DE, so that the two find the same dictionary and resume the same game.
    tag = language.dictionary if language and lang in (None, language.alphabet.lang) else lang
    spellings = {tiles: spelling for tiles, spelling in own.items() if tiles != spelling}
    return Vocabulary(WordSource(tag or alphabet.lang, tuple(sorted(own))), alphabet, spellings)


_EVERYDAY_WORDS = ("the", "and", "word")


class DictionaryMode(StrEnum):
    """Whose counts. These are the values of --dictionary."""

    AUTO = "auto"
    ENCHANT = "enchant"
    BUILTIN = "builtin"
    NONE = "none"


class Dictionary:
    def __init__(self, dictionary_mode: DictionaryMode, words: Vocabulary, warn: Warn) -> None:
        """Raises WordleError if the player asked for enchant alone, and it is not there."""
        self._verdict, self.words, self._warn = dictionary_mode, words, warn
        if dictionary_mode is DictionaryMode.ENCHANT:
            self.open()

    def open(self) -> None:
        """Load enchant now, and not in the middle of a guess."""
        _ = self._enchant

    def accepts(self, text: str) -> bool:
        """`text` is the guess as typed, since enchant needs the accents."""
        words, alphabet = self.words, self.words.alphabet
        word, custom_words = alphabet.fold(text), words.source.custom_words
        at = bisect_left(custom_words, word)
        if self._verdict is DictionaryMode.NONE or word in custom_words[at : at + 1]:
            return True
        if self._verdict is not DictionaryMode.ENCHANT and word in words.guesses(len(word)):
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
        if self._verdict in (DictionaryMode.BUILTIN, DictionaryMode.NONE):
            return None
        language = self.words.language
        # Few have another language's dictionary, and few need it. Some have a very small one.
        expected = language is not None and language.alphabet == ENGLISH
        try:
            return open_enchant(self.words.source.lang, _EVERYDAY_WORDS if expected else ())
        except WordleError as problem:
            if self._verdict is DictionaryMode.ENCHANT:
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


_SAMPLE = 50


def explain_refusal(refusal: Refusal, rules: Rules, words: Vocabulary) -> str:
    if refusal.reason is Reason.NOT_LETTERS and refusal.guess.isalpha():
        return explain_foreign_letters(refusal.guess, rules)
    text = refusal_text(refusal, rules)
    if refusal.reason is Reason.NOT_A_WORD and words.source.custom_words:
        known = words.guesses(rules.length)
        if rules.alphabet == ENGLISH and not known.keys() >= set(
            words.answers(rules.length)[:_SAMPLE]
        ):
            return f"{text} For another language, use --lang."
    return text


def explain_foreign_letters(letters: str, rules: Rules) -> str:
    """For letters that are not the game's."""
    text = refusal_text(Refusal(Reason.NOT_LETTERS, ""), rules)
    for language in sorted(all_languages(), key=lambda language: language.alphabet != ENGLISH):
        if language.alphabet.spells(language.alphabet.fold(letters)):
            return f"{text} For {language.name}, use --lang {language.alphabet.lang}."
    return f"{text} For another alphabet, use --lang and --words."
