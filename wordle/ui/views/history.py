"""Views of past games: the list of games, and a month of dailies as a calendar."""

from calendar import Calendar
from collections.abc import Mapping, Sequence
from datetime import date
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from wordle.core.game import hint_count
from wordle.core.record import GameKind, GameRecord
from wordle.core.scoring import Mark
from wordle.core.share import score_text
from wordle.core.stats import counts_as_daily
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import format_with_count
from wordle.ui.views.text import table, wrap
from wordle.ui.views.theme import Style

_MAX_NAME_WIDTH = 20
_DAY_WIDTH = 7
_MONTHS = (
    N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June"), N_("July"),
    N_("August"), N_("September"), N_("October"), N_("November"), N_("December"),
)  # fmt: skip
_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


class ListedGame(NamedTuple):
    """A game with its name, and whether an attempt on another computer counts instead of it."""

    name: str
    record: GameRecord
    is_second_attempt: bool


def history_table(games: Sequence[ListedGame], style: Style) -> list[str]:
    """List the games, one on each line. An open game's answer is never shown."""
    rows = [_history_cells(game, style) for game in games]
    if style.screen_reader:
        return [", ".join(cell for cell in row if cell) + "." for row in rows]
    header = [
        style.bold(label) for label in (_("Date"), _("Name"), _("Result"), _("Word"), _("Notes"))
    ]
    return table([header, *rows], max_width=_MAX_NAME_WIDTH)


def _history_cells(listed: ListedGame, style: Style) -> list[str]:
    record = listed.record
    game = record.game
    words = game.rules.alphabet.upper(" ".join(record.spelled_answers)) if game.over else ""
    if not game.over:
        result = style.in_colour_of(Mark.PRESENT, _("open"))
    elif style.screen_reader:
        result = _("won in {guesses}").format(guesses=game.won_in) if game.won else _("lost")
    elif game.won:
        result = style.in_colour_of(Mark.CORRECT, score_text(game, style.squares))
    else:
        result = score_text(game, style.squares)
    day = game.puzzle.day or record.begun
    return [day.isoformat(), listed.name, result, words, ", ".join(_history_notes(listed))]


def _history_notes(listed: ListedGame) -> list[str]:
    record = listed.record
    game = record.game
    notes = []
    if record.kind is GameKind.DAILY:
        notes.append(
            _("daily") if counts_as_daily(game.puzzle.day, record.begun) else _("caught up")
        )
    if not game.over:
        guesses = len(game.guesses)
        notes.append(
            format_with_count(ngettext("{count} guess", "{count} guesses", guesses), guesses)
        )
    if record.was_helped:
        notes.append(_("helped"))
    elif hints := hint_count(game):
        notes.append(format_with_count(ngettext("{count} hint", "{count} hints", hints), hints))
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
        today: Today's date.
        playing_since: When the player first played this daily. No earlier day counts as missed.
    """

    first_day: date
    dailies: Mapping[date, GameRecord]
    today: date
    playing_since: date | None


class _DayState(Enum):
    """What became of a day's puzzle. Each value is the day's sign, and the same in words."""

    WON = "{guesses}", N_("won in {guesses}")
    LOST = "X", N_("lost")
    UNFINISHED = "?", N_("unfinished")
    MISSED = "-", N_("missed")
    WON_LATER = "+{guesses}", N_("caught up, won in {guesses}")
    LOST_LATER = "+X", N_("caught up, lost")
    WAITING = "", N_("not played yet")
    BLANK = "", ""


_DAY_COLOURS = {
    _DayState.WON: Mark.CORRECT,
    _DayState.UNFINISHED: Mark.PRESENT,
    _DayState.LOST: Mark.ABSENT,
}


def calendar_month(month: DailyMonth, style: Style, columns: int) -> list[str]:
    """Draw the month as a grid of weeks, or describe it for a screen reader."""
    first_day = month.first_day
    title = f"{_(_MONTHS[first_day.month - 1])} {first_day.year}"
    if style.screen_reader:
        return [f"{title}.", *(_spoken_days(month) or [_("No games in this month.")])]

    weekdays = " ".join(f" {_(name)}".ljust(_DAY_WIDTH) for name in _WEEKDAYS)
    lines = [style.bold(title), "", style.faint(weekdays)]
    for week in Calendar().monthdayscalendar(first_day.year, first_day.month):
        cells = [
            _day_cell(first_day.replace(day=number), month, style) if number else " " * _DAY_WIDTH
            for number in week
        ]
        lines += ["", " ".join(cells)]
    legend = _("(3) won in 3  (X) lost  (?) unfinished  (-) missed  (+3) caught up later")
    return [*lines, "", *wrap(legend, columns)]


def _spoken_days(month: DailyMonth) -> list[str]:
    """Give a sentence for each day that was played, and one for each run of missed days."""
    first_day = month.first_day
    numbers = Calendar().itermonthdays(first_day.year, first_day.month)
    days = [first_day.replace(day=number) for number in numbers if number]

    def group_key(day: date) -> object:
        state = _day_state(day, month)
        return state if state in (_DayState.MISSED, _DayState.BLANK) else day

    sentences = []
    for _key, group in groupby(days, group_key):
        first, *later = group
        state = _day_state(first, month)
        if state is _DayState.BLANK:
            continue
        if later:
            sentence = _("{month} {day} to {last_day}: {result}.")
        else:
            sentence = _("{month} {day}: {result}.")
        sentences.append(
            sentence.format(
                month=_(_MONTHS[first.month - 1]),
                day=first.day,
                last_day=later[-1].day if later else None,
                result=_with_guesses(_(state.value[1]), month.dailies.get(first)),
            )
        )
    return sentences


def _day_state(day: date, month: DailyMonth) -> _DayState:
    record = month.dailies.get(day)
    if record is None:
        if day == month.today:
            return _DayState.WAITING
        was_playing = month.playing_since is not None and month.playing_since <= day
        return _DayState.MISSED if was_playing and day < month.today else _DayState.BLANK
    if not record.game.over:
        return _DayState.UNFINISHED
    if counts_as_daily(day, record.begun):
        return _DayState.WON if record.game.won else _DayState.LOST
    return _DayState.WON_LATER if record.game.won else _DayState.LOST_LATER


def _day_cell(day: date, month: DailyMonth, style: Style) -> str:
    state = _day_state(day, month)
    sign = _with_guesses(state.value[0], month.dailies.get(day))
    text = f"{day.day}({sign})" if sign else str(day.day)
    if len(text) < _DAY_WIDTH:
        text = f" {text}".ljust(_DAY_WIDTH)
    if style.has_colour and state in _DAY_COLOURS:
        return style.filled(text, style.theme.marks[_DAY_COLOURS[state]])
    if state is _DayState.WON_LATER:
        return style.in_colour_of(Mark.CORRECT, text)
    return style.bold(text) if day == month.today else style.faint(text)


def _with_guesses(template: str, record: GameRecord | None) -> str:
    return template.format(guesses=record.game.won_in if record else 0)
