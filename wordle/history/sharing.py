"""What the live screen and line mode share: the player's preferences, and the end of a game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from wordle.core.record import GameKind, GameRecord
from wordle.core.share import ASCII_SQUARES, puzzle_name, share_grid, share_title
from wordle.core.translation import _
from wordle.core.wording import meaning_line
from wordle.play import messages
from wordle.terminal.keyboard import KEYBOARDS, key_rows
from wordle.terminal.theme import Style

# Every command imports this module for Preferences, and most of them do not need the history.
if TYPE_CHECKING:
    from wordle.play.session import Session

_MAX_MEANINGS = 4  # More than this do not fit on a screen.


class Preferences(NamedTuple):
    """How the player wants a game to be shown and shared. The fields match the options' names.

    Attributes:
        style: How to draw.
        keyboard: The name of a keyboard layout, or None for the default.
        copy: Whether to copy the result as soon as a game ends.
        animation: Whether to animate the tiles.
        plain: Whether to use line mode even on a terminal.
        light: Whether a shared result has white squares instead of black ones.
        spoiler: Whether a shared result includes the guesses, marked as spoilers.
        ascii: Whether a shared result has letters instead of emoji.
        short: Whether a shared result of several boards leaves out the grids.
    """

    style: Style
    keyboard: str | None = None
    copy: bool = False
    animation: bool = True
    plain: bool = False
    light: bool = False
    spoiler: bool = False
    ascii: bool = False
    short: bool = False


def session_title(session: "Session", short: bool = False) -> str:
    """Describe the session's game in a few words."""
    practice = session.spelling_practice
    if practice is not None:
        message = _("Spelling, {learned} of {total} learned")
        return message.format(learned=practice.learned_count(), total=len(practice.words))
    return messages.game_title(session.record, session.list_progress, short)


def spelling_punctuation(session: "Session") -> Mapping[int, str]:
    """Return the characters to show between the tiles. Only a spelling word has any."""
    if session.spelling_practice is None:
        return {}
    return session.spelling_practice.current.punctuation


def keyboard_rows(session: "Session", keyboard: str | None) -> list[str]:
    """Return the letters of the chosen keyboard, or of the language's own if none is chosen."""
    alphabet = session.game.rules.alphabet
    language = session.vocabulary.language
    layout = language.keyboard if language else KEYBOARDS["qwerty"]
    # A preference among the Latin layouts says nothing about another script.
    is_latin = alphabet.spells("a")
    if keyboard is not None and (is_latin or keyboard == "abc"):
        layout = KEYBOARDS[keyboard]
    return key_rows(layout, alphabet)


def ending_lines(session: "Session") -> list[str]:
    """Return the outcome of a finished game, followed by whatever else there is to say about it."""
    vocabulary = session.vocabulary
    answers = session.game.puzzle.answers
    lines = [messages.outcome(session.record)]
    if session.spelling_practice is not None:
        is_learned = session.game.won and not session.game.revealed
        if not is_learned:
            lines.append(_("This word will come back later."))
        return lines

    if len(answers) <= _MAX_MEANINGS:
        for answer in answers:
            meaning = vocabulary.meaning(answer)
            if meaning is not None:
                lines.append(meaning_line(answer, meaning, vocabulary.alphabet))
    progress = session.list_progress
    if progress is not None and progress.complete:
        spellings = [vocabulary.spelling(word) for word in sorted(progress.missed)]
        missed = [vocabulary.alphabet.upper(spelling) for spelling in spellings]
        lines.append(messages.end_of_list(progress.size, missed))
    return lines


def result_text(record: GameRecord, preferences: Preferences, for_clipboard: bool = False) -> str:
    """Return the text to share. The clipboard gets emoji even if the terminal cannot show them."""
    if preferences.ascii:
        squares = ASCII_SQUARES
    elif for_clipboard:
        squares = preferences.style.theme.squares
    else:
        squares = preferences.style.squares
    # These two kinds of game must not be mistaken for our own daily or for a challenge.
    special_names = {GameKind.ELSEWHERE: record.id, GameKind.SPELLING: "spelling"}
    game = record.game
    title = share_title(game, special_names.get(record.kind) or puzzle_name(game), squares)
    if record.replay:
        title += " (replay)"
    grid = share_grid(game, squares, preferences.light, preferences.spoiler, preferences.short)
    return f"{title}\n\n{grid}"


def copy_result(record: GameRecord, preferences: Preferences) -> str:
    """Copy the text to share, and return a sentence that says whether that worked."""
    from wordle.terminal import clipboard  # This imports subprocess, which is slow to load.

    return clipboard.copy(result_text(record, preferences, for_clipboard=True))
