"""Finding the positions that are worth training on. Each is called an exercise."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from wordle.coach.grades import grade_game, recent_games
from wordle.coach.setup import SolverConfig, make_solver
from wordle.core.game import Game
from wordle.core.puzzle import Puzzle
from wordle.core.rules import Rules
from wordle.core.scoring import score
from wordle.history.listing import HistoryEntry
from wordle.history.store import History
from wordle.lexicon.vocabulary import Vocabulary, vocabulary_of

if TYPE_CHECKING:
    from wordle.solver.review import Position

GAMES_SEARCHED = 100  # A player's older mistakes say little about how they play now.
_MIN_FAMILY_SIZE = 3
_MAX_WORDS_IN_EXAMPLE = 12  # A person can think of this many, and so work out a good guess.
_BEST_GUESSES_IN_EXAMPLE = 3  # This leaves enough tries for a plan, but too few to waste one.


class Exercise(NamedTuple):
    """A game at the moment before a poor guess.

    Attributes:
        source: What identifies the whole game on every computer.
        name: The game's name in `wordle history`, or a name that starts with "example".
        game: The game so far.
        vocabulary: Its words.
        mistake: The guess that the player made next. An example has none.
    """

    source: str
    name: str
    game: Game
    vocabulary: Vocabulary
    mistake: str = ""

    @property
    def turn(self) -> int:
        """The number of the guess to make, from 1."""
        return len(self.game.guesses) + 1

    def prepare(self) -> "Position":
        """Search for the best guess. This is slow, but any guess is then judged quickly."""
        from wordle.solver.review import Position  # This imports numpy.

        # The answer is added only if the solver's list lacks it, so that some word always fits.
        config = SolverConfig(self.vocabulary, self.game.rules)
        position = Position(make_solver(config, self.game.puzzle.answers), self.game.boards)
        position.judge(position.best_familiar.word)
        return position


def source_of(entry: HistoryEntry) -> str:
    """Identify a stored game. Its name would not do, because a merge can change that."""
    return " ".join([entry.record.id, *entry.record.game.guesses])


def own_mistakes(history: History, lang: str | None) -> Iterator[Exercise]:
    """Yield the clear mistakes of the player's recent games, newest first."""
    for entry in reversed(recent_games(history, GAMES_SEARCHED)):
        if lang not in (None, entry.record.game.rules.alphabet.lang):
            continue
        record = history.load_record(entry.row)
        guesses = record.game.guesses
        for turn in grade_game(record).mistake_turns:
            game = Game(record.game.puzzle, guesses[: turn - 1])
            vocabulary = vocabulary_of(record)
            yield Exercise(source_of(entry), entry.name, game, vocabulary, guesses[turn - 1])


def examples(
    vocabulary: Vocabulary, rules: Rules, is_wanted: Callable[[str], bool]
) -> Iterator[Exercise]:
    """Yield positions in which the obvious guess is a mistake, always in the same order.

    Each answer is from a family such as _IGHT, where trying one word after another goes wrong.
    `is_wanted` is given the source of each, before the slow work of making it.
    """
    answers = list(vocabulary.answers(rules.length))
    for answer in _family_members(answers):
        source = f"example {rules.alphabet.lang} {rules.strictness.name.lower()} {answer}"
        if not is_wanted(source):
            continue
        for game, guess in _careless_turns(Puzzle.under(rules, [answer]), answers):
            exercise = Exercise(source, f"example-{game.guesses[-1]}", game, vocabulary)
            if exercise.prepare().judge(guess).mistake:
                yield exercise
                break


def _family_members(answers: list[str]) -> list[str]:
    """Return one word of each family that differs in a single place, largest family first."""
    families: dict[tuple[str, str], list[str]] = {}
    for word in answers:
        for index in range(len(word)):
            families.setdefault((word[:index], word[index + 1 :]), []).append(word)
    large = [family for family in families.values() if len(family) >= _MIN_FAMILY_SIZE]
    return list(dict.fromkeys(family[-1] for family in sorted(large, key=len, reverse=True)))


def _careless_turns(puzzle: Puzzle, answers: list[str]) -> list[tuple[Game, str]]:
    """Play any word that fits until the end. Return the turns with few words left, best first."""
    rng = Random(puzzle.answer)
    game = Game(puzzle)
    fitting = answers
    turns = []
    while len(fitting) >= _MIN_FAMILY_SIZE and not game.over:
        guess = rng.choice([word for word in fitting if word != puzzle.answer])
        if len(fitting) <= _MAX_WORDS_IN_EXAMPLE and game.guesses:
            turns.append((game, guess))
        game = Game(puzzle, (*game.guesses, guess))
        marks = game.clues[-1].marks
        fitting = [word for word in fitting if score(guess, word) == marks]
    return sorted(turns, key=lambda turn: abs(len(turn[0].guesses) - _BEST_GUESSES_IN_EXAMPLE))
