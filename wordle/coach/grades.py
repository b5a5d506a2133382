"""The grades of stored games, which `progress` charts."""

from typing import Any

from wordle.coach.setup import review_record
from wordle.core.record import GameRecord
from wordle.core.version import __version__
from wordle.files.cache import cached
from wordle.history.listing import HistoryEntry, list_games
from wordle.history.store import History
from wordle.solver.advice import MAX_SCORE, GameGrade, Mistake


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


def grade_game(record: GameRecord) -> GameGrade:
    """Take the grade of a stored game from the cache, or else review the game, which is slow."""
    game = record.game

    def calculate() -> list[Any]:
        review = review_record(record)
        # As for the skill, the first guess is left out.
        mistakes = [turn.mistake for turn in review.turns[1:] if turn.mistake]
        return [review.skill, review.luck_score, mistakes]

    def parse(values: Any) -> GameGrade:
        skill, luck_score, mistakes = values
        for score in (luck_score, 0 if skill is None else skill):
            if type(score) is not int or not 0 <= score <= MAX_SCORE:
                raise ValueError("the cached score is not valid")
        return GameGrade(skill, luck_score, tuple(map(Mistake, mistakes)))

    key = [
        __version__,
        repr(game.rules),
        record.source.lang,
        game.puzzle.answer,
        " ".join(game.guesses),
        " ".join(record.source.custom_words),
    ]
    return cached("review", key, calculate, parse)
