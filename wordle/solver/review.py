"""Grading a finished game: what each guess cost and why, and how kind its colours were."""

from collections.abc import Sequence
from dataclasses import replace

from wordle.core.advice import NEGLIGIBLE_COST, Review, Turn
from wordle.core.constraints import constraints_from_clues, find_violation
from wordle.core.game import adversary_reply
from wordle.core.scoring import Clue, Clues, is_solved, score
from wordle.solver.solver import Boards, Solver

_MANY_WORDS = 200  # A turn with more words left than this uses all the work that it is allowed.
_FULL_TURNS = 3


def review(solver: Solver, boards: Boards, answers: Sequence[str]) -> Review:
    """The answers must be among the solver's. They only serve to play its own game."""
    guesses = [clue.guess for clue in max(boards, key=len)]
    stages = [[clues[:turn] for clues in boards] for turn in range(len(guesses) + 1)]
    left = [list(map(solver.remaining, stage)) for stage in stages]
    # Only a game of very poor guesses has many such turns, and they share the work.
    hard_turns = sum(any(len(it.candidates) > _MANY_WORDS for it in stage) for stage in left[1:])
    share = _FULL_TURNS / max(_FULL_TURNS, hard_turns)
    effort = replace(
        solver.effort,
        work=int(solver.effort.work * share),
        rescue=int(solver.effort.rescue * share),
        proof=int(solver.effort.proof * share),
    )
    won = all(map(is_solved, boards))
    to_go = 0 if won else solver.best(boards, effort).expected_guesses
    turns: list[Turn] = []
    for number, guess in reversed(list(enumerate(guesses))):
        best, familiar, played = solver.compare(stages[number], guess, effort)
        if solver.rules.adversary:  # Its reply was certain, so the guess is worth what followed.
            played = replace(played, expected_guesses=1 + to_go)
        # The search is not exhaustive, so the player may have found the better word.
        if played.expected_guesses < best.expected_guesses + NEGLIGIBLE_COST:
            best = played
        if familiar and played.expected_guesses < familiar.expected_guesses + NEGLIGIBLE_COST:
            familiar = None
        still_open = [n for n, clues in enumerate(boards) if number < len(clues)]
        before, after = ([stage[n] for n in still_open] for stage in left[number : number + 2])
        likely = [board.familiar or board.likeliest for board in before]
        known = constraints_from_clues(
            stages[number][still_open[0]] if len(still_open) == 1 else ()
        )
        turn = Turn(
            guess=guess,
            clues=tuple(clues[number] if number < len(clues) else None for clues in boards),
            before=sum(len(board.candidates) for board in before),
            after=sum(len(board.candidates) for board in after),
            best=best.word,
            cost=played.expected_guesses - best.expected_guesses,
            luck=played.expected_guesses - 1 - to_go,
            likely=tuple(word for words in likely for word in words),
            familiar_after=sum(len(board.familiar) for board in after),
            familiar_best=familiar.word if familiar and best is not played else None,
            ignored=find_violation(guess, known),
            split=solver.split(guess, likely),
            best_split=solver.split(best.word, likely),
        )
        turns.insert(0, turn)
        to_go = best.expected_guesses
    return Review(to_go, tuple(turns), won, _own_game(solver, guesses[0], answers))


def _own_game(solver: Solver, opener: str, answers: Sequence[str]) -> tuple[str, ...]:
    if not solver.rules.adversary:
        return tuple(next(solver.play([answers], opener))[1])
    held, guess = solver.candidates(()), opener
    clues: Clues = ()
    while True:
        held = adversary_reply(held, guess)
        clues += (Clue(guess, score(guess, held[0])),)
        if is_solved(clues):
            return tuple(clue.guess for clue in clues)
        guess = solver.best([clues]).word
