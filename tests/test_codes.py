from random import Random

import pytest
from outside import run

from wordle.core.codes import decode, encode
from wordle.core.letters import ALPHABET, LENGTHS

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def some_words(count):
    rng = Random(2)
    return ["".join(rng.choices(ALPHABET, k=n)) for n in LENGTHS for _ in range(count)]


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("aaaa", "X253AE"),
        ("crane", "CJT0KAC"),
        ("abide", "CK6J3JA"),
        ("zzzzzzzz", "V2CK0SR355"),
        ("banana", "6C8641XE"),
        ("penguin", "VEZW5WEJJ"),
    ],
)
def test_released_codes_never_change(word, code):
    assert (encode(word), decode(code)) == (code, word)


def test_every_word_comes_back():
    assert all(decode(encode(word)) == word for word in some_words(300))


def test_case_spacing_and_lookalikes_are_ignored():
    assert decode(" cjt-okac ") == "crane"


def test_every_wrong_digit_and_swap_is_caught():
    for code in map(encode, some_words(8)):
        typos = {code[:i] + digit + code[i + 1 :] for i in range(len(code)) for digit in DIGITS}
        typos |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
        assert not any(map(decode, typos - {code}))


def test_similar_words_have_unlike_codes():
    assert sum(map(str.__eq__, encode("crane"), encode("crank"))) <= 2


def test_the_command_prints_the_code_alone_and_it_plays():
    made = run("challenge", "Tokyo")
    assert "not among the bundled words" in made.stderr
    assert "1/6" in run("play", "--code", made.stdout.strip().lower(), typed="tokyo").stdout


@pytest.mark.parametrize("code", ["CJT0KAD", "", "crane", "ÜJT0KAC"])
def test_a_mistyped_code_is_refused(code):
    assert "typo" in run("play", "--code", code, status=2).stderr
