"""Scoring a guess, and parsing the colours that a player types.

Colours are written as G for green, Y for yellow and B for black, which is shown as grey.
"""

import csv
from itertools import product
from random import Random

import pytest
from support import clues_for, colours, public_list_path

from wordle import Clue, Mark, score
from wordle.core.alphabet import ENGLISH
from wordle.core.scoring import best_marks, exact_counts, parse_clue
from wordle.errors import InvalidColoursError

# Scoring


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
def test_score_handles_repeated_letters(answer, guess, expected):
    assert colours(score(guess, answer)) == expected


def test_score_agrees_with_the_test_cases_of_other_wordles():
    lines = public_list_path("score_cases.tsv").read_text().splitlines()
    cases = list(csv.DictReader(lines, delimiter="\t"))
    assert len(cases) == 60
    for case in cases:
        assert colours(score(case["guess"], case["answer"])) == case["pattern"].replace("-", "B")


def test_score_follows_the_rules_for_random_words():
    """The three rules that are checked here determine every mark."""
    rng = Random(1)
    for _ in range(3000):
        # With only four letters, most words repeat one.
        length = rng.randint(4, 8)
        guess = "".join(rng.choices("abcd", k=length))
        answer = "".join(rng.choices("abcd", k=length))
        marks = score(guess, answer)
        assert len(marks) == length

        # A tile is green exactly when its letter is in the right place.
        for i in range(length):
            assert (marks[i] is Mark.CORRECT) == (guess[i] == answer[i])

        for letter in set(guess):
            letter_marks = [marks[i] for i in range(length) if guess[i] == letter]

            # Each copy of a letter in the answer colours one copy in the guess.
            coloured = [mark for mark in letter_marks if mark is not Mark.ABSENT]
            assert len(coloured) == min(guess.count(letter), answer.count(letter))

            # A letter's yellow copies come before its grey copies.
            not_green = [mark for mark in letter_marks if mark is not Mark.CORRECT]
            assert not_green == sorted(not_green, reverse=True)


def test_score_rejects_words_of_different_lengths():
    with pytest.raises(ValueError, match="4 letters"):
        score("four", "fives")


def test_dotted_capital_i_is_scored_as_one_letter():
    # "İ".lower() is two characters long, which could shift the rest of the word.
    assert colours(score("İzmir", "izmir"))[1:] == "GGGG"


def test_best_marks_keeps_the_best_mark_of_each_letter():
    # SPEED has a yellow E and a grey E.
    assert best_marks(clues_for("abide", "speed"))["e"] is Mark.PRESENT
    # The E is green in CRANE, and then yellow in BEAST.
    assert best_marks(clues_for("abide", "crane", "beast"))["e"] is Mark.CORRECT


def test_letter_count_is_exact_when_it_has_both_coloured_and_grey_copies():
    assert exact_counts(Clue("balsa", "BYYBB")) == {"a": 1}
    assert exact_counts(Clue("geese", "BGYBB")) == {"e": 2}
    assert exact_counts(Clue("mamma", "BBBBB")) == {}


# Parsing colours


@pytest.mark.parametrize(
    "typed",
    [
        "33231",
        "bbybg",
        "BXY-G",
        ". . y . g",
        "⬛⬜🟨⬛🟩",
        # Some apps add an invisible character after each black square.
        "⬛\N{VARIATION SELECTOR-16}⬛\N{VARIATION SELECTOR-16}🟦⬛\N{VARIATION SELECTOR-16}🟧",
    ],
)
def test_parse_clue_accepts_digits_letters_and_squares(typed):
    assert parse_clue("crane", typed, ENGLISH) == Clue("crane", "BBYBG")


@pytest.mark.parametrize(
    ("guess", "typed", "message"),
    [
        ("crane", "00120", "other way round"),
        ("crane", "bbyb", "needs 5 colours, not 4"),
        # A control character must be escaped in the message.
        ("crane", "bby\N{ESCAPE}g", r"'\\x1b' is not a colour"),
        ("title", "byyyg", "later T cannot be yellow"),
        ("crane", "ggggy", "nowhere else"),
    ],
)
def test_parse_clue_explains_invalid_colours(guess, typed, message):
    with pytest.raises(InvalidColoursError, match=message):
        parse_clue(guess, typed, ENGLISH)


def test_parse_clue_accepts_all_colours_that_a_game_can_produce():
    words = ["".join(letters) for letters in product("abc", repeat=4)]
    for guess, answer in product(words, words):
        marks = score(guess, answer)
        assert parse_clue(guess, colours(marks), ENGLISH).marks == marks
