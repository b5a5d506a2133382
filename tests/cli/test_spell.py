"""Spelling practice."""

import csv
import io
import re

import openpyxl
import pytest
from outside import COMMAND, FIXTURES
from support import invoke, invoke_json

WEEK = FIXTURES / "word-files" / "spelling-week.csv"
TWENTY = [
    *("because", "friend", "don't", "Wednesday", "ice cream", "mother-in-law", "to", "café"),
    *("responsibility", "they're", "February", "knee", "o'clock", "necessary", "a lot", "was"),
    *("island", "separate", "uncharacteristically", "laugh"),
]


def spell(path, *lines, options=()):
    typed = "".join(f"{line}\n" for line in lines).encode()
    return invoke("spell", path, "--in-order", *options, typed=typed)


def report(path, *options):
    words = invoke_json("spell", path, "--report", *options)["words"]
    return {entry.pop("word"): entry for entry in words}


def learned(path):
    return [word for word, entry in report(path).items() if entry["learned"]]


def save_list(folder, kind):
    path = folder / f"week.{kind}"
    rows = [("Word", "Sentence"), *((word, f"Please write {word} down.") for word in TWENTY)]
    if kind == "txt":
        numbered = [f"{number}. {word}" for number, word in enumerate(TWENTY, 1)]
        path.write_text("\r\n".join(numbered), encoding="utf-8-sig")
    elif kind == "csv":
        text = io.StringIO()
        csv.writer(text).writerows(rows)
        path.write_bytes(text.getvalue().encode("cp1252"))
    else:
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        workbook.save(path)
    return path


@pytest.mark.parametrize("kind", ["txt", "csv", "xlsx"])
def test_a_weekly_list_of_twenty_words(tmp_path, kind):
    path = save_list(tmp_path, kind)
    output = spell(path, *TWENTY)
    assert learned(path) == TWENTY and output.stderr.startswith("Every word is learned")


def test_every_entry_of_a_typical_list_is_playable_with_or_without_its_punctuation():
    words = list(report(WEEK))
    spell(WEEK, *("".join(filter(str.isalpha, word)) for word in words))
    assert len(words) == 7 and learned(WEEK) == words


def test_the_clue_masks_the_word(write):
    output = spell(write("word,sentence\nknee,Knee deep: I hurt my knee.\ncat,a pet\n")).stdout
    assert "I hurt my" in output and "knee" not in output.lower()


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
    assert "no hints" in output and "ABIDE" not in output


def test_progress_survives_quitting_and_a_new_word(write):
    spell(write("knee\nisland\n"), "knee", "ilsand")
    path = write("friend\nknee\nisland\n")
    assert learned(path) == ["knee"]
    spell(path, "island", "friend", "island")
    assert len(learned(path)) == 3 and "ilsand" in report(path)["island"]["misspellings"]


def test_an_entry_that_cannot_be_played_is_named_first(write):
    notice = spell(write("knee\nI\nR2D2\nisland\n")).stderr
    assert "R2D2" in notice and "2 to 20 letters" in notice


def test_practice_is_exported_and_a_restart_survives_a_merge(write, tmp_path):
    path, export = write("knee\nisland\n"), tmp_path / "games.json"
    stats = invoke_json("stats")
    spell(path, "knee")
    assert invoke_json("stats") == stats
    invoke("share", status=1)
    invoke("export", export)
    spell(path, options=["--restart"])
    invoke("import", export)
    assert learned(path) == []

    other_computer = {"WORDLE_HOME": str(tmp_path / "other")}
    invoke("import", export, env=other_computer)
    assert invoke_json("spell", path, "--report", env=other_computer)["words"][0]["learned"]


def test_another_language_folds_accents_as_the_game_does(write):
    path = write("árbol\nniño\n")
    spell(path, "arbol", "nino", "niño", options=["--lang", "es"])
    entries = report(path, "--lang", "es")
    assert entries["árbol"]["learned"] and entries["niño"]["misspellings"] == ["nino"]


def test_a_screen_reader_hears_the_clue_and_the_colours(write):
    output = spell(write("knee: a joint\n"), "nkee", options=["--screen-reader"]).stdout
    assert "a joint" in output and "Nkee: N" in output


def test_on_the_live_screen_the_punctuation_is_in_place(window, write):
    path = write("word,meaning\ndon't,do not\nice cream,a cold dessert\n")
    shown = (
        window(*COMMAND, "spell", path, "--in-order")
        .wait_for("do not")
        .wait_for("'")
        .wait_for("quit")
    )
    shown.type("don't\r").wait_for("next word").type("\r").wait_for("a cold dessert")
    assert shown.type("ice cream\r").wait_for("finish").type("\r").wait_for_exit() == 0
    assert learned(path) == ["don't", "ice cream"] and "ice cream" in shown.text


def test_a_title_above_several_words_on_each_line_loses_none_of_them(write):
    path = write("Spellings:\nsaid, they, were\nhave, come, some\n")
    assert list(report(path)) == ["said", "they", "were", "have", "come", "some"]


@pytest.mark.parametrize("separator", [" - ", ": ", " – ", " = "])
def test_only_one_word_of_a_list_has_a_clue(write, separator):
    path = write(f"friend{separator}someone you like\nknee\nice cream\nisland\n")
    assert list(report(path)) == ["friend", "knee", "ice cream", "island"]
    assert "Clue: someone you like" in spell(path).stdout
