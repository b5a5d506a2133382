"""Reading chats that are plain text, in which a header with a name starts each message."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from wordle.core.results import DIRECTION_MARKS, SPACE, TITLE, Use, find_titles
from wordle.core.translation import _
from wordle.errors import WordleError
from wordle.league.messages import (
    FORWARDED,
    Message,
    Sender,
    UnknownFormatError,
    is_summary,
    split_summary,
)

# These go inside verbose patterns, where a space has to be written as [ ]. The limits on lengths
# only keep a long line from being slow to match.
_DATE = r"\d{1,4}[./-][ ]?\d\d?(?:[./-][ ]?\d{1,4})?\.?"
_TIME = rf"\d\d?(?:[:.]|{SPACE}h{SPACE})\d\d(?:[:.]\d\d)?(?:{SPACE}?(?i:[ap]\.?{SPACE}?m\.?))?"
_DAY = rf"""(?: {_DATE} | (?i:to|yester|mon|tues|wednes|thurs|fri|satur|sun)day
    | (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[ ]\d\d?\b ) [^\n]{{0,14}}?"""
# Words that may be another language's "today at". Small Latin letters start only these.
_FOREIGN_DAY = r"""(?: [^a-z\n] | hoy|ayer|aujourd|hier|heute|gestern|vandaag|gisteren|hoje|ontem
    |dzi[sś]|wczoraj|i[ ]?dag|i[ ]?går|bugün|dün|oggi|ieri ) [^\n]{0,24}?"""
_STAMP = rf"(?:{_DATE}[^:\n]{{1,14}}?{_TIME}|{_TIME}[^:\n]{{1,8}}?{_DATE})"
_NAME = r"(?P<name>(?![^\n]{0,60}/6)[^\s>][^\n]{0,59}?)"


def _header(pattern: str) -> re.Pattern[str]:
    return re.compile(f"^{pattern}", re.VERBOSE | re.MULTILINE)


# Lines typed as "Player 1: text". A name with a time or a date in it is some other format's header.
_TYPED = _header(
    r"""[ \t]{0,9} (?:[-*•][ ]|\d\d?[.)][ ])?
    (?P<name> (?: (?!\d[./]\d|\d[ ]?h[ ]?\d|\d-\d+-\d) [^\n\t:：<>\[\]{}|;"] ){1,40} )
    [:：](?!\d)"""
)
_FORMATS = (
    # WhatsApp. A notice, such as that someone has left, has no name and is taken for text.
    #     [14/03/2026, 09:00:12] Player 1: text
    #     14/03/2026, 09:00 - Player 1: text
    #     14.03.26 09:00:12: Player 1: text
    _header(
        rf"""(?: \[ (?=[^\]\n]{{0,30}}?{_TIME}) [^\]\n]{{4,40}} \] [ ]?
               | {_STAMP} (?: :[ ] | [^\n:-]{{0,16}}? [ ][-–][ ] )
             )
             (?P<name> (?:[^\n:：]|:-?[()DP3](?=:)){{1,80}} ) [:：]"""
    ),
    # DiscordChatExporter and Teams.
    #     [3/14/2026 9:00 AM] Player 1
    _header(
        rf"""\[ (?P<stamp>[^\]\n]{{0,20}}?{_TIME}) \] [ ]
             (?P<name>[^\n:]{{1,60}}?) (?:[ ]\(pinned\))? [ \t]*$"""
    ),
    # The windows of Discord, Slack and Telegram. A badge or a status may follow the name.
    #     Player 1 — Today at 09:00
    #     Player 1  9:00 AM
    #     Player 1, [14.03.2026 09:00]
    _header(
        rf"""{_NAME} (?:\n(?:APP|BOT|OP|:[\w+-]+:|Role[ ]icon[^\n]*))?
             (?P<stamp> (?: \n?[ ]—[ ] (?:{_FOREIGN_DAY}|(?P<doubtful>.{{1,24}}?))??
                          | [ ][–-][ ]{_DAY}
                          | (?: ,?[ ]\[ | \t | [ ]{{2}} | \n[ ]{{1,8}} ) (?:{_DAY})??
                        ) {_TIME}
             ) \]? [ \t]*$"""
    ),
    # With no clear separator, only capitals tell a name from a message like "Lunch at 1:00".
    #     Player 1 9:00 AM
    _header(
        rf"""(?P<name> [^\sa-z>][^\s/]{{0,30}} (?:[ ][^\sa-z][^\s/]{{0,30}}){{0,3}}? )
             (?:[ ][–-])? [ ] (?P<stamp>(?:{_DAY})??{_TIME}) [ \t]*$"""
    ),
    _TYPED,
)
_FORWARD_LABEL = re.compile(r"\n(?:[\[{]Forwarded\b.*|Forwarded$)", re.MULTILINE)
_FULL_DATE = re.compile(r"(\d{1,4})[./-] ?(\d\d?)[./-] ?(\d{1,4})")
# Text like this before a title is the header of a format that is not known.
_LIKE_A_HEADER = re.compile(r"[\d:<\[|,;\t\"]")


def read_text(path: str, text: str) -> Iterator[Message]:
    """Yield a chat's messages. Raises UnknownFormatError if a result's sender cannot be told."""
    text = DIRECTION_MARKS.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    text = _FORWARD_LABEL.sub(FORWARDED, text)
    first_title = TITLE.search(text)
    title_start = first_title.start() if first_title else len(text)
    chats = [_split(text, each) for each in _FORMATS if each.search(text, 0, title_start)]
    # A format fits only if it gives the first title a sender. If several do, take the one that
    # finds the most messages with a score, and then the one that starts first.
    chats = [chat for chat in chats if chat and chat[0][0].start() < title_start]
    if not chats:
        yield from _read_without_senders(path, text)
        return
    chat = max(chats, key=lambda each: (sum("/6" in part[1] for part in each), -each[0][0].start()))

    day_first = None
    for header, body in chat:
        name = header["name"]
        if header.re is _TYPED and "\n" in body.strip():
            _require_no_results(path, body.strip().partition("\n")[2])
        if "stamp" in header.re.groupindex and is_summary(name, body):
            if day_first is None:
                day_first = _days_come_first(path, [each["stamp"] for each, _body in chat])
            yield from split_summary(body, _date_of(path, header["stamp"], day_first))
        else:
            yield Message(Sender(name), body)


def _split(text: str, pattern: re.Pattern[str]) -> list[tuple[re.Match[str], str]]:
    """Return each header with the text that follows it."""
    headers = list(pattern.finditer(text))
    if "doubtful" in pattern.groupindex:
        # "Meeting — moved to 10:30" is a header only if someone called Meeting has a clear one.
        known = {header["name"] for header in headers if not header["doubtful"]}
        headers = [header for header in headers if header["name"] in known]
    ends = [*(header.start() for header in headers), len(text)][1:]
    return [(header, text[header.end() : end]) for header, end in zip(headers, ends, strict=True)]


def _require_no_results(path: str, text: str) -> None:
    for line in text.split("\n"):
        if "/" in line and any(use is not Use.QUOTED for _result, use in find_titles(line)):
            raise UnknownFormatError(path, line)


def _read_without_senders(path: str, text: str) -> Iterator[Message]:
    """Yield the text as one person's, unless something in it suggests several people."""
    if any(pattern.search(text) for pattern in _FORMATS if pattern is not _TYPED):
        _require_no_results(path, text)
    puzzles = set()
    for line in text.split("\n"):
        title = TITLE.search(line)
        if title and _LIKE_A_HEADER.search(line, 0, title.start()):
            raise UnknownFormatError(path, line)
        for result, use in find_titles(line) if title else ():
            puzzle = (result.day or result.name, result.number, result.lang, len(result.scores))
            if use is not Use.QUOTED and puzzle in puzzles:
                raise UnknownFormatError(path, text.lstrip().partition("\n")[0])
            puzzles.add(puzzle)
    yield Message(Sender(""), text)


