"""Choosing the results that count, and ranking the players by them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from wordle.core.results import Use, find_titles
from wordle.core.rules import STANDARD_TRIES
from wordle.core.translation import _
from wordle.errors import WordleError
from wordle.league.messages import Message, Sender

LOSS = STANDARD_TRIES + 1
NYT = "nyt"
_LONG_GAP = timedelta(days=30)
_LABEL = re.compile(r"^ ?@?([^\n:]{1,60}):(?= ?Wordle)", re.MULTILINE)


class Post(NamedTuple):
    """A daily's title in a chat. `game` is NYT or our daily's language. `score` includes hints."""

    player: str
    game: str
    day: date
    score: int


class Omission(Enum):
    """Why a title is not counted."""

    QUOTED = auto()
    MENTIONED = auto()
    FUTURE = auto()
    OLD = auto()
    SECOND = auto()


@dataclass(frozen=True)
class Standing:
    """One line of the table. docs/league.md defines the figures."""

    name: str
    played: int
    won: int
    mean: float
    max_streak: int
    days_won: int
    missed: int
    score: float


# The score of each player who posted, by day and then by name.
Days = dict[date, dict[str, int]]
Omitted = Counter[tuple[Omission, Post]]


def collect_posts(
    chats: Iterable[Sequence[Message]], names: Mapping[Sender, str], today: date, keep_old: bool
) -> tuple[list[Post], Omitted]:
    """Return each player's first result for each puzzle, and the titles that were left out."""
    timed: list[tuple[float, Post]] = []
    omitted: Omitted = Counter()
    openings: set[tuple[str, date]] = set()
    everyone = set(names.values())
    for chat in chats:
        omitted_here: Omitted = Counter()
        first_days: dict[str, date] = {}
        for time, post, omission in _find_posts(chat, names, everyone, today + timedelta(days=1)):
            if omission:
                omitted_here[omission, post] += 1
            else:
                timed.append((time, post))
                first_days.setdefault(post.game, post.day)
        for key, count in omitted_here.items():
            omitted[key] = max(omitted[key], count)  # Files may overlap.
        openings.update(first_days.items())

    posts = [post for _time, post in sorted(timed, key=lambda each: each[0])]
    is_group = len({post.player for post in posts}) > 1
    starts = _league_starts(posts, openings) if is_group and not keep_old else {}
    first_posts: dict[tuple[str, str, date], Post] = {}
    for post in posts:
        if post.day < starts.get(post.game, date.min):
            omitted[Omission.OLD, post] = 1
        elif first_posts.setdefault(post[:3], post) != post:
            if not post.player:
                raise WordleError(
                    _("The files name no senders, and hold several people's results.")
                )
            omitted[Omission.SECOND, post] = 1
    return list(first_posts.values()), omitted


def _find_posts(
    chat: Iterable[Message], names: Mapping[Sender, str], everyone: set[str], tomorrow: date
) -> Iterator[tuple[float, Post, Omission | None]]:
    for sender, text, time in chat:
        if "/" not in text:
            continue
        # "Player 2: Wordle 1,729 2/6" in someone else's message is a quotation.
        for label in set(_LABEL.findall(text)) if ":" in text else ():
            if label in everyone and label != names[sender]:
                text = text.replace(f"{label}:", "\n>")
        for result, use in find_titles(text):
            if result.day is None or result.tries != STANDARD_TRIES or len(result.scores) > 1:
                continue
            score = min((result.scores[0] or LOSS) + result.hints, LOSS)
            game = result.lang if result.number is None else NYT
            omission = None if use is Use.SHARED else Omission[use.name]
            if result.day > tomorrow:
                omission = Omission.FUTURE
            yield time, Post(names[sender], game, result.day, score), omission


def _league_starts(posts: Sequence[Post], openings: set[tuple[str, date]]) -> dict[str, date]:
    """Return each game's first day: the first that was posted, or an earlier one close behind it.

    Anything older is from an archive, a typing slip, or another game that has the same title and
    its own numbers. It must not become a day that everyone else missed.
    """
    starts: dict[str, date] = {}
    for game, day in sorted(openings):
        starts.setdefault(game, day)
    for game, day in sorted({(post.game, post.day) for post in posts}, reverse=True):
        if timedelta() < starts[game] - day <= _LONG_GAP:
            starts[game] = day
    return starts


def scores_by_day(posts: Sequence[Post]) -> Days:
    """Give each player one score a day: that of the group's most played game among theirs."""
    popularity = Counter(post.game for post in posts)
    days: Days = defaultdict(dict)
    for post in sorted(posts, key=lambda post: -popularity[post.game]):
        days[post.day].setdefault(post.player, post.score)
    return dict(sorted(days.items()))


def day_winners(scores: Mapping[str, int]) -> list[str]:
    """Return the players with a day's best score, or nobody if everyone lost."""
    best = min(scores.values())
    return [name for name, score in scores.items() if score == best != LOSS]


def rank_players(posts: Iterable[Post], days: Days) -> list[Standing]:
    """Return the standings, by score and then by days won."""
    posts_of = defaultdict(list)
    for post in posts:
        posts_of[post.player].append(post)
    days_won = Counter(name for scores in days.values() for name in day_winners(scores))

    standings = []
    for name, own in posts_of.items():
        daily = {post.day: days[post.day][name] for post in own}
        missed = len(days) - len(daily)
        winning_days = [post.day for post in own if post.score != LOSS]
        standing = Standing(
            name=name,
            played=len(own),
            won=len(winning_days),
            mean=sum(post.score for post in own) / len(own),
            max_streak=_longest_run(winning_days),
            days_won=days_won[name],
            missed=missed,
            score=(sum(daily.values()) + missed * LOSS) / len(days),
        )
        standings.append(standing)
    return sorted(standings, key=lambda each: (each.score, -each.days_won, each.name))


def _longest_run(days: Iterable[date]) -> int:
    # In a run of consecutive days, each day's number minus its place in the list is the same.
    numbers = sorted({day.toordinal() for day in days})
    runs = Counter(number - place for place, number in enumerate(numbers))
    return max(runs.values(), default=0)
