"""Where the player's files are."""

import os
import sys
from pathlib import Path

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
