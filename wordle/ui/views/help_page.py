"""The rules with an example, for the live screen."""

from wordle.core.alphabet import ENGLISH
from wordle.core.rules import Rules
from wordle.core.scoring import Clue, Mark, score
from wordle.ui.views import messages
from wordle.ui.views.keyboard import key_legend
from wordle.ui.views.text import wrap
from wordle.ui.views.theme import BOLD, Style
from wordle.ui.views.tiles import Tile, clue_row, small_tile

_TIPS = (
    "Enter plays, Backspace deletes and Ctrl-U clears the row. ! gives a hint, and + a letter. "
    "Ctrl-G gives up. Every guess is saved, so you can leave and come back."
)


def help_page(rules: Rules, notes: list[str], columns: int, style: Style) -> list[str]:
    """`notes` come first: what the game's own screen may have had to cut short."""
    example = Clue("stone", score("stone", "sheep"))
    meanings = (
        (Tile("s", Mark.CORRECT), "is in the right place."),
        (Tile("e", Mark.PRESENT), "is elsewhere in the word."),
        (Tile("t", Mark.ABSENT), "is not in the word."),
    )
    return [
        *(line for note in notes for line in (*wrap(note, columns), "")),
        style.effect("How to play", BOLD),
        "",
        *(line for text in messages.rules_in_words(rules) for line in wrap(text, columns)),
        "",
        "If it were SHEEP, STONE would get:",
        "",
        clue_row(example, ENGLISH, style),
        "",
        *(f"{small_tile(tile, ENGLISH, style)} {meaning}" for tile, meaning in meanings),
        *(["", *_keys(columns, style)] if rules.boards > 1 else []),
        "",
        *wrap(_TIPS, columns),
    ]


def _keys(columns: int, style: Style) -> list[str]:
    return wrap(key_legend(style), columns) if style.coloured else [key_legend(style)]
