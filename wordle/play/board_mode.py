"""The part of a mode that shows a Game: its boards, its keyboard and the row being typed."""

from abc import abstractmethod

from wordle.core.game import Game
from wordle.core.scoring import is_solved
from wordle.core.translation import _
from wordle.lexicon.vocabulary import Vocabulary, explain_foreign_letters
from wordle.play import frame, messages
from wordle.play.boards import Animation, AnimationKind, BoardsView, animation_steps, played_rows
from wordle.play.frame import GameView
from wordle.play.mode import Action, Footer, Mode
from wordle.play.preferences import Preferences
from wordle.play.row import TypedRow
from wordle.play.session import AppContext
from wordle.terminal import tiles
from wordle.terminal.console import print_lines, print_wrapped
from wordle.terminal.keyboard import KEYBOARDS, draw_keyboard, key_legend, key_rows
from wordle.terminal.keys import Key
from wordle.terminal.page import WindowSize
from wordle.terminal.screen import Screen
from wordle.terminal.text import STANDARD_COLUMNS, block_width, centre
from wordle.terminal.theme import Style

# Each of these keys scrolls the boards back by this many rows.
_SCROLL_ROWS: dict[str, int] = {Key.UP: 1, Key.DOWN: -1, Key.PAGE_UP: 5, Key.PAGE_DOWN: -5}


