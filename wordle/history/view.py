"""Views of past games: the list of games, and a month of dailies as a calendar."""

from calendar import Calendar, monthrange
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import accumulate, groupby
from typing import NamedTuple

from wordle.core.game import hint_count
from wordle.core.record import GameRecord
from wordle.core.scoring import Mark
from wordle.core.share import score_text
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import format_with_count
from wordle.history.listing import HistoryEntry
from wordle.history.stats import GameResult, counts_as_daily
from wordle.terminal.text import STANDARD_COLUMNS, clip, pad, stack, width, wrap, wrap_all
from wordle.terminal.theme import Style

# A longer date, name, result or word does not widen its column, but continues on the next line.
_MAX_CELL_WIDTHS = (10, 22, 10, 11)
_COLUMN_GAP = 2
_DAY_WIDTH = len("31(+12)")  # This is the longest text that a day of the calendar can have.
_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip
_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def history_table(games: Sequence[HistoryEntry], style: Style) -> list[str]:
    """List the games within 80 columns. An unfinished game's answer is never shown."""
    rows = [_history_cells(game, style) for game in games]
    if style.screen_reader:
        return [", ".join(cell for cell in row if cell) + "." for row in rows]
    labels = [_("Date"), _("Name"), _("Result"), _("Word"), _("Notes")]
    widths = [
        max((width(cell) for cell in column if width(cell) <= limit), default=0) + _COLUMN_GAP
        for limit, *column in zip(_MAX_CELL_WIDTHS, labels, *rows, strict=False)
    ]
    starts = [0, *accumulate(widths)]
    header = [style.bold(line) for line in _place_cells(labels, starts)]
    return header + [line for row in rows for line in _place_cells(row, starts)]


def _place_cells(cells: Sequence[str], starts: Sequence[int]) -> list[str]:
    """Put each cell in its column, on a new line if the cell before it reaches that far."""
    lines = [cells[0]]
    for cell, start in zip(cells[1:], starts[1:], strict=True):
        for part in filter(None, wrap(cell, STANDARD_COLUMNS - start)):
            if width(lines[-1]) + _COLUMN_GAP > start:
                lines.append("")
            lines[-1] = pad(lines[-1], start) + part
    return lines


def _history_cells(listed: HistoryEntry, style: Style) -> list[str]:
    record = listed.record
    game = record.game
    words = game.rules.alphabet.upper(" ".join(record.spelled_answers)) if game.over else ""
    if not game.over:
        result = style.in_colour_of(Mark.PRESENT, _("open"))
    elif style.screen_reader:
        result = _spoken_result(game.won_in)
    elif game.won:
        result = style.in_colour_of(Mark.CORRECT, score_text(game, style.squares))
    else:
        result = score_text(game, style.squares)
    day = game.puzzle.day or record.begun
    return [day.isoformat(), listed.name, result, words, ", ".join(_history_notes(listed))]


def _history_notes(listed: HistoryEntry) -> list[str]:
    record = listed.record
    game = record.game
    notes = []
    if record.kind.category == "daily":
        is_on_time = counts_as_daily(game.puzzle.day, record.begun)
        notes.append(_("daily") if is_on_time else _("caught up"))
    if not game.over:
        guesses = len(game.guesses)
        message = ngettext("{count} guess", "{count} guesses", guesses)
        notes.append(format_with_count(message, guesses))
    hints = hint_count(game)
    if record.was_helped:
        notes.append(_("helped"))
    elif hints > 0:
        message = ngettext("{count} hint", "{count} hints", hints)
        notes.append(format_with_count(message, hints))
    if game.given_up:
        notes.append(_("given up"))
    if record.replay:
        notes.append(_("replay"))
    if listed.is_second_attempt:
        notes.append(_("second attempt, not counted"))
    return notes


class DailyMonth(NamedTuple):
    """One month of one daily.

    Attributes:
        first_day: The first day of the month.
        dailies: The games that were played, by the date of their puzzle.
        elsewhere: The games from other Wordles, of any month.
        today: Today's date.
        playing_since: When the player first played this daily. No earlier day counts as missed.
    """

    first_day: date
    dailies: Mapping[date, GameRecord]
    elsewhere: Sequence[GameResult]
    today: date
    playing_since: date | None


