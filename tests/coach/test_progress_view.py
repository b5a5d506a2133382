"""The report of `wordle progress`."""

from support import game

from wordle.coach.progress_view import GradedGame, progress_report
from wordle.difficulty.estimate import Par
from wordle.solver.advice import GameGrade, Mistake
from wordle.terminal.theme import Style

PAR_4 = Par((0, 0, 0.25, 0.5, 0.25, 0, 0))


def graded_game(day, *mistakes):
    date = f"2026-03-{day:02}"
    grade = GameGrade(skill=60 + day, luck_score=day, mistakes=mistakes)
    return GradedGame(date, date, game("abide", "crane", "abide"), PAR_4, grade)


def report(games):
    return progress_report(games, Style(), columns=79)


def test_thirty_games_fit_the_width_each_with_its_date_and_values():
    lines = report([graded_game(day) for day in range(1, 31)])
    assert len(lines) <= 23
    assert max(len(line) for line in lines) <= 79
    text = " ".join(" ".join(lines).replace("▇", "").replace("#", "").split())
    for day in range(1, 31):
        assert f"03-{day:02} 2/6 4.0 {60 + day} {day} " in text
    assert "2.0 on average, with a loss as 7. Par, an estimate, is 4.0" in text


def test_the_most_frequent_mistake_is_the_one_in_the_most_games():
    games = [
        graded_game(1, *[Mistake.TRAP] * 4),
        graded_game(2, Mistake.IGNORED_CLUE),
        graded_game(3, Mistake.IGNORED_CLUE),
    ]
    assert "ignoring a clue, in 2 games: 2026-03-03, 2026-03-02" in " ".join(report(games))
