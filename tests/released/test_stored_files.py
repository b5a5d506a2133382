"""Files that the releases themselves wrote open whole, by every route.

Each release won a challenge and a past daily, and left a daily open. 1.1.0 imported the totals of
one other game, and 1.2.0 those of two. 1.2.0 also saved a game from elsewhere, learned two spelling
words, restarted, and learned the first again.
"""

import json
import shutil

import pytest
from outside import FIXTURES
from support import invoke, invoke_json

from wordle.files.paths import history_path

RELEASES = FIXTURES / "releases"
IMPORTED_GAMES = {"1.0.0": 0, "1.1.0": 50, "1.2.0": 190}
ROUTES = [
    (release, route)
    for release in IMPORTED_GAMES
    for route in ("upgrade", "repair", "history.sqlite3", "export.json")
    if (release, route) != ("1.0.0", "export.json")
]


def open_files(release, route):
    if "." in route:
        invoke("import", RELEASES / release / route)
        return
    data = (RELEASES / release / "history.sqlite3").read_bytes()
    history_path().parent.mkdir()
    history_path().write_bytes(data if route == "upgrade" else bytes(16) + data[16:])


@pytest.mark.parametrize(("release", "route"), ROUTES)
def test_games_and_totals_open(release, route):
    open_files(release, route)
    games = {game["name"]: game["guesses"] for game in invoke_json("history")["games"]}
    assert games["CK6J3JA"] == ["crane", "abide"]
    assert games["2026-03-13"] == ["crane", "shire"]
    assert games["2026-03-14"] == ["moist"]
    assert invoke_json("stats")["daily"]["played"] == IMPORTED_GAMES[release]


@pytest.mark.parametrize("route", [route for release, route in ROUTES if release == "1.2.0"])
def test_restarts_become_the_same_events_and_saved_games_keep_their_names(route):
    open_files("1.2.0", route)
    old_games = json.loads((RELEASES / "1.2.0" / "export.json").read_text())["games"]
    old_restarts = [
        (game["started"], game["id"]) for game in old_games if game["kind"] == "restart"
    ]
    events = json.loads(invoke("export").stdout)["events"]
    assert [(event["time"], event["id"]) for event in events] == sorted(old_restarts)
    assert [(event["topic"], event["data"]) for event in events] == [
        ("spelling", {"restart": word, "lang": "en"}) for word in ("knee", "ice cream")
    ]
    assert "2/6" in invoke("share", "elsewhere-2026-03-14", "--no-copy").stdout


def test_newer_totals_replace_those_whose_game_was_not_stored():
    open_files("1.2.0", "upgrade")
    invoke("import", typed="91,0,30,0,4,21,35,20,8")
    assert invoke_json("stats")["daily"]["played"] == 191


def test_an_accounts_totals_replace_the_older_ones_that_1_1_0_took_from_it():
    open_files("1.1.0", "upgrade")
    invoke("import", FIXTURES / "stats" / "nyt-account.json")
    assert invoke_json("stats")["daily"]["played"] == 90


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
def test_settings_open(release):
    history_path().parent.mkdir()
    shutil.copy(RELEASES / release / "config.toml", history_path().parent)
    assert invoke("config", "hard").stdout == "true\n"
    assert invoke("config", "theme").stdout == "contrast\n"
