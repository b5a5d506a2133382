"""Win counts and streaks, calculated from the results of finished games."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.record import GameKind
from wordle.core.rules import Rules
from wordle.core.translation import _, ngettext

STANDARD_TRIES = 6  # The other Wordle games whose stats can be imported all allow six tries.
NYT_FIRST_DAY = date(2021, 6, 19)  # The date of the puzzle that the New York Times numbers 0.
MAX_IMPORTED_GAMES = 100_000
# After a journey across time zones, a finished daily can be dated up to two days in the future.
_MAX_DAYS_AHEAD = 2
_NO_DAY = 0  # This is lower than the number of any real date.


class Totals(NamedTuple):
    """Statistics that were imported from another Wordle game.

    Attributes:
        wins: The number of wins in one guess, in two guesses, and so on up to six.
        lost: The number of games lost.
        current_streak: The streak at the time of the import.
        max_streak: The longest streak.
        day: The date of the import.
    """

    wins: tuple[int, ...]
    lost: int
    current_streak: int
    max_streak: int
    day: date

    @property
    def won(self) -> int:
        """The number of games won."""
        return sum(self.wins)

    @property
    def played(self) -> int:
        """The number of games won or lost."""
        return self.won + self.lost

    def validate(self) -> None:
        """Raise a ValueError that names the problem if the figures are impossible."""
        if len(self.wins) != STANDARD_TRIES:
            raise ValueError(f"they count wins in {len(self.wins)} tries, not {STANDARD_TRIES}")
        for figure in (*self.wins, self.lost, self.current_streak, self.max_streak):
            if type(figure) is not int or not 0 <= figure <= MAX_IMPORTED_GAMES:
                raise ValueError(f"{str(figure)[:20]!r} is not a number of games")
        if self.current_streak > self.max_streak:
            raise ValueError(
                f"the current streak of {self.current_streak} is longer than the best streak of "
                f"{self.max_streak}"
            )
        if self.max_streak > self.won:
            raise ValueError(
                f"the best streak of {self.max_streak} is more than the number of wins, {self.won}"
            )


class GameResult(NamedTuple):
    """The part of a finished game that the stats need.

    Attributes:
        won_in: The number of guesses that it took to win, or 0 for a loss.
        day: The date of the puzzle, if it is a daily.
        begun: The date on which the game was started.
        lang: The language's tag without a region.
        rules: The rules of the game.
        kind: How its answers were chosen.
    """

    won_in: int
    day: date | None
    begun: date
    lang: str
    rules: Rules
    kind: GameKind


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


def summarise(
    results: Iterable[GameResult],
    today: date,
    stats_filter: StatsFilter,
    imported: Totals | None = None,
) -> dict[str, Stats]:
    """Return the stats of each category: "daily", "practice" and "elsewhere".

    "elsewhere" means the games that were played in another Wordle and typed in one by one. The
    results must be in the order that their games ended. Spelling practice is not counted, nor are
    the rows that `spell --restart` leaves.
    """
    daily_lang = stats_filter.lang or ENGLISH.lang
    # A game's *outcome* is its `won_in`: the number of guesses, or 0 for a loss.
    dailies: dict[date, int] = {}
    practice: list[int] = []
    elsewhere: list[GameResult] = []
    for result in results:
        is_spelling = result.kind in (GameKind.SPELLING, GameKind.RESTART)
        if is_spelling or not stats_filter.covers(result.lang, result.rules):
            continue
        if result.kind is GameKind.ELSEWHERE:
            elsewhere.append(result)
        elif not counts_as_daily(result.day, result.begun):
            practice.append(result.won_in)
        elif result.lang == daily_lang:
            dailies[result.begun] = result.won_in
    # Games from elsewhere can be typed in late, so their streak follows the dates of the games.
    elsewhere.sort(key=lambda result: result.begun)
    elsewhere_outcomes = [result.won_in for result in elsewhere]

    # Imported totals are always those of the usual English daily.
    if not stats_filter.covers(ENGLISH.lang, Rules()):
        imported = None
    daily_outcomes = Counter(dailies.values())
    if imported is not None:
        daily_outcomes[0] += imported.lost
        for guesses, wins in enumerate(imported.wins, 1):
            daily_outcomes[guesses] += wins

    tries = Rules(boards=stats_filter.boards).usual_tries
    return {
        "daily": _make_stats(daily_outcomes, _daily_streaks(dailies, today, imported), tries),
        "practice": _make_stats(Counter(practice), _wins_in_a_row(practice), tries),
        "elsewhere": _make_stats(
            Counter(elsewhere_outcomes), _wins_in_a_row(elsewhere_outcomes), tries
        ),
    }


def _daily_streaks(dailies: dict[date, int], today: date, imported: Totals | None) -> _Streaks:
    """Count runs of days with a win. A loss or a missed day ends a streak."""
    # Days are numbered, because date arithmetic would overflow at the ends of the calendar.
    won_on = {day.toordinal(): won_in > 0 for day, won_in in dailies.items()}
    today_number = today.toordinal()
    import_day = imported.day.toordinal() if imported else _NO_DAY
    imported_streak = imported.current_streak if imported else 0
    # An imported streak continues with the daily of the day of the import, or else of the next day.
    continuing_day = import_day if import_day in won_on else import_day + 1

    streak_after: dict[int, int] = {}
    for day in sorted(won_on):
        streak = streak_after.get(day - 1, 0)
        if day == continuing_day:
            # Up to this day, our streak and the imported one may cover the same dates. So the
            # longer of the two is continued, and not their sum.
            streak = max(streak, imported_streak)
        streak_after[day] = streak + 1 if won_on[day] else 0

    # Yesterday's streak is still alive, because there is still time to play today's word.
    yesterday = today_number - 1
    recent_days = [day for day in won_on if yesterday <= day <= today_number + _MAX_DAYS_AHEAD]
    last_day = max(recent_days, default=_NO_DAY)
    current = streak_after.get(last_day, 0)
    # So is a streak that was imported within a day of today, if no daily has been played since.
    if last_day < import_day and abs(today_number - import_day) <= 1:
        current = max(current, imported_streak)

    longest = max(streak_after.values(), default=0)
    if imported is not None:
        longest = max(longest, imported.max_streak)
    return _Streaks(current, longest)


def _wins_in_a_row(outcomes: Iterable[int]) -> _Streaks:
    current = 0
    longest = 0
    for won_in in outcomes:
        current = current + 1 if won_in else 0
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
