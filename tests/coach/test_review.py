"""The `wordle review` command, which grades each guess of a game for skill and luck.

A guess's `cost` is how many more guesses it needs, on average, than the solver's best. `skill`
and `luck_score` run from 0 to 99.
"""

import re
from itertools import pairwise
from statistics import mean

import click
import pytest
from outside import COMMAND
from support import (
    THE_ANSWER,
    WRONG_GUESSES,
    daily,
    encode,
    english,
    invoke,
    invoke_json,
    play,
)

from wordle import Adviser, Game, Puzzle

pytestmark = pytest.mark.slow

ANSWERS = list(english.answers(5))
# Word levels run from 10 for the commonest words to 80 for the rarest.
MAX_FAMILIAR_LEVEL = 50
DOWN_ARROW = "\x1b[B"


@pytest.fixture
def small_list(write):
    """Return the options for a short list of answers, which is much quicker to review."""
    return ["--words", write("abide agile alike alive aside crane moist plumb zebra")]


def review_guesses(adviser, guesses):
    """Review a game that was won by the last of these guesses."""
    return adviser.review(Game(Puzzle(guesses[-1]), guesses))


def unwrap(text):
    """Join wrapped lines, so that a phrase can be found wherever the lines break."""
    return " ".join(text.split())


def assert_turns_are_consistent(turns):
    """Check that no cost is negative, and that the counts of remaining words lead down to one."""
    for turn in turns:
        assert turn["cost"] >= 0
    for turn, next_turn in pairwise(turns):
        assert turn["after"] == next_turn["before"]
    assert turns[-1]["after"] == 1


# Skill and luck


def test_solvers_own_guesses_get_the_top_skill_score():
    adviser = Adviser()
    for guesses in adviser.play(ANSWERS[::400]).values():
        review = review_guesses(adviser, guesses)
        assert {turn.skill for turn in review.turns} == {99}


def test_skill_falls_as_cost_rises():
    adviser = Adviser()
    second_turns = []
    for second_guess in ["alive", "moist", "slate", "glyph", "fuzzy", "doing", "crane"]:
        review = review_guesses(adviser, ["crane", second_guess, "abide"])
        second_turns.append(review.turns[1])
    second_turns.sort(key=lambda turn: turn.cost)

    skills = [turn.skill for turn in second_turns]
    assert skills == sorted(skills, reverse=True)
    assert skills[0] > 70
    # Repeating the first guess gains no information, so it is the worst possible move.
    assert second_turns[-1].guess == "crane"
    assert second_turns[-1].skill == 0


def test_luck_averages_50_over_all_answers():
    answers = ANSWERS[::25]
    adviser = Adviser(answers=answers, guesses=["crane"])
    luck_scores = []
    for answer in answers:
        guesses = ["crane"] if answer == "crane" else ["crane", answer]
        luck_scores.append(review_guesses(adviser, guesses).turns[0].luck_score)
    assert mean(luck_scores) == pytest.approx(50, abs=1)


def test_luck_is_50_when_only_one_answer_is_possible(write):
    [turn] = invoke_json("review", "abide", "--words", write("abide"))["turns"]
    assert turn["luck_score"] == 50
    assert turn["skill"] == 99
    assert turn["risk"] == 0


def test_overall_scores_are_the_means_of_the_turns_scores():
    review = invoke_json("review", "crane", "moist", "fuzzy", "alike", "abide")
    turns = review["turns"]
    # The first guess does not count towards skill. The overall scores are rounded.
    assert review["skill"] == pytest.approx(mean(turn["skill"] for turn in turns[1:]), abs=0.5)
    mean_luck = mean(turn["luck_score"] for turn in turns)
    assert review["luck_score"] == pytest.approx(mean_luck, abs=0.5)


def test_game_won_on_the_first_guess_has_no_skill_score(small_list):
    assert invoke_json("review", "abide", *small_list)["skill"] is None


