"""Finding the statistics of another Wordle program, wherever they are in a JSON document.

Three layouts are known:

- The original game's object, which the New York Times also kept in the browser at first.
- A New York Times account. Its counts are in `totalStats` and its streaks in `calculatedStats`.
  Its third block, `legacyStats`, has the original layout, but stopped being updated in 2025.
- The object of react-wordle, on which many clones are built.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from wordle.core.picks import NYT_FIRST_DAY
from wordle.core.rules import STANDARD_TRIES
from wordle.core.translation import _
from wordle.history.totals import Totals

_ORIGINAL_KEYS = {"currentStreak", "maxStreak", "gamesPlayed", "guesses"}
_REACT_KEYS = {"currentStreak", "bestStreak", "totalGames", "winDistribution", "gamesFailed"}
_STREAK_KEYS = ("currentStreak", "maxStreak", "lastWonPrintDate", "lastWonDayOffset")
_ISO_DATE_LENGTH = len("YYYY-MM-DD")
_MAX_QUOTED_LENGTH = 20  # An error message quotes at most this much of a bad value.


def find_totals(document: Any, today: date) -> Totals | None:
    """Return the statistics in the document, or None if it has none.

    If it has several sets, the one with the most games is used. Raises ValueError if the
    figures contradict each other.
    """
    candidates = list(_find_stats_objects(document))
    if not candidates:
        return None
    stats = max(candidates, key=_games_played_or_zero)

    # This has the number of wins under the keys "1" to "6", and the number of losses under "fail".
    guesses = stats["guesses"]
    if not isinstance(guesses, dict):
        raise ValueError(_("they have no list of wins"))
    wins = [_parse_count(guesses.get(str(tries), 0)) for tries in range(1, STANDARD_TRIES + 1)]
    totals = Totals(
        wins=tuple(wins),
        lost=_parse_count(guesses.get("fail", 0)),
        current_streak=_parse_count(stats["currentStreak"]),
        max_streak=_parse_count(stats["maxStreak"]),
        day=today,
        # The New York Times took over the original game together with its players' stats.
        source="react-wordle" if _REACT_KEYS.issubset(stats) else "nyt",
    )
    totals.validate()

    won = _parse_count(stats.get("gamesWon", totals.won))
    played = _parse_count(stats["gamesPlayed"])
    if won != totals.won:
        message = _("{won} games were won, but the wins by guess add up to {total}")
        raise ValueError(message.format(won=won, total=totals.won))
    if played != totals.played:
        message = _("{played} games were played, but {won} won and {lost} lost")
        raise ValueError(message.format(played=played, won=won, lost=totals.lost))

    # The other program does not reset a streak that has ended until the next game is played.
    last_win = _date_of_last_win(stats)
    if last_win is not None and last_win < today - timedelta(days=1):
        totals = totals._replace(current_streak=0)
    return totals


def _find_stats_objects(document: Any) -> Iterator[dict[str, Any]]:
    """Yield every set of statistics in the document, converted to the original game's layout."""
    pending = [document]
    while pending:
        value = pending.pop()
        if isinstance(value, list):
            pending.extend(value)
        elif isinstance(value, str):
            # A backup of a browser's storage holds JSON inside JSON strings.
            if "currentStreak" in value:
                with suppress(ValueError, RecursionError):
                    pending.append(json.loads(value))
        elif isinstance(value, dict):
            stats = _to_original_layout(value)
            if stats is None:
                pending.extend(value.values())
            else:
                yield stats


def _to_original_layout(value: dict[str, Any]) -> dict[str, Any] | None:
    """Convert an object with statistics in any known layout. Return None for any other object."""
    if isinstance(value.get("totalStats"), dict):
        streaks = value.get("calculatedStats") or value.get("legacyStats")
        if isinstance(streaks, dict):
            streak_fields = {key: streaks[key] for key in _STREAK_KEYS if key in streaks}
            value = value["totalStats"] | streak_fields
    elif _REACT_KEYS.issubset(value):
        wins = value["winDistribution"]
        guesses = None
        if isinstance(wins, list) and len(wins) == STANDARD_TRIES:
            guesses = {str(tries): count for tries, count in enumerate(wins, 1)}
            guesses["fail"] = value["gamesFailed"]
        return value | {
            "gamesPlayed": value["totalGames"],
            "guesses": guesses,
            "maxStreak": value["bestStreak"],
        }
    return value if _ORIGINAL_KEYS.issubset(value) else None


def _date_of_last_win(stats: dict[str, Any]) -> date | None:
    """Return the date of the last puzzle that was won, or None if the statistics do not say."""
    print_date = stats.get("lastWonPrintDate")
    if print_date:
        try:
            # A time of day may follow the date.
            return date.fromisoformat(str(print_date)[:_ISO_DATE_LENGTH])
        except ValueError:
            # Ignoring the date would continue a streak that may have ended.
            message = _("lastWonPrintDate must be YYYY-MM-DD, not {value}")
            raise ValueError(message.format(value=_quote(print_date))) from None
    with suppress(KeyError, ValueError, OverflowError):
        return NYT_FIRST_DAY + timedelta(days=_parse_count(stats["lastWonDayOffset"]))
    return None


def _games_played_or_zero(stats: dict[str, Any]) -> int:
    try:
        return _parse_count(stats["gamesPlayed"])
    except ValueError:
        return 0


def _parse_count(value: Any) -> int:
    """Read a whole number that may be written as 3, 3.0 or "3"."""
    with suppress(TypeError, ValueError, OverflowError):
        number = float(value)
        if number.is_integer() and not isinstance(value, bool):
            return int(number)
    raise ValueError(_("{value} is not a number of games").format(value=_quote(value)))


def _quote(value: Any) -> str:
    """Return the start of a value in quotes, with any control codes escaped."""
    return repr(str(value)[:_MAX_QUOTED_LENGTH])
