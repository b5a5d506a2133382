"""The words of one game: which can be the answer, and which are accepted as a guess."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from datetime import date
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, TypeVar

from wordle.core.alphabet import (
    ENGLISH,
    LATIN,
    UNKNOWN_LANG,
    Alphabet,
    alphabet_from_words,
    main_script,
)
from wordle.core.codes import try_decode
from wordle.core.picks import daily_words
from wordle.core.puzzle import Puzzle
from wordle.core.record import DEFAULT_LANG, GameRecord, WordSource, language_of
from wordle.core.rules import Reason, Refusal, Rules
from wordle.core.translation import _
from wordle.core.weights import WordGrade
from wordle.core.wording import refusal_text
from wordle.errors import UnsupportedScriptError, Warn, WordleError
from wordle.lexicon.enchant import SpellChecker, open_spell_checker
from wordle.lexicon.languages import (
    Language,
    all_languages,
    bundled_alphabet,
    find_language,
    message_language,
)

T = TypeVar("T")

# An English dictionary that knows none of these is broken.
_ENGLISH_TEST_WORDS = ("the", "and", "word")
# This many words of the player's list are checked, to see whether it is in another language.
_LANGUAGE_SAMPLE_SIZE = 50


class Vocabulary(NamedTuple):
    """A language's bundled word lists and the player's own, all spelled in one alphabet.

    Attributes:
        source: The language tag, and the player's own list if there is one.
        alphabet: The letters of the tiles. This is the language's alphabet, except in a game
            stored by version 1.0.0, which played every language in A to Z.
        custom_spellings: The true spelling of each of the player's words that has accents.
    """

    source: WordSource
    alphabet: Alphabet
    custom_spellings: Mapping[str, str] = {}

    @property
    def language(self) -> Language | None:
        """The bundled language, or None if there is none for this tag and alphabet."""
        return None if self.alphabet.own else find_language(self.source.lang)

    @property
    def unused_language(self) -> Language | None:
        """The language of the messages, if the words are the bundled English ones instead."""
        is_english = self.alphabet == ENGLISH and not self.source.custom_words
        return message_language() if is_english else None

    def answers(self, length: int) -> Sequence[str]:
        """Return the possible answers of this length: the player's own, or else the bundled."""
        if self.source.custom_words:
            return [word for word in self.source.custom_words if len(word) == length]
        if self.language is None:
            return []
        return list(self._in_this_alphabet(self.language.answers(length)))

    def guesses(self, length: int) -> Mapping[str, WordGrade]:
        """Return the bundled guesses of this length, with their grades."""
        if self.language is None:
            return {}
        return self._in_this_alphabet(self.language.guesses(length))

    def spelling(self, answer: str) -> str:
        """Return an answer with its accents."""
        if answer in self.custom_spellings:
            return self.custom_spellings[answer]
        if self.language is None:
            return answer
        return self.language.answers(len(answer)).get(answer, answer)

    def meaning(self, answer: str) -> str | None:
        """Return a short definition of an answer, if one is bundled."""
        return self.language.meaning(answer) if self.language else None

    def _in_this_alphabet(self, bundled: Mapping[str, T]) -> Mapping[str, T]:
        if self.language is not None and self.language.alphabet == self.alphabet:
            return bundled
        converted = {}
        for word, value in bundled.items():
            tiles = self.alphabet.fold(word)
            if len(tiles) == len(word) and self.alphabet.spells(tiles):
                converted[tiles] = value
        return converted


def make_vocabulary(
    lang: str | None, alphabet: Alphabet, spellings_by_tiles: Mapping[str, str] | None = None
) -> Vocabulary:
    """Make a vocabulary. For the player's own list, pass the true spelling of each of its words."""
    spellings = spellings_by_tiles or {}
    tag = lang or alphabet.lang
    language = find_language(tag)
    if language is not None and tag == language.alphabet.lang:
        # "de" becomes "de_DE", so that both find the same dictionary and resume the same game.
        tag = language.dictionary_tag
    accented = {tiles: spelling for tiles, spelling in spellings.items() if tiles != spelling}
    return Vocabulary(WordSource(tag, tuple(sorted(spellings))), alphabet, accented)


def vocabulary_of(record: GameRecord) -> Vocabulary:
    """Return the vocabulary that a stored game was played with."""
    return Vocabulary(record.source, record.game.rules.alphabet)


def choose_alphabet(
    lang: str | None, file_words: Sequence[str] = (), typed_words: Sequence[str] = ()
) -> Alphabet:
    """Return the language's bundled alphabet, or else build one from the user's words.

    If no language is given, a file of words in Latin letters is taken to be English.
    """
    alphabet = bundled_alphabet(lang or DEFAULT_LANG)
    if alphabet is not None and (lang or main_script(file_words) == LATIN):
        return alphabet
    try:
        return alphabet_from_words([*file_words, *typed_words], language_of(lang or UNKNOWN_LANG))
    except UnsupportedScriptError as error:
        raise WordleError(str(error)) from error


def make_daily_puzzle(language: Language, day: date, rules: Rules) -> Puzzle:
    """Return the puzzle that everyone gets in this language on this day."""
    words = daily_words(day, language.schedule(day), rules.boards)
    return Puzzle.under(rules, [rules.alphabet.fold(word) for word in words], day)


def parse_code(code: str) -> Puzzle:
    """Return the puzzle of a challenge code, or raise ValueError if the code is mistyped."""
    puzzle = try_decode(code, bundled_alphabet)
    if puzzle is None:
        raise ValueError(
            _("{code} is not a challenge code. Check it for a typo.").format(code=repr(code))
        )
    return puzzle


