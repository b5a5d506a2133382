"""One turn's decision on one board: as wide a search as a fixed amount of work allows."""

from bisect import insort
from contextlib import suppress
from functools import cached_property
from math import log
from typing import NamedTuple

from wordle.core.advice import Suggestion
from wordle.core.knowledge import Knowledge, binding
from wordle.core.rules import Strictness
from wordle.solver.patterns import Array
from wordle.solver.pool import Pool, spread
from wordle.solver.search import (
    FULL_WIDTH,
    LOSS,
    NEVER,
    Budget,
    Option,
    OutOfWork,
    Position,
    Search,
)

WORK = 260_000  # For the best guess. The runners-up, or the player's guess, get a third more.
_WIDTHS = (1, 4, FULL_WIDTH)
_SMALL = 80  # Up to this many words, the full width nearly always fits, so it is tried first.
_MOST_PLANNED = 3500


class _Choice(NamedTuple):
    cost: int
    option: Option
    width: int


class OneBoardPlan:
    def __init__(
        self,
        pool: Pool,
        candidates: Array,
        tries: int,
        known: Knowledge,
        strictness: Strictness,
        work: int,
    ) -> None:
        likely = pool.likely(candidates)
        pool, [planned] = pool.narrowed([spread(likely, _MOST_PLANNED)])
        self._search, self._work = Search(pool, strictness), work
        self._position = Position(tuple(planned.tolist()), tries, binding(known, strictness))
        # A sample takes fewer guesses than the whole: they grow with the logarithm of the size.
        self._stretch = log(len(likely), len(planned)) if len(planned) < len(likely) else 1.0

    def suggestions(self, count: int) -> list[Suggestion]:
        """The best guess, then such runners-up as there is work for."""
        best, width = self._best
        found, budget = [self._as_suggestion(best)], Budget(self._work // 3)
        runners_up: list[_Choice] = []
        with suppress(OutOfWork):
            for option in self._search.options(self._position, budget) if count > 1 else ():
                if option.guess != found[0].word:
                    self._enter(option, runners_up, count - 1, width, budget)
        for suggestion in map(self._as_suggestion, runners_up):
            # A guess that ranks lower and yet is quicker gambles with the win.
            if suggestion.expected_guesses >= found[-1].expected_guesses:
                found.append(suggestion)
        return found

    def promising(self) -> list[str]:
        return [option.guess for option in self._search.options(self._position, Budget())]

    def rate(self, guess: str) -> Suggestion:
        """Any guess, searched as widely as the best one was, if work allows."""
        option, best = self._search.option(self._position, guess), self._best[0]
        try:
            choice = self._search_from(option, best.width, Budget(self._work // 3))
        except OutOfWork:
            choice = self._search_from(option, 1, Budget())
        if choice.cost == NEVER:
            return Suggestion(guess, self._as_suggestion(best).expected_guesses + 1)
        return self._as_suggestion(choice)

    def rate_opener(self, guess: str) -> Suggestion:
        """A first guess, searched greedily: with every word still possible, no more fits."""
        choice = self._search_from(self._search.option(self._position, guess), 1, Budget())
        return self.rate(guess) if choice.cost == NEVER else self._as_suggestion(choice)

    @cached_property
    def _best(self) -> tuple[_Choice, int]:
        """The best choice, and the widest round of the search that was finished."""
        budget, finished = Budget(self._work), 1
        options = self._search.options(self._position, budget)
        best: list[_Choice] = []
        with suppress(OutOfWork):
            for width in _WIDTHS if len(self._position.words) > _SMALL else [FULL_WIDTH]:
                # The best so far goes first, so that a round cut short can only improve on it.
                ranking: list[_Choice] = []
                for option in [*(choice.option for choice in best), *options]:
                    self._enter(option, ranking, 1, width, budget)
                    best = ranking
                finished = width
        return best[0] if best else self._search_from(options[0], 1, Budget()), finished

    def _enter(
        self, option: Option, ranking: list[_Choice], places: int, width: int, budget: Budget
    ) -> None:
        """Give the option its place in the ranking, if it earns one. The commoner wins a tie."""
        bound = NEVER
        if len(ranking) >= places:
            last = ranking[-1]
            bound = last.cost + (option.rarity < last.option.rarity)
        if (choice := self._search_from(option, width, budget, bound)).cost < bound:
            insort(ranking, choice, key=lambda choice: (choice.cost, choice.option.rarity))
            del ranking[places:]

    def _search_from(
        self, option: Option, width: int, budget: Budget, bound: int = NEVER
    ) -> _Choice:
        return _Choice(
            self._search.cost_with(self._position, option, width, budget, bound), option, width
        )

    def _as_suggestion(self, choice: _Choice) -> Suggestion:
        lost = self._search.lost_with(self._position, choice.option, choice.width)
        mean = (choice.cost - LOSS * lost) / self._search.weigh(self._position.words)
        return Suggestion(choice.option.guess, 1 + (mean - 1) * self._stretch)
