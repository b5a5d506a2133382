"""What the live screen and line mode share: the player's preferences, and the end of a game."""

from typing import NamedTuple

from wordle.app.session import Session
from wordle.core.record import GameRecord
from wordle.core.share import ASCII_SQUARES, share_text
from wordle.ui.views import messages
from wordle.ui.views.keyboard import KEYBOARDS, key_rows
from wordle.ui.views.theme import Style

_MOST_MEANINGS = 4  # More do not fit a screen.


class Preferences(NamedTuple):
    style: Style
    keyboard: str | None = None  # None for the language's own.
    copy: bool = False
    animate: bool = True
    screen_reader: bool = False
    light: bool = False
    spoiler: bool = False
    in_ascii: bool = False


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
    lines, words = [messages.outcome(session.record)], session.dictionary.words
    answers = session.game.puzzle.answers
    for answer in answers if len(answers) <= _MOST_MEANINGS else ():
        if meaning := words.meaning(answer):
            lines.append(messages.meaning_line(answer, meaning, words.alphabet))
    if (list_progress := session.list_progress) and list_progress.complete:
        missed = [words.alphabet.upper(words.spell(word)) for word in sorted(list_progress.missed)]
        lines.append(messages.end_of_list(list_progress, missed))
    return lines


def grid(record: GameRecord, preferences: Preferences, for_clipboard: bool = False) -> str:
    """The clipboard takes emoji even where the output cannot."""
    style = preferences.style
    squares = style.theme.squares if for_clipboard else style.squares
    squares = ASCII_SQUARES if preferences.in_ascii else squares
    light, spoiler = preferences.light, preferences.spoiler
    return share_text(record.game, squares, light=light, spoiler=spoiler, replay=record.replay)


def copy_grid(record: GameRecord, preferences: Preferences) -> str:
    """Returns a sentence on what happened."""
    from wordle.system import clipboard  # subprocess is slow to load.

    return clipboard.copy(grid(record, preferences, for_clipboard=True))
