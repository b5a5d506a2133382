"""Judging guesses: how good each one was and why, and how lucky its colours were.

A `Position` judges any guess from the clues alone. `review` does that for each turn of a finished
game, and adds what the answers did to it. The reasons for a verdict are worked out from the words
that the player is shown, with the weights that the search used, so that they can be checked.
"""

import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from wordle.core.constraints import constraints_from_clues, find_violation
from wordle.core.scoring import Clue, Clues, is_solved
from wordle.solver import tuning
from wordle.solver.advice import (
    GREAT_SKILL,
    MAX_SCORE,
    NEGLIGIBLE_COST,
    Choice,
    GameGrade,
    Group,
    Grouping,
    Mistake,
    Odds,
    Review,
    Suggestion,
    Turn,
    Verdict,
    added_risk,
    common_words,
)
from wordle.solver.patterns import marks_of, pattern_of
from wordle.solver.simulate import play_game
from wordle.solver.solver import Boards, Solver
from wordle.solver.tuning import Effort

# A figure is given as a reason only if it differs by enough to show once it is rounded.
_NOTABLE_CHANCE = 0.02
_NOTABLE_WORDS = 0.1
_NOTABLE_RATIO = 1.05  # Leaving 19.3 words and not 18.8 does not explain a mistake.


class _Board:
    """The words that fit one unsolved board.

    Attributes:
        chances: Every word that fits, with its chance of being the answer, likeliest first.
        words: Those of them that a review counts.
    """

    def __init__(self, solver: Solver, clues: Clues, common: Collection[str]) -> None:
        self.clues = clues
        self._solver = solver
        self._common = common
        self._indices = solver.candidate_indices(clues)
        weights = solver.weights_at(self._indices)
        chances = (weights / weights.sum()).tolist()
        self.chances = dict(zip(solver.words_at(self._indices), chances, strict=True))
        self.words = {word: self.chances[word] for word in self._counted(list(self.chances))}

    def grouping(self, guess: str) -> Grouping:
        """Sort the counted words by the colours that they would give the guess."""
        groups = []
        for pattern, fitting in self._sort_by_pattern(guess).items():
            if words := tuple(word for word in fitting if word in self.words):
                clue = Clue(guess, marks_of(pattern, len(guess)))
                groups.append(Group(clue, words, sum(self.chances[word] for word in words)))
        groups.sort(key=lambda group: -len(group.words))
        if self._solver.rules.adversary:
            # It keeps the largest group, so it lets a guess win only if no other word fits.
            is_last_word = list(self.chances) == [guess]
            left = 0 if is_last_word else len(groups[0].words)
            return Grouping(tuple(groups), float(is_last_word), left)
        total = sum(group.chance * len(group.words) for group in groups if not group.clue.solved)
        mean_left = total / sum(self.words.values())
        return Grouping(tuple(groups), self.chances.get(guess, 0.0), mean_left)

    def outcomes(self, guess: str) -> dict[int, tuple[int, float]]:
        """For each pattern that the guess can get, return the words left and the chance."""
        return {
            pattern: (
                0 if words == [guess] else len(self._counted(words)),
                sum(self.chances[word] for word in words),
            )
            for pattern, words in self._sort_by_pattern(guess).items()
        }

    def learns_nothing_from(self, guess: str) -> bool:
        """Return whether every word that fits gives the same colours, and the guess cannot win."""
        return guess not in self.chances and len(self._sort_by_pattern(guess)) == 1

    def _sort_by_pattern(self, guess: str) -> dict[int, list[str]]:
        patterns = self._solver.scorer.patterns_of(guess, self._indices).tolist()
        groups: dict[int, list[str]] = {}
        for word, pattern in zip(self.chances, patterns, strict=True):
            groups.setdefault(pattern, []).append(word)
        return groups

    def _counted(self, words: list[str]) -> list[str]:
        """Keep the common words. If there are none, keep all but the offensive ones."""
        return (
            [word for word in words if word in self._common]
            or [word for word in words if word not in self._solver.words.avoided]
            or words[:1]
        )


