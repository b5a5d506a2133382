"""Telling pasted text from typing, so that a paste never presses a key.

Most terminals put marks around a paste ("bracketed paste"). Without marks, a paste is a *burst*:
several characters that arrive at once. So is typing that a slow link or a busy program has held
up, and so a burst is judged by its content and by the time that there was to type it.
"""

import math
import re
import time
from collections.abc import Callable
from typing import NamedTuple

from wordle.terminal.keys import Key, KeyDecoder

_START_MARK = "\x1b[200~"
_END_MARK = "\x1b[201~"
_KEPT_LENGTH = 500  # Only this much of each end of a long paste is kept.
_MAX_TYPED_LINE = 30
_MAX_KEYS_PER_SECOND = 15

# The Esc key and an escape sequence start alike. If nothing follows for this long, it was the key.
_ESCAPE_SECONDS = 0.1
# Text arrives in pieces. These pauses end a short burst, a long one, and a paste with no end mark.
_SHORT_BURST_SECONDS = 0.005
_LONG_BURST_SECONDS = 0.1
_OPEN_PASTE_SECONDS = 0.5
_ALREADY_WAITING_SECONDS = 0.05  # Input that comes this soon arrived while the program was busy.
_MID_WORD_SECONDS = 2  # For this long after a letter, the rest of its word may be on the way.

_KEYS_IN_TEXT: dict[str, str] = {Key.ENTER: "\n", Key.TAB: "\t"}
# These patterns describe typing. A word may have spaces, apostrophes, hyphens and separate accents.
_WORD = rf"(?:[^\W\d]|[- '’`´^~¨\u02c6-\u036f]){{0,{_MAX_TYPED_LINE}}}"
_COMMAND = r"[!+?*\t\d]"
_ONE_GUESS = rf"{_WORD}(?:\n+{_COMMAND}?)?"
_END_OF_ONE_GUESS_AND_START_OF_NEXT = rf"{_WORD}\n{_WORD}"
_SEVERAL_GUESSES = rf"(?:{_COMMAND}*{_WORD}\n)*{_COMMAND}*{_WORD}"


class Paste(NamedTuple):
    """Text that arrived all at once.

    Attributes:
        text: The text. A very long one has lost its middle.
        keys: If it may just as well have been typed into a row, its keys. Otherwise empty.
    """

    text: str
    keys: tuple[str, ...] = ()


class InputReader:
    """Reads keys and pastes. `receive` waits for text, and returns "" if none comes in time."""

    def __init__(self, receive: Callable[[float | None], str]) -> None:
        self._receive = receive
        self._decoder = KeyDecoder()
        self._last_read_time = time.monotonic()
        self._mid_word_until = -math.inf

    def read(self, timeout: float | None) -> list[str | Paste]:
        """Wait for input or until the timeout, and return the keys and pastes, if any."""
        start_time = time.monotonic()
        text = self._receive(_ESCAPE_SECONDS if self._decoder.is_waiting else timeout)
        was_waiting = time.monotonic() - start_time < _ALREADY_WAITING_SECONDS
        busy_seconds = start_time - self._last_read_time if was_waiting else 0

        inputs: list[str | Paste] = []
        if text:
            text = self._with_rest_of_burst(self._decoder.resume(text))
            if _END_MARK in text.partition(_START_MARK)[0]:
                text = _START_MARK + text  # This is the late end of a paste that timed out.
            while text:
                unmarked, mark, text = text.partition(_START_MARK)
                inputs += self._judge(unmarked, busy_seconds)
                if mark:
                    pasted, _, text = text.partition(_END_MARK)
                    inputs.append(Paste(pasted))
        elif self._decoder.is_waiting:
            inputs += self._decoder.time_out()
        self._last_read_time = time.monotonic()
        return inputs

    def _with_rest_of_burst(self, text: str) -> str:
        while (pause := _pause_that_ends(text)) and (more := self._receive(pause)):
            text += more
            if len(text) > 2 * _KEPT_LENGTH:
                text = text[:_KEPT_LENGTH] + "…" + text[-_KEPT_LENGTH:]
        return text

    def _judge(self, burst: str, busy_seconds: float) -> list[str | Paste]:
        """Return the keys of text that has no marks, or a Paste if it could be one."""
        if len(burst) > _KEPT_LENGTH:
            return [Paste(burst)]
        keys = self._decoder.feed(burst)
        characters = [_KEYS_IN_TEXT.get(key, key) for key in keys]
        text = "".join(character for character in characters if len(character) == 1)
        has_editing_keys = len(text) < len(keys)  # Copied text has no Backspace or arrows.
        is_mid_word = time.monotonic() < self._mid_word_until
        self._mid_word_until = -math.inf

        if len(text) <= 1 or (has_editing_keys and re.fullmatch(_SEVERAL_GUESSES, text)):
            inputs: list[str | Paste] = [*keys]
        elif (
            re.fullmatch(_ONE_GUESS, text)
            or (is_mid_word and re.fullmatch(_END_OF_ONE_GUESS_AND_START_OF_NEXT, text))
            or (
                len(text) <= busy_seconds * _MAX_KEYS_PER_SECOND
                and re.fullmatch(_SEVERAL_GUESSES, text)
            )
        ):
            inputs = [Paste(text, tuple(keys))]
        else:
            return [Paste(text)]
        if text[-1:].isalpha():
            self._mid_word_until = time.monotonic() + _MID_WORD_SECONDS
        return inputs


def _pause_that_ends(text: str) -> float:
    """Return how long to wait for more of a burst. A single key is never kept waiting."""
    if text.rfind(_START_MARK) > text.rfind(_END_MARK):
        return _OPEN_PASTE_SECONDS
    if len(text) > _MAX_TYPED_LINE and _END_MARK not in text:
        return _LONG_BURST_SECONDS
    return _SHORT_BURST_SECONDS if len(text) > 1 and "\x1b" not in text else 0
