"""Saving, resuming and migrating."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from random import Random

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
from wordle.app.solver import request_hint
from wordle.core.rules import Strictness
from wordle.errors import WordleError
from wordle.store import history as history_module
from wordle.store import migrations, paths
from wordle.store.paths import history_path

VERSION_1 = FIXTURES / "history-v1.sqlite3"


@pytest.fixture
def version_1():
    history_path().parent.mkdir()
    shutil.copy(VERSION_1, history_path())


def files():
    return sorted(path.name for path in history_path().parent.iterdir())


def test_a_game_resumes_with_its_guesses_hints_and_hard_mode():
    first = practice("crane", challenge="abide", hard=True)
    request_hint(first)
    resumed = practice(challenge="abide")
    assert resumed.game == first.game and resumed.game.hints == (1,)
    assert resumed.submit("moist").reason is Reason.LETTER_MOVED


@pytest.mark.parametrize(
    "rules", [{"boards": 8}, {"adversary": True}, {"tries": 20}, {"strictness": Strictness.STRICT}]
)
def test_every_kind_of_game_resumes_whole(rules):
    first = practice("soare", **rules)
    first.reveal_letter()
    assert practice(**rules).game == first.game and first.game.guesses


def test_hints_past_the_ninth_turn_are_kept():
    player = practice(
        *WRONG_GUESSES, "soare", "roate", "slate", "plumb", challenge="abide", tries=20
    )
    request_hint(player)
    assert practice(challenge="abide", tries=20).game.hints == (10,)


def test_only_a_game_with_the_same_settings_resumes():
    begun = practice("soare").game
    others = [
        {"length": 6},
        {"hard": True},
        {"custom_words": ("apple",)},
        {"boards": 2},
        {"tries": 7},
    ]
    others += [{"adversary": True}, {"challenge": begun.puzzle.answer}]
    assert not any(practice(**settings).game.guesses for settings in others)
    assert not daily().game.guesses and practice().game == begun


def test_new_is_a_loss_once_there_is_a_guess():
    request_hint(practice())
    practice("soare", new=True)
    assert history().results() == []
    answer = practice().game.puzzle.answer
    assert answer.upper() in notices(practice(new=True))[0]
    assert [result.won_in for result in history().results()] == [0]
    assert not practice().game.guesses


def test_the_daily_is_played_once():
    daily("crane", "moist")
    again = daily(hard=True)
    assert again.game.guesses == ("crane", "moist") and not again.game.puzzle.hard
    assert "keeps the mode" in notices(again)[0]
    again.submit(again.game.puzzle.answer)
    assert daily().submit("fuzzy").reason is Reason.GAME_OVER
    assert "3/6" in invoke("daily", NOON.date(), typed="fuzzy").stdout
    assert len(history().results()) == 1 and not daily(boards=2).game.guesses


def test_after_a_past_daily_todays_word_is_waiting():
    daily(THE_ANSWER)
    assert "Today's word is waiting" in invoke("daily", NOON.date()).stdout
    daily(THE_ANSWER, day=date.today())
    assert "Next word in" in invoke("daily", NOON.date()).stdout


def test_a_finished_code_is_a_replay():
    titles = [play("abide", "abide").stdout.split("\n")[-4] for _ in range(3)]
    assert titles == ["Wordle CK6J3JA 1/6", *["Wordle CK6J3JA 1/6 (replay)"] * 2]
    assert "(replay)" in invoke("share").stdout
    stats = invoke_json("stats")["practice"]
    assert (stats["played"], stats["current_streak"]) == (1, 1)


def test_a_code_is_a_replay_however_its_word_became_known():
    answer = practice(THE_ANSWER).game.puzzle.answer
    assert practice(challenge=answer, tries=9).record.replay
    unfinished = practice("fuzzy", challenge="qwxyz", hard=True)
    practice("qwxyz", challenge="qwxyz", hard=False)
    assert not unfinished.record.replay
    assert unfinished.submit("qwxyz") is None and unfinished.record.replay


def test_two_terminals_share_six_tries():
    players = [daily(), daily()]
    refusals = [
        players[n % 2].submit(guess) for n, guess in enumerate([*WRONG_GUESSES, "soare", "roate"])
    ]
    assert refusals[:6] == [None] * 6
    assert {refusal.reason for refusal in refusals[6:]} == {Reason.GAME_OVER}
    assert all(player.game.guesses == tuple(WRONG_GUESSES) for player in (*players, daily()))
    assert "Another terminal" in notices(players[1])[0]


def test_another_terminals_clue_binds_hard_mode():
    one, other = (practice("fuzzy", challenge="abide", hard=True), practice(challenge="abide"))
    one.submit("crane")
    assert other.submit("moist").reason is Reason.LETTER_MOVED
    assert other.game.guesses == ("fuzzy", "crane")


def test_two_terminals_face_one_adversary():
    one, other = practice("fuzzy", adversary=True), practice(adversary=True)
    assert one.submit("crane") is other.submit("moist") is None
    assert other.game == one.game.play("moist")


def test_a_game_ended_under_a_wrong_clock_does_not_stay_the_last():
    practice(THE_ANSWER, challenge="plumb", now=NOON + timedelta(365))
    practice(THE_ANSWER, challenge="abide")
    assert history().last_finished(NOON).game.guesses == ("abide",)


@pytest.mark.parametrize("upgrading", [False, True])
def test_a_dozen_games_at_once_all_count(request, upgrading):
    if upgrading:
        request.getfixturevalue("version_1")
    words = [letter * 5 for letter in "abcdefghijkl"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    commands = ([*COMMAND, "play", encode(word), "--dictionary", "builtin"] for word in words)
    games = [subprocess.Popen(command, **pipes) for command in commands]
    for game in games:
        game.stdout.readline()
    for game, word in zip(games, words, strict=True):
        game.stdin.write(f"{word}\n".encode())
        game.stdin.flush()
    assert [game.communicate()[1] for game in games] == [b""] * 12
    assert invoke_json("stats")["practice"]["won"] == 12 + 2 * upgrading
    assert len(files()) == 1 + upgrading


def test_sigkill_at_any_moment_loses_no_accepted_guess():
    script = (
        "import sys; sys.path[:0] = sys.argv[1:]; from support import *\n"
        "while True:\n"
        "    s = practice(challenge='abide')\n"
        "    for guess in WRONG_GUESSES[len(s.game.guesses):]: s.submit(guess); print(flush=True)"
    )
    rng, accepted = Random(3), 0
    for kills in range(1, 4):
        command = [sys.executable, "-c", script, ROOT / "tests"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as player:
            accepted += sum(bool(player.stdout.readline()) for _ in range(rng.randint(1, 20)))
            player.kill()
            accepted += len(player.stdout.readlines())
        saved = sum(len(guesses.split()) for (guesses,) in sql("SELECT guesses FROM games"))
        assert 0 < accepted <= saved <= accepted + kills
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_a_version_1_file_opens_whole_and_a_copy_is_kept(version_1):
    before = sql("SELECT * FROM games")
    stats = invoke_json("stats")
    assert [stats["daily"][key] for key in ("played", "won", "max_streak")] == [3, 2, 2]
    assert [stats["practice"][key] for key in ("played", "won", "current_streak")] == [3, 2, 1]
    assert history().find("2026-03-04").game.guesses == ("fuzzy",)
    assert history().last_finished(NOON).source.custom_words == ("apple", "berry", "qwxyz")
    assert practice().game.guesses == ("crane",) and practice().game.puzzle.hard
    assert sql("SELECT hints FROM games WHERE kind = 'challenge'") == [("1 1",)]
    assert sql("PRAGMA user_version") == [(2,)]
    with closing(sqlite3.connect(f"{history_path()}.v1-backup-1")) as backup:
        assert backup.execute("SELECT * FROM games").fetchall() == before


@pytest.mark.parametrize("migrated", [False, True])
def test_a_dumped_and_restored_file_opens(version_1, migrated):
    if migrated:
        history().results()
    with closing(sqlite3.connect(history_path())) as db:
        dump = "\n".join(db.iterdump())
    history_path().unlink()
    with closing(sqlite3.connect(history_path())) as db:
        db.executescript(dump)
    assert notices(practice(THE_ANSWER, challenge="plumb")) == [] and len(history().results()) == 7
    assert sql("PRAGMA user_version") == [(2,)] and "damaged" not in str(files())


@pytest.mark.parametrize("mistake", ["SELECT nothing FROM games", "INSERT ON NEWER SYNTAX", None])
def test_a_failed_migration_is_an_error_and_touches_nothing(version_1, monkeypatch, mistake):
    def migration(db):
        db.execute("DELETE FROM games")
        db.execute(mistake)

    monkeypatch.setattr(migrations, "MIGRATIONS", [migrations.MIGRATIONS[0], migration])
    with pytest.raises(WordleError, match="untouched"):
        history().results()
    assert history_path().read_bytes() == VERSION_1.read_bytes() and files() == ["history.sqlite3"]


def test_an_error_in_our_own_sql_is_not_damage(monkeypatch):
    practice(THE_ANSWER)
    before = history_path().read_bytes()
    monkeypatch.setattr(history_module, "COLUMNS", "no_such_column")
    with pytest.raises(WordleError, match="no such column"):
        history().results()
    assert history_path().read_bytes() == before and files() == ["history.sqlite3"]


def assert_playable_with_one_warning(cause, **options):
    result = play("abide", "crane,/hint,abide", "--dictionary", "builtin", **options)
    assert "2/6" in result.stdout and "Not saved" in result.stdout
    assert result.stderr.count("\n") == 1 and cause in result.stderr


def test_a_newer_file_is_left_untouched(version_1):
    sql("PRAGMA user_version = 15")
    before = history_path().read_bytes()
    assert_playable_with_one_warning("newer release")
    assert "newer release" in invoke("stats", status=1).stderr
    assert "newer release" in invoke("doctor").stdout
    assert history_path().read_bytes() == before and files() == ["history.sqlite3"]


def test_a_lock_stops_no_game_and_a_later_save_catches_up(version_1):
    with closing(sqlite3.connect(history_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        player = practice("crane", "moist", challenge="plumb")
    [warning] = notices(player)
    assert "locked" in warning and player.has_unsaved_moves
    player.submit("plumb")
    assert history().last_finished(NOON).game.guesses == ("crane", "moist", "plumb")


def test_a_win_that_could_not_be_saved_says_so_and_is_saved_on_leaving(window):
    shown = (
        window(*COMMAND, "play", "CK6J3JA").wait_for("hint").type("crane\r").wait_for_row("CRANE")
    )
    shown.wait_until(lambda: history_path().exists() and practice(challenge="abide").game.guesses)
    with closing(sqlite3.connect(history_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        shown.type("abide\r").wait_for("review").wait_for("Not saved").wait_for("locked")
    assert shown.type("q").wait_for_exit() == 0 and "saved after all" in shown.text
    assert invoke_json("stats")["practice"]["won"] == 1


def test_a_full_disk(version_1):
    resource = pytest.importorskip("resource")
    full = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))}
    assert_playable_with_one_warning("without saving", runner=run, **full)
    assert history_path().read_bytes() == VERSION_1.read_bytes() and files() == ["history.sqlite3"]
    assert run_json("stats", **full)["daily"]["played"] == 3


def test_a_folder_that_cannot_be_made(write):
    assert_playable_with_one_warning("without saving", env={"WORDLE_HOME": write("") + "/home"})


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_read_only_folder_still_shows_its_games(version_1):
    history_path().parent.chmod(0o555)
    # Root may write anywhere, so it plays without that privilege.
    if is_root := os.geteuid() == 0:
        require_tools("setpriv")
    prefix = ["setpriv", "--bounding-set=-dac_override"] if is_root else []
    command = [*prefix, *COMMAND, "play", encode("plumb"), "--dictionary", "builtin"]
    result = subprocess.run(command, input=b"crane\nplumb\n", capture_output=True)
    assert (
        b"2/6" in result.stdout and b"Played" in result.stdout and result.stderr.count(b"\n") == 1
    )
    assert history_path().read_bytes() == VERSION_1.read_bytes()


def test_looking_creates_nothing():
    for command in ("stats", "doctor", "daily"):
        invoke(command)
    assert not history_path().parent.exists()


@pytest.mark.parametrize("xdg", ["", "/elsewhere", "relative"])
def test_the_default_folder_is_the_platforms(monkeypatch, xdg):
    monkeypatch.delenv("WORDLE_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", xdg)
    assert history_path().parent == user_data_path("console-wordle", appauthor=False)


def test_on_macos_the_history_is_found_wherever_platformdirs_put_it(monkeypatch, tmp_path):
    monkeypatch.delenv("WORDLE_HOME")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(paths.sys, "platform", "darwin")
    assert history_path().parent == tmp_path / "Library/Application Support/console-wordle"
    moved = tmp_path / "xdg" / "console-wordle" / "history.sqlite3"
    moved.parent.mkdir(parents=True)
    moved.touch()
    assert history_path() == moved
