"""The words that simulated players know, and what makes a word come to mind."""

from collections import Counter
from math import log
from statistics import fmean

import numpy as np

from wordle.core.alphabet import ENGLISH
from wordle.core.weights import WordGrade
from wordle.lexicon.languages import Language
from wordle.solver.patterns import FloatArray, IntArray, PatternScorer

MIN_FREQUENCY = 1.5  # On the Zipf scale. Every rarer word counts as this.
NO_LETTER = len(ENGLISH.letters)
_MAX_KNOWN_LEVEL = 60
_EVERYDAY_GRADE = WordGrade(level=10, inflected=False)
# Well-known first guesses, roughly in order of popularity.
_FAVOURITE_OPENERS = (
    "adieu audio stare raise crane slate arise irate train house great heart arose steam least "
    "crate about trace tears ocean earth aisle later alone react roast teach saint share"
)


class KnownWords:
    """The English words of five letters that people know. A word is referred to by its index.

    Attributes:
        patterns: A row for each guess, with its pattern against each answer.
        features: A row for each word, as `features_of` gives it.
        letters: A row for each word, as `letter_numbers` gives it.
        everyday: The commonest words that have five different letters.
    """

    def __init__(self, english: Language) -> None:
        lines = map(str.split, english.read_lines("frequencies.txt"))
        self._frequencies = {word: float(frequency) for word, frequency in lines}
        answers = english.answers(5)
        self._letters = Counter(letter for word in answers for letter in set(word))
        self._mean_log_count = fmean(log(self._letters[letter]) for letter in "".join(answers))
        self._beginnings = Counter(word[:2] for word in answers)
        self._triples = Counter(triple for word in answers for triple in _triples_of(word))
        self._mean_spelling = fmean(map(self._spelling, answers))

        grades = english.guesses(5)
        words = sorted(word for word in grades if grades[word].level <= _MAX_KNOWN_LEVEL)
        self.words = words
        scorer = PatternScorer(words, ENGLISH)
        self.patterns = scorer.patterns_of_all_guesses(range(len(words))).T.copy()
        self.features = np.array([self.features_of(word) for word in words])
        self.letters = np.array([letter_numbers(word) for word in words])
        self._favourites = np.array([words.index(word) for word in _FAVOURITE_OPENERS.split()])
        self.everyday = np.flatnonzero(
            [grades[word] == _EVERYDAY_GRADE and len(set(word)) == 5 for word in words]
        )

    def openers(self, favourites_share: float) -> tuple[IntArray, FloatArray]:
        """Return the first guesses, and the share of players who make each."""
        popularity = 1 / (np.arange(len(self._favourites)) + 3)
        shares = np.append(
            favourites_share * popularity / popularity.cumsum()[-1],
            np.full(len(self.everyday), (1 - favourites_share) / len(self.everyday)),
        )
        return np.append(self._favourites, self.everyday), shares

    def replies(self, answer: str) -> IntArray:
        """Return each word's pattern against an answer, which need not be a known word."""
        scorer = PatternScorer([*self.words, answer], ENGLISH)
        return scorer.patterns_of_all_guesses([-1])[0, :-1]

    def features_of(self, word: str) -> list[float]:
        """Return what gives a word its appeal, in the order of the model's `Parameters`."""
        letters = sorted(set(word))
        return [
            self._frequencies.get(word, MIN_FREQUENCY),
            sum(log(self._letters[letter]) - self._mean_log_count for letter in letters),
            log(self._beginnings[word[:2]] + 1),
            len(word) - len(letters),
            sum(letter in "aeiouy" for letter in word),
            sum(letter in "bmp" for letter in letters),
        ]

    def usual_spelling(self, word: str) -> float:
        """Return how common a word's runs of three letters are. The average answer has 0."""
        return self._spelling(word) - self._mean_spelling

    def _spelling(self, word: str) -> float:
        return sum(log(self._triples[triple] + 1) for triple in _triples_of(word))


def letter_numbers(word: str) -> list[int]:
    """Return the places in the alphabet of a word's different letters, padded with `NO_LETTER`."""
    numbers = [ENGLISH.letters.index(letter) for letter in sorted(set(word))]
    return numbers + [NO_LETTER] * (len(word) - len(numbers))


def _triples_of(word: str) -> list[str]:
    return [word[start : start + 3] for start in range(3)]
