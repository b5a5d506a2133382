"""A game is a puzzle and the moves made on it. Everything else is derived."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from datetime import date
from functools import cached_property

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.constraints import hard_mode_refusal
from wordle.core.refusal import Reason, Refusal
from wordle.core.rules import LENGTHS, Rules, Strictness, format_range
from wordle.core.scoring import Clues, Mark, clues_for_answer, score

Marks = tuple[Mark, ...]


def adversary_preference(marks: Marks, words: int) -> tuple[int, int, int, Marks]:
    """It keeps the group for which this is least: the largest, and then the least telling."""
    return -words, marks.count(Mark.CORRECT), marks.count(Mark.PRESENT), marks


def adversary_reply(held: Iterable[str], guess: str) -> tuple[str, ...]:
    """The words that it still holds after this guess."""
    groups: dict[Marks, list[str]] = {}
    for word in held:
        groups.setdefault(score(guess, word), []).append(word)
    return tuple(
        groups[min(groups, key=lambda marks: adversary_preference(marks, len(groups[marks])))]
    )


@dataclass(frozen=True)
class Puzzle:
    """The first three fields are a plain game. `Puzzle.under` makes any other from its rules."""

    answer: str
    hard: bool = False
    day: date | None = None  # Set for a daily.
    _: KW_ONLY
    others: tuple[str, ...] = ()  # The answers of the boards after the first.
    strict: bool = False
    tries: int | None = None  # None for the usual number.
    alphabet: Alphabet = ENGLISH
    # The words that an adversary still holds. `answer` is one of them, and stands for them all.
    held: tuple[str, ...] = field(default=(), repr=False)

    def __post_init__(self) -> None:
        for answer in self.answers:
            if not (len(answer) in LENGTHS and self.alphabet.spells(answer)):
                raise ValueError(
                    f"an answer is {format_range(LENGTHS)} lower-case letters, not {answer!r}"
                )
        if {len(word) for word in self.answers + self.held} != {self.rules.length}:
            raise ValueError("a puzzle's words must all be of one length")
        if len(set(self.answers)) < self.rules.boards:
            raise ValueError("each board needs a word of its own")
        if self.held and not (
            self.answer in self.held and self.alphabet.spells("".join(self.held))
        ):
            raise ValueError("an adversary holds lower-case words, the answer among them")

    @classmethod
    def under(cls, rules: Rules, words: Sequence[str], day: date | None = None) -> "Puzzle":
        """`words` has an answer for each board, or all the words that an adversary begins with."""
        if (
            isinstance(words, str)
            or not words
            or not (rules.adversary or len(words) == rules.boards)
        ):
            raise ValueError(f"these rules need a list of {rules.boards} words")
        if len(words[0]) != rules.length:
            raise ValueError(f"these rules need words of {rules.length} letters, not {words[0]!r}")
        return cls(
            words[0],
            rules.strictness >= Strictness.HARD,
            day,
            others=tuple(words[1 : rules.boards]),
            strict=rules.strictness is Strictness.STRICT,
            tries=None if rules.tries == rules.usual_tries else rules.tries,
            alphabet=rules.alphabet,
            held=tuple(words) if rules.adversary else (),
        )

    @property
    def answers(self) -> tuple[str, ...]:
        return self.answer, *self.others

    @cached_property
    def rules(self) -> Rules:
        return Rules(
            alphabet=self.alphabet,
            length=len(self.answer),
            boards=len(self.answers),
            tries=self.tries,
            strictness=Strictness.STRICT if self.strict else Strictness(bool(self.hard)),
            adversary=bool(self.held),
        )

    def holding(self, words: Sequence[str]) -> "Puzzle":
        """The adversary's puzzle with these words held."""
        return replace(self, answer=words[0], held=tuple(words))


def won_in(answers: Sequence[str], guesses: Sequence[str]) -> int:
    """The number of the guess that found the last of the answers; 0 if one is still not found."""
    try:
        return max(map(guesses.index, answers)) + 1
    except ValueError:
        return 0


@dataclass(frozen=True)
class Game:
    puzzle: Puzzle
    guesses: tuple[str, ...] = ()
    hints: tuple[int, ...] = ()  # For each hint of advice, how many guesses came before it.
    given_up: bool = False
    _: KW_ONLY
    revealed: tuple[tuple[int, int], ...] = ()  # The board and position of each hinted letter.

    @property
    def rules(self) -> Rules:
        return self.puzzle.rules

    @property
    def length(self) -> int:
        return self.rules.length

    @cached_property
    def boards(self) -> tuple[Clues, ...]:
        """Each board's clues. A solved board's end with its answer."""
        return tuple(clues_for_answer(answer, self.guesses) for answer in self.puzzle.answers)

    @property
    def clues(self) -> Clues:
        """The first board's."""
        return self.boards[0]

    @property
    def won_in(self) -> int:
        return won_in(self.puzzle.answers, self.guesses)

    @property
    def won(self) -> bool:
        return self.won_in > 0

    @property
    def over(self) -> bool:
        return self.won or self.given_up or not self.rules.allows(len(self.guesses) + 1)

    def play(self, text: str, is_word: Callable[[str], bool] | None = None) -> "Game | Refusal":
        """The game after this guess, or why it is refused. With no `is_word`, any letters do."""
        puzzle, guess = self.puzzle, self.rules.alphabet.fold(text)
        if self.over:
            return Refusal(Reason.GAME_OVER, guess)
        if guess and not self.rules.alphabet.spells(guess):
            return Refusal(Reason.NOT_LETTERS, guess)
        if len(guess) != self.length:
            return Refusal(Reason.WRONG_LENGTH, guess, count=self.length)
        if guess in self.guesses:
            return Refusal(Reason.ALREADY_TRIED, guess)
        if is_word and guess not in (puzzle.held or puzzle.answers) and not is_word(guess):
            return Refusal(Reason.NOT_A_WORD, guess)
        if refusal := hard_mode_refusal(guess, self.clues, self.rules.strictness):
            return refusal
        if puzzle.held:
            puzzle = puzzle.holding(adversary_reply(puzzle.held, guess))
        return replace(self, puzzle=puzzle, guesses=(*self.guesses, guess))


def restore_adversary_words(game: Game, words: Sequence[str]) -> Game:
    """A stored game keeps one of its adversary's words. This gives it back all that still fit."""
    if not game.rules.adversary:
        return game
    for clue in game.clues:
        words = [word for word in words if score(clue.guess, word) == clue.marks]
    return replace(game, puzzle=game.puzzle.holding(words)) if words else game


def merge(saved: Game, ours: Game) -> Game:
    """Add our moves to a saved game that another terminal may have moved on.

    The saved moves stand. Ours follow them as far as the rules allow.
    """
    if saved.over:
        return saved
    game = ours
    if saved.guesses and not _continues(ours, saved):
        game = saved
        # A stored adversary has too few words to answer with, so there our moves are dropped.
        for guess in () if saved.rules.adversary else ours.guesses:
            if isinstance(played := game.play(guess), Game):
                game = played
    return replace(
        game,
        hints=tuple(sorted((Counter(saved.hints) | Counter(ours.hints)).elements())),
        revealed=tuple(sorted({*saved.revealed, *ours.revealed})),
        given_up=ours.given_up and not game.won,
    )


def _continues(ours: Game, saved: Game) -> bool:
    so_far = Game(ours.puzzle, ours.guesses[: len(saved.guesses)])
    return (so_far.rules, so_far.boards) == (saved.rules, saved.boards)
