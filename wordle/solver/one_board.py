"""Choosing one turn's guess on one board, with as wide a search as the limit on work allows.

The search is run in *passes*, each wider than the one before, until the work runs out. If there are
too many likely candidates, it is run on a sample of them. The words that it is run on are called
the *planned* words.
"""

import math
from bisect import insort
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from wordle.core.constraints import Constraints
from wordle.core.rules import Strictness
from wordle.solver import openers, tuning
from wordle.solver.advice import Opener, Suggestion
from wordle.solver.grid import Grid, State, WorkCounter
from wordle.solver.patterns import IntArray, WordPool, evenly_spaced
from wordle.solver.search import INFINITE, Guess, Search, Width
from wordle.solver.shortlist import shortlist
from wordle.solver.tuning import LOSS_PENALTY, Effort

_NARROWEST = Width(1)


class _Result(NamedTuple):
    """A guess with its cost, and the width of the search that gave that cost."""

    cost: int
    guess: Guess
    width: Width


class _BestGuess(NamedTuple):
    """The best result, and the width of the widest pass that had enough work to finish."""

    result: _Result
    finished_width: Width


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
        self._likely = pool.likely(candidates)
        self._planned = evenly_spaced(self._likely, self._affordable_word_count())
        self._start = State(tuple(range(len(self._planned))), tries, constraints)

    # Any turn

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
        for result in self._search_guesses(others, count - 1, finished_width, max_work):
            suggestion = self._to_suggestion(result)
            # A runner-up can have a lower mean, and rank lower only because it loses more games.
            # It is skipped, because the list shows only the means, and would look out of order.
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
        max_work = self._effort.work * tuning.FAMILIAR_GUESS_SHARE
        return self._suggest_best_of(guesses, self._best.finished_width, max_work)

    def rate(self, word: str) -> Suggestion:
        """Rate any word, searching as widely as for the best guess if there is enough work."""
        best = self._best.result
        suggestion = self._suggest_best_of(
            [self._search.guess_for_word(self._start, word)],
            best.width,
            max_work=self._effort.work * tuning.PLAYERS_GUESS_SHARE,
            rescue_work=self._effort.rescue_work * tuning.PLAYERS_RESCUE_SHARE,
        )
        if suggestion is not None:
            return suggestion
        # The word reveals nothing, so it wastes exactly one guess.
        expected_guesses = self._to_suggestion(best).expected_guesses + 1
        return Suggestion(word, expected_guesses, win_chance=self._win_chance_with_one_try_less())

    # The first turn

    def rate_opener(self, word: str) -> Suggestion:
        """Rate a first guess. With every word still possible, only a narrow search is quick."""
        guess = self._search.guess_for_word(self._start, word)
        width = Width(self._effort.middle_width, rescue=False)
        max_work = self._effort.opener_rounds[-1].work
        return self._suggest_best_of([guess], width, max_work) or self.rate(word)

    def search_openers(self, min_count: int) -> list[Opener]:
        """Return at least this many of the best first guesses, best first."""
        # The first round has more guesses than are wanted, because some will not be safe.
        count = max(self._effort.opener_rounds[0].count, 2 * min_count)
        return self._rank_openers(self._promising_openers(count), self._effort, min_count)

    def compare_openers(self, words: Sequence[str]) -> list[Opener]:
        """Rate these words as first guesses, and return them best first."""
        guesses = [self._search.guess_for_word(self._start, word) for word in words]
        return self._rank_openers(guesses, self._effort, min_count=len(words))

    def search_openers_greedily(self, count: int) -> list[str]:
        """Rate this many first guesses with the narrowest search, and return them best first."""
        ratings = []
        for guess in self._promising_openers(count):
            rating = openers.rate(self._search, self._start, guess, openers.GREEDY)
            if rating is not None:
                ratings.append(rating)
        return [rating.guess.word for rating in sorted(ratings, key=openers.Rating.sort_key)]

    def best_familiar_opener(self) -> Opener | None:
        """Return the best first guess that most people know, from a quick search."""
        allowed = self._search.grid.familiar_guesses(self._start)
        if len(allowed) == 0:
            return None
        count = tuning.FAMILIAR_GUESSES_TRIED
        guesses = openers.promising_openers(self._search, self._start, allowed, count)
        ranked = self._rank_openers(guesses, tuning.LIGHT, min_count=1)
        return ranked[0] if ranked else None

    def is_safe(self, word: str) -> bool | None:
        """Return whether the guess is safe, or None if the proof runs out of work."""
        guess = self._search.guess_for_word(self._start, word)
        return openers.is_safe(self._search, self._start, guess, self._effort.proof_work)

    def _promising_openers(self, count: int) -> list[Guess]:
        allowed = self._search.grid.allowed_guesses(self._start)
        return openers.promising_openers(self._search, self._start, allowed, count)

    def _rank_openers(self, guesses: list[Guess], effort: Effort, min_count: int) -> list[Opener]:
        if len(self._planned) < len(self._likely) / 2:
            # So small a sample leaves out most of any group of similar words, such as those
            # that end in IGHT. A proof about it would say nothing about the whole list.
            effort = replace(effort, opener_proof_work=0)
        top_weight = self._search.grid.top_weight(self._start)
        ratings = openers.rank_openers(self._search, self._start, guesses, effort, min_count)
        return [
            Opener(
                word=rating.guess.word,
                expected_guesses=self._mean_guesses(rating.total_guesses),
                lost=round(rating.lost_weight / top_weight),
            )
            for rating in ratings
        ]

    # Finding the best guess

    @cached_property
    def _search(self) -> Search:
        pool, [answers] = self._pool.reduced([self._planned], len(self._planned))
        return Search(Grid(pool, answers, self._strictness, self._work))

    @cached_property
    def _promising_guesses(self) -> list[Guess]:
        columns = self._search.promising_guesses(self._start, self._effort.widest_width)
        return self._search.guesses_in_columns(self._start, columns)

    @cached_property
    def _best(self) -> _BestGuess:
        max_work = self._work_for_best_guess()
        stop_at = self._work.done + max_work
        self._work.expect(max_work)

        with self._search.rescue_budget(self._effort.rescue_work):
            widest = Width(self._effort.widest_width)
            with self._work.limit(max_work):
                unbeatable = self._search.find_unbeatable_guess(self._start, widest)
                if unbeatable is not None:
                    cost, guess = unbeatable
                    return _BestGuess(_Result(cost, guess, widest), widest)
            return self._search_in_passes(self._guesses_to_search(), stop_at)

    def _guesses_to_search(self) -> list[Guess]:
        guesses = self._safe_guesses_if_needed() + self._promising_guesses
        if self._start.tries != 1:
            return guesses
        # On the last try, the top words have the best chance of winning. They are at the start of
        # the list, so the rest is cut off.
        grid = self._search.grid
        top_words = grid.with_top_words_only(self._start)
        return guesses[: len(grid.candidate_columns(top_words.rows))]

    def _search_in_passes(self, guesses: list[Guess], stop_at: int) -> _BestGuess:
        """Search ever more widely, until the count of work done reaches `stop_at`."""
        widths = [Width(guess_count) for guess_count in self._effort.widths]
        if len(self._start.rows) <= tuning.MAX_WORDS_FOR_ONE_PASS:
            widths = widths[-1:]

        best = None
        finished_width = _NARROWEST
        for width in widths:
            # The best guess so far goes first, so that a pass that is cut short can only improve.
            in_order = guesses if best is None else [best.guess, *guesses]
            results = self._search_guesses(in_order, 1, width, stop_at - self._work.done)
            if results:
                best = results[0]
            if self._work.done > stop_at:
                break
            finished_width = width

        if best is None:
            best = self._search_narrowly(guesses[0])
            assert best is not None  # The most promising guess always reveals something.
        return _BestGuess(best, finished_width)

    def _safe_guesses_if_needed(self) -> list[Guess]:
        """If a greedy search loses one of the top words, look for guesses that are safe."""
        search = self._search
        tries = self._start.tries
        top_words = search.grid.with_top_words_only(self._start)
        if tries <= 1:
            return []  # It is too late for any guess to help.
        if len(top_words.rows) <= tries:
            return []  # The words can be guessed one after another.
        if len(top_words.rows) > self._effort.max_proof_words:
            return []
        greedy = openers.rate(search, self._start, self._promising_guesses[0], openers.GREEDY)
        if greedy is not None and not openers.may_lose_top_word(search, self._start, greedy):
            return []

        # The safety search remembers its proof, so that `rescue_guesses` then finds it at once.
        started_at = self._work.done
        with self._work.limit(self._work_for_proof()):
            search.safety.is_safe(top_words)
        # However long the proof took, it must leave some of the turn's work for the main search.
        max_charge = min(self._effort.proof_work, int(self._effort.work * tuning.MAX_PROOF_SHARE))
        self._work.refund(max(self._work.done - started_at - max_charge, 0))

        count = self._effort.middle_width
        columns = search.rescue_guesses(self._start, count, tuning.TOP_LEVEL_RESCUE_SHARE)
        return search.guesses_in_columns(self._start, columns)

    # How much work to do

    def _affordable_word_count(self) -> int:
        """Return how many answers to plan for. Filling the grid may take half of a turn's work."""
        column_count = min(len(self._pool.weights), tuning.MAX_GUESSES)
        affordable_cells = self._effort.work // 2 * tuning.GRID_CELLS_PER_UNIT
        # The top words are included even if that takes longer, up to the limit on planned words.
        weights = self._pool.weights[self._likely]
        top_word_count = int((weights == weights[0]).sum())
        return min(max(affordable_cells // column_count, top_word_count), tuning.MAX_PLANNED_WORDS)

    def _work_for_best_guess(self) -> int:
        """Return the turn's work, less what it took to fill the grid, which is at most half."""
        grid_work = self._search.grid.patterns.size // tuning.GRID_CELLS_PER_UNIT
        max_work = self._effort.work - min(grid_work, self._effort.work // 2)
        if self._start.tries <= 1:
            return int(max_work * tuning.LAST_TRY_SHARE)
        return max_work

    def _work_for_proof(self) -> int:
        answer_weights = self._pool.weights[self._pool.weights > 0]
        # The weights are sorted. They are all equal if the user has given the answers with --words.
        answers_are_known = answer_weights[0] == answer_weights[-1]
        is_small = len(self._start.rows) <= tuning.MAX_LONG_PROOF_WORDS
        if self._strictness and answers_are_known and is_small:
            return max(self._effort.proof_work, tuning.LONG_PROOF_WORK)
        return self._effort.proof_work

    # Searching given guesses

    def _search_guesses(
        self, guesses: Iterable[Guess], count: int, width: Width, max_work: float
    ) -> list[_Result]:
        """Search the guesses in turn until the work runs out. Return the best `count` of them."""
        best_results: list[_Result] = []
        distinct_guesses = {guess.word: guess for guess in guesses}.values()
        with self._work.limit(max_work):
            for guess in distinct_guesses:
                bound = INFINITE
                if len(best_results) == count:
                    # A commoner word needs only to equal the cost, and a rarer one must beat it.
                    last = best_results[-1]
                    bound = last.cost + 1 if guess.column < last.guess.column else last.cost
                cost = self._search.cost_of_guess(self._start, guess, width, bound)
                if cost < bound:
                    result = _Result(cost, guess, width)
                    insort(best_results, result, key=lambda each: (each.cost, each.guess.column))
                    del best_results[count:]
        return best_results

    def _search_narrowly(self, guess: Guess) -> _Result | None:
        """Search one guess at width 1, with no limit. Return None if it reveals nothing."""
        results = self._search_guesses([guess], 1, _NARROWEST, math.inf)
        return results[0] if results else None

    def _suggest_best_of(
        self, guesses: list[Guess], width: Width, max_work: float, rescue_work: float = 0
    ) -> Suggestion | None:
        """Return the best of the guesses. If work runs out, the first is searched at width 1."""
        with self._search.rescue_budget(rescue_work):
            results = self._search_guesses(guesses, 1, width, max_work)
        result = results[0] if results else self._search_narrowly(guesses[0])
        return None if result is None else self._to_suggestion(result)

    def _last_try_runners_up(self, guesses: list[Guess]) -> list[Suggestion]:
        """Rate the next likeliest words. On the last try, the chance of winning comes first."""
        results = [self._search_narrowly(guess) for guess in guesses]
        suggestions = [self._to_suggestion(result) for result in results if result is not None]
        return sorted(
            suggestions, key=lambda each: (-(each.win_chance or 0), each.expected_guesses)
        )

    def _win_chance_with_one_try_less(self) -> float | None:
        """Return the best chance of winning after a guess that reveals nothing."""
        if self._start.tries <= 1:
            return 0.0
        # The copy shares this plan's grid, which would be slow to fill again.
        next_turn = copy(self)
        next_turn._start = self._start._replace(tries=self._start.tries - 1)
        columns = self._search.promising_guesses(next_turn._start, self._effort.widest_width)
        guesses = self._search.guesses_in_columns(next_turn._start, columns)
        max_work = self._effort.work * tuning.PLAYERS_GUESS_SHARE
        suggestion = next_turn._suggest_best_of(guesses, self._best.finished_width, max_work)
        return None if suggestion is None else suggestion.win_chance

    # From a cost to the figures that people read

    def _to_suggestion(self, result: _Result) -> Suggestion:
        """Convert a result to a suggestion."""
        lost_weight = self._search.lost_weight(self._start, result.guess, result.width)
        expected_guesses = self._mean_guesses(result.cost - LOSS_PENALTY * lost_weight)

        if self._start.tries > 1:
            win_chance = 1 - lost_weight / self._search.grid.total_weight(self._start.rows)
        elif self._start.tries == 1:
            win_chance = self._chance_of_being_the_answer(result.guess.word)
        else:
            win_chance = 0.0
        return Suggestion(result.guess.word, expected_guesses, win_chance=win_chance)

    def _chance_of_being_the_answer(self, word: str) -> float:
        """This is exact, because it counts every candidate, and not only the planned ones."""
        scorer = self._pool.scorer
        weights = self._pool.weights[self._candidates]
        is_the_word = scorer.patterns_of(word, self._candidates) == scorer.solved_pattern
        return float(weights[is_the_word].sum() / weights.sum())

    def _mean_guesses(self, total_guesses: int) -> float:
        mean = total_guesses / self._search.grid.total_weight(self._start.rows)
        if len(self._planned) == len(self._likely):
            return mean
        # A sample takes fewer guesses than all of the words would. The number of guesses after the
        # first grows with the logarithm of the number of words.
        return 1 + (mean - 1) * math.log(len(self._likely), len(self._planned))
