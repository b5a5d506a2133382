"""A damaged history loses only the games that the damage touches, and never gives a traceback."""

import shutil
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from itertools import product
from pathlib import Path
from random import Random

import pytest
from outside import COMMAND, FIXTURES, run
from support import (
    NOON,
    THE_ANSWER,
    encode,
    history,
    invoke,
    invoke_json,
    notices,
    practice,
    require_tools,
    sql,
)

from wordle.errors import WordleError
from wordle.files.paths import history_path
from wordle.history import recover
from wordle.history.recover import salvage

pytestmark = pytest.mark.slow

GAME_COUNT = 600
MAX_GAMES_PER_PAGE = 60
PRIVATE_MODE = 0o600

# These come from SQLite's file format. A "low byte" is the last byte of a big-endian number.
PAGE_SIZE = 4096
FILE_HEADER_SIZE = 100
USER_VERSION_LOW_BYTE = 63  # This is an offset in the file.
CELL_COUNT_LOW_BYTE = 4  # This is an offset in a page.
TABLE_LEAF_TYPE = 13  # This is the first byte of a page that holds rows.

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and file modes")


@pytest.fixture(params=[1, 2], ids=["version 1", "version 2"])
def format_version(request):
    return request.param


@pytest.fixture
def intact_bytes(format_version):
    """Create a history of GAME_COUNT wins, and return the bytes of its file."""
    return create_history_of_wins(GAME_COUNT, format_version)


def install_version_1_history():
    history_path().parent.mkdir()
    shutil.copy(FIXTURES / "history-v1.sqlite3", history_path())


def create_history_of_wins(game_count, format_version):
    """Create a history in which every game is CRANE and then ABIDE, and return its bytes."""
    install_version_1_history()
    with closing(sqlite3.connect(history_path())) as db, db:
        db.execute("DELETE FROM games")
        db.executemany(
            """INSERT INTO games
            (id, kind, lang, begun, answer, hard, guesses, hints, given_up, ended)
            VALUES (?, 'random', 'en_US', '2025-01-01', 'abide', 0, 'crane abide', '', 0, ?)""",
            [(f"{number:016x}", number + 1) for number in range(game_count)],
        )
    if format_version == 2:
        upgrade_history()
    return history_path().read_bytes()


def upgrade_history():
    history().results()  # Any use of the history brings its format up to date.


def win_a_game_with_history(data):
    """Replace the history with these bytes, and check that a new win can be saved in it.

    Return the number of other games that survive, and the notices for the player.
    """
    shutil.rmtree(history_path().parent)
    history_path().parent.mkdir()
    history_path().write_bytes(data)
    session = practice(THE_ANSWER, challenge="plumb")
    surviving_games = len(session.context.history.results()) - 1
    assert not session.has_unsaved_moves
    return surviving_games, notices(session)


def read_history_folder():
    """Return the contents of the history and of every file beside it, by path."""
    return {path: path.read_bytes() for path in history_path().parent.iterdir()}


def file_mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def flip_bits(data, offset, mask):
    damaged = bytearray(data)
    damaged[offset] ^= mask
    return bytes(damaged)


def erase_file_header(data):
    return bytes(FILE_HEADER_SIZE) + data[FILE_HEADER_SIZE:]


def lower_a_cell_count(data):
    """Flip one bit, so that a page of games claims to have 32 rows fewer than it has."""
    mask = 32
    for start in range(PAGE_SIZE, len(data), PAGE_SIZE):
        page = data[start : start + PAGE_SIZE]
        holds_games = page[0] == TABLE_LEAF_TYPE and b"crane abide" in page
        if holds_games and page[CELL_COUNT_LOW_BYTE] & mask:
            return flip_bits(data, start + CELL_COUNT_LOW_BYTE, mask)
    raise AssertionError("no page has enough rows")


# Unreadable rows


