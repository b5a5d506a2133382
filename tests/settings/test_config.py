"""The `wordle config` command, the settings file, and how settings affect the other commands."""

import re
import subprocess
from datetime import datetime

import pytest
from outside import COMMAND
from support import THE_ANSWER, daily, invoke, invoke_json, play, practice

from wordle.files.paths import settings_path

ESCAPE = "\x1b"
CLEAR_SCREEN = "\x1b[2J"


def game_title(*arguments, env=None):
    """Return the first line of `wordle play`, which names the mode if it is hard or strict."""
    return invoke("play", *arguments, env=env).stdout.splitlines()[0]


# Reading and writing settings


def test_setting_can_be_saved_and_unset():
    invoke("config", "strict", "yes")
    assert invoke("config", "strict").stdout == "true\n"
    assert "strict mode" in game_title()

    invoke("config", "strict", "--unset")
    assert re.search(r"strict +false \(default\)", invoke("config").stdout)
    assert "mode" not in game_title()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("theme pink", "standard"),
        ("length 12", "from 3 to 11"),
        ("hard maybe", "true, false"),
        ("lang xx", "bundled"),
        ("colour red", "not a setting"),
        ("--unset", "KEY"),
    ],
)
def test_invalid_setting_is_rejected_and_not_saved(arguments, message):
    assert message in invoke("config", *arguments.split(), status=2).stderr
    assert not settings_path().exists()


def test_changing_a_setting_keeps_comments_and_other_lines():
    invoke("config", "theme", "contrast")
    settings_path().write_text('# mine\ntheme = "contrast"  # for the projector\nhard = true\n')
    invoke("config", "theme", "mono")
    expected = '# mine\ntheme = "mono"  # for the projector\nhard = true\n'
    assert settings_path().read_text() == expected


def test_invalid_lines_give_one_warning_and_the_valid_lines_still_apply():
    # Line 2 has no closing quote, and the length on line 4 is out of range.
    content = f'# Mine\ntheme = "{CLEAR_SCREEN}\nhard = true\nlength = 99\n'
    settings_path().parent.mkdir()
    settings_path().write_text(content)

    result = invoke("play", "--dictionary", "builtin")
    assert "hard mode" in result.stdout
    assert result.stderr.count("\n") == 1
    assert "line 2" in result.stderr

    # Correcting one line leaves the other as it is.
    invoke("config", "length", 6)
    assert settings_path().read_text() == content.replace("99", "6")


# Where settings apply


def test_flag_overrides_environment_variable_which_overrides_setting():
    invoke("config", "strict", "yes")
    assert "mode" not in game_title("--no-strict")
    assert "mode" not in game_title(env={"WORDLE_HARD": "0"})
    assert "hard mode" in game_title("--hard", env={"WORDLE_HARD": "0"})


def test_strict_setting_is_ignored_on_several_boards():
    invoke("config", "strict", "yes")
    assert "mode" not in game_title("--boards", 2)


def test_length_setting_applies_to_play_and_solve():
    invoke("config", "length", 7)
    assert "7-letter" in invoke("play").stdout
    assert len(invoke_json("solve")["candidates"][0]) == 7


def test_length_setting_is_ignored_where_there_are_only_five_letter_words(write):
    invoke("config", "length", 7)
    assert "5-letter" in invoke("daily").stdout
    assert "5-letter" in invoke("play", "--lang", "es").stdout
    assert "5-letter" in invoke("play", "--words", write("apple")).stdout


def test_challenge_ignores_the_length_and_language_settings_but_uses_the_colours():
    invoke("config", "length", 7)
    invoke("config", "lang", "es")
    invoke("config", "light", "true")
    invoke("config", "theme", "contrast")
    assert "⬜⬜🟦⬜🟧" in play("abide", "crane,abide").stdout


def test_language_setting_applies_to_the_daily_and_its_stats():
    invoke("config", "lang", "es")
    assert "Daily es " in invoke("daily").stdout
    daily(THE_ANSWER, lang="es", now=datetime.now())
    assert invoke_json("stats")["daily"]["won"] == 1


def test_language_setting_does_not_prevent_defining_an_english_word():
    invoke("config", "lang", "es")
    assert "ABIDE: " in invoke("define", "abide").stdout


def test_saving_a_default_value_is_the_same_as_having_no_setting(write):
    practice("crane", hard=True)
    practice(THE_ANSWER, lang="es")
    invoke("config", "hard", "false")
    invoke("config", "lang", "en")

    # Unlike --no-hard, the setting lets a game in hard mode be resumed.
    assert "Resumed" in invoke("play").stdout
    # Unlike --lang en, it neither hides the Spanish game nor rules out a Russian word list.
    assert invoke_json("stats")["practice"]["played"] == 1
    assert "1/6" in invoke("play", "--words", write("слово"), typed="слово").stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    ["stats", "history", "calendar", "review", "progress", "solve crane=bbybg", "play CK6J3JA"],
)
def test_screen_reader_setting_removes_colours_and_drawings(command):
    daily("fuzzy", THE_ANSWER, now=datetime.now())
    invoke("config", "screen-reader", "true")
    env = {"FORCE_COLOR": "1"}

    output = invoke(*command.split(), typed="crane", env=env).stdout
    assert output != ""
    assert ESCAPE not in output
    assert not re.search(r"[\u2500-\u259f]", output), "box-drawing or block characters"
    assert not re.search(r"\[[A-Z]\]|-[A-Z]-", output), "tiles drawn as [A] or -A-"

    # The flag overrides the setting.
    assert invoke(*command.split(), "--no-screen-reader", typed="crane", env=env).stdout != output


def test_settings_that_are_changed_at_the_same_time_are_all_kept():
    keys = ["hard", "strict", "copy", "light", "spoiler", "ascii"]
    processes = [subprocess.Popen([*COMMAND, "config", key, "true"]) for key in keys]
    assert [process.wait() for process in processes] == [0] * len(keys)
    assert [invoke("config", key).stdout for key in keys] == ["true\n"] * len(keys)


def test_an_option_with_two_different_values_is_refused(write):
    first, second = write("apple", "first.txt"), write("berry", "second.txt")
    error = invoke("solve", "--words", first, f"--words={second}", status=2).stderr
    assert "--words is given more than once" in error
    assert invoke("solve", "--json", "--words", first, "--words", first).stderr == ""
