"""The solver's figures. Times are compared with python -c "import click, numpy"."""

import json
from dataclasses import dataclass
from functools import partial

from measure import (
    IMPORT_NUMPY,
    bench,
    compare_speed,
    report,
    run_to_exit,
    run_without_cache,
    short_baseline,
    write_random_words,
)

import wordle

timed = partial(compare_speed, baseline=short_baseline(IMPORT_NUMPY), repeats=3)


@dataclass(frozen=True)
class PublicLists:
    """The lists of a public game, and the targets for the total guesses in each mode."""

    answers: str
    guesses: str
    max_totals: dict[str, int]

    def arguments(self, folder):
        return ["--words", folder / self.answers, "--guesses", folder / self.guesses]


ORIGINAL = PublicLists(
    "answers_2315.txt",
    "guesses_12972.txt",
    {"": 7920, "--hard": 8126, "--thorough": 7920, "--hard --thorough": 8122},
)
NEW_YORK_TIMES = PublicLists(
    "answers_3158.txt",
    "guesses_14855.txt",
    {"": 11222, "--hard": 11655, "--thorough": 11219, "--hard --thorough": 11627},
)
# The means that a simple strategy gets on several boards: play a word that is certain, or else
# the word with the most entropy.
ENTROPY_MEANS = {2: 4.757, 4: 6.925, 8: 10.753}
# With the bundled lists, no game may be lost except in these.
MAX_LOST = {"--length 3": 5, "--length 4 --hard": 30}


def time_suggestion(*arguments, name="", **limits):
    timed(name or " ".join(["solve", *arguments]), ["solve", "--json", *arguments], **limits)


def worst_clue(length, lang="en"):
    """Return a clue that leaves many words: a guess with few different letters, all absent."""
    word = min(wordle.answers(lang, length), key=lambda word: len(set(word)))
    return f"{word}={'b' * length}"


def suggestions(options):
    print("\nSuggestions")
    for arguments in ([], ["crane=bbbbb"], ["fuzzy=bbbbb"], ["--hard", "fuzzy=bbbbb"]):
        time_suggestion(*arguments, target=8, max_mib=150)
    for lang in sorted(set(wordle.languages()) - {"en"}):
        time_suggestion("--lang", lang, worst_clue(5, lang), target=8)
    for length in (3, 4, *range(6, 12)):
        time_suggestion(worst_clue(length), target=30, max_mib=500)
    for boards in ENTROPY_MEANS:
        clue = "fuzzy=" + ",".join(["bbbbb"] * boards)
        time_suggestion("--boards", str(boards), clue, name=f"solve --boards {boards}", target=10)
    for length in (4, 5, 8):
        name = f"solve, first guess for 25,000 words of {length} letters"
        words = write_random_words(25_000, length)
        time_suggestion("--words", words, name=name, target=20, max_mib=500, run=run_without_cache)
    games = {
        "review, a win in three": "crane moist abide",
        "review, six awful guesses": "qajaq xylyl immix fuzzy buzzy huzzy --answer stone --hard "
        "--dictionary none",
    }
    for name, game in games.items():
        timed(name, ["review", "--json", *game.split()], target=20)


def bundled_lists(options):
    print("\nThe bundled lists")
    languages = [f"--lang {lang}" for lang in wordle.languages()]
    for flags in (*languages, "--hard", "--length 3", "--length 4", "--length 4 --hard"):
        result = bench(*flags.split())
        report(f"bench {flags}: mean", result["mean"], template="{:.4f}")
        report("  lost", result["lost"], MAX_LOST.get(flags, 0))


def breaks_hard_mode(guesses):
    game = wordle.Game(wordle.Puzzle(guesses[-1], hard=True))
    for guess in guesses:
        game = game.play(guess)
        if isinstance(game, wordle.Refusal):
            return True
    return False


def play_every_answer(name, arguments, max_total, **limits):
    output = timed(name, ["bench", "--json", *arguments], run=run_without_cache, **limits)
    result = json.loads(output)
    report("  total", result["total"], max_total, note=result["games"][0][0].upper())
    report("  lost", result["lost"], 0)
    if "--hard" in arguments:
        report("  games that break hard mode", sum(map(breaks_hard_mode, result["games"])), 0)


def public_lists(options):
    print("\nThe public lists")
    for lists in (ORIGINAL, NEW_YORK_TIMES):
        for mode in ("", "--hard"):
            arguments = [*lists.arguments(options.lists), *mode.split()]
            target = 20 if lists is ORIGINAL and not mode else None
            name = f"bench {lists.answers} {mode}"
            play_every_answer(name, arguments, lists.max_totals[mode], target=target)
            name = "  solve, first guess"
            time_suggestion(*arguments, name=name, target=27, run=run_without_cache)
            time_suggestion(*arguments, "fuzzy=bbbbb", name="  solve fuzzy=bbbbb", target=8)


def thorough(options):
    print("\nThe public lists, with --thorough")
    for lists in (ORIGINAL, NEW_YORK_TIMES):
        for mode in ("--thorough", "--hard --thorough"):
            arguments = [*lists.arguments(options.lists), *mode.split()]
            name = f"bench {lists.answers} {mode}"
            play_every_answer(name, arguments, lists.max_totals[mode], target=550, repeats=1)


def given_opener(options):
    print("\nThe original lists, opening with SALET")
    salet = [*ORIGINAL.arguments(options.lists), "--opener", "salet"]
    play_every_answer("bench", salet, 7920, target=7, max_mib=150, repeats=11)
    for boards, mean in ENTROPY_MEANS.items():
        result = bench(*salet, "--boards", str(boards), "--games", "5000")
        report(f"bench --boards {boards} --games 5000: mean", result["mean"], mean, "{:.3f}")
        report("  lost", result["lost"], 0)

    print("\nThe New York Times's lists in hard mode, with a given opener")
    for opener in ("tarse", "least"):
        arguments = [*NEW_YORK_TIMES.arguments(options.lists), "--hard", "--opener", opener]
        play_every_answer(f"bench --opener {opener}", arguments, None, target=None, repeats=1)


def blind(options):
    print("\nThe bundled lists, on the original answers")
    result = bench("--secrets", options.lists / ORIGINAL.answers)
    report("bench --secrets: mean", result["mean"], 3.49, "{:.4f}")
    report("  lost", result["lost"], 0)


def against_release(options):
    print("\nThe solver's times, against those of 1.2.0")
    original = ORIGINAL.arguments(options.lists)
    commands = {
        "solve crane=bbbbb": ["solve", "crane=bbbbb"],
        "solve --hard fuzzy=bbbbb": ["solve", "--hard", "fuzzy=bbbbb"],
        "solve appall=bbbbbb": ["solve", "appall=bbbbbb"],
        "solve --boards 4": ["solve", "--boards", "4", "fuzzy=bbbbb,bbbbb,bbbbb,bbbbb"],
        "review crane moist abide": ["review", "crane", "moist", "abide"],
        "bench, the original lists from SALET": ["bench", *original, "--opener", "salet"],
        "bench, the same in hard mode": ["bench", *original, "--opener", "salet", "--hard"],
    }
    for name, command in commands.items():
        arguments = [*command, "--json"]
        released = partial(run_to_exit, options.released, *arguments)
        compare_speed(name, arguments, released, 1.2, repeats=15)
