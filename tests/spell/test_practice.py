"""What counts as right and as learned, over a week, for each learner."""

import itertools
import json
import re
import shutil
import string
from datetime import datetime

import pytest
from outside import FIXTURES
from support import history, invoke, invoke_json

import wordle
from wordle.core.record import Event
from wordle.core.scoring import Mark
from wordle.spell import practice
from wordle.spell.words import line_up

PLAYER_1 = ["--learner", "Player 1"]
PLAYER_2 = ["--learner", "Player 2"]


@pytest.fixture
def on_day(set_clock):
    """Return a function that moves to a day of March 2026. The 9th is a Monday."""
    return lambda day: set_clock(datetime(2026, 3, day, 17))


# Right and wrong


@pytest.mark.parametrize(
    ("word", "typed"),
    [
        ("accommodate", "acomodate"),
        ("happy", "HappyY"),
        ("didn't", "did'nt"),
        ("didn't", "didnt"),
        ("árbol", "arbol"),
        ("élève", "èléve"),
        ("dass", "daß"),
        ("straße", "strasse"),
        ("ice cream", "icecream"),
        ("well-known", "well known"),
    ],
)
def test_any_difference_is_a_misspelling_and_is_kept_as_typed(write, spell, report, word, typed):
    path = write(word)
    spell(path, typed)
    entry = {"rounds": 1, "learned": False, "misspellings": [typed], "due": None}
    assert report(path) == {word: entry}


@pytest.mark.parametrize(
    ("word", "typed", "lang"),
    [
        ("Wednesday", "wEDNESDAY", "en"),
        ("didn’t", "didn't", "en"),
        ("didn't", "didn’t", "en"),
        ("ice cream", " ice  cream ", "en"),
        ("élève", "e\u0301le\u0300ve", "fr"),
        ("élève", "e1le2ve", "fr"),
        ("straße", "stras1e", "de"),
        ("ılık", "ILIK", "tr"),
        ("ёж", "е1ж", "ru"),
    ],
)
def test_case_and_the_way_of_typing_do_not_matter(write, spell, learned, word, typed, lang):
    path = write(word)
    spell(path, typed, options=["--lang", lang])
    assert learned(path, "--lang", lang) == [word]


def test_a_slip_of_the_keys_is_not_a_try(write, spell, report):
    path = write("knee: a joint")
    spell(path, "", "123", "kn\x1b[Dee", "k" * 61)
    assert report(path)["knee"]["rounds"] == 0


def test_tiles_line_up_with_the_word_but_do_not_come_before_the_first_try(write, spell):
    before, _, after = spell(write("accommodate: to fit"), "acomodate").stdout.partition("[A]")
    assert not re.search(r"11|_", before)
    assert after.startswith(" [C]  _  [O]  _  [M] [O] [D] [A] [T] [E]\n")


def test_a_missing_or_extra_letter_is_always_one_mistake():
    for word in [*wordle.answers("en")[::10], "murmur", "banana", "mississippi", "couscous"]:
        for index in range(len(word)):
            shorter = word[:index] + word[index + 1 :]
            for typed, wanted, mark in [(shorter, word, None), (word, shorter, Mark.ABSENT)]:
                marks = [place.mark for place in line_up(typed, wanted)]
                assert [each for each in marks if each is not Mark.CORRECT] == [mark]


def test_a_wrong_letter_beside_a_missing_one_is_two_mistakes(write, spell):
    assert "[N] [E] (S) [E]  _  [S] [A] [R] [Y]" in spell(write("necessary"), "nesesary").stdout


def test_a_screen_reader_hears_the_mistakes_and_the_spelling(write, spell):
    output = spell(write("I'm: me"), "im", "/giveup", options=["--screen-reader"]).stdout
    assert "I in place; a letter is missing; M in place." in output
    assert "I, apostrophe, M" in output


# Clues


@pytest.mark.parametrize(
    ("entry", "clue"),
    [
        ("knee: Knee deep, on my knees", "____ deep, on my ____s"),
        ("didn't: I didn’t go", "I ____ go"),
        ("café: The cafe shut", "The ____ shut"),
        ("ice cream: an ice-cream van", "an ____ van"),
        ("happy: full of happiness", "full of ____iness"),
        ("to: go to town", "go ____ town"),
        ("abide", "to put up with; to keep to a rule"),
    ],
)
def test_a_clue_does_not_give_the_word_away(write, spell, entry, clue):
    assert f"Clue: {clue}\n" in spell(write(entry)).stdout


@pytest.mark.parametrize("entry", ["he'll", "she'll", "March", "résumé", "knee: knee"])
def test_without_a_clue_of_its_own_the_word_is_shown_first(write, spell, entry):
    output = spell(write(entry)).stdout
    assert "Clue" not in output
    assert f"Look carefully: {entry.split(':')[0]}" in output


def test_the_report_says_which_words_were_shown_first(write, spell):
    output = spell(write("he'll\nabide\n"), "he'll", "abide").stdout
    assert re.search(r"he'll +1 +learned\* .*\nabide +1 +learned ", output)
    assert "* A word with no clue" in output


