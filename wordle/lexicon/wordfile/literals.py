"""Reading JSON, and arrays in source code such as JavaScript or Python, as a table."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from typing import Any

from wordle.core.translation import _
from wordle.errors import InvalidWordFileError
from wordle.lexicon.wordfile.cells import (
    LabelHint,
    Row,
    entries,
    is_word,
    is_word_column_label,
    label_hint,
)

# This matches the start of JSON, or of code such as `const WORDS: string[] = ["crane"`. Its limits
# on repetition only keep the search quick.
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
    | (?P<quote>["'`]) (?P<string> (?:\\.|[^\\\n])*? ) (?:(?P=quote)|$)
      (?P<colon_after_string> \s*: )?           # "words":
    | (?P<identifier> \w+ )
      (?P<assignment_after_identifier>
          :[\w <>]{1,40} (?:\[\w*\])? \s*=      # words: string[] =
        | (?:\[\d*\])? \s*:?=                   # words =    words[5] =    words :=
        | \s*:                                  # words:
      )?
    | (?P<opening_bracket> [\[{(] )
    | (?P<closing_bracket> [\]})] )
    """,
    re.VERBOSE | re.MULTILINE,
)
_KEYWORD_VALUES = {"true", "false", "null", "none", "nil", "undefined"}

# A literal must start within this many lines, and within this many characters of its line.
_LINES_EXAMINED = 40
_LINE_LENGTH_EXAMINED = 200
_MAX_BRACKET_DEPTH = 50
# An object with more keys than this maps words to something. One with fewer may be a wrapper, such
# as {"title": ..., "words": [...]}.
_MAX_WRAPPER_KEYS = 8
# In an array of objects, the keys of the first objects become the labels of the columns.
_OBJECTS_EXAMINED = 100
_MAX_LABELS = 50


def looks_like_literal(lines: Iterable[str]) -> bool:
    """Return whether the lines seem to be JSON, or source code that defines an array of strings."""
    first_lines = [line[:_LINE_LENGTH_EXAMINED] for line in islice(lines, _LINES_EXAMINED)]
    return bool(_LITERAL_START.search("\n".join(first_lines)))


def parse_literal(text: str) -> tuple[Row | None, list[Row]]:
    """Return the column labels, if the literal has any, and its rows."""
    try:
        try:
            value = json.loads(text)
        except ValueError:
            value = _parse_source_code(text)
        return _to_table(value)
    except RecursionError:
        raise _invalid(_("it is nested too deeply")) from None


def _invalid(reason: str) -> InvalidWordFileError:
    message = _("The file is not valid JSON, nor an array in code: {reason}.")
    return InvalidWordFileError(message.format(reason=reason))


@dataclass
class _Bracket:
    """The contents of a pair of brackets.

    Attributes:
        items: Each value with its key or variable name. In an array, the names are empty.
        next_name: The name that has been read for the value that comes next.
    """

    items: list[tuple[str, Any]] = field(default_factory=list)
    next_name: str = ""

    def add(self, value: Any) -> None:
        self.items.append((self.next_name, value))
        self.next_name = ""

    def to_value(self) -> Any:
        """Return a dict if every value has a name, and otherwise a list."""
        if self.items and all(name for name, _ in self.items):
            return dict(self.items)
        return [value for _, value in self.items]


def _parse_source_code(text: str) -> Any:
    """Collect the strings inside brackets as lists and dicts, and ignore all other syntax."""
    top_level = _Bracket()
    stack = [top_level]
    for token in _TOKEN.finditer(text):
        current = stack[-1]
        identifier = token["identifier"] or ""
        if token["colon_after_string"]:
            current.next_name = token["string"]
        elif token["assignment_after_identifier"]:
            current.next_name = identifier
        elif token["opening_bracket"]:
            stack.append(_Bracket())
            if len(stack) > _MAX_BRACKET_DEPTH:
                raise _invalid(_("it is nested too deeply"))
        elif current is top_level:
            continue  # A string outside brackets is an import or a title.
        elif token["closing_bracket"]:
            value = stack.pop().to_value()
            if value:
                stack[-1].add(value)
        elif token["string"]:
            current.add(_unescape(token["string"]))
        # The remaining values are kept because their keys may be words, as in {"crane": 12} and
        # {"crane": true}. Which number or keyword it is does not matter.
        elif identifier.isdigit():
            current.add(0)
        elif current.next_name and identifier.lower() in _KEYWORD_VALUES:
            current.add(None)
    if len(stack) > 1:
        raise _invalid(_("a bracket is never closed"))
    return _value_with_words(top_level)


def _value_with_words(top_level: _Bracket) -> Any:
    """Return the part of a source file that may hold the words."""
    # Brackets that are not assigned to a variable are probably function calls.
    variables = [(name, value) for name, value in top_level.items if name]
    # A variable without strings, such as `options = {hard: true}`, probably holds settings.
    likely_variables = [
        (name, value)
        for name, value in variables
        if any(_strings_in(value)) or label_hint(name) >= LabelHint.LIKELY
    ]
    items = likely_variables or variables or top_level.items
    if len(items) == 1:
        _name, value = items[0]
        return value
    return _Bracket(items).to_value()


