"""The one place that assembles a solver, and what a game asks of it.

The solver needs numpy, which is slow to load, so it is imported only when one is made.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from wordle import __version__
from wordle.app.words import Vocabulary
from wordle.core import hints
from wordle.core.advice import Remaining, Review, Suggestion
from wordle.core.constraints import hard_mode_refusal
from wordle.core.game import won_in
from wordle.core.hints import Hint
from wordle.core.rules import Rules
from wordle.core.scoring import Clues, clues_for_answer, is_solved
from wordle.core.weights import (
    WeightedWords,
    closed_weights,
    familiar_only,
    make_weighted_words,
    open_weights,
    with_extra_answers,
)
from wordle.core.wording import refusal_text
from wordle.errors import UsageError, WordleError
from wordle.store.cache import cached_openers

if TYPE_CHECKING:
    from wordle.app.session import Session
    from wordle.solver.solver import Solver


@dataclass(frozen=True)
class SolverConfig:
    """All that a solver is told. The answer is never part of it, until a game is over."""

    words: Vocabulary
    rules: Rules
    custom_guesses: Collection[str] = ()  # In place of the bundled ones.
    opener: str | None = None
    excluded: Collection[str] = ()  # They may be guessed, but cannot be the answer.
    thorough: bool = False
    benchmarking: bool = False  # No one is being advised, so the guesses need not be polite.


def make_solver(
    config: SolverConfig, found: Sequence[str] = (), familiar: bool = False
) -> "Solver":
    """`found` are answers that a game has shown, which the lists may lack."""
    from wordle.solver.budget import THOROUGH, USUAL
    from wordle.solver.solver import Solver

    chances = _odds(config)
    if config.opener and config.opener not in chances.words:
        opener = config.rules.alphabet.upper(config.opener)
        raise UsageError(f"The opener {opener} is not an allowed guess.")
    chances = with_extra_answers(chances, found)
    if config.excluded and not any(chances.weights[:1]):
        raise UsageError("--exclude leaves no possible answer.")
    if not any(chances.weights[:1]):
        raise UsageError(
            f"No {config.rules.length}-letter words are bundled for {config.words.source.lang}. "
            "Give the solver a list with --words FILE."
        )
    chances = familiar_only(chances) if familiar else chances
    if config.thorough:
        return Solver(chances, config.rules, THOROUGH, config.opener)
    return Solver(chances, config.rules, USUAL, config.opener, partial(_recall, config))


def review_game(solver: "Solver", answers: Sequence[str], guesses: Sequence[str]) -> Review:
    """The solver must have been made with these answers as `found`."""
    from wordle.solver.review import review

    boards = [clues_for_answer(answer, guesses) for answer in answers]
    return review(solver, boards, answers)


def check_game(rules: Rules, answers: Sequence[str], guesses: Sequence[str]) -> None:
    """Raises UsageError if these guesses cannot have been played, be they words or not."""
    upper = rules.alphabet.upper
    if 0 < (last := won_in(answers, guesses)) < len(guesses):
        raise UsageError(f"The game ends at {upper(guesses[last - 1])}, but more guesses follow.")
    clues = clues_for_answer(answers[0], guesses)
    for turn, guess in enumerate(guesses if rules.strictness else ()):
        if refusal := hard_mode_refusal(guess, clues[:turn], rules.strictness):
            raise UsageError(f"{upper(guess)} is not allowed. {refusal_text(refusal, rules)}")


def check_findable(solver: "Solver", answers: Collection[str]) -> None:
    if unknown := sorted(set(answers).difference(solver.candidates(()))):
        others = f", nor {len(unknown) - 1:,} more" if unknown[1:] else ""
        raise WordleError(
            f"The solver cannot find {solver.rules.alphabet.upper(unknown[0])}{others}: not among "
            "its possible answers. Give it a list that has them all with --words FILE."
        )


def check_clues(solver: "Solver", boards: Sequence[Clues]) -> None:
    for number, clues in enumerate(boards, 1):
        if clue := solver.first_misfit(clues):
            guess = solver.rules.alphabet.upper(clue.guess)
            board = f" board {number}" if boards[1:] else ""
            raise WordleError(
                f"No word fits{board} once {guess} has those colours. Check the clues."
            )


def take_hint(session: "Session") -> Hint:
    """How many words remain; or, the second time in a turn, a good guess as well."""
    game, words = session.game, session.dictionary.words
    left, guess = [Remaining((), (), (), is_solved(clues)) for clues in game.boards], None
    if words.answers(game.length):
        # A word that the player knows is worth more than the last hundredth of a guess.
        solver = make_solver(SolverConfig(words, game.rules), familiar=True)
        left = list(map(solver.remaining, game.boards))
        guess = _good_guess(solver, session) if hints.hints_this_turn(game) else None
    if any(board.candidates and not board.solved for board in left):  # Or else it is free.
        session.move(hints.record_hint(game))
    counts = tuple(None if board.solved else len(board.candidates) for board in left)
    return Hint(counts, sum(len(board.familiar) for board in left if not board.solved), guess)


def _good_guess(solver: "Solver", session: "Session") -> str | None:
    """The solver's best among the words that this game's dictionary takes."""
    refused: list[str] = []
    words = session.dictionary.words
    while suggestions := solver.advise(session.game.boards, refused).suggestions:
        for word in (suggestion.word for suggestion in suggestions):
            if word not in session.game.guesses and session.dictionary.accepts(words.spell(word)):
                return word
            refused.append(word)
    return None


def _odds(config: SolverConfig) -> WeightedWords:
    words, length = config.words, config.rules.length
    grades, answers = words.guesses(length), words.answers(length)
    allowed = config.custom_guesses or grades
    avoided: set[str] = set()
    if language := words.language:
        # The player has let in what their own files hold, but slurs are shunned even there.
        avoided = language.labelled_words("offensive").difference(
            words.source.custom_words, config.custom_guesses
        )
        # The optimum of a list may need any word of it, though.
        avoided |= language.labelled_words("slurs").difference(
            config.custom_guesses if config.benchmarking and config.thorough else ()
        )
    if words.source.custom_words or config.rules.adversary:
        weights = closed_weights(answers, allowed)
    else:
        weights = open_weights(answers, allowed, grades)
    weights |= dict.fromkeys(weights.keys() & set(config.excluded), 0)
    return make_weighted_words(weights, grades, frozenset(avoided))


def _recall(config: SolverConfig, solver: "Solver") -> list[Suggestion]:
    """The best first guesses: those that come with the bundled lists, or else from the cache."""
    language, rules, odds = config.words.language, config.rules, solver.odds
    mode, tries = rules.strictness.name.lower(), rules.tries or 0
    own = config.words.source.custom_words or config.custom_guesses or config.excluded
    if language and language.alphabet == rules.alphabet and not own and tries >= rules.usual_tries:
        rows = map(str.split, language.lines("openers.txt"))
        found = [
            Suggestion(w, float(mean))
            for its, w, mean in rows
            if (its, len(w)) == (mode, rules.length)
        ]
        if found:
            return found
    settings = f"{__version__} {solver.effort} {mode} {rules.boards} {tries} {odds.weights}"
    key = (settings, *odds.words, "", *sorted(odds.avoided))
    return cached_openers(key, odds.words, solver.find_openers)