# Learned, and due


@pytest.mark.parametrize(
    "lines",
    [
        ["nee", "kne", "nea", "knea", "kni", "knee"],
        ["/giveup", "knee"],
        ["/letter", "knee"],
        ["nee", "knee", "knee", "nee", "knee", "knee"],
    ],
)
def test_a_word_is_not_learned_by_getting_there_in_the_end(write, spell, learned, lines):
    path = write("knee")
    spell(path, *lines)
    assert learned(path) == []


@pytest.mark.parametrize("slip", ["nee", "/letter"])
def test_leaving_does_not_erase_a_failed_first_try(write, spell, learned, slip):
    path = write("knee")
    spell(path, slip)
    spell(path, "knee")
    assert learned(path) == []
    spell(path, "knee")
    assert learned(path) == ["knee"]


def test_a_missed_word_comes_back_after_the_others(write, spell, report):
    path = write("don't: one\nknee: two\nisland: three\n")
    lines = ["dunt", "/letter", "knee", "island", "don't", "knee", "don't", "knee"]
    output = spell(path, *lines, options=["--tries", "1"]).stdout
    assert " ".join(re.findall(r"Clue: (\w+)", output)) == "one two two three one two one two"
    assert "It starts with: k\n" in output
    assert [entry["rounds"] for entry in report(path).values()] == [3, 3, 1]
    assert re.search(r"don't +3 +just learned .* dunt", output)


def test_one_clean_round_is_enough_on_a_later_day(write, spell, learned, on_day):
    path = write("knee")
    on_day(9)
    spell(path, "nee")
    on_day(10)
    spell(path, "knee")
    assert learned(path) == ["knee"]


def test_a_learned_word_is_due_after_1_3_and_7_days(write, spell, report, on_day):
    path = write("knee")
    for day, due in [(9, 10), (10, 13), (13, 20), (20, 27)]:
        on_day(day)
        spell(path, "knee")
        assert report(path)["knee"]["due"] == f"2026-03-{due}"
        on_day(due - 1)
        output = spell(path, "nee")
        assert f"nothing is due until 2026-03-{due}" in output.stderr
        assert "--test" in output.stderr

    on_day(27)
    spell(path, "nee")
    assert report(path)["knee"]["learned"] is False
    spell(path, "knee", "knee")
    assert report(path)["knee"]["due"] == "2026-03-28"


def test_a_clock_that_was_wrong_does_not_hide_a_word(write, spell, learned, on_day):
    path = write("knee")
    on_day(30)
    spell(path, "knee")
    on_day(9)
    spell(path, "nee")
    assert learned(path) == []


def test_progress_belongs_to_the_word_and_not_to_the_file(write, spell, learned):
    spell(write("knee\nisland\n"), "knee", "ilsand")
    assert learned(write("friend\nKnee\nisland\n", "other.txt")) == ["Knee"]


# Tests


def test_a_test_asks_each_word_once_and_then_gives_the_corrections(write, spell, report, on_day):
    path = write("knee: one\nwrist: two\nisland: three\n")
    on_day(9)
    spell(path, "knee", "wrist", "island")
    output = spell(path, "knee", "/letter", "rist", "/giveup", options=["--test"]).stdout
    questions, _, result = output.partition("Test, 1 of 3 right")
    assert not re.search(r"knee|wrist|island|\[|starts with", questions)
    assert re.search(r"wrist +rist\nisland +-\n", result)
    assert [entry["due"] for entry in report(path).values()] == ["2026-03-10", None, None]


def test_a_test_that_is_stopped_says_so_and_shows_no_later_word(write, spell):
    output = spell(write("knee: one\nwrist: two\n"), "knee", options=["--test"]).stdout
    assert "1 of 1 right\nThe test was stopped with 1 word to go." in output
    assert "wrist" not in output


# Learners


def test_each_learner_has_their_own_progress_and_restart(write, spell, learned):
    path = write("knee\nisland\n")
    spell(path, "knee", options=PLAYER_1)
    spell(path, "knee", "island", options=PLAYER_2)
    assert learned(path, "--learner", "PLAYER 1") == ["knee"]
    assert learned(path) == []
    spell(path, options=[*PLAYER_1, "--restart"])
    assert (learned(path, *PLAYER_1), learned(path, *PLAYER_2)) == ([], ["knee", "island"])


@pytest.mark.parametrize("options", [[], ["--learner", "Playr 1"]])
def test_a_forgotten_or_mistyped_name_is_pointed_out(write, spell, options):
    path = write("knee\n")
    spell(path, "knee", options=PLAYER_1)
    assert "Player 1" in invoke("spell", path, "--report", *options).stderr
    assert "Player 1" in spell(path, options=options).stderr


@pytest.mark.parametrize(
    "options",
    [["--report", "--restart"], ["--report", "--test"], ["--json"], ["--learner", " "]],
)
def test_impossible_options_are_refused_and_keep_the_progress(write, spell, learned, options):
    path = write("friend\n")
    spell(path, "friend")
    invoke("spell", path, *options, status=2)
    assert learned(path) == ["friend"]


