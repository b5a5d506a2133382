"""What the solver says. The values stand here so that views can show them without numpy."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle.core.refusal import Refusal
from wordle.core.rules import Rules
from wordle.core.scoring import Clue

NEGLIGIBLE_COST = 0.005  # In guesses. A smaller difference would show as none.


@dataclass(frozen=True)
class Suggestion:
    word: str
    expected_guesses: float  # Still to make, this one included.


@dataclass(frozen=True)
class Opener(Suggestion):
    lost: int  # Of the likeliest answers, how many it would find too late.


@dataclass(frozen=True)
class Remaining:
    """The words that could be one board's answer."""

    candidates: tuple[str, ...]  # Every word that fits the clues, likeliest first.
    likeliest: tuple[str, ...]  # The same, less the words that are not to be volunteered.
    familiar: tuple[str, ...]  # Of those, the ones that most people know.
    solved: bool


@dataclass(frozen=True)
class Advice:
    boards: tuple[Remaining, ...]
    suggestions: tuple[Suggestion, ...]  # Best first; none if all is solved or no word fits.
    familiar: Suggestion | None = None  # The best familiar guess, where the best of all is not.


@dataclass(frozen=True)
class Split:
    """How a guess divides the likely words, by the colours that each would give."""

    groups: int
    largest: int


@dataclass(frozen=True)
class Turn:
    guess: str
    clues: tuple[Clue | None, ...]  # For each board; None once it is solved.
    before: int  # Words left, over all the boards that took the guess.
    after: int
    best: str  # The player's own word, if that is as good.
    cost: float  # Expected guesses with the word played, less those with the best.
    luck: float  # Expected guesses saved by the colours that came.
    likely: tuple[str, ...]  # The familiar words among those left before; all, if none is.
    familiar_after: int
    familiar_best: str | None  # Beside an obscure best word, if it is better than the player's.
    ignored: Refusal | None  # A clue that the guess went against, on a single open board.
    split: Split
    best_split: Split


@dataclass(frozen=True)
class Review:
    """In a won game, guesses taken = `expected_guesses` + total cost - total luck."""

    expected_guesses: float
    turns: tuple[Turn, ...]
    won: bool
    own_game: tuple[str, ...]  # The solver's guesses, going on from the player's first.


@dataclass(frozen=True)
class BenchResult:
    """Games that the solver has played. One goes on past the tries until it is solved."""

    rules: Rules
    answers: Sequence[Sequence[str]]  # For each game.
    games: Sequence[Sequence[str]]  # Its guesses.

    @property
    def total(self) -> int:
        return sum(map(len, self.games))

    @property
    def mean(self) -> float:
        return self.total / len(self.games)

    @property
    def lost(self) -> list[Sequence[str]]:
        """The answers of the games that took too many guesses."""
        played = zip(self.answers, self.games, strict=True)
        return [answers for answers, guesses in played if not self.rules.allows(len(guesses))]
