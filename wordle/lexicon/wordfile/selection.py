"""Selecting the words of a file that can be played, and telling the user what was left out."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.rules import BUNDLED_LENGTHS, DEFAULT_LENGTH, format_range
from wordle.core.wording import plural
from wordle.errors import WordleError
from wordle.lexicon.wordfile.reader import WordFile

# In a list of mixed lengths, shorter and longer entries than these are mostly there by accident.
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
        with_other_characters: The entries with a character that is not in the alphabet, such as
            "ice cream", "can't" and words in another script.
        duplicates: The words that have the same tiles as an earlier word with other accents.
    """

    file: WordFile
    alphabet: Alphabet
    words: dict[str, str]
    other_lengths: list[str]
    with_other_characters: list[str]
    duplicates: list[str]

    def skipped(self) -> dict[str, list[str]]:
        """Return the entries that were left out, grouped by a phrase that gives the reason."""
        header = self.file.doubtful_header
        groups = {
            "of other lengths": self.other_lengths,
            f"not made of {_letters_phrase(self.alphabet)}": self.with_other_characters,
            "with the same tiles as another word": self.duplicates,
            "capitalised as names": self.file.names,
            f'taken for a header ("{header}")': [header] if header else [],
        }
        return {reason: entries for reason, entries in groups.items() if entries}

    def language_advice(self) -> str:
        """Return a sentence about --lang if English tiles seem wrong for these words."""
        if self.alphabet != ENGLISH:
            return ""
        accented_count = sum(1 for tiles, spelling in self.words.items() if tiles != spelling)
        has_many_accents = accented_count > _MAX_ENGLISH_ACCENTED_SHARE * len(self.words)
        if not has_many_accents and not self.duplicates:
            return ""
        return "The tiles drop accents. To keep a language's own letters, name it with --lang."


def select_words(file: WordFile, alphabet: Alphabet, lengths: Collection[int] | None) -> Selection:
    """Select the file's words of these lengths. Raises WordleError if it has none.

    If `lengths` is None, five-letter words are selected, or else those of the commonest length.
    """
    spellings_by_tiles: dict[str, str] = {}
    with_other_characters = list(file.other_entries)
    duplicates = []
    # Folding and checking all of the words at once is much faster than doing so for each one.
    all_tiles = alphabet.fold("\n".join(file.words)).splitlines()
    all_are_in_alphabet = alphabet.spells("".join(all_tiles))
    for word, tiles in zip(file.words, all_tiles, strict=True):
        # A word without accents is spelled just as its tiles are.
        spelling = tiles if word.isascii() else alphabet.lower(word)
        if not all_are_in_alphabet and not alphabet.spells(tiles):
            with_other_characters.append(word)
        elif tiles not in spellings_by_tiles:
            spellings_by_tiles[tiles] = spelling
        elif spelling != spellings_by_tiles[tiles]:
            duplicates.append(spelling)

    length_counts = Counter(map(len, spellings_by_tiles))
    wanted_lengths = lengths or [_default_length(length_counts)]
    words = {}
    other_lengths = []
    for tiles, spelling in spellings_by_tiles.items():
        if len(tiles) in wanted_lengths:
            words[tiles] = spelling
        else:
            other_lengths.append(spelling)
    if not words:
        reason = _explain_no_words(length_counts, lengths, alphabet, with_other_characters)
        raise WordleError(f"{file.path} has {reason}.")
    duplicates = [word for word in duplicates if alphabet.fold(word) in words]
    return Selection(file, alphabet, words, other_lengths, with_other_characters, duplicates)


def selection_notice(selection: Selection, can_play_any_length: bool = False) -> str | None:
    """Summarise how a file was read, or return None if there is nothing to say.

    The notice never quotes a word, because in a game the words are the answers.
    """
    file = selection.file
    skipped = selection.skipped()
    language_advice = selection.language_advice()
    if file.has_only_words and not skipped and not language_advice:
        return None

    sentences = [f"Using {plural(len(selection.words), 'word')} from {file.source}."]
    if skipped:
        counts = [f"{len(entries):,} {reason}" for reason, entries in skipped.items()]
        sentences.append(f"Skipped {', '.join(counts)}.")
    has_other_playable_lengths = any(
        len(word) in BUNDLED_LENGTHS for word in selection.other_lengths
    )
    if can_play_any_length and has_other_playable_lengths:
        sentences.append("--length any plays the other lengths too.")
    if language_advice:
        sentences.append(language_advice)
    sentences.append("`wordle words FILE` lists them.")
    return " ".join(sentences)


def _default_length(length_counts: Counter[int]) -> int:
    """Return five if any word has five letters, or else the commonest length that is playable."""
    for lengths in ([DEFAULT_LENGTH], _TYPICAL_LENGTHS, BUNDLED_LENGTHS):
        present = [length for length in lengths if length_counts[length]]
        if present:
            return max(present, key=lambda length: length_counts[length])
    return DEFAULT_LENGTH


def _explain_no_words(
    length_counts: Counter[int],
    lengths: Collection[int] | None,
    alphabet: Alphabet,
    with_other_characters: Sequence[str],
) -> str:
    if lengths is not None and len(lengths) == 1 and length_counts:
        [wanted_length] = lengths
        present = ", ".join(str(length) for length in sorted(length_counts))
        return f"no {wanted_length}-letter words. The lengths in it are {present}"
    reason = f"no words of {format_range(BUNDLED_LENGTHS)} letters"
    if with_other_characters:
        reason += (
            f" that use only {_letters_phrase(alphabet)}. "
            "If it is in another language, name that with --lang"
        )
    return reason


def _letters_phrase(alphabet: Alphabet) -> str:
    return "the letters A to Z" if alphabet == ENGLISH else "this language's letters"
