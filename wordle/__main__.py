"""Where `wordle` and `python -m wordle` begin."""

import gc
import os
import sys


def main() -> None:
    # Imports make many objects and no garbage, so collecting often only delays the first frame.
    gc.set_threshold(100_000)
    # numpy would start a thread for each core, for linear algebra that the solver never uses.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from wordle.cli.main import run

        sys.exit(run())
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # Or Python would search all that the solver remembers for garbage, on leaving.


if __name__ == "__main__":
    main()
