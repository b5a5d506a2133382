"""The game on the live screen: it reads keys, makes moves in the session, and draws frames.

The screen has room for one *message*, which is usually the reply to the player's last action. A
*notice* is a warning from the application, such as that the history cannot be saved. It takes the
message's place, and is printed again when the player leaves.
"""

from datetime import date
from functools import partial

from wordle.core.scoring import is_solved
from wordle.core.translation import _
from wordle.history.sharing import (
    Preferences,
    copy_result,
    ending_lines,
    keyboard_rows,
    result_text,
    session_title,
    spelling_punctuation,
)
from wordle.history.stats import Stats
from wordle.lexicon.vocabulary import explain_foreign_letters, explain_refusal
from wordle.play import frame, messages, start
from wordle.play.boards import Animation, AnimationKind, BoardsView, animation_steps, played_rows
from wordle.play.frame import GameView
from wordle.play.row import TypedRow
from wordle.play.session import (
    Session,
    countdown_day,
    notify_about_yesterday,
    stats_for_game,
    time_until_next_daily,
)
from wordle.spelling.view import spelling_clue
from wordle.terminal.console import escape_controls, print_lines, print_notices, print_wrapped
from wordle.terminal.keys import Key
from wordle.terminal.page import WindowSize
from wordle.terminal.paste import Paste
from wordle.terminal.screen import Draw, Quit, Screen, command_key

_ANIMATION_SECONDS = {
    AnimationKind.REVEAL: 0.35,
    AnimationKind.SHAKE: 0.25,
    AnimationKind.CELEBRATE: 0.5,
}
# Some terminals keep Ctrl-G for themselves, so there is a second key.
_GIVE_UP_KEYS = (Key.GIVE_UP, "*")
# A message that is longer than this may have been cut short, so the help page repeats it.
_SHORT_MESSAGE_LENGTH = 30
# Each of these keys scrolls the boards back by this many rows.
_SCROLL_ROWS: dict[str, int] = {Key.UP: 1, Key.DOWN: -1, Key.PAGE_UP: 5, Key.PAGE_DOWN: -5}


