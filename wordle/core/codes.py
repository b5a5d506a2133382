"""Challenge codes, with which a friend plays the same puzzle.

People keep and share codes, so the code of a puzzle must never change. There are two kinds.

A *short code* is for one English word of 4 to 8 letters in six tries. The word is read as a number
in base 26, scrambled, and written in base 32 with as many digits as it has letters.

A *long code* is for any other puzzle. Its settings and letters are packed into one number, which
is scrambled and written in base 22.

Scrambling is multiplication by a constant modulo a large number. It makes the codes of similar
words look unrelated, and the constant's modular inverse undoes it. Both kinds of code end with two
check digits, which catch any single wrong digit and any swap of neighbouring digits.
"""

from collections.abc import Callable, Iterator

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.puzzle import Puzzle
from wordle.core.rules import Rules, format_range
from wordle.errors import check_type

# A function that returns the alphabet of a bundled language, or None for any other language.
AlphabetFinder = Callable[[str], Alphabet | None]

_CHECK_DIGIT_COUNT = 2

_SHORT_LENGTHS = range(4, 9)
_SHORT_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32, with no I, L, O or U.
_SHORT_CLEAN_UP = str.maketrans(f"OILoil{_SHORT_DIGITS.lower()}", f"011011{_SHORT_DIGITS}", "- ")
_SHORT_MULTIPLIER = 679_535_557_003  # It shares no factor with any modulus, so it has an inverse.
_SHORT_OFFSET = 314_159_265_358
# A check prime is above the base, to catch any wrong digit, but still fits in the check digits.
_SHORT_CHECK_PRIME = 1021

# Even with a digit dropped, a long code is too long to be a short one. The upper limit has room
# for the largest alphabet, and keeps a huge argument from taking long to decode.
_LONG_WIDTHS = range(10, 800)
_LONG_DIGITS = "26789BCDFGHJMNPQRSTWXZ"  # Nothing looks like a vowel, so no code spells a word.
_LONG_CLEAN_UP = str.maketrans(_LONG_DIGITS.lower(), _LONG_DIGITS, "- ")
_LONG_MULTIPLIER = 2**127 - 1  # This prime divides no modulus, so it has an inverse.
_LONG_CHECK_PRIME = 479

# The values that each field of a long code can hold. They repeat the limits in rules.py, because
# those may be widened and these may not.
_LENGTH_VALUES = range(3, 12)
_BOARD_VALUES = range(1, 9)
_TRY_VALUES = range(1, 21)
_TAG_LETTERS = " abcdefghijklmnopqrstuvwxyz"
_TAG_WIDTH = 3
_ALPHABET_SIZE_LIMIT = 256
_CODE_POINT_LIMIT = 0x110000


def encode(puzzle: Puzzle) -> str:
    """Return the puzzle's challenge code.

    A code carries the answers, the language and the tries. It does not carry the date, or hard or
    strict mode. A puzzle against the adversary has no fixed word, and raises ValueError.
    """
    check_type("puzzle", puzzle, Puzzle)
    rules = puzzle.rules
    if rules.adversary:
        raise ValueError("a puzzle against the adversary has no fixed word, and so no code")
    if rules.length not in _LENGTH_VALUES:
        raise ValueError(f"a puzzle needs {format_range(_LENGTH_VALUES)} letters to have a code")
    is_usual_game = rules.alphabet == ENGLISH and rules.boards == 1 and rules.tries == 6
    if is_usual_game and rules.length in _SHORT_LENGTHS:
        return _encode_short(puzzle.answer)
    return _encode_long(puzzle)


def try_decode(code: str, find_alphabet: AlphabetFinder) -> Puzzle | None:
    """Return the code's puzzle, or None if the code is mistyped."""
    word = _decode_short(code.strip().translate(_SHORT_CLEAN_UP))
    if word is not None:
        return Puzzle(word)
    return _decode_long(code.strip().translate(_LONG_CLEAN_UP), find_alphabet)


def _encode_short(word: str) -> str:
    width = len(word)
    number = _parse_number(word, ENGLISH.letters)
    scrambled = (number * _SHORT_MULTIPLIER + _SHORT_OFFSET) % _modulus(_SHORT_DIGITS, width)
    return _write_with_check_digits(scrambled, _SHORT_DIGITS, width, _SHORT_CHECK_PRIME)


def _decode_short(code: str) -> str | None:
    width = len(code) - _CHECK_DIGIT_COUNT
    if width not in _SHORT_LENGTHS or not set(code) <= set(_SHORT_DIGITS):
        return None
    modulus = _modulus(_SHORT_DIGITS, width)
    scrambled = _parse_number(code[:width], _SHORT_DIGITS)
    number = (scrambled - _SHORT_OFFSET) * pow(_SHORT_MULTIPLIER, -1, modulus) % modulus
    word = _write_number(number, ENGLISH.letters, width)
    # Encoding the word again verifies the check digits.
    return word if _encode_short(word) == code else None


