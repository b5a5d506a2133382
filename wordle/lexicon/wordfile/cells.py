"""Recognising what one cell of a table holds: words, a number, or a column's label."""

import re
import unicodedata
from enum import IntEnum

Row = list[str]

ALL_COLUMNS = "all"  # This is the value of --column for a file in which every cell is a word.

# Shorter text is far more often a grade, an ending or a part of speech than a word to play.
MIN_WORD_LENGTH = 3

# Quotes, emphasis and bullets may surround a word. So may three invisible characters: a byte order
# mark, a zero-width space, and the mark with which DOS ended a file.
SURROUNDING_PUNCTUATION = " \"'‘’“”«»*_`•\ufeff\u200b\x1a"

# In a regular expression, this matches one letter of any alphabet.
LETTER = r"[^\W\d_]"

# Nearly every English sentence has one of these, and hardly any word list does.
FUNCTION_WORDS = {
    "a", "an", "and", "by", "for", "in", "is", "of", "on", "or", "that", "the", "to", "with",
}  # fmt: skip

# This matches markup such as "<b>", "&nbsp;" and the checkbox "[x]".
_MARKUP = re.compile(r"</?\w[^<>]{0,200}>|&nbsp;|\[[ xX]\]")
# This matches a note after a word, as in "crane (n.)", "**crane** [kreɪn]" or "crane/MS". It takes
# the rest of the cell too, because in "crane (n.) a bird" that is the definition.
_TRAILING_NOTE = re.compile(rf"(?<={LETTER})[*_]{{0,2}} ?[(\[/].*")
# This matches the start of "1. crane", "2)crane" or "#3: crane".
_NUMBERING = re.compile(r"^#?\d+[.):]")
# This is the result of decoding a UTF-8 letter as Windows-1252, such as "Ãª" for "ê". It happens in
# a file that mixes the two encodings.
_GARBLED_LETTER = re.compile("[ÃÄÅ][ªµºŒœŠšŸŽžƒˆ]")


def strip_markup(cell: str) -> str:
    """Replace HTML tags and checkboxes with spaces."""
    return _MARKUP.sub(" ", cell)


def tokens(cell: str) -> list[str]:
    """Split a cell at its spaces, and return the parts that have a letter, without decoration.

    For example, "1. **ice cream** (n.)" gives ["ice", "cream"].
    """
    if cell.isalpha():
        return [cell]
    text = strip_markup(unicodedata.normalize("NFC", cell))
    text = _TRAILING_NOTE.sub("", text)
    parts = [_NUMBERING.sub("", part).strip(SURROUNDING_PUNCTUATION) for part in text.split()]
    return [part for part in parts if any(char.isalpha() for char in part)]


def has_letters(cell: str) -> bool:
    """Return whether a cell has any letters, apart from those of its markup."""
    return bool(tokens(cell))


def entries(cell: str) -> list[str]:
    """Return a cell's words and phrases: "1. crane, ice cream" gives ["crane", "ice cream"]."""
    if cell.isalpha():
        return [cell]
    if "/" in cell:
        between_slashes = [part.strip(SURROUNDING_PUNCTUATION) for part in cell.split("/")]
        if _are_separate_words(between_slashes):
            return between_slashes
    parts = re.split("[\t;,|]", _TRAILING_NOTE.sub("", cell))
    phrases = [" ".join(tokens(part)) for part in parts]
    return [phrase for phrase in phrases if phrase]


def _are_separate_words(parts: list[str]) -> bool:
    """Return whether the parts of a cell such as "crane/slate" are all words.

    A slash can also start a note, such as an ending in "bueno/a" or Hunspell's flags in
    "abide/DSG". Such a note is very short, or is not in the same case as its word.
    """
    if not all(len(part) >= MIN_WORD_LENGTH and is_word(part) for part in parts):
        return False
    return (
        all(part.islower() for part in parts)
        or all(part.isupper() for part in parts)
        or all(part.istitle() for part in parts)
    )


def is_word(entry: str) -> bool:
    """Return whether an entry has only letters, and accents that belong to them."""
    if entry.isascii():
        return entry.isalpha()
    if not entry[0].isalpha() or _GARBLED_LETTER.search(entry):
        return False
    if entry.isalpha():
        return True
    # An accent may be a separate character. Unicode's categories are M for it, and L for letters.
    return all(unicodedata.category(char).startswith(("L", "M")) for char in entry)


def is_number(cell: str) -> bool:
    """Return whether a cell has digits and no letters, as a count or a date does."""
    return any(char.isdigit() for char in cell) and not has_letters(cell)


class LabelHint(IntEnum):
    """How strongly a column's label suggests that the column holds the words."""

    UNLIKELY = -1
    UNKNOWN = 0
    LIKELY = 1
    CERTAIN = 2


_CERTAIN_LABELS = "word words wordlist"
_LIKELY_LABELS = """answer answers solution solutions term terms front key lemma headword entry
    vocab vocabulary spelling spellings wordle target secret
    palabra mot wort palavra woord słowo ord kelime слово"""
_UNLIKELY_LABELS = """back value meaning definition description translation clue hint question
    example sentence note notes comment tag tags type pos category level deck date day month player
    count score frequency rank number guess guesses result synonym ipa pronunciation"""
_LABEL_HINTS = (
    dict.fromkeys(_UNLIKELY_LABELS.split(), LabelHint.UNLIKELY)
    | dict.fromkeys(_LIKELY_LABELS.split(), LabelHint.LIKELY)
    | dict.fromkeys(_CERTAIN_LABELS.split(), LabelHint.CERTAIN)
)


def normalise_label(label: str) -> str:
    """Return only the letters of a label, so that "Word 2" and "**word**" both become "word"."""
    return re.sub(r"[\W\d_]", "", label.casefold())


def label_hint(label: str) -> LabelHint:
    """Return what a label says about its column."""
    return _LABEL_HINTS.get(normalise_label(label), LabelHint.UNKNOWN)


def is_word_column_label(label: str) -> bool:
    """Return whether a label is "Word" or the like, and so certainly marks the column of words."""
    return label_hint(label) is LabelHint.CERTAIN


def matches_label(cell: str, name: str) -> bool:
    """Return whether a cell is the label that the user named with --column."""
    if name.isdigit():  # A number is the position of a column, and never its label.
        return False
    return cell.strip(SURROUNDING_PUNCTUATION).casefold() == name.strip().casefold()
