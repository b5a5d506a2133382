"""Wordle's rules, words and solver, for programs. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordle.core.alphabet import Alphabet
from wordle.core.game import Game, Puzzle
from wordle.core.refusal import Reason, Refusal
from wordle.core.rules import Rules, Strictness
from wordle.core.scoring import Clue, Mark, score

if TYPE_CHECKING:
    from wordle.app.adviser import Adviser
    from wordle.app.puzzles import (
        alphabet,
        answers,
        daily_puzzle,
        decode,
        guesses,
        is_word,
        languages,
        random_puzzle,
    )
    from wordle.core.advice import Advice, Remaining, Review, Suggestion, Turn
    from wordle.core.codes import encode
    from wordle.core.phrases import refusal_text
    from wordle.core.share import share_text

__all__ = [
    "Advice",
    "Adviser",
    "Alphabet",
    "Clue",
    "Game",
    "Mark",
    "Puzzle",
    "Reason",
    "Refusal",
    "Remaining",
    "Review",
    "Rules",
    "Strictness",
    "Suggestion",
    "Turn",
    "alphabet",
    "answers",
    "daily_puzzle",
    "decode",
    "encode",
    "guesses",
    "is_word",
    "languages",
    "random_puzzle",
    "refusal_text",
    "score",
    "share_text",
]
__version__ = "1.1.0"

_HOMES = ("core.codes", "core.phrases", "core.share", "app.puzzles", "core.advice", "app.adviser")


def __getattr__(name: str) -> object:
    """Every command begins by importing this package, so what it may not need waits until used."""
    for home in _HOMES if name in __all__ else ():
        value = getattr(import_module(f"wordle.{home}"), name, None)
        if getattr(value, "__module__", None) == f"wordle.{home}":
            return globals().setdefault(name, value)
    raise AttributeError(f"module 'wordle' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
