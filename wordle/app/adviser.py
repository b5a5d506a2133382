"""The solver for programs: what the commands use, with every input checked."""

from collections.abc import Iterable, Sequence

from wordle.app.advice import Brief, check_findable, make_solver, review_game
from wordle.app.words import words_for
from wordle.core.advice import Advice, Review
from wordle.core.game import Game
from wordle.core.rules import Rules
from wordle.core.scoring import Clue, Clues, Mark
from wordle.system.problem import Problem


class Adviser:
    """Give it a game, or the clues of one board played elsewhere. It never looks at an answer."""

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        answers: Iterable[str] | None = None,
        guesses: Iterable[str] | None = None,
        thorough: bool = False,
    ) -> None:
        """`answers` and `guesses` stand in for the bundled lists."""
        self.rules = rules or Rules()
        words = words_for(None, self.rules.alphabet, {word: word for word in self._listed(answers)})
        self._brief = Brief(words, self.rules, self._listed(guesses), thorough=thorough)
        try:
            self._solver = make_solver(self._brief)
        except Problem as problem:
            raise ValueError(
                "there are no bundled words for these rules; give answers"
            ) from problem

    def advise(self, game: Game | Sequence[Clue] = ()) -> Advice:
        return self._solver.advise(self._boards(game))

    def review(self, game: Game) -> Review:
        self._boards(game)
        if not (game.over and game.guesses):
            raise ValueError("only a finished game can be reviewed")
        return review_game(
            make_solver(self._brief, game.puzzle.answers), game.puzzle.answers, game.guesses
        )

    def play(self, answers: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """Its guesses for each of these answers, on one board. It plays on past the tries."""
        if self.rules.boards > 1 or self.rules.adversary:
            raise ValueError("it plays alone only on one board with a fixed answer")
        words = self._listed(answers)
        try:
            check_findable(self._solver, words)
        except Problem as problem:
            raise ValueError("these are not all among its possible answers") from problem
        played = sorted(self._solver.play([[word] for word in words]))
        return {words[number]: tuple(guesses) for number, guesses in played}

    def _boards(self, game: Game | Sequence[Clue]) -> Sequence[Clues]:
        if isinstance(game, Game):
            if game.rules != self.rules:
                raise ValueError("the game's rules are not this adviser's")
            return game.boards
        if game and self.rules.boards > 1:
            raise ValueError("several boards need a Game")
        return [tuple(map(self._checked, game))] * self.rules.boards

    def _checked(self, clue: Clue) -> Clue:
        if not isinstance(clue, Clue):
            raise TypeError(f"a clue is a Clue, not {clue!r}")
        if len(clue.marks) != self.rules.length:
            raise ValueError(f"a clue has {self.rules.length} marks, not {len(clue.marks)}")
        return Clue(self._listed([clue.guess])[0], tuple(map(Mark, clue.marks)))

    def _listed(self, words: Iterable[str] | None) -> list[str]:
        if words is None:
            return []
        if isinstance(words, str):
            raise TypeError("words come in a list, not in one string")
        tiles = list(dict.fromkeys(map(self.rules.alphabet.fold, words)))
        for word in tiles or [""]:
            if len(word) != self.rules.length or not self.rules.alphabet.spells(word):
                raise ValueError(f"{word!r} is not {self.rules.length} letters of this alphabet")
        return tiles
