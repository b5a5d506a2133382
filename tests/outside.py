"""Running the command as a separate process. This imports nothing from the program."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
COMMAND = [sys.executable, "-m", "wordle"]


def run(*arguments, typed="", env=None, status=0, **options):
    """Run the command in a new process, which must exit with the given status.

    `typed` is the input: bytes, or text with a comma for each Enter.
    """
    if isinstance(typed, str):
        lines = typed.split(",") if typed else []
        typed = "".join(f"{line}\n" for line in lines).encode()
    result = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=300,
        **options,
    )
    result.stdout = result.stdout.decode(errors="replace").replace("\r\n", "\n")
    result.stderr = result.stderr.decode(errors="replace").replace("\r\n", "\n")
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == status, result.stderr
    return result


def run_json(*arguments, **options):
    """Run the command with --json, and return its parsed output."""
    return json.loads(run(*arguments, "--json", **options).stdout)
