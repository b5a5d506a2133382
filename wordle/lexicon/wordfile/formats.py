"""The two kinds of word file with a fixed format: Excel workbooks and Hunspell dictionaries."""

import codecs
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from wordle.core.translation import _
from wordle.core.wording import format_number
from wordle.errors import InvalidWordFileError
from wordle.files.textfile import SIZE_LIMIT_MIB
from wordle.lexicon.wordfile.cells import Row

# This stands for a formula that a program wrote without calculating it.
UNSAVED_FORMULA = "=?"

_MIB = 1024 * 1024
_STRICT_NAMESPACE = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
_END_OF_FORMULA = re.compile(rb"[/:]f>")
_MAX_SHEET_CELLS = 20_000_000  # This includes empty cells, which take time but no space.

_DICTIONARY_CHARACTERS_EXAMINED = 20_000  # This much of a file shows whether it is a dictionary.
# A Hunspell flag is one character, unless the .aff file's FLAG line says "long" or "num".
_DEFAULT_FLAG_PATTERN = "."
_FLAG_PATTERNS = {"long": "..", "num": r"\d+"}
_NON_WORD_SETTINGS = ("FORBIDDENWORD", "ONLYINCOMPOUND")
_STEM_SETTINGS = ("NEEDAFFIX", "PSEUDOROOT")
# This matches an affix that adds just what it removes, with its flag and any that it passes on.
_EMPTY_AFFIX = r"(?m)^[SP]FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\2(?:/(\S*))?\s"


def is_zip_archive(data: bytes) -> bool:
    """Return whether the data is a zip archive, which is what an .xlsx file is."""
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes) -> tuple[list[Row], str]:
    """Return the rows of the first sheet, and the sheet's description if there are several."""
    # These are slow to import, and few word lists need them.
    import zipfile

    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unzipped_size = sum(member.file_size for member in archive.infolist())
            if unzipped_size > SIZE_LIMIT_MIB * _MIB:
                message = _("The file is too large: the limit is {size} MiB, unzipped.")
                raise InvalidWordFileError(message.format(size=SIZE_LIMIT_MIB))
            parts = [archive.read(name) for name in archive.namelist() if name.endswith(".xml")]
        if any(_STRICT_NAMESPACE in part for part in parts):
            raise InvalidWordFileError(
                _(
                    "The file is in the Strict Open XML format. "
                    "Save it as an ordinary Excel workbook, or as CSV."
                )
            )
        load = partial(openpyxl.load_workbook, read_only=True)
        # openpyxl warns about styles and extensions that it does not support. Only values matter.
        with warnings.catch_warnings(action="ignore"):
            workbook = load(io.BytesIO(data), data_only=True)
            with closing(workbook):
                sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
                first_sheet = sheets[0]
                # Some programs write a wrong size for the sheet, which would hide rows.
                first_sheet.reset_dimensions()
                values: Iterable[Sequence[object]] = first_sheet.iter_rows(values_only=True)
                if any(map(_END_OF_FORMULA.search, parts)):
                    formulas = load(io.BytesIO(data))[first_sheet.title]
                    values = _mark_unsaved_formulas(first_sheet, formulas)
                rows = _to_text_rows(values)
    except InvalidWordFileError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged workbook.
        raise InvalidWordFileError(
            _(
                "This is not an Excel workbook that can be read. "
                "Save the words as .xlsx, CSV or plain text."
            )
        ) from error
    if len(sheets) == 1:
        return rows, ""
    message = _("the first of {count} sheets ({name})")
    return rows, message.format(count=len(sheets), name=first_sheet.title)


def _mark_unsaved_formulas(value_sheet: Any, formula_sheet: Any) -> Iterator[list[object]]:
    """Yield a sheet's values. openpyxl gives either values or formulas, so it is read twice."""
    formula_sheet.reset_dimensions()
    for cells, sources in zip(value_sheet.iter_rows(), formula_sheet.iter_rows(), strict=True):
        # A formula whose saved value is empty text has no value either, but it has another type.
        yield [
            UNSAVED_FORMULA
            if (source.data_type, cell.data_type, cell.value) == ("f", "n", None)
            else cell.value
            for cell, source in zip(cells, sources, strict=True)
        ]


def _to_text_rows(sheet_rows: Iterable[Sequence[object]]) -> list[Row]:
    """Convert a sheet's values to text, without empty rows or empty cells at the end of a row."""
    from openpyxl.utils.escape import unescape  # Excel writes a carriage return as "_x000D_".

    rows = []
    cell_count = 0
    for values in sheet_rows:
        cell_count += max(len(values), 1)  # A row without cells takes time too.
        if cell_count > _MAX_SHEET_CELLS:
            message = _("The file has too many cells: the limit is {limit}, including empty ones.")
            raise InvalidWordFileError(message.format(limit=format_number(_MAX_SHEET_CELLS)))
        row = ["" if value is None else " ".join(unescape(str(value)).split()) for value in values]
        while row and not row[-1]:
            row.pop()
        if row:
            rows.append(row)
    return rows


