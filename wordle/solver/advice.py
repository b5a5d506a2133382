"""The solver's results. They are defined here so that they can be used without loading numpy.

A word is *familiar* if most people know it. Every word in a list of answers counts as familiar,
even if the list is the user's own.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from wordle.core.game import Game
from wordle.core.rules import Refusal, Rules
from wordle.core.scoring import Clue

# A difference of fewer guesses than this is shown as 0.00, so the two words count as equally good.
NEGLIGIBLE_COST = 0.005
# The same for a difference in the chance of winning, which is shown in whole percent.
NEGLIGIBLE_RISK = 0.005
MAX_SCORE = 99  # Skill and luck run from 0 to this.


@dataclass(frozen=True)
class Suggestion:
    """A guess that the solver recommends.

    Attributes:
        word: The guess.
        expected_guesses: The mean number of guesses still needed to win, including this one.
        win_chance: The chance of winning within the tries, where the solver has calculated it.
    """

    word: str
    expected_guesses: float
    win_chance: float | None = field(default=None, kw_only=True, compare=False)


@dataclass(frozen=True)
class Opener(Suggestion):
    """A first guess. `lost` is the number of answers that it finds too late to win."""

    lost: int


@dataclass(frozen=True)
class Remaining:
    """The words that could still be the answer of one board.

    Attributes:
        candidates: Every word that fits the clues, likeliest first.
        familiar: Those of them that are familiar.
        rare: The rest, except for offensive words. Even one of those is kept if it comes first.
        solved: Whether the board is solved.
    """

    candidates: tuple[str, ...]
    familiar: tuple[str, ...]
    rare: tuple[str, ...]
    solved: bool


@dataclass(frozen=True)
class Advice:
    """The solver's view of a game in progress.

    Attributes:
        boards: The words that remain on each board.
        suggestions: Good guesses, best first. Empty if the game is won or no word fits.
        familiar: The best guess that most people know, if the first suggestion is obscure.
    """

    boards: tuple[Remaining, ...]
    suggestions: tuple[Suggestion, ...]
    familiar: Suggestion | None = None

    @property
    def recommended(self) -> Suggestion | None:
        """The guess to offer a person first: the familiar one, unless that risks the win."""
        if not self.suggestions:
            return None
        best = self.suggestions[0]
        if self.familiar is None or added_risk(self.familiar, best) > 0:
            return best
        return self.familiar


def added_risk(guess: Suggestion, best: Suggestion) -> float:
    """Return how much likelier a loss is with one guess than with the best, or 0 if negligibly."""
    if guess.win_chance is None or best.win_chance is None:
        return 0.0
    risk = best.win_chance - guess.win_chance
    return risk if risk >= NEGLIGIBLE_RISK else 0.0


@dataclass(frozen=True)
class Hint:
    """A hint from the solver, as the game gives it.

    Attributes:
        game: The game to continue with, in which the hint is counted.
        remaining: The number of words that fit each board, or None for a solved board.
        familiar: How many of those words, on all boards together, most people know.
        guess: A good familiar guess. The first hint of a turn does not include one.
    """

    game: Game
    remaining: tuple[int | None, ...]
    familiar: int
    guess: str | None


@dataclass(frozen=True)
class Split:
    """How a guess divides the likely words into groups that would give the same colours.

    Attributes:
        groups: The number of groups.
        largest: The number of words in the largest group.
    """

    groups: int
    largest: int


class Mistake(StrEnum):
    """The main reason why a guess was clearly worse than the best one."""

    IGNORED_CLUE = "ignored_clue"  # It contradicted a clue, where a possible answer was better.
    TRAP = "trap"  # It tried one of several similar words, instead of telling them apart.
    RARE_WORD = "rare_word"  # It fitted the clues, but was unlikely to be the answer.
    WEAK_SPLIT = "weak_split"  # It left the possible words in large groups.


@dataclass(frozen=True, kw_only=True)
class Turn:
    """The review of one guess. Word counts are summed over the boards that were still open.

    Attributes:
        guess: The word that was played.
        clues: Its clue on each board, or None where the board was already solved.
        before: The number of words that fitted before the guess.
        after: The number of words that fitted after it.
        best: The solver's guess, or the player's if that is as good.
        cost: How many more guesses the player's word takes than `best`, on average.
        luck: How many guesses the colours saved, compared with the average for this word. It is
            negative if they were unlucky.
        likely: The familiar words that fitted before the guess, or all of them if none is familiar.
        familiar_after: The number of familiar words that fitted after the guess.
        familiar_best: A familiar word that beats the player's. It is None unless `best` is obscure.
        ignored: An earlier clue that the guess contradicted, if only one board was open.
        split: How the player's guess divided the `likely` words.
        best_split: How the best guess would have divided them.
        skill: From 99 for a guess as good as the best, down to 0 for one that reveals nothing.
        luck_score: How lucky the colours were, as a percentile from 0 (the worst) to 99 (the best).
            Equal outcomes count as half, so an outcome that was certain scores 50.
        risk: The chance of winning with `best`, minus that with the player's word.
        win_chance: The chance of winning with `best`, where the solver has calculated it.
        recommended: The word to tell the player about: `best` if that is familiar, and otherwise
            `familiar_best`. It is None if no familiar word beats the player's.
        mistake: What was wrong with the guess, if it was clearly worse than the best.
    """

    guess: str
    clues: tuple[Clue | None, ...]
    before: int
    after: int
    best: str
    cost: float
    luck: float
    likely: tuple[str, ...]
    familiar_after: int
    familiar_best: str | None
    ignored: Refusal | None
    split: Split
    best_split: Split
    skill: int
    luck_score: int
    risk: float
    win_chance: float | None
    recommended: str | None
    mistake: Mistake | None


@dataclass(frozen=True)
class Review:
    """The review of a finished game.

    In a won game, the guesses taken equal `expected_guesses` plus the turns' total cost, minus
    their total luck.

    Attributes:
        expected_guesses: The mean number of guesses that the best play needs from the start.
        turns: The review of each guess.
        won: Whether the game was won.
        own_game: The solver's own attempt at the puzzle, starting from the player's first guess.
    """

    expected_guesses: float
    turns: tuple[Turn, ...]
    won: bool
    own_game: tuple[str, ...]

    @property
    def skill(self) -> int | None:
        """The mean skill of the turns after the first, or None if there was only one.

        The first guess is left out because most players never change it.
        """
        later_turns = self.turns[1:]
        if not later_turns:
            return None
        return round(sum(turn.skill for turn in later_turns) / len(later_turns))

    @property
    def luck_score(self) -> int:
        """The mean luck score of all the turns."""
        return round(sum(turn.luck_score for turn in self.turns) / len(self.turns))


@dataclass(frozen=True)
class GameGrade:
    """The part of a game's review that `wordle progress` shows. It is small enough to cache."""

    skill: int | None
    luck_score: int
    mistakes: tuple[Mistake, ...]


