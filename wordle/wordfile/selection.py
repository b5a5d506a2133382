"""Selecting the words of a file that can be played, and telling the user what was left out."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.rules import BUNDLED_LENGTHS, DEFAULT_LENGTH, format_range
from wordle.core.wording import plural
from wordle.errors import WordleError
from wordle.wordfile.reader import WordFile

_TYPICAL_LENGTHS = range(4, 9)
# If more than this share of an English list has accents, it is probably in another language.
_MAX_ENGLISH_ACCENTED_SHARE = 0.1


@dataclass(frozen=True)
class Selection:
    """The words of a file that will be played, and those that will not.

    Attributes:
        file: The file that they came from.
        alphabet: The alphabet of the tiles.
        words: The true spelling of each selected word, by its tiles, in the order of the file.
        other_lengths: The words that are too long or too short.
        not_letters: The entries with a character that is not in the alphabet.
        duplicates: The words that have the same tiles as an earlier word with other accents.
    """

    file: WordFile
    alphabet: Alphabet
    words: dict[str, str]
    other_lengths: list[str]
    not_letters: list[str]
    duplicates: list[str]

    def skipped(self) -> dict[str, list[str]]:
        """Return the entries that were left out, grouped by a phrase that gives the reason."""
        groups = {
            "of other lengths": self.other_lengths,
            f"not made of {_letters_phrase(self.alphabet)}": self.not_letters,
            "with the same tiles as another word": self.duplicates,
            "capitalised as names": self.file.names,
        }
        return {reason: entries for reason, entries in groups.items() if entries}

    def language_advice(self) -> str:
        """Return a sentence about --lang if English tiles seem wrong for these words."""
        if self.alphabet != ENGLISH:
            return ""
        accented = sum(1 for tiles, spelling in self.words.items() if tiles != spelling)
        if not self.duplicates and accented <= _MAX_ENGLISH_ACCENTED_SHARE * len(self.words):
            return ""
        return "The tiles drop accents. To keep a language's own letters, name it with --lang."


def select_words(file: WordFile, alphabet: Alphabet, lengths: Collection[int] | None) -> Selection:
    """Select the file's words of these lengths. Raises WordleError if it has none.

    If `lengths` is None, five-letter words are selected, or else those of the commonest length.
    """
    spellings: dict[str, str] = {}
    not_letters = list(file.other_entries)
    duplicates = []
    # Folding all of the words in one call is much faster than folding each one.
    all_tiles = alphabet.fold("\n".join(file.words)).splitlines()
    for entry, tiles in zip(file.words, all_tiles, strict=True):
        spelling = tiles if entry.isascii() else alphabet.lower(entry)
        if not alphabet.spells(tiles):
            not_letters.append(entry)
        elif spellings.setdefault(tiles, spelling) != spelling:
            duplicates.append(spelling)

    length_counts = Counter(map(len, spellings))
    wanted = lengths or [_default_length(length_counts)]
    words = {tiles: spelling for tiles, spelling in spellings.items() if len(tiles) in wanted}
    if not words:
        reason = _explain_no_words(length_counts, lengths, alphabet, not_letters)
        raise WordleError(f"{file.path} has {reason}.")
    other_lengths = [spelling for tiles, spelling in spellings.items() if tiles not in words]
    duplicates = [word for word in duplicates if alphabet.fold(word) in words]
    return Selection(file, alphabet, words, other_lengths, not_letters, duplicates)


def selection_notice(selection: Selection, can_play_any_length: bool = False) -> str | None:
    """Summarise how a file was read, or return None if there is nothing to say.

    The notice never quotes a word, because in a game the words are the answers.
    """
    file = selection.file
    skipped = selection.skipped()
    if file.is_plain and not skipped and not selection.language_advice():
        return None

    source = f"{file.path}, {file.location}" if file.location else file.path
    sentences = [f"Using {plural(len(selection.words), 'word')} from {source}."]
    if skipped:
        counts = [f"{len(entries):,} {reason}" for reason, entries in skipped.items()]
        sentences.append(f"Skipped {', '.join(counts)}.")
    if can_play_any_length and any(
        len(word) in BUNDLED_LENGTHS for word in selection.other_lengths
    ):
        sentences.append("--length any plays the other lengths too.")
    if selection.language_advice():
        sentences.append(selection.language_advice())
    sentences.append("`wordle words FILE` lists them.")
    return " ".join(sentences)


def _default_length(length_counts: Counter[int]) -> int:
    # In a list of mixed lengths, the very short and very long entries are mostly there by accident.
    for lengths in ([DEFAULT_LENGTH], _TYPICAL_LENGTHS, BUNDLED_LENGTHS):
        present = [length for length in lengths if length_counts[length]]
        if present:
            return max(present, key=length_counts.__getitem__)
    return DEFAULT_LENGTH


def _explain_no_words(
    length_counts: Counter[int],
    lengths: Collection[int] | None,
    alphabet: Alphabet,
    not_letters: Sequence[str],
) -> str:
    if lengths is not None and len(lengths) == 1 and length_counts:
        present = ", ".join(map(str, sorted(length_counts)))
        return f"no {min(lengths)}-letter words. The lengths in it are {present}"
    reason = f"no words of {format_range(BUNDLED_LENGTHS)} letters"
    if not_letters:
        reason += (
            f" that use only {_letters_phrase(alphabet)}. "
            "If it is in another language, name that with --lang"
        )
    return reason


def _letters_phrase(alphabet: Alphabet) -> str:
    return "the letters A to Z" if alphabet == ENGLISH else "this language's letters"
