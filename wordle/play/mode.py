"""A way to play, as the loops see it.

`live.py` and `line.py` read the player's input, and ask a Mode about everything else. A Mode holds
one *round*: a game, a word of a spelling list, or whatever else the player answers by typing.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple

from wordle.play.boards import Animation, AnimationKind
from wordle.play.preferences import Preferences
from wordle.play.session import AppContext
from wordle.terminal.page import WindowSize
from wordle.terminal.screen import Screen
from wordle.terminal.theme import Style

# After a round, the live loop itself acts on these two keys, if the mode offers them.
NEXT_KEY = "N"
QUIT_KEY = "Q"


class Action(NamedTuple):
    """Something other than a guess that the player can ask for, such as a hint.

    Attributes:
        key: Its key on the live screen, or an empty string.
        label: What the footer says beside the key. Without a label, the action is not offered.
        run: Does it, and returns what to tell the player. Newlines separate paragraphs.
        command: What to type for it in line mode, such as "/hint". The key works there too.
        question: What the live screen asks before it goes ahead, if anything.
        is_slow: Whether the live screen should say that it is thinking.
    """

    key: str
    label: str
    run: Callable[[], str] = str
    command: str = ""
    question: str = ""
    is_slow: bool = False


class Footer(NamedTuple):
    """What the live loop has to show, besides the round itself.

    Attributes:
        message: The reply to the player's last action, or a notice.
        key_labels: What each key does.
    """

    message: str
    key_labels: Mapping[str, str]


class Mode(ABC):
    """One round of a way to play.

    Attributes:
        is_series: True if the rounds belong together, so that one follows another without being
            asked for in line mode, and with Enter on the live screen.
        max_letters: A longer word that arrives all at once was pasted, and not typed.
    """

    is_series = False
    max_letters = math.inf

    def __init__(self, context: AppContext, preferences: Preferences) -> None:
        self.context = context
        self.preferences = preferences

    # Playing a round

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether the round has ended."""

    @abstractmethod
    def title(self) -> str:
        """Describe the round in a few words."""

    def begin(self) -> None:  # noqa: B027 - most modes have nothing to prepare.
        """Do any slow preparation. On the live screen, the first frame is already showing."""

    def greeting(self) -> str:
        """Return what to say before the player's first move, if anything."""
        return ""

    @abstractmethod
    def submit(self, text: str) -> str | None:
        """Take a guess. Return None if it counts as one, and otherwise the reason why not."""

    def remark(self) -> str:
        """Return what to say about the latest guess, beyond what its tiles show."""
        return ""

    @abstractmethod
    def actions(self) -> list[Action]:
        """Return the help that is on offer during the round."""

    def close(self) -> None:  # noqa: B027 - most modes save as they go.
        """Save anything that is not saved yet, because the player is leaving."""

    # After a round

    @property
    @abstractmethod
    def has_next_round(self) -> bool:
        """Whether another round can follow."""

    @abstractmethod
    def next_round(self) -> "Mode":
        """Return the round that follows this one."""

    # The live screen

    @property
    @abstractmethod
    def typed(self) -> str:
        """What the player has typed so far, which Enter submits."""

    @abstractmethod
    def press(self, key: str, screen: Screen) -> str | None:
        """Handle a key. Return the message to show now, or None to keep the old one."""

    @abstractmethod
    def paste(self, text: str) -> bool:
        """Put pasted text into the guess. Return False, and change nothing, unless it is a word."""

    @abstractmethod
    def draw(
        self, footer: Footer, animation: Animation | None, window: WindowSize, style: Style
    ) -> list[str]:
        """Return every line of the window."""

    @abstractmethod
    def help_page(self, message: str, columns: int, style: Style) -> list[str]:
        """Explain the rules and the keys. `message` goes first, as a frame may have cut it off."""

    def animation_steps(self, kind: AnimationKind) -> int:
        """Return the number of frames of an animation, or 0 if it should not be played."""
        return 0

    def finish(self) -> str:
        """Do whatever follows the end of the round, and return a message about that, if any."""
        return ""

    @abstractmethod
    def result_actions(self, screen: Screen) -> list[Action]:
        """Return what is on offer after the round, including NEXT_KEY and QUIT_KEY."""

    def seconds_until_redraw(self) -> float | None:
        """Return when the end screen changes by itself, if it does."""
        return None

    def print_scrollback(self, columns: int) -> None:  # noqa: B027 - a round may leave nothing.
        """Print what should stay in the terminal after the live screen has closed."""

    # Line mode

    @abstractmethod
    def prompt(self) -> str:
        """Return the words that ask for a guess, such as "Guess 3 of 6"."""

    @abstractmethod
    def print_help(self, commands: str) -> None:
        """Explain the rules, followed by `commands`, which is a sentence about what to type."""

    @abstractmethod
    def print_changes(self) -> None:
        """Show whatever is new in the round since the last call, including any remark."""

    @abstractmethod
    def print_ending(self) -> None:
        """Say how the round ended."""