@pytest.mark.parametrize(
    ("column", "sql_value"),
    [
        ("begun", "'2025-01-0!'"),
        ("begun", "''"),
        ("day", "7"),
        ("word_list", "x'ff1b'"),
        ("word_list", "CAST(x'ff' AS TEXT)"),
    ],
)
def test_an_unreadable_row_is_skipped_but_kept(intact_bytes, column, sql_value):
    sql(f"UPDATE games SET {column} = {sql_value} WHERE rowid = 7")
    assert "1 more game cannot be read" in invoke("doctor").stdout

    result = invoke("stats", "--json")
    assert f'"current_streak": {GAME_COUNT - 1}' in result.stdout
    [warning] = result.stderr.splitlines()
    assert "1 game" in warning
    assert sql("SELECT count(*) FROM games") == [(GAME_COUNT,)]


def test_if_the_last_game_is_unreadable_the_one_before_it_is_shared(intact_bytes):
    clear_screen = "\x1b[2J"
    sql("UPDATE games SET guesses = ? WHERE rowid = ?", clear_screen, GAME_COUNT)
    result = invoke("share", "--no-copy")
    assert "2/6" in result.stdout
    assert "\x1b" not in result.stdout + result.stderr


def test_the_warning_counts_every_unreadable_game_whichever_is_met_first(intact_bytes):
    sql("UPDATE games SET begun = 'never' WHERE rowid IN (1, 2, ?)", GAME_COUNT)
    warnings = []
    damaged_history = history(warn=warnings.append)
    damaged_history.last_finished(NOON)
    damaged_history.results()
    [warning] = warnings
    assert "Skipping 3 games" in warning


def test_a_changed_word_list_is_noticed():
    practice(THE_ANSWER, custom_words=("apple", "berry", "lemon"))
    data = history_path().read_bytes()
    history_path().write_bytes(data.replace(b"apple berry", b"apply berry"))
    assert "word list" in invoke("review").stderr


# How much is recovered


@pytest.mark.parametrize("bytes_cut", [1, 100, PAGE_SIZE, 3 * PAGE_SIZE + 7])
def test_a_truncated_file_loses_only_the_games_on_the_missing_pages(intact_bytes, bytes_cut):
    surviving_games, _ = win_a_game_with_history(intact_bytes[:-bytes_cut])
    pages_affected = bytes_cut // PAGE_SIZE + 1
    assert GAME_COUNT - surviving_games <= MAX_GAMES_PER_PAGE * pages_affected


def test_an_overwritten_page_loses_only_its_own_games(intact_bytes):
    rng = Random(1)
    losses = []
    for start in range(0, len(intact_bytes), PAGE_SIZE):
        damaged = bytearray(intact_bytes)
        damaged[start : start + PAGE_SIZE] = rng.randbytes(PAGE_SIZE)
        surviving_games, _ = win_a_game_with_history(damaged)
        losses.append(GAME_COUNT - surviving_games)
    assert max(losses) <= MAX_GAMES_PER_PAGE
    assert sum(losses) <= GAME_COUNT  # Each game is on only one page, so it is lost at most once.


def test_a_flipped_bit_seldom_loses_more_than_one_game(format_version):
    # The file is reopened 170 times, so it has fewer games. They still fill several pages.
    game_count = 200
    intact = create_history_of_wins(game_count, format_version)
    rng = Random(2)
    schema_start = intact.index(b"CREATE TABLE games")
    in_header = rng.sample(range(FILE_HEADER_SIZE), 40)
    in_schema = rng.sample(range(schema_start, schema_start + 200), 30)
    anywhere = rng.sample(range(len(intact)), 100)

    losses = []
    for offset in in_header + in_schema + anywhere:
        damaged = flip_bits(intact, offset, mask=1 << rng.randrange(8))
        try:
            surviving_games, _ = win_a_game_with_history(damaged)
        except WordleError as error:
            # A flip in the version number can make it look like that of a later release.
            assert "newer release" in str(error)
            assert history_path().read_bytes() == damaged
        else:
            losses.append(game_count - surviving_games)

    assert max(losses) <= MAX_GAMES_PER_PAGE
    losses_of_several_games = [loss for loss in losses if loss > 1]
    assert len(losses_of_several_games) <= 3


