"""The playable words of a file, with one notice of what was read and what was passed over."""

from collections import Counter

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.rules import DEFAULT_LENGTH, LENGTHS, format_range
from wordle.core.wording import plural
from wordle.errors import Warn, WordleError
from wordle.wordfile.reader import WordFile

_USUAL_LENGTHS = range(4, 9)
_SHOWN = 4
_MANY_CHANGED = 0.1


def select_words(
    file: WordFile,
    alphabet: Alphabet,
    length: int | None,
    warn: Warn,
    *,
    any_length: bool = False,
    length_advice: str = "",
) -> dict[str, str]:
    """The true spelling of each word to play, by its tiles, in the file's order.

    With no length they are the five-letter words, or else those of the commonest length.
    """
    words: dict[str, str] = {}
    merged: list[tuple[str, str]] = []
    unusable = set(file.others)
    folded = alphabet.fold("\n".join(file.words)).splitlines()  # All at once, for speed.
    for entry, tiles in zip(file.words, folded, strict=True):
        spelling = tiles if entry.isascii() else alphabet.lower(entry)
        if not alphabet.spells(tiles):
            unusable.add(entry)
        elif words.setdefault(tiles, spelling) != spelling:
            merged.append((words[tiles], spelling))
    counts = Counter(map(len, words))
    wanted = LENGTHS if any_length else [length or _usual_length(counts)]
    used = {tiles: spelling for tiles, spelling in words.items() if len(tiles) in wanted}
    if not used:
        raise WordleError(f"{file.path} has {_nothing(counts, length, alphabet, bool(unusable))}.")
    passed_over = []
    if others := len(words) - len(used):
        playable = any(size in LENGTHS and size not in wanted for size in counts)
        passed_over.append(f"{others:,} of other lengths{length_advice * playable}")
    if unusable:
        such_as = min(unusable)[:20]
        passed_over.append(f"{len(unusable):,} not of {_letters(alphabet)}, such as {such_as!r}")
    folding = _folding(used, [pair for pair in merged if alphabet.fold(pair[0]) in used], alphabet)
    if passed_over or folding or not file.plain:
        shown = list(used.values())
        shown = shown if len(shown) <= _SHOWN else [*shown[: _SHOWN - 1], "...", shown[-1]]
        where = file.path + (f", {file.columns}" if file.columns else "")
        rest = f"; passed over {' and '.join(passed_over)}" if passed_over else ""
        warn(
            f"Using {len(used):,} from {where} ({alphabet.upper(' '.join(shown))}){rest}.{folding}"
        )
    return used


def _usual_length(counts: Counter[int]) -> int:
    """In a list of mixed lengths, the very short and the very long are mostly strays."""
    for lengths in ([DEFAULT_LENGTH], _USUAL_LENGTHS, LENGTHS):
        if present := [length for length in lengths if counts[length]]:
            return max(present, key=counts.__getitem__)
    return DEFAULT_LENGTH


def _nothing(counts: Counter[int], length: int | None, alphabet: Alphabet, unusable: bool) -> str:
    if length and counts:
        return (
            f"no {length}-letter words. The lengths in it are {', '.join(map(str, sorted(counts)))}"
        )
    advice = ". If it is in another language, name that with --lang" * unusable
    return f"no words of {format_range(LENGTHS)} of {_letters(alphabet)}{advice}"


def _letters(alphabet: Alphabet) -> str:
    return "the letters A to Z" if alphabet == ENGLISH else "this language's letters"


def _folding(used: dict[str, str], merged: list[tuple[str, str]], alphabet: Alphabet) -> str:
    """A sentence on what dropping accents did, if it made two words one or may be a mistake."""
    advice = " To keep a language's own letters, name it with --lang." * (alphabet == ENGLISH)
    if merged:
        one, other = map(alphabet.upper, merged[0])
        count = plural(len(merged), "word has", "words have")
        return f" {count} the same tiles as another, as {other} has with {one}.{advice}"
    changed = sum(tiles != spelling for tiles, spelling in used.items())
    if advice and changed > _MANY_CHANGED * len(used):
        return f" The tiles drop the accents of {plural(changed, 'word')}.{advice}"
    return ""
