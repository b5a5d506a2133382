"""The game's figures: start-up, and large files."""

import json
import subprocess
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from measure import (
    IMPORT_CLICK,
    WORDLE,
    compare_speed,
    report,
    run_to_exit,
    run_to_first_frame,
    short_baseline,
    use_new_history,
    write_random_words,
)

compare_first_frames = partial(compare_speed, repeats=41, run=run_to_first_frame)


def play(code, guesses):
    typed = "".join(f"{guess}\n" for guess in guesses)
    subprocess.run([WORDLE, "play", code], input=typed, capture_output=True, text=True, check=True)


def write_export(count):
    """Write an export with many copies of one real game. A tenth of them are dailies."""
    use_new_history()
    play("CK6J3JA", ["crane", "speed", "abide"])
    export = json.loads(run_to_exit(WORDLE, "export").output)
    [game] = export.pop("games")
    path = Path.home() / f"export-{count}.json"
    with path.open("w") as file:
        file.write(json.dumps(export).removesuffix("}") + ', "games": [')
        for number in range(count):
            day = str(date.today() - timedelta(days=number // 10 + 1))
            copy = game | {"id": f"{number:016x}", "kind": "random", "begun": day}
            copy |= {"started": game["started"] - number, "ended": game["ended"] - number}
            if number % 10 == 0:
                copy |= {"id": day, "kind": "daily", "day": day}
            separator = "," if number > 0 else ""
            file.write(separator + json.dumps(copy))
        file.write("]}")
    return path


def import_games(count, repeats=1):
    """Import this many games into a new history, and return the run with the median time."""
    path = write_export(count)
    runs = []
    for _ in range(repeats):
        use_new_history()
        runs.append(run_to_exit(WORDLE, "import", path))
    runs.sort(key=lambda run: run.seconds)
    return runs[len(runs) // 2]


def report_growth(name, small, large):
    note = f"{small.seconds:.2f} s, {large.seconds:.2f} s"
    # Linear growth gives almost 10, so the target is a little higher, to allow for noise.
    report(name, large.seconds / small.seconds, 12, "{:.2f}x", note)


def start_up(options):
    if options.released:
        print("\nThe first frame, against that of 1.2.0")
        for command in ("daily", "play"):
            use_new_history()
            released = partial(run_to_first_frame, options.released, command)
            compare_first_frames(command, [command], released, 1.1)

    print("\nThe first frame with translated messages, against English")
    english = partial(run_to_first_frame, WORDLE, "play")
    in_russian = partial(run_to_first_frame, env={"LANGUAGE": "ru"})
    compare_first_frames("play, in Russian", ["play"], english, 1.1, run=in_russian)

    print('\nWith 40,000 games, against python -c "import click"')
    import_games(40_000)
    baseline = partial(run_to_exit, *IMPORT_CLICK)
    for command in ("daily", "play", "play --adversary", "daily --lang pl"):
        compare_first_frames(f"The first frame of {command}", command.split(), baseline, None)
    compare_speed("stats", ["stats"], short_baseline(IMPORT_CLICK), None)


def sizes(options):
    print("\nTen times the size, against the smaller")
    small, large = import_games(40_000, repeats=7), import_games(400_000, repeats=3)
    report_growth("import, 40,000 and 400,000 games", small, large)
    use_new_history()
    files = [write_random_words(count, 8) for count in (100_000, 1_000_000)]
    for command in (["play"], ["solve", "--json"]):
        small, large = (run_to_exit(WORDLE, *command, "--words", file) for file in files)
        report_growth(f"{command[0]}, 100,000 and 1,000,000 words", small, large)
        report("  memory", large.peak_mib, 1024, "{:.0f} MiB")
