"""The playable words of a file, with one notice of what was read and what was passed over."""

from collections import Counter

from wordle.core.letters import DEFAULT_LENGTH, LENGTHS, fold, is_letters
from wordle.system.problem import Problem, Warn
from wordle.system.wordfile.reader import WordFile

_SHOWN = 4


def sift(file: WordFile, length: int | None, warn: Warn) -> tuple[str, ...]:
    """The file's words of this length, sorted. With no length: five, or else the commonest."""
    folded = dict.fromkeys(map(fold, file.words))
    words = list(filter(is_letters, folded))
    unusable = file.others | (folded.keys() - words)
    counts = Counter(map(len, words))
    if not (playable := [size for size in sorted(counts) if size in LENGTHS]):
        raise Problem(f"{file.path} has no words of 4 to 8 letters from A to Z.")
    length = length or (
        DEFAULT_LENGTH if counts[DEFAULT_LENGTH] else max(playable, key=counts.__getitem__)
    )
    if not counts[length]:
        present = ", ".join(map(str, sorted(counts)))
        raise Problem(f"{file.path} has no {length}-letter words. The lengths in it are {present}.")
    used = [word for word in words if len(word) == length]
    parts = [f"{len(words) - len(used):,} of other lengths"] if len(used) < len(words) else []
    if unusable:
        parts.append(f"{len(unusable):,} not of the letters A to Z, such as {min(unusable)[:20]!r}")
    if parts or not file.plain:
        shown = used if len(used) <= _SHOWN else [*used[: _SHOWN - 1], "...", used[-1]]
        where = file.path + (f", {file.columns}" if file.columns else "")
        rest = f"; passed over {' and '.join(parts)}" if parts else ""
        warn(f"Using {len(used):,} from {where} ({' '.join(shown).upper()}){rest}.")
    return tuple(sorted(used))
