"""Print every speed, memory and solver figure beside its target.

    python tests/benchmarks/run.py [PART]... [--lists FOLDER] [--released WORDLE]

The exit status is 1 if a target is missed.
"""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from game_figures import sizes, start_up
from measure import WORDLE, missed, to_exit
from solver_figures import blind, bundled_lists, given_opener, public_lists, suggestions, thorough

NEED_LISTS = (public_lists, given_opener, blind, thorough)
PARTS = {part.__name__: part for part in (start_up, sizes, suggestions, bundled_lists, *NEED_LISTS)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--lists", type=Path, help="a folder with the public games' word lists")
    parser.add_argument("--released", metavar="WORDLE", help="the command of an installed 1.0.0")
    options = parser.parse_args()
    possible = [name for name, part in PARTS.items() if options.lists or part not in NEED_LISTS]
    if unknown := set(options.parts) - set(possible):
        parser.error(f"{min(unknown)} is no part, or needs --lists")
    with tempfile.TemporaryDirectory() as folder:
        for name in list(os.environ):
            if name.startswith(("WORDLE_", "XDG_", "PYTHONDONTWRITEBYTECODE")):
                del os.environ[name]
        # HOME and not WORDLE_HOME, so that finding the data folder is timed too.
        os.environ |= {"HOME": folder, "ENCHANT_CONFIG_DIR": folder, "TERM": "xterm-256color"}
        print(*to_exit(WORDLE, "doctor").output.splitlines()[:3], sep="\n")
        for name in options.parts or possible:
            PARTS[name](options)
    print(f"\nTargets missed: {len(missed)}")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
