"""Running the real command. Nothing here knows the program's insides."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
COMMAND = [sys.executable, "-m", "wordle"]


def run(*arguments, typed="", env=None, status=0, **options):
    """Run the real command. `typed` is bytes, or text with a comma for each Enter."""
    data = (
        typed if isinstance(typed, bytes) else (typed and typed + ",").replace(",", "\n").encode()
    )
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=data,
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=300,
        **options,
    )
    done.stdout, done.stderr = (
        data.decode(errors="replace").replace("\r\n", "\n") for data in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr, done.stderr
    assert done.returncode == status, done.stderr
    return done


def run_json(*arguments, **options):
    return json.loads(run(*arguments, "--json", **options).stdout)
