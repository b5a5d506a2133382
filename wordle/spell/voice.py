"""Saying a word aloud with the system's own voice."""

import os
import re
import shutil
import subprocess
import sys
from threading import Thread

from wordle.core.translation import _

_WORDS_PER_MINUTE = "140"  # This is slower than usual, as dictation is.
_SECONDS_TO_FAIL = 0.3  # A voice that cannot work has usually said so by then.
_WINDOWS_SCRIPT = (
    "Add-Type -AssemblyName System.Speech; "
    "$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$voice.SelectVoiceByHints('NotSet', 'NotSet', 0, $env:WORDLE_VOICE_LANG); "
    "$voice.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())"
)


def find_voice(lang: str) -> list[str] | None:
    """Return a command that speaks its standard input, if the system has one."""
    if sys.platform == "win32":
        name, *arguments = "powershell", "-NoProfile", "-Command", _WINDOWS_SCRIPT
    elif sys.platform == "darwin":
        name, *arguments = "say", "-r", _WORDS_PER_MINUTE
    else:
        name, *arguments = "espeak-ng", "-v", lang, "-s", _WORDS_PER_MINUTE, "-b", "1", "--stdin"
    path = shutil.which(name)
    return None if path is None else [path, *arguments]


def check_voice() -> list[str]:
    """Name the voice, or say how to get one."""
    command = find_voice("en")
    if command is not None:
        return [command[0]]
    return [
        _("There is no voice to say spelling words aloud."),
        _("To get one on Debian or Ubuntu: {command}").format(command="sudo apt install espeak-ng"),
    ]


class Voice:
    """Speaks in the background. If it fails, it stays silent from then on."""

    def __init__(self, tag: str, is_wanted: bool) -> None:
        self._lang = tag.replace("_", "-").lower()
        self._command = find_voice(self._lang) if is_wanted else None
        self.has_failed = False
        self._process: subprocess.Popen[bytes] | None = None
        self._listener: Thread | None = None
        self._is_checked = False

    @property
    def works(self) -> bool:
        """Whether there is a voice, and it has not failed."""
        return self._command is not None and not self.has_failed

    def say(self, text: str) -> None:
        """Start to say this, in place of whatever is being said."""
        self.stop()
        if self._command is None or self.has_failed:
            return
        try:
            self._process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                env=os.environ | {"WORDLE_VOICE_LANG": self._lang},
            )
        except OSError:
            self.has_failed = True
            return
        # Text in double square brackets would be a command to espeak-ng and to say.
        data = re.sub(r"[\[\]]", " ", text).encode()
        self._listener = Thread(target=self._listen, args=(self._process, data), daemon=True)
        self._listener.start()

    def check_once(self) -> None:
        """Give the voice a moment to fail, if this is the first time that it matters."""
        if self._listener is not None and not self._is_checked:
            self._is_checked = True
            self._listener.join(_SECONDS_TO_FAIL)

    def stop(self) -> None:
        """Stop speaking."""
        process, self._process = self._process, None
        if process is not None:
            process.kill()

    def _listen(self, process: "subprocess.Popen[bytes]", data: bytes) -> None:
        _output, errors = process.communicate(data)
        # Without a sound device, espeak-ng prints an error but still reports success.
        has_failed = process.returncode != 0 or re.search(rb"(?m)^error:", errors)
        if has_failed and process is self._process:
            self.has_failed = True
