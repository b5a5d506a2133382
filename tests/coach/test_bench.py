"""The `wordle bench` and `wordle openers` commands, which measure how well the solver plays."""

from string import ascii_lowercase

import pytest
from outside import COMMAND
from support import invoke, invoke_json

pytestmark = pytest.mark.slow

# Trying these nine words one by one takes 1 + 2 + ... + 9 = 45 guesses over the nine games, and
# loses three of them. To do better, the solver must guess words that test several first letters.
RHYMES = ["bill", "dill", "fill", "gill", "hill", "kill", "mill", "pill", "sill"]


@pytest.fixture
def rhyme_list(write):
    """Return the options that make RHYMES the possible answers."""
    return ["--words", write(" ".join(RHYMES))]


@pytest.fixture
def opener_lists(rhyme_list, write):
    """Like `rhyme_list`, but with only three other guesses: two good ones and a useless one."""
    return [*rhyme_list, "--guesses", write("bdfg hkmp zzzz", "guesses.txt")]


# bench


def test_bench_plays_every_answer_and_reports_the_totals(rhyme_list, write):
    # With no other guesses allowed, the solver has to try the answers one by one.
    word_lists = [*rhyme_list, "--guesses", write("bill", "guesses.txt")]
    report = invoke_json("bench", *word_lists)
    assert [guesses[-1] for guesses in report["games"]] == RHYMES
    assert report["total"] == 45
    assert report["mean"] == 5
    assert report["lost"] == 3
    assert "3 lost" in invoke("bench", *word_lists).stdout


def test_bench_loses_no_game_when_the_bundled_guesses_are_allowed(rhyme_list):
    assert invoke_json("bench", *rhyme_list)["lost"] == 0


def test_secrets_are_played_without_being_revealed_to_the_solver(write):
    [guesses] = invoke_json("bench", "--secrets", write("banana"))["games"]
    assert len(guesses) > 1
    assert guesses == invoke_json("solve", "--answer", "banana")["guesses"]


def test_secret_that_the_solver_does_not_know_is_an_error(write):
    assert "QWXYZ" in invoke("bench", "--secrets", write("qwxyz"), status=1).stderr


def test_excluded_word_can_be_guessed_but_is_not_played_as_an_answer(write):
    word_file = write("abide alive agile")
    excluded_file = write("abide\nalive\n", "past.txt")
    report = invoke_json(
        "bench", "--words", word_file, "--exclude", excluded_file, "--opener", "abide"
    )
    assert report["games"] == [["abide", "agile"]]


def test_bench_shows_no_progress_when_it_is_not_on_a_terminal(rhyme_list):
    assert invoke("bench", *rhyme_list).stderr == ""


def test_bench_shows_progress_on_a_terminal_and_finishes_a_difficult_list(
    window, write, monkeypatch
):
    # The search is slow, and the test is only that it ends.
    monkeypatch.setattr("emulator._TIMEOUT_SECONDS", 120)
    # In hard mode, these 182 similar words cannot all be found in six tries.
    words = [f"{first}{second}ght" for first in ascii_lowercase for second in "aeioulr"]
    word_file = write(" ".join(words))
    terminal = window(*COMMAND, "bench", "--hard", "--words", word_file, "--guesses", word_file)
    terminal.wait_for("%")
    terminal.wait_for("guesses in all")
    assert terminal.wait_for_exit() == 0


def test_bench_on_several_boards_is_repeatable_with_a_seed(write):
    word_file = write("abide apple berry crane ghost grape lemon mango moist peach plumb water")
    command = ["bench", "--boards", 3, "--games", 4, "--words", word_file]
    report = invoke_json(*command, "--seed", 1)
    assert invoke_json(*command, "--seed", 1) == report
    assert invoke_json(*command, "--seed", 2) != report


def test_bench_on_several_boards_solves_every_board():
    report = invoke_json("bench", "--boards", 3, "--games", 4, "--seed", 1)
    assert len(report["games"]) == 4
    assert report["total"] == sum(len(guesses) for guesses in report["games"])
    for answers, guesses in zip(report["secrets"], report["games"], strict=True):
        assert len(set(answers)) == 3
        assert set(answers) <= set(guesses)
        assert guesses[-1] in answers


@pytest.mark.parametrize("command", ["bench", "solve"])
def test_thorough_search_warns_when_the_opener_cannot_win_every_game(rhyme_list, command):
    # After BILL, hard mode allows only words that end in ILL.
    result = invoke(command, *rhyme_list, "--hard", "--thorough", "--opener", "bill")
    assert "BILL cannot win every game" in result.stderr


def test_thorough_search_finds_an_opener_that_wins_every_game(rhyme_list):
    assert invoke_json("bench", *rhyme_list, "--hard", "--thorough")["lost"] == 0


# openers


def test_openers_lists_the_best_first_guesses(opener_lists):
    openers = invoke_json("openers", "--top", 3, *opener_lists)["openers"]
    assert len(openers) == 3
    assert [opener["word"] for opener in openers[:2]] == ["bdfg", "hkmp"]


def test_openers_ranks_the_given_words_with_the_same_figures_as_bench(opener_lists):
    total = invoke_json("bench", "--opener", "bill", *opener_lists)["total"]
    openers = invoke_json("openers", "bill", "hkmp", *opener_lists)["openers"]
    assert openers[1] == {
        "word": "bill",
        "expected_guesses": pytest.approx(total / len(RHYMES)),
        "lost": 0,
    }
    assert "1  HKMP" in invoke("openers", "bill", "hkmp", *opener_lists).stdout


def test_openers_counts_the_games_lost_in_hard_mode(opener_lists):
    openers = invoke_json("openers", "bill", "--hard", *opener_lists)["openers"]
    assert openers[0]["lost"] == 3
