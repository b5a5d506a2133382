"""Taking a school's sheet apart: its headings, its numbering, and the lines that are not words."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from wordle.lexicon.wordfile.cells import (
    FUNCTION_WORDS,
    LETTER,
    LabelHint,
    label_hint,
    normalise_label,
)
from wordle.spell.words import MASK, bare_letters, mask_word

CELL_SEPARATOR = re.compile(r"[\t,;|]")
# This matches the middle of "friend - a pal", "friend = a pal" and "friend: a pal".
CLUE_SEPARATOR = re.compile(r"(?<=\S)(?: [-–—=]+|:) ")
MAX_PHRASE_WORDS = 3

# This matches the start of an item, such as "1. knee", "2)knee", "(3) knee", "4,knee" or "- knee".
_MARKER = re.compile(
    rf"[|\"]? ?(?:[(#]?(?P<number>\d{{1,4}})(?P<stop>[.):]|\b)[\s,;|]*+|[-*+] |[•·◦▪☐]\s?)"
    rf"(?=(?:\[.\] )?[\"'‘’*_]*{LETTER})"
)
# These match the whole of "Week 6", "Set E (hard)", "Year 2 spellings" and "Challenge words".
_NUMBERED_HEADING = re.compile(
    rf"(?P<name>{LETTER}+)[^\t,;|\d]{{0,40}} #?\d+\b.*|(?P<set>Set|List|Group|Unit) [A-Z]\b.*"
)
_TITLE = re.compile(r"(?i)[^\t,;|]* (?:words|spellings?|list|test)|spellings? .*")
# These titles look like a word, or like a word with its clue: "Spellings" and "Homework - Week 9".
_SUBJECT = re.compile(
    r"(?:Spellings|SPELLINGS)(?:(?: [-–—]|:) .*)?"
    r"|(?i:spelling|homework|phonics|english|words)(?: [-–—]|:) [A-Z]\w* \d.*"
)
# This matches what else a sheet says to the child or the parent.
_NOTE = re.compile(
    r"(?:Name|Date|Class|Teacher|Test|Due|Score|Focus|Rule)(?: date)? ?(?::|_)|Dear "
    r"|(?i:look\W.{0,10}cover\W)"
)
# These match the whole of a line that says where the sheet is from, or that signs it off.
_SCHOOL = re.compile(r"[A-Z][\w .'’&]* (?:School|Academy|Primary|Elementary|College)")
_TEACHER = re.compile(r"(?:Mrs?|Ms|Miss|Mx|Dr)\.? (?!Mrs)[A-Z][\w .'’&]*(?:-\w+)?(?<!\.)")
_FAREWELL = re.compile(r"(?:Many thanks|Kind regards|Best wishes|Good luck)!?|Thank you!|Thanks!")
_DECORATION = ' \t,;|"#*_='


@dataclass
class Section:
    """A heading, which may be empty, with the lines below it that hold words.

    Attributes:
        is_marked: Whether the lines had numbers or bullets, which are removed.
        left_out: The other lines.
    """

    heading: str
    lines: list[str] = field(default_factory=list)
    is_marked: bool = False
    left_out: list[str] = field(default_factory=list)


def split_sections(lines: Sequence[str], header: str, is_table: bool) -> list[Section]:
    """Divide a file at its headings. The rows of a table are left as they are."""
    sections = [Section("")]
    is_above_header = bool(header)
    # In a list such as "Knee: a joint", a line such as "Test: a set of questions" is one more word.
    has_capital_words = any(
        re.match(r"[A-Z]\w+: ", each) and not _NOTE.match(each) for each in lines
    )
    for line, next_line in zip(lines, [*lines[1:], ""], strict=True):
        label, _colon, rest = line.partition(":")
        is_underlined = re.fullmatch(r"=+|-{3,}", next_line) is not None
        is_above_header = is_above_header and line != header
        is_definition = has_capital_words and rest.islower() and " " in rest.strip()
        if not any(map(str.isalpha, line)):
            continue
        if is_table and not is_above_header and CELL_SEPARATOR.search(line.strip(_DECORATION)):
            sections[-1].lines.append(line)
        elif _is_note(line.strip(_DECORATION)) and not is_definition:
            sections[-1].left_out.append(line)
        elif rest.strip(_DECORATION) and _is_heading(label) and not _MARKER.match(next_line):
            # "Week 6: knee, wrist" has its words on the same line, and "Week 6: silent k" has none.
            has_words = "," in rest or not next_line or _is_heading(next_line.partition(":")[0])
            sections.append(Section(label, [rest.strip()]) if has_words else Section(line))
        elif _is_heading(line) or (is_underlined and " " in line) or (rest and _is_heading(label)):
            sections.append(Section(line))
        elif is_above_header or (is_table and _is_prose(line.strip(_DECORATION))):
            sections[-1].left_out.append(line)
        else:
            sections[-1].lines.append(line)
    top = sections[0]
    if len(sections) > 1 and all(map(_is_letterhead, top.lines)):
        sections[0] = Section("", left_out=top.lines + top.left_out)
    return sections if is_table else [_tidy(section) for section in sections]


def is_header(line: str) -> bool:
    """Return whether a line names the columns of a table, as "Word,Sentence" does."""
    labels = [cell for cell in CELL_SEPARATOR.split(line) if normalise_label(cell)]
    hints = [label_hint(label) for label in labels]
    known_count = len(hints) - hints.count(LabelHint.UNKNOWN)
    # "word, work, world" and "answer, question, guess" are lists.
    is_list = ", " in line and line.islower() and len(labels) > 2
    is_known = known_count > 1 and max(hints) >= LabelHint.LIKELY and not is_list
    return is_known or (len(labels) > 1 and all(map(_is_numbered_label, labels)))


def select_sections(sections: Sequence[Section], wanted: str) -> list[Section]:
    """Return the sections whose headings have this text, with those that are part of them."""
    names = list(dict.fromkeys(_series_name(section.heading) for section in sections))
    # "Set A" is part of "Week 1" if weeks come first, and "Tricky words" is part of either.
    ranks = {name: index if name else math.inf for index, name in enumerate(names)}
    selected = []
    open_level = None
    for section in sections:
        hashes = len(section.heading) - len(section.heading.lstrip("#"))
        level = (hashes, 0) if hashes else (math.inf, ranks[_series_name(section.heading)])
        if open_level is not None and level <= open_level:
            open_level = None
        if open_level is None and has_text(section.heading, wanted):
            open_level = level
        if open_level is not None:
            selected.append(section)
    return selected


def has_text(heading: str, wanted: str) -> bool:
    """Return whether a heading has these whole words. "Week 10" does not have "week 1"."""
    words = re.findall(r"\d+|[^\W\d_]+", wanted.casefold())
    pattern = r"(?<![^\W_])" + r"[\W_]*".join(words) + r"(?![^\W_])"
    return bool(words) and re.search(pattern, heading.casefold()) is not None


def _is_numbered_label(label: str) -> bool:
    return re.fullmatch(rf"{LETTER}+ \d+", label.strip(_DECORATION)) is not None


def _series_name(heading: str) -> str:
    match = _NUMBERED_HEADING.fullmatch(heading.strip(_DECORATION))
    return (match["name"] or match["set"]).casefold() if match else ""


def _is_note(text: str) -> bool:
    is_about_sender = any(each.fullmatch(text) for each in (_SCHOOL, _TEACHER, _FAREWELL))
    return is_about_sender or _NOTE.match(text) is not None


def _is_letterhead(line: str) -> bool:
    """Return whether a line above the first heading is a name, such as "Robins Class"."""
    return re.fullmatch(r"[A-Z][\w.'’]*(?: [\w.'’&]+)* [A-Z][\w'’]*", line) is not None


def _is_heading(line: str) -> bool:
    text = line.strip(_DECORATION)
    if _MARKER.match(line):
        return False
    if line.startswith("#") or text.endswith(":") or _SUBJECT.fullmatch(text):
        return True
    # In "dozen - a set of 12" and "noun: one kind of words", the clue does not make a heading.
    start = CLUE_SEPARATOR.split(text)[0]
    is_numbered = _NUMBERED_HEADING.fullmatch(start) and (
        start[0].isupper() or start.count(" ") < 2
    )
    return bool(is_numbered or _TITLE.fullmatch(start))


def _is_prose(line: str) -> bool:
    words = CELL_SEPARATOR.split(CLUE_SEPARATOR.split(line)[0])[0].split()
    is_sentence = line.endswith((".", "!", "?")) or not FUNCTION_WORDS.isdisjoint(words)
    return len(words) >= MAX_PHRASE_WORDS and line[0].isupper() and is_sentence


def _tidy(section: Section) -> Section:
    """Put each item on a line of its own, in the order of their numbers, and set the rest aside."""
    # A wide gap separates two columns.
    lines = [re.sub(r"(?<=[\w'’]) {2,}(?=\w)", "\t", line.strip()) for line in section.lines]
    is_marked = any(map(_MARKER.match, lines))
    is_glossary = len(lines) > 1 and all(map(_is_prose, lines))
    items: list[tuple[int, str]] = []
    for line in lines:
        number, previous = items[-1] if items else (0, "")
        if marker := _MARKER.match(line):
            items += _split_items(line, marker)
        elif " " in line and _is_example_of(previous, line, is_marked):
            items[-1] = (number, f"{previous}: {line}")
        elif (is_marked and (" " in line or not items)) or (_is_prose(line) and not is_glossary):
            section.left_out.append(line)
        else:
            items.append((0, line))
    numbers = {number for number, _text in items}
    if len(numbers - {0}) == len(items):
        items.sort()
    return Section(section.heading, [text for _number, text in items], is_marked, section.left_out)


def _is_example_of(word: str, line: str, is_marked: bool) -> bool:
    """Return whether a line is a sentence that uses the word on the line above it."""
    is_bare_word = bare_letters(word) and len(word.split()) <= 2 and not re.search("[\t,;|:]", word)
    return bool(is_bare_word) and (is_marked or _is_prose(line)) and MASK in mask_word(line, word)


def _split_items(line: str, marker: re.Match[str]) -> list[tuple[int, str]]:
    """Return each item of a line such as "1. knee  5. wrist" with its number, or 0 for a bullet."""
    text = line[marker.end() :]
    if marker["number"] is None:
        return [(0, item) for item in re.split(r"\s[•·◦▪☐]", text)]
    # A number in a clue, as in "ten - it follows 9. Count it", does not start an item.
    gap = r"[\t,;|]" if CLUE_SEPARATOR.search(text) or not marker["stop"] else r"[\s,;|]"
    next_marker = rf"{gap} ?\(?(\d{{1,4}}){re.escape(marker['stop'])}[\s,;|]*+(?=['‘’]?{LETTER})"
    parts = re.split(next_marker, text)
    numbers = map(int, [marker["number"], *parts[1::2]])
    return list(zip(numbers, (part.strip(" \t,;|") for part in parts[::2]), strict=True))
