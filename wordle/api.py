"""The public functions that need the bundled word lists or the solver.

The rest of the public API is in `wordle.core`. Import all of it from the `wordle` package.
"""

import gettext
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from random import Random
from typing import TYPE_CHECKING

from wordle.coach.setup import SolverConfig, calculate_hint, make_solver, review_game
from wordle.core import wording
from wordle.core.alphabet import Alphabet
from wordle.core.game import Game
from wordle.core.puzzle import Puzzle, check_day
from wordle.core.rules import DEFAULT_LENGTH, Refusal, Rules
from wordle.core.scoring import Clue, Clues
from wordle.core.translation import using_catalogue
from wordle.errors import WordleError, check_type, checked_tuple
from wordle.lexicon.languages import (
    CATALOGUE_DOMAIN,
    CATALOGUE_FOLDER,
    Language,
    all_languages,
    find_language,
)
from wordle.lexicon.vocabulary import make_daily_puzzle, make_vocabulary, parse_code
from wordle.solver.advice import Advice, Hint, Review

if TYPE_CHECKING:
    from wordle.solver.solver import Solver


def languages() -> tuple[str, ...]:
    """Return the tags of the bundled languages, such as "en" and "es"."""
    return tuple(language.alphabet.lang for language in all_languages())


def alphabet(lang: str = "en") -> Alphabet:
    """Return a bundled language's alphabet. To play in that language, pass it to `Rules`."""
    return _find_language(lang).alphabet


def answers(lang: str = "en", length: int = DEFAULT_LENGTH) -> tuple[str, ...]:
    """Return the words that puzzles are picked from, as their tiles spell them."""
    return tuple(_find_language(lang, length).answers(length))


def guesses(lang: str = "en", length: int = DEFAULT_LENGTH) -> tuple[str, ...]:
    """Return every word that may be guessed, including the answers."""
    return tuple(_find_language(lang, length).guesses(length))


def is_word(text: str, lang: str = "en") -> bool:
    """Return whether the text is an allowed guess.

    Only the bundled lists are used, and not enchant, so the result is the same on every machine.
    """
    language = _find_language(lang)
    word = language.alphabet.fold(text)
    return word in language.guesses(len(word))


def meaning(word: str, lang: str = "en") -> str | None:
    """Return a one-line definition of a word, or None. Only the English answers have one."""
    check_type("word", word, str)
    language = _find_language(lang)
    return language.meaning(language.alphabet.fold(word))


def spelling(word: str, lang: str = "en") -> str:
    """Return an answer as it is written, with the accents that its tiles leave out.

    Any other word is returned as its tiles spell it.
    """
    check_type("word", word, str)
    language = _find_language(lang)
    tiles = language.alphabet.fold(word)
    return language.answers(len(tiles)).get(tiles, tiles)


def refusal_text(refusal: Refusal, rules: Rules | None = None, *, lang: str = "en") -> str:
    """Return a sentence, in the language `lang`, that tells the player why a guess was refused.

    Pass the game's rules, so that the sentence uses the right alphabet and names the right mode.
    """
    check_type("refusal", refusal, Refusal)
    tag = _find_language(lang).alphabet.lang
    catalogue = gettext.translation(CATALOGUE_DOMAIN, CATALOGUE_FOLDER, [tag], fallback=True)
    with using_catalogue(catalogue):
        return wording.refusal_text(refusal, _rules_or_default(rules))


def daily_puzzle(day: date | None = None, rules: Rules | None = None) -> Puzzle:
    """Return a date's daily puzzle. The default is today's, in English, on one board.

    The rules may choose the language, the number of boards, and hard or strict mode.
    """
    if day is None:
        day = date.today()
    check_day(day)
    rules = _rules_or_default(rules)
    if rules.adversary or rules.length != DEFAULT_LENGTH or rules.tries != rules.usual_tries:
        raise ValueError("a daily's rules must have five letters, the usual tries and no adversary")
    return make_daily_puzzle(_language_for_rules(rules), day, rules)


def random_puzzle(rules: Rules | None = None, rng: Random | None = None) -> Puzzle:
    """Return a puzzle with random answers. Pass a seeded `random.Random` to make it repeatable."""
    rules = _rules_or_default(rules)
    if rng is None:
        rng = Random()
    elif not callable(getattr(rng, "sample", None)):
        raise TypeError(f"rng must be Random, not {type(rng).__name__}")
    words = list(_language_for_rules(rules).answers(rules.length))
    if not rules.adversary:
        words = rng.sample(words, rules.boards)
    return Puzzle.under(rules, words)


def decode(code: str) -> Puzzle:
    """Return the puzzle of a challenge code. Case is ignored, and a typo raises ValueError."""
    check_type("code", code, str)
    return parse_code(code)


