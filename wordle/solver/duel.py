"""One turn's decision against the adversary. Each guess has one reply, so there is no luck."""

import numpy as np

from wordle.core.adversary import preference
from wordle.core.advice import Suggestion
from wordle.core.knowledge import Knowledge, binding, learn
from wordle.core.rules import Strictness
from wordle.core.scoring import Clue
from wordle.solver.patterns import Array, marks_of
from wordle.solver.pool import Pool, spread
from wordle.solver.shortlist import shortlist

_SHORTLISTED = 20
_WIDTHS = (8, 2)  # How many guesses are followed up now, and at the next turn. Then only one.
_MOST_PLANNED = 5000


class DuelPlan:
    def __init__(self, pool: Pool, held: Array, known: Knowledge, strictness: Strictness) -> None:
        self._pool, [self._held] = pool.narrowed([spread(held, _MOST_PLANNED)])
        self._known, self._strictness = known, strictness

    def suggestions(self, count: int) -> list[Suggestion]:
        rated = map(self.rate, self._options(self._held, self._known)[: _WIDTHS[0]])
        return sorted(rated, key=lambda suggestion: suggestion.expected_guesses)[:count]

    def rate(self, guess: str) -> Suggestion:
        return Suggestion(guess, self._guesses_with(guess, self._held, self._known, _WIDTHS[1]))

    rate_opener = rate

    def _guesses_with(self, guess: str, held: Array, known: Knowledge, width: int) -> int:
        clue, held = self._reply(guess, held)
        if clue.solved or len(held) <= 2:
            return 1 if clue.solved else 1 + len(held)
        known = learn(known, clue)
        options = self._options(held, known)[:width]
        return 1 + min(self._guesses_with(option, held, known, 1) for option in options)

    def _options(self, held: Array, known: Knowledge) -> list[str]:
        """The promising guesses, first those after which it holds the fewest words."""
        table = self._pool.table
        allowed = self._pool.usable & table.keeping_to(binding(known, self._strictness))
        allowed[held[0]] = True
        found, _ = shortlist(table, self._pool.weights, held, np.flatnonzero(allowed), _SHORTLISTED)
        # A word that it holds is always a step forward, whatever else is on the list.
        guesses = [table.words[n] for n in dict.fromkeys([*found, int(held[0])])]
        return sorted(guesses, key=lambda guess: len(self._reply(guess, held)[1]))

    def _reply(self, guess: str, held: Array) -> tuple[Clue, Array]:
        patterns = self._pool.table.against(guess, held)
        found, sizes = np.unique(patterns, return_counts=True)
        largest = found[sizes == sizes.max()].tolist()
        kept = min(largest, key=lambda pattern: preference(marks_of(pattern, len(guess)), 1))
        return Clue(guess, marks_of(kept, len(guess))), held[patterns == kept]
