"""The mode of training. A round is one exercise, and its guesses are judged but never coloured."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Thread
from typing import TYPE_CHECKING

from wordle.coach.comments import comment, explain, join_sentences
from wordle.core.game import Game
from wordle.core.rules import Refusal
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count, mode_name
from wordle.lexicon.vocabulary import Dictionary, DictionaryMode, explain_refusal
from wordle.play.board_mode import BoardMode
from wordle.play.boards import AnimationKind
from wordle.play.frame import GameView
from wordle.play.mode import NEXT_KEY, QUIT_KEY, Action
from wordle.play.preferences import Preferences
from wordle.play.session import AppContext
from wordle.solver.advice import Verdict
from wordle.terminal.console import print_wrapped
from wordle.terminal.screen import Screen
from wordle.train.attempts import Attempts
from wordle.train.exercises import Exercise

if TYPE_CHECKING:
    from wordle.solver.review import Position

_TRIES = 2
_MAX_WORDS_SHOWN = 10


@dataclass
class Sitting:
    """The exercises of one run.

    Attributes:
        attempts: The record of all training.
        exercises: The rounds in order. An exercise that is failed is added again, once.
        first_results: Whether each exercise that has been tried was passed at its first guess.
    """

    attempts: Attempts
    exercises: list[Exercise]
    first_results: list[bool] = field(default_factory=list)

    def record(self, index: int, passed: bool, is_first_try: bool) -> None:
        """Record an attempt at the round with this index."""
        exercise = self.exercises[index]
        self.attempts.record(exercise, passed)
        if is_first_try and not self.is_repeat(index):
            self.first_results.append(passed)
            if not passed:
                self.exercises.append(exercise)

    def is_repeat(self, index: int) -> bool:
        """Return whether a round's exercise was set earlier in this sitting."""
        return self.exercises.index(self.exercises[index]) < index

    def summary(self) -> str:
        """Say how the sitting went."""
        passed, total = sum(self.first_results), len(self.first_results)
        message = _("Passed at the first try: {passed} of {total}.")
        later = _("The rest will come back on another day.") if passed < total else ""
        return join_sentences(message.format(passed=passed, total=total), later)


