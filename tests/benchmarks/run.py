"""Print every speed, memory and solver figure beside its target.

    python tests/benchmarks/run.py [--answers FILE --guesses FILE]

The files are the original game's 2,315 answers and 12,972 guesses. Without them, the rows
that need them are left out. The exit status is 1 if a target is missed.
"""

import argparse
import json
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from string import ascii_lowercase

from measure import CLICK, NUMPY, WORDLE, compare, to_exit, to_first_frame
from wordle.core.hard_mode import check_hard_mode
from wordle.system.database import default_path

from wordle import Clue, score

missed = []


def report(name, value, target=None, shape="{:,}", note=""):
    if target is not None and value > target:
        missed.append(name)
        note += " MISSED"
    limit = "" if target is None else f"at most {shape.format(target)}"
    print(f"{name:<52}{shape.format(value):>10}  {limit:<17}{note}".rstrip(), flush=True)


def speed(name, arguments, baseline, target, mib=None, repeats=5, how=to_exit):
    figures = compare(arguments, baseline, repeats, how)
    report(name, figures.ratio, target, "{:.2f}x", f"{figures.seconds:.3f} s")
    if mib:
        report("  memory", figures.mib, mib, "{:.0f} MiB")
    return figures.output


def bench(*arguments):
    return json.loads(to_exit(WORDLE, "bench", "--json", *arguments).output)


