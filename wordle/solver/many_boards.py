"""One turn's decision on several boards. No search fits, so each guess is judged by an estimate.

Every open board needs one guess that solves it, and any other guess is wasted. A guess is charged
for the chance that it is wasted itself, and for the doubt that it leaves on each board.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle.core.advice import Suggestion
from wordle.solver.patterns import Array, Flags, Floats
from wordle.solver.pool import Pool, spread
from wordle.solver.shortlist import top, words_ahead

_SAMPLE = 128  # For larger boards a sample picks the finalists, which are then judged in full.
_FINALISTS = 60
_MOST_PLANNED = 3500
_REMEMBERED_BYTES = 48 << 20
# In guesses, and fitted to simulated games. With many boards doubt is cheap, since the guesses
# that solve one board give clues to the others.
_DOUBT, _CROWDING = 1.75, 0.25
# What a word adds to its group's doubt, by how many likelier words are in the group. It is rounded
# since the last digits of a logarithm may differ between machines.
_ADDED_DOUBT = np.append(0, 1 + _CROWDING * np.log(np.arange(1, _MOST_PLANNED))).round(4)


class Outlook(NamedTuple):
    """What each of some guesses would do to one board."""

    hit: Floats  # The chance that it solves the board.
    doubt: Floats


Outlooks = dict[bytes, Outlook]  # For every guess of the pool, by a board's words.


class ManyBoardsPlan:
    def __init__(self, pool: Pool, boards: Sequence[Array], tries: int, known: Outlooks) -> None:
        """`boards` has the candidates of each open board. `known` is kept from turn to turn."""
        planned = [spread(pool.likely(words), _MOST_PLANNED) for words in boards]
        self._pool, self._boards = pool.narrowed(planned, rows=_SAMPLE)
        self._known = known if self._pool is pool else {}
        self._can_probe = tries != len(boards)

    def suggestions(self, count: int) -> list[Suggestion]:
        return self._best_of(self._pool.usable, count)

    def familiar(self) -> Suggestion | None:
        return self._best_of(self._pool.usable & self._pool.familiar, 1)[0]

    def rate(self, guess: str) -> Suggestion:
        waste = _waste([self._outlook_of(guess, words) for words in self._boards])
        return Suggestion(guess, len(self._boards) + float(waste[0]))

    rate_opener = rate

    def _best_of(self, usable: Flags, count: int) -> list[Suggestion]:
        rated = (
            self.rate(self._pool.table.words[n]) for n in self._finalists(usable, count).tolist()
        )
        return sorted(rated, key=lambda suggestion: suggestion.expected_guesses)[:count]

    def _finalists(self, usable: Flags, count: int) -> Array:
        # A word that must be played some time costs nothing now.
        if certain := [words for words in self._boards if len(words) == 1]:
            return np.unique(np.concatenate(certain))
        outlooks = list(map(self._outlook_of_all, self._boards))
        allowed = usable & (self._can_probe | np.any([it.hit > 0 for it in outlooks], axis=0))
        if not allowed.any():
            allowed[[words[0] for words in self._boards]] = True
        guesses = np.flatnonzero(allowed)
        merit = (_waste(outlooks)[guesses] * -(10**6)).astype(np.int64)
        sampled = any(len(words) > _SAMPLE for words in self._boards)
        return guesses[top(merit, _FINALISTS if sampled else count)]

    def _outlook_of(self, guess: str, words: Array) -> Outlook:
        patterns, weights = self._pool.table.against(guess, words), self._pool.weights[words]
        order = patterns.argsort(kind="stable")
        patterns, chances = patterns[order], weights[order] / weights.sum()
        ahead = np.arange(len(words)) - np.searchsorted(patterns, patterns)
        parts = (patterns == self._pool.table.solved, _ADDED_DOUBT[ahead])
        return Outlook(*((part * chances).sum(keepdims=True) for part in parts))

    def _outlook_of_all(self, words: Array) -> Outlook:
        if (key := words.tobytes()) not in self._known:
            table, weights, sample = self._pool.table, self._pool.weights, spread(words, _SAMPLE)
            if len(self._known) * len(weights) * 8 * len(Outlook._fields) > _REMEMBERED_BYTES:
                self._known.clear()
            outlook = Outlook(*np.zeros((len(Outlook._fields), len(weights))))
            outlook.hit[words] = weights[words] / weights[words].sum()
            chances = weights[sample] / weights[sample].sum()
            for chance, ahead in zip(chances, words_ahead(table.block(sample)), strict=True):
                outlook.doubt[:] += (chance * _ADDED_DOUBT[:_SAMPLE]).take(ahead)
            self._known[key] = outlook
        return self._known[key]


def _waste(outlooks: Sequence[Outlook]) -> Floats:
    """For each guess, about how many will be wasted from here on, itself included."""
    hit, doubt = sum(it.hit for it in outlooks), sum(it.doubt for it in outlooks)
    return np.asarray(1 - np.minimum(hit, 1) + _DOUBT / len(outlooks) * doubt)