@dataclass(frozen=True)
class BenchResult:
    """Games that the solver has played. It continues past the limit on tries until it wins.

    Attributes:
        rules: The rules of all the games.
        answers: The answers of each game.
        games: The guesses of each game.
    """

    rules: Rules
    answers: Sequence[Sequence[str]]
    games: Sequence[Sequence[str]]

    @property
    def total(self) -> int:
        """The number of guesses in all the games."""
        return sum(len(guesses) for guesses in self.games)

    @property
    def mean(self) -> float:
        """The mean number of guesses in a game."""
        return self.total / len(self.games)

    @property
    def lost(self) -> list[Sequence[str]]:
        """The answers of the games that took too many guesses."""
        played = zip(self.answers, self.games, strict=True)
        return [answers for answers, guesses in played if not self.rules.allows(len(guesses))]


def letter_to_try(boards: Sequence[Remaining], guesses: Sequence[str]) -> str | None:
    """Return the untried letter that divides the familiar words most evenly, if any is in them."""
    words: list[str] = []
    for board in boards:
        if not board.solved:
            words += board.familiar or board.rare
    tried = set("".join(guesses))
    words_with = Counter(letter for word in words for letter in sorted(set(word) - tried))

    def sort_key(letter: str) -> tuple[float, int]:
        # Of two letters that divide the words equally well, the commoner is more useful to try.
        distance_from_half = abs(words_with[letter] - len(words) / 2)
        return distance_from_half, -words_with[letter]

    return min(words_with, key=sort_key, default=None)