def test_rows_beyond_a_lowered_cell_count_are_recovered(intact_bytes):
    history_path().write_bytes(lower_a_cell_count(intact_bytes))
    assert invoke_json("stats")["practice"]["played"] == GAME_COUNT


@pytest.mark.parametrize("mask", [16, 32, 64, 128])
def test_an_implausible_format_version_is_treated_as_damage(intact_bytes, mask):
    damaged = flip_bits(intact_bytes, USER_VERSION_LOW_BYTE, mask)
    surviving_games, [notice] = win_a_game_with_history(damaged)
    assert surviving_games == GAME_COUNT
    assert "damaged" in notice


def test_a_word_list_that_spans_several_pages_is_salvaged_whole():
    beginnings = product("abcdefgh", "abcdefghijkl", "abcdefghijklmnop")
    words = tuple("".join(letters) + "zz" for letters in beginnings)
    practice(THE_ANSWER, custom_words=words)
    word_lists = salvage(history_path().read_bytes()).word_lists
    assert list(word_lists.values()) == [" ".join(words)]


def test_imported_totals_are_salvaged():
    intact = (FIXTURES / "history-v2.sqlite3").read_bytes()
    original_totals = salvage(intact).imported_totals
    assert original_totals
    assert salvage(erase_file_header(intact)).imported_totals == original_totals


def test_rows_that_a_migration_left_in_unused_pages_are_not_salvaged():
    version_1 = (FIXTURES / "history-v1.sqlite3").read_bytes()
    version_2 = (FIXTURES / "history-v2.sqlite3").read_bytes()
    assert salvage(version_1).rows
    with_leftover_pages = version_2 + version_1[PAGE_SIZE:]
    assert salvage(with_leftover_pages).rows == salvage(version_2).rows


def test_a_row_that_is_cut_short_is_dropped_and_not_misread(intact_bytes):
    all_rows = set(salvage(intact_bytes).rows)
    for bytes_cut in range(1, 9):
        assert set(salvage(intact_bytes[:-bytes_cut]).rows) <= all_rows

    # Rows are packed at the end of their page, so its last byte is certain to belong to one.
    last_page_of_games = intact_bytes.rindex(b"crane abide") // PAGE_SIZE
    end_of_page = (last_page_of_games + 1) * PAGE_SIZE
    assert set(salvage(intact_bytes[: end_of_page - 1]).rows) < all_rows


# Rebuilding and backing up the file


def test_a_rebuild_keeps_the_damaged_file_under_an_unused_name(intact_bytes):
    damaged = intact_bytes.replace(b"CREATE TABLE games", b"CREATE TAB\xccE games")
    history_path().write_bytes(damaged)
    earlier_copy = Path(f"{history_path()}.damaged-1")
    earlier_copy.write_text("an earlier one")

    [warning] = invoke("stats").stderr.splitlines()

    assert f"{GAME_COUNT} games were recovered" in warning
    assert "damaged-2" in warning
    assert Path(f"{history_path()}.damaged-2").read_bytes() == damaged
    assert earlier_copy.read_text() == "an earlier one"
    assert invoke_json("stats")["practice"]["current_streak"] == GAME_COUNT


def test_a_file_with_no_games_to_recover_is_replaced_by_a_new_one(intact_bytes):
    sql("DROP TABLE games")
    without_games_table = history_path().read_bytes()
    not_a_database = b"not a database, but someone's text" * 99
    for data in (without_games_table, not_a_database):
        _, [notice] = win_a_game_with_history(data)
        assert "damaged-1" in notice


def test_a_win_that_is_saved_during_a_rebuild_is_kept(intact_bytes, monkeypatch):
    upgrade_history()
    history_path().write_bytes(lower_a_cell_count(history_path().read_bytes()))
    has_saved_win = False

    def save_a_win_and_then_salvage(data):
        nonlocal has_saved_win
        if not has_saved_win:
            has_saved_win = True
            run("play", encode("ghost"), typed="ghost")
        return salvage(data)

    monkeypatch.setattr(recover, "salvage", save_a_win_and_then_salvage)
    assert len(history().results()) == GAME_COUNT + 1
    assert has_saved_win


