"""The commands that show past games: `history`, `share` and `calendar`."""

from datetime import date, datetime

import pytest
from support import (
    THE_ANSWER,
    WRONG_GUESSES,
    daily,
    encode,
    game,
    history,
    invoke,
    invoke_json,
    play,
    practice,
)

from wordle.core import kinds
from wordle.core.record import GameRecord, WordSource
from wordle.terminal.text import block_width

TRANSLATIONS = ["de", "es", "fr", "nl", "pl", "pt", "ru", "sv", "tr"]
GREEN_BACKGROUND = "\x1b[48;5;71m"

# The name of each finished game in `every_kind_of_game`, newest first, and its title when shared.
SHARE_TITLES = {
    "adversary": "Wordle adversary X/∞",
    "CK6J3JA.2": "Wordle CK6J3JA 1/6 (replay)",
    "CK6J3JA": "Wordle CK6J3JA 2/6",
    "2026-03-01x2": "Wordle 2026-03-01 1,2/7",
    "es-2026-03-01": "Wordle es 2026-03-01 1/6",
    "2026-03-01": "Wordle 2026-03-01 2/6",
}
UNFINISHED_GAME = encode("plumb")


def march(day):
    """Return noon on a day of March 2026."""
    return datetime(2026, 3, day, 12)


def save_elsewhere(answer, day):
    """Store a game from another Wordle that was won in one guess."""
    played = game(answer, answer, day=date.fromisoformat(day))
    record = GameRecord(
        f"elsewhere-{day}", kinds.ELSEWHERE, WordSource(), played.puzzle.day, played
    )
    history().save_elsewhere(record, datetime.now())


@pytest.fixture
def every_kind_of_game():
    """Store three dailies, a challenge and its replay, an adversary game and an unfinished game."""
    daily("fuzzy", THE_ANSWER, now=march(1))
    daily(THE_ANSWER, lang="es", now=march(1))
    daily(THE_ANSWER, THE_ANSWER, boards=2, now=march(1))
    practice("crane", THE_ANSWER, challenge="abide", now=march(2))
    practice(THE_ANSWER, challenge="abide", now=march(3))
    practice("terns", adversary=True, now=march(4)).give_up()
    practice("crane", challenge="plumb", now=march(5))


@pytest.fixture
def week_of_dailies():
    """Store a win, a loss, an unfinished game, a late win and a two-board game, on 2 to 6 March."""
    daily("fuzzy", "crane", THE_ANSWER, now=march(2))
    daily(*WRONG_GUESSES, now=march(3))
    daily("fuzzy", now=march(4))
    daily("fuzzy", THE_ANSWER, day=date(2026, 3, 5), now=march(9))
    daily(THE_ANSWER, boards=2, now=march(6))


# history


def test_history_json_lists_the_games_newest_first(every_kind_of_game):
    games = invoke_json("history")["games"]
    assert [game["name"] for game in games] == [UNFINISHED_GAME, *SHARE_TITLES]
    challenge = games[3]
    assert challenge["kind"] == "challenge"
    assert challenge["date"] == "2026-03-02"
    assert challenge["lang"] == "en"


def test_history_hides_the_answer_of_an_unfinished_game(every_kind_of_game):
    unfinished = invoke_json("history")["games"][0]
    assert unfinished["over"] is False
    assert unfinished["answers"] is None
    assert unfinished["guesses"] == ["crane"]

    result = invoke("history")
    assert "ABIDE" in result.stdout
    assert "PLUMB" not in result.stdout


def test_history_counts_the_hints():
    practice("crane", challenge="plumb").request_hint()
    assert "1 hint" in invoke("history").stdout


