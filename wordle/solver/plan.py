"""One turn's decision: as wide a search as a fixed amount of work allows."""

from bisect import insort
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from math import inf, log
from typing import NamedTuple

import numpy as np

from wordle.core.hard_mode import Demands
from wordle.solver.patterns import Array
from wordle.solver.search import (
    FULL_WIDTH,
    NEVER,
    Option,
    OutOfWork,
    Position,
    Search,
    guesses_in,
)
from wordle.solver.shortlist import spread

WORK = 260_000  # For the best guess. The runners-up, or the player's guess, get a third more.
_WIDTHS = (1, 4, FULL_WIDTH)
_SMALL = 80  # Up to this many words, the full width nearly always fits, so it is tried first.

# Unlikely words are left out of the plan until the likely ones are gone, or all are few.
_LIKELY_PERCENT = 97
_ALWAYS_PLANNED = 60
_MOST_PLANNED = 3500


@dataclass(frozen=True)
class Suggestion:
    word: str
    expected_guesses: float  # Still to make, this one included.


class _Choice(NamedTuple):
    cost: int
    option: Option
    width: int


class Plan:
    def __init__(
        self, search: Search, candidates: Array, tries: int, demands: Demands | None, work: int
    ) -> None:
        likely = _likely(candidates, search.weights)
        planned = spread(likely, _MOST_PLANNED)
        self._search, self._work = search, work
        self._position = Position(tuple(planned.tolist()), tries, demands)
        # A sample takes fewer guesses than the whole: they grow with the logarithm of the size.
        self._stretch = log(len(likely), len(planned)) if len(planned) < len(likely) else 1.0
        self._finished_width = 1

    @property
    def best(self) -> Suggestion:
        return self._as_suggestion(self._best)

    def suggestions(self, count: int) -> list[Suggestion]:
        """The best guess, then such runners-up as there is work for."""
        found = [self.best]
        runners_up: list[_Choice] = []
        self._search.width = self._finished_width
        self._search.allow(self._work // 3)
        with suppress(OutOfWork):
            for option in self._search.options(self._position):
                if option.guess != found[0].word:
                    self._enter(option, runners_up, count - 1)
        for suggestion in map(self._as_suggestion, runners_up):
            # A guess that ranks lower and yet is quicker gambles with the win.
            if suggestion.expected_guesses >= found[-1].expected_guesses:
                found.append(suggestion)
        return found

    def promising(self) -> list[str]:
        return [option.guess for option in self._search.options(self._position)]

    def rate(self, guess: str) -> Suggestion:
        """Any guess, searched as widely as the best one was, if work allows."""
        option = self._search.option(self._position, guess)
        self._search.width = self._best.width
        self._search.allow(self._work // 3)
        try:
            choice = self._search_from(option)
        except OutOfWork:
            choice = self._search_greedily(option)
        if choice.cost == NEVER:
            return Suggestion(guess, self.best.expected_guesses + 1)
        return self._as_suggestion(choice)

    def rate_opener(self, guess: str) -> Suggestion:
        """A first guess, searched greedily: with every word still possible, no more fits."""
        choice = self._search_greedily(self._search.option(self._position, guess))
        return self.rate(guess) if choice.cost == NEVER else self._as_suggestion(choice)

    @cached_property
    def _best(self) -> _Choice:
        search = self._search
        search.allow(self._work)
        options = search.options(self._position)
        best: list[_Choice] = []
        with suppress(OutOfWork):
            for width in _WIDTHS if len(self._position.words) > _SMALL else [FULL_WIDTH]:
                search.width = width
                # The best so far goes first, so that a round cut short can only improve on it.
                ranking: list[_Choice] = []
                for option in [*(choice.option for choice in best), *options]:
                    self._enter(option, ranking, 1)
                    best = ranking
                self._finished_width = width
        return best[0] if best else self._search_greedily(options[0])

    def _enter(self, option: Option, ranking: list[_Choice], places: int) -> None:
        """Give the option its place in the ranking, if it earns one. The commoner wins a tie."""
        bound = NEVER
        if len(ranking) >= places:
            last = ranking[-1]
            bound = last.cost + (option.rarity < last.option.rarity)
        if (choice := self._search_from(option, bound)).cost < bound:
            insort(ranking, choice, key=lambda choice: (choice.cost, choice.option.rarity))
            del ranking[places:]

    def _search_from(self, option: Option, bound: int = NEVER) -> _Choice:
        cost = self._search.cost_with(self._position, option, bound)
        return _Choice(cost, option, self._search.width)

    def _search_greedily(self, option: Option) -> _Choice:
        self._search.width = 1
        self._search.allow(inf)
        return self._search_from(option)

    def _as_suggestion(self, choice: _Choice) -> Suggestion:
        mean = guesses_in(choice.cost) / self._search.weigh(self._position.words)
        return Suggestion(choice.option.guess, 1 + (mean - 1) * self._stretch)


def _likely(candidates: Array, weights: Array) -> Array:
    """The candidates that hold nearly all the chance, and any others as likely as those."""
    theirs = weights[candidates]
    running = theirs.cumsum()
    least = theirs[np.searchsorted(running * 100, running[-1] * _LIKELY_PERCENT)]
    return candidates[: max(int((theirs >= least).sum()), _ALWAYS_PLANNED)]
