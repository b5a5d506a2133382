import re
import sys
from string import ascii_lowercase

import pytest
from outside import COMMAND
from support import WRONG_GUESSES, invoke, invoke_json, play

ILLS = "bill dill fill gill hill kill mill pill sill"


@pytest.fixture
def fruit(write):
    return ["--words", write("apple\nberry\ngrape\nlemon\nmango\nmelon\npeach\n")]


def test_solve_json():
    advice = invoke_json("solve", "SPEED=⬛⬛🟨⬛🟨", "crane=33231")
    assert advice["remaining"] == len(advice["candidates"]) and "abide" in advice["candidates"]
    expected = [suggestion["expected_guesses"] for suggestion in advice["suggestions"]]
    assert len(expected) > 1 and expected == sorted(expected)
    assert invoke_json("solve")["remaining"] > 11_000


def test_one_word_left_and_a_word_found(fruit):
    assert invoke_json("solve", "lemon=ygygg", *fruit) == {
        "remaining": 1,
        "familiar": 1,
        "familiar_suggestion": None,
        "candidates": ["melon"],
        "suggestions": [{"word": "melon", "expected_guesses": 1}],
    }
    assert invoke_json("solve", "qwxyz=ggggg")["candidates"] == ["qwxyz"]


def test_solve_as_text():
    output = invoke("solve", "banana=bbbbbb").stdout
    assert "-B- -A- -N-" in output and re.search(r"(?s)words remain.*\nTry [A-Z]{6} ", output)


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["crane"], 2, "GUESS=COLOURS"),
        (["crane=00120"], 2, "other way round"),
        (["title=byyyg"], 2, "impossible"),
        (["crane=bbbbb", "banana=bbbbbb"], 2, "6 letters, not 5"),
        (["crane=gbbbb", "cloud=bbbbb"], 1, "No word fits once CLOUD"),
        (["crane=bbbbb", "--answer", "moist"], 2, "not both"),
        (["--answer", "qwxyz"], 1, "cannot find QWXYZ"),
        (["--opener", "qwxyz"], 2, "not an allowed guess"),
    ],
)
def test_solve_refuses_with_the_reason(arguments, status, reason):
    result = invoke("solve", "--json", *arguments, status=status)
    assert reason in result.stderr and result.stdout == ""


def test_solve_plays_alone(fruit):
    guesses = invoke_json("solve", "--answer", "abide", "--opener", "crane")["guesses"]
    assert (guesses[0], guesses[-1]) == ("crane", "abide")
    assert "found in" in invoke("solve", "--answer", "melon", *fruit).stdout


def test_the_assistant_keeps_the_game_through_mistakes(fruit):
    typed = "u,bb,0,title byyyg,zzzzz=gbbbb,crane bbbyy,melon,🟩🟩🟩🟩🟩,never read"
    output = invoke("solve", *fruit, typed=typed).stdout
    parts = ["nothing to undo", "needs 5", "other way round", "impossible", "leaves no word"]
    parts += ["-C- -R- -A- (N) (E)", "2 words remain: LEMON MELON", "Solved: MELON in 2"]
    assert re.search(".*".join(map(re.escape, parts)), output, re.DOTALL)


def test_the_assistant_replaces_a_refused_word_and_undoes(fruit):
    output = invoke("solve", *fruit, typed="crane=bbbyy,r,r,u,u,q").stdout
    assert re.findall(r"(\d) words? remain", output) == list("72127")
    assert re.findall(r"Try (\w+)", output)[1:4] == ["LEMON", "MELON", "LEMON"]
    assert "leaves no word" in output


def test_bench(write):
    lists = ["--words", write(ILLS), "--guesses", write("bill", "guesses.txt")]
    result = invoke_json("bench", *lists)
    assert (result["total"], result["mean"], result["lost"]) == (45, 5, 3)
    assert [game[-1] for game in result["games"]] == ILLS.split()
    assert "3 lost" in invoke("bench", *lists).stdout
    assert invoke_json("bench", "--words", write(ILLS))["lost"] == 0


def test_bench_plays_secrets_without_narrowing_the_answers(write):
    [game] = invoke_json("bench", "--secrets", write("banana"))["games"]
    assert len(game) > 1 and game == invoke_json("solve", "--answer", "banana")["guesses"]
    assert "QWXYZ" in invoke("bench", "--secrets", write("qwxyz"), status=1).stderr


