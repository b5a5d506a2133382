"""share and stats."""

import shutil
import sys
from datetime import date

import click

from wordle.cli import options
from wordle.cli.wiring import open_history, say_json
from wordle.core.share import ASCII_SQUARES, share_text
from wordle.core.stats import summarise
from wordle.system.problem import Problem
from wordle.ui.charts import stats_panel
from wordle.ui.console import can_redraw, notify, say
from wordle.ui.sharing import copy_grid
from wordle.ui.text import beside, width
from wordle.ui.theme import Style


@click.command()
@click.argument("day", metavar="[DATE]", type=options.DAY, required=False)
@click.option("--no-copy", is_flag=True, help="Only print the grid.")
@click.option("--ascii", "in_ascii", is_flag=True, help="Use G, Y and - in place of emoji.")
@options.theme
def share(day: date | None, no_copy: bool, in_ascii: bool, style: Style) -> None:
    """Print and copy the grid of a finished game.

    \b
      wordle share              the last one
      wordle share 2026-03-14   that day's daily
    """
    history = open_history()
    record = history.daily(day) if day else history.last_finished()
    if day and not (record and record.game.over):
        raise Problem(f"The daily of {day} is not finished. To play it: wordle daily {day}")
    if not record:
        raise Problem("There is no finished game to share. To play one: wordle play")
    say(share_text(record.game, ASCII_SQUARES if in_ascii else style.squares))
    if not no_copy:
        notify(copy_grid(record.game, ASCII_SQUARES if in_ascii else style.theme.squares))


@click.command()
@options.as_json
@options.theme
def stats(as_json: bool, style: Style) -> None:
    """Show win rates, streaks and guess histograms.

    A daily counts as one if it was begun on its own day. All other games are practice.
    """
    summary = summarise(open_history().results(), date.today())
    if as_json:
        say_json({name: totals._asdict() for name, totals in summary.items()})
        return
    daily, practice = (stats_panel(name, totals, style) for name, totals in summary.items())
    both = beside(daily, practice, gap=6)  # One above the other, they overflow 24 rows.
    fits = can_redraw(sys.stdout) and max(map(width, both)) < shutil.get_terminal_size().columns
    say(*(both if fits else [*daily, "", *practice]))
