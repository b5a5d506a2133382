"""Five-letter lists, from the Hunspell dictionary and word list that a language's recipe names.

wordfreq only ranks the words, and simplemma or pymorphy3 only tells base forms from inflections.
"""

import gzip
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pymorphy3
import simplemma
from wordfreq import zipf_frequency

from wordle.system.languages import Language
from words import hunspell

_LENGTH = 5
_FAMILIAR = 2.5  # On the Zipf scale, where 3 is once in a million words.
_FOREIGN = 0.6  # A word so much commoner in English is a loan that is not at home, or a name.
_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr"}


def build(language: Language, recipe: dict[str, Any]) -> dict[str, str]:
    """The text of each list, by file name."""
    alphabet, lang = language.alphabet, language.alphabet.lang
    headwords, forms = _read_sources(recipe, language.capital_nouns)
    is_base = _is_noun_as_listed() if recipe.get("nouns_only") else _is_lemma(lang)
    slurs = language.labelled_words("slurs")
    spellings: dict[str, list[str]] = {}
    # The commonest spelling first, then the one in lower case, then ß before ss.
    for *_, form in sorted((-zipf_frequency(f, lang), f.swapcase(), len(f), f) for f in forms):
        tiles = alphabet.fold(form)
        if len(tiles) == _LENGTH and alphabet.spells(tiles) and tiles not in slurs:
            spellings.setdefault(tiles, []).append(form)
    excluded = language.labelled_words("offensive") | language.labelled_words("unfair")
    fair = {alphabet.fold(w): w for line in language.lines("labels/fair.txt") for w in line.split()}
    answers, guesses = [], []
    for tiles, written in sorted(spellings.items()):
        base = next((form for form in written if form in headwords and is_base(form)), "")
        common = zipf_frequency(base, lang) if base else 0
        at_home = zipf_frequency(base, "en") < common + _FOREIGN
        if tiles in fair or (common >= recipe["least_zipf"] and at_home and tiles not in excluded):
            answers.append(fair.get(tiles) or alphabet.lower(base))
            guesses.append(f"{tiles} 35")
        else:
            known = zipf_frequency(base or written[0], lang)
            level = 50 if known >= _FAMILIAR else 70 if known else 80
            guesses.append(f"{tiles} {level}{'' if base else ' i'}")
    lists = {f"answers-{_LENGTH}.txt": answers, f"guesses-{_LENGTH}.txt": guesses}
    return {name: "".join(f"{line}\n" for line in lines) for name, lines in lists.items()}


def _read_sources(recipe: dict[str, Any], capital_nouns: bool) -> tuple[set[str], set[str]]:
    """The headwords, and all the forms. Without a dictionary, every listed word is a headword."""
    listed: set[str] = set()
    if name := recipe.get("list"):
        data = Path(name).read_bytes()
        text = (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data).decode()
        words = text.split()
        if recipe.get("in_capitals"):  # Each is followed by its spellings, unless in lower case.
            rows = (line.split() for line in text.splitlines())
            words = [word for row in rows for word in row[1:] or [row[0].lower()]]
        short = (word for word in words if len(word) <= _LENGTH and word.isalpha())
        listed = {word for word in short if word[capital_nouns:].islower()}
    if "hunspell" not in recipe:
        return listed, listed
    headwords, forms = hunspell.read(Path(recipe["hunspell"]), _LENGTH)
    return headwords, forms | listed


def _is_lemma(lang: str) -> Callable[[str], bool]:
    return lambda word: simplemma.is_known(word, lang) and simplemma.lemmatize(word, lang) == word


def _is_noun_as_listed() -> Callable[[str], bool]:
    """For Russian, whose games use only nouns in the nominative singular."""
    analyser = pymorphy3.MorphAnalyzer()

    def check(word: str) -> bool:
        likeliest = analyser.parse(word)[0]
        is_noun = "NOUN" in likeliest.tag and not _NAMES & likeliest.tag.grammemes
        return bool(is_noun and likeliest.normal_form == word and "sing" in likeliest.tag)

    return check
