"""Where `wordle` and `python -m wordle` begin."""

import gc
import sys


def main() -> None:
    try:
        # Imports make many objects and no garbage, so collecting only delays the first frame.
        gc.disable()
        from wordle.cli.main import run

        gc.freeze()
        gc.enable()
        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