class LiveGame:
    """Plays one game after another on the live screen, until the player leaves."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        self._sessions = [session]
        self._preferences = preferences
        self._screen = Screen(preferences.style)
        self._row = TypedRow(session.game.rules)
        self._message = ""
        self._message_is_notice = False
        self._scrolled_rows = 0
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
        self._scrolled_rows = 0
        self._stats = None
        self._latest_daily = None
        is_resumed = bool(session.game.guesses) and not session.game.over
        self._set_message(messages.resumed(session.game) if is_resumed else "")

        # The first frame comes before anything slow, such as loading enchant.
        self._screen.show(partial(self._draw, with_key_labels=not session.game.over))
        notify_about_yesterday(session)
        if not session.game.over:
            session = start.check_answers_with_enchant(session)
            self._sessions[-1] = session
        self._show_new_notices()

        while not session.game.over:
            key = self._screen.next_key_or_paste(self._draw, session.game.length)
            if isinstance(key, Paste):
                self._paste(key.text)
            elif not self._handle_common_key(key):
                self._scrolled_rows = 0
                self._handle_game_key(key)

    def _handle_common_key(self, key: str) -> bool:
        """Handle a key that works both during a game and after it. Return whether it was one."""
        if key in _SCROLL_ROWS:
            limit = frame.scroll_limit(self._view(), self._screen.size, self._screen.style)
            wanted = self._scrolled_rows + _SCROLL_ROWS[key]
            self._scrolled_rows = min(max(wanted, 0), limit)
            return True
        if key == "?":
            from wordle.play.help_page import help_page

            message = self._message if len(self._message) > _SHORT_MESSAGE_LENGTH else ""
            rules = self._session.game.rules
            self._screen.show_page(partial(help_page, rules, message, style=self._screen.style))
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
            self._edit_row(key)

    def _edit_row(self, key: str) -> None:
        edited = self._row.edit(key)
        # A message may suggest a word, so it stays until a correction or the last letter.
        is_correction = len(edited.cells) < len(self._row.cells)
        is_new_word = edited.is_complete and edited.letters != self._row.letters
        if is_correction or is_new_word:
            self._replace_message("")
        self._row = edited

    def _paste(self, text: str) -> None:
        row = self._row.paste(text)
        if row is None:
            self._set_message(_("You can paste only one word that fits the row."))
        else:
            self._row = row
            self._replace_message("")

    def _submit(self) -> None:
        session = self._session
        refusal = session.submit(self._row.text)
        if refusal is not None:
            self._set_message(explain_refusal(refusal, session.game.rules, session.vocabulary))
            self._animate(AnimationKind.SHAKE)
            return
        self._row = TypedRow(session.game.rules)
        self._replace_message("")
        self._animate(AnimationKind.REVEAL)
        if self._selected_board not in self._unsolved_boards():
            self._selected_board = None
        if session.game.won:
            self._stats = self._load_stats()
            self._animate(AnimationKind.CELEBRATE)
        self._set_message(messages.after_guess(session.game))

    def _give_hint(self) -> None:
        if self._session.spelling_practice is not None:
            message = _("There are no hints in spelling practice. {key} shows a letter.")
            self._set_message(message.format(key="+"))
            return
        self._show_busy()
        from wordle.coach.setup import request_hint

        hint = request_hint(self._session)
        self._set_message(messages.solver_hint(hint, letter_key="+"))

    def _confirm_giving_up(self) -> None:
        if not self._session.game.guesses:
            self._set_message(_(messages.NOTHING_TO_GIVE_UP))
            return
        self._set_message(_("Give up? Press Y to confirm, or any other key to play on."))
        if command_key(self._screen.next_key(self._draw)) == "y":
            self._session.give_up()
        self._set_message("")

    def _select_board(self, key: str) -> None:
        """Tab steps through the unsolved boards and back to all. A digit picks or drops one."""
        if self._session.game.rules.boards == 1:
            return
        choices = [*self._unsolved_boards(), None]  # None stands for all of the boards.
        if key == Key.TAB:
            next_index = 0
            if self._selected_board in choices:
                next_index = (choices.index(self._selected_board) + 1) % len(choices)
            self._selected_board = choices[next_index]
        else:
            board = int(key) - 1
            is_new = board in choices and board != self._selected_board
            self._selected_board = board if is_new else None

    def _unsolved_boards(self) -> list[int]:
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
        elif self._message_is_notice:
            self._show_new_notices()
        else:
            self._set_message("")
        self._screen.discard_type_ahead(partial(self._draw, with_key_labels=False))

        while True:
            key = command_key(self._screen.next_key(self._draw, self._seconds_to_next_minute))
            commands = [command.lower() for command in self._result_key_labels()]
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
                short_preferences = self._preferences._replace(short=True)
                self._set_message(copy_result(session.record, short_preferences))

    def _result_key_labels(self) -> dict[str, str]:
        session = self._session
        has_next = start.can_play_again(session)
        if session.spelling_practice is not None:
            return {"N": _("next word"), "Q": _("quit")} if has_next else {"Q": _("finish")}
        labels = {"C": _("copy")}
        if has_next:
            labels["N"] = _("new game")
        labels["R"] = _("review")
        if session.game.rules.boards > 1:
            labels["S"] = _("copy short")
        return labels | {"Q": _("quit")}

    def _load_stats(self) -> tuple[str, Stats] | None:
        return stats_for_game(self._session) if self._session.spelling_practice is None else None

    def _show_review(self) -> None:
        self._show_busy()
        from wordle.coach.browser import browse_review
        from wordle.coach.setup import SolverConfig, make_solver, review_game

        game = self._session.game
        config = SolverConfig(self._session.vocabulary, game.rules)
        solver = make_solver(config, game.puzzle.answers)
        review = review_game(solver, game.puzzle.answers, game.guesses)
        browse_review(self._screen, review, game.rules)
        self._set_message("")

    def _seconds_to_next_minute(self) -> float | None:
        """Return when the countdown to the next daily changes. Nothing else changes by itself."""
        wait = time_until_next_daily(self._latest_daily, self._session)
        return wait.total_seconds() % 60 if wait else None

    def _print_scrollback(self) -> None:
        columns = self._screen.size.usable_columns
        # Spelling practice prints a report instead of its rounds.
        if self._session.spelling_practice is None:
            for session in self._sessions:
                if session.game.guesses:
                    print_lines(*played_rows(session.game, columns, self._preferences.style), "")
                if session.game.over:
                    print_wrapped(*ending_lines(session))
                    print_lines("", result_text(session.record, self._preferences), "")
        print_notices(*self._notices_shown, *self._session.context.notices.take())

    # Messages and notices

    def _set_message(self, message: str) -> None:
        """Show a message, unless there are new notices, which are more important."""
        self._replace_message(message)
        self._show_new_notices()

    def _replace_message(self, message: str) -> None:
        """Set the message, and leave any new notices in the queue for the next `_set_message`."""
        self._message = message
        self._message_is_notice = False

    def _show_new_notices(self) -> None:
        """Show any new notices instead of an ordinary message, or after an earlier notice."""
        notices = self._session.context.notices.take()
        if not notices:
            return
        self._notices_shown += notices
        text = escape_controls(" ".join(notices))
        self._message = f"{self._message} {text}" if self._message_is_notice else text
        self._message_is_notice = True

    def _show_busy(self) -> None:
        self._replace_message(_(messages.THINKING) + "...")
        self._screen.show(self._draw)

    # Drawing

    def _animate(self, kind: AnimationKind) -> None:
        if not self._preferences.animation:
            return
        steps = range(animation_steps(kind, self._session.game.length))
        # The keys for a finished game are not offered until they work.
        with_key_labels = kind is not AnimationKind.CELEBRATE
        draws: list[Draw] = [
            partial(self._draw, animation=Animation(kind, step), with_key_labels=with_key_labels)
            for step in steps
        ]
        self._screen.animate(draws, _ANIMATION_SECONDS[kind])

    def _draw(
        self, window: WindowSize, animation: Animation | None = None, with_key_labels: bool = True
    ) -> list[str]:
        view = self._view(animation)
        if not with_key_labels:
            view = view._replace(key_labels={})
        return frame.game_frame(view, window, self._screen.style)

    def _view(self, animation: Animation | None = None) -> GameView:
        session = self._session
        row = self._row
        boards = BoardsView(
            session.game,
            typed=row.letters,
            cursor=row.cursor if row.cursor < len(row.cells) else None,
            animation=animation,
            selected=self._selected_board,
            punctuation=spelling_punctuation(session),
        )
        message = self._message
        if session.has_unsaved_moves:
            message = f"{_(messages.NOT_SAVED)} {message}".strip()
        clue = ""
        if session.spelling_practice is not None:
            clue = spelling_clue(session.spelling_practice.current)
        view = GameView(
            title=session_title(session, short=True),
            boards=boards,
            key_rows=keyboard_rows(session, self._preferences.keyboard),
            key_labels=self._game_key_labels(),
            message=message,
            status=self._contradiction_warning() or messages.adversary_status(boards.visible_game),
            spelling_clue=clue,
            scrolled_rows=self._scrolled_rows,
        )
        if not boards.visible_game.over:
            return view

        ending = ending_lines(session)
        wait = time_until_next_daily(self._latest_daily, session)
        if wait is not None:
            ending.append(messages.next_daily(wait, session.game.rules))
        return view._replace(key_labels=self._result_key_labels(), ending=ending, stats=self._stats)

    def _game_key_labels(self) -> dict[str, str]:
        labels = {"?": _("help")}
        if self._session.spelling_practice is None:
            labels["!"] = _("hint")
        if self._session.game.rules.boards > 1:
            labels["Tab"] = _("board")
        return labels | {"+": _("letter"), "*": _("give up"), "Ctrl-C": _("quit")}

    def _contradiction_warning(self) -> str:
        """Warn about a complete row that contradicts a clue of the board that it is aimed at."""
        if not self._row.is_complete:
            return ""
        game = self._session.game
        aimed_at = (
            self._unsolved_boards() if self._selected_board is None else [self._selected_board]
        )
        if len(aimed_at) != 1:
            return ""
        [board] = aimed_at
        return messages.contradiction_warning(self._row.letters, game.boards[board], game.rules)
