"""The history's figures: what syncing adds to start-up."""

import os
import tempfile
from functools import partial
from pathlib import Path

from game_figures import compare_first_frames, import_games
from measure import WORDLE, compare_speed, run_to_exit, run_to_first_frame, use_new_history


def syncing(options):
    print("\nWith 4,000 games synced from three computers, against the same without settings")
    folder = tempfile.mkdtemp(dir=Path.home())
    no_settings = {"XDG_CONFIG_HOME": tempfile.mkdtemp(dir=Path.home())}
    os.environ["XDG_CONFIG_HOME"] = tempfile.mkdtemp(dir=Path.home())
    baseline = partial(run_to_first_frame, WORDLE, "daily", env=no_settings)

    import_games(4_000)
    run_to_exit(WORDLE, "config", "copy", "false")
    compare_first_frames("daily, with only a settings file", ["daily"], baseline, None)
    for _ in range(2):
        run_to_exit(WORDLE, "sync", folder)
        use_new_history()
    run_to_exit(WORDLE, "sync")
    compare_first_frames("daily, with nothing new to read", ["daily"], baseline, None)

    def run_after_a_change(*command):
        theirs = min(Path(folder).iterdir(), key=os.path.getctime)
        theirs.touch()
        return run_to_first_frame(*command)

    compare_speed("daily, with a file to read", ["daily"], baseline, None, run=run_after_a_change)
    del os.environ["XDG_CONFIG_HOME"]