@dataclass(frozen=True)
class AffixSettings:
    """What the .aff file beside a Hunspell dictionary says about how to read the dictionary.

    Attributes:
        encoding: The encoding of both files, if it is declared.
        flag_pattern: Matches one of the flags that follow a headword, as in "crane/MS".
        non_word_flags: The flags of entries that are misspellings, or only parts of compounds.
        stem_flags: The flags of entries that are words only with an affix.
        empty_affixes: The affixes that make a word of a stem as it is. Most French words have one.
        aliases: The flags that each number stands for, if entries are like "crane/12".
    """

    encoding: str | None = None
    flag_pattern: str = _DEFAULT_FLAG_PATTERN
    non_word_flags: frozenset[str] = frozenset()
    stem_flags: frozenset[str] = frozenset()
    empty_affixes: frozenset[str] = frozenset()
    aliases: dict[str, str] = field(default_factory=dict)


def read_affix_settings(path: str) -> AffixSettings:
    """Read the .aff file that goes with a .dic file. Without one, the defaults are returned."""
    if not path.lower().endswith(".dic"):
        return AffixSettings()
    affix_path = Path(path).with_suffix(".aff")
    try:
        if not affix_path.is_file():
            return AffixSettings()
        with affix_path.open("rb") as file:
            data = file.read(SIZE_LIMIT_MIB * _MIB).removeprefix(codecs.BOM_UTF8)
        # The line is like "SET UTF-8", or "SET microsoft-cp1251" for what Python calls "cp1251".
        declaration = re.search(rb"(?m)^SET\s+(?:microsoft-)?([\w-]+)", data)
        encoding = declaration[1].decode() if declaration else None
        text = data.decode(encoding or "latin-1", "replace")
    except (OSError, LookupError):  # LookupError means that Python does not know the encoding.
        return AffixSettings()

    lines = re.findall(r"(?m)^([A-Z]+)[ \t]+(\S+)", text)
    flag_pattern = _FLAG_PATTERNS.get(dict(lines).get("FLAG", ""), _DEFAULT_FLAG_PATTERN)
    non_word_flags = frozenset(value for name, value in lines if name in _NON_WORD_SETTINGS)
    flag_sets = [value for name, value in lines if name == "AF"][1:]  # The first is a count.
    aliases = {str(number): flags for number, flags in enumerate(flag_sets, 1)}
    stem_flags = frozenset(value for name, value in lines if name in _STEM_SETTINGS)
    restrictions = non_word_flags | stem_flags
    empty_affixes = frozenset(
        flag
        for flag, _letters, passed_on in re.findall(_EMPTY_AFFIX, text)
        if restrictions.isdisjoint(re.findall(flag_pattern, aliases.get(passed_on, passed_on)))
    )
    return AffixSettings(encoding, flag_pattern, non_word_flags, stem_flags, empty_affixes, aliases)


def is_hunspell_dictionary(path: str, text: str) -> bool:
    """Return whether the text is a count of entries, followed by entries such as "crane/MS"."""
    start = text[:_DICTIONARY_CHARACTERS_EXAMINED].lstrip("\ufeff")
    first_line, _newline, other_lines = start.partition("\n")
    starts_with_count = re.fullmatch(r"\s*\d+\s*(#.*)?", first_line) is not None
    if not starts_with_count:
        return False
    has_flags = re.search(r"(?m)^\S+/\S", other_lines) is not None
    return has_flags or path.lower().endswith(".dic")


def read_hunspell_headwords(text: str, settings: AffixSettings) -> list[str]:
    """Return the entries of a Hunspell dictionary, without their flags and other fields."""
    headwords = []
    for line in text.splitlines()[1:]:  # The first line is a count.
        is_comment = line.startswith((" ", "\t", "#"))
        if not line or is_comment:
            continue
        # An entry may be followed by a tab, a comment, or a field such as " po:noun".
        entry = re.split(r"\t| #| \w\w:", line, maxsplit=1)[0]
        headword, _slash, flags = entry.strip().partition("/")
        flag_set = set(re.findall(settings.flag_pattern, settings.aliases.get(flags, flags)))
        is_only_stem = flag_set & settings.stem_flags and not flag_set & settings.empty_affixes
        if not (is_only_stem or flag_set & settings.non_word_flags):
            headwords.append(headword)
    return headwords
