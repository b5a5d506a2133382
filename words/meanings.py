"""Finding a short meaning for each English answer, in WordNet or in the labels that correct it.

WordNet groups words with the same sense into *synsets*. Each has a definition, called a *gloss*.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordle.system.languages import Language

_PARTS_OF_SPEECH = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}

# A longer definition that contains its own word still says enough besides.
_MAX_CIRCULAR_WORDS = 7
_PREFERRED_LENGTH = 72
_MIN_SHORTENED_LENGTH = 30
# These words begin a remark that a definition is complete without. It is cut nowhere else.
_REMARK = re.compile(r", (especially|usually|typically|often|sometimes|such as|as|e\.g\.) ")
# A sense with any of these is rude, cruel, or seldom the one that a player has in mind.
_UNSUITABLE = re.compile(
    r"\b(slurs?|offensive (term|name)|obscene|vulgar (slang|term)|derogatory|disparaging|pejorative"
    r"|slang|street names?|trade name|trademark|sexual(ly)?|sex|intercourse|prostitutes?|genitals?"
    r"|penis|vagina|testicles?|buttocks|breasts?|feces|excrement|urine|retarded|negro|homosexual)\b"
    r"|\b(baseball|batter|eskimos?|stupid|ugly|deformed|promiscuous|effeminate|heroin|cocaine)\b"
    r"|\b(wood|fur|flesh|pelt) of\b"
)
_ADVERB_DEFINITION = re.compile(r"in an? (\w+) (?:manner|way)")
# These pointers mark a sense as belonging to one subject, one region or one kind of usage.
_DOMAIN_POINTER = re.compile(" ;[cru] ")


@dataclass(frozen=True)
class _Sense:
    """One sense of a word.

    Attributes:
        part_of_speech: The name of its data file, such as "noun".
        rank: Its place among the word's senses of that part of speech, counting from 1.
        uses: How often it occurs in the texts that WordNet's makers tagged. Mostly this is 0.
        offset: Where its synset is in the data file.
    """

    part_of_speech: str
    rank: int
    uses: int
    offset: int


def find_meanings(language: Language, wordnet: Path, answers: Iterable[str]) -> dict[str, str]:
    """Return the meaning of each answer. Raises ValueError if some have none."""
    corrections = dict(line.split(" ", 1) for line in language.lines("labels/meanings.txt"))
    irregular_verbs = {}
    for line in (wordnet / "verb.exc").read_text().splitlines():
        form, verb = line.split()[:2]
        irregular_verbs[form] = f'a form of the verb "{verb}"'

    meanings = {}
    for word in answers:
        meaning = corrections.get(word) or _best_definition(wordnet, word)
        # "In a blatant manner" explains nothing by itself, so the adjective is defined too.
        if meaning and (adverb := _ADVERB_DEFINITION.fullmatch(meaning)):
            adjective = adverb[1]
            explanation = corrections.get(adjective) or _best_definition(wordnet, adjective, "adj")
            if explanation:
                meaning += f" ({adjective}: {explanation})"
        meanings[word] = meaning or irregular_verbs.get(word, "")
    missing = [word for word, meaning in meanings.items() if not meaning]
    if missing:
        raise ValueError(f"labels/meanings.txt needs a line for: {' '.join(missing)}")
    return meanings


def _best_definition(wordnet: Path, word: str, part_of_speech: str | None = None) -> str | None:
    """Return the definition of the sense that people most likely know, if any can be shown."""
    senses = _read_senses(wordnet).get(word, [])
    if part_of_speech is not None:
        senses = [sense for sense in senses if sense.part_of_speech == part_of_speech]
    senses_by_part = Counter(sense.part_of_speech for sense in senses)
    scored_definitions = []
    for sense in senses:
        data = _read_data_file(wordnet, sense.part_of_speech)
        synset, _, gloss = data[sense.offset : data.index("\n", sense.offset)].partition(" | ")
        gloss = re.split(r'[;:,]? ?"', gloss)[0]  # Examples follow in quotation marks.
        is_name = " @i " in synset or not re.search(rf" {word}(\(\w+\))? ", synset)
        definition = _definition_from_gloss(gloss, word)
        if definition and not is_name and not _UNSUITABLE.search(gloss):
            share_of_part = senses_by_part[sense.part_of_speech] / len(senses)
            scored_definitions.append(
                (_familiarity(word, sense, synset, share_of_part), definition)
            )
    if not scored_definitions:
        return None
    return max(scored_definitions, key=lambda scored: scored[0])[1]


def _familiarity(word: str, sense: _Sense, synset: str, share_of_part: float) -> float:
    """Score how well known a sense is.

    Uses in the tagged texts count most. Those texts are small, so often the other signs decide.
    """
    score = 3 * sense.uses + 2 * share_of_part - sense.rank
    # A synset starts with the word that is most often used for its sense.
    first_word = synset.split()[4].partition("(")[0]
    if first_word == word:
        score += 1.2
    if _DOMAIN_POINTER.search(synset):
        score -= 1
    return score


def _definition_from_gloss(gloss: str, word: str) -> str | None:
    """Return the first definition in a gloss, or None if it explains the word by itself."""
    without_brackets = re.sub(r"\([^)]*\)?", "", gloss).replace("`", "'")
    definition = " ".join(without_brackets.split(";")[0].split())
    definition = definition.replace(" ,", ",").strip(" ,:")
    has_the_word = re.search(rf"\b{word}(e?s)?\b", definition)
    if has_the_word and len(definition.split()) <= _MAX_CIRCULAR_WORDS:
        return None
    if len(definition) > _PREFERRED_LENGTH:
        remark = _REMARK.search(definition, _MIN_SHORTENED_LENGTH)
        if remark is not None:
            return definition[: remark.start()]
    return definition


@cache
def _read_senses(wordnet: Path) -> dict[str, list[_Sense]]:
    senses = defaultdict(list)
    for line in (wordnet / "index.sense").read_text().splitlines():
        key, offset, rank, uses = line.split()
        word, _, details = key.partition("%")
        senses[word].append(_Sense(_PARTS_OF_SPEECH[details[0]], int(rank), int(uses), int(offset)))
    return senses


@cache
def _read_data_file(wordnet: Path, part_of_speech: str) -> str:
    # In Latin-1 each byte is one character, so the index's byte offsets also apply to the text.
    return (wordnet / f"data.{part_of_speech}").read_text(encoding="latin-1")