def test_review_matches_an_example_calculated_by_hand(write):
    # These three words can only be told apart by trying them, which takes two guesses on average.
    word_lists = ["--words", write("bill fill hill"), "--guesses", write("zzzz", "guesses.txt")]
    review = invoke_json("review", "zzzz", "bill", "hill", *word_lists)
    assert review["answer"] == "hill"
    assert review["expected_guesses"] == 2

    expected_by_turn = {
        "guess": ["zzzz", "bill", "hill"],
        "colours": ["bbbb", "bggg", "gggg"],
        "before": [3, 3, 2],
        "after": [3, 2, 1],
        "best": ["bill", "bill", "hill"],
        "cost": [1, 0, 0],
        "luck": [0, -0.5, 0.5],
    }
    for key, expected in expected_by_turn.items():
        assert [turn[key] for turn in review["turns"]] == expected, key


# Games that are given as arguments


@pytest.mark.parametrize(
    "arguments",
    [
        "abide",
        "crane moist abide",
        "--hard crane blame abide",
        "--dictionary none qwxyz crane crane abide",  # One guess is repeated.
        "--dictionary none crane qwxyz",  # The answer is not in any list.
        "banana cherry",
    ],
)
def test_any_legal_game_can_be_reviewed(arguments):
    assert_turns_are_consistent(invoke_json("review", *arguments.split())["turns"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--answer abide", "need the guesses"),
        ("abide crane --answer abide", "ends at ABIDE"),
        ("--hard crane moist abide", "5th letter"),
        ("--strict crane stale abide", "A is not 3rd"),
        ("crane banana", "6 letters"),
        ("xxxxx abide", "XXXXX is not a word in the dictionary"),
        ("crane abdie --save", "--dictionary none"),
        ("crane slate abied --save", "Did you mean ABIDE"),
        ("crane --answer abdie", "ABDIE is not a word"),
    ],
)
def test_impossible_game_is_rejected(arguments, message):
    assert message in invoke("review", *arguments.split(), status=2).stderr


def test_more_guesses_than_tries_is_rejected():
    result = invoke("review", "crane", "moist", "abide", "--tries", 2, status=2)
    assert "more guesses than tries: 3 against 2" in result.stderr


def test_today_is_reviewed_as_a_word_and_not_as_a_date(small_list):
    assert invoke_json("review", "today", *small_list)["answer"] == "today"


# Games from the history


def test_unfinished_game_is_not_reviewed():
    play("zebra", "crane")
    assert "no finished game" in invoke("review", status=1).stderr


def test_last_finished_game_is_reviewed_even_if_it_was_lost(small_list):
    play("zebra", "crane", *small_list)
    play("abide", ",".join(WRONG_GUESSES), *small_list)
    play("zebra", "moist", *small_list)

    # The guesses would be illegal in hard mode, so the variable must not apply to a stored game.
    review = invoke_json("review", env={"WORDLE_HARD": "1"})
    assert review["answer"] == "abide"
    assert len(review["turns"]) == 6
    assert invoke("review").stdout.startswith("Not solved")


def test_game_abandoned_with_new_is_reviewed_and_its_restart_is_a_replay(small_list):
    play("abide", "abide", *small_list)
    play("zebra", "crane,moist", *small_list)
    play("zebra", "crane", "--new", *small_list)
    assert invoke_json("review")["answer"] == "zebra"
    assert "2/6 (replay)" in play("zebra", "zebra", *small_list).stdout


def test_review_uses_the_games_word_list_after_its_file_is_deleted(tmp_path):
    word_file = tmp_path / "fruit.txt"
    word_file.write_text("apple\nberry\ngrape\nlemon\nmango\nmelon\npeach\n")
    play("melon", "crane,melon", "--words", word_file, "--hard")
    word_file.unlink()

    turns = invoke_json("review")["turns"]
    assert_turns_are_consistent(turns)
    assert turns[0]["before"] == 7


def test_date_argument_selects_that_days_daily():
    daily("fuzzy", THE_ANSWER)
    assert invoke_json("review", "2026-03-14") == invoke_json("review", "--game", "2026-03-14")


# The text of a review