class TrainingMode(BoardMode):
    """One round of a sitting."""

    is_series = True

    def __init__(
        self, context: AppContext, preferences: Preferences, sitting: Sitting, index: int = 0
    ) -> None:
        self._sitting = sitting
        self._index = index
        self._exercise = sitting.exercises[index]
        super().__init__(context, preferences, self._exercise.vocabulary)
        self._dictionary = Dictionary(
            DictionaryMode.AUTO, self.vocabulary, context.notices.add_once
        )
        self._verdicts: list[Verdict] = []
        self._has_given_up = False
        self._printed_verdicts: int | None = None
        self._position: Position | None = None
        # The search runs while the player thinks. Quitting does not wait for it.
        self._preparer = Thread(target=self._prepare, daemon=True)

    @property
    def game(self) -> Game:
        return self._exercise.game

    @property
    def is_over(self) -> bool:
        return self._has_passed or self._has_given_up or len(self._verdicts) == _TRIES

    @property
    def _has_passed(self) -> bool:
        return bool(self._verdicts) and self._verdicts[-1].mistake is None

    def title(self) -> str:
        if self._sitting.is_repeat(self._index):
            title = _("Training, once more")
        else:
            total = len(self._sitting.exercises) - self._sitting.first_results.count(False)
            title = _("Training, {number} of {total}").format(number=self._index + 1, total=total)
        strictness = self.game.rules.strictness
        return f"{title}, {mode_name(strictness)}" if strictness else title

    def goal(self) -> str:
        return _("Find a good next guess. It need not be the answer, and it gets no colours.")

    def _task(self) -> str:
        if not self._exercise.mistake:
            return _("In this example, the obvious guess is a mistake. Find a good one.")
        message = _("In the game {name}, you played {word} here. Find a better guess.")
        word = self.game.rules.alphabet.upper(self._exercise.mistake)
        return message.format(name=self._exercise.name, word=word)

    def begin(self) -> None:
        self._dictionary.load()
        self._preparer.start()

    def _prepare(self) -> None:
        # An error here would be printed over the screen. It happens again in `_ready_position`.
        with suppress(Exception):
            self._position = self._exercise.prepare()

    def _ready_position(self) -> "Position":
        self._preparer.join()
        self._position = self._position or self._exercise.prepare()
        return self._position

    def play(self, text: str) -> str | None:
        rules = self.game.rules
        played = self.game.play(text, lambda _tiles: self._dictionary.accepts(text))
        if isinstance(played, Refusal):
            return explain_refusal(played, rules, self.vocabulary)
        self._verdicts.append(self._ready_position().judge(played.guesses[-1]))
        self._sitting.record(self._index, self._has_passed, len(self._verdicts) == 1)
        return None

    def remark(self) -> str:
        if self.is_over or not self._verdicts:
            return ""
        verdict = self._verdicts[-1]
        # The better word is not named yet, so that the player can still find it.
        reason = comment(verdict, self.game.rules, hides_word=True)
        return join_sentences(self._skill(verdict), reason, _("Try again."))

    def _skill(self, verdict: Verdict) -> str:
        word = self.game.rules.alphabet.upper(verdict.guess)
        return _("{word} has skill {skill}.").format(word=word, skill=verdict.skill)

    def actions(self) -> list[Action]:
        return [Action("*", _("show a good word"), self._give_up, "/giveup", is_slow=True)]

    def _give_up(self) -> str:
        self._ready_position()
        self._has_given_up = True
        self._sitting.record(self._index, passed=False, is_first_try=not self._verdicts)
        return ""

    # After the round

    def ending(self) -> list[str]:
        rules = self.game.rules
        position = self._ready_position()
        lines = [_("Passed.") if self._has_passed else _("Not this time.")]
        for verdict in self._verdicts[-1:]:
            lines.append(join_sentences(self._skill(verdict), comment(verdict, rules)))
        if self._has_passed:
            lines += explain(self._verdicts[-1].played, rules)
        else:
            good = position.best_familiar
            offer = _("A good word is {word}.").format(word=rules.alphabet.upper(good.word))
            lines.append(join_sentences(offer, *explain(good, rules)))
        return [*lines, self._words_that_fit(list(position.words[1]))]

    def _words_that_fit(self, words: Sequence[str]) -> str:
        shown = [*words[:_MAX_WORDS_SHOWN], *["..."] * (len(words) > _MAX_WORDS_SHOWN)]
        message = ngettext("{count} word fits: {words}", "{count} words fit: {words}", len(words))
        names = self.game.rules.alphabet.upper(" ".join(shown))
        return format_with_count(message, len(words), words=names)

    @property
    def has_next_round(self) -> bool:
        return self._index + 1 < len(self._sitting.exercises)

    def next_round(self) -> "TrainingMode":
        return TrainingMode(self.context, self.preferences, self._sitting, self._index + 1)

    # The live screen

    def animation_steps(self, kind: AnimationKind) -> int:
        return super().animation_steps(kind) if kind is AnimationKind.SHAKE else 0

    def complete_view(self, view: GameView) -> GameView:
        if not self.is_over:
            return view._replace(heading=self._task())
        word = self._verdicts[-1].guess if self._has_passed else None
        good_word = word or self._ready_position().best_familiar.word
        return view._replace(boards=view.boards._replace(typed=good_word))

    def finish(self) -> str:
        return "" if self.has_next_round else self._sitting.summary()

    def result_actions(self, screen: Screen) -> list[Action]:
        if not self.has_next_round:
            return [Action(QUIT_KEY, _("finish"))]
        return [Action(NEXT_KEY, _("next position")), Action(QUIT_KEY, _("quit"))]

    # Line mode

    def print_changes(self) -> None:
        if self._printed_verdicts is None:
            super().print_changes()
            print_wrapped(self._task())
        elif self._printed_verdicts < len(self._verdicts):
            print_wrapped(*self.remark().splitlines())
        self._printed_verdicts = len(self._verdicts)
