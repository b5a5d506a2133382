"""Scoring in bulk. A pattern is a guess's marks as one number in base 3, first letter lowest.

The marks on one letter depend only on where that letter stands in the guess and in the answer.
So a small table, indexed by those two bit masks, holds the letter's share of the pattern, and
a pattern is the sum of the shares of the answer's letters.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle.core.alphabet import Alphabet
from wordle.core.constraints import Constraints
from wordle.core.scoring import Mark

Array = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Indices = Sequence[int] | Array

_VECTOR_BYTES = 128 << 20


def pattern_of(marks: Sequence[Mark]) -> int:
    return sum(mark * 3**position for position, mark in enumerate(marks))


@cache
def marks_of(pattern: int, length: int) -> tuple[Mark, ...]:
    return tuple(Mark(pattern // 3**position % 3) for position in range(length))


@cache
def tile_sums(length: int, absent: float, present: float, correct: float) -> Floats:
    """For each pattern: the sum over its tiles of what their marks are worth."""
    marks = [np.arange(3**length) // 3**position % 3 for position in range(length)]
    return np.asarray(np.array([absent, present, correct]).take(marks).sum(axis=0))


class PatternTable:
    """The pattern of any guess against any answer, worked out on demand. Words are indices."""

    def __init__(self, words: Sequence[str], alphabet: Alphabet) -> None:
        self.words, self.alphabet = words, alphabet
        self.length = len(words[0])
        self.solved = pattern_of([Mark.CORRECT] * self.length)
        self._shares = _share_table(self.length)
        self.dtype = self._shares.dtype
        self._letters = np.frombuffer(alphabet.numbers(words), np.uint8).reshape(len(words), -1)
        self._own_masks = _own_masks(self._letters)
        self._vectors: dict[tuple[int, int], Array] = {}

    def block(self, answers: Indices) -> Array:
        """Patterns with a row for each answer and a column for each word."""
        rows = np.asarray(answers, np.intp)
        block = np.empty((len(rows), len(self.words)), self.dtype)
        letters, masks = self._letters[rows].tolist(), self._own_masks[rows].tolist()
        for row, its_letters, its_masks in zip(block, letters, masks, strict=True):
            row[:] = self._vector(its_letters[0], its_masks[0])
            for letter, mask in zip(its_letters[1:], its_masks[1:], strict=True):
                if mask:
                    row += self._vector(letter, mask)
        return block

    def against(self, guess: str, answers: Indices) -> Array:
        """The patterns of one guess, which need not be among the words."""
        rows = np.asarray(answers, np.intp)
        masks = np.zeros(len(self.alphabet.letters), self._own_masks.dtype)
        for position, letter in enumerate(guess):
            masks[self.alphabet.number(letter)] |= 1 << position
        return np.asarray(self._shares[self._own_masks[rows], masks[self._letters[rows]]].sum(1))

    def keeping_to(self, known: Constraints) -> Flags:
        """For each word, whether it goes against nothing that is known."""
        number, allowed = self.alphabet.number, np.ones(len(self.words), np.bool_)
        for position, letter in known.places:
            allowed &= self._masks[number(letter)] & (1 << position) != 0
        for letter, count in known.least:
            allowed &= self._counts[number(letter)] >= count
        for position, letter in known.misplaced:
            allowed &= self._masks[number(letter)] & (1 << position) == 0
        for letter, count in known.most:
            allowed &= self._counts[number(letter)] <= count
        return allowed

    @cached_property
    def tiles(self) -> Array:
        """For each position and word: the position, whether a repeat, and the letter, in one."""
        kinds = 2 * np.arange(self.length) + (self._own_masks == 0)
        return np.ascontiguousarray((kinds * len(self.alphabet.letters) + self._letters).T)

    @cached_property
    def _masks(self) -> Array:
        """For each letter of the alphabet and each word, the positions that hold the letter."""
        masks = np.zeros((len(self.alphabet.letters), len(self.words)), self._own_masks.dtype)
        for position, column in enumerate(self._letters.T):
            masks[column, np.arange(len(self.words))] |= 1 << position
        return masks

    @cached_property
    def _counts(self) -> Array:
        return _bit_counts(self.length)[self._masks]

    def _vector(self, letter: int, mask: int) -> Array:
        """Every guess's share for an answer that has this letter in these positions."""
        if (letter, mask) not in self._vectors:
            if len(self._vectors) * len(self.words) * self._shares.itemsize > _VECTOR_BYTES:
                self._vectors.clear()
            self._vectors[letter, mask] = self._shares[mask].take(self._masks[letter])
        return self._vectors[letter, mask]


def _own_masks(letters: Array) -> Array:
    """For each position, the mask of its letter; 0 for a repeat, whose share is counted once."""
    length = letters.shape[1]
    masks = np.zeros(letters.shape, np.min_scalar_type(2**length - 1))
    for position in range(length):
        masks |= (letters == letters[:, position, None]).astype(masks.dtype) << position
    earlier = ((1 << np.arange(length)) - 1).astype(masks.dtype)
    return np.where(masks & earlier, 0, masks)


def _bit_counts(length: int) -> Array:
    return np.array([mask.bit_count() for mask in range(2**length)], np.int8)


@cache
def _share_table(length: int) -> Array:
    """One letter's share of a pattern, by its mask in the answer and its mask in the guess."""
    masks = np.arange(2**length, dtype=np.uint16)
    shares = np.zeros((len(masks), len(masks)), np.min_scalar_type(3**length))
    unclaimed = _bit_counts(length)[masks[:, None] & ~masks]
    for position in range(length):
        here = masks >> position & 1 == 1
        present = ~here[:, None] & here & (unclaimed > 0)
        unclaimed -= present
        shares += present * shares.dtype.type(3**position)
        shares += (here[:, None] & here) * shares.dtype.type(2 * 3**position)
    return shares
