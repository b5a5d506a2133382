"""Print every speed, memory and solver figure beside its target.

    python tests/benchmarks/run.py [PART]... [--lists FOLDER] [--released WORDLE]

The exit status is 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

import coach_figures
import game_figures
import history_figures
import league_figures
import solver_figures
from measure import WORDLE, missed_targets, run_to_exit

# Each part of the benchmark, with the options that it cannot run without.
REQUIRED_OPTIONS = {
    game_figures.start_up: [],
    game_figures.sizes: [],
    history_figures.syncing: [],
    coach_figures.after_a_game: [],
    coach_figures.progress: [],
    solver_figures.suggestions: [],
    solver_figures.bundled_lists: [],
    solver_figures.public_lists: ["lists"],
    solver_figures.given_opener: ["lists"],
    solver_figures.blind: ["lists"],
    solver_figures.thorough: ["lists"],
    solver_figures.against_release: ["lists", "released"],
    # This is last, because it needs much memory, and a child's peak starts at its parent's.
    league_figures.league: [],
}
PARTS = {part.__name__: part for part in REQUIRED_OPTIONS}


def isolate_environment(folder):
    for name in list(os.environ):
        if name.startswith(("WORDLE_", "XDG_", "LC_", "LANG", "PYTHONDONTWRITEBYTECODE")):
            del os.environ[name]
    # HOME is set instead of WORDLE_HOME, so that finding the data folder is timed too.
    os.environ |= {"HOME": folder, "ENCHANT_CONFIG_DIR": folder}
    os.environ |= {"TERM": "xterm-256color", "LANG": "C.UTF-8"}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--lists", type=Path, help="a folder with the public games' word lists")
    parser.add_argument("--released", metavar="WORDLE", help="the installed command of 1.2.0")
    options = parser.parse_args()
    available = [
        part.__name__
        for part, required in REQUIRED_OPTIONS.items()
        if all(getattr(options, name) for name in required)
    ]
    for name in options.parts:
        if name not in available:
            parser.error(f"{name} is not a part, or it needs --lists or --released")

    with tempfile.TemporaryDirectory() as folder:
        isolate_environment(folder)
        print(*run_to_exit(WORDLE, "doctor").output.splitlines()[:3], sep="\n")
        for name in options.parts or available:
            PARTS[name](options)
    print(f"\nTargets missed: {len(missed_targets)}")
    sys.exit(1 if missed_targets else 0)


if __name__ == "__main__":
    main()
