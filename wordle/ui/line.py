"""The game a line at a time, with no cursor movement: for pipes, --plain and screen readers."""

from dataclasses import dataclass

from wordle.app import solver
from wordle.app import stats as standing
from wordle.app.session import Session
from wordle.app.words import explain_refusal
from wordle.system.console import exiting_on_signals, print_lines, print_notices, read_line
from wordle.ui.common import Preferences, copy_grid, ending_lines, grid, keys_for
from wordle.ui.views import charts, messages, spoken, tiles
from wordle.ui.views.boards import played_rows
from wordle.ui.views.keyboard import key_legend, keyboard
from wordle.ui.views.text import centre, width
from wordle.ui.views.theme import BOLD

_COMMANDS = "Type a guess and press Enter, or type /hint, /letter, /known, /giveup, /help or /quit."
_COLUMNS = 79


@dataclass(frozen=True)
class LineMode:
    session: Session
    preferences: Preferences

    def run(self) -> None:
        session = self.session
        with exiting_on_signals():
            try:
                self._play()
            finally:
                session.close()
                self._show_notices()
        if session.game.over:
            self._show_ending()

    def _play(self) -> None:
        session, style = self.session, self.preferences.style
        standing.notify_about_yesterday(session)
        session.dictionary.open()
        self._show_notices()
        print_lines(
            style.effect(f"Wordle: {messages.title(session.record, session.list_progress)}", BOLD)
        )
        if not session.game.over:
            self._show_help()
        self._show_turns(0)
        if session.game.guesses and not session.game.over:
            print_lines(messages.resumed(session.game))
        while not session.game.over:
            tries = session.game.rules.tries
            text = read_line(
                f"Guess {len(session.game.guesses) + 1}{f' of {tries}' if tries else ''}: "
            )
            if text is None or text.lower() == "/quit":
                return
            self._obey(text)
            self._show_notices()

    def _obey(self, text: str) -> None:
        session = self.session
        match text.lower():
            case "/help" | "?":
                self._show_help()
            case "/hint" | "!":
                print_lines(messages.hint(solver.take_hint(session), session.game.rules, "/letter"))
            case "/letter" | "+":
                print_lines(messages.letter_hint(session.game, session.reveal_letter()))
            case "/known":
                print_lines(*spoken.known(session.game))
            case "/giveup" if session.game.guesses:
                session.give_up()
            case "/giveup":
                print_lines(messages.NOTHING_TO_GIVE_UP)
            case command if command.startswith("/"):
                print_lines(f"There is no such command. {_COMMANDS}")
            case _:
                before = len(session.game.guesses)
                if refusal := session.submit(text):
                    print_lines(
                        explain_refusal(refusal, session.game.rules, session.dictionary.words)
                    )
                self._show_turns(before)

    def _show_help(self) -> None:
        rules, style = self.session.game.rules, self.preferences.style
        print_lines(*messages.rules_in_words(rules), _COMMANDS)
        if not (self.preferences.screen_reader or style.coloured):
            print_lines(
                tiles.legend(rules.alphabet, style), *[key_legend(style)] * (rules.boards > 1)
            )

    def _show_turns(self, already_shown: int) -> None:
        game, style = self.session.game, self.preferences.style
        if not (turns := range(already_shown, len(game.guesses))):
            return
        if self.preferences.screen_reader:
            print_lines(*(line for number in turns for line in spoken.turn(game, number)))
        else:
            rows = keys_for(self.session, self.preferences.keyboard or "abc")
            keys = keyboard(rows, game.boards, game.rules.alphabet, style, _COLUMNS)
            lines = [
                *played_rows(game, _COLUMNS, style),
                "",
                *keys,
            ]
            widest = max(map(width, lines))
            print_lines("", *(centre(line, widest) for line in lines), "")
        if note := messages.after_guess(game):
            print_lines(note)

    def _show_ending(self) -> None:
        session, game, style = self.session, self.session.game, self.preferences.style
        outcome, *notes = ending_lines(session)
        print_lines(style.effect(outcome, BOLD), *notes, *[messages.NOT_SAVED] * session.unsaved)
        if stats := standing.stats_for_game(session):
            panel = charts.stats_panel(
                *stats, style, highlight=game.won_in, boards=game.rules.boards
            )
            print_lines(
                *([spoken.stats(*stats)] if self.preferences.screen_reader else ["", *panel])
            )
        if (
            wait := standing.time_until_next_daily(standing.last_daily_played(session), session)
        ) is not None:
            print_lines("", messages.next_word(wait, game.rules))
        print_lines("", grid(session.record, self.preferences))
        self._show_notices()
        if self.preferences.copy:
            print_notices(copy_grid(session.record, self.preferences))

    def _show_notices(self) -> None:
        print_notices(*self.session.context.notices.take())
