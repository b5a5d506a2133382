"""The page that explains a game's rules and keys."""

from collections.abc import Mapping, Sequence

from wordle.core.alphabet import ENGLISH
from wordle.core.rules import Rules
from wordle.core.scoring import Clue, Mark
from wordle.core.translation import _
from wordle.terminal.keyboard import key_legend
from wordle.terminal.text import block_width, pad, stack, wrap, wrap_all
from wordle.terminal.theme import Style
from wordle.terminal.tiles import Tile, clue_row, inline_tile

_EXAMPLE = Clue("stone", "gbbby")
_KEY_COLUMN_GAP = 2


def help_page(
    rules: Rules,
    goal: Sequence[str],
    mode_keys: Mapping[str, str],
    message: str,
    columns: int,
    style: Style,
) -> list[str]:
    """Explain the goal, the colours and the keys, below the game's latest `message`."""
    meanings = {
        Tile("s", Mark.CORRECT): _("is in the right place."),
        Tile("e", Mark.PRESENT): _("is elsewhere in the word."),
        Tile("t", Mark.ABSENT): _("is not in the word."),
    }
    keys = {
        "Enter": _("play the guess"),
        _("Space"): _("leave a tile blank while you think"),
        _("Left, Right"): _("move within the row; also Home and End"),
        "Backspace": _("delete a letter; also Delete"),
        "Ctrl-U": _("clear the row"),
        **mode_keys,
    }
    if rules.boards > 1:
        goal = [*goal, key_legend(style)]
        keys[f"Tab  1-{rules.boards}"] = _("show one board on the keyboard")

    key_width = block_width(list(keys)) + _KEY_COLUMN_GAP
    key_lines = []
    for key, action in keys.items():
        first_line, *other_lines = wrap(action, columns - key_width)
        key_lines.append(pad(style.bold(key), key_width) + first_line)
        key_lines += [" " * key_width + line for line in other_lines]

    message_lines = wrap(message, columns) if message else []
    goal_lines = [style.bold(_("How to play")), *wrap_all(goal, columns)]
    example_lines = wrap(_("If the word were SHEEP, STONE would get:"), columns)
    example_lines.append(clue_row(_EXAMPLE, ENGLISH, style))
    meaning_lines = [
        f"{inline_tile(tile, ENGLISH, style)} {meaning}" for tile, meaning in meanings.items()
    ]
    return stack([message_lines, goal_lines, example_lines, meaning_lines, key_lines])
