"""Exports, imports and merges keep every game, total and streak, or say what they replaced."""

import json
from datetime import date, datetime, timedelta
from pathlib import Path, PureWindowsPath
from random import Random

import pytest
from outside import COMMAND, FIXTURES
from support import THE_ANSWER, WRONG_GUESSES, daily, invoke, invoke_json, practice

from wordle.files.paths import history_path

REACT_100 = FIXTURES / "stats" / "react-wordle.json"
NYT_90 = FIXTURES / "stats" / "nyt-account.json"


def march(day):
    return datetime(2026, 3, day, 12)


def daily_stats():
    return invoke_json("stats")["daily"]


def stats_json(wins, streak=0):
    """Return the stats of a game in the original layout, given its wins by number of guesses."""
    played = sum(wins.values())
    return json.dumps(
        {"gamesPlayed": played, "guesses": wins, "currentStreak": streak, "maxStreak": streak}
    )


# Exporting


def test_an_export_over_another_computers_keeps_what_it_had(on_computer, tmp_path):
    file = tmp_path / "games.json"
    with on_computer("laptop"):
        practice(THE_ANSWER, challenge="abide")
        practice(THE_ANSWER, custom_words=("apple", "qwxyz"))
        invoke("import", NYT_90)
        # PowerShell saves a redirected export as UTF-16.
        file.write_text(invoke("export").stdout, encoding="utf-16")
    practice(THE_ANSWER, challenge="plumb")

    assert "kept the 2 games that it had, and gained 1" in invoke("export", file).stderr
    export = json.loads(file.read_text())
    assert len(export["games"]) == 3
    assert export["totals"] and export["word_lists"]
    assert len(invoke_json("history")["games"]) == 1


@pytest.mark.parametrize("ending", ['"version": 4}', '"version": 2, "games": [{"id'])
def test_an_export_that_cannot_be_read_is_not_overwritten(write, ending):
    text = '{"format": "console-wordle history", ' + ending
    file = Path(write(text))
    assert "It is unchanged" in invoke("export", file, status=1).stderr
    assert file.read_text() == text


def test_on_a_terminal_export_asks_for_a_file_name(window, tmp_path):
    daily("crane")
    terminal = window(*COMMAND, "export").wait_for("File to export to")
    terminal.type(f"{tmp_path / 'games.json'}\r").wait_for("Exported 1 game")
    assert terminal.wait_for_exit() == 0
    assert (tmp_path / "games.json").read_text() == invoke("export").stdout


# Totals


def test_totals_from_different_games_add_up():
    invoke("import", REACT_100)
    assert "different game" in invoke("import", NYT_90).stdout
    assert "here already" in invoke("import", REACT_100).stdout
    assert (daily_stats()["played"], daily_stats()["max_streak"]) == (190, 30)


def test_totals_from_different_games_add_up_in_a_merge(on_computer):
    with on_computer("laptop"):
        invoke("import", REACT_100)
        export = invoke("export").stdout.encode()
    invoke("import", NYT_90)
    assert "different game" in invoke("import", "-", typed=export).stdout
    assert daily_stats()["played"] == 190


def test_a_file_in_another_layout_is_another_game_even_if_every_count_is_higher(write):
    invoke("import", write(stats_json({3: 30, 4: 30})))
    invoke("import", REACT_100)
    assert daily_stats()["played"] == 160


def test_newer_totals_replace_the_same_games_and_older_ones_do_not(write):
    invoke("import", REACT_100)
    invoke("import", write(stats_json({3: 5})))
    output = invoke("import", write(stats_json({3: 25, 4: 5}))).stdout
    assert "Replaced the same game's older totals: 5 games" in output
    assert "newer ones" in invoke("import", write(stats_json({3: 7}))).stdout
    assert daily_stats()["played"] == 130


def test_typed_totals_add_up_or_replace_too():
    invoke("import", typed="9,2,5,0,1,2,3,1,0")
    assert "Replaced" in invoke("import", typed="10,3,5,0,1,3,3,1,0").stdout
    # Every count is higher, but nobody plays 90 dailies in a day.
    assert "different game" in invoke("import", typed="100,0,9,0,10,30,30,20,5").stdout
    assert daily_stats()["played"] == 110


@pytest.mark.parametrize("slip", ["100,5,20,1,5,30,30,10,20", "1000,5,20,1,5,30,30,20,10"])
def test_totals_that_are_typed_again_to_correct_a_slip_are_not_counted_twice(slip):
    invoke("import", typed=slip)
    assert "Replaced" in invoke("import", typed="100,5,20,1,5,30,30,20,10").stdout
    assert daily_stats()["played"] == 100
    invoke("import", "--add", typed=slip)
    assert daily_stats()["played"] == 100 + int(slip.split(",")[0])


def test_the_player_can_correct_a_slip_or_a_wrong_guess_at_the_game(on_computer):
    invoke("import", typed="90,50,50,0,0,90,0,0,0")
    assert "--replace" in invoke("import", typed="9,5,5,0,0,9,0,0,0").stderr
    assert "90 games" in invoke("import", "--replace", typed="9,5,5,0,0,9,0,0,0").stdout
    assert (daily_stats()["played"], daily_stats()["current_streak"]) == (9, 5)

    invoke("import", typed="12,0,5,0,0,12,0,0,0")
    invoke("import", "--add", typed="12,0,5,0,0,12,0,0,0")
    export = invoke("export").stdout.encode()
    with on_computer("laptop"):
        invoke("import", "-", typed=export)
        assert daily_stats()["played"] == 21


