"""Writing a chat as each app would export it. The tests and the benchmark share this."""

import html
import io
import json
import zipfile
from collections import defaultdict
from datetime import datetime
from functools import partial
from typing import NamedTuple

ARABIC_DIGITS = str.maketrans("0123456789,", "٠١٢٣٤٥٦٧٨٩،")
SLACK_SQUARES = str.maketrans(
    {"⬛": ":black_large_square:", "🟨": ":large_yellow_square:", "🟩": ":large_green_square:"}
)


class Said(NamedTuple):
    """A message. `quote` is the text that it replies to, and a photo is a message with no text."""

    time: datetime
    user: int
    name: str
    text: str
    quote: str = ""
    edited: bool = False

    @property
    def markdown(self):
        return "".join(f"> {line}\n" for line in self.quote.splitlines()) + self.text


def dump(value, **options):
    return json.dumps(value, **{"ensure_ascii": False, "separators": (",", ":")} | options)


def text_chat(header, messages, photo="<Media omitted>", edited="", digits=None):
    lines = []
    for said in messages:
        start = said.time.strftime(header).translate(digits or {}).format(name=said.name)
        lines.append(f"{start}{said.markdown or photo}{edited if said.edited else ''}\n")
    return "".join(lines)


def whatsapp(header, **options):
    return partial(text_chat, header, edited=" \u200e<This message was edited>", **options)


def window(header):
    return partial(text_chat, header, photo="Image", edited=" (edited)")


def telegram_json(messages):
    items = [{"id": 0, "type": "service", "actor_id": "user1", "action": "create_group"}]
    for said in messages:
        text = [{"type": "blockquote", "text": said.quote}, said.text] if said.quote else said.text
        item = {"date": said.time.isoformat(), "from": said.name, "from_id": f"user{said.user}"}
        items.append(item | {"type": "message", "text": text})
    return dump({"name": "Puzzles", "type": "private_group", "messages": items})


def telegram_html(messages):
    parts = ['<!DOCTYPE html>\n<html><body><div class="text bold">Puzzles</div>\n']
    previous = None
    for said in messages:
        joined = said.user == previous
        previous = said.user
        parts.append(f'<div class="message default clearfix{" joined" * joined}">\n')
        parts.append(f'<div class="body">\n<div class="date details">\n{said.time:%H:%M}\n</div>\n')
        if not joined:
            parts.append(f'<div class="from_name">\n{html.escape(said.name)}\n </div>\n')
        quote = f"<blockquote>{html.escape(said.quote)}</blockquote>" if said.quote else ""
        text = (quote + html.escape(said.text)).replace("\n", "<br>")
        parts.append(f'<div class="text">\n{text}\n </div>\n' if text else '<img src="1.jpg"/>')
        parts.append("</div>\n</div>\n")
    return "".join(parts) + "</body></html>"


def discord_json(messages):
    items = [
        {
            "timestamp": f"{said.time.isoformat()}+00:00",
            "content": said.markdown,
            "author": {"id": str(said.user), "name": f"p{said.user}", "nickname": said.name},
            "mentions": [],
        }
        for said in messages
    ]
    return dump({"guild": {"name": "Puzzles"}, "messages": items})


def messenger_json(messages):
    items = []
    for said in reversed(messages):
        item = {"sender_name": said.name.encode().decode("latin-1")}
        item["timestamp_ms"] = int(said.time.timestamp() * 1000)
        if said.markdown:
            item["content"] = said.markdown.encode().decode("latin-1")
        items.append(item)
    return dump({"participants": [], "messages": items}, ensure_ascii=True)


def slack_day(messages):
    items = [
        {
            "type": "message",
            "user": f"U{said.user}",
            "text": html.escape(said.markdown, quote=False).translate(SLACK_SQUARES),
            "ts": f"{said.time.timestamp():.6f}",
        }
        for said in messages
    ]
    return dump(items).replace("/", "\\/")


def slack_files(messages):
    days = defaultdict(list)
    for said in messages:
        days[said.time.date()].append(said)
    names = {said.user: said.name for said in messages}
    users = [{"id": f"U{user}", "profile": {"real_name": name}} for user, name in names.items()]
    files = {"users.json": dump(users), "channels.json": '[{"id": "C1", "creator": "U1"}]'}
    return files | {f"puzzles/{day}.json": slack_day(said) for day, said in days.items()}


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def whatsapp_zip(messages):
    attachments = {"IMG-0001.jpg": b"\xff\xd8\xff\0", "notes.txt": "Someone: Wordle 1,720 1/6"}
    return zipped({"_chat.txt": FORMATS["WhatsApp, iOS"](messages)} | attachments)


FORMATS = {
    "WhatsApp, Android": whatsapp("%d/%m/%Y, %H:%M - {name}: "),
    "WhatsApp, Android in the US": whatsapp("%m/%d/%y, %I:%M\u202f%p - {name}: "),
    "WhatsApp, Canadian French": whatsapp("%Y-%m-%d %H h %M - {name}: "),
    "WhatsApp, Finnish": whatsapp("%d.%m.%Y klo %H.%M - {name}: "),
    "WhatsApp, Korean": whatsapp("%Y. %m. %d. 오전 %I:%M - {name}: "),
    "WhatsApp, Arabic": whatsapp("%d\u200f/%m\u200f/%Y, %I:%M ص - {name}: ", digits=ARABIC_DIGITS),
    "WhatsApp, time first": whatsapp("%H:%M, %d/%m/%Y - {name}:"),
    "WhatsApp, iOS": whatsapp("[%d/%m/%Y, %H:%M:%S] ~\u202f{name}: "),
    "WhatsApp, old iOS": whatsapp("%d.%m.%y %H:%M:%S: {name}: "),
    "WhatsApp, web": whatsapp("[%I:%M %p, %m/%d/%Y] {name}: "),
    "WhatsApp, zip": whatsapp_zip,
    "Telegram, JSON": telegram_json,
    "Telegram, HTML": telegram_html,
    "Telegram, window": window("{name}, [%d.%m.%Y %H:%M]\n"),
    "Slack, zip": lambda messages: zipped(slack_files(messages)),
    "Slack, window": window("{name}\n  %I:%M %p\n"),
    "Discord, JSON": discord_json,
    "Discord, text": window("\n[%m/%d/%Y %I:%M %p] {name}\n"),
    "Discord, window": window("{name} — %m/%d/%Y %I:%M %p\n"),
    "Teams, window": window("{name} %I:%M %p\n"),
    "Messenger, JSON": messenger_json,
    # Whoever types the results leaves out the replies and the grids.
    "typed": lambda messages: "".join(
        f"{said.name}: {' '.join(said.text.splitlines()[:1])}\n" for said in messages
    ),
}
FORMATS_WITH_IDS = {"Telegram, JSON", "Slack, zip", "Discord, JSON"}