def test_history_is_limited_to_20_games_in_text_but_not_in_json():
    for _ in range(22):
        practice(THE_ANSWER)
    # One line of the text is not a game.
    assert len(invoke("history").stdout.splitlines()) == 21
    assert len(invoke_json("history")["games"]) == 22
    assert len(invoke_json("history", "--limit", 3)["games"]) == 3


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en", *TRANSLATIONS])
def test_no_list_is_wider_than_80_columns(locale, every_kind_of_game):
    practice(*[THE_ANSWER] * 8, boards=8)
    long_game = practice(*[THE_ANSWER] * 7, boards=8, length=11, tries=20)
    long_game.reveal_letter()
    long_game.give_up()
    save_elsewhere("abide", "2026-03-04")
    env = {"LANGUAGE": locale, "COLUMNS": "80"}
    for command in ("history", "stats", "stats --boards 8", "calendar 2026-03"):
        assert block_width(invoke(*command.split(), env=env).stdout.splitlines()) < 80


def test_a_long_code_is_listed_whole_and_finds_its_game():
    session = practice(*[THE_ANSWER] * 8, boards=8, length=11)
    code = encode(*session.game.puzzle.answers)
    _header, first, second, *_rest = invoke("history").stdout.splitlines()
    name = f"{first.split()[-1]}\n {second.split()[0]}"
    assert "".join(name.split()) == code
    assert code in invoke("share", name, "--no-copy").stdout


# Games played elsewhere


def test_games_played_elsewhere_have_a_streak_of_dates(set_clock):
    for day in (1, 2, 3, 5, 6):
        save_elsewhere("abide", f"2026-03-0{day}")
    save_elsewhere("crane", "2026-03-06")
    for today, current_streak in ((6, 2), (7, 2), (8, 0)):
        set_clock(march(today))
        stats = invoke_json("stats")["elsewhere"]
        assert (stats["current_streak"], stats["max_streak"]) == (current_streak, 3)


def test_a_game_played_elsewhere_stands_below_its_day_on_the_calendar(week_of_dailies):
    save_elsewhere("abide", "2026-03-03")
    save_elsewhere("abide", "2026-04-04")
    lines = invoke("calendar", "2026-03").stdout.splitlines()
    [week] = [line for line in lines if "3(X)" in line]
    assert lines[lines.index(week) + 1] == " " * week.index("3(X)") + "[1]"
    spoken = invoke("calendar", "2026-03", "--screen-reader").stdout
    assert "March 3, played elsewhere: won in 1." in spoken


def test_a_game_played_elsewhere_has_a_number_only_if_it_is_said_to_be_the_nyts():
    save_elsewhere("abide", "2026-03-14")
    unnumbered = invoke("share", "elsewhere-2026-03-14", "--no-copy").stdout
    numbered = invoke("share", "elsewhere-2026-03-14", "--no-copy", "--nyt").stdout
    assert unnumbered.startswith("Wordle (Mar 14, 2026) 1/6\n")
    assert numbered.startswith("Wordle 1,729 1/6\n")


def test_our_own_games_cannot_be_shared_as_the_nyts(every_kind_of_game):
    assert "cannot have been" in invoke("share", "2026-03-01", "--nyt", status=2).stderr


# The player's other dailies


@pytest.mark.parametrize("command", ["stats", "calendar"])
def test_a_bare_command_gives_the_commands_for_the_other_dailies(command, every_kind_of_game):
    assert invoke(command).stdout.splitlines()[-2:] == [
        f"Daily, es: 1 game played. wordle {command} --lang es",
        f"Daily, en, 2 boards: 1 game played. wordle {command} --lang en --boards 2",
    ]
    assert "wordle" not in invoke(command, "--lang", "es").stdout
    invoke("config", "lang", "es")
    assert f"wordle {command} --lang en\n" in invoke(command).stdout


def test_stats_show_no_empty_panel_after_a_german_daily():
    daily(THE_ANSWER, lang="de")
    shown = invoke("stats").stdout
    assert "Daily, de: 1 game played. wordle stats --lang de" in shown
    assert "0" not in shown


# Choosing a game by its name


