"""The stats and the calendar as lines, which their commands print and the home screen shows."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date

from wordle.core.alphabet import ENGLISH
from wordle.core.rules import Rules
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_decimal, format_with_count
from wordle.difficulty.estimate import LOSS, is_usual_game, mean_par
from wordle.history.charts import stats_panel
from wordle.history.stats import (
    GameResult,
    StatsFilter,
    categorise,
    counts_as_daily,
    summarise,
)
from wordle.history.store import History
from wordle.history.view import DailyMonth, calendar_month
from wordle.terminal.text import block_width, side_by_side, stack, wrap_all
from wordle.terminal.theme import Style

# These are the width of the longest bar and the gap between panels, from roomy to tight.
_PANEL_LAYOUTS = ((24, 6), (14, 3), (10, 2))


def stats_page(
    history: History,
    stats_filter: StatsFilter,
    today: date,
    style: Style,
    columns: int,
    *,
    with_other_dailies: bool = True,
    stacked: bool = False,
) -> list[str]:
    """Draw a panel for each category of games, side by side if they fit and are not `stacked`."""
    results = history.results()
    summary = summarise(results, today, stats_filter, history.imported_totals())
    on_time = [result for result in results if counts_as_daily(result.day, result.begun)]
    others = _other_dailies(on_time, stats_filter, "stats") if with_other_dailies else []
    # To someone who plays only another daily, empty panels would say that the games are lost.
    always_shown = [] if others else ["practice"] + ([] if stats_filter.adversary else ["daily"])
    shown = {name: each for name, each in summary.items() if each.played or name in always_shown}

    def panels(bar_width: int) -> list[list[str]]:
        boards = stats_filter.boards
        return [
            stats_panel(stats_filter.title(name), each, style, boards=boards, bar_width=bar_width)
            for name, each in shown.items()
        ]

    chart = stack(panels(_PANEL_LAYOUTS[0][0]))
    if shown and not (stacked or style.screen_reader):
        rows = (side_by_side(panels(bar_width), gap) for bar_width, gap in _PANEL_LAYOUTS)
        chart = next((row for row in rows if block_width(row) <= columns), chart)
    par_sentences = [
        _par_sentence(stats_filter.title(name), difference)
        for name, games in categorise(results, stats_filter).items()
        if (difference := against_par(games)) is not None
    ]
    return stack([chart, wrap_all(par_sentences, columns), wrap_all(others, columns)])


def calendar_page(
    history: History,
    rules: Rules,
    month: date,
    today: date,
    style: Style,
    columns: int,
    *,
    with_other_dailies: bool = True,
) -> list[str]:
    """Draw a month of the daily with these rules, and of the like games played elsewhere."""
    results = history.results()
    stats_filter = StatsFilter(rules.alphabet.lang, rules.boards)
    view = DailyMonth(
        first_day=month.replace(day=1),
        dailies=history.dailies_in_month(month, rules),
        elsewhere=categorise(results, stats_filter)["elsewhere"],
        today=today,
        playing_since=history.first_daily_date(rules),
    )
    others = _other_dailies(results, stats_filter, "calendar") if with_other_dailies else []
    return stack([calendar_month(view, style, columns), wrap_all(others, columns)])


def against_par(results: Iterable[GameResult]) -> float | None:
    """Return the mean of guesses minus par, over the games that have a par. Below 0 is better."""
    differences = [
        (result.won_in or LOSS) - par
        for result in results
        if is_usual_game(result.rules) and not result.has_hints and (par := mean_par(result.answer))
    ]
    return sum(differences) / len(differences) if differences else None


def _par_sentence(title: str, difference: float) -> str:
    if difference <= 0:
        message = _("{title}: {guesses} fewer guesses a game than par, which is an estimate.")
    else:
        message = _("{title}: {guesses} more guesses a game than par, which is an estimate.")
    return message.format(title=title, guesses=format_decimal(abs(difference), 2))


def _other_dailies(results: Sequence[GameResult], shown: StatsFilter, command: str) -> list[str]:
    """Give a line to each daily that has been played and is not shown, the most played first."""
    games = Counter(
        (result.lang, result.rules.boards) for result in results if result.kind.category == "daily"
    )
    del games[shown.lang or ENGLISH.lang, shown.boards]
    lines = []
    for (lang, boards), count in games.most_common():
        # Even English is named, because the player may have saved another language as the default.
        options = f"--lang {lang}" + (f" --boards {boards}" if boards > 1 else "")
        message = ngettext("{title}: {count} game played.", "{title}: {count} games played.", count)
        played = format_with_count(message, count, title=StatsFilter(lang, boards).title("daily"))
        lines.append(f"{played} wordle {command} {options}")
    return lines
