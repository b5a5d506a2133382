"""The rules' own sentences, which the game and programs that host it both say."""

from wordle.core.alphabet import ENGLISH
from wordle.core.refusal import Reason, Refusal
from wordle.core.rules import Rules, Strictness

_NUMBERS = "no one two three four five six seven eight nine ten eleven"


def refusal_text(refusal: Refusal, rules: Rules | None = None) -> str:
    """Never quotes anything but letters, so no control code can come back this way."""
    rules = rules or Rules()
    alphabet = rules.alphabet
    word = alphabet.upper(refusal.guess)
    match refusal.reason:
        case Reason.GAME_OVER:
            return "This game is over."
        case Reason.NOT_LETTERS if alphabet.letters == ENGLISH.letters:
            return "Use only the letters A to Z."
        case Reason.NOT_LETTERS:
            return f"Use only the letters {alphabet.upper(alphabet.letters)}."
        case Reason.WRONG_LENGTH:
            return f"A guess needs {refusal.count} letters, not {len(word)}."
        case Reason.ALREADY_TRIED:
            return f"You have already tried {word}."
        case Reason.NOT_A_WORD:
            return f"{word} is not a word in the dictionary."
    mode = "Strict" if rules.strictness is Strictness.STRICT else "Hard"
    return f"{mode} mode: {violation_text(refusal, rules)}."


def violation_text(refusal: Refusal, rules: Rules) -> str:
    letter, place = rules.alphabet.upper(refusal.letter), ordinal(refusal.position + 1)
    match refusal.reason, refusal.count:
        case Reason.LETTER_MOVED, _:
            return f"the {place} letter must be {letter}"
        case Reason.LETTER_MISSING, count:
            return (
                f"the guess must have {letter_count_text(count, letter) if count > 1 else letter}"
            )
        case Reason.LETTER_MISPLACED, _:
            return f"{letter} is not {place}"
        case _, 0:
            return f"the word has no {letter}"
    return f"the word has only {letter_count_text(refusal.count, letter)}"


def daily_command(rules: Rules, day: str = "") -> str:
    lang = f" --lang {rules.alphabet.lang}" * (rules.alphabet != ENGLISH)
    return f"wordle daily {day}".strip() + lang + f" --boards {rules.boards}" * (rules.boards > 1)


def word_was(rules: Rules) -> str:
    return "words were" if rules.boards > 1 else "word was"


def ordinal(number: int) -> str:
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number, "th")


def letter_count_text(count: int, letter: str) -> str:
    return f"{_NUMBERS.split()[count]} {letter}{'s' if count > 1 else ''}"


def plural(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
