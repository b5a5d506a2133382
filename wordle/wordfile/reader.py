"""Opening a user's word file, and listing its entries as the file spells them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from wordle.errors import InvalidWordFileError, WordleError
from wordle.system.languages import Language
from wordle.system.textfile import SIZE_LIMIT_MIB, decode_text, read_bytes
from wordle.wordfile import formats
from wordle.wordfile.cells import entries, is_word
from wordle.wordfile.columns import ColumnChoice, choose_columns
from wordle.wordfile.tables import Table, candidate_tables, table_from_rows

WORD_LIMIT = 1_000_000

_BATCH_SIZE = 1000
_FORMATTED_DOCUMENT = re.compile(r"\s*(\{\\rtf|%PDF|<!doctype|<html|<\?xml)", re.IGNORECASE)
# The plural ending that a German vocabulary list gives after a noun: "Blume, -n", "Haus, ¨-er".
_PLURAL_ENDING = re.compile(
    r"(?m)(?<=[^\W\d_]), ?(?:¨?[-–]¨?|¨)\w{0,4}(?:, e[rn]?)?(?= *(?:$|[\t;|(\"]))"
)


@dataclass(frozen=True)
class WordFile:
    """The entries of a word file.

    Attributes:
        path: The file's path, as the user gave it.
        words: The distinct entries that are single words, in the order of the file.
        other_entries: The entries that are not, such as phrases.
        names: The entries of a Hunspell dictionary that are left out because they are capitalised.
        location: The sheet and column that the words came from, if there was a choice.
        is_plain: Whether the file is nothing but words, so that it cannot have been misread.
    """

    path: str
    words: list[str]
    other_entries: list[str]
    names: list[str] = field(default_factory=list)
    location: str = ""
    is_plain: bool = False


@dataclass(frozen=True)
class WordTable:
    """A word file as a table. `names`, `location` and `is_plain` are as in WordFile."""

    choice: ColumnChoice
    names: list[str] = field(default_factory=list)
    location: str = ""
    is_plain: bool = False


@dataclass(frozen=True)
class _ReadOptions:
    column: str | None
    language: Language | None
    articles: Sequence[str]
    show_words: bool
    allow_phrases: bool


def read_word_file(
    path: str,
    column: str | None = None,
    language: Language | None = None,
    *,
    show_words: bool = False,
) -> WordFile:
    """Read a word file, or raise a WordleError that says what is wrong with it.

    Args:
        path: The file.
        column: The label or number of the column to use, if the user chose one.
        language: The language of the words, if it is known and bundled.
        show_words: Whether an error may quote words from the file. In a game they are secret.
    """
    table = read_word_table(path, column, language, show_words=show_words)
    words, other_entries = _collect_entries(table.choice.cells(), path)
    return WordFile(path, words, other_entries, table.names, table.location, table.is_plain)


def read_word_table(
    path: str,
    column: str | None,
    language: Language | None,
    *,
    show_words: bool,
    allow_phrases: bool = False,
) -> WordTable:
    """Like `read_word_file`, but return the whole table, including the other columns.

    With `allow_phrases`, an entry such as "ice cream" or "de nada" is kept whole.
    """
    data = read_bytes(path, SIZE_LIMIT_MIB)
    articles = language.articles if language and not allow_phrases else ()
    options = _ReadOptions(column, language, articles, show_words, allow_phrases)
    try:
        if formats.is_zip_archive(data):
            return _read_workbook(data, options)
        return _read_text_file(data, path, options)
    except InvalidWordFileError as error:
        raise WordleError(f"{path} {error}.") from error


def _read_workbook(data: bytes, options: _ReadOptions) -> WordTable:
    rows, sheet = formats.read_workbook(data)
    if not rows:
        raise InvalidWordFileError("has nothing in its first sheet")
    if options.articles:
        rows = [_remove_articles("\t".join(row), options.articles).split("\t") for row in rows]
    choice = choose_columns(
        [table_from_rows(rows, options.column)], options.column, options.show_words
    )
    location = ", ".join(part for part in (sheet, _describe_columns(choice)) if part)
    return WordTable(choice, location=location)


def _read_text_file(data: bytes, path: str, options: _ReadOptions) -> WordTable:
    language = options.language
    affix_settings = formats.read_affix_settings(path)
    if affix_settings.encoding is not None:
        text: str | None = data.decode(affix_settings.encoding, "replace")
    else:
        text = decode_text(data, language.encodings if language else ())
    if text is None:
        raise InvalidWordFileError(
            "is a binary file, or has control codes. Save the words as plain text, CSV or .xlsx"
        )
    if not text.strip():
        raise InvalidWordFileError("is empty")
    if _FORMATTED_DOCUMENT.match(text):
        raise InvalidWordFileError("is a formatted document. Save it as plain text or CSV")
    if formats.is_hunspell_dictionary(path, text):
        return _hunspell_table(formats.read_hunspell_headwords(text, affix_settings), language)

    only_words = not re.search(r"[^\w\s,]|[\d_]", text) and (text.islower() or text.isupper())
    if options.articles:
        text = _remove_articles(text.replace("\r\n", "\n"), options.articles)
    tables = candidate_tables(text, options.column, options.allow_phrases)
    choice = choose_columns(tables, options.column, options.show_words)
    location = _describe_columns(choice)
    is_plain = only_words and not location and not choice.table.header
    return WordTable(choice, location=location, is_plain=is_plain)


def _hunspell_table(headwords: list[str], language: Language | None) -> WordTable:
    capitalised = [word for word in headwords if not word.islower()]
    if language is not None:
        nouns_have_capitals = language.capital_nouns
    else:
        nouns_have_capitals = len(capitalised) > len(headwords) / 2

    def is_name(word: str) -> bool:
        return not (word[1:] if nouns_have_capitals else word).islower()

    rows = ([word] for word in headwords if not is_name(word))
    choice = ColumnChoice(Table(header=None, sample=[], rest=rows), columns=None)
    return WordTable(choice, names=list(filter(is_name, capitalised)))


def _remove_articles(text: str, articles: Sequence[str]) -> str:
    """Reduce vocabulary entries such as "der Apfel, -¨" or "l'arbre" to their headwords."""
    article = "|".join(articles)
    before_headword = re.compile(
        rf"""(?imx)
        (?: ^ | (?<=[\t;,|"*:.)-]) ) [ ]*             # at the start of a cell,
        (?:{article}) (?:/(?:{article}))*             # an article, or several such as "der/die",
        (?: (?<=['’]) | [ ]+ )
        (?= [^\W\d_]+ (?: [ ]* (?:$|[\t;,|(\["*:=]) | [ ]+[-–—] ) )  # and then just one word
        """
    )
    after_headword = re.compile(rf"(?im)(?<=[^\W\d_]), (?:{article})(?= *(?:$|[\t;|(\"]))")
    text = _PLURAL_ENDING.sub("", text)
    text = after_headword.sub("", text)
    return before_headword.sub(" ", text)


def _describe_columns(choice: ColumnChoice) -> str:
    has_several_columns = any(len(row) > 1 for row in choice.table.sample)
    if not has_several_columns or not choice.columns:
        return ""
    return " and ".join(column.name for column in choice.columns)


def _collect_entries(cells: Iterable[str], path: str) -> tuple[list[str], list[str]]:
    """Return the distinct single words in the cells, and the distinct other entries."""
    words: dict[str, None] = {}
    other_entries: dict[str, None] = {}
    words_ignoring_case: set[str] = set()
    cells = iter(cells)
    while batch := list(islice(cells, _BATCH_SIZE)):
        # In a large file, most batches are nothing but plain words, which need no closer look.
        joined = "".join(batch)
        if not (all(batch) and is_word(joined) and joined.isalpha()):
            found = [entry for cell in batch for entry in entries(cell)]
            other_entries.update((entry, None) for entry in found if not is_word(entry))
            batch = [entry for entry in found if is_word(entry)]
        words.update(dict.fromkeys(batch))
        words_ignoring_case.update(word if word.islower() else word.casefold() for word in batch)
        if len(words_ignoring_case) > WORD_LIMIT:
            raise WordleError(f"{path} has too many words: the limit is {WORD_LIMIT:,}.")
    return list(words), list(other_entries)
