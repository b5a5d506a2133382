"""history and calendar."""

import re
import shutil
import sys
from datetime import date
from typing import Any

import click

from wordle.app.context import open_history
from wordle.app.history import HistoryEntry, entries, finished_game
from wordle.app.words import choose_alphabet
from wordle.cli import options
from wordle.cli.resolve import given_on_command_line, make_rules, print_json
from wordle.core.hints import hint_count
from wordle.core.record import daily_id, language_of
from wordle.core.rules import LENGTHS
from wordle.core.stats import StatsFilter, summarise
from wordle.system.console import can_redraw, print_lines, print_notices
from wordle.ui.common import Preferences, copy_grid, grid
from wordle.ui.views.calendar import month_grid, month_in_words
from wordle.ui.views.charts import stats_panel
from wordle.ui.views.history_table import history_table
from wordle.ui.views.text import abreast, width
from wordle.ui.views.theme import Style

_USUAL_LIMIT = 20


@click.command()
@click.option(
    "--limit",
    type=click.IntRange(1),
    metavar="N",
    help=f"So many games; by default {_USUAL_LIMIT}, or all in JSON.",
)
@options.lang
@options.as_json
@options.theme
def history(limit: int | None, lang: str | None, as_json: bool, style: Style) -> None:
    """List your games, newest first.

    \b
      wordle history --limit 50
      wordle share 2026-03-14
      wordle review --game CK6J3JA

    A game's name here is what share and review take.
    """
    games = entries(open_history(print_notices))
    if lang and given_on_command_line("lang"):
        games = [game for game in games if language_of(game.row.lang) == language_of(lang)]
    shown = games[: limit or (None if as_json else _USUAL_LIMIT)]
    if as_json:
        print_json({"games": list(map(_game_as_json, shown))})
    elif shown:
        print_lines(*history_table([(game.name, game.record, game.rival) for game in shown], style))
        if len(shown) < len(games):
            print_notices(f"The last {len(shown):,} of {len(games):,}. --limit shows more.")
    else:
        print_lines("No games yet. To play one: wordle play")


def _game_as_json(entry: HistoryEntry) -> dict[str, object]:
    record, game = entry.record, entry.record.game
    return {
        "name": entry.name,
        "kind": record.kind.value,
        "date": str(game.puzzle.day or record.begun),
        "lang": language_of(record.source.lang),
        "tries": game.rules.tries,
        "guesses": game.guesses,
        "won": game.won,
        "over": game.over,
        "answers": game.puzzle.answers if game.over else None,
        "hints": hint_count(game),
        "counted": game.over and not (record.replay or entry.rival),
    }


def _month(text: str) -> date:
    parts = re.fullmatch(r"(\d{4})-(0?[1-9]|1[0-2])", text.strip())
    if parts and int(parts[1]):
        return date(int(parts[1]), int(parts[2]), 1)
    try:
        return options.parse_past_date(text).replace(day=1)
    except ValueError:
        raise ValueError(f"{text!r} is not a month as YYYY-MM.") from None


@click.command()
@click.argument(
    "month", metavar="[YYYY-MM]", type=options.ParsedType("month", _month), required=False
)
@options.lang
@options.boards
@options.screen_reader
@options.theme
def calendar(
    month: date | None, lang: str | None, boards: int | None, screen_reader: bool, style: Style
) -> None:
    """Show a month of dailies.

    \b
      wordle calendar
      wordle calendar 2026-03 --lang es
      wordle daily 2026-03-14
    """
    today = date.today()
    month = month or today.replace(day=1)
    rules = make_rules(alphabet=choose_alphabet(lang), boards=boards)
    found = open_history(print_notices).dailies(month)
    dailies = {day: record for day, record in found if record.id == daily_id(day, rules)}
    if screen_reader:
        print_lines(*month_in_words(month, dailies, today))
    else:
        print_lines(*month_grid(month, dailies, today, style))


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
    record, preferences = (
        finished_game(open_history(print_notices), name, rules),
        Preferences(**looks),
    )
    print_lines(grid(record, preferences))
    if not no_copy:
        print_notices(copy_grid(record, preferences))


@click.command()
@options.lang
@options.boards
@click.option(
    "--length", type=options.int_range(LENGTHS), metavar="N", help="Only words this long."
)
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
    scope = StatsFilter(
        lang and language_of(lang),
        rules.boards,
        length if given_on_command_line("length") else None,
        adversary,
    )
    history = open_history(print_notices)
    results, imported_totals = history.results(), history.imported_totals()
    summary = summarise(
        results, date.today(), scope, imported_totals.totals if imported_totals else None
    )
    if as_json:
        print_json(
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
    print_lines(*(both if fits else [line for panel in panels for line in ("", *panel)][1:]))
