"""The mode of an ordinary game, which is saved, counted in the stats, shared and reviewed."""

from contextlib import suppress
from functools import cached_property, partial
from threading import Timer
from typing import TYPE_CHECKING

from wordle.core.game import Game
from wordle.core.record import GameRecord
from wordle.core.share import puzzle_name
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import format_number, format_with_count, meaning_line, mode_name
from wordle.history import charts
from wordle.history.sharing import Sharing, copy_result, result_text
from wordle.history.stats import Stats
from wordle.lexicon.vocabulary import explain_refusal
from wordle.play import messages, start
from wordle.play.board_mode import BoardMode
from wordle.play.boards import played_rows
from wordle.play.frame import GameView
from wordle.play.mode import NEXT_KEY, QUIT_KEY, Action
from wordle.play.preferences import Preferences
from wordle.play.session import Session, stats_for_game
from wordle.terminal.console import print_lines, print_notices, print_wrapped
from wordle.terminal.screen import Screen

if TYPE_CHECKING:
    from wordle.solver.advice import Review

_MAX_MEANINGS = 4  # More than this do not fit on a screen.
# The code of a game on several boards can be too long for a title that has to fit on one line.
_MAX_CODE_IN_TITLE = 14
_NOT_SAVED = N_("Not saved!")
_REVIEW_DELAY_SECONDS = 0.05  # The end screen is drawn first, so that the review cannot slow it.
# With a longer list of the player's own, a review takes too much memory to make one unasked.
_MAX_WORDS_FOR_EARLY_REVIEW = 20_000


