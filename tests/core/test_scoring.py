import csv
from itertools import product
from random import Random

import pytest
from support import clues_for, colours, public_list_path

from wordle import Clue, Mark, score
from wordle.core.alphabet import ENGLISH
from wordle.core.scoring import best_marks, exact_counts, parse_clue
from wordle.errors import InvalidColoursError


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        ("those", "geese", "BBBGG"),
        ("dread", "added", "YYBYG"),
        ("terse", "steer", "YYYYY"),
        ("apple", "apple", "GGGGG"),
        ("float", "balsa", "BYYBB"),
        ("abide", "speed", "BBYBY"),
        ("ABIDE", "Speed", "BBYBY"),
    ],
)
def test_repeated_letters(answer, guess, expected):
    assert colours(score(guess, answer)) == expected


def test_cases_from_public_suites():
    rows = list(
        csv.DictReader(public_list_path("score_cases.tsv").read_text().splitlines(), delimiter="\t")
    )
    assert len(rows) == 60
    for row in rows:
        assert colours(score(row["guess"], row["answer"])) == row["pattern"].replace("-", "B")


def test_properties_that_fix_every_mark():
    rng = Random(1)
    for _ in range(3000):
        length = rng.randint(4, 8)
        guess, answer = ("".join(rng.choices("abcd", k=length)) for _ in range(2))
        marks = score(guess, answer)
        assert [mark is Mark.CORRECT for mark in marks] == list(map(str.__eq__, guess, answer))
        for letter in set(guess):
            its = [mark for other, mark in zip(guess, marks, strict=True) if other == letter]
            assert sum(map(bool, its)) == min(guess.count(letter), answer.count(letter))
            unplaced = [mark for mark in its if mark is not Mark.CORRECT]
            assert unplaced == sorted(unplaced, reverse=True)


def test_unequal_lengths_are_an_error():
    with pytest.raises(ValueError, match="4 letters"):
        score("four", "fives")


def test_a_capital_that_grows_in_lower_case_is_still_one_letter():
    assert colours(score("İzmir", "izmir"))[1:] == "GGGG"


def test_keys_show_their_best_mark():
    assert best_marks(clues_for("abide", "speed"))["e"] is Mark.PRESENT
    assert best_marks(clues_for("abide", "crane", "beast"))["e"] is Mark.CORRECT


def test_a_grey_beside_a_coloured_copy_gives_the_count():
    assert exact_counts(Clue("balsa", "BYYBB")) == {"a": 1}
    assert exact_counts(Clue("geese", "BGYBB")) == {"e": 2}
    assert exact_counts(Clue("mamma", "BBBBB")) == {}


@pytest.mark.parametrize(
    "typed", ["33231", "bbybg", "BXY-G", ". . y . g", "⬛⬜🟨⬛🟩", "⬛️⬛️🟦⬛️🟧"]
)
def test_every_way_to_type_colours(typed):
    assert parse_clue("crane", typed, ENGLISH) == Clue("crane", "BBYBG")


@pytest.mark.parametrize(
    ("guess", "typed", "reason"),
    [
        ("crane", "00120", "other way round"),
        ("crane", "bbyb", "needs 5 colours, not 4"),
        ("crane", "bby\x1bg", r"'\\x1b' is not a colour"),
        ("title", "byyyg", "later T cannot be yellow"),
        ("crane", "ggggy", "nowhere else"),
    ],
)
def test_bad_colours_say_why(guess, typed, reason):
    with pytest.raises(InvalidColoursError, match=reason):
        parse_clue(guess, typed, ENGLISH)


def test_colours_that_can_happen_are_never_called_impossible():
    words = ["".join(letters) for letters in product("abc", repeat=4)]
    for guess, answer in product(words, words):
        marks = score(guess, answer)
        assert parse_clue(guess, colours(marks), ENGLISH).marks == marks
