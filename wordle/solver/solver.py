"""The solver as its users see it: clues in, candidates and suggestions out."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wordle.core.game import TRIES
from wordle.core.hard_mode import demands_of
from wordle.core.lexicon import Lexicon
from wordle.core.scoring import Clue
from wordle.solver.patterns import Array, PatternTable, marks_of, pattern_of
from wordle.solver.plan import WORK, Plan, Suggestion
from wordle.solver.search import Search

SUGGESTIONS = 5
Clues = tuple[Clue, ...]


@dataclass(frozen=True)
class Advice:
    candidates: list[str]  # Every word that fits the clues, likeliest first.
    likeliest: list[str]  # The same, less the words that are not to be volunteered.
    suggestions: list[Suggestion]  # Best first; none if no word fits.


class Solver:
    def __init__(self, lexicon: Lexicon, hard: bool = False, opener: str | None = None) -> None:
        self.lexicon, self.hard, self._opener = lexicon, hard, opener
        self._table = PatternTable(lexicon.words)
        self._weights = np.array(lexicon.weights, np.int64)
        self._polite = ~self._among(lexicon.shunned)

    def candidates(self, clues: Clues, refused: Collection[str] = ()) -> list[str]:
        """The words that would have given exactly these clues, likeliest first."""
        return self._spell(self._fitting(clues, refused))

    def advise(self, clues: Clues, refused: Collection[str] = ()) -> Advice:
        """`refused` holds words that the game being played does not accept."""
        fitting = self._fitting(clues, refused)
        if not len(fitting):
            return Advice([], [], [])
        plan = self._plan(fitting, clues, refused)
        stored = [opener for opener in self._stored(clues) if opener.word not in refused]
        if clues and clues[-1].solved:
            suggestions = []
        elif self._opener and not clues and self._opener not in refused:
            suggestions = [plan.rate_opener(self._opener)]
        else:
            suggestions = stored or plan.suggestions(SUGGESTIONS)
        first, *others = self._spell(fitting)
        polite = (word for word in others if word not in self.lexicon.shunned)
        return Advice([first, *others], [first, *polite], suggestions)

    def best(self, clues: Clues, work: int = WORK) -> Suggestion:
        return self._plan(self._fitting(clues), clues, work=work).best

    def compare(self, clues: Clues, guess: str, work: int = WORK) -> tuple[Suggestion, Suggestion]:
        """The solver's choice after these clues, and the given guess rated in the same way."""
        plan = self._plan(self._fitting(clues), clues, work=work)
        if stored := self._stored(clues):
            return stored[0], plan.rate_opener(guess)
        return plan.best, plan.best if guess == plan.best.word else plan.rate(guess)

    def rate_openers(self) -> list[Suggestion]:
        """Every promising first guess, best first. Too slow for a player to wait for."""
        plan = self._plan(self._fitting(()), ())
        return sorted(map(plan.rate_opener, plan.promising()), key=lambda s: s.expected_guesses)

    def play(self, secrets: Collection[str]) -> Iterator[list[str]]:
        """The guesses that find each secret, in no set order. Secrets must be candidates."""
        # The secrets only say which branches to follow. No decision sees them.
        wanted = self._among(secrets)

        def branch(fitting: Array, clues: Clues) -> Iterator[list[str]]:
            guess = self._next_guess(fitting, clues)
            patterns = self._table.against(guess, fitting)
            for pattern in sorted(set(patterns[wanted[fitting]].tolist())):
                later = (*clues, Clue(guess, marks_of(pattern, len(guess))))
                if pattern == self._table.solved:
                    yield [clue.guess for clue in later]
                else:
                    yield from branch(fitting[patterns == pattern], later)

        return branch(self._fitting(()), ())

    def _next_guess(self, fitting: Array, clues: Clues) -> str:
        if self._opener and not clues:
            return self._opener
        if stored := self._stored(clues):
            return stored[0].word
        if len(fitting) <= 2:  # Most positions are these, and they need no plan.
            return self._spell(fitting)[0]
        return self._plan(fitting, clues).best.word

    def _plan(
        self, fitting: Array, clues: Clues, refused: Collection[str] = (), work: int = WORK
    ) -> Plan:
        usable = self._polite & ~self._among(refused)
        demands = demands_of(clues) if self.hard else None
        tries = max(TRIES - len(clues), -1)
        return Plan(Search(self._table, self._weights, usable), fitting, tries, demands, work)

    def _stored(self, clues: Clues) -> list[Suggestion]:
        openers = {} if clues else self.lexicon.openers.get(self.hard, {})
        shunned = self.lexicon.shunned
        return [Suggestion(word, value) for word, value in openers.items() if word not in shunned]

    def _fitting(self, clues: Clues, refused: Collection[str] = ()) -> Array:
        words = np.flatnonzero((self._weights > 0) & ~self._among(refused))
        for clue in clues:
            words = words[self._table.against(clue.guess, words) == pattern_of(clue.marks)]
        return words

    def _among(self, chosen: Collection[str]) -> NDArray[np.bool_]:
        if not chosen:
            return np.zeros(len(self._weights), np.bool_)
        return np.fromiter(map(set(chosen).__contains__, self.lexicon.words), np.bool_)

    def _spell(self, words: Array) -> list[str]:
        return [self.lexicon.words[word] for word in words.tolist()]
