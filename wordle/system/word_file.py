"""The playable words in a user's file, and one notice of what was passed over."""

from collections import Counter
from collections.abc import Iterable

from wordle.core.letters import DEFAULT_LENGTH, LENGTHS, fold, is_letters
from wordle.system.list_formats import BadFormat, entries, pieces
from wordle.system.problem import Problem, Warn
from wordle.system.text_file import read_text


def read_words(path: str, length: int | None, warn: Warn) -> tuple[str, ...]:
    """The file's words of this length, sorted. With no length: five, or else the commonest."""
    text = read_text(path)
    if not text.strip():
        raise Problem(f"{path} is empty.")
    try:
        words, unusable = _sift(entries(text))
    except BadFormat as error:
        raise Problem(f"{path} is {error}.") from error
    counts = Counter(len(word) for word in words if len(word) in LENGTHS)
    if not counts:
        raise Problem(f"{path} has no words of {LENGTHS[0]} to {LENGTHS[-1]} letters from A to Z.")
    if length is None:
        length = (
            DEFAULT_LENGTH
            if counts[DEFAULT_LENGTH]
            else max(sorted(counts), key=counts.__getitem__)
        )
    if not counts[length]:
        present = ", ".join(map(str, sorted(counts)))
        raise Problem(f"{path} has no {length}-letter words. The lengths in it are {present}.")
    if passed_over := _describe(len(words) - counts[length], unusable):
        warn(f"Using {counts[length]:,} from {path}; passed over {passed_over}.")
    return tuple(sorted(word for word in words if len(word) == length))


def _describe(other_lengths: int, unusable: set[str]) -> str:
    parts = [f"{other_lengths:,} of other lengths"] if other_lengths else []
    if unusable:
        parts.append(f"{len(unusable):,} not of the letters A to Z, such as {min(unusable)[:20]!r}")
    return " and ".join(parts)


def _sift(found: Iterable[str]) -> tuple[set[str], set[str]]:
    """The words, and the entries that are no word. Counts, dates and bullets are neither."""
    singles: set[str] = set()
    phrases: set[str] = set()
    for entry in found:
        parts = [entry] if entry.isalpha() else pieces(entry)
        if parts:
            (singles if len(parts) == 1 else phrases).add(fold(" ".join(parts)))
    # Spaces separate words where that is the file's habit. Elsewhere ICE CREAM is no word.
    if len(phrases) >= len(singles):
        singles, phrases = singles.union(part for text in phrases for part in text.split()), set()
    words = set(filter(is_letters, singles))
    return words, (singles - words) | phrases
