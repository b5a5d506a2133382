"""Wordle's rules, for programs. Only the names in `__all__` are public."""

from wordle.core.game import Game, Puzzle
from wordle.core.refusal import Reason, Refusal
from wordle.core.scoring import Clue, Mark, score

__all__ = ["Clue", "Game", "Mark", "Puzzle", "Reason", "Refusal", "score"]
__version__ = "1.0.0"
