"""The fixtures that are available to every test."""

import gc
import os
import signal
import subprocess
import sys

import pytest
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from support import require_tools, skip_or_fail

from wordle.core.translation import use_catalogue
from wordle.lexicon.languages import CATALOGUE_FOLDER

# These would let the user's own preferences, terminal or desktop affect a test.
_USER_VARIABLES = (
    "WORDLE_THEME WORDLE_KEYBOARD WORDLE_HARD NO_COLOR FORCE_COLOR COLORTERM WT_SESSION COLUMNS "
    "LINES DISPLAY WAYLAND_DISPLAY TMUX TMUX_PANE WSL_DISTRO_NAME "
    "STY XTERM_VERSION LC_ALL LC_MESSAGES LANGUAGE WORDLE_MESSAGES"
)


# A shell starts a background job with Ctrl-C ignored, and every child would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# The command does the same. The solver makes many objects and little garbage, so frequent
# collections would only slow it down.
gc.set_threshold(100_000)


def pytest_configure(config):
    """Compile any catalogue that has changed since the package was installed."""
    for path in CATALOGUE_FOLDER.glob("*/LC_MESSAGES/*.po"):
        compiled = path.with_suffix(".mo")
        if not compiled.exists() or compiled.stat().st_mtime < path.stat().st_mtime:
            with path.open("rb") as source, compiled.open("wb") as target:
                write_mo(target, read_po(source))


def pytest_itemcollected(item):
    """Mark a test as slow if it needs a terminal, an X server or a particular dictionary."""
    if {"window", "tmux", "display", "use_provider", "no_enchant"} & set(item.fixturenames):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the user's settings, or reaches their games, spelling lists or clipboard."""
    for name in _USER_VARIABLES.split():
        monkeypatch.delenv(name, raising=False)
    # Without cached bytecode, every process that a test starts would compile the whole program.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    # Over SSH, the program does not use pbcopy or clip.exe, which would reach the real clipboard.
    monkeypatch.setenv("SSH_CONNECTION", "test")
    monkeypatch.setenv("WORDLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ENCHANT_CONFIG_DIR", str(tmp_path / "enchant"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    (tmp_path / "enchant").mkdir()
    use_catalogue(None)


@pytest.fixture
def use_provider(tmp_path):
    """Make enchant use one of its providers for a language, in the processes that a test starts.

    This has no effect on `support.invoke`, because enchant reads its settings once in a process.
    """

    def use(name, lang="en_US"):
        (tmp_path / "enchant" / "enchant.ordering").write_text(f"{lang}:{name}\n")
        probe = f"import enchant; print(enchant.Dict({lang!r}).provider.name)"
        found = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True)
        if found.stdout.strip() != name:
            skip_or_fail(f"enchant with {name} for {lang}")

    return use


@pytest.fixture(params=["aspell", "hunspell"])
def provider(request, use_provider):
    """Run the test once with each of enchant's two usual providers."""
    use_provider(request.param)
    return request.param


@pytest.fixture
def no_enchant(monkeypatch, tmp_path):
    """Hide the enchant library from the processes that the test starts."""
    monkeypatch.setenv("PYENCHANT_LIBRARY_PATH", str(tmp_path / "no-such-library"))


@pytest.fixture
def write(tmp_path):
    """Return a function that writes text or bytes to a temporary file, and returns its path."""

    def write_file(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return str(path)

    return write_file


@pytest.fixture
def display(monkeypatch):
    """Start a private X server, and point DISPLAY at it."""
    require_tools("Xvfb")
    read_end, write_end = os.pipe()
    command = ["Xvfb", "-displayfd", str(write_end), "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, pass_fds=[write_end], stderr=subprocess.DEVNULL) as server:
        os.close(write_end)
        with open(read_end) as number:
            monkeypatch.setenv("DISPLAY", f":{number.readline().strip()}")
        yield
        server.terminate()


@pytest.fixture
def tmux(tmp_path_factory):
    """Return a function that runs a command on a private tmux server."""
    require_tools("tmux")
    socket = tmp_path_factory.mktemp("t") / "s"

    def run_tmux(*arguments):
        command = ["tmux", "-u", "-f", os.devnull, "-S", socket, *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8").stdout

    yield run_tmux
    run_tmux("kill-server")


@pytest.fixture
def window():
    """Return a function that starts a command in an emulated terminal window."""
    pytest.importorskip("termios", reason="needs a POSIX pty")
    from emulator import Window

    opened = []

    def open_window(*command, **options):
        opened.append(Window(*command, **options))
        return opened[-1]

    yield open_window
    for each in opened:
        each.close()


@pytest.fixture
def set_clock(time_machine):
    """Return a function that sets the local time, for commands that run in this process."""

    def set_to(now):
        time_machine.move_to(now.timestamp(), tick=True)
        return now

    return set_to
