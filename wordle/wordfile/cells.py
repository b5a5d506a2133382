"""What one cell of a table holds: a word, a list of words, or something else."""

import re
import unicodedata

# Markup, and what follows a word without being part of it: "crane (n.)", "crane/MS".
_MARKUP = re.compile(r"</?\w[^<>]{0,200}>|&nbsp;|\[[ xX]\]")
_ASIDE = re.compile(r"(?<=[^\W\d_])[*_]{0,2} ?[(\[/].*")
_NUMBERING = re.compile(r"^#?\d+[.):]")
# Quotes, emphasis, bullets, and what editors leave that cannot be seen.
PACKAGING = " \"'‘’“”«»*_`•\ufeff\u200b\x1a"


def pieces(cell: str) -> list[str]:
    """The cell's parts that have a letter: counts, dates and bullets have none."""
    if cell.isalpha():
        return [cell]
    cell = _ASIDE.sub("", _MARKUP.sub(" ", unicodedata.normalize("NFC", cell)))
    parts = (_NUMBERING.sub("", part).strip(PACKAGING) for part in cell.split())
    return [part for part in parts if any(map(str.isalpha, part))]


def entries(cell: str) -> list[str]:
    """What stands in the cell where a word could: one entry, or several between commas."""
    if cell.isalpha():
        return [cell]
    found = (" ".join(pieces(part)) for part in re.split("[\t;,|]", _ASIDE.sub("", cell)))
    return list(filter(None, found))


def is_word(entry: str) -> bool:
    """Letters alone, with any accents that have no composed form."""
    return entry.isalpha() or (
        entry[:1].isalpha() and all(unicodedata.category(char)[0] in "LM" for char in entry)
    )


def is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not pieces(cell)
