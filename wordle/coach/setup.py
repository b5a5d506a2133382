"""Setting up a solver for a game's words and rules, and using it for hints and reviews.

The solver package needs numpy, which is slow to import, so it is imported only inside functions.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from wordle.core.constraints import hard_mode_refusal
from wordle.core.game import Game, guesses_to_win, hints_this_turn, record_hint
from wordle.core.record import GameRecord
from wordle.core.rules import BUNDLED_LENGTHS, Rules
from wordle.core.scoring import Clues, clues_for_answer, is_solved
from wordle.core.translation import _
from wordle.core.version import __version__
from wordle.core.weights import (
    WeightedWords,
    avoiding_unfamiliar,
    equal_weights,
    make_weighted_words,
    weights_by_grade,
    with_extra_answers,
)
from wordle.core.wording import format_number, refusal_text
from wordle.errors import UsageError, WordleError
from wordle.lexicon.vocabulary import Dictionary, DictionaryMode, Vocabulary, vocabulary_of
from wordle.solver.advice import Advice, Hint, Review, Suggestion, common_words

if TYPE_CHECKING:
    from wordle.solver.solver import Solver

# A cached opener whose mean is as high as this comes from a damaged file.
_MAX_PLAUSIBLE_GUESSES = 1000
# An answer with no more than this share of the top weight is more often a slip than the truth.
_VERY_UNLIKELY_SHARE = 1 / 50


@dataclass(frozen=True)
class SolverConfig:
    """What a solver is told about a game.

    Attributes:
        vocabulary: The bundled words, and the user's list of answers if there is one.
        rules: The rules of the game.
        custom_guesses: The allowed guesses, if the user has replaced the bundled ones.
        opener: If this is given, it is always the first guess.
        excluded: Words that may be guessed, but cannot be the answer.
        thorough: Whether to search much longer.
        benchmarking: True if the guesses are only counted, and are not advice to a person.
    """

    vocabulary: Vocabulary
    rules: Rules
    custom_guesses: Collection[str] = ()
    opener: str | None = None
    excluded: Collection[str] = ()
    thorough: bool = False
    benchmarking: bool = False


def make_solver(
    config: SolverConfig, extra_answers: Sequence[str] = (), prefer_familiar: bool = False
) -> "Solver":
    """Create a solver, or raise UsageError if the configuration leaves it nothing to find.

    `extra_answers` are words that a game has shown to be answers, although the lists may lack them.
    With `prefer_familiar`, it suggests an obscure word only if that is the likeliest answer.
    """
    from wordle.solver.solver import Solver
    from wordle.solver.tuning import THOROUGH, USUAL

    if config.rules.length not in BUNDLED_LENGTHS:
        message = _("The solver works with words of {low} to {high} letters.")
        raise UsageError(message.format(low=BUNDLED_LENGTHS[0], high=BUNDLED_LENGTHS[-1]))
    words = weigh_words(config)
    if config.opener and config.opener not in words.words:
        opener = config.rules.alphabet.upper(config.opener)
        raise UsageError(_("{word} is not an allowed guess.").format(word=opener))
    words = with_extra_answers(words, extra_answers)
    if not any(words.weights):
        if config.excluded:
            raise UsageError(_("--exclude leaves no possible answer."))
        message = _(
            "No {length}-letter words are bundled for {lang}. Give the solver a list with "
            "--words FILE."
        )
        lang = config.vocabulary.source.lang
        raise UsageError(message.format(length=config.rules.length, lang=lang))
    if prefer_familiar:
        words = avoiding_unfamiliar(words)
    if config.thorough:
        return Solver(words, config.rules, THOROUGH, config.opener)
    return Solver(words, config.rules, USUAL, config.opener, partial(_load_openers, config))


def weigh_words(config: SolverConfig) -> WeightedWords:
    """Return the allowed guesses, with how likely each one is to be the answer."""
    vocabulary = config.vocabulary
    answers = vocabulary.answers(config.rules.length)
    grades = vocabulary.guesses(config.rules.length)
    guesses = config.custom_guesses or grades.keys()
    avoided = _words_to_avoid(config)
    if vocabulary.source.custom_words or config.rules.adversary:
        weights = equal_weights(answers, guesses)
    else:
        weights = weights_by_grade(answers, guesses, grades, avoided)
    for word in config.excluded:
        if word in weights:
            weights[word] = 0
    return make_weighted_words(weights, grades, avoided)


def review_game(solver: "Solver", answers: Sequence[str], guesses: Sequence[str]) -> Review:
    """Review a finished game. Pass the same `answers` to `make_solver`, as `extra_answers`."""
    from wordle.solver.review import review

    return review(solver, [clues_for_answer(answer, guesses) for answer in answers], answers)


def solver_for_record(record: GameRecord) -> "Solver":
    """Create a solver with a stored game's own rules and words."""
    game = record.game
    return make_solver(SolverConfig(vocabulary_of(record), game.rules), game.puzzle.answers)


