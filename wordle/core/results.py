"""Finding shared results, such as "Wordle 1,729 4/6", in the text of one message."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto
from functools import lru_cache

from wordle.core.picks import NYT_FIRST_DAY
from wordle.core.rules import Strictness
from wordle.errors import check_type

# Phones add these marks, which set the direction of text.
DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
SPACE = r"[^\S\n]"

# Chats may put markup round a title's parts, and a backslash before its punctuation.
TITLE = re.compile(
    rf"""[Ww](?<![^\W_].)(?i:ordle) [*_]{{0,2}} {SPACE}{{0,9}}
    (?P<name>
        (?:(?P<lang>[a-z]{{2,3}}){SPACE}+)?
        (?: (?P<date>\d{{4}}-\d\d-\d\d) | adversary | spelling | \d\d?-letter )
      | \( \w{{3}}[ ]\d\d?,[ ]\d{{4}} \)                             # a game played elsewhere
      | [0-9A-Z]{{6,800}}                                            # a challenge code
      | \#? (?P<number>\d(?:[,.'’٬،]|{SPACE}){{1,4}}\d{{3}} | \d{{1,4}})  # the New York Times's
    )
    (?: {SPACE} | [^\w\s,./-] | :tada: ){{1,20}}                     # spaces, and perhaps 🎉
    (?P<scores> (?:\d\d?|[Xx]) (?:,(?:\d\d?|[Xx])){{0,7}} ) \\?/ (?P<tries>\d\d?|∞|inf) (?!/?\d)
    (?P<stars> (?:\\?\*){{0,2}} )
    (?: [*_]{{0,2}} {SPACE} \\?\( (?P<hints>\d{{1,3}}) {SPACE} hints? \\?\) )?
    """,
    re.VERBOSE,
)
# Emoji, their names in Slack and Discord, or our letters, on the title's line or the next.
_GRID = re.compile(
    r"(?:(?!ordle).){0,100}?\s{0,20}"
    r"(?:(?:[⬛⬜🟨🟩🟦🟧]\ufe0f?|:\w{1,20}_square:){3}|(?<=\n)[-YG]{5})"
)
_QUOTED_LINE = re.compile(rf"{SPACE}{{0,9}}>")
_QUOTED_REST = re.compile(r"^>>>", re.MULTILINE)  # This quotes the rest of the message.
# An opening quotation mark, or the time and the sender of a message that was copied.
_AFTER_QUOTE = re.compile(r"""(?:["“„«‘「]|(?<!\S)'|«\s|\d[:.]\d\d\b.*(?:\]|\s-\s).+:\s*)$""")
_AFTER_WORD = re.compile(r"(?:[^\W_]|,)[\s*_#(]*$")
_QUESTION = re.compile(r"[ !]?[?？]")
_CONTEXT_LENGTH = 80  # Only this much before a title is examined, so that a long line is not slow.
_STRICTNESS_BY_STARS = (Strictness.NORMAL, Strictness.HARD, Strictness.STRICT)


@dataclass(frozen=True)
class SharedResult:
    """What the title of a shared result says.

    Attributes:
        name: The puzzle as the title names it, such as "1,729", "es 2026-03-14" or "CK6J3JA".
        day: The date of a daily, whether ours or the New York Times's. Otherwise None.
        number: The New York Times's number for the puzzle, or None if the puzzle is ours.
        lang: The language that the title names, or else "en".
        scores: For each board, the number of the guess that solved it, or None if none did.
        tries: The number of guesses allowed, or None if there was no limit.
        strictness: Normal, hard or strict mode.
        hints: The number of hints and given letters.
    """

    name: str
    day: date | None
    number: int | None
    lang: str
    scores: tuple[int | None, ...]
    tries: int | None
    strictness: Strictness
    hints: int

    @property
    def won(self) -> bool:
        """Whether every board was solved."""
        return None not in self.scores


class Use(Enum):
    """Why a title is in a message."""

    SHARED = auto()
    QUOTED = auto()
    MENTIONED = auto()


def parse_results(text: str) -> list[SharedResult]:
    """Return the results that a message shares, in order: ours, and the New York Times's.

    A title is left out if it is quoted, or if it is in the middle of a sentence or a question and
    has no grid after it.
    """
    check_type("text", text, str)
    return [result for result, use in find_titles(text) if use is Use.SHARED]


def find_titles(text: str) -> Iterator[tuple[SharedResult, Use]]:
    """Yield every title in a message, with the use that the message makes of it."""
    text = DIRECTION_MARKS.sub("", text)
    quoted_rest = _QUOTED_REST.search(text) if ">>>" in text else None
    line_start = searched = 0
    for match in TITLE.finditer(text):
        start, end = match.span()
        line_start = text.rfind("\n", searched, start) + 1 or line_start
        searched = end
        result = _parse_title(match[0])
        if result is None:
            continue
        before = text[max(line_start, start - _CONTEXT_LENGTH) : start]
        is_quoted = before and (_QUOTED_LINE.match(text, line_start) or _AFTER_QUOTE.search(before))
        is_in_sentence = _AFTER_WORD.search(before) or _QUESTION.match(text, end)
        if is_quoted or (quoted_rest and quoted_rest.start() < start):
            yield result, Use.QUOTED
        elif is_in_sentence and not _GRID.match(text, end):
            yield result, Use.MENTIONED
        else:
            yield result, Use.SHARED


@lru_cache(maxsize=1024)  # The people in a chat post the same few titles each day.
def _parse_title(title: str) -> SharedResult | None:
    """Return what a title says, or None if its date or score is impossible."""
    match = TITLE.match(title)
    assert match is not None
    tries = int(match["tries"]) if match["tries"].isdigit() else None
    scores = tuple(None if score in "Xx" else int(score) for score in match["scores"].split(","))
    if any(score is not None and not 0 < score <= (tries or score) for score in scores):
        return None
    day = number = None
    if match["number"]:
        number = int(re.sub(r"\D", "", match["number"]))
        day = NYT_FIRST_DAY + timedelta(days=number)
    elif match["date"]:
        try:
            day = date(*map(int, match["date"].split("-")))
        except ValueError:
            return None
    strictness = _STRICTNESS_BY_STARS[match["stars"].count("*")]
    lang, hints = match["lang"] or "en", int(match["hints"] or 0)
    return SharedResult(match["name"], day, number, lang, scores, tries, strictness, hints)
