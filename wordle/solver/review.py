"""Grading a finished game: what each guess cost, and how kind its colours were."""

from dataclasses import replace

from wordle.core.advice import Review, Turn
from wordle.core.scoring import is_solved
from wordle.solver.one_board import WORK
from wordle.solver.solver import Boards, Solver

_MANY_WORDS = 200  # A turn with more words left than this uses all the work that it is allowed.
_FULL_TURNS = 4


def review(solver: Solver, boards: Boards) -> Review:
    """On each board, some word of the solver's must fit the clues."""
    guesses = [clue.guess for clue in max(boards, key=len)]
    stages = [[clues[:turn] for clues in boards] for turn in range(len(guesses) + 1)]
    left = [[len(solver.candidates(clues)) for clues in stage] for stage in stages]
    # Only a game of very poor guesses has many such turns, and they share the work.
    work = WORK * _FULL_TURNS // max(_FULL_TURNS, sum(max(counts) > _MANY_WORDS for counts in left))
    won = all(map(is_solved, boards))
    to_go = 0 if won else solver.best(boards, work).expected_guesses
    turns: list[Turn] = []
    for number, guess in reversed(list(enumerate(guesses))):
        best, played = solver.compare(stages[number], guess, work)
        if solver.rules.adversary:  # Its reply was certain, so the guess is worth what followed.
            played = replace(played, expected_guesses=1 + to_go)
        # The search is not exhaustive, so the player may have found the better word.
        if played.expected_guesses <= best.expected_guesses:
            best = played
        clues = tuple(clues[number] if number < len(clues) else None for clues in boards)
        before, after = (
            sum(count for count, clue in zip(counts, clues, strict=True) if clue)
            for counts in left[number : number + 2]
        )
        cost = played.expected_guesses - best.expected_guesses
        luck = played.expected_guesses - 1 - to_go
        turns.insert(0, Turn(guess, clues, before, after, best.word, cost, luck))
        to_go = best.expected_guesses
    return Review(to_go, tuple(turns), won)
