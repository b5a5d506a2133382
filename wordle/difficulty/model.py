"""The model behind par: simulated players, calibrated to real ones. docs/par.md explains it.

Nothing is drawn at random. The results of `exp` are rounded, and every sum that affects a move is
of whole numbers or in a fixed order, so that every machine follows exactly the same games.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from wordle.core.scoring import Mark
from wordle.difficulty.words import NO_LETTER, KnownWords, letter_numbers
from wordle.lexicon.languages import find_language
from wordle.solver.patterns import FloatArray, IntArray

_TRIES = 6
_PROBE_CHOICES = 20  # A player who probes plays the best of this many everyday words.
_MOVES_FOLLOWED = 800  # On each turn. More would be slower, and no nearer to real players.


class Parameters(NamedTuple):
    """The fitted numbers. words/fit_par.py prints them."""

    # The logarithm of a word's appeal is the sum of its features, each times one of these.
    frequency: float
    common_letters: float
    common_beginning: float
    repeats: float
    vowels: float
    lip_letters: float  # B, M and P
    # The share of players who open with one of the favourites.
    favourites: float
    # The chance of probing with no greens. It falls as greens are found.
    probing: float
    # These turn the simulated log-odds of having won by a turn into those of real players.
    scale: float
    shift: float
    shift_per_turn: float
    usual_spelling: float


FITTED = Parameters(
    frequency=0.59,
    common_letters=0.39,
    common_beginning=0.53,
    repeats=-1.08,
    vowels=-0.29,
    lip_letters=0.43,
    favourites=0.7,
    probing=0.36,
    scale=0.69,
    shift=0.1,
    shift_per_turn=0.19,
    usual_spelling=0.1,
)


def result_counts(answer: str, players: int) -> list[int]:
    """Return how many of these players need 1 to 6 guesses, and how many lose."""
    won_by = calibrate(answer, simulate(answer, FITTED), FITTED)
    return [int(count) for count in np.diff(np.rint(won_by * players), prepend=0, append=players)]


def simulate(answer: str, parameters: Parameters) -> FloatArray:
    """Return the share of simulated players who have won by each of the six turns."""
    games = _Games(answer, parameters)
    while len(games.won_by) < _TRIES:
        games.play_turn()
    return np.array(games.won_by)


def calibrate(answer: str, simulated: FloatArray, parameters: Parameters) -> FloatArray:
    """Turn the shares of simulated players who have won by each turn into those of real ones."""
    at_once = simulated[0]  # This is only luck, so it is left as it is.
    later = np.clip((simulated[1:] - at_once) / (1 - at_once), 1e-4, 1 - 1e-4)
    log_odds = (
        parameters.scale * np.log(later / (1 - later))
        + parameters.shift
        + parameters.shift_per_turn * np.arange(-2, 3)
        + parameters.usual_spelling * _known_words().usual_spelling(answer)
    )
    return np.append(at_once, at_once + (1 - at_once) / (1 + np.exp(-log_odds)))


class _Games:
    """The games with one answer that are not yet won. A *rival* is another word that still fits.

    Attributes:
        won_by: The share of players who have won by each turn so far.
        shares: The share of all players who are in each game.
        greens: A row for each game, which says for each position whether it has been green.
        rivals: The rivals of the first game, then those of the second, and so on.
        owners: For each entry of `rivals`, the game that it belongs to.
    """

    def __init__(self, answer: str, parameters: Parameters) -> None:
        """Start a game with each opener."""
        self._words = words = _known_words()
        self._replies = words.replies(answer)
        self._is_green = self._replies[:, None] // 3 ** np.arange(5) % 3 == Mark.CORRECT.value
        is_wrong = ~self._is_green.all(axis=1)
        self._answer_letters = letter_numbers(answer)
        features = np.vstack([words.features, words.features_of(answer)])
        appeal = np.ceil(1000 * np.exp(features @ parameters[: features.shape[1]]))
        self._appeal, self._answer_appeal = appeal[:-1], appeal[-1]
        self._probing = parameters.probing
        # The everyday words are dealt into hands, and a player who probes holds one of them.
        probes = words.everyday[is_wrong[words.everyday]]
        self._hands = probes[len(probes) % _PROBE_CHOICES :].reshape(_PROBE_CHOICES, -1).T

        openers, shares = words.openers(parameters.favourites)
        self.won_by = [shares[~is_wrong[openers]].sum()]
        self.shares = shares * is_wrong[openers]
        self.greens = self._is_green[openers]
        fits = (words.patterns[openers] == self._replies[openers, None]) & is_wrong
        self.owners, self.rivals = np.divmod(np.flatnonzero(fits), len(is_wrong))

    def play_turn(self) -> None:
        """Count the players who win on the next turn, and follow a sample of the others."""
        is_last = len(self.won_by) == _TRIES - 1
        appeal = self._appeal[self.rivals]
        totals = np.bincount(self.owners, appeal, len(self.shares)) + self._answer_appeal
        unknown = (~self.greens).mean(axis=1)
        probing = self.shares * (0 if is_last else self._probing * unknown**2)
        share_per_appeal = (self.shares - probing) / totals
        self.won_by.append(self.won_by[-1] + share_per_appeal.sum() * self._answer_appeal)
        if is_last:
            return

        # The moves that do not win are each rival of each game, and then each hand in each game.
        hand_count = len(self._hands)
        rival_shares = share_per_appeal[self.owners] * appeal
        hand_shares = np.repeat(probing / hand_count, hand_count)
        moves, shares = _even_sample(np.append(rival_shares, hand_shares))
        tries = moves[moves < len(self.rivals)]
        probers, hands = np.divmod(moves[len(tries) :] - len(self.rivals), hand_count)
        probes = self._best_probes(probers, self._hands[hands], totals)
        self._follow(np.append(self.owners[tries], probers), np.append(self.rivals[tries], probes))
        self.shares = shares

    def _best_probes(self, games: IntArray, hands: IntArray, totals: FloatArray) -> IntArray:
        """Return the word of each game's hand whose letters best halve the words that fit."""
        letters = self._words.letters
        # This is the appeal of the words that have each letter, with a row for each game.
        having = np.zeros((len(totals), NO_LETTER + 1))
        having[:, self._answer_letters] = self._answer_appeal
        cells = self.owners[:, None] * having.shape[1] + letters[self.rivals]
        np.add.at(having.ravel(), cells.ravel(), self._appeal[self.rivals].repeat(5))
        worth = np.minimum(having, totals[:, None] - having)
        best = worth[games[:, None, None], letters[hands]].sum(axis=2).argmax(axis=1)
        probes: IntArray = hands[np.arange(len(hands)), best]
        return probes

    def _follow(self, games: IntArray, guesses: IntArray) -> None:
        """Replace the games by those that come from making each guess in its game."""
        starts = self.owners.searchsorted(games)
        sizes = self.owners.searchsorted(games, side="right") - starts
        # Each new game takes a copy of its old game's rivals, and keeps those that still fit.
        owners = np.arange(len(games)).repeat(sizes)
        offsets = starts - (sizes.cumsum() - sizes)
        rivals = self.rivals[np.arange(len(owners)) + offsets[owners]]
        fits = self._words.patterns[guesses[owners], rivals] == self._replies[guesses][owners]
        self.owners, self.rivals = owners[fits], rivals[fits]
        self.greens = self.greens[games] | self._is_green[guesses]


def _even_sample(shares: FloatArray) -> tuple[IntArray, FloatArray]:
    """Pick moves at even steps through their running total, and give each its steps' share."""
    running_total = shares.cumsum()
    step = running_total[-1] / _MOVES_FOLLOWED
    picks = running_total.searchsorted((np.arange(_MOVES_FOLLOWED) + 0.5) * step)
    moves, counts = np.unique(picks, return_counts=True)
    return moves, counts * step


@cache
def _known_words() -> KnownWords:
    english = find_language("en")
    assert english is not None
    return KnownWords(english)
