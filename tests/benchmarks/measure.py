"""Timing whole processes against a baseline, and reporting beside a target. POSIX only."""

import json
import os
import pty
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from string import ascii_lowercase

WORDLE = str(Path(sys.executable).with_name("wordle"))
CLICK = (sys.executable, "-c", "import click")
NUMPY = (sys.executable, "-c", "import click, numpy")

missed = []


@dataclass(frozen=True)
class Run:
    seconds: float
    mib: float = 0.0
    output: str = ""


def to_exit(*command):
    start = time.perf_counter()
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **streams) as child:
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    if status:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(seconds, usage.ru_maxrss * unit / 2**20, output.decode())


def to_first_frame(*command):
    """Until the 24th line, the last of a frame, has reached the terminal."""
    ours, theirs = pty.openpty()
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as child:
        os.close(theirs)
        seen = b""
        while b"\x1b[24;1H" not in seen:
            seen += os.read(ours, 65536)
        seconds = time.perf_counter() - start
        child.terminate()
        try:
            while os.read(ours, 65536):
                pass
        except OSError:  # How Linux reports the end.
            pass
    os.close(ours)
    return Run(seconds)


def afresh(*command):
    """With no first guess remembered."""
    os.environ["XDG_CACHE_HOME"] = tempfile.mkdtemp(dir=Path.home())
    return to_exit(*command)


def new_history():
    os.environ["XDG_DATA_HOME"] = tempfile.mkdtemp(dir=Path.home())


def report(name, value, target=None, shape="{:,}", note=""):
    if target is not None and value > target:
        missed.append(name)
        note += " MISSED"
    limit = "" if target is None else f"at most {shape.format(target)}"
    print(f"{name:<52}{shape.format(value):>10}  {limit:<17}{note}".rstrip(), flush=True)


def speed(name, arguments, baseline, target, mib=None, repeats=5, how=to_exit):
    """Reports the median ratio, with the two taking turns, and returns what wordle printed."""
    pairs = [(how(WORDLE, *arguments), baseline()) for _ in range(repeats)]
    runs = [run for run, _ in pairs]
    ratio = median(run.seconds / base.seconds for run, base in pairs)
    report(name, ratio, target, "{:.2f}x", f"{median(run.seconds for run in runs):.3f} s")
    if mib:
        report("  memory", max(run.mib for run in runs), mib, "{:.0f} MiB")
    return runs[0].output


def importing(command):
    """A baseline. It is so short that one run of it would be mostly noise."""
    return lambda: Run(median(to_exit(*command).seconds for _ in range(3)))


def bench(*arguments):
    return json.loads(to_exit(WORDLE, "bench", "--json", *arguments).output)


def random_words(count, length):
    """A file of distinct words. It is streamed, since a child's peak memory starts at ours."""
    path = Path.home() / f"random-{count}-{length}.txt"
    step, rng = 26**length // count, random.Random(0)
    with path.open("w") as file:
        for start in range(0, step * count, step):
            number = start + rng.randrange(step)
            file.write("".join(ascii_lowercase[number // 26**n % 26] for n in range(length)) + "\n")
    return path
