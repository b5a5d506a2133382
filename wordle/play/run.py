"""Running a mode in the right loop, and finding the mode for a stored game."""

from wordle.core import kinds
from wordle.history.sync import sync_if_set
from wordle.play.adversary import AdversaryMode
from wordle.play.daily import DailyMode
from wordle.play.game_mode import ChallengeMode, GameMode
from wordle.play.mode import Mode
from wordle.play.preferences import Preferences
from wordle.play.session import Session
from wordle.terminal.console import print_notices

# These are the games of `play` and `daily`. Any other command makes its own mode.
GAME_MODES: dict[kinds.Kind, type[GameMode]] = {
    kinds.DAILY: DailyMode,
    kinds.RANDOM: GameMode,
    kinds.CHALLENGE: ChallengeMode,
    kinds.ADVERSARY: AdversaryMode,
}


def run_mode(mode: Mode) -> None:
    """Play on the live screen or in line mode, until the player leaves."""
    # Only the loop that is needed is imported, so that the game starts sooner.
    if mode.preferences.is_live:
        from wordle.play.live import LiveLoop

        LiveLoop(mode).run()
    else:
        from wordle.play.line import play_in_lines

        play_in_lines(mode)
    # This cannot wait for the end of the command, because the home screen may stay open for days.
    sync_if_set(print_notices)


def run_session(session: Session, preferences: Preferences) -> None:
    """Play a game of `play` or `daily`."""
    run_mode(GAME_MODES[session.record.kind](session, preferences))
