"""A game in play. Every user interface makes its moves through a Session, which saves each one."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from wordle.core import kinds
from wordle.core.alphabet import ENGLISH
from wordle.core.game import Game, LetterHint, restore_held_words, reveal_letter
from wordle.core.kinds import Kind
from wordle.core.picks import ListProgress
from wordle.core.record import GameRecord, language_of
from wordle.core.rules import Refusal, Rules
from wordle.core.translation import _
from wordle.errors import WordleError
from wordle.history.stats import Stats, StatsFilter, counts_as_daily, summarise
from wordle.history.store import History
from wordle.history.sync import open_synced_history
from wordle.lexicon.vocabulary import Dictionary, DictionaryMode, Vocabulary

if TYPE_CHECKING:
    from wordle.solver.advice import Hint

T = TypeVar("T")


class Notices:
    """Messages for the player, kept until the user interface is ready to show them."""

    def __init__(self) -> None:
        self._pending: list[str] = []
        self._ever_added: set[str] = set()

    def add(self, notice: str) -> None:
        """Queue a notice."""
        self._pending.append(notice)
        self._ever_added.add(notice)

    def add_once(self, notice: str) -> None:
        """Queue a notice, unless the same one has been queued before."""
        if notice not in self._ever_added:
            self.add(notice)

    def take(self) -> list[str]:
        """Return the pending notices, and empty the queue."""
        pending = self._pending
        self._pending = []
        return pending


class AppContext(NamedTuple):
    """What a game needs from the outside world. Tests supply their own clock and randomness."""

    history: History
    notices: Notices
    now: Callable[[], datetime]
    rng: Random

    def try_history(self, action: Callable[[History], T]) -> T | None:
        """Use the history, or return None with a notice. Trouble with it must not stop a game."""
        try:
            return action(self.history)
        except WordleError as error:
            self.notices.add_once(_("Playing without saving. {reason}").format(reason=error))
            return None


def open_context() -> AppContext:
    """Return the context for a real game."""
    notices = Notices()
    return AppContext(open_synced_history(notices.add_once), notices, datetime.now, Random())


class GameRequest(NamedTuple):
    """The game that the player asked for.

    Attributes:
        rules: The rules for a new game. An open game is resumed only if it has the same.
        vocabulary: The words to play with.
        kind: The kind of game. For the daily, it is that of the games that follow it.
        dictionary_mode: What decides whether a guess is a word.
        challenge: The answers, if they came from a challenge code.
        any_length: Whether each word of the player's list is played at its own length.
        any_strictness: True if the player named no mode, so that an open game in any mode resumes.
    """

    rules: Rules
    vocabulary: Vocabulary
    kind: Kind = kinds.RANDOM
    dictionary_mode: DictionaryMode = DictionaryMode.AUTO
    challenge: tuple[str, ...] = ()
    any_length: bool = False
    any_strictness: bool = False


class Session:
    """One game being played. It is saved from its first move on. `start.py` creates sessions.

    Attributes:
        record: The game as it is now.
        has_unsaved_moves: Whether the last attempt to save failed.
    """

    def __init__(
        self,
        context: AppContext,
        request: GameRequest,
        record: GameRecord,
        dictionary: Dictionary,
        list_progress: ListProgress | None = None,
    ) -> None:
        self.context = context
        self.request = request
        self.record = record
        self.dictionary = dictionary
        self.has_unsaved_moves = False
        self._list_progress_before = list_progress

    @property
    def game(self) -> Game:
        """The game as it is now."""
        return self.record.game

    @property
    def vocabulary(self) -> Vocabulary:
        """The words of this game."""
        return self.dictionary.vocabulary

    @property
    def list_progress(self) -> ListProgress | None:
        """The progress through the player's own list, including this game. None without a list."""
        if self._list_progress_before is None:
            return None
        guesses = self.game.guesses if self.game.over else None
        return self._list_progress_before.after(self.game.puzzle.answers, guesses)

    def submit(self, text: str) -> Refusal | None:
        """Play a guess. Return None if it is accepted, and otherwise the reason why it is not."""
        while True:
            # The dictionary gets the text as it was typed, because enchant needs the accents.
            played = self.game.play(text, lambda _tiles: self.dictionary.accepts(text))
            if isinstance(played, Refusal):
                return played
            self.save(played)
            if self.game.guesses != played.guesses:
                self.context.notices.add(_("Another terminal has played in this game too."))
            if played.guesses[-1] in self.game.guesses:
                return None
            # The other terminal's moves displaced this guess, so it is tried again after them.

    def request_hint(self) -> "Hint":
        """Have the solver give a hint, and save in the history that it was given."""
        from wordle.coach.setup import hint_for_player  # The first frame does not need the coach.

        hint = hint_for_player(self.game, self.dictionary)
        if hint.game != self.game:
            self.save(hint.game)
        return hint

    def reveal_letter(self) -> LetterHint | None:
        """Give away one letter, if there is one to give."""
        hint = reveal_letter(self.game)
        if hint is not None:
            self.save(hint.game)
        return hint

    def give_up(self) -> None:
        """End the game as a loss."""
        self.save(replace(self.game, given_up=True))

    def save(self, game: Game) -> None:
        """Make this the current state of the game, merged with any moves by another terminal."""
        # The whole game is saved each time, so one save that works makes up for any that failed.
        self.record = self._with_spellings(self.record._replace(game=game))
        saved = self.context.try_history(
            lambda history: history.save(self.record, self.context.now())
        )
        self.has_unsaved_moves = saved is None
        if saved is None:
            return
        if saved.game.puzzle != game.puzzle:
            # The stored game has won the merge. It has only one of the words that were held.
            restored = restore_held_words(saved.game, self.vocabulary.answers(game.length))
            saved = self._with_spellings(saved._replace(game=restored))
        self.record = saved

    def close(self) -> None:
        """Make a last attempt at saving, if an earlier one failed."""
        if self.has_unsaved_moves:
            self.context.history.database.reset_timeout()
            self.save(self.game)
            if not self.has_unsaved_moves:
                self.context.notices.add_once(_("The game is saved after all."))

    def _with_spellings(self, record: GameRecord) -> GameRecord:
        """Add the answers as they are written, with their accents."""
        # This is repeated after every move, because an answer that is not fixed may have changed.
        answers = record.game.puzzle.answers
        spellings = tuple(self.vocabulary.spelling(answer) for answer in answers)
        return record._replace(spellings=() if spellings == answers else spellings)


def stats_for_game(session: Session) -> tuple[str, Stats] | None:
    """Return the title and the stats that a finished game counts towards, if they can be read."""
    context = session.context
    record = session.record
    results = context.try_history(History.results)
    if not results:
        return None
    lang = language_of(record.source.lang)
    stats_filter = StatsFilter(
        lang=None if lang == ENGLISH.lang else lang,
        boards=record.game.rules.boards,
        adversary=record.game.rules.adversary,
    )
    imported = context.try_history(History.imported_totals)
    summary = summarise(results, context.now().date(), stats_filter, imported)
    category = "daily" if counts_as_daily(record.game.puzzle.day, record.begun) else "practice"
    return stats_filter.title(category), summary[category]
