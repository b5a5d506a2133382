"""`wordle sync`, and the syncing that the other commands do once a folder is set."""

import json
import os
import shutil
import sys
from datetime import date, datetime, timedelta
from random import Random

import outside
import pytest
from support import THE_ANSWER, daily, encode, history, invoke, invoke_json, play, practice

from wordle.files.paths import history_path, settings_path
from wordle.history.rows import new_event

pytestmark = pytest.mark.slow

COMPUTERS = ("laptop", "desktop", "work")
WORDS = ["abide", "crane", "moist", "plumb", "lemon", "ghost", "water", "fuzzy", "glyph", "stomp"]


@pytest.fixture
def folder(tmp_path, on_computer):
    """Return a folder through which this computer and "other" are both synced."""
    path = tmp_path / "shared"
    invoke("sync", path)
    with on_computer("other"):
        invoke("sync", path)
    return path


@pytest.fixture
def their_file(folder, on_computer):
    """Win a game on the other computer, and return the file that it writes."""
    with on_computer("other"):
        play("abide", "abide")
    [path] = [path for path in folder.iterdir() if "abide" in path.read_text()]
    return path


def answers():
    """Return the answers of the finished games on this computer, in alphabetical order."""
    return sorted(game["answers"][0] for game in invoke_json("history")["games"] if game["over"])


def todays_word():
    return daily(now=datetime.now()).game.puzzle.answer


def snapshot(folder):
    return {path.name: (path.stat().st_mtime_ns, path.read_bytes()) for path in folder.iterdir()}


# Setting up


def test_the_first_sync_brings_in_the_earlier_games_of_both_computers(tmp_path, on_computer):
    play("abide", "abide")
    invoke("sync", tmp_path / "shared")
    with on_computer("other"):
        play("crane", "crane")
        assert invoke("sync", tmp_path / "shared").stdout == "Added 1 game.\n"
    assert invoke("sync").stdout == "Added 1 game.\n"
    assert answers() == ["abide", "crane"]


