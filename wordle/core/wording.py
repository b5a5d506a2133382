"""Sentences about the rules, which the game and the Python API share, and helpers for wording."""

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.rules import Reason, Refusal, Rules, Strictness
from wordle.core.translation import _, ngettext


def refusal_text(refusal: Refusal, rules: Rules) -> str:
    """Return a sentence that tells the player why a guess was refused.

    For a Refusal from `Game.play`, the guess is quoted only if it is all letters, so the text never
    contains control codes.
    """
    alphabet = rules.alphabet
    word = alphabet.upper(refusal.guess)
    match refusal.reason:
        case Reason.GAME_OVER:
            return _("This game is over.")
        case Reason.NOT_LETTERS if alphabet.letters == ENGLISH.letters:
            return _("Use only the letters A to Z.")
        case Reason.NOT_LETTERS:
            letters = alphabet.upper(alphabet.letters)
            return _("Use only the letters {letters}.").format(letters=letters)
        case Reason.WRONG_LENGTH:
            return ngettext(
                "A guess needs {count} letter, not {typed}.",
                "A guess needs {count} letters, not {typed}.",
                refusal.count,
            ).format(count=refusal.count, typed=len(word))
        case Reason.ALREADY_TRIED:
            return _("You have already tried {word}.").format(word=word)
        case Reason.NOT_A_WORD:
            return _("{word} is not a word in the dictionary.").format(word=word)
    if rules.strictness is Strictness.STRICT:
        return _("Strict mode: {clue}.").format(clue=violation_text(refusal, rules))
    return _("Hard mode: {clue}.").format(clue=violation_text(refusal, rules))


def violation_text(violation: Refusal, rules: Rules) -> str:
    """Describe the clue that a guess contradicts, such as "the 5th letter must be E"."""
    count = violation.count
    match violation.reason:
        case Reason.LETTER_MOVED:
            text = _("the {nth} letter must be {letter}")
        case Reason.LETTER_MISPLACED:
            text = _("{letter} is not {nth}")
        case Reason.LETTER_MISSING if count > 1:
            text = _("the guess must have {letters}")
        case Reason.LETTER_MISSING:
            text = _("the guess must have {letter}")
        case _ if count > 0:
            text = _("the word has only {letters}")
        case _:
            text = _("the word has no {letter}")
    letter = rules.alphabet.upper(violation.letter)
    return text.format(
        letter=letter, letters=letter_count_text(count, letter), nth=ordinal(violation.position + 1)
    )


def known_clue_text(violation: Refusal, rules: Rules) -> str:
    """Like `violation_text`, but say only what is true of the answer, and not what is required."""
    letter = rules.alphabet.upper(violation.letter)
    if violation.reason is Reason.LETTER_MOVED:
        return _("{letter} is {nth}").format(letter=letter, nth=ordinal(violation.position + 1))
    if violation.reason is Reason.LETTER_MISSING:
        letters = letter_count_text(violation.count, letter) if violation.count > 1 else letter
        return _("the word has {letters}").format(letters=letters)
    return violation_text(violation, rules)


def mode_name(strictness: Strictness) -> str:
    """Return "normal mode", "hard mode" or "strict mode"."""
    names = {
        Strictness.NORMAL: _("normal mode"),
        Strictness.HARD: _("hard mode"),
        Strictness.STRICT: _("strict mode"),
    }
    return names[strictness]


def daily_command(rules: Rules, day: str = "") -> str:
    """Return the command line that plays the daily with these rules."""
    parts = ["wordle daily"]
    if day:
        parts.append(day)
    if rules.alphabet != ENGLISH:
        parts.append(f"--lang {rules.alphabet.lang}")
    if rules.boards > 1:
        parts.append(f"--boards {rules.boards}")
    return " ".join(parts)


def ordinal(number: int) -> str:
    """Return the position of a letter in a word: "1st", "2nd" and so on, up to 20."""
    irregular = {1: _("1st"), 2: _("2nd"), 3: _("3rd")}
    return irregular.get(number) or _("{number}th").format(number=number)


def letter_count_text(count: int, letter: str) -> str:
    """Return a phrase such as "one E" or "two Es"."""
    phrases = {1: _("one {letter}"), 2: _("two {letter}s"), 3: _("three {letter}s")}
    return phrases.get(count, _("{count} {letter}s")).format(count=count, letter=letter)


def format_number(number: int) -> str:
    """Return a number with its digits grouped in thousands, as the user's language does."""
    # Translators: Replace the comma with your language's thousands separator.
    one_thousand = _("1,000")
    separator = one_thousand.removeprefix("1").removesuffix("000")
    return f"{number:,}".replace(",", separator)


def format_decimal(number: float, places: int = 1) -> str:
    """Return a number with this many decimal places, and the user's decimal mark."""
    # Translators: Replace the point with your language's decimal mark.
    mark = _("0.5")[1]
    return f"{number:.{places}f}".replace(".", mark)


def format_with_count(message: str, count: int, **values: object) -> str:
    """Fill in a message that has a {count} placeholder, and any others that are given."""
    return message.format(count=format_number(count), **values)


def board_prefix(number: int, rules: Rules) -> str:
    """Return a label such as "Board 2: " to start a line with, or nothing if there is one board."""
    if rules.boards == 1:
        return ""
    return _("Board {board}:").format(board=number) + " "


def words_remain(count: int) -> str:
    """Return a phrase such as "9 words remain"."""
    return format_with_count(ngettext("{count} word remains", "{count} words remain", count), count)


def familiar_count(count: int) -> str:
    """Return a phrase such as "6 common", for how many of the words most people know."""
    return format_with_count(ngettext("{count} common", "{count} common", count), count)


def meaning_line(word: str, meaning: str, alphabet: Alphabet) -> str:
    """Return a word with its definition."""
    return f"{alphabet.upper(word)}: {meaning}"
