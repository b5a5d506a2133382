"""The mode of the daily: its date, the reminder of yesterday's, and the wait for the next."""

from datetime import date, timedelta
from functools import cached_property
from math import ceil

from wordle.core.game import Game
from wordle.core.picks import time_to_next_word
from wordle.core.record import GameRecord, daily_id
from wordle.core.share import puzzle_name
from wordle.core.translation import _
from wordle.core.wording import daily_command
from wordle.history.stats import counts_as_daily
from wordle.play.game_mode import GameMode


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
        hours, minutes = divmod(ceil(wait / timedelta(minutes=1)), 60)
        return [_("Next word in {hours} h {minutes} min.").format(hours=hours, minutes=minutes)]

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
        todays_record = self._find_daily(today)
        return today if todays_record and todays_record.game.over else day

    def _remind_of(self, yesterday: date) -> None:
        """Add a notice if yesterday's daily was missed or is unfinished."""
        rules = self.game.rules
        record = self._find_daily(yesterday)
        if record is None:
            # Someone who had never played this daily has missed nothing.
            first_date = self.context.try_history(lambda history: history.first_daily_date(rules))
            if first_date is None or first_date >= yesterday:
                return
            message = _("You missed yesterday's word. To catch up: {command}")
        elif record.game.over:
            return
        else:
            message = _("Yesterday's game is unfinished: {command}")
        self.context.notices.add(message.format(command=daily_command(rules, "yesterday")))

    def _find_daily(self, day: date) -> GameRecord | None:
        game_id = daily_id(day, self.game.rules)
        return self.context.try_history(lambda history: history.find(game_id))
