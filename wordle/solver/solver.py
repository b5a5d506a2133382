"""The solver as the rest of the program sees it: clues go in, and advice comes out."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Protocol

import numpy as np

from wordle.core.constraints import Constraints, constraints_from_clues, enforced_constraints
from wordle.core.rules import Rules
from wordle.core.scoring import Clue, Clues, is_solved
from wordle.core.weights import WeightedWords, familiar_flags
from wordle.solver import tuning
from wordle.solver.advice import Advice, Opener, Remaining, Suggestion
from wordle.solver.boards import AdversaryPlan, EstimateCache, ManyBoardsPlan
from wordle.solver.grid import ALREADY_LOST, WorkCounter
from wordle.solver.one_board import OneBoardPlan
from wordle.solver.patterns import BoolArray, IntArray, PatternScorer, WordPool, pattern_of
from wordle.solver.tuning import Effort

SUGGESTION_COUNT = 5

# The clues of each board.
Boards = Sequence[Clues]


class Plan(Protocol):
    """The way in which one turn's guess is chosen. Each kind of game has its own."""

    def suggestions(self, count: int) -> list[Suggestion]:
        """Return up to `count` good guesses, best first."""

    def best_familiar(self) -> Suggestion | None:
        """Return the best guess that most people know."""

    def rate(self, word: str) -> Suggestion:
        """Rate any word."""

    def rate_opener(self, word: str) -> Suggestion:
        """Rate any word as the first guess, without searching for the best one."""


