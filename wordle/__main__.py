"""The entry point of `wordle` and `python -m wordle`."""

import gc
import os
import sys


def main() -> None:
    """Run the command line, and exit with its status."""
    # Loading modules or a large file makes many objects and no garbage, so collecting often, or
    # searching the older objects again, would only be a delay.
    gc.set_threshold(100_000, 100)
    # numpy would start a thread for each core, for linear algebra that the solver never uses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from wordle.cli import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        # This saves Python from searching the solver's large caches for garbage as it exits.
        gc.freeze()


if __name__ == "__main__":
    main()
