"""The words that the solver works with: which may be guessed, and how likely each is."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple


class Grade(NamedTuple):
    level: int  # SCOWL's: 10 is the commonest, 80 the rarest that is bundled.
    inflected: bool


_UNGRADED = Grade(95, inflected=False)

# How likely a word is to be another game's secret, beside one of our own answers.
# Each pair is the rarest level that it covers, and the weight.
_ANSWER_WEIGHT = 1000
_PLAIN_WEIGHTS = ((50, 300), (60, 100), (70, 20), (80, 2))
_INFLECTED_WEIGHTS = ((50, 10),)
_LEAST_WEIGHT = 1


@dataclass(frozen=True)
class Lexicon:
    words: tuple[str, ...]  # Every allowed guess, likeliest first, then commonest first.
    weights: tuple[int, ...]  # For each word; 0 where it cannot be the secret.
    shunned: frozenset[str] = frozenset()  # Offered only when no other word fits.
    openers: Mapping[bool, Mapping[str, float]] = field(default_factory=dict)  # By hard mode.

    @property
    def length(self) -> int:
        return len(self.words[0])


def open_lexicon(
    answers: Collection[str], guesses: Iterable[str], grades: Mapping[str, Grade]
) -> Lexicon:
    """Any word may be the secret: the answers above all, then the commoner words."""
    by_grade = {grade: _weight(grade) for grade in {*grades.values(), _UNGRADED}}
    weights = {word: by_grade[grades.get(word, _UNGRADED)] for word in guesses}
    return _ordered(weights | dict.fromkeys(answers, _ANSWER_WEIGHT), grades)


def closed_lexicon(
    answers: Collection[str], guesses: Iterable[str], grades: Mapping[str, Grade]
) -> Lexicon:
    """Only the answers may be the secret, and they are equally likely."""
    return _ordered(dict.fromkeys(guesses, 0) | dict.fromkeys(answers, 1), grades)


def including(lexicon: Lexicon, secret: str) -> Lexicon:
    """The lexicon with room for a word, such as a challenge's, that its lists may lack."""
    weights = dict(zip(lexicon.words, lexicon.weights, strict=True))
    if weights.get(secret):
        return lexicon
    weights[secret] = _LEAST_WEIGHT
    words = sorted(weights, key=lambda word: -weights[word])
    return replace(lexicon, words=tuple(words), weights=tuple(map(weights.__getitem__, words)))


def _weight(grade: Grade) -> int:
    steps = _INFLECTED_WEIGHTS if grade.inflected else _PLAIN_WEIGHTS
    return next((weight for level, weight in steps if grade.level <= level), _LEAST_WEIGHT)


def _ordered(weights: dict[str, int], grades: Mapping[str, Grade]) -> Lexicon:
    words = sorted(weights, key=lambda word: (-weights[word], grades.get(word, _UNGRADED), word))
    return Lexicon(tuple(words), tuple(map(weights.__getitem__, words)))