class Solver:
    """Gives advice for games with one set of rules and words.

    Args:
        words: The allowed guesses, with how likely each is to be the answer.
        rules: The rules of the games.
        effort: How hard to search.
        opener: If this is given, it is the first guess, unless the game refuses it.
        load_openers: Replaces `openers_to_suggest`, which is slow, such as by reading a file.
    """

    def __init__(
        self,
        words: WeightedWords,
        rules: Rules,
        effort: Effort = tuning.USUAL,
        opener: str | None = None,
        load_openers: Callable[["Solver"], Sequence[Suggestion]] | None = None,
    ) -> None:
        self.words = words
        self.allowed_guesses = words.words
        self.rules = rules
        self.effort = effort
        self.work = WorkCounter()
        self.scorer = PatternScorer(words.words, rules.alphabet)
        self._opener = opener
        self._load_openers = load_openers or Solver.openers_to_suggest
        self._pool = WordPool(
            self.scorer,
            weights=np.array(words.weights, np.int64),
            suggestible=~self._flags_for(words.avoided),
            familiar=np.array(familiar_flags(words)),
        )
        self._estimate_cache: EstimateCache = {}

    # The words that fit

    def candidates(self, clues: Clues) -> tuple[str, ...]:
        """Return the words that would have given exactly these clues, likeliest first."""
        return self.words_at(self.candidate_indices(clues))

    def candidate_indices(self, clues: Clues, refused: Collection[str] = ()) -> IntArray:
        """Like `candidates`, but return indices into `allowed_guesses`, without refused words."""
        indices: IntArray = np.flatnonzero((self._pool.weights > 0) & ~self._flags_for(refused))
        for clue in clues:
            indices = self._filter_by_clue(indices, clue)
        return indices

    def first_impossible_clue(self, clues: Clues) -> Clue | None:
        """Return the clue after which no word fits, if there is one."""
        indices = self.candidate_indices(())
        for clue in clues:
            indices = self._filter_by_clue(indices, clue)
            if len(indices) == 0:
                return clue
        return None

    def remaining(self, clues: Clues) -> Remaining:
        """Return the words that fit one board."""
        return self._describe_remaining(clues, self.candidate_indices(clues))

    def weights_at(self, indices: IntArray) -> IntArray:
        """Return the weights of the words with these indices."""
        return self._pool.weights[indices]

    def words_at(self, indices: IntArray) -> tuple[str, ...]:
        """Return the words with these indices."""
        return tuple(map(self.allowed_guesses.__getitem__, indices.tolist()))

    def is_familiar(self, word: str) -> bool:
        """Return whether most people know the word."""
        return word in self.allowed_guesses and bool(
            self._pool.familiar[self.allowed_guesses.index(word)]
        )

    # Choosing a guess

    def advise(self, boards: Boards, refused: Collection[str] = ()) -> Advice:
        """Return the words left and the best guesses. The game does not accept `refused` words."""
        candidates = [self.candidate_indices(clues, refused) for clues in boards]
        remaining = tuple(map(self._describe_remaining, boards, candidates))
        if not any(board.candidates and not board.solved for board in remaining):
            return Advice(remaining, suggestions=())
        plan = self.make_plan(boards, candidates, self.effort, refused)
        suggestions = self.suggest(plan, boards, SUGGESTION_COUNT, refused)
        familiar = self.familiar_alternative(plan, boards, suggestions)
        return Advice(remaining, tuple(suggestions[:SUGGESTION_COUNT]), familiar)

    def best_guess(
        self,
        boards: Boards,
        effort: Effort | None = None,
        candidates: Sequence[IntArray] | None = None,
    ) -> Suggestion:
        """Return only the best guess. Pass each board's `candidates` if they are already known."""
        if candidates is None:
            candidates = [self.candidate_indices(clues) for clues in boards]
        plan = self.make_plan(boards, candidates, effort or self.effort)
        return self.suggest(plan, boards, 1)[0]

    def rate(self, boards: Boards, guess: str, refused: Collection[str] = ()) -> Suggestion:
        """Rate a player's guess in the same way as the solver's own. See `advise` for `refused`."""
        candidates = [self.candidate_indices(clues, refused) for clues in boards]
        plan = self.make_plan(boards, candidates, self.effort, refused)
        for suggestion in self.suggest(plan, boards, 1, refused):
            if suggestion.word == guess:
                return suggestion
        return plan.rate_opener(guess) if self.uses_openers(boards) else plan.rate(guess)

    def first_guess(self) -> str:
        """Return the word that the solver opens with."""
        return self._opener or self.best_guess([()] * self.rules.boards).word

    # First guesses on one board

    def search_openers(self, min_count: int = 1) -> list[Opener]:
        """Return at least this many of the best first guesses, best first."""
        return self._opening_plan.search_openers(min_count)

    def compare_openers(self, words: Sequence[str]) -> list[Opener]:
        """Rate these words as first guesses, best first. One that reveals nothing is left out."""
        return self._opening_plan.compare_openers(words)

    def openers_to_suggest(self, min_count: int = 1) -> list[Suggestion]:
        """Like `search_openers`, but add a familiar word at the end if none of them is one."""
        found: list[Suggestion] = list(self.search_openers(min_count))
        if not any(self.is_familiar(opener.word) for opener in found):
            familiar = self._opening_plan.best_familiar_opener()
            if familiar is not None:
                found.append(familiar)
        return found

    def search_openers_greedily(self, count: int) -> list[str]:
        """Rate this many first guesses with the narrowest search, and return them best first."""
        return self._opening_plan.search_openers_greedily(count)

    def is_safe_opener(self, opener: str) -> bool | None:
        """Return whether every top word can be found in time after it, or None if unknown."""
        return self._opening_plan.is_safe(opener)

    @cached_property
    def _opening_plan(self) -> OneBoardPlan:
        # With several boards or the adversary, openers are chosen as for one board and six tries.
        has_one_fixed_answer = self.rules.boards == 1 and not self.rules.adversary
        tries = (self.rules if has_one_fixed_answer else Rules()).tries
        assert tries is not None
        return OneBoardPlan(
            self._pool,
            self.candidate_indices(()),
            tries,
            Constraints(),
            self.rules.strictness,
            self.effort,
            self.work,
        )

    @cached_property
    def _loaded_openers(self) -> list[Suggestion]:
        openers = self._load_openers(self)
        # Clear the cached property, if it was used, because its large grid is no longer needed.
        self.__dict__.pop("_opening_plan", None)
        return [
            Suggestion(opener.word, opener.expected_guesses)
            for opener in openers
            if opener.word not in self.words.avoided
        ]

    def uses_openers(self, boards: Boards) -> bool:
        """Return whether this is the first turn, with too many words for a normal turn's search."""
        if any(boards) or self.rules.adversary:
            return False
        return bool(np.count_nonzero(self._pool.weights) > tuning.MAX_WORDS_WITHOUT_OPENERS)

    # Plans

    def make_plan(
        self,
        boards: Boards,
        candidates: Sequence[IntArray],
        effort: Effort,
        refused: Collection[str] = (),
    ) -> Plan:
        """Prepare the search for one turn. `candidates` has the words that fit each board."""
        pool = self._pool
        if refused:
            pool = replace(pool, suggestible=pool.suggestible & ~self._flags_for(refused))
        open_boards = [
            index
            for index, clues in enumerate(boards)
            if len(candidates[index]) > 0 and not is_solved(clues)
        ]
        clues = boards[open_boards[0]]
        words = candidates[open_boards[0]]
        tries = self.rules.tries_left(len(clues))
        strictness = self.rules.strictness
        constraints = Constraints()
        if strictness:
            constraints = enforced_constraints(constraints_from_clues(clues), strictness)

        if tries is None:  # Only the adversary sets no limit on tries.
            return AdversaryPlan(pool, words, constraints, strictness)
        if len(open_boards) > 1:
            open_candidates = [candidates[index] for index in open_boards]
            return ManyBoardsPlan(pool, open_candidates, tries, self._estimate_cache)
        tries = max(tries, ALREADY_LOST)
        return OneBoardPlan(pool, words, tries, constraints, strictness, effort, self.work)

    def suggest(
        self, plan: Plan, boards: Boards, count: int, refused: Collection[str] = ()
    ) -> list[Suggestion]:
        """Return the best guesses of a plan. At the start, they may be the stored openers."""
        if self._opener and not any(boards) and self._opener not in refused:
            return [plan.rate_opener(self._opener)]
        if self.uses_openers(boards):
            openers = [opener for opener in self._loaded_openers if opener.word not in refused]
            if openers and len(boards) == 1:
                return openers
            if openers:
                # The stored figure is for one board, so the word is rated again for these.
                return [plan.rate_opener(openers[0].word)]
        return plan.suggestions(count)

    def familiar_alternative(
        self, plan: Plan, boards: Boards, suggestions: list[Suggestion]
    ) -> Suggestion | None:
        """Return the best guess that most people know, if the first suggestion is obscure."""
        is_fixed_opener = bool(self._opener) and not any(boards)
        if is_fixed_opener or self.is_familiar(suggestions[0].word):
            return None
        for suggestion in suggestions:
            if self.is_familiar(suggestion.word):
                return suggestion
        return plan.best_familiar()

    def _describe_remaining(self, clues: Clues, indices: IntArray) -> Remaining:
        # The likeliest word is shown even if it is one that is otherwise avoided.
        others = indices[1:]
        shown = np.concatenate([indices[:1], others[self._pool.suggestible[others]]])
        is_familiar = self._pool.familiar[shown]
        return Remaining(
            candidates=self.words_at(indices),
            familiar=self.words_at(shown[is_familiar]),
            rare=self.words_at(shown[~is_familiar]),
            solved=is_solved(clues),
        )

    def _filter_by_clue(self, indices: IntArray, clue: Clue) -> IntArray:
        patterns = self.scorer.patterns_of(clue.guess, indices)
        return indices.compress(patterns == pattern_of(clue.marks))

    def _flags_for(self, chosen: Collection[str]) -> BoolArray:
        """Return, for each word, whether it is one of those chosen."""
        if not chosen:
            return np.zeros(len(self.allowed_guesses), np.bool_)
        return np.fromiter(map(set(chosen).__contains__, self.allowed_guesses), np.bool_)
