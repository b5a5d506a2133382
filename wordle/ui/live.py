"""The live screen's loop: keys in, session calls, frames out."""

import time
from collections import deque
from collections.abc import Callable

from wordle.core.game import Game
from wordle.core.letters import fold, is_letters
from wordle.core.share import share_text
from wordle.core.stats import Stats
from wordle.session import Session
from wordle.system.terminal.keys import Key
from wordle.system.terminal.screen import Terminal
from wordle.ui import frame, messages, tiles
from wordle.ui.console import notify, say
from wordle.ui.frame import Ending, Size, View
from wordle.ui.help_page import help_page
from wordle.ui.sharing import copy_grid
from wordle.ui.text import block, printable
from wordle.ui.theme import Depth, Style

_REVEAL_SECONDS = 0.35
_QUIET_SECONDS = 0.4  # A pause this long in the typing shows that the player has seen the end.
_PAGE_COLUMNS = 72


class _Quit(Exception):
    pass


class LiveScreen:
    def __init__(
        self,
        session: Session,
        terminal: Terminal,
        style: Style,
        keyboard: str,
        animate: bool,
        copy: bool,
    ) -> None:
        self._session, self._terminal = session, terminal
        self._line_style = style
        self._style = style._replace(depth=max(style.depth, Depth.EFFECTS))
        self._keyboard, self._animate, self._copy = keyboard, animate, copy
        self._queue: deque[str] = deque()  # Keys that were read and are not yet acted on.
        self._last_input = 0.0
        self._typed = self._message = ""
        self._stats: tuple[str, Stats] | None = None
        self._earlier_games: list[Game] = []
        self._notices: list[str] = []

    def run(self) -> None:
        try:
            with self._terminal:
                while True:
                    self._play()
                    self._finish()
                    self._earlier_games.append(self._session.game)
                    self._session.play_again()
        except _Quit:
            pass
        finally:
            if self._terminal.attended:
                self._leave_in_scrollback()

    def _play(self) -> None:
        session = self._session
        self._typed, self._stats = "", None
        self._tell(messages.resumed(session.game) if session.game.guesses else "")
        # Before anything slow: enchant, or the stats of a daily that is already finished.
        self._draw(with_keys=not session.game.over)
        if not session.game.over:
            session.warm_up()
            self._tell(self._message)
        while not session.game.over:
            key = self._next_key(self._draw)
            if key == Key.ENTER and self._typed:
                self._submit()
            elif key == Key.BACKSPACE:
                self._typed, self._message = self._typed[:-1], ""
            elif key == Key.CLEAR:
                self._typed = self._message = ""
            elif key == "?":
                self._page(lambda columns: help_page(session.game, columns, self._style))
            elif key == "!":
                self._tell_busy()
                self._tell(messages.hint(session.hint()))
            elif is_letters(fold(key)) and len(fold(self._typed + key)) <= session.game.length:
                self._typed += key

    def _submit(self) -> None:
        if refusal := self._session.submit(self._typed):
            self._tell(messages.refusal(refusal))
            return
        self._typed = self._message = ""
        game = self._session.game
        for tile in range(game.length if self._animate else 0):
            if Key.ENTER in self._queue:  # The next guess is here already, so do not hold it up.
                break
            deadline = time.monotonic() + _REVEAL_SECONDS / game.length
            while (left := deadline - time.monotonic()) > 0:
                self._draw(turning=tile)
                self._read(left)
        self._tell(messages.repeat_note(game.clues[-1]))

    def _finish(self) -> None:
        """Show the result until the player asks for a new game."""
        session, game, squares = self._session, self._session.game, self._style.theme.squares
        self._typed, self._stats = "", session.stats()
        self._tell(copy_grid(game, squares) if self._copy else "")
        self._drop_type_ahead()
        while (key := self._next_key(self._draw).lower()) != "n":
            if key == "q":
                raise _Quit
            if key == "c":
                self._tell(copy_grid(game, squares))
            elif key == "r":
                self._review()

    def _review(self) -> None:
        from wordle.ui.review_report import review_report  # Loads numpy.

        self._tell_busy()
        review = self._session.review()
        self._page(lambda columns: review_report(review, self._style, columns))
        self._tell("")

    def _drop_type_ahead(self) -> None:
        self._read(0)
        while Key.QUIT not in self._queue:
            if (left := self._last_input + _QUIET_SECONDS - time.monotonic()) <= 0:
                self._queue.clear()
                return
            self._draw(with_keys=False)
            self._read(left)
        raise _Quit

    def _page(self, lines_for: Callable[[int], list[str]]) -> None:
        """Show text in place of the game, a windowful at a time."""
        start = end = 0
        last = False

        def draw() -> None:
            nonlocal end, last
            size = self._size()
            lines = lines_for(min(max(size.columns - 2, 1), _PAGE_COLUMNS))
            end = frame.page_end(lines, start, size)
            last = end >= len(lines)
            self._terminal.show(frame.page_frame(block(lines)[start:end], last, size, self._style))

        while not last:
            start = end
            draw()
            if self._next_key(draw) == Key.ESCAPE:
                return

    def _next_key(self, draw: Callable[[], None]) -> str:
        while not self._queue:
            draw()
            # Only a countdown needs waking for, when its minute changes.
            wait = self._session.time_to_next_word() if self._session.game.over else None
            self._read(wait.total_seconds() % 60 if wait else None)
        if (key := self._queue.popleft()) == Key.QUIT:
            raise _Quit
        return key

    def _read(self, timeout: float | None) -> None:
        for key in self._terminal.read(timeout):
            if key == Key.REDRAW:
                self._terminal.forget()
            else:
                self._queue.append(key)
                self._last_input = time.monotonic()

    def _tell(self, message: str) -> None:
        """A notice outranks the message. It may not fit, so it is printed again on leaving."""
        notices = self._session.take_notices()
        self._notices += notices
        self._message = printable(" ".join(notices)) or message

    def _tell_busy(self) -> None:
        self._message = "Thinking..."
        self._draw()

    def _draw(self, turning: int | None = None, with_keys: bool = True) -> None:
        session = self._session
        ending = None
        if session.game.over and turning is None:
            wait = session.time_to_next_word()
            ending = Ending(self._stats, "" if wait is None else messages.next_word(wait))
        title = messages.title(session.record)
        typed = fold(self._typed)
        view = View(
            title, session.game, self._keyboard, typed, self._message, turning, ending, with_keys
        )
        self._terminal.show(frame.game_frame(view, self._size(), self._style))

    def _size(self) -> Size:
        return Size(*self._terminal.size())

    def _leave_in_scrollback(self) -> None:
        style = self._line_style
        for game in (*self._earlier_games, self._session.game):
            if game.guesses:
                say(*(tiles.clue_row(clue, style) for clue in game.clues), "")
            if game.over:
                say(messages.outcome(game), "", share_text(game, style.squares), "")
        notify(*self._notices)
