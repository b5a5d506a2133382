"""The text that players paste elsewhere."""

from wordle.core import codes
from wordle.core.game import TRIES, Game

# Each is indexed by Mark.
SQUARES = "⬛🟨🟩"
CONTRAST_SQUARES = "⬛🟦🟧"
ASCII_SQUARES = "-YG"


def game_name(game: Game) -> str:
    """A daily's date; any other game's code, so that the reader can play the same word."""
    day = game.puzzle.day
    return day.isoformat() if day else codes.encode(game.puzzle.answer)


def share_text(game: Game, squares: str) -> str:
    tries = len(game.guesses) if game.won else "X"
    title = f"Wordle {game_name(game)} {tries}/{TRIES}{'*' if game.puzzle.hard else ''}"
    if hints := len(game.hints):
        title += f" ({hints} hint{'s' if hints > 1 else ''})"
    grid = ["".join(squares[mark] for mark in clue.marks) for clue in game.clues]
    return "\n".join([title, "", *grid])
