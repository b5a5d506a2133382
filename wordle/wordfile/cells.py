"""Recognising what one cell of a table holds: words, a number, or a column's label."""

import re
import unicodedata
from enum import IntEnum

# Quotes, emphasis, bullets and invisible characters, which may surround a word.
SURROUNDING_PUNCTUATION = " \"'‘’“”«»*_`•\ufeff\u200b\x1a"

# Nearly every English sentence has one of these, and hardly any word list does.
FUNCTION_WORDS = {
    "a", "an", "and", "by", "for", "in", "is", "of", "on", "or", "that", "the", "to", "with",
}  # fmt: skip

_MARKUP = re.compile(r"</?\w[^<>]{0,200}>|&nbsp;|\[[ xX]\]")
# A note that follows a word, as in "crane (n.)" or "crane/MS".
_TRAILING_NOTE = re.compile(r"(?<=[^\W\d_])[*_]{0,2} ?[(\[/].*")
_NUMBERING = re.compile(r"^#?\d+[.):]")
# The result of decoding a UTF-8 letter as Windows-1252, such as "Ãª" for "ê". It happens in a file
# that mixes the two encodings.
_GARBLED_LETTER = re.compile("[ÃÄÅ][ªµºŒœŠšŸŽžƒˆ]")


def strip_markup(cell: str) -> str:
    """Replace HTML tags and checkboxes with spaces."""
    return _MARKUP.sub(" ", cell)


def tokens(cell: str) -> list[str]:
    """Split a cell at spaces, and keep the parts that have a letter, without their decoration."""
    if cell.isalpha():
        return [cell]
    text = strip_markup(unicodedata.normalize("NFC", cell))
    text = _TRAILING_NOTE.sub("", text)
    parts = [_NUMBERING.sub("", part).strip(SURROUNDING_PUNCTUATION) for part in text.split()]
    return [part for part in parts if any(char.isalpha() for char in part)]


def entries(cell: str) -> list[str]:
    """Return the words or phrases in a cell. There may be several, separated by commas."""
    if cell.isalpha():
        return [cell]
    parts = re.split("[\t;,|]", _TRAILING_NOTE.sub("", cell))
    phrases = [" ".join(tokens(part)) for part in parts]
    return [phrase for phrase in phrases if phrase]


def is_word(entry: str) -> bool:
    """Return whether an entry has only letters, and accents that belong to them."""
    if entry.isascii():
        return entry.isalpha()
    if not entry[0].isalpha() or _GARBLED_LETTER.search(entry):
        return False
    return entry.isalpha() or all(unicodedata.category(char)[0] in "LM" for char in entry)


def is_number(cell: str) -> bool:
    """Return whether a cell has digits and no letters, as a count or a date does."""
    return any(char.isdigit() for char in cell) and not tokens(cell)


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


def is_word_label(label: str) -> bool:
    """Return whether a label is "Word" or the like, and so certainly marks the column of words."""
    return label_hint(label) is LabelHint.CERTAIN


def matches_label(cell: str, name: str) -> bool:
    """Return whether a cell is the label that the user named with --column."""
    return (
        not name.isdigit()
        and cell.strip(SURROUNDING_PUNCTUATION).casefold() == name.strip().casefold()
    )
