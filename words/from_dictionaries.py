"""Build five-letter lists from the Hunspell dictionary and word list that a recipe names.

All of the words come from those sources and from the labels. wordfreq says which of them are common
enough to be answers. simplemma tells base forms from inflected ones, and pymorphy3 finds the
Russian nouns.

These keys of recipe.toml are used. A recipe needs `min_answer_frequency`, and either `hunspell` or
both `list` and `endings`. One with `hunspell` may have a `list` too.

    hunspell              The path of a Hunspell .dic file.
    list                  The path of a word list.
    compressed            Whether that list is compressed with gzip.
    in_capitals           Whether each line has a word in capitals, and then its spellings.
    endings               German endings, for finding the forms of a word that is labelled.
    nouns_only            Whether the answers are only singular nouns. This needs Russian words.
    min_answer_frequency  How common an answer must be, on the Zipf scale.
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import pymorphy3
import simplemma
from wordfreq import zipf_frequency

from wordle.core.alphabet import ENGLISH
from wordle.core.weights import WordGrade
from wordle.lexicon.languages import Language
from words import hunspell
from words.build import guess_line
from words.labels import read_labels, read_words

_LENGTH = 5

# Frequencies are on the Zipf scale, where 3 is once in a million words and 4 is ten times that.
_MIN_FAMILIAR_FREQUENCY = 2.5
# A word that is this much more frequent in English is probably a name, or an English word that
# speakers of this language seldom use.
_ENGLISH_FREQUENCY_MARGIN = 0.6

# The lists grade words with the levels of SCOWL, from which the English lists are built.
_ANSWER_LEVEL = 35
_FAMILIAR_LEVEL = 50
_RARE_LEVEL = 70
_RAREST_LEVEL = 80  # This is for words that are too rare for wordfreq to list.

# These are pymorphy3's tags for first names, surnames, patronymics, places, organisations,
# trademarks and abbreviations.
_PYMORPHY_NAME_TAGS = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr"}


def build(language: Language, recipe: dict[str, Any]) -> dict[str, list[str]]:
    """Return the lines of each generated file, by file name."""
    alphabet = language.alphabet
    lang = alphabet.lang
    listed_words = _read_word_list(recipe, language.capital_nouns)
    if "hunspell" in recipe:
        forms_by_stem = hunspell.read_forms(Path(recipe["hunspell"]), _LENGTH)
        # A headword is a stem that is also a word by itself.
        headwords = {stem for stem, forms in forms_by_stem.items() if stem in forms}
        labels = read_labels(language, lambda headword: forms_by_stem.get(headword, ()))
    else:
        forms_by_stem = {}
        headwords = listed_words
        labels = read_labels(language, partial(_possible_german_forms, endings=recipe["endings"]))

    words = listed_words.union(*forms_by_stem.values())
    spellings_by_tiles = _group_by_tiles(words, language)
    is_base_form = _russian_noun_test() if recipe.get("nouns_only") else partial(_is_lemma, lang)
    corrected_spellings = {alphabet.fold(word): word for word in read_words(language, "spellings")}

    answer_spellings = {}
    grades = {}
    for word in read_words(language, "additions"):
        grades[alphabet.fold(word)] = WordGrade(_FAMILIAR_LEVEL, inflected=False)
    for tiles, spellings in spellings_by_tiles.items():
        base_forms = (word for word in spellings if word in headwords and is_base_form(word))
        base_form = next(base_forms, None)

        if not labels.forbids_as_answer(tiles):
            if tiles in labels.fair:
                answer_spellings[tiles] = labels.fair[tiles]
            elif base_form and _is_common(base_form, lang, recipe["min_answer_frequency"]):
                answer_spellings[tiles] = corrected_spellings.get(tiles, alphabet.lower(base_form))

        if tiles in answer_spellings:
            grades[tiles] = WordGrade(_ANSWER_LEVEL, inflected=False)
        elif base_form:
            grades[tiles] = WordGrade(_level(base_form, lang), inflected=False)
        else:
            # With `nouns_only`, this includes verbs and adjectives in any form. Games in that
            # language do not use them as answers, which is what the solver needs to know.
            grades[tiles] = WordGrade(_level(spellings[0], lang), inflected=True)

    guesses = sorted(grades.keys() - labels.slurs)
    return {
        f"answers-{_LENGTH}.txt": [answer_spellings[tiles] for tiles in sorted(answer_spellings)],
        f"guesses-{_LENGTH}.txt": [guess_line(tiles, grades[tiles]) for tiles in guesses],
        "offensive.txt": sorted(word for word in labels.offensive if len(word) <= _LENGTH),
        "slurs.txt": sorted(word for word in labels.slurs if len(word) <= _LENGTH),
    }


def _read_word_list(recipe: dict[str, Any], capital_nouns: bool) -> set[str]:
    """Return the short words of the recipe's plain word list, without any recognisable names."""
    if "list" not in recipe:
        return set()
    data = Path(recipe["list"]).read_bytes()
    if recipe.get("compressed"):
        data = gzip.decompress(data)

    words = []
    for line in data.decode().splitlines():
        entries = line.split()
        if recipe.get("in_capitals"):
            # A line is like "ESSEN essen Essen". With no spellings, the word is all in lower case.
            in_capitals, *spellings = entries
            words += spellings or [in_capitals.lower()]
        else:
            words += entries

    def is_name(word: str) -> bool:
        if capital_nouns:
            # Here a name looks like any noun, so only words with a later capital are dropped.
            after_first_letter = word[1:]
            return not after_first_letter.islower()
        return not word.islower()

    return {word for word in words if len(word) <= _LENGTH and word.isalpha() and not is_name(word)}


