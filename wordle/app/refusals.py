"""A refusal in words, with a pointer to --lang where the language may be the cause."""

from typing import TYPE_CHECKING

from wordle.core.alphabet import ENGLISH
from wordle.core.phrases import refusal_text
from wordle.core.refusal import Reason, Refusal
from wordle.core.rules import Rules
from wordle.system.languages import all_languages

if TYPE_CHECKING:  # It would load the history, which most commands that refuse a word do without.
    from wordle.app.session import Session

_SAMPLE = 50


def explain(refusal: Refusal, session: "Session") -> str:
    rules, words = session.game.rules, session.dictionary.words
    if refusal.reason is Reason.NOT_LETTERS and refusal.guess.isalpha():
        return explain_letters(refusal.guess, rules)
    text = refusal_text(refusal, rules)
    if refusal.reason is Reason.NOT_A_WORD and words.source.own_words:
        known = words.guesses(rules.length)
        if rules.alphabet == ENGLISH and not known.keys() >= set(
            words.answers(rules.length)[:_SAMPLE]
        ):
            return f"{text} For another language, use --lang."
    return text


def explain_letters(letters: str, rules: Rules) -> str:
    """For letters that are not the game's."""
    text = refusal_text(Refusal(Reason.NOT_LETTERS, ""), rules)
    for language in sorted(all_languages(), key=lambda language: language.alphabet != ENGLISH):
        if language.alphabet.spells(language.alphabet.fold(letters)):
            return f"{text} For {language.name}, use --lang {language.alphabet.lang}."
    return f"{text} For another alphabet, use --lang and --words."
