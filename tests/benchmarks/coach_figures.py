"""The coach's figures: the first run of `progress`, and what follows a game on the live screen."""

import os
import pty
import select
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import partial
from random import Random
from statistics import median

from game_figures import play
from measure import (
    IMPORT_NUMPY,
    WORDLE,
    compare_speed,
    report,
    run_to_exit,
    run_without_cache,
    short_baseline,
    use_new_history,
)

import wordle

OPENERS = ["crane", "adieu", "slate", "audio", "stare", "house"]
LOOK_SECONDS = 2  # A player looks at the end screen for at least this long before pressing R.
TIME_PAR = """
import time
import wordle.cli, wordle.play.commands, wordle.play.live
from wordle import Game, Puzzle

start = time.perf_counter()
from wordle.difficulty.estimate import par_of_game
from wordle.difficulty.view import par_sentence

par_sentence(par_of_game(Game(Puzzle("zebra"), ("zebra",))), 1)
print(time.perf_counter() - start)
"""


def play_like_a_person(command, rng):
    """Play a game in which each guess after the first is any answer that fits the clues."""
    words = wordle.answers()
    answer = rng.choice(words)
    guesses = [rng.choice(OPENERS)]
    while guesses[-1] != answer and len(guesses) < 6:
        marks = wordle.score(guesses[-1], answer)
        words = [word for word in words if wordle.score(guesses[-1], word) == marks]
        guesses.append(rng.choice(words))
    arguments = [command, "play", wordle.encode(wordle.Puzzle(answer))]
    typed = "\n".join(guesses) + "\n"
    subprocess.run(arguments, input=typed, capture_output=True, text=True, check=True)


@contextmanager
def live_screen(*arguments):
    """Start `wordle` on a terminal. Yield a function that types keys, and waits for some text."""
    terminal, program_side = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], program_side)

    def type_until(keys, text):
        os.write(terminal, keys.encode())
        output = b""
        while text.encode() not in output:
            if not select.select([terminal], [], [], 30)[0]:
                sys.exit(f"The game never showed {text!r}")
            output += os.read(terminal, 65536)

    with subprocess.Popen([WORDLE, *arguments, "--no-animation"], **streams) as child:
        os.close(program_side)
        try:
            yield type_until
        finally:
            child.kill()
    os.close(terminal)


def seconds_from_r_to_review():
    use_new_history()
    with live_screen("play", wordle.encode(wordle.Puzzle("abide"))) as type_until:
        type_until("", "hint")
        for key in "crane\rmoist\rabide\r":
            type_until(key, "")
            time.sleep(0.05)
        type_until("", "review")
        time.sleep(LOOK_SECONDS)
        start = time.perf_counter()
        type_until("r", "Won in 3")
        return time.perf_counter() - start


def seconds_from_enter_to_verdict():
    use_new_history()
    play("CK6J3JA", ["crane", "fuzzy", "abide"])
    with live_screen("train") as type_until:
        type_until("", "FUZZY")
        for key in "mummy":
            type_until(key, "")
            time.sleep(LOOK_SECONDS / 5)
        start = time.perf_counter()
        type_until("\r", "has skill")
        return time.perf_counter() - start


def after_a_game(options):
    print("\nAfter a game")
    delay = median(seconds_from_r_to_review() for _ in range(5))
    report("from R to the review", 1000 * delay, 100, "{:.0f} ms")
    delay = median(seconds_from_enter_to_verdict() for _ in range(5))
    report("from Enter to the verdict, in training", 1000 * delay, 100, "{:.0f} ms")
    runs = [run_to_exit(sys.executable, "-P", "-c", TIME_PAR) for _ in range(11)]
    report(
        "par on the end screen", 1000 * median(float(run.output) for run in runs), 20, "{:.0f} ms"
    )


def progress(options):
    print("\nProgress on 30 games")
    # Each release plays the same games into a history of its own, as the formats may differ.
    histories = {}
    for command in filter(None, [options.released, WORDLE]):
        use_new_history()
        histories[command] = os.environ["XDG_DATA_HOME"]
        rng = Random(0)
        for _ in range(30):
            play_like_a_person(command, rng)

    def first_run(command, *arguments):
        os.environ["XDG_DATA_HOME"] = histories[command]
        return run_without_cache(command, *arguments)

    compare_first_runs = partial(compare_speed, arguments=["progress"], repeats=3, run=first_run)
    if options.released:
        released = partial(first_run, options.released, "progress")
        compare_first_runs("the first run, against 1.2.0", baseline=released, target=0.5)
    compare_first_runs("the first run", baseline=short_baseline(IMPORT_NUMPY), target=50)
    stats = partial(run_to_exit, WORDLE, "stats")
    compare_speed("a later run, against stats", ["progress"], stats, 3, repeats=11)
