"""Wordle's rules, words and solver, for programs. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING

from wordle.core.version import __version__ as __version__

if TYPE_CHECKING:
    from wordle.api import (
        Adviser,
        alphabet,
        answers,
        daily_puzzle,
        decode,
        guesses,
        is_word,
        languages,
        meaning,
        random_puzzle,
        refusal_text,
        spelling,
    )
    from wordle.core.alphabet import Alphabet
    from wordle.core.codes import encode
    from wordle.core.game import Game, LetterHint, reveal_letter
    from wordle.core.puzzle import Puzzle
    from wordle.core.results import SharedResult, parse_results
    from wordle.core.rules import Reason, Refusal, Rules, Strictness
    from wordle.core.scoring import Clue, Mark, score
    from wordle.core.share import share_text
    from wordle.difficulty.estimate import Par, par
    from wordle.solver.advice import Advice, Hint, Remaining, Review, Suggestion, Turn

__all__ = [
    "Advice",
    "Adviser",
    "Alphabet",
    "Clue",
    "Game",
    "Hint",
    "LetterHint",
    "Mark",
    "Par",
    "Puzzle",
    "Reason",
    "Refusal",
    "Remaining",
    "Review",
    "Rules",
    "SharedResult",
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
    "meaning",
    "par",
    "parse_results",
    "random_puzzle",
    "refusal_text",
    "reveal_letter",
    "score",
    "share_text",
    "spelling",
]

# Every command begins by importing this package, so each name is imported only on first use.
_MODULES = {
    "Advice": "wordle.solver.advice",
    "Adviser": "wordle.api",
    "Alphabet": "wordle.core.alphabet",
    "Clue": "wordle.core.scoring",
    "Game": "wordle.core.game",
    "Hint": "wordle.solver.advice",
    "LetterHint": "wordle.core.game",
    "Mark": "wordle.core.scoring",
    "Par": "wordle.difficulty.estimate",
    "Puzzle": "wordle.core.puzzle",
    "Reason": "wordle.core.rules",
    "Refusal": "wordle.core.rules",
    "Remaining": "wordle.solver.advice",
    "Review": "wordle.solver.advice",
    "Rules": "wordle.core.rules",
    "SharedResult": "wordle.core.results",
    "Strictness": "wordle.core.rules",
    "Suggestion": "wordle.solver.advice",
    "Turn": "wordle.solver.advice",
    "alphabet": "wordle.api",
    "answers": "wordle.api",
    "daily_puzzle": "wordle.api",
    "decode": "wordle.api",
    "encode": "wordle.core.codes",
    "guesses": "wordle.api",
    "is_word": "wordle.api",
    "languages": "wordle.api",
    "meaning": "wordle.api",
    "par": "wordle.difficulty.estimate",
    "parse_results": "wordle.core.results",
    "random_puzzle": "wordle.api",
    "refusal_text": "wordle.api",
    "reveal_letter": "wordle.core.game",
    "score": "wordle.core.scoring",
    "share_text": "wordle.core.share",
    "spelling": "wordle.api",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module 'wordle' has no attribute {name!r}")
    value = getattr(import_module(_MODULES[name]), name)
    globals()[name] = value
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
