"""Challenge codes. People keep and share them, so nothing here may ever change.

A plain English game has a short code. Any other has a long one: its settings and letters as one
number, written in base 22 and scrambled. Two check digits follow.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import pairwise

from wordle.core import short_codes
from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.game import Puzzle
from wordle.core.rules import Rules

_DIGITS = "26789BCDFGHJMNPQRSTWXZ"  # No vowel and nothing like one, so that no code spells a word.
_TYPED = str.maketrans(_DIGITS.lower(), _DIGITS, "- ")
_BASE = len(_DIGITS)
_CHECK_PRIME = 479  # Over the base and under its square: it catches any wrong digit or swap.
_WIDTHS = range(10, 800)  # Too long for a short code, even with a digit dropped.
_MULTIPLIER = 2**127 - 1  # A prime that divides no width's modulus, so it can be undone.
_LANG_LETTERS = " abcdefghijklmnopqrstuvwxyz"
_LENGTHS, _BOARDS, _TRIES = range(3, 12), range(1, 9), range(1, 21)
_CHARACTERS = 0x110000
_MOST_LETTERS = 256


def encode(puzzle: Puzzle) -> str:
    """The code carries the words, the language and the tries, but not how strictly to play."""
    rules = puzzle.rules
    if rules.adversary:
        raise ValueError("a game against the adversary has no word, and so no code")
    is_plain = (rules.alphabet, rules.boards, rules.tries) == (ENGLISH, 1, 6)
    if is_plain and rules.length in short_codes.LENGTHS:
        return short_codes.encode(puzzle.answer)
    number = 0
    for value, base in reversed(list(_fields(puzzle))):
        number = number * base + value
    width = next(width for width in _WIDTHS if number < _modulus(width))
    shifted = number * _MULTIPLIER % _modulus(width) * _BASE**2
    checked = shifted + (width - shifted) % _CHECK_PRIME
    return "".join(_DIGITS[checked // _BASE**n % _BASE] for n in reversed(range(width + 2)))


def decode_code(code: str, alphabet_of: Callable[[str], Alphabet | None]) -> Puzzle | None:
    """The code's puzzle, or None if it is mistyped. `alphabet_of` knows the bundled languages."""
    if word := short_codes.decode(code):
        return Puzzle(word)
    code = code.strip().translate(_TYPED)
    width = len(code) - 2
    if width not in _WIDTHS or code.strip(_DIGITS):
        return None
    scrambled = sum(_DIGITS.index(digit) * _BASE**n for n, digit in enumerate(code[-3::-1]))
    number = scrambled * pow(_MULTIPLIER, -1, _modulus(width)) % _modulus(width)

    def take(base: int) -> int:
        nonlocal number
        number, value = divmod(number, base)
        return value

    with suppress(ValueError):
        puzzle = _read_fields(take, alphabet_of)
        return puzzle if puzzle and encode(puzzle) == code else None
    return None


def _modulus(width: int) -> int:
    # With a power of the base, games with the same settings would have codes that end alike.
    return int(_BASE**width) - 1


def _fields(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    """Each thing that a long code holds, with the number of values that it can have."""
    rules, alphabet = puzzle.rules, puzzle.alphabet
    yield _LENGTHS.index(rules.length), len(_LENGTHS)
    yield _BOARDS.index(rules.boards), len(_BOARDS)
    yield _TRIES.index(rules.tries or 0), len(_TRIES)
    for letter in alphabet.lang.ljust(3):
        yield _LANG_LETTERS.index(letter), len(_LANG_LETTERS)
    yield alphabet.own, 2
    if alphabet.own:  # The friend has no such list, so the code brings its letters along.
        yield len(alphabet.letters), _MOST_LETTERS
        for before, after in pairwise([0, *map(ord, alphabet.letters)]):
            yield after == before + 1, 2
            if after != before + 1:
                yield after, _CHARACTERS
    for letter in "".join(puzzle.answers):
        yield alphabet.number(letter), len(alphabet.letters)


def _read_fields(
    take: Callable[[int], int], alphabet_of: Callable[[str], Alphabet | None]
) -> Puzzle | None:
    length, boards, tries = (values[take(len(values))] for values in (_LENGTHS, _BOARDS, _TRIES))
    lang = "".join(_LANG_LETTERS[take(len(_LANG_LETTERS))] for _ in range(3)).strip()
    alphabet: Alphabet | None
    if take(2):
        points = [0]
        for _ in range(take(_MOST_LETTERS)):
            points.append(points[-1] + 1 if take(2) else take(_CHARACTERS))
        alphabet = Alphabet(lang, "".join(map(chr, points[1:])), own=True)
    elif not (alphabet := alphabet_of(lang)):
        return None
    letters = alphabet.letters
    words = ["".join(letters[take(len(letters))] for _ in range(length)) for _ in range(boards)]
    return Puzzle.under(Rules(alphabet=alphabet, length=length, boards=boards, tries=tries), words)