# Streaks


@pytest.mark.parametrize("later_wins", [{3: 11}, {5: 4}], ids=["same game", "another game"])
def test_an_import_does_not_shorten_a_live_streak(set_clock, write, later_wins):
    set_clock(march(13))
    invoke("import", write(stats_json({3: 10}, streak=3)))
    for day in (13, 14, 15):
        daily(THE_ANSWER, now=set_clock(march(day)))
    invoke("import", write(stats_json(later_wins, streak=4)))
    assert daily_stats()["current_streak"] == 6


def test_a_daily_that_was_begun_on_its_day_on_any_computer_is_a_daily(set_clock, on_computer):
    with on_computer("laptop"):
        daily(THE_ANSWER, now=march(13))
        daily("crane", now=march(14))
        export = invoke("export").stdout.encode()
    daily(THE_ANSWER, day=date(2026, 3, 14), now=set_clock(march(15)))
    daily(THE_ANSWER, now=march(15))
    earlier_export = invoke("export").stdout.encode()

    invoke("import", "-", typed=export)
    assert invoke("import", "-", typed=earlier_export).stdout.endswith("2 were here already.\n")
    assert daily_stats()["current_streak"] == 3
    assert "14(1)" in invoke("calendar", "2026-03").stdout
    assert "caught up" not in invoke("history").stdout


def test_doctor_and_repair_work_in_a_folder_on_a_server(monkeypatch, tmp_path):
    if tmp_path.drive:
        pytest.skip("only POSIX takes a local path with two leading slashes")
    # Windows makes a URI of such a path by taking its first part for the server.
    monkeypatch.setenv("WORDLE_HOME", f"/{tmp_path}/50% é #1?")
    monkeypatch.setattr(Path, "as_uri", lambda path: PureWindowsPath(path).as_uri())
    practice(THE_ANSWER)
    assert "1 finished game" in invoke("doctor").stdout
    history_path().write_bytes(bytes(16) + history_path().read_bytes()[16:])
    assert invoke_json("stats")["practice"]["played"] == 1


# Three computers


def assert_every_game_is_kept(before, after):
    for old in before["games"]:
        assert any(
            (new["id"], new["answers"]) == (old["id"], old["answers"])
            and (
                new["guesses"][: len(old["guesses"])] == old["guesses"]
                or (old["kind"] == "elsewhere" and new["ended"] > old["ended"])
            )
            for new in after["games"]
        ), old


def lost_dailies(export):
    ended = [game for game in export["games"] if game["kind"] == "daily" and game["ended"]]
    return {game["id"] for game in ended if game["guesses"][-1:] != game["answers"]}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_three_computers_lose_nothing_and_agree(on_computer, set_clock, tmp_path, write, seed):
    rng = Random(seed)
    computers = ["laptop", "desktop", "work"]
    words = write("abide aside crane moist")
    files = [tmp_path / "first.json", tmp_path / "second.json"]
    # Two other games go on growing. One is always won in three guesses, and the other in four.
    other_wins = {3: 0, 4: 0}
    now = march(1)

    def play():
        day = now.date() - timedelta(days=rng.choice([0, 0, 1]))
        session = daily(day=day, now=now) if rng.random() < 0.8 else practice(now=now)
        endings = [["crane"], WRONG_GUESSES, *[[session.game.puzzle.answer]] * 4]
        for guess in rng.choice(endings):
            session.submit(guess)

    def save():
        guesses = [*rng.sample(["crane", "moist"], 1), rng.choice(["abide", "aside"])]
        invoke("review", *guesses, "--save", "--words", words, "--date", now.date())

    def import_totals():
        guesses = rng.choice([3, 4])
        other_wins[guesses] += rng.randint(3, 9)
        stats = stats_json({guesses: other_wins[guesses]}, streak=rng.randint(0, 3))
        invoke("import", write(stats, "stats.json"))

    def export_games():
        file = rng.choice(files)
        before = json.loads(file.read_text())
        invoke("export", file)
        assert_every_game_is_kept(before, json.loads(file.read_text()))

    def import_games():
        invoke("import", rng.choice(files))

    def look():
        return json.loads(invoke("export").stdout), daily_stats()

    for file in files:
        invoke("export", file)
    for _step in range(60):
        now = set_clock(now + timedelta(hours=rng.choice([0, 1, 8]), seconds=1))
        with on_computer(rng.choice(computers)):
            old_export, old_stats = look()
            rng.choice([play, play, play, save, import_totals, *[export_games, import_games] * 2])()
            export, stats = look()
        assert_every_game_is_kept(old_export, export)
        assert stats["played"] >= old_stats["played"]
        if lost_dailies(export) == lost_dailies(old_export):
            assert stats["current_streak"] >= old_stats["current_streak"]

    for command in ("export", "import"):
        for computer in rng.sample(computers, 3):
            with on_computer(computer):
                invoke(command, files[0])
    views = []
    for computer in computers:
        with on_computer(computer):
            export, stats = look()
            invoke("import", files[1])  # This older file has nothing to add.
            assert look() == (export, stats)
            games = sorted(map(json.dumps, export.pop("games")))
            views.append((games, export, invoke_json("stats")))
    assert views[0] == views[1] == views[2]
    dailies = [game for game in map(json.loads, games) if game["kind"] == "daily"]
    on_time = {game["id"] for game in dailies if game["ended"] and game["begun"] == game["day"]}
    assert stats["played"] == len(on_time) + sum(other_wins.values())