def test_a_relative_folder_is_remembered_in_full(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    invoke("sync", "my games")
    assert invoke("config", "sync").stdout == f"{tmp_path / 'my games'}\n"
    assert "not a full path" in invoke("config", "sync", "my games", status=2).stderr


def test_sync_needs_a_folder_and_does_not_remember_one_that_cannot_be_used(tmp_path, write):
    for unusable in (tmp_path / "unplugged" / "wordle", write("a file")):
        assert "Cannot use the folder" in invoke("sync", unusable, status=1).stderr
    assert "wordle sync FOLDER" in invoke("sync", status=2).stderr
    assert not (tmp_path / "unplugged").exists()


def test_unsetting_the_folder_stops_syncing(folder, their_file):
    invoke("config", "sync", "--unset")
    before = snapshot(folder)
    play("crane", "crane")
    assert answers() == ["crane"]
    assert snapshot(folder) == before


def test_a_copied_data_folder_writes_a_file_of_its_own(folder, tmp_path, on_computer):
    play("abide", "abide")
    before = snapshot(folder)
    shutil.copytree(tmp_path / "home", tmp_path / "new")
    with on_computer("new"):
        play("crane", "crane")
    assert before.items() < snapshot(folder).items()
    assert answers() == ["abide", "crane"]


def test_a_cloned_disk_writes_a_file_of_its_own(folder, monkeypatch):
    before = snapshot(folder)
    monkeypatch.setattr("platform.node", lambda: "the-clone")
    play("crane", "crane")
    assert before.items() < snapshot(folder).items()


# What is synced, and when


def test_a_daily_that_was_finished_on_another_computer_is_not_offered_again(folder, on_computer):
    word = todays_word()
    invoke("daily", typed="fuzzy")
    with on_computer("other"):
        invoke("daily", typed=word)
    assert f"Wordle {date.today()} 2/6" in invoke("daily", typed="crane").stdout
    assert [game["guesses"] for game in invoke_json("history")["games"]] == [["fuzzy", word]]


def test_the_home_screen_takes_in_games_and_shows_a_notice(folder, on_computer, window):
    with on_computer("other"):
        invoke("daily", typed=todays_word())
    (folder / "wordle-sync-00000000.json").write_text('{"format": "console')
    terminal = window(*outside.COMMAND)
    terminal.wait_for("won in 1")
    terminal.wait_for("Skipping wordle-sync-00000000.json")


def test_games_come_and_go_while_the_home_screen_stays_open(folder, on_computer, window):
    terminal = window(*outside.COMMAND)
    terminal.wait_for("not played yet")
    with on_computer("other"):
        invoke("daily", typed="fuzzy")
    terminal.type("d")
    terminal.wait_for_row("FUZZY")
    terminal.type(f"{todays_word()}\r")
    terminal.wait_for("Current streak")
    terminal.type("\x03")
    terminal.wait_for("Random word")
    with on_computer("other"):
        assert invoke_json("stats")["daily"]["distribution"]["2"] == 1


def test_a_game_is_written_although_the_terminal_is_closed(folder, window):
    terminal = window(*outside.COMMAND, "play", encode("abide"), "--no-animation")
    terminal.wait_for("help")
    terminal.type("crane\r")
    terminal.wait_until(history().rows)
    terminal.hang_up()
    terminal.wait_for_exit()
    assert any("crane" in path.read_text() for path in folder.iterdir())


def test_whatever_changes_the_history_reaches_the_other_computer(folder, on_computer, write):
    invoke("review", "crane", "abide", "--save", "--words", write("abide crane"))
    with on_computer("other"):
        assert invoke_json("stats")["elsewhere"]["played"] == 1
    invoke("import", typed="2,1,2,0,0,2,0,0,0")
    with on_computer("other"):
        assert invoke_json("stats")["daily"]["played"] == 2
    history().add_events([new_event("training", 1, {"passed": True})])
    invoke("stats")
    with on_computer("other"):
        invoke("stats")
        assert [event.data for event in history().events("training")] == [{"passed": True}]


def test_computers_that_are_in_step_stop_writing(folder, their_file, on_computer):
    invoke("stats")
    before = snapshot(folder)
    for name in ("other", "home", "other"):
        with on_computer(name):
            invoke("stats")
            invoke("sync")
    assert snapshot(folder) == before


def test_with_nothing_new_the_code_for_reading_files_is_not_even_loaded(their_file):
    env = {"PYTHONPROFILEIMPORTTIME": "1"}
    assert "wordle.history.merge" in outside.run("daily", env=env).stderr
    assert "wordle.history.merge" not in outside.run("daily", env=env).stderr


def test_a_game_that_was_given_up_before_a_guess_does_not_come_back(folder, on_computer):
    practice().reveal_letter()
    invoke("sync")
    with on_computer("other"):
        invoke("sync")
    invoke("play", "--new")
    invoke("sync")
    assert invoke_json("history")["games"] == []


# Trouble


def test_a_missing_folder_gives_one_notice_and_the_game_follows_later(folder, on_computer):
    away = folder.rename(folder.with_name("away"))
    result = play("abide", "abide")
    assert "1/6" in result.stdout
    assert result.stderr.count("Not synced") == 1
    assert not folder.exists()

    away.rename(folder)
    assert invoke("stats").stderr == ""
    with on_computer("other"):
        assert answers() == ["abide"]


def test_a_folder_from_another_system_gives_a_notice_and_is_not_created(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    invoke("config", "hard", "false")
    settings_path().write_text("sync = 'Dropbox\\wordle'\n")
    assert "not a full path" in play("abide", "abide").stderr
    assert not list(tmp_path.glob("Dropbox*"))


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() == 0, reason="needs file permissions")
def test_a_read_only_folder_is_still_read(folder, their_file):
    folder.chmod(0o500)
    assert play("crane", "crane").stderr.count("Not synced") == 1
    assert answers() == ["abide", "crane"]
    folder.chmod(0o700)


def test_a_half_copied_file_gives_one_notice_and_is_read_once_it_is_whole(their_file):
    data = their_file.read_bytes()
    their_file.write_bytes(data[: len(data) // 2])
    assert play("crane", "crane").stderr.count(their_file.name) == 1
    assert invoke("stats").stderr == ""
    their_file.write_bytes(data)
    assert answers() == ["abide", "crane"]


def test_a_file_from_a_newer_release_is_read_after_an_upgrade(their_file, monkeypatch):
    their_file.write_text(json.dumps(json.loads(their_file.read_text()) | {"version": 4}))
    assert "newer release" in invoke("stats").stderr
    assert answers() == []
    monkeypatch.setattr("wordle.history.sync.__version__", "99")
    monkeypatch.setattr("wordle.history.exchange._VERSION", 4)
    assert answers() == ["abide"]


@pytest.mark.parametrize(
    "name",
    ["{} (Player 1's conflicted copy 2026-03-14).json", "{}.sync-conflict-20260314-ABCDEFG.json"],
)
def test_a_conflicting_copy_is_read(their_file, name):
    their_file.rename(their_file.with_name(name.format(their_file.stem)))
    assert answers() == ["abide"]


def test_other_files_in_the_folder_are_left_alone(folder, on_computer):
    with on_computer("friend"):
        play("abide", "abide")
        invoke("export", folder / "wordle.json")
    (folder / "notes.txt").write_text("Buy milk.")
    (folder / "wordle-sync-00000000.json").mkdir()
    (folder / ".syncthing.wordle-sync-11111111.json.tmp").write_text("{")
    (folder / "._wordle-sync-11111111.json").write_bytes(b"\0\5\26\7")  # macOS makes these.
    assert play("crane", "crane").stderr.count("wordle-sync") == 0
    assert answers() == ["crane"]
    assert (folder / "notes.txt").read_text() == "Buy milk."


def test_a_history_that_is_restored_from_an_old_backup_gets_its_games_back(folder):
    play("abide", "abide")
    backup = history_path().read_bytes()
    play("crane", "crane")
    history_path().write_bytes(backup)
    assert answers() == ["abide", "crane"]
    history_path().unlink()
    assert answers() == ["abide", "crane"]


@pytest.mark.parametrize("seed", range(3))
def test_three_computers_agree_although_files_arrive_late_in_part_and_twice(
    seed, tmp_path, on_computer, set_clock
):
    """Each computer has its own copy of the folder, and a careless carrier serves them."""
    rng = Random(seed)
    folders = {name: tmp_path / f"folder of {name}" for name in COMPUTERS}
    own_files = {}
    for name in COMPUTERS:
        with on_computer(name):
            invoke("sync", folders[name])
        [own_files[name]] = folders[name].iterdir()

    versions = []
    for day, word in enumerate(WORDS):
        now = set_clock(datetime(2026, 3, 1, 12) + timedelta(days=day))
        # On some days, the daily is played on two computers that know nothing of each other.
        for name in rng.sample(COMPUTERS, rng.choice([1, 2])):
            with on_computer(name):
                if not daily(now=now).game.over:
                    daily(THE_ANSWER, now=datetime.now())
                play(word, word)
            versions.append((name, own_files[name].read_bytes()))
        for writer, data in rng.choices(versions, k=4):
            reader = rng.choice([name for name in COMPUTERS if name != writer])
            file_name = own_files[writer].stem + rng.choice([".json", ".json", " (1).json"])
            size = rng.choice([len(data), rng.randrange(len(data))])
            (folders[reader] / file_name).write_bytes(data[:size])

    played = set()
    for name in COMPUTERS:
        with on_computer(name):
            played.update((row.id, row.started) for row in history().rows())
        for reader in set(COMPUTERS) - {name}:
            shutil.copy(own_files[name], folders[reader])
    results = []
    for name in COMPUTERS:
        with on_computer(name):
            results.append((invoke_json("stats"), invoke_json("history")))
            assert {(row.id, row.started) for row in history().rows()} == played
    assert results[0] == results[1] == results[2]
    stats, _games = results[0]
    assert stats["daily"]["played"] == stats["daily"]["current_streak"] == len(WORDS)
    assert stats["practice"]["played"] == len(WORDS)
