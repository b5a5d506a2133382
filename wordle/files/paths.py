"""Where the player's files are, and how to replace one without risking what it holds."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wordle.core.translation import _
from wordle.errors import WordleError

_APP_NAME = "console-wordle"
_HISTORY_NAME = "history.sqlite3"


def history_path() -> Path:
    """Return the path of the history database, which may not exist yet."""
    if sys.platform == "darwin" and not os.environ.get("WORDLE_HOME"):
        return _macos_history_path()
    return _user_folder("data", "XDG_DATA_HOME", "~/.local/share") / _HISTORY_NAME


def settings_path() -> Path:
    """Return the path of the settings file, which may not exist yet."""
    return _user_folder("config", "XDG_CONFIG_HOME", "~/.config") / "config.toml"


def cache_folder() -> Path:
    """Return the folder for results that can be calculated again."""
    folder = _user_folder("cache", "XDG_CACHE_HOME", "~/.cache")
    # WORDLE_HOME also holds the history and the settings, so there the cache gets a subfolder.
    return folder / "cache" if os.environ.get("WORDLE_HOME") else folder


def _user_folder(kind: str, xdg_variable: str, xdg_default: str) -> Path:
    """Return our folder of one kind, "data", "config" or "cache". WORDLE_HOME replaces them all."""
    home = os.environ.get("WORDLE_HOME")
    if home:
        return Path(os.path.expanduser(home))
    # Importing platformdirs would add a tenth to the start-up time, so Linux does without it.
    base = os.environ.get(xdg_variable) or os.path.expanduser(xdg_default)
    if sys.platform == "linux" and os.path.isabs(base):
        return Path(base, _APP_NAME)
    import platformdirs

    find_folder = {
        "data": platformdirs.user_data_dir,
        "config": platformdirs.user_config_dir,
        "cache": platformdirs.user_cache_dir,
    }[kind]
    return Path(find_folder(_APP_NAME, appauthor=False))


def _macos_history_path() -> Path:
    # Only some versions of platformdirs obey XDG_DATA_HOME on macOS. Upgrading that library must
    # not hide the history, so both places are checked, and the file used most recently wins.
    bases = [os.path.expanduser("~/Library/Application Support"), os.environ.get("XDG_DATA_HOME")]
    paths = [Path(base, _APP_NAME, _HISTORY_NAME) for base in bases if base]
    existing = [path for path in paths if path.exists()]
    return max(existing, key=os.path.getmtime, default=paths[0])


@contextmanager
def draft_file(path: Path, permissions_from: Path) -> Iterator[Path]:
    """Create an empty file to fill and then rename. It is deleted if it is still there afterwards.

    It gets the permissions of another file before anything is written to it, so that private data
    is never readable by other users.
    """
    path.unlink(missing_ok=True)
    try:
        if permissions_from.exists():
            path.touch(mode=stat.S_IRUSR | stat.S_IWUSR)
            permissions = stat.S_IMODE(permissions_from.stat().st_mode)
            # We have to fill the draft, even if the other file is read-only.
            path.chmod(permissions | stat.S_IWUSR)
        else:
            path.touch()
        yield path
    finally:
        path.unlink(missing_ok=True)


def draft_name(path: Path) -> Path:
    """Return a name beside the file that no other process will use for its draft."""
    return path.with_name(f"{path.name}.{os.getpid()}.new")


def write_durably(path: Path, chunks: Iterable[bytes]) -> None:
    """Write a file, and wait until the data has reached the disk."""
    with path.open("wb") as file:
        file.writelines(chunks)
        file.flush()
        os.fsync(file.fileno())


def replace_file(path: Path, chunks: Iterable[bytes]) -> None:
    """Replace a file's contents in one step, keeping its permissions and any link to it."""
    try:
        if path.exists() and not path.is_file():
            # A pipe or a device cannot be replaced, so it is written to directly.
            with path.open("wb") as stream:
                stream.writelines(chunks)
            return
        target = Path(os.path.realpath(path))
        with draft_file(draft_name(target), permissions_from=target) as draft:
            write_durably(draft, chunks)
            draft.replace(target)
    except OSError as error:
        message = _("Cannot write {path}: {reason}.")
        raise WordleError(message.format(path=path, reason=error.strerror)) from error
