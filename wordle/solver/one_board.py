"""Choosing one turn's guess on one board, with as wide a search as the limit on work allows.

search.py explains *cost*, the *grid* with its rows and columns, and a *rescue*. This module also
narrows down the candidates, by their *weight*, which is their relative chance of being the answer:

    likely      The candidates that weigh enough to be worth planning for.
    planned     The likely ones that are searched. If there are too many, this is a sample.
    likeliest   The candidates that share the highest weight.

A *proof* is a search for a guess after which none of the likeliest words can be lost.
"""

import math
from bisect import insort
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from wordle.core.advice import Opener, Suggestion
from wordle.core.constraints import Constraints
from wordle.core.rules import Strictness
from wordle.solver import openers, tuning
from wordle.solver.grid import Grid, Position, WorkCounter
from wordle.solver.patterns import IntArray, WordPool, evenly_spaced
from wordle.solver.search import INFINITE, Guess, Search, Width
from wordle.solver.shortlist import shortlist
from wordle.solver.tuning import LOSS_PENALTY, Effort

_NARROWEST = Width(1)


class _Result(NamedTuple):
    """A guess with its cost, and the number of guesses in each position that were tried for it."""

    cost: int
    guess: Guess
    width: Width


class OneBoardPlan:
    """The searches for one turn on one board. Nothing is calculated until it is asked for."""

    def __init__(
        self,
        pool: WordPool,
        candidates: IntArray,
        tries: int,
        constraints: Constraints,
        strictness: Strictness,
        effort: Effort,
        work: WorkCounter,
    ) -> None:
        self._pool = pool
        self._strictness = strictness
        self._effort = effort
        self._work = work
        self._candidates = candidates
        self._results: dict[str, _Result] = {}
        self._likely = pool.likely(candidates)
        self._planned = evenly_spaced(self._likely, self._affordable_word_count())
        self._start = Position(tuple(range(len(self._planned))), tries, constraints)

    def suggestions(self, count: int) -> list[Suggestion]:
        """Return the best guess, followed by as many runners-up as there is work for."""
        best, finished_width = self._best
        suggestions = [self._to_suggestion(best)]
        if count == 1:
            return suggestions
        others = [guess for guess in self._promising_guesses if guess.word != best.guess.word]
        if self._start.tries == 1:
            return suggestions + self._last_try_runners_up(others[: count - 1])
        max_work = self._effort.work * tuning.RUNNERS_UP_SHARE
        for result in self._rank(others, count - 1, finished_width, max_work):
            suggestion = self._to_suggestion(result)
            # A guess that ranks lower and yet needs fewer guesses is one that risks losing.
            if suggestion.expected_guesses >= suggestions[-1].expected_guesses:
                suggestions.append(suggestion)
        return suggestions

    def best_familiar(self) -> Suggestion | None:
        """Return the best guess that most people know, if any is allowed."""
        grid = self._search.grid
        allowed = grid.familiar_guesses(self._start)
        if len(allowed) == 0:
            return None
        columns = shortlist(grid, self._start.rows, allowed, tuning.FAMILIAR_GUESSES_TRIED)
        guesses = self._search.guesses_in_columns(self._start, columns)
        _, finished_width = self._best
        max_work = self._effort.work * tuning.FAMILIAR_GUESS_SHARE
        return self._best_within(guesses, finished_width, max_work)

    def rate(self, word: str) -> Suggestion:
        """Rate any word, searching as widely as for the best guess if there is enough work."""
        best, _ = self._best
        guess = self._search.guess_for_word(self._start, word)
        self._search.rescue_work = self._effort.rescue_work / 4
        max_work = self._effort.work * tuning.PLAYERS_GUESS_SHARE
        suggestion = self._best_within([guess], best.width, max_work)
        if suggestion is None:
            # The word reveals nothing, so it wastes exactly one guess.
            expected_guesses = self._to_suggestion(best).expected_guesses + 1
            return Suggestion(
                word, expected_guesses, win_chance=self._win_chance_with_one_try_less()
            )
        return suggestion

    def rate_opener(self, word: str) -> Suggestion:
        """Rate a first guess. With every word still possible, only a narrow search is quick."""
        guess = self._search.guess_for_word(self._start, word)
        width = Width(self._effort.widths[1], rescue=False)
        max_work = self._effort.opener_rounds[-1].work
        return self._best_within([guess], width, max_work) or self.rate(word)

    def openers(self, min_count: int, words: Sequence[str] = ()) -> list[Opener]:
        """Rank these words as first guesses, or else find at least `min_count` of the best."""
        search = self._search
        if words:
            guesses = [search.guess_for_word(self._start, word) for word in words]
        else:
            count = max(self._effort.opener_rounds[0].count, 2 * min_count)
            allowed = search.grid.allowed_guesses(self._start)
            guesses = openers.candidate_openers(search, self._start, allowed, count)
        return self._rank_openers(guesses, self._effort, min_count)

    def greedy_openers(self, count: int) -> list[str]:
        """Search this many first guesses greedily, and return them best first."""
        search = self._search
        allowed = search.grid.allowed_guesses(self._start)
        guesses = openers.candidate_openers(search, self._start, allowed, count)
        ratings = [openers.rate(search, self._start, guess, openers.GREEDY) for guess in guesses]
        ranked = sorted(filter(None, ratings), key=openers.Rating.sort_key)
        return [rating.guess.word for rating in ranked]

    def best_familiar_opener(self) -> Opener | None:
        """Return the best first guess that most people know, from a quick search."""
        allowed = self._search.grid.familiar_guesses(self._start)
        if len(allowed) == 0:
            return None
        count = tuning.FAMILIAR_GUESSES_TRIED
        guesses = openers.candidate_openers(self._search, self._start, allowed, count)
        ranked = self._rank_openers(guesses, tuning.LIGHT, min_count=1)
        return ranked[0] if ranked else None

    def is_safe(self, word: str) -> bool | None:
        """Return whether all the likeliest words can be found after this, or None if unknown."""
        guess = self._search.guess_for_word(self._start, word)
        return openers.is_safe(self._search, self._start, guess, self._effort.proof_work)

    def guesses_after(self, word: str) -> dict[int, float]:
        """For each pattern that the word can get, return the mean number of guesses still to go.

        Patterns that only unlikely words give are left out.
        """
        search = self._search
        grid = search.grid
        if word not in self._results:
            guess = search.guess_for_word(self._start, word)
            self._best_within([guess], _NARROWEST, math.inf)
        result = self._results.get(word)
        if result is None:
            return {}  # The word reveals nothing.
        return {
            pattern: search.total_guesses(
                grid.position_after(self._start, word, pattern, rows), result.width
            )
            / grid.total_weight(rows)
            for pattern, rows in grid.split(self._start.rows, result.guess.patterns).items()
        }

    def _win_chance_with_one_try_less(self) -> float | None:
        if self._start.tries <= 1:
            return 0.0
        later = copy(self)
        later._start = self._start._replace(tries=self._start.tries - 1)
        later._results = {}
        columns = self._search.promising_guesses(later._start, self._effort.widths[-1])
        guesses = self._search.guesses_in_columns(later._start, columns)
        max_work = self._effort.work * tuning.PLAYERS_GUESS_SHARE
        suggestion = later._best_within(guesses, self._best[1], max_work)
        return suggestion.win_chance if suggestion else None

    def _last_try_runners_up(self, guesses: list[Guess]) -> list[Suggestion]:
        """Rate the next likeliest words. On the last try only the chance of winning ranks them."""
        rated = [self._best_within([guess], _NARROWEST, math.inf) for guess in guesses]
        return sorted(
            filter(None, rated), key=lambda each: (-(each.win_chance or 0), each.expected_guesses)
        )

    def _affordable_word_count(self) -> int:
        """Return how many answers to plan for. Filling the grid may take half of a turn's work."""
        columns = min(len(self._pool.weights), tuning.MAX_GUESSES)
        affordable = self._effort.work // 2 * tuning.GRID_CELLS_PER_UNIT // columns
        # The likeliest words are all included even if that takes longer.
        weights = self._pool.weights[self._likely]
        likeliest_count = int((weights == weights[0]).sum())
        return min(max(affordable, likeliest_count), tuning.MAX_PLANNED_WORDS)

    @cached_property
    def _search(self) -> Search:
        pool, [answers] = self._pool.reduced([self._planned], len(self._planned))
        return Search(Grid(pool, answers, self._strictness, self._work))

    @cached_property
    def _promising_guesses(self) -> list[Guess]:
        columns = self._search.promising_guesses(self._start, self._effort.widths[-1])
        return self._search.guesses_in_columns(self._start, columns)

    @cached_property
    def _best(self) -> tuple[_Result, Width]:
        """The best guess, and the width of the widest pass that ran to its end."""
        search = self._search
        effort = self._effort
        work = self._work
        max_work = self._work_for_best_guess()
        stop_at = work.done + max_work
        work.expect(max_work)
        search.rescue_work = effort.rescue_work

        widest = Width(effort.widths[-1])
        with work.limit(max_work):
            unbeatable = search.find_unbeatable_guess(self._start, widest)
            if unbeatable is not None:
                return _Result(*unbeatable, widest), widest

        guesses = self._guesses_that_cannot_lose() + self._promising_guesses
        if self._start.tries == 1:
            likeliest_count = len(
                search.grid.guesses_that_could_win(
                    search.grid.with_likeliest_words_only(self._start).rows
                )
            )
            guesses = guesses[:likeliest_count]
        widths = [Width(count) for count in effort.widths]
        if len(self._start.rows) <= tuning.MAX_WORDS_FOR_ONE_PASS:
            widths = [widest]

        best = None
        finished_width = _NARROWEST
        for width in widths:
            # The best guess so far goes first, so that a pass that is cut short can only improve.
            in_order = guesses if best is None else [best.guess, *guesses]
            ranking = self._rank(in_order, 1, width, stop_at - work.done)
            best = ranking[0] if ranking else best
            if work.done > stop_at:
                break
            finished_width = width
        if best is None:
            [best] = self._rank(guesses[:1], 1, _NARROWEST, math.inf)
        search.rescue_work = 0
        return best, finished_width

    def _work_for_best_guess(self) -> int:
        grid_work = self._search.grid.patterns.size // tuning.GRID_CELLS_PER_UNIT
        max_work = self._effort.work - min(grid_work, self._effort.work // 2)
        if self._start.tries <= 1:
            # With one try left or none, more searching cannot improve the chance of winning.
            return int(max_work * tuning.LAST_TRY_SHARE)
        return max_work

    def _work_for_proof(self) -> int:
        answer_weights = self._pool.weights[self._pool.weights > 0]
        # The weights are sorted. They are all equal only if the real list of answers is known.
        answers_are_known = answer_weights[0] == answer_weights[-1]
        is_small = len(self._start.rows) <= tuning.MAX_LONG_PROOF_WORDS
        if self._strictness and answers_are_known and is_small:
            return max(self._effort.proof_work, tuning.LONG_PROOF_WORK)
        return self._effort.proof_work

    def _guesses_that_cannot_lose(self) -> list[Guess]:
        """If a greedy search loses one of the likeliest words, look for guesses that do not."""
        search = self._search
        likeliest = search.grid.with_likeliest_words_only(self._start)
        if not 2 <= self._start.tries < len(likeliest.rows) <= self._effort.max_proof_words:
            return []
        greedy = openers.rate(search, self._start, self._promising_guesses[0], openers.GREEDY)
        if greedy is not None and greedy.lost_weight < search.grid.weight_list[0]:
            return []

        # The safety search remembers its proof, so that `safe_guesses` then finds it at once.
        started_at = self._work.done
        with self._work.limit(self._work_for_proof()):
            search.safety.can_win(likeliest)
        # However long the proof took, it must leave some of the turn's work for the main search.
        max_charge = min(self._effort.proof_work, int(self._effort.work * tuning.MAX_PROOF_SHARE))
        self._work.refund(max(self._work.done - started_at - max_charge, 0))
        count = self._effort.widths[1]
        columns = search.safe_guesses(self._start, count, tuning.TOP_LEVEL_RESCUE_SHARE)
        return search.guesses_in_columns(self._start, columns)

    def _rank(
        self, guesses: Iterable[Guess], count: int, width: Width, max_work: float
    ) -> list[_Result]:
        """Return the best `count` of the guesses that can be searched within `max_work`."""
        ranking: list[_Result] = []
        distinct_guesses = {guess.word: guess for guess in guesses}.values()
        with self._work.limit(max_work):
            for guess in distinct_guesses:
                bound = INFINITE
                if len(ranking) == count:
                    # A commoner word needs only to equal the cost, and a rarer one must beat it.
                    last = ranking[-1]
                    bound = last.cost + 1 if guess.column < last.guess.column else last.cost
                cost = self._search.cost_of_guess(self._start, guess, width, bound)
                if cost < bound:
                    result = _Result(cost, guess, width)
                    insort(ranking, result, key=lambda each: (each.cost, each.guess.column))
                    del ranking[count:]
        return ranking

    def _best_within(
        self, guesses: list[Guess], width: Width, max_work: float
    ) -> Suggestion | None:
        """Return the best of the guesses. If work runs out, the first is rated at width 1."""
        ranking = self._rank(guesses, 1, width, max_work)
        self._search.rescue_work = 0
        ranking = ranking or self._rank(guesses[:1], 1, _NARROWEST, math.inf)
        return self._to_suggestion(ranking[0]) if ranking else None

    def _rank_openers(self, guesses: list[Guess], effort: Effort, min_count: int) -> list[Opener]:
        if len(self._planned) < len(self._likely) / 2:
            # So small a sample leaves out most of any group of similar words, such as those
            # that end in IGHT. A proof about it would say nothing about the whole list.
            effort = replace(effort, opener_proof_work=0)
        top_weight = self._search.grid.weight_list[0]
        ratings = openers.rank_openers(self._search, self._start, guesses, effort, min_count)
        return [
            Opener(
                word=rating.guess.word,
                expected_guesses=self._mean_guesses(rating.total_guesses),
                lost=round(rating.lost_weight / top_weight),
            )
            for rating in ratings
        ]

    def _to_suggestion(self, result: _Result) -> Suggestion:
        self._results[result.guess.word] = result
        lost_weight = self._search.lost_weight(self._start, result.guess, result.width)
        expected_guesses = self._mean_guesses(result.cost - LOSS_PENALTY * lost_weight)

        planned_weight = self._search.grid.total_weight(self._start.rows)
        if self._start.tries > 1:
            win_chance = 1 - lost_weight / planned_weight
        elif self._start.tries == 1:
            # This is exact, because it does not depend on which words were planned for.
            table = self._pool.table
            weights = self._pool.weights[self._candidates]
            wins = table.patterns_of(result.guess.word, self._candidates) == table.solved_pattern
            win_chance = float(weights[wins].sum() / weights.sum())
        else:
            win_chance = 0.0
        return Suggestion(result.guess.word, expected_guesses, win_chance=win_chance)

    def _mean_guesses(self, total_guesses: int) -> float:
        mean = total_guesses / self._search.grid.total_weight(self._start.rows)
        if len(self._planned) == len(self._likely):
            return mean
        # A sample takes fewer guesses than all of the words would. The number of guesses after the
        # first grows with the logarithm of the number of words.
        return 1 + (mean - 1) * math.log(len(self._likely), len(self._planned))
