"""Keeping a game that was played in another Wordle."""

from collections.abc import Sequence
from datetime import date, datetime

from wordle.coach.setup import SolverConfig
from wordle.core import kinds
from wordle.core.game import Game
from wordle.core.puzzle import Puzzle
from wordle.core.record import GameRecord, elsewhere_id
from wordle.core.translation import _
from wordle.history.listing import list_games
from wordle.history.rows import game_key, timestamp
from wordle.history.store import History, open_history
from wordle.terminal.console import print_notices


def finished_game(puzzle: Puzzle, guesses: Sequence[str], hints: tuple[int, ...] = ()) -> Game:
    """Return the game with these guesses. If they do not end it, it counts as given up."""
    game = Game(puzzle, tuple(guesses), hints)
    return game if game.over else Game(puzzle, game.guesses, hints, given_up=True)


def save_game(
    config: SolverConfig,
    answers: Sequence[str],
    guesses: Sequence[str],
    day: date | None,
    helped: bool,
) -> None:
    """Keep a game that was played elsewhere, and tell the user its name."""

    history = open_history(print_notices)
    day = day or date.today()
    name, replaced = _store(history, config, answers, guesses, day, helped)
    print_notices(_("Saved as {name}.").format(name=name))
    if replaced is not None:
        message = _("It replaces the game with the same date and answer: {guesses}.")
        old_guesses = config.rules.alphabet.upper(" ".join(replaced.game.guesses))
        print_notices(message.format(guesses=old_guesses))


def _store(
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
    game = finished_game(puzzle, guesses, hints)
    spellings = tuple(config.vocabulary.spelling(answer) for answer in answers)
    now = datetime.now()
    record = GameRecord(
        id=elsewhere_id(day, config.rules),
        kind=kinds.ELSEWHERE,
        source=config.vocabulary.source,
        begun=day,
        game=game,
        spellings=() if spellings == puzzle.answers else spellings,
        started=timestamp(now),
    )
    replaced = history.save_elsewhere(record, now)
    key = record.id, " ".join(puzzle.answers)
    return next(entry.name for entry in list_games(history) if game_key(entry.row) == key), replaced
