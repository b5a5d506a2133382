"""The par of a word, from the bundled table or else from the model."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.game import Game, hint_count
from wordle.core.rules import DEFAULT_LENGTH, STANDARD_TRIES
from wordle.lexicon.languages import WORDS_FOLDER

LOSS = 7  # A lost game counts as this many guesses.
PLAYERS = 1000  # The table and the model both say how many of this many players get each result.
TABLE_PATH = WORDS_FOLDER / "en" / "par.txt"


class Par(NamedTuple):
    """An estimate of how people do on a word, in English with five letters and six tries.

    Attributes:
        distribution: The shares of players who need 1 to 6 guesses, and then the share who lose.
    """

    distribution: tuple[float, ...]

    @property
    def mean(self) -> float:
        """The mean number of guesses, in which a loss counts as `LOSS`."""
        return round(sum(n * share for n, share in enumerate(self.distribution, start=1)), 3)

    def beat(self, guesses: int) -> float:
        """Return the share of players who do worse, with ties as half. For a loss, pass `LOSS`."""
        if not 1 <= guesses <= LOSS:
            raise ValueError(f"guesses must be 1 to 6, or {LOSS} for a loss, not {guesses}")
        return round(self.distribution[guesses - 1] / 2 + sum(self.distribution[guesses:]), 4)


def par(word: str) -> Par:
    """Return the par of any five letters from A to Z. The caller checks that they are a word."""
    if not re.fullmatch("[A-Za-z]{5}", word):
        raise ValueError(f"par needs an English word of five letters, not {word!r}")
    return Par(tuple(count / PLAYERS for count in _counts(word.lower())))


def par_of_game(game: Game) -> Par | None:
    """Return the par of a finished game, or None unless it was the usual game without help."""
    rules = game.rules
    is_usual = (
        rules.alphabet == ENGLISH
        and rules.length == DEFAULT_LENGTH
        and rules.boards == 1
        and rules.tries == STANDARD_TRIES  # The adversary, which has no fixed answer, has None.
    )
    if not is_usual or hint_count(game) or not game.over:
        return None
    return par(game.puzzle.answers[0])


def result_of(game: Game) -> int:
    """Return the guesses that a finished game took, or `LOSS` if it was lost or given up."""
    return game.won_in or LOSS


@cache
def mean_par(answer: str) -> float | None:
    """Return the mean of an answer's par, or None if it has none. This is quick for many games."""
    return par(answer).mean


def against_par(games: Iterable[Game]) -> float | None:
    """Return the mean of result minus par, over the games that have a par. Below 0 is better."""
    differences = [result_of(game) - par.mean for game in games if (par := par_of_game(game))]
    return sum(differences) / len(differences) if differences else None


@cache
def _counts(word: str) -> list[int]:
    if word in _table():
        return [int(count) for count in _table()[word].split()]
    from wordle.difficulty.model import result_counts  # This imports numpy, which is slow.

    return result_counts(word, PLAYERS)


@cache
def _table() -> dict[str, str]:
    lines = TABLE_PATH.read_text(encoding="utf-8").splitlines()
    return {line[:5]: line[5:] for line in lines if not line.startswith("#")}
