"""The solver as its users see it: clues in, candidates and suggestions out."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Protocol

import numpy as np

from wordle.core.advice import Advice, Opener, Remaining, Split, Suggestion
from wordle.core.constraints import constraints_from_clues, enforced_constraints
from wordle.core.rules import Rules
from wordle.core.scoring import Clue, Clues, is_solved
from wordle.core.weights import WeightedWords, familiar_flags
from wordle.solver.budget import USUAL, Effort, Meter
from wordle.solver.duel import DuelPlan
from wordle.solver.many_boards import ManyBoardsPlan, Outlooks
from wordle.solver.one_board import Memory, OneBoardPlan
from wordle.solver.patterns import Array, Flags, PatternTable, marks_of, pattern_of
from wordle.solver.pool import Pool

SUGGESTIONS = 5
_FEW_ANSWERS = 200  # With no more, the first turn is searched as any other.
Boards = Sequence[Clues]


class Plan(Protocol):
    """One turn's decision. Each kind of game has its own way to make it."""

    def suggestions(self, count: int) -> list[Suggestion]: ...
    def familiar(self) -> Suggestion | None: ...
    def rate(self, guess: str) -> Suggestion: ...
    def rate_opener(self, guess: str) -> Suggestion: ...


class Solver:
    def __init__(
        self,
        odds: WeightedWords,
        rules: Rules,
        effort: Effort = USUAL,
        opener: str | None = None,
        recall: Callable[["Solver"], Sequence[Suggestion]] | None = None,
    ) -> None:
        """`opener` is an order. `recall` gives the best first guesses, where they are kept."""
        self.odds, self.rules, self.effort, self.meter = odds, rules, effort, Meter()
        self._opener, self._recall = opener, recall
        self._table = PatternTable(odds.words, rules.alphabet)
        weights, familiar = np.array(odds.weights, np.int64), np.array(familiar_flags(odds))
        self._pool = Pool(self._table, weights, ~self._among(odds.avoided), familiar)
        self._outlooks: Outlooks = {}
        self._opening = Memory()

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

    def remaining(self, clues: Clues) -> Remaining:
        return self._remaining(clues, self._fitting(clues))

    def advise(self, boards: Boards, refused: Collection[str] = ()) -> Advice:
        """`refused` holds words that the game being played does not accept."""
        fitting = [self._fitting(clues, refused) for clues in boards]
        remaining = tuple(map(self._remaining, boards, fitting))
        if not any(board.candidates and not board.solved for board in remaining):
            return Advice(remaining, ())
        plan = self._plan(boards, fitting, refused)
        suggestions = self._suggest(plan, boards, SUGGESTIONS, refused)
        return Advice(
            remaining, tuple(suggestions[:SUGGESTIONS]), self._familiar(plan, boards, suggestions)
        )

    def best(self, boards: Boards, effort: Effort | None = None) -> Suggestion:
        plan = self._plan(boards, list(map(self._fitting, boards)), effort=effort)
        return self._suggest(plan, boards, 1)[0]

    def compare(
        self, boards: Boards, guess: str, effort: Effort | None = None
    ) -> tuple[Suggestion, Suggestion | None, Suggestion]:
        """The best guess, the best familiar one if that is another, and this guess rated alike."""
        plan = self._plan(boards, list(map(self._fitting, boards)), effort=effort)
        best, *others = found = self._suggest(plan, boards, 1)
        rate = plan.rate_opener if self._is_opening(boards) else plan.rate
        played = next((it for it in (best, *others) if it.word == guess), None) or rate(guess)
        return best, self._familiar(plan, boards, found), played

    def split(self, guess: str, boards: Sequence[Sequence[str]]) -> Split:
        """How a guess divides each board's words, all the boards together."""
        words = [np.flatnonzero(self._among(board)) for board in boards]
        sizes = [np.unique(self._table.against(guess, it), return_counts=True)[1] for it in words]
        return Split(sum(map(len, sizes)), max(int(it.max(initial=0)) for it in sizes))

    def openers(self, least: int = 1, words: Sequence[str] = ()) -> list[Opener]:
        """The best first guesses for one board, at least so many; or these words, ranked."""
        return self._first_turn(self._opening).openers(least, words)

    def find_openers(self, least: int = 1) -> list[Suggestion]:
        """The best first guesses, with the best familiar one after them if none of them is."""
        found: list[Suggestion] = list(self.openers(least))
        if any(self.is_familiar(it.word) for it in found):
            return found
        return found + list(filter(None, [self._first_turn(self._opening).familiar_opener()]))

    def prepare(self) -> None:
        """Choose the first guess now, if that takes a search of its own."""
        if self._is_opening([()]):
            _ = self._known_openers

    def can_win_all_after(self, opener: str) -> bool | None:
        """Of the likeliest answers, on one board. None if the search could not tell."""
        return self._first_turn(self._opening).is_safe(opener)

    def is_familiar(self, word: str) -> bool:
        return bool(self._pool.familiar[self._among([word])].any())

    def play(
        self, games: Sequence[Sequence[str]], opener: str | None = None
    ) -> Iterator[tuple[int, list[str]]]:
        """Each game's number with the guesses that finish it, in no set order.

        A game is given as its answers, which must be candidates. They only say which colours come
        back, and no decision sees them. Games share their decisions until their colours differ.
        """
        place = dict(zip(self.odds.words, range(len(self.odds.words)), strict=True))
        answers = np.array([[place[answer] for answer in game] for game in games])

        def branch(
            numbers: list[int],
            guesses: list[str],
            boards: Boards,
            fitting: Sequence[Array],
            memory: Memory,
        ) -> Iterator[tuple[int, list[str]]]:
            guess = (not guesses and (opener or self._opener)) or self._suggest(
                self._plan(boards, fitting, memory=memory), boards, 1
            )[0].word
            split = [self._table.against(guess, words) for words in fitting]
            colours = zip(
                *(self._table.against(guess, it).tolist() for it in answers[numbers].T), strict=True
            )
            outcomes: dict[tuple[int, ...], list[int]] = {}
            for number, outcome in zip(numbers, colours, strict=True):
                outcomes.setdefault(outcome, []).append(number)
            for outcome, theirs in outcomes.items():
                kept = zip(fitting, split, outcome, strict=True)
                left = [words[patterns == it] for words, patterns, it in kept]
                if len(left) == 1 and len(left[0]) <= 2:  # Most positions are these.
                    words = [guess, *self._spell(left[0])]
                    for number in theirs:
                        yield number, guesses + words[: words.index(games[number][0]) + 1]
                    continue
                later = [
                    clues if is_solved(clues) else (*clues, Clue(guess, marks_of(it, len(guess))))
                    for clues, it in zip(boards, outcome, strict=True)
                ]
                if all(map(is_solved, later)):
                    yield from ((number, [*guesses, guess]) for number in theirs)
                else:
                    yield from branch(theirs, [*guesses, guess], later, left, replace(memory))

        count, everything = self.rules.boards, self._fitting(())
        # Where the first guess was recalled, a search for it must make no difference either.
        memory = Memory() if self._recall else self._opening
        return branch(list(range(len(games))), [], [()] * count, [everything] * count, memory)

    def _is_opening(self, boards: Boards) -> bool:
        """Whether it is the first turn, with too many words for a turn's search."""
        if any(boards) or self.rules.adversary:
            return False
        return bool(np.count_nonzero(self._pool.weights) > _FEW_ANSWERS)

    @cached_property
    def _known_openers(self) -> list[Suggestion]:
        found = self._recall(self) if self._recall else self.find_openers()
        usable = (it for it in found if it.word not in self.odds.avoided)
        return [Suggestion(it.word, it.expected_guesses) for it in usable]

    def _suggest(
        self, plan: Plan, boards: Boards, count: int, refused: Collection[str] = ()
    ) -> list[Suggestion]:
        if self._opener and not any(boards) and self._opener not in refused:
            return [plan.rate_opener(self._opener)]
        openers = self._known_openers if self._is_opening(boards) else []
        if known := [it for it in openers if it.word not in refused]:
            return known if len(boards) == 1 else [plan.rate_opener(known[0].word)]
        return plan.suggestions(count)

    def _familiar(self, plan: Plan, boards: Boards, found: list[Suggestion]) -> Suggestion | None:
        if self.is_familiar(found[0].word) or (self._opener and not any(boards)):
            return None
        if known := next((it for it in found if self.is_familiar(it.word)), None):
            return known
        return plan.familiar()

    def _first_turn(self, memory: Memory) -> OneBoardPlan:
        tries = self.rules.tries if self.rules.boards == 1 else None
        return self._one_board(
            self._pool, (), self._fitting(()), tries or Rules().usual_tries, self.effort, memory
        )

    def _plan(
        self,
        boards: Boards,
        fitting: Sequence[Array],
        refused: Collection[str] = (),
        effort: Effort | None = None,
        memory: Memory | None = None,
    ) -> Plan:
        pool = self._pool
        if refused:
            pool = replace(pool, usable=pool.usable & ~self._among(refused))
        (clues, words), *others = [
            (clues, words)
            for clues, words in zip(boards, fitting, strict=True)
            if len(words) and not is_solved(clues)
        ]
        if (tries := self.rules.tries_left(len(clues))) is None:
            return DuelPlan(pool, words, constraints_from_clues(clues), self.rules.strictness)
        if others:
            return ManyBoardsPlan(
                pool, [words, *(more for _, more in others)], tries, self._outlooks
            )
        return self._one_board(pool, clues, words, tries, effort or self.effort, memory or Memory())

    def _one_board(
        self, pool: Pool, clues: Clues, words: Array, tries: int, effort: Effort, memory: Memory
    ) -> OneBoardPlan:
        strictness = self.rules.strictness
        known = enforced_constraints(
            constraints_from_clues(clues if strictness else ()), strictness
        )
        return OneBoardPlan(
            pool, words, max(tries, -1), known, strictness, effort, self.meter, memory
        )

    def _remaining(self, clues: Clues, words: Array) -> Remaining:
        candidates = self._spell(words)
        polite = np.concatenate([words[:1], words[1:][self._pool.usable[words[1:]]]])
        familiar = self._spell(polite[self._pool.familiar[polite]])
        return Remaining(candidates, self._spell(polite), familiar, is_solved(clues))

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
