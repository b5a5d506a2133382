"""Saving and resuming games, migrating the history, and coping with a file that cannot be used."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from datetime import date, timedelta
from random import Random
from subprocess import PIPE

import pytest
from outside import COMMAND, FIXTURES, ROOT, run, run_json
from platformdirs import user_data_path
from support import (
    NOON,
    THE_ANSWER,
    WRONG_GUESSES,
    daily,
    encode,
    history,
    invoke,
    invoke_json,
    notices,
    play,
    practice,
    require_tools,
    sql,
)

from wordle import Reason
from wordle.core.rules import Strictness
from wordle.errors import WordleError
from wordle.files.paths import history_path
from wordle.history import database, migrations
from wordle.history import store as history_module

# This file has three finished dailies and three finished practice games, and two wins of each kind.
VERSION_1_FILE = FIXTURES / "history-v1.sqlite3"
# Tests that hold a lock use this timeout, because the real one is several seconds.
LOCK_TIMEOUT_SECONDS = 0.2


@pytest.fixture
def version_1_history():
    install_version_1_history()


def install_version_1_history():
    history_path().parent.mkdir()
    shutil.copy(VERSION_1_FILE, history_path())


def names_in_history_folder():
    return sorted(path.name for path in history_path().parent.iterdir())


def assert_history_is_untouched(original_bytes):
    assert history_path().read_bytes() == original_bytes
    assert names_in_history_folder() == ["history.sqlite3"]


def assert_playable_with_one_warning(expected_text, **options):
    result = play("abide", "crane,/hint,abide", "--dictionary", "builtin", **options)
    assert "2/6" in result.stdout
    assert "Not saved" in result.stdout
    [warning] = result.stderr.splitlines()
    assert expected_text in warning


# Resuming


def test_a_game_resumes_with_its_guesses_hints_and_hard_mode():
    session = practice("crane", challenge="abide", hard=True)
    session.request_hint()
    resumed = practice(challenge="abide")
    assert resumed.game == session.game
    assert resumed.game.hints == (1,)
    assert resumed.submit("moist").reason is Reason.LETTER_MOVED


@pytest.mark.parametrize(
    "rules", [{"boards": 8}, {"adversary": True}, {"tries": 20}, {"strictness": Strictness.STRICT}]
)
def test_every_kind_of_game_resumes_unchanged(rules):
    session = practice("soare", **rules)
    session.reveal_letter()
    assert session.game.guesses
    assert practice(**rules).game == session.game


def test_a_hint_after_ten_guesses_is_kept():
    ten_guesses = [*WRONG_GUESSES, "soare", "roate", "slate", "plumb"]
    practice(*ten_guesses, challenge="abide", tries=20).request_hint()
    assert practice(challenge="abide", tries=20).game.hints == (10,)


def test_only_a_game_with_the_same_settings_resumes():
    open_game = practice("soare").game
    other_settings = [
        {"length": 6},
        {"hard": True},
        {"custom_words": ("apple",)},
        {"boards": 2},
        {"tries": 7},
        {"adversary": True},
        {"challenge": open_game.puzzle.answer},
    ]
    for settings in other_settings:
        assert practice(**settings).game.guesses == (), settings
    assert daily().game.guesses == ()
    assert practice().game == open_game


def test_abandoning_a_game_is_a_loss_only_once_it_has_a_guess():
    practice().request_hint()
    session = practice("soare", new=True)
    assert history().results() == []

    next_session = practice(new=True)
    assert session.game.puzzle.answer.upper() in notices(next_session)[0]
    [result] = history().results()
    assert result.won_in == 0
    assert practice().game.guesses == ()


def test_a_resumed_daily_keeps_its_mode():
    daily("crane", "moist")
    resumed = daily(hard=True)
    assert resumed.game.guesses == ("crane", "moist")
    assert not resumed.game.rules.strictness
    assert "keeps the mode" in notices(resumed)[0]


def test_a_finished_daily_cannot_be_played_again():
    daily("crane", "moist")
    daily(THE_ANSWER)
    assert daily().submit("fuzzy").reason is Reason.GAME_OVER
    assert "3/6" in invoke("daily", NOON.date(), typed="fuzzy").stdout
    assert len(history().results()) == 1
    # The daily with two boards is a different game.
    assert daily(boards=2).game.guesses == ()


def test_a_past_daily_mentions_todays_word_until_that_is_played():
    daily(THE_ANSWER)
    assert "Today's word is waiting" in invoke("daily", NOON.date()).stdout
    daily(THE_ANSWER, day=date.today())
    assert "Next word in" in invoke("daily", NOON.date()).stdout


def test_a_game_that_ended_under_a_fast_clock_does_not_stay_the_latest():
    practice(THE_ANSWER, challenge="plumb", now=NOON + timedelta(days=365))
    practice(THE_ANSWER, challenge="abide")
    assert history().last_finished(NOON).game.guesses == ("abide",)


# Replays


def test_playing_a_finished_code_again_is_a_replay_that_the_stats_ignore():
    assert "Wordle CK6J3JA 1/6" in play("abide", "abide").stdout.splitlines()
    for _ in range(2):
        assert "Wordle CK6J3JA 1/6 (replay)" in play("abide", "abide").stdout.splitlines()
    assert "(replay)" in invoke("share").stdout
    stats = invoke_json("stats")["practice"]
    assert stats["played"] == 1
    assert stats["current_streak"] == 1


def test_a_code_is_a_replay_if_its_word_came_up_in_a_random_game():
    answer = practice(THE_ANSWER).game.puzzle.answer
    assert practice(challenge=answer, tries=9).record.replay


def test_an_open_game_becomes_a_replay_once_its_word_is_found_in_another():
    session = practice("fuzzy", challenge="qwxyz", hard=True)
    practice("qwxyz", challenge="qwxyz", hard=False)
    assert not session.record.replay
    assert session.submit("qwxyz") is None
    assert session.record.replay


# Several terminals at once


def test_two_terminals_share_six_tries():
    first = daily()
    second = daily()
    for session, guess in zip([first, second] * 3, WRONG_GUESSES, strict=True):
        assert session.submit(guess) is None

    assert first.submit("soare").reason is Reason.GAME_OVER
    assert second.submit("roate").reason is Reason.GAME_OVER
    for session in (first, second, daily()):
        assert session.game.guesses == tuple(WRONG_GUESSES)
    assert "Another terminal" in notices(second)[0]


def test_hard_mode_enforces_a_clue_from_another_terminal():
    first = practice("fuzzy", challenge="abide", hard=True)
    second = practice(challenge="abide")
    first.submit("crane")
    assert second.submit("moist").reason is Reason.LETTER_MOVED
    assert second.game.guesses == ("fuzzy", "crane")


def test_two_terminals_play_against_the_same_adversary():
    first = practice("fuzzy", adversary=True)
    second = practice(adversary=True)
    assert first.submit("crane") is None
    assert second.submit("moist") is None
    assert second.game == first.game.play("moist")


@pytest.mark.slow
@pytest.mark.parametrize("needs_upgrade", [False, True], ids=["new file", "version 1 file"])
def test_a_dozen_games_that_end_at_once_are_all_saved(needs_upgrade):
    expected_wins = 12
    expected_files = ["history.sqlite3"]
    if needs_upgrade:
        install_version_1_history()
        expected_wins += 2
        expected_files.append("history.sqlite3.v1-backup-1")

    processes = {}
    for letter in "abcdefghijkl":
        answer = letter * 5
        command = [*COMMAND, "play", encode(answer), "--dictionary", "builtin"]
        processes[answer] = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    for process in processes.values():
        process.stdout.readline()  # Wait until the game has started.
    for answer, process in processes.items():
        process.stdin.write(f"{answer}\n".encode())
        process.stdin.flush()
    errors = [process.communicate()[1] for process in processes.values()]

    assert b"".join(errors) == b""
    assert invoke_json("stats")["practice"]["won"] == expected_wins
    assert names_in_history_folder() == expected_files


@pytest.mark.parametrize("write", [False, True], ids=["reading", "writing"])
def test_a_history_that_another_terminal_is_creating_is_not_taken_for_damaged(write, monkeypatch):
    path = history_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()
    connect = sqlite3.connect
    interruptions = []

    def create_tables_in_the_middle_of_the_check(statement):
        if statement != "PRAGMA table_info(games)" or interruptions:
            return
        interruptions.append(statement)
        other_terminal = connect(path, timeout=0, isolation_level=None)
        # The other terminal may find the file locked, which is what should happen.
        with closing(other_terminal), suppress(sqlite3.OperationalError):
            other_terminal.execute("BEGIN IMMEDIATE")
            for migration in migrations.MIGRATIONS:
                migration(other_terminal)
            other_terminal.execute("COMMIT")

    def connect_and_interrupt(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_trace_callback(create_tables_in_the_middle_of_the_check)
        return db

    def read_games(db):
        return db.execute("SELECT * FROM games").fetchall()

    monkeypatch.setattr(sqlite3, "connect", connect_and_interrupt)
    assert database.Database(path, warn=pytest.fail).run(read_games, write=write) == []
    assert interruptions


@pytest.mark.slow
def test_sigkill_at_any_moment_loses_no_accepted_guess():
    # This loses one game after another, and prints a line for each guess that is accepted.
    script = f"""
