"""The few calls to Windows that Python's own modules lack."""

import ctypes
import sys
import time
from ctypes import wintypes

assert sys.platform == "win32"
import msvcrt  # noqa: E402

_KEY_EVENT, _ALT = 1, 0x12
_UNICODE_TEXT, _MOVEABLE = 13, 2
_CLIPBOARD_TRIES = 10

_kernel, _user = ctypes.WinDLL("kernel32"), ctypes.WinDLL("user32")
_kernel.GlobalAlloc.restype = _kernel.GlobalLock.restype = ctypes.c_void_p
_user.SetClipboardData.restype = _user.CreateWindowExW.restype = ctypes.c_void_p


class _InputRecord(ctypes.Structure):
    """As laid out for a key event."""

    _fields_ = (
        ("kind", wintypes.WORD),
        ("down", wintypes.BOOL),
        ("repeats", wintypes.WORD),
        ("key", wintypes.WORD),
        ("scan", wintypes.WORD),
        ("char", wintypes.WORD),
        ("modifiers", wintypes.DWORD),
    )


def is_console(descriptor: int) -> bool:
    return bool(_kernel.GetConsoleMode(_handle(descriptor), ctypes.byref(wintypes.DWORD())))


def pressed_keys(descriptor: int) -> list[tuple[str, int]]:
    """The character and the virtual key of each press that is waiting.

    msvcrt's getwch gives the same code for à as for the first half of an arrow.
    """
    handle, count, record, keys = _handle(descriptor), wintypes.DWORD(), _InputRecord(), []
    while _kernel.GetNumberOfConsoleInputEvents(handle, ctypes.byref(count)) and count.value:
        if not _kernel.ReadConsoleInputW(handle, ctypes.byref(record), 1, ctypes.byref(count)):
            break
        # A character typed as a number with Alt held comes when Alt is let go.
        if record.kind == _KEY_EVENT and (record.down or record.key == _ALT):
            keys += [(chr(record.char), record.key)] * max(record.repeats, 1)
    return keys


def set_clipboard(text: str) -> bool:
    data = text.replace("\n", "\r\n").encode("utf-16-le") + b"\0\0"
    # The clipboard must have a window for its owner, though none need be shown.
    window = ctypes.c_void_p(_user.CreateWindowExW(0, "STATIC", None, 0, 0, 0, 0, 0, *[None] * 4))
    try:
        for _ in range(_CLIPBOARD_TRIES):  # Another program may have it open for a moment.
            if _user.OpenClipboard(window):
                return _fill_clipboard(data)
            time.sleep(0.05)
        return False
    finally:
        _user.DestroyWindow(window)


def _fill_clipboard(data: bytes) -> bool:
    try:
        memory = ctypes.c_void_p(_kernel.GlobalAlloc(_MOVEABLE, ctypes.c_size_t(len(data))))
        if not (place := _kernel.GlobalLock(memory)):
            return False
        ctypes.memmove(place, data, len(data))
        _kernel.GlobalUnlock(memory)
        return bool(_user.EmptyClipboard() and _user.SetClipboardData(_UNICODE_TEXT, memory))
    finally:
        _user.CloseClipboard()


def _handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))
