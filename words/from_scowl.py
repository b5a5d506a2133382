"""English lists, from Debian's scowl package, with meanings from WordNet."""

import re
import unicodedata
from pathlib import Path
from typing import Any

from wordle.core.rules import LENGTHS
from wordle.system.languages import Language
from words import meanings

GUESS_LEVEL = 80  # Level 95 is mostly scanning errors and Latin.
FAMILIAR_LEVEL = 50

# Endings that inflect a word, each with the endings that the stem may have had instead.
INFLECTIONS = {
    "s": [""],
    "es": [""],
    "ies": ["y"],
    "ves": ["f", "fe"],
    "ed": ["", "e"],
    "ied": ["y"],
}
# These make real words at five letters (BEING, ICING) but swamp the longer lists.
LONG_INFLECTIONS = INFLECTIONS | {
    "ing": ["", "e"],
    "ying": ["ie"],
    "est": ["", "e"],
    "iest": ["y"],
    "ier": ["y"],
}


def read_levels(scowl: Path, *patterns: str) -> dict[str, int]:
    """Each lower-case word with the commonest level that it has, accents folded."""
    levels: dict[str, int] = {}
    for path in (path for pattern in patterns for path in scowl.glob(pattern)):
        level = int(path.suffix[1:])
        text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8"))
        for word in re.sub("[\u0300-\u036f]", "", text).split():
            if level <= GUESS_LEVEL and re.fullmatch("[a-z]+", word):
                levels[word] = min(level, levels.get(word, level))
    return levels


def read_additions(language: Language) -> dict[str, int]:
    groups = (line.split(":") for line in language.lines("labels/additions.txt"))
    return {word: int(level) for level, words in groups for word in words.split()}


def stems(word: str) -> list[str]:
    """What the word would be an inflection of, if these were words."""
    found = []
    for ending, replacements in (LONG_INFLECTIONS if len(word) > 5 else INFLECTIONS).items():
        if word.endswith(ending) and not word.endswith("ss"):
            stem = word.removesuffix(ending)
            found += [stem + replacement for replacement in replacements]
            if ending != "s" and stem[-2:] == stem[-1:] * 2:  # HOPPED, QUIZZES
                found.append(stem[:-1])
    return found


def is_inflected(word: str, levels: dict[str, int]) -> bool:
    # A rare stem does not count against a common word: BREED is no form of BREE.
    rarest = max(levels[word], FAMILIAR_LEVEL)
    if any(levels.get(stem, rarest + 1) <= rarest for stem in stems(word)):
        return True
    return len(word) > 5 and word.endswith("er") and word[:-1] + "st" in levels  # TALLER


def build(language: Language, recipe: dict[str, Any]) -> dict[str, str]:
    """The text of each list, by file name."""
    if not (scowl := Path(recipe["scowl"])).exists():
        raise FileNotFoundError(f"No SCOWL lists in {scowl}")
    levels = read_additions(language) | read_levels(scowl, "*-words.*")
    american = read_levels(scowl, "english-words.*", "american-words.*")
    slurs, fair = language.labelled_words("slurs"), language.labelled_words("fair")
    excluded = slurs | language.labelled_words("offensive") | language.labelled_words("unfair")
    files = {}
    for length in LENGTHS:
        guesses = sorted(word for word in levels if len(word) == length and word not in slurs)
        inflected = {word for word in guesses if is_inflected(word, levels)} - fair
        # Five letters reach a level further, so that the daily word has years to run.
        answer_level = 40 if length == 5 else 35
        common = {word for word in guesses if american.get(word, GUESS_LEVEL) <= answer_level}
        answers = (common | fair.intersection(guesses)) - inflected - excluded
        files[f"answers-{length}.txt"] = "".join(f"{word}\n" for word in sorted(answers))
        wordnet = Path(recipe["wordnet"])
        files[f"meanings-{length}.txt"] = meanings.build(language, wordnet, sorted(answers))
        files[f"guesses-{length}.txt"] = "".join(
            f"{word} {levels[word]}{' i' if word in inflected else ''}\n" for word in guesses
        )
    return files
