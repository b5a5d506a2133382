"""The `wordle daily` command: choosing the date, and the reminder about yesterday's game."""

import time
from datetime import date, datetime, timedelta

import pytest
from outside import run
from support import THE_ANSWER, daily, invoke, notices

from wordle.play.daily import DailyMode


def march(day):
    """Return noon on a day of March 2026."""
    return datetime(2026, 3, day, 12)


def reminders(session):
    """Return what the player is told about yesterday's game when this daily is opened."""
    DailyMode(session, preferences=None).begin()
    return notices(session)


# Choosing the date


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs the TZ variable")
def test_daily_uses_the_local_date():
    # These zones are 24 hours apart, so their dates always differ. TZ is read at start-up, so
    # each needs a new process. The output begins with "Wordle: Daily DATE".
    eastern_date = run("daily", env={"TZ": "EAST-12"}).stdout.split()[2]
    western_date = run("daily", env={"TZ": "WEST+12"}).stdout.split()[2]
    assert date.fromisoformat(eastern_date) > date.fromisoformat(western_date)


def test_past_date_can_be_played():
    # LEERY is the answer for this date.
    assert "Wordle 2026-01-01 1/6" in invoke("daily", "2026-01-01", typed="leery").stdout


def test_future_date_is_rejected():
    future_date = date.today() + timedelta(days=2)
    assert "future" in invoke("daily", future_date, status=2).stderr


def test_invalid_date_is_rejected():
    assert "YYYY-MM-DD" in invoke("daily", "2026-02-30", status=2).stderr


def test_yesterday_counts_as_practice_but_today_does_not():
    yesterday = date.today() - timedelta(days=1)
    assert f"Daily {yesterday}, counts as practice" in invoke("daily", "yesterday").stdout
    assert "practice" not in invoke("daily", "today").stdout


def test_past_daily_can_be_played_on_several_boards():
    result = invoke("daily", "2026-01-01", "--boards", 2, typed="fuzzy,/giveup")
    assert "Wordle 2026-01-01 X,X/7\n" in result.stdout
    assert "counts as practice" in result.stdout


# The reminder about yesterday's game


def test_no_reminder_on_the_first_day_or_after_a_finished_game():
    assert reminders(daily(THE_ANSWER, now=march(1))) == []
    assert reminders(daily("fuzzy", now=march(2))) == []


def test_reminder_when_yesterdays_game_is_unfinished():
    daily(THE_ANSWER, now=march(1))
    daily("fuzzy", now=march(2))
    assert reminders(daily(now=march(3))) == [
        "Yesterday's game is unfinished: wordle daily yesterday"
    ]


def test_reminder_when_yesterdays_game_was_missed():
    daily(THE_ANSWER, now=march(1))
    daily(now=march(3))  # Opening a game without a guess does not count as playing it.
    assert "missed" in reminders(daily(now=march(4)))[0]


def test_no_reminder_for_a_kind_of_daily_that_was_never_played():
    daily(THE_ANSWER, now=march(1))
    assert reminders(daily(now=march(4), boards=2)) == []
    assert reminders(daily(now=march(4), lang="es")) == []


def test_command_prints_the_reminder():
    daily(THE_ANSWER, now=march(1))
    assert "wordle daily yesterday" in invoke("daily").stderr
