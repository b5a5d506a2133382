"""The charts of `wordle progress`."""

from wordle.coach.progress_view import GradedGame, progress_report
from wordle.solver.advice import GameGrade
from wordle.terminal.theme import Style


def graded_game(guesses, won):
    grade = GameGrade(skill=80, luck_score=50, mistakes=())
    return GradedGame("name", "2026-03-14", guesses, won, grade)


def test_a_win_in_ten_or_more_is_not_labelled_with_its_last_digit():
    games = [graded_game(9, won=True), graded_game(12, won=True), graded_game(12, won=False)]
    lines = progress_report(games, Style(), columns=79)
    assert "9 + X" in [line.strip() for line in lines]
