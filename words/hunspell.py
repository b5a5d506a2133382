"""Expanding a Hunspell dictionary into the short words that it accepts.

A dictionary has two files. The .dic file lists stems, each with *flags*. The .aff file says which
prefixes and suffixes each flag allows. With these lines, "pony/S" also gives "ponies":

    SFX S Y 1                 The flag S stands for suffixes, and has one rule.
    SFX S y ies [^aeiou]y     Strip "y" and add "ies", if the word ends in a consonant and "y".
"""

import ctypes
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_MAX_STEM_LENGTH = 12  # No affix cuts a longer stem down to five letters.
_MAX_AFFIXES_PER_WORD = 2
_NO_LETTERS = "0"  # A rule has this in place of the letters if it strips none, or adds none.


@dataclass(frozen=True)
class _Affix:
    """One rule for a prefix or a suffix.

    Attributes:
        is_prefix: Whether the rule applies to the start of a word rather than its end.
        strip: The letters that it removes.
        add: The letters that it puts in their place.
        condition: A regular expression that this end of the word must match.
        flags: The flags of the affixes that may be added after this one.
    """

    is_prefix: bool
    strip: str
    add: str
    condition: str
    flags: list[str]

    def apply(self, word: str) -> str | None:
        """Return the word with this affix, or None if the rule does not apply to it."""
        if self.is_prefix:
            if word.startswith(self.strip) and re.match(self.condition, word):
                return self.add + word.removeprefix(self.strip)
        elif word.endswith(self.strip) and re.search(f"{self.condition}$", word):
            return word.removesuffix(self.strip) + self.add
        return None


def read_forms(dic_path: Path, max_length: int) -> dict[str, set[str]]:
    """Return each lower-case stem with its forms of up to `max_length` letters.

    A stem is among its own forms only if it is short enough and is a word by itself.
    """
    aff_data = dic_path.with_suffix(".aff").read_bytes()
    encoding = re.findall(rb"SET (\S+)", aff_data)[0].decode()
    aff_rows = [line.split() for line in aff_data.decode(encoding).splitlines() if line.strip()]
    split_flags = _flag_pattern(aff_rows).findall
    affixes = _parse_affixes(aff_rows, split_flags, max_length)

    def derive(word: str, flags: list[str], affixes_left: int) -> Iterator[str]:
        """Yield the word, and each short form that the affixes of these flags make from it."""
        yield word
        if affixes_left == 0:
            return
        for flag in flags:
            for affix in affixes.get(flag, ()):
                if len(word) + len(affix.add) - len(affix.strip) > max_length:
                    continue
                form = affix.apply(word)
                if form:
                    # A prefix may be combined with any of the stem's own suffixes.
                    next_flags = affix.flags + flags if affix.is_prefix else affix.flags
                    yield from derive(form, next_flags, affixes_left - 1)

    is_accepted = _open_spell_checker(dic_path, encoding)
    forms_by_stem: dict[str, set[str]] = {}
    for line in dic_path.read_text(encoding).splitlines()[1:]:  # The first line is a count.
        if not line.strip():
            continue
        entry = line.split()[0]  # Notes may follow the entry, as in "pony/S po:noun".
        stem, _, flags = entry.partition("/")
        if stem.isalpha() and stem.islower() and len(stem) <= _MAX_STEM_LENGTH:
            for form in derive(stem, split_flags(flags), _MAX_AFFIXES_PER_WORD):
                if len(form) <= max_length and form.isalpha() and is_accepted(form):
                    forms_by_stem.setdefault(stem, set()).add(form)
    return forms_by_stem


def _flag_pattern(aff_rows: list[list[str]]) -> re.Pattern[str]:
    """Return a pattern that matches one flag. The .aff file's FLAG line says how they look."""
    for row in aff_rows:
        if row[:2] == ["FLAG", "long"]:
            return re.compile("..")
        if row[:2] == ["FLAG", "num"]:
            return re.compile(r"\d+")
    return re.compile(".")


def _parse_affixes(
    aff_rows: list[list[str]], split_flags: Callable[[str], list[str]], max_length: int
) -> dict[str, list[_Affix]]:
    """Return the rules of each flag. A row is "SFX flag strip add/flags condition"."""
    affixes: dict[str, list[_Affix]] = {}
    for row in aff_rows:
        if row[0] not in ("PFX", "SFX"):
            continue
        kind, flag, strip, add_and_flags, *other_fields = row
        if flag not in affixes:  # The first row of a flag only says how many rules follow.
            affixes[flag] = []
            continue
        add, _, flags = add_and_flags.partition("/")
        condition = other_fields[0] if other_fields else "."  # A dot matches any letter.
        affix = _Affix(
            is_prefix=kind == "PFX",
            strip="" if strip == _NO_LETTERS else strip,
            add="" if add == _NO_LETTERS else add,
            # In Hunspell, a hyphen between brackets is only a hyphen, and does not make a range.
            condition=condition.replace("-", r"\-"),
            flags=split_flags(flags),
        )
        if len(affix.add) <= max_length:
            affixes[flag].append(affix)
    return affixes


def _open_spell_checker(dic_path: Path, encoding: str) -> Callable[[str], bool]:
    """Return a test that asks libhunspell, which knows the many rules that this module ignores."""
    library = ctypes.CDLL("libhunspell-1.7.so.0")
    library.Hunspell_create.restype = ctypes.c_void_p
    aff_path = dic_path.with_suffix(".aff")
    handle = ctypes.c_void_p(library.Hunspell_create(bytes(aff_path), bytes(dic_path)))

    @cache
    def is_accepted(word: str) -> bool:
        return bool(library.Hunspell_spell(handle, word.encode(encoding)))

    return is_accepted
