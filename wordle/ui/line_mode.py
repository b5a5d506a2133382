"""The game a line at a time, with no cursor movement: for pipes, --plain and screen readers."""

from dataclasses import dataclass

from wordle.core.game import TRIES
from wordle.core.share import share_text
from wordle.session import Session
from wordle.ui import charts, messages, spoken, tiles
from wordle.ui.console import ask, notify, say
from wordle.ui.sharing import copy_grid
from wordle.ui.text import centre, width
from wordle.ui.theme import BOLD, Style

_COMMANDS = "Type a guess and press Enter, or type /hint, /known, /help or /quit."


@dataclass(frozen=True)
class LineMode:
    session: Session
    style: Style
    keyboard: str
    screen_reader: bool
    copy: bool

    def run(self) -> None:
        session = self.session
        session.warm_up()
        notify(*session.take_notices())
        say(self.style.effect(f"Wordle: {messages.title(session.record)}", BOLD))
        if not session.game.over:
            self._show_help()
        self._show_turn(0)
        if session.game.guesses and not session.game.over:
            say(messages.resumed(session.game))
        while not session.game.over:
            text = ask(f"Guess {len(session.game.guesses) + 1} of {TRIES}: ")
            if text is None or text.lower() == "/quit":
                return
            self._obey(text)
            notify(*session.take_notices())
        self._show_ending()

    def _obey(self, text: str) -> None:
        match text.lower():
            case "/help" | "?":
                self._show_help()
            case "/hint" | "!":
                say(messages.hint(self.session.hint()))
            case "/known":
                say(*spoken.known(self.session.game))
            case command if command.startswith("/"):
                say(f"There is no such command. {_COMMANDS}")
            case _:
                before = len(self.session.game.guesses)
                if refusal := self.session.submit(text):
                    say(messages.refusal(refusal))
                self._show_turn(before)

    def _show_help(self) -> None:
        say(*messages.rules(self.session.game), _COMMANDS)
        if not (self.screen_reader or self.style.coloured):
            say(tiles.legend(self.style))

    def _show_turn(self, already_shown: int) -> None:
        game = self.session.game
        if len(game.guesses) == already_shown:
            return
        if self.screen_reader:
            say(*map(spoken.result, game.clues[already_shown:]))
        else:
            keys = tiles.keyboard(self.keyboard, game.clues, self.style)
            rows = [tiles.clue_row(clue, self.style) for clue in game.clues]
            say("", *(centre(line, width(keys[0])) for line in [*rows, "", *keys]), "")
        if note := messages.repeat_note(game.clues[-1]):
            say(note)

    def _show_ending(self) -> None:
        session, game = self.session, self.session.game
        say(self.style.effect(messages.outcome(game), BOLD))
        if stats := session.stats():
            won_in = len(game.guesses) if game.won else 0
            panel = charts.stats_panel(*stats, self.style, highlight=won_in)
            say(*([spoken.stats(*stats)] if self.screen_reader else ["", *panel]))
        if (wait := session.time_to_next_word()) is not None:
            say("", messages.next_word(wait))
        say("", share_text(game, self.style.squares))
        notify(*session.take_notices())
        if self.copy:
            notify(copy_grid(game, self.style.theme.squares))
