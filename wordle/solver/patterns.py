"""Scoring many guesses against many answers at once.

A *pattern* is the marks of one guess as a number in base 3, with the first letter lowest.

The marks on one letter depend only on the positions of that letter in the guess and in the answer.
Each set of positions is written as a bit mask. A small scorer, indexed by the two masks, gives that
letter's *share* of the pattern, and a pattern is the sum of the shares of the answer's letters.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle.core.alphabet import Alphabet
from wordle.core.constraints import Constraints
from wordle.core.scoring import Mark, Marks
from wordle.solver import tuning

IntArray = NDArray[np.integer[Any]]
BoolArray = NDArray[np.bool_]
FloatArray = NDArray[np.float64]
Indices = Sequence[int] | IntArray


def pattern_of(marks: Sequence[Mark]) -> int:
    """Convert marks to a pattern."""
    return sum(mark * 3**position for position, mark in enumerate(marks))


@cache
def marks_of(pattern: int, length: int) -> Marks:
    """Convert a pattern to marks."""
    return tuple(Mark(pattern // 3**position % 3) for position in range(length))


@cache
def mark_sums(length: int, absent: float, present: float, correct: float) -> FloatArray:
    """Given a value for each mark, return the sum over the tiles of every possible pattern."""
    patterns = np.arange(3**length)
    marks = [patterns // 3**position % 3 for position in range(length)]
    return np.asarray(np.array([absent, present, correct]).take(marks).sum(axis=0))


def evenly_spaced(values: IntArray, count: int) -> IntArray:
    """Return a sample of at most `count` of the values."""
    if len(values) <= count:
        return values
    return values[np.arange(count) * len(values) // count]


class PatternScorer:
    """Calculates patterns on demand for a list of words. A word is referred to by its index."""

    def __init__(self, words: Sequence[str], alphabet: Alphabet) -> None:
        self.words = words
        self.alphabet = alphabet
        self.length = len(words[0])
        self.solved_pattern = pattern_of([Mark.CORRECT] * self.length)
        self._shares = _share_table(self.length)
        self.dtype = self._shares.dtype
        self._letters = np.frombuffer(alphabet.numbers(words), np.uint8).reshape(len(words), -1)
        self._masks_by_position = _masks_by_position(self._letters)
        self._share_cache: dict[tuple[int, int], IntArray] = {}

    def patterns_of_all_guesses(self, answers: Indices) -> IntArray:
        """Return a matrix of patterns, with a row for each answer and a column for every word."""
        indices = np.asarray(answers, np.intp)
        matrix = np.empty((len(indices), len(self.words)), self.dtype)
        all_letters = self._letters[indices].tolist()
        all_masks = self._masks_by_position[indices].tolist()
        for row, letters, masks in zip(matrix, all_letters, all_masks, strict=True):
            row[:] = self._shares_of_all_guesses(letters[0], masks[0])
            for letter, mask in zip(letters[1:], masks[1:], strict=True):
                if mask:
                    row += self._shares_of_all_guesses(letter, mask)
        return matrix

    def patterns_of(self, guess: str, answers: Indices) -> IntArray:
        """Return one guess's pattern against each answer. The guess need not be in the list."""
        indices = np.asarray(answers, np.intp)
        guess_masks = np.zeros(len(self.alphabet.letters), self._masks_by_position.dtype)
        for position, letter in enumerate(guess):
            guess_masks[self.alphabet.letters.index(letter)] |= 1 << position
        shares = self._shares[self._masks_by_position[indices], guess_masks[self._letters[indices]]]
        return np.asarray(shares.sum(axis=1))

    def obeying(self, constraints: Constraints) -> BoolArray:
        """Return, for each word, whether it obeys the constraints."""
        index_of = self.alphabet.letters.index
        obeys = np.ones(len(self.words), np.bool_)
        for position, letter in constraints.greens:
            obeys &= (self._masks_by_letter[index_of(letter)] & (1 << position)) != 0
        for letter, count in constraints.min_counts:
            obeys &= self._counts_by_letter[index_of(letter)] >= count
        for position, letter in constraints.misplaced:
            obeys &= (self._masks_by_letter[index_of(letter)] & (1 << position)) == 0
        for letter, count in constraints.max_counts:
            obeys &= self._counts_by_letter[index_of(letter)] <= count
        return obeys

    @cached_property
    def feature_ids(self) -> IntArray:
        """A number for each letter of each word, with a row for each position.

        A *feature* is a letter, with its position and whether it repeats an earlier letter of the
        word. The number is a flat index into an array of the shape (position, is a repeat, letter).
        """
        is_repeat = self._masks_by_position == 0
        positions = np.arange(self.length)
        ids = (2 * positions + is_repeat) * len(self.alphabet.letters) + self._letters
        return np.ascontiguousarray(ids.T)

    @cached_property
    def _masks_by_letter(self) -> IntArray:
        """For each letter of the alphabet and each word, the positions that hold the letter."""
        shape = (len(self.alphabet.letters), len(self.words))
        masks = np.zeros(shape, self._masks_by_position.dtype)
        for position, letters in enumerate(self._letters.T):
            masks[letters, np.arange(len(self.words))] |= 1 << position
        return masks

    @cached_property
    def _counts_by_letter(self) -> IntArray:
        return _bit_counts(self.length)[self._masks_by_letter]

    def _shares_of_all_guesses(self, letter: int, answer_mask: int) -> IntArray:
        """Return every guess's share, for an answer that has the letter in these positions."""
        key = (letter, answer_mask)
        if key not in self._share_cache:
            cache_bytes = len(self._share_cache) * len(self.words) * self._shares.itemsize
            if cache_bytes > tuning.MAX_SHARE_CACHE_BYTES:
                self._share_cache.clear()
            self._share_cache[key] = self._shares[answer_mask].take(self._masks_by_letter[letter])
        return self._share_cache[key]


