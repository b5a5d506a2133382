"""One turn's decision on one board: as wide a search as a fixed amount of work allows."""

from bisect import insort
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from math import log
from typing import NamedTuple

from wordle.core.advice import Opener, Suggestion
from wordle.core.constraints import Constraints
from wordle.core.rules import Strictness
from wordle.solver import openers
from wordle.solver.budget import SLIGHT, Budget, Effort, Meter, OutOfWork
from wordle.solver.grid import Grid, Position
from wordle.solver.patterns import Array
from wordle.solver.pool import Pool, spread
from wordle.solver.search import LOSS, NEVER, Option, Search, Width

_SMALL = 80  # Up to this many words, the full width nearly always fits, so it is tried first.
_MOST_PLANNED = 3500
_CELLS_PER_UNIT = 400
_LOST_SHARE = 20
_FAMILIAR_OPTIONS = 4
_GREEDY = Width(1)


class _Choice(NamedTuple):
    cost: int
    option: Option
    width: Width


@dataclass
class Memory:
    """The last search of a game, which its later turns can go on with."""

    search: Search | None = None
    rows: dict[int, int] | None = None  # The row of each word that it knows.


@dataclass
class OneBoardPlan:
    pool: Pool
    candidates: Array
    tries: int
    enforced_constraints: Constraints
    strictness: Strictness
    effort: Effort
    meter: Meter
    memory: Memory

    def suggestions(self, count: int) -> list[Suggestion]:
        """The best guess, then such runners-up as there is work for."""
        best, width = self._best
        found, budget = [self._as_suggestion(best)], Budget(self.effort.work // 4)
        if count > 1:
            others = (it for it in self._options(budget) if it.guess != best.option.guess)
            for suggestion in map(
                self._as_suggestion, self._rank(others, count - 1, width, budget)
            ):
                # A guess that ranks lower and yet is quicker gambles with the win.
                if suggestion.expected_guesses >= found[-1].expected_guesses:
                    found.append(suggestion)
        return found

    def familiar(self) -> Suggestion | None:
        budget = Budget(self.effort.work // 6)
        options = self._search.familiar_options(self._start, _FAMILIAR_OPTIONS, budget)
        ranking = self._rank(options, 1, self._best[1], budget)
        return self._as_suggestion(ranking[0]) if ranking else self._greedily(options)

    def rate(self, guess: str) -> Suggestion:
        """Any guess, searched as widely as the best one was, if work allows."""
        option, best = self._search.option(self._start, guess), self._best[0]
        budget = Budget(self.effort.work // 3, self.effort.rescue / 4)
        if ranking := self._rank([option], 1, best.width, budget):
            return self._as_suggestion(ranking[0])
        useless = Suggestion(guess, self._as_suggestion(best).expected_guesses + 1)
        return self._greedily([option]) or useless

    def rate_opener(self, guess: str) -> Suggestion:
        """A first guess. With every word still possible, only a narrow search is quick."""
        option = self._search.option(self._start, guess)
        budget = Budget(self.effort.rounds[-1].work)
        for width in (Width(self.effort.widths[1], False), _GREEDY):
            if ranking := self._rank([option], 1, width, budget):
                return self._as_suggestion(ranking[0])
            budget = Budget()
        return self.rate(guess)

    def openers(self, least: int, words: Sequence[str] = ()) -> list[Opener]:
        """The best first guesses, at least so many; or these words, ranked."""
        search, start, effort = self._search, self._start, self.effort
        count = max(effort.rounds[0].count, 2 * least)
        options = [search.option(start, word) for word in words]
        options = options or openers.promising(search, start, count, search.grid.allowed(start))
        return self._rank_openers(options, effort, self.meter, least)

    def familiar_opener(self) -> Opener | None:
        allowed = self._search.grid.allowed(self._start)
        if not len(allowed := allowed[self._search.grid.familiar[allowed]]):
            return None
        options = openers.promising(self._search, self._start, _FAMILIAR_OPTIONS, allowed)
        return next(iter(self._rank_openers(options, SLIGHT, Meter(), 1)), None)

    def is_safe(self, guess: str) -> bool | None:
        """Whether every likeliest word can be found after this guess; None if it is not known."""
        option, budget = self._search.option(self._start, guess), Budget(self.effort.proof)
        return openers.is_safe(self._search, self._start, option, budget)

    @cached_property
    def _likely(self) -> Array:
        return self.pool.likely(self.candidates)

    @cached_property
    def _start(self) -> Position:
        # The grid may take half of the work, or more for words that are all as likely as any.
        affordable = self.pool.rows_within(self.effort.work // 2 * _CELLS_PER_UNIT)
        weights = self.pool.weights[self._likely]
        most = min(max(affordable, int((weights == weights[0]).sum())), _MOST_PLANNED)
        planned, memory = spread(self._likely, most), self.memory
        words = planned.tolist()
        if memory.rows is None or not memory.rows.keys() >= set(words):
            pool, [answers] = self.pool.narrowed([planned])
            memory.search = Search(Grid(pool, answers, self.strictness))
            memory.rows = dict(zip(words, range(len(words)), strict=True))
        return Position(
            tuple(map(memory.rows.__getitem__, words)), self.tries, self.enforced_constraints
        )

    @cached_property
    def _search(self) -> Search:
        _ = self._start
        assert self.memory.search
        return self.memory.search

    @cached_property
    def _best(self) -> tuple[_Choice, Width]:
        """The best choice, and the widest pass of the search that was finished."""
        search, start, effort = self._search, self._start, self.effort
        filling = min(len(start.rows) * len(search.grid.words) // _CELLS_PER_UNIT, effort.work // 2)
        # From the last try on, a search only shortens a game that is lost.
        work = (effort.work - filling) // (1 if self.tries > 1 else _LOST_SHARE)
        budget, finished = self.meter.watch(Budget(work, effort.rescue)), _GREEDY
        with suppress(OutOfWork):
            if own := search.unbeatable(start, widest := Width(effort.widths[-1]), budget):
                return _Choice(*own, widest), widest
        options = self._options(budget)
        if self._needs_proof(options[0], budget):
            with suppress(OutOfWork), budget.lending(effort.proof) as loan:
                search.safety.can_win(search.likeliest(start), loan)  # It remembers the result.
            rescues = search.rescues(start, effort.widths[1], budget, share=0.5)
            options = search.options(start, rescues, budget) + options
        best: list[_Choice] = []
        for width in map(Width, effort.widths[0 if len(start.rows) > _SMALL else -1 :]):
            # The best so far goes first, so that a pass cut short can only improve on it.
            best = self._rank([*(it.option for it in best), *options], 1, width, budget) or best
            if budget.left < 0:
                break
            finished = width
        return (best or self._rank(options[:1], 1, _GREEDY, Budget()))[0], finished

    def _rank_openers(
        self, options: Sequence[Option], effort: Effort, meter: Meter, least: int
    ) -> list[Opener]:
        if 2 * len(self._start.rows) < len(self._likely):  # So thin a sample breaks up every trap.
            effort = replace(effort, proof=0)
        heaviest = self._search.grid.weight_list[0]
        return [
            Opener(it.option.guess, self._mean(it.guesses), round(it.lost / heaviest))
            for it in openers.rank(self._search, self._start, options, effort, meter, least)
        ]

    def _options(self, budget: Budget) -> list[Option]:
        guesses = self._search.promising(self._start, self.effort.widths[-1], budget)
        return self._search.options(self._start, guesses, budget)

    def _needs_proof(self, option: Option, budget: Budget) -> bool:
        """Whether a hasty search from this guess loses one of the likeliest words."""
        likeliest = len(self._search.likeliest(self._start).rows)
        if not 2 <= self.tries < likeliest <= self.effort.provable:
            return False
        with budget.lending(NEVER) as loan:
            hasty = openers.rate(self._search, self._start, option, Width(1, False), loan)
        return hasty is None or hasty.lost >= self._search.grid.weight_list[self._start.rows[0]]

    def _rank(
        self, options: Iterable[Option], places: int, width: Width, budget: Budget
    ) -> list[_Choice]:
        """The best of those that there is work for, best first. The commoner wins a tie."""
        ranking: list[_Choice] = []
        seen = set()
        with suppress(OutOfWork):
            for option in options:
                if option.guess in seen:
                    continue
                seen.add(option.guess)
                bound = NEVER
                if len(ranking) >= places:
                    bound = ranking[-1].cost + (option.rarity < ranking[-1].option.rarity)
                if (
                    cost := self._search.cost_with(self._start, option, width, budget, bound)
                ) < bound:
                    choice = _Choice(cost, option, width)
                    insort(ranking, choice, key=lambda it: (it.cost, it.option.rarity))
                    del ranking[places:]
        return ranking

    def _greedily(self, options: list[Option]) -> Suggestion | None:
        ranking = self._rank(options[:1], 1, _GREEDY, Budget())
        return self._as_suggestion(ranking[0]) if ranking else None

    def _as_suggestion(self, choice: _Choice) -> Suggestion:
        lost = self._search.lost_with(self._start, choice.option, choice.width)
        return Suggestion(choice.option.guess, self._mean(choice.cost - LOSS * lost))

    def _mean(self, guesses: int) -> float:
        mean, planned = guesses / self._search.grid.weigh(self._start.rows), len(self._start.rows)
        # A sample takes fewer guesses than the whole: they grow with the logarithm of the size.
        return (
            1 + (mean - 1) * log(len(self._likely), planned)
            if planned < len(self._likely)
            else mean
        )
