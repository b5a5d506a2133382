"""The `export`, `import` and `sync` commands."""

import os
import sys
from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

import click

from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import format_number, format_with_count
from wordle.errors import UsageError, WordleError
from wordle.files.paths import settings_path
from wordle.history.exchange import export_lines
from wordle.history.merge import MergeReport
from wordle.history.rows import HistoryContents
from wordle.history.store import open_history
from wordle.history.sync import open_synced_history, sync_folder
from wordle.history.totals import MAX_IMPORTED_GAMES, Totals
from wordle.history.transfer import (
    describe_replaced_games,
    export_to_file,
    import_into,
    read_import_file,
)
from wordle.settings.file import write_setting
from wordle.terminal import options
from wordle.terminal.console import (
    is_terminal,
    print_lines,
    print_notices,
    read_line,
    show_progress,
)

# The questions, in the order of the New York Times's statistics page.
_PLAYED = N_("Played")
_WIN_PERCENT = N_("Win %")
_CURRENT_STREAK = N_("Current streak")
_MAX_STREAK = N_("Max streak")
_WINS = (
    N_("Wins in 1"),
    N_("Wins in 2"),
    N_("Wins in 3"),
    N_("Wins in 4"),
    N_("Wins in 5"),
    N_("Wins in 6"),
)


@click.command()
@click.argument("path", metavar="[FILE]", type=options.FILE, required=False)
def export(path: str | None) -> None:
    """Write your whole history as JSON.

    \b
      wordle export games.json
      wordle export

    `wordle import` reads it on another computer. If FILE is an export already, it keeps its games
    and gains yours. Without FILE, a pipe gets the JSON, and a terminal asks for a name.
    """
    if path is None and is_terminal(sys.stdout):
        # Printing the export would show the answers of the open games.
        name = read_line(_("File to export to: ")) if is_terminal(sys.stdin) else None
        if not name:
            raise UsageError(_("The export needs a file name: wordle export games.json"))
        path = os.path.expanduser(name)
    history = open_synced_history(print_notices)
    if path is None or path == "-":
        print_lines(*export_lines(history.contents()))
        return

    contents, report = export_to_file(Path(path), history)
    count = len(contents.rows)
    message = ngettext(
        "Exported {count} game to {path}.", "Exported {count} games to {path}.", count
    )
    print_notices(format_with_count(message, count, path=path))
    if report is not None:
        kept = count - report.added
        message = ngettext(
            "The file kept the {count} game that it had, and gained {added}.",
            "The file kept the {count} games that it had, and gained {added}.",
            kept,
        )
        print_notices(format_with_count(message, kept, added=format_number(report.added)))
        print_notices(*describe_replaced_games(report))


@click.command("import")
@click.argument("path", metavar="[FILE]", type=options.FILE, required=False)
@click.option(
    "--replace/--add",
    default=None,
    help="Put these stats in place of the last ones that you imported, or count them as another "
    "game's. By default, this is worked out from the figures.",
)
def import_command(path: str | None, replace: bool | None) -> None:
    """Add another computer's games or another Wordle's stats.

    \b
      wordle import games.json        a file from `wordle export`
      wordle import history.sqlite3   a history file, even a damaged one
      wordle import stats.json        the stats of another Wordle
      wordle import                   type in the stats of another Wordle

    A stats file is the JSON that the New York Times's Wordle, the original game or react-wordle
    keeps. Its figures are added to your daily stats. Totals from different games add up, and newer
    totals from the same game replace the older ones. If FILE is -, standard input is read.
    """
    now = datetime.now()
    incoming: HistoryContents | Totals
    if path is None:
        incoming = _ask_for_totals(now.date())
    else:
        incoming = read_import_file(path, now.date(), print_notices)
    if replace is not None and not isinstance(incoming, Totals):
        raise UsageError(_("--replace and --add are only for another Wordle's stats."))
    with show_progress(_("Importing")):
        report = import_into(open_history(print_notices), incoming, now, replace)
    if isinstance(incoming, Totals):
        print_lines(
            *_describe_totals(report)
            or [_("These totals were here already, or newer ones from the same game were.")]
        )
        if report.totals_before and replace is None:
            print_notices(
                _(
                    "If that is wrong, import them again with --add (they are from a different "
                    "game) or --replace (they correct your last import)."
                )
            )
    else:
        print_lines(*_describe_games(report, len(incoming.rows)), *_describe_totals(report))


@click.command()
@click.argument("folder", type=options.FILE, required=False)
@click.pass_context
def sync(context: click.Context, folder: str | None) -> None:
    """Keep your games in step on several computers.

    \b
      wordle sync ~/Dropbox/wordle   set it up, once on each computer
      wordle sync                    sync now
      wordle config sync --unset     stop syncing

    FOLDER is one that Dropbox, Syncthing or a USB stick carries between the computers. From then
    on, the program takes in their games when it starts, and writes yours when you leave a game.
    """
    chosen = (context.default_map or {}).get("sync") if folder is None else folder
    if not chosen:
        raise UsageError(_("Name a folder that your computers share: wordle sync FOLDER"))
    path = Path(os.path.abspath(os.path.expanduser(chosen)))
    # A missing parent, or a saved folder that is missing, may be on a disk that is not plugged in.
    if folder and path.parent.is_dir() and not path.exists():
        path.mkdir()
    with show_progress(_("Importing")):
        added = sum(report.added for report in sync_folder(path, print_notices, read_all=True))
    message = ngettext("Added {count} game.", "Added {count} games.", added)
    print_lines(format_with_count(message, added))
    if folder:
        write_setting(settings_path(), "sync", str(path))
    print_notices(_("Your games are synced through {path}").format(path=path))


