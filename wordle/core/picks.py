"""Choosing the answer: by the date, or at random."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from random import Random

# This date has the schedule's first word. Moving it would change every day's word.
FIRST_DAY = date(2026, 1, 1)
_DRAWS = 50


def daily_word(day: date, schedule: Sequence[str]) -> str:
    """The schedule is a ring, so every date has a word and none repeats within a lap."""
    return schedule[(day - FIRST_DAY).days % len(schedule)]


def time_to_next_word(day: date, now: datetime) -> timedelta:
    """From now to the local midnight that ends the day; zero once that has passed."""
    midnight = datetime.combine(day + timedelta(days=1), time())
    # Timestamps, because a day on which the clocks change is not 24 hours long.
    return timedelta(seconds=max(0.0, midnight.timestamp() - now.timestamp()))


def random_word(answers: Sequence[str], confirm: Callable[[str], bool], rng: Random) -> str:
    """A random answer that the dictionary confirms, or any answer if it seems to know none."""
    draws = rng.sample(answers, min(_DRAWS, len(answers)))
    return next(filter(confirm, draws), draws[0])
