"""Timing whole processes against a baseline, and reporting each figure beside its target.

This works only on POSIX systems.
"""

import json
import os
import pty
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from string import ascii_lowercase

WORDLE = str(Path(sys.executable).with_name("wordle"))
IMPORT_CLICK = (sys.executable, "-c", "import click")
IMPORT_NUMPY = (sys.executable, "-c", "import click, numpy")

missed_targets = []


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_mib: float = 0.0
    output: str = ""


def run_to_exit(*command):
    """Time a command until it exits."""
    start = time.perf_counter()
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **streams) as child:
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"This command failed: {' '.join(map(str, command))}")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return Run(seconds, usage.ru_maxrss * bytes_per_unit / 2**20, output.decode())


def run_to_first_frame(*command, env=None):
    """Time a command until the 24th line, the last of a frame, has reached the terminal."""
    terminal, program_side = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], program_side)
    start = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | (env or {}), **streams) as child:
        os.close(program_side)
        output = b""
        while b"\x1b[24;1H" not in output:
            output += os.read(terminal, 65536)
        seconds = time.perf_counter() - start
        child.kill()
        with suppress(OSError):  # On Linux, the end of the output is an error.
            while os.read(terminal, 65536):
                pass
    os.close(terminal)
    return Run(seconds)


def run_without_cache(*command):
    """Time a command with an empty cache, so that it has no saved opener."""
    os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=Path.home())
    return run_to_exit(*command)


def use_new_history():
    os.environ["XDG_DATA_HOME"] = tempfile.mkdtemp(dir=Path.home())


def report(name, value, target=None, template="{:,}", note=""):
    """Print a figure, and record a miss if it is above its target."""
    if target is not None and value > target:
        missed_targets.append(name)
        note += " MISSED"
    limit = "" if target is None else f"at most {template.format(target)}"
    print(f"{name:<56}{template.format(value):>10}  {limit:<17}{note}".rstrip(), flush=True)


def compare_speed(name, arguments, baseline, target, max_mib=None, repeats=5, run=run_to_exit):
    """Run `wordle` and the baseline in turns, and report the median ratio of their times.

    Return what `wordle` printed.
    """
    pairs = [(run(WORDLE, *arguments), baseline()) for _ in range(repeats)]
    runs = [ours for ours, _ in pairs]
    ratio = median(ours.seconds / theirs.seconds for ours, theirs in pairs)
    report(name, ratio, target, "{:.2f}x", f"{median(each.seconds for each in runs):.3f} s")
    if max_mib:
        report("  memory", max(each.peak_mib for each in runs), max_mib, "{:.0f} MiB")
    return runs[0].output


def short_baseline(command):
    """Return a baseline for a command that is so short that one run would be mostly noise."""
    return lambda: Run(median(run_to_exit(*command).seconds for _ in range(3)))


def bench(*arguments):
    return json.loads(run_to_exit(WORDLE, "bench", "--json", *arguments).output)


def write_random_words(count, length):
    """Write a file of distinct words, and return its path.

    The words are never all in memory, because a child's peak memory starts at its parent's.
    """
    path = Path.home() / f"random-{count}-{length}.txt"
    rng = random.Random(0)
    step = 26**length // count
    with path.open("w") as file:
        for start in range(0, step * count, step):
            number = start + rng.randrange(step)
            letters = (ascii_lowercase[number // 26**place % 26] for place in range(length))
            file.write("".join(letters) + "\n")
    return path
