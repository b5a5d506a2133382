"""Opening a user's word file, and listing its entries as the file spells them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse, islice

from wordle.core.translation import _
from wordle.core.wording import format_number
from wordle.errors import InvalidWordFileError, WordleError
from wordle.files.textfile import SIZE_LIMIT_MIB, decode_text, read_bytes
from wordle.lexicon.languages import Language, all_languages
from wordle.lexicon.wordfile import formats
from wordle.lexicon.wordfile.cells import LETTER, entries, is_word
from wordle.lexicon.wordfile.columns import ColumnChoice, choose_columns
from wordle.lexicon.wordfile.tables import (
    Table,
    candidate_tables,
    join_quoted_lines,
    table_from_rows,
)

WORD_LIMIT = 1_000_000

_CELLS_PER_BATCH = 1000
# This matches the start of an RTF, PDF, HTML or XML document.
_FORMATTED_DOCUMENT = re.compile(r"\s*(\{\\rtf|%PDF|<!doctype|<html|<\?xml)", re.IGNORECASE)
# This matches the plural that a German vocabulary list gives after a noun.
_PLURAL_ENDING = re.compile(
    rf"""
    (?<={LETTER}) ,[ ]?
    (?: ¨?[-–]¨? | ¨ ) \w{{0,4}}      # It is like "Blume, -n" or "Haus, ¨-er".
    (?: ,[ ]e[rn]? )?                 # A second ending may follow, as in "Wort, ¨-er, e".
    (?= [ ]* (?:$|[\t;|("]) )         # Then the cell ends.
    """,
    re.VERBOSE | re.MULTILINE,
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
        has_only_words: Whether the file is nothing but words, so it cannot have been misread.
        doubtful_header: A first line such as "word", which may have been meant as one of the words.
    """

    path: str
    words: list[str]
    other_entries: list[str]
    names: list[str]
    location: str = ""
    has_only_words: bool = False
    doubtful_header: str = ""

    @property
    def source(self) -> str:
        """The path, followed by the location if there is one, for a message."""
        return f"{self.path}, {self.location}" if self.location else self.path


@dataclass(frozen=True)
class _ReadOptions:
    path: str
    column: str | None
    language: Language | None
    show_words: bool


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
    data = read_bytes(path, SIZE_LIMIT_MIB)
    options = _ReadOptions(path, column, language, show_words)
    with naming_file(path):
        if formats.is_zip_archive(data):
            return _read_workbook(data, options)
        return _read_text_file(data, options)


def _read_chosen_cells(
    choice: ColumnChoice, options: _ReadOptions, location: str, has_only_words: bool = False
) -> WordFile:
    words, other_entries = _collect_entries(choice.cells(), options.path)
    header = "" if options.column else _doubtful_header(choice.table, words)
    return WordFile(options.path, words, other_entries, [], location, has_only_words, header)


def _doubtful_header(table: Table, words: list[str]) -> str:
    """Return the header of a table of one column, if it is written just as the words are."""
    if table.header is None or len(table.header) > 1 or not table.header[0].isalpha():
        return ""
    [label] = table.header
    has_same_case = any(
        is_in_case(label) and any(map(is_in_case, words))
        for is_in_case in (str.islower, str.isupper, str.istitle)
    )
    return label if has_same_case else ""


def read_word_text(path: str, language: Language | None) -> str:
    """Return a file's text with one row on each line. A workbook's cells are separated by tabs.

    This is for a caller that has its own use for some lines, such as headings, and passes the
    others to `candidate_tables`.
    """
    data = read_bytes(path, SIZE_LIMIT_MIB)
    with naming_file(path):
        if not formats.is_zip_archive(data):
            return join_quoted_lines(_decode(data, language))
        rows, _sheet_description = formats.read_workbook(data)
    text = io.StringIO()
    csv.writer(text, delimiter="\t").writerows(rows)
    return text.getvalue()


@contextmanager
def naming_file(path: str) -> Iterator[None]:
    """Turn an InvalidWordFileError into a WordleError that names the file."""
    try:
        yield
    except InvalidWordFileError as error:
        raise WordleError(f"{path}: {error}") from error


def _read_workbook(data: bytes, options: _ReadOptions) -> WordFile:
    rows, sheet_description = formats.read_workbook(data)
    if not rows:
        raise InvalidWordFileError(_("The file has nothing in its first sheet."))
    if options.language and options.language.articles:
        lines = ["\t".join(row) for row in rows]
        rows = [_remove_articles(line, options.language.articles).split("\t") for line in lines]
    table = table_from_rows(rows, options.column)
    choice = choose_columns([table], options.column, options.show_words)
    has_unsaved_formulas = any(formats.UNSAVED_FORMULA in row for row in rows)
    if has_unsaved_formulas and (
        formats.UNSAVED_FORMULA in choice.cells() or not any(choice.cells())
    ):
        raise InvalidWordFileError(
            _(
                "The file has formulas whose values were not saved. Open it in a spreadsheet "
                "program and save it again, or choose a column without formulas with --column."
            )
        )
    location_parts = [sheet_description, _describe_chosen_columns(choice)]
    location = ", ".join(part for part in location_parts if part)
    return _read_chosen_cells(choice, options, location)


def _decode(data: bytes, language: Language | None, encoding: str | None = None) -> str:
    """Return the text of a plain text file. Its encoding is detected unless one is given."""
    if encoding is not None:
        text: str | None = data.decode(encoding, "replace")
    else:
        text = decode_text(
            data, language.encodings if language else (), partial(_resemblance, language)
        )
    if text is None:
        raise InvalidWordFileError(
            _(
                "This is a binary file, or has control codes. "
                "Save the words as plain text, CSV or .xlsx."
            )
        )
    if not text.strip():
        raise InvalidWordFileError(_("The file is empty."))
    if _FORMATTED_DOCUMENT.match(text):
        raise InvalidWordFileError(_("This is a formatted document. Save it as plain text or CSV."))
    return text


def _read_text_file(data: bytes, options: _ReadOptions) -> WordFile:
    path = options.path
    language = options.language
    affix_settings = formats.read_affix_settings(path)
    text = _decode(data, language, affix_settings.encoding)
    if formats.is_hunspell_dictionary(path, text):
        headwords = formats.read_hunspell_headwords(text, affix_settings)
        return _read_headwords(headwords, path, language)

    is_bare_text = _is_bare_text(text)
    if language and language.articles:
        text = _remove_articles(text.replace("\r\n", "\n"), language.articles)
    tables = candidate_tables(text, options.column)
    choice = choose_columns(tables, options.column, options.show_words)
    location = _describe_chosen_columns(choice)
    has_only_words = is_bare_text and not location and not choice.table.header
    return _read_chosen_cells(choice, options, location, has_only_words)


def _resemblance(language: Language | None, text: str) -> int:
    """Rate how much a text looks like this language, or if that is None, like any bundled one."""
    return max(each.resemblance(text) for each in ([language] if language else all_languages()))


def _is_bare_text(text: str) -> bool:
    """Return whether the text has only letters of one case, white space and commas.

    A title or a name that was taken for a word would usually differ from the rest in its case.
    """
    is_in_one_case = text.islower() or text.isupper()
    other_characters = [char for char in set(text) if not char.isalpha() and not char.isspace()]
    return is_in_one_case and other_characters in ([], [","])


def _read_headwords(headwords: list[str], path: str, language: Language | None) -> WordFile:
    """Sort the headwords of a Hunspell dictionary into words, other entries and names."""
    capitalised = [word for word in headwords if not word.islower()]
    if language is not None:
        nouns_have_capitals = language.capital_nouns
    else:
        nouns_have_capitals = len(capitalised) > len(headwords) / 2

    def is_name(word: str) -> bool:
        if nouns_have_capitals:
            # "Apfel" starts with a capital too, so only a later one marks a name, as in "NATO".
            after_first_letter = word[1:]
            return not after_first_letter.islower()
        return not word.islower()

    words, other_entries = _collect_entries(filterfalse(is_name, headwords), path)
    return WordFile(path, words, other_entries, names=list(filter(is_name, capitalised)))


def _remove_articles(text: str, articles: Sequence[str]) -> str:
    """Reduce vocabulary entries such as "der Apfel, -¨" or "l'arbre" to their headwords."""
    article = "|".join(articles)
    article_before_headword = re.compile(
        rf"""
        (?: ^ | (?<=[\t;,|"*:.)-]) ) [ ]*   # A cell starts, perhaps with a number or a bullet.
        (?:{article}) (?:/(?:{article}))*   # It has an article, or several such as "der/die".
        (?: (?<=['’]) | [ ]+ )              # Only an article such as "l'" needs no space.
        (?= {LETTER}+                       # Just one word follows,
            (?: [ ]* (?:$|[\t;,|(\["*:=])   # and then the end of the cell, a note
              | [ ]+[-–—] ) )               # or a dash.
        """,
        re.VERBOSE | re.IGNORECASE | re.MULTILINE,
    )
    # This matches the end of a cell such as "Apfel, der".
    article_after_headword = re.compile(
        rf"(?<={LETTER}), (?:{article})(?= *(?:$|[\t;|(\"]))", re.IGNORECASE | re.MULTILINE
    )
    text = _PLURAL_ENDING.sub("", text)
    text = article_after_headword.sub("", text)
    return article_before_headword.sub(" ", text)


def _describe_chosen_columns(choice: ColumnChoice) -> str:
    """Return a phrase such as "column 2 (Word)", which is empty if there was nothing to choose."""
    has_several_columns = any(len(row) > 1 for row in choice.table.sample)
    if not has_several_columns or choice.uses_every_cell:
        return ""
    return ", ".join(column.name for column in choice.columns)


def _collect_entries(cells: Iterable[str], path: str) -> tuple[list[str], list[str]]:
    """Return the distinct single words in the cells, and the distinct other entries."""
    # These two dicts serve as sets that keep the order of the file.
    words: dict[str, None] = {}
    other_entries: dict[str, None] = {}
    words_ignoring_case: set[str] = set()
    remaining_cells = iter(cells)
    # The cells are taken in batches, because one test of a whole batch is much faster than a test
    # of each cell, and in a large file most batches pass it.
    while batch := list(islice(remaining_cells, _CELLS_PER_BATCH)):
        if _is_each_cell_one_word(batch):
            new_words = batch
        else:
            new_words = []
            for cell in batch:
                for entry in entries(cell):
                    if is_word(entry):
                        new_words.append(entry)
                    else:
                        other_entries[entry] = None

        words.update(dict.fromkeys(new_words))
        if "".join(new_words).islower():
            # Folding the case would only make a second copy of each word in memory.
            words_ignoring_case.update(new_words)
        else:
            words_ignoring_case.update(word.casefold() for word in new_words)
        if len(words_ignoring_case) > WORD_LIMIT:
            message = _("{path} has too many words: the limit is {limit}.")
            raise WordleError(message.format(path=path, limit=format_number(WORD_LIMIT)))
    return list(words), list(other_entries)


def _is_each_cell_one_word(cells: list[str]) -> bool:
    """Return whether every cell is a word as it stands, with nothing to remove or to normalise."""
    if "" in cells:
        return False
    all_text = "".join(cells)
    # `isalpha` rules out accents that are separate characters, and `is_word` garbled letters.
    return all_text.isalpha() and is_word(all_text)
