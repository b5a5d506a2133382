"""The `wordle progress` command, which shows skill and luck over the recent games."""

import re
import shutil
import sys
from datetime import date, timedelta

import pytest
from support import NOON, THE_ANSWER, daily, invoke, invoke_json, play, practice

from wordle.files.paths import cache_folder


def test_progress_is_empty_for_a_new_player():
    assert invoke_json("progress") == {"games": []}


@pytest.mark.slow
def test_progress_lists_one_board_games_oldest_first_and_names_a_repeated_mistake():
    # CRATE is a poor second guess each time, because it is so like CRANE.
    for days, answer in enumerate(["abide", "plumb", "ghost"]):
        practice("crane", "crate", THE_ANSWER, challenge=answer, now=NOON + timedelta(days=days))
    practice(THE_ANSWER, THE_ANSWER, boards=2)

    games = invoke_json("progress")["games"]
    assert [game["date"] for game in games] == ["2026-03-14", "2026-03-15", "2026-03-16"]
    oldest = games[0]
    assert set(oldest) == {"name", "date", "guesses", "won", "skill", "luck_score", "par"}
    review = invoke_json("review", "--game", oldest["name"])
    assert (oldest["skill"], oldest["luck_score"]) == (review["skill"], review["luck_score"])
    assert oldest["par"] == review["par"]["mean"]

    assert invoke_json("progress", "--limit", 2)["games"] == games[1:]
    report = invoke("progress").stdout
    assert "rules out too few words, in 3 games" in report
    assert "wordle train" in report


def test_the_dates_cover_a_daily_that_was_played_late():
    daily(THE_ANSWER)
    daily(THE_ANSWER, day=date(2026, 3, 10), now=NOON + timedelta(hours=1))
    assert "2 games, from 2026-03-10 to 2026-03-14" in invoke("progress").stdout


def test_the_progress_bar_is_shown_before_the_first_game_is_reviewed(window):
    practice("crane", THE_ANSWER, challenge="abide")
    # The review of the game would fail here, so any bar was drawn before it.
    script = "import wordle.coach.review as r; r.grade_game = None; r.progress([])"
    terminal = window(sys.executable, "-c", script, size=(80, 200))
    terminal.wait_for_exit()
    assert re.search(r"Reviewing +\[-+\] +0%", terminal.text)


def test_progress_is_the_same_after_the_cache_is_damaged_or_deleted():
    practice("crane", THE_ANSWER, challenge="abide", custom_words=["abide", "alive", "aside"])
    expected = invoke_json("progress")
    cache_files = list(cache_folder().iterdir())
    assert cache_files

    for damaged_content in (b"", b"\xff\0[", b'{"a": 1}', b"[1]"):
        for path in cache_files:
            path.write_bytes(damaged_content)
        assert invoke_json("progress") == expected

    shutil.rmtree(cache_folder())
    assert invoke_json("progress") == expected


def test_the_mean_says_when_it_leaves_out_the_games_without_a_par():
    play("abide", "crane,abide")
    assert "only the games" not in invoke("progress").stdout
    play("ghost", "/letter,ghost")
    report = " ".join(invoke("progress").stdout.split())
    assert re.search(r"Guesses: 2.0 on average.*only the games that have a par", report)
