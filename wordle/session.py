"""One game in progress: find or begin it, check each guess, save it. Both front ends use this."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from wordle.core.game import Game, Puzzle, hints_this_turn, take_hint
from wordle.core.lexicon import Lexicon, including, plain_spoken
from wordle.core.picks import daily_word, random_word, time_to_next_word
from wordle.core.record import Kind, Record, Vocabulary
from wordle.core.refusal import Refusal
from wordle.core.stats import Stats, counts_as_daily, summarise
from wordle.system import bundled
from wordle.system.dictionary import Dictionary
from wordle.system.history import History
from wordle.system.problem import Problem

if TYPE_CHECKING:
    from wordle.solver.review import Review
    from wordle.solver.solver import Solver

T = TypeVar("T")


class World(NamedTuple):
    """What a session needs from outside."""

    history: History
    dictionary: Dictionary
    now: Callable[[], datetime]
    rng: Random
    notices: list[str]  # Anything may add one, and the front end takes them to show.


class Hint(NamedTuple):
    remaining: int
    guess: str | None  # Only in a turn's second hint.


class Session:
    """Call `open_daily` or `open_practice` first. A game is saved from its first move on."""

    record: Record

    def __init__(self, world: World, vocabulary: Vocabulary, hard: bool | None) -> None:
        """`hard=None` leaves a resumed game's mode as it is, and makes a new game normal."""
        self._world, self._vocabulary, self._hard = world, vocabulary, hard
        self._opened = world.now().date()
        self._warned = False

    @property
    def game(self) -> Game:
        return self.record.game

    def open_daily(self, day: date) -> None:
        saved = self._from_history(lambda history: history.daily(day))
        puzzle = Puzzle(daily_word(day, bundled.schedule()), bool(self._hard), day)
        self.record = saved or self._begin(day.isoformat(), Kind.DAILY, puzzle)
        if self._hard in (None, self.game.puzzle.hard) or self.game.over:
            return
        if self.game.guesses:
            mode = "hard" if self.game.puzzle.hard else "normal"
            self._world.notices.append(f"This daily was begun in {mode} mode, and stays in it.")
        else:
            self.record = self.record._replace(game=replace(self.game, puzzle=puzzle))

    def open_practice(self, challenge: str | None = None, new: bool = False) -> None:
        """Resume the open game with these settings, or begin one. `new` gives the open one up."""
        saved = self._from_history(
            lambda history: history.open_game(self._vocabulary, challenge, self._hard)
        )
        if saved:
            self.record = saved
            if not new:
                return
            self._save(replace(self.game, given_up=True))
            if self.game.guesses:
                word = "" if challenge else f" Its word was {self.game.puzzle.answer.upper()}."
                self._world.notices.append(f"The open game is given up, as a loss.{word}")
        key = f"{self._world.rng.getrandbits(64):016x}"
        kind = Kind.CHALLENGE if challenge else Kind.RANDOM
        self.record = self._begin(key, kind, Puzzle(challenge or self._pick(), bool(self._hard)))

    def play_again(self) -> None:
        self._hard = self.game.puzzle.hard
        self.open_practice()

    def warm_up(self) -> None:
        """Do the slow things that the first frame need not wait for."""
        self._world.dictionary.open()

    def submit(self, text: str) -> Refusal | None:
        played = self._play(text)
        if isinstance(played, Refusal):
            return played
        expected, guess = played.guesses, played.guesses[-1]
        self._save(played)
        if self.game.guesses != expected:
            self._world.notices.append("Another terminal has played in this game too.")
        # Its moves may have ended the game, or ruled this guess out in hard mode.
        refusal = None if guess in self.game.guesses else self._play(text)
        return refusal if isinstance(refusal, Refusal) else None

    def hint(self) -> Hint:
        # A word that the player knows is worth more than the last hundredth of a guess.
        solver = self._solver(plain_spoken(self._lexicon(), bundled.guesses(self.game.length)))
        remaining = len(solver.candidates(self.game.clues))
        guess = self._good_guess(solver) if hints_this_turn(self.game) else None
        self._save(take_hint(self.game))
        return Hint(remaining, guess)

    def review(self) -> "Review":
        from wordle.solver.review import review

        return review(self._solver(self._lexicon()), self.game.clues)

    def stats(self) -> tuple[str, Stats] | None:
        """The stats that this game counts towards, with their name, if the history can be read."""
        results = self._from_history(History.results)
        if not results:
            return None
        name = "daily" if counts_as_daily(self.game.puzzle.day, self.record.begun) else "practice"
        return name, summarise(results, self._world.now().date())[name]

    def time_to_next_word(self) -> timedelta | None:
        """For a daily only. Zero if the day on which it was opened is over."""
        day = self.game.puzzle.day
        return None if day is None else time_to_next_word(self._opened, self._world.now())

    def take_notices(self) -> list[str]:
        taken = self._world.notices.copy()
        self._world.notices.clear()
        return taken

    def _begin(self, key: str, kind: Kind, puzzle: Puzzle) -> Record:
        return Record(key, kind, self._vocabulary, self._world.now().date(), Game(puzzle))

    def _pick(self) -> str:
        if own_words := self._vocabulary.own_words:
            return self._world.rng.choice(own_words)
        answers = bundled.answers(self._vocabulary.length)
        return random_word(answers, self._world.dictionary.confirms, self._world.rng)

    def _play(self, text: str) -> Game | Refusal:
        return self.game.play(
            text, lambda _: self._world.dictionary.accepts(text, self._vocabulary)
        )

    def _lexicon(self) -> Lexicon:
        # The answer is always an allowed guess, so the list needs it. Nothing marks it out there.
        return including(bundled.lexicon(self._vocabulary), self.game.puzzle.answer)

    def _solver(self, lexicon: Lexicon) -> "Solver":
        from wordle.solver.solver import Solver  # numpy is slow to load, and most games do without.

        return Solver(lexicon, self.game.puzzle.hard)

    def _good_guess(self, solver: "Solver") -> str:
        """The solver's best among the words that this game's dictionary takes."""
        refused: list[str] = []
        while True:
            for suggestion in solver.advise(self.game.clues, refused).suggestions:
                if isinstance(self._play(suggestion.word), Game):
                    return suggestion.word
                refused.append(suggestion.word)

    def _save(self, game: Game) -> None:
        # The whole game goes each time, so one save that works makes up for any that did not.
        self.record = self.record._replace(game=game)
        if saved := self._from_history(lambda history: history.save(self.record)):
            self.record = self.record._replace(game=saved)

    def _from_history(self, action: Callable[[History], T]) -> T | None:
        """No trouble with the file may stop a game."""
        try:
            return action(self._world.history)
        except Problem as problem:
            if not self._warned:
                self._warned = True
                self._world.notices.append(f"Playing without saving. {problem}")
            return None