class Adviser:
    """The solver. Its advice depends only on the clues, and never on a game's answers.

    Several threads may use one adviser at once.

    Args:
        rules: The rules of the games to advise on. The default is the usual game.
        answers: The possible answers, all equally likely, instead of the bundled ones.
        guesses: The allowed guesses, instead of the bundled ones. Answers are always allowed.
        thorough: Search much longer, for slightly better results.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        *,
        answers: Iterable[str] | None = None,
        guesses: Iterable[str] | None = None,
        thorough: bool = False,
    ) -> None:
        self.rules = _rules_or_default(rules)
        custom_answers = [] if answers is None else self._fold_words("answers", answers)
        custom_guesses = [] if guesses is None else self._fold_words("guesses", guesses)
        spellings = {word: word for word in custom_answers}
        vocabulary = make_vocabulary(None, self.rules.alphabet, spellings)
        self._config = SolverConfig(vocabulary, self.rules, custom_guesses, thorough=bool(thorough))
        try:
            solver = make_solver(self._config)
        except WordleError:
            raise ValueError(
                "the rules must be for 3 to 11 letters, with bundled words or with given answers"
            ) from None
        # The key says whether the solvers prefer familiar words.
        self._idle_solvers: dict[bool, list[Solver]] = {False: [solver], True: []}

    def advise(self, game: Game | Sequence[Clue] = ()) -> Advice:
        """Return the words that are left and the best guesses.

        `game` is a Game, or the clues so far of a game on one board that is played elsewhere.
        """
        if isinstance(game, Game):
            self._check_game(game)
            boards = game.boards
        else:
            boards = (self._fold_clues(game),) * self.rules.boards
            if any(boards) and self.rules.boards > 1:
                raise ValueError("game must be a Game when there are several boards")
        with self._borrow_solver() as solver:
            return solver.advise(boards)

    def hint(self, game: Game) -> Hint:
        """Give a hint as the game does, and count it in the returned `Hint.game`.

        The first hint of a turn says how many words are left. The second adds a familiar guess.
        """
        self._check_game(game)
        if game.over:
            raise ValueError("game is over, so there is no hint to give")
        with self._borrow_solver(prefer_familiar=True) as solver:
            return calculate_hint(solver, game, is_accepted=lambda _word: True)

    def review(self, game: Game) -> Review:
        """Grade each guess of a finished game."""
        self._check_game(game)
        if not game.over or not game.guesses:
            raise ValueError("game must be finished, with at least one guess, to be reviewed")
        self._fold_words("the game's guesses", game.guesses)
        solver = make_solver(self._config, game.puzzle.answers)
        return review_game(solver, game.puzzle.answers, game.guesses)

    def play(self, answers: Iterable[str]) -> dict[str, tuple[str, ...]]:
        """Play one game for each answer, and return the guesses by answer.

        It continues past the limit on tries until it wins. The rules must be for one board.
        """
        from wordle.solver.simulate import play_games  # This imports numpy.

        if self.rules.boards > 1 or self.rules.adversary:
            raise ValueError("an adviser plays by itself only on one board with a fixed answer")
        words = self._fold_words("answers", answers)
        with self._borrow_solver() as solver:
            if not set(words).issubset(solver.candidates(())):
                raise ValueError("answers must all be among the adviser's possible answers")
            games = sorted(play_games(solver, [[word] for word in words]))
        return {words[index]: tuple(played) for index, played in games}

    @contextmanager
    def _borrow_solver(self, prefer_familiar: bool = False) -> Iterator["Solver"]:
        """Lend a solver that no other thread is using, because a solver counts its own work."""
        idle = self._idle_solvers[prefer_familiar]
        try:
            solver = idle.pop()
        except IndexError:
            solver = make_solver(self._config, prefer_familiar=prefer_familiar)
        try:
            yield solver
        finally:
            idle.append(solver)

    def _check_game(self, game: Game) -> None:
        check_type("game", game, Game)
        if game.rules != self.rules:
            raise ValueError("game must have the same rules as the adviser")

    def _fold_clues(self, clues: Sequence[Clue]) -> Clues:
        return tuple(
            Clue(self._fold_words("the clues in game", [clue.guess])[0], clue.marks)
            for clue in checked_tuple("game", clues, Clue)
        )

    def _fold_words(self, name: str, words: Iterable[str]) -> list[str]:
        """Return an argument's distinct words as tiles, after checking that they fit the rules."""
        rules = self.rules
        folded = [rules.alphabet.fold(word) for word in checked_tuple(name, words, str)]
        if not folded:
            raise ValueError(f"{name} must not be empty")
        for word in folded:
            if len(word) != rules.length or not rules.alphabet.spells(word):
                raise ValueError(
                    f"{name} must have {rules.length} letters of the alphabet, not {word!r}"
                )
        return list(dict.fromkeys(folded))


def _rules_or_default(rules: Rules | None) -> Rules:
    if rules is None:
        return Rules()
    check_type("rules", rules, Rules)
    return rules


def _find_language(lang: str, length: int = DEFAULT_LENGTH) -> Language:
    check_type("lang", lang, str)
    check_type("length", length, int)
    language = find_language(lang)
    if language is None:
        raise ValueError(f"lang must be one of {', '.join(languages())}, not {lang!r}")
    if length != DEFAULT_LENGTH and length not in language.lengths():
        raise ValueError(f"no words of length {length} are bundled for {lang}")
    return language


def _language_for_rules(rules: Rules) -> Language:
    language = _find_language(rules.alphabet.lang, rules.length)
    if language.alphabet != rules.alphabet:
        raise ValueError(f"rules must have the alphabet of the bundled {rules.alphabet.lang} words")
    return language
