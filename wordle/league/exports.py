"""Reading the JSON and HTML that Telegram, Slack, DiscordChatExporter and Messenger write."""

import html
import math
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from html.parser import HTMLParser
from typing import Any

from wordle.league.messages import FORWARDED, Message, Sender, is_summary, split_summary

Item = dict[str, Any]

_SLACK_LINK = re.compile(r"<tel:[^|<>]*\|([^<>]*)>")  # A phone may take "729 4/6" for a number.


def read_json(document: Any) -> list[Message] | None:
    """Return an export's messages, or None if its format is not known."""
    items = document.get("messages") if isinstance(document, dict) else document
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        return None
    for fields, read_item in _READERS:
        if not items or any(item.keys() >= fields for item in items):
            return [message for item in items for message in read_item(item)]
    return None


def _read_telegram(item: Item) -> Iterator[Message]:
    if "from_id" not in item:
        return  # This is a notice, such as that someone has joined.
    text = item["text"]
    if isinstance(text, list):
        text = "".join(map(_telegram_text, text))
    if item.get("forwarded_from", item["from"]) != item["from"]:
        text = FORWARDED + text
    time = datetime.fromisoformat(item["date"]).timestamp()
    yield Message(Sender(item["from"] or "", "telegram", str(item["from_id"])), text, time)


def _telegram_text(part: str | dict[str, str]) -> str:
    if isinstance(part, str):
        return part
    return _quote(part["text"]) if part["type"] == "blockquote" else part["text"]


def _quote(text: str) -> str:
    return f"\n{text}".replace("\n", "\n> ") + "\n"


def _read_discord(item: Item) -> Iterator[Message]:
    posted = datetime.fromisoformat(item["timestamp"])
    time = posted.timestamp()
    for user in item.get("mentions", ()):
        yield Message(_discord_user(user), "", time)
    author = _discord_user(item["author"])
    if any(is_summary(name, item["content"]) for name in (author.name, item["author"]["name"])):
        yield from split_summary(item["content"], posted.date(), time)
    else:
        yield Message(author, item["content"], time)


def _discord_user(user: Item) -> Sender:
    return Sender(user.get("nickname") or user["name"], "discord", str(user["id"]))


def _read_messenger(item: Item) -> Iterator[Message]:
    name, text = item["sender_name"], item.get("content", "")
    with suppress(UnicodeError):  # Messenger writes UTF-8 bytes as if they were Latin-1.
        name, text = name.encode("latin-1").decode(), text.encode("latin-1").decode()
    yield Message(Sender(name), text, item["timestamp_ms"] / 1000)


def _read_encrypted_messenger(item: Item) -> Iterator[Message]:
    yield Message(Sender(item["senderName"]), item.get("text") or "", item["timestamp"] / 1000)


def _read_slack(item: Item) -> Iterator[Message]:
    # A bot has no user. The record of an edit or a deletion is not a message.
    if "user" in item and item.get("subtype") not in ("message_changed", "message_deleted"):
        sender = Sender(_slack_name(item.get("user_profile", {})), "slack", str(item["user"]))
        text = html.unescape(_SLACK_LINK.sub(lambda link: link[1], item.get("text", "")))
        yield Message(sender, text, float(item["ts"]))


def _read_slack_user(item: Item) -> Iterator[Message]:
    """Yield an empty message that is later than all others, to give an id its present name."""
    name = _slack_name(item.get("profile", {})) or _slack_name(item)
    yield Message(Sender(name, "slack", str(item["id"])), "", math.inf)


def _slack_name(profile: dict[str, str]) -> str:
    return profile.get("display_name") or profile.get("real_name") or profile.get("name", "")


# Each reader comes after the fields by which its format is recognised.
_READERS: list[tuple[set[str], Callable[[Item], Iterable[Message]]]] = [
    ({"from_id", "text"}, _read_telegram),
    ({"author", "content"}, _read_discord),
    ({"sender_name"}, _read_messenger),
    ({"senderName"}, _read_encrypted_messenger),
    ({"ts", "type"}, _read_slack),
    ({"id", "profile"}, _read_slack_user),
    ({"id", "creator"}, lambda _channel: ()),  # Slack's list of channels
]


def read_html(text: str) -> list[Message] | None:
    """Return the messages in a page of Telegram's export, or None if it is some other page."""
    page = _TelegramPage()
    page.feed(text)
    return page.messages if page.messages and page.messages[0].sender.name else None


class _TelegramPage(HTMLParser):
    """Collects the messages. One that has no name is from the sender of the one before."""

    def __init__(self) -> None:
        super().__init__()
        self.messages: list[Message] = []
        self._name = ""
        self._forwarded_from: str | None = None
        self._field = ""  # The class of the open <div>.
        self._parts: list[str] = []
        self._quote_start = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "div":
            self._field, self._parts = dict(attrs).get("class") or "", []
            if self._field.startswith("message "):
                self._forwarded_from = None
            elif self._field == "forwarded body":
                self._forwarded_from = ""
        elif tag == "br":
            self._parts.append("\n")
        elif tag == "blockquote":
            self._quote_start = len(self._parts)
        elif tag == "span" and self._field == "from_name":
            self.handle_endtag("div")  # The rest is a date, or the name of a bot.

    def handle_data(self, data: str) -> None:
        self._parts.append(data)

    def handle_endtag(self, tag: str) -> None:
        if tag == "blockquote":
            self._parts[self._quote_start :] = [_quote("".join(self._parts[self._quote_start :]))]
        elif tag == "div":
            text = "".join(self._parts).strip()
            if self._field == "from_name" and self._forwarded_from is None:
                self._name = text.partition(" via @")[0]
                self.messages.append(Message(Sender(self._name), ""))  # It may be only a photo.
            elif self._field == "from_name":
                self._forwarded_from = text
            elif self._field == "text":
                prefix = "" if self._forwarded_from in (None, self._name) else FORWARDED
                self.messages.append(Message(Sender(self._name), prefix + text))
            self._field = ""