import sys
sys.path.insert(0, {str(ROOT / "tests")!r})
from support import WRONG_GUESSES, practice
while True:
    session = practice(challenge="abide")
    for guess in WRONG_GUESSES[len(session.game.guesses):]:
        session.submit(guess)
        print(flush=True)
"""
    rng = Random(3)
    accepted = 0
    for kill_count in range(1, 4):
        with subprocess.Popen([sys.executable, "-c", script], stdout=PIPE) as process:
            for _ in range(rng.randint(1, 20)):
                assert process.stdout.readline()
                accepted += 1
            process.kill()
            accepted += len(process.stdout.readlines())
        saved = sum(len(guesses.split()) for (guesses,) in sql("SELECT guesses FROM games"))
        # Each kill may come after a guess is saved but before its line is printed.
        assert accepted <= saved <= accepted + kill_count
    assert sql("PRAGMA integrity_check") == [("ok",)]


# Migrations


def test_upgrading_a_version_1_file_keeps_its_stats(version_1_history):
    stats = invoke_json("stats")
    assert stats["daily"]["played"] == 3
    assert stats["daily"]["won"] == 2
    assert stats["daily"]["max_streak"] == 2
    assert stats["practice"]["played"] == 3
    assert stats["practice"]["won"] == 2
    assert stats["practice"]["current_streak"] == 1


def test_upgrading_a_version_1_file_keeps_the_details_of_its_games(version_1_history):
    assert history().find("2026-03-04").game.guesses == ("fuzzy",)
    assert history().last_finished(NOON).source.custom_words == ("apple", "berry", "qwxyz")
    open_game = practice().game
    assert open_game.guesses == ("crane",)
    assert open_game.rules.strictness
    assert sql("SELECT hints FROM games WHERE kind = 'challenge'") == [("1 1",)]


def test_upgrading_a_version_1_file_leaves_a_backup(version_1_history):
    original_rows = sql("SELECT * FROM games")
    invoke("stats")
    assert sql("PRAGMA user_version") == [(3,)]
    with closing(sqlite3.connect(f"{history_path()}.v1-backup-1")) as backup:
        assert backup.execute("SELECT * FROM games").fetchall() == original_rows


@pytest.mark.parametrize("upgrade_first", [False, True], ids=["version 1", "version 2"])
def test_a_dumped_and_restored_file_is_not_mistaken_for_damage(version_1_history, upgrade_first):
    if upgrade_first:
        history().results()
    with closing(sqlite3.connect(history_path())) as db:
        dump = "\n".join(db.iterdump())
    history_path().unlink()
    with closing(sqlite3.connect(history_path())) as db:
        db.executescript(dump)

    session = practice(THE_ANSWER, challenge="plumb")

    assert notices(session) == []
    assert len(history().results()) == 7
    assert sql("PRAGMA user_version") == [(3,)]
    assert list(history_path().parent.glob("*damaged*")) == []


@pytest.mark.parametrize(
    "bad_statement",
    ["SELECT nothing FROM games", "INSERT ON NEWER SYNTAX", pytest.param(None, id="TypeError")],
)
def test_a_failed_migration_is_an_error_and_changes_nothing(
    version_1_history, monkeypatch, bad_statement
):
    def failing_migration(db):
        db.execute("DELETE FROM games")
        db.execute(bad_statement)

    monkeypatch.setattr(migrations, "MIGRATIONS", [migrations.MIGRATIONS[0], failing_migration])
    with pytest.raises(WordleError, match="untouched"):
        history().results()
    assert_history_is_untouched(VERSION_1_FILE.read_bytes())


# A history that cannot be used


def test_an_error_in_our_own_sql_is_not_mistaken_for_damage(monkeypatch):
    practice(THE_ANSWER)
    original_bytes = history_path().read_bytes()
    monkeypatch.setattr(history_module, "COLUMNS", "no_such_column")
    with pytest.raises(WordleError, match="no such column"):
        history().results()
    assert_history_is_untouched(original_bytes)


def test_a_file_from_a_newer_release_is_left_untouched(version_1_history):
    sql("PRAGMA user_version = 15")  # Any higher version would be treated as damage.
    original_bytes = history_path().read_bytes()
    assert_playable_with_one_warning("newer release")
    assert "newer release" in invoke("stats", status=1).stderr
    assert "newer release" in invoke("doctor").stdout
    assert_history_is_untouched(original_bytes)


@pytest.mark.slow
def test_moves_made_while_the_file_is_locked_are_saved_later(version_1_history, monkeypatch):
    monkeypatch.setattr(database, "_TIMEOUT_SECONDS", LOCK_TIMEOUT_SECONDS)
    with closing(sqlite3.connect(history_path())) as other_connection:
        other_connection.execute("BEGIN EXCLUSIVE")
        session = practice("crane", "moist", challenge="plumb")
    [warning] = notices(session)
    assert "locked" in warning
    assert session.has_unsaved_moves

    session.submit("plumb")
    assert history().last_finished(NOON).game.guesses == ("crane", "moist", "plumb")


def test_a_win_that_could_not_be_saved_is_reported_and_is_saved_on_quitting(window):
    wordle_with_short_timeout = f"""
