"""The home screen, used through a real process in an emulated terminal."""

import sys
from datetime import datetime, time, timedelta

import pytest
from outside import COMMAND
from support import THE_ANSWER, WRONG_GUESSES, daily, invoke, invoke_json, practice

from wordle.files.paths import history_path, settings_path

MENU = "All commands"
GAME_FOOTER = "hint"
SPANISH = {"LANG": "es_ES.UTF-8"}
SPANISH_MENU = "Todos los comandos"
CTRL_C = "\x03"
CTRL_D = "\x04"
UP = "\x1b[A"


def days_ago(days):
    return datetime.now() - timedelta(days=days)


def command_with(setup):
    """Return the command for the home screen, in a process that first runs this code."""
    return sys.executable, "-c", f"{setup}\nfrom wordle.cli import run; raise SystemExit(run([]))"


def selected_line(terminal):
    return next(line for line in terminal.text.splitlines() if "›" in line)


def test_the_daily_returns_to_its_result_and_leaves_that_in_the_shell(window):
    [answer] = daily(now=days_ago(0)).game.puzzle.answers
    terminal = window(*COMMAND).wait_for("not played yet")
    terminal.type("\r").wait_for(GAME_FOOTER).type(f"{answer}\r").wait_for("review")
    terminal.type("q").wait_for("won in 1").wait_for("Par is about").wait_for("streak: 1 day")
    terminal.type("q")
    assert terminal.wait_for_exit() == 0
    assert terminal.is_restored
    assert terminal.text.count("🟩") == 5


def test_a_finished_daily_is_copied_and_reviewed_and_left_in_the_shell(window):
    daily(THE_ANSWER, now=days_ago(0))
    terminal = window(*COMMAND).wait_for(MENU)
    terminal.type("c").wait_for("clipboard")
    assert b"\x1b]52;c;" in terminal.output
    terminal.type("r").wait_for("Skill").type("q").wait_for(MENU).type("q")
    assert terminal.wait_for_exit() == 0
    assert f"Wordle {days_ago(0).date()} 1/6" in terminal.text


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D])
def test_leaving_a_game_halfway_returns_to_the_menu(window, key):
    terminal = window(*COMMAND).wait_for(MENU)
    terminal.type("d").wait_for(GAME_FOOTER).type("fuzzy\r").wait_for("Guess 2")
    terminal.type(key).wait_for("unfinished").type(key)
    assert terminal.wait_for_exit() == (130 if key == CTRL_C else 0)
    assert terminal.is_restored


def test_every_page_returns_to_the_menu(window):
    terminal = window(*COMMAND).wait_for(MENU)
    pages = {"s": "Win rate", "m": "Mon", "g": "no finished game", "?": "Usage:"}
    for key, text in pages.items():
        terminal.type(key).wait_for(text).type("q").wait_for(MENU)
    terminal.type("q")
    assert terminal.wait_for_exit() == 0
    assert terminal.text.strip() == ""


def test_progress_shows_its_bar_on_the_menu_only_while_it_works(window):
    daily(THE_ANSWER, now=days_ago(0))
    terminal = window(*COMMAND).wait_for(MENU)
    terminal.type("g").wait_for("Luck").type("q").wait_for(MENU)
    assert b"\x1b[1mReviewing" in terminal.output
    assert "Reviewing" not in terminal.text


def test_a_notice_from_syncing_is_on_the_menu_and_then_in_the_shell(window, tmp_path):
    (tmp_path / "stick").mkdir()
    invoke("sync", tmp_path / "stick")
    (tmp_path / "stick").rename(tmp_path / "unplugged")
    terminal = window(*COMMAND).wait_for(MENU).wait_for("Not synced").type("q")
    assert terminal.wait_for_exit() == 0
    assert "Not synced" in terminal.text


def test_an_error_in_a_page_becomes_a_message(window):
    history_path().mkdir(parents=True)  # A folder cannot be opened as the history.
    terminal = window(*COMMAND).wait_for("Playing without saving")
    terminal.type("s").wait_for("Error:").type("?").wait_for("Usage:")


