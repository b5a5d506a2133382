"""Choosing the answers: by the date, at random, or as the next words of the player's own list."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

NYT_FIRST_DAY = date(2021, 6, 19)  # The date of the puzzle that the New York Times numbers 0.

# The date that gets the first word of a schedule. Moving it would change every day's word.
FIRST_DAY = date(2026, 1, 1)
# A daily on several boards avoids the one-board words of this many days before and after it.
_SPOILER_DAYS = 31
# A random pick checks at most this many words with the dictionary, in case that knows none.
_MAX_DRAWS = 50


def daily_words(day: date, schedule: Sequence[str], boards: int) -> list[str]:
    """Return the answers of a date's daily. They must never change, so neither may this function.

    The schedule starts again when it runs out, so every date has a word. Dailies on several boards
    share one random draw for the day: two boards get its first two words, three boards get the
    next three, and so on. That way no daily gives away a word of another.
    """
    index = (day - FIRST_DAY).days % len(schedule)
    if boards == 1:
        return [schedule[index]]

    starting_today = [*schedule[index:], *schedule[:index]]
    distant_words = starting_today[_SPOILER_DAYS + 1 : -_SPOILER_DAYS]
    rng = Random(day.toordinal())
    drawn = []
    draw_count = sum(range(2, boards + 1))  # This daily's words follow those of the smaller ones.
    for _ in range(draw_count):
        # Python keeps `random()` the same between versions, but not `sample()` or `randrange()`.
        drawn.append(distant_words.pop(int(rng.random() * len(distant_words))))
    return drawn[-boards:]


def time_to_next_word(day: date, now: datetime) -> timedelta:
    """Return the time until the local midnight that ends `day`, or zero if that has passed."""
    midnight = datetime.combine(day + timedelta(days=1), time())
    # Subtracting timestamps is right even on a day when the clocks change.
    return timedelta(seconds=max(0.0, midnight.timestamp() - now.timestamp()))


def random_words(
    answers: Sequence[str], count: int, is_allowed: Callable[[str], bool], rng: Random
) -> list[str]:
    """Pick random answers that `is_allowed` accepts. If it accepts too few, pick any answers."""
    draws = rng.sample(answers, min(_MAX_DRAWS, len(answers)))
    allowed = []
    for word in draws:
        if is_allowed(word):
            allowed.append(word)
            if len(allowed) == count:
                return allowed
    return draws[:count]


class ListProgress(NamedTuple):
    """How far the player is in the current pass through their own word list.

    No word comes up twice in one pass. When every word has been played, a new pass starts.

    Attributes:
        size: The number of words in the list.
        played: The words that have come up in this pass.
        missed: Those of them that the player did not find.
    """

    size: int
    played: frozenset[str] = frozenset()
    missed: frozenset[str] = frozenset()

    @property
    def complete(self) -> bool:
        """Whether every word has come up."""
        return len(self.played) >= self.size

    def after(self, answers: Sequence[str], guesses: Sequence[str] | None) -> "ListProgress":
        """Return the progress with one more game. Pass None as the guesses of an open game."""
        before = ListProgress(self.size) if self.complete else self
        missed = set() if guesses is None else set(answers) - set(guesses)
        return ListProgress(self.size, before.played.union(answers), before.missed.union(missed))


def list_progress_after(
    size: int, games: Iterable[tuple[Sequence[str], Sequence[str]]]
) -> ListProgress:
    """Return the progress after these finished games, each given as its answers and guesses.

    Calling `ListProgress.after` for each game would give the same result, in quadratic time.
    """
    played: set[str] = set()
    missed: set[str] = set()
    for answers, guesses in games:
        if len(played) >= size:
            played.clear()
            missed.clear()
        played.update(answers)
        missed.update(answer for answer in answers if answer not in guesses)
    return ListProgress(size, frozenset(played), frozenset(missed))


def next_words(words: Sequence[str], progress: ListProgress, count: int, rng: Random) -> list[str]:
    """Pick `count` words of one length that have not come up in this pass.

    If too few are left for all the boards, words that were already played make up the number.
    """
    unplayed = [word for word in words if word not in progress.played]
    if progress.complete or not unplayed:
        unplayed = list(words)

    length = len(rng.choice(unplayed))
    unplayed = [word for word in unplayed if len(word) == length]
    if len(unplayed) < count:
        played = [word for word in words if len(word) == length and word not in unplayed]
        unplayed += rng.sample(played, count - len(unplayed))
    return rng.sample(unplayed, count)
