"""Scoring a guess against an answer, and the clues that result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise

from wordle.core.alphabet import Alphabet
from wordle.core.translation import N_, _, ngettext
from wordle.errors import InvalidColoursError, check_type


class Mark(IntEnum):
    """The colour of one tile: ABSENT is grey, PRESENT is yellow and CORRECT is green."""

    ABSENT = 0
    PRESENT = 1
    CORRECT = 2


Marks = tuple[Mark, ...]

COLOUR_LEGEND = N_("g or 1 in place, y or 2 elsewhere, b or 3 absent")
_MARK_SYMBOLS = {
    **dict.fromkeys("1g🟩🟧", Mark.CORRECT),
    **dict.fromkeys("2y🟨🟦", Mark.PRESENT),
    **dict.fromkeys("3bx-.⬛⬜", Mark.ABSENT),
}
_VARIATION_SELECTOR = "\ufe0f"  # Phones put this invisible character after an emoji square.


def score(guess: str, answer: str) -> Marks:
    """Return a Mark for each letter of the guess.

    A letter is coloured only as often as the answer has it: exact matches first, and then from
    the left. Case is ignored. Words of different lengths raise ValueError.
    """
    check_type("guess", guess, str)
    check_type("answer", answer, str)
    if len(guess) != len(answer):
        raise ValueError(f"the guess has {len(guess)} letters and the answer has {len(answer)}")

    # The letters are lowered one at a time, because İ becomes two characters in lower case.
    pairs = list(zip(map(str.lower, guess), map(str.lower, answer), strict=True))
    unmatched = [wanted for guessed, wanted in pairs if guessed != wanted]
    marks = []
    for guessed, wanted in pairs:
        if guessed == wanted:
            marks.append(Mark.CORRECT)
        elif guessed in unmatched:
            unmatched.remove(guessed)
            marks.append(Mark.PRESENT)
        else:
            marks.append(Mark.ABSENT)
    return tuple(marks)


@dataclass(frozen=True, init=False)
class Clue:
    """A guess together with the marks that it got.

    The marks may be given as Mark values or as text, with one symbol for each letter: g for
    green, y for yellow and b for grey, as in `Clue("crane", "bbybg")`. The emoji squares work too,
    and so do the characters "1" for green, "2" for yellow and "3" for grey, which are not the same
    as Mark's numbers. Either way, `marks` is a tuple of Mark.
    """

    guess: str
    marks: Marks

    def __init__(self, guess: str, marks: Iterable[int] | str) -> None:
        check_type("guess", guess, str)
        parsed_marks = parse_colours(marks) if isinstance(marks, str) else _as_marks(marks)
        if len(parsed_marks) != len(guess):
            raise ValueError(
                f"marks must have one mark for each of the guess's {len(guess)} letters, "
                f"not {len(parsed_marks)}"
            )
        object.__setattr__(self, "guess", guess)
        object.__setattr__(self, "marks", parsed_marks)

    @property
    def tiles(self) -> list[tuple[str, Mark]]:
        """Each letter of the guess, paired with its mark."""
        return list(zip(self.guess, self.marks, strict=True))

    @property
    def solved(self) -> bool:
        """Whether every tile is green."""
        return all(mark is Mark.CORRECT for mark in self.marks)


# The clues of one board, in the order of the guesses.
Clues = tuple[Clue, ...]


def _as_marks(values: Iterable[int]) -> Marks:
    if not isinstance(values, Iterable):
        raise TypeError(f"marks must be Mark values or text, not {type(values).__name__}")
    try:
        return tuple([value if type(value) is Mark else Mark(value) for value in values])
    except ValueError as error:
        raise ValueError(f"marks must be Mark values: {error}") from None


def parse_colours(colours: str) -> Marks:
    """Read colours as a person types or pastes them. Case and spaces are ignored."""
    symbols = "".join(colours.lower().replace(_VARIATION_SELECTOR, "").split())
    if "0" in symbols:
        message = _(
            "0 is not used for a colour, because other solvers count 0, 1, 2 the other way round. "
            "Type {legend}."
        )
        raise InvalidColoursError(message.format(legend=_(COLOUR_LEGEND)))
    for symbol in symbols:
        if symbol not in _MARK_SYMBOLS:
            message = _("{symbol} is not a colour. Type {legend}.")
            raise InvalidColoursError(message.format(symbol=repr(symbol), legend=_(COLOUR_LEGEND)))
    return tuple(_MARK_SYMBOLS[symbol] for symbol in symbols)


def format_colours(marks: Iterable[Mark]) -> str:
    """Write marks as the letters b, y and g."""
    return "".join("byg"[mark] for mark in marks)


def clues_for_answer(answer: str, guesses: Iterable[str]) -> Clues:
    """Return the clues of a board with this answer. A solved board takes no more guesses."""
    clues = []
    for guess in guesses:
        clues.append(Clue(guess, score(guess, answer)))
        if guess == answer:
            break
    return tuple(clues)


def is_solved(clues: Clues) -> bool:
    """Return whether a board's last clue is all green."""
    return bool(clues) and clues[-1].solved


def coloured_letters(clue: Clue) -> list[str]:
    """Return the letter of each green or yellow tile, including repeats."""
    return [letter for letter, mark in clue.tiles if mark is not Mark.ABSENT]


def exact_counts(clue: Clue) -> dict[str, int]:
    """Return how often the answer has each letter that got both a colour and a grey tile."""
    coloured = coloured_letters(clue)
    return {
        letter: coloured.count(letter)
        for letter, mark in clue.tiles
        if mark is Mark.ABSENT and letter in coloured
    }


def best_marks(clues: Iterable[Clue]) -> dict[str, Mark]:
    """Return the best mark that each guessed letter has had, which is the colour of its key."""
    best: dict[str, Mark] = {}
    for clue in clues:
        for letter, mark in clue.tiles:
            best[letter] = max(mark, best.get(letter, Mark.ABSENT))
    return best


# Clues that a user types into `wordle solve`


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
        message = _("The game is won before {word}.")
        raise InvalidColoursError(message.format(word=alphabet.upper(guess)))

    parts = colours.split(",")
    if len(parts) == len(boards):
        parts = [parts[board] for board in unsolved]
    if len(parts) != len(unsolved):
        message = ngettext(
            "{word} needs colours for {count} board, not {typed}.",
            "{word} needs colours for {count} boards, not {typed}.",
            len(boards),
        )
        raise InvalidColoursError(
            message.format(word=alphabet.upper(guess), count=len(boards), typed=len(parts))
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
    has_yellow_after_grey = (Mark.ABSENT, Mark.PRESENT) in pairwise(marks)
    if has_yellow_after_grey:
        message = _(
            "Those colours are impossible: a later {letter} cannot be yellow after a grey one."
        )
        raise InvalidColoursError(message.format(letter=capital))
    free_positions = len(not_green) - len(marks)
    if marks.count(Mark.PRESENT) > free_positions:
        message = _("Those colours are impossible: the yellow {letter} has nowhere else to go.")
        raise InvalidColoursError(message.format(letter=capital))
