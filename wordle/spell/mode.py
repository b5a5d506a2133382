"""The two ways to be asked spelling words: practice, and a test."""

import shutil
import sys
from collections import deque
from dataclasses import dataclass, field

from wordle.core.alphabet import Alphabet
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count
from wordle.play.boards import Animation, AnimationKind
from wordle.play.mode import NEXT_KEY, QUIT_KEY, Action, Footer, Mode
from wordle.play.preferences import Preferences
from wordle.spell import view
from wordle.spell.practice import Practice
from wordle.spell.voice import Voice
from wordle.spell.words import (
    MAX_TRY_LENGTH,
    Place,
    SpellingWord,
    bare_letters,
    common_start,
    line_up,
    with_accents,
    without_invisibles,
    word_key,
)
from wordle.terminal.console import is_terminal, print_lines, print_wrapped, read_line
from wordle.terminal.keys import Key
from wordle.terminal.options import report_width
from wordle.terminal.page import WindowSize
from wordle.terminal.screen import Screen
from wordle.terminal.text import stack, wrap_all
from wordle.terminal.theme import Style
from wordle.terminal.tiles import Tile, TileState


@dataclass
class Sitting:
    """What lasts from one round to the next.

    Attributes:
        queue: The words that are still to be asked. A word leaves it when its round ends.
        accents: The letter for each code such as "e1".
        tries: The number of tries in a round.
        answers: The first move of each round.
    """

    practice: Practice
    queue: deque[SpellingWord]
    alphabet: Alphabet
    accents: dict[str, str]
    voice: Voice
    tries: int
    answers: list[view.Answer] = field(default_factory=list)


def scroll_away() -> None:
    """Move what line mode has printed out of sight, so that no word can be copied from it."""
    if is_terminal(sys.stdin) and is_terminal(sys.stdout):
        print_lines(*[""] * shutil.get_terminal_size().lines)