def test_bench_shows_progress_only_on_a_terminal_and_ends_on_any_list(
    window, write, fruit, monkeypatch
):
    monkeypatch.setattr(
        "emulator._TIMEOUT_SECONDS", 120
    )  # It must end; how soon is not for a test.
    assert invoke("bench", *fruit).stderr == ""
    words = write(" ".join(f"{a}{b}ght" for a in ascii_lowercase for b in "aeioulr"))
    shown = window(*COMMAND, "bench", "--hard", "--words", words, "--guesses", words)
    assert shown.wait_for("%").wait_for("guesses in all").wait_for_exit() == 0


def assert_consistent(review):
    turns = review["turns"]
    assert all(turn["cost"] >= 0 for turn in turns) and turns[-1]["after"] == 1
    assert [turn["after"] for turn in turns[:-1]] == [turn["before"] for turn in turns[1:]]


@pytest.mark.parametrize(
    "arguments",
    [
        "abide",
        "crane moist abide",
        "--hard crane blame abide",
        "qwxyz crane crane abide",  # One word that no list has, and one that tells nothing.
        "crane qwxyz",
        "banana cherry",
    ],
)
def test_any_game_can_be_reviewed(arguments):
    assert_consistent(invoke_json("review", *arguments.split()))


def test_a_review_worked_by_hand(write):
    # Three words that only naming tells apart take two guesses on average.
    lists = ["--words", write("bill fill hill"), "--guesses", write("zzzz", "guesses.txt")]
    review = invoke_json("review", "zzzz", "bill", "hill", *lists)
    assert (review["answer"], review["expected_guesses"]) == ("hill", 2)
    assert [tuple(turn.values())[:7] for turn in review["turns"]] == [
        ("zzzz", "bbbb", 3, 3, "bill", 1, 0),
        ("bill", "bggg", 3, 2, "bill", 0, -0.5),
        ("hill", "gggg", 2, 1, "hill", 0, 0.5),
    ]


def test_review_of_a_lost_game_and_never_of_an_open_one():
    play("zebra", "crane")
    assert "no finished game" in invoke("review", status=1).stderr
    play("abide", ",".join(WRONG_GUESSES))
    play("zebra", "moist")
    review = invoke_json("review", env={"WORDLE_HARD": "1"})
    assert review["answer"] == "abide" and len(review["turns"]) == 6
    assert invoke("review").stdout.startswith("Not solved")
    play("zebra", "crane", "--new")
    assert invoke_json("review")["answer"] == "zebra"
    assert "2/6 (replay)" in play("zebra", "zebra").stdout


def test_review_remembers_a_games_own_list(fruit, tmp_path):
    play("melon", "crane,melon", *fruit, "--hard")
    (tmp_path / "words.txt").unlink()
    assert_consistent(review := invoke_json("review"))
    assert review["turns"][0]["before"] == 7


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--answer abide", "need the guesses"),
        ("abide crane --answer abide", "ends at ABIDE"),
        ("--hard crane moist abide", "5th letter"),
        ("crane banana", "6 letters"),
    ],
)
def test_review_refuses_a_game_that_cannot_be(arguments, reason):
    assert reason in invoke("review", *arguments.split(), status=2).stderr


def test_hints_count_then_suggest_and_are_shared():
    output = play("abide", "crane,/hint,/hint,/hint,abide").stdout
    remaining = invoke_json("solve", "crane=bbybg")["remaining"]
    assert re.search(rf"\n{remaining} words remain.*\nTry [A-Z]{{5}}\.", output)
    assert "2/6 (2 hints)" in output and "(2 hints)" in invoke("share").stdout


def test_slow_work_shows_progress_and_clears_it(window):
    script = "from wordle.system.console import *\nwith show_progress('Thinking'): input()"
    shown = window(sys.executable, "-c", script).wait_for("Thinking..")
    assert shown.type("\n").wait_for_exit() == 0
    assert shown.output.rstrip(b"\r").endswith(b" " * len("Thinking.."))


def test_the_last_of_a_repeated_option_counts_with_a_notice(write):
    result = invoke("bench", "--words", write(ILLS), "--opener", "tale", "--opener=bath")
    assert (
        "opening with BATH" in result.stdout and "--opener is given more than once" in result.stderr
    )


def test_solve_says_when_the_tries_are_used_up():
    clues = [f"{letter}ill=bggg" for letter in "bdfghk"]
    assert "used up" in invoke("solve", *clues).stdout
    assert "used up" in invoke("solve", *clues, "--json").stderr
    assert "used up" not in invoke("solve", *clues, "--tries", 7).stdout
    assert "used up" in invoke("solve", "--tries", 1, typed="crane bbbbb").stdout


