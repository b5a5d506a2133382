"""A one-line meaning for each English answer, from WordNet and from the labels that correct it."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from wordle.system.languages import Language

_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_LONGEST = 72
_SHORTEST_CUT = 24
# Where a long gloss can stop and still be true.
_JOINTS = r",| (?=(especially|usually|typically|often|used|that|which|with|having|such as) )"
_DANGLING = r"( (and|or|is|in|on|by|of|so|that|often|usually|especially|e\.g\.))+$"
# Senses that are rude or cruel, and kinds of sense that are seldom what a player means.
_UNFIT = re.compile(
    r"\b(slurs?|offensive (term|name)|obscene|vulgar (slang|term)|derogatory|disparaging|pejorative"
    r"|slang|street names?|trade name|trademark|sexual(ly)?|sex|intercourse|prostitutes?|genitals?"
    r"|penis|vagina|testicles?|buttocks|breasts?|feces|excrement|urine|retarded|negro|homosexual)\b"
    r"|\b(baseball|batter|eskimos?|stupid|ugly|deformed|promiscuous|effeminate|heroin|cocaine)\b"
    r"|\b(wood|fur|flesh|pelt) of\b"
)


def build(language: Language, wordnet: Path, answers: Iterable[str]) -> str:
    lines = language.lines("labels/meanings.txt")
    corrected = dict(line.split(" ", 1) for line in lines)
    # Only the forms that WordNet lists: a rule would take GAMER for a form of GAM.
    irregular = (line.split() for line in (wordnet / "verb.exc").read_text().splitlines())
    forms = {form: f'a form of the verb "{verb}"' for form, verb, *_ in irregular}
    found = {
        word: corrected.get(word) or _commonest(wordnet, word) or forms.get(word)
        for word in answers
    }
    if lacking := [word for word, meaning in found.items() if not meaning]:
        raise ValueError(f"labels/meanings.txt needs a line for: {' '.join(lacking)}")
    return "".join(f"{word} {meaning}\n" for word, meaning in found.items())


def _commonest(wordnet: Path, word: str) -> str | None:
    """The gloss of the commonest sense that is neither a name's nor unfit to show."""
    for _, _, part, offset in sorted(_senses(wordnet).get(word, [])):
        data = _data(wordnet, _PARTS[part])
        head, _, gloss = data[offset : data.index("\n", offset)].partition(" | ")
        is_name = not re.search(rf" {word}(\(\w+\))? ", head) or " @i " in head
        gloss = re.split(r'[;:,]? ?"', gloss)[0]
        if not (is_name or _UNFIT.search(gloss)):
            return _shortened(gloss)
    return None


def _shortened(gloss: str) -> str:
    gloss = " ".join(re.sub(r"\([^)]*\)", "", gloss).split(";")[0].replace("`", "'").split())
    cuts = [joint.start() for joint in re.finditer(_JOINTS, gloss)]
    fitting = [cut for cut in cuts if _SHORTEST_CUT <= cut <= _LONGEST]
    if fitting and len(gloss) > _LONGEST:
        gloss = re.sub(_DANGLING, "", gloss[: fitting[-1]])
    return gloss.partition("(")[0].strip(" ,:")


@cache
def _senses(wordnet: Path) -> dict[str, list[tuple[int, int, str, int]]]:
    """By word: how rare each sense is in WordNet's tagged texts, its number, and where it is."""
    senses: dict[str, list[tuple[int, int, str, int]]] = {}
    for key, offset, number, count in map(
        str.split, (wordnet / "index.sense").read_text().splitlines()
    ):
        word, _, rest = key.partition("%")
        senses.setdefault(word, []).append((-int(count), int(number), rest[0], int(offset)))
    return senses


@cache
def _data(wordnet: Path, part: str) -> str:
    return (wordnet / f"data.{part}").read_text(encoding="latin-1")
