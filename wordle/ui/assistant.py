"""The loop of `wordle solve`: a suggestion out, the other game's colours in."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from wordle.core.advice import Advice
from wordle.core.constraints import hard_mode_refusal
from wordle.core.scoring import COLOUR_LEGEND, Clues, add_typed_turn, is_solved
from wordle.core.wording import plural, refusal_text
from wordle.errors import InvalidColoursError
from wordle.system.console import print_lines, progress, read_line
from wordle.ui.views import tiles
from wordle.ui.views.solver_report import (
    advice_report,
    candidates_report,
    clue_rows,
    out_of_tries,
    rating_report,
)
from wordle.ui.views.theme import Style

if TYPE_CHECKING:
    from wordle.solver.solver import Solver

_HELP = (
    "Play the suggested word in your game, and type its colours here:",
    f"  {COLOUR_LEGEND}.",
    "Played another word? Type it first: WORD COLOURS.",
    "Type a word alone to have it rated, or l to list the words that are left.",
    "r if your game refuses the word, u to undo, q to quit.",
)
_BOARDS_HELP = "Put a comma between the boards' colours. A solved board's may be left empty."


@dataclass(frozen=True)
class _Step:
    boards: tuple[Clues, ...]
    refused: frozenset[str]
    advice: Advice
    word: str  # The word whose colours are awaited.


class Assistant:
    def __init__(self, solver: "Solver", style: Style) -> None:
        self._solver, self._rules, self._style = solver, solver.rules, style
        self._steps: list[_Step] = []

    def run(self) -> None:
        alphabet = self._rules.alphabet
        self._show_help()
        self._advance(((),) * self._rules.boards, frozenset())
        while (
            text := read_line(f"Colours for {alphabet.upper(self._steps[-1].word)}: ")
        ) is not None:
            step = self._steps[-1]
            match text.lower():
                case "q":
                    return
                case "?" | "":
                    self._show_help()
                case "l":
                    print_lines(*candidates_report(step.advice, self._rules))
                case "u":
                    self._undo()
                case "r":
                    self._advance(step.boards, step.refused | {step.word})
                case _ if (word := alphabet.fold(text)) in self._solver.odds.words:
                    self._rate(word)
                case _:
                    if self._take_colours(text):
                        return

    def _rate(self, word: str) -> None:
        step, rules = self._steps[-1], self._rules
        if refusal := hard_mode_refusal(word, step.boards[0], rules.strictness):
            print_lines(refusal_text(refusal, rules))
            return
        with progress("Thinking", self._solver.meter.fraction):
            rated = self._solver.compare(step.boards, word)[2]
        self._steps[-1] = replace(step, word=word)
        print_lines(rating_report(rated, step.advice.suggestions[0], rules))
        print_lines(f"If you play it, type the colours for {rules.alphabet.upper(word)}.")

    def _show_help(self) -> None:
        print_lines(*_HELP, *[_BOARDS_HELP] * (self._rules.boards > 1))
        if not self._style.coloured:
            print_lines(tiles.legend(self._rules.alphabet, self._style))

    def _take_colours(self, text: str) -> bool:
        """Whether every word is found."""
        step, alphabet = self._steps[-1], self._rules.alphabet
        try:
            boards = add_typed_turn(step.boards, *self._read_entry(text, step.word), alphabet)
        except InvalidColoursError as error:
            print_lines(str(error))
            return False
        if not all(map(is_solved, boards)):
            self._advance(boards, step.refused)
            return False
        words = alphabet.upper(", ".join(clues[-1].guess for clues in boards))
        taken = plural(max(map(len, boards)), "guess", "guesses")
        print_lines(
            "", *clue_rows(boards, self._rules, self._style), "", f"Solved: {words} in {taken}."
        )
        return True

    def _read_entry(self, text: str, awaited: str) -> tuple[str, str]:
        """The word and its colours, from colours alone or from a word and then its colours."""
        alphabet = self._rules.alphabet
        first, *rest = text.replace("=", " ").split() or [""]
        if rest and alphabet.spells(word := alphabet.fold(first)):
            if len(word) == len(awaited):
                return word, "".join(rest)
            if word.strip("gybx"):  # Not just colours with spaces.
                raise InvalidColoursError(f"A guess needs {len(awaited)} letters, not {len(word)}.")
        return awaited, text

    def _advance(self, boards: tuple[Clues, ...], refused: frozenset[str]) -> None:
        with progress("Thinking", self._solver.meter.fraction):
            advice = self._solver.advise(boards, refused)
        if advice.suggestions and all(board.candidates or board.solved for board in advice.boards):
            self._steps.append(_Step(boards, refused, advice, advice.suggestions[0].word))
            self._show()
        else:
            print_lines(
                "That leaves no word, so it is not counted. Check the colours, or u to undo."
            )

    def _undo(self) -> None:
        if len(self._steps) == 1:
            print_lines("There is nothing to undo.")
            return
        self._steps.pop()
        step = self._steps[-1]
        self._steps[-1] = replace(step, word=step.advice.suggestions[0].word)
        self._show()

    def _show(self) -> None:
        step, rules = self._steps[-1], self._rules
        if any(step.boards):
            print_lines("", *clue_rows(step.boards, rules, self._style))
        if not rules.allows(max(map(len, step.boards)) + 1):
            print_lines("", out_of_tries(rules))
        print_lines("", *advice_report(step.advice, rules, self._style))