def advise_player(
    solver: "Solver", boards: Sequence[Clues], refused: Collection[str] = ()
) -> Advice:
    """Like `Solver.advise`, but a plural counts among the rare words, as it does in a review."""
    advice = solver.advise(boards, refused)
    common = common_words(solver.words)
    remaining = []
    for board in advice.boards:
        familiar = tuple(word for word in board.familiar if word in common)
        plurals = tuple(word for word in board.familiar if word not in common)
        remaining.append(replace(board, familiar=familiar, rare=plurals + board.rare))
    return replace(advice, boards=tuple(remaining))


def hint_for_player(game: Game, dictionary: Dictionary) -> Hint:
    """Calculate a hint whose guess, if it has one, the game's dictionary accepts."""
    vocabulary = dictionary.vocabulary
    if not vocabulary.answers(game.length):
        remaining = tuple(None if is_solved(clues) else 0 for clues in game.boards)
        return Hint(game, remaining, familiar=0, guess=None)
    # To a player, a word that they know is worth more than the last hundredth of a guess.
    solver = make_solver(SolverConfig(vocabulary, game.rules), prefer_familiar=True)
    return calculate_hint(solver, game, lambda word: dictionary.accepts(vocabulary.spelling(word)))


def calculate_hint(solver: "Solver", game: Game, is_accepted: Callable[[str], bool]) -> Hint:
    """Count the words that are left. On the second hint of a turn, suggest a guess as well."""
    boards = [solver.remaining(clues) for clues in game.boards]
    open_boards = [board for board in boards if not board.solved]
    guess = _best_accepted_guess(solver, game, is_accepted) if hints_this_turn(game) else None
    # If no word that the solver knows fits, it has not helped, so the hint is not counted.
    was_helpful = any(board.candidates for board in open_boards)
    common = common_words(solver.words)
    return Hint(
        game=record_hint(game) if was_helpful else game,
        remaining=tuple(None if board.solved else len(board.candidates) for board in boards),
        familiar=sum(len(common.intersection(board.familiar)) for board in open_boards),
        guess=guess,
    )


def check_game(rules: Rules, answers: Sequence[str], guesses: Sequence[str]) -> None:
    """Raise UsageError if these guesses could not have been played. They need not be words."""
    upper = rules.alphabet.upper
    won_in = guesses_to_win(answers, guesses)
    if 0 < won_in < len(guesses):
        message = _("The game ends at {word}, but more guesses follow.")
        raise UsageError(message.format(word=upper(guesses[won_in - 1])))
    if not rules.allows(len(guesses)):
        message = _(
            "There are more guesses than tries: {guesses} against {tries}. Set the number of tries "
            "with --tries."
        )
        raise UsageError(message.format(guesses=len(guesses), tries=rules.tries))
    clues = clues_for_answer(answers[0], guesses)
    for turn, guess in enumerate(guesses):
        refusal = hard_mode_refusal(guess, clues[:turn], rules.strictness)
        if refusal is not None:
            message = _("{word} is not allowed.").format(word=upper(guess))
            raise UsageError(f"{message} {refusal_text(refusal, rules)}")


def find_typing_slip(config: SolverConfig, typed_words: Iterable[str], mode: str) -> str | None:
    """Return a message about the first word that the dictionary in this mode does not know."""
    alphabet = config.rules.alphabet
    if mode == DictionaryMode.AUTO and not config.vocabulary.guesses(config.rules.length):
        return None  # Without bundled words, an unknown word is no sign of a slip.
    dictionary = Dictionary(DictionaryMode(mode), config.vocabulary, warn=lambda _notice: None)
    for word in typed_words:
        if alphabet.fold(word) not in config.custom_guesses and not dictionary.accepts(word):
            message = _(
                "{word} is not a word in the dictionary. If it is not a typing slip, add "
                "--dictionary none."
            )
            return message.format(word=alphabet.upper(word))
    return None


def find_mistyped_answer(config: SolverConfig, answers: Sequence[str], mode: str) -> str | None:
    """Return a message if an answer is very unlikely, and is one slip away from a likely one."""
    if mode == DictionaryMode.NONE:
        return None
    words = weigh_words(replace(config, excluded=()))
    weights = dict(zip(words.words, words.weights, strict=True))
    for answer in answers:
        if weights.get(answer, 0) > words.weights[0] * _VERY_UNLIKELY_SHARE:
            continue
        swaps = [
            answer[:i] + answer[i + 1] + answer[i] + answer[i + 2 :] for i in range(len(answer) - 1)
        ]
        wrong_keys = [
            answer[:i] + letter + answer[i + 1 :]
            for i in range(len(answer))
            for letter in config.rules.alphabet.letters
        ]
        common = common_words(words)
        if meant := [word for word in swaps + wrong_keys if word in common]:
            message = _(
                "{word} is a very unlikely answer. Did you mean {likely}? If it is not a typing "
                "slip, add --dictionary none."
            )
            upper = config.rules.alphabet.upper
            return message.format(word=upper(answer), likely=upper(" / ".join(meant[:3])))
    return None


