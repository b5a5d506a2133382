"""The words that the solver works with: which may be guessed, and how likely each is."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Grade(NamedTuple):
    level: int  # SCOWL's: 10 is the commonest, 80 the rarest that is bundled.
    inflected: bool


_UNGRADED = Grade(95, inflected=False)
_FAMILIAR_LEVEL = 50

# How likely a word is to be another game's secret, beside one of our own answers.
# Each pair is the rarest level that it covers, and the weight.
_ANSWER_WEIGHT = 1000
_PLAIN_WEIGHTS = ((50, 300), (60, 100), (70, 20), (80, 2))
_INFLECTED_WEIGHTS = ((50, 10),)
_LEAST_WEIGHT = 1


class Lexicon(NamedTuple):
    words: tuple[str, ...]  # Every allowed guess, likeliest first, then commonest first.
    weights: tuple[int, ...]  # For each word; 0 where it cannot be the secret.
    shunned: frozenset[str] = frozenset()  # Offered only as the likeliest word that is left.
    openers: Mapping[bool, Mapping[str, float]] = {}  # By hard mode.


def open_weights(
    answers: Iterable[str], guesses: Iterable[str], grades: Mapping[str, Grade]
) -> dict[str, int]:
    """Any word may be the secret: the answers above all, then the commoner words."""
    by_grade = {grade: _weight(grade) for grade in {*grades.values(), _UNGRADED}}
    weights = {word: by_grade[grades.get(word, _UNGRADED)] for word in guesses}
    return weights | dict.fromkeys(answers, _ANSWER_WEIGHT)


def closed_weights(answers: Iterable[str], guesses: Iterable[str]) -> dict[str, int]:
    """Only the answers may be the secret, and they are equally likely."""
    return dict.fromkeys(guesses, 0) | dict.fromkeys(answers, 1)


def make_lexicon(
    weights: Mapping[str, int], grades: Mapping[str, Grade], shunned: frozenset[str] = frozenset()
) -> Lexicon:
    def order(word: str) -> tuple[int, bool, int, str]:
        return -weights[word], word in shunned, grades.get(word, _UNGRADED).level, word

    words = sorted(weights, key=order)
    return Lexicon(tuple(words), tuple(map(weights.__getitem__, words)), shunned)


def including(lexicon: Lexicon, secret: str) -> Lexicon:
    """The lexicon with room for a word, such as a challenge's, that its lists may lack."""
    weights = dict(zip(lexicon.words, lexicon.weights, strict=True))
    if weights.get(secret):
        return lexicon
    weights[secret] = _LEAST_WEIGHT
    words = sorted(weights, key=lambda word: -weights[word])
    return lexicon._replace(words=tuple(words), weights=tuple(map(weights.__getitem__, words)))


def plain_spoken(lexicon: Lexicon, grades: Mapping[str, Grade]) -> Lexicon:
    """The lexicon shunning obscure words too, unless they are as likely as any."""
    obscure = (
        word
        for word, weight in zip(lexicon.words, lexicon.weights, strict=True)
        if weight < lexicon.weights[0] and grades.get(word, _UNGRADED).level > _FAMILIAR_LEVEL
    )
    return lexicon._replace(shunned=lexicon.shunned.union(obscure))


def _weight(grade: Grade) -> int:
    steps = _INFLECTED_WEIGHTS if grade.inflected else _PLAIN_WEIGHTS
    return next((weight for level, weight in steps if grade.level <= level), _LEAST_WEIGHT)
