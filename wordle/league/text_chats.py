"""Reading chats that are plain text, in which a header with a name starts each message."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta

from wordle.core.results import DIRECTION_MARKS, SPACE, TITLE, Use, find_titles, parse_results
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

Chat = list[tuple[re.Match[str], str]]  # Each header, with the text that follows it.

# These go inside verbose patterns, where a space has to be written as [ ]. The limits on lengths
# only keep a long line from being slow to match.
_DATE = r"\d{1,4}[./-][ ]?\d\d?(?:[./-][ ]?\d{1,4})?\.?"
_TIME = rf"""\d\d? (?:[:.]|{SPACE}?h{SPACE}?) \d\d (?:[:.]\d\d)?
    (?: {SPACE}? (?i:[ap]\.?{SPACE}?m\.?|uhr) )?"""
_STAMP = rf"(?:{_DATE}[^:\n]{{1,14}}?{_TIME}|{_TIME}[^:\n]{{1,8}}?{_DATE})"
_SECONDS = r"[^\]\n]{0,30}?\d[:.]\d\d[:.]\d\d[^\d,]{0,12}\]"
_DAY = rf"""(?: {_DATE} | (?i:to|yester|mon|tues|wednes|thurs|fri|satur|sun)day
    | (?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b
    | (?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[ ]\d\d? )"""
_FOREIGN_DAY = r"""(?i:hoy|ayer|aujourd|hier|heute|gestern|vandaag|gisteren|hoje|ontem|oggi|ieri
    |dzi[sś]|wczoraj|i[ ]?dag|i[ ]?går|bugün|dün|сегодня|вчера|[今昨][天日]|오늘|어제)"""
# A line with a score, or with nothing but a day and a time, has no name.
_NAME_START = rf"(?! [^\n]{{0,60}}/6 | {_DAY} [\d, ]{{1,9}} (?:at[ ])? {_TIME} )"
_WORD = r"[^ \t\n]{1,60}+"
_NAME_AND_COLON = r"(?P<name> (?:[^\n:：]|:-?[()DP3](?=:)){1,80} ) [:：]"


def _header(pattern: str) -> re.Pattern[str]:
    return re.compile(f"^{pattern}", re.VERBOSE | re.MULTILINE)


# WhatsApp's exports. A notice, such as that someone has left, has no name and is taken for text.
#     [14/03/2026, 09:00:12] Player 1: text
#     14/03/2026, 09:00 - Player 1: text
#     14.03.26 09:00:12: Player 1: text
_WHATSAPP = _header(
    rf"(?: \[{_SECONDS}[ ]? | {_STAMP} (?: :[ ] | [^\n:-]{{0,16}}?[ ][-–][ ] ) ) {_NAME_AND_COLON}"
)
# Messages copied from WhatsApp or Telegram. In an export, such a line is a quotation.
#     [14/03, 09:00] Player 1: text
_COPIED = _header(
    rf"\[ (?!{_SECONDS}) (?=[^\]\n]{{0,30}}?{_TIME}) [^\]\n]{{4,40}} \] [ ]? {_NAME_AND_COLON}"
)
# DiscordChatExporter.
#     [3/14/2026 9:00 AM] Player 1
_DISCORD_EXPORT = _header(
    rf"\[ (?P<stamp>[^\]\n]{{0,20}}?{_TIME}) \] [ ] (?P<name>[^\n:]{{1,80}})$"
)
# Discord's window. Badges may follow the name, each on a line of its own.
#     Player 1 — Today at 09:00
_NAME_AND_BADGES = rf"""{_NAME_START} (?P<name> (?!>) {_WORD} (?:[ ]{_WORD}){{0,9}}? )
    (?: \n (?:APP|BOT|OP|:[\w+-]+:|Role[ ]icon[^\n—]*?|[ ]\[.{{2,4}}\],|(?=\n[ ]—)) ){{0,3}}"""
_AFTER_DASH = rf"\s?[ ]—[ ] (?: (?:{_DAY}|{_FOREIGN_DAY}).{{0,24}}? | (?P<doubtful>.{{1,24}}?) )??"
_DISCORD_WINDOW = _header(rf"{_NAME_AND_BADGES} (?P<stamp>{_AFTER_DASH}{_TIME}) $")
# The windows of Slack and Telegram, perhaps mixed with Discord's.
#     Player 1  9:00 AM
#     Player 1, [14.03.2026 09:00]
_ANY_WINDOW = _header(
    rf"""{_NAME_AND_BADGES}
         (?P<stamp> (?: {_AFTER_DASH}
                      | [ ][ ]?\[ [^\]\n]{{0,24}}?
                      | [ ][–-][ ] {_DAY}.{{0,14}}?
                      | (?: \t | [ ]{{2}} | \n[ ]{{1,8}} ) (?:{_DAY}.{{0,14}}?)??
                    ) {_TIME}
         ) (?:\]:?)? $"""
)
# Teams' window. With no clear separator, only capitals tell a name from "Lunch at 1:00".
#     Player 1 9:00 AM
_PLAIN_WINDOW = _header(
    rf"""{_NAME_START} (?P<name> [^\sa-z>,][^\s/]{{0,30}}? (?:[ ][^\sa-z—][^\s/]{{0,30}}?){{0,3}}? )
         (?:,|[ ][–-])? [ ] (?P<stamp>(?:{_DAY}.{{0,14}}?)??{_TIME}) $"""
)
# Lines typed as "Player 1: text". A name with a time or a date in it is some other format's header.
_TYPED = _header(
    r"""[ \t]{0,9} (?:[-*•][ ]|\d\d?[.)][ ])?
    (?P<name> (?: (?!\d[./]\d|\d[ ]?h[ ]?\d|\d-\d+-\d) [^\n\t:：<>\[\]{}|;"] ){1,40} )
    [:：](?!\d)"""
)
_WINDOWS = (_DISCORD_WINDOW, _ANY_WINDOW, _PLAIN_WINDOW)
# Of two formats that fit equally well, the earlier is taken, so the strictest come first.
_FORMATS = (_WHATSAPP, _COPIED, _DISCORD_EXPORT, *_WINDOWS, _TYPED)

_AFTER_NAME = re.compile(r" in reply to .*| \(pinned\)|Role icon.*| \[.{2,4}\],|,$")
_FORWARD_LABEL = re.compile(r"\n(?:[\[{]Forwarded\b.*|Forwarded$)", re.MULTILINE)
# Above a reply, Discord shows a name, and then that person's message on a single line.
_REPLY_PREVIEW = re.compile(r"\n@.*\n(?=.{0,80}/6\W{0,3} [⬛⬜🟨🟩🟦🟧:])")
_LINE_WITH_TIME = _header(rf"[^\w\n]* [^\W\d] .{{0,80}}? {_TIME} .*")
_FULL_DATE = re.compile(r"(\d{1,4})[./-] ?(\d\d?)[./-] ?(\d{1,4})")
# Text like this before a title is the header of a format that is not known.
_LIKE_A_HEADER = re.compile(r"[\d:<\[|,;\t\"]|\w [-–—] ")
_SAMPLE_SIZE = 1000  # This many messages are enough to show whether the names are people's.


def read_text(path: str, text: str) -> Iterator[Message]:
    """Yield a chat's messages. Raises UnknownFormatError if a result's sender cannot be told."""
    text = "\n".join(map(str.rstrip, DIRECTION_MARKS.sub("", text).splitlines()))
    text = _REPLY_PREVIEW.sub("\n> ", _FORWARD_LABEL.sub(FORWARDED, text))
    chat = _split_in_best_format(text)
    if not chat:
        yield _read_without_senders(path, text)
        return
    pattern = chat[0][0].re
    if pattern in (_ANY_WINDOW, _PLAIN_WINDOW):
        _require_names_of_people(path, chat[:_SAMPLE_SIZE])

    day_first = None
    for header, body in chat:
        name = _AFTER_NAME.sub("", header["name"])
        if pattern is _TYPED:
            _require_no_results(path, body.strip().partition("\n")[2])
        elif body.count("/6") > 1:
            _require_no_missed_header(path, body)
        if is_summary(name, body) and "stamp" in pattern.groupindex:
            if day_first is None:
                day_first = _days_come_first(path, [each["stamp"] for each, _body in chat])
            yield from split_summary(body, _date_of(path, header["stamp"], day_first))
        else:
            yield Message(Sender(name), body)


def _split_in_best_format(text: str) -> Chat:
    """Of the formats that give the first title a sender, take the one that finds most scores."""
    first_title = TITLE.search(text)
    title_start = first_title.start() if first_title else len(text)

    def fit(chat: Chat) -> tuple[int, bool, int]:
        first = chat[0][0]
        # Any line with a colon, such as "Channel: wordle", looks like a typed one.
        return sum("/6" in body for _header, body in chat), first.re is not _TYPED, -first.start()

    perfect_fit = (text.count("/6"), True, 0)
    chats = []
    for pattern in _FORMATS:
        chat = _split(text, pattern) if pattern.search(text, 0, title_start) else []
        if chat and chat[0][0].start() < title_start:
            if fit(chat) == perfect_fit:  # Splitting is slow, and no later format can do better.
                return chat
            chats.append(chat)
    return max(chats, key=fit, default=[])


def _split(text: str, pattern: re.Pattern[str]) -> Chat:
    headers = list(pattern.finditer(text))
    if "doubtful" in pattern.groupindex:
        # "Meeting — moved to 10:30" is a header only if someone called Meeting has a clear one.
        known = {header["name"] for header in headers if not header["doubtful"]}
        headers = [header for header in headers if header["name"] in known]
    ends = [*(header.start() for header in headers), len(text)][1:]
    return [(header, text[header.end() : end]) for header, end in zip(headers, ends, strict=True)]


def _require_names_of_people(path: str, chat: Chat) -> None:
    """Refuse a chat whose "names", such as weekdays, mostly have several scores for a puzzle."""
    results = {(header["name"], each) for header, body in chat for each in parse_results(body)}
    puzzles = {(name, result.name) for name, result in results}
    if len(results) - len(puzzles) > max(1, len(puzzles) / 2):
        raise UnknownFormatError(path, chat[0][0][0])


def _require_no_missed_header(path: str, body: str) -> None:
    """Refuse a message in which a line with a time parts two results for the same puzzle."""
    puzzles: set[str] = set()
    lines = ["", *_LINE_WITH_TIME.findall(body)]
    for line, part in zip(lines, _LINE_WITH_TIME.split(body), strict=True):
        puzzles_here = {result.name for result in parse_results(part)}
        if puzzles & puzzles_here:
            raise UnknownFormatError(path, line)
        puzzles |= puzzles_here


def _require_no_results(path: str, text: str) -> None:
    for line in text.splitlines():
        if "/" in line and any(use is not Use.QUOTED for _result, use in find_titles(line)):
            raise UnknownFormatError(path, line)


def _read_without_senders(path: str, text: str) -> Message:
    """Return the text as one person's, unless something in it suggests several people."""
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
    return Message(Sender(""), text)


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
    elif re.fullmatch(rf"\W*(?i:today[ ]at[ ])?{_TIME}", stamp, re.VERBOSE):
        return date.today()
    raise _unclear_date(path, stamp)


def _unclear_date(path: str, stamp: str) -> WordleError:
    message = _(
        "Cannot tell which day {date} is in {path}. Copy more days of the chat, or export it as "
        "JSON."
    )
    return WordleError(message.format(date=repr(stamp.strip(" \n—")), path=path))
