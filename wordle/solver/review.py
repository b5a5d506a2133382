"""Grading a finished game: how good each guess was, and how lucky its colours were.

`Turn.likely` is not the solver's set of likely words. It has the candidates that a player would
think of, which are the familiar ones.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from wordle.core.constraints import constraints_from_clues, find_violation
from wordle.core.scoring import Clues, is_solved
from wordle.solver import tuning
from wordle.solver.advice import (
    MAX_SCORE,
    NEGLIGIBLE_COST,
    Mistake,
    Remaining,
    Review,
    Suggestion,
    Turn,
    added_risk,
)
from wordle.solver.patterns import pattern_of
from wordle.solver.simulate import play_game
from wordle.solver.solver import Boards, Comparison, Solver
from wordle.solver.tuning import Effort

# Numbers of guesses are compared in whole hundredths, so that equal outcomes tie.
_HUNDREDTHS = 100
_AVERAGE_LUCK = 50


class _Outcomes(NamedTuple):
    """What a guess can do to one board. Guesses to go are in hundredths.

    Attributes:
        chances: The chance of each number of guesses to go.
        actual: The number that the guess really left.
        reveals_nothing: Whether every word that fitted gives the same colours, and none wins.
    """

    chances: Mapping[int, float]
    actual: int
    reveals_nothing: bool


def review(solver: Solver, boards: Boards, answers: Sequence[str]) -> Review:
    """Review the clues of a finished game.

    The answers must be among the solver's candidates. They are used only for its own game.
    """
    guesses = [clue.guess for clue in max(boards, key=len)]
    # Entry n of each list describes the game after n guesses.
    boards_by_turn = [[clues[:turn] for clues in boards] for turn in range(len(guesses) + 1)]
    remaining = [[solver.remaining(clues) for clues in at_turn] for at_turn in boards_by_turn]
    effort = _effort_per_turn(solver.effort, remaining)

    # A turn's luck depends on how many guesses were needed after it, so the turns go backwards.
    won = all(map(is_solved, boards))
    guesses_to_go = 0 if won else solver.best_guess(boards, effort).expected_guesses
    turns: list[Turn] = []
    for index in reversed(range(len(guesses))):
        comparison = solver.compare(boards_by_turn[index], guesses[index], effort)
        if solver.rules.adversary:
            # Its reply was certain, so the guess is worth exactly what followed it.
            played = replace(comparison.played, expected_guesses=1 + guesses_to_go)
            comparison = comparison._replace(played=played)
        before, after = remaining[index : index + 2]
        turn = _grade_turn(
            solver, boards_by_turn[index + 1], comparison, before, after, guesses_to_go
        )
        turns.insert(0, turn)
        guesses_to_go = comparison.played.expected_guesses - turn.cost

    own_game = tuple(play_game(solver, answers, opener=guesses[0]))
    return Review(guesses_to_go, tuple(turns), won, own_game)


def _effort_per_turn(effort: Effort, remaining: Sequence[Sequence[Remaining]]) -> Effort:
    """Reduce the effort if the game has so many slow turns that the review would take too long."""
    slow_turns = [
        boards
        for boards in remaining[1:]
        if any(len(board.candidates) > tuning.REVIEW_MANY_WORDS for board in boards)
    ]
    return effort.scaled(tuning.REVIEW_FULL_TURNS / max(tuning.REVIEW_FULL_TURNS, len(slow_turns)))


def _grade_turn(
    solver: Solver,
    boards: Boards,
    comparison: Comparison,
    before: Sequence[Remaining],
    after: Sequence[Remaining],
    guesses_to_go: float,
) -> Turn:
    """Grade the last guess on the boards. `guesses_to_go` is what the best play needs after it."""
    played = comparison.played
    best = comparison.best
    open_boards = [number for number, board in enumerate(before) if not board.solved]
    # These are the words that a player would have been thinking of, on each open board.
    words_in_mind = [before[number].familiar or before[number].rare for number in open_boards]
    outcomes = [
        _possible_outcomes(solver, boards[n], comparison.guesses_to_go_after) for n in open_boards
    ]

    cost = _extra_guesses(played, best)
    risk = added_risk(played, best)
    # The search is not exhaustive, so the player may even have found a better word.
    if cost == 0 and risk == 0:
        best = played
    familiar_best = None
    if best is not played and comparison.familiar and _is_better(comparison.familiar, played):
        familiar_best = comparison.familiar.word
    if best is not played and solver.is_familiar(best.word):
        recommended: str | None = best.word
    else:
        recommended = familiar_best

    ignored = None
    if len(open_boards) == 1:
        ignored = find_violation(played.word, constraints_from_clues(boards[open_boards[0]][:-1]))
    reveals_nothing = all(each.reveals_nothing for each in outcomes)

    turn = Turn(
        guess=played.word,
        clues=tuple(boards[n][-1] if n in open_boards else None for n in range(len(boards))),
        before=sum(len(before[number].candidates) for number in open_boards),
        after=sum(len(after[number].candidates) for number in open_boards),
        best=best.word,
        cost=cost,
        luck=played.expected_guesses - 1 - guesses_to_go,
        likely=tuple(word for words in words_in_mind for word in words),
        familiar_after=sum(len(after[number].familiar) for number in open_boards),
        familiar_best=familiar_best,
        ignored=ignored,
        split=solver.split(played.word, words_in_mind),
        best_split=solver.split(best.word, words_in_mind),
        skill=0 if reveals_nothing else _skill(cost, risk, best),
        luck_score=_AVERAGE_LUCK if solver.rules.adversary else _luck_score(outcomes),
        risk=risk,
        win_chance=best.win_chance,
        recommended=recommended,
        mistake=None,
    )
    return replace(turn, mistake=_classify_mistake(turn, len(open_boards)))


def _extra_guesses(guess: Suggestion, best: Suggestion) -> float:
    """Return how many more guesses it takes than the best on average, which is a Turn's `cost`."""
    difference = guess.expected_guesses - best.expected_guesses
    return difference if difference >= NEGLIGIBLE_COST else 0.0


