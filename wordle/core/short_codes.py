"""The code of one English word in six tries. People keep codes, so nothing here may ever change.

A word of n letters is a number in base 26, scrambled, and written as n digits of base 32.
Two check digits follow.
"""

LENGTHS = range(4, 9)
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U to misread.
_LOOKALIKES = str.maketrans(f"OILoil{_DIGITS.lower()}", f"011011{_DIGITS}", "- ")
_MULTIPLIER = 679_535_557_003  # Shares no factor with any length's modulus, so it can be undone.
_OFFSET = 314_159_265_358
_CHECK_DIGITS = 2
_CHECK_PRIME = 1021  # A prime over 32 catches every wrong digit and every swap of neighbours.


def encode(word: str) -> str:
    length = len(word)
    scrambled = (_number(word, _LETTERS) * _MULTIPLIER + _OFFSET) % _modulus(length)
    shifted = scrambled * len(_DIGITS) ** _CHECK_DIGITS
    return _spell(shifted + (length - shifted) % _CHECK_PRIME, _DIGITS, length + _CHECK_DIGITS)


def decode(code: str) -> str | None:
    """The code's word, or None if the code is mistyped."""
    code = code.strip().translate(_LOOKALIKES)
    length = len(code) - _CHECK_DIGITS
    if length not in LENGTHS or not set(code) <= set(_DIGITS):
        return None
    modulus = _modulus(length)
    number = (_number(code[:length], _DIGITS) - _OFFSET) * pow(_MULTIPLIER, -1, modulus) % modulus
    word = _spell(number, _LETTERS, length)
    return word if encode(word) == code else None


def _modulus(length: int) -> int:
    # With a power of 32, words that end alike would have codes that end alike.
    return (1 << 5 * length) - 1


def _number(text: str, digits: str) -> int:
    number = 0
    for digit in text:
        number = number * len(digits) + digits.index(digit)
    return number


def _spell(number: int, digits: str, width: int) -> str:
    base = len(digits)
    return "".join(digits[number // base**place % base] for place in reversed(range(width)))