def test_summary_starts_with_the_outcome_fits_the_screen_and_recommends_familiar_words():
    result = invoke("review", *WRONG_GUESSES, "--answer", "abide", env={"FORCE_COLOR": "1"})
    text = click.unstyle(result.stdout)
    lines = text.splitlines()
    assert re.fullmatch(r"Not solved +Skill \d+ +Luck \d+", lines[0])

    # An 80 by 24 terminal needs its last line for the shell's prompt.
    assert len(lines) <= 23
    assert max(len(line) for line in lines) <= 80

    recommended_words = re.findall(r"([A-Z]{5}) was better", unwrap(text))
    assert recommended_words
    for word in recommended_words:
        assert english.guesses(5)[word.lower()].level <= MAX_FAMILIAR_LEVEL


def test_review_points_out_a_guess_that_gave_up_a_certain_win(write):
    # Trying these seven words one by one can lose. CLOMB and WHELP would tell them all apart.
    words = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]
    word_lists = ["--words", write(" ".join(words)), "--guesses", write("clomb whelp", "g.txt")]
    arguments = ["review", *words[:6], "--answer", "watch", *word_lists]
    assert "gave up a certain win" in unwrap(invoke(*arguments).stdout)
    assert max(turn["risk"] for turn in invoke_json(*arguments)["turns"]) > 0.1


def test_no_alternative_is_suggested_for_a_guess_that_is_as_good_as_the_best(write):
    # After HILL, BILL and FILL are equally good.
    word_lists = ["--words", write("bill fill"), "--guesses", write("hill", "guesses.txt")]
    result = invoke("review", "hill", "fill", *word_lists)
    # "[F]" is the first tile in the row for FILL.
    comment_on_fill = result.stdout.split("[F]")[1]
    assert "better" not in comment_on_fill
    assert "could have been" not in comment_on_fill


def details_of(number, *arguments):
    """Return what --details says about one guess, on one line."""
    text = invoke("review", *arguments, "--details").stdout
    return unwrap(text.split(f"Guess {number}: ")[1].split(f"Guess {number + 1}: ")[0])


def test_evidence_is_about_plausible_answers_and_supports_the_verdict():
    details = details_of(2, "crane", "salty", "vocal", "focal", "local")
    assert "VOMIT was better: it leaves 3.3 words on average, against 3.7." in details
    assert "SALTY makes 18 groups" in details and "VOMIT makes 21 groups" in details
    assert "-S- (A) (L) -T- -Y- 4 LOCAL VOCAL FOCAL DUCAL" in details
    assert "37 words were left. 3% each: BASIC LOCAL" in details
    assert "YACKS" not in details
    assert "You knew" not in details  # SALTY has no C, but neither has VOMIT.


def test_solve_a_hint_and_a_review_give_the_same_count_of_words():
    assert re.search(r"-E- +37 ", invoke("review", "crane", "local").stdout)
    assert "37 common" in invoke("solve", "crane=ybybb").stdout
    assert "37 common" in invoke("solve", "crane=ybybb", "--nudge").stdout
    assert "37 common" in play("local", "crane,/hint").stdout


def test_a_likelier_word_is_said_to_be_likelier():
    details = details_of(3, "slate", "crony", "guano")
    assert "PIANO was likelier: 77% against 23%." in details
    assert "77%: PIANO. 23%: GUANO." in details


@pytest.mark.parametrize("last_guess", ["bight", "wight", "light", "eight"])
def test_the_last_try_is_judged_only_by_its_chance(last_guess, write):
    # Some of these words tell the others apart better, which is of no use on the last try.
    words = ["--words", write("bight eight light tight wight"), "--tries", 1]
    [turn] = invoke_json("review", last_guess, "--answer", "tight", *words)["turns"]
    assert (turn["skill"], turn["cost"]) == (99, 0)


def test_similar_words_are_not_blamed_on_the_last_try():
    guesses = ["slate", "might", "fight", "night", "right", "wight"]
    *earlier, last = invoke("review", *guesses, "--answer", "tight").stdout.split("-W- [I]")
    assert "one by one" in earlier[0]
    assert "one by one" not in last
    assert "TIGHT was likelier" in last


