"""A game is a puzzle and the moves made on it. Everything else about it is derived from those."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple

from wordle.core.alphabet import Alphabet
from wordle.core.constraints import constraints_from_clues, hard_mode_refusal
from wordle.core.puzzle import Puzzle, adversary_reply
from wordle.core.rules import Reason, Refusal, Rules, Strictness
from wordle.core.scoring import Clues, clues_for_answer, score
from wordle.errors import check_type, checked_tuple

# A turn's first hint says how many words are left, and its second suggests a guess.
_HINTS_PER_TURN = 2
_STRICTNESS_BY_NAME = {level.name.lower(): level for level in Strictness}


@dataclass(frozen=True)
class Game:
    """A puzzle in play. A game never changes: `play` returns a new one.

    Attributes:
        puzzle: The rules and the answers.
        guesses: The accepted guesses, folded to the lower-case letters of their tiles.
        hints: For each hint from the solver, the number of guesses that came before it. So
            (0, 2, 2) is one hint before the first guess, and two before the third.
        given_up: Whether the player gave up.
        revealed: The board and position, counted from 0, of each letter that was given away.
    """

    puzzle: Puzzle
    guesses: tuple[str, ...] = ()
    hints: tuple[int, ...] = ()
    given_up: bool = False
    _: KW_ONLY
    revealed: tuple[tuple[int, int], ...] = ()

    def __post_init__(self) -> None:
        check_type("puzzle", self.puzzle, Puzzle)
        object.__setattr__(self, "guesses", checked_tuple("guesses", self.guesses, str))
        object.__setattr__(self, "hints", checked_tuple("hints", self.hints, int))
        object.__setattr__(self, "given_up", bool(self.given_up))
        object.__setattr__(self, "revealed", checked_tuple("revealed", self.revealed, tuple))
        for guess in self.guesses:
            if len(guess) != self.length:
                raise ValueError(f"guesses must have {self.length} letters, and {guess!r} does not")
        for place in self.revealed:
            is_pair = len(checked_tuple("revealed", place, int)) == 2
            if not (is_pair and 0 <= place[0] < self.rules.boards and 0 <= place[1] < self.length):
                raise ValueError(f"revealed must hold pairs of a board and a position, not {place}")

    @property
    def rules(self) -> Rules:
        """The rules of the puzzle."""
        return self.puzzle.rules

    @property
    def length(self) -> int:
        """The number of letters in a word."""
        return self.rules.length

    @cached_property
    def boards(self) -> tuple[Clues, ...]:
        """The clues of each of the `rules.boards` boards. A solved board's end with its answer."""
        return tuple(clues_for_answer(answer, self.guesses) for answer in self.puzzle.answers)

    @property
    def clues(self) -> Clues:
        """The clues of the first board, which in most games is the only one."""
        return self.boards[0]

    @property
    def won_in(self) -> int:
        """The number of guesses that it took to win, or 0 if the game is not won."""
        return guesses_to_win(self.puzzle.answers, self.guesses)

    @property
    def won(self) -> bool:
        """Whether every board is solved."""
        return self.won_in > 0

    @property
    def over(self) -> bool:
        """Whether the game is won, given up or out of tries."""
        return self.won or self.given_up or not self.rules.allows(len(self.guesses) + 1)

    def play(self, text: str, is_word: Callable[[str], bool] | None = None) -> "Game | Refusal":
        """Make a guess. Return the game after it, or a Refusal that says why it is not allowed.

        `is_word` is called with the guess as its tiles spell it. If it is None, any letters are
        accepted. An answer is always accepted.
        """
        if is_word is not None and not callable(is_word):
            raise TypeError(f"is_word must be a function, not {type(is_word).__name__}")
        puzzle = self.puzzle
        guess = puzzle.rules.alphabet.fold(text)

        if self.over:
            return Refusal(Reason.GAME_OVER, guess)
        if guess and not puzzle.rules.alphabet.spells(guess):
            return Refusal(Reason.NOT_LETTERS, guess)
        if len(guess) != self.length:
            return Refusal(Reason.WRONG_LENGTH, guess, count=self.length)
        if guess in self.guesses:
            return Refusal(Reason.ALREADY_TRIED, guess)
        if is_word is not None and guess not in puzzle.words and not is_word(guess):
            return Refusal(Reason.NOT_A_WORD, guess)
        refusal = hard_mode_refusal(guess, self.clues, self.rules.strictness)
        if refusal is not None:
            return refusal

        if self.rules.adversary:
            puzzle = Puzzle.under(self.rules, adversary_reply(puzzle.words, guess), puzzle.day)
        return replace(self, puzzle=puzzle, guesses=(*self.guesses, guess))

    def give_up(self) -> "Game":
        """Return the game, ended as a loss. A game that is already over stays as it is."""
        return self if self.over else replace(self, given_up=True)

    def to_dict(self) -> dict[str, Any]:
        """Return the whole game, including its answers, as values that `json` can write."""
        puzzle = self.puzzle
        alphabet = puzzle.rules.alphabet
        return {
            "alphabet": {"lang": alphabet.lang, "letters": alphabet.letters, "own": alphabet.own},
            "answers": list(puzzle.answers),
            "held": list(puzzle.words) if self.rules.adversary else [],
            "day": puzzle.day.isoformat() if puzzle.day else None,
            "tries": self.rules.tries,
            "strictness": self.rules.strictness.name.lower(),
            "guesses": list(self.guesses),
            "hints": list(self.hints),
            "revealed": [list(place) for place in self.revealed],
            "given_up": self.given_up,
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Game":
        """Restore a game from the result of `to_dict`. Anything else raises ValueError."""
        check_type("data", data, Mapping)
        try:
            answers = checked_tuple("answers", data["answers"], str)
            if not answers:
                raise ValueError("it has no answer")
            strictness = _STRICTNESS_BY_NAME.get(data["strictness"])
            if strictness is None:
                raise ValueError(f"{data['strictness']!r} is not a strictness")
            rules = Rules(
                alphabet=Alphabet(**data["alphabet"]),
                length=len(answers[0]),
                boards=len(answers),
                tries=data["tries"],
                strictness=strictness,
                adversary=bool(data["held"]),
            )
            day = None if data["day"] is None else date.fromisoformat(data["day"])
            puzzle = Puzzle.under(rules, data["held"] or answers, day)
            revealed = tuple(tuple(place) for place in data["revealed"])
            return cls(puzzle, data["guesses"], data["hints"], data["given_up"], revealed=revealed)
        except KeyError as error:
            raise ValueError(f"data is not a saved game: it has no key {error}") from None
        except (TypeError, ValueError) as error:
            raise ValueError(f"data is not a saved game: {error}") from None


def guesses_to_win(answers: Sequence[str], guesses: Sequence[str]) -> int:
    """Return how many of the guesses it took to find every answer, or 0 if one was not found."""
    try:
        return max(map(guesses.index, answers)) + 1
    except ValueError:
        return 0


# Hints


class LetterHint(NamedTuple):
    """One letter of an answer, given away to the player.

    Attributes:
        game: The game to continue with, in which the hint is counted.
        board: The board that the letter is on, counted from 0.
        position: The letter's position in the word, counted from 0.
        letter: The letter, in lower case.
    """

    game: Game
    board: int
    position: int
    letter: str


def reveal_letter(game: Game) -> LetterHint | None:
    """Give away the leftmost letter that is not yet green, and has not been given away before.

    Returns None if the game is over or there is no such letter. The adversary can give a letter
    only at a position where all of its words agree.
    """
    check_type("game", game, Game)
    if game.over:
        return None
    for board, answer in enumerate(game.puzzle.answers):
        known = known_letters(game, board)
        for position, letter in enumerate(answer):
            can_still_change = game.rules.adversary and any(
                word[position] != letter for word in game.puzzle.words
            )
            if position not in known and not can_still_change:
                revealed = tuple(sorted([*game.revealed, (board, position)]))
                return LetterHint(replace(game, revealed=revealed), board, position, letter)
    return None


def revealed_letters(game: Game, board: int) -> dict[int, str]:
    """Return the letters of one board that were given away, by position."""
    answer = game.puzzle.answers[board]
    return {position: answer[position] for number, position in game.revealed if number == board}


def known_letters(game: Game, board: int) -> dict[int, str]:
    """Return the letters of one board that were found in place or given away, by position."""
    greens = constraints_from_clues(game.boards[board]).greens
    return dict(greens) | revealed_letters(game, board)


def hint_count(game: Game) -> int:
    """Return the number of hints of both kinds: from the solver, and letters given away."""
    return len(game.hints) + len(game.revealed)


def hints_this_turn(game: Game) -> int:
    """Return how many hints the solver has given since the last guess."""
    return game.hints.count(len(game.guesses))


def record_hint(game: Game) -> Game:
    """Count a hint from the solver, unless it only repeats the last one of this turn."""
    if hints_this_turn(game) >= _HINTS_PER_TURN:
        return game
    return replace(game, hints=(*game.hints, len(game.guesses)))


# Games that come back from the history


def restore_held_words(game: Game, words: Sequence[str]) -> Game:
    """Give the adversary back all of the words that fit the clues so far.

    This is needed when a game is resumed, because the history stores only one of those words.
    """
    if not game.rules.adversary:
        return game
    # The stored word is kept even if it has left the list since the game began.
    if game.guesses:
        words = sorted({*words, *game.puzzle.words})
    for clue in game.clues:
        words = [word for word in words if score(clue.guess, word) == clue.marks]
    return replace(game, puzzle=Puzzle.under(game.rules, words)) if words else game


def merge_games(saved: Game, ours: Game) -> Game:
    """Combine our copy of a game with the saved copy, in which another terminal may have played.

    The saved guesses are always kept. Ours follow them as far as the rules allow.
    """
    if saved.over:
        return saved

    if not saved.guesses or _is_continuation(ours, saved):
        merged = ours
    elif saved.rules.adversary:
        # The stored adversary has only one word, so it cannot reply to our guesses.
        merged = saved
    else:
        merged = saved
        for guess in ours.guesses:
            result = merged.play(guess)
            if isinstance(result, Game):
                merged = result

    # Both copies may have the same hint, so each turn keeps the larger count, and not the sum.
    hints = Counter(saved.hints) | Counter(ours.hints)
    return replace(
        merged,
        hints=tuple(sorted(hints.elements())),
        revealed=tuple(sorted({*saved.revealed, *ours.revealed})),
        given_up=ours.given_up and not merged.won,
    )


def _is_continuation(ours: Game, saved: Game) -> bool:
    """Return whether our game starts with exactly the clues of the saved game."""
    our_start = Game(ours.puzzle, ours.guesses[: len(saved.guesses)])
    return our_start.rules == saved.rules and our_start.boards == saved.boards
