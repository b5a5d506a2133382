"""export and import."""

from datetime import datetime
from pathlib import Path

import click

from wordle.app.context import open_history
from wordle.app.import_export import export_to, import_games, is_damaged_history, read_import
from wordle.cli import options
from wordle.core.stats import TRIES_ELSEWHERE, Totals
from wordle.core.wording import plural
from wordle.errors import WordleError
from wordle.store.exchange import export_lines
from wordle.store.history import microseconds
from wordle.store.merge import HistoryContents, MergeReport
from wordle.store.rows import ImportedTotals
from wordle.system.console import print_lines, print_notices, progress, read_line


@click.command()
@click.argument("path", metavar="[FILE]", type=options.FILE, required=False)
def export(path: str | None) -> None:
    """Write your whole history as JSON.

    \b
      wordle export games.json
      wordle export
    """
    history = open_history(print_notices)
    contents = HistoryContents(history.rows(), history.word_lists(), history.imported_totals())
    if path in (None, "-"):
        print_lines(*export_lines(contents))
    elif path:
        export_to(Path(path), contents)
        print_notices(f"Exported {plural(len(contents.rows), 'game')} to {path}.")


@click.command("import")
@click.argument("path", metavar="[FILE]", type=options.FILE, required=False)
def import_(path: str | None) -> None:
    """Merge in games or stats from elsewhere.

    \b
      wordle import games.json        an export, or - for stdin
      wordle import history.sqlite3   a history file, even a damaged one
      wordle import stats.json        another Wordle's stats
      wordle import                   it asks for your totals
    """
    now = datetime.now()
    contents = _ask_for_totals(now) if path is None else read_import(path, now)
    with progress("Importing"):
        added = import_games(open_history(print_notices), contents)
    if path and is_damaged_history(path):
        print_notices(
            f"{path} is damaged. {plural(len(contents.rows), 'game')} could be read in it."
        )
    print_lines(*_report(added, contents))


def _report(added: MergeReport, contents: HistoryContents) -> list[str]:
    lines = []
    if contents.rows or not contents.totals:
        known = len(contents.rows) - added.games - added.continued
        lines.append(
            f"Added {plural(added.games, 'game')}; {known:,} of the file's were here already."
        )
    if added.continued:
        lines.append(f"Brought {plural(added.continued, 'game')} up to date.")
    if added.rivals:
        games = plural(added.rivals, "game was", "games were")
        lines.append(f"{games} played in both places. The attempt that ended first counts.")
    if contents.totals and added.totals:
        totals = contents.totals.totals
        lines.append(
            f"The daily's stats now build on {plural(totals.played, 'game')} played elsewhere: "
            f"{totals.won:,} won, streak {totals.current_streak:,}, best {totals.max_streak:,}."
        )
    return lines or ["These totals were here already."]


def _ask_for_totals(now: datetime) -> HistoryContents:
    print_notices("Copy the figures from the other game's statistics. Ctrl-C leaves all as it is.")
    played, current, best = map(_ask_number, ("Played", "Current streak", "Max streak"))
    wins = tuple(_ask_number(f"Wins in {number + 1}") for number in range(TRIES_ELSEWHERE))
    try:
        if sum(wins) > played:
            raise ValueError(f"{sum(wins)} wins are more than the {played} games played")
        totals = Totals(wins, played - sum(wins), current, best, now.date()).checked()
    except ValueError as error:
        raise WordleError(
            f"Those totals cannot be right: {error}. Nothing was imported."
        ) from error
    return HistoryContents([], {}, ImportedTotals(totals, microseconds(now)))


def _ask_number(label: str) -> int:
    while (text := read_line(f"{label}: ")) is not None:
        if (digits := text.replace(",", "")).isdecimal():
            return int(digits)
        print_notices(f"{label} is a whole number, not {text[:20]!r}.")
    raise WordleError(f"The input ended before {label!r}. Nothing was imported.")
