"""history, calendar, names, settings and meanings."""

import re
from datetime import date, datetime, timedelta

import pytest
from outside import COMMAND
from support import THE_ANSWER, WRONG_GUESSES, daily, encode, invoke, invoke_json, play, practice

from wordle.app.session import notify_about_yesterday
from wordle.app.solver import request_hint
from wordle.store.paths import history_path, settings_path


def march(day):
    return datetime(2026, 3, day, 12)


def test_every_finished_game_is_shared_and_reviewed_by_its_name():
    daily("fuzzy", THE_ANSWER, now=march(1))
    daily(THE_ANSWER, lang="es", now=march(1))
    daily(THE_ANSWER, THE_ANSWER, boards=2, now=march(1))
    practice("crane", THE_ANSWER, challenge="abide", now=march(2))
    practice(THE_ANSWER, challenge="abide", now=march(3))
    practice("terns", adversary=True, now=march(4)).give_up()
    request_hint(practice("crane", challenge="plumb", now=march(5)))
    games = invoke_json("history")["games"]
    titles = {
        "adversary": "adversary X/∞",
        "CK6J3JA.2": "CK6J3JA 1/6 (replay)",
        "CK6J3JA": "CK6J3JA 2/6",
        "2026-03-01x2": "2026-03-01 1,2/7",
        "es-2026-03-01": "es 2026-03-01 1/6",
        "2026-03-01": "2026-03-01 2/6",
    }
    assert [game["name"] for game in games] == [encode("plumb"), *titles]
    for name, title in titles.items():
        assert invoke("share", name.lower(), "--no-copy").stdout.startswith(f"Wordle {title}\n")
    assert "es 2026-03-01" in invoke("share", "2026-03-01", "--lang", "es").stdout
    assert len(invoke_json("review", "--game", "ck6j3ja")["turns"]) == 2
    assert games[0].items() >= {"over": False, "answers": None, "guesses": ["crane"]}.items()
    assert games[3].items() >= {"kind": "challenge", "date": "2026-03-02", "lang": "en"}.items()
    shown = invoke("history").stdout
    assert "ABIDE" in shown and "PLUMB" not in shown and "1 hint" in shown
    assert "not finished" in invoke("review", "--game", encode("plumb"), status=1).stderr
    assert "not in the history" in invoke("share", "nonsense", status=1).stderr


def test_the_text_shows_twenty_games_and_the_json_all():
    for _ in range(22):
        practice(THE_ANSWER)
    assert len(invoke("history").stdout.splitlines()) == 21
    assert [len(invoke_json("history", *limit)["games"]) for limit in ([], ["--limit", 3])] == [
        22,
        3,
    ]


def test_the_calendar():
    daily("fuzzy", "crane", THE_ANSWER, now=march(2))
    daily(*WRONG_GUESSES, now=march(3))
    daily("fuzzy", now=march(4))
    daily("fuzzy", THE_ANSWER, day=date(2026, 3, 5), now=march(9))
    daily(THE_ANSWER, boards=2, now=march(6))
    week = ["2(3)", "3(X)", "4(?)", "5(+2)", "6(-)", "7(-)", "8(-)"]
    assert week in [line.split() for line in invoke("calendar", "2026-03").stdout.splitlines()]
    assert "\x1b[48;5;71m 2(3)" in invoke("calendar", "2026-03", env={"FORCE_COLOR": "1"}).stdout
    assert invoke("calendar", "2026-03", "--screen-reader").stdout.splitlines() == [
        "March 2026.",
        "March 2: won in 3.",
        "March 3: lost.",
        "March 4: unfinished.",
        "March 5: caught up, won in 2.",
        "March 6 to 31: missed.",
    ]
    assert "6(?)" in invoke("calendar", "2026-03", "--boards", 2).stdout
    assert "YYYY-MM" in invoke("calendar", "2026-13", status=2).stderr


def test_opening_the_daily_mentions_yesterday():
    def notices(session):
        notify_about_yesterday(session)
        return session.context.notices.take()

    assert notices(daily(THE_ANSWER, now=march(1))) == notices(daily("fuzzy", now=march(2))) == []
    assert notices(daily(now=march(3))) == [
        "Yesterday's game is unfinished: wordle daily yesterday"
    ]
    assert "missed" in notices(daily(now=march(4)))[0]
    assert notices(daily(now=march(4), boards=2)) == notices(daily(now=march(4), lang="es")) == []
    assert "wordle daily yesterday" in invoke("daily").stderr
    title = f"Daily {date.today() - timedelta(1)}, counts as practice"
    assert (
        title in invoke("daily", "yesterday").stdout
        and "practice" not in invoke("daily", "today").stdout
    )


def test_light_and_spoiler():
    play("abide", "crane,abide")
    assert invoke("share", "--light", "--spoiler").stdout.endswith(
        "\n⬜⬜🟨⬜🟩 ||CRANE||\n🟩🟩🟩🟩🟩 ||ABIDE||\n"
    )


def test_a_flag_outranks_the_environment_which_outranks_a_setting():
    def title(*arguments, **env):
        return invoke("play", *arguments, env=env).stdout.split("\n")[0]

    invoke("config", "strict", "yes")
    assert invoke("config", "strict").stdout == "true\n" and "strict mode" in title()
    assert "mode" not in title(WORDLE_HARD="0") + title("--no-strict") + title("--boards", 2)
    assert "hard mode" in title("--hard", WORDLE_HARD="0")
    invoke("config", "strict", "--unset")
    assert "mode" not in title()
    assert re.search(r"strict +false \(default\)", invoke("config").stdout)


