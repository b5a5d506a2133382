"""Where the player's files are."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from wordle.errors import WordleError

_APP = "console-wordle"


def history_path() -> Path:
    path = _folder("data", "XDG_DATA_HOME", "~/.local/share") / "history.sqlite3"
    if sys.platform != "darwin" or os.environ.get("WORDLE_HOME"):
        return path
    # Only some versions of platformdirs obey XDG_DATA_HOME on macOS. A history must not be lost
    # to an upgrade, so it is looked for in both places.
    bases = (os.path.expanduser("~/Library/Application Support"), os.environ.get("XDG_DATA_HOME"))
    paths = [Path(base, _APP, path.name) for base in bases if base]
    return max(filter(Path.exists, paths), key=os.path.getmtime, default=paths[0])


def settings_path() -> Path:
    return _folder("config", "XDG_CONFIG_HOME", "~/.config") / "config.toml"


def cache_folder() -> Path:
    folder = _folder("cache", "XDG_CACHE_HOME", "~/.cache")
    return folder / "cache" if os.environ.get("WORDLE_HOME") else folder


def _folder(kind: str, variable: str, default: str) -> Path:
    if home := os.environ.get("WORDLE_HOME"):
        return Path(os.path.expanduser(home))
    # Loading platformdirs takes a tenth of the start-up, so the commonest case does without.
    base = os.environ.get(variable) or os.path.expanduser(default)
    if sys.platform == "linux" and os.path.isabs(base):
        return Path(base, _APP)
    import platformdirs

    return Path(getattr(platformdirs, f"user_{kind}_dir")(_APP, appauthor=False))


def replace_file(path: Path, lines: Iterable[str]) -> None:
    """Until the new text is all on the disk, the old one stays."""
    is_stream = path.exists() and not path.is_file()  # Such as a pipe, which must stay one.
    target = path if is_stream else path.resolve()
    draft = target if is_stream else target.with_name(f"{target.name}.{os.getpid()}.new")
    try:
        with draft.open("w", encoding="utf-8", newline="\n") as file:
            file.writelines(f"{line}\n" for line in lines)
            if not is_stream:
                file.flush()
                os.fsync(file.fileno())
        if not is_stream:
            draft.replace(target)
    except OSError as error:
        raise WordleError(f"Cannot write {path}: {error.strerror}.") from error
    finally:
        if not is_stream and draft.exists():
            draft.unlink()
