"""The `wordle progress` command, which shows skill and luck over the recent games."""

import shutil
from datetime import timedelta

from support import NOON, THE_ANSWER, invoke, invoke_json, practice

from wordle.files.paths import cache_folder


def test_progress_is_empty_for_a_new_player():
    assert invoke_json("progress") == {"games": []}


def test_progress_lists_one_board_games_oldest_first_and_names_a_repeated_mistake():
    # CRATE is a poor second guess each time, because it is so like CRANE.
    for days, answer in enumerate(["abide", "plumb", "ghost"]):
        practice("crane", "crate", THE_ANSWER, challenge=answer, now=NOON + timedelta(days=days))
    practice(THE_ANSWER, THE_ANSWER, boards=2)

    games = invoke_json("progress")["games"]
    assert [game["date"] for game in games] == ["2026-03-14", "2026-03-15", "2026-03-16"]
    oldest = games[0]
    assert set(oldest) == {"name", "date", "guesses", "won", "skill", "luck_score"}
    assert oldest["skill"] == invoke_json("review", "--game", oldest["name"])["skill"]

    assert invoke_json("progress", "--limit", 2)["games"] == games[1:]
    assert "rules out too few words" in invoke("progress").stdout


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