@needs_posix
def test_a_rebuild_keeps_a_symbolic_link_and_the_file_mode(intact_bytes, tmp_path):
    target = tmp_path / "synced.sqlite3"
    target.write_bytes(erase_file_header(intact_bytes))
    target.chmod(PRIVATE_MODE)
    history_path().unlink()
    history_path().symlink_to(target)

    assert invoke_json("stats")["practice"]["played"] == GAME_COUNT

    assert history_path().is_symlink()
    assert target.read_bytes().startswith(recover.MAGIC)
    assert file_mode(target) == PRIVATE_MODE
    [damaged_copy] = history_path().parent.glob("*damaged*")
    assert file_mode(damaged_copy) == PRIVATE_MODE


@needs_posix
def test_a_backup_has_the_file_mode_of_the_history():
    install_version_1_history()
    history_path().chmod(PRIVATE_MODE)
    upgrade_history()
    [backup] = history_path().parent.glob("*backup*")
    assert file_mode(backup) == PRIVATE_MODE


@needs_posix
def test_overwriting_an_export_keeps_its_file_mode(tmp_path):
    install_version_1_history()
    export = tmp_path / "games.json"
    invoke("export", export)
    export.chmod(PRIVATE_MODE)
    invoke("export", export)
    assert file_mode(export) == PRIVATE_MODE


@needs_posix
def test_changing_a_setting_keeps_the_file_mode():
    invoke("config", "theme", "mono")
    [settings] = history_path().parent.glob("*.toml")
    settings.chmod(PRIVATE_MODE)
    invoke("config", "theme", "contrast")
    assert file_mode(settings) == PRIVATE_MODE


@pytest.mark.skipif(sys.platform != "linux", reason="needs strace")
def test_a_kill_during_a_backup_leaves_no_incomplete_backup():
    require_tools("strace")
    install_version_1_history()
    # SQLite writes with pwrite64, and the first thing that it writes here is the backup.
    kill_at_first_write = "strace -f -e trace=pwrite64 -e inject=pwrite64:signal=KILL:when=1"
    killed = subprocess.run([*kill_at_first_write.split(), *COMMAND, "stats"], capture_output=True)
    assert b"killed by SIGKILL" in killed.stderr
    assert list(history_path().parent.glob("*backup*")) == []

    invoke("stats")
    [backup] = history_path().parent.glob("*backup*")
    assert salvage(backup.read_bytes()).rows


# `wordle doctor` changes nothing


def test_doctor_reports_damage_without_repairing_it(intact_bytes):
    damaged = intact_bytes.replace(b"CREATE TABLE games", b"CREATE TAB\xccE games")
    history_path().write_bytes(damaged)
    Path(f"{history_path()}.damaged-1").write_text("an earlier one")
    files_before = read_history_folder()
    assert "It is damaged" in invoke("doctor").stdout
    assert read_history_folder() == files_before


def test_doctor_does_not_migrate(intact_bytes):
    assert f"{GAME_COUNT} finished games" in invoke("doctor").stdout
    assert history_path().read_bytes() == intact_bytes


def test_doctor_reads_past_the_journal_of_a_crashed_writer_without_touching_it(intact_bytes):
    # The tiny cache makes SQLite write to the file before the transaction is committed.
    crashing_writer = f"""
import os, sqlite3
db = sqlite3.connect({str(history_path())!r})
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE games SET guesses = 'x' || zeroblob(500)")
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", crashing_writer], check=True)
    files_before = read_history_folder()
    assert Path(f"{history_path()}-journal") in files_before
    assert f"{GAME_COUNT} finished games" in invoke("doctor").stdout
    assert read_history_folder() == files_before


def test_doctor_creates_nothing_in_an_empty_home(provider, tmp_path, monkeypatch):
    home = tmp_path / "empty"
    home.mkdir()
    for name in ("ENCHANT_CONFIG_DIR", "WORDLE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.delenv(name, raising=False)
    # This needs a real process, because enchant finds its folders only once.
    assert "enchant (" in run("doctor", env={"HOME": str(home)}).stdout
    assert list(home.iterdir()) == []
