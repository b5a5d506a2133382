"""The bundled words and the puzzles made of them. All of this is public."""

from datetime import date, datetime
from random import Random

from wordle.core import codes
from wordle.core.alphabet import Alphabet
from wordle.core.game import Puzzle
from wordle.core.picks import daily_words
from wordle.core.rules import DEFAULT_LENGTH, Rules
from wordle.system.languages import Language, all_languages, bundled_alphabet, find_language


def languages() -> tuple[str, ...]:
    """The tags of the bundled languages."""
    return tuple(language.alphabet.lang for language in all_languages())


def alphabet(lang: str = "en") -> Alphabet:
    return _language(lang).alphabet


def answers(lang: str = "en", length: int = DEFAULT_LENGTH) -> tuple[str, ...]:
    """The words that a puzzle is picked from, as their tiles spell them."""
    return tuple(_language(lang, length).answers(length))


def guesses(lang: str = "en", length: int = DEFAULT_LENGTH) -> tuple[str, ...]:
    """Every word that may be guessed, the answers among them."""
    return tuple(_language(lang, length).guesses(length))


def is_word(text: str, lang: str = "en") -> bool:
    """By the bundled lists alone, so that every machine agrees."""
    language = _language(lang)
    word = language.alphabet.fold(text)
    return word in language.guesses(len(word))


def daily_puzzle(day: date | None = None, rules: Rules | None = None) -> Puzzle:
    """By default today's, in English on one board."""
    day, rules = day or date.today(), rules or Rules()
    if not isinstance(day, date) or isinstance(day, datetime):
        raise TypeError(f"a daily's day is a date, not {day!r}")
    if (rules.length, rules.tries) != (DEFAULT_LENGTH, rules.usual_tries):
        raise ValueError("a daily has five letters, the usual tries and no adversary")
    words = daily_words(day, _language_of(rules).schedule(), rules.boards)
    return Puzzle.under(rules, list(map(rules.alphabet.fold, words)), day)


def random_puzzle(rules: Rules | None = None, rng: Random | None = None) -> Puzzle:
    rules = rules or Rules()
    words = list(_language_of(rules).answers(rules.length))
    return Puzzle.under(
        rules, words if rules.adversary else (rng or Random()).sample(words, rules.boards)
    )


def decode(code: str) -> Puzzle:
    if not (puzzle := codes.decode(code, bundled_alphabet)):
        raise ValueError(f"{code!r} is not a challenge code. Check it for a typo.")
    return puzzle


def _language(lang: str, length: int | None = None) -> Language:
    if not (language := find_language(lang)):
        raise ValueError(f"{lang!r} is not one of the bundled languages: {', '.join(languages())}")
    if length not in (None, DEFAULT_LENGTH) and length not in language.lengths():
        raise ValueError(f"no {length!r}-letter words are bundled for {lang}")
    return language


def _language_of(rules: Rules) -> Language:
    language = _language(rules.alphabet.lang, rules.length)
    if language.alphabet != rules.alphabet:
        raise ValueError(f"the bundled words of {rules.alphabet.lang} have another alphabet")
    return language
