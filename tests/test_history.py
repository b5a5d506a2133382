import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

import pytest
from outside import COMMAND, run, run_json
from platformdirs import user_data_path
from support import MISSES, NOON, history, need, play, session

from wordle import Reason
from wordle.core.codes import encode
from wordle.system import database
from wordle.system.database import default_path

VERSION_1 = Path(__file__).parent / "fixtures" / "history-v1.sqlite3"
TODAY = NOON.date()


def practice(*guesses, challenge=None, new=False, **settings):
    player = session(**settings)
    player.open_practice(challenge, new)
    for guess in guesses:
        assert player.submit(guess) is None
    return player


def daily(*guesses, **settings):
    player = session(**settings)
    player.open_daily(TODAY)
    for guess in guesses:
        assert player.submit(guess) is None
    return player


def sql(statement):
    with closing(sqlite3.connect(default_path())) as db, db:
        return db.execute(statement).fetchall()


@pytest.fixture
def version_1():
    default_path().parent.mkdir()
    shutil.copy(VERSION_1, default_path())


def test_a_game_resumes_with_its_guesses_hints_and_hard_mode():
    first = practice("crane", challenge="abide", hard=True)
    first.hint()
    resumed = practice(challenge="abide")
    assert resumed.game == first.game and resumed.game.hints == (1,)
    assert resumed.submit("moist").reason is Reason.LETTER_MOVED


def test_only_a_game_with_the_same_settings_resumes():
    begun = practice("soare").game
    others = [
        practice(length=6),
        practice(hard=True),
        practice(own_words=("apple",)),
        practice(challenge=begun.puzzle.answer),
        daily(),
    ]
    assert not any(other.game.guesses for other in others)
    assert practice().game == begun


def test_new_is_a_loss_once_there_is_a_guess():
    practice().hint()
    practice("soare", new=True)
    assert history().results() == []
    answer = practice().game.puzzle.answer
    assert answer.upper() in practice(new=True).take_notices()[0]
    assert [result.won_in for result in history().results()] == [0]
    assert not practice().game.guesses


def test_the_daily_is_played_once():
    daily("crane", "moist")
    again = daily(hard=True)
    assert again.game.guesses == ("crane", "moist") and not again.game.puzzle.hard
    assert "stays in it" in again.take_notices()[0]
    again.submit(again.game.puzzle.answer)
    assert daily().submit("fuzzy").reason is Reason.GAME_OVER
    output = run("daily", TODAY, typed="fuzzy").stdout
    assert "3/6" in output and "Next word in" in output
    assert len(history().results()) == 1


def test_two_terminals_share_six_tries():
    players = [daily(), daily()]
    refusals = [players[n % 2].submit(guess) for n, guess in enumerate([*MISSES, "soare", "roate"])]
    assert [refusal and refusal.reason for refusal in refusals] == [None] * 6 + [
        Reason.GAME_OVER
    ] * 2
    assert all(player.game.guesses == tuple(MISSES) for player in (*players, daily()))
    assert "Another terminal" in players[1].take_notices()[0]


def test_another_terminals_clue_binds_hard_mode():
    one, other = (practice("fuzzy", challenge="abide", hard=True), practice(challenge="abide"))
    one.submit("crane")
    assert other.submit("moist").reason is Reason.LETTER_MOVED
    assert other.game.guesses == ("fuzzy", "crane")


