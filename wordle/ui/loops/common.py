"""What the live screen and line mode share: the player's preferences, and the end of a game."""

from dataclasses import dataclass

from wordle.app.session import Session
from wordle.core.share import share_text
from wordle.ui.views import messages
from wordle.ui.views.keyboard import KEYBOARDS, key_rows
from wordle.ui.views.theme import Style


@dataclass(frozen=True)
class Preferences:
    style: Style
    keyboard: str | None = None  # None for the language's own.
    copy: bool = False
    animate: bool = True
    screen_reader: bool = False


def keys_for(session: Session, keyboard: str | None) -> list[str]:
    alphabet, language = session.game.rules.alphabet, session.dictionary.words.language
    usual = language.keyboard if language else KEYBOARDS["qwerty"]
    layout = usual if keyboard is None else KEYBOARDS[keyboard]
    # A preference among the Latin keyboards says nothing of another script's.
    return key_rows(
        layout if not layout or any(map(alphabet.spells, layout[0])) else usual, alphabet
    )


def ending_lines(session: Session) -> list[str]:
    """The outcome, then whatever else there is to say of a finished game."""
    lines = [messages.outcome(session.record)]
    if (lap := session.lap) and lap.complete:
        words = session.dictionary.words
        missed = [words.alphabet.upper(words.spell(word)) for word in sorted(lap.missed)]
        lines.append(messages.end_of_list(lap, missed))
    return lines


def grid(session: Session, squares: str) -> str:
    return share_text(session.game, squares, replay=session.record.replay)


def copy_grid(session: Session, style: Style) -> str:
    """Returns a sentence on what happened."""
    from wordle.system import clipboard  # subprocess is slow to load.

    return clipboard.copy(grid(session, style.theme.squares))
