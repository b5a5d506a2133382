"""The page that explains a game's rules and keys."""

from collections.abc import Mapping, Sequence

from wordle.core.record import DEFAULT_LANG
from wordle.core.rules import Rules
from wordle.core.scoring import Clue, Mark, score
from wordle.core.translation import _
from wordle.lexicon.languages import find_language
from wordle.terminal.keyboard import key_legend
from wordle.terminal.text import block_width, pad, stack, wrap, wrap_all
from wordle.terminal.theme import Style
from wordle.terminal.tiles import Tile, clue_row, inline_tile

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
    return stack([message_lines, goal_lines, _example(rules, columns, style), key_lines])


def _example(rules: Rules, columns: int, style: Style) -> list[str]:
    """Explain the colours with words of the game's language, or else with English ones."""
    language = find_language(rules.alphabet.lang) or find_language(DEFAULT_LANG)
    assert language is not None
    alphabet = language.alphabet
    answer, guess = language.example
    clue = Clue(guess, score(guess, answer))
    message = _("If the word were {answer}, {guess} would get:")
    lines = wrap(
        message.format(answer=alphabet.upper(answer), guess=alphabet.upper(guess)), columns
    )
    lines += [clue_row(clue, alphabet, style), ""]
    meanings = {
        Mark.CORRECT: _("is in the right place."),
        Mark.PRESENT: _("is elsewhere in the word."),
        Mark.ABSENT: _("is not in the word."),
    }
    for mark, meaning in meanings.items():
        tile = Tile(guess[clue.marks.index(mark)], mark)
        lines.append(f"{inline_tile(tile, alphabet, style)} {meaning}")
    return lines
