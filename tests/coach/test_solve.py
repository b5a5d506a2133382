"""The `wordle solve` command, with the clues as arguments or typed at its prompt.

A clue such as crane=bbybg is a guess and its colours: g for green, y for yellow and b for grey.
"""

import re
import sys

import pytest
from support import english, invoke, invoke_json

# Word levels run from 10 for the commonest words to 80 for the rarest.
MAX_FAMILIAR_LEVEL = 50


@pytest.fixture
def fruit_list(write):
    """Return the options for a list of seven possible answers."""
    return ["--words", write("apple\nberry\ngrape\nlemon\nmango\nmelon\npeach\n")]


def words_in(output):
    """Return the five-letter words in the output, which are printed in capitals."""
    return re.findall("[A-Z]{5}", output)


# Clues as arguments


def test_json_lists_the_candidates_and_the_suggestions_best_first():
    advice = invoke_json("solve", "SPEED=⬛⬛🟨⬛🟨", "crane=33231")
    assert "abide" in advice["candidates"]
    assert advice["remaining"] == len(advice["candidates"])
    expected_guesses = [suggestion["expected_guesses"] for suggestion in advice["suggestions"]]
    assert len(expected_guesses) > 1
    assert expected_guesses == sorted(expected_guesses)


def test_without_clues_every_allowed_guess_is_a_candidate():
    # There are far fewer bundled answers than this.
    assert invoke_json("solve")["remaining"] > 11_000


def test_json_when_one_word_remains(fruit_list):
    assert invoke_json("solve", "lemon=ygygg", *fruit_list) == {
        "remaining": 1,
        "familiar": 1,
        "familiar_suggestion": None,
        "candidates": ["melon"],
        "suggestions": [{"word": "melon", "expected_guesses": 1}],
    }


def test_all_green_guess_is_the_answer_even_if_it_is_not_in_the_list():
    assert invoke_json("solve", "qwxyz=ggggg")["candidates"] == ["qwxyz"]


@pytest.mark.slow
def test_text_shows_the_clue_the_remaining_count_and_a_suggestion():
    result = invoke("solve", "banana=bbbbbb")
    assert "-B- -A- -N-" in result.stdout
    assert re.search(r"words remain.*\nTry [A-Z]{6} ", result.stdout, re.DOTALL)


def test_first_suggestion_in_the_text_is_a_familiar_word():
    result = invoke("solve", "crane=bbbbb")
    word = re.search(r"Try ([A-Z]{5})", result.stdout)[1].lower()
    assert english.guesses(5)[word].level <= MAX_FAMILIAR_LEVEL


def test_suggestions_for_the_last_try_are_ordered_by_chance_of_winning():
    clues = ["crane=bbbbb", "fuzzy=bbbbb", "jumpy=bbbbb", "doddy=bbbbb", "sight=bgggg"]
    suggestions = invoke_json("solve", *clues)["suggestions"]
    chances = [suggestion["win_chance"] for suggestion in suggestions]
    assert chances == sorted(chances, reverse=True)
    # Rounding can take the total slightly over 1.
    assert 0 < sum(chances) <= 1.001
    assert "%" in invoke("solve", *clues).stdout


def test_nudge_helps_without_naming_a_word():
    nudge = invoke("solve", "crane=bbybg", "--nudge").stdout
    assert "common words fit" in nudge
    assert words_in(nudge) == []
    # At the prompt, "n" gives the same nudge.
    assert nudge.splitlines()[-1] in invoke("solve", typed="crane bbybg,n").stdout


@pytest.mark.slow
@pytest.mark.parametrize("clue", ["crane=ybybb", "slate=bbbyb", "adieu=bbgbb", "crane=bgbbg"])
def test_the_letter_of_a_nudge_is_in_the_recommended_word(clue):
    word = re.search(r"Try (\w+)", invoke("solve", clue).stdout)[1].lower()
    assert invoke_json("solve", clue, "--nudge")["letter"] in set(word) - set(clue[:5])


def test_solve_warns_when_the_tries_are_used_up():
    six_clues = [f"{letter}ill=bggg" for letter in "bdfghk"]
    assert "used up" in invoke("solve", *six_clues).stdout
    assert "used up" in invoke("solve", *six_clues, "--json").stderr
    assert "used up" not in invoke("solve", *six_clues, "--tries", 7).stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["crane"], 2, "GUESS=COLOURS"),
        (["crane=00120"], 2, "other way round"),
        (["title=byyyg"], 2, "impossible"),
        (["crane=bbbbb", "banana=bbbbbb"], 2, "6 letters, not 5"),
        (["crane=gbbbb", "cloud=bbbbb"], 1, "No word fits once CLOUD"),
        (["crane=bbbbb", "--answer", "moist"], 2, "cannot go with"),
        (["--answer", "qwxyz"], 1, "cannot find QWXYZ"),
        (["--opener", "qwxyz"], 2, "not an allowed guess"),
    ],
)
def test_invalid_arguments_give_an_error_and_no_json(arguments, status, message):
    result = invoke("solve", "--json", *arguments, status=status)
    assert message in result.stderr
    assert result.stdout == ""


