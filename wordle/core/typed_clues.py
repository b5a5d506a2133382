"""Reading the clues of a game that is played elsewhere, as the user types them into `solve`."""

from collections.abc import Sequence

from wordle.core.alphabet import Alphabet
from wordle.core.scoring import Clue, Clues, Mark, is_solved, parse_colours
from wordle.core.translation import _
from wordle.core.wording import plural
from wordle.errors import InvalidColoursError


def parse_clue(guess: str, colours: str, alphabet: Alphabet) -> Clue:
    """Return the clue, or raise InvalidColoursError if no answer could give these colours."""
    marks = parse_colours(colours)
    if len(marks) != len(guess):
        message = _("{word} needs {count} colours, not {typed}.")
        raise InvalidColoursError(
            message.format(word=alphabet.upper(guess), count=len(guess), typed=len(marks))
        )
    clue = Clue(guess, marks)
    for letter in dict.fromkeys(guess):
        _check_letter_is_possible(clue, letter, alphabet)
    return clue


def add_typed_turn(
    boards: Sequence[Clues], guess: str, colours: str, alphabet: Alphabet
) -> tuple[Clues, ...]:
    """Return each board's clues after one more guess.

    `colours` has the colours of each board, separated by commas. Those of a solved board may be
    empty or left out.
    """
    unsolved = [board for board, clues in enumerate(boards) if not is_solved(clues)]
    if not unsolved:
        raise InvalidColoursError(f"The game is won before {alphabet.upper(guess)}.")

    parts = colours.split(",")
    if len(parts) == len(boards):
        parts = [parts[board] for board in unsolved]
    if len(parts) != len(unsolved):
        raise InvalidColoursError(
            f"{alphabet.upper(guess)} needs colours for {plural(len(boards), 'board')}, "
            f"not {len(parts)}."
        )

    updated = list(boards)
    for board, part in zip(unsolved, parts, strict=True):
        updated[board] = (*boards[board], parse_clue(guess, part, alphabet))
    return tuple(updated)


def _check_letter_is_possible(clue: Clue, letter: str, alphabet: Alphabet) -> None:
    not_green = [(other, mark) for other, mark in clue.tiles if mark is not Mark.CORRECT]
    marks = [mark for other, mark in not_green if other == letter]
    capital = alphabet.upper(letter)
    # Scoring gives out a repeated letter's yellows from the left.
    if marks != sorted(marks, reverse=True):
        message = _(
            "Those colours are impossible: a later {letter} cannot be yellow after a grey one."
        )
        raise InvalidColoursError(message.format(letter=capital))
    free_positions = len(not_green) - len(marks)
    if marks.count(Mark.PRESENT) > free_positions:
        message = _("Those colours are impossible: the yellow {letter} has nowhere else to go.")
        raise InvalidColoursError(message.format(letter=capital))
