from math import gcd
from random import Random
from string import ascii_lowercase

import pytest
from support import decode, encode, invoke

from wordle import Puzzle
from wordle.core import codes
from wordle.core.alphabet import Alphabet
from wordle.core.rules import BUNDLED_LENGTHS, Rules
from wordle.system.languages import all_languages, bundled_alphabet

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def some_words(count):
    rng = Random(2)
    return ["".join(rng.choices(ascii_lowercase, k=n)) for n in range(4, 9) for _ in range(count)]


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
    made = invoke("challenge", "Tokyo")
    assert "not among the bundled words" in made.stderr
    assert "1/6" in invoke("play", "--code", made.stdout.strip().lower(), typed="tokyo").stdout


@pytest.mark.parametrize("code", ["CJT0KAD", "", "crane", "ÜJT0KAC"])
def test_a_mistyped_code_is_refused(code):
    assert "typo" in invoke("play", "--code", code, status=2).stderr


@pytest.mark.parametrize(
    ("words", "settings", "code"),
    [
        ("cat", {}, "HNBX7R9CMPTB"),
        ("abide", {"tries": 10}, "FFCHCZQTG6XRG"),
        ("abide moist", {}, "F6MSQSTZ798NGP268QS"),
        ("abandonment", {}, "XJTCPHSBBNB8GTCCH286"),
        (
            "pöytä",
            {"alphabet": Alphabet("fi", ascii_lowercase + "äö", own=True)},
            "S9BFSMP9JQ2FDNPFPMW6DQBZXNDPPBSB6MP",
        ),
    ],
)
def test_released_long_codes_never_change(words, settings, code):
    assert encode(*words.split(), **settings) == code
    assert decode(code.lower()) == words


def some_puzzles(count):
    rng = Random(3)
    alphabets = [language.alphabet for language in all_languages()]
    alphabets += [Alphabet("el", "αβγδεζηθικλμνξοπρστυφχψω", own=True)]
    for _ in range(count):
        boards, alphabet = rng.choice([1, 1, 2, 8]), rng.choice(alphabets)
        length, tries = rng.choice(BUNDLED_LENGTHS), rng.randint(8, 20)
        words = {"".join(rng.choices(alphabet.letters, k=length)) for _ in range(boards)}
        rules = Rules(alphabet=alphabet, length=length, boards=len(words), tries=tries)
        yield Puzzle.under(rules, sorted(words))


def test_a_long_code_carries_everything_spells_nothing_and_is_no_short_one():
    for puzzle in some_puzzles(400):
        code = codes.encode(puzzle)
        assert codes.try_decode(code, bundled_alphabet) == puzzle
        assert len(code) > 11 and not set(code) & set("AEIOUYV01345")


def test_every_wrong_digit_and_swap_in_a_long_code_is_caught():
    for code in map(codes.encode, some_puzzles(6)):
        typos = {code[:i] + digit + code[i + 1 :] for i in range(len(code)) for digit in set(code)}
        typos |= {code[:i] + code[i + 1] + code[i] + code[i + 2 :] for i in range(len(code) - 1)}
        assert not any(map(decode, typos - {code}))


def test_the_scrambling_can_be_undone_at_every_width():
    assert {
        gcd(codes._LONG_MULTIPLIER, codes._modulus(codes._LONG_DIGITS, width))
        for width in codes._LONG_WIDTHS
    } == {1}