class _Day(NamedTuple):
    """What became of a day's puzzle: as a sign after its number, in words, and as a colour."""

    sign: str = ""
    description: str = ""
    mark: Mark | None = None
    is_late_win: bool = False


def calendar_month(month: DailyMonth, style: Style, columns: int) -> list[str]:
    """Draw the month as a grid of weeks, or describe it for a screen reader."""
    first_day = month.first_day
    name = _(_MONTHS[first_day.month - 1])
    title = f"{name} {first_day.year}"
    elsewhere = [game for game in month.elsewhere if game.begun.replace(day=1) == first_day]
    if style.screen_reader:
        sentences = _spoken_days(month, name)
        for game in sorted(elsewhere, key=lambda game: game.begun):
            message = _("{month} {day}, played elsewhere: {result}.")
            result = _spoken_result(game.won_in)
            sentences.append(message.format(month=name, day=game.begun.day, result=result))
        return [f"{title}.", *(sentences or [_("No games in this month.")])]

    weekdays = " ".join(f" {_(weekday)}".ljust(_DAY_WIDTH) for weekday in _WEEKDAYS)
    lines = [style.bold(title), "", style.faint(weekdays), ""]
    for week in Calendar().monthdayscalendar(first_day.year, first_day.month):
        # A day of another month has the number 0.
        days = [_day_cell(day, month, style) if day else "" for day in week]
        below = [_elsewhere_cell(day, elsewhere) for day in week]
        for cells in (days, below):
            lines.append(" ".join(pad(cell, _DAY_WIDTH) for cell in cells).rstrip(" "))
    legend = [_("(3) won in 3  (X) lost  (?) unfinished  (-) missed  (+3) caught up later")]
    if elsewhere:
        legend.append(_("[3] played elsewhere, on the day above it"))
    return stack([lines if lines[-1] else lines[:-1], wrap_all(legend, columns)])


def _elsewhere_cell(day: int, games: Sequence[GameResult]) -> str:
    scores = ",".join(str(game.won_in or "X") for game in games if game.begun.day == day)
    return clip(f" [{scores}]", _DAY_WIDTH) if scores else ""


def _spoken_days(month: DailyMonth, name: str) -> list[str]:
    """Give a sentence for each run of days with the same result."""
    _weekday, day_count = monthrange(month.first_day.year, month.first_day.month)
    days = range(1, day_count + 1)
    sentences = []
    for result, run in groupby(days, lambda day: _describe_day(day, month).description):
        numbers = list(run)
        first, last = numbers[0], numbers[-1]
        if first < last:
            message = _("{month} {day} to {last_day}: {result}.")
        else:
            message = _("{month} {day}: {result}.")
        if result:
            sentences.append(message.format(month=name, day=first, last_day=last, result=result))
    return sentences


def _describe_day(number: int, month: DailyMonth) -> _Day:
    day = month.first_day.replace(day=number)
    record = month.dailies.get(day)
    if record is None:
        if day == month.today:
            return _Day(description=_("not played yet"))
        was_playing = month.playing_since is not None and month.playing_since <= day
        return _Day("-", _("missed")) if was_playing and day < month.today else _Day()
    if not record.game.over:
        return _Day("?", _("unfinished"), Mark.PRESENT)
    guesses = record.game.won_in
    if counts_as_daily(day, record.begun):
        mark = Mark.CORRECT if guesses else Mark.ABSENT
        return _Day(str(guesses or "X"), _spoken_result(guesses), mark)
    if not guesses:
        return _Day("+X", _("caught up, lost"))
    description = _("caught up, won in {guesses}").format(guesses=guesses)
    return _Day(f"+{guesses}", description, is_late_win=True)


def _day_cell(number: int, month: DailyMonth, style: Style) -> str:
    day = _describe_day(number, month)
    text = f"{number}({day.sign})" if day.sign else str(number)
    if len(text) < _DAY_WIDTH:
        text = f" {text}".ljust(_DAY_WIDTH)
    if day.is_late_win:
        return style.in_colour_of(Mark.CORRECT, text)
    if style.has_colour and day.mark is not None:
        return style.filled(text, style.theme.marks[day.mark])
    is_today = month.first_day.replace(day=number) == month.today
    return style.bold(text) if is_today else style.faint(text)


def _spoken_result(won_in: int) -> str:
    return _("won in {guesses}").format(guesses=won_in) if won_in else _("lost")