class Position:
    """A game at the moment before a guess. The search for the best guess is made only once.

    Args:
        solver: A solver for the game's rules and words.
        boards: The clues so far. Some word must fit each board, and one must be unsolved.
        effort: How hard to search, if not as hard as the solver usually does.
    """

    def __init__(self, solver: Solver, boards: Boards, effort: Effort | None = None) -> None:
        self._solver = solver
        self._clues = boards
        self._is_last_try = solver.rules.tries_left(max(map(len, boards))) == 1
        common = common_words(solver.words)
        self._boards = {
            number: _Board(solver, clues, common)
            for number, clues in enumerate(boards, 1)
            if not is_solved(clues)
        }
        candidates = [solver.candidate_indices(clues) for clues in boards]
        self._plan = solver.make_plan(boards, candidates, effort or solver.effort)

    @property
    def words(self) -> dict[int, Mapping[str, float]]:
        """The same as `Verdict.words`."""
        return {number: board.words for number, board in self._boards.items()}

    @cached_property
    def _suggestions(self) -> list[Suggestion]:
        return self._solver.suggest(self._plan, self._clues, 1)

    @cached_property
    def best_familiar(self) -> Choice:
        """The best guess that most people know, or the very best if no such word can be played."""
        familiar = self._solver.familiar_alternative(self._plan, self._clues, self._suggestions)
        return self._describe(familiar or self._suggestions[0])

    def judge(self, guess: str, expected_guesses: float | None = None) -> Verdict:
        """Judge a guess. Pass its `expected_guesses` if hindsight has shown them exactly."""
        best = self._suggestions[0]
        familiar = self.best_familiar
        played = self._describe(self._rate(guess))
        if expected_guesses is not None:
            played = replace(played, expected_guesses=expected_guesses)
        cost, risk = self._losses(played, best)
        # The search is not exhaustive, so the player may even have found a better word.
        better = self._describe(best) if cost or risk else None
        recommended = None
        is_beaten = any(self._losses(played, familiar))
        if better and is_beaten and self._solver.is_familiar(familiar.word):
            better, recommended = familiar, familiar.word

        ignored = None
        if len(self._boards) == 1:
            [board] = self._boards.values()
            ignored = find_violation(guess, constraints_from_clues(board.clues))
        # A player is blamed only for what a word that they know would have done better.
        skill_by_familiar = self._skill(played, familiar) if recommended else MAX_SCORE
        is_risky = bool(recommended) and added_risk(played, familiar) >= tuning.MISTAKE_RISK
        is_mistake = skill_by_familiar < tuning.MISTAKE_SKILL or is_risky
        reason = None
        if skill_by_familiar < GREAT_SKILL or is_mistake:
            reason = self._find_reason(played, familiar, ignores_clue=ignored is not None)
        return Verdict(
            guess=guess,
            words=self.words,
            before=sum(len(board.chances) for board in self._boards.values()),
            played=played,
            better=better,
            best=best.word if better else guess,
            recommended=recommended,
            cost=cost,
            risk=risk,
            skill=self._skill(played, best),
            ignored=ignored,
            reason=reason,
            mistake=reason if is_mistake else None,
        )

    def odds(self, clues: Sequence[Clue | None]) -> Odds:
        """Count the words that a guess's real clues left, and compare that with what it risked."""
        left = 0
        chances: Mapping[int, float] = {0: 1.0}  # By the number of words left on all the boards.
        for number, board in self._boards.items():
            clue = clues[number - 1]
            assert clue is not None
            outcomes = board.outcomes(clue.guess)
            left += outcomes[pattern_of(clue.marks)][0]
            combined: dict[int, float] = {}
            for count, chance in outcomes.values():
                for total, its_chance in chances.items():
                    combined[total + count] = combined.get(total + count, 0) + its_chance * chance
            chances = combined
        if self._solver.rules.adversary:
            return Odds(left, fewer=0, more=0)  # Its reply is certain.
        return Odds(
            left,
            fewer=sum(chance for total, chance in chances.items() if total < left),
            more=sum(chance for total, chance in chances.items() if total > left),
        )

    def _rate(self, guess: str) -> Suggestion:
        for known in (*self._suggestions, self.best_familiar):
            if known.word == guess:
                return known
        if self._solver.uses_openers(self._clues):
            return self._plan.rate_opener(guess)
        return self._plan.rate(guess)

    def _describe(self, guess: Suggestion) -> Choice:
        boards = {number: board.grouping(guess.word) for number, board in self._boards.items()}
        return Choice(guess.word, guess.expected_guesses, boards, win_chance=guess.win_chance)

    def _losses(self, played: Suggestion, other: Suggestion) -> tuple[float, float]:
        """Return the guesses, and the chance of winning, that a guess loses against another."""
        cost = played.expected_guesses - other.expected_guesses
        # The search plays on after the last try, but the player cannot, so only the chance counts.
        is_best_last_try = self._is_last_try and self._chance(played) >= self._chance(other)
        is_safer = added_risk(other, played) > 0
        if cost < NEGLIGIBLE_COST or is_best_last_try or is_safer:
            cost = 0.0
        return cost, added_risk(played, other)

    def _chance(self, guess: Suggestion) -> float:
        return sum(board.chances.get(guess.word, 0) for board in self._boards.values())

    def _skill(self, played: Suggestion, other: Suggestion) -> int:
        """Score a guess by the worse of two losses: a guess wasted, or a chance of winning lost."""
        cost, risk = self._losses(played, other)
        if cost == 0 and risk == 0:
            return MAX_SCORE
        if self._reveals_nothing(played.word):
            return 0
        share_of_win_given_up = risk / other.win_chance if other.win_chance else 0
        skill = round(MAX_SCORE * (1 - max(cost, share_of_win_given_up)))
        return min(max(skill, 0), MAX_SCORE - 1)

    def _reveals_nothing(self, guess: str) -> bool:
        return all(board.learns_nothing_from(guess) for board in self._boards.values())

    def _find_reason(self, played: Choice, better: Choice, ignores_clue: bool) -> Mistake:
        """Name the main way in which one guess is worse than another. The figures must show it."""
        pairs = [(played.boards[number], better.boards[number]) for number in self._boards]
        added_chance = self._chance(better) - self._chance(played)
        is_likelier = any(b.chance - a.chance >= _NOTABLE_CHANCE for a, b in pairs)
        # Each guess divides the words left, so the boards are compared by ratio.
        ratio = math.prod((1 + a.mean_left) / (1 + b.mean_left) for a, b in pairs)
        leaves_more = ratio > _NOTABLE_RATIO and any(
            a.mean_left - b.mean_left > _NOTABLE_WORDS for a, b in pairs
        )

        # Being the answer saves a guess at least, so the chance of that may explain the cost.
        cost, risk = self._losses(played, better)
        chance_explains_it = not leaves_more or (added_chance >= cost / 2 and risk == 0)
        if added_chance > 0 and (self._is_last_try or (is_likelier and chance_explains_it)):
            return Mistake.IGNORED_CLUE if ignores_clue else Mistake.LESS_LIKELY
        if self._reveals_nothing(played.word):
            return Mistake.NOTHING_NEW
        if not leaves_more:
            return Mistake.RISKY if risk > cost else Mistake.HARD_GROUPS
        largest = pairs[0][0].groups[0].words
        if (
            len(pairs) == 1
            and _is_trap(played.word, largest)
            and not _is_trap(better.word, largest)
        ):
            return Mistake.TRAP
        return Mistake.WEAK_SPLIT


