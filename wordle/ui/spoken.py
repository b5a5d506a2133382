"""The game as short sentences, for a screen reader."""

from collections.abc import Iterable

from wordle.core.game import Game
from wordle.core.hard_mode import demands_of
from wordle.core.letters import ALPHABET
from wordle.core.scoring import Clue, Mark, best_marks
from wordle.core.stats import Stats
from wordle.ui import messages
from wordle.ui.text import plural
from wordle.ui.tiles import MEANINGS


def result(clue: Clue) -> str:
    letters = ", ".join(f"{letter.upper()} {MEANINGS[mark]}" for letter, mark in clue.tiles)
    return f"{clue.guess.capitalize()}: {letters}."  # Some readers spell out a word in capitals.


def known(game: Game) -> list[str]:
    """All that the clues say, a sentence for each kind of fact."""
    marks, demands = best_marks(game.clues), demands_of(game.clues)
    lines = []
    if places := [f"{letter.upper()} is {messages.ordinal(i + 1)}" for i, letter in demands.places]:
        lines.append(f"In place: {', '.join(places)}.")
    for letter, count in demands.counts:
        placed = sum(other == letter for _, other in demands.places)
        if count > placed:
            times = f" at least {count} times" if count > 1 else ""
            lines.append(
                f"{letter.upper()} is in the word{times}, but not {_missed(game, letter)}."
            )
    if absent := [letter for letter in sorted(marks) if marks[letter] is Mark.ABSENT]:
        lines.append(f"Absent: {_spell(absent)}.")
    if untried := sorted(set(ALPHABET) - marks.keys()):
        lines.append(f"Not tried: {_spell(untried)}.")
    return [*lines, f"{messages.tries_left(game)}."]


def stats(name: str, totals: Stats) -> str:
    return (
        f"{name.capitalize()}: {plural(totals.played, 'game')} played, {totals.won} won. "
        f"Current streak {totals.current_streak}, best {totals.max_streak}."
    )


def _missed(game: Game, letter: str) -> str:
    places = {
        place + 1
        for clue in game.clues
        for place, (other, mark) in enumerate(clue.tiles)
        if other == letter and mark is not Mark.CORRECT
    }
    return " or ".join(map(messages.ordinal, sorted(places)))


def _spell(letters: Iterable[str]) -> str:
    return ", ".join(letters).upper()
