"""The words that the solver works with: which may be guessed, and how likely each is."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple


class Grade(NamedTuple):
    level: int  # As SCOWL's: 10 is the commonest, 80 the rarest that is bundled.
    inflected: bool


_UNGRADED = Grade(95, inflected=False)
_FAMILIAR_LEVEL = 50

# How likely a word is to be another game's answer, beside one of our own answers.
# Each pair is the rarest level that it covers, and the weight.
_ANSWER_WEIGHT = 1000
_PLAIN_WEIGHTS = ((50, 300), (60, 100), (70, 20), (80, 2))
_INFLECTED_WEIGHTS = ((50, 10),)
_LEAST_WEIGHT = 1


@dataclass(frozen=True)
class Odds:
    words: tuple[str, ...]  # Every allowed guess, likeliest first, then commonest first.
    weights: tuple[int, ...]  # For each word; 0 where it cannot be the answer.
    shunned: frozenset[str] = frozenset()  # Offered only as the likeliest word that is left.
    grades: Mapping[str, Grade] = field(default_factory=dict)


def open_weights(
    answers: Iterable[str], guesses: Iterable[str], grades: Mapping[str, Grade]
) -> dict[str, int]:
    """Any word may be the answer: our answers above all, then the commoner words."""
    by_grade = {grade: _weight(grade) for grade in {*grades.values(), _UNGRADED}}
    weights = {word: by_grade[grades.get(word, _UNGRADED)] for word in guesses}
    return weights | dict.fromkeys(answers, _ANSWER_WEIGHT)


def closed_weights(answers: Iterable[str], guesses: Iterable[str]) -> dict[str, int]:
    """Only these may be the answer, and they are equally likely."""
    return dict.fromkeys(guesses, 0) | dict.fromkeys(answers, 1)


def make_odds(
    weights: Mapping[str, int], grades: Mapping[str, Grade], shunned: frozenset[str] = frozenset()
) -> Odds:
    def order(word: str) -> tuple[int, bool, int, str]:
        return -weights[word], word in shunned, grades.get(word, _UNGRADED).level, word

    words = sorted(weights, key=order)
    return Odds(tuple(words), tuple(map(weights.__getitem__, words)), shunned, grades)


def including(odds: Odds, answers: Iterable[str]) -> Odds:
    """With room for answers, such as a challenge's, that the lists may lack."""
    weights = dict(zip(odds.words, odds.weights, strict=True))
    if not (lacking := [answer for answer in answers if not weights.get(answer)]):
        return odds
    weights |= dict.fromkeys(lacking, _LEAST_WEIGHT)
    words = sorted(weights, key=lambda word: -weights[word])
    return replace(odds, words=tuple(words), weights=tuple(map(weights.__getitem__, words)))


def obscure_words(odds: Odds) -> frozenset[str]:
    """Those that few people know, and that are not as likely as any."""
    return frozenset(
        word
        for word, weight in zip(odds.words, odds.weights, strict=True)
        if weight < odds.weights[0] and odds.grades.get(word, _UNGRADED).level > _FAMILIAR_LEVEL
    )


def familiar_only(odds: Odds) -> Odds:
    return replace(odds, shunned=odds.shunned | obscure_words(odds))


def _weight(grade: Grade) -> int:
    steps = _INFLECTED_WEIGHTS if grade.inflected else _PLAIN_WEIGHTS
    return next((weight for level, weight in steps if grade.level <= level), _LEAST_WEIGHT)
