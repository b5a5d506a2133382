"""Other Wordles' stats, wherever in a JSON file they stand."""

import json
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import Any

from wordle.core.stats import TRIES_ELSEWHERE, Totals

_ORIGINAL = {"currentStreak", "maxStreak", "gamesPlayed", "guesses"}  # The New York Times's too.
_REACT = {"currentStreak", "bestStreak", "totalGames", "winDistribution", "gamesFailed"}


def find_totals(value: Any, today: date) -> Totals | None:
    """Of several, those with the most games. Raises ValueError if they contradict themselves."""
    found = [
        stats for stats in _objects(value) if stats.keys() >= _ORIGINAL or stats.keys() >= _REACT
    ]
    if not found:
        return None
    stats = max(found, key=lambda stats: played if type(played := _played(stats)) is int else 0)
    if stats.keys() >= _REACT:
        wins, lost, best = stats["winDistribution"], stats["gamesFailed"], stats["bestStreak"]
    elif isinstance(guesses := stats["guesses"], dict):
        wins = [guesses.get(str(number + 1), 0) for number in range(TRIES_ELSEWHERE)]
        lost, best = guesses.get("fail", 0), stats["maxStreak"]
    else:
        wins = None
    if not isinstance(wins, list):
        raise ValueError("they have no list of wins")
    totals = Totals(tuple(wins), lost, stats["currentStreak"], best, today).checked()
    if (won := stats.get("gamesWon", totals.won)) != totals.won:
        raise ValueError(
            f"{won!r:.20} games were won, but the wins by guess add up to {totals.won}"
        )
    if _played(stats) != totals.played:
        raise ValueError(
            f"{_played(stats)!r:.20} games were played, but {totals.won} won and {totals.lost} lost"
        )
    return totals


def _played(stats: dict[str, Any]) -> Any:
    return stats["totalGames" if stats.keys() >= _REACT else "gamesPlayed"]


def _objects(value: Any) -> Iterator[dict[str, Any]]:
    """Every object, also in strings: a browser's backup holds JSON inside JSON."""
    waiting = [value]
    while waiting:
        if isinstance(value := waiting.pop(), dict):
            yield value
            waiting += value.values()
        elif isinstance(value, list):
            waiting += value
        elif isinstance(value, str) and "currentStreak" in value:
            with suppress(ValueError, RecursionError):
                waiting.append(json.loads(value))
