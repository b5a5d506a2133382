"""The charts of `wordle progress`."""

from wordle.core.advice import GameGrade
from wordle.ui.views.reports import GradedGame, progress_report
from wordle.ui.views.theme import Style


def graded_game(guesses, won):
    grade = GameGrade(skill=80, luck_score=50, mistakes=())
    return GradedGame("name", "2026-03-14", guesses, won, grade)


def test_a_win_in_ten_or_more_is_not_labelled_with_its_last_digit():
    games = [graded_game(9, won=True), graded_game(12, won=True), graded_game(12, won=False)]
    lines = progress_report(games, Style(), columns=79)
    assert "9 + X" in [line.strip() for line in lines]
