"""What `solve`, `review` and `progress` keep: games played elsewhere, and the grades of games."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from wordle import __version__
from wordle.coach.setup import SolverConfig, make_solver, review_game
from wordle.core.game import Game
from wordle.core.puzzle import Puzzle
from wordle.core.record import GameKind, GameRecord, elsewhere_id
from wordle.files.cache import cached
from wordle.history.listing import HistoryEntry, list_games
from wordle.history.rows import game_key, timestamp
from wordle.history.store import History
from wordle.lexicon.vocabulary import vocabulary_of
from wordle.solver.advice import MAX_SCORE, GameGrade, Mistake


def save_elsewhere_game(
    history: History,
    config: SolverConfig,
    answers: Sequence[str],
    guesses: Sequence[str],
    day: date,
    helped: bool,
) -> tuple[str, GameRecord | None]:
    """Store a game from another Wordle. Return its name, and any game that it replaced."""
    puzzle = Puzzle.under(config.rules, answers, day)
    hints = (0,) if helped else ()  # `GameRecord.was_helped` reads this.
    game = Game(puzzle, tuple(guesses), hints)
    if not game.over:
        game = Game(puzzle, game.guesses, game.hints, given_up=True)
    spellings = tuple(config.vocabulary.spelling(answer) for answer in answers)
    now = datetime.now()
    record = GameRecord(
        id=elsewhere_id(day, config.rules),
        kind=GameKind.ELSEWHERE,
        source=config.vocabulary.source,
        begun=day,
        game=game,
        spellings=() if spellings == puzzle.answers else spellings,
        started=timestamp(now),
    )
    replaced = history.save_elsewhere(record, now)
    key = record.id, " ".join(puzzle.answers)
    return next(entry.name for entry in list_games(history) if game_key(entry.row) == key), replaced


def recent_games(history: History, limit: int) -> list[HistoryEntry]:
    """Return the last finished games on one board that count in the stats, oldest first."""
    entries = []
    for entry in list_games(history):
        row = entry.row
        is_counted = not (row.replay or entry.is_second_attempt or row.kind == GameKind.SPELLING)
        if row.ended is not None and is_counted and entry.record.game.rules.boards == 1:
            entries.append(entry)
            if len(entries) == limit:
                break
    return entries[::-1]


def grade_game(record: GameRecord) -> GameGrade:
    """Take the grade of a stored game from the cache, or else review the game, which is slow."""
    game = record.game

    def calculate() -> list[Any]:
        solver = make_solver(SolverConfig(vocabulary_of(record), game.rules), game.puzzle.answers)
        review = review_game(solver, game.puzzle.answers, game.guesses)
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
