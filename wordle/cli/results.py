"""share and stats."""

import shutil
import sys
from dataclasses import asdict
from datetime import date, datetime

import click

from wordle.app.world import open_history
from wordle.cli import options
from wordle.cli.choices import make_rules, say_json
from wordle.core.record import language_of
from wordle.core.rules import LENGTHS
from wordle.core.share import ASCII_SQUARES, share_text
from wordle.core.stats import Scope, summarise
from wordle.system import clipboard
from wordle.system.problem import Problem
from wordle.system.terminal.console import can_redraw, notify, say
from wordle.ui.views.charts import stats_panel
from wordle.ui.views.text import abreast, width
from wordle.ui.views.theme import Style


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
    history = open_history(notify)
    record = history.find(str(day)) if day else history.last_finished(datetime.now())
    if day and not (record and record.game.over):
        raise Problem(f"The daily of {day} is not finished. To play it: wordle daily {day}")
    if not record:
        raise Problem("There is no finished game to share. To play one: wordle play")
    say(share_text(record.game, ASCII_SQUARES if in_ascii else style.squares, replay=record.replay))
    if not no_copy:
        squares = ASCII_SQUARES if in_ascii else style.theme.squares
        notify(clipboard.copy(share_text(record.game, squares, replay=record.replay)))


@click.command()
@options.lang
@options.boards
@click.option("--length", type=options.within(LENGTHS), metavar="N", help="Only words this long.")
@click.option("--adversary", is_flag=True, help="The games against the adversary.")
@options.as_json
@options.theme
def stats(
    lang: str | None,
    boards: int | None,
    length: int | None,
    adversary: bool,
    as_json: bool,
    style: Style,
) -> None:
    """Show win rates, streaks and guess histograms.

    \b
      wordle stats
      wordle stats --lang es
      wordle stats --boards 4

    A daily counts as one if it was begun on its own day. All other games are practice.
    """
    rules = make_rules(boards=boards, adversary=adversary)
    scope = Scope(lang and language_of(lang), rules.boards, length, adversary)
    summary = summarise(open_history(notify).results(), date.today(), scope)
    if as_json:
        say_json({part: asdict(totals) | {"mean": totals.mean} for part, totals in summary.items()})
        return
    panels = [
        stats_panel(scope.title(part), totals, style, boards=rules.boards)
        for part, totals in summary.items()
        if not (adversary and part == "daily")
    ]
    both = abreast(panels, gap=6)  # One above the other, they overflow 24 rows.
    fits = can_redraw(sys.stdout) and width(both[0]) < shutil.get_terminal_size().columns
    say(*(both if fits else [line for panel in panels for line in ("", *panel)][1:]))
