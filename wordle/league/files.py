"""Opening a chat, which may be a file, a folder or a zip, and choosing its reader."""

import io
import json
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from wordle.core.translation import _
from wordle.errors import WordleError
from wordle.files.textfile import STDIN_NAME, decode_text, read_bytes
from wordle.league.exports import read_html, read_json
from wordle.league.messages import Message, UnknownFormatError
from wordle.league.text_chats import read_text
from wordle.terminal.console import is_terminal, print_notices

SIZE_LIMIT_MIB = 256

_SLACK_DAY = r"\d{4}-\d\d-\d\d\.json"
# The names that the apps give to the chat itself. The other files in an export are attachments.
_CHAT_FILE = re.compile(
    rf"_chat\.txt|.*WhatsApp.*\.txt|messages\d*\.html|(result|users|message_\d+)\.json|{_SLACK_DAY}"
)
# This allows for a byte order mark, and for the zero bytes of UTF-16.
_JSON_START = re.compile(rb'[\s\0\xbb\xbf\xef\xfe\xff]*(\{[\s\0]*["}]|\[[\s\0]*[{\]])')
_HTML_START = re.compile(r"\s*<(!doctype|html|div|\?xml)", re.IGNORECASE)


def read_chats(paths: Sequence[str]) -> Iterator[list[Message]]:
    """Yield the messages of each file, oldest first."""
    for path in paths:
        for name, data in _read_files(path):
            yield sorted(_read_messages(name, data), key=lambda message: message.time)
    # Slack's day files may give only ids. The names are in a file beside the channel's folder.
    folders = {Path(path).parent if re.search(_SLACK_DAY, path) else Path(path) for path in paths}
    for folder in sorted(folders):
        users = folder.absolute().parent / "users.json"
        if users.is_file() and any(folder.glob("????-??-??.json")):
            yield _read_messages(str(users), read_bytes(str(users), SIZE_LIMIT_MIB))


def _read_files(path: str) -> Iterator[tuple[str, bytes]]:
    if path == STDIN_NAME and is_terminal(sys.stdin):
        key = "Ctrl-Z" if sys.platform == "win32" else "Ctrl-D"
        print_notices(_("Paste the chat, and then press {key} on an empty line.").format(key=key))
    if os.path.isdir(path):
        sizes = {str(file): file.stat().st_size for file in Path(path).rglob("*") if file.is_file()}
        for name in _choose_files(path, sizes):
            yield name, read_bytes(name, SIZE_LIMIT_MIB)
    elif os.path.isfile(path) and zipfile.is_zipfile(path):
        yield from _read_zip(path, path)
    else:
        data = read_bytes(path, SIZE_LIMIT_MIB, expect_pipe=True)
        is_zip = data.startswith(b"PK\x03\x04")
        yield from _read_zip(path, io.BytesIO(data)) if is_zip else [(path, data)]


def _read_zip(path: str, file: str | io.BytesIO) -> Iterator[tuple[str, bytes]]:
    try:
        with zipfile.ZipFile(file) as archive:
            sizes = {member.filename: member.file_size for member in archive.infolist()}
            for name in _choose_files(path, sizes):
                # With other methods, zipfile does not stop at the size that the zip declares.
                if archive.getinfo(name).compress_type > zipfile.ZIP_DEFLATED:
                    raise NotImplementedError
                with archive.open(name) as member:
                    yield f"{path}/{name}", member.read(sizes[name] + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        message = _("{path} is a zip that is damaged, locked or unusual. Try unzipping it first.")
        raise WordleError(message.format(path=path)) from error


def _choose_files(path: str, sizes: dict[str, int]) -> list[str]:
    """Return the files of a folder or a zip that hold the chat, if they are within the limit."""
    visible = [name for name in sizes if not os.path.basename(name).startswith(".")]
    names = [name for name in visible if _CHAT_FILE.fullmatch(os.path.basename(name))]
    names = names or [name for name in visible if name.endswith((".txt", ".json", ".html"))]
    if not names:
        raise WordleError(_("{path} has no chat in it.").format(path=path))
    if sum(sizes[name] for name in names) > SIZE_LIMIT_MIB * 2**20:
        message = _("{path} is too large: the limit is {limit} MiB of text.")
        raise WordleError(message.format(path=path, limit=SIZE_LIMIT_MIB))
    return sorted(names, key=lambda name: (len(name), name))  # Page 2 comes before page 10.


def _read_messages(path: str, data: bytes) -> list[Message]:
    if _JSON_START.match(data):
        messages = _read_json(path, data)
    elif (text := decode_text(data)) is None:
        message = _("{path} is a binary file, and not the text of a chat.")
        raise WordleError(message.format(path=path))
    else:
        messages = read_html(text) if _HTML_START.match(text) else list(read_text(path, text))
    if messages is None:
        raise UnknownFormatError(path, " ".join((decode_text(data[:1000]) or "").split()))
    return messages


def _read_json(path: str, data: bytes) -> list[Message] | None:
    try:
        messages = read_json(json.loads(data))
        for message in messages or ():
            if not isinstance(message.text, str) or not isinstance(message.sender.name, str):
                raise TypeError(message)
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RuntimeError) as error:
        reason = _("{path} is JSON that is cut short or damaged. Export the chat again.")
        raise WordleError(reason.format(path=path)) from error
    return messages
