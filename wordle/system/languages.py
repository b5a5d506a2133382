"""The languages that come with the game. Each is a folder of data, read as it is needed."""

import locale
import os
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordle.core.alphabet import Alphabet
from wordle.core.record import DEFAULT_LANG, language_of
from wordle.core.rules import LENGTHS
from wordle.core.weights import WordGrade

# Installed, the lists are inside the package; in a checkout, beside it. Looking for them here
# spares every start-up the import of importlib.resources.
_PACKAGE = Path(__file__).parent.parent
FOLDER = _PACKAGE / "words" if (_PACKAGE / "words").is_dir() else _PACKAGE.parent / "words"
_ABOUT = "language.txt"


class Language(NamedTuple):
    name: str  # In English.
    alphabet: Alphabet
    keyboard: tuple[str, ...]
    dictionary: str  # The tag of its usual enchant dictionary.
    capital_nouns: bool

    def lines(self, name: str) -> list[str]:
        """Those of one of its files, less comments. A file that it lacks has none."""
        return _lines(FOLDER / self.alphabet.lang / name)

    def lengths(self) -> list[int]:
        folder = FOLDER / self.alphabet.lang
        return [length for length in LENGTHS if (folder / f"answers-{length}.txt").exists()]

    def schedule(self) -> list[str]:
        """The daily words in order, as they are truly spelled."""
        return self.lines("daily.txt")

    def answers(self, length: int) -> dict[str, str]:
        """Each answer's tiles, with its true spelling."""
        return _answers(self, length)

    def guesses(self, length: int) -> dict[str, WordGrade]:
        return _guesses(self, length)

    def meaning(self, word: str) -> str | None:
        """Of one of its answers, in a line."""
        return _meanings(self, len(word)).get(word)

    def labelled_words(self, label: str) -> set[str]:
        return set(self.alphabet.fold(" ".join(self.lines(f"labels/{label}.txt"))).split())


@cache
def find_language(tag: str) -> Language | None:
    lang = language_of(tag)
    if not (lang.isalpha() and (lines := _lines(FOLDER / lang / _ABOUT))):
        return None
    about = dict(line.split(": ", 1) for line in lines)
    return Language(
        about["name"],
        Alphabet(lang, about["letters"]),
        tuple(about["keyboard"].split()),
        about["dictionary"],
        about.get("nouns") == "capital",
    )


def all_languages() -> list[Language]:
    tags = sorted(path.parent.name for path in FOLDER.glob(f"*/{_ABOUT}"))
    return list(filter(None, map(find_language, tags)))


def bundled_alphabet(lang: str) -> Alphabet | None:
    language = find_language(lang)
    return language.alphabet if language else None


def locale_language() -> Language | None:
    """The language of the player's system, if it is bundled and is not the default anyway."""
    tag = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not tag:
        import ctypes

        tag = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    language = find_language(tag.partition(".")[0])
    return None if language == find_language(DEFAULT_LANG) else language


def _lines(path: Path) -> list[str]:
    try:
        lines = path.read_text(encoding="utf-8").splitlines()
    except FileNotFoundError:
        return []
    return [line for line in lines if line and line[0] != "#"]


@cache
def _answers(language: Language, length: int) -> dict[str, str]:
    spellings = language.lines(f"answers-{length}.txt")
    return dict(zip(language.alphabet.fold(" ".join(spellings)).split(), spellings, strict=True))


@cache
def _guesses(language: Language, length: int) -> dict[str, WordGrade]:
    rows = [line.partition(" ") for line in language.lines(f"guesses-{length}.txt")]
    grades = {
        text: WordGrade(int(text[:2]), text.endswith("i")) for text in {row[2] for row in rows}
    }
    return {word: grades[text] for word, _, text in rows}


@cache
def _meanings(language: Language, length: int) -> dict[str, str]:
    return {line[:length]: line[length + 1 :] for line in language.lines(f"meanings-{length}.txt")}