class BoardMode(Mode):
    """A round that is played on the boards of a Game."""

    def __init__(
        self, context: AppContext, preferences: Preferences, vocabulary: Vocabulary
    ) -> None:
        super().__init__(context, preferences)
        self.vocabulary = vocabulary
        self.max_letters = self.game.length
        self._row = TypedRow(self.game.rules)
        self._scrolled_rows = 0
        self._selected_board: int | None = None
        self._printed_turns = 0

    # What a subclass provides

    @property
    @abstractmethod
    def game(self) -> Game:
        """The game to show."""

    @abstractmethod
    def play(self, text: str) -> str | None:
        """Reply to a guess. Return None if it counts as one, and otherwise the reason why not."""

    @abstractmethod
    def ending(self) -> list[str]:
        """Return the outcome of the round, followed by whatever else there is to say about it."""

    def goal(self) -> str:
        """Say in one sentence what the player has to do."""
        return messages.goal(self.game.rules)

    def status(self, game: Game) -> str:
        """Return a remark that holds for as long as the boards show this game, if there is one."""
        return ""

    def keys_help(self) -> dict[str, str]:
        """Say what the mode's own keys do, for the help page."""
        keys = {action.key: action.label for action in self.actions() if action.label}
        return keys | {"Ctrl-C": _("quit")}

    def complete_view(self, view: GameView) -> GameView:
        """Add anything else that a frame should show."""
        return view

    # Playing

    @property
    def is_over(self) -> bool:
        return self.game.over

    def submit(self, text: str) -> str | None:
        self._scrolled_rows = 0
        refusal = self.play(text)
        if refusal is None:
            self._row = TypedRow(self.game.rules)
            if self._selected_board not in self._unsolved_boards():
                self._selected_board = None
        return refusal

    def remark(self) -> str:
        return f"{messages.repeated_letters(self.game)} {self.status(self.game)}".strip()

    def board_actions(self) -> list[Action]:
        """Return the label of the key that selects a board, if there are several."""
        return [Action("Tab", _("board"))] if self.game.rules.boards > 1 else []

    def _rules_in_words(self) -> list[str]:
        language = [_("The words are English.")] if self.vocabulary.unused_language else []
        return [self.goal(), *language, *messages.strictness_rule(self.game.rules)]

    def _key_rows(self, keyboard: str | None) -> list[str]:
        """Return the letters of a keyboard, or of the language's own if none is chosen."""
        alphabet = self.game.rules.alphabet
        language = self.vocabulary.language
        layout = language.keyboard if language else KEYBOARDS["qwerty"]
        # A preference among the Latin layouts says nothing about another script.
        is_latin = alphabet.spells("a")
        if keyboard is not None and (is_latin or keyboard == "abc"):
            layout = KEYBOARDS[keyboard]
        return key_rows(layout, alphabet)

    def _unsolved_boards(self) -> list[int]:
        return [board for board, clues in enumerate(self.game.boards) if not is_solved(clues)]

    # The live screen

    @property
    def typed(self) -> str:
        return self._row.text

    def press(self, key: str, screen: Screen) -> str | None:
        if key in _SCROLL_ROWS:
            limit = frame.scroll_limit(self._view(Footer("", {})), screen.size, screen.style)
            self._scrolled_rows = min(max(self._scrolled_rows + _SCROLL_ROWS[key], 0), limit)
            return None
        if self.is_over:
            return None
        self._scrolled_rows = 0
        alphabet = self.game.rules.alphabet
        if key == Key.TAB or key.isdecimal():
            self._select_board(key)
            return None
        if key.isalpha() and not alphabet.spells(alphabet.fold(key)):
            return explain_foreign_letters(key, self.game.rules, self.vocabulary.unused_language)

        before = self._row
        self._row = before.edit(key)
        # A message may suggest a word, so it stays until a correction or the last letter.
        is_correction = len(self._row.cells) < len(before.cells)
        is_new_word = self._row.is_complete and self._row.letters != before.letters
        return "" if is_correction or is_new_word else None

    def paste(self, text: str) -> bool:
        row = self._row.paste(text)
        self._row = row or self._row
        return row is not None

    def _select_board(self, key: str) -> None:
        """Tab steps through the unsolved boards and back to all. A digit picks or drops one."""
        if self.game.rules.boards == 1:
            return
        choices = [*self._unsolved_boards(), None]  # None stands for all of the boards.
        if key == Key.TAB:
            next_index = (choices.index(self._selected_board) + 1) % len(choices)
            self._selected_board = choices[next_index]
        else:
            board = int(key) - 1
            is_new = board in choices and board != self._selected_board
            self._selected_board = board if is_new else None

    def animation_steps(self, kind: AnimationKind) -> int:
        if kind is AnimationKind.CELEBRATE and not self.game.won:
            return 0
        return animation_steps(kind, self.game.length)

    def draw(
        self, footer: Footer, animation: Animation | None, window: WindowSize, style: Style
    ) -> list[str]:
        return frame.game_frame(self._view(footer, animation), window, style)

    def help_page(self, message: str, columns: int, style: Style) -> list[str]:
        from wordle.play.help_page import help_page  # The first frame does not need this.

        keys = self.keys_help()
        return help_page(self.game.rules, self._rules_in_words(), keys, message, columns, style)

    def _view(self, footer: Footer, animation: Animation | None = None) -> GameView:
        row = TypedRow(self.game.rules) if self.is_over else self._row
        boards = BoardsView(
            self.game,
            typed=row.letters,
            cursor=row.cursor if row.cursor < len(row.cells) else None,
            animation=animation,
            selected=None if self.is_over else self._selected_board,
        )
        is_revealing = boards.step_of(AnimationKind.REVEAL) is not None
        language = [_("in English")] if self.vocabulary.unused_language else []
        view = GameView(
            title=", ".join([self.title(), *language]),
            boards=boards,
            key_rows=self._key_rows(self.preferences.keyboard),
            key_labels=footer.key_labels,
            message=footer.message,
            status=self._contradiction_warning(row) or self.status(boards.visible_game),
            scrolled_rows=self._scrolled_rows,
            ending=self.ending() if self.is_over and not is_revealing else (),
        )
        return self.complete_view(view)

    def _contradiction_warning(self, row: TypedRow) -> str:
        """Warn about a complete row that contradicts a clue of the board that it is aimed at."""
        selected = self._selected_board
        aimed_at = self._unsolved_boards() if selected is None else [selected]
        if not row.is_complete or len(aimed_at) != 1:
            return ""
        clues = self.game.boards[aimed_at[0]]
        return messages.contradiction_warning(row.letters, clues, self.game.rules)

    # Line mode

    def prompt(self) -> str:
        return frame.guess_counter(self.game)

    def print_help(self, commands: str) -> None:
        rules = self.game.rules
        style = self.preferences.style
        print_wrapped(*self._rules_in_words(), commands)
        if not style.screen_reader and not style.has_colour:
            print_lines(tiles.legend(rules.alphabet, style))
            if rules.boards > 1:
                print_lines(key_legend(style))

    def print_changes(self) -> None:
        game = self.game
        style = self.preferences.style
        new_turns = range(self._printed_turns, len(game.guesses))
        if not new_turns:
            return
        self._printed_turns = len(game.guesses)
        if style.screen_reader:
            for turn in new_turns:
                print_lines(*tiles.spoken_turn(game, turn))
        else:
            board = played_rows(game, STANDARD_COLUMNS, style)
            rows = self._key_rows(self.preferences.keyboard or "abc")
            keys = draw_keyboard(rows, game.boards, game.rules.alphabet, style, STANDARD_COLUMNS)
            columns = block_width(board + keys)
            keys_indent = " " * ((columns - block_width(keys)) // 2)
            print_lines("", *(centre(line, columns) for line in board))
            print_lines("", *(keys_indent + line for line in keys), "")
        print_wrapped(*self.remark().splitlines())

    def print_ending(self) -> None:
        outcome, *details = self.ending()
        print_lines(self.preferences.style.bold(outcome))
        print_wrapped(*details)