def test_share_finds_every_finished_game_by_name_ignoring_case(every_kind_of_game):
    for name, title in SHARE_TITLES.items():
        assert invoke("share", name.lower(), "--no-copy").stdout.startswith(f"{title}\n")


def test_share_finds_a_daily_by_date_and_language(every_kind_of_game):
    assert "es 2026-03-01" in invoke("share", "2026-03-01", "--lang", "es").stdout


def test_share_reports_an_unknown_name(every_kind_of_game):
    assert "not in the history" in invoke("share", "nonsense", status=1).stderr


@pytest.mark.slow
def test_review_finds_a_game_by_name_only_if_it_is_finished(every_kind_of_game):
    # The first game with this code took two guesses, and its replay took one.
    assert len(invoke_json("review", "--game", "ck6j3ja")["turns"]) == 2
    assert "not finished" in invoke("review", "--game", UNFINISHED_GAME, status=1).stderr


# share


def test_share_with_light_squares_and_guesses_in_spoiler_tags():
    play("abide", "crane,abide")
    result = invoke("share", "--light", "--spoiler")
    assert result.stdout.endswith("\n⬜⬜🟨⬜🟩 ||CRANE||\n🟩🟩🟩🟩🟩 ||ABIDE||\n")


def test_short_result_of_several_boards_is_chosen_by_flag_or_setting():
    code = encode("abide", "crane", "moist", "plumb")
    game_output = invoke("play", code, typed="fuzzy,abide,crane,moist,plumb").stdout

    short_text = invoke("share", "--no-copy", "--short").stdout
    assert short_text.startswith(f"Wordle {code}")
    assert short_text.count("\n") <= 5
    # The game itself ended with the full result.
    assert short_text not in game_output

    invoke("config", "short", "true")
    assert invoke("share", "--no-copy").stdout == short_text
    full_text = invoke("share", "--no-copy", "--no-short").stdout
    assert full_text.startswith(f"Wordle {code}")
    assert full_text in game_output


# calendar


def test_calendar_marks_the_outcome_of_each_day(week_of_dailies):
    rows = [line.split() for line in invoke("calendar", "2026-03").stdout.splitlines()]
    assert ["2(3)", "3(X)", "4(?)", "5(+2)", "6(-)", "7(-)", "8(-)"] in rows


def test_calendar_shows_a_win_in_green(week_of_dailies):
    result = invoke("calendar", "2026-03", env={"FORCE_COLOR": "1"})
    assert f"{GREEN_BACKGROUND} 2(3)" in result.stdout


def test_calendar_is_a_list_for_a_screen_reader(week_of_dailies):
    assert invoke("calendar", "2026-03", "--screen-reader").stdout.splitlines() == [
        "March 2026.",
        "March 2: won in 3.",
        "March 3: lost.",
        "March 4: unfinished.",
        "March 5: caught up, won in 2.",
        "March 6 to 31: missed.",
    ]


def test_calendar_for_two_boards_shows_the_two_board_dailies(week_of_dailies):
    assert "6(?)" in invoke("calendar", "2026-03", "--boards", 2).stdout


def test_calendar_shows_no_missed_days_to_a_new_player():
    assert "missed" not in invoke("calendar", "--screen-reader").stdout


def test_calendar_rejects_an_invalid_month():
    assert "YYYY-MM" in invoke("calendar", "2026-13", status=2).stderr


def test_the_advice_for_an_unfinished_daily_names_its_language_and_boards():
    error = invoke("share", "2026-01-01", "--lang", "es", "--boards", 4, status=1).stderr
    assert "wordle daily 2026-01-01 --lang es --boards 4" in error


def test_a_date_finds_a_finished_daily_although_another_of_that_date_is_open():
    daily(THE_ANSWER, now=march(1))
    daily("fuzzy", boards=2, now=march(1).replace(hour=13))
    invoke("config", "lang", "es")
    assert "2026-03-01 1/6" in invoke("share", "2026-03-01", "--no-copy").stdout
