import os
import signal
import subprocess
import sys

import pytest
from support import missing, need

from wordle.core.translation import use_catalogue

_USERS_OWN = (
    "WORDLE_THEME WORDLE_KEYBOARD WORDLE_HARD NO_COLOR FORCE_COLOR COLORTERM WT_SESSION COLUMNS "
    "LINES DISPLAY WAYLAND_DISPLAY TMUX TMUX_PANE WSL_DISTRO_NAME "
    "STY XTERM_VERSION LC_ALL LC_MESSAGES LANGUAGE WORDLE_MESSAGES"
)


# A shell starts a background job with Ctrl-C ignored, and every child would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the user's settings, or reaches their games, spelling lists or clipboard."""
    for name in _USERS_OWN.split():
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("SSH_CONNECTION", "test")  # Keeps pbcopy and clip.exe out of it.
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ENCHANT_CONFIG_DIR", str(tmp_path / "enchant"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    (tmp_path / "enchant").mkdir()
    use_catalogue(None)


@pytest.fixture
def use_provider(tmp_path):
    """Make the real enchant use one of its providers for a language."""

    def use(name, lang="en_US"):
        (tmp_path / "enchant" / "enchant.ordering").write_text(f"{lang}:{name}\n")
        probe = f"import enchant; print(enchant.Dict({lang!r}).provider.name)"
        found = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True)
        if found.stdout.strip() != name:
            missing(f"enchant with {name} for {lang}")

    return use


@pytest.fixture(params=["aspell", "hunspell"])
def provider(request, use_provider):
    use_provider(request.param)
    return request.param


@pytest.fixture
def no_enchant(monkeypatch, tmp_path):
    monkeypatch.setenv("PYENCHANT_LIBRARY_PATH", str(tmp_path / "no-such-library"))


@pytest.fixture
def write(tmp_path):
    def write(content, name="words.txt"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(tmp_path / name)

    return write


@pytest.fixture
def display(monkeypatch):
    """An X server of this test's own."""
    need("Xvfb")
    ours, theirs = os.pipe()
    command = ["Xvfb", "-displayfd", str(theirs), "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, pass_fds=[theirs], stderr=subprocess.DEVNULL) as server:
        os.close(theirs)
        with open(ours) as number:
            monkeypatch.setenv("DISPLAY", f":{number.readline().strip()}")
        yield
        server.terminate()


@pytest.fixture
def tmux(tmp_path_factory):
    """Runs commands on a tmux server of this test's own."""
    need("tmux")
    socket = tmp_path_factory.mktemp("t") / "s"

    def tmux(*arguments):
        command = ["tmux", "-u", "-f", os.devnull, "-S", socket, *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8").stdout

    yield tmux
    tmux("kill-server")


@pytest.fixture
def window():
    """Opens real commands on ptys with emulated screens."""
    pytest.importorskip("termios", reason="needs a POSIX pty")
    from emulator import Window

    opened = []

    def window(*command, **options):
        opened.append(Window(*command, **options))
        return opened[-1]

    yield window
    for each in opened:
        each.close()
