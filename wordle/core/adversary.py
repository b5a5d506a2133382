"""The adversary's one rule. The same guesses always give the same game."""

from collections.abc import Iterable

from wordle.core.scoring import Mark, score

Marks = tuple[Mark, ...]


def preference(marks: Marks, words: int) -> tuple[int, int, int, Marks]:
    """It keeps the group for which this is least: the largest, and then the least telling."""
    return -words, marks.count(Mark.CORRECT), marks.count(Mark.PRESENT), marks


def dodge(held: Iterable[str], guess: str) -> tuple[str, ...]:
    """The words that it still holds after this guess."""
    groups: dict[Marks, list[str]] = {}
    for word in held:
        groups.setdefault(score(guess, word), []).append(word)
    return tuple(groups[min(groups, key=lambda marks: preference(marks, len(groups[marks])))])
