"""Build the English lists from Debian's scowl package, with meanings from WordNet.

SCOWL grades each word with a *level*, from 10 for the commonest words to 95 for the rarest.
"""

import re
import unicodedata
from pathlib import Path
from typing import Any

from wordle.core.rules import BUNDLED_LENGTHS, DEFAULT_LENGTH
from wordle.system.languages import Language
from words.labels import read_labels
from words.meanings import find_meanings

_MAX_GUESS_LEVEL = 80  # Level 95 is mostly scanning errors and Latin.
_MAX_FAMILIAR_LEVEL = 50
_MAX_ANSWER_LEVEL = 35
# Five-letter answers go one level further, so that the daily words last for years.
_MAX_FIVE_LETTER_ANSWER_LEVEL = 40

# Each ending that inflects a word, with the endings of the stem that it may have replaced.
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
        for word in sorted(word for word in levels.keys() - labels.slurs if len(word) == length):
            is_inflected = word not in labels.fair and _is_inflected(word, levels)
            is_common = american_levels.get(word, _MAX_GUESS_LEVEL) <= max_level
            is_fair = word in labels.fair or (is_common and not is_inflected)
            if is_fair and not labels.forbids_as_answer(word):
                answers.append(word)
            guess_lines.append(f"{word} {levels[word]}{' i' if is_inflected else ''}")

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
            for word in re.sub("[\u0300-\u036f]", "", decomposed).split():
                if re.fullmatch("[a-z]+", word):
                    levels[word] = min(level, levels.get(word, level))
    return levels


def _read_additions(language: Language) -> dict[str, int]:
    """Return the level of each word that SCOWL lacks. A line of the file is "LEVEL: WORDS"."""
    levels: dict[str, int] = {}
    for line in language.lines("labels/additions.txt"):
        level, words = line.split(":")
        levels |= dict.fromkeys(words.split(), int(level))
    return levels


def _possible_stems(word: str) -> list[str]:
    """Return the stems that this word could be an inflection of. Many of them are not words."""
    if word.endswith("ss"):
        return []
    inflections = _LONG_WORD_INFLECTIONS if len(word) > DEFAULT_LENGTH else _INFLECTIONS
    stems = []
    for ending, stem_endings in inflections.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            stems += [stem + stem_ending for stem_ending in stem_endings]
            has_doubled_letter = stem[-2:] == stem[-1:] * 2  # As in HOPPED and QUIZZES.
            if ending != "s" and has_doubled_letter:
                stems.append(stem[:-1])
    return stems


def _is_inflected(word: str, levels: dict[str, int]) -> bool:
    # A rare stem does not count against a common word: BREED is not a form of BREE.
    max_stem_level = max(levels[word], _MAX_FAMILIAR_LEVEL)
    for stem in _possible_stems(word):
        if stem in levels and levels[stem] <= max_stem_level:
            return True
    # TALLER is a comparative, and CALLER is not, because only TALLEST is a word.
    superlative = word.removesuffix("er") + "est"
    return len(word) > DEFAULT_LENGTH and word.endswith("er") and superlative in levels
