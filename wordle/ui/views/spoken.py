"""The game as short sentences, for a screen reader."""

from collections.abc import Iterable

from wordle.core.alphabet import Alphabet
from wordle.core.constraints import Constraints, constraints_from_clues
from wordle.core.game import Game
from wordle.core.hints import hinted_letters
from wordle.core.scoring import is_solved
from wordle.core.stats import Stats
from wordle.core.wording import ordinal, plural
from wordle.ui.views import messages
from wordle.ui.views.tiles import MEANINGS


def turn(game: Game, number: int) -> list[str]:
    """What one guess got, on each board that took it."""
    upper, guess = game.rules.alphabet.upper, game.guesses[number]
    word = upper(guess[0]) + guess[1:]  # Some readers spell out a word in capitals.
    lines = []
    for board, clues in enumerate(game.boards):
        if number < len(clues):
            marks = ", ".join(
                f"{upper(letter)} {MEANINGS[mark]}" for letter, mark in clues[number].tiles
            )
            said = "solved" if game.boards[1:] and clues[number].solved else marks
            lines.append(f"{word}{f', board {board + 1}' if game.boards[1:] else ''}: {said}.")
    return lines


def known(game: Game) -> list[str]:
    """All that the clues say, a sentence for each kind of fact."""
    alphabet, lines = game.rules.alphabet, []
    for board, clues in enumerate(game.boards):
        if game.boards[1:]:
            lines.append(f"Board {board + 1}{' is solved.' if is_solved(clues) else ':'}")
        if not is_solved(clues):
            lines += _facts(constraints_from_clues(clues), hinted_letters(game, board), alphabet)
    if untried := set(alphabet.letters).difference(*game.guesses):
        lines.append(f"Not tried: {_spell(untried, alphabet)}.")
    left = messages.tries_left(game)
    return [*lines, *filter(None, [messages.held(game)]), f"{left.capitalize()}."]


def stats(title: str, totals: Stats) -> str:
    return (
        f"{title}: {plural(totals.played, 'game')} played, {totals.won} won. "
        f"Current streak {totals.current_streak}, best {totals.max_streak}."
    )


def _facts(knowledge: Constraints, hinted: dict[int, str], alphabet: Alphabet) -> list[str]:
    upper, lines = alphabet.upper, []
    places = sorted((dict(knowledge.places) | hinted).items())
    if places:
        placed = ", ".join(f"{upper(letter)} is {ordinal(n + 1)}" for n, letter in places)
        lines.append(f"In place: {placed}.")
    for letter, count in knowledge.least:
        if count > sum(other == letter for _, other in places):
            times = f" at least {count} times" if count > 1 else ""
            missed = (ordinal(n + 1) for n, other in knowledge.misplaced if other == letter)
            lines.append(f"{upper(letter)} is in the word{times}, but not {' or '.join(missed)}.")
    if absent := [letter for letter, count in knowledge.most if not count]:
        lines.append(f"Absent: {_spell(absent, alphabet)}.")
    return lines


def _spell(letters: Iterable[str], alphabet: Alphabet) -> str:
    return alphabet.upper(", ".join(sorted(letters, key=alphabet.number)))
