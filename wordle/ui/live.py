"""The game on the live screen: it reads keys, makes moves in the session, and draws frames."""

from datetime import date
from functools import partial

from wordle.app import start
from wordle.app.session import (
    Session,
    countdown_day,
    notify_about_yesterday,
    stats_for_game,
    time_until_next_daily,
)
from wordle.app.words import explain_foreign_letters, explain_refusal
from wordle.core.scoring import is_solved
from wordle.core.stats import Stats
from wordle.core.translation import _
from wordle.system.console import escape_controls, print_lines, print_notices, print_wrapped
from wordle.system.terminal import Key
from wordle.ui.common import (
    Preferences,
    copy_result,
    ending_lines,
    keyboard_rows,
    result_text,
    session_title,
)
from wordle.ui.row import TypedRow
from wordle.ui.screen import Draw, Quit, Screen, command_key
from wordle.ui.views import frame, messages
from wordle.ui.views.boards import Animation, BoardsView, Effect, animation_steps, played_rows
from wordle.ui.views.frame import GameView, WindowSize

_EFFECT_SECONDS = {Effect.REVEAL: 0.35, Effect.SHAKE: 0.25, Effect.CELEBRATE: 0.5}
# Some terminals keep Ctrl-G for themselves, so there is a second key.
_GIVE_UP_KEYS = (Key.GIVE_UP, "*")
# A message that is longer than this may have been cut short, so the help page repeats it.
_SHORT_MESSAGE_LENGTH = 30


