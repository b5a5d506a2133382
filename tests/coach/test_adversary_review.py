"""Reviewing a session's game. The `review` command is tested in tests/cli/test_review.py."""

import pytest
from support import english, practice

from wordle.coach.setup import SolverConfig, make_solver, review_game


@pytest.mark.slow
def test_luck_plays_no_part_in_a_review_of_an_adversary_game():
    session = practice("fuzzy", "terns", adversary=True)
    while not session.game.over:
        remaining_words = session.game.puzzle.words
        session.submit(remaining_words[0])
    game = session.game

    solver = make_solver(SolverConfig(session.vocabulary, game.rules))
    review = review_game(solver, game.puzzle.answers, game.guesses)

    assert {turn.luck for turn in review.turns} == {0}
    assert review.turns[0].before == len(english.answers(5))
    # Without luck, the costs of the guesses account for every extra turn.
    total_cost = sum(turn.cost for turn in review.turns)
    assert review.expected_guesses + total_cost == game.won_in