def _unescape(string: str) -> str:
    """Replace each escape of a four-digit character code with its character."""
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), string)


def _to_table(value: Any) -> tuple[Row | None, list[Row]]:
    """Return the column labels, if the value has any, and its rows."""
    if isinstance(value, dict):
        return _object_to_table(value)
    items = value if isinstance(value, list) else [value]

    # [{"word": "apple", "clue": "a fruit"}, {"word": "berry", "clue": "a small fruit"}]
    objects = [item for item in items if isinstance(item, dict)]
    keys = [key for json_object in objects[:_OBJECTS_EXAMINED] for key in json_object]
    labels = list(dict.fromkeys(keys))[:_MAX_LABELS]
    rows = []
    if labels:
        for json_object in objects:
            rows.append([_to_cell(json_object.get(label)) for label in labels])
        return labels, rows

    # ["apple", "berry"] or [["apple", "a fruit"], ["berry", "a small fruit"]]
    for item in items:
        row_values = item if isinstance(item, list) else [item]
        rows.append([_to_cell(row_value) for row_value in row_values])
    return None, rows


def _object_to_table(json_object: dict[str, Any]) -> tuple[Row | None, list[Row]]:
    """Like `_to_table`, for an object. The words may be its keys, or may be inside its values."""
    nested = {key: item for key, item in json_object.items() if isinstance(item, list | dict)}

    # {"title": "Fruit", "words": [...]}
    word_lists = [item for key, item in nested.items() if is_word_column_label(key)]
    if len(word_lists) == 1 and not _are_alike_objects(list(json_object.values())):
        return _to_table(word_lists[0])

    # {"title": "Fruit", "data": [...]}
    if len(nested) == 1 and len(json_object) <= _MAX_WRAPPER_KEYS:
        [contents] = nested.values()
        if not _are_definitions_of_one_key(contents, key_count=len(json_object)):
            return _to_table(contents)

    # {"apple": {"meaning": ...}, "berry": {"meaning": ...}}
    if nested and all(isinstance(item, dict) for item in nested.values()):
        return _to_table([{"key": key, **json_object[key]} for key in nested])

    # {"answers": [...], "guesses": [...]}
    has_likely_label = any(label_hint(key) is LabelHint.LIKELY for key in nested)
    if has_likely_label and len(nested) <= _MAX_WRAPPER_KEYS:
        columns = [list(_strings_in(item)) for item in nested.values()]
        return list(nested), [list(row) for row in zip_longest(*columns, fillvalue="")]

    # {"fruit": [...], "animals": [...]}
    if nested and _are_parts_of_one_list(nested):
        return _to_table([item for group in nested.values() for item in group])

    # {"apple": "a fruit", "berry": "a small fruit"}
    return ["key", "value"], [[key, _to_cell(item)] for key, item in json_object.items()]


def _are_alike_objects(values: list[Any]) -> bool:
    """Return whether the values are objects with a key in common, as a dictionary's entries are.

    A key "words" above one of them is then just another word. Two objects are too few to tell,
    because {"words": {"apple": ...}, "hints": {"apple": ...}} has that shape too.
    """
    if len(values) <= 2 or not all(isinstance(value, dict) for value in values):
        return False
    first, *others = values
    common_keys = set(first).intersection(*others)
    return bool(common_keys)


def _are_definitions_of_one_key(contents: Any, key_count: int) -> bool:
    """Return whether an object's only array is like that in {"apple": ["a fruit"], "berry": ...}.

    Such an array has only phrases, and is short compared with the object. A word list is neither.
    """
    if not isinstance(contents, list) or key_count == 1 or len(contents) > key_count:
        return False
    all_entries = [entry for string in _strings_in(contents) for entry in entries(string)]
    return bool(all_entries) and not any(is_word(entry) for entry in all_entries)


def _are_parts_of_one_list(nested: dict[str, Any]) -> bool:
    """Return whether the keys, such as "5", "a" or "fruit", only name groups of the words."""
    if all(_is_initial_or_number(key) for key in nested):
        return True
    strings = list(_strings_in(list(nested.values())))
    single_words = [string for string in strings if string.isalpha()]
    return len(nested) <= _MAX_WRAPPER_KEYS and len(single_words) > len(strings) / 2


def _is_initial_or_number(key: str) -> bool:
    return len(key) == 1 or any(char.isdigit() for char in key)


def _to_cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float) and not isinstance(value, bool):
        return str(value)
    return ",".join(_strings_in(value))


def _strings_in(value: Any) -> Iterator[str]:
    """Yield the strings nested in a value. Of an object with a "word" key, only that is used."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        labelled_as_words = [item for key, item in value.items() if is_word_column_label(key)]
        yield from _strings_in(labelled_as_words or list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _strings_in(item)
