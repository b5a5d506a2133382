"""Challenge codes: encoding a puzzle, decoding it, and detecting typos.

A short code is for one English word of 4 to 8 letters in six tries. Other puzzles get a long code.
"""

from math import gcd
from random import Random
from string import ascii_lowercase

import pytest
from support import decode, encode

from wordle import Puzzle
from wordle.core import codes
from wordle.core.alphabet import Alphabet
from wordle.core.rules import BUNDLED_LENGTHS, Rules
from wordle.lexicon.languages import all_languages, bundled_alphabet

SHORT_CODE_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

# These languages are not bundled, so a code has to include their letters.
FINNISH = Alphabet("fi", ascii_lowercase + "äö", own=True)
GREEK = Alphabet("el", "αβγδεζηθικλμνξοπρστυφχψω", own=True)


def random_words(count_per_length):
    """Return random strings of letters, of every length that has a short code."""
    rng = Random(2)
    words = []
    for length in range(4, 9):
        for _ in range(count_per_length):
            words.append("".join(rng.choices(ascii_lowercase, k=length)))
    return words


def random_long_code_puzzles(count):
    """Yield random puzzles. Each has more than six tries, so it needs a long code."""
    rng = Random(3)
    alphabets = [language.alphabet for language in all_languages()] + [GREEK]
    for _ in range(count):
        boards = rng.choice([1, 1, 2, 8])
        alphabet = rng.choice(alphabets)
        length = rng.choice(BUNDLED_LENGTHS)
        tries = rng.randint(8, 20)
        words = {"".join(rng.choices(alphabet.letters, k=length)) for _ in range(boards)}
        rules = Rules(alphabet=alphabet, length=length, boards=len(words), tries=tries)
        yield Puzzle.under(rules, sorted(words))


def typos_of(code, digits):
    """Return every variant of the code that has one wrong digit, or two neighbours swapped."""
    typos = set()
    for i in range(len(code)):
        for digit in digits:
            typos.add(code[:i] + digit + code[i + 1 :])
    for i in range(len(code) - 1):
        typos.add(code[:i] + code[i + 1] + code[i] + code[i + 2 :])
    return typos - {code}


# Short codes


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
def test_released_short_codes_never_change(word, code):
    assert encode(word) == code
    assert decode(code) == word


def test_short_code_decodes_to_its_word():
    for word in random_words(300):
        assert decode(encode(word)) == word


def test_decoding_ignores_case_separators_and_lookalike_characters():
    # The real code is CJT0KAC, with a zero.
    assert decode(" cjt-okac ") == "crane"


def test_every_typo_in_a_short_code_is_detected():
    for word in random_words(8):
        for typo in typos_of(encode(word), SHORT_CODE_DIGITS):
            assert decode(typo) is None


def test_similar_words_have_dissimilar_codes():
    digit_pairs = zip(encode("crane"), encode("crank"), strict=True)
    matching_digits = [first for first, second in digit_pairs if first == second]
    assert len(matching_digits) <= 2


# Long codes


@pytest.mark.parametrize(
    ("answers", "rule_fields", "code"),
    [
        ("cat", {}, "HNBX7R9CMPTB"),
        ("abide", {"tries": 10}, "FFCHCZQTG6XRG"),
        ("abide moist", {}, "F6MSQSTZ798NGP268QS"),
        ("abandonment", {}, "XJTCPHSBBNB8GTCCH286"),
        ("pöytä", {"alphabet": FINNISH}, "S9BFSMP9JQ2FDNPFPMW6DQBZXNDPPBSB6MP"),
    ],
)
def test_released_long_codes_never_change(answers, rule_fields, code):
    assert encode(*answers.split(), **rule_fields) == code
    assert decode(code.lower()) == answers


def test_long_code_decodes_to_its_puzzle():
    for puzzle in random_long_code_puzzles(400):
        assert codes.try_decode(codes.encode(puzzle), bundled_alphabet) == puzzle


def test_long_code_cannot_spell_a_word_or_be_mistaken_for_a_short_code():
    vowels_and_lookalikes = set("AEIOUYV01345")
    for puzzle in random_long_code_puzzles(400):
        code = codes.encode(puzzle)
        assert set(code).isdisjoint(vowels_and_lookalikes)
        # A short code has at most 10 digits. A long one must have more, even with one dropped.
        assert len(code) > 11


def test_every_typo_in_a_long_code_is_detected():
    for puzzle in random_long_code_puzzles(6):
        code = codes.encode(puzzle)
        for typo in typos_of(code, digits=set(code)):
            assert decode(typo) is None


def test_long_code_scrambling_is_reversible_at_every_width():
    # The multiplier has an inverse only if it shares no factor with the modulus.
    for width in codes._LONG_WIDTHS:
        modulus = codes._modulus(codes._LONG_DIGITS, width)
        assert gcd(codes._LONG_MULTIPLIER, modulus) == 1
