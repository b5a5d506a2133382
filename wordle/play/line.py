"""The game in line mode, which never moves the cursor. It serves pipes and screen readers."""

from wordle.coach.setup import request_hint
from wordle.core.translation import _
from wordle.history import charts
from wordle.history.sharing import (
    Preferences,
    copy_result,
    ending_lines,
    keyboard_rows,
    result_text,
    session_title,
    spelling_punctuation,
)
from wordle.lexicon.vocabulary import explain_refusal
from wordle.play import messages, start
from wordle.play.boards import played_rows
from wordle.play.frame import guess_counter
from wordle.play.session import (
    Session,
    countdown_day,
    notify_about_yesterday,
    stats_for_game,
    time_until_next_daily,
)
from wordle.spelling.view import spelling_introduction
from wordle.terminal import tiles
from wordle.terminal.console import (
    exiting_on_signals,
    print_lines,
    print_notices,
    print_wrapped,
    read_line,
)
from wordle.terminal.keyboard import draw_keyboard, key_legend
from wordle.terminal.text import STANDARD_COLUMNS, block_width, centre
from wordle.terminal.tiles import spoken_turn


class LineGame:
    """Plays a game with one guess on each line of input."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        self._session = session
        self._preferences = preferences
        self._style = preferences.style

    def run(self) -> None:
        """Play until the game or the input ends. Spelling practice goes on to the next word."""
        is_first_game = True
        while True:
            with exiting_on_signals():
                try:
                    self._play(is_first_game)
                finally:
                    self._session.close()
                    self._show_notices()
            if not self._session.game.over:
                return
            self._show_outcome()
            if self._session.spelling_practice is None:
                self._show_stats_and_result()
                return
            if not start.can_play_again(self._session):
                return
            print_lines("")
            self._session = start.play_again(self._session)
            is_first_game = False

    def _play(self, is_first_game: bool) -> None:
        notify_about_yesterday(self._session)
        self._session = start.check_answers_with_enchant(self._session)
        session = self._session
        self._show_notices()
        print_lines(self._style.bold(f"Wordle: {session_title(session)}"))
        if not session.game.over and is_first_game:
            self._show_help()
        if session.spelling_practice is not None:
            word = session.spelling_practice.current
            print_wrapped(*spelling_introduction(word, self._style.screen_reader))
        self._show_turns(first_turn=0)
        if session.game.guesses and not session.game.over:
            print_lines(messages.resumed(session.game))

        while not session.game.over:
            text = read_line(f"{guess_counter(session.game)}: ")
            if text is None or text.lower() == "/quit":
                return
            self._handle_line(text)
            self._show_notices()

    def _handle_line(self, text: str) -> None:
        session = self._session
        match text.lower():
            case "/help" | "?":
                self._show_help()
            case "/hint" | "!" if session.spelling_practice is not None:
                refusal = _("There are no hints in spelling practice. {key} shows a letter.")
                print_wrapped(refusal.format(key="/letter"))
            case "/hint" | "!":
                print_wrapped(messages.solver_hint(request_hint(session), letter_key="/letter"))
            case "/letter" | "+":
                print_wrapped(messages.letter_hint(session.game, session.reveal_letter()))
            case "/known":
                print_wrapped(*messages.known_facts(session.game))
            case "/giveup" if session.game.guesses:
                session.give_up()
            case "/giveup":
                print_wrapped(_(messages.NOTHING_TO_GIVE_UP))
            case command if command.startswith("/"):
                print_wrapped(_("There is no such command.") + " " + self._commands_help())
            case _:
                self._submit(text)

    def _submit(self, text: str) -> None:
        session = self._session
        turns_before = len(session.game.guesses)
        refusal = session.submit(text)
        if refusal is not None:
            print_wrapped(explain_refusal(refusal, session.game.rules, session.vocabulary))
        # Even after a refusal there may be new turns, which another terminal has played.
        self._show_turns(turns_before)

    def _commands_help(self) -> str:
        commands = "/letter, /known, /giveup, /help"
        if self._session.spelling_practice is None:
            commands = f"/hint, {commands}"
        message = _("Type a guess and press Enter, or type {commands} or /quit.")
        return message.format(commands=commands)

    def _show_help(self) -> None:
        rules = self._session.game.rules
        print_wrapped(*messages.rules_in_words(rules), self._commands_help())
        if not self._style.screen_reader and not self._style.has_colour:
            print_lines(tiles.legend(rules.alphabet, self._style))
            if rules.boards > 1:
                print_lines(key_legend(self._style))

    def _show_turns(self, first_turn: int) -> None:
        """Show the guesses from `first_turn` on, if any. A drawing has the earlier ones too."""
        session = self._session
        game = session.game
        if first_turn == len(game.guesses):
            return
        if self._style.screen_reader:
            for turn in range(first_turn, len(game.guesses)):
                print_lines(*spoken_turn(game, turn))
        else:
            board = played_rows(game, STANDARD_COLUMNS, self._style, spelling_punctuation(session))
            rows = keyboard_rows(session, self._preferences.keyboard or "abc")
            keys = draw_keyboard(
                rows, game.boards, game.rules.alphabet, self._style, STANDARD_COLUMNS
            )
            columns = block_width(board + keys)
            keys_indent = " " * ((columns - block_width(keys)) // 2)
            print_lines("", *(centre(line, columns) for line in board))
            print_lines("", *(keys_indent + line for line in keys), "")
        message = messages.after_guess(game)
        if message:
            print_wrapped(message)

    def _show_outcome(self) -> None:
        outcome, *details = ending_lines(self._session)
        print_lines(self._style.bold(outcome))
        if self._session.has_unsaved_moves:
            details.append(_(messages.NOT_SAVED))
        print_wrapped(*details)

    def _show_stats_and_result(self) -> None:
        session = self._session
        game = session.game
        title_and_stats = stats_for_game(session)
        if title_and_stats is not None:
            title, stats = title_and_stats
            if self._style.screen_reader:
                print_lines(charts.spoken_stats(title, stats))
            else:
                panel = charts.stats_panel(
                    title, stats, self._style, highlight=game.won_in, boards=game.rules.boards
                )
                print_lines("", *panel)

        wait = time_until_next_daily(countdown_day(session), session)
        if wait is not None:
            print_lines("", messages.next_daily(wait, game.rules))
        print_lines("", result_text(session.record, self._preferences))
        self._show_notices()
        if self._preferences.copy:
            print_notices(copy_result(session.record, self._preferences))

    def _show_notices(self) -> None:
        print_notices(*self._session.context.notices.take())
