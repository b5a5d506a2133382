"""Running spelling practice: choosing each round's word, and saving the progress."""

from collections.abc import Sequence

from wordle.core import kinds
from wordle.core.puzzle import Puzzle
from wordle.core.record import GameRecord
from wordle.core.rules import Rules
from wordle.history.rows import new_event, timestamp
from wordle.lexicon.vocabulary import Dictionary, DictionaryMode, Vocabulary
from wordle.play.session import AppContext, GameRequest, Session
from wordle.play.start import new_record
from wordle.spell.words import SpellingWord, WordProgress, progress_of_words

_TOPIC = "spelling"


class SpellingPractice:
    """Practice on one list of words. Each round is an ordinary Session on one of them.

    Progress belongs to a word in a language, and not to a file. So a list can be edited or renamed,
    or be practised on another computer.

    Attributes:
        words: The list.
        current: The word of the round that is being played.
    """

    def __init__(
        self,
        context: AppContext,
        vocabulary: Vocabulary,
        words: Sequence[SpellingWord],
        tries: int | None,
        in_order: bool,
    ) -> None:
        self.words = words
        self.current = words[0]
        self._context = context
        self._vocabulary = vocabulary
        self._tries = tries
        self._in_order = in_order
        stored = context.try_history(lambda history: history.records_of_kind(kinds.SPELLING)) or []
        lang = vocabulary.alphabet.lang
        self._stored = [record for record in stored if record.game.rules.alphabet.lang == lang]
        events = context.try_history(lambda history: history.events(_TOPIC)) or []
        self._restarts = [
            event
            for event in events
            if event.data.get("lang") == lang and isinstance(event.data.get("restart"), str)
        ]
        # These are kept here as well as saved, so that practice goes on if saving fails.
        self._sessions: list[Session] = []

    def word_progress(self) -> list[WordProgress]:
        """Return the progress of each word, including the rounds of this run."""
        records = {record.id: record for record in self._stored}
        for session in self._sessions:
            if session.game.guesses or session.game.revealed:
                records[session.record.id] = session.record
        return progress_of_words(self.words, records.values(), self._restarts)

    def learned_count(self) -> int:
        """Return the number of words that have been learned."""
        return sum(1 for progress in self.word_progress() if progress.learned)

    def has_words_left(self) -> bool:
        """Return whether any word is still to be learned."""
        return self.learned_count() < len(self.words)

    def next_round(self) -> Session:
        """Resume the open round, or else start one on the word that has waited longest."""
        pairs = zip(self.words, self.word_progress(), strict=True)
        waiting = [(word, progress) for word, progress in pairs if not progress.learned]
        if not self._in_order:
            self._context.rng.shuffle(waiting)

        def priority(pair: tuple[SpellingWord, WordProgress]) -> tuple[int, int]:
            """An open round comes first, then unplayed words, then the one played longest ago."""
            _word, progress = pair
            if progress.open_round is not None:
                return 0, progress.last_started
            if progress.rounds == 0:
                return 1, 0
            return 2, progress.last_started

        self.current, progress = min(waiting, key=priority)
        record = progress.open_round or self._new_record(self.current)
        vocabulary = self._vocabulary._replace(
            custom_spellings={self.current.tiles: self.current.spelling}
        )
        request = GameRequest(record.game.rules, vocabulary, kinds.SPELLING, DictionaryMode.NONE)
        dictionary = Dictionary(DictionaryMode.NONE, vocabulary, self._context.notices.add_once)
        self._sessions.append(Session(self._context, request, record, dictionary))
        return self._sessions[-1]

    def restart(self) -> None:
        """Forget the progress on these words. Raises WordleError if that cannot be saved."""
        time = self._next_time()
        lang = self._vocabulary.alphabet.lang
        restarts = [
            new_event(_TOPIC, time, {"restart": word.spelling, "lang": lang}) for word in self.words
        ]
        self._context.history.add_events(restarts)
        self._restarts += restarts

    def _new_record(self, word: SpellingWord) -> GameRecord:
        puzzle = Puzzle.under(
            Rules(alphabet=self._vocabulary.alphabet, length=len(word.tiles), tries=self._tries),
            [word.tiles],
        )
        record = new_record(self._context, kinds.SPELLING, self._vocabulary.source, puzzle)
        return record._replace(spellings=(word.spelling,), started=self._next_time())

    def _next_time(self) -> int:
        """Return a time after every round and restart so far, even if the clock went back."""
        latest = max(progress.last_started for progress in self.word_progress())
        return max(timestamp(self._context.now()), latest + 1)
