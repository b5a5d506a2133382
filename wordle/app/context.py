"""What a game needs from outside. Tests pass their own clock, randomness and folder."""

from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import NamedTuple, TypeVar

from wordle.errors import Warn, WordleError
from wordle.store.database import Database
from wordle.store.history import History
from wordle.store.paths import history_path

T = TypeVar("T")


class Notices:
    """Things that the player should be told, kept until a loop can show them."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._given: set[str] = set()

    def add(self, notice: str) -> None:
        self._waiting.append(notice)
        self._given.add(notice)

    def add_once(self, notice: str) -> None:
        if notice not in self._given:
            self.add(notice)

    def take(self) -> list[str]:
        taken, self._waiting = self._waiting, []
        return taken


class AppContext(NamedTuple):
    history: History
    notices: Notices
    now: Callable[[], datetime]
    rng: Random

    def try_history(self, action: Callable[[History], T]) -> T | None:
        """None if the file cannot be used, since no trouble with it may stop a game."""
        try:
            return action(self.history)
        except WordleError as problem:
            self.notices.add_once(f"Playing without saving. {problem}")
            return None


def open_history(warn: Warn) -> History:
    return History(Database(history_path(), warn), warn)


def open_context() -> AppContext:
    notices = Notices()
    return AppContext(open_history(notices.add), notices, datetime.now, Random())