def _possible_german_forms(headword: str, endings: list[str]) -> list[str]:
    """Return the forms that a word could have, because the German recipe has no Hunspell source."""
    # The endings replace the -en of a verb such as "laufen", or the -e of a noun such as "Blume".
    stem = re.sub("(en|e)$", "", headword)
    return [stem + ending for ending in endings]


def _group_by_tiles(words: Iterable[str], language: Language) -> dict[str, list[str]]:
    """Group the playable words by their tiles. In each group, the best spelling comes first."""
    alphabet = language.alphabet

    def best_spelling_first(word: str) -> tuple[float, str, int]:
        commonest_first = -zipf_frequency(word, alphabet.lang)
        # Capitals sort before small letters, so swapping the case puts "essen" before "Essen".
        lower_case_first = word.swapcase()
        # Swapping the case also turns ß into SS, so "maße" and "masse" still tie. The ß is kept.
        shortest_first = len(word)
        return commonest_first, lower_case_first, shortest_first

    spellings_by_tiles = defaultdict(list)
    for word in sorted(words, key=best_spelling_first):
        tiles = alphabet.fold(word)
        if len(tiles) == _LENGTH and alphabet.spells(tiles):
            spellings_by_tiles[tiles].append(word)
    return spellings_by_tiles


def _is_common(word: str, lang: str, min_frequency: float) -> bool:
    """Return whether a word is common in its language, and is not far commoner in English."""
    frequency = zipf_frequency(word, lang)
    english_frequency = zipf_frequency(word, ENGLISH.lang)
    return frequency >= min_frequency and english_frequency < frequency + _ENGLISH_FREQUENCY_MARGIN


def _level(word: str, lang: str) -> int:
    """Return the level of a word that is not an answer."""
    frequency = zipf_frequency(word, lang)
    if frequency >= _MIN_FAMILIAR_FREQUENCY:
        return _FAMILIAR_LEVEL
    if frequency > 0:
        return _RARE_LEVEL
    return _RAREST_LEVEL


def _is_lemma(lang: str, word: str) -> bool:
    """Return whether the word is in the form that a dictionary would list."""
    return simplemma.is_known(word, lang) and simplemma.lemmatize(word, lang) == word


def _russian_noun_test() -> Callable[[str], bool]:
    """Return a test for common nouns in the nominative singular, as Russian word games use."""
    analyser = pymorphy3.MorphAnalyzer()

    def is_singular_noun(word: str) -> bool:
        reading = analyser.parse(word)[0]  # The first reading is the likeliest.
        if _PYMORPHY_NAME_TAGS & reading.tag.grammemes:
            return False
        is_singular = "sing" in reading.tag
        is_nominative = reading.normal_form == word
        return "NOUN" in reading.tag and is_singular and is_nominative

    return is_singular_noun
