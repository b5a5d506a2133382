"""Statistics as figures and bar charts."""

from collections.abc import Mapping
from math import ceil

from wordle.core.scoring import Mark
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_decimal, format_number, format_with_count
from wordle.history.stats import Stats
from wordle.terminal.text import align_right, block_width, clip, pad, width
from wordle.terminal.theme import Style

LOST = 0  # The key under which a histogram has its lost games.
_BAR_WIDTH = 24  # This is the length of the longest bar, where there is room for it.
# These keep panels of the same width, whatever their figures are.
_MIN_LABEL_WIDTH = len("Current streak ")
_FIGURE_WIDTH = len("10,000")
_GAP_BETWEEN_FIGURES = 3
# A standard game has six ways to win and one to lose. More bars than that do not fit beside it.
_MAX_SUMMARY_BARS = 7
# Besides its bar and its count, a line of a histogram needs room for a label, the axis and spaces.
_HISTOGRAM_LABEL_COLUMNS = 6


def histogram(
    counts: Mapping[int, int], style: Style, bar_width: int, highlight: int | None = None
) -> list[str]:
    """Draw a bar for each number of guesses. If `highlight` is given, only that bar is coloured."""
    if style.screen_reader:
        return [_spoken_bar(guesses, count) for guesses, count in counts.items() if count]
    highest_count = max([*counts.values(), 1])
    label_width = len(str(max(counts, default=0)))
    axis = style.faint(style.graphics("│"))
    lines = []
    for guesses, count in counts.items():
        bar = style.graphics("▇" * ceil(bar_width * count / highest_count))
        if highlight is not None and guesses != highlight:
            bar = style.faint(bar)
        else:
            bar = style.in_colour_of(Mark.PRESENT if guesses == LOST else Mark.CORRECT, bar)
        label = "X" if guesses == LOST else str(guesses)
        lines.append(f"{label:>{label_width}} {axis}{bar} {format_number(count)}")
    return lines


def stats_panel(
    title: str,
    stats: Stats,
    style: Style,
    highlight: int | None = None,
    boards: int = 1,
    bar_width: int = _BAR_WIDTH,
) -> list[str]:
    """Draw all the figures of one category of games, and its histogram."""
    bars = histogram(_outcomes(stats, boards), style, bar_width, highlight)
    mean = "-" if stats.mean is None else format_decimal(stats.mean, 2)
    if style.screen_reader:
        lines = [spoken_stats(title, stats)]
        if stats.won:
            message = _("Win rate {rate}. Mean guesses {mean}.")
            lines.append(message.format(rate=_win_rate(stats), mean=mean))
        return lines + bars

    figures = {
        _("Played"): format_number(stats.played),
        _("Win rate"): _win_rate(stats),
        _("Mean guesses"): mean,
        _("Current streak"): format_number(stats.current_streak),
        _("Best streak"): format_number(stats.max_streak),
    }
    label_width = max(block_width(list(figures)) + 1, _MIN_LABEL_WIDTH)
    lines = [
        pad(label, label_width) + style.bold(align_right(value, _FIGURE_WIDTH))
        for label, value in figures.items()
    ]
    return [style.bold(title), *lines, "", *bars]


def stats_summary(
    title: str, stats: Stats, style: Style, columns: int, highlight: int, boards: int
) -> list[str]:
    """Draw the main figures and the histogram in a small space, for the end of a game."""

    def figure(label: str, value: str) -> str:
        return f"{label} {style.bold(value)}"

    current_streak = figure(_("Current streak"), format_number(stats.current_streak))
    best_streak = figure(_("Best streak"), format_number(stats.max_streak))
    played = figure(_("Played"), format_number(stats.played))
    win_rate = figure(_("Win rate"), _win_rate(stats))
    left_width = block_width([current_streak, played]) + _GAP_BETWEEN_FIGURES
    lines = [pad(current_streak, left_width) + best_streak, pad(played, left_width) + win_rate]
    if block_width(lines) > columns:
        lines = [current_streak, best_streak]

    outcomes = _outcomes(stats, boards)
    if len(outcomes) > _MAX_SUMMARY_BARS:
        outcomes = {guesses: count for guesses, count in outcomes.items() if count > 0}
    count_width = width(format_number(stats.played))
    room_for_bars = max(columns - count_width - _HISTOGRAM_LABEL_COLUMNS, 1)
    bars = histogram(outcomes, style, min(room_for_bars, _BAR_WIDTH), highlight)
    heading = style.faint(style.graphics(f"{title} ".ljust(columns, "─")))
    return [clip(heading, columns), *lines, "", *bars]


def stats_line(stats: Stats) -> str:
    """Summarise the stats in one short line."""
    message = _("Won {won}/{played}, streak {streak}, best {best}")
    return message.format(
        won=stats.won, played=stats.played, streak=stats.current_streak, best=stats.max_streak
    )


def spoken_stats(title: str, stats: Stats) -> str:
    """Summarise the stats in two sentences."""
    message = ngettext(
        "{title}: {count} game played, {won} won.",
        "{title}: {count} games played, {won} won.",
        stats.played,
    )
    games = format_with_count(message, stats.played, title=title, won=stats.won)
    message = _("Current streak {streak}, best {best}.")
    streaks = message.format(streak=stats.current_streak, best=stats.max_streak)
    return f"{games} {streaks}"


def _outcomes(stats: Stats, boards: int) -> dict[int, int]:
    """Count the games by their guesses. A win takes at least one guess for each board."""
    wins = {guesses: count for guesses, count in stats.distribution.items() if guesses >= boards}
    return wins | {LOST: stats.played - stats.won}


def _spoken_bar(guesses: int, count: int) -> str:
    games = format_with_count(ngettext("{count} game", "{count} games", count), count)
    if guesses == LOST:
        return _("Lost: {games}.").format(games=games)
    return _("Won in {guesses}: {games}.").format(guesses=guesses, games=games)


def _win_rate(stats: Stats) -> str:
    if not stats.played:
        return "-"
    percent = round(100 * stats.won / stats.played)
    if stats.won < stats.played:
        percent = min(percent, 99)  # Rounding up to 100% would hide a loss.
    return f"{percent}%"
