"""The variants of `wordle play`: several boards, the adversary, strict mode and custom lists."""

import re

import pytest
from outside import COMMAND
from support import decode, encode, invoke, invoke_json, play

FOUR_BOARD_CODE = encode("abide", "crane", "moist", "plumb")

UP_ARROW = "\x1b[A"
DOWN_ARROW = "\x1b[B"
CTRL_G = "\x07"


def keys_for(guesses):
    """Return the keys that enter these guesses on the live screen."""
    return "".join(f"{guess}\r" for guess in guesses)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("play --boards 2 --hard", "for one board"),
        ("daily --boards 2 --strict", "for one board"),
        ("play --boards 2 --adversary", "for one board"),
        (f"play {FOUR_BOARD_CODE} --hard", "for one board"),
        ("play --adversary --tries 6", "no limit"),
        ("play --adversary CK6J3JA", "fixes the word"),
        ("play --boards 2 CK6J3JA", "not for 2 boards"),
        ("play --boards 4 --tries 3", "at least as many tries"),
        ("play --strict --no-hard", "includes hard"),
        ("play --length any", "--words"),
        ("play --length 12", "3 to 11"),
        ("play --column 2", "--words"),
    ],
)
def test_invalid_options_are_rejected_with_an_explanation(command, message):
    assert message in invoke(*command.split(), status=2).stderr


def test_error_message_uses_the_singular_for_one_board():
    result = invoke("play", encode("abide", "crane"), "--boards", 1, status=2)
    assert "1 board" in result.stderr
    assert "1 boards" not in result.stderr


def test_strict_mode_refuses_a_guess_and_is_marked_in_the_result():
    result = play("abide", "crane,stale,abide", "--strict")
    assert "Strict mode: A is not 3rd." in result.stdout
    assert "2/6**\n" in result.stdout


# Several boards


@pytest.mark.slow
def test_four_board_game_can_be_resumed_won_and_reviewed():
    # Hard mode is for one board only, so the variable is ignored here.
    invoke("play", FOUR_BOARD_CODE, typed="slate,crane", env={"WORDLE_HARD": "1"})
    result = invoke("play", FOUR_BOARD_CODE, "--screen-reader", typed="/hint,abide,moist,plumb")

    # CRANE solves board 2, which is left out from then on.
    assert "Crane, board 2: solved." in result.stdout
    assert "Abide, board 2" not in result.stdout
    assert re.search(r"Words left: \d+ / solved / \d+ / \d+", result.stdout)
    assert f"Wordle {FOUR_BOARD_CODE} 3,2,4,5/9 (1 hint)\n" in result.stdout

    third_turn = invoke_json("review")["turns"][2]
    assert third_turn["colours"] == "ggggg,,bbgbb,bybbb"


def test_four_board_game_is_counted_in_separate_stats():
    invoke("play", FOUR_BOARD_CODE, typed="slate,crane,abide,moist,plumb")
    assert invoke_json("stats")["practice"]["played"] == 0
    assert invoke_json("stats", "--boards", 4)["practice"]["distribution"]["5"] == 1


@pytest.mark.parametrize("theme", ["standard", "mono"])
def test_eight_boards_are_playable_in_an_80_by_24_terminal(window, theme):
    answers = ["abide", "crane", "moist", "plumb", "ghost", "lemon", "quick", "water"]
    # Five wrong guesses and eight right ones use all 13 tries.
    wrong_guesses = ["fuzzy", "slate", "jumpy", "doing", "world"]
    terminal = window(*COMMAND, "play", encode(*answers), "--theme", theme, "--no-animation")
    terminal.wait_for("hint")
    terminal.type(keys_for(wrong_guesses))
    terminal.type(keys_for(answers[:7]))

    # While the last guess is being typed, the first guess and the latest one are both visible.
    terminal.type("wat").wait_for_row("WAT")
    assert "FUZZY" in "".join(terminal.rows()).upper()
    assert "QUICK" in "".join(terminal.rows()).upper()

    terminal.type("er\r").wait_for("13/13").wait_for("review")


# The adversary


@pytest.mark.slow
def test_adversary_game_can_be_resumed_given_up_and_reviewed():
    # Before the first guess there is nothing to give up, so the game continues.
    result = invoke("play", "--adversary", typed="/giveup,terns")
    assert "holds 245 words" in result.stdout

    result = invoke("play", "--adversary", "--screen-reader", typed="/giveup")
    assert "Terns: T absent" in result.stdout
    assert "244 more words" in result.stdout
    assert "Wordle adversary X/∞\n" in result.stdout

    assert "luck" not in invoke("review").stdout.lower()


def test_adversary_game_is_counted_in_separate_stats():
    invoke("play", "--adversary", typed="terns,/giveup")
    assert invoke_json("stats")["practice"]["played"] == 0
    assert invoke_json("stats", "--adversary")["practice"]["played"] == 1


def test_long_adversary_game_scrolls_and_ctrl_g_gives_up(window, write):
    # The 25 guesses share no letter with the 30 answers, so the adversary keeps them all.
    answers = [f"{first}{second}ll" for first in "bcdfg" for second in "hjkmnp"]
    guesses = [f"{first}{second}zz" for first in "qrstv" for second in "aeiou"]
    options = ["--words", write(" ".join(answers)), "--dictionary", "none", "--no-animation"]
    terminal = window(*COMMAND, "play", "--adversary", *options).wait_for("holds 30 words")

    # The first guess, QAZZ, scrolls off the top, and the arrow keys bring it in and out of view.
    terminal.type(keys_for(guesses)).wait_for_row("VUZZ")
    assert "QAZZ" not in terminal.rows()
    assert "scroll" in terminal.text
    terminal.type(UP_ARROW * 40).wait_for_row("QAZZ")
    terminal.type(DOWN_ARROW).wait_until(lambda: "QAZZ" not in terminal.rows())

    # The first Ctrl-G asks for confirmation, and any other key cancels.
    terminal.type(CTRL_G).wait_for("Give up?")
    terminal.type("x").wait_for("holds 30 words")

    # Giving up names one word, and counts the other 29.
    terminal.type(CTRL_G + "y").wait_for("Given up").wait_for("29")


# A custom list with words of different lengths

MIXED_LENGTH_WORDS = "cat\nfriend\nÉclair\nbeautiful\n"


def test_list_with_mixed_lengths_suggests_length_any(write):
    assert "--length any" in invoke("play", "--words", write(MIXED_LENGTH_WORDS)).stderr


def test_each_word_of_a_list_is_played_once_and_the_missed_words_are_listed(write):
    word_file = write(MIXED_LENGTH_WORDS)
    command = ["play", "--words", word_file, "--length", "any", "--dictionary", "none"]
    answers = []
    # The fifth game starts a second pass through the list.
    for game_number in (1, 2, 3, 4, 1):
        # Asking for a letter stores the game, so that the next command resumes the same word.
        title = invoke(*command, typed="/letter").stdout.splitlines()[0]
        assert title.endswith(f", {game_number} of 4")
        # The title is "Wordle: Game CODE, 1 of 4".
        answer = decode(title.split()[2].rstrip(","))
        answers.append(answer)

        wrong_guess = "x" * len(answer)
        last_move = "/giveup" if answer in ("cat", "eclair") else answer
        result = invoke(*command, typed=f"{wrong_guess},{last_move}")
        lists_missed_words = "Missed: CAT, ÉCLAIR." in result.stdout
        assert lists_missed_words == (game_number == 4)

    assert sorted(answers[:4]) == ["beautiful", "cat", "eclair", "friend"]
