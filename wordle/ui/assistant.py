"""The loop of `wordle solve`: a suggestion out, the other game's colours in."""

from dataclasses import dataclass, replace

from wordle.core.colours import KEY, BadColours, read_clue
from wordle.core.letters import fold, is_letters
from wordle.core.scoring import Clue
from wordle.solver.solver import Advice, Solver
from wordle.ui import tiles
from wordle.ui.console import ask, progress, say
from wordle.ui.solver_report import advice_report
from wordle.ui.text import plural
from wordle.ui.theme import Style

_HELP = (
    "Play the suggested word in your game, and type its colours here:",
    f"  {KEY}.",
    "Played another word? Type it first: WORD COLOURS.",
    "r if your game refuses the word, u to undo, q to quit.",
)


@dataclass(frozen=True)
class _Step:
    clues: tuple[Clue, ...]
    refused: frozenset[str]
    advice: Advice
    word: str  # The word whose colours are awaited.


class Assistant:
    def __init__(self, solver: Solver, style: Style) -> None:
        self._solver, self._style = solver, style
        self._steps: list[_Step] = []

    def run(self) -> None:
        say(*_HELP)
        if not self._style.coloured:
            say(tiles.legend(self._style))
        self._advance((), frozenset())
        while (text := ask(f"Colours for {self._steps[-1].word.upper()}: ")) is not None:
            step = self._steps[-1]
            match fold(text):
                case "q":
                    return
                case "?" | "":
                    say(*_HELP)
                case "u":
                    self._undo()
                case "r":
                    self._advance(step.clues, step.refused | {step.word})
                case word if word in self._solver.lexicon.words:
                    self._steps[-1] = replace(step, word=word)
                    say(f"Now type the colours for {word.upper()}.")
                case _:
                    if self._take_colours(text):
                        return

    def _take_colours(self, text: str) -> bool:
        """Whether the word is found."""
        step = self._steps[-1]
        try:
            clues = (*step.clues, _read_entry(text, step.word))
        except BadColours as error:
            say(str(error))
            return False
        if clues[-1].solved:
            self._show_board(clues)
            say(f"Solved: {clues[-1].guess.upper()} in {plural(len(clues), 'guess', 'guesses')}.")
            return True
        self._advance(clues, step.refused)
        return False

    def _advance(self, clues: tuple[Clue, ...], refused: frozenset[str]) -> None:
        with progress("Thinking"):
            advice = self._solver.advise(clues, refused)
        if advice.suggestions:
            self._steps.append(_Step(clues, refused, advice, advice.suggestions[0].word))
            self._show()
        else:
            say("That leaves no word, so it is not counted. Check the colours, or u to undo.")

    def _undo(self) -> None:
        if len(self._steps) == 1:
            say("There is nothing to undo.")
            return
        self._steps.pop()
        step = self._steps[-1]
        self._steps[-1] = replace(step, word=step.advice.suggestions[0].word)
        self._show()

    def _show(self) -> None:
        self._show_board(self._steps[-1].clues)
        say(*advice_report(self._steps[-1].advice, self._style))

    def _show_board(self, clues: tuple[Clue, ...]) -> None:
        if clues:
            say("", *(tiles.clue_row(clue, self._style) for clue in clues))
        say("")


def _read_entry(text: str, awaited: str) -> Clue:
    """Colours for the awaited word, or a word and then its colours."""
    first, *rest = fold(text).replace("=", " ").split() or [""]
    if rest and is_letters(first) and len(first) == len(awaited):
        return read_clue(first, "".join(rest))
    if rest and is_letters(first) and first.strip("gybx"):  # Not just colours with spaces.
        raise BadColours(f"A guess needs {len(awaited)} letters, not {len(first)}.")
    return read_clue(awaited, text)