class DictionaryMode(StrEnum):
    """Which source decides whether a guess is a word. These are the values of --dictionary."""

    AUTO = "auto"  # Either enchant or the bundled list.
    ENCHANT = "enchant"
    BUILTIN = "builtin"
    NONE = "none"  # Any letters are accepted.


class Dictionary:
    """Decides whether a guess is a word."""

    def __init__(self, mode: DictionaryMode, vocabulary: Vocabulary, warn: Warn) -> None:
        """Raises WordleError if the mode needs enchant and that is not available."""
        self.vocabulary = vocabulary
        self._mode = mode
        self._warn = warn
        if mode is DictionaryMode.ENCHANT:
            self.load()

    def load(self) -> None:
        """Load enchant now, so that the first guess does not have to wait for it."""
        _spell_checker = self._spell_checker  # Reading the cached property is what loads it.

    def accepts(self, text: str) -> bool:
        """Return whether a guess is a word. Pass it as typed, because enchant needs the accents."""
        if self._mode is DictionaryMode.NONE:
            return True
        alphabet = self.vocabulary.alphabet
        word = alphabet.fold(text)
        if self._is_custom_word(word):
            return True
        if self._mode is not DictionaryMode.ENCHANT and word in self.vocabulary.guesses(len(word)):
            return True
        return self._enchant_knows(word) or self._enchant_knows(text)

    def allows_as_answer(self, answer: str) -> bool:
        """Return whether enchant agrees that a bundled answer is a word, or is not in use."""
        return self._spell_checker is None or self._enchant_knows(self.vocabulary.spelling(answer))

    def _is_custom_word(self, word: str) -> bool:
        sorted_words = self.vocabulary.source.custom_words
        index = bisect_left(sorted_words, word)
        return index < len(sorted_words) and sorted_words[index] == word

    def _enchant_knows(self, text: str) -> bool:
        if self._spell_checker is None:
            return False
        # Checking in lower case keeps names out, except where all nouns are capitalised.
        word = self.vocabulary.alphabet.lower(text)
        language = self.vocabulary.language
        if language and language.capital_nouns and self._spell_checker.knows(word.capitalize()):
            return True
        return self._spell_checker.knows(word)

    @cached_property
    def _spell_checker(self) -> SpellChecker | None:
        if self._mode in (DictionaryMode.BUILTIN, DictionaryMode.NONE):
            return None
        lang = self.vocabulary.source.lang
        language = self.vocabulary.language
        is_english = language is not None and language.alphabet == ENGLISH
        try:
            return open_spell_checker(lang, _ENGLISH_TEST_WORDS if is_english else ())
        except WordleError as error:
            if self._mode is DictionaryMode.ENCHANT:
                raise
            if language is None:
                advice = str(error)
                if lang == UNKNOWN_LANG:
                    advice = _("Name the language with --lang to use its dictionary.")
                message = _("Only the words in your list are guesses; --dictionary none takes any.")
                self._warn(f"{message} {advice}")
            elif is_english:
                # Few people have enchant for the other languages, so there it is not mentioned.
                self._warn(
                    _("No enchant dictionary, so using the bundled words. See `wordle doctor`.")
                )
            return None


def explain_refusal(refusal: Refusal, rules: Rules, vocabulary: Vocabulary) -> str:
    """Like `refusal_text`, but with advice if the player seems to be in the wrong language."""
    own = vocabulary.unused_language
    if refusal.reason is Reason.NOT_LETTERS and refusal.guess.isalpha():
        return explain_foreign_letters(refusal.guess, rules, own)
    text = refusal_text(refusal, rules)
    if refusal.reason is not Reason.NOT_A_WORD:
        return text
    if _has_foreign_custom_words(vocabulary, rules):
        return text + " " + _("For another language, use --lang.")
    # English tiles have no accents, so NIÑOS arrives here as NINOS.
    if own and refusal.guess in map(ENGLISH.fold, own.guesses(rules.length)):
        return _advice_to_play_in(own)
    return text


def explain_foreign_letters(letters: str, rules: Rules, own: Language | None = None) -> str:
    """Say that some letters are not in the game's alphabet, and which language has them.

    `own` is the player's language, if the game is in English instead.
    """
    if own and own.alphabet.spells(own.alphabet.fold(letters)):
        return _advice_to_play_in(own)
    text = refusal_text(Refusal(Reason.NOT_LETTERS, ""), rules)
    english_first = sorted(all_languages(), key=lambda language: language.alphabet != ENGLISH)
    for language in english_first:
        if language.alphabet.spells(language.alphabet.fold(letters)):
            advice = _("For {language}, use --lang {tag}.").format(
                language=language.native_name, tag=language.alphabet.lang
            )
            return f"{text} {advice}"
    return text + " " + _("For another alphabet, use --lang and --words.")


def _advice_to_play_in(language: Language) -> str:
    # Unlike --lang, the setting also works for the home screen.
    message = _("This game's words are English. To play in {language}: {command}")
    command = f"wordle config lang {language.alphabet.lang}"
    return message.format(language=language.native_name, command=command)


def _has_foreign_custom_words(vocabulary: Vocabulary, rules: Rules) -> bool:
    if not vocabulary.source.custom_words or rules.alphabet != ENGLISH:
        return False
    english_words = vocabulary.guesses(rules.length)
    sample = vocabulary.answers(rules.length)[:_LANGUAGE_SAMPLE_SIZE]
    return any(word not in english_words for word in sample)
