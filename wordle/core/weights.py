"""The words that the solver works with: which may be guessed, and how likely each answer is."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple


class WordGrade(NamedTuple):
    """How common a word is.

    Attributes:
        level: From 10 for the commonest words to 80 for the rarest. The scale is that of SCOWL
            (Spell Checker Oriented Word Lists), from which the English lists are built.
        inflected: Whether it is a form such as a plural, which games seldom use as an answer.
    """

    level: int
    inflected: bool


# A word that is in none of our lists counts as rarer than any that is.
_UNKNOWN_GRADE = WordGrade(level=95, inflected=False)
_MAX_FAMILIAR_LEVEL = 50  # Most people know the words up to this level.

# A weight says how likely a word is to be the answer of a game played elsewhere. The figures
# follow how often each kind of word is among the original game's answers. Each table maps the
# highest level of a band to the weight of the words in that band.
_ANSWER_WEIGHT = 1000
_BASE_FORM_WEIGHTS = {50: 300, 60: 100, 70: 20, 80: 2}
_INFLECTED_WEIGHTS = {50: 10}
_MIN_WEIGHT = 1


class WeightedWords(NamedTuple):
    """The words that the solver knows.

    Attributes:
        words: Every allowed guess, sorted by weight and then by how common it is.
        weights: The weight of each word, or 0 if it cannot be the answer.
        avoided: Words, such as offensive ones, to suggest only if they are the likeliest answer.
        grades: The grade of each word that has one.
    """

    words: tuple[str, ...]
    weights: tuple[int, ...]
    avoided: frozenset[str] = frozenset()
    grades: Mapping[str, WordGrade] = {}


def weights_by_grade(
    answers: Iterable[str],
    guesses: Iterable[str],
    grades: Mapping[str, WordGrade],
    offensive: Iterable[str],
) -> dict[str, int]:
    """Weigh the words for a game in which any word could be the answer.

    The bundled answers are the likeliest, and other words follow by how common they are. Offensive
    words come last, so that one is the likeliest only when no other word fits.
    """
    grade_weights = {grade: _weight_of(grade) for grade in {*grades.values(), _UNKNOWN_GRADE}}
    weights = {word: grade_weights[grades.get(word, _UNKNOWN_GRADE)] for word in guesses}
    for word in weights.keys() & offensive:
        weights[word] = _MIN_WEIGHT
    return weights | dict.fromkeys(answers, _ANSWER_WEIGHT)


def equal_weights(answers: Iterable[str], guesses: Iterable[str]) -> dict[str, int]:
    """Weigh the words for a game whose possible answers are known, and all equally likely."""
    return dict.fromkeys(guesses, 0) | dict.fromkeys(answers, 1)


def make_weighted_words(
    weights: Mapping[str, int],
    grades: Mapping[str, WordGrade],
    avoided: frozenset[str] = frozenset(),
) -> WeightedWords:
    """Sort the words into the order in which the solver prefers them."""
    # One stable sort for each key, least important first, is much faster than sorting by tuples.
    words = sorted(weights)
    words.sort(key=lambda word: grades.get(word, _UNKNOWN_GRADE).level)
    words.sort(key=avoided.__contains__)
    words.sort(key=weights.__getitem__, reverse=True)
    return WeightedWords(tuple(words), tuple(map(weights.__getitem__, words)), avoided, grades)


def with_extra_answers(weighted: WeightedWords, answers: Iterable[str]) -> WeightedWords:
    """Make these words possible answers. A challenge's word, for example, may be in no list."""
    weights = dict(zip(weighted.words, weighted.weights, strict=True))
    missing = [answer for answer in answers if not weights.get(answer)]
    if not missing:
        return weighted
    weights |= dict.fromkeys(missing, _MIN_WEIGHT)
    words = sorted(weights, key=lambda word: -weights[word])
    return weighted._replace(words=tuple(words), weights=tuple(weights[word] for word in words))


def familiar_flags(weighted: WeightedWords) -> list[bool]:
    """Return, for each word, whether it is familiar: common, or one with the highest weight."""
    common = {word for word, grade in weighted.grades.items() if grade.level <= _MAX_FAMILIAR_LEVEL}
    top_weight_count = weighted.weights.count(weighted.weights[0])
    other_words = weighted.words[top_weight_count:]
    return [True] * top_weight_count + [word in common for word in other_words]


def avoiding_unfamiliar(weighted: WeightedWords) -> WeightedWords:
    """Return the same words, with every one that is not familiar marked as avoided."""
    flags = zip(weighted.words, familiar_flags(weighted), strict=True)
    unfamiliar = [word for word, is_familiar in flags if not is_familiar]
    return weighted._replace(avoided=weighted.avoided.union(unfamiliar))


def _weight_of(grade: WordGrade) -> int:
    bands = _INFLECTED_WEIGHTS if grade.inflected else _BASE_FORM_WEIGHTS
    for highest_level, weight in bands.items():
        if grade.level <= highest_level:
            return weight
    return _MIN_WEIGHT