def test_contradictory_clue_is_identified_among_200_clues():
    clues = ["fuzzy=bbbbb"] * 198 + ["crane=gbbbb", "cloud=bbbbb"]
    assert "once CLOUD" in invoke("solve", *clues, status=1).stderr


def test_excluded_word_is_not_a_candidate(write):
    # Both of the excluded words fit these clues.
    advice = invoke_json("solve", "crane=bbybg", "moist=bbgbb", "--exclude", write("abide\nalive"))
    assert "abide" not in advice["candidates"]
    assert "alive" not in advice["candidates"]


def test_excluding_every_answer_is_an_error(write):
    word_file = write("abide\nalive\n")
    result = invoke("solve", "--words", word_file, "--exclude", word_file, status=2)
    assert "no possible answer" in result.stderr


# Playing a whole game with --answer


def test_solver_plays_from_the_given_opener_to_the_answer():
    guesses = invoke_json("solve", "--answer", "abide", "--opener", "crane")["guesses"]
    assert guesses[0] == "crane"
    assert guesses[-1] == "abide"


def test_text_says_that_the_answer_was_found(fruit_list):
    assert "found in" in invoke("solve", "--answer", "melon", *fruit_list).stdout


@pytest.mark.slow
@pytest.mark.parametrize("length", [3, 11])
def test_solver_finds_the_shortest_and_longest_words(length):
    answer = list(english.answers(length))[200]  # Any answer would do.
    assert invoke_json("solve", "--answer", answer)["guesses"][-1] == answer


# Several boards


def test_each_board_has_its_own_candidates():
    # The second guess solves the first board, so the third has no colours for that board.
    clues = ["crane=bbybg,bbbbb", "abide=ggggg,bbgbb", "stink=,yygbb"]
    advice = invoke_json("solve", "--boards", 2, *clues)
    assert advice["boards"][0] == {"remaining": 1, "candidates": ["abide"], "familiar": 1}
    assert "moist" in advice["boards"][1]["candidates"]
    assert advice["suggestions"][0]["word"] != "abide"


def test_clue_needs_colours_for_every_board():
    assert "for 2 boards, not 1" in invoke("solve", "--boards", 2, "crane=bbbbb", status=2).stderr


def test_prompt_solves_several_boards():
    # The input is given as bytes, because `invoke` would turn the commas in a string into Enter.
    typed = b"crane bbybg,bbbbb\nabide ggggg,bbgbb\nmoist ggggg\n"
    assert "Solved: ABIDE, MOIST in 3" in invoke("solve", "--boards", 2, typed=typed).stdout


# The prompt. Its commands include l (list), r (reject the suggestion), u (undo) and q (quit).


def test_prompt_explains_each_mistake_and_continues_the_game(fruit_list):
    inputs_and_replies = [
        ("u", "nothing to undo"),
        ("bb", "needs 5"),
        ("0", "other way round"),
        ("title byyyg", "impossible"),
        ("zzzzz=gbbbb", "leaves no word"),
        ("crane bbbyy", "-C- -R- -A- (N) (E)\n\n2 words remain: LEMON MELON"),
        ("melon", "as good as any"),
        ("🟩🟩🟩🟩🟩", "Solved: MELON in 2"),
    ]
    lines = [line for line, _reply in inputs_and_replies]
    result = invoke("solve", *fruit_list, typed=",".join([*lines, "never read"]))

    # The replies must appear in this order.
    remaining_output = result.stdout
    for _line, reply in inputs_and_replies:
        assert reply in remaining_output
        remaining_output = remaining_output.partition(reply)[2]


def test_prompt_can_reject_a_suggestion_and_undo_the_rejection(fruit_list):
    # The clue leaves LEMON and MELON. The first "r" rejects LEMON, and the second is refused
    # because it would leave no word. Each "u" then undoes one step.
    result = invoke("solve", *fruit_list, typed="crane=bbbyy,r,r,u,u,q")
    assert re.findall(r"(\d) words? remain", result.stdout) == ["7", "2", "1", "2", "7"]
    assert re.findall(r"Try (\w+)", result.stdout)[1:4] == ["LEMON", "MELON", "LEMON"]
    assert "leaves no word" in result.stdout


