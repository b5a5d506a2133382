"""Saving a game that was played in another Wordle, with `review --save` or `solve --save`."""

import shlex
from datetime import date, datetime

import pytest
from support import THE_ANSWER, daily, invoke, invoke_json

pytestmark = pytest.mark.slow


@pytest.fixture
def save_game(write):
    """Return a function that runs `review --save`, with a short word list to make it quick."""
    word_file = write("abide alive aside crane moist")

    def save(*arguments, **options):
        return invoke("review", *arguments, "--save", "--words", word_file, **options)

    return save


def test_saved_game_is_counted_in_separate_stats(save_game):
    daily(THE_ANSWER, now=datetime.now())
    before = invoke_json("stats")
    save_game("crane", "abide", "--date", "2026-03-14")
    after = invoke_json("stats")

    assert after["daily"] == before["daily"]
    assert after["practice"] == before["practice"]
    assert after["elsewhere"].keys() == after["practice"].keys()
    assert after["elsewhere"]["played"] == 1


def test_two_games_of_one_date_are_both_kept_and_keep_their_names(save_game):
    first, second = "elsewhere-2026-03-14", "elsewhere-2026-03-14.2"
    save_game("crane", "moist", "abide", "--date", "2026-03-14")
    assert f"Saved as {second}.\n" in save_game("aside", "--date", "2026-03-14").stderr
    assert f"Saved as {first}.\n" in save_game("crane", "abide", "--date", "2026-03-14").stderr

    assert invoke_json("stats")["elsewhere"]["played"] == 2
    assert len(invoke_json("progress")["games"]) == 2
    assert "2/6" in invoke("share", first, "--no-copy").stdout
    assert "1/6" in invoke("share", second, "--no-copy").stdout
    assert invoke_json("review", "--game", second)["turns"][0]["guess"] == "aside"


def test_two_games_of_one_date_are_both_kept_by_a_merge(save_game, tmp_path):
    other = {"WORDLE_HOME": str(tmp_path / "other")}
    save_game("crane", "abide")
    save_game("aside", env=other)
    invoke("export", tmp_path / "games.json", env=other)
    assert "both places" not in invoke("import", tmp_path / "games.json").stdout
    assert invoke_json("stats")["elsewhere"]["played"] == 2


def test_saving_the_same_answer_again_replaces_the_game_and_says_so(save_game):
    save_game("crane", "moist", "abide", "--date", "2026-03-14")
    notice = save_game("crane", "abide", "--date", "2026-03-14").stderr
    assert "replaces the game with the same date and answer: CRANE MOIST ABIDE" in notice

    stats = invoke_json("stats")["elsewhere"]
    assert stats["played"] == 1
    assert stats["distribution"]["2"] == 1
    assert "2/6" in invoke("share", "elsewhere-2026-03-14", "--no-copy").stdout
    assert len(invoke_json("progress")["games"]) == 1


def test_saved_game_is_listed_but_is_not_the_default_for_review_or_share():
    # The daily is won in one guess, and the saved game in two.
    daily(THE_ANSWER, now=datetime.now())
    invoke("review", "crane", "abide", "--save", "--date", "2026-03-14")

    assert "elsewhere-2026-03-14" in invoke("history").stdout
    assert len(invoke_json("progress")["games"]) == 2
    assert len(invoke_json("review")["turns"]) == 1
    assert "1/6" in invoke("share", "--no-copy").stdout


@pytest.mark.parametrize("import_order", [("older", "newer"), ("newer", "older")])
def test_import_keeps_the_game_that_was_saved_last_for_a_date(save_game, tmp_path, import_order):
    # Each game is saved and exported on a different computer.
    games = {"older": ["crane", "abide"], "newer": ["crane", "moist", "abide"]}
    for name, guesses in games.items():
        env = {"WORDLE_HOME": str(tmp_path / name)}
        save_game(*guesses, env=env)
        invoke("export", tmp_path / f"{name}.json", env=env)

    for name in import_order:
        output = invoke("import", tmp_path / f"{name}.json").stdout
    assert ("replaces the game" in output) == (import_order[-1] == "newer")

    stats = invoke_json("stats")["elsewhere"]
    assert stats["played"] == 1
    assert stats["distribution"]["3"] == 1


def test_a_very_unlikely_answer_is_saved_only_if_the_player_insists():
    assert "SLATE" in invoke("review", "crane", "slats", "--save", status=2).stderr
    assert "SLATE" in invoke("solve", "slats=ggggg", "--save", status=2).stderr
    assert invoke_json("history")["games"] == []

    invoke("review", "slats", "--save", "--dictionary", "none")
    assert len(invoke_json("history")["games"]) == 1


def test_game_saved_by_solve_is_marked_as_helped():
    invoke("solve", "--save", typed="crane bbybg,abide ggggg")
    [game] = invoke_json("history")["games"]
    assert game["name"] == f"elsewhere-{date.today()}"
    assert game["helped"]


def test_the_command_for_saving_an_unsolved_game_keeps_its_date_and_rules(write):
    word_file = write("abide alive aside crane moist", "my words.txt")
    options = ["--save", "--date", "2026-03-14", "--tries", 1, "--hard", "--words", word_file]
    error = invoke("solve", "crane=bbybg", *options, status=1).stderr

    command = error.partition("To save it: wordle ")[2].replace("WORD", "abide")
    invoke(*shlex.split(command))

    [game] = invoke_json("history")["games"]
    assert (game["name"], game["tries"]) == ("elsewhere-2026-03-14", 1)


def test_the_command_for_saving_keeps_the_solved_boards_and_the_mode():
    error = invoke("solve", "--boards", 2, "crane=ggggg,bbybg", "--save", status=1).stderr
    assert "--answer crane,WORD --save" in error

    options = ["--save", "--no-hard", "--nudge"]
    error = invoke("solve", "crane=bbybg", *options, env={"WORDLE_HARD": "1"}, status=1).stderr
    assert "--no-hard" in error
