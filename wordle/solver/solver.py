"""The solver as its users see it: clues in, candidates and suggestions out."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np

from wordle.core.advice import Advice, Remaining, Suggestion
from wordle.core.knowledge import knowledge_of
from wordle.core.odds import Odds
from wordle.core.rules import Rules
from wordle.core.scoring import Clue, Clues, is_solved
from wordle.solver.duel import DuelPlan
from wordle.solver.many_boards import Doubts, ManyBoardsPlan
from wordle.solver.one_board import WORK, OneBoardPlan
from wordle.solver.patterns import Array, Flags, PatternTable, marks_of, pattern_of
from wordle.solver.pool import Pool

SUGGESTIONS = 5
Boards = Sequence[Clues]


class Plan(Protocol):
    """One turn's decision. Each kind of game has its own way to make it."""

    def suggestions(self, count: int) -> list[Suggestion]: ...
    def rate(self, guess: str) -> Suggestion: ...
    def rate_opener(self, guess: str) -> Suggestion: ...


class Solver:
    def __init__(
        self,
        odds: Odds,
        rules: Rules,
        openers: Sequence[Suggestion] = (),
        opener: str | None = None,
    ) -> None:
        """`openers` are first guesses worked out before, on one board. `opener` is an order."""
        self.odds, self.rules, self._opener = odds, rules, opener
        self._openers = [known for known in openers if known.word not in odds.shunned]
        self._table = PatternTable(odds.words, rules.alphabet)
        self._pool = Pool(self._table, np.array(odds.weights, np.int64), ~self._among(odds.shunned))
        self._doubts: Doubts = {}

    def candidates(self, clues: Clues, refused: Collection[str] = ()) -> tuple[str, ...]:
        """The words that would have given exactly these clues, likeliest first."""
        return self._spell(self._fitting(clues, refused))

    def first_misfit(self, clues: Clues) -> Clue | None:
        """The clue after which no word fits, if there is one."""
        words = self._fitting(())
        for clue in clues:
            if not len(words := self._narrowed(words, clue)):
                return clue
        return None

    def advise(
        self, boards: Boards, refused: Collection[str] = (), count: int = SUGGESTIONS
    ) -> Advice:
        """`refused` holds words that the game being played does not accept."""
        fitting = [self._fitting(clues, refused) for clues in boards]
        remaining = tuple(map(self._remaining, boards, fitting))
        if not count or not any(board.candidates and not board.solved for board in remaining):
            return Advice(remaining, ())
        return Advice(remaining, tuple(self._suggest(boards, fitting, refused, count, WORK)))

    def best(self, boards: Boards, work: int = WORK) -> Suggestion:
        return self._suggest(boards, list(map(self._fitting, boards)), (), 1, work)[0]

    def compare(
        self, boards: Boards, guess: str, work: int = WORK
    ) -> tuple[Suggestion, Suggestion]:
        """The solver's choice after these clues, and the given guess rated in the same way."""
        plan = self._plan(boards, list(map(self._fitting, boards)), (), work)
        if self._openers and not any(boards):
            return self.best(boards), plan.rate_opener(guess)
        [best] = plan.suggestions(1)
        return best, best if guess == best.word else plan.rate(guess)

    def rate_openers(self) -> list[Suggestion]:
        """Every promising first guess on one board, best first. Too slow to wait for."""
        plan = self._plan([()], [self._fitting(())], (), WORK)
        assert isinstance(plan, OneBoardPlan)
        return sorted(map(plan.rate_opener, plan.promising()), key=lambda s: s.expected_guesses)

    def play(self, games: Sequence[Sequence[str]]) -> Iterator[tuple[int, list[str]]]:
        """Each game's number with the guesses that finish it, in no set order.

        A game is given as its answers, which must be candidates. They only say which colours come
        back, and no decision sees them. Games share their decisions until their colours differ.
        """

        def branch(
            numbers: list[int], guesses: list[str], boards: Boards, fitting: Sequence[Array]
        ) -> Iterator[tuple[int, list[str]]]:
            guess = self._next_guess(boards, fitting)
            split = [self._table.against(guess, words) for words in fitting]
            colours = [
                dict(zip(self._spell(words), patterns.tolist(), strict=True))
                for words, patterns in zip(fitting, split, strict=True)
            ]
            outcomes: dict[tuple[int, ...], list[int]] = {}
            for number in numbers:
                outcome = tuple(map(dict.__getitem__, colours, games[number]))
                outcomes.setdefault(outcome, []).append(number)
            for outcome, theirs in outcomes.items():
                later = [
                    clues if is_solved(clues) else (*clues, Clue(guess, marks_of(it, len(guess))))
                    for clues, it in zip(boards, outcome, strict=True)
                ]
                if all(map(is_solved, later)):
                    yield from ((number, [*guesses, guess]) for number in theirs)
                else:
                    kept = zip(fitting, split, outcome, strict=True)
                    left = [words[patterns == it] for words, patterns, it in kept]
                    yield from branch(theirs, [*guesses, guess], later, left)

        count = self.rules.boards
        return branch(list(range(len(games))), [], [()] * count, [self._fitting(())] * count)

    def _next_guess(self, boards: Boards, fitting: Sequence[Array]) -> str:
        if self._opener and not any(boards):
            return self._opener
        if len(fitting) == 1 and len(fitting[0]) <= 2:  # Most positions, and they need no plan.
            return self._spell(fitting[0])[0]
        return self._suggest(boards, fitting, (), 1, WORK)[0].word

    def _suggest(
        self,
        boards: Boards,
        fitting: Sequence[Array],
        refused: Collection[str],
        count: int,
        work: int,
    ) -> list[Suggestion]:
        plan = self._plan(boards, fitting, refused, work)
        if not any(boards):
            if self._opener and self._opener not in refused:
                return [plan.rate_opener(self._opener)]
            if known := [opener for opener in self._openers if opener.word not in refused][:count]:
                if len(boards) == 1:
                    return known
                return [plan.rate_opener(known[0].word)]
        return plan.suggestions(count)

    def _plan(
        self, boards: Boards, fitting: Sequence[Array], refused: Collection[str], work: int
    ) -> Plan:
        pool, strictness = self._pool, self.rules.strictness
        if refused:
            pool = replace(pool, usable=pool.usable & ~self._among(refused))
        (clues, words), *others = [
            (clues, words)
            for clues, words in zip(boards, fitting, strict=True)
            if len(words) and not is_solved(clues)
        ]
        if (tries := self.rules.tries_left(len(clues))) is None:
            return DuelPlan(pool, words, knowledge_of(clues), strictness)
        if others:
            return ManyBoardsPlan(pool, [words, *(more for _, more in others)], tries, self._doubts)
        return OneBoardPlan(pool, words, max(tries, -1), knowledge_of(clues), strictness, work)

    def _remaining(self, clues: Clues, words: Array) -> Remaining:
        candidates = self._spell(words)
        polite = (word for word in candidates[1:] if word not in self.odds.shunned)
        return Remaining(candidates, (*candidates[:1], *polite), is_solved(clues))

    def _fitting(self, clues: Clues, refused: Collection[str] = ()) -> Array:
        words: Array = np.flatnonzero((self._pool.weights > 0) & ~self._among(refused))
        for clue in clues:
            words = self._narrowed(words, clue)
        return words

    def _narrowed(self, words: Array, clue: Clue) -> Array:
        return words.compress(self._table.against(clue.guess, words) == pattern_of(clue.marks))

    def _among(self, chosen: Collection[str]) -> Flags:
        if not chosen:
            return np.zeros(len(self.odds.words), np.bool_)
        return np.fromiter(map(set(chosen).__contains__, self.odds.words), np.bool_)

    def _spell(self, words: Array) -> tuple[str, ...]:
        return tuple(map(self.odds.words.__getitem__, words.tolist()))
