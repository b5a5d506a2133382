"""The solver's results. They are defined here so that they can be used without loading numpy.

A word is *familiar* if most people know it. Every word in a list of answers counts as familiar,
even if the list is the user's own. A word is *common* if it is also a plausible answer, which a
plural is not. Every count that a player is shown is of the common words.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from wordle.core.game import Game
from wordle.core.rules import Refusal, Rules
from wordle.core.scoring import Clue
from wordle.core.weights import WeightedWords

# A difference of fewer guesses than this is shown as 0.00, so the two words count as equally good.
NEGLIGIBLE_COST = 0.005
# The same for a difference in the chance of winning, which is shown in whole percent.
NEGLIGIBLE_RISK = 0.005
MAX_SCORE = 99  # Skill and luck run from 0 to this.
GREAT_SKILL = 95  # A guess with this much skill is too close to the best to need a reason.
# A common word has at least this share of the top weight. Plurals and obscure words have far less.
_COMMON_SHARE = 1 / 4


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


def common_words(words: WeightedWords) -> set[str]:
    """Return the words that are plausible answers, except for any that must not be named."""
    min_weight = words.weights[0] * _COMMON_SHARE
    weights = zip(words.words, words.weights, strict=True)
    return {word for word, weight in weights if weight >= min_weight} - words.avoided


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
        familiar: How many of those words, on all boards together, are common.
        guess: A good familiar guess. The first hint of a turn does not include one.
    """

    game: Game
    remaining: tuple[int | None, ...]
    familiar: int
    guess: str | None


@dataclass(frozen=True)
class Group:
    """The `words` that would give a guess this `clue`, and the `chance` that one is the answer."""

    clue: Clue
    words: tuple[str, ...]
    chance: float


@dataclass(frozen=True)
class Grouping:
    """What a guess would do to the words that are left on one board.

    Attributes:
        groups: The groups into which its colours sort them, largest first.
        chance: The chance that the guess is the answer.
        mean_left: The mean number of them that it leaves. A win leaves none.
    """

    groups: tuple[Group, ...]
    chance: float
    mean_left: float


@dataclass(frozen=True)
class Choice(Suggestion):
    """A rated guess, with what it would do to each unsolved board, by the board's number from 1."""

    boards: Mapping[int, Grouping]


class Mistake(StrEnum):
    """The main way in which a guess was worse than the recommended word."""

    IGNORED_CLUE = "ignored_clue"  # It contradicted a clue, where a possible answer was better.
    LESS_LIKELY = "less_likely"  # It was less likely to be an answer.
    NOTHING_NEW = "nothing_new"  # Its colours were known beforehand.
    TRAP = "trap"  # It tried one of several similar words, instead of telling them apart.
    WEAK_SPLIT = "weak_split"  # It leaves more words, on average.
    RISKY = "risky"  # It leaves no more words, but it is likelier to lose the game.
    HARD_GROUPS = "hard_groups"  # The words that it leaves take longer to tell apart.


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """How good a guess is, judged from the earlier clues alone.

    Attributes:
        guess: The word that was played.
        words: For each unsolved board, the common words that fitted, with their chances of being
            the answer. If no common word fitted, it has the others.
        before: The number of words of any kind that fitted the unsolved boards.
        played: The figures for the guess.
        better: The figures for `recommended`, or else for `best`. None if the guess is the best.
        best: The solver's guess, or the player's if that is as good.
        recommended: The best familiar word, or None if that does not beat the player's.
        cost: How many more guesses the player's word takes than `best`, on average.
        risk: The chance of winning with `best`, minus that with the player's word.
        skill: From 99 for a guess as good as the best, down to 0 for one that reveals nothing.
        ignored: An earlier clue that the guess contradicted, if only one board was unsolved.
        reason: Why `recommended` is better, unless the difference is slight.
        mistake: The same as `reason`, but only if the guess was clearly worse or risked the game.
    """

    guess: str
    words: Mapping[int, Mapping[str, float]]
    before: int
    played: Choice
    better: Choice | None
    best: str
    recommended: str | None
    cost: float
    risk: float
    skill: int
    ignored: Refusal | None
    reason: Mistake | None
    mistake: Mistake | None

    @property
    def word_count(self) -> int:
        """The number of `words` on all the boards together."""
        return sum(map(len, self.words.values()))


@dataclass(frozen=True)
class Odds:
    """How many words a guess `left`, and the chances that it would leave `fewer`, or `more`."""

    left: int
    fewer: float
    more: float

    @property
    def score(self) -> int:
        """The luck, from 0 to 99. Ties count as half, so an outcome that was certain has 50."""
        return min(round(50 * (1 + self.more - self.fewer)), MAX_SCORE)


@dataclass(frozen=True, kw_only=True)
class Turn(Verdict):
    """The review of one guess: the verdict on it, and what its colours did.

    Attributes:
        clues: Its clue on each board, or None where the board was already solved.
        after: Like `before`, after the guess. The answer of a board that it solved still counts.
        luck: How many guesses the colours saved, compared with the average for this word. It is
            negative if they cost some.
        odds: The words that were left, counted as in `words`, beside what could have happened.
        only_unlikely_left: Whether none of those words is common.
    """

    clues: tuple[Clue | None, ...]
    after: int
    luck: float
    odds: Odds
    only_unlikely_left: bool

    @property
    def luck_score(self) -> int:
        """How lucky the colours were, as a percentile from 0 (the worst) to 99 (the best)."""
        return self.odds.score


@dataclass(frozen=True)
class GameGrade:
    """The part of a game's review that `progress` and `train` need. It is small enough to cache."""

    skill: int | None
    luck_score: int
    mistakes: tuple[Mistake, ...]
    mistake_turns: tuple[int, ...] = ()  # The number of the guess, from 1, for each mistake.

    @classmethod
    def of(cls, first_odds: Odds, later_turns: Sequence[Turn]) -> "GameGrade":
        """Grade a game. The first guess counts only for luck, as most players never change it."""
        skills = [turn.skill for turn in later_turns]
        lucks = [first_odds.score, *(turn.luck_score for turn in later_turns)]
        return cls(
            skill=round(sum(skills) / len(skills)) if skills else None,
            luck_score=round(sum(lucks) / len(lucks)),
            mistakes=tuple(turn.mistake for turn in later_turns if turn.mistake),
            mistake_turns=tuple(n for n, turn in enumerate(later_turns, 2) if turn.mistake),
        )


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
    def grade(self) -> GameGrade:
        """The scores and the clear mistakes of the whole game."""
        return GameGrade.of(self.turns[0].odds, self.turns[1:])

    @property
    def skill(self) -> int | None:
        """The mean skill of the turns after the first, or None if there was only one."""
        return self.grade.skill

    @property
    def luck_score(self) -> int:
        """The mean luck score of all the turns."""
        return self.grade.luck_score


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


def letter_to_try(advice: Advice, guesses: Sequence[str]) -> str | None:
    """Return the new letter of the recommended guess that divides the words left most evenly."""
    if advice.recommended is None:
        return None
    words: list[str] = []
    for board in advice.boards:
        if not board.solved:
            words += board.familiar or board.rare
    new_letters = set(advice.recommended.word).difference(*guesses)
    words_with = Counter(letter for word in words for letter in sorted(new_letters & set(word)))

    def sort_key(letter: str) -> tuple[float, int]:
        # Of two letters that divide the words equally well, the commoner is more useful to try.
        distance_from_half = abs(words_with[letter] - len(words) / 2)
        return distance_from_half, -words_with[letter]

    return min(words_with, key=sort_key, default=None)
