"""The result of a stored game as text to post, and the options that say how it is written."""

from typing import NamedTuple

import click

from wordle.core.picks import NYT_FIRST_DAY
from wordle.core.record import GameRecord
from wordle.core.share import ASCII_SQUARES, puzzle_name, share_grid, share_title
from wordle.terminal.options import bundle
from wordle.terminal.theme import Style


class Sharing(NamedTuple):
    """How a shared result is written.

    Attributes:
        light: Whether it has white squares instead of black ones.
        spoiler: Whether it includes the guesses, marked as spoilers.
        ascii: Whether it has letters instead of emoji.
        short: Whether a result of several boards leaves out the grids.
        nyt: Whether the player says that a game from elsewhere was the New York Times's.
    """

    light: bool = False
    spoiler: bool = False
    ascii: bool = False
    short: bool = False
    nyt: bool = False


sharing_options = bundle(
    "sharing",
    Sharing,
    click.option("--light/--no-light", help="Share with white squares instead of black ones."),
    click.option(
        "--spoiler/--no-spoiler",
        help="Share the guesses too, as ||spoilers||, which Discord hides.",
    ),
    click.option("--ascii/--no-ascii", help="Share with G, Y and - instead of emoji."),
    click.option("--short/--no-short", help="Share several boards in a few lines, without grids."),
)


def result_text(record: GameRecord, sharing: Sharing, style: Style) -> str:
    """Return the text to share, with squares that the output can show."""
    game = record.game
    squares = ASCII_SQUARES if sharing.ascii else style.squares
    title = share_title(game, _shared_name(record, sharing), squares)
    if record.replay:
        title += " (replay)"
    grid = share_grid(game, squares, sharing.light, sharing.spoiler, sharing.short)
    return f"{title}\n\n{grid}"


def copy_result(record: GameRecord, sharing: Sharing, style: Style) -> str:
    """Copy the text to share, and return a sentence that says whether that worked."""
    from wordle.terminal import clipboard  # This imports subprocess, which is slow to load.

    # The clipboard gets emoji even if the terminal cannot show them.
    return clipboard.copy(result_text(record, sharing, style._replace(encoding="utf-8")))


def _shared_name(record: GameRecord, sharing: Sharing) -> str:
    """Name the puzzle, so that no other kind of game is mistaken for a daily or a challenge."""
    kind = record.kind
    if sharing.nyt:
        return f"{(record.begun - NYT_FIRST_DAY).days:,}"
    if kind.is_typed_in:
        # Any site may have set this word. A league would take a number, or a date as YYYY-MM-DD,
        # for the puzzle that everyone else played.
        return f"({record.begun:%b} {record.begun.day}, {record.begun.year})"
    has_own_name = kind.is_dated or kind.has_code or not kind.has_fixed_answer
    return puzzle_name(record.game) if has_own_name else kind.name
