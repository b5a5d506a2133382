"""What the game says, in both front ends."""

from datetime import timedelta
from math import ceil

from wordle.core.game import TRIES, Game
from wordle.core.record import Kind, Record
from wordle.core.refusal import Reason, Refusal
from wordle.core.scoring import Clue, exact_counts
from wordle.core.share import game_name
from wordle.session import Hint
from wordle.ui.text import plural

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_PRAISE = (
    "Unbelievable!",
    "Brilliant!",
    "Excellent!",
    "Well played!",
    "Nicely done!",
    "Just in time!",
)


def title(record: Record) -> str:
    name = {Kind.DAILY: "Daily", Kind.CHALLENGE: "Challenge", Kind.RANDOM: "Game"}[record.kind]
    return f"{name} {game_name(record.game)}{', hard mode' if record.game.puzzle.hard else ''}"


def rules(game: Game) -> list[str]:
    lines = [f"Find the {game.length}-letter word in {TRIES} tries. Each guess must be a word."]
    if game.puzzle.hard:
        lines.append("Hard mode: use every letter found, and keep placed ones in place.")
    return lines


def refusal(refused: Refusal) -> str:
    """Never quotes anything but letters, so no control code can come back this way."""
    word, letter = refused.guess.upper(), refused.letter.upper()
    match refused.reason:
        case Reason.GAME_OVER:
            return "This game is over."
        case Reason.NOT_LETTERS:
            return "Use only the letters A to Z."
        case Reason.WRONG_LENGTH:
            return f"A guess needs {refused.count} letters, not {len(word)}."
        case Reason.ALREADY_TRIED:
            return f"You have already tried {word}."
        case Reason.NOT_A_WORD:
            return f"{word} is not a word in the dictionary."
        case Reason.LETTER_MOVED:
            return f"Hard mode: the {ordinal(refused.position + 1)} letter must be {letter}."
        case Reason.LETTER_MISSING:
            needed = _copies(refused.count, letter) if refused.count > 1 else letter
            return f"Hard mode: the guess must have {needed}."


def repeat_note(clue: Clue) -> str:
    """Why a letter is grey beside a coloured copy of itself; empty if none is."""
    counts = [_copies(count, letter.upper()) for letter, count in exact_counts(clue).items()]
    return f"The word has only {' and '.join(counts)}." if counts else ""


def outcome(game: Game) -> str:
    answer, tries = game.puzzle.answer.upper(), len(game.guesses)
    if game.won:
        return f"{_PRAISE[tries - 1]} You got {answer} in {tries}/{TRIES}."
    return f"{'Given up' if game.given_up else 'Out of tries'}. The word was {answer}."


def resumed(game: Game) -> str:
    return f"Resumed, with {tries_left(game)}."


def tries_left(game: Game) -> str:
    return f"{plural(TRIES - len(game.guesses), 'try', 'tries')} left"


def hint(given: Hint) -> str:
    remaining = plural(given.remaining, "word remains", "words remain")
    if given.guess:
        return f"Try {given.guess.upper()}. {remaining}."
    return f"{remaining}. Ask again for a guess."


def next_word(wait: timedelta) -> str:
    if not wait:
        return "The next word is ready: wordle daily"
    hours, minutes = divmod(ceil(wait.total_seconds() / 60), 60)
    return f"Next word in {hours} h {minutes} min."


def ordinal(number: int) -> str:
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number, "th")


def _copies(count: int, letter: str) -> str:
    return f"{_NUMBERS[count]} {letter}{'s' if count > 1 else ''}"
