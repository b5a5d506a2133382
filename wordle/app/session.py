"""One game in play: each move is checked, made and saved. Every loop plays through this."""

from dataclasses import replace
from typing import NamedTuple

from wordle.app.context import AppContext
from wordle.app.words import Dictionary, DictionaryMode, Vocabulary
from wordle.core.game import Game, Puzzle, restore_adversary_words
from wordle.core.hints import next_hint_position, reveal
from wordle.core.picks import ListProgress
from wordle.core.record import GameRecord
from wordle.core.refusal import Refusal
from wordle.core.rules import DEFAULT_LENGTH, Rules
from wordle.core.wording import plural
from wordle.errors import UsageError


class GameRequest(NamedTuple):
    rules: Rules  # For a new game. An open one is resumed if it has the same.
    words: Vocabulary
    dictionary_mode: DictionaryMode = DictionaryMode.AUTO
    challenge: tuple[str, ...] = ()  # The answers, if they came in a code.
    any_length: bool = False  # Each of the player's words is played at its own length.
    any_strictness: bool = False  # None was asked for, so an open game keeps its own.

    def matches(self, puzzle: Puzzle) -> bool:
        theirs, ours = puzzle.rules, self.rules
        if (theirs.boards, theirs.adversary) != (ours.boards, ours.adversary):
            return False
        wanted = replace(
            ours,
            length=(theirs if self.any_length else ours).length,
            strictness=(theirs if self.any_strictness else ours).strictness,
            # 1.0.0 played every language in A to Z, and its open games still resume.
            alphabet=(ours if self.challenge else theirs).alphabet,
        )
        return theirs == wanted and self.challenge in ((), puzzle.answers)


def check_answers(words: Vocabulary, rules: Rules) -> None:
    """Raises UsageError unless there are enough answers to pick from."""
    if (count := len(words.answers(rules.length))) >= rules.boards:
        return
    lang = words.source.lang
    if words.source.custom_words:
        raise UsageError(
            f"{rules.boards} boards need {rules.boards} words of one length, "
            f"and the list has {plural(count, 'word')} of {rules.length} letters."
        )
    what = f"{rules.length}-letter " if words.language else ""
    raise UsageError(
        f"No {what}words are bundled for {lang}, so the answers must come from a file: "
        f"wordle play --lang {lang} --words FILE"
    )


def request_for_next_game(request: GameRequest, rules: Rules) -> GameRequest | None:
    """For a new game like one that had these rules; None if there are no words for one."""
    words = request.words
    if not words.source.custom_words:
        if not (language := words.language):
            return None
        words = words._replace(alphabet=language.alphabet)
        length = rules.length if rules.length in language.lengths() else DEFAULT_LENGTH
        rules = replace(rules, length=length)
    rules = replace(rules, alphabet=words.alphabet)
    if len(words.answers(rules.length)) < rules.boards:
        return None
    return request._replace(rules=rules, words=words, challenge=(), any_strictness=False)


class Session:
    """A game is saved from its first move on. See `opening` for how to get one."""

    def __init__(
        self,
        context: AppContext,
        request: GameRequest,
        record: GameRecord,
        dictionary: Dictionary,
        list_progress: ListProgress | None = None,
    ) -> None:
        self.context, self.request, self.record, self.dictionary = (
            context,
            request,
            record,
            dictionary,
        )
        self.unsaved = False  # Whether the history lacks a move.
        self._lap_before = list_progress

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def list_progress(self) -> ListProgress | None:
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
                self.context.notices.add("Another terminal has played in this game too.")
            # If not, the other's moves have ended the game, or changed what this guess comes to.
            if played.guesses[-1] in self.game.guesses:
                return None

    def reveal_letter(self) -> tuple[int, int] | None:
        """The board and position of the letter that is given away, if there is one to give."""
        if place := next_hint_position(self.game):
            self.move(reveal(self.game, place))
        return place

    def give_up(self) -> None:
        self.move(replace(self.game, given_up=True))

    def move(self, game: Game) -> None:
        # The whole game goes each time, so one save that works makes up for any that did not.
        ours = self.record = self._spelled(self.record._replace(game=game))
        saved = self.context.try_history(lambda history: history.save(ours, self.context.now()))
        self.unsaved = saved is None
        if saved and saved.game.puzzle != game.puzzle:
            answers = self.dictionary.words.answers(game.length)
            saved = self._spelled(saved._replace(game=restore_adversary_words(saved.game, answers)))
        self.record = saved or ours

    def close(self) -> None:
        """A last try at any save that failed."""
        if self.unsaved:
            self.context.history.database.reset_busy_timeout()
            self.move(self.game)
            if not self.unsaved:
                self.context.notices.add_once("The game is saved after all.")

    def _spelled(self, record: GameRecord) -> GameRecord:
        """The answers can change as an adversary dodges, and their spellings with them."""
        answers = record.game.puzzle.answers
        spellings = tuple(map(self.dictionary.words.spell, answers))
        return record._replace(spellings=() if spellings == answers else spellings)
