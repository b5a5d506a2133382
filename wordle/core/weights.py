"""The words that the solver works with: which may be guessed, and how likely each is."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple


class WordGrade(NamedTuple):
    level: int  # As SCOWL's: 10 is the commonest, 80 the rarest that is bundled.
    inflected: bool


_UNGRADED = WordGrade(95, inflected=False)
_FAMILIAR_LEVEL = 50

# How likely a word is to be another game's answer, beside one of our own answers.
# Each pair is the rarest level that it covers, and the weight.
_ANSWER_WEIGHT = 1000
_PLAIN_WEIGHTS = ((50, 300), (60, 100), (70, 20), (80, 2))
_INFLECTED_WEIGHTS = ((50, 10),)
_LEAST_WEIGHT = 1


class WeightedWords(NamedTuple):
    words: tuple[str, ...]  # Every allowed guess, likeliest first, then commonest first.
    weights: tuple[int, ...]  # For each word; 0 where it cannot be the answer.
    avoided: frozenset[str] = frozenset()  # Offered only as the likeliest word that is left.
    grades: Mapping[str, WordGrade] = {}


def open_weights(
    answers: Iterable[str], guesses: Iterable[str], grades: Mapping[str, WordGrade]
) -> dict[str, int]:
    """Any word may be the answer: our answers above all, then the commoner words."""
    by_grade = {grade: _weight(grade) for grade in {*grades.values(), _UNGRADED}}
    weights = {word: by_grade[grades.get(word, _UNGRADED)] for word in guesses}
    return weights | dict.fromkeys(answers, _ANSWER_WEIGHT)


def closed_weights(answers: Iterable[str], guesses: Iterable[str]) -> dict[str, int]:
    """Only these may be the answer, and they are equally likely."""
    return dict.fromkeys(guesses, 0) | dict.fromkeys(answers, 1)


def make_weighted_words(
    weights: Mapping[str, int],
    grades: Mapping[str, WordGrade],
    avoided: frozenset[str] = frozenset(),
) -> WeightedWords:
    # A stable sort for each key, the least important first, is far quicker than one on tuples.
    words = sorted(weights)
    words.sort(key=lambda word: grades.get(word, _UNGRADED).level + 100 * (word in avoided))
    words.sort(key=weights.__getitem__, reverse=True)
    return WeightedWords(tuple(words), tuple(map(weights.__getitem__, words)), avoided, grades)


def with_extra_answers(odds: WeightedWords, answers: Iterable[str]) -> WeightedWords:
    """With room for answers, such as a challenge's, that the lists may lack."""
    weights = dict(zip(odds.words, odds.weights, strict=True))
    if not (lacking := [answer for answer in answers if not weights.get(answer)]):
        return odds
    weights |= dict.fromkeys(lacking, _LEAST_WEIGHT)
    words = sorted(weights, key=lambda word: -weights[word])
    return odds._replace(words=tuple(words), weights=tuple(map(weights.__getitem__, words)))


def familiar_flags(odds: WeightedWords) -> list[bool]:
    """For each word: whether most people know it, or it is as likely as any."""
    known = {word for word, grade in odds.grades.items() if grade.level <= _FAMILIAR_LEVEL}
    likeliest = odds.weights.count(odds.weights[0])
    return [True] * likeliest + list(map(known.__contains__, odds.words[likeliest:]))


def familiar_only(odds: WeightedWords) -> WeightedWords:
    flags = zip(odds.words, familiar_flags(odds), strict=True)
    return odds._replace(avoided=odds.avoided.union(word for word, known in flags if not known))


def _weight(grade: WordGrade) -> int:
    steps = _INFLECTED_WEIGHTS if grade.inflected else _PLAIN_WEIGHTS
    return next((weight for level, weight in steps if grade.level <= level), _LEAST_WEIGHT)
