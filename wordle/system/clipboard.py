"""Putting text on the clipboard, and being honest about whether that worked."""

import base64
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from wordle.system.console import can_redraw

_TIMEOUT_SECONDS = 2
_COPIED = "Grid copied to the clipboard."
_SCREEN_CHUNK = 76


@dataclass(frozen=True)
class Tool:
    command: tuple[str, ...]
    encoding: str = "utf-8"
    confirms: bool = True  # Whether its success means that the clipboard has the text.

    @property
    def name(self) -> str:
        return self.command[0]


def copy(text: str) -> str:
    """Try each way in turn, and return a sentence on what happened."""
    if sys.platform == "win32" and is_native():
        from wordle.system.win32 import set_clipboard

        if set_clipboard(text):
            return _COPIED
    for tool in tools():
        if _run(tool, text):
            if tool.confirms:
                return _COPIED
            return "Grid sent to tmux's paste buffer, and on to your terminal."
    # OSC 52 asks the terminal itself, so it gets out of SSH. No answer ever comes.
    for stream in (sys.stdout, sys.stderr):
        if can_redraw(stream):
            stream.write(_osc_52(text))
            stream.flush()
            return "Grid sent to your terminal's clipboard; some terminals ignore that."
    return "No clipboard could be reached. See `wordle doctor`."


def is_native() -> bool:
    """Whether Windows's own clipboard is the player's, as it is not over SSH."""
    return sys.platform == "win32" and not os.environ.get("SSH_CONNECTION")


def tools() -> list[Tool]:
    """The installed tools that suit this desktop, best first."""
    return [tool for tool in _suitable() if shutil.which(tool.name)]


def install_advice() -> str:
    if os.environ.get("SSH_CONNECTION") or sys.platform != "linux":
        return "From here, only your terminal can reach your clipboard."
    if os.environ.get("WAYLAND_DISPLAY"):
        return "Install wl-clipboard."
    if os.environ.get("DISPLAY"):
        return "Install xclip or xsel."
    return "No display here. On a Linux desktop, install wl-clipboard or xclip."


def _osc_52(text: str) -> str:
    request = f"\x1b]52;c;{base64.b64encode(text.encode()).decode()}\a"
    if "STY" not in os.environ:
        return request
    # GNU screen swallows it, but passes on short pieces that are wrapped as device controls.
    pieces = (request[at : at + _SCREEN_CHUNK] for at in range(0, len(request), _SCREEN_CHUNK))
    return "".join(f"\x1bP{piece}\x1b\\" for piece in pieces)


def _suitable() -> Iterator[Tool]:
    env = os.environ
    # Over SSH, these two would fill the clipboard of the far machine.
    if not env.get("SSH_CONNECTION"):
        if sys.platform == "darwin":
            yield Tool(("pbcopy",))
        if env.get("WSL_DISTRO_NAME"):
            yield Tool(("clip.exe",), encoding="utf-16-le")
    if env.get("WAYLAND_DISPLAY"):
        yield Tool(("wl-copy",))
    if env.get("DISPLAY"):
        yield Tool(("xclip", "-selection", "clipboard"))
        yield Tool(("xsel", "--clipboard", "--input"))
    if env.get("TMUX"):  # By default tmux drops a program's own OSC 52, but sends one for -w.
        yield Tool(("tmux", "load-buffer", "-w", "-"), confirms=False)


def _run(tool: Tool, text: str) -> bool:
    # The X11 and Wayland tools stay behind to serve the text. With a session of their own they
    # outlive the terminal, and with no hold on our output they keep no reader of it waiting.
    try:
        done = subprocess.run(
            tool.command,
            input=text.encode(tool.encoding),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | ({"LC_ALL": "en_US.UTF-8"} if tool.name == "pbcopy" else {}),
            start_new_session=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0
