"""Build the English lists from Debian's scowl package, with meanings from WordNet.

SCOWL grades each word with a *level*, from 10 for the commonest words to 95 for the rarest.
"""

import re
import unicodedata
from pathlib import Path
from typing import Any

from wordle.core.rules import BUNDLED_LENGTHS, DEFAULT_LENGTH
from wordle.core.weights import WordGrade
from wordle.lexicon.languages import Language
from words.build import guess_line
from words.labels import read_labels
from words.meanings import find_meanings

_MAX_GUESS_LEVEL = 80  # Level 95 is mostly scanning errors and Latin.
_MAX_FAMILIAR_LEVEL = 50  # Most people know the words up to this level.
_MAX_ANSWER_LEVEL = 35
# Five-letter answers go one level further, so that the daily words last for years.
_MAX_FIVE_LETTER_ANSWER_LEVEL = 40

_COMBINING_ACCENT = re.compile("[\u0300-\u036f]")

# This maps each ending that inflects a word to the endings of the stem that it may have replaced.
# For example, -ves replaces the -f of WOLF and the -fe of KNIFE.
_INFLECTIONS = {
    "s": [""],
    "es": [""],
    "ies": ["y"],
    "ves": ["f", "fe"],
    "ed": ["", "e"],
    "ied": ["y"],
}
# At five letters these endings make fair answers, such as BEING and ICING. In the longer lists
# such words would outnumber all others.
_LONG_WORD_INFLECTIONS = _INFLECTIONS | {
    "ing": ["", "e"],
    "ying": ["ie"],
    "est": ["", "e"],
    "iest": ["y"],
    "ier": ["y"],
}


def build(language: Language, recipe: dict[str, Any]) -> dict[str, list[str]]:
    """Return the lines of each generated file, by file name."""
    scowl = Path(recipe["scowl"])
    if not scowl.exists():
        raise FileNotFoundError(f"There are no SCOWL lists in {scowl}")
    # SCOWL's files have names such as "british-words.35", which give the spelling and the level.
    # The "english" files have the words that are spelled in the same way in every country.
    levels = _read_additions(language) | _read_levels(scowl, "*-words.*")
    american_levels = _read_levels(scowl, "english-words.*", "american-words.*")
    forms_by_stem: dict[str, list[str]] = {}
    for word in levels:
        for stem in _possible_stems(word):
            forms_by_stem.setdefault(stem, []).append(word)
    labels = read_labels(language, lambda headword: forms_by_stem.get(headword, ()))

    files = {"offensive.txt": sorted(labels.offensive), "slurs.txt": sorted(labels.slurs)}
    for length in BUNDLED_LENGTHS:
        max_level = _MAX_FIVE_LETTER_ANSWER_LEVEL if length == DEFAULT_LENGTH else _MAX_ANSWER_LEVEL
        answers = []
        guess_lines = []
        guesses = sorted(
            word for word in levels if len(word) == length and word not in labels.slurs
        )
        for word in guesses:
            # Some words are labelled as fair because they only look inflected, as SEED does.
            is_labelled_fair = word in labels.fair
            is_inflected = not is_labelled_fair and _is_inflected(word, levels)
            is_common_in_america = word in american_levels and american_levels[word] <= max_level
            is_common_base_form = is_common_in_america and not is_inflected
            if (is_labelled_fair or is_common_base_form) and not labels.forbids_as_answer(word):
                answers.append(word)
            guess_lines.append(guess_line(word, WordGrade(levels[word], is_inflected)))

        meanings = find_meanings(language, Path(recipe["wordnet"]), answers)
        files[f"answers-{length}.txt"] = answers
        files[f"guesses-{length}.txt"] = guess_lines
        files[f"meanings-{length}.txt"] = [f"{word} {meanings[word]}" for word in answers]
    return files


def _read_levels(scowl: Path, *patterns: str) -> dict[str, int]:
    """Return the lowest level of each lower-case word in these files, with accents removed."""
    levels: dict[str, int] = {}
    for pattern in patterns:
        for path in scowl.glob(pattern):
            level = int(path.suffix.removeprefix("."))
            if level > _MAX_GUESS_LEVEL:
                continue
            decomposed = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
            unaccented = _COMBINING_ACCENT.sub("", decomposed)
            for word in unaccented.split():
                if not re.fullmatch("[a-z]+", word):
                    continue
                if word not in levels or level < levels[word]:
                    levels[word] = level
    return levels


def _read_additions(language: Language) -> dict[str, int]:
    """Return the level of each word that SCOWL lacks. A line of the file is "LEVEL: WORDS"."""
    levels: dict[str, int] = {}
    for line in language.read_lines("labels/additions.txt"):
        level, words = line.split(":")
        levels |= dict.fromkeys(words.split(), int(level))
    return levels


def _possible_stems(word: str) -> list[str]:
    """Return the stems that this word could be an inflection of. Many of them are not words."""
    if word.endswith("ss"):  # BRASS is not the plural of BRAS.
        return []
    inflections = _LONG_WORD_INFLECTIONS if len(word) > DEFAULT_LENGTH else _INFLECTIONS
    stems = []
    for ending, stem_endings in inflections.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            stems += [stem + stem_ending for stem_ending in stem_endings]
            # A stem may double its last letter, as in HOPPED and QUIZZES, but never before -s.
            has_doubled_letter = len(stem) >= 2 and stem[-1] == stem[-2]
            if has_doubled_letter and ending != "s":
                stems.append(stem[:-1])
    return stems


def _is_inflected(word: str, levels: dict[str, int]) -> bool:
    """Return whether the word is a form of another word, such as a plural or a past tense."""
    # A rare stem does not count against a common word: BREED is not a form of BREE.
    max_stem_level = max(levels[word], _MAX_FAMILIAR_LEVEL)
    for stem in _possible_stems(word):
        if stem in levels and levels[stem] <= max_stem_level:
            return True
    # TALLER is a comparative, and CALLER is not, because only TALLEST is a word.
    superlative = word.removesuffix("er") + "est"
    return len(word) > DEFAULT_LENGTH and word.endswith("er") and superlative in levels