def _describe_games(report: MergeReport, game_count: int) -> list[str]:
    message = ngettext("Added {count} game.", "Added {count} games.", report.added)
    lines = [format_with_count(message, report.added)]
    if count := game_count - report.added - report.updated:
        message = ngettext("{count} was here already.", "{count} were here already.", count)
        lines[0] += " " + format_with_count(message, count)
    if count := report.updated - len(report.replaced):
        message = ngettext(
            "Brought {count} game up to date.", "Brought {count} games up to date.", count
        )
        lines.append(format_with_count(message, count))
    if count := report.second_attempts:
        message = ngettext(
            "{count} game was played in both places. The attempt that ended first counts.",
            "{count} games were played in both places. The attempt that ended first counts.",
            count,
        )
        lines.append(format_with_count(message, count))
    if count := report.replays:
        message = ngettext(
            "{count} challenge repeats an earlier game's word, so it is kept but not counted.",
            "{count} challenges repeat an earlier game's word, so they are kept but not counted.",
            count,
        )
        lines.append(format_with_count(message, count))
    if count := report.events:
        message = ngettext(
            "Added {count} practice record.", "Added {count} practice records.", count
        )
        lines.append(format_with_count(message, count))
    return lines + describe_replaced_games(report)


def _describe_totals(report: MergeReport) -> list[str]:
    """Say which totals were added and which were replaced, or nothing if none changed."""
    before = {totals.figures: totals for totals in report.totals_before}
    after = {totals.figures: totals for totals in report.totals_after}
    if before.keys() == after.keys():
        return []
    lines = []
    for old in before.values():
        if old.figures not in after:
            message = ngettext(
                "Replaced the same game's older totals: {count} game, imported on {date}.",
                "Replaced the same game's older totals: {count} games, imported on {date}.",
                old.played,
            )
            lines.append(format_with_count(message, old.played, date=old.day))
    if before and len(after) > len(before):
        lines.append(_("Added the totals of a different game to those that you imported before."))
    played = sum(totals.played for totals in after.values())
    won = sum(totals.won for totals in after.values())
    message = ngettext(
        "The daily's stats now build on {count} imported game: {won} won.",
        "The daily's stats now build on {count} imported games: {won} won.",
        played,
    )
    return [*lines, format_with_count(message, played, won=format_number(won))]


class _Conflict(NamedTuple):
    """Typed figures that contradict each other, and the questions that gave them."""

    description: str
    questions: Sequence[str]


def _ask_for_totals(today: date) -> Totals:
    """Ask for each figure. A person is also asked for the win rate, and can correct a mistake."""
    print_notices(_("Copy the figures from the other game's statistics. Press Ctrl-C to cancel."))
    is_person = is_terminal(sys.stdin)
    questions = [_PLAYED, _WIN_PERCENT, _CURRENT_STREAK, _MAX_STREAK, *_WINS]
    if not is_person:
        questions.remove(_WIN_PERCENT)
    figures = {question: _ask_for_number(question) for question in questions}

    while (conflict := _find_conflict(figures)) is not None:
        if not is_person:
            message = _("Those totals cannot be right: {reason}. Nothing was imported.")
            raise WordleError(message.format(reason=conflict.description))
        message = _("Those figures conflict: {reason}. Enter keeps a figure as it is.")
        print_notices(message.format(reason=conflict.description))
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

    if won > played:
        message = _("the wins add up to {won}, which is more than the {played} played")
        return _Conflict(message.format(won=won, played=played), [_PLAYED, *_WINS])
    percent = 100 * won / played if played else 0
    # Games differ in whether they round the percentage or cut it off.
    if abs(figures.get(_WIN_PERCENT, percent) - percent) >= 1:
        description = _("winning {won} of {played} is {percent}%, not {typed}%").format(
            won=won, played=played, percent=round(percent), typed=figures[_WIN_PERCENT]
        )
        return _Conflict(description, [_PLAYED, _WIN_PERCENT, *_WINS])
    if current_streak > max_streak:
        message = _("the current streak of {current} is longer than the best streak of {best}")
        description = message.format(current=current_streak, best=max_streak)
        return _Conflict(description, [_CURRENT_STREAK, _MAX_STREAK])
    if max_streak > won:
        message = _("the best streak of {best} is more than the number of wins, {won}")
        return _Conflict(message.format(best=max_streak, won=won), [_MAX_STREAK, *_WINS])
    return None


def _ask_for_number(question: str, previous: int | None = None) -> int:
    label = _(question)
    prompt = f"{label}: " if previous is None else f"{label} [{previous}]: "
    while (text := read_line(prompt)) is not None:
        digits = text.replace(",", "").removesuffix("%").strip()
        if not digits and previous is not None:
            return previous
        if digits.isdecimal() and int(digits) <= MAX_IMPORTED_GAMES:
            return int(digits)
        message = _("{question} must be a whole number up to {count}, not {text}.")
        print_notices(
            format_with_count(message, MAX_IMPORTED_GAMES, question=label, text=repr(text[:20]))
        )
    message = _("The input ended before {question}. Nothing was imported.")
    raise WordleError(message.format(question=repr(label)))
