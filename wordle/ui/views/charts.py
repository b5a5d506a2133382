"""Histograms, and the stats around them."""

from collections.abc import Mapping
from math import ceil

from wordle.core.scoring import Mark
from wordle.core.stats import Stats
from wordle.ui.views.theme import BOLD, GREY, Style


def histogram(
    counts: Mapping[int, int], style: Style, columns: int, highlight: int | None = None
) -> list[str]:
    """A bar for each number of guesses. With a `highlight`, only that one is coloured."""
    most, digits = max([*counts.values(), 1]), len(str(max(counts, default=0)))
    axis = style.tint(style.art("│"), GREY)
    lines = []
    for guesses, count in counts.items():
        bar = style.art("▇" * ceil(columns * count / most))
        lit = highlight in (None, guesses)
        bar = style.tint_as(bar, Mark.CORRECT) if lit else style.tint(bar, GREY)
        lines.append(f"{guesses:>{digits}} {axis}{bar} {count:,}")
    return lines


def stats_panel(
    title: str,
    stats: Stats,
    style: Style,
    columns: int = 24,
    highlight: int | None = None,
    boards: int = 1,
) -> list[str]:
    figures = {
        "Played": f"{stats.played:,}",
        "Win rate": _win_rate(stats),
        "Mean guesses": "-" if stats.mean is None else f"{stats.mean:.2f}",
        "Current streak": f"{stats.current_streak:,}",
        "Best streak": f"{stats.max_streak:,}",
    }
    possible = {guesses: wins for guesses, wins in stats.distribution.items() if guesses >= boards}
    return [
        style.effect(title, BOLD),
        *(f"{label:<15}{style.effect(f'{value:>6}', BOLD)}" for label, value in figures.items()),
        "",
        *histogram(possible, style, columns, highlight),
    ]


def stats_line(stats: Stats) -> str:
    return f"Won {stats.won}/{stats.played}, streak {stats.current_streak}, best {stats.max_streak}"


def _win_rate(stats: Stats) -> str:
    if not stats.played:
        return "-"
    percent = round(100 * stats.won / stats.played)
    return f"{percent if stats.won == stats.played else min(percent, 99)}%"
