"""The message that every reader yields, and the parts that the readers share."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from wordle.core.picks import NYT_FIRST_DAY
from wordle.core.translation import _
from wordle.errors import WordleError

# A reader puts this before a forwarded message, to mark all of it as a quotation.
FORWARDED = "\n>>> "

_SUMMARY_LINE = re.compile(r"^(?:[^\w\n]|:crown:){0,12}([1-6X])\\?/6\W{0,3}:(.*@.*)", re.MULTILINE)
_MENTION = re.compile(r"<@!?(\d+)>|@(.{1,80}?)(?=,? <?@|$)")
_EXCERPT_LENGTH = 80


class Sender(NamedTuple):
    """Who sent a message. A chat may lack the name or the id, and only some apps have ids."""

    name: str
    app: str = ""
    id: str = ""


class Message(NamedTuple):
    """One message. `time` is in seconds since 1970, or 0 if only the order of messages is known."""

    sender: Sender
    text: str
    time: float = 0


class UnknownFormatError(WordleError):
    """The senders of a chat cannot be told."""

    def __init__(self, path: str, line: str) -> None:
        message = _(
            "Cannot tell who sent the messages in {path}. The first line that was not understood "
            "is: {line} The formats that are read are WhatsApp's text and zip, Telegram's JSON and "
            "HTML, a Slack export, DiscordChatExporter's JSON and text, Messenger's JSON, text "
            "copied from a chat window, and lines typed as `Name: result`."
        )
        super().__init__(message.format(path=path, line=f'"{line.strip()[:_EXCERPT_LENGTH]}".'))


def is_summary(name: str, text: str) -> bool:
    """Return whether this is a daily summary from Discord's Wordle app."""
    return name.startswith("Wordle") and _SUMMARY_LINE.search(text) is not None


def split_summary(text: str, posted: date, time: float = 0) -> Iterator[Message]:
    """Yield the message that each person in a summary would have sent for the day before."""
    number = (posted - timedelta(days=1) - NYT_FIRST_DAY).days
    for score, people in _SUMMARY_LINE.findall(text):
        for user_id, name in _MENTION.findall(people.replace("**", "").replace("\\", "").strip()):
            sender = Sender("", "discord", user_id) if user_id else Sender(name)
            yield Message(sender, f"Wordle {number} {score}/6", time)