def test_the_solvers_game_is_beside_the_players():
    lines = invoke("review", "crane", "salty", "local").stdout.splitlines()
    [row] = [line for line in lines if "-S- (A) (L) -T- -Y-" in line]
    assert row.endswith("-V- [O] -M- -I- -T-")


def test_several_boards_get_their_tiles_and_a_reason_that_names_a_board():
    guesses = ["crane", "fuzzy", "abide", "moist", "lying", "plumb"]
    arguments = ["review", *guesses, "--answer", "abide,moist,lying,plumb"]
    text = invoke(*arguments, env={"FORCE_COLOR": "1"}).stdout
    lines = click.unstyle(text).splitlines()
    assert max(map(len, lines)) < 80
    assert any(line.replace(" ", "").count("FUZZY") == 4 for line in lines)
    assert re.search(r"[A-Z]{5} was better: it leaves [\d.]+ words on average on board \d", text)


def test_training_is_offered_only_after_a_clear_mistake():
    assert "wordle train" in invoke("review", "crane", "fuzzy", "local").stdout
    assert "wordle train" not in invoke("review", "crane", "vomit", "local").stdout


@pytest.mark.parametrize(
    ("arguments", "result"), [("crane abide", 2), ("crane moist --answer abide", 7)]
)
def test_par_is_that_of_the_answer(arguments, result):
    [expected] = invoke_json("par", "abide")["words"]
    shares = expected["distribution"]
    par = invoke_json("review", *arguments.split())["par"]
    assert (par["mean"], par["distribution"]) == (expected["mean"], shares)
    assert par["beat"] == pytest.approx(shares[result - 1] / 2 + sum(shares[result:]))
    assert f"about {par['mean']:.1f}." in invoke("review", *arguments.split()).stdout


def test_a_game_with_help_or_other_rules_has_no_par(small_list):
    play("abide", "crane,/letter,abide", *small_list)
    assert invoke_json("review")["par"] is None
    assert invoke_json("review", "abide", "--tries", 5, *small_list)["par"] is None


def test_details_label_each_board(small_list):
    invoke("play", encode("abide", "crane"), *small_list, typed="moist,abide,crane")
    assert "Board 2:" in invoke("review", "--details").stdout


def test_live_review_opens_the_details_of_the_selected_guess(window, small_list):
    # The review must be of the game on the screen, and not of this earlier one.
    play("plumb", "crane,plumb")
    terminal = window(*COMMAND, "play", encode("abide"), *small_list).wait_for("hint")
    terminal.type("crane\rfuzzy\rabide\r").wait_for("review")
    terminal.type("r").wait_for("Won in 3")
    terminal.type(DOWN_ARROW + "\r").wait_for("Guess 2: FUZZY")


def test_a_default_of_hard_mode_does_not_apply_to_a_stored_game(write):
    play("abide", "crane,moist,abide", "--words", write("abide alive aside"))
    result = invoke_json("review", "--no-strict", env={"WORDLE_HARD": "1"})
    assert len(result["turns"]) == 3


def test_stored_game_is_reviewed_although_a_guess_is_not_a_word(small_list):
    play("abide", "xxxxx,abide", "--dictionary", "none", *small_list)
    assert invoke_json("review")["turns"][0]["guess"] == "xxxxx"


@pytest.mark.parametrize(
    ("setting", "second_guess", "mark"),
    [
        ("hard", "moist", ""),
        ("strict", "moist", ""),
        ("hard", "alive", "*"),
        ("strict", "stale", "*"),
    ],
)
def test_a_default_mode_applies_only_as_far_as_the_game_obeyed_it(
    small_list, setting, second_guess, mark
):
    invoke("config", setting, "true")
    invoke("review", "crane", second_guess, "abide", "--save", "--date", "2026-03-14", *small_list)
    title = invoke("share", "elsewhere-2026-03-14", "--no-copy").stdout.splitlines()[0]
    assert title.partition("3/6")[2].strip() == mark


def test_a_review_says_that_it_does_not_allow_for_a_given_letter():
    play("spoon", "crane,moist,/letter,spoon")
    assert "You had help" in invoke("review").stdout