def _encode_long(puzzle: Puzzle) -> str:
    number = 0
    for value, base in reversed(list(_pack_fields(puzzle))):
        number = number * base + value
    for width in _LONG_WIDTHS:
        modulus = _modulus(_LONG_DIGITS, width)
        if number < modulus:
            scrambled = number * _LONG_MULTIPLIER % modulus
            return _write_with_check_digits(scrambled, _LONG_DIGITS, width, _LONG_CHECK_PRIME)
    raise ValueError("the puzzle's alphabet has too many letters for a code")


def _decode_long(code: str, find_alphabet: AlphabetFinder) -> Puzzle | None:
    width = len(code) - _CHECK_DIGIT_COUNT
    if width not in _LONG_WIDTHS or not set(code) <= set(_LONG_DIGITS):
        return None
    modulus = _modulus(_LONG_DIGITS, width)
    scrambled = _parse_number(code[:width], _LONG_DIGITS)
    number = scrambled * pow(_LONG_MULTIPLIER, -1, modulus) % modulus
    try:
        puzzle = _unpack_fields(number, find_alphabet)
        # Encoding the puzzle again verifies the check digits.
        return puzzle if encode(puzzle) == code else None
    except ValueError:
        return None


def _pack_fields(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    """Yield each field of a long code, as its value and the number of values that it can have."""
    rules = puzzle.rules
    alphabet = puzzle.rules.alphabet
    yield _LENGTH_VALUES.index(rules.length), len(_LENGTH_VALUES)
    yield _BOARD_VALUES.index(rules.boards), len(_BOARD_VALUES)
    yield _TRY_VALUES.index(rules.tries or 0), len(_TRY_VALUES)
    for letter in alphabet.lang.ljust(_TAG_WIDTH):
        yield _TAG_LETTERS.index(letter), len(_TAG_LETTERS)

    yield int(alphabet.own), 2
    if alphabet.own:
        # The friend does not have the word list, so the code must include its letters. A letter
        # that directly follows the previous one in Unicode takes only one bit.
        yield len(alphabet.letters), _ALPHABET_SIZE_LIMIT
        previous = 0
        for code_point in map(ord, alphabet.letters):
            if code_point == previous + 1:
                yield 1, 2
            else:
                yield 0, 2
                yield code_point, _CODE_POINT_LIMIT
            previous = code_point

    for letter in "".join(puzzle.answers):
        yield alphabet.number(letter), len(alphabet.letters)


def _unpack_fields(number: int, find_alphabet: AlphabetFinder) -> Puzzle:
    """Undo `_pack_fields`. Raises ValueError if the fields do not make a puzzle."""

    def take(base: int) -> int:
        nonlocal number
        number, value = divmod(number, base)
        return value

    def take_word(letters: str, length: int) -> str:
        return "".join(letters[take(len(letters))] for _ in range(length))

    length = _LENGTH_VALUES[take(len(_LENGTH_VALUES))]
    boards = _BOARD_VALUES[take(len(_BOARD_VALUES))]
    tries = _TRY_VALUES[take(len(_TRY_VALUES))]
    lang = take_word(_TAG_LETTERS, _TAG_WIDTH).strip()

    alphabet: Alphabet | None
    includes_letters = take(2)
    if includes_letters:
        letters = ""
        code_point = 0
        for _ in range(take(_ALPHABET_SIZE_LIMIT)):
            follows_previous = take(2)
            code_point = code_point + 1 if follows_previous else take(_CODE_POINT_LIMIT)
            letters += chr(code_point)
        alphabet = Alphabet(lang, letters, own=True)
    else:
        alphabet = find_alphabet(lang)
        if alphabet is None:
            raise ValueError(f"{lang!r} is not a bundled language")

    answers = [take_word(alphabet.letters, length) for _ in range(boards)]
    rules = Rules(alphabet=alphabet, length=length, boards=boards, tries=tries)
    return Puzzle.under(rules, answers)


def _modulus(digits: str, width: int) -> int:
    # One is subtracted because with an exact power of the base, words that end alike would have
    # codes that end alike.
    return int(len(digits) ** width) - 1


def _write_with_check_digits(number: int, digits: str, width: int, check_prime: int) -> str:
    """Write the number, followed by its check digits.

    They make the whole code, read as one number, equal to `width` modulo the prime. Using the width
    instead of 0 means that a dropped or an extra digit is caught too.
    """
    shifted = number * len(digits) ** _CHECK_DIGIT_COUNT
    checked = shifted + (width - shifted) % check_prime
    return _write_number(checked, digits, width + _CHECK_DIGIT_COUNT)


def _parse_number(text: str, digits: str) -> int:
    number = 0
    for digit in text:
        number = number * len(digits) + digits.index(digit)
    return number


def _write_number(number: int, digits: str, width: int) -> str:
    text = ""
    for _ in range(width):
        number, remainder = divmod(number, len(digits))
        text = digits[remainder] + text
    return text
