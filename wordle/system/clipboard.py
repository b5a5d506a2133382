"""Putting text on the clipboard, and being honest about whether that worked."""

import base64
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass

_TIMEOUT_SECONDS = 2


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
    for tool in tools():
        if _run(tool, text):
            if tool.confirms:
                return "Grid copied to the clipboard."
            return "Grid sent to tmux's paste buffer, and on to your terminal."
    # OSC 52 asks the terminal itself, so it gets out of SSH. No answer ever comes.
    for stream in (sys.stdout, sys.stderr):
        if stream.isatty() and os.environ.get("TERM") != "dumb":
            stream.write(f"\x1b]52;c;{base64.b64encode(text.encode()).decode()}\a")
            stream.flush()
            return "Grid sent to your terminal's clipboard; some terminals ignore that."
    return "No clipboard could be reached. See `wordle doctor`."


def tools() -> list[Tool]:
    """The installed tools that suit this desktop, best first."""
    return [tool for tool in _suitable() if shutil.which(tool.name)]


def install_advice() -> str:
    if os.environ.get("WAYLAND_DISPLAY"):
        return "Install wl-clipboard."
    if os.environ.get("DISPLAY"):
        return "Install xclip or xsel."
    return "No display here. On a Linux desktop, install wl-clipboard or xclip."


def _suitable() -> Iterator[Tool]:
    env = os.environ
    # Over SSH, these two would fill the clipboard of the far machine.
    if not env.get("SSH_CONNECTION"):
        if sys.platform == "darwin":
            yield Tool(("pbcopy",))
        if sys.platform == "win32" or env.get("WSL_DISTRO_NAME"):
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
