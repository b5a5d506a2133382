"""How far one learner has got with each word, worked out from the history.

A *round* is one asking of a word, and its first move decides it: it is *clean* if that is the right
spelling. Each move is stored as an event at once, so leaving cannot undo a mistake. A *restart* is
an event too, which cancels a word's earlier rounds, so that a merge cannot bring them back.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import Any

from wordle.core import kinds
from wordle.core.record import Event, GameRecord
from wordle.history.rows import MALFORMED_DATA_ERRORS, new_event, timestamp
from wordle.history.store import History
from wordle.play.session import AppContext
from wordle.spell.words import MAX_TRY_LENGTH, SpellingWord, word_key

_TOPIC = "spelling"
_INTERVALS = (timedelta(days=1), timedelta(days=3), timedelta(days=7))
_CLEAN_ROUNDS_AFTER_A_MISS = 2


@dataclass
class Progress:
    """How practice on one word has gone since it was last restarted.

    Attributes:
        rounds: The number of times that it has been asked and answered.
        misspellings: The wrong tries as they were first typed, by their keys.
        due: When it should be asked again if it is learned, and otherwise None.
        was_shown: Whether the latest round began by showing the word, for want of a clue.
        last_time: The timestamp of its latest event, or 0.
    """

    rounds: int = 0
    misspellings: dict[str, str] = field(default_factory=dict)
    due: date | None = None
    was_shown: bool = False
    last_time: int = 0
    _missed_on: date | None = None
    _clean_in_a_row: int = 0
    _interval_index: int = 0

    @property
    def learned(self) -> bool:
        """Whether the word is learned. It still is when it comes due."""
        return self.due is not None

    @property
    def is_just_learned(self) -> bool:
        """Whether the word was learned on a day when it was missed, and not on a later one yet."""
        return self._missed_on is not None and self.due == self._missed_on + _INTERVALS[0]

    def needs_practice(self, today: date) -> bool:
        """Return whether the word is not learned, or is due."""
        # Only a clock that was wrong can have put the date further off than the longest interval.
        return self.due is None or not today < self.due <= today + _INTERVALS[-1]

    def add_round(self, day: date, is_clean: bool) -> None:
        """Take account of one more round."""
        self.rounds += 1
        self._clean_in_a_row = self._clean_in_a_row + 1 if is_clean else 0
        if not is_clean:
            self._missed_on = day
            self.due = None
        elif self.due is None:
            has_slept_on_it = self._missed_on is None or day > self._missed_on
            if has_slept_on_it or self._clean_in_a_row >= _CLEAN_ROUNDS_AFTER_A_MISS:
                self._interval_index = 0
                self.due = day + _INTERVALS[0]
        elif self.needs_practice(day):  # A test before the word is due does not put it off.
            self._interval_index = min(self._interval_index + 1, len(_INTERVALS) - 1)
            self.due = day + _INTERVALS[self._interval_index]


class Practice:
    """One learner's practice on a list.

    Progress belongs to a word in a language, and not to a file. So a list can be edited or renamed,
    or be practised on another computer.

    Attributes:
        learner: The learner's name, which is empty for the unnamed one.
        progress: The progress of each word.
        other_learners: The names of any others who have practised these words.
    """

    def __init__(
        self, context: AppContext, words: Sequence[SpellingWord], lang: str, learner: str
    ) -> None:
        self.context = context
        self.lang = lang
        self.learner = learner
        self.progress = {word: Progress() for word in words}
        self.other_learners: dict[str, str] = {}
        self._words_by_key = {word.key: word for word in words}
        for event in context.try_history(_stored_events) or []:
            # An event may come from an imported file, and then it can hold anything.
            with suppress(*MALFORMED_DATA_ERRORS, OverflowError):
                self._apply(event)

    @property
    def today(self) -> date:
        """The local date."""
        return self.context.now().date()

    def words_to_practise(self) -> list[SpellingWord]:
        """Return the words that are not learned or are due, in the order of the list."""
        today = self.today
        return [word for word, each in self.progress.items() if each.needs_practice(today)]

    def record(self, word: SpellingWord, typed: str, is_first: bool, was_shown: bool) -> None:
        """Save a move. `typed` is a try, or is empty if the learner asked for help."""
        data = {"word": word.spelling, "typed": typed, "first": is_first, "shown": was_shown}
        event = self._new_event(word, data | {"day": self.today.isoformat()})
        self._apply(event)
        self.context.try_history(lambda history: history.add_events([event]))

    def restart(self) -> None:
        """Forget the progress on these words. Raises WordleError if that cannot be saved."""
        events = [self._new_event(word, {"restart": word.spelling}) for word in self.progress]
        self.context.history.add_events(events)
        for event in events:
            self._apply(event)

    def _new_event(self, word: SpellingWord, data: dict[str, Any]) -> Event:
        # It must follow the word's earlier events, even if the clock has gone back.
        time = max(timestamp(self.context.now()), self.progress[word].last_time + 1)
        return new_event(_TOPIC, time, data | {"lang": self.lang, "learner": self.learner})

    def _apply(self, event: Event) -> None:
        """Update a word's progress. A malformed event raises an error, and changes nothing."""
        data = event.data
        spelling = data["restart"] if "restart" in data else data["word"]
        word = self._words_by_key.get(word_key(spelling, self.lang))
        if word is None or data["lang"] != self.lang:
            return
        learner = data.get("learner", "")
        if _name_key(learner) != _name_key(self.learner):
            if learner:
                self.other_learners.setdefault(_name_key(learner), learner)
            return
        if "restart" in data:
            self.progress[word] = Progress(last_time=event.time)
            return

        typed, day, is_first = data["typed"], date.fromisoformat(data["day"]), data["first"]
        key = word_key(typed, self.lang)
        is_possible_day = day < date.max - _INTERVALS[-1]
        if len(typed) > MAX_TRY_LENGTH or not (typed.isprintable() and is_possible_day):
            raise ValueError("the try or its day is not valid")
        progress = self.progress[word]
        progress.last_time = event.time
        if key not in ("", word.key):
            progress.misspellings.setdefault(key, typed)
        if is_first is True:
            progress.was_shown = data.get("shown") is True
            progress.add_round(day, is_clean=key == word.key)


def _name_key(name: str) -> str:
    # The Turkish İ and ı are also each other's case, as far as a name goes.
    return word_key(name, "").casefold().replace("ı", "i")


def _stored_events(history: History) -> list[Event]:
    events = history.events(_TOPIC)
    for record in history.records_of_kind(kinds.SPELLING):
        events += _moves_of_game(record)
    return sorted(events, key=lambda event: event.time)


def _moves_of_game(record: GameRecord) -> Iterator[Event]:
    """Yield the events for a round that version 1.2.0 stored as a game."""
    game = record.game
    word = record.spelled_answers[0]
    # That version kept only the tiles of a guess, without its accents or punctuation.
    moves = [word if guess == game.puzzle.answer else guess for guess in game.guesses]
    if game.revealed:
        moves.insert(0, "")
    for index, typed in enumerate(moves):
        data = {"word": word, "typed": typed, "first": index == 0, "day": record.begun.isoformat()}
        data["lang"] = game.rules.alphabet.lang
        yield Event(record.id, _TOPIC, record.started or 0, data)