def fill_history(games):
    """One real game makes the file; the rest are its copies, a tenth of them as dailies."""
    code = to_exit(WORDLE, "challenge", "abide").output.strip()
    moves = b"crane\nspeed\nabide\n"
    subprocess.run([WORDLE, "play", "--code", code], input=moves, capture_output=True, check=True)
    days = (str(date.today() - timedelta(n // 10 + 1)) for n in range(1, games))
    rows = (
        (day, "daily", day, day, n + 1)
        if n % 10 == 0
        else (f"copy-{n}", "random", day, None, n + 1)
        for n, day in enumerate(days, 1)
    )
    with closing(sqlite3.connect(default_path())) as db, db:
        db.executemany(
            """INSERT INTO games SELECT ?, ?, lang, word_list, ?, answer, hard, ?, guesses, hints,
            given_up, ? FROM games WHERE ended = 1""",
            rows,
        )


def random_words(folder, count, length):
    """A file of distinct words. It is streamed, since a child's peak memory starts at ours."""
    path, total = folder / f"random-{count}-{length}.txt", len(ascii_lowercase) ** length
    step = total // count
    rng = random.Random(0)
    with path.open("w") as file:
        for start in range(0, step * count, step):
            number = start + rng.randrange(step)
            print(
                *(ascii_lowercase[number // 26**n % 26] for n in range(length)), sep="", file=file
            )
    return path


def word_files(folder):
    print("\nplay --words, a file of 800,000 words against one of 100,000")
    small, large = (
        to_exit(WORDLE, "play", "--words", random_words(folder, count, 8))
        for count in (100_000, 800_000)
    )
    report("Time", large.seconds / small.seconds, 8, "{:.2f}x", f"{large.seconds:.3f} s")
    report("Memory", large.mib / small.mib, 8, "{:.2f}x", f"{large.mib:.0f} MiB")


def start_up():
    print(f'\nAgainst python -c "{CLICK}"')
    for history in ("no history", "40,000 games"):
        if history != "no history":
            fill_history(40_000)
        for command, target in (("daily", 1.6), ("play", 2.0)):
            name = f"First frame of {command}, {history}"
            speed(name, [command], CLICK, target, repeats=31, how=to_first_frame)
    moves = b"crane\nmoist\nfuzzy\nglyph\nstomp\nworld\n"
    subprocess.run([WORDLE, "daily"], input=moves, capture_output=True, check=True)
    name = "First frame of a finished daily, 40,000 games"
    speed(name, ["daily"], CLICK, 1.6, repeats=31, how=to_first_frame)
    speed("stats, 40,000 games", ["stats"], CLICK, 5, repeats=11)


def suggestions(folder):
    print(f'\nAgainst python -c "{NUMPY}"')
    for arguments in ([], ["crane=bbbbb"], ["fuzzy=bbbbb"], ["--hard", "fuzzy=bbbbb"]):
        speed(" ".join(["solve", *arguments]), ["solve", "--json", *arguments], NUMPY, 6, 150)
    for name, game in (
        ("review, a win in three", "crane moist abide"),
        ("review, six awful guesses", "qajaq xylyl immix fuzzy buzzy huzzy --answer stone --hard"),
    ):
        speed(name, ["review", "--json", *game.split()], NUMPY, 20)
    for guess in ("fuzz", "muzzle", "fuzzily", "fuzzbuzz"):
        clue = f"{guess}={'b' * len(guess)}"
        speed(f"solve {clue}", ["solve", "--json", clue], NUMPY, 30, 500, repeats=3)
    for length in (4, 5, 8):
        path = random_words(folder, 25_000, length)
        name = f"solve, 25,000 random answers of {length} letters"
        speed(name, ["solve", "--json", "--words", path], NUMPY, 30, 500, repeats=3)


def bundled_lists():
    print("\nThe bundled lists")
    for arguments in ([], ["--hard"]):
        result = bench(*arguments)
        report(" ".join(["bench", *arguments]) + ": mean", result["mean"], shape="{:.4f}")
        report("  lost", result["lost"], 0)
    for arguments in (["--length", "4"], ["--length", "4", "--hard"]):
        report(" ".join(["bench", *arguments]) + ": lost", bench(*arguments)["lost"])


def illegal_guesses(games):
    return sum(
        check_hard_mode(guess, [Clue(word, score(word, game[-1])) for word in game[:turn]])
        is not None
        for game in games
        for turn, guess in enumerate(game)
    )


def original_lists(answers, guesses):
    print(f'\nThe original lists, against python -c "{NUMPY}"')
    lists = ["--words", answers, "--guesses", guesses]
    speed("solve, first guess", ["solve", "--json", *lists], NUMPY, 6, 150)
    command = ["bench", "--json", *lists, "--opener", "salet"]
    result = json.loads(speed("bench --opener salet", command, NUMPY, 12, 150))
    report("  total", result["total"], 7920)
    report("  lost", result["lost"], 0)
    result = json.loads(speed("bench --opener salet --hard", [*command, "--hard"], NUMPY, None))
    report("  total", result["total"], 8135, note="optimum 8,122")
    report("  lost", result["lost"], 0)
    report("  illegal guesses", illegal_guesses(result["games"]), 0)
    for opener, optimum in (("slate", 7928), ("crane", 7930)):
        total = bench(*lists, "--opener", opener)["total"]
        report(f"bench --opener {opener}: total", total, optimum + 4, note=f"optimum {optimum:,}")
    result = bench("--secrets", answers)
    report("bench --secrets, with the bundled lists: mean", result["mean"], 3.52, "{:.4f}")
    report("  lost", result["lost"], 0)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--answers", help="the original game's answers")
    parser.add_argument("--guesses", help="the original game's guesses")
    options = parser.parse_args()
    if bool(options.answers) != bool(options.guesses):
        parser.error("--answers and --guesses go together")
    with tempfile.TemporaryDirectory() as folder:
        for name in ("PYTHONDONTWRITEBYTECODE", "WORDLE_HARD", "WORDLE_HOME"):
            os.environ.pop(name, None)
        os.environ |= {
            "HOME": folder,  # Not WORDLE_HOME, so that finding the data folder is timed too.
            "XDG_DATA_HOME": folder,
            "ENCHANT_CONFIG_DIR": folder,
            "TERM": "xterm-256color",
        }
        print(*to_exit(WORDLE, "doctor").output.splitlines()[:2], sep="\n")
        start_up()
        word_files(Path(folder))
        suggestions(Path(folder))
        if options.answers:
            original_lists(options.answers, options.guesses)
        bundled_lists()
    print(f"\nTargets missed: {len(missed)}")
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