from wordle.__main__ import main
from wordle.history import database
database._TIMEOUT_SECONDS = {LOCK_TIMEOUT_SECONDS}
main()
"""
    terminal = window(sys.executable, "-c", wordle_with_short_timeout, "play", "CK6J3JA")
    terminal.wait_for("hint").type("crane\r").wait_for_row("CRANE")
    terminal.wait_until(lambda: invoke_json("history")["games"])

    with closing(sqlite3.connect(history_path())) as other_connection:
        other_connection.execute("BEGIN EXCLUSIVE")
        terminal.type("abide\r").wait_for("review")
        terminal.wait_for("Not saved").wait_for("locked")

    assert terminal.type("q").wait_for_exit() == 0
    assert "saved after all" in terminal.text
    assert invoke_json("stats")["practice"]["won"] == 1


@pytest.mark.slow
def test_on_a_full_disk_games_can_be_played_and_stats_shown(version_1_history):
    resource = pytest.importorskip("resource")

    def forbid_writing_to_files():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    assert_playable_with_one_warning(
        "without saving", runner=run, preexec_fn=forbid_writing_to_files
    )
    assert_history_is_untouched(VERSION_1_FILE.read_bytes())
    stats = run_json("stats", preexec_fn=forbid_writing_to_files)
    assert stats["daily"]["played"] == 3


def test_a_game_can_be_played_if_the_data_folder_cannot_be_created(write):
    ordinary_file = write("")
    assert_playable_with_one_warning("without saving", env={"WORDLE_HOME": f"{ordinary_file}/home"})


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_the_stats_in_a_read_only_folder_are_shown_after_a_game(version_1_history):
    history_path().parent.chmod(0o555)
    command = [*COMMAND, "play", encode("plumb"), "--dictionary", "builtin"]
    if os.geteuid() == 0:
        # Root may write anywhere, so it plays without that privilege.
        require_tools("setpriv")
        command = ["setpriv", "--bounding-set=-dac_override", *command]

    result = subprocess.run(command, input=b"crane\nplumb\n", capture_output=True)

    assert b"2/6" in result.stdout
    assert b"Played" in result.stdout
    assert len(result.stderr.splitlines()) == 1
    assert_history_is_untouched(VERSION_1_FILE.read_bytes())


# Where the history is kept


def test_commands_that_save_nothing_do_not_create_the_data_folder():
    for command in ("stats", "doctor", "daily"):
        invoke(command)
    assert not history_path().parent.exists()


@pytest.mark.parametrize("xdg_data_home", ["", "/elsewhere", "relative"])
def test_the_default_folder_is_the_one_that_platformdirs_gives(monkeypatch, xdg_data_home):
    monkeypatch.delenv("WORDLE_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", xdg_data_home)
    assert history_path().parent == user_data_path("console-wordle", appauthor=False)


def test_on_macos_the_history_is_found_wherever_platformdirs_put_it(monkeypatch, tmp_path):
    monkeypatch.delenv("WORDLE_HOME")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert history_path().parent == tmp_path / "Library/Application Support/console-wordle"

    xdg_history = tmp_path / "xdg" / "console-wordle" / "history.sqlite3"
    xdg_history.parent.mkdir(parents=True)
    xdg_history.touch()
    assert history_path() == xdg_history
