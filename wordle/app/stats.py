"""Where a game leaves the player: the stats that it counts towards, and the wait for the next."""

from datetime import date, timedelta
from functools import partial

from wordle.app.session import Session
from wordle.core.alphabet import ENGLISH
from wordle.core.picks import time_to_next_word
from wordle.core.record import daily_id, language_of
from wordle.core.stats import Stats, StatsFilter, counts_as_daily, summarise
from wordle.core.wording import daily_command
from wordle.store.history import History


def stats_for_game(session: Session) -> tuple[str, Stats] | None:
    """The stats with their name, if the history can be read."""
    record, rules, context = session.record, session.game.rules, session.context
    if not (results := context.try_history(History.results)):
        return None
    imported_totals = context.try_history(History.imported_totals)
    lang = language_of(record.source.lang)
    scope = StatsFilter(
        None if lang == ENGLISH.lang else lang, rules.boards, adversary=rules.adversary
    )
    part = "daily" if counts_as_daily(record.game.puzzle.day, record.begun) else "practice"
    return scope.title(part), summarise(
        results, context.now().date(), scope, imported_totals.totals if imported_totals else None
    )[part]


def last_daily_played(session: Session) -> date | None:
    """For a daily: today if today's is finished too, or else an earlier day."""
    day, today = session.game.puzzle.day, session.context.now().date()
    if day is None or day >= today:
        return day
    key = daily_id(today, session.game.rules)
    todays = session.context.try_history(lambda history: history.find(key))
    return today if todays and todays.game.over else day


def time_until_next_daily(day: date | None, session: Session) -> timedelta | None:
    """Until the daily that follows that day's; zero if it is waiting already."""
    return None if day is None else time_to_next_word(day, session.context.now())


def notify_about_yesterday(session: Session) -> None:
    """On opening today's daily: a notice if yesterday's was missed or is unfinished."""
    context, rules = session.context, session.game.rules
    if (today := context.now().date()) != session.game.puzzle.day:
        return
    day, command = today - timedelta(days=1), daily_command(rules, "yesterday")
    if record := context.try_history(lambda history: history.find(daily_id(day, rules))):
        if not record.game.over:
            context.notices.add(f"Yesterday's game is unfinished: {command}")
    # Someone who has never played this daily has missed nothing.
    elif context.try_history(partial(History.has_daily_before, day=day, rules=rules)):
        context.notices.add(f"You missed yesterday's word. To catch up: {command}")