def test_undo_names_the_guess_that_it_removed(fruit_list):
    result = invoke("solve", *fruit_list, typed="crane bbbyy,u")
    assert re.search("Removed.*CRANE", result.stdout)


def test_prompt_lists_the_remaining_words_and_rates_the_players_ideas():
    result = invoke("solve", typed="crane bbybg,moist bbgbb,l,fuzzy,alive,q")
    assert "9 words remain, 6 common" in result.stdout
    assert re.search("Unlikely: .*AZIDE", result.stdout)
    # A word that is typed without colours is compared with the best guess.
    assert re.search(r"FUZZY: 2\.\d\d .* more than ALIVE", result.stdout)
    assert re.search("ALIVE: .*as good as any", result.stdout)


def test_long_list_of_words_is_shown_one_page_at_a_time():
    one_page = words_in(invoke("solve", typed="l").stdout)
    two_pages = words_in(invoke("solve", typed="l,l").stdout)
    assert len(set(two_pages)) > len(one_page)
    # The whole list has over 11,000 words.
    assert len(set(two_pages)) < 600


def test_prompt_warns_when_the_tries_are_used_up(fruit_list):
    assert "used up" in invoke("solve", "--tries", 1, *fruit_list, typed="crane bbbyy").stdout


def test_help_is_the_same_as_a_question_mark(fruit_list):
    help_result = invoke("solve", *fruit_list, typed="help")
    question_mark_result = invoke("solve", *fruit_list, typed="?")
    assert help_result.stdout == question_mark_result.stdout


def test_colours_may_be_typed_in_capitals(fruit_list):
    assert invoke_json("solve", "crane=BBBYY", *fruit_list)["candidates"] == ["lemon", "melon"]


@pytest.mark.slow
def test_help_is_a_guess_in_a_four_letter_game():
    assert "-H- -E- -L- -P-" in invoke("solve", "--length", 4, typed="help bbbb").stdout


def test_progress_message_is_shown_during_slow_work_and_then_erased(window):
    # Waiting for input stands in for a slow search.
    script = (
        "from wordle.terminal.console import show_progress\nwith show_progress('Thinking'): input()"
    )
    terminal = window(sys.executable, "-c", script).wait_for("Thinking..")
    terminal.type("\n")
    assert terminal.wait_for_exit() == 0
    # The message is erased by writing spaces over it.
    assert terminal.output.rstrip(b"\r").endswith(b" " * len("Thinking.."))


def test_the_solver_says_so_when_its_own_game_takes_too_many_guesses(fruit_list):
    options = ["--answer", "melon", "--opener", "apple", *fruit_list]
    assert "used up" in invoke("solve", *options, "--tries", 1).stdout
    assert "used up" not in invoke("solve", *options).stdout


# Hard mode as a user default. MOIST leaves out the A and the E that CRANE found.


def test_game_that_broke_the_hard_rule_gets_the_advice_of_a_normal_game():
    clues = ["crane=bbybg", "jumpy=bbbbb"]
    normal = invoke_json("solve", *clues)
    assert invoke_json("solve", *clues, env={"WORDLE_HARD": "1"}) == normal
    assert invoke_json("solve", *clues, "--hard") != normal


def test_prompt_leaves_a_default_of_hard_mode_when_it_is_broken_and_returns_on_undo():
    typed = "crane bbybg,moist bbgbb,fuzzy,u,glyph"
    output = invoke("solve", typed=typed, env={"WORDLE_HARD": "1"}).stdout
    before_undo, after_undo = output.split("Removed")
    assert "Hard mode" not in before_undo
    assert "Hard mode" in after_undo


@pytest.mark.slow
@pytest.mark.parametrize("at_prompt", [False, True])
@pytest.mark.parametrize(("turn", "is_hard"), [("moist=bbgbb", False), ("alive=gbgbg", True)])
def test_only_a_game_that_obeyed_the_hard_rule_is_saved_as_hard(turn, is_hard, at_prompt):
    invoke("config", "hard", "true")
    turns = ["crane=bbybg", turn, "abide=ggggg"]
    arguments = [] if at_prompt else turns
    invoke("solve", "--save", "--date", "2026-03-14", *arguments, typed=",".join(turns))
    assert ("3/6*" in invoke("share", "elsewhere-2026-03-14", "--no-copy").stdout) == is_hard


def test_typing_slip_is_not_saved_unless_it_is_allowed():
    arguments = ["solve", "xxxxx=bbbbb", "abide=ggggg", "--save"]
    error = invoke(*arguments, status=2).stderr
    assert "--dictionary none" in error
    assert "wordle review xxxxx abide --answer abide --save" in error
    assert invoke_json("history")["games"] == []
    assert "Saved" in invoke(*arguments, "--dictionary", "none").stderr
