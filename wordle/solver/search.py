"""Branch and bound for the cheapest way to finish a game.

A cost is the sum over the possible secrets of weight times guesses, plus a penalty for each
secret that is found too late. Costs are integers, so every machine gets the same result.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordle.core.hard_mode import Demands, demands_of
from wordle.core.scoring import Clue
from wordle.solver.patterns import Array, PatternTable, marks_of
from wordle.solver.shortlist import shortlist

FULL_WIDTH = 20
NEVER = 1 << 96  # The cost of a guess that tells nothing.
LOSS_IN_GUESSES = 100  # Enough for the chance of winning to outrank the mean near the end.

# A loss adds 1 below the guesses' bits too, so that `guesses_in` can take the penalty out again.
_GUESS = 1 << 32
_LOSS = LOSS_IN_GUESSES * _GUESS + 1
_HANDFUL = 20  # Among more words than this, one of them hardly ever tells the rest apart.


class Position(NamedTuple):
    words: tuple[int, ...]  # The possible secrets, likeliest first.
    tries: int  # How many are left; -1 once the loss has been paid for.
    demands: Demands | None  # None outside hard mode.


class Option(NamedTuple):
    guess: str
    patterns: list[int]  # Against each of the position's words.
    rarity: int = 0  # Its place among the words, which settles ties.
    floor: int = 0  # No way of going on from this guess costs less.


class OutOfWork(Exception):
    """The search has done as much work as it was allowed."""


def guesses_in(cost: int) -> int:
    """The cost's weighted guesses, without the penalty for losses."""
    guesses, lost = divmod(cost, _GUESS)
    return guesses - LOSS_IN_GUESSES * lost


class Search:
    """Tries the best `width` guesses in each position, and remembers what it finds.

    It guesses only `usable` words, and whichever word is the likeliest secret at the time.
    """

    def __init__(self, table: PatternTable, weights: Array, usable: NDArray[np.bool_]) -> None:
        self._table, self.weights, self._usable = table, weights, usable
        self._weight = weights.data.__getitem__  # Gives plain ints, at a list's speed.
        self._options: dict[Position, list[Option]] = {}
        self._costs: dict[tuple[Position, int], int] = {}
        self._floors: dict[tuple[Position, int], int] = {}
        self.width = 1
        self._work_left = inf

    def allow(self, work: float) -> None:
        """Raise OutOfWork after this much more. A unit is about a microsecond, by no clock."""
        self._work_left = work

    def cost_with(self, position: Position, option: Option, bound: int = NEVER) -> int:
        """The cost of going on with this guess: exact if under `bound`, or else only a floor."""
        if option.floor >= bound:
            return option.floor
        self._work_left -= 8 + len(position.words) // 2
        if self._work_left < 0:
            raise OutOfWork
        groups: dict[int, list[int]] = {}
        for word, pattern in zip(position.words, option.patterns, strict=True):
            groups.setdefault(pattern, []).append(word)
        groups.pop(self._table.solved, None)
        if any(len(group) == len(position.words) for group in groups.values()):
            return NEVER
        tries = max(position.tries - 1, -1)
        floors = {pattern: self._floor(group, tries) for pattern, group in groups.items()}
        this_turn = _GUESS + (_LOSS if position.tries == 0 else 0)
        cost = self.weigh(position.words) * this_turn + sum(floors.values())
        # Small groups first: they are quick to solve, and may be enough to rule the guess out.
        for _, pattern in sorted((len(group), p) for p, group in groups.items() if len(group) > 2):
            if cost >= bound:
                break
            demands = position.demands and _demands_after(option.guess, pattern)
            self._work_left -= 15 if demands else 2
            cost -= floors[pattern]
            cost += self._cost(Position(tuple(groups[pattern]), tries, demands), bound - cost)
        return cost

    def options(self, position: Position) -> list[Option]:
        """The guesses worth trying, the most promising first."""
        if position not in self._options:
            if len(position.words) <= 2 or position.tries == 1:
                guesses = self._usable_words(position)[:FULL_WIDTH]  # No other guess can pay.
            else:
                words, pool = np.array(position.words), self._pool(position)
                guesses, work = shortlist(self._table, self.weights, words, pool, FULL_WIDTH)
                self._work_left -= work
            self._options[position] = self._as_options(position, guesses)
        return self._options[position]

    def option(self, position: Position, guess: str) -> Option:
        """Any guess as an option, be it among the words or not."""
        return Option(guess, self._table.against(guess, position.words).tolist())

    def weigh(self, words: Iterable[int]) -> int:
        return sum(map(self._weight, words))

    def _cost(self, position: Position, bound: int) -> int:
        """The position's cost: exact if under `bound`, or else only a floor."""
        key = (position, self.width)
        if key in self._costs:
            return self._costs[key]
        if self._floors.get(key, 0) >= bound:
            return self._floors[key]
        if position not in self._options and (cost := self._easy_cost(position)):
            self._costs[key] = cost
            return cost
        least = NEVER
        for option in self.options(position)[: self.width]:
            least = min(least, self.cost_with(position, option, min(least, bound)))
        (self._costs if least < bound else self._floors)[key] = least
        return least

    def _floor(self, words: Sequence[int], tries: int) -> int:
        """At best, one guess finds the likeliest word and two find any other. Exact up to two."""
        total = self.weigh(words)
        others = total - self._weight(words[0])
        lost = total if tries == 0 else others if tries == 1 else 0
        return (total + others) * _GUESS + lost * _LOSS

    def _easy_cost(self, position: Position) -> int | None:
        """The cost, if one of the words is so good a guess that no other word need be judged."""
        if len(position.words) > _HANDFUL:
            return None
        # Any other word takes at least two guesses for every secret.
        least = bound = 2 * self.weigh(position.words) * _GUESS + 1
        for option in self._as_options(position, self._usable_words(position)):
            least = min(least, self.cost_with(position, option, least))
        return least if least < bound else None

    def _usable_words(self, position: Position) -> list[int]:
        likeliest, *others = position.words
        return [likeliest, *(word for word in others if self._usable[word])]

    def _pool(self, position: Position) -> Array:
        allowed = self._usable & self._table.meeting(position.demands or Demands())
        allowed[position.words[0]] = True
        return np.flatnonzero(allowed)

    def _as_options(self, position: Position, guesses: Sequence[int]) -> list[Option]:
        self._work_left -= 25 + len(guesses) * (2 + len(position.words) // 8)
        columns = self._table.block(position.words, guesses).T.tolist()
        weights = [self._weight(word) for word in reversed(position.words)]
        three_each = 3 * sum(weights)
        options = []
        for guess, patterns in zip(guesses, columns, strict=True):
            # At best: three guesses a word, two for each group's likeliest, one for the guess.
            likeliest = dict(zip(reversed(patterns), weights, strict=True))
            floor = three_each - sum(likeliest.values()) - likeliest.get(self._table.solved, 0)
            options.append(Option(self._table.words[guess], patterns, guess, floor * _GUESS))
        return options


@lru_cache(maxsize=20_000)
def _demands_after(guess: str, pattern: int) -> Demands:
    # A legal guess holds all that was revealed before it, so its own clue is all that counts.
    return demands_of([Clue(guess, marks_of(pattern, len(guess)))])
