"""Build five-letter lists from the Hunspell dictionary and word list that a recipe names.

All of the words come from those sources and from the labels. wordfreq is used only to rank them,
and simplemma or pymorphy3 only to tell base forms from inflected ones.
"""

import gzip
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import pymorphy3
import simplemma
from wordfreq import zipf_frequency

from wordle.system.languages import Language
from words import hunspell
from words.labels import read_labels, read_words

_LENGTH = 5

# Frequencies are on the Zipf scale, where 3 is once in a million words and 4 is ten times that.
_FAMILIAR_FREQUENCY = 2.5
# A word that is this much more frequent in English is probably a name, or is not really borrowed.
_FOREIGN_MARGIN = 0.6

# The lists grade words with the levels of SCOWL, from which the English lists are built.
_ANSWER_LEVEL = 35
_FAMILIAR_LEVEL = 50
_RARE_LEVEL = 70
_UNSEEN_LEVEL = 80

_PYMORPHY_NAME_TAGS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr"}


def build(language: Language, recipe: dict[str, Any]) -> dict[str, list[str]]:
    """Return the lines of each generated file, by file name."""
    alphabet = language.alphabet
    lang = alphabet.lang
    listed_words = _read_word_list(recipe, language.capital_nouns)
    if "hunspell" in recipe:
        forms_by_stem = hunspell.read_forms(Path(recipe["hunspell"]), _LENGTH)
        headwords = {stem for stem, forms in forms_by_stem.items() if stem in forms}
        labels = read_labels(language, lambda headword: forms_by_stem.get(headword, ()))
    else:
        forms_by_stem = {}
        headwords = listed_words
        labels = read_labels(language, partial(_forms_by_ending, endings=recipe["endings"]))

    words = listed_words.union(*forms_by_stem.values())
    spellings_by_tiles = _group_by_tiles(words, language)
    is_base_form = _russian_noun_test() if recipe.get("nouns_only") else partial(_is_lemma, lang)
    true_spellings = {alphabet.fold(word): word for word in read_words(language, "spellings")}

    answers = {}
    grades = {
        alphabet.fold(word): f"{_FAMILIAR_LEVEL}" for word in read_words(language, "additions")
    }
    for tiles, spellings in spellings_by_tiles.items():
        base_forms = (word for word in spellings if word in headwords and is_base_form(word))
        base_form = next(base_forms, None)
        is_common = base_form and _is_common(base_form, lang, recipe["min_answer_frequency"])
        if tiles in labels.fair:
            answers[tiles] = labels.fair[tiles]
        elif base_form and is_common and not labels.forbids_as_answer(tiles):
            answers[tiles] = true_spellings.get(tiles, alphabet.lower(base_form))

        if tiles in answers:
            grades[tiles] = f"{_ANSWER_LEVEL}"
        elif base_form:
            grades[tiles] = f"{_level(base_form, lang)}"
        else:
            grades[tiles] = f"{_level(spellings[0], lang)} i"

    guesses = sorted(grades.keys() - labels.slurs)
    return {
        f"answers-{_LENGTH}.txt": [answers[tiles] for tiles in sorted(answers)],
        f"guesses-{_LENGTH}.txt": [f"{tiles} {grades[tiles]}" for tiles in guesses],
        "offensive.txt": sorted(word for word in labels.offensive if len(word) <= _LENGTH),
        "slurs.txt": sorted(word for word in labels.slurs if len(word) <= _LENGTH),
    }


def _read_word_list(recipe: dict[str, Any], capital_nouns: bool) -> set[str]:
    """Return the short words of the recipe's plain word list, without names."""
    if "list" not in recipe:
        return set()
    data = Path(recipe["list"]).read_bytes()
    if recipe.get("compressed"):
        data = gzip.decompress(data)

    words = []
    for line in data.decode().splitlines():
        entries = line.split()
        if recipe.get("in_capitals"):
            # Each word is in capitals. Its spellings follow it, unless it is simply in lower case.
            words += entries[1:] or [entries[0].lower()]
        else:
            words += entries

    def is_name(word: str) -> bool:
        return not (word[1:] if capital_nouns else word).islower()

    return {word for word in words if len(word) <= _LENGTH and word.isalpha() and not is_name(word)}


def _forms_by_ending(headword: str, endings: list[str]) -> list[str]:
    """Return the forms that a word could have. This stands in for a Hunspell dictionary."""
    stem = headword.removesuffix("en") if headword.endswith("en") else headword.removesuffix("e")
    return [stem + ending for ending in endings]


def _group_by_tiles(words: Iterable[str], language: Language) -> dict[str, list[str]]:
    """Group the playable words by their tiles. In each group, the best spelling comes first."""
    alphabet = language.alphabet

    def preference(word: str) -> tuple[float, str, int]:
        # The commonest spelling is best, then the one in lower case, and then ß rather than ss.
        return -zipf_frequency(word, alphabet.lang), word.swapcase(), len(word)

    spellings_by_tiles = defaultdict(list)
    for word in sorted(words, key=preference):
        tiles = alphabet.fold(word)
        if len(tiles) == _LENGTH and alphabet.spells(tiles):
            spellings_by_tiles[tiles].append(word)
    return spellings_by_tiles


def _is_common(word: str, lang: str, min_frequency: float) -> bool:
    frequency = zipf_frequency(word, lang)
    return frequency >= min_frequency and zipf_frequency(word, "en") < frequency + _FOREIGN_MARGIN


def _level(word: str, lang: str) -> int:
    frequency = zipf_frequency(word, lang)
    if frequency >= _FAMILIAR_FREQUENCY:
        return _FAMILIAR_LEVEL
    return _RARE_LEVEL if frequency > 0 else _UNSEEN_LEVEL


def _is_lemma(lang: str, word: str) -> bool:
    return simplemma.is_known(word, lang) and simplemma.lemmatize(word, lang) == word


def _russian_noun_test() -> Callable[[str], bool]:
    """Return a test for common nouns in the nominative singular, as Russian word games use."""
    analyser = pymorphy3.MorphAnalyzer()

    def is_singular_noun(word: str) -> bool:
        reading = analyser.parse(word)[0]  # The first reading is the likeliest.
        if _PYMORPHY_NAME_TAGS & reading.tag.grammemes:
            return False
        return "NOUN" in reading.tag and "sing" in reading.tag and reading.normal_form == word

    return is_singular_noun
