"""`wordle par`."""

import json
import re

import pytest
from outside import run
from support import english, invoke, invoke_json

from wordle.difficulty.command import MAX_WORDS
from wordle.difficulty.estimate import par


def test_json_has_each_word_in_the_order_given():
    entries = invoke_json("par", "JUDGE", "abide")["words"]
    assert entries == [
        {"word": word, "mean": par(word).mean, "distribution": list(par(word).distribution)}
        for word in ("judge", "abide")
    ]


def test_the_chart_has_a_bar_for_each_result_and_is_called_an_estimate():
    heading, *lines = invoke("par", "catch").stdout.splitlines()
    assert heading == f"CATCH: par about {par('catch').mean:.1f}"
    assert lines[0] == "1 │ <1%"
    for line, label, share in zip(lines[1:7], "23456X", par("catch").distribution[1:], strict=True):
        assert re.fullmatch(f"{label} │▇+ {share:.0%}", line)
    assert "estimate" in lines[8]


@pytest.mark.parametrize("columns", [30, 80])
def test_charts_fit_the_window(columns):
    words = ["train", "mummy", "parer", "xylyl", "judge"]
    text = invoke("par", *words, env={"COLUMNS": str(columns)}).stdout
    assert re.findall("([A-Z]{5}):", text) == [word.upper() for word in words]
    assert max(map(len, text.splitlines())) < columns


def test_a_screen_reader_gets_sentences():
    text = invoke("par", "catch", "--screen-reader").stdout
    assert "Won in 1: under 1%. Won in 2:" in text
    assert f"Lost: {par('catch').distribution[-1]:.0%}." in text
    assert text.isascii()


@pytest.mark.parametrize(
    ("word", "message"),
    [("jugde", "JUGDE is not a word"), ("cat", "five letters"), ("a\x1b[2J", "five letters")],
)
def test_a_word_that_cannot_be_guessed_is_an_error(word, message):
    output = invoke("par", "judge", word, status=2)
    assert message in output.stderr
    assert "\x1b" not in output.stderr
    assert not output.stdout


def test_there_is_a_limit_on_the_words():
    assert "at most 20,000" in invoke("par", *["judge"] * (MAX_WORDS + 1), status=2).stderr


def test_a_guess_that_only_enchant_knows_is_calculated(use_provider):
    use_provider("aspell")
    assert "therm" not in english.guesses(5)
    (entry,) = json.loads(run("par", "therm", "--json").stdout)["words"]
    assert 3 < entry["mean"] < 5
    assert sum(entry["distribution"]) == pytest.approx(1)


def test_a_bundled_guess_needs_no_enchant(no_enchant):
    output = run("par", "xylyl")
    assert "XYLYL: par about" in output.stdout
    assert not output.stderr
