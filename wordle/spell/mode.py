"""The mode of spelling practice."""

from wordle.core.translation import _
from wordle.play import messages
from wordle.play.board_mode import BoardMode
from wordle.play.frame import GameView
from wordle.play.game_mode import GameMode
from wordle.play.mode import NEXT_KEY, QUIT_KEY, Action
from wordle.play.preferences import Preferences
from wordle.spell.practice import SpellingPractice
from wordle.spell.view import spelling_clue, spelling_introduction
from wordle.spell.words import remove_punctuation
from wordle.terminal.console import print_wrapped
from wordle.terminal.screen import Screen


class SpellingMode(GameMode):
    """A round on one word of a spelling list."""

    is_series = True

    def __init__(self, practice: SpellingPractice, preferences: Preferences) -> None:
        super().__init__(practice.next_round(), preferences)
        self._practice = practice
        self._word = practice.current
        self._is_introduced = False

    def title(self) -> str:
        message = _("Spelling, {learned} of {total} learned")
        return message.format(
            learned=self._practice.learned_count(), total=len(self._practice.words)
        )

    def play(self, text: str) -> str | None:
        return super().play(remove_punctuation(text))

    def actions(self) -> list[Action]:
        return [action for action in super().actions() if action.key != "!"]

    @property
    def has_next_round(self) -> bool:
        return self._practice.has_words_left()

    def next_round(self) -> "SpellingMode":
        return SpellingMode(self._practice, self.preferences)

    def ending(self) -> list[str]:
        # A spelling word keeps its case, because its capitals are part of the lesson.
        lines = [messages.outcome(self.game, self._word.spelling)]
        if not self.game.won or self.game.revealed:
            lines.append(_("This word will come back later."))
        return lines

    def press(self, key: str, screen: Screen) -> str | None:
        return None if key == " " else super().press(key, screen)  # Spaces are already in place.

    def complete_view(self, view: GameView) -> GameView:
        boards = view.boards._replace(punctuation=self._word.punctuation)
        return view._replace(boards=boards, spelling_clue=spelling_clue(self._word))

    def result_actions(self, screen: Screen) -> list[Action]:
        if not self.has_next_round:
            return [Action(QUIT_KEY, _("finish"))]
        return [Action(NEXT_KEY, _("next word")), Action(QUIT_KEY, _("quit"))]

    def print_scrollback(self, columns: int) -> None:
        """Leave nothing, because the command prints a report instead."""

    def print_changes(self) -> None:
        if not self._is_introduced:
            print_wrapped(*spelling_introduction(self._word, self.preferences.style.screen_reader))
            self._is_introduced = True
        super().print_changes()

    def print_ending(self) -> None:
        BoardMode.print_ending(self)
