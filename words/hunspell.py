"""Reading a Hunspell dictionary: its stems, and the short words that its affixes make of them."""

import ctypes
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

_LONGEST_STEM = 12  # No affix cuts a longer one down to a word of five letters.


@dataclass(frozen=True)
class _Affix:
    is_prefix: bool
    strip: str
    add: str
    condition: str
    flags: list[str]  # Of the affixes that may follow it.

    def apply(self, word: str) -> str | None:
        if self.is_prefix:
            fits = word.startswith(self.strip) and re.match(self.condition, word)
            return self.add + word.removeprefix(self.strip) if fits else None
        fits = word.endswith(self.strip) and re.search(f"{self.condition}$", word)
        return word.removesuffix(self.strip) + self.add if fits else None


def read(path: Path, longest: int) -> tuple[set[str], set[str]]:
    """The lower-case stems and all the forms of at most so many letters that Hunspell accepts."""
    raw = path.with_suffix(".aff").read_bytes()
    encoding = re.findall(rb"SET (\S+)", raw)[0].decode()
    rows = [line.split() for line in raw.decode(encoding).splitlines()]
    split = _flag_splitter(next((row[1] for row in rows if row[:1] == ["FLAG"]), ""))
    affixes: dict[str, list[_Affix]] = {}
    for kind, flag, *rest in (row for row in rows if row[:1] in (["SFX"], ["PFX"]) and row[3:]):
        if flag not in affixes:  # A flag's first line only says how many follow.
            affixes[flag] = []
            continue
        strip, (add, _, flags) = rest[0], rest[1].partition("/")
        condition = (rest[2:] or ["."])[0].replace("-", r"\-")
        affix = _Affix(kind == "PFX", strip.strip("0"), add.strip("0"), condition, split(flags))
        if len(affix.add) <= longest:
            affixes[flag].append(affix)

    def forms(word: str, flags: list[str], depth: int) -> Iterator[str]:
        for affix in (affix for flag in flags for affix in affixes.get(flag, ())):
            short = len(word) + len(affix.add) - len(affix.strip) <= longest
            if short and (form := affix.apply(word)):
                yield form
                if depth:  # A prefix may be followed by any of the stem's own suffixes.
                    yield from forms(form, affix.flags + flags * affix.is_prefix, depth - 1)

    stems: set[str] = set()
    found: set[str] = set()
    for line in path.read_text(encoding).splitlines()[1:]:
        stem, _, flags = (line.split() or [""])[0].partition("/")
        if stem.isalpha() and stem.islower() and len(stem) <= _LONGEST_STEM:
            stems.add(stem)
            found.update([stem], forms(stem, split(flags), 1))
    accepts = _checker(path, encoding)
    found = {word for word in found if len(word) <= longest and word.isalpha() and accepts(word)}
    return stems & found, found


def _flag_splitter(kind: str) -> Callable[[str], list[str]]:
    pattern = {"long": "..", "num": r"\d+"}.get(kind, ".")
    return lambda flags: re.findall(pattern, flags)


def _checker(path: Path, encoding: str) -> Callable[[str], bool]:
    """libhunspell has the last word, since it knows all the rules that `read` leaves out."""
    library = ctypes.CDLL("libhunspell-1.7.so.0")
    library.Hunspell_create.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(library.Hunspell_create(bytes(path.with_suffix(".aff")), bytes(path)))
    return lambda word: bool(library.Hunspell_spell(handle, word.encode(encoding)))
