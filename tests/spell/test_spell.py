"""Spelling practice."""

import csv
import io
import re

import openpyxl
import pytest
from outside import COMMAND, FIXTURES
from support import invoke, invoke_json

TYPICAL_LIST = FIXTURES / "word-files" / "spelling-week.csv"
TWENTY_WORDS = [
    "because", "friend", "don't", "Wednesday", "ice cream", "mother-in-law", "to", "café",
    "responsibility", "they're", "February", "knee", "o'clock", "necessary", "a lot", "was",
    "island", "separate", "uncharacteristically", "laugh",
]  # fmt: skip


def spell(path, *lines, options=()):
    """Practise a list in the order of its file, typing these lines."""
    typed = "".join(f"{line}\n" for line in lines).encode()
    return invoke("spell", path, "--in-order", *options, typed=typed)


def report(path, *options):
    """Return the progress with each word of a list, by word."""
    progress_by_word = {}
    for entry in invoke_json("spell", path, "--report", *options)["words"]:
        word = entry.pop("word")
        progress_by_word[word] = entry
    return progress_by_word


def learned(path):
    return [word for word, progress in report(path).items() if progress["learned"]]


def save_twenty_words(folder, extension):
    """Save the list as a program on Windows would, and return its path."""
    path = folder / f"week.{extension}"
    rows = [("Word", "Sentence")]
    rows += [(word, f"Please write {word} down.") for word in TWENTY_WORDS]
    if extension == "txt":
        numbered = [f"{number}. {word}" for number, word in enumerate(TWENTY_WORDS, start=1)]
        path.write_text("\r\n".join(numbered), encoding="utf-8-sig")
    elif extension == "csv":
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        path.write_bytes(text.getvalue().encode("cp1252"))
    else:
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(path)
    return path


@pytest.mark.parametrize("extension", ["txt", "csv", "xlsx"])
def test_a_weekly_list_of_twenty_words_can_be_learned(tmp_path, extension):
    path = save_twenty_words(tmp_path, extension)
    output = spell(path, *TWENTY_WORDS)
    assert learned(path) == TWENTY_WORDS
    assert output.stderr.startswith("Every word is learned")


def test_every_entry_of_a_typical_list_can_be_typed_without_its_punctuation():
    words = list(report(TYPICAL_LIST))
    assert len(words) == 7
    only_letters = ["".join(char for char in word if char.isalpha()) for word in words]
    spell(TYPICAL_LIST, *only_letters)
    assert learned(TYPICAL_LIST) == words


def test_the_clue_masks_the_word(write):
    output = spell(write("word,sentence\nknee,Knee deep: I hurt my knee.\ncat,a pet\n")).stdout
    assert "I hurt my" in output
    assert "knee" not in output.lower()


def test_the_bundled_meaning_is_the_clue_when_the_file_has_none(write):
    assert "to put up with" in spell(write("abide\n")).stdout


def test_a_missed_word_comes_back_until_it_is_learned(write):
    path = write("don't\nknee\nisland\n")
    lines = ["dunt", "/giveup", "/letter", "knee", "island", "don't", "knee"]
    output = spell(path, *lines).stdout
    assert report(path) == {
        "don't": {"rounds": 2, "learned": True, "misspellings": ["dunt"]},
        "knee": {"rounds": 2, "learned": True, "misspellings": []},
        "island": {"rounds": 1, "learned": True, "misspellings": []},
    }
    assert re.search(r"don't +2 .*dunt", output)


def test_the_solver_gives_no_hints(write):
    output = spell(write("abide\n"), "/hint", "/hint").stdout
    assert "no hints" in output
    assert "ABIDE" not in output


def test_progress_survives_quitting_and_a_new_word(write):
    spell(write("knee\nisland\n"), "knee", "ilsand")
    path = write("friend\nknee\nisland\n")
    assert learned(path) == ["knee"]
    spell(path, "island", "friend", "island")
    assert len(learned(path)) == 3
    assert "ilsand" in report(path)["island"]["misspellings"]


