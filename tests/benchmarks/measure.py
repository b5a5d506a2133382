"""Timing whole processes against a baseline, with their peak memory. POSIX only."""

import os
import pty
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median

WORDLE = str(Path(sys.executable).with_name("wordle"))
CLICK = "import click"
NUMPY = "import click, numpy"


@dataclass(frozen=True)
class Run:
    seconds: float
    mib: float = 0.0
    output: str = ""


@dataclass(frozen=True)
class Figures:
    ratio: float
    seconds: float
    mib: float
    output: str


def to_exit(*command):
    start = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as child:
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


def compare(arguments, baseline, repeats, how=to_exit):
    """The median ratio, with the two commands taking turns. A first run warms the caches."""
    pairs = [
        (how(WORDLE, *arguments), to_exit(sys.executable, "-c", baseline))
        for _ in range(repeats + 1)
    ][1:]
    ratio = median(run.seconds / base.seconds for run, base in pairs)
    runs = [run for run, _ in pairs]
    seconds, mib = median(run.seconds for run in runs), max(run.mib for run in runs)
    return Figures(ratio, seconds, mib, runs[0].output)