def test_missed_and_unfinished_days_are_caught_up_latest_first(window):
    daily(THE_ANSWER, now=days_ago(4))
    daily("fuzzy", now=days_ago(3))
    daily(*WRONG_GUESSES, now=days_ago(1))
    [answer] = daily(now=days_ago(2)).game.puzzle.answers
    terminal = window(*COMMAND).wait_for(f"Catch up on {days_ago(2).date()}  missed")
    terminal.type("y").wait_for(GAME_FOOTER).type(f"{answer}\r").wait_for("review")
    terminal.type("q").wait_for(f"Catch up on {days_ago(3).date()}  unfinished")


def test_a_new_player_has_missed_nothing(window):
    assert "Catch up" not in window(*COMMAND).wait_for(MENU).text


def test_an_open_game_is_resumed(window):
    practice("fuzzy", boards=2)
    window(*COMMAND).wait_for("Resume").type("u").wait_for("Guess 2 of 7")


def test_the_menu_moves_on_at_midnight(window):
    daily(THE_ANSWER, now=days_ago(0))
    last_second = datetime.combine(days_ago(0), time(23, 59, 59)).timestamp()
    # The clock starts when the menu is made, so that a slow start cannot miss the old day.
    setup = (
        "import time_machine, wordle.play.home, wordle.difficulty.view\n"
        f"time_machine.travel({last_second - 1}).start()"
    )
    terminal = window(*command_with(setup)).wait_for("not played yet")
    assert b"won in 1" in terminal.output
    assert str(days_ago(-1).date()) in terminal.text
    assert "Today's word" in selected_line(terminal)


def test_the_first_frame_loads_neither_the_coach_nor_numpy(window):
    daily(THE_ANSWER, now=days_ago(0))
    setup = "import sys; sys.modules |= dict.fromkeys(['numpy', 'wordle.coach', 'wordle.solver'])"
    window(*command_with(setup)).wait_for("Par is about")


def test_settings_apply_to_the_games(window):
    invoke("config", "hard", "true")
    invoke("config", "lang", "de")
    daily(THE_ANSWER, now=days_ago(1), lang="de")
    terminal = window(*COMMAND).wait_for("streak: 1 day")
    terminal.type("d").wait_for(f"Daily de {days_ago(0).date()}, hard mode")
    terminal.type(CTRL_D).wait_for(MENU).type("b").wait_for("4 boards")


def test_a_small_window_scrolls_to_the_selected_entry(window):
    daily(THE_ANSWER, now=days_ago(0))
    terminal = window(*COMMAND, size=(40, 10)).wait_for("Random word")
    assert MENU not in terminal.text
    terminal.type(UP * 4).wait_for(MENU)
    assert MENU in selected_line(terminal)


def test_a_screen_reader_gets_plain_lines_and_the_menu_only_once(window):
    daily(THE_ANSWER, now=days_ago(0))
    terminal = window(*COMMAND, "--screen-reader", size=(80, 60)).wait_for("Type a letter")
    terminal.type("s\nc\nq\n")
    assert terminal.wait_for_exit() == 0
    assert "100%" in terminal.text
    assert "1/6" in terminal.text
    assert terminal.text.count(MENU) == 1
    assert b"\x1b[" not in terminal.output


# The language


@pytest.mark.parametrize(("key", "lang", "guess"), [("\r", "es", "perro"), ("d", "en", "fuzzy")])
def test_the_language_is_asked_once_and_remembered(window, key, lang, guess):
    terminal = window(*COMMAND, env=SPANISH).wait_for("Español")
    terminal.type(key).wait_for("Intento 1").type(f"{guess}\r").wait_for("Intento 2")
    terminal.type(CTRL_D).wait_for(SPANISH_MENU).wait_for("sin terminar")
    assert "Español" not in terminal.text
    assert settings_path().read_text() == f'lang = "{lang}"\n'
    assert [game["lang"] for game in invoke_json("history")["games"]] == [lang]


def test_enter_keeps_a_player_of_the_english_daily_there(window):
    daily(THE_ANSWER, now=days_ago(1))
    terminal = window(*COMMAND, env=SPANISH).wait_for(SPANISH_MENU)
    assert "Español" in terminal.text
    assert " D " in selected_line(terminal)