def _days_come_first(path: str, stamps: list[str]) -> bool:
    """Return whether 3/4/2026 is 3 April: the reading that puts the dates closest together wins."""
    stamps = list({match[0] for stamp in stamps if (match := _FULL_DATE.search(stamp))})
    readings = {}
    for day_first in (True, False):
        with suppress(WordleError):
            readings[day_first] = [_date_of(path, stamp, day_first) for stamp in stamps]
    if len(readings) < 2 or readings[True] == readings[False]:
        return True in readings
    spans = {day_first: max(days) - min(days) for day_first, days in readings.items()}
    if spans[True] == spans[False]:
        raise _unclear_date(path, stamps[0])
    return spans[True] < spans[False]


def _date_of(path: str, stamp: str, day_first: bool) -> date:
    """Return the date in a header. Discord's window gives only the time of today's messages."""
    if match := _FULL_DATE.search(stamp):
        first, second, third = map(int, match.groups())
        day, month = (first, second) if day_first else (second, first)
        with suppress(ValueError):
            if len(match[1]) == 4:
                return date(first, second, third)
            return date(2000 + third % 100, month, day)
    elif "yesterday" in stamp.lower():
        return date.today() - timedelta(days=1)
    elif re.fullmatch(rf"\W*(?i:today[ ]at[ ])?{_TIME}", stamp):
        return date.today()
    raise _unclear_date(path, stamp)


def _unclear_date(path: str, stamp: str) -> WordleError:
    message = _(
        "Cannot tell which day {date} is in {path}. Copy more days of the chat, or export it as "
        "JSON."
    )
    return WordleError(message.format(date=repr(stamp.strip(" \n—")), path=path))