def test_the_clue_that_contradicts_is_found_among_many():
    clues = ["fuzzy=bbbbb"] * 198 + ["crane=gbbbb", "cloud=bbbbb"]
    assert "once CLOUD" in invoke("solve", *clues, status=1).stderr


def test_solve_on_several_boards():
    advice = invoke_json(
        "solve", "--boards", 2, "crane=bbybg,bbbbb", "abide=ggggg,bbgbb", "stink=,yyGbb"
    )
    assert advice["boards"][0] == {"remaining": 1, "candidates": ["abide"], "familiar": 1}
    assert "moist" in advice["boards"][1]["candidates"]
    assert advice["suggestions"][0]["word"] != "abide"
    assert "for 2 boards, not 1" in invoke("solve", "--boards", 2, "crane=bbbbb", status=2).stderr
    typed = b"crane bbybg,bbbbb\nabide ggggg,bbgbb\nmoist ggggg\n"
    assert "Solved: ABIDE, MOIST in 3" in invoke("solve", "--boards", 2, typed=typed).stdout


def test_bench_on_several_boards_follows_its_seed():
    one, same, other = (
        invoke_json("bench", "--boards", 3, "--games", 4, "--seed", n) for n in "112"
    )
    assert one == same != other and one["total"] == sum(map(len, one["games"]))
    for secrets, guesses in zip(one["secrets"], one["games"], strict=True):
        assert len(set(secrets)) == 3 and set(secrets) <= set(guesses) and guesses[-1] in secrets


def test_openers_ranks_or_compares(write):
    lists = ["--words", write(ILLS), "--guesses", write("bdfg hkmp zzzz", "guesses.txt")]
    ranked = invoke_json("openers", "--top", 3, *lists)["openers"]
    assert [opener["word"] for opener in ranked][:2] == ["bdfg", "hkmp"] and len(ranked) == 3
    total = invoke_json("bench", "--opener", "bill", *lists)["total"]
    compared = invoke_json("openers", "bill", "hkmp", *lists)["openers"]
    assert compared[1] == {"word": "bill", "expected_guesses": pytest.approx(total / 9), "lost": 0}
    assert invoke_json("openers", "bill", "--hard", *lists)["openers"][0]["lost"] == 3
    assert "1 HKMP" in invoke("openers", "bill", "hkmp", *lists).stdout


def test_thorough_says_when_an_opener_cannot_win_them_all(write):
    lists = ["--words", write(ILLS), "--hard", "--thorough"]
    assert "BILL cannot win every game" in invoke("bench", "--opener", "bill", *lists).stderr
    assert "BILL cannot win every game" in invoke("solve", "--opener", "bill", *lists).stderr
    assert invoke_json("bench", *lists)["lost"] == 0


def test_excluded_words_are_guesses_and_never_answers(write):
    past = ["--exclude", write("abide\nalive\n", "past.txt")]
    assert "abide" not in invoke_json("solve", "crane=bbybg", "moist=bbgbb", *past)["candidates"]
    result = invoke_json("bench", "--words", write("abide alive agile"), "--opener", "abide", *past)
    assert result["games"] == [["abide", "agile"]]
    assert "no possible answer" in invoke("solve", "--words", past[1], *past, status=2).stderr


def test_the_prompt_lists_the_words_and_rates_one():
    output = invoke("solve", typed="crane bbybg,moist bbgbb,l,fuzzy,alive,q").stdout
    assert "9 words remain, 6 familiar" in output and re.search("Rare: .*AZIDE", output)
    assert re.search(r"FUZZY: 2\.\d\d .* more than ALIVE", output)
    assert re.search("ALIVE: .*as good as any", output)


def test_the_details_of_a_review_say_why():
    output = invoke("review", "crane", "moist", "fuzzy", "alike", "abide", "--details").stdout
    text = " ".join(output.split())
    assert "likely words were left. ALIVE ABIDE" in text and "You knew that" in text
    assert "FUZZY sorts them into 2 groups by colours, with 5 in the largest" in text
    assert re.search(r"The solver's game: CRANE \w+ .*ABIDE\.$", text)


def test_a_review_names_no_other_word_when_the_players_is_as_good(write):
    output = invoke(
        "review", "hill", "fill", "--words", write("bill fill"), "--guesses", write("hill", "g")
    ).stdout
    assert (
        "better" not in output.split("[F]")[1] and "could have been" not in output.split("[F]")[1]
    )
