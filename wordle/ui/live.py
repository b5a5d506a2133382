"""The live screen's loop: keys in, session calls, frames out."""

from collections.abc import Callable
from datetime import date
from functools import partial

from wordle.app import start
from wordle.app import stats as standing
from wordle.app.session import Session
from wordle.app.words import explain_foreign_letters, explain_refusal
from wordle.core.stats import Stats
from wordle.system.console import escape_controls, print_lines, print_notices
from wordle.system.keys import Key
from wordle.system.terminal import Terminal
from wordle.ui.common import Preferences, copy_grid, ending_lines, grid, keys_for
from wordle.ui.key_queue import KeyQueue, Quit
from wordle.ui.row import Typing
from wordle.ui.views import frame, messages
from wordle.ui.views.boards import played_rows
from wordle.ui.views.frame import Size, View
from wordle.ui.views.help_page import help_page
from wordle.ui.views.text import block
from wordle.ui.views.theme import Depth

_REVEAL_SECONDS = 0.35
_PAGE_COLUMNS = 72
_PLAYING_KEYS = {"?": "help", "!": "hint", "+": "letter", "Ctrl-G": "give up", "Ctrl-C": "quit"}
_ENDING_KEYS = {"C": "copy", "N": "new game", "R": "review", "Q": "quit"}


