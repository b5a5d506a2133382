"""How the outside world's failures reach the player."""

from collections.abc import Callable

Warn = Callable[[str], None]  # Takes a notice of something that does not stop the program.


class Problem(Exception):
    """A failure whose message names the cause and, where there is one, the cure."""


class WrongUsage(Problem):
    """What was asked for cannot be, whatever the state of the world."""