class LiveGame:
    """Plays one game after another on the live screen, until the player leaves."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        self._sessions = [session]
        self._preferences = preferences
        self._screen = Screen(preferences.style)
        self._row = TypedRow(session.game.rules)
        self._message = ""
        self._scrolled = 0
        self._selected_board: int | None = None
        self._notices_shown: list[str] = []
        # These come from the history, so they are looked up only once, when a game ends.
        self._stats: tuple[str, Stats] | None = None
        self._latest_daily: date | None = None

    @property
    def _session(self) -> Session:
        return self._sessions[-1]

    def run(self) -> None:
        """Take over the screen and play. Afterwards, the games are printed for the scrollback."""
        try:
            with self._screen.terminal:
                try:
                    while True:
                        self._play_game()
                        self._show_result()
                        self._sessions.append(start.play_again(self._session))
                finally:
                    for session in self._sessions:
                        session.close()
        except Quit:
            pass
        finally:
            if self._screen.terminal.is_available:
                self._print_scrollback()

    # During a game

    def _play_game(self) -> None:
        session = self._session
        self._row = TypedRow(session.game.rules)
        self._scrolled = 0
        self._stats = None
        self._latest_daily = None
        is_resumed = bool(session.game.guesses) and not session.game.over
        self._set_message(messages.resumed(session.game) if is_resumed else "")

        # The first frame comes before anything slow, such as loading enchant.
        self._screen.show(partial(self._draw, with_key_hints=not session.game.over))
        notify_about_yesterday(session)
        if not session.game.over:
            session = self._sessions[-1] = start.check_answers_with_enchant(session)
        self._set_message(self._message)

        while not session.game.over:
            key = self._screen.next_key(self._draw)
            if not self._handle_common_key(key):
                self._scrolled = 0
                self._handle_game_key(key)

    def _handle_common_key(self, key: str) -> bool:
        """Handle a key that works both during a game and after it. Return whether it was one."""
        scroll_steps: dict[str, int] = {Key.UP: 1, Key.DOWN: -1, Key.PAGE_UP: 5, Key.PAGE_DOWN: -5}
        if key in scroll_steps:
            limit = frame.scroll_limit(self._view(), self._screen.size, self._screen.style)
            self._scrolled = min(max(self._scrolled + scroll_steps[key], 0), limit)
            return True
        if key == "?":
            from wordle.ui.views.pages import help_page

            notice = self._message if len(self._message) > _SHORT_MESSAGE_LENGTH else ""
            rules = self._session.game.rules
            self._screen.show_page(partial(help_page, rules, notice, style=self._screen.style))
            return True
        return False

    def _handle_game_key(self, key: str) -> None:
        session = self._session
        rules = session.game.rules
        if key == Key.ENTER:
            if self._row.cells:
                self._submit()
        elif key in _GIVE_UP_KEYS:
            self._confirm_giving_up()
        elif key == "!":
            self._give_hint()
        elif key == "+":
            self._set_message(messages.letter_hint(session.game, session.reveal_letter()))
        elif key == Key.TAB or key.isdecimal():
            self._select_board(key)
        elif key.isalpha() and not rules.alphabet.spells(rules.alphabet.fold(key)):
            self._set_message(explain_foreign_letters(key, rules))
        elif key == " " and session.spelling_practice is not None:
            pass  # A spelling word's own spaces are already in place.
        else:
            edited = self._row.edit(key)
            # A hint stays while the player types it, until a correction or the last letter.
            if len(edited.cells) < len(self._row.cells) or (
                edited.is_complete and edited.tiles != self._row.tiles
            ):
                self._message = ""
            self._row = edited

    def _submit(self) -> None:
        session = self._session
        refusal = session.submit(self._row.text)
        if refusal is not None:
            self._set_message(explain_refusal(refusal, session.game.rules, session.vocabulary))
            self._animate(Effect.SHAKE)
            return
        self._row = TypedRow(session.game.rules)
        self._message = ""
        self._animate(Effect.REVEAL)
        if self._selected_board not in self._open_boards():
            self._selected_board = None
        if session.game.won:
            self._stats = self._load_stats()
            self._animate(Effect.CELEBRATE)
        self._set_message(messages.after_guess(session.game))

    def _give_hint(self) -> None:
        if self._session.spelling_practice is not None:
            self._set_message(
                _("There are no hints in spelling practice. {key} shows a letter.").format(key="+")
            )
            return
        self._show_busy()
        from wordle.app.solver import request_hint

        self._set_message(messages.solver_hint(request_hint(self._session), letter_key="+"))

    def _confirm_giving_up(self) -> None:
        if not self._session.game.guesses:
            self._set_message(_(messages.NOTHING_TO_GIVE_UP))
            return
        self._set_message(_("Give up? Press that key again, or any other key to play on."))
        if self._screen.next_key(self._draw) in _GIVE_UP_KEYS:
            self._session.give_up()
        self._set_message("")

    def _select_board(self, key: str) -> None:
        """Tab steps through the open boards and then back to all. A digit picks or drops one."""
        if self._session.game.rules.boards == 1:
            return
        choices = [*self._open_boards(), None]
        if key == Key.TAB:
            current = choices.index(self._selected_board) if self._selected_board in choices else -1
            self._selected_board = choices[(current + 1) % len(choices)]
        else:
            board = int(key) - 1
            is_new = board in choices and board != self._selected_board
            self._selected_board = board if is_new else None

    def _open_boards(self) -> list[int]:
        boards = self._session.game.boards
        return [board for board, clues in enumerate(boards) if not is_solved(clues)]

    # After a game

    def _show_result(self) -> None:
        """Show the end of the game, and return when the player asks for another."""
        session = self._session
        self._row = TypedRow(session.game.rules)
        self._selected_board = None
        self._stats = self._stats or self._load_stats()
        self._latest_daily = countdown_day(session)
        if self._preferences.copy:
            self._set_message(copy_result(session.record, self._preferences))
        else:
            self._set_message(self._message if self._contains_notice(self._message) else "")
        self._screen.discard_type_ahead(partial(self._draw, with_key_hints=False))

        while True:
            key = command_key(self._screen.next_key(self._draw, self._seconds_to_next_minute))
            commands = [each.lower() for each in self._result_key_hints()]
            if key == Key.ENTER and session.spelling_practice is not None:
                key = "n" if "n" in commands else "q"
            if key not in commands:
                self._handle_common_key(key)
            elif key == "n":
                return
            elif key == "q":
                raise Quit
            elif key == "r":
                self._show_review()
            elif key == "c":
                self._set_message(copy_result(session.record, self._preferences))
            elif key == "s":
                self._set_message(
                    copy_result(session.record, self._preferences._replace(short=True))
                )

    def _result_key_hints(self) -> dict[str, str]:
        session = self._session
        has_next = start.can_play_again(session)
        if session.spelling_practice is not None:
            return {"N": _("next word"), "Q": _("quit")} if has_next else {"Q": _("finish")}
        hints = {"C": _("copy")}
        if has_next:
            hints["N"] = _("new game")
        hints["R"] = _("review")
        if session.game.rules.boards > 1:
            hints["S"] = _("copy short")
        return hints | {"Q": _("quit")}

    def _load_stats(self) -> tuple[str, Stats] | None:
        return stats_for_game(self._session) if self._session.spelling_practice is None else None

    def _show_review(self) -> None:
        self._show_busy()
        from wordle.app.solver import SolverConfig, make_solver, review_game
        from wordle.ui.coach import browse_review

        game = self._session.game
        solver = make_solver(
            SolverConfig(self._session.vocabulary, game.rules), game.puzzle.answers
        )
        browse_review(
            self._screen, review_game(solver, game.puzzle.answers, game.guesses), game.rules
        )
        self._set_message("")

    def _seconds_to_next_minute(self) -> float | None:
        """Return when the countdown to the next daily changes. Nothing else changes by itself."""
        wait = time_until_next_daily(self._latest_daily, self._session)
        return wait.total_seconds() % 60 if wait else None

    def _print_scrollback(self) -> None:
        columns = self._screen.size.columns - 1
        # Spelling practice prints a report instead of its rounds.
        for session in self._sessions if self._session.spelling_practice is None else ():
            if session.game.guesses:
                print_lines(*played_rows(session.game, columns, self._preferences.style), "")
            if session.game.over:
                print_wrapped(*ending_lines(session))
                print_lines("", result_text(session.record, self._preferences), "")
        print_notices(*self._notices_shown, *self._session.context.notices.take())

    # Drawing

    def _set_message(self, message: str) -> None:
        """Show a message, unless there are notices, which are more important."""
        notices = self._session.context.notices.take()
        self._notices_shown += notices
        if notices and self._contains_notice(message):
            notices.insert(0, message)
        self._message = escape_controls(" ".join(notices)) or message

    def _contains_notice(self, message: str) -> bool:
        return any(escape_controls(notice) in message for notice in self._notices_shown)

    def _show_busy(self) -> None:
        self._message = f"{_(messages.THINKING)}..."
        self._screen.show(self._draw)

    def _animate(self, effect: Effect) -> None:
        if not self._preferences.animation:
            return
        steps = range(animation_steps(effect, self._session.game.length))
        with_key_hints = effect is not Effect.CELEBRATE
        draws: list[Draw] = [
            partial(self._draw, animation=Animation(effect, step), with_key_hints=with_key_hints)
            for step in steps
        ]
        self._screen.animate(draws, _EFFECT_SECONDS[effect])

    def _draw(
        self, window: WindowSize, animation: Animation | None = None, with_key_hints: bool = True
    ) -> list[str]:
        view = self._view(animation)
        if not with_key_hints:
            view = view._replace(key_hints={})
        return frame.game_frame(view, window, self._screen.style)

    def _view(self, animation: Animation | None = None) -> GameView:
        session = self._session
        row = self._row
        boards = BoardsView(
            session.game,
            typed=row.tiles,
            cursor=row.cursor if row.cursor < len(row.cells) else None,
            animation=animation,
            selected=self._selected_board,
            punctuation=session.spelling_practice.current.punctuation
            if session.spelling_practice
            else {},
        )
        message = self._message
        if session.has_unsaved_moves:
            message = f"{_(messages.NOT_SAVED)} {message}".strip()
        view = GameView(
            title=session_title(session, short=True),
            boards=boards,
            key_rows=keyboard_rows(session, self._preferences.keyboard),
            key_hints=self._game_key_hints(),
            message=message,
            note=self._contradiction_note() or messages.adversary_status(boards.visible_game),
            prompt=messages.spelling_clue(session.spelling_practice.current)
            if session.spelling_practice
            else "",
            scrolled=self._scrolled,
        )
        if not boards.visible_game.over:
            return view

        ending = ending_lines(session)
        wait = time_until_next_daily(self._latest_daily, session)
        if wait is not None:
            ending.append(messages.next_daily(wait, session.game.rules))
        return view._replace(key_hints=self._result_key_hints(), ending=ending, stats=self._stats)

    def _game_key_hints(self) -> dict[str, str]:
        hints = {"?": _("help")}
        if self._session.spelling_practice is None:
            hints["!"] = _("hint")
        if self._session.game.rules.boards > 1:
            hints["Tab"] = _("board")
        return hints | {"+": _("letter"), "*": _("give up"), "Ctrl-C": _("quit")}

    def _contradiction_note(self) -> str:
        """Warn about a complete row that contradicts a clue of the board that it is aimed at."""
        if not self._row.is_complete:
            return ""
        game = self._session.game
        aimed_at = self._open_boards() if self._selected_board is None else [self._selected_board]
        if len(aimed_at) != 1:
            return ""
        return messages.contradiction_note(self._row.tiles, game.boards[aimed_at[0]], game.rules)
