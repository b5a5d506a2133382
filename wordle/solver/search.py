"""Branch and bound for the cheapest way to finish one board.

A cost is the sum over the possible answers of weight times guesses, where an answer that is found
too late counts LOSS guesses more. Costs are integers, so every machine gets the same result.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from wordle.core.knowledge import Knowledge, binding, learn
from wordle.core.rules import Strictness
from wordle.core.scoring import Clue
from wordle.solver.patterns import Array, marks_of
from wordle.solver.pool import Pool
from wordle.solver.shortlist import shortlist

FULL_WIDTH = 20
NEVER = 10**18  # The cost of a guess that tells nothing.
LOSS = 100  # Enough for the chance of winning to outrank the mean near the end.
_HANDFUL = 20  # Among more words than this, one of them hardly ever tells the rest apart.


class Position(NamedTuple):
    words: tuple[int, ...]  # The possible answers, likeliest first.
    tries: int  # How many are left; -1 once the loss has been paid for.
    binding: Knowledge  # What the next guess must keep to.


class Option(NamedTuple):
    guess: str
    patterns: list[int]  # Against each of the position's words.
    rarity: int = 0  # Its place among the words, which settles ties.
    floor: int = 0  # No way of going on from this guess costs less.


class OutOfWork(Exception):
    """The search has done as much work as it was allowed."""


@dataclass
class Budget:
    """Work that is left. A unit is about a microsecond, by no clock."""

    left: float = inf

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise OutOfWork


class Search:
    """Tries the best `width` guesses in each position, and remembers what it finds."""

    def __init__(self, pool: Pool, strictness: Strictness) -> None:
        self._pool, self._table, self._strictness = pool, pool.table, strictness
        self._weight = pool.weights.data.__getitem__  # Gives plain ints, at a list's speed.
        self._options: dict[Position, list[Option]] = {}
        self._best: dict[tuple[Position, int], tuple[int, Option]] = {}
        self._floors: dict[tuple[Position, int], int] = {}

    def cost_with(
        self, position: Position, option: Option, width: int, budget: Budget, bound: int = NEVER
    ) -> int:
        """The cost of going on with this guess: exact if under `bound`, or else only a floor."""
        if option.floor >= bound:
            return option.floor
        budget.spend(8 + len(position.words) // 2)
        groups = self._groups(position, option)
        if any(len(group) == len(position.words) for group in groups.values()):
            return NEVER
        tries = max(position.tries - 1, -1)
        floors = {pattern: self._floor(group, tries) for pattern, group in groups.items()}
        this_turn = 1 + (LOSS if position.tries == 0 else 0)
        cost = self.weigh(position.words) * this_turn + sum(floors.values())
        # Small groups first: they are quick to solve, and may be enough to rule the guess out.
        for _, pattern in sorted((len(group), p) for p, group in groups.items() if len(group) > 2):
            if cost >= bound:
                break
            budget.left -= 15 if self._strictness else 2
            cost -= floors[pattern]
            after = self._after(position, option, pattern, groups[pattern])
            cost += self._cost(after, width, budget, bound - cost)
        return cost

    def lost_with(self, position: Position, option: Option, width: int) -> int:
        """The weight that is found too late, in a plan whose exact cost is known."""
        lost = self.weigh(position.words) if position.tries == 0 else 0
        for pattern, group in self._groups(position, option).items():
            after = self._after(position, option, pattern, group)
            if len(group) > 2:
                lost += self.lost_with(after, self._best[after, width][1], width)
            elif after.tries >= 0:
                lost += self.weigh(group[after.tries :])
        return lost

    def options(self, position: Position, budget: Budget) -> list[Option]:
        """The guesses worth trying, the most promising first."""
        if position not in self._options:
            if len(position.words) <= 2 or position.tries == 1:
                guesses = self._usable_words(position)[:FULL_WIDTH]  # No other guess can pay.
            else:
                words, allowed = np.array(position.words), self._allowed(position)
                guesses, work = shortlist(
                    self._table, self._pool.weights, words, allowed, FULL_WIDTH
                )
                budget.left -= work
            self._options[position] = self._as_options(position, guesses, budget)
        return self._options[position]

    def option(self, position: Position, guess: str) -> Option:
        """Any guess as an option, be it among the words or not."""
        return Option(guess, self._table.against(guess, position.words).tolist())

    def weigh(self, words: Iterable[int]) -> int:
        return sum(map(self._weight, words))

    def _cost(self, position: Position, width: int, budget: Budget, bound: int) -> int:
        """The position's cost: exact if under `bound`, or else only a floor."""
        key = (position, width)
        if key in self._best:
            return self._best[key][0]
        if self._floors.get(key, 0) >= bound:
            return self._floors[key]
        if position not in self._options and len(position.words) <= _HANDFUL:
            # Any word that cannot be the answer takes at least two guesses for every answer.
            own = self._as_options(position, self._usable_words(position), budget)
            others_floor = 2 * self.weigh(position.words)
            if (
                cost := self._least(position, own, width, budget, others_floor + 1)
            ) <= others_floor:
                return cost
        cost = self._least(position, self.options(position, budget)[:width], width, budget, bound)
        if cost >= bound:
            self._floors[key] = cost
        return cost

    def _least(
        self, position: Position, options: list[Option], width: int, budget: Budget, bound: int
    ) -> int:
        least, best = NEVER, options[0]
        for option in options:
            if (cost := self.cost_with(position, option, width, budget, min(least, bound))) < least:
                least, best = cost, option
        if least < bound:
            self._best[position, width] = least, best
        return least

    def _groups(self, position: Position, option: Option) -> dict[int, list[int]]:
        groups: dict[int, list[int]] = {}
        for word, pattern in zip(position.words, option.patterns, strict=True):
            groups.setdefault(pattern, []).append(word)
        groups.pop(self._table.solved, None)
        return groups

    def _after(
        self, position: Position, option: Option, pattern: int, words: list[int]
    ) -> Position:
        known = position.binding
        if self._strictness:
            known = _binding_after(known, option.guess, pattern, self._strictness)
        return Position(tuple(words), max(position.tries - 1, -1), known)

    def _floor(self, words: Sequence[int], tries: int) -> int:
        """At best, one guess finds the likeliest word and two find any other. Exact up to two."""
        total = self.weigh(words)
        others = total - self._weight(words[0])
        lost = total if tries == 0 else others if tries == 1 else 0
        return total + others + lost * LOSS

    def _usable_words(self, position: Position) -> list[int]:
        likeliest, *others = position.words
        return [likeliest, *(word for word in others if self._pool.usable[word])]

    def _allowed(self, position: Position) -> Array:
        allowed = self._pool.usable & self._table.keeping_to(position.binding)
        allowed[position.words[0]] = True
        return np.flatnonzero(allowed)

    def _as_options(
        self, position: Position, guesses: Sequence[int], budget: Budget
    ) -> list[Option]:
        budget.left -= 25 + len(guesses) * (2 + len(position.words) // 8)
        columns = self._table.block(position.words, guesses).T.tolist()
        weights = [self._weight(word) for word in reversed(position.words)]
        three_each = 3 * sum(weights)
        options = []
        for guess, patterns in zip(guesses, columns, strict=True):
            # At best: three guesses a word, two for each group's likeliest, one for the guess.
            likeliest = dict(zip(reversed(patterns), weights, strict=True))
            floor = three_each - sum(likeliest.values()) - likeliest.get(self._table.solved, 0)
            options.append(Option(self._table.words[guess], patterns, guess, floor))
        return options


@lru_cache(maxsize=50_000)
def _binding_after(known: Knowledge, guess: str, pattern: int, strictness: Strictness) -> Knowledge:
    return binding(learn(known, Clue(guess, marks_of(pattern, len(guess)))), strictness)
