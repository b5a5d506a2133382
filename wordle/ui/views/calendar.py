"""A month of dailies."""

from calendar import Calendar
from collections.abc import Mapping
from datetime import date
from enum import Enum

from wordle.core.record import GameRecord
from wordle.core.scoring import Mark
from wordle.core.stats import counts_as_daily
from wordle.ui.views.theme import BOLD, Style
from wordle.ui.views.tiles import faint

_CELL = 7


class _State(Enum):
    """Each with its sign and its meaning. N stands for the number of guesses."""

    WON = "N", "won in N"
    LOST = "X", "lost"
    UNFINISHED = "?", "unfinished"
    MISSED = "-", "missed"
    CAUGHT_UP = "+N", "caught up, won in N"
    LOST_LATE = "+X", "caught up, lost"
    WAITING = "", "not played yet"


_FILLS = {_State.WON: Mark.CORRECT, _State.UNFINISHED: Mark.PRESENT, _State.LOST: Mark.ABSENT}


def month_grid(
    month: date, dailies: Mapping[date, GameRecord], today: date, style: Style
) -> list[str]:
    names = " ".join(
        f" {name}".ljust(_CELL) for name in ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]
    )
    lines = [style.effect(_title(month), BOLD), "", faint(names, style)]
    for week in Calendar().monthdayscalendar(month.year, month.month):
        days = (month.replace(day=number) if number else None for number in week)
        cells = (_cell(day, dailies.get(day), today, style) if day else " " * _CELL for day in days)
        lines += ["", " ".join(cells)]
    return [*lines, "", "(3) won in 3  (X) lost  (?) unfinished  (-) missed  (+3) caught up later"]


def month_in_words(month: date, dailies: Mapping[date, GameRecord], today: date) -> list[str]:
    """A sentence a day, and one for each run of missed days."""
    numbers = filter(None, Calendar().itermonthdays(month.year, month.month))
    days = [day for number in numbers if (day := month.replace(day=number)) <= today]
    lines, first = [f"{_title(month)}."], None
    for day, following in zip(days, [*days[1:], None], strict=False):
        state, first = _state(day, dailies.get(day), today), first or day
        if state is _State.MISSED and following and following < today and following not in dailies:
            continue
        format_range = f"{first.day} to {day.day}" if first < day else str(day.day)
        lines.append(f"{month:%B} {format_range}: {_spelled(state.value[1], dailies.get(day))}.")
        first = None
    return lines


def _title(month: date) -> str:
    return f"{month:%B} {month.year}"


def _state(day: date, record: GameRecord | None, today: date) -> _State:
    if record is None:
        return _State.MISSED if day < today else _State.WAITING
    if not record.game.over:
        return _State.UNFINISHED
    if counts_as_daily(day, record.begun):
        return _State.WON if record.game.won else _State.LOST
    return _State.CAUGHT_UP if record.game.won else _State.LOST_LATE


def _cell(day: date, record: GameRecord | None, today: date, style: Style) -> str:
    state = _state(day, record, today)
    sign = _spelled(state.value[0], record)
    text = f"{day.day}({sign})" if sign else str(day.day)
    text = (f" {text}" if len(text) < _CELL else text).ljust(_CELL)
    if style.coloured and state in _FILLS:
        return style.paint(text, style.theme.paints[_FILLS[state]])
    if state is _State.CAUGHT_UP:
        return style.tint_as(text, Mark.CORRECT)
    return style.effect(text, BOLD) if day == today else faint(text, style)


def _spelled(template: str, record: GameRecord | None) -> str:
    return template.replace("N", str(record.game.won_in)) if record else template
