"""A game is a puzzle and the moves made on it. Everything else is derived."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from wordle.core.hard_mode import check_hard_mode
from wordle.core.letters import fold, is_playable
from wordle.core.refusal import Reason, Refusal, check_shape
from wordle.core.scoring import Clue, score

TRIES = 6
HINTS_PER_TURN = 2  # How many words remain, then a good guess.


@dataclass(frozen=True)
class Puzzle:
    answer: str
    hard: bool = False
    day: date | None = None  # Set for a daily.

    def __post_init__(self) -> None:
        if not (is_playable(self.answer) and self.answer.islower()):
            raise ValueError(f"an answer is 4 to 8 lower-case letters, not {self.answer!r}")


@dataclass(frozen=True)
class Game:
    puzzle: Puzzle
    guesses: tuple[str, ...] = ()
    hints: tuple[int, ...] = ()  # For each hint, how many guesses came before it.
    given_up: bool = False

    @property
    def length(self) -> int:
        return len(self.puzzle.answer)

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue(guess, score(guess, self.puzzle.answer)) for guess in self.guesses)

    @property
    def won(self) -> bool:
        return self.puzzle.answer in self.guesses

    @property
    def over(self) -> bool:
        return self.won or self.given_up or len(self.guesses) >= TRIES

    def play(self, text: str, is_word: Callable[[str], bool] | None = None) -> "Game | Refusal":
        """The game after this guess, or why it is refused. With no `is_word`, any letters do."""
        guess = fold(text)
        if self.over:
            return Refusal(Reason.GAME_OVER, guess)
        if refusal := check_shape(guess, self.length):
            return refusal
        if guess in self.guesses:
            return Refusal(Reason.ALREADY_TRIED, guess)
        if is_word and guess != self.puzzle.answer and not is_word(guess):
            return Refusal(Reason.NOT_A_WORD, guess)
        if self.puzzle.hard and (refusal := check_hard_mode(guess, self.clues)):
            return refusal
        return replace(self, guesses=(*self.guesses, guess))


def hints_this_turn(game: Game) -> int:
    return game.hints.count(len(game.guesses))


def take_hint(game: Game) -> Game:
    """Count a hint, unless it only repeats this turn's last one."""
    if hints_this_turn(game) >= HINTS_PER_TURN:
        return game
    return replace(game, hints=(*game.hints, len(game.guesses)))


def merge(saved: Game, ours: Game) -> Game:
    """Add our moves to a saved game that another terminal may have moved on.

    The saved moves stand. Ours follow them as far as the rules allow.
    """
    if saved.over:
        return saved
    game = saved if saved.guesses else replace(saved, puzzle=ours.puzzle)
    for guess in ours.guesses:
        if isinstance(played := game.play(guess), Game):
            game = played
    hints = Counter(saved.hints) | Counter(ours.hints)
    return replace(game, hints=tuple(sorted(hints.elements())), given_up=ours.given_up)
