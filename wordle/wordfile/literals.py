"""JSON, and arrays in source code, as rows under a row of labels."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from wordle.errors import InvalidLiteralError
from wordle.wordfile.labels import LIKELY, names_words, promise

# Brackets that open on a string, at the start of the text or of a statement that assigns them.
_START = re.compile(
    r"""\A\s*(?:\[\s*["'`\[\]{(]|\{\s*["'])
      | ^[\w \t<>\[\]:&;*$.,]{1,120}(?:=|export\ default)[\w \t<>\[\].!&]{0,40}
        [\[{(]\s*(?:(?://|\#).*\s*){0,5}(?:[\[{(]\s*)?(?:["'`]|\w+:\s*["'\[])""",
    re.VERBOSE | re.MULTILINE,
)
_TOKEN = re.compile(
    r"""(?P<skipped> //.* | \#.* | /\*(?s:.*?)(?:\*/|\Z) )
      | (?P<quote>["'`]) (?P<string> (?:\\.|[^\\\n])*?) (?:(?P=quote)|$) (?P<key>\s*:)?
      | (?P<name>\w+) (?P<assigned>
            :[\w <>]{1,40} (?:\[\w*\])? \s*=    # with a type
          | (?:\[\d*\])? \s*:?= | \s*: )?
      | (?P<open>[\[{(]) | (?P<close>[\]})])""",
    re.VERBOSE | re.MULTILINE,
)
_DEEPEST = 50
_FEW_KEYS = 9  # An object with more keys than this is a table, not a list with its trimmings.


def is_literal(start: str) -> bool:
    return bool(_START.search(start))


def literal_table(text: str) -> tuple[list[str] | None, list[list[str]]]:
    """The labels, if the literal has any, and the rows."""
    try:
        try:
            value = json.loads(text)
        except ValueError:
            value = _parse_code(text)
        return _tabulate(value)
    except RecursionError:
        raise InvalidLiteralError("it is nested too deeply") from None


def _parse_code(text: str) -> Any:
    """Strings in brackets, under the names that stand before them. All else is passed over."""
    stack: list[list[tuple[str, Any]]] = [[]]
    names = [""]
    for token in _TOKEN.finditer(text):
        if token["key"] or token["assigned"]:
            names[-1] = token["name"] or token["string"]
        elif token["open"]:
            stack.append([])
            names.append("")
            if len(stack) > _DEEPEST:
                raise RecursionError
        elif token["quote"] or (token["close"] and len(stack) > 1):
            if token["close"]:
                names.pop()
            value = _close(stack.pop()) if token["close"] else _unescape(token["string"])
            # Outside brackets, a string is an import or a title.
            if value and (token["close"] or len(stack) > 1):
                stack[-1].append((names[-1], value))
                names[-1] = ""
        elif token["name"] and token["name"].isdigit() and len(stack) > 1:
            stack[-1].append((names[-1], 0))
            names[-1] = ""
    if len(stack) > 1:
        raise InvalidLiteralError("a bracket is never closed")
    found = [(name, value) for name, value in stack[0] if name] or stack[0]
    return found[0][1] if len(found) == 1 else _close(found)


def _close(items: list[tuple[str, Any]]) -> Any:
    return dict(items) if items and all(name for name, _ in items) else [item for _, item in items]


def _unescape(string: str) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})", lambda code: chr(int(code[1], 16)), string)


def _tabulate(value: Any) -> tuple[list[str] | None, list[list[str]]]:
    if isinstance(value, dict):
        lists = {key: item for key, item in value.items() if isinstance(item, list | dict)}
        named = [item for key, item in lists.items() if names_words(key)]
        if len(named) == 1 or (len(lists) == 1 and len(value) < _FEW_KEYS):
            return _tabulate((named or list(lists.values()))[0])  # Beside a title, say.
        keyed = [{"key": key, **item} for key, item in lists.items() if isinstance(item, dict)]
        if len(keyed) == len(lists) > 0:
            return _tabulate(keyed)
        if any(promise(key) == LIKELY for key in lists) and len(lists) < _FEW_KEYS:
            columns = [list(_strings(item)) for item in lists.values()]
            return list(lists), [list(row) for row in zip_longest(*columns, fillvalue="")]
        if lists and _are_groups(lists):
            return _tabulate([row for item in lists.values() for row in item])
        return ["key", "value"], [[key, _cell(item)] for key, item in value.items()]
    items = value if isinstance(value, list) else [value]
    records = [item for item in items if isinstance(item, dict)]
    if labels := list(dict.fromkeys(key for record in records[:100] for key in record))[:50]:
        return labels, [[_cell(record.get(label)) for label in labels] for record in records]
    return None, [list(map(_cell, item if isinstance(item, list) else [item])) for item in items]


def _are_groups(lists: dict[str, Any]) -> bool:
    """Whether the keys, such as "5", "a" or "fruit", only name the parts of one list."""
    if all(len(key) == 1 or any(map(str.isdigit, key)) for key in lists):
        return True
    strings = list(_strings(list(lists.values())))
    return len(lists) < _FEW_KEYS and 2 * sum(map(str.isalpha, strings)) > len(strings)


def _cell(value: Any) -> str:
    if isinstance(value, str):
        return value
    return str(value) if type(value) in (int, float) else ",".join(_strings(value))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        named = [item for key, item in value.items() if names_words(key)]
        yield from _strings(named or list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from _strings(item)
