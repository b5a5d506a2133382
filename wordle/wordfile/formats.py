"""The two kinds of word file with a fixed format: Excel workbooks and Hunspell dictionaries."""

import io
import re
import warnings
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from wordle.errors import InvalidWordFileError
from wordle.system.textfile import SIZE_LIMIT_MIB
from wordle.wordfile.literals import Row

_MAX_SHEET_CELLS = 20_000_000  # This includes empty cells, which take time but no space.
_AFFIX_BYTES_READ = 1 << 20  # The settings come before the affix rules, which can be very long.
_FLAG_PATTERNS = {"long": "..", "num": r"\d+"}


def is_zip_archive(data: bytes) -> bool:
    """Return whether the data is a zip archive, which is what an .xlsx file is."""
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes) -> tuple[list[Row], str]:
    """Return the rows of the first sheet, and the sheet's description if there are several."""
    import zipfile

    import openpyxl  # This is slow to import, and few word lists need it.

    too_large = InvalidWordFileError(f"is too large: the limit is {SIZE_LIMIT_MIB} MiB, unzipped")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > SIZE_LIMIT_MIB << 20:
                raise too_large
        # openpyxl warns about styles and extensions that it does not support. Only values matter.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            ) as book,
        ):
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            # Some programs write a wrong size for the sheet, which would hide rows.
            sheets[0].reset_dimensions()
            rows = []
            cell_count = 0
            for values in sheets[0].iter_rows(values_only=True):
                cell_count += len(values) + 1
                if cell_count > _MAX_SHEET_CELLS:
                    raise too_large
                row = ["" if value is None else " ".join(str(value).split()) for value in values]
                while row and not row[-1]:
                    row.pop()
                if row:
                    rows.append(row)
    except InvalidWordFileError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged workbook.
        raise InvalidWordFileError(
            "is not an Excel workbook that can be read. Save the words as .xlsx, CSV or plain text"
        ) from error
    description = (
        f"the first of {len(sheets)} sheets ({sheets[0].title})" if len(sheets) > 1 else ""
    )
    return rows, description


@dataclass(frozen=True)
class AffixSettings:
    """What the .aff file beside a Hunspell dictionary says about how to read the dictionary.

    Attributes:
        encoding: The encoding of both files, if it is declared.
        flag_pattern: Matches one of the flags that follow a headword, as in "crane/MS".
        non_word_flags: The flags of entries that are misspellings, or only parts of compounds.
    """

    encoding: str | None = None
    flag_pattern: str = "."
    non_word_flags: frozenset[str] = frozenset()


def read_affix_settings(path: str) -> AffixSettings:
    """Read the .aff file that goes with a .dic file. Without one, the defaults are returned."""
    if not path.lower().endswith(".dic"):
        return AffixSettings()
    with suppress(OSError, LookupError):
        affix_path = Path(path).with_suffix(".aff")
        if affix_path.is_file():
            with affix_path.open("rb") as file:
                data = file.read(_AFFIX_BYTES_READ).removeprefix(b"\xef\xbb\xbf")
            declared = re.search(rb"(?m)^SET\s+(?:microsoft-)?([\w-]+)", data)
            encoding = declared[1].decode() if declared else None
            text = data.decode(encoding or "latin-1", "replace")
            settings = dict(re.findall(r"(?m)^(FLAG|FORBIDDENWORD|ONLYINCOMPOUND)\s+(\S+)", text))
            flag_pattern = _FLAG_PATTERNS.get(settings.pop("FLAG", ""), ".")
            return AffixSettings(encoding, flag_pattern, frozenset(settings.values()))
    return AffixSettings()


def is_hunspell_dictionary(path: str, text: str) -> bool:
    """Return whether the text is a count of entries, followed by entries such as "crane/MS"."""
    first_line, _, rest = text[:20_000].lstrip("\ufeff").partition("\n")
    if not re.fullmatch(r"\s*\d+\s*(#.*)?", first_line):
        return False
    return path.lower().endswith(".dic") or bool(re.search(r"(?m)^\S+/\S", rest))


def read_hunspell_headwords(text: str, settings: AffixSettings) -> list[str]:
    """Return the entries of a Hunspell dictionary, without their flags and other fields."""
    headwords = []
    for line in text.splitlines()[1:]:
        if not line or line[0] in " \t#":
            continue
        # An entry may be followed by a tab, a comment, or a field such as " po:noun".
        entry = re.split(r"\t| #| \w\w:", line, maxsplit=1)[0]
        headword, _, flags = entry.strip().partition("/")
        if settings.non_word_flags.isdisjoint(re.findall(settings.flag_pattern, flags)):
            headwords.append(headword)
    return headwords