class LiveScreen:
    def __init__(self, session: Session, terminal: Terminal, preferences: Preferences) -> None:
        self._sessions, self._terminal, self._preferences = [session], terminal, preferences
        self._style = preferences.style._replace(depth=max(preferences.style.depth, Depth.EFFECTS))
        self._keys = KeyQueue(terminal)
        self._row = Typing(session.game.rules)
        self._message, self._scrolled = "", 0
        self._notices: list[str] = []
        # Of a finished game: they take a look at the history, so they are worked out once.
        self._stats: tuple[str, Stats] | None = None
        self._last_daily: date | None = None

    @property
    def _session(self) -> Session:
        return self._sessions[-1]

    def run(self) -> None:
        try:
            with self._terminal:
                try:
                    while True:
                        self._play()
                        self._finish()
                        self._sessions.append(start.play_again(self._session))
                finally:
                    for session in self._sessions:
                        session.close()
        except Quit:
            pass
        finally:
            if self._terminal.attended:
                self._leave_in_scrollback()

    def _play(self) -> None:
        session = self._session
        self._row, self._stats, self._last_daily = Typing(session.game.rules), None, None
        resumed = session.game.guesses and not session.game.over
        self._tell(messages.resumed(session.game) if resumed else "")
        # Before anything slow: enchant, or a look through the history.
        self._draw(with_keys=not session.game.over)
        standing.notify_about_yesterday(session)
        if not session.game.over:
            session.dictionary.open()
        self._tell(self._message)
        while not session.game.over:
            if not self._obey_anytime(key := self._keys.next(self._draw)):
                self._scrolled = 0
                self._obey(key)

    def _obey_anytime(self, key: str) -> bool:
        """Whether the key is one of those that work both during a game and after it."""
        if key == "?":
            notes = [self._message] if len(self._message) > 30 else []
            rules = self._session.game.rules
            self._page(lambda columns: help_page(rules, notes, columns, self._style))
        elif key in (Key.UP, Key.DOWN):
            limit = frame.scroll_limit(self._view(), self._size(), self._style)
            self._scrolled = min(max(self._scrolled + (1 if key == Key.UP else -1), 0), limit)
        return key in ("?", Key.UP, Key.DOWN)

    def _obey(self, key: str) -> None:
        session, rules = self._session, self._session.game.rules
        match key:
            case Key.ENTER if self._row.text:
                self._submit()
            case Key.BACKSPACE:
                self._row, self._message = self._row.shortened(), ""
            case Key.CLEAR:
                self._row, self._message = Typing(rules), ""
            case Key.GIVE_UP:
                self._give_up()
            case "!":
                self._hint()
            case "+":
                self._tell(messages.letter_hint(session.game, session.reveal_letter()))
            case _ if key.isalpha() and not rules.alphabet.spells(rules.alphabet.fold(key)):
                self._tell(explain_foreign_letters(key, rules))
            case _ if len(key) == 1:
                self._row = self._row.with_key(key)

    def _submit(self) -> None:
        session = self._session
        if refusal := session.submit(self._row.text):
            self._tell(explain_refusal(refusal, session.game.rules, session.dictionary.words))
            return
        self._row, self._message = Typing(session.game.rules), ""
        length = session.game.length
        for tile in range(length if self._preferences.animate else 0):
            if self._keys.has_guess:  # The next one is here already, so do not hold it up.
                break
            self._keys.pause(_REVEAL_SECONDS / length, partial(self._draw, turning=tile))
        self._tell(messages.after_guess(session.game))

    def _hint(self) -> None:
        self._tell_busy()
        from wordle.app.solver import take_hint  # The solver is slow to load.

        self._tell(messages.hint(take_hint(self._session), self._session.game.rules, "+"))

    def _give_up(self) -> None:
        if not self._session.game.guesses:
            self._tell(messages.NOTHING_TO_GIVE_UP)
            return
        self._tell("Give up, as a loss? Press Ctrl-G again, or any other key to play on.")
        if self._keys.next(self._draw) == Key.GIVE_UP:
            self._session.give_up()
        self._tell("")

    def _finish(self) -> None:
        """Show the result until the player asks for a new game."""
        session = self._session
        self._row, self._stats = Typing(session.game.rules), standing.stats_for_game(session)
        self._last_daily = standing.last_daily_played(session)
        earlier = self._message if self._shows_notice(self._message) else ""
        self._tell(
            copy_grid(session.record, self._preferences) if self._preferences.copy else earlier
        )
        self._keys.drop_type_ahead(partial(self._draw, with_keys=False))
        while True:
            match key := self._keys.next(self._draw, self._until_next_minute).lower():
                case "n" if start.can_play_again(session):
                    self._scrolled = 0
                    return
                case "q":
                    raise Quit
                case "c":
                    self._tell(copy_grid(session.record, self._preferences))
                case "r":
                    self._review()
                case _:
                    self._obey_anytime(key)

    def _review(self) -> None:
        self._tell_busy()
        from wordle.app import solver
        from wordle.ui.views.review_report import review_report

        game = self._session.game
        config = solver.SolverConfig(self._session.dictionary.words, game.rules)
        review = solver.review_game(
            solver.make_solver(config, game.puzzle.answers), game.puzzle.answers, game.guesses
        )
        self._page(lambda columns: review_report(review, game.rules, self._style, columns))
        self._tell("")

    def _until_next_minute(self) -> float | None:
        """Only a countdown needs waking for."""
        wait = standing.time_until_next_daily(self._last_daily, self._session)
        return wait.total_seconds() % 60 if wait else None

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
            if self._keys.next(draw) == Key.ESCAPE:
                return

    def _tell(self, message: str) -> None:
        """A notice outranks the message. It is printed again on leaving."""
        notices = self._session.context.notices.take()
        self._notices += notices
        if notices and self._shows_notice(message):
            notices.insert(0, message)
        self._message = escape_controls(" ".join(notices)) or message

    def _shows_notice(self, message: str) -> bool:
        return any(escape_controls(notice) in message for notice in self._notices)

    def _tell_busy(self) -> None:
        self._message = "Thinking..."
        self._draw()

    def _draw(self, turning: int | None = None, with_keys: bool = True) -> None:
        view = self._view(turning)
        view = view if with_keys else view._replace(keys={})
        self._terminal.show(frame.game_frame(view, self._size(), self._style))

    def _view(self, turning: int | None = None) -> View:
        session, game = self._session, self._session.game
        keys, ending = _PLAYING_KEYS, []
        if game.over and turning is None:
            keys, ending = dict(_ENDING_KEYS), ending_lines(session)
            if not start.can_play_again(session):
                del keys["N"]
            if (wait := standing.time_until_next_daily(self._last_daily, session)) is not None:
                ending.append(messages.next_word(wait, game.rules))
        message = self._message or (messages.held(game) if turning is None else "")
        return View(
            title=messages.title(session.record, session.list_progress),
            game=game,
            key_rows=keys_for(session, self._preferences.keyboard),
            keys=keys,
            typed=self._row.tiles,
            message=f"{messages.NOT_SAVED} {message}".strip() if session.unsaved else message,
            turning=turning,
            scrolled=self._scrolled,
            ending=ending,
            stats=self._stats,
        )

    def _size(self) -> Size:
        return Size(*self._terminal.size())

    def _leave_in_scrollback(self) -> None:
        style = self._preferences.style
        for session in self._sessions:
            if session.game.guesses:
                print_lines(*played_rows(session.game, self._size().columns - 1, style), "")
            if session.game.over:
                print_lines(*ending_lines(session), "", grid(session.record, self._preferences), "")
        print_notices(*self._notices, *self._session.context.notices.take())
