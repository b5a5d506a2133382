"""The mode of the daily: its date, the reminder of yesterday's, and the wait for the next."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import cached_property
from math import ceil

from wordle.core.game import Game
from wordle.core.picks import time_to_next_word
from wordle.core.record import GameRecord, daily_id
from wordle.core.rules import Rules
from wordle.core.share import puzzle_name
from wordle.core.translation import _
from wordle.core.wording import daily_command
from wordle.history.stats import counts_as_daily
from wordle.play.game_mode import GameMode
from wordle.play.session import AppContext

_CATCH_UP_DAYS = 7


class DailyMode(GameMode):
    """The game on a date's word."""

    @classmethod
    def name(cls, game: Game, short: bool) -> str:
        return _("Daily") + " " + puzzle_name(game)

    @classmethod
    def describe(cls, record: GameRecord, short: bool) -> str:
        description = super().describe(record, short)
        if counts_as_daily(record.game.puzzle.day, record.begun):
            return description
        return description + ", " + _("counts as practice")

    def begin(self) -> None:
        today = self.context.now().date()
        if self.game.puzzle.day == today:
            self._remind_of(today - timedelta(days=1))
        super().begin()

    def outlook(self) -> list[str]:
        wait = self._wait()
        if not wait:
            message = _("Today's word is waiting: {command}")
            return [message.format(command=daily_command(self.game.rules))]
        return [countdown(wait)]

    def seconds_until_redraw(self) -> float | None:
        wait = self._wait()
        return wait.total_seconds() % 60 if wait else None

    def _wait(self) -> timedelta:
        """Return the time until the next daily, or zero if one is already available."""
        return time_to_next_word(self._countdown_day, self.context.now())

    @cached_property
    def _countdown_day(self) -> date:
        """The day whose end the countdown runs to.

        After an old daily, that is today if today's daily is finished. Otherwise it is the old
        date, so that the countdown is at zero, and the player is told that today's word is waiting.
        """
        day = self.game.puzzle.day
        assert day is not None
        today = self.context.now().date()
        if day >= today:
            return day
        todays_record = find_daily(self.context, today, self.game.rules)
        return today if todays_record and todays_record.game.over else day

    def _remind_of(self, yesterday: date) -> None:
        """Add a notice if yesterday's daily was missed or is unfinished."""
        rules = self.game.rules
        if yesterday not in days_to_catch_up(self.context, rules):
            return
        if find_daily(self.context, yesterday, rules) is None:
            message = _("You missed yesterday's word. To catch up: {command}")
        else:
            message = _("Yesterday's game is unfinished: {command}")
        self.context.notices.add(message.format(command=daily_command(rules, "yesterday")))


def find_daily(context: AppContext, day: date, rules: Rules) -> GameRecord | None:
    """Return a date's daily, if it has been begun."""
    return context.try_history(lambda history: history.find(daily_id(day, rules)))


def days_to_catch_up(context: AppContext, rules: Rules) -> Iterator[date]:
    """Yield the days of the past week whose dailies were missed or are unfinished, latest first."""
    today = context.now().date()
    # Someone who had never played this daily has missed nothing.
    first_date = context.try_history(lambda history: history.first_daily_date(rules)) or today
    for days_ago in range(1, _CATCH_UP_DAYS + 1):
        day = today - timedelta(days=days_ago)
        record = find_daily(context, day, rules)
        is_missed = record is None and day > first_date
        if is_missed or (record is not None and not record.game.over):
            yield day


def countdown(wait: timedelta) -> str:
    """Say how long it is until the next daily."""
    hours, minutes = divmod(ceil(wait / timedelta(minutes=1)), 60)
    return _("Next word in {hours} h {minutes} min.").format(hours=hours, minutes=minutes)
