"""How the player wants a game to be shown and shared, and the options that say so."""

import sys
from typing import NamedTuple

import click

from wordle.history.sharing import Sharing, sharing_options
from wordle.terminal import options
from wordle.terminal.console import can_redraw, is_terminal
from wordle.terminal.keyboard import KEYBOARDS
from wordle.terminal.theme import Style

_USUAL_SHARING = Sharing()


class Preferences(NamedTuple):
    """The choices that do not affect the rules.

    Attributes:
        style: How to draw.
        keyboard: The name of a keyboard layout, or None for the default.
        animation: Whether to animate the tiles.
        is_live: True for the live screen, and False for line mode.
        copy: Whether to copy the result as soon as a game ends.
        sharing: How that result is written.
    """

    style: Style
    keyboard: str | None
    animation: bool
    is_live: bool
    copy: bool
    sharing: Sharing


def _make_preferences(
    style: Style,
    keyboard: str | None,
    animation: bool,
    plain: bool,
    copy: bool = False,
    sharing: Sharing = _USUAL_SHARING,
) -> Preferences:
    can_be_live = is_terminal(sys.stdin) and can_redraw(sys.stdout)
    is_live = can_be_live and not (plain or style.screen_reader)
    return Preferences(style, keyboard, animation, is_live, copy, sharing)


_screen_options = options.combine(
    options.display,
    click.option(
        "--keyboard",
        type=click.Choice(list(KEYBOARDS), case_sensitive=False),
        envvar="WORDLE_KEYBOARD",
        show_envvar=True,
        help="Layout of the on-screen keyboard, if there is one. The default is the language's "
        "own, or abc with --plain.",
    ),
    click.option("--animation/--no-animation", default=True, help="Animate the tiles."),
    click.option("--plain", is_flag=True, help="Play line by line, without the full screen."),
)

# Each of these gives a command the argument `preferences`.
display_preferences = options.bundle("preferences", _make_preferences, _screen_options)
game_preferences = options.bundle(
    "preferences",
    _make_preferences,
    _screen_options,
    click.option("--copy/--no-copy", help="Copy the result to the clipboard when the game ends."),
    sharing_options,
)
