"""Win counts and streaks, calculated from the results of finished games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.kinds import Kind
from wordle.core.rules import Rules
from wordle.core.translation import _, ngettext
from wordle.history.totals import Totals, fullest, group_by_game

# After a journey across time zones, a finished daily can be dated up to two days in the future.
_MAX_DAYS_AHEAD = 2


class GameResult(NamedTuple):
    """The part of a finished game that the stats need.

    Attributes:
        won_in: The number of guesses that it took to win, or 0 for a loss.
        day: The date of the puzzle, if it is a daily.
        begun: The date on which the game was started.
        lang: The language's tag without a region.
        rules: The rules of the game.
        kind: How its answers were chosen.
        answer: The answer of each board, separated by spaces.
        has_hints: Whether the player had help of any kind.
    """

    won_in: int
    day: date | None
    begun: date
    lang: str
    rules: Rules
    kind: Kind
    answer: str = ""
    has_hints: bool = False


class StatsFilter(NamedTuple):
    """Which games the stats cover. A field that is None does not restrict them.

    Each language has its own daily streak, so without `lang` the daily stats are the English ones.
    """

    lang: str | None = None
    boards: int = 1
    length: int | None = None
    adversary: bool = False

    def covers(self, lang: str, rules: Rules) -> bool:
        """Return whether a game in this language with these rules is included."""
        return (
            rules.boards == self.boards
            and rules.adversary == self.adversary
            and self.lang in (None, lang)
            and self.length in (None, rules.length)
        )

    def title(self, category: str) -> str:
        """Return a heading for one category of games, such as "Daily, es, 4 boards"."""
        names = {"daily": _("Daily"), "practice": _("Practice"), "elsewhere": _("Elsewhere")}
        parts = [_("Adversary") if self.adversary else names[category]]
        if self.lang:
            parts.append(self.lang)
        if self.boards > 1:
            boards = ngettext("{count} board", "{count} boards", self.boards)
            parts.append(boards.format(count=self.boards))
        if self.length:
            letters = ngettext("{count} letter", "{count} letters", self.length)
            parts.append(letters.format(count=self.length))
        return ", ".join(parts)


class Stats(NamedTuple):
    """The figures for one category of games. `distribution` counts the wins by their guesses."""

    played: int
    won: int
    current_streak: int
    max_streak: int
    distribution: dict[int, int]

    @property
    def mean(self) -> float | None:
        """The mean number of guesses in a win, or None if there are no wins."""
        if not self.won:
            return None
        return sum(guesses * wins for guesses, wins in self.distribution.items()) / self.won


class _Streaks(NamedTuple):
    current: int
    longest: int


def counts_as_daily(day: date | None, begun: date) -> bool:
    """Return whether a game is a daily that was started on its own date, however late it ended."""
    return day == begun


def categorise(
    results: Iterable[GameResult], stats_filter: StatsFilter
) -> dict[str, list[GameResult]]:
    """Sort the results that the filter covers into "daily", "practice" and "elsewhere".

    "elsewhere" means the games that were played in another Wordle and typed in one by one.
    """
    games: dict[str, list[GameResult]] = {"daily": [], "practice": [], "elsewhere": []}
    for result in results:
        if not stats_filter.covers(result.lang, result.rules):
            continue
        if result.kind.category == "elsewhere":
            games["elsewhere"].append(result)
        elif not counts_as_daily(result.day, result.begun):
            games["practice"].append(result)
        elif result.lang == (stats_filter.lang or ENGLISH.lang):
            games["daily"].append(result)
    return games


def summarise(
    results: Iterable[GameResult],
    today: date,
    stats_filter: StatsFilter,
    imported: Sequence[Totals] | None = None,
) -> dict[str, Stats]:
    """Return the stats of each category, for results in the order that their games ended.

    `imported` is every import of another game's totals, oldest first.
    """
    games = categorise(results, stats_filter)
    # A game's *outcome* is its `won_in`: the number of guesses, or 0 for a loss.
    outcomes = {name: Counter(game.won_in for game in games[name]) for name in games}

    # Imported totals are always those of the usual English daily.
    covers_imported = stats_filter.covers(ENGLISH.lang, Rules())
    other_games = group_by_game(imported) if imported and covers_imported else []
    for totals in map(fullest, other_games):
        outcomes["daily"].update(dict(enumerate([totals.lost, *totals.wins])))
    # Older totals still vouch for their streak, so that newer ones cannot shorten it.
    all_totals = [totals for series in other_games for totals in series]

    streaks = {
        "daily": _days_in_a_row(games["daily"], today, all_totals),
        "practice": _wins_in_a_row(games["practice"]),
        "elsewhere": _days_in_a_row(games["elsewhere"], today),
    }
    tries = Rules(boards=stats_filter.boards).usual_tries
    return {name: _make_stats(outcomes[name], streaks[name], tries) for name in games}


def _days_in_a_row(
    games: Iterable[GameResult], today: date, imported: Sequence[Totals] = ()
) -> _Streaks:
    """Count runs of days with a win. A loss or a missed day ends a streak."""
    # Days are numbered, because date arithmetic would overflow at the ends of the calendar.
    won_on: dict[int, bool] = {}
    for game in games:
        day = game.begun.toordinal()
        won_on[day] = game.won_in > 0 and won_on.get(day, True)
    today_number = today.toordinal()
    streak_before: dict[int, int] = {}
    for totals in imported:
        # An imported streak continues with the daily of the day of the import, or else of the next.
        day = totals.day.toordinal()
        day = day if day in won_on else day + 1
        streak_before[day] = max(streak_before.get(day, 0), totals.current_streak)

    streak_after: dict[int, int] = {}
    for day in sorted(won_on):
        # Our streak and an imported one may cover the same dates. So the longer of the two is
        # continued, and not their sum.
        streak = max(streak_after.get(day - 1, 0), streak_before.get(day, 0))
        streak_after[day] = streak + 1 if won_on[day] else 0

    # Yesterday's streak is still alive, because there is still time to play today's word.
    current = 0
    for day in range(today_number - 1, today_number + _MAX_DAYS_AHEAD + 1):
        if day in won_on:
            current = max(current, streak_after[day]) if won_on[day] else 0
        elif day >= today_number:
            current = max(current, streak_before.get(day, 0))

    longest = max([0, *streak_after.values(), *(totals.max_streak for totals in imported)])
    return _Streaks(current, longest)


def _wins_in_a_row(games: Iterable[GameResult]) -> _Streaks:
    current = 0
    longest = 0
    for game in games:
        current = current + 1 if game.won_in else 0
        longest = max(longest, current)
    return _Streaks(current, longest)


def _make_stats(outcomes: Counter[int], streaks: _Streaks, tries: int) -> Stats:
    """`outcomes` counts the games by their number of guesses, with 0 for a loss."""
    most_guesses = max([tries, *outcomes])
    return Stats(
        played=outcomes.total(),
        won=outcomes.total() - outcomes[0],
        current_streak=streaks.current,
        max_streak=streaks.longest,
        distribution={guesses: outcomes[guesses] for guesses in range(1, most_guesses + 1)},
    )