class PracticeMode(Mode):
    """A round on the first word of the queue."""

    is_series = True
    max_letters = MAX_TRY_LENGTH

    def __init__(self, sitting: Sitting, preferences: Preferences) -> None:
        super().__init__(sitting.practice.context, preferences)
        self._sitting = sitting
        self._is_leaving = False
        self._take_word()

    def _take_word(self) -> None:
        self._word = self._sitting.queue[0]
        self._clue = self._word.clue
        self._tries: list[str] = []
        self._given = ""  # This is the start of the word, as far as it has been given away.
        self._has_given_up = False
        self._is_hidden = False
        self._text = ""
        self._printed_question: list[str] = []
        self._printed_tries = 0

    # Playing

    @property
    def _is_right(self) -> bool:
        return self._word.key in self._tries

    @property
    def _is_word_over(self) -> bool:
        return self._is_right or self._has_given_up or len(self._tries) == self._sitting.tries

    @property
    def _must_be_shown(self) -> bool:
        """Whether nothing but seeing the word can tell the learner which one is meant."""
        return not (self._clue or self._sitting.voice.works)

    @property
    def _is_showing(self) -> bool:
        return self._must_be_shown and not (self._is_hidden or self._is_word_over)

    @property
    def is_over(self) -> bool:
        return self._is_word_over

    def title(self) -> str:
        count = len(self._sitting.queue)
        message = ngettext("Spelling, {count} word to go", "Spelling, {count} words to go", count)
        return view.with_name(format_with_count(message, count), self._sitting.practice.learner)

    def begin(self) -> None:
        self._sitting.voice.say(self._word.speech)
        if not (self._clue and self.preferences.is_live):
            self._sitting.voice.check_once()

    def submit(self, text: str) -> str | None:
        # What is typed at a terminal while the word is in sight would be a copy.
        if (
            self._is_showing
            and is_terminal(sys.stdin)
            and self._printed_question == self._question()
        ):
            self._is_hidden = True
            scroll_away()
            return ""
        text = " ".join(without_invisibles(with_accents(text, self._sitting.accents)).split())
        if len(text) > MAX_TRY_LENGTH:
            return _("That is too long.")
        if not (text.isprintable() and bare_letters(text)):
            return _("Type the letters, and then press Enter.")
        self._record(text)
        self._tries.append(word_key(text, self._sitting.alphabet.lang))
        self._text = ""
        self._after_move()
        return None

    def actions(self) -> list[Action]:
        letter = Action("+", _("letter"), self._give_letter, "/letter")
        return [
            *self._repeat_actions(),
            letter,
            Action("*", _("give up"), self._give_up, "/giveup"),
        ]

    def _repeat_actions(self) -> list[Action]:
        if self._must_be_shown:
            return [Action("!", _("look again"), self._repeat, "/look")]
        if self._sitting.voice.works:
            return [Action("!", _("repeat"), self._repeat, "/say")]
        # The voice can fail while this key is on offer, so the key must not become a letter.
        return [Action("!", "", lambda: _("There is no voice to say spelling words aloud."))]

    def _repeat(self) -> str:
        self._sitting.voice.say(self._word.speech)
        if self._must_be_shown:
            self._is_hidden = False
            self._text = ""  # Otherwise the word could be copied a letter at a time.
        return ""

    def _give_letter(self) -> str:
        self._record("")
        key = self._word.key
        known = max(len(common_start(text, key)) for text in [self._given, *self._tries])
        self._given = key[: known + 1]
        return ""

    def _give_up(self) -> str:
        self._record("")
        self._has_given_up = True
        self._after_move()
        return ""

    def _record(self, typed: str) -> None:
        sitting = self._sitting
        is_first = not (self._tries or self._given)
        if is_first:
            is_right = word_key(typed, sitting.alphabet.lang) == self._word.key
            sitting.answers.append(view.Answer(self._word, typed, is_right, self._must_be_shown))
        if is_first or typed:
            sitting.practice.record(self._word, typed, is_first, self._must_be_shown)
        self._is_hidden = True

    def _after_move(self) -> None:
        if self._is_word_over:
            self._sitting.queue.popleft()
            if not self._sitting.practice.progress[self._word].learned:
                self._sitting.queue.append(self._word)

    def remark(self) -> str:
        if self._is_word_over or not self._tries:
            return ""
        if bare_letters(self._tries[-1]) == bare_letters(self._word.key):
            return _("Nearly! Check the accents, apostrophes, hyphens and spaces.")
        return _("Not quite. Have another go.")

    def close(self) -> None:
        self._sitting.voice.stop()

    @property
    def has_next_round(self) -> bool:
        return bool(self._sitting.queue) and not self._is_leaving

    def next_round(self) -> "PracticeMode":
        return PracticeMode(self._sitting, self.preferences)

    # What to say

    def _written(self, text: str) -> str:
        return view.written_out(text, self._sitting.alphabet, self.preferences.style)

    def _question(self) -> list[str]:
        if self._is_showing:
            return [_("Look carefully: {word}").format(word=self._written(self._word.spelling))]
        if self._clue:
            lines = [_("Clue: {clue}").format(clue=self._clue)]
        else:
            lines = [
                _("Now type what you saw.") if self._must_be_shown else _("Type what you hear.")
            ]
        if self._given:
            lines.append(_("It starts with: {letters}").format(letters=self._written(self._given)))
        return lines

    def _outcome(self) -> str:
        if not self._is_right:
            message = _('It is spelled "{word}". It will come back later.')
            return message.format(word=self._written(self._word.spelling))
        if self._sitting.practice.progress[self._word].learned:
            return _("Well done!")
        return _("Yes! It will come back later, to make sure.")

    def _rules(self) -> str:
        return _("Spell each word. It is learned when you get it on your first go, with no help.")

    def _accents_help(self, letter: str = "") -> list[str]:
        """List the codes for accents: all of them, or those that start with this letter."""
        accents = self._sitting.accents
        codes = [f"{code}={accents[code]}" for code in accents if code.startswith(letter)]
        return [_("For an accent, type: {codes}").format(codes=" ".join(codes))] if codes else []

    def _places(self) -> list[list[Place]]:
        return [line_up(text, self._word.key) for text in self._tries]

    # The live screen

    @property
    def typed(self) -> str:
        return "" if self._is_showing else self._text

    def press(self, key: str, screen: Screen) -> str | None:
        if self.is_over:
            return None
        if self._is_showing:
            self._is_hidden = True
            self._text = ""
        if key == Key.BACKSPACE:
            self._text = self._text[:-1]
        elif key == Key.CLEAR:
            self._text = ""
        elif len(key) == 1 and not self.paste(key):
            return _("That is too long.")
        return " ".join(self._accents_help(self._text[-1].lower())) if self._text else ""

    def paste(self, text: str) -> bool:
        text = with_accents(
            without_invisibles(self._text + text.strip("\r\n")), self._sitting.accents
        )
        if self._is_showing or len(text) > MAX_TRY_LENGTH or not text.isprintable():
            return False
        self._text = text.lstrip()
        return True

    def animation_steps(self, kind: AnimationKind) -> int:
        return len(self._places()[-1]) if kind is AnimationKind.REVEAL and self._tries else 0

    def draw(
        self, footer: Footer, animation: Animation | None, window: WindowSize, style: Style
    ) -> list[str]:
        rows = [view.place_tiles(places) for places in self._places()]
        outcome = ""
        if animation is not None:
            shown, unturned = rows[-1][: animation.step], rows[-1][animation.step :]
            rows[-1] = shown + [Tile(tile.letter, TileState.TYPED) for tile in unturned]
        elif self._is_showing:
            rows = [_plain_tiles(self._word.key)]
            outcome = _("Press Enter to hide it.")
        elif not self.is_over:
            rows.append([*_plain_tiles(self._text), view.CURSOR])
            if not (self._tries or footer.message):
                outcome = _("Type the letters, and then press Enter.")
        else:
            if self._is_word_over and not self._is_right:
                rows.append(_plain_tiles(self._word.key))
            outcome = self._outcome() + " " + _("Press Enter.")
            # Enter does the same as the first key on offer, and is easier for a child to find.
            labels = dict(zip(["Enter", QUIT_KEY], footer.key_labels.values(), strict=False))
            footer = footer._replace(key_labels=labels)
        round_view = view.RoundView(
            self.title(), self._question(), rows, bool(self._tries), outcome
        )
        return view.round_frame(round_view, footer, window, self._sitting.alphabet, style)

    def help_page(self, message: str, columns: int, style: Style) -> list[str]:
        keys = [f"{style.bold(each.key)}  {each.label}" for each in self.actions() if each.label]
        paragraphs = [self._rules(), *self._accents_help()]
        return stack([[style.bold(_("How to play"))], wrap_all(paragraphs, columns), keys])

    def result_actions(self, screen: Screen) -> list[Action]:
        if not self.has_next_round:
            return [Action(QUIT_KEY, _("finish"))]
        return [Action(NEXT_KEY, _("next word")), Action(QUIT_KEY, _("quit"))]

    # Line mode

    def prompt(self) -> str:
        if self._is_showing:
            return _("Press Enter to hide it")
        message = _("Try {number} of {total}")
        return message.format(number=len(self._tries) + 1, total=self._sitting.tries)

    def print_help(self, commands: str) -> None:
        print_wrapped(self._rules(), commands, *self._accents_help())

    def print_changes(self) -> None:
        style = self.preferences.style
        for places in self._places()[self._printed_tries :]:
            print_lines(*view.try_lines(places, report_width(), self._sitting.alphabet, style))
            if not self._is_right and self._printed_tries == 0 and not style.screen_reader:
                print_lines(*view.legend(report_width(), self._sitting.alphabet, style))
            print_wrapped(*self.remark().splitlines())
            self._printed_tries += 1
        if not self.is_over and self._question() != self._printed_question:
            self._printed_question = self._question()
            print_wrapped(*self._printed_question)

    def print_ending(self) -> None:
        print_wrapped(self._outcome())
        asked = (answer.word for answer in self._sitting.answers)
        if self.has_next_round and self._sitting.queue[0] in asked and is_terminal(sys.stdin):
            self._is_leaving = read_line(_("Press Enter to go on") + ": ") in (None, "/quit")
            scroll_away()


class TestMode(PracticeMode):
    """A test. All of its words are one round, because nothing is shown between them."""

    @property
    def is_over(self) -> bool:
        return not self._sitting.queue

    def title(self) -> str:
        return view.with_name(_("Spelling test"), self._sitting.practice.learner)

    def actions(self) -> list[Action]:
        return [*self._repeat_actions(), Action("*", _("skip"), self._give_up, "/giveup")]

    def _after_move(self) -> None:
        self._sitting.queue.popleft()
        self._tries = []
        self._has_given_up = False
        if self._sitting.queue:
            self._take_word()
            self.begin()

    def _question(self) -> list[str]:
        return [] if self.is_over else [self._counter(), *super()._question()]

    def _counter(self) -> str:
        done = len(self._sitting.answers)
        total = done + len(self._sitting.queue)
        return _("Word {number} of {total}").format(number=done + 1, total=total)

    def _outcome(self) -> str:
        return _("That was the last one.")

    def _rules(self) -> str:
        return _("You have one go at each word. Your mark comes at the end.")

    def prompt(self) -> str:
        return super().prompt() if self._is_showing else _("Your spelling")


def _plain_tiles(text: str) -> list[Tile]:
    return [Tile(char, TileState.TYPED) for char in text]
