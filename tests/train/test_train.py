"""`wordle train`: choosing positions, judging guesses, and bringing failures back."""

import re
import shutil
from datetime import timedelta

import pytest
from outside import COMMAND
from support import NOON, encode, history, invoke, invoke_json, play

import wordle
from wordle.files.paths import cache_folder
from wordle.history.rows import new_event

pytestmark = pytest.mark.slow

# After SLATE and MIGHT, several words end in IGHT. FIGHT tries only one, and FROWN tries four.
TRAP = "slate,might,fight,night,right,tight"
POOR, GOOD = "fight", "frown"


def train(typed, *arguments, **options):
    return invoke("train", *arguments, typed=typed, **options).stdout


def report():
    return invoke_json("train", "--report")["positions"]


def rounds(output):
    """Return the text of each round."""
    return output.split("Wordle: ")[1:]


@pytest.fixture
def trapped():
    """Fall into a trap, and return its name."""
    play("eight", "slate,crony,/giveup")  # This game has no clear mistake.
    play("tight", TRAP)
    return encode("tight")


def test_the_players_own_mistake_comes_first_with_the_board_as_it_was(trapped):
    first = rounds(train("/quit"))[0]
    assert f"In the game {trapped}, you played FIGHT here." in first
    assert "-M- [I] [G] [H] [T]" in first
    assert "-F-" not in first


def test_a_good_guess_passes_is_reported_and_does_not_come_back(trapped, set_clock):
    set_clock(NOON)
    output = train(GOOD)
    assert "Passed." in output and "Passed at the first try: 1 of 1." in output
    assert report() == [{"game": trapped, "turn": 3, "attempts": 1, "passed": True}]
    set_clock(NOON + timedelta(days=3))
    assert "you played FIGHT" not in train("/quit")


def test_a_failure_is_explained_without_the_better_word_until_the_second_try(trapped):
    first_try = train(POOR)
    assert "This tries similar words one by one." in first_try and "Try again." in first_try
    assert "Another word was" in first_try
    both_tries = train(f"{POOR},night")
    good_word = re.search(r"A good word is (\w+)\. \1 makes \d+ groups", both_tries)[1]
    assert good_word not in first_try
    assert "Passed." in train(good_word)


def test_the_verdict_does_not_depend_on_the_answer(tmp_path, monkeypatch):
    outputs = []
    for answer, guesses in (("tight", "fight,tight"), ("right", "fight,right")):
        monkeypatch.setenv("WORDLE_HOME", str(tmp_path / answer))
        play(answer, f"coupe,might,{guesses}")
        # One of these two guesses is the answer of each game.
        output = train("tight,right").replace(encode(answer), "NAME")
        outputs.append(output)
    assert outputs[0] == outputs[1]
    assert "NAME" in outputs[0] and "Not this time." in outputs[0]


def test_a_failed_position_comes_back_in_the_sitting_and_until_a_day_without_failure(
    trapped, set_clock
):
    set_clock(NOON)
    sitting = rounds(train(",".join([POOR, GOOD, *["/giveup"] * 4, GOOD])))
    assert sitting[5].startswith("Training, once more") and "you played FIGHT" in sitting[5]
    assert "you played FIGHT" not in train("/quit")
    set_clock(NOON + timedelta(days=1))
    assert "you played FIGHT" in rounds(train(GOOD))[0]
    set_clock(NOON + timedelta(days=2))
    assert "you played FIGHT" not in train("/quit")
    assert report()[0] == {"game": trapped, "turn": 3, "attempts": 4, "passed": True}


def test_a_sitting_ends_although_every_position_is_failed():
    output = train(",".join(["/giveup"] * 20))
    assert len(rounds(output)) == 10
    assert "Passed at the first try: 0 of 5." in output


def test_a_word_that_cannot_be_played_is_not_an_attempt(trapped):
    output = train("xxxxx,might,cat")
    assert "not a word" in output and "already tried" in output
    assert report() == []


def test_a_poor_first_guess_and_an_unfinished_game_are_not_set():
    invoke("review", "mamma", "--save", "--dictionary", "none")
    play("tight", "slate,might,fight")
    assert "you played" not in train(",".join(["/giveup"] * 5))


def test_a_game_played_elsewhere_counts():
    invoke("review", *TRAP.split(","), "--save", "--date", "2026-03-01")
    assert "In the game elsewhere-2026-03-01" in train("/quit")


def test_a_hard_mode_position_keeps_its_rules():
    play("tight", "slate,comet,tight", "--hard")
    play("shave", "crane,blame,shape,shake,shade,shave", "--hard")
    output = train("fuzzy")
    assert "hard mode" in rounds(output)[0].splitlines()[0]
    assert "Hard mode: " in output and report() == []


def test_nothing_counts_in_the_stats(trapped):
    before = invoke_json("stats"), invoke_json("history")
    train(f"{POOR},{GOOD}")
    assert (invoke_json("stats"), invoke_json("history")) == before


def test_the_record_survives_export_import_and_deleting_the_cache(trapped, tmp_path, monkeypatch):
    train(GOOD)
    expected = report()
    shutil.rmtree(cache_folder())
    invoke("export", tmp_path / "games.json")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "another computer"))
    for _ in range(2):
        invoke("import", tmp_path / "games.json")
    assert report() == expected
    assert "you played FIGHT" not in train("/quit")


def test_malformed_events_are_ignored():
    valid = {"source": "x", "name": "\x1b[2J", "turn": 2, "day": "2026-03-14", "passed": True}
    faults = [{}, *(valid | {key: [None]} for key in valid)]
    history().add_events([new_event("training", 1, data) for data in [valid, *faults]])
    assert len(report()) == 1
    assert "\x1b" not in invoke("train", "--report").stdout


@pytest.mark.parametrize(
    "options", [*(["--lang", lang] for lang in wordle.languages()), ["--hard"]]
)
def test_a_new_player_gets_examples_whose_good_word_passes(options):
    output = train("/giveup", *options)
    assert "Training, 1 of 5" in output
    good_word = re.search(r"A good word is (\w+)\.", output)[1]
    assert "Passed." in train(good_word, *options)


def test_a_screen_reader_hears_the_board_and_the_task(trapped):
    output = train(POOR, "--screen-reader")
    assert (
        re.search("M.*I.*G.*H.*T", output) and "you played FIGHT" in output and "[I]" not in output
    )


def test_review_and_progress_offer_training(trapped):
    assert "wordle train" in invoke("review").stdout
    assert "wordle train" in invoke("progress").stdout


def test_the_home_screen_opens_a_sitting_on_the_live_screen_and_it_returns_there(trapped, window):
    terminal = window(*COMMAND).wait_for("Training").type("t").wait_for("you played")
    terminal.wait_for_row("MIGHT").type(f"{POOR}\r").wait_for("Try again")
    terminal.type(f"{GOOD}\r").wait_for("Passed.").wait_for("next position")
    terminal.type("\r").wait_for("Training, 2 of 5").type("*").wait_for("A good word")
    terminal.wait_for("next position").type("q").wait_for("Calendar")
    assert terminal.type("q").wait_for_exit() == 0
    assert "Passed at the first try: 0 of 2." in terminal.text
    assert [each["attempts"] for each in report()] == [2, 1]