def check_findable(solver: "Solver", answers: Collection[str]) -> None:
    """Raise WordleError unless all of these words are among the solver's possible answers."""
    unknown = sorted(set(answers).difference(solver.candidates(())))
    if not unknown:
        return
    words = solver.rules.alphabet.upper(unknown[0])
    if len(unknown) > 1:
        words += " " + _("and {count} more").format(count=format_number(len(unknown) - 1))
    message = _(
        "The solver cannot find {words}, because it only looks for its possible answers. "
        "Give it a complete list with --words FILE."
    )
    raise WordleError(message.format(words=words))


def check_clues(solver: "Solver", boards: Sequence[Clues]) -> None:
    """Raise a WordleError that names the first clue after which no word fits, if there is one."""
    for number, clues in enumerate(boards, 1):
        clue = solver.first_impossible_clue(clues)
        if clue is None:
            continue
        if len(boards) > 1:
            message = _(
                "No word fits board {board} once {word} has those colours. Check the clues."
            )
        else:
            message = _("No word fits once {word} has those colours. Check the clues.")
        raise WordleError(
            message.format(board=number, word=solver.rules.alphabet.upper(clue.guess))
        )


def _best_accepted_guess(
    solver: "Solver", game: Game, is_accepted: Callable[[str], bool]
) -> str | None:
    refused: list[str] = []
    while suggestions := solver.advise(game.boards, refused).suggestions:
        for suggestion in suggestions:
            if suggestion.word not in game.guesses and is_accepted(suggestion.word):
                return suggestion.word
            refused.append(suggestion.word)
    # The dictionary knows none of the words that fit, but a game always accepts its own answer.
    for clues in game.boards:
        candidates = solver.candidates(clues)
        if candidates and not is_solved(clues):
            return candidates[0]
    return None


def _words_to_avoid(config: SolverConfig) -> frozenset[str]:
    language = config.vocabulary.language
    if language is None:
        return frozenset()
    # Users have chosen the words in their own files, so there only slurs are avoided.
    offensive = language.offensive_words()
    offensive.difference_update(config.vocabulary.source.custom_words, config.custom_guesses)
    slurs = language.slurs()
    if config.benchmarking and config.thorough:
        # This looks for the best possible score, which may need any word of the user's list.
        slurs.difference_update(config.custom_guesses)
    return frozenset(offensive | slurs)


def _load_openers(config: SolverConfig, solver: "Solver") -> list[Suggestion]:
    """Return the best first guesses, which take seconds to find, without searching if possible."""
    return _bundled_openers(config) or _cached_openers(config, solver)


def _bundled_openers(config: SolverConfig) -> list[Suggestion]:
    """Return the first guesses that come with the bundled lists, if they apply to this game."""
    rules = config.rules
    language = config.vocabulary.language
    has_custom_lists = (
        config.vocabulary.source.custom_words or config.custom_guesses or config.excluded
    )
    if language is None or language.alphabet != rules.alphabet or has_custom_lists:
        return []
    if rules.tries is None or rules.tries < rules.usual_tries:
        return []  # They do not suit the adversary, and may not be safe with fewer tries.
    openers = []
    for line in language.read_lines("openers.txt"):
        mode, word, expected_guesses = line.split()
        if mode == rules.strictness.name.lower() and len(word) == rules.length:
            openers.append(Suggestion(word, float(expected_guesses)))
    return openers


def _cached_openers(config: SolverConfig, solver: "Solver") -> list[Suggestion]:
    from wordle.files.cache import cached

    weighted = solver.words

    def calculate() -> list[Any]:
        return [[opener.word, opener.expected_guesses] for opener in solver.openers_to_suggest()]

    def parse(pairs: Any) -> list[Suggestion]:
        openers = [Suggestion(word, float(expected_guesses)) for word, expected_guesses in pairs]
        for opener in openers:
            is_plausible = 1 <= opener.expected_guesses < _MAX_PLAUSIBLE_GUESSES
            if opener.word not in weighted.words or not is_plausible:
                raise ValueError("the cached opener is not valid")
        return openers

    key = [
        __version__,
        repr(solver.effort),
        repr(config.rules),
        repr(weighted.weights),
        " ".join(weighted.words),
        " ".join(sorted(weighted.avoided)),
    ]
    return cached("openers", key, calculate, parse)
