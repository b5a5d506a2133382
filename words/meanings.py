"""Finding a short meaning for each English answer, in WordNet or in the labels that correct it.

WordNet groups words with the same sense into *synsets*. Each has a definition, called a *gloss*.
A synset is one line of a data file. It has an offset, a topic, a part of speech and a count of its
words, then the words, then *pointers* to related synsets, and after a bar, the gloss:

    02012849 05 n 01 crane 0 004 @ 02000954 n 0000 ... | large long-necked wading bird
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordle.lexicon.languages import Language

# WordNet's index gives a part of speech as a digit. It has two kinds of adjective, which it calls
# heads (3) and satellites (5), and both are in the same data file.
_PARTS_OF_SPEECH = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}

# A short definition that contains the word being defined is circular, and is of no use. One with
# more words than this still says enough besides.
_MAX_CIRCULAR_DEFINITION_WORDS = 7
# A definition with more characters than the first of these is shortened if it ends with a remark,
# but never to fewer characters than the second.
_MAX_PREFERRED_LENGTH = 72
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
# This pointer means "is an instance of", and marks one particular person, place or thing.
_INSTANCE_POINTER = " @i "

# These weigh the signs that a sense is well known. They are measured in places in WordNet's own
# ranking of a word's senses, so a sense with a bonus of 1.2 overtakes the one just above it.
_BONUS_PER_USE = 3
_USUAL_PART_OF_SPEECH_BONUS = 2  # This is given in full if all senses have this part of speech.
_MAIN_WORD_BONUS = 1.2
_SPECIALIST_PENALTY = 1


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
    corrections = dict(line.split(" ", 1) for line in language.read_lines("labels/meanings.txt"))
    # WordNet has no entry for a form such as BEGAN. It only lists it, as "began begin".
    irregular_verbs = {}
    for line in (wordnet / "verb.exc").read_text().splitlines():
        form, verb = line.split()[:2]
        irregular_verbs[form] = f'a form of the verb "{verb}"'

    meanings = {}
    for word in answers:
        meaning = corrections.get(word) or _best_definition(wordnet, word)
        # "In a blatant manner" explains nothing by itself, so the adjective is defined too.
        adverb_match = _ADVERB_DEFINITION.fullmatch(meaning or "")
        if meaning and adverb_match:
            adjective = adverb_match[1]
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
    sense_counts = Counter(sense.part_of_speech for sense in senses)

    best_definition = None
    best_familiarity = -math.inf
    for sense in senses:
        synset, gloss = _read_synset(wordnet, sense)
        definition = _definition_from_gloss(gloss, word)
        if not definition or _is_name(word, synset) or _UNSUITABLE.search(gloss):
            continue
        part_of_speech_share = sense_counts[sense.part_of_speech] / len(senses)
        familiarity = _familiarity(word, sense, synset, part_of_speech_share)
        if familiarity > best_familiarity:
            best_definition = definition
            best_familiarity = familiarity
    return best_definition


def _read_synset(wordnet: Path, sense: _Sense) -> tuple[str, str]:
    """Return the part of a synset's line before its gloss, and the gloss without its examples."""
    data = _read_data_file(wordnet, sense.part_of_speech)
    line_end = data.index("\n", sense.offset)
    synset, _, gloss = data[sense.offset : line_end].partition(" | ")
    without_examples = re.split(r'[;:,]? ?"', gloss)[0]  # Examples follow in quotation marks.
    return synset, without_examples


def _is_name(word: str, synset: str) -> bool:
    """Return whether the word is a name in this sense, as Crane the writer is."""
    # An adjective may have a note on where it stands in a sentence, as in "galore(ip)".
    is_in_lower_case = re.search(rf" {word}(\(\w+\))? ", synset) is not None
    return _INSTANCE_POINTER in synset or not is_in_lower_case


def _familiarity(word: str, sense: _Sense, synset: str, part_of_speech_share: float) -> float:
    """Score how well known a sense is.

    Uses in the tagged texts count most. Those texts are small, so often the other signs decide.
    `part_of_speech_share` is the share of the word's senses that have this part of speech.
    """
    score = _BONUS_PER_USE * sense.uses + _USUAL_PART_OF_SPEECH_BONUS * part_of_speech_share
    score -= sense.rank
    # A synset's first word is the one that is most often used for its sense.
    _offset, _topic, _part_of_speech, _word_count, first_word, *_rest = synset.split()
    main_word, _, _position_note = first_word.partition("(")
    if main_word == word:
        score += _MAIN_WORD_BONUS
    if _DOMAIN_POINTER.search(synset):
        score -= _SPECIALIST_PENALTY
    return score


def _definition_from_gloss(gloss: str, word: str) -> str | None:
    """Return the first definition in a gloss, or None if it is circular, as "cut with a saw" is."""
    # WordNet opens a quotation with a backtick, and separates definitions with semicolons.
    without_brackets = re.sub(r"\([^)]*\)?", "", gloss).replace("`", "'")
    first_definition = without_brackets.split(";")[0]
    # Removing the brackets leaves stray spaces and punctuation behind.
    definition = " ".join(first_definition.split())
    definition = definition.replace(" ,", ",").strip(" ,:")
    has_word_or_plural = re.search(rf"\b{word}(e?s)?\b", definition)
    if has_word_or_plural and len(definition.split()) <= _MAX_CIRCULAR_DEFINITION_WORDS:
        return None
    if len(definition) > _MAX_PREFERRED_LENGTH:
        remark = _REMARK.search(definition, pos=_MIN_SHORTENED_LENGTH)
        if remark is not None:
            return definition[: remark.start()]
    return definition


@cache
def _read_senses(wordnet: Path) -> dict[str, list[_Sense]]:
    """Return each word's senses. A line of the index is like "crane%1:05:00:: 02012849 5 0"."""
    senses = defaultdict(list)
    for line in (wordnet / "index.sense").read_text().splitlines():
        key, offset, rank, uses = line.split()
        word, _, details = key.partition("%")
        part_of_speech = _PARTS_OF_SPEECH[details[0]]
        senses[word].append(_Sense(part_of_speech, int(rank), int(uses), int(offset)))
    return senses


@cache
def _read_data_file(wordnet: Path, part_of_speech: str) -> str:
    # In Latin-1 each byte is one character, so the index's byte offsets also apply to the text.
    return (wordnet / f"data.{part_of_speech}").read_text(encoding="latin-1")
