"""Reading JSON, and arrays in source code such as JavaScript or Python, as a table."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Any

from wordle.errors import InvalidWordFileError
from wordle.wordfile.cells import LabelHint, is_word_label, label_hint

Row = list[str]

_LITERAL_START = re.compile(
    r"""
      \A\s* (?: \[\s*["'`\[\]{(] | \{\s*["'] )          # the text opens with a bracket, or
    | ^[\w \t<>\[\]:&;*$.,]{1,120}                      # a declaration
      (?: = | export\ default ) [\w \t<>\[\].!&]{0,40}  # assigns
      [\[{(] \s* (?:(?://|\#).*\s*){0,5}                # a bracket, perhaps with comments,
      (?: [\[{(]\s* )? (?: ["'`] | \w+:\s*["'\[] )      # that starts with a string
    """,
    re.VERBOSE | re.MULTILINE,
)
_TOKEN = re.compile(
    r"""
      (?P<comment> //.* | \#.* | /\*(?s:.*?)(?:\*/|\Z) )
    | (?P<quote>["'`]) (?P<string> (?:\\.|[^\\\n])*?) (?:(?P=quote)|$) (?P<key>\s*:)?
    | (?P<name>\w+) (?P<assigned>
          :[\w <>]{1,40} (?:\[\w*\])? \s*=  # an assignment with a type annotation
        | (?:\[\d*\])? \s*:?=               # a plain assignment
        | \s*:                              # a key without quotes
      )?
    | (?P<open>[\[{(])
    | (?P<close>[\]})])
    """,
    re.VERBOSE | re.MULTILINE,
)
_MAX_DEPTH = 50
# An object with more keys than this maps words to something. One with fewer may be a wrapper, such
# as {"title": ..., "words": [...]}.
_MAX_WRAPPER_KEYS = 8
_RECORDS_SAMPLED = 100
_MAX_LABELS = 50


def looks_like_literal(start_of_text: str) -> bool:
    """Return whether the text seems to be JSON, or source code that defines an array of strings."""
    return bool(_LITERAL_START.search(start_of_text))


def parse_literal(text: str) -> tuple[Row | None, list[Row]]:
    """Return the column labels, if the literal has any, and its rows."""
    try:
        try:
            value = json.loads(text)
        except ValueError:
            value = _parse_source_code(text)
        return _to_table(value)
    except RecursionError:
        raise _invalid("it is nested too deeply") from None


def _invalid(reason: str) -> InvalidWordFileError:
    return InvalidWordFileError(f"is not valid JSON, nor an array in code: {reason}")


@dataclass
class _Bracket:
    """The contents of a pair of brackets. Each item has a name, which is empty in a plain array."""

    items: list[tuple[str, Any]] = field(default_factory=list)
    next_name: str = ""

    def add(self, value: Any) -> None:
        self.items.append((self.next_name, value))
        self.next_name = ""

    def to_value(self) -> Any:
        if self.items and all(name for name, _ in self.items):
            return dict(self.items)
        return [value for _, value in self.items]


def _parse_source_code(text: str) -> Any:
    """Collect the strings inside brackets as lists and dicts, and ignore all other syntax."""
    top_level = _Bracket()
    stack = [top_level]
    for token in _TOKEN.finditer(text):
        current = stack[-1]
        if token["key"] or token["assigned"]:
            current.next_name = token["name"] or token["string"]
        elif token["open"]:
            stack.append(_Bracket())
            if len(stack) > _MAX_DEPTH:
                raise _invalid("it is nested too deeply")
        elif current is top_level:
            continue  # A string outside brackets is an import or a title.
        elif token["close"]:
            value = stack.pop().to_value()
            if value:
                stack[-1].add(value)
        elif token["string"]:
            current.add(_unescape(token["string"]))
        elif token["name"] and token["name"].isdigit():
            current.add(0)  # The value does not matter, but a key before it may be a word.
    if len(stack) > 1:
        raise _invalid("a bracket is never closed")

    # Brackets that are not assigned to a name are probably function calls.
    assigned = [(name, value) for name, value in top_level.items if name]
    found = _Bracket(assigned or top_level.items)
    return found.items[0][1] if len(found.items) == 1 else found.to_value()


def _unescape(string: str) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), string)


def _to_table(value: Any) -> tuple[Row | None, list[Row]]:
    if isinstance(value, dict):
        return _object_to_table(value)
    items = value if isinstance(value, list) else [value]

    records = [item for item in items if isinstance(item, dict)]
    keys = (key for record in records[:_RECORDS_SAMPLED] for key in record)
    labels = list(dict.fromkeys(keys))[:_MAX_LABELS]
    if labels:
        return labels, [[_to_cell(record.get(label)) for label in labels] for record in records]

    rows = [item if isinstance(item, list) else [item] for item in items]
    return None, [[_to_cell(item) for item in row] for row in rows]


def _object_to_table(value: dict[str, Any]) -> tuple[Row | None, list[Row]]:
    nested = {key: item for key, item in value.items() if isinstance(item, list | dict)}

    # {"title": "Fruit", "words": [...]}
    word_lists = [item for key, item in nested.items() if is_word_label(key)]
    if len(word_lists) == 1:
        return _to_table(word_lists[0])
    if len(nested) == 1 and len(value) <= _MAX_WRAPPER_KEYS:
        return _to_table(next(iter(nested.values())))

    # {"apple": {"meaning": ...}, "berry": {"meaning": ...}}
    records = [{"key": key, **item} for key, item in nested.items() if isinstance(item, dict)]
    if records and len(records) == len(nested):
        return _to_table(records)

    # {"answers": [...], "guesses": [...]}
    has_likely_label = any(label_hint(key) is LabelHint.LIKELY for key in nested)
    if has_likely_label and len(nested) <= _MAX_WRAPPER_KEYS:
        columns = [list(_strings_in(item)) for item in nested.values()]
        return list(nested), [list(row) for row in zip_longest(*columns, fillvalue="")]

    # {"fruit": [...], "animals": [...]}
    if nested and _are_parts_of_one_list(nested):
        return _to_table([row for item in nested.values() for row in item])

    # {"apple": "a fruit", "berry": "a small fruit"}
    return ["key", "value"], [[key, _to_cell(item)] for key, item in value.items()]


def _are_parts_of_one_list(nested: dict[str, Any]) -> bool:
    """Return whether the keys, such as "5", "a" or "fruit", only name groups of the words."""
    if all(len(key) == 1 or any(char.isdigit() for char in key) for key in nested):
        return True
    strings = list(_strings_in(list(nested.values())))
    single_words = [string for string in strings if string.isalpha()]
    return len(nested) <= _MAX_WRAPPER_KEYS and len(single_words) > len(strings) / 2


def _to_cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if type(value) in (int, float):
        return str(value)
    return ",".join(_strings_in(value))


def _strings_in(value: Any) -> Iterator[str]:
    """Yield the strings nested in a value. Of an object with a "word" key, only that is used."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        words = [item for key, item in value.items() if is_word_label(key)]
        yield from _strings_in(words or list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _strings_in(item)
