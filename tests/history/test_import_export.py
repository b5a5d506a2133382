"""Exporting games, merging the histories of several computers, and importing other stats."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from datetime import date, datetime, timedelta
from itertools import pairwise, permutations
from pathlib import Path

import pytest
from outside import COMMAND, FIXTURES, run
from support import (
    NOON,
    THE_ANSWER,
    WRONG_GUESSES,
    daily,
    history,
    invoke,
    invoke_json,
    practice,
    sql,
)

from wordle.errors import WordleError
from wordle.files.paths import history_path
from wordle.history import transfer
from wordle.history.exchange import export_lines
from wordle.history.stats import StatsFilter, summarise

# This history from version 1.0.0 has 21 games.
EVERY_KIND_FILE = FIXTURES / "history-v1-every-kind.sqlite3"
CLEAR_SCREEN = "\x1b[2J"
COMPUTERS = ("laptop", "desktop")

# These are the same four games, as the New York Times and react-wordle store them.
NYT_GUESSES = {"1": 0, "2": 0, "3": 1, "4": 2, "5": 0, "6": 0, "fail": 1}
NYT_STATS = {
    "currentStreak": 1,
    "maxStreak": 2,
    "gamesPlayed": 4,
    "gamesWon": 3,
    "guesses": NYT_GUESSES,
}
REACT_STATS = {
    "winDistribution": [0, 0, 1, 2, 0, 0],
    "gamesFailed": 1,
    "currentStreak": 1,
    "bestStreak": 2,
    "totalGames": 4,
}


def export_text():
    return "\n".join(export_lines(history().contents()))


def read_import_file(path):
    return transfer.read_import_file(str(path), NOON.date(), warn=print)


def import_text(text, now=NOON):
    """Import a file with this text, as if at this time, and return the MergeReport."""
    path = history_path().parent.with_name("to-import.json")
    path.write_text(text)
    incoming = transfer.read_import_file(str(path), now.date(), warn=print)
    return transfer.import_into(history(), incoming, now)


def exchange_exports(on_computer):
    """Export on the laptop and on the desktop, and then import each file on the other."""
    with on_computer("laptop"):
        from_laptop = export_text()
    with on_computer("desktop"):
        from_desktop = export_text()
        import_text(from_laptop)
    with on_computer("laptop"):
        import_text(from_desktop)


def stats_on(today):
    return summarise(history().results(), today, StatsFilter(), history().imported_totals())


def stats_json_with_wins(wins):
    """Return the stats of another Wordle program in which this many games were played and won."""
    return json.dumps(
        {
            "gamesPlayed": wins,
            "gamesWon": wins,
            "guesses": {"4": wins},
            "currentStreak": 1,
            "maxStreak": 1,
        }
    )


# Exports


def test_an_export_carries_everything_and_importing_it_twice_adds_nothing(on_computer, tmp_path):
    export_file = tmp_path / "laptop.json"
    with on_computer("laptop"):
        practice("soare", boards=3).reveal_letter()
        practice("terns", adversary=True).request_hint()
        practice(THE_ANSWER, custom_words=("apple", "qwxyz"), hard=True)
        daily(THE_ANSWER, lang="ru")
        import_text(json.dumps(NYT_STATS))
        assert "Exported 4 games" in invoke("export", export_file).stderr
        laptop_text = invoke("export").stdout
    assert export_file.read_text() == laptop_text
    assert laptop_text.isascii()

    with on_computer("desktop"):
        assert "Added 4 games" in invoke("import", export_file).stdout
        assert "Added 0 games" in invoke("import", "-", typed=laptop_text.encode()).stdout
        desktop_export = json.loads(invoke("export").stdout)
        assert desktop_export == json.loads(laptop_text)
        assert list(desktop_export["word_lists"].values()) == [["apple", "qwxyz"]]
        assert practice(adversary=True).game.hints == (1,)


def test_the_stored_version_2_history_matches_the_stored_export():
    stored_export = (FIXTURES / "export-v1.json").read_text()
    history_path().parent.mkdir()
    shutil.copy(FIXTURES / "history-v2.sqlite3", history_path())
    expected = json.loads(stored_export) | {"version": 3, "events": []}
    expected["totals"] |= {"source": None, "replaces": None}
    assert json.loads(export_text()) == expected

    history_path().unlink()
    report = import_text(stored_export)
    assert report.added > 5
    assert report.added == len(history().rows())


def test_export_overwrites_only_an_empty_file_or_another_export(write):
    practice(THE_ANSWER)
    assert "not an export" in invoke("export", history_path(), status=1).stderr

    path = Path(write(""))
    invoke("export", path)
    invoke("export", path)
    assert len(json.loads(path.read_text())["games"]) == 1


# Merging the games of two computers


def test_merged_dailies_form_one_streak_from_the_attempts_that_ended_first(on_computer):
    with on_computer("laptop"):
        daily(THE_ANSWER, now=datetime(2026, 3, 1, hour=12))
        daily("fuzzy", THE_ANSWER, now=datetime(2026, 3, 3, hour=9))
        daily("fuzzy", now=datetime(2026, 3, 4, hour=12))
    with on_computer("desktop"):
        daily(THE_ANSWER, now=datetime(2026, 3, 2, hour=12))
        daily(*WRONG_GUESSES, now=datetime(2026, 3, 3, hour=20))
        daily("crane", "moist", THE_ANSWER, now=datetime(2026, 3, 4, hour=13))

    exchange_exports(on_computer)

    for computer in COMPUTERS:
        with on_computer(computer):
            stats = stats_on(date(2026, 3, 4))["daily"]
            assert stats.played == 4
            assert stats.current_streak == 4
            assert stats.mean == (1 + 1 + 2 + 3) / 4
            resumed = daily(now=datetime(2026, 3, 4, hour=12))
            assert resumed.game.guesses[:2] == ("crane", "moist")

            # The second attempts are kept, with a suffix on their names.
            games = {game["name"]: game for game in invoke_json("history")["games"]}
            assert games["2026-03-03.2"]["guesses"] == WRONG_GUESSES
            assert not games["2026-03-03.2"]["counted"]
            assert games["2026-03-04.2"]["guesses"] == ["fuzzy"]


def test_a_continued_game_is_updated_but_diverging_guesses_are_kept_apart(on_computer):
    with on_computer("laptop"):
        practice("crane", challenge="abide")
        practice("crane", challenge="plumb")
        early_export = export_text()
        practice("moist", challenge="plumb")
    with on_computer("desktop"):
        import_text(early_export)
        practice(THE_ANSWER, challenge="abide")
        practice("fuzzy", THE_ANSWER, challenge="plumb")

    exchange_exports(on_computer)

    with on_computer("laptop"):
        all_guesses = sorted(row.guesses for row in history().rows())
        assert all_guesses == ["crane abide", "crane fuzzy plumb", "crane moist"]
        assert stats_on(NOON.date())["practice"].played == 2
        # The open attempt is not resumed, because the other attempt has finished the game.
        assert practice(challenge="plumb").game.guesses == ()


def test_a_daily_started_on_both_computers_is_two_attempts_even_with_one_opener(on_computer):
    with on_computer("laptop"):
        daily("crane")
    with on_computer("desktop"):
        answer = daily("crane", THE_ANSWER, now=NOON + timedelta(hours=1)).game.puzzle.answer

    exchange_exports(on_computer)

    with on_computer("laptop"):
        assert [row.guesses for row in history().rows()] == [f"crane {answer}", "crane"]


def test_a_continued_game_keeps_the_hints_and_replay_mark_of_its_earlier_state(on_computer):
    with on_computer("laptop"):
        practice("crane", challenge="abide")
        early_export = export_text()
        practice(challenge="abide").request_hint()
        sql("UPDATE games SET replay = 1")
    with on_computer("desktop"):
        import_text(early_export)
        practice(THE_ANSWER, challenge="abide")

    exchange_exports(on_computer)

    for computer in COMPUTERS:
        with on_computer(computer):
            [row] = history().rows()
            assert row.guesses == "crane abide"
            assert row.hints == "1"
            assert row.replay == 1


def test_a_code_that_was_won_earlier_on_another_computer_is_a_replay(on_computer):
    with on_computer("laptop"):
        practice("crane", "moist", THE_ANSWER, challenge="abide")
    with on_computer("desktop"):
        practice(THE_ANSWER, challenge="abide", now=NOON + timedelta(hours=1))
        export = export_text().encode()
    with on_computer("laptop"):
        assert "1 challenge repeats" in invoke("import", "-", typed=export).stdout

    exchange_exports(on_computer)

    for computer in COMPUTERS:
        with on_computer(computer):
            stats = invoke_json("stats")["practice"]
            assert stats["played"] == 1
            assert stats["distribution"]["3"] == 1


# Importing a history file


def test_a_history_file_of_any_release_is_imported_without_changing_it(on_computer, tmp_path):
    version_1_file = Path(shutil.copy(EVERY_KIND_FILE, tmp_path))
    with on_computer("upgraded"):
        upgraded_file = history_path()
        upgraded_file.parent.mkdir()
        shutil.copy(EVERY_KIND_FILE, upgraded_file)
        expected_stats = invoke_json("stats")  # This upgrades the file.

    assert "Added 21 games" in invoke("import", version_1_file).stdout
    assert version_1_file.read_bytes() == EVERY_KIND_FILE.read_bytes()
    assert invoke_json("stats") == expected_stats

    assert "Added 0 games" in invoke("import", upgraded_file).stdout
    assert invoke_json("stats") == expected_stats


def test_games_that_were_deleted_from_a_sound_history_file_are_not_imported(on_computer):
    with on_computer("laptop"):
        for word in ("abide", "plumb", "ghost", "lemon"):
            practice(THE_ANSWER, challenge=word)
        source = history_path()
    with closing(sqlite3.connect(source, isolation_level=None)) as db:
        # The bytes of this game stay in the file, where reading the pages directly could find them.
        db.execute("PRAGMA secure_delete = OFF")
        db.execute("DELETE FROM games WHERE guesses = 'plumb'")
        # The deletion of this game is recorded only in the write-ahead log beside the file.
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("DELETE FROM games WHERE guesses = 'ghost'")
        assert Path(f"{source}-wal").stat().st_size > 0
        invoke("import", source)
    assert sorted(sql("SELECT guesses FROM games")) == [("abide",), ("lemon",)]


def test_doctor_points_to_files_that_hold_more_games():
    practice(THE_ANSWER)
    shutil.copy(history_path(), history_path().with_name("history (conflicted copy).sqlite3"))
    # This file gets one unreadable game, and then loses the start of its header.
    damaged_file = Path(shutil.copy(EVERY_KIND_FILE, f"{history_path()}.damaged-1"))
    with closing(sqlite3.connect(damaged_file)) as db, db:
        db.execute("UPDATE games SET begun = 'never' WHERE rowid = 1")
    damaged_file.write_bytes(bytes(50) + damaged_file.read_bytes()[50:])

    report = invoke("doctor").stdout
    assert f'20 games not in your history: wordle import "{damaged_file}"' in report
    assert "conflicted copy" in report

    assert "Added 20 games" in invoke("import", damaged_file).stdout
    assert "games not in your history" not in invoke("doctor").stdout


# Importing the stats of another Wordle program


@pytest.mark.parametrize(
    "document",
    [
        NYT_STATS,
        REACT_STATS,
        {"a": [{"stats": NYT_STATS}]},
        {"gameStats": json.dumps(REACT_STATS)},
        [json.dumps({"s": NYT_STATS})],
    ],
)
def test_stats_are_found_anywhere_in_a_json_document(write, document):
    assert "4 imported games" in invoke("import", write(json.dumps(document))).stdout
    stats = invoke_json("stats")["daily"]
    assert stats["played"] == 4
    assert stats["won"] == 3
    assert stats["current_streak"] == 1
    assert stats["max_streak"] == 2
    assert stats["distribution"]["4"] == 2
    # Imported stats belong to the English daily alone.
    assert invoke_json("stats", "--lang", "es")["daily"]["played"] == 0


@pytest.mark.parametrize(
    ("outcomes", "expected_streak"),
    [
        ("skip skip", 50),
        ("skip skip skip", 50),
        ("skip skip skip skip", 0),
        ("skip win", 51),
        ("skip skip win", 51),
        ("skip win win", 52),
        ("skip lose win", 1),
        ("win win win", 52),
        ("skip skip skip win", 1),
    ],
)
def test_an_imported_streak_of_50_continues_unless_it_is_broken(outcomes, expected_streak):
    """There is an outcome for each daily, from the day before the import until today."""
    guesses = NYT_GUESSES | {"4": 99}
    imported = {"currentStreak": 50, "maxStreak": 60, "gamesPlayed": 101, "guesses": guesses}
    import_text(json.dumps(imported), now=NOON)

    guesses_for_outcome = {"win": [THE_ANSWER], "lose": WRONG_GUESSES, "skip": []}
    for days_after_import, outcome in enumerate(outcomes.split(), start=-1):
        now = NOON + timedelta(days=days_after_import)
        daily(*guesses_for_outcome[outcome], now=now)
    assert stats_on(now.date())["daily"].current_streak == expected_streak


def test_importing_the_same_figures_again_keeps_their_date():
    import_text(json.dumps(NYT_STATS))
    report = import_text(json.dumps(REACT_STATS), now=NOON + timedelta(days=9))
    assert [totals.day for totals in report.totals_after] == [NOON.date()]


def test_the_same_counts_with_another_streak_are_not_counted_twice():
    import_text(json.dumps(NYT_STATS))
    import_text(json.dumps(NYT_STATS | {"maxStreak": 3}), now=NOON + timedelta(days=9))
    stats = stats_on(NOON.date())["daily"]
    assert stats.played == 4
    assert stats.max_streak == 3


def test_totals_that_were_imported_under_a_fast_clock_can_be_replaced():
    import_text(stats_json_with_wins(10), now=NOON + timedelta(days=365))
    old_export = export_text()
    import_text(stats_json_with_wins(20))
    assert stats_on(NOON.date())["daily"].played == 20
    import_text(old_export)
    assert stats_on(NOON.date())["daily"].played == 20


@pytest.mark.slow
@pytest.mark.parametrize("order", list(permutations(["laptop", "desktop", "work"])), ids="-".join)
def test_three_computers_end_with_the_fullest_totals_of_one_game(on_computer, order):
    for hours, (computer, wins) in enumerate([("laptop", 10), ("desktop", 20), ("work", 10)]):
        with on_computer(computer):
            import_text(stats_json_with_wins(wins), now=NOON + timedelta(hours=hours))

    # Passing exports twice around the circle takes every import to every computer.
    for sender, receiver in pairwise([*order, *order]):
        with on_computer(sender):
            export = export_text()
        with on_computer(receiver):
            import_text(export, now=NOON + timedelta(days=1))

    for computer in order:
        with on_computer(computer):
            assert stats_on(NOON.date())["daily"].played == 20


@pytest.mark.parametrize(
    ("file_name", "today", "played", "won", "current_streak", "max_streak"),
    [
        ("nyt-account.json", date(2026, 3, 14), 90, 87, 30, 30),
        ("nyt-account.json", date(2026, 6, 1), 90, 87, 0, 30),
        ("nyt-new-account.json", date(2026, 3, 14), 2, 2, 0, 2),
    ],
)
def test_the_stats_of_a_new_york_times_account_are_imported(
    file_name, today, played, won, current_streak, max_streak
):
    now = datetime.combine(today, NOON.time())
    import_text((FIXTURES / "stats" / file_name).read_text(), now)
    stats = stats_on(today)["daily"]
    assert stats.played == played
    assert stats.won == won
    assert stats.current_streak == current_streak
    assert stats.max_streak == max_streak


def test_a_streak_that_had_ended_before_the_import_is_not_continued():
    now = datetime(2026, 6, 1, hour=12)
    import_text((FIXTURES / "stats" / "nyt-account.json").read_text(), now)
    daily(THE_ANSWER, now=now)
    assert stats_on(now.date())["daily"].current_streak == 1


def test_stats_that_were_copied_from_a_browsers_console_are_imported():
    invoke("import", FIXTURES / "stats" / "console-copy.txt")
    stats = invoke_json("stats")["daily"]
    assert stats["played"] == 4
    assert stats["won"] == 3


def test_counts_may_be_written_as_text_or_as_decimals(write):
    guesses = NYT_GUESSES | {"1": "0", "2": 0.0}
    invoke("import", write(json.dumps(NYT_STATS | {"guesses": guesses})))
    assert invoke_json("stats")["daily"]["won"] == 3


def test_without_a_file_the_totals_are_read_from_the_input():
    # The lines are the games played, the current and best streaks, and the wins by guesses.
    # A line that is not a number, such as "two", is asked for again.
    assert "9 imported games" in invoke("import", typed="9,two,2,5,0,1,2,3,1,0").stdout
    assert "more than the 3 played" in invoke("import", typed="3,2,5,0,1,2,3,1,0", status=1).stderr
    assert "ended before" in invoke("import", typed="3", status=1).stderr
    assert invoke_json("stats")["daily"]["won"] == 7


def test_on_a_terminal_conflicting_totals_are_asked_for_again(window):
    terminal = window(*COMMAND, "import").wait_for("Played")
    terminal.type("1\r").wait_for("Win %")
    terminal.type("100\r0\r3\r")  # These are the win rate, the current streak and the best streak.
    terminal.type("0\r0\r10\r0\r0\r0\r")  # These are the wins in one to six guesses.
    terminal.wait_for("add up to 10, which is more than").wait_for("[1]")

    terminal.type("10\r")  # This corrects the number of games played.
    terminal.type("\r" * 6)  # Enter keeps each of the earlier numbers of wins.
    assert terminal.wait_for_exit() == 0
    assert invoke_json("stats")["daily"]["played"] == 10


# Files that are refused


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (json.dumps(NYT_STATS | {"gamesWon": 2}), "add up to 3"),
        (json.dumps(NYT_STATS | {"gamesPlayed": 9}), "9 games were played"),
        (json.dumps(NYT_STATS | {"currentStreak": 3}), "longer than the best"),
        (json.dumps(NYT_STATS | {"maxStreak": 4}), "number of wins, 3"),
        (json.dumps(NYT_STATS | {"maxStreak": CLEAR_SCREEN}), "not a number"),
        (json.dumps(REACT_STATS | {"gamesFailed": -1}), "not a number"),
        (json.dumps(REACT_STATS | {"winDistribution": 3}), "no list of wins"),
        ("", "is empty"),
        ("apple\nberry", "not an export"),
        ('{"games": []}', "not an export"),
        ('{"format": "console-wordle history", "version": 4}', "newer release"),
        pytest.param("[" * 100_000, "not valid JSON", id="deeply nested"),
        (b"\x89PNG\0\0\0\0", "no game"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(write, content, reason):
    with pytest.raises(WordleError, match=reason) as raised:
        read_import_file(write(content))
    assert "\x1b" not in str(raised.value)


@pytest.mark.parametrize("version_field", [{}, {"version": 0}, {"version": "1"}, {"version": [1]}])
def test_an_export_without_a_valid_version_is_called_damaged(write, version_field):
    export = json.loads(export_text())
    del export["version"]
    with pytest.raises(WordleError, match="damaged export: its version"):
        read_import_file(write(json.dumps(export | version_field)))


def test_an_unreadable_date_of_the_last_win_is_refused(write):
    path = write(json.dumps(NYT_STATS | {"lastWonPrintDate": "03/04/2026"}))
    assert "YYYY-MM-DD" in invoke("import", path, status=1).stderr


@pytest.fixture
def export_of_two_games(on_computer):
    """Return the text of an export from another computer."""
    with on_computer("laptop"):
        for word in ("abide", "plumb"):
            practice(THE_ANSWER, challenge=word)
        return export_text()


def test_no_game_is_imported_from_a_truncated_export(write, export_of_two_games):
    path = write(export_of_two_games[:-30])
    assert "cut short" in invoke("import", path, status=1).stderr
    assert history().rows() == []


@pytest.mark.parametrize("bad_value", [CLEAR_SCREEN, [CLEAR_SCREEN], 1.5, {}], ids=repr)
def test_a_bad_value_for_any_key_of_a_game_refuses_the_export(
    write, export_of_two_games, bad_value
):
    export = json.loads(export_of_two_games)
    first_game, second_game = export["games"]
    for key in second_game:
        if bad_value == {} and key in ("hints", "revealed"):
            continue  # For these keys, an empty object is harmlessly read as an empty list.
        damaged = export | {"games": [first_game, second_game | {key: bad_value}]}
        with pytest.raises(WordleError, match="game 2 cannot be read"):
            read_import_file(write(json.dumps(damaged)))
    assert history().rows() == []


def test_a_file_over_the_size_limit_is_refused(write, export_of_two_games, monkeypatch):
    monkeypatch.setattr(transfer, "SIZE_LIMIT_MIB", 0)
    with pytest.raises(WordleError, match="too large"):
        read_import_file(write(export_of_two_games))


def run_with_memory_limit(*arguments, limit_mib, status=0):
    resource = pytest.importorskip("resource")
    limit = limit_mib * 1024 * 1024

    def set_limit():
        resource.setrlimit(resource.RLIMIT_AS, (limit, limit))

    return run(*arguments, status=status, preexec_fn=set_limit)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
def test_the_memory_for_an_import_is_in_proportion_to_its_file(write):
    small_file = write(json.dumps(NYT_STATS))
    assert "4 imported games" in run_with_memory_limit("import", small_file, limit_mib=250).stdout

    # Parsing these 60 MB would take more than a gigabyte.
    empty_objects = write(b"[" + b"{}," * 20_000_000 + b"{}]")
    result = run_with_memory_limit("import", empty_objects, limit_mib=1000, status=1)
    assert "not an export" in result.stderr


def test_an_old_export_does_not_take_an_open_daily_out_of_hard_mode(tmp_path):
    export = tmp_path / "games.json"
    invoke("daily", "2026-01-01", typed="/letter")
    invoke("export", export)
    invoke("daily", "2026-01-01", "--hard", typed="/letter")

    invoke("import", export)

    assert "hard mode" in invoke("daily", "2026-01-01").stdout
