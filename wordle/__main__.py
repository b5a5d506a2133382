"""Where `wordle` and `python -m wordle` begin."""

import gc
import sys


def main() -> None:
    # Imports make many objects and no garbage, so collecting often only delays the first frame.
    gc.set_threshold(100_000)
    try:
        from wordle.cli.main import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
