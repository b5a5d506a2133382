"""Making a code with `wordle challenge`, and playing it."""

import pytest
from support import encode, invoke


def test_challenge_warns_about_an_unknown_word_but_prints_a_playable_code():
    result = invoke("challenge", "Tokyo")
    assert "not among the bundled words" in result.stderr
    code = result.stdout.strip()
    assert "1/6" in invoke("play", "--code", code.lower(), typed="tokyo").stdout


def test_challenge_with_several_words_prints_one_code():
    words = ["abide", "crane", "moist", "plumb"]
    assert invoke("challenge", *words).stdout == encode(*words) + "\n"


def test_code_includes_the_number_of_tries():
    code = invoke("challenge", "abide", "--tries", 2).stdout.strip()
    assert f"Wordle {code} X/2\n" in invoke("play", code, typed="crane,moist").stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [(["crane", "crane"], "a different word"), (["crane", "banana"], "6 letters")],
)
def test_challenge_rejects_words_that_cannot_be_played_together(words, message):
    assert message in invoke("challenge", *words, status=2).stderr


# The code of CRANE is CJT0KAC.
@pytest.mark.parametrize("code", ["CJT0KAD", "", "crane", "ÜJT0KAC"])
def test_play_rejects_a_mistyped_code(code):
    assert "typo" in invoke("play", "--code", code, status=2).stderr
