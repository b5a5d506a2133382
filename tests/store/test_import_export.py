"""Export, import and merging."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from datetime import date, datetime, timedelta
from itertools import pairwise, permutations
from pathlib import Path
from random import Random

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

from wordle.app import import_export
from wordle.app.solver import request_hint
from wordle.core.stats import StatsFilter, summarise
from wordle.errors import WordleError
from wordle.store.exchange import export_lines
from wordle.store.paths import history_path

EVERY_KIND = FIXTURES / "history-v1-every-kind.sqlite3"
GUESSES = {"1": 0, "2": 0, "3": 1, "4": 2, "5": 0, "6": 0, "fail": 1}
NYT = {"currentStreak": 1, "maxStreak": 2, "gamesPlayed": 4, "gamesWon": 3, "guesses": GUESSES}
REACT = {"winDistribution": [0, 0, 1, 2, 0, 0], "gamesFailed": 1, "currentStreak": 1}
REACT |= {"bestStreak": 2, "totalGames": 4}


@pytest.fixture
def on(monkeypatch, tmp_path):
    """Work on the computer of this name."""

    @contextmanager
    def on(computer):
        with monkeypatch.context() as patch:
            patch.setenv("WORDLE_HOME", str(tmp_path / computer))
            yield

    return on


def exported():
    return "\n".join(export_lines(history().contents()))


def read_file(path):
    return import_export.read_import_file(str(path), NOON.date(), print)


def import_text(text, now=NOON):
    """Import a file with this text, as if at this time."""
    path = history_path().parent.with_name("to-import.json")
    path.write_text(text)
    incoming = import_export.read_import_file(str(path), now.date(), print)
    return import_export.import_into(history(), incoming, now)


def stats(today):
    return summarise(history().results(), today, StatsFilter(), history().imported_totals())


def swap(on):
    texts = {}
    for computer in "ab":
        with on(computer):
            texts[computer] = exported()
    for computer, other in ("ab", "ba"):
        with on(computer):
            import_text(texts[other])


def test_an_export_carries_everything_and_twice_changes_nothing(on, tmp_path):
    with on("a"):
        practice("soare", boards=3).reveal_letter()
        request_hint(practice("terns", adversary=True))
        practice(THE_ANSWER, custom_words=("apple", "qwxyz"), hard=True)
        daily(THE_ANSWER, lang="ru")
        import_text(json.dumps(NYT))
        assert "Exported 4 games" in invoke("export", tmp_path / "a.json").stderr
        theirs = invoke("export").stdout
    assert (tmp_path / "a.json").read_text() == theirs and theirs.isascii()
    assert "Added 4 games" in invoke("import", tmp_path / "a.json").stdout
    assert "Added 0 games" in invoke("import", "-", typed=theirs.encode()).stdout
    ours, theirs = json.loads(invoke("export").stdout), json.loads(theirs)
    assert ours == theirs and list(ours["word_lists"].values()) == [["apple", "qwxyz"]]
    assert practice(adversary=True).game.hints == (1,)


def test_two_computers_end_with_one_streak_and_the_first_attempt_counts(on):
    def day(number, hour=12):
        return datetime(2026, 3, number, hour)

    with on("a"):
        daily(THE_ANSWER, now=day(1))
        daily("fuzzy", THE_ANSWER, now=day(3, 9))
        daily("fuzzy", now=day(4))
    with on("b"):
        daily(THE_ANSWER, now=day(2))
        daily(*WRONG_GUESSES, now=day(3, 20))
        daily("crane", "moist", THE_ANSWER, now=day(4, 13))
    swap(on)
    for computer in "ab":
        with on(computer):
            totals = stats(date(2026, 3, 4))["daily"]
            assert (totals.played, totals.current_streak, totals.mean) == (4, 4, 7 / 4)
            assert daily(now=day(4)).game.guesses[:2] == ("crane", "moist")
            games = {game["name"]: game for game in invoke_json("history")["games"]}
            assert (
                games["2026-03-03.2"]["guesses"] == WRONG_GUESSES
                and not games["2026-03-03.2"]["counted"]
            )
            assert games["2026-03-04.2"]["guesses"] == ["fuzzy"]


def test_a_game_goes_on_elsewhere_and_one_that_forks_is_never_spliced(on):
    with on("a"):
        practice("crane", challenge="abide")
        practice("crane", challenge="plumb")
        text = exported()
        practice("moist", challenge="plumb")
    with on("b"):
        import_text(text)
        practice(THE_ANSWER, challenge="abide")
        practice("fuzzy", THE_ANSWER, challenge="plumb")
    swap(on)
    with on("a"):
        assert sorted(row.guesses for row in history().rows()) == [
            "crane abide",
            "crane fuzzy plumb",
            "crane moist",
        ]
        assert stats(NOON.date())["practice"].played == 2
        assert not practice(challenge="plumb").game.guesses


def test_a_daily_begun_apart_is_two_attempts_even_with_the_same_opener(on):
    with on("a"):
        daily("crane")
    with on("b"):
        daily("crane", THE_ANSWER, now=NOON + timedelta(hours=1))
    swap(on)
    with on("a"):
        assert [row.guesses.count(" ") for row in history().rows()] == [1, 0]


def test_a_game_that_went_on_elsewhere_keeps_the_hints_and_the_replay_mark_from_here(on):
    with on("a"):
        practice("crane", challenge="abide")
        text = exported()
        request_hint(practice(challenge="abide"))
        sql("UPDATE games SET replay = 1")
    with on("b"):
        import_text(text)
        practice(THE_ANSWER, challenge="abide")
    swap(on)
    for computer in "ab":
        with on(computer):
            [row] = history().rows()
            assert (row.guesses, row.hints, row.replay) == ("crane abide", "1", 1)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_was_played_both_computers_agree(on, seed):
    rng, now = Random(seed), NOON
    for step in range(60):
        now += timedelta(hours=rng.choice([0, 1, 9]))
        with on(rng.choice("ab")):
            player = rng.choice([daily, practice])(now=now, seed=1000 * seed + step)
            for guess in rng.sample([*WRONG_GUESSES, player.game.puzzle.answer], rng.randint(1, 4)):
                player.submit(guess)
        if step % 20 == 19:
            swap(on)
    seen = []
    for computer in "ab":
        with on(computer):
            seen.append((sorted(history().rows(), key=repr), stats(now.date())))
            before = exported()
            assert import_text(before).added == 0 and exported() == before
    assert seen[0] == seen[1]


def test_a_history_file_of_any_release_is_read_without_changing_it(on, tmp_path):
    old = Path(shutil.copy(EVERY_KIND, tmp_path))
    assert "Added 21 games" in invoke("import", old).stdout
    assert old.read_bytes() == EVERY_KIND.read_bytes()
    with on("upgraded"):
        history_path().parent.mkdir()
        newer = shutil.copy(EVERY_KIND, history_path())
        theirs = invoke_json("stats")
    assert invoke_json("stats") == theirs
    assert "Added 0 games" in invoke("import", newer).stdout and invoke_json("stats") == theirs


def test_a_version_2_file_opens_whole():
    history_path().parent.mkdir()
    shutil.copy(FIXTURES / "history-v2.sqlite3", history_path())
    assert json.loads(exported()) == json.loads((FIXTURES / "export-v1.json").read_text())
    history_path().unlink()
    assert import_text((FIXTURES / "export-v1.json").read_text()).added == len(history().rows()) > 5


def test_doctor_points_to_files_that_hold_more_games():
    practice(THE_ANSWER)
    aside = Path(shutil.copy(EVERY_KIND, f"{history_path()}.damaged-1"))
    with closing(sqlite3.connect(aside)) as db, db:
        db.execute("UPDATE games SET begun = 'never' WHERE rowid = 1")
    aside.write_bytes(bytes(50) + aside.read_bytes()[50:])
    shutil.copy(history_path(), history_path().with_name("history (conflicted copy).sqlite3"))
    found = invoke("doctor").stdout
    assert f'20 games to gain: wordle import "{aside}"' in found and "conflicted copy" in found
    assert "Added 20 games" in invoke("import", aside).stdout
    assert "games to gain" not in invoke("doctor").stdout


@pytest.mark.parametrize(
    "value",
    [
        NYT,
        REACT,
        {"a": [{"stats": NYT}]},
        {"gameStats": json.dumps(REACT)},
        [json.dumps({"s": NYT})],
    ],
)
def test_other_games_stats_wherever_they_stand(write, value):
    assert "4 games played elsewhere" in invoke("import", write(json.dumps(value))).stdout
    totals = invoke_json("stats")["daily"]
    assert [totals[key] for key in ("played", "won", "current_streak", "max_streak")] == [
        4,
        3,
        1,
        2,
    ]
    assert totals["distribution"]["4"] == 2
    assert invoke_json("stats", "--lang", "es")["daily"]["played"] == 0


@pytest.mark.parametrize(
    ("diary", "streak"),
    [
        ("--", 50),
        ("-- ", 50),
        ("--  ", 0),
        ("-w", 51),
        ("--w", 51),
        ("-ww", 52),
        ("-xw", 1),
        ("www", 52),
        ("---w", 1),
    ],
)
def test_a_streak_from_elsewhere_goes_on(diary, streak):
    """The diary begins on the day before the import, and ends today."""
    guesses = GUESSES | {"4": 99}
    import_text(
        json.dumps({"currentStreak": 50, "maxStreak": 60, "gamesPlayed": 101, "guesses": guesses})
    )
    days = [NOON + timedelta(n - 1) for n in range(len(diary))]
    for now, mark in zip(days, diary, strict=True):
        daily(*{"w": [THE_ANSWER], "x": WRONG_GUESSES}.get(mark, []), now=now)
    assert stats(days[-1].date())["daily"].current_streak == streak


def test_totals_again_replace_the_earlier_ones_unless_they_are_the_same():
    import_text(json.dumps(NYT))
    assert not import_text(json.dumps(REACT), NOON + timedelta(9)).new_totals
    assert history().imported_totals().day == NOON.date()
    assert import_text(json.dumps(NYT | {"maxStreak": 3}), NOON + timedelta(9)).new_totals
    assert (stats(NOON.date())["daily"].played, stats(NOON.date())["daily"].max_streak) == (4, 3)


def test_with_no_file_it_asks_for_the_totals():
    assert "9 games" in invoke("import", typed="9,two,2,5,0,1,2,3,1,0").stdout
    assert "more than the 3 games" in invoke("import", typed="3,2,5,0,1,2,3,1,0", status=1).stderr
    assert "ended before" in invoke("import", typed="3", status=1).stderr
    assert invoke_json("stats")["daily"]["won"] == 7


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (json.dumps(NYT | {"gamesWon": 2}), "add up to 3"),
        (json.dumps(NYT | {"gamesPlayed": 9}), "9 games were played"),
        (json.dumps(NYT | {"currentStreak": 3}), "longer than the best"),
        (json.dumps(NYT | {"maxStreak": 4}), "number of wins, 3"),
        (json.dumps(NYT | {"maxStreak": "\x1b[2J"}), "not a number"),
        (json.dumps(REACT | {"gamesFailed": -1}), "not a number"),
        (json.dumps(REACT | {"winDistribution": 3}), "no list of wins"),
        ("", "is empty"),
        ("apple\nberry", "not an export"),
        ('{"games": []}', "not an export"),
        ('{"format": "console-wordle history", "version": 3}', "newer release"),
        pytest.param("[" * 100_000, "not valid JSON", id="deep"),
        (b"\x89PNG\0\0\0\0", "no game"),
    ],
)
def test_a_bad_file_is_refused_with_the_reason(write, content, reason):
    with pytest.raises(WordleError, match=reason) as refusal:
        read_file(write(content))
    assert "\x1b" not in str(refusal.value)


def test_an_import_is_all_or_nothing(write, monkeypatch):
    for word in ("abide", "plumb"):
        practice(THE_ANSWER, challenge=word)
    text = exported()
    sql("DELETE FROM games")
    assert "cut short" in invoke("import", write(text[:-30]), status=1).stderr
    export = json.loads(text)
    for key in export["games"][1]:
        for value in ("\x1b[2J", ["\x1b[2J"], 1.5, {}):
            spoiled = export | {"games": [export["games"][0], export["games"][1] | {key: value}]}
            if value != {} or key not in ("hints", "revealed"):
                with pytest.raises(WordleError, match="game 2 cannot be read"):
                    read_file(write(json.dumps(spoiled)))
    monkeypatch.setattr(import_export, "SIZE_LIMIT_MIB", 0)
    with pytest.raises(WordleError, match="too large"):
        read_file(write(text))
    assert history().rows() == []


def test_export_overwrites_nothing_but_an_export(write):
    practice(THE_ANSWER)
    assert "not an export" in invoke("export", history_path(), status=1).stderr
    invoke("export", path := write(""))
    invoke("export", path)
    assert len(json.loads(Path(path).read_text())["games"]) == 1


def totals_file(played):
    guesses = dict.fromkeys(GUESSES, 0) | {"4": played}
    streaks = {"currentStreak": 1, "maxStreak": 1}
    return json.dumps({"gamesPlayed": played, "gamesWon": played, "guesses": guesses} | streaks)


def test_totals_imported_under_a_wrong_clock_can_be_replaced():
    import_text(totals_file(10), now=NOON + timedelta(days=365))
    old_export = exported()
    import_text(totals_file(20))
    assert history().imported_totals().played == 20
    import_text(old_export)
    assert history().imported_totals().played == 20


@pytest.mark.parametrize("order", list(permutations("abc")), ids="".join)
def test_three_computers_end_with_the_totals_that_were_imported_last(on, order):
    for hour, (computer, played) in enumerate([("a", 10), ("b", 20), ("c", 10)]):
        with on(computer):
            import_text(totals_file(played), now=NOON + timedelta(hours=hour))
    ring = [*order, *order]
    for sender, receiver in pairwise(ring):
        with on(sender):
            text = exported()
        with on(receiver):
            import_text(text, now=NOON + timedelta(days=1))
    for computer in order:
        with on(computer):
            assert history().imported_totals().played == 10


def test_a_code_that_was_won_earlier_on_another_computer_is_a_replay(on):
    with on("a"):
        practice("crane", "moist", THE_ANSWER, challenge="abide")
    with on("b"):
        practice(THE_ANSWER, challenge="abide", now=NOON + timedelta(hours=1))
    swap(on)
    for computer in "ab":
        with on(computer):
            figures = invoke_json("stats")["practice"]
            assert figures["played"] == 1 and figures["distribution"]["3"] == 1


def test_a_sound_history_file_is_imported_as_sqlite_sees_it(on):
    with on("a"):
        for word in ("abide", "plumb", "ghost", "lemon"):
            practice(THE_ANSWER, challenge=word)
        source = history_path()
    with closing(sqlite3.connect(source, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")
        db.execute("DELETE FROM games WHERE guesses = 'plumb'")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("DELETE FROM games WHERE guesses = 'ghost'")
        assert Path(f"{source}-wal").stat().st_size > 0
        invoke("import", source)
    assert sorted(sql("SELECT guesses FROM games")) == [("abide",), ("lemon",)]


def memory_limit(megabytes):
    resource = pytest.importorskip("resource")
    limits = (megabytes << 20, megabytes << 20)
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, limits)}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on address space")
def test_an_imports_memory_is_in_proportion_to_its_file(write):
    assert "4 games" in run("import", write(json.dumps(NYT)), **memory_limit(250)).stdout
    empty_objects = write(b"[" + b"{}," * 20_000_000 + b"{}]")
    assert "not an export" in run("import", empty_objects, status=1, **memory_limit(1000)).stderr


@pytest.mark.parametrize(
    ("name", "today", "expected"),
    [
        ("nyt-account.json", date(2026, 3, 14), (90, 87, 30, 30)),
        ("nyt-account.json", date(2026, 6, 1), (90, 87, 0, 30)),
        ("nyt-new-account.json", date(2026, 3, 14), (2, 2, 0, 2)),
    ],
)
def test_a_new_york_times_account(name, today, expected):
    now = datetime.combine(today, NOON.time())
    import_text((FIXTURES / "stats" / name).read_text(), now)
    figures = stats(today)["daily"]
    assert (figures.played, figures.won, figures.current_streak, figures.max_streak) == expected


def test_a_streak_that_had_ended_is_not_continued():
    now = datetime(2026, 6, 1, 12)
    import_text((FIXTURES / "stats" / "nyt-account.json").read_text(), now)
    daily(THE_ANSWER, now=now)
    assert stats(now.date())["daily"].current_streak == 1


def test_stats_that_were_copied_from_a_browsers_console():
    invoke("import", FIXTURES / "stats" / "console-copy.txt")
    figures = invoke_json("stats")["daily"]
    assert (figures["played"], figures["won"]) == (4, 3)


def test_counts_may_be_written_as_text_or_as_decimals(write):
    invoke("import", write(json.dumps(NYT | {"guesses": GUESSES | {"1": "0", "2": 0.0}})))
    assert invoke_json("stats")["daily"]["won"] == 3


def test_on_a_terminal_conflicting_totals_are_asked_for_again(window):
    shown = window(*COMMAND, "import").wait_for("Played").type("1\r").wait_for("Win %")
    shown.type("100\r0\r3\r0\r0\r10\r0\r0\r0\r").wait_for("10 wins, which is more than").wait_for(
        "[1]"
    )
    assert shown.type("10\r" + "\r" * 6).wait_for_exit() == 0
    assert invoke_json("stats")["daily"]["played"] == 10


def test_an_unreadable_date_of_the_last_win_is_refused(write):
    path = write(json.dumps(NYT | {"lastWonPrintDate": "03/04/2026"}))
    assert "YYYY-MM-DD" in invoke("import", path, status=1).stderr
