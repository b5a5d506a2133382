"""Grading a finished game: what each guess cost, and how kind its colours were.

Guesses taken in a won game = expected at the start + total cost - total luck.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle.core.scoring import Clue
from wordle.solver.plan import WORK, Suggestion
from wordle.solver.solver import Clues, Solver

_MANY_WORDS = 200  # A turn with more words left than this uses all the work that it is allowed.
_FULL_TURNS = 4


@dataclass(frozen=True)
class Turn:
    clue: Clue
    before: int  # Words left.
    after: int
    best: str
    cost: float  # Expected guesses with the word played, less those with the best.
    luck: float  # Expected guesses saved by the colours that came.


@dataclass(frozen=True)
class Review:
    expected_guesses: float
    turns: Sequence[Turn]


def review(solver: Solver, clues: Clues) -> Review:
    """Some word of the solver's must fit the clues."""
    left = [len(solver.candidates(clues[:turn])) for turn in range(len(clues) + 1)]
    # Only a game of very poor guesses has many such turns, and they share the work.
    work = WORK * _FULL_TURNS // max(_FULL_TURNS, sum(count > _MANY_WORDS for count in left))
    pairs = [_best_and_played(solver, clues[:n], clue.guess, work) for n, clue in enumerate(clues)]
    # What was still to be expected at the start of each turn, and after the last one.
    to_go = [best.expected_guesses for best, _ in pairs]
    to_go.append(0 if clues[-1].solved else solver.best(clues, work).expected_guesses)
    turns = [
        Turn(
            clue=clues[turn],
            before=left[turn],
            after=left[turn + 1],
            best=best.word,
            cost=played.expected_guesses - to_go[turn],
            luck=played.expected_guesses - 1 - to_go[turn + 1],
        )
        for turn, (best, played) in enumerate(pairs)
    ]
    return Review(to_go[0], turns)


def _best_and_played(
    solver: Solver, clues: Clues, guess: str, work: int
) -> tuple[Suggestion, Suggestion]:
    best, played = solver.compare(clues, guess, work)
    # The search is not exhaustive, so the player may have found the better word.
    return (played if played.expected_guesses <= best.expected_guesses else best), played
