"""share and stats."""

import shutil
import sys
from datetime import date
from typing import Any

import click

from wordle.app.past import finished_game
from wordle.app.words import choose_alphabet
from wordle.app.world import open_history
from wordle.cli import options
from wordle.cli.choices import is_typed, make_rules, say_json
from wordle.core.record import language_of
from wordle.core.rules import LENGTHS
from wordle.core.stats import Scope, summarise
from wordle.system.terminal.console import can_redraw, notify, say
from wordle.ui.loops.common import Preferences, copy_grid, grid
from wordle.ui.views.charts import stats_panel
from wordle.ui.views.text import abreast, width
from wordle.ui.views.theme import Style


@click.command()
@click.argument("name", type=options.GAME, required=False)
@click.option("--no-copy", is_flag=True, help="Only print the grid.")
@options.share_style
@options.lang
@options.boards
@options.theme
def share(
    name: str | None, no_copy: bool, lang: str | None, boards: int | None, **looks: Any
) -> None:
    """Print and copy the grid of a finished game.

    \b
      wordle share              the last one
      wordle share 2026-03-14   that day's daily
      wordle share CK6J3JA      any other, by its name in `wordle history`
    """
    rules = make_rules(alphabet=choose_alphabet(lang), boards=boards)
    record, preferences = finished_game(open_history(notify), name, rules), Preferences(**looks)
    say(grid(record, preferences))
    if not no_copy:
        notify(copy_grid(record, preferences))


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
    # A saved length is for playing. It would leave the daily out here.
    scope = Scope(
        lang and language_of(lang), rules.boards, length if is_typed("length") else None, adversary
    )
    history = open_history(notify)
    results, carried = history.results(), history.carried()
    summary = summarise(results, date.today(), scope, carried.totals if carried else None)
    if as_json:
        say_json(
            {part: totals._asdict() | {"mean": totals.mean} for part, totals in summary.items()}
        )
        return
    panels = [
        stats_panel(scope.title(part), totals, style, boards=rules.boards)
        for part, totals in summary.items()
        if not (adversary and part == "daily")
    ]
    both = abreast(panels, gap=6)  # One above the other, they overflow 24 rows.
    fits = can_redraw(sys.stdout) and width(both[0]) < shutil.get_terminal_size().columns
    say(*(both if fits else [line for panel in panels for line in ("", *panel)][1:]))
