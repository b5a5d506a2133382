import re
import subprocess
import sys
from pathlib import Path

import pytest
from outside import ROOT
from support import missing, yardstick

from wordle.core.letters import LENGTHS
from wordle.system import bundled


def test_the_lists_are_what_the_script_builds(tmp_path):
    if not Path("/usr/share/dict/scowl").exists():
        missing("Debian's scowl")
    subprocess.run([sys.executable, ROOT / "words" / "build.py", "--out", tmp_path], check=True)
    built = list(tmp_path.glob("*.txt"))
    assert len(built) == 2 * len(LENGTHS)
    assert [
        path.name
        for path in built
        if path.read_bytes() != (ROOT / "words" / path.name).read_bytes()
    ] == []


@pytest.mark.parametrize("length", LENGTHS)
def test_answers_are_valid_guesses_and_never_excluded_ones(length):
    answers, guesses = set(bundled.answers(length)), bundled.guesses(length)
    assert len(answers) >= (2000 if length == 5 else 1000)
    assert answers <= guesses.keys()
    assert all(re.fullmatch(f"[a-z]{{{length}}}", word) for word in guesses)
    assert not answers & (bundled.labelled("offensive") | bundled.labelled("unfair"))
    assert not guesses.keys() & bundled.labelled("slurs")


def test_unfair_words_are_never_the_answer():
    unfair = {"terms", "baked", "tried", "women", "peter", "tokyo", "gonna", "axing", "bitch"}
    assert not unfair & {*bundled.answers(5), *bundled.schedule()}


def test_every_daily_is_a_valid_guess():
    assert set(bundled.schedule()) <= bundled.guesses(5).keys()


def test_guesses_keep_their_grade():
    guesses = bundled.guesses(5)
    assert [guesses[word] for word in ("about", "terms", "soare")] == [
        (10, False),
        (10, True),
        (80, False),
    ]


def test_enchant_accepts_every_five_letter_answer(provider):
    check = "import enchant, sys; d = enchant.Dict('en_US'); print(sum(map(d.check, sys.argv[1:])))"
    words = {*bundled.answers(5), *bundled.schedule()}
    assert int(subprocess.check_output([sys.executable, "-c", check, *words])) == len(words)


def test_the_original_answers_are_valid_guesses():
    assert set(yardstick("answers_2315.txt").read_text().split()) <= bundled.guesses(5).keys()
