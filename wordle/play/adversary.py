"""The mode against the adversary, whose word changes to dodge each guess."""

from wordle.core.game import Game, reveal_letter
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count
from wordle.play.game_mode import GameMode


class AdversaryMode(GameMode):
    """A game that says how many words the adversary still holds. `Game.play` makes its replies."""

    @classmethod
    def name(cls, game: Game, short: bool) -> str:
        return _("Against the adversary")

    def goal(self) -> str:
        goal = _("Corner the {length}-letter word. It dodges each guess, but tries are unlimited.")
        return goal.format(length=self.game.length)

    def status(self, game: Game) -> str:
        if game.over:
            return ""
        count = len(game.puzzle.words)
        message = ngettext(
            "The adversary holds {count} word.", "The adversary holds {count} words.", count
        )
        return format_with_count(message, count)

    def give_letter(self) -> str:
        if reveal_letter(self.game) is None and len(self.game.puzzle.words) > 1:
            return _("The adversary has settled on no new letter.")
        return super().give_letter()

    def outcome(self) -> str:
        other_count = len(self.game.puzzle.words) - 1
        if other_count == 0:
            return super().outcome()
        message = ngettext(
            "The adversary held {words} and {count} more word.",
            "The adversary held {words} and {count} more words.",
            other_count,
        )
        word = self.game.rules.alphabet.upper(self.session.record.spelled_answers[0])
        return _("Given up.") + " " + format_with_count(message, other_count, words=word)
