"""The `wordle stats` command. The calculations are tested in test_stats.py."""

import re

import pytest
from outside import COMMAND, run
from support import THE_ANSWER, WRONG_GUESSES, invoke, invoke_json, play, practice

from wordle.difficulty.estimate import par

GREEN_TEXT = "\x1b[38;5;71m"

EMPTY_STATS = {
    "played": 0,
    "won": 0,
    "current_streak": 0,
    "max_streak": 0,
    "distribution": {"1": 0, "2": 0, "3": 0, "4": 0, "5": 0, "6": 0},
    "mean": None,
    "against_par": None,
}


@pytest.fixture
def three_wins_and_a_loss():
    """Win twice, lose, win again, and leave a fifth game unfinished."""
    play("abide", "abide")
    play("plumb", "crane,plumb")
    play("lemon", ",".join(WRONG_GUESSES))
    play("ghost", "crane,ghost")
    play("water", "crane")


def test_json_is_all_zeros_for_a_new_player():
    assert invoke_json("stats") == {
        "daily": EMPTY_STATS,
        "practice": EMPTY_STATS,
        "elsewhere": EMPTY_STATS,
    }


def test_json_counts_the_finished_games(three_wins_and_a_loss):
    pars = [par(word).mean for word in ("abide", "plumb", "lemon", "ghost")]
    assert invoke_json("stats") == {
        "daily": EMPTY_STATS,
        "practice": {
            "played": 4,
            "won": 3,
            "current_streak": 1,
            "max_streak": 2,
            "distribution": {"1": 1, "2": 2, "3": 0, "4": 0, "5": 0, "6": 0},
            "mean": 5 / 3,
            "against_par": pytest.approx((1 + 2 + 7 + 2 - sum(pars)) / 4),
        },
        "elsewhere": EMPTY_STATS,
    }


def test_only_the_usual_game_without_help_is_compared_with_par():
    practice("crane", "abide", challenge="abide")
    helped = practice(challenge="plumb")
    helped.reveal_letter()
    helped.submit("plumb")
    practice("lemon", challenge="lemon", tries=7)
    practice(THE_ANSWER, length=6)
    practice(THE_ANSWER, lang="es")
    practice("zzzzz", challenge="zzzzz")
    invoke("import", typed="2,1,2,0,0,2,0,0,0")

    stats = invoke_json("stats")
    assert stats["practice"]["played"] == 6
    assert stats["practice"]["against_par"] == pytest.approx(2 - par("abide").mean)
    assert stats["daily"]["against_par"] is None
    sentence = f"Practice: {par('abide').mean - 2:.2f} fewer guesses a game than par"
    assert sentence in invoke("stats").stdout


def test_comparing_with_par_does_not_load_numpy(three_wins_and_a_loss):
    practice("zzzzz", challenge="zzzzz")
    assert "numpy" not in run("stats", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr


def test_text_has_the_win_rate_and_a_green_bar(three_wins_and_a_loss):
    result = invoke("stats", env={"FORCE_COLOR": "1"})
    assert "75%" in result.stdout
    assert f"{GREEN_TEXT}▇" in result.stdout


def test_histogram_has_a_row_for_losses():
    practice(*WRONG_GUESSES, challenge="abide")
    # The row is an X, a bar, and the number of losses.
    assert re.search(r"^ *X\W+ 1$", invoke("stats").stdout, re.MULTILINE)


@pytest.mark.parametrize(("columns", "expect_side_by_side"), [(80, True), (40, False)])
def test_panels_are_side_by_side_only_if_they_fit(window, columns, expect_side_by_side):
    terminal = window(*COMMAND, "stats", size=(columns, 30))
    assert terminal.wait_for_exit() == 0
    assert "Practice" in terminal.text
    # `rows` returns each line without its spaces.
    titles_share_a_line = "DailyPractice" in terminal.rows()
    assert titles_share_a_line == expect_side_by_side