@dataclass(frozen=True)
class WordPool:
    """The words that the solver may use, likeliest first. Each array has an entry for every word.

    Attributes:
        scorer: Has the words, and calculates their patterns.
        weights: How likely each word is to be the answer, or 0 if it cannot be.
        suggestible: Whether it may be suggested. The likeliest answer always may.
        familiar: Whether most people know it.
    """

    scorer: PatternScorer
    weights: IntArray
    suggestible: BoolArray
    familiar: BoolArray

    def likely(self, candidates: IntArray) -> IntArray:
        """Drop the least likely candidates, which together have a few percent of the weight."""
        if len(candidates) <= tuning.ALWAYS_PLANNED_WORDS:
            return candidates
        weights = self.weights[candidates]
        running_total = weights.cumsum()
        cut = np.searchsorted(running_total * 100, running_total[-1] * tuning.LIKELY_PERCENT)
        # Words with the same weight as the last one before the cut are kept too.
        count = int((weights >= weights[cut]).sum())
        return candidates[: max(count, tuning.ALWAYS_PLANNED_WORDS)]

    def reduced(
        self, must_keep: Sequence[IntArray], row_count: int
    ) -> tuple["WordPool", Sequence[IntArray]]:
        """Return a pool whose patterns against `row_count` answers fit in memory.

        If this pool is too large, the new one has only a sample of the guesses. It always has the
        words in the arrays of `must_keep`, which are returned with their indices in the new pool.
        """
        cells = tuning.MAX_GRID_BYTES // self.scorer.dtype.itemsize
        max_words = min(cells // row_count, tuning.MAX_GUESSES)
        if len(self.weights) <= max_words:
            return self, must_keep
        sample = evenly_spaced(np.arange(len(self.weights)), max_words)
        kept = np.unique(np.concatenate([*must_keep, sample]))
        words = [self.scorer.words[index] for index in kept.tolist()]
        pool = WordPool(
            PatternScorer(words, self.scorer.alphabet),
            self.weights[kept],
            self.suggestible[kept],
            self.familiar[kept],
        )
        return pool, [np.searchsorted(kept, indices) for indices in must_keep]


def _masks_by_position(letters: IntArray) -> IntArray:
    """For each word and position, return the mask of all the positions that hold the same letter.

    A repeat of a letter gets 0, so that the letter's share is added only once.
    """
    length = letters.shape[1]
    masks = np.zeros(letters.shape, np.min_scalar_type(2**length - 1))
    for position in range(length):
        masks |= (letters == letters[:, position, None]).astype(masks.dtype) << position
    earlier_positions = ((1 << np.arange(length)) - 1).astype(masks.dtype)
    return np.where(masks & earlier_positions, 0, masks)


def _bit_counts(length: int) -> IntArray:
    return np.array([mask.bit_count() for mask in range(2**length)], np.int8)


@cache
def _share_table(length: int) -> IntArray:
    """Return one letter's share of a pattern, indexed by its mask in the answer and in the guess.

    This follows `wordle.core.scoring.score`, for every pair of masks at once.
    """
    masks = np.arange(2**length, dtype=np.uint16)
    shares = np.zeros((len(masks), len(masks)), np.min_scalar_type(3**length))
    # This counts the answer's copies of the letter that are not green, and so can give a yellow.
    unmatched = _bit_counts(length)[masks[:, None] & ~masks]
    for position in range(length):
        has_position = ((masks >> position) & 1) == 1
        in_answer = has_position[:, None]  # The answer's mask chooses the row,
        in_guess = has_position[None, :]  # and the guess's mask chooses the column.
        is_yellow = in_guess & ~in_answer & (unmatched > 0)
        unmatched -= is_yellow
        shares[is_yellow] += Mark.PRESENT.value * 3**position
        shares[in_guess & in_answer] += Mark.CORRECT.value * 3**position
    return shares
