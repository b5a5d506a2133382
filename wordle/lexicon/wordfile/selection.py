"""Selecting the words of a file that can be played, and telling the user what was left out."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from wordle.core.alphabet import ENGLISH, Alphabet
from wordle.core.rules import BUNDLED_LENGTHS, DEFAULT_LENGTH
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_number, format_with_count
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
        if self.alphabet == ENGLISH:
            not_letters = _("not made of the letters A to Z")
        else:
            not_letters = _("not made of this language's letters")
        # Translators: Each of these follows a number, as in "Skipped 3 of other lengths".
        groups = {
            _("of other lengths"): self.other_lengths,
            not_letters: self.with_other_characters,
            _("with the same tiles as another word"): self.duplicates,
            _("capitalised as names"): self.file.names,
            _('taken for a header ("{header}")').format(header=header): [header] if header else [],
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
        return _("The tiles drop accents. To keep a language's own letters, name it with --lang.")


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
        raise WordleError(
            _explain_no_words(file.path, length_counts, lengths, with_other_characters)
        )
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

    count = len(selection.words)
    message = ngettext("Using {count} word from {file}.", "Using {count} words from {file}.", count)
    sentences = [format_with_count(message, count, file=file.source)]
    if skipped:
        counts = [f"{format_number(len(entries))} {reason}" for reason, entries in skipped.items()]
        sentences.append(_("Skipped {counts}.").format(counts=", ".join(counts)))
    has_other_playable_lengths = any(
        len(word) in BUNDLED_LENGTHS for word in selection.other_lengths
    )
    if can_play_any_length and has_other_playable_lengths:
        sentences.append(_("--length any plays the other lengths too."))
    if language_advice:
        sentences.append(language_advice)
    sentences.append(_("`wordle words FILE` lists them."))
    return " ".join(sentences)


def _default_length(length_counts: Counter[int]) -> int:
    """Return five if any word has five letters, or else the commonest length that is playable."""
    for lengths in ([DEFAULT_LENGTH], _TYPICAL_LENGTHS, BUNDLED_LENGTHS):
        present = [length for length in lengths if length_counts[length]]
        if present:
            return max(present, key=lambda length: length_counts[length])
    return DEFAULT_LENGTH


def _explain_no_words(
    path: str,
    length_counts: Counter[int],
    lengths: Collection[int] | None,
    with_other_characters: Sequence[str],
) -> str:
    if lengths is not None and len(lengths) == 1 and length_counts:
        [wanted_length] = lengths
        present = ", ".join(str(length) for length in sorted(length_counts))
        message = _("{path} has no {length}-letter words. The lengths in it are {lengths}.")
        return message.format(path=path, length=wanted_length, lengths=present)
    if with_other_characters:
        message = _(
            "{path} has no words of {shortest} to {longest} letters that use only this language's "
            "letters. If it is in another language, name that with --lang."
        )
    else:
        message = _("{path} has no words of {shortest} to {longest} letters.")
    return message.format(path=path, shortest=BUNDLED_LENGTHS[0], longest=BUNDLED_LENGTHS[-1])
