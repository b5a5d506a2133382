"""The grid, for the screen and for the clipboard."""

from wordle.core.game import Game
from wordle.core.share import share_text


def copy_grid(game: Game, squares: str) -> str:
    """Returns a sentence on what happened."""
    from wordle.system import clipboard  # subprocess is slow to load.

    return clipboard.copy(share_text(game, squares))
