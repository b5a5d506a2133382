"""The grades of stored games, which `progress` charts, and the reviews that they come from."""

from collections.abc import Callable
from dataclasses import astuple
from typing import Any

from wordle.coach.setup import review_game, solver_for_record
from wordle.core.record import GameRecord
from wordle.core.version import __version__
from wordle.files.cache import cached
from wordle.history.listing import HistoryEntry, list_games
from wordle.history.store import History
from wordle.solver.advice import MAX_SCORE, GameGrade, Mistake, Review


def recent_games(history: History, limit: int) -> list[HistoryEntry]:
    """Return the last finished games on one board that count in the stats, oldest first."""
    entries = []
    for entry in list_games(history):
        if (
            entry.counts
            and entry.record.kind.can_be_reviewed
            and entry.record.game.rules.boards == 1
        ):
            entries.append(entry)
            if len(entries) == limit:
                break
    return entries[::-1]


def review_record(record: GameRecord) -> Review:
    """Review a stored game with its own rules and words, and keep its grade for `progress`."""
    game = record.game
    review = review_game(solver_for_record(record), game.puzzle.answers, game.guesses)
    _cached_grade(record, lambda: review.grade)
    return review


def grade_game(record: GameRecord) -> GameGrade:
    """Take the grade of a stored game from the cache, or else calculate it, which is slow."""

    def calculate() -> GameGrade:
        from wordle.solver.review import grade  # This imports numpy.

        return grade(solver_for_record(record), record.game.boards)

    return _cached_grade(record, calculate)


def _cached_grade(record: GameRecord, calculate: Callable[[], GameGrade]) -> GameGrade:
    game = record.game

    def parse(values: Any) -> GameGrade:
        skill, luck_score, mistakes, turns = values
        for score in (luck_score, 0 if skill is None else skill):
            if type(score) is not int or not 0 <= score <= MAX_SCORE:
                raise ValueError("the cached score is not valid")
        if not all(type(turn) is int and 1 < turn <= len(game.guesses) for turn in turns):
            raise ValueError("the cached turns are not valid")
        return GameGrade(skill, luck_score, tuple(map(Mistake, mistakes)), tuple(turns))

    key = [
        __version__,
        repr(game.rules),
        record.source.lang,
        " ".join(game.puzzle.answers),
        " ".join(game.guesses),
        " ".join(record.source.custom_words),
    ]
    return cached("grade", key, lambda: astuple(calculate()), parse)