class GameMode(BoardMode):
    """A game on random words. The other games that `play` and `daily` start are subclasses."""

    label = N_("Game")

    def __init__(self, session: Session, preferences: Preferences) -> None:
        self.session = session
        self._review: Review | None = None
        self._reviewer = Timer(_REVIEW_DELAY_SECONDS, self._prepare_review)
        self._reviewer.daemon = True  # Quitting does not wait for it.
        super().__init__(session.context, preferences, session.vocabulary)

    @property
    def game(self) -> Game:
        return self.session.game

    @classmethod
    def describe(cls, record: GameRecord, short: bool) -> str:
        """Describe a game of this mode, as in "Daily 2026-03-14, hard mode".

        A `short` description leaves out a long challenge code, and gives the number of boards.
        """
        rules = record.game.rules
        parts = [cls.name(record.game, short)]
        if short and rules.boards > 1:
            message = ngettext("{count} board", "{count} boards", rules.boards)
            parts.append(format_with_count(message, rules.boards))
        if rules.strictness:
            parts.append(mode_name(rules.strictness))
        if record.replay:
            parts.append(_("replay"))
        return ", ".join(parts)

    @classmethod
    def name(cls, game: Game, short: bool) -> str:
        """Return the first part of the description, such as "Game CK6J3JA"."""
        code = puzzle_name(game)
        is_too_long = short and len(code) > _MAX_CODE_IN_TITLE
        return _(cls.label) if is_too_long else f"{_(cls.label)} {code}"

    def title(self) -> str:
        title = self.describe(self.session.record, short=self.preferences.is_live)
        progress = self.session.list_progress
        if progress is None:
            return title
        played = format_number(len(progress.played))
        place = _("{number} of {total}").format(number=played, total=format_number(progress.size))
        return f"{title}, {place}"

    # During the game

    def begin(self) -> None:
        if not self.is_over:
            self.session = start.check_answers_with_enchant(self.session)

    def greeting(self) -> str:
        return messages.resumed(self.game) if self.game.guesses and not self.is_over else ""

    def play(self, text: str) -> str | None:
        refusal = self.session.submit(text)
        if refusal is None:
            return None
        return explain_refusal(refusal, self.game.rules, self.vocabulary)

    def actions(self) -> list[Action]:
        question = messages.give_up_question() if self.game.guesses else ""
        return [
            Action("!", _("hint"), self._give_hint, "/hint", is_slow=True),
            *self.board_actions(),
            Action("+", _("letter"), self.give_letter, "/letter"),
            Action("", "", lambda: "\n".join(self._known_facts()), "/known"),
            Action("*", _("give up"), self._give_up, "/giveup", question),
        ]

    def give_letter(self) -> str:
        """Give away a letter of an answer, and say which."""
        return messages.letter_hint(self.game, self.session.reveal_letter())

    def _known_facts(self) -> list[str]:
        return messages.known_facts(self.game, self.status(self.game))

    def keys_help(self) -> dict[str, str]:
        return {
            "!  +": _("get a hint; get a letter"),
            "*  Ctrl-G": _("give up"),
            "Ctrl-C": _("leave; the game is saved"),
        }

    def _give_hint(self) -> str:
        letter_key = "+" if self.preferences.is_live else "/letter"
        return messages.solver_hint(self.session.request_hint(), letter_key)

    def _give_up(self) -> str:
        if not self.game.guesses:
            return _("There is nothing to give up before the first guess.")
        self.session.give_up()
        return ""

    def close(self) -> None:
        self.session.close()

    # After the game

    @property
    def has_next_round(self) -> bool:
        return start.can_play_again(self.session)

    def next_round(self) -> "GameMode":
        session = start.play_again(self.session)
        # A daily or a challenge is followed by a game on random words.
        is_same_kind = session.record.kind is self.session.record.kind
        return (type(self) if is_same_kind else GameMode)(session, self.preferences)

    def outcome(self) -> str:
        """Say how the game ended, and what its answers were."""
        words = self.game.rules.alphabet.upper(", ".join(self.session.record.spelled_answers))
        return messages.outcome(self.game, words)

    def ending(self) -> list[str]:
        alphabet = self.vocabulary.alphabet
        answers = self.game.puzzle.answers
        lines = [self.outcome()]
        if self._par_sentence:
            lines.append(self._par_sentence)
        if len(answers) <= _MAX_MEANINGS:
            for answer in answers:
                meaning = self.vocabulary.meaning(answer)
                if meaning is not None:
                    lines.append(meaning_line(answer, meaning, alphabet))
        progress = self.session.list_progress
        if progress is not None and progress.complete:
            missed = [self.vocabulary.spelling(word) for word in sorted(progress.missed)]
            lines.append(messages.end_of_list(progress.size, list(map(alphabet.upper, missed))))
        return lines

    def outlook(self) -> list[str]:
        """Return any sentences about the next game, which follow everything else."""
        return []

    @cached_property
    def _stats(self) -> tuple[str, Stats] | None:
        return stats_for_game(self.session)

    @cached_property
    def _par_sentence(self) -> str:
        from wordle.difficulty.estimate import par_of_game, result_of  # Not for the first frame.
        from wordle.difficulty.view import par_sentence

        par = par_of_game(self.game)
        return "" if par is None else par_sentence(par, result_of(self.game))

    def _copy(self, sharing: Sharing) -> str:
        return copy_result(self.session.record, sharing, self.preferences.style)

    def _result_text(self) -> str:
        return result_text(self.session.record, self.preferences.sharing, self.preferences.style)

    # The live screen

    def complete_view(self, view: GameView) -> GameView:
        if self.session.has_unsaved_moves:
            view = view._replace(message=f"{_(_NOT_SAVED)} {view.message}".strip())
        if view.ending:
            view = view._replace(ending=[*view.ending, *self.outlook()], stats=self._stats)
        return view

    def finish(self) -> str:
        if len(self.session.record.source.custom_words) <= _MAX_WORDS_FOR_EARLY_REVIEW:
            self._reviewer.start()
        return self._copy(self.preferences.sharing) if self.preferences.copy else ""

    def result_actions(self, screen: Screen) -> list[Action]:
        sharing = self.preferences.sharing
        actions = [Action("C", _("copy"), partial(self._copy, sharing))]
        if self.has_next_round:
            actions.append(Action(NEXT_KEY, _("new game")))
        actions.append(Action("R", _("review"), partial(self._show_review, screen), is_slow=True))
        if self.game.rules.boards > 1:
            short = sharing._replace(short=True)
            actions.append(Action("S", _("copy short"), partial(self._copy, short)))
        return [*actions, Action(QUIT_KEY, _("quit"))]

    def _prepare_review(self) -> None:
        # An error here would be printed over the screen. If R is pressed, it happens again there.
        with suppress(Exception):
            from wordle.coach.grades import review_record

            self._review = review_record(self.session.record)

    def _show_review(self, screen: Screen) -> str:
        if self._reviewer.is_alive():
            self._reviewer.join()
        from wordle.coach.browser import browse_review  # The first frame does not need the coach.
        from wordle.coach.grades import review_record

        self._review = self._review or review_record(self.session.record)
        browse_review(screen, self._review, self.game)
        return ""

    def print_scrollback(self, columns: int) -> None:
        if self.game.guesses:
            print_lines(*played_rows(self.game, columns, self.preferences.style), "")
        if self.is_over:
            print_wrapped(*self.ending())
            print_lines("", self._result_text(), "")

    # Line mode

    def print_ending(self) -> None:
        super().print_ending()
        if self.session.has_unsaved_moves:
            print_wrapped(_(_NOT_SAVED))
        style = self.preferences.style
        if self._stats is not None and style.screen_reader:
            print_lines(charts.spoken_stats(*self._stats))
        elif self._stats is not None:
            boards = self.game.rules.boards
            print_lines("", *charts.stats_panel(*self._stats, style, self.game.won_in, boards))
        for sentence in self.outlook():
            print_lines("", sentence)
        print_lines("", self._result_text())
        print_notices(*self.context.notices.take())
        if self.preferences.copy:
            print_notices(self._copy(self.preferences.sharing))


class ChallengeMode(GameMode):
    """A game on the words of a friend's code."""

    label = N_("Challenge")