def _is_better(one: Suggestion, other: Suggestion) -> bool:
    """A guess that is likelier to win is better. Otherwise, the one that needs fewer guesses is."""
    if added_risk(other, one) > 0:
        return True
    return _extra_guesses(other, one) > 0 and added_risk(one, other) == 0


def _skill(cost: float, risk: float, best: Suggestion) -> int:
    """Score a guess by the worse of two losses: a guess wasted, or a chance of winning lost."""
    if cost == 0 and risk == 0:
        return MAX_SCORE
    share_of_win_given_up = risk / best.win_chance if best.win_chance else 0
    skill = round(MAX_SCORE * (1 - max(cost, share_of_win_given_up)))
    return min(max(skill, 0), MAX_SCORE - 1)


def _classify_mistake(turn: Turn, open_board_count: int) -> Mistake | None:
    if turn.skill >= tuning.MISTAKE_SKILL:
        return None
    if open_board_count > 1:
        return Mistake.WEAK_SPLIT
    best_is_likely_answer = turn.best in turn.likely
    if turn.ignored is not None:
        # Ignoring a clue is a good way to test more letters, so it is called the mistake only if
        # a likely answer was the best guess, or if it revealed nothing.
        reveals_nothing = turn.split.groups == 1
        return (
            Mistake.IGNORED_CLUE if best_is_likely_answer or reveals_nothing else Mistake.WEAK_SPLIT
        )
    if turn.guess not in turn.likely and best_is_likely_answer:
        return Mistake.RARE_WORD
    # It was probably a trap if there are several similar words, at least half as many as there
    # are words in the largest group that the guess left.
    similar_words = [word for word in turn.likely if _differ_by_one_letter(word, turn.guess)]
    if len(similar_words) >= 2 and len(similar_words) >= turn.split.largest / 2:
        return Mistake.TRAP
    return Mistake.WEAK_SPLIT


def _differ_by_one_letter(word: str, other: str) -> bool:
    differences = [pair for pair in zip(word, other, strict=True) if pair[0] != pair[1]]
    return len(differences) == 1


# Luck


def _possible_outcomes(
    solver: Solver, clues: Clues, guesses_to_go_after: Mapping[int, float]
) -> _Outcomes:
    """List what the last guess could have done to a board.

    For a pattern that is not in `guesses_to_go_after`, the guesses are estimated from its entropy.
    """
    scorer = solver.scorer
    candidates = solver.candidate_indices(clues[:-1])
    weights = solver.weights_at(candidates).astype(np.float64)
    patterns, groups = np.unique(
        scorer.patterns_of(clues[-1].guess, candidates), return_inverse=True
    )
    group_weights = np.bincount(groups, weights)
    shares = weights / group_weights[groups]
    entropies = np.bincount(groups, -shares * np.log2(shares))

    guesses_to_go = {}
    for pattern, entropy in zip(patterns.tolist(), entropies.tolist(), strict=True):
        if pattern == scorer.solved_pattern:
            mean = 0.0
        elif pattern in guesses_to_go_after:
            mean = guesses_to_go_after[pattern]
        else:
            mean = 1 + tuning.GUESSES_FOR_FIRST_BIT * min(entropy, 1)
            mean += tuning.GUESSES_PER_LATER_BIT * max(entropy - 1, 0)
        guesses_to_go[pattern] = round(mean * _HUNDREDTHS)

    chances: dict[int, float] = {}
    for count, weight in zip(guesses_to_go.values(), group_weights.tolist(), strict=True):
        chances[count] = chances.get(count, 0) + weight / weights.sum()
    reveals_nothing = len(patterns) == 1 and not clues[-1].solved
    return _Outcomes(chances, guesses_to_go[pattern_of(clues[-1].marks)], reveals_nothing)


def _luck_score(boards: Sequence[_Outcomes]) -> int:
    """Return the percentage chance that the boards would have been left with more guesses to go.

    An equal outcome counts as half.
    """
    total_chances: Mapping[int, float] = {0: 1.0}
    for board in boards:
        combined: dict[int, float] = {}
        for total, total_chance in total_chances.items():
            for count, chance in board.chances.items():
                combined[total + count] = combined.get(total + count, 0) + total_chance * chance
        total_chances = combined

    actual = sum(board.actual for board in boards)
    worse = sum(chance for total, chance in total_chances.items() if total > actual)
    return min(round(100 * float(worse + total_chances[actual] / 2)), MAX_SCORE)
