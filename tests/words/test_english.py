"""The bundled English lists."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import english, public_list_path, skip_or_fail

from wordle.core.rules import BUNDLED_LENGTHS
from wordle.core.weights import WordGrade
from wordle.lexicon.languages import WORDS_FOLDER
from words.build import build
from words.labels import read_words


def five_letter_answers_and_dailies():
    return set(english.answers(5)) | set(english.read_lines("daily.txt"))


def test_the_lists_are_what_the_script_builds():
    sources = [Path("/usr/share/dict/scowl"), Path("/usr/share/wordnet/index.sense")]
    if not all(source.exists() for source in sources):
        skip_or_fail("Debian's scowl, wordnet-base and wordnet-sense-index")
    built = build(english)

    expected_names = {"offensive.txt", "slurs.txt"}
    for length in BUNDLED_LENGTHS:
        expected_names |= {f"{kind}-{length}.txt" for kind in ("answers", "guesses", "meanings")}
    assert built.keys() == expected_names
    outdated = [
        name for name, text in built.items() if text != (WORDS_FOLDER / "en" / name).read_text()
    ]
    assert outdated == []


@pytest.mark.parametrize("length", BUNDLED_LENGTHS)
def test_answers_are_valid_guesses_and_never_excluded_ones(length):
    answers = set(english.answers(length))
    guesses = english.guesses(length)
    min_answer_count = 2000 if length == 5 else 400
    assert len(answers) >= min_answer_count
    assert answers <= guesses.keys()
    assert all(re.fullmatch(f"[a-z]{{{length}}}", word) for word in guesses)
    assert not answers & english.offensive_words()
    assert not answers & set(read_words(english, "unfair"))
    assert not guesses.keys() & english.slurs()


def test_unfair_words_are_never_the_answer():
    unfair = {"terms", "baked", "tried", "women", "peter", "tokyo", "gonna", "axing", "bitch"}
    assert not unfair & five_letter_answers_and_dailies()


def test_every_daily_is_a_valid_guess():
    assert set(english.read_lines("daily.txt")) <= english.guesses(5).keys()


def test_guesses_keep_their_grade():
    guesses = english.guesses(5)
    assert guesses["about"] == WordGrade(level=10, inflected=False)
    assert guesses["terms"] == WordGrade(level=10, inflected=True)
    assert guesses["soare"] == WordGrade(level=80, inflected=False)


def test_enchant_accepts_every_five_letter_answer(provider):
    # The words are checked in a new process, where enchant starts afresh with this provider.
    print_rejected_words = """
import enchant, sys
dictionary = enchant.Dict("en_US")
print(*[word for word in sys.argv[1:] if not dictionary.check(word)])
"""
    command = [sys.executable, "-c", print_rejected_words, *five_letter_answers_and_dailies()]
    rejected_words = subprocess.check_output(command, text=True).split()
    assert rejected_words == []


def test_the_original_answers_are_valid_guesses():
    original_answers = set(public_list_path("answers_2315.txt").read_text().split())
    assert original_answers <= english.guesses(5).keys()


@pytest.mark.parametrize("length", BUNDLED_LENGTHS)
def test_every_answer_has_a_meaning_that_is_fit_to_show(length):
    slurs = english.slurs() - {"retards"}  # As a verb, this only means "slows down".
    for word in english.answers(length):
        meaning = english.meaning(word)
        assert meaning, word
        assert slurs.isdisjoint(meaning.split()), word
        for phrase in ("offensive term", "obscene term", "ethnic slur"):
            assert phrase not in meaning, word


@pytest.mark.parametrize(
    ("word", "part_of_meaning"),
    [
        ("screw", "fastener"),
        ("petty", "trivial"),
        ("heron", "bird"),
        ("atlas", "maps"),
        ("taco", "tortilla"),
        ("gamer", "games"),
    ],
)
def test_the_meaning_is_the_one_that_most_people_know(word, part_of_meaning):
    assert part_of_meaning in english.meaning(word)


def test_the_newer_answers_are_valid_guesses_but_for_names():
    newer = set(public_list_path("answers_3158.txt").read_text().split())
    assert newer - english.guesses(5).keys() == {"koran", "quran"}
