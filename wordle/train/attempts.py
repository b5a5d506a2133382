"""The record of training, and which exercises it makes due. Each attempt is an event."""

from contextlib import suppress
from datetime import date
from typing import NamedTuple

from wordle.history.rows import MALFORMED_DATA_ERRORS, new_event, timestamp
from wordle.play.session import AppContext
from wordle.train.exercises import Exercise

_TOPIC = "training"


class Attempt(NamedTuple):
    """One guess at an exercise. Giving up counts as a guess that failed."""

    source: str
    name: str
    turn: int
    day: date
    passed: bool


class Attempts:
    """Every attempt so far.

    Attributes:
        by_exercise: The attempts in order, by the source and the turn of their exercise.
    """

    def __init__(self, context: AppContext) -> None:
        self._context = context
        self._last_time = 0
        self.by_exercise: dict[tuple[str, int], list[Attempt]] = {}
        for event in context.try_history(lambda history: history.events(_TOPIC)) or []:
            # An event may come from an imported file, and then it can hold anything.
            with suppress(*MALFORMED_DATA_ERRORS):
                source, name, turn, day, passed = (event.data[key] for key in Attempt._fields)
                attempt = Attempt(source, name, turn, date.fromisoformat(day), passed)
                if list(map(type, attempt)) == [str, str, int, date, bool]:
                    self._add(attempt, event.time)

    def record(self, exercise: Exercise, passed: bool) -> None:
        """Save an attempt."""
        now = self._context.now()
        attempt = Attempt(exercise.source, exercise.name, exercise.turn, now.date(), passed)
        # It must follow the earlier attempts, even if the clock has gone back.
        self._add(attempt, max(timestamp(now), self._last_time + 1))
        event = new_event(_TOPIC, self._last_time, attempt._asdict() | {"day": str(attempt.day)})
        self._context.try_history(lambda history: history.add_events([event]))

    def is_due(self, source: str, turn: int) -> bool:
        """Return whether to set an exercise. It is due until a day on which it is never failed."""
        attempts = self.by_exercise.get((source, turn))
        if not attempts or not attempts[-1].passed:
            return True
        last_day = attempts[-1].day
        was_failed = any(each.day == last_day and not each.passed for each in attempts)
        return was_failed and self._context.now().date() > last_day

    def is_example_due(self, source: str) -> bool:
        """Like `is_due`, for an example whose turn has not been worked out yet."""
        turns = [turn for each_source, turn in self.by_exercise if each_source == source]
        return not turns or any(self.is_due(source, turn) for turn in turns)

    def _add(self, attempt: Attempt, time: int) -> None:
        self.by_exercise.setdefault((attempt.source, attempt.turn), []).append(attempt)
        self._last_time = time
