"""The two full-screen pages that are not part of a game: the help page and the home screen."""

from collections.abc import Sequence
from typing import NamedTuple

from wordle.core.alphabet import ENGLISH
from wordle.core.rules import Rules
from wordle.core.scoring import Clue, Mark
from wordle.core.translation import _
from wordle.ui.views import messages
from wordle.ui.views.frame import WindowSize, centred_frame, key_labels_line
from wordle.ui.views.keyboard import key_legend
from wordle.ui.views.text import block, block_width, pad, stack, table, wrap, wrap_all
from wordle.ui.views.theme import BOLD, REVERSE, Style
from wordle.ui.views.tiles import (
    TILE_3X1,
    TILE_5X3,
    Tile,
    clue_row,
    clue_tiles,
    draw_row,
    inline_tile,
)

_EXAMPLE = Clue("stone", "gbbby")
_LOGO = Clue("wordle", "gybgyg")
_KEY_COLUMN_GAP = 2
# These are the logo's size and the gap between sections, from the roomiest choice to the tightest.
_LOGO_SIZES_AND_GAPS = ((TILE_5X3, 1), (TILE_3X1, 1), (TILE_3X1, 0))


def help_page(rules: Rules, message: str, columns: int, style: Style) -> list[str]:
    """Explain the rules and the keys. `message` goes first, as the game may have cut it off."""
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
        "!  +": _("get a hint; get a letter"),
        "*  Ctrl-G": _("give up"),
        "Ctrl-C": _("leave; the game is saved"),
    }
    goal = messages.rules_in_words(rules)
    if rules.boards > 1:
        goal.append(key_legend(style))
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


class MenuItem(NamedTuple):
    """One line of the home screen: its key, its action, and a remark such as the daily's state."""

    key: str
    label: str
    status: str = ""


def home_frame(
    summary: str, items: Sequence[MenuItem], selected: int, window: WindowSize, style: Style
) -> list[str]:
    """Draw the home screen, with as much of its decoration as fits."""
    columns = window.usable_columns
    rows = []
    for index, item in enumerate(items):
        is_selected = index == selected
        pointer = style.graphics("›") if is_selected else " "
        key = style.effect(f" {item.key} ", REVERSE + BOLD if is_selected else BOLD)
        label = style.bold(item.label) if is_selected else item.label
        rows.append([f"{pointer} {key}", label, style.faint(item.status)])
    menu = table(rows, max_width=columns)
    if block_width(menu) > columns:
        rows_without_status = [[key, label] for key, label, _status in rows]
        menu = table(rows_without_status, max_width=columns)

    key_labels = {style.graphics("↑↓"): _("choose"), "Enter": _("start"), "Q": _("quit")}
    footer = [key_labels_line(key_labels, columns, style)]
    for size, gap in _LOGO_SIZES_AND_GAPS:
        logo = draw_row(clue_tiles(_LOGO), size, ENGLISH, style)
        lines = stack([logo, wrap(summary, columns), block(menu), footer], gap)
        if len(lines) <= window.lines and block_width(logo) <= columns:
            break
    return centred_frame(lines, window)


def spoken_home(summary: str, items: Sequence[MenuItem]) -> list[str]:
    """Describe the home screen for a screen reader."""
    lines = ["Wordle.", summary]
    for item in items:
        status = f" ({item.status})" if item.status else ""
        lines.append(f"{item.key}: {item.label}{status}.")
    return [*lines, "Q: " + _("quit") + "."]