def test_saved_settings_apply_only_where_they_can(write):
    for key, value in (("length", 7), ("light", "true"), ("theme", "contrast")):
        invoke("config", key, value)
    assert "7-letter" in invoke("play").stdout and len(invoke_json("solve")["candidates"][0]) == 7
    for arguments in (["daily"], ["play", "--lang", "es"], ["play", "--words", write("apple")]):
        assert "5-letter" in invoke(*arguments).stdout
    invoke("config", "lang", "es")
    assert "⬜⬜🟦⬜🟧" in play("abide", "crane,abide").stdout
    assert "Daily es " in invoke("daily").stdout and "ABIDE: " in invoke("define", "abide").stdout
    daily(THE_ANSWER, lang="es", now=datetime.now())
    assert invoke_json("stats")["daily"]["won"] == 1


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("theme pink", "standard"),
        ("length 12", "3<=x<=11"),
        ("hard maybe", "boolean"),
        ("lang xx", "bundled"),
        ("colour red", "not a setting"),
        ("--unset", "KEY"),
    ],
)
def test_a_bad_value_is_refused_when_set(arguments, reason):
    assert reason in invoke("config", *arguments.split(), status=2).stderr
    assert not settings_path().exists()


def test_a_bad_line_gets_one_warning_and_the_others_stand():
    settings_path().parent.mkdir()
    text = '# Mine\ntheme = "\x1b[2J\nhard = true\nlength = 99\n'
    settings_path().write_text(text)
    result = invoke("play", "--dictionary", "builtin")
    assert (
        "hard mode" in result.stdout
        and result.stderr.count("\n") == 1
        and "line 2" in result.stderr
    )
    invoke("config", "length", 6)
    assert settings_path().read_text() == text.replace("99", "6")


def test_the_end_of_a_game_shows_the_meaning(window):
    line = invoke("define", "Abide").stdout.strip()
    assert line.startswith("ABIDE: to put up with") and line in play("abide", "abide").stdout
    assert line not in play("abide", "crane").stdout
    window(*COMMAND, "play", "CK6J3JA").wait_for("hint").type("abide\r").wait_for(line)
    assert "only English answers" in invoke("define", "qwxyz", status=1).stderr


def test_config_changes_only_the_value_in_a_line():
    invoke("config", "theme", "contrast")
    [path] = history_path().parent.glob("*.toml")
    path.write_text('# mine\ntheme = "contrast"  # for the projector\nhard = true\n')
    invoke("config", "theme", "mono")
    assert path.read_text() == '# mine\ntheme = "mono"  # for the projector\nhard = true\n'


def test_saving_a_default_changes_nothing(write):
    practice("crane", hard=True)
    practice(THE_ANSWER, lang="es")
    invoke("config", "hard", "false")
    invoke("config", "lang", "en")
    assert "Resumed" in invoke("play").stdout
    assert invoke_json("stats")["practice"]["played"] == 1
    assert "1/6" in invoke("play", "--words", write("слово"), typed="слово").stdout


def test_a_review_refuses_more_guesses_than_tries():
    error = invoke("review", "crane", "moist", "abide", "--tries", 2, status=2).stderr
    assert "3 guesses" in error and "2 tries" in error


def test_a_count_of_one_is_singular():
    error = invoke("play", encode("abide", "crane"), "--boards", 1, status=2).stderr
    assert "1 board" in error and "1 boards" not in error


def test_review_takes_a_date_for_a_games_name():
    daily("fuzzy", THE_ANSWER)
    assert invoke_json("review", "2026-03-14") == invoke_json("review", "--game", "2026-03-14")
    assert invoke_json("review", "today")["answer"] == "today"


def test_a_new_players_calendar_has_no_missed_days():
    assert "missed" not in invoke("calendar", "--screen-reader").stdout


def test_the_histogram_has_a_row_for_losses():
    practice(*WRONG_GUESSES, challenge="abide")
    assert re.search(r"^ *X\W+ 1$", invoke("stats").stdout, re.MULTILINE)


@pytest.mark.parametrize(("name", "tag"), [("español", "es"), ("German", "de"), ("русский", "ru")])
def test_a_language_may_be_given_by_name(name, tag):
    assert invoke("daily", "2026-01-01", "--lang", name) == invoke(
        "daily", "2026-01-01", "--lang", tag
    )


def test_help_is_a_command_too():
    assert invoke("help", "play").stdout == invoke("play", "--help").stdout
    assert invoke("help").stdout == invoke("--help").stdout == invoke().stdout
    assert "nonsense" in invoke("help", "nonsense", status=2).stderr


def test_the_short_result_of_several_boards():
    code = encode("abide", "crane", "moist", "plumb")
    long = invoke("play", code, typed="fuzzy,abide,crane,moist,plumb").stdout
    short = invoke("share", "--no-copy", "--short").stdout
    assert short.startswith(f"Wordle {code}") and short.count("\n") <= 5 and short not in long
    invoke("config", "short", "true")
    assert invoke("share", "--no-copy").stdout == short
    assert invoke("share", "--no-copy", "--no-short").stdout in long


@pytest.mark.parametrize(
    "command",
    ["stats", "history", "calendar", "review", "progress", "solve crane=bbybg", "play CK6J3JA"],
)
def test_the_screen_reader_setting_leaves_no_drawing_in_any_command(command):
    daily("fuzzy", THE_ANSWER, now=datetime.now())
    invoke("config", "screen-reader", "true")
    output = invoke(*command.split(), typed="crane", env={"FORCE_COLOR": "1"}).stdout
    assert output and not re.search(r"[\x1b\u2500-\u259f]|\[[A-Z]\]|-[A-Z]-", output)
    drawn = invoke(*command.split(), "--no-screen-reader", env={"FORCE_COLOR": "1"}).stdout
    assert drawn != output
