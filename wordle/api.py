"""The bundled words and the puzzles made of them. All of this is public."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from random import Random

from wordle.app.solver import SolverConfig, check_findable, make_solver, review_game
from wordle.app.words import make_daily_puzzle, make_vocabulary, parse_code
from wordle.core.advice import Advice, Review
from wordle.core.alphabet import Alphabet
from wordle.core.game import Game, Puzzle
from wordle.core.rules import DEFAULT_LENGTH, Rules
from wordle.core.scoring import Clue, Clues, Mark
from wordle.errors import WordleError
from wordle.system.languages import Language, all_languages, find_language


def languages() -> tuple[str, ...]:
    """The tags of the bundled languages."""
    return tuple(language.alphabet.lang for language in all_languages())


def alphabet(lang: str = "en") -> Alphabet:
    return _language(lang).alphabet


def answers(lang: str = "en", length: int = DEFAULT_LENGTH) -> tuple[str, ...]:
    """The words that a puzzle is picked from, as their tiles spell them."""
    return tuple(_language(lang, length).answers(length))


def guesses(lang: str = "en", length: int = DEFAULT_LENGTH) -> tuple[str, ...]:
    """Every word that may be guessed, the answers among them."""
    return tuple(_language(lang, length).guesses(length))


def is_word(text: str, lang: str = "en") -> bool:
    """By the bundled lists alone, so that every machine agrees."""
    language = _language(lang)
    word = language.alphabet.fold(text)
    return word in language.guesses(len(word))


def daily_puzzle(day: date | None = None, rules: Rules | None = None) -> Puzzle:
    """By default today's, in English on one board."""
    day, rules = day or date.today(), rules or Rules()
    if not isinstance(day, date) or isinstance(day, datetime):
        raise TypeError(f"a daily's day is a date, not {day!r}")
    if (rules.length, rules.tries) != (DEFAULT_LENGTH, rules.usual_tries):
        raise ValueError("a daily has five letters, the usual tries and no adversary")
    return make_daily_puzzle(_language_of(rules), day, rules)


def random_puzzle(rules: Rules | None = None, rng: Random | None = None) -> Puzzle:
    rules = rules or Rules()
    words = list(_language_of(rules).answers(rules.length))
    return Puzzle.under(
        rules, words if rules.adversary else (rng or Random()).sample(words, rules.boards)
    )


def decode(code: str) -> Puzzle:
    return parse_code(code)


def _language(lang: str, length: int | None = None) -> Language:
    if not (language := find_language(lang)):
        raise ValueError(f"{lang!r} is not one of the bundled languages: {', '.join(languages())}")
    if length not in (None, DEFAULT_LENGTH) and length not in language.lengths():
        raise ValueError(f"no {length!r}-letter words are bundled for {lang}")
    return language


def _language_of(rules: Rules) -> Language:
    language = _language(rules.alphabet.lang, rules.length)
    if language.alphabet != rules.alphabet:
        raise ValueError(f"the bundled words of {rules.alphabet.lang} have another alphabet")
    return language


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
        words = make_vocabulary(
            None, self.rules.alphabet, {word: word for word in self._listed(answers)}
        )
        self._config = SolverConfig(words, self.rules, self._listed(guesses), thorough=thorough)
        try:
            self._solver = make_solver(self._config)
        except WordleError as problem:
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
            make_solver(self._config, game.puzzle.answers), game.puzzle.answers, game.guesses
        )

    def play(self, answers: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """Its guesses for each of these answers, on one board. It plays on past the tries."""
        if self.rules.boards > 1 or self.rules.adversary:
            raise ValueError("it plays alone only on one board with a fixed answer")
        words = self._listed(answers)
        try:
            check_findable(self._solver, words)
        except WordleError as problem:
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
