"""The `export` and `import` commands."""

import sys
from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

import click

from wordle.app.import_export import export_to_file, import_into, read_import_file
from wordle.app.session import open_history
from wordle.cli import options
from wordle.core.stats import MAX_IMPORTED_GAMES, STANDARD_TRIES, Totals
from wordle.core.wording import plural
from wordle.errors import WordleError
from wordle.store.exchange import export_lines
from wordle.store.merge import MergeReport
from wordle.store.rows import HistoryContents
from wordle.system.console import is_terminal, print_lines, print_notices, read_line, show_progress

# The questions, in the order of the New York Times's statistics page.
_PLAYED = "Played"
_WIN_PERCENT = "Win %"
_CURRENT_STREAK = "Current streak"
_MAX_STREAK = "Max streak"
_WINS = tuple(f"Wins in {guesses}" for guesses in range(1, STANDARD_TRIES + 1))


@click.command()
@click.argument("path", metavar="[FILE]", type=options.FILE, required=False)
def export(path: str | None) -> None:
    """Write your whole history as JSON.

    \b
      wordle export games.json
      wordle export

    Without FILE, the JSON is printed. `wordle import` reads it on another computer.
    """
    contents = open_history(print_notices).contents()
    if path is None or path == "-":
        print_lines(*export_lines(contents))
    else:
        export_to_file(Path(path), contents)
        print_notices(f"Exported {plural(len(contents.rows), 'game')} to {path}.")


@click.command("import")
@click.argument("path", metavar="[FILE]", type=options.FILE, required=False)
def import_command(path: str | None) -> None:
    """Add another computer's games or another Wordle's stats.

    \b
      wordle import games.json        a file from `wordle export`
      wordle import history.sqlite3   a history file, even a damaged one
      wordle import stats.json        the stats of another Wordle
      wordle import                   type in the stats of another Wordle

    A stats file is the JSON that the New York Times's Wordle, the original game or react-wordle
    keeps. Its figures become the starting totals of your daily stats, and replace any that you
    imported before. If FILE is -, standard input is read.
    """
    now = datetime.now()
    incoming: HistoryContents | Totals
    if path is None:
        incoming = _ask_for_totals(now.date())
    else:
        incoming = read_import_file(path, now.date(), print_notices)
    with show_progress("Importing"):
        report = import_into(open_history(print_notices), incoming, now)
    game_count = 0 if isinstance(incoming, Totals) else len(incoming.rows)
    has_totals = isinstance(incoming, Totals) or bool(incoming.imported_totals)
    print_lines(*_describe_import(report, game_count, has_totals))


def _describe_import(report: MergeReport, game_count: int, has_totals: bool) -> list[str]:
    lines = []
    if game_count or not has_totals:
        known_count = game_count - report.added - report.updated
        verb = "was" if known_count == 1 else "were"
        lines.append(f"Added {plural(report.added, 'game')}; {known_count:,} {verb} here already.")
    if report.updated:
        lines.append(f"Brought {plural(report.updated, 'game')} up to date.")
    if report.second_attempts:
        games = plural(report.second_attempts, "game was", "games were")
        lines.append(f"{games} played in both places. The attempt that ended first counts.")
    totals = report.new_totals
    if totals is not None:
        lines.append(
            f"The daily's stats now build on {plural(totals.played, 'imported game')}: "
            f"{totals.won:,} won, streak {totals.current_streak:,}, best {totals.max_streak:,}."
        )
    return lines or ["These totals were here already."]


class _Conflict(NamedTuple):
    """Typed figures that contradict each other, and the questions that gave them."""

    description: str
    questions: Sequence[str]


def _ask_for_totals(today: date) -> Totals:
    """Ask for each figure. A person is also asked for the win rate, and can correct a mistake."""
    print_notices("Copy the figures from the other game's statistics. Press Ctrl-C to cancel.")
    is_person = is_terminal(sys.stdin)
    questions = [_PLAYED, _WIN_PERCENT, _CURRENT_STREAK, _MAX_STREAK, *_WINS]
    if not is_person:
        questions.remove(_WIN_PERCENT)
    figures = {question: _ask_for_number(question) for question in questions}

    while (conflict := _find_conflict(figures)) is not None:
        if not is_person:
            raise WordleError(
                f"Those totals cannot be right: {conflict.description}. Nothing was imported."
            )
        print_notices(
            f"Those figures conflict: {conflict.description}. Enter keeps a figure as it is."
        )
        for question in conflict.questions:
            figures[question] = _ask_for_number(question, previous=figures[question])

    wins = tuple(figures[question] for question in _WINS)
    lost = figures[_PLAYED] - sum(wins)
    return Totals(wins, lost, figures[_CURRENT_STREAK], figures[_MAX_STREAK], today)


def _find_conflict(figures: dict[str, int]) -> _Conflict | None:
    played = figures[_PLAYED]
    current_streak = figures[_CURRENT_STREAK]
    max_streak = figures[_MAX_STREAK]
    won = sum(figures[question] for question in _WINS)
    wins = plural(won, "win")

    if won > played:
        return _Conflict(
            f"that is {wins}, which is more than the {plural(played, 'game')} played",
            [_PLAYED, *_WINS],
        )
    percent = 100 * won / played if played else 0
    # Games differ in whether they round the percentage or cut it off.
    if abs(figures.get(_WIN_PERCENT, percent) - percent) >= 1:
        description = (
            f"{wins} in {plural(played, 'game')} is {percent:.0f}%, not {figures[_WIN_PERCENT]}%"
        )
        return _Conflict(description, [_PLAYED, _WIN_PERCENT, *_WINS])
    if current_streak > max_streak:
        description = (
            f"the current streak of {current_streak} is longer than the max streak of {max_streak}"
        )
        return _Conflict(description, [_CURRENT_STREAK, _MAX_STREAK])
    if max_streak > won:
        return _Conflict(
            f"the max streak of {max_streak} is more than the {wins}", [_MAX_STREAK, *_WINS]
        )
    return None


def _ask_for_number(question: str, previous: int | None = None) -> int:
    prompt = f"{question}: " if previous is None else f"{question} [{previous}]: "
    while (text := read_line(prompt)) is not None:
        digits = text.replace(",", "").removesuffix("%").strip()
        if not digits and previous is not None:
            return previous
        if digits.isdecimal() and int(digits) <= MAX_IMPORTED_GAMES:
            return int(digits)
        print_notices(
            f"{question} must be a whole number up to {MAX_IMPORTED_GAMES:,}, not {text[:20]!r}."
        )
    raise WordleError(f"The input ended before {question!r}. Nothing was imported.")
