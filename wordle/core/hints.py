"""What a hint costs a game, and which letter is given away next."""

from dataclasses import replace
from typing import NamedTuple

from wordle.core.constraints import constraints_from_clues
from wordle.core.game import Game

_PER_TURN = 2  # How many words remain, then a good guess.


class Hint(NamedTuple):
    remaining: tuple[int | None, ...]  # The words that fit each board; None for a solved one.
    familiar: int  # How many of them all most people know.
    guess: str | None  # Only in a turn's second hint, and only if some word fits.


def hint_count(game: Game) -> int:
    return len(game.hints) + len(game.revealed)


def hints_this_turn(game: Game) -> int:
    return game.hints.count(len(game.guesses))


def record_hint(game: Game) -> Game:
    """Count a hint, unless it only repeats this turn's last one."""
    if hints_this_turn(game) >= _PER_TURN:
        return game
    return replace(game, hints=(*game.hints, len(game.guesses)))


def next_hint_position(game: Game) -> tuple[int, int] | None:
    """The first board and position whose letter the player lacks.

    An adversary has a letter to give only where all its words agree.
    """
    for board, (answer, clues) in enumerate(zip(game.puzzle.answers, game.boards, strict=True)):
        placed = dict(constraints_from_clues(clues).places)
        for position, letter in enumerate(answer):
            settled = all(word[position] == letter for word in game.puzzle.held)
            if settled and position not in placed and (board, position) not in game.revealed:
                return board, position
    return None


def reveal(game: Game, place: tuple[int, int]) -> Game:
    return replace(game, revealed=tuple(sorted({*game.revealed, place})))


def hinted_letters(game: Game, board: int) -> dict[int, str]:
    """The hinted letters of one board, by position."""
    answer = game.puzzle.answers[board]
    return {position: answer[position] for number, position in game.revealed if number == board}