def _is_trap(guess: str, words: Sequence[str]) -> bool:
    """Return whether several of the words, and half at least, are the guess but for one letter."""
    positions: Counter[int] = Counter()
    for word in words:
        differing = [index for index, letter in enumerate(word) if letter != guess[index]]
        if len(differing) == 1:
            positions.update(differing)
    return max(positions.values(), default=0) >= max(2, len(words) / 2)


def review(solver: Solver, boards: Boards, answers: Sequence[str]) -> Review:
    """Review the clues of a finished game.

    The answers must be among the solver's candidates. They are used only for its own game.
    """
    turns, expected_guesses = _review_turns(solver, boards, first_turn=0)
    own_game = tuple(play_game(solver, answers, opener=turns[0].guess))
    return Review(expected_guesses, turns, all(map(is_solved, boards)), own_game)


def grade(solver: Solver, boards: Boards) -> GameGrade:
    """Return the same as `review(...).grade`, without the slow search for the first guess."""
    later_turns, _ = _review_turns(solver, boards, first_turn=1)
    first_odds = Position(solver, [()] * len(boards)).odds([clues[0] for clues in boards])
    return GameGrade.of(first_odds, later_turns)


def _review_turns(
    solver: Solver, boards: Boards, first_turn: int
) -> tuple[tuple[Turn, ...], float]:
    """Review the turns from this index on. Also return the guesses that the best play needs."""
    guesses = [clue.guess for clue in max(boards, key=len)]
    effort = _effort_per_turn(solver, boards)
    common = common_words(solver.words)
    # A turn's `luck` depends on how many guesses were needed after it, so the turns go backwards.
    won = all(map(is_solved, boards))
    guesses_to_go = 0 if won else solver.best_guess(boards, effort).expected_guesses
    turns: list[Turn] = []
    for index in reversed(range(first_turn, len(guesses))):
        position = Position(solver, [clues[:index] for clues in boards], effort)
        # The adversary's reply was certain, so the guess is worth exactly what followed it.
        hindsight = 1 + guesses_to_go if solver.rules.adversary else None
        verdict = position.judge(guesses[index], hindsight)
        new_clues = tuple(clues[index] if index < len(clues) else None for clues in boards)
        boards_after = [clues[: index + 1] for clues in boards if index < len(clues)]
        words_after = [word for clues in boards_after for word in solver.candidates(clues)]
        turn = Turn(
            **vars(verdict),
            clues=new_clues,
            after=len(words_after),
            luck=verdict.played.expected_guesses - 1 - guesses_to_go,
            odds=position.odds(new_clues),
            only_unlikely_left=common.isdisjoint(words_after),
        )
        turns.insert(0, turn)
        guesses_to_go = verdict.played.expected_guesses - verdict.cost
    return tuple(turns), guesses_to_go


def _effort_per_turn(solver: Solver, boards: Boards) -> Effort:
    """Reduce the effort if the game has so many slow turns that the review would take too long."""
    slow_turns = 0
    for turn in range(1, max(map(len, boards)) + 1):
        most_words = max(len(solver.candidate_indices(clues[:turn])) for clues in boards)
        slow_turns += most_words > tuning.REVIEW_MANY_WORDS
    full_turns = tuning.REVIEW_FULL_TURNS
    return solver.effort.scaled(full_turns / max(full_turns, slow_turns))
