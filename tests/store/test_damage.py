"""No damage loses more than it touches, and none gives a traceback."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from outside import COMMAND, FIXTURES, run
from support import THE_ANSWER, encode, history, invoke, invoke_json, practice, require_tools, sql

from wordle.errors import WordleError
from wordle.store import recover
from wordle.store.paths import history_path
from wordle.store.recover import salvage

GAMES = 600
PAGE = 4096
GAMES_A_PAGE = 60  # At most.
LEAF_PAGE = 13  # The first byte of a page that holds rows.
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and file modes")


@pytest.fixture(params=[1, 2], ids=["version 1", "version 2"])
def sound(request):
    """The bytes of a file with GAMES finished games."""
    history_path().parent.mkdir()
    shutil.copy(FIXTURES / "history-v1.sqlite3", history_path())
    with closing(sqlite3.connect(history_path())) as db, db:
        db.execute("DELETE FROM games")
        db.executemany(
            """INSERT INTO games VALUES (?, 'random', 'en_US', NULL,
            '2025-01-01', 'abide', 0, NULL, 'crane abide', '', 0, ?)""",
            ((f"{number:016x}", number + 1) for number in range(GAMES)),
        )
    if request.param == 2:
        history().results()
    return history_path().read_bytes()


def reopen(data):
    """The number of games that stand once a game has been saved into these bytes."""
    shutil.rmtree(history_path().parent)
    history_path().parent.mkdir()
    history_path().write_bytes(data)
    player = practice(THE_ANSWER, challenge="plumb")
    games = len(player.context.history.results()) - 1
    assert not player.has_unsaved_moves
    return games, player.context.notices.take()


@pytest.mark.parametrize("value", ["'2025-01-0!'", "NULL", "7", "x'ff1b'", "CAST(x'ff' AS TEXT)"])
def test_a_row_that_cannot_be_read_is_skipped_but_kept(sound, value):
    column = "day" if value == "7" else "word_list" if "x'" in value else "begun"
    sql(f"UPDATE games SET {column} = coalesce({value}, '') WHERE rowid = 7")
    assert "1 more game cannot be read" in invoke("doctor").stdout
    result = invoke("stats", "--json")
    assert f'"current_streak": {GAMES - 1}' in result.stdout
    assert result.stderr.count("\n") == 1 and "1 game" in result.stderr
    assert sql("SELECT count(*) FROM games") == [(GAMES,)]


def test_the_last_game_being_unreadable_hides_no_other(sound):
    sql("UPDATE games SET guesses = char(27) || '[2J' WHERE rowid = ?", GAMES)
    result = invoke("share", "--no-copy")
    assert "2/6" in result.stdout and "\x1b" not in result.stdout + result.stderr


@pytest.mark.parametrize("cut", [1, 100, PAGE, 3 * PAGE + 7])
def test_a_cut_tail(sound, cut):
    games, _ = reopen(sound[:-cut])
    assert games >= GAMES - GAMES_A_PAGE * (cut // PAGE + 1)


def test_each_page_spoiled_in_turn(sound):
    rng, lost = Random(1), 0
    for start in range(0, len(sound), PAGE):
        games, _ = reopen(sound[:start] + rng.randbytes(PAGE) + sound[start + PAGE :])
        assert games >= GAMES - GAMES_A_PAGE
        lost += GAMES - games
    assert lost <= GAMES  # Each game is on one page.


def test_flipped_bits(sound):
    rng, lost = Random(2), []
    schema = sound.index(b"CREATE TABLE games")
    places = [*rng.sample(range(100), 40), *rng.sample(range(schema, schema + 200), 30)]
    for place in [*places, *rng.sample(range(len(sound)), 100)]:
        data = bytearray(sound)
        data[place] ^= 1 << rng.randrange(8)
        try:
            lost.append(GAMES - reopen(data)[0])
        except WordleError as error:  # A flip in the version can read as a later one.
            assert "newer release" in str(error) and history_path().read_bytes() == data
    assert max(lost) <= GAMES_A_PAGE and sum(count > 1 for count in lost) <= 3


def test_the_old_file_is_kept_and_doctor_changes_nothing(sound):
    damaged = sound.replace(b"CREATE TABLE games", b"CREATE TAB\xccE games")
    history_path().write_bytes(damaged)
    earlier = Path(f"{history_path()}.damaged-1")
    earlier.write_text("an earlier one")
    before = {path: path.read_bytes() for path in earlier.parent.iterdir()}
    assert "It is damaged" in invoke("doctor").stdout
    assert {path: path.read_bytes() for path in earlier.parent.iterdir()} == before
    result = invoke("stats")
    assert result.stderr.count("\n") == 1
    assert f"{GAMES} games were recovered" in result.stderr and "damaged-2" in result.stderr
    assert Path(f"{history_path()}.damaged-2").read_bytes() == damaged
    assert earlier.read_text() == "an earlier one"
    assert invoke_json("stats")["practice"]["current_streak"] == GAMES


def test_doctor_does_not_migrate(sound):
    assert f"{GAMES} finished games" in invoke("doctor").stdout
    assert history_path().read_bytes() == sound


def test_a_file_with_nothing_to_save_gives_way_to_a_new_one(sound):
    sql("DROP TABLE games")
    for data in (history_path().read_bytes(), b"not a database, but someone's text" * 99):
        _, [notice] = reopen(data)
        assert "damaged-1" in notice


def test_a_long_word_list_is_salvaged_whole():
    words = tuple(
        f"{a}{b}{c}zz" for a in "abcdefgh" for b in "abcdefghijkl" for c in "abcdefghijklmnop"
    )
    practice(THE_ANSWER, custom_words=words)
    assert list(salvage(history_path().read_bytes()).word_lists.values()) == [" ".join(words)]


def test_another_games_totals_are_salvaged_too():
    sound = (FIXTURES / "history-v2.sqlite3").read_bytes()
    assert salvage(bytes(100) + sound[100:]).imported_totals == salvage(sound).imported_totals != []


def test_rows_that_a_migration_left_in_freed_pages_do_not_come_back():
    old, new = ((FIXTURES / f"history-v{n}.sqlite3").read_bytes() for n in (1, 2))
    assert salvage(old).rows and salvage(new + old[PAGE:]).rows == salvage(new).rows


def test_a_row_that_the_cut_shortened_is_dropped_and_not_misread(sound):
    whole = set(salvage(sound).rows)
    for cut in range(1, 9):
        assert set(salvage(sound[:-cut]).rows) <= whole
    last_leaf = sound.rindex(b"crane abide") // PAGE * PAGE + PAGE
    assert set(salvage(sound[: last_leaf - 1]).rows) < whole


def lower_a_cell_count(data):
    """Flip one bit, so that a page of games claims to have 32 rows fewer than it has."""
    for start in range(PAGE, len(data), PAGE):
        page = data[start : start + PAGE]
        if page[0] == LEAF_PAGE and b"crane abide" in page and page[4] & 0x20:
            return data[: start + 4] + bytes([page[4] ^ 0x20]) + data[start + 5 :]
    raise AssertionError("no page has enough rows")


def test_rows_beyond_a_lowered_cell_count_are_recovered(sound):
    history_path().write_bytes(lower_a_cell_count(sound))
    assert invoke_json("stats")["practice"]["played"] == GAMES


@pytest.mark.parametrize("bit", [16, 32, 64, 128])
def test_an_implausible_format_version_is_damage(sound, bit):
    games, [notice] = reopen(sound[:63] + bytes([sound[63] ^ bit]) + sound[64:])
    assert games == GAMES and "damaged" in notice


def test_a_win_that_is_saved_during_a_rebuild_is_kept(sound, monkeypatch):
    history().results()
    history_path().write_bytes(lower_a_cell_count(history_path().read_bytes()))
    inserted = []

    def save_a_win_and_then_salvage(data):
        if not inserted:
            inserted.append(True)
            run("play", encode("ghost"), typed="ghost")
        return salvage(data)

    monkeypatch.setattr(recover, "salvage", save_a_win_and_then_salvage)
    assert len(history().results()) == GAMES + 1 and inserted


@posix
def test_a_rebuild_keeps_a_symbolic_link_and_the_file_mode(sound, tmp_path):
    target = tmp_path / "synced.sqlite3"
    target.write_bytes(bytes(100) + sound[100:])
    target.chmod(0o600)
    history_path().unlink()
    history_path().symlink_to(target)
    assert invoke_json("stats")["practice"]["played"] == GAMES
    assert history_path().is_symlink() and target.read_bytes().startswith(recover.MAGIC)
    [damaged_copy] = history_path().parent.glob("*damaged*")
    assert {path.stat().st_mode & 0o777 for path in (target, damaged_copy)} == {0o600}


@posix
def test_backups_exports_and_settings_keep_the_file_mode(tmp_path):
    history_path().parent.mkdir()
    shutil.copy(FIXTURES / "history-v1.sqlite3", history_path())
    history_path().chmod(0o600)
    export = tmp_path / "games.json"
    invoke("export", export)
    invoke("config", "theme", "mono")
    [settings] = history_path().parent.glob("*.toml")
    export.chmod(0o600)
    settings.chmod(0o600)
    invoke("export", export)
    invoke("config", "theme", "contrast")
    [backup] = history_path().parent.glob("*backup*")
    assert {path.stat().st_mode & 0o777 for path in (backup, export, settings)} == {0o600}


def test_a_changed_word_list_is_noticed():
    practice(THE_ANSWER, custom_words=("apple", "berry", "lemon"))
    history_path().write_bytes(history_path().read_bytes().replace(b"apple berry", b"apply berry"))
    assert "word list" in invoke("review").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs strace")
def test_a_kill_during_a_backup_leaves_nothing_that_looks_like_one():
    require_tools("strace")
    history_path().parent.mkdir()
    shutil.copy(FIXTURES / "history-v1.sqlite3", history_path())
    kill = ["strace", "-f", "-e", "trace=pwrite64", "-e", "inject=pwrite64:signal=KILL:when=1"]
    killed = subprocess.run([*kill, *COMMAND, "stats"], capture_output=True)
    assert b"killed by SIGKILL" in killed.stderr
    assert list(history_path().parent.glob("*backup*")) == []
    invoke("stats")
    [backup] = history_path().parent.glob("*backup*")
    assert salvage(backup.read_bytes()).rows


def test_doctor_reads_past_a_hot_journal_without_touching_it(sound):
    dying_writer = f"""
import os, sqlite3
db = sqlite3.connect({str(history_path())!r})
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE games SET guesses = 'x' || zeroblob(500)")
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", dying_writer], check=True)
    before = {path: path.read_bytes() for path in history_path().parent.iterdir()}
    assert Path(f"{history_path()}-journal") in before
    assert f"{GAMES} finished games" in invoke("doctor").stdout
    assert {path: path.read_bytes() for path in history_path().parent.iterdir()} == before


def test_doctor_creates_nothing_in_an_empty_home(provider, tmp_path, monkeypatch):
    home = tmp_path / "empty"
    home.mkdir()
    for name in ("ENCHANT_CONFIG_DIR", "WORDLE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    assert "enchant (" in run("doctor", env={"HOME": str(home)}).stdout
    assert list(home.iterdir()) == []
