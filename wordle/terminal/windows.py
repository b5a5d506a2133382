"""The full-screen terminal and the clipboard on Windows, through the Win32 API."""

import ctypes
import math
import sys
import time
from ctypes import wintypes
from typing import Self

from wordle.terminal.device import ENTER_SCREEN, LEAVE_SCREEN, Terminal
from wordle.terminal.keys import windows_key_text

assert sys.platform == "win32"  # This tells mypy to skip the rest of the file for other systems.
import msvcrt  # noqa: E402

# These are constants of the Win32 API.
_KEY_EVENT = 1
_VK_MENU = 0x12  # The virtual key code of Alt.
_CF_UNICODETEXT = 13
_GMEM_MOVEABLE = 2

_EVENTS_PER_READ = 4096
_CLIPBOARD_ATTEMPTS = 10
_CLIPBOARD_RETRY_SECONDS = 0.05
_POLL_SECONDS = 0.02  # Not every console reports a resize, so the size is polled.

_kernel32 = ctypes.WinDLL("kernel32")
_user32 = ctypes.WinDLL("user32")
# ctypes assumes that a function returns a 32-bit int, which would cut these pointers short.
_kernel32.GlobalAlloc.restype = ctypes.c_void_p
_kernel32.GlobalLock.restype = ctypes.c_void_p
_user32.SetClipboardData.restype = ctypes.c_void_p
_user32.CreateWindowExW.restype = ctypes.c_void_p


class WindowsTerminal(Terminal):
    """Reads the console's key events directly. That does not echo them, so no mode is changed."""

    def __enter__(self) -> Self:
        self._last_size = self.size()
        self.write(ENTER_SCREEN)
        return self

    def __exit__(self, *_exception: object) -> None:
        self.write(LEAVE_SCREEN)

    def _receive(self, timeout: float | None) -> str:
        deadline = math.inf if timeout is None else time.monotonic() + timeout
        while True:
            if text := _read_waiting_keys(sys.stdin.fileno()):
                return text
            if self.size() != self._last_size:
                self._last_size = self.size()
                self.invalidate()
                return ""
            if time.monotonic() >= deadline:
                return ""
            time.sleep(_POLL_SECONDS)

    def write(self, text: str) -> None:
        sys.stdout.write(text)
        sys.stdout.flush()


class _InputRecord(ctypes.Structure):
    """The INPUT_RECORD structure, with the fields that it has for a key event."""

    _fields_ = (
        ("event_type", wintypes.WORD),
        ("key_down", wintypes.BOOL),
        ("repeat_count", wintypes.WORD),
        ("virtual_key", wintypes.WORD),
        ("scan_code", wintypes.WORD),
        ("char", wintypes.WORD),
        ("modifiers", wintypes.DWORD),
    )


def is_console(fd: int) -> bool:
    """Return whether a file descriptor is a console."""
    mode = wintypes.DWORD()
    return bool(_kernel32.GetConsoleMode(_handle(fd), ctypes.byref(mode)))


def _read_waiting_keys(fd: int) -> str:
    """Return the key presses that are waiting, as the text that a terminal would send for them.

    msvcrt.getwch cannot be used, because it returns the same code for à as for an arrow key.
    """
    handle = _handle(fd)
    count = wintypes.DWORD()
    if not (_kernel32.GetNumberOfConsoleInputEvents(handle, ctypes.byref(count)) and count.value):
        return ""
    records = (_InputRecord * _EVENTS_PER_READ)()
    if not _kernel32.ReadConsoleInputW(handle, records, len(records), ctypes.byref(count)):
        return ""
    text = ""
    for record in records[: count.value]:
        # A character that is typed as Alt with a number arrives when Alt is released.
        is_press = record.key_down or record.virtual_key == _VK_MENU
        if record.event_type == _KEY_EVENT and is_press:
            # One event can stand for several presses of a key that is held down.
            presses = max(record.repeat_count, 1)
            text += windows_key_text(chr(record.char), record.virtual_key) * presses
    return text


def set_clipboard(text: str) -> bool:
    """Put text on the clipboard, and return whether that worked."""
    # The clipboard's text has Windows line endings, and ends with a NUL character.
    data = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le")
    # The clipboard must be owned by a window, although that need not be visible. This one is of the
    # built-in class STATIC, and has no title, style, position, size or parent.
    window = ctypes.c_void_p(
        _user32.CreateWindowExW(0, "STATIC", None, 0, 0, 0, 0, 0, None, None, None, None)
    )
    try:
        for _ in range(_CLIPBOARD_ATTEMPTS):  # Another program may have it open for a moment.
            if _user32.OpenClipboard(window):
                try:
                    return _fill_open_clipboard(data)
                finally:
                    _user32.CloseClipboard()
            time.sleep(_CLIPBOARD_RETRY_SECONDS)
        return False
    finally:
        _user32.DestroyWindow(window)


def _fill_open_clipboard(data: bytes) -> bool:
    memory = ctypes.c_void_p(_kernel32.GlobalAlloc(_GMEM_MOVEABLE, ctypes.c_size_t(len(data))))
    address = _kernel32.GlobalLock(memory)
    if not address:
        return False
    ctypes.memmove(address, data, len(data))
    _kernel32.GlobalUnlock(memory)
    return bool(_user32.EmptyClipboard() and _user32.SetClipboardData(_CF_UNICODETEXT, memory))


def _handle(fd: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(fd))
