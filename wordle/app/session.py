"""One game in play: each move is checked, made and saved. Every loop plays through this."""

from dataclasses import replace

from wordle.app.dictionary import Dictionary
from wordle.app.request import Request
from wordle.app.world import World
from wordle.core.game import Game, rearmed
from wordle.core.hints import next_letter, reveal
from wordle.core.picks import Lap
from wordle.core.record import Record
from wordle.core.refusal import Refusal


class Session:
    """A game is saved from its first move on. See `opening` for how to get one."""

    def __init__(
        self,
        world: World,
        request: Request,
        record: Record,
        dictionary: Dictionary,
        lap: Lap | None = None,
    ) -> None:
        self.world, self.request, self.record, self.dictionary = world, request, record, dictionary
        self.unsaved = False  # Whether the history lacks a move.
        self._lap_before = lap

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def lap(self) -> Lap | None:
        """How far this game takes the player through their own list."""
        if self._lap_before is None:
            return None
        game = self.game
        return self._lap_before.after(game.puzzle.answers, game.guesses if game.over else None)

    def submit(self, text: str) -> Refusal | None:
        while True:
            played = self.game.play(text, lambda _: self.dictionary.accepts(text))
            if isinstance(played, Refusal):
                return played
            self.move(played)
            if self.game.guesses != played.guesses:
                self.world.notices.add("Another terminal has played in this game too.")
            # If not, the other's moves have ended the game, or changed what this guess comes to.
            if played.guesses[-1] in self.game.guesses:
                return None

    def take_letter(self) -> tuple[int, int] | None:
        """The board and position of the letter that is given away, if there is one to give."""
        if place := next_letter(self.game):
            self.move(reveal(self.game, place))
        return place

    def give_up(self) -> None:
        self.move(replace(self.game, given_up=True))

    def move(self, game: Game) -> None:
        # The whole game goes each time, so one save that works makes up for any that did not.
        ours = self.record = self._spelled(self.record._replace(game=game))
        saved = self.world.from_history(lambda history: history.save(ours, self.world.now()))
        self.unsaved = saved is None
        if saved and saved.game.puzzle != game.puzzle:
            answers = self.dictionary.words.answers(game.length)
            saved = self._spelled(saved._replace(game=rearmed(saved.game, answers)))
        self.record = saved or ours

    def close(self) -> None:
        """A last try at any save that failed."""
        if self.unsaved:
            self.world.history.database.be_patient()
            self.move(self.game)
            if not self.unsaved:
                self.world.notices.add_once("The game is saved after all.")

    def _spelled(self, record: Record) -> Record:
        """The answers can change as an adversary dodges, and their spellings with them."""
        answers = record.game.puzzle.answers
        spellings = tuple(map(self.dictionary.words.spell, answers))
        return record._replace(spellings=() if spellings == answers else spellings)
