"""Finding the Wordle results in a group chat, and ranking the people who posted them."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from wordle.core.picks import NYT_FIRST_DAY
from wordle.core.rules import STANDARD_TRIES

LOSS_SCORE = STANDARD_TRIES + 1
_NYT = "nyt"

# Phones add these marks, which set the direction of text or the style of an emoji.
_INVISIBLE = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069\ufe0f\ufeff]")
_SPACE = r"[^\S\n]"
_RESULT = re.compile(
    rf"""(?<![^\W_]) [Ww](?i:ordle) {_SPACE}*
    (?: (?:(?P<lang>[a-z]{{2,3}}){_SPACE}+)? (?P<date>\d{{4}}-\d\d-\d\d)  # our daily
      | \#? (?P<number>\d(?:[,.'’]|{_SPACE})\d{{3}} | \d{{1,4}})          # the New York Times's
    )
    (?: {_SPACE} | [^\w\s,./-] | :tada: )+                                # spaces, and perhaps 🎉
    (?P<score>[1-6Xx]) / 6 (?!\d)
    """,
    re.VERBOSE,
)

# These go inside verbose patterns, where a space has to be written as [ ].
_DATE = r"\d{1,4}[./-][ ]?\d{1,2}[./-][ ]?\d{1,4}\.?"
_TIME = rf"\d{{1,2}}[:.]\d\d(?:[:.]\d\d)?(?:{_SPACE}?(?i:[ap]\.?{_SPACE}?m\.?))?"

# The start of a message in a WhatsApp export. A notice that someone has left has no sender. In
# this pattern and the next, the limits on lengths only keep a long line from being slow to match.
#
#     [14/03/2026, 09:00:12] Player 1: text      on iOS and the web
#     14/03/2026, 09:00 - Player 1: text         on Android
_EXPORTED_MESSAGE = re.compile(
    rf"""^(?: \[ (?:{_DATE}|{_TIME}) [^\]\n]{{1,30}} \][ ]
            | {_DATE} ,? [ ] [^:\n]{{0,12}}? {_TIME} [^\n-]{{0,16}} [ ][-–][ ]
          )
          (?: (?P<sender>[^\n]{{1,80}}?) :(?:[ ]|$) )?
    """,
    re.VERBOSE | re.MULTILINE,
)
# A line with a name and a time, as copied from the window of Discord, Slack, Teams or Telegram.
#
#     [9:00 AM] Player 1
#     Player 1 — Today at 09:00
#     Player 1 9:00 AM
_PASTED_MESSAGE = re.compile(
    rf"""^(?: \[ [^\]\n]{{0,20}}? {_TIME} \] [ ] (?P<name_after_time>[^\n]{{1,60}})
            | (?P<name_before_time>\S[^\n]{{0,59}}?)
              (?: (?:[ ][—–-][ ] | ,[ ]\[ | [ ]\[ | \t | [ ]{{2}} | \n[ ]+)   # a clear separator,
                  [^\n]{{0,30}}?                                              # and perhaps a day
                | (?P<single_space>[ ])
              )
              {_TIME} \]?
          )[ \t]*$
    """,
    re.VERBOSE | re.MULTILINE,
)
_MAX_WORDS_IN_NAME = 4


class PostedResult(NamedTuple):
    """One result in a chat.

    Attributes:
        player: The sender, or an empty string if the chat does not say.
        series: Which daily it is: the New York Times's, or ours in one language.
        day: The date of the puzzle.
        score: The number of guesses, or LOSS_SCORE.
    """

    player: str
    series: str
    day: date
    score: int


@dataclass(frozen=True)
class Standing:
    """One line of the league table.

    Attributes:
        name: The player.
        played: The number of puzzles that they posted.
        won: How many of those they solved.
        mean: Their mean score, in which a loss counts as LOSS_SCORE.
        max_streak: Their longest run of days with a win.
        days_won: The number of puzzles on which nobody did better, whether or not they solved it.
    """

    name: str
    played: int
    won: int
    mean: float
    max_streak: int
    days_won: int


def find_results(chat: str) -> Iterator[PostedResult]:
    """Yield the results in a chat's text, in order. The chat's own dates are not used."""
    chat = _INVISIBLE.sub("", chat).replace("\r\n", "\n").replace("\r", "\n")
    messages = _find_exported_messages(chat) or _find_pasted_messages(chat)
    starts = [start for start, _sender in messages]
    senders = [sender for _start, sender in messages]
    for match in _RESULT.finditer(chat):
        index = bisect_right(starts, match.start()) - 1
        player = senders[index] if index >= 0 else ""
        score = LOSS_SCORE if match["score"] in "Xx" else int(match["score"])
        if match["number"] is not None:
            number = int(re.sub(r"\D", "", match["number"]))
            yield PostedResult(player, _NYT, NYT_FIRST_DAY + timedelta(days=number), score)
        else:
            with suppress(ValueError):
                day = date.fromisoformat(match["date"])
                yield PostedResult(player, match["lang"] or "en", day, score)


def _find_exported_messages(chat: str) -> list[tuple[int, str]]:
    """Return where each message of a WhatsApp export starts, with its sender."""
    return [
        (match.start(), _clean_name(match["sender"] or ""))
        for match in _EXPORTED_MESSAGE.finditer(chat)
    ]


def _find_pasted_messages(chat: str) -> list[tuple[int, str]]:
    messages = []
    for match in _PASTED_MESSAGE.finditer(chat):
        name = _clean_name(match["name_after_time"] or match["name_before_time"])
        # Without a clear separator, only capitals tell a name from a message like "Lunch at 1:00".
        words = name.split()
        looks_like_name = len(words) <= _MAX_WORDS_IN_NAME and not any(map(str.islower, words))
        is_sentence = match["single_space"] is not None and not looks_like_name
        if not is_sentence and not _RESULT.search(match[0]):
            messages.append((match.start(), name))
    return messages


def _clean_name(name: str) -> str:
    # WhatsApp puts a tilde before someone who is not in the contacts.
    return " ".join(name.removeprefix("~").split())


def rank_players(results: Iterable[PostedResult]) -> list[Standing]:
    """Return each player's standing, best mean first. Only a first result for a puzzle counts."""
    scores: dict[str, dict[tuple[str, date], int]] = {}
    for result in results:
        scores.setdefault(result.player, {}).setdefault((result.series, result.day), result.score)

    best_scores: dict[tuple[str, date], int] = {}
    for puzzles in scores.values():
        for puzzle, score in puzzles.items():
            best_scores[puzzle] = min(score, best_scores.get(puzzle, score))

    standings = []
    for name, puzzles in scores.items():
        winning_days = [day for (_series, day), score in puzzles.items() if score != LOSS_SCORE]
        standing = Standing(
            name=name,
            played=len(puzzles),
            won=len(winning_days),
            mean=sum(puzzles.values()) / len(puzzles),
            max_streak=_longest_run(winning_days),
            days_won=sum(1 for puzzle, score in puzzles.items() if score == best_scores[puzzle]),
        )
        standings.append(standing)
    return sorted(standings, key=lambda standing: (standing.mean, -standing.played, standing.name))


def _longest_run(days: Iterable[date]) -> int:
    # In a run of consecutive days, each day's number minus its place in the list is the same.
    numbers = sorted({day.toordinal() for day in days})
    runs = Counter(number - place for place, number in enumerate(numbers))
    return max(runs.values(), default=0)
