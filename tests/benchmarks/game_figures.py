"""The game's figures: start-up, word files and a long history."""

import json
import subprocess
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from measure import (
    CLICK,
    WORDLE,
    importing,
    new_history,
    random_words,
    report,
    speed,
    to_exit,
    to_first_frame,
)


def export_of(count):
    """One real game's copies, a tenth of them as dailies. It is streamed, as the words are."""
    new_history()
    subprocess.run([WORDLE, "play", "CK6J3JA"], input=b"crane\nspeed\nabide\n", capture_output=True)
    export = json.loads(to_exit(WORDLE, "export").output)
    game = export.pop("games")[0]
    path = Path.home() / f"export-{count}.json"
    with path.open("w") as file:
        file.write(json.dumps(export)[:-1] + ', "games": [')
        for n in range(count):
            day = str(date.today() - timedelta(n // 10 + 1))
            copy = game | {"id": f"{n:016x}", "kind": "random", "begun": day}
            copy |= {"started": game["started"] - n, "ended": game["ended"] - n}
            if n % 10 == 0:
                copy |= {"id": day, "kind": "daily", "day": day}
            file.write("," * (n > 0) + json.dumps(copy))
        file.write("]}")
    return path


def imported(count):
    path = export_of(count)
    new_history()
    return to_exit(WORDLE, "import", path)


def growth(name, small, large, times):
    ratio = large.seconds / small.seconds
    report(name, ratio, times, "{:.2f}x", f"{small.seconds:.2f} s, {large.seconds:.2f} s")


def start_up(options):
    frames = partial(speed, repeats=41, how=to_first_frame)
    if options.released:
        print("\nFirst frame, against 1.0.0's")
        for command in ("daily", "play"):
            new_history()
            frames(command, [command], partial(to_first_frame, options.released, command), 1.1)
    print('\nWith 40,000 games, against python -c "import click"')
    imported(40_000)
    for arguments in (["daily"], ["play"], ["play", "--adversary"], ["daily", "--lang", "pl"]):
        frames(f"First frame of {' '.join(arguments)}", arguments, partial(to_exit, *CLICK), None)
    speed("stats", ["stats"], importing(CLICK), 5, repeats=11)


def sizes(options):
    print("\nTen times the size, against the smaller")
    growth("import, 40,000 and 400,000 games", imported(40_000), imported(400_000), 10)
    new_history()
    files = [random_words(count, 8) for count in (100_000, 1_000_000)]
    for command in (["play"], ["solve", "--json"]):
        small, large = (to_exit(WORDLE, *command, "--words", file) for file in files)
        growth(f"{command[0]}, 100,000 and 1,000,000 words", small, large, 10)
        report("  memory", large.mib, 1024, "{:.0f} MiB")
