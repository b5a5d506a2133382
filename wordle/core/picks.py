"""Choosing the answers: by the date, at random, or as the next of a player's list."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime, time, timedelta
from itertools import islice
from random import Random
from typing import NamedTuple

# This date has a schedule's first word. Moving it would change every day's word.
FIRST_DAY = date(2026, 1, 1)
_SPOILER_DAYS = 31
_DRAWS = 50


def daily_words(day: date, schedule: Sequence[str], boards: int) -> list[str]:
    """The day's answers. They are promised never to change, and so neither may this arithmetic.

    The schedule is a ring, so every date has a word and none repeats within a lap. Several boards
    draw from the part of the ring that is over a month away. Two boards get the first two words of
    the draw, three the next three, and so on, so that no daily gives another away.
    """
    today = (day - FIRST_DAY).days % len(schedule)
    if boards == 1:
        return [schedule[today]]
    far = [*schedule[today:], *schedule[:today]][_SPOILER_DAYS + 1 : -_SPOILER_DAYS]
    rng = Random(day.toordinal())  # Python promises the same `random()` from a seed, and no more.
    drawn = [far.pop(int(rng.random() * len(far))) for _ in range(sum(range(2, boards + 1)))]
    return drawn[-boards:]


def time_to_next_word(day: date, now: datetime) -> timedelta:
    """From now to the local midnight that ends the day; zero once that has passed."""
    midnight = datetime.combine(day + timedelta(days=1), time())
    # Timestamps, because a day on which the clocks change is not 24 hours long.
    return timedelta(seconds=max(0.0, midnight.timestamp() - now.timestamp()))


def random_words(
    answers: Sequence[str], count: int, confirm: Callable[[str], bool], rng: Random
) -> list[str]:
    """Random answers that the dictionary confirms, or any if it seems to know too few."""
    draws = rng.sample(answers, min(_DRAWS, len(answers)))
    confirmed = list(islice(filter(confirm, draws), count))
    return confirmed if len(confirmed) == count else draws[:count]


class ListProgress(NamedTuple):
    """One pass through a player's list, in which no word comes twice."""

    size: int
    played: frozenset[str] = frozenset()
    missed: frozenset[str] = frozenset()

    @property
    def complete(self) -> bool:
        return len(self.played) >= self.size

    def after(self, answers: Sequence[str], guesses: Sequence[str] | None) -> "ListProgress":
        """With one more game in it. An open game has no `guesses`, and so has missed nothing."""
        list_progress = ListProgress(self.size) if self.complete else self
        missed = () if guesses is None else set(answers).difference(guesses)
        return ListProgress(
            self.size, list_progress.played.union(answers), list_progress.missed.union(missed)
        )


def list_progress_after(
    size: int, games: Iterable[tuple[Sequence[str], Sequence[str]]]
) -> ListProgress:
    """The lap that the last of these finished games, each its answers and guesses, was part of."""
    played: set[str] = set()
    missed: set[str] = set()
    for answers, guesses in games:  # As `Lap.after` would, but without copying the sets each time.
        if len(played) >= size:
            played, missed = set(), set()
        played.update(answers)
        missed.update(answer for answer in answers if answer not in guesses)
    return ListProgress(size, frozenset(played), frozenset(missed))


def next_words(
    words: Sequence[str], list_progress: ListProgress, count: int, rng: Random
) -> list[str]:
    """Words of one length that this lap has not had. Earlier ones fill any boards left over."""
    fresh = [
        word for word in words if list_progress.complete or word not in list_progress.played
    ] or list(words)
    length = len(rng.choice(fresh))
    fresh = [word for word in fresh if len(word) == length]
    if len(fresh) >= count:
        return rng.sample(fresh, count)
    spare = [word for word in words if len(word) == length and word not in fresh]
    return rng.sample(fresh + rng.sample(spare, count - len(fresh)), count)
