"""The rules with an example, for the live screen."""

from wordle.core.game import Game
from wordle.core.scoring import Clue, Mark, score
from wordle.ui import messages, tiles
from wordle.ui.text import wrap
from wordle.ui.theme import BOLD, Style


def help_page(game: Game, columns: int, style: Style) -> list[str]:
    example = Clue("stone", score("stone", "sheep"))
    tips = (
        "Enter plays, Backspace deletes and Ctrl-U clears the row.",
        "Every guess is saved, so you can leave and come back.",
    )
    return [
        style.effect("How to play", BOLD),
        "",
        *(line for text in messages.rules(game) for line in wrap(text, columns)),
        "",
        "If it were SHEEP, STONE would get:",
        "",
        tiles.clue_row(example, style),
        "",
        f"{tiles.small_tile('s', Mark.CORRECT, style)} is in the right place.",
        f"{tiles.small_tile('e', Mark.PRESENT, style)} is elsewhere in the word.",
        f"{tiles.small_tile('t', Mark.ABSENT, style)} is not in the word.",
        "",
        *(line for text in tips for line in wrap(text, columns)),
    ]
