"""The ways to play, through the real command."""

import re

import pytest
from outside import COMMAND
from support import decode, encode, english, invoke, invoke_json, play

FOUR = encode("abide", "crane", "moist", "plumb")
EIGHT_WORDS = ["abide", "crane", "moist", "plumb", "ghost", "lemon", "quick", "water"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("play --boards 2 --hard", "for one board"),
        ("daily --boards 2 --strict", "for one board"),
        ("play --boards 2 --adversary", "for one board"),
        (f"play {FOUR} --hard", "for one board"),
        ("play --adversary --tries 6", "no limit"),
        ("play --adversary CK6J3JA", "fixes the word"),
        ("play --boards 2 CK6J3JA", "not for 2 boards"),
        ("play --boards 4 --tries 3", "at least 4 tries"),
        ("play --strict --no-hard", "includes hard"),
        ("play --length any", "--words"),
        ("play --length 12", "3 to 11"),
        ("play --column 2", "--words"),
        ("challenge crane crane", "a different word"),
        ("challenge crane banana", "6 letters"),
    ],
)
def test_wrong_usage_says_why(arguments, reason):
    assert reason in invoke(*arguments.split(), status=2).stderr


def test_several_boards_are_a_whole_game():
    assert invoke("challenge", "abide", "crane", "moist", "plumb").stdout == f"{FOUR}\n"
    invoke("play", FOUR, typed="slate,crane", env={"WORDLE_HARD": "1"})
    output = invoke("play", FOUR, "--screen-reader", typed="/hint,abide,moist,plumb").stdout
    assert "Crane, board 2: solved." in output and "Abide, board 2" not in output
    assert re.search(r"Words left: \d+ / solved / \d+ / \d+", output)
    assert f"Wordle {FOUR} 3,2,4,5/9 (1 hint)\n" in output
    assert invoke_json("stats")["practice"]["played"] == 0
    assert invoke_json("stats", "--boards", 4)["practice"]["distribution"]["5"] == 1
    assert invoke_json("review")["turns"][2]["colours"] == "ggggg,,bbgbb,bybbb"


def test_the_daily_of_several_boards():
    output = invoke("daily", "2026-01-01", "--boards", 2, typed="fuzzy,/giveup").stdout
    assert "Wordle 2026-01-01 X,X/7\n" in output and "counts as practice" in output


def test_the_adversary_is_a_whole_game():
    assert "holds 245 words" in invoke("play", "--adversary", typed="/giveup,terns").stdout
    output = invoke("play", "--adversary", "--screen-reader", typed="/giveup").stdout
    assert "Terns: T absent" in output and "244 more words" in output
    assert "Wordle adversary X/∞\n" in output and "luck" not in invoke("review").stdout
    assert invoke_json("stats")["practice"]["played"] == 0
    assert invoke_json("stats", "--adversary")["practice"]["played"] == 1


def test_strict_mode():
    output = play("abide", "crane,stale,abide", "--strict").stdout
    assert "Strict mode: A is not 3rd." in output and "2/6**\n" in output
    assert (
        "A is not 3rd" in invoke("review", "--strict", "crane", "stale", "abide", status=2).stderr
    )


def test_a_code_carries_its_tries():
    code = invoke("challenge", "abide", "--tries", 2).stdout.strip()
    assert f"Wordle {code} X/2\n" in invoke("play", code, typed="crane,moist").stdout


@pytest.mark.parametrize("length", [3, 11])
def test_the_shortest_and_longest_words_have_a_solver(length):
    answer = list(english.answers(length))[200]
    assert invoke_json("solve", "--answer", answer)["guesses"][-1] == answer


def test_a_spelling_list_goes_round_once_and_names_the_missed(write):
    words = write("cat\nfriend\nÉclair\nbeautiful\n")
    assert "--length any" in invoke("play", "--words", words).stderr
    arguments, seen = ("play", "--words", words, "--length", "any", "--dictionary", "none"), []
    for number in (1, 2, 3, 4, 1):
        # The game is stored from its first move, which fixes its word.
        title = invoke(*arguments, typed="/letter").stdout.split("\n")[0]
        seen.append(answer := decode(title.split()[2].rstrip(",")))
        assert title.endswith(f", {number} of 4")
        missing = answer in ("cat", "eclair")
        output = invoke(
            *arguments, typed=f"{'x' * len(answer)},{'/giveup' if missing else answer}"
        ).stdout
        assert ("Missed: CAT, ÉCLAIR." in output) == (number == 4)
    assert len(set(seen[:4])) == 4


@pytest.mark.parametrize("theme", ["standard", "mono"])
def test_eight_boards_are_playable_at_80_by_24(window, theme):
    command = [*COMMAND, "play", encode(*EIGHT_WORDS), "--theme", theme, "--no-animation"]
    shown = window(*command).wait_for("hint").type("fuzzy\rslate\rjumpy\rdoing\rworld\r")
    shown.type("\r".join(EIGHT_WORDS[:7]) + "\rwat").wait_for_row("WAT")
    assert "QUICK" in shown.text and "FUZZY" in "".join(shown.rows()).upper()
    shown.type("er\r").wait_for("13/13").wait_for("review")


def test_the_adversarys_board_scrolls_and_a_key_gives_up(window, write):
    words = [f"{one}{other}ll" for one in "bcdfg" for other in "hjkmnp"]
    command = [*COMMAND, "play", "--adversary", "--words", write(" ".join(words))]
    shown = window(*command, "--dictionary", "none", "--no-animation").wait_for("holds 30 words")
    shown.type("".join(f"{one}{other}zz\r" for one in "qrstv" for other in "aeiou")).wait_for_row(
        "VUZZ"
    )
    assert "QAZZ" not in shown.rows() and "scroll" in shown.text
    shown.type("\x1b[A" * 40).wait_for_row("QAZZ").type("\x1b[B").wait_until(
        lambda: "QAZZ" not in shown.rows()
    )
    shown.type("\x07").wait_for("again").type("x").wait_for("holds 30 words")
    shown.type("\x07\x07").wait_for("Given up").wait_for("29")
