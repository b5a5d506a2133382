"""Scoring in bulk. A pattern is a guess's marks as one number in base 3, first letter lowest.

The marks on one letter depend only on where that letter stands in the guess and in the answer.
So a small table, indexed by those two bit masks, holds the letter's share of the pattern, and
a pattern is the sum of the shares of the answer's letters.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle.core.hard_mode import Demands
from wordle.core.scoring import Mark

Array = NDArray[np.integer[Any]]
Indices = Sequence[int] | Array

_ALPHABET = 26
_FEW = 40  # For under one in this many guesses, looking each up beats summing whole rows.


def pattern_of(marks: Sequence[Mark]) -> int:
    return sum(mark * 3**position for position, mark in enumerate(marks))


@cache
def marks_of(pattern: int, length: int) -> tuple[Mark, ...]:
    return tuple(Mark(pattern // 3**position % 3) for position in range(length))


class PatternTable:
    """The pattern of any guess against any answer, worked out on demand. Words are indices."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.length = len(words[0])
        self.solved = pattern_of([Mark.CORRECT] * self.length)
        self._shares = _share_table(self.length)
        codes = np.frombuffer("".join(words).encode("ascii"), np.uint8)
        self._letters = codes.reshape(len(words), -1).astype(np.intp) - ord("a")
        self._masks = _position_masks(self._letters)
        # For each position, the mask of its letter; 0 for a repeat, whose share is counted once.
        masks = self._masks[self._letters, np.arange(len(words))[:, None]]
        self._own_masks = np.where(masks & ((1 << np.arange(self.length)) - 1), 0, masks)
        self._counts = np.array([mask.bit_count() for mask in range(256)], np.uint8)[self._masks]
        self._vectors: dict[tuple[int, int], Array] = {}

    def block(self, answers: Indices, guesses: Indices) -> Array:
        """Patterns with a row for each answer and a column for each guess."""
        rows, columns = np.asarray(answers, np.intp), np.asarray(guesses, np.intp)
        letters, masks = self._letters[rows], self._own_masks[rows]
        if len(columns) * _FEW < len(self.words):
            shares = self._shares[masks[:, :, None], self._masks.take(columns, axis=1)[letters]]
            return np.asarray(shares.sum(axis=1, dtype=shares.dtype))
        block = np.zeros((len(rows), len(self.words)), self._shares.dtype)
        for row, its_letters, its_masks in zip(
            block, letters.tolist(), masks.tolist(), strict=True
        ):
            for letter, mask in zip(its_letters, its_masks, strict=True):
                if mask:
                    row += self._vector(letter, mask)
        return block.take(columns, axis=1)

    def against(self, guess: str, answers: Indices) -> Array:
        """The patterns of one guess, which need not be among the words."""
        rows = np.asarray(answers, np.intp)
        masks = np.zeros(_ALPHABET, np.uint8)
        for position, letter in enumerate(guess):
            masks[ord(letter) - ord("a")] |= 1 << position
        return np.asarray(self._shares[self._own_masks[rows], masks[self._letters[rows]]].sum(1))

    def meeting(self, demands: Demands) -> NDArray[np.bool_]:
        """For each word, whether hard mode allows it."""
        allowed = np.ones(len(self.words), np.bool_)
        for position, letter in demands.places:
            allowed &= self._masks[ord(letter) - ord("a")] & (1 << position) != 0
        for letter, count in demands.counts:
            allowed &= self._counts[ord(letter) - ord("a")] >= count
        return allowed

    def _vector(self, letter: int, mask: int) -> Array:
        """Every guess's share for an answer that has this letter in these positions."""
        if (letter, mask) not in self._vectors:
            self._vectors[letter, mask] = self._shares[mask].take(self._masks[letter])
        return self._vectors[letter, mask]


def _position_masks(letters: Array) -> Array:
    """For each letter of the alphabet and each word, the positions that hold the letter."""
    masks = np.zeros((_ALPHABET, len(letters)), np.uint8)
    for position, column in enumerate(letters.T):
        masks[column, np.arange(len(letters))] |= 1 << position
    return masks


def _share_table(length: int) -> Array:
    """One letter's share of a pattern, by its mask in the answer and its mask in the guess."""
    bits = np.arange(2**length)[:, None] >> np.arange(length) & 1
    in_answer, in_guess = bits[:, None, :] == 1, bits[None, :, :] == 1
    misplaced = in_guess & ~in_answer
    unclaimed = (in_answer & ~in_guess).sum(axis=2, keepdims=True)
    present = misplaced & (misplaced.cumsum(axis=2) <= unclaimed)
    marks = int(Mark.CORRECT) * (in_guess & in_answer) + present
    return np.asarray(marks @ 3 ** np.arange(length), np.min_scalar_type(3**length))