def test_a_dozen_games_at_once_on_a_new_folder_all_count():
    command = [*COMMAND, "play", "--code", encode("abide"), "--dictionary", "builtin"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    games = [subprocess.Popen(command, **pipes) for _ in range(12)]
    for game in games:
        game.stdout.readline()
    for game in games:
        game.stdin.write(b"abide\n")
        game.stdin.flush()
    assert [game.communicate()[1] for game in games] == [b""] * 12
    assert run_json("stats")["practice"]["won"] == 12


def test_sigkill_at_any_moment_loses_no_accepted_guess():
    script = (
        "import sys; sys.path[:0] = sys.argv[1:]; from support import *\n"
        "while True:\n"
        "    s = session(); s.open_practice('abide')\n"
        "    for guess in MISSES[len(s.game.guesses):]: s.submit(guess); print(flush=True)"
    )
    rng, accepted = Random(3), 0
    for kills in range(1, 5):
        command = [sys.executable, "-c", script, Path(__file__).parent]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as player:
            accepted += sum(bool(player.stdout.readline()) for _ in range(rng.randint(1, 20)))
            player.kill()
            accepted += len(player.stdout.readlines())
        saved = 6 * len(history().results()) + len(practice(challenge="abide").game.guesses)
        assert 0 < accepted <= saved <= accepted + kills
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_a_version_1_file_opens_whole(version_1):
    stats = run_json("stats")
    assert [stats["daily"][key] for key in ("played", "won", "max_streak")] == [3, 2, 2]
    assert [stats["practice"][key] for key in ("played", "won", "current_streak")] == [3, 2, 1]
    assert history().daily(date(2026, 3, 4)).game.guesses == ("fuzzy",)
    assert run("share", "2026-03-03").stdout.startswith("Wordle 2026-03-03 X/6\n")
    assert history().last_finished().vocabulary.own_words == ("apple", "berry", "qwxyz")
    assert practice().game.guesses == ("crane",) and practice().game.puzzle.hard
    assert sql("SELECT hints FROM games WHERE kind = 'challenge'") == [("11",)]


@pytest.fixture
def later_release():
    """Adds a migration, as a later release would."""
    database.MIGRATIONS.append(["ALTER TABLE games ADD COLUMN note TEXT"])
    yield
    database.MIGRATIONS.pop()


def test_migrations_run_in_order_and_keep_the_games(version_1, later_release):
    assert len(history().results()) == 6
    assert sql("PRAGMA user_version") == [(len(database.MIGRATIONS),)]
    assert sql("SELECT count(*), count(note) FROM games") == [(8, 0)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda: default_path().write_bytes(b"not a database, but someone's text" * 99),
        lambda: default_path().write_bytes(VERSION_1.read_bytes()[:6000]),
        lambda: sql("DROP TABLE games"),
        lambda: sql("UPDATE games SET guesses = 'x' || char(27), begun = 'never'"),
    ],
    ids=["text", "cut short", "no table", "nonsense"],
)
def test_a_damaged_file_is_set_aside(version_1, damage):
    damage()
    before = default_path().read_bytes()
    earlier = Path(f"{default_path()}.damaged-1")
    earlier.write_text("an earlier one")
    done = run("play", "--dictionary", "builtin", "--hard", "--new", typed="soare")
    assert done.stderr.count("\n") == 1 and "damaged-2" in done.stderr
    assert Path(f"{default_path()}.damaged-2").read_bytes() == before
    assert earlier.read_text() == "an earlier one"
    assert practice().game.guesses == ("soare",)


def assert_playable_with_one_warning(cause, **options):
    done = play("abide", "crane,/hint,abide", "--dictionary", "builtin", **options)
    assert "2/6" in done.stdout
    assert done.stderr.count("\n") == 1 and cause in done.stderr


def test_a_newer_file_is_left_untouched(version_1):
    sql("PRAGMA user_version = 99")
    before = default_path().read_bytes()
    assert_playable_with_one_warning("newer release")
    assert "newer release" in run("stats", status=1).stderr
    assert "newer release" in run("doctor").stdout
    assert list(default_path().parent.iterdir()) == [default_path()]
    assert default_path().read_bytes() == before


def test_a_lock_stops_no_game_and_a_later_save_catches_up(version_1):
    with closing(sqlite3.connect(default_path())) as other:
        other.execute("BEGIN EXCLUSIVE")
        player = practice("crane", "moist", challenge="abide")
    [warning] = player.take_notices()
    assert "locked" in warning
    player.submit("abide")
    assert history().last_finished().game.guesses == ("crane", "moist", "abide")


def test_a_full_disk(version_1):
    resource = pytest.importorskip("resource")
    assert_playable_with_one_warning(
        "without saving", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
    )
    assert default_path().read_bytes() == VERSION_1.read_bytes()


def test_a_folder_that_cannot_be_made(write):
    assert_playable_with_one_warning("without saving", env={"WORDLE_HOME": write("") + "/home"})


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
def test_a_read_only_folder(version_1):
    default_path().parent.chmod(0o555)
    # Root may write anywhere, so it plays without that privilege.
    if is_root := os.geteuid() == 0:
        need("setpriv")
    prefix = ["setpriv", "--bounding-set=-dac_override"] if is_root else []
    command = [*prefix, *COMMAND, "play", "--code", encode("abide"), "--dictionary", "builtin"]
    done = subprocess.run(command, input=b"crane\nabide\n", capture_output=True)
    assert b"2/6" in done.stdout and done.stderr.count(b"\n") == 1 and b"readonly" in done.stderr
    assert default_path().read_bytes() == VERSION_1.read_bytes()


def test_looking_creates_nothing():
    for command in ("stats", "doctor", "daily"):
        run(command)
    assert not default_path().parent.exists()


@pytest.mark.parametrize("xdg", ["", "/elsewhere", "relative"])
def test_the_default_folder_is_the_platforms(monkeypatch, xdg):
    monkeypatch.delenv("WORDLE_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", xdg)
    assert default_path().parent == user_data_path("console-wordle", appauthor=False)
