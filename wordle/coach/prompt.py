"""The prompt of `wordle solve`, which follows a game played elsewhere turn by turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from wordle.coach import advice_view
from wordle.coach.setup import advise_player
from wordle.core.constraints import hard_mode_refusal
from wordle.core.rules import Reason, Refusal, Rules
from wordle.core.scoring import Clues, add_typed_turn, format_colours, is_solved
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count, refusal_text
from wordle.errors import InvalidColoursError
from wordle.solver.advice import Advice
from wordle.terminal import tiles
from wordle.terminal.console import print_lines, print_wrapped, read_line, show_progress
from wordle.terminal.theme import Style

if TYPE_CHECKING:
    from wordle.solver.solver import Solver

# These are the letters that can stand for colours. x is another way to type grey.
_COLOUR_LETTERS = frozenset("gybx")


@dataclass(frozen=True)
class _Step:
    """One state of the conversation, which `u` can go back to.

    Attributes:
        boards: The clues so far.
        refused: The words that the other game does not accept, in the order of refusal.
        advice: The solver's advice in this state.
        word: The word whose colours are expected next, or an empty string if there is none.
    """

    boards: tuple[Clues, ...]
    refused: tuple[str, ...]
    advice: Advice
    word: str


class SolvePrompt:
    """Helps with a game played elsewhere: it suggests a word, and reads the colours that it got.

    `solver_for` gives the solver for some clues, which can show that the game is not in hard mode.
    With `nudge_only`, it never suggests a word, and the player types each word with its colours.
    """

    def __init__(
        self,
        solver_for: Callable[[tuple[Clues, ...]], "Solver"],
        boards: tuple[Clues, ...],
        style: Style,
        nudge_only: bool,
    ) -> None:
        self._solver_for = solver_for
        self._first_boards = boards
        self._style = style
        self._nudge_only = nudge_only
        self._steps: list[_Step] = []
        self._next_page = 0
        self._solved_boards: tuple[Clues, ...] | None = None

    @property
    def _step(self) -> _Step:
        return self._steps[-1]

    @property
    def _solver(self) -> "Solver":
        return self._solver_for(self._step.boards if self._steps else self._first_boards)

    @property
    def _rules(self) -> Rules:
        return self._solver.rules

    def run(self, stop_when_lost: bool = False) -> tuple[Clues, ...]:
        """Talk until the game is solved or the player leaves, and return its clues."""
        self._show_help()
        self._try_to_advance(self._first_boards, refused=())
        while self._solved_boards is None:
            if stop_when_lost and self._tries_left() <= 0:
                break
            text = read_line(self._prompt())
            if text is None or text.lower() == "q":
                break
            self._handle_line(text)
        return self._solved_boards or self._step.boards

    def _prompt(self) -> str:
        if not self._step.word:
            return _("Your word and its colours: ")
        return _("Colours for {word}: ").format(word=self._rules.alphabet.upper(self._step.word))

    def _handle_line(self, text: str) -> None:
        step = self._step
        word = self._rules.alphabet.fold(text)
        match text.lower():
            case "?" | "":
                self._show_help()
            # In a game of four letters, "help" is a word to be rated.
            case "help" if self._rules.length != len("help"):
                self._show_help()
            case "l":
                page = advice_view.candidates_page(step.advice, self._rules, self._next_page)
                print_lines(*page)
                self._next_page += 1
            case "n":
                self._show_nudge()
            case "u":
                self._undo()
            case "r":
                self._refuse_word()
            case _ if word in self._solver.allowed_guesses:
                self._rate(word)
            case _ if self._is_unknown_word(word):
                print_wrapped(refusal_text(Refusal(Reason.NOT_A_WORD, word), self._rules))
            case _:
                self._add_colours(text)

    def _is_unknown_word(self, word: str) -> bool:
        """Return whether the text is as long as a word, and has letters that are not colours."""
        is_word_shaped = len(word) == self._rules.length and self._rules.alphabet.spells(word)
        return is_word_shaped and not set(word) <= _COLOUR_LETTERS

    def _show_help(self) -> None:
        if self._nudge_only:
            lines = [_("Type each word that you play, and then its colours:")]
        else:
            lines = [_("Play the suggested word in your game, and type its colours here:")]
        lines.append("  " + _("g or 1 in place, y or 2 elsewhere, b or 3 absent") + ".")
        if not self._nudge_only:
            lines.append(_("Played another word? Type it first: WORD COLOURS."))
        lines += [
            _("Type a word alone to have it rated, or l to list the words that are left."),
            _("n for a nudge, r if your game refuses the word, u to undo, q to quit."),
        ]
        if self._rules.boards > 1:
            lines.append(_("Separate the boards' colours with commas. Leave out a solved board's."))
        print_wrapped(*lines)
        if not self._style.has_colour and not self._style.screen_reader:
            print_lines(tiles.legend(self._rules.alphabet, self._style))

    def _rate(self, word: str) -> None:
        step = self._step
        rules = self._rules
        refusal = hard_mode_refusal(word, step.boards[0], rules.strictness)
        if refusal is not None:
            print_wrapped(refusal_text(refusal, rules))
            return
        self._steps[-1] = replace(step, word=word)
        if not self._nudge_only:  # A rating would name the best word.
            with show_progress(_("Thinking"), self._solver.work.fraction_done):
                rated = self._solver.rate(step.boards, word, step.refused)
            best = step.advice.suggestions[0]
            is_last_try = self._tries_left() == 1
            print_wrapped(advice_view.rating_report(rated, best, rules, is_last_try))
        message = _("If you play it, type the colours for {word}.")
        print_wrapped(message.format(word=rules.alphabet.upper(word)))

    def _refuse_word(self) -> None:
        """Rule out the current word, because the other game does not accept it."""
        step = self._step
        if not step.word:
            print_wrapped(_("First type the word that your game refuses, and then r."))
        elif step.word in step.refused:
            # The player typed the word again, but it is already ruled out.
            self._steps[-1] = replace(step, word=self._word_to_offer(step.advice))
            self._show_step()
        elif not self._try_to_advance(step.boards, (*step.refused, step.word)):
            message = _(
                "Refusing {word} leaves no word. Check the colours; u undoes the last step."
            )
            print_wrapped(message.format(word=self._rules.alphabet.upper(step.word)))

    def _add_colours(self, text: str) -> None:
        alphabet = self._rules.alphabet
        try:
            guess, colours = self._split_entry(text)
            boards = add_typed_turn(self._step.boards, guess, colours, alphabet)
        except InvalidColoursError as error:
            print_wrapped(str(error))
            return
        if not all(map(is_solved, boards)):
            if not self._try_to_advance(boards, self._step.refused):
                print_wrapped(
                    _("That leaves no word, so it is not counted. Check it and type it again."),
                    _("If the mistake is in an earlier turn, u removes the last accepted turn."),
                )
            return

        self._solved_boards = boards
        count = _guess_count(boards)
        message = ngettext(
            "Solved: {words} in {count} guess.", "Solved: {words} in {count} guesses.", count
        )
        words = alphabet.upper(", ".join(clues[-1].guess for clues in boards))
        rows = advice_view.clue_rows(boards, self._rules, self._style)
        print_lines("", *rows, "", format_with_count(message, count, words=words))

    def _split_entry(self, text: str) -> tuple[str, str]:
        """Return the word and its colours, from either colours alone or a word and its colours."""
        alphabet = self._rules.alphabet
        length = self._rules.length
        first, *rest = text.replace("=", " ").split() or [""]
        word = alphabet.fold(first)
        is_first_boards_colours = bool(rest) and rest[0].startswith(",")
        if rest and alphabet.spells(word) and not is_first_boards_colours:
            if len(word) == length:
                return word, "".join(rest)
            # Colours may be typed with spaces in them, as in "gy bbb".
            is_start_of_colours = set(word) <= _COLOUR_LETTERS
            if not is_start_of_colours:
                refusal = Refusal(Reason.WRONG_LENGTH, word, count=length)
                raise InvalidColoursError(refusal_text(refusal, self._rules))
        if not self._step.word:
            message = _("Type each word that you play, and then its colours:")
            raise InvalidColoursError(f"{message} CRANE bbybg")
        return self._step.word, text

    def _try_to_advance(self, boards: tuple[Clues, ...], refused: tuple[str, ...]) -> bool:
        """Move to a new step and show it. If no word would fit, stay here and return False."""
        solver = self._solver_for(boards)
        with show_progress(_("Thinking"), solver.work.fraction_done):
            advice = advise_player(solver, boards, frozenset(refused))
        every_board_has_words = all(board.solved or board.candidates for board in advice.boards)
        if advice.recommended is None or not every_board_has_words:
            return False
        self._steps.append(_Step(boards, refused, advice, self._word_to_offer(advice)))
        self._show_step()
        return True

    def _word_to_offer(self, advice: Advice) -> str:
        return "" if self._nudge_only or advice.recommended is None else advice.recommended.word

    def _undo(self) -> None:
        if len(self._steps) == 1:
            print_wrapped(_("There is nothing to undo."))
            return
        undone = self._steps.pop()
        upper = self._rules.alphabet.upper
        # A step either refuses one word or plays one turn.
        was_refusal = undone.boards == self._step.boards
        if was_refusal:
            message = _("{word} can be suggested again.")
            print_wrapped(message.format(word=upper(undone.refused[-1])))
        else:
            pairs = zip(undone.boards, self._step.boards, strict=True)
            removed_clues = [after[-1] for after, before in pairs if after != before]
            colours = ",".join(format_colours(clue.marks) for clue in removed_clues)
            message = _("Removed {word} {colours}.")
            print_wrapped(message.format(word=upper(removed_clues[0].guess), colours=colours))
        self._steps[-1] = replace(self._step, word=self._word_to_offer(self._step.advice))
        self._show_step()

    def _show_step(self) -> None:
        step = self._step
        self._next_page = 0
        if any(step.boards):
            print_lines("", *advice_view.clue_rows(step.boards, self._rules, self._style))
        if self._tries_left() <= 0:
            print_lines("", advice_view.out_of_tries())
        print_lines("")
        if self._nudge_only:
            self._show_nudge()
        else:
            is_last_try = self._tries_left() == 1
            report = advice_view.advice_report(step.advice, self._rules, self._style, is_last_try)
            print_lines(*report)

    def _show_nudge(self) -> None:
        longest_board = max(self._step.boards, key=len)
        guesses = [clue.guess for clue in longest_board]
        print_wrapped(*advice_view.nudge_report(self._step.advice, guesses, self._rules))

    def _tries_left(self) -> int:
        return (self._rules.tries or 0) - _guess_count(self._step.boards)


def _guess_count(boards: tuple[Clues, ...]) -> int:
    """Count the guesses so far. A solved board gets no more clues, so only the longest has all."""
    return max(len(clues) for clues in boards)
