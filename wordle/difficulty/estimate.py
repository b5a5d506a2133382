"""The par of a word, from the bundled table or else from the model."""

from bisect import bisect_left
from functools import cache
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.game import Game, hint_count
from wordle.core.rules import DEFAULT_LENGTH, Rules, Strictness
from wordle.core.translation import _
from wordle.errors import check_type
from wordle.lexicon.languages import WORDS_FOLDER
from wordle.lexicon.vocabulary import Dictionary, DictionaryMode, make_vocabulary

LOSS = 7  # A lost game counts as this many guesses.
PLAYERS = 1000  # The table and the model both say how many of this many players get each result.
TABLE_PATH = WORDS_FOLDER / "en" / "par.txt"
_USUAL_RULES = {strictness: Rules(strictness=strictness) for strictness in Strictness}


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
    """Estimate how people do on an English word of five letters, given in any case.

    Raises ValueError if the usual game would not accept it as a guess.
    """
    check_type("word", word, str)
    tiles = ENGLISH.fold(word)
    if len(tiles) != DEFAULT_LENGTH or not ENGLISH.spells(tiles):
        message = _("Par is for English words of five letters, and {word} is not one.")
        raise ValueError(message.format(word=repr(word)))
    return _look_up(tiles) or _calculate(tiles)


def is_usual_game(rules: Rules) -> bool:
    """Return whether a game is in English, with five letters, six tries and one fixed answer."""
    return rules == _USUAL_RULES[rules.strictness]


def par_of_game(game: Game) -> Par | None:
    """Return the par of a finished game, or None unless it was the usual game without help.

    An answer that is not a bundled guess, such as a name in a challenge, has no par.
    """
    if not is_usual_game(game.rules) or hint_count(game) or not game.over:
        return None
    return _look_up(game.puzzle.answers[0])


def result_of(game: Game) -> int:
    """Return the guesses that a finished game took, or `LOSS` if it was lost or given up."""
    return game.won_in or LOSS


@cache
def mean_par(answer: str) -> float | None:
    """Return the mean of an answer's par, or None if it has none. This is quick for many games."""
    found = _look_up(answer)
    return found.mean if found else None


def _look_up(word: str) -> Par | None:
    # Searching the sorted lines is quicker than parsing them all.
    lines = _table_lines()
    index = bisect_left(lines, word)
    if index == len(lines) or not lines[index].startswith(f"{word} "):
        return None
    return Par(tuple(int(count) / PLAYERS for count in lines[index].split()[1:]))


@cache
def _table_lines() -> list[str]:
    # The comments at the top do no harm, because "#" sorts before every letter.
    return TABLE_PATH.read_text(encoding="utf-8").splitlines()


@cache
def _calculate(word: str) -> Par:
    """Run the model, for one of the few words that enchant knows and the bundled list lacks."""
    vocabulary = make_vocabulary(None, ENGLISH)
    if not Dictionary(DictionaryMode.AUTO, vocabulary, warn=lambda _notice: None).accepts(word):
        raise ValueError(
            _("{word} is not a word in the dictionary.").format(word=ENGLISH.upper(word))
        )
    from wordle.difficulty.model import result_counts  # This imports numpy, which is slow.

    return Par(tuple(count / PLAYERS for count in result_counts(word, PLAYERS)))
