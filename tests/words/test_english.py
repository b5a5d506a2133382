import re
import subprocess
import sys
from pathlib import Path

import pytest
from support import english, public_list_path, skip_or_fail

from wordle.core.rules import BUNDLED_LENGTHS
from wordle.system.languages import FOLDER
from words.build import build
from words.labels import read_words


def test_the_lists_are_what_the_script_builds():
    if not (
        Path("/usr/share/dict/scowl").exists() and Path("/usr/share/wordnet/index.sense").exists()
    ):
        skip_or_fail("Debian's scowl, wordnet-base and wordnet-sense-index")
    built = build(english)
    assert len(built) == 3 * len(BUNDLED_LENGTHS) + 2
    assert [name for name in built if built[name] != (FOLDER / "en" / name).read_text()] == []


@pytest.mark.parametrize("length", BUNDLED_LENGTHS)
def test_answers_are_valid_guesses_and_never_excluded_ones(length):
    answers, guesses = set(english.answers(length)), english.guesses(length)
    assert len(answers) >= (2000 if length == 5 else 400)
    assert answers <= guesses.keys()
    assert all(re.fullmatch(f"[a-z]{{{length}}}", word) for word in guesses)
    assert not answers & (english.offensive_words() | set(read_words(english, "unfair")))
    assert not guesses.keys() & english.slurs()


def test_unfair_words_are_never_the_answer():
    unfair = {"terms", "baked", "tried", "women", "peter", "tokyo", "gonna", "axing", "bitch"}
    assert not unfair & {*list(english.answers(5)), *english.lines("daily.txt")}


def test_every_daily_is_a_valid_guess():
    assert set(english.lines("daily.txt")) <= english.guesses(5).keys()


def test_guesses_keep_their_grade():
    guesses = english.guesses(5)
    assert [guesses[word] for word in ("about", "terms", "soare")] == [
        (10, False),
        (10, True),
        (80, False),
    ]


def test_enchant_accepts_every_five_letter_answer(provider):
    check = "import enchant, sys; d = enchant.Dict('en_US'); print(sum(map(d.check, sys.argv[1:])))"
    words = {*list(english.answers(5)), *english.lines("daily.txt")}
    assert int(subprocess.check_output([sys.executable, "-c", check, *words])) == len(words)


def test_the_original_answers_are_valid_guesses():
    assert (
        set(public_list_path("answers_2315.txt").read_text().split()) <= english.guesses(5).keys()
    )


def test_every_answer_has_a_meaning_that_is_fit_to_show():
    meanings = {word: english.meaning(word) for n in BUNDLED_LENGTHS for word in english.answers(n)}
    assert all(meanings.values())
    rude = english.slurs() - {"retards"} | {"offensive term", "obscene term", "ethnic slur"}
    assert not [text for text in meanings.values() if rude.intersection(text.split())]
    assert "fastener" in meanings["screw"] and "trivial" in meanings["petty"]
    assert "bird" in meanings["heron"] and "maps" in meanings["atlas"]
    assert "tortilla" in meanings["taco"] and "games" in meanings["gamer"]


def test_the_newer_answers_are_valid_guesses_but_for_names():
    newer = set(public_list_path("answers_3158.txt").read_text().split())
    assert newer - english.guesses(5).keys() == {"koran", "quran"}
