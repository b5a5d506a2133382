"""Copying text to the clipboard, and reporting truthfully whether that worked."""

import base64
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from wordle.core.translation import N_, _
from wordle.terminal.console import can_redraw

_TIMEOUT_SECONDS = 2  # A tool can hang if its display does not answer.
_COPIED = N_("Text copied to the clipboard.")
_GNU_SCREEN_CHUNK_SIZE = 76  # This is well below screen's limit on the length of a sequence.


@dataclass(frozen=True)
class ClipboardTool:
    """A program that copies its standard input.

    Attributes:
        command: The program and its arguments.
        encoding: The encoding that it expects.
        confirms: Whether its success proves that the text is on the clipboard.
    """

    command: tuple[str, ...]
    encoding: str = "utf-8"
    confirms: bool = True

    @property
    def name(self) -> str:
        """The name of the program."""
        return self.command[0]


def copy(text: str) -> str:
    """Try each way of copying in turn, and return a sentence that says what happened."""
    if sys.platform == "win32" and uses_windows_clipboard():
        from wordle.terminal.windows import set_clipboard

        if set_clipboard(text):
            return _(_COPIED)

    for tool in installed_tools():
        if _run_tool(tool, text):
            if tool.confirms:
                return _(_COPIED)
            return _("Text sent to tmux's paste buffer, and on to your terminal.")

    # The OSC 52 escape sequence asks the terminal itself to copy, so it also works over SSH. The
    # terminal does not reply, so there is no way to know whether it did.
    for stream in (sys.stdout, sys.stderr):
        if can_redraw(stream):
            stream.write(_osc_52_sequence(text))
            stream.flush()
            return _("Text sent to your terminal's clipboard; some terminals ignore that.")
    return _("No clipboard could be reached. See `wordle doctor`.")


def uses_windows_clipboard() -> bool:
    """Return whether this is Windows and the player is sitting at it, and not using SSH."""
    return sys.platform == "win32" and not os.environ.get("SSH_CONNECTION")


def installed_tools() -> list[ClipboardTool]:
    """Return the installed programs that suit this desktop, best first."""
    return [tool for tool in _suitable_tools() if shutil.which(tool.name)]


def install_advice() -> str:
    """Return a sentence on how to get a clipboard program for this desktop."""
    if os.environ.get("SSH_CONNECTION") or sys.platform != "linux":
        return _("From here, only your terminal can reach your clipboard.")
    if os.environ.get("WAYLAND_DISPLAY"):
        return _("Install wl-clipboard.")
    if os.environ.get("DISPLAY"):
        return _("Install xclip or xsel.")
    return _("There is no display here. On a Linux desktop, install wl-clipboard or xclip.")


def _osc_52_sequence(text: str) -> str:
    """Return the escape sequence that asks a terminal to put this text on the clipboard."""
    encoded_text = base64.b64encode(text.encode()).decode()
    sequence = f"\x1b]52;c;{encoded_text}\a"
    in_gnu_screen = "STY" in os.environ
    if not in_gnu_screen:
        return sequence
    # GNU screen drops the sequence, but passes on short pieces that are wrapped as device controls.
    starts = range(0, len(sequence), _GNU_SCREEN_CHUNK_SIZE)
    pieces = [sequence[start : start + _GNU_SCREEN_CHUNK_SIZE] for start in starts]
    return "".join(f"\x1bP{piece}\x1b\\" for piece in pieces)


def _suitable_tools() -> Iterator[ClipboardTool]:
    env = os.environ
    # Over SSH, these two would copy to the clipboard of the remote machine.
    if not env.get("SSH_CONNECTION"):
        if sys.platform == "darwin":
            yield ClipboardTool(("pbcopy",))
        if env.get("WSL_DISTRO_NAME"):
            yield ClipboardTool(("clip.exe",), encoding="utf-16-le")
    if env.get("WAYLAND_DISPLAY"):
        yield ClipboardTool(("wl-copy",))
    if env.get("DISPLAY"):
        yield ClipboardTool(("xclip", "-selection", "clipboard"))
        yield ClipboardTool(("xsel", "--clipboard", "--input"))
    if env.get("TMUX"):
        # By default tmux drops a program's own OSC 52 sequence, but with -w it sends one itself.
        yield ClipboardTool(("tmux", "load-buffer", "-w", "-"), confirms=False)


def _run_tool(tool: ClipboardTool, text: str) -> bool:
    env = dict(os.environ)
    if tool.name == "pbcopy":
        env["LC_ALL"] = "en_US.UTF-8"  # It takes the input's encoding from the locale.
    # The X11 and Wayland tools keep running to serve the text. A new session lets them outlive the
    # terminal, and discarding their output keeps them from holding our own output pipe open.
    try:
        process = subprocess.run(
            tool.command,
            input=text.encode(tool.encoding),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=env,
            start_new_session=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return process.returncode == 0
