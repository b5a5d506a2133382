"""Having the solver play whole games. The answers decide only which colours come back."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordle.core.puzzle import adversary_reply
from wordle.core.scoring import Clue, Clues, is_solved, score
from wordle.solver.patterns import IntArray, marks_of
from wordle.solver.solver import Boards, Solver


def play_games(
    solver: Solver, games: Sequence[Sequence[str]], opener: str | None = None
) -> Iterator[tuple[int, list[str]]]:
    """Play each game, and yield its index with its guesses, in no particular order.

    A game is given as its answers, which must be among the solver's candidates. The solver goes on
    past the limit on tries. Games are played together for as long as they get the same colours, so
    each state is searched only once.
    """
    scorer = solver.scorer
    index_of_word = {word: index for index, word in enumerate(solver.allowed_guesses)}
    answer_indices = np.array([[index_of_word[answer] for answer in game] for game in games])

    def play_on(
        game_numbers: list[int], guesses: list[str], boards: Boards, candidates: Sequence[IntArray]
    ) -> Iterator[tuple[int, list[str]]]:
        """Continue these games with the last of the guesses, which is not yet on the boards."""
        guess = guesses[-1]
        candidate_patterns = [scorer.patterns_of(guess, words) for words in candidates]
        answer_patterns = [
            scorer.patterns_of(guess, answers).tolist()
            for answers in answer_indices[game_numbers].T
        ]
        # A game's outcome is the guess's pattern on each of its boards.
        games_by_outcome: dict[tuple[int, ...], list[int]] = {}
        for number, outcome in zip(game_numbers, zip(*answer_patterns, strict=True), strict=True):
            games_by_outcome.setdefault(outcome, []).append(number)

        for outcome, numbers in games_by_outcome.items():
            words_left = [
                words[patterns == pattern]
                for words, patterns, pattern in zip(
                    candidates, candidate_patterns, outcome, strict=True
                )
            ]
            if len(boards) == 1 and len(words_left[0]) <= 2:
                # Most states are like this, and need no search: the words are tried in order.
                last_words = solver.words_at(words_left[0])
                for number in numbers:
                    [answer] = games[number]
                    guesses_to_go = 0 if answer == guess else last_words.index(answer) + 1
                    yield number, [*guesses, *last_words[:guesses_to_go]]
                continue

            next_boards = [
                clues if is_solved(clues) else (*clues, Clue(guess, marks_of(pattern, len(guess))))
                for clues, pattern in zip(boards, outcome, strict=True)
            ]
            if all(map(is_solved, next_boards)):
                yield from ((number, list(guesses)) for number in numbers)
            else:
                next_guess = solver.best_guess(next_boards, candidates=words_left).word
                yield from play_on(numbers, [*guesses, next_guess], next_boards, words_left)

    board_count = solver.rules.boards
    all_words = solver.candidate_indices(())
    first_guess = opener or solver.first_guess()
    return play_on(
        list(range(len(games))), [first_guess], [()] * board_count, [all_words] * board_count
    )


def play_game(solver: Solver, answers: Sequence[str], opener: str | None = None) -> list[str]:
    """Play one game, and return its guesses. Against the adversary, `answers` is not used."""
    if not solver.rules.adversary:
        [(_, guesses)] = play_games(solver, [answers], opener)
        return guesses

    candidates = solver.candidates(())
    guess = opener or solver.first_guess()
    clues: Clues = ()
    while True:
        candidates = adversary_reply(candidates, guess)
        clues += (Clue(guess, score(guess, candidates[0])),)
        if is_solved(clues):
            return [clue.guess for clue in clues]
        guess = solver.best_guess([clues]).word
