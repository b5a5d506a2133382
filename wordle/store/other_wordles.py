"""Finding the statistics of another Wordle game, wherever they are in a JSON document.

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

from wordle.core.stats import NYT_FIRST_DAY, STANDARD_TRIES, Totals

_ORIGINAL_KEYS = {"currentStreak", "maxStreak", "gamesPlayed", "guesses"}
_REACT_KEYS = {"currentStreak", "bestStreak", "totalGames", "winDistribution", "gamesFailed"}
_STREAK_KEYS = ("currentStreak", "maxStreak", "lastWonPrintDate", "lastWonDayOffset")


def find_totals(document: Any, today: date) -> Totals | None:
    """Return the statistics in the document, or None. Of several, the most games wins.

    Raises ValueError if the figures contradict each other.
    """
    candidates = list(_find_stats_objects(document))
    if not candidates:
        return None
    stats = max(candidates, key=_games_played_or_zero)

    guesses = stats["guesses"]
    if not isinstance(guesses, dict):
        raise ValueError("they have no list of wins")
    totals = Totals(
        wins=tuple(_count(guesses.get(str(n), 0)) for n in range(1, STANDARD_TRIES + 1)),
        lost=_count(guesses.get("fail", 0)),
        current_streak=_count(stats["currentStreak"]),
        max_streak=_count(stats["maxStreak"]),
        day=today,
    )
    totals.validate()

    won = _count(stats.get("gamesWon", totals.won))
    played = _count(stats["gamesPlayed"])
    if won != totals.won:
        raise ValueError(f"{won} games were won, but the wins by guess add up to {totals.won}")
    if played != totals.played:
        raise ValueError(f"{played} games were played, but {won} won and {totals.lost} lost")

    # The other game leaves its streak as it is until the next time that it is played.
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
            value = value["totalStats"] | {k: streaks[k] for k in _STREAK_KEYS if k in streaks}
    elif value.keys() >= _REACT_KEYS:
        wins = value["winDistribution"]
        guesses = None
        if isinstance(wins, list) and len(wins) == STANDARD_TRIES:
            guesses = {str(n): count for n, count in enumerate(wins, 1)}
            guesses["fail"] = value["gamesFailed"]
        return {
            "gamesPlayed": value["totalGames"],
            "guesses": guesses,
            "currentStreak": value["currentStreak"],
            "maxStreak": value["bestStreak"],
        }
    return value if value.keys() >= _ORIGINAL_KEYS else None


def _date_of_last_win(stats: dict[str, Any]) -> date | None:
    print_date = stats.get("lastWonPrintDate")
    if print_date:
        try:
            return date.fromisoformat(str(print_date)[:10])
        except ValueError:
            # Ignoring the date would continue a streak that may have ended.
            raise ValueError(
                f"lastWonPrintDate must be YYYY-MM-DD, not {str(print_date)[:20]!r}"
            ) from None
    with suppress(KeyError, ValueError, OverflowError):
        return NYT_FIRST_DAY + timedelta(days=_count(stats["lastWonDayOffset"]))
    return None


def _games_played_or_zero(stats: dict[str, Any]) -> int:
    try:
        return _count(stats["gamesPlayed"])
    except ValueError:
        return 0


def _count(value: Any) -> int:
    """Read a whole number that may be written as 3, 3.0 or "3"."""
    with suppress(TypeError, ValueError, OverflowError):
        number = float(value)
        if number.is_integer() and not isinstance(value, bool):
            return int(number)
    raise ValueError(f"{str(value)[:20]!r} is not a number of games")