def test_an_entry_that_cannot_be_played_is_named_first(write):
    notice = spell(write("knee\nI\nR2D2\nisland\n")).stderr
    assert "R2D2" in notice
    assert "2 to 20 letters" in notice


def test_practice_is_not_in_the_stats_and_cannot_be_shared(write):
    stats_before = invoke_json("stats")
    spell(write("knee\nisland\n"), "knee")
    assert invoke_json("stats") == stats_before
    invoke("share", status=1)


def test_practice_is_exported_and_a_restart_survives_a_merge(write, tmp_path):
    path = write("knee\nisland\n")
    export = tmp_path / "games.json"
    spell(path, "knee")
    invoke("export", export)
    spell(path, options=["--restart"])
    invoke("import", export)
    assert learned(path) == []

    other_computer = {"WORDLE_HOME": str(tmp_path / "other")}
    invoke("import", export, env=other_computer)
    knee, _island = invoke_json("spell", path, "--report", env=other_computer)["words"]
    assert knee["learned"]


def test_another_language_folds_accents_as_the_game_does(write):
    path = write("árbol\nniño\n")
    spell(path, "arbol", "nino", "niño", options=["--lang", "es"])
    entries = report(path, "--lang", "es")
    assert entries["árbol"]["learned"]
    assert entries["niño"]["misspellings"] == ["nino"]


def test_a_screen_reader_hears_the_clue_and_the_colours(write):
    output = spell(write("knee: a joint\n"), "nkee", options=["--screen-reader"]).stdout
    assert "a joint" in output
    assert "Nkee: N" in output


def test_on_the_live_screen_the_punctuation_is_in_place(window, write):
    path = write("word,meaning\ndon't,do not\nice cream,a cold dessert\n")
    screen = window(*COMMAND, "spell", path, "--in-order")
    screen.wait_for("do not").wait_for("'").wait_for("quit")
    screen.type("don't\r").wait_for("next word")
    screen.type("\r").wait_for("a cold dessert")
    screen.type("ice cream\r").wait_for("finish")
    screen.type("\r")
    assert screen.wait_for_exit() == 0
    assert learned(path) == ["don't", "ice cream"]
    assert "ice cream" in screen.text


def test_numbers_are_removed_even_without_a_space_after_them(write):
    path = write("1)friend\n2.because\n3. knee\n")
    assert list(report(path)) == ["friend", "because", "knee"]


def test_the_other_cells_of_a_csv_row_are_not_joined_into_a_clue(write):
    output = spell(write("friend,Pal,Mate,Chum\n"), options=["--column", "1"]).stdout
    assert "Clue:" in output
    assert "Pal" not in output


def test_a_definition_after_only_a_space_is_the_clue(write):
    path = write("friend a person you like\nknee a joint in the leg\n")
    assert list(report(path)) == ["friend", "knee"]
    assert "Clue: a person you like" in spell(path).stdout


def test_a_title_above_several_words_on_each_line_loses_none_of_them(write):
    path = write("Spellings:\nsaid, they, were\nhave, come, some\n")
    assert list(report(path)) == ["said", "they", "were", "have", "come", "some"]


@pytest.mark.parametrize("separator", [" - ", ": ", " – ", " = "])
def test_only_one_word_of_a_list_has_a_clue(write, separator):
    path = write(f"friend{separator}someone you like\nknee\nice cream\nisland\n")
    assert list(report(path)) == ["friend", "knee", "ice cream", "island"]
    assert "Clue: someone you like" in spell(path).stdout


def test_a_screen_reader_hears_each_mark_between_two_letters(write):
    output = spell(write("St. John\nknee\n"), options=["--screen-reader"]).stdout
    assert "a full stop after letter 2, a space after letter 2" in output


def test_restart_with_report_is_refused_and_keeps_the_progress(write):
    path = write("friend\n")
    spell(path, "friend")
    assert "cannot go with" in invoke("spell", path, "--restart", "--report", status=2).stderr
    assert report(path)["friend"]["learned"]