@pytest.mark.slow
def test_the_work_of_a_restart_grows_in_step_with_the_list(write, spell, monkeypatch):
    words = ["".join(each) for each in itertools.product(string.ascii_lowercase, repeat=3)]
    path = write("\n".join(words[:2000]))
    spell(path, options=["--restart"])
    calls = []
    word_key = practice.word_key
    monkeypatch.setattr(practice, "word_key", lambda *values: calls.append(1) or word_key(*values))
    spell(path, options=["--restart"])
    assert len(history().events("spelling")) == 4000
    assert 2000 <= len(calls) < 20 * 2000


# The history


def test_practice_is_not_in_the_stats_and_cannot_be_shared(write, spell):
    stats_before = invoke_json("stats")
    spell(write("knee\nisland\n"), "knee")
    assert invoke_json("stats") == stats_before
    invoke("share", status=1)


def test_practice_merges_between_computers_for_each_learner(write, spell, report, tmp_path, on_day):
    path = write("knee\nisland\n")
    here, there = ({"WORDLE_HOME": str(tmp_path / name)} for name in ("here", "there"))
    on_day(9)
    spell(path, "nee", options=PLAYER_1, env=here)
    spell(path, "knee", options=PLAYER_2, env=here)
    on_day(10)
    spell(path, "knee", options=["--learner", "player 1"], env=there)
    spell(path, options=[*PLAYER_2, "--restart"], env=there)
    for index, (source, target) in enumerate([(here, there), (there, here), (here, there)]):
        invoke("export", tmp_path / f"{index}.json", env=source)
        invoke("import", tmp_path / f"{index}.json", env=target)

    for env in (here, there):
        knee = {"rounds": 2, "learned": True, "misspellings": ["nee"], "due": "2026-03-11"}
        assert report(path, *PLAYER_1, env=env)["knee"] == knee
        assert report(path, *PLAYER_2, env=env)["knee"]["rounds"] == 0


def test_malformed_events_are_ignored(write, spell, report):
    path = write("knee")
    spell(path, "knee")
    before = report(path)
    [good] = history().events("spelling")
    values = [None, 7, ["knee"], {"a": 1}]
    changes = [
        {key: value} for key in ("word", "typed", "day", "lang", "learner") for value in values
    ]
    changes += [{"restart": value} for value in values]
    changes += [{"day": "9999-12-31"}, {"day": "soon"}, {"typed": "\x1b[2J"}, {"typed": "x" * 99}]
    events = [{}, *(good.data | {"typed": "nee"} | change for change in changes)]
    history().add_events(Event(f"e{n}", "spelling", good.time + 1, d) for n, d in enumerate(events))
    assert report(path) == before


def test_practice_goes_on_if_it_cannot_be_saved(write, spell):
    output = spell(write("knee"), "knee", env={"WORDLE_HOME": write("", "a file")})
    assert "without saving" in output.stderr
    assert "1 of 1 learned" in output.stdout


# What 1.2.0 stored and promised


def test_the_history_of_1_2_0_opens_for_the_unnamed_learner(write, report, learned, tmp_path):
    shutil.copytree(FIXTURES / "releases" / "1.2.0", tmp_path / "home")
    path = write("ice cream\nknee\n")
    assert report(path) == {
        "ice cream": {"rounds": 0, "learned": False, "misspellings": [], "due": None},
        "knee": {"rounds": 1, "learned": True, "misspellings": [], "due": "2027-01-01"},
    }
    assert learned(path, *PLAYER_1) == []


def test_an_export_of_1_2_0_is_judged_by_the_new_rule(write, report):
    invoke("import", FIXTURES / "export-v2.json")
    assert report(write("ice cream\nknee\n")) == {
        "ice cream": {"rounds": 1, "learned": False, "misspellings": ["icecreme"], "due": None},
        "knee": {"rounds": 0, "learned": False, "misspellings": [], "due": None},
    }


@pytest.mark.parametrize(
    ("change", "is_learned"),
    [({}, True), ({"revealed": [[0, 0]]}, False)],
)
def test_a_round_of_1_2_0_counts_only_without_help(write, report, change, is_learned):
    export = json.loads((FIXTURES / "export-v2.json").read_text())
    export["games"] = [export["games"][0] | change]
    invoke("import", write(json.dumps(export), "export.json"))
    entry = report(write("ice cream"))["ice cream"]
    assert (entry["rounds"], entry["learned"]) == (1, is_learned)


def test_the_flags_of_1_2_0_are_still_there():
    flags = (
        "--in-order --tries --column --clue-column --lang --report --json --restart --plain "
        "--theme --keyboard --animation --no-animation --screen-reader --no-screen-reader"
    )
    assert set(flags.split()) <= set(invoke("help", "spell").stdout.replace(",", " ").split())


def test_the_report_tells_a_word_that_was_missed_that_day_from_one_that_stuck(write, spell, on_day):
    path = write("knee\n")
    on_day(9)
    assert "just learned" in spell(path, "nee", "knee", "knee", "knee").stdout
    on_day(10)
    report = spell(path, "knee").stdout
    assert "1 of 1 learned" in report
    assert "just learned" not in report
