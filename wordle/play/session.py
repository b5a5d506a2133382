"""A game in play. Every user interface makes its moves through a Session, which saves each one."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from wordle.core.alphabet import ENGLISH
from wordle.core.game import Game, LetterHint, restore_held_words, reveal_letter
from wordle.core.picks import ListProgress, time_to_next_word
from wordle.core.record import GameRecord, daily_id, language_of
from wordle.core.rules import Refusal, Rules
from wordle.core.translation import _
from wordle.core.wording import daily_command
from wordle.errors import WordleError
from wordle.history.stats import Stats, StatsFilter, counts_as_daily, summarise
from wordle.history.store import History, open_history
from wordle.lexicon.vocabulary import Dictionary, DictionaryMode, Vocabulary

if TYPE_CHECKING:
    from wordle.spelling.practice import SpellingPractice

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
    return AppContext(open_history(notices.add_once), notices, datetime.now, Random())


class GameRequest(NamedTuple):
    """The game that the player asked for.

    Attributes:
        rules: The rules for a new game. An open game is resumed only if it has the same.
        vocabulary: The words to play with.
        dictionary_mode: What decides whether a guess is a word.
        challenge: The answers, if they came from a challenge code.
        any_length: Whether each word of the player's list is played at its own length.
        any_strictness: True if the player named no mode, so that an open game in any mode resumes.
    """

    rules: Rules
    vocabulary: Vocabulary
    dictionary_mode: DictionaryMode = DictionaryMode.AUTO
    challenge: tuple[str, ...] = ()
    any_length: bool = False
    any_strictness: bool = False


class Session:
    """One game being played. It is saved from its first move on. `app.start` creates sessions.

    Attributes:
        record: The game as it is now.
        has_unsaved_moves: Whether the last attempt to save failed.
        spelling_practice: The spelling practice that this game is a round of, if it is one.
    """

    def __init__(
        self,
        context: AppContext,
        request: GameRequest,
        record: GameRecord,
        dictionary: Dictionary,
        list_progress: ListProgress | None = None,
        spelling_practice: "SpellingPractice | None" = None,
    ) -> None:
        self.context = context
        self.request = request
        self.record = record
        self.dictionary = dictionary
        self.spelling_practice = spelling_practice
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
        if self.spelling_practice is not None:
            text = self.spelling_practice.remove_punctuation(text)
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
            # The stored game has won the merge. Of the adversary's words, it has only one.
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
        # This is repeated after every move, because the adversary changes its answer.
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


def countdown_day(session: Session) -> date | None:
    """Return the day whose end the countdown runs to, or None if this game is not a daily.

    After an old daily, that is today if today's daily is finished. Otherwise it is the old date,
    so that the countdown is at zero, and the player is told that today's word is waiting.
    """
    day = session.game.puzzle.day
    today = session.context.now().date()
    if day is None or day >= today:
        return day
    game_id = daily_id(today, session.game.rules)
    todays_record = session.context.try_history(lambda history: history.find(game_id))
    return today if todays_record and todays_record.game.over else day


def time_until_next_daily(day: date | None, session: Session) -> timedelta | None:
    """Return the time until the daily after that of `day`, or zero if it is already available."""
    return None if day is None else time_to_next_word(day, session.context.now())


def notify_about_yesterday(session: Session) -> None:
    """When today's daily is opened, add a notice if yesterday's was missed or is unfinished."""
    context = session.context
    rules = session.game.rules
    today = context.now().date()
    if session.game.puzzle.day != today:
        return
    yesterday = today - timedelta(days=1)
    command = daily_command(rules, "yesterday")

    record = context.try_history(lambda history: history.find(daily_id(yesterday, rules)))
    if record is not None:
        if not record.game.over:
            context.notices.add(
                _("Yesterday's game is unfinished: {command}").format(command=command)
            )
        return
    # Someone who had never played this daily has missed nothing.
    first_date = context.try_history(lambda history: history.first_daily_date(rules))
    if first_date is not None and first_date < yesterday:
        context.notices.add(
            _("You missed yesterday's word. To catch up: {command}").format(command=command)
        )
