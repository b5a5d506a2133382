"""The stored games, a line each."""

from collections.abc import Sequence

from wordle.core.hints import hint_count
from wordle.core.record import GameRecord
from wordle.core.scoring import Mark
from wordle.core.share import score_text
from wordle.core.stats import counts_as_daily
from wordle.core.wording import plural
from wordle.ui.views.text import pad, width
from wordle.ui.views.theme import BOLD, Style

_WIDEST = 20  # A longer cell pushes its own line along, and not the whole column.


def history_table(games: Sequence[tuple[str, GameRecord, bool]], style: Style) -> list[str]:
    """Each game comes with its name, and whether a rival attempt counts in its place."""
    head = [style.effect(label, BOLD) for label in ("Date", "Name", "Result", "Word", "Notes")]
    rows = [head, *(_cells(*game, style) for game in games)]
    widths = [min(max(map(width, column)), _WIDEST) for column in zip(*rows, strict=True)]
    return ["  ".join(map(pad, row, widths)) for row in rows]


def _cells(name: str, record: GameRecord, rival: bool, style: Style) -> list[str]:
    game, day = record.game, record.game.puzzle.day
    result, words = style.tint_as("open", Mark.PRESENT), ""
    if game.over:
        result = score_text(game, style.squares)
        result = style.tint_as(result, Mark.CORRECT) if game.won else result
        words = game.rules.alphabet.upper(" ".join(record.spelled_answers))
    notes = (
        day and ("daily" if counts_as_daily(day, record.begun) else "caught up"),
        not game.over and plural(len(game.guesses), "guess", "guesses"),
        hint_count(game) and plural(hint_count(game), "hint"),
        game.given_up and "given up",
        record.replay and "replay",
        rival and "second attempt, not counted",
    )
    said = ", ".join(note for note in notes if isinstance(note, str))
    return [str(day or record.begun), name, result, words, said]
