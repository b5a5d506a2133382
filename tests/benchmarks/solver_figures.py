"""The solver's figures. Every time is against python -c "import click, numpy"."""

import json
from functools import partial

from measure import NUMPY, afresh, bench, importing, random_words, report, speed

import wordle

timed = partial(speed, baseline=importing(NUMPY), repeats=3)

# Answers, guesses, and the most guesses in all: by default and thorough, normal and hard.
PUBLIC_LISTS = [
    ("answers_2315.txt", "guesses_12972.txt", (7923, 8130), (7920, 8122)),
    ("answers_3158.txt", "guesses_14855.txt", (11225, 11700), (11219, 11635)),
]
# The means of playing a certain word, or else the one with the most entropy over the boards.
ENTROPY_MEANS = {2: 4.757, 4: 6.925, 8: 10.753}


def lists(folder, row=0):
    answers, guesses, *_ = PUBLIC_LISTS[row]
    return ["--words", folder / answers, "--guesses", folder / guesses]


def suggest(*arguments, name="", **limits):
    timed(name or " ".join(["solve", *arguments]), ["solve", "--json", *arguments], **limits)


def worst_clue(length, lang="en"):
    """An answer with the fewest different letters, all absent, leaves many words."""
    word = min(wordle.answers(lang=lang, length=length), key=lambda word: len(set(word)))
    return f"{word}={'b' * length}"


def suggestions(options):
    print("\nSuggestions")
    for arguments in ([], ["crane=bbbbb"], ["fuzzy=bbbbb"], ["--hard", "fuzzy=bbbbb"]):
        suggest(*arguments, target=6, mib=150)
    for lang in sorted(set(wordle.languages()) - {"en"}):
        suggest("--lang", lang, worst_clue(5, lang), target=6)
    for length in (3, 4, *range(6, 12)):
        suggest(worst_clue(length), target=30, mib=500)
    for boards in ENTROPY_MEANS:
        clue = "fuzzy=" + ",".join(["bbbbb"] * boards)
        suggest("--boards", str(boards), clue, name=f"solve --boards {boards}", target=10)
    for length in (4, 5, 8):
        name = f"solve, first guess for 25,000 words of {length} letters"
        suggest("--words", random_words(25_000, length), name=name, target=20, mib=500, how=afresh)
    for name, game in (
        ("review, a win in three", "crane moist abide"),
        ("review, six awful guesses", "qajaq xylyl immix fuzzy buzzy huzzy --answer stone --hard"),
    ):
        timed(name, ["review", "--json", *game.split()], target=20)


def bundled_lists(options):
    print("\nThe bundled lists")
    runs = [["--lang", lang] for lang in wordle.languages()]
    for arguments in (*runs, ["--hard"], ["--length", "4"], ["--length", "4", "--hard"]):
        result = bench(*arguments)
        report(f"bench {' '.join(arguments)}: mean", result["mean"], shape="{:.4f}")
        report("  lost", result["lost"], 73 if len(arguments) == 3 else 0)


def illegal_guesses(games):
    refused = 0
    for guesses in games:
        game = wordle.Game(wordle.Puzzle(guesses[-1], hard=True))
        for guess in guesses:
            if isinstance(game := game.play(guess), wordle.Refusal):
                refused += 1
                break
    return refused


def play_all(name, arguments, total, **limits):
    result = json.loads(timed(name, ["bench", "--json", *arguments], how=afresh, **limits))
    report("  total", result["total"], total, note=result["games"][0][0].upper())
    report("  lost", result["lost"], 0)
    if "--hard" in arguments:
        report("  illegal guesses", illegal_guesses(result["games"]), 0)


def public_lists(options, thorough=False):
    print("\nThe public lists")
    for row, (answers, _, *totals) in enumerate(PUBLIC_LISTS):
        for mode, total in zip(([], ["--hard"]), totals[thorough], strict=True):
            flags = mode + ["--thorough"] * thorough
            usual = None if row or mode else 20  # Only the original game's has a limit on time.
            limits = {"target": 400, "repeats": 1} if thorough else {"target": usual}
            name = " ".join(["bench", answers, *flags])
            play_all(name, [*lists(options.lists, row), *flags], total, **limits)
            if not thorough:
                own = [*lists(options.lists, row), *mode]
                suggest(*own, name="  solve, first guess", target=20, how=afresh)
                suggest(*own, "fuzzy=bbbbb", name="  solve fuzzy=bbbbb", target=6)


def thorough(options):
    public_lists(options, thorough=True)


def given_opener(options):
    print("\nThe original lists, opening with SALET")
    salet = [*lists(options.lists), "--opener", "salet"]
    play_all("bench", salet, 7920, target=4.5, mib=150, repeats=21)
    for boards, mean in ENTROPY_MEANS.items():
        result = bench(*salet, "--boards", str(boards), "--games", "5000")
        report(f"bench --boards {boards} --games 5000: mean", result["mean"], mean, "{:.3f}")
        report("  lost", result["lost"], 0)


def blind(options):
    print("\nThe bundled lists, on the original answers")
    result = bench("--secrets", options.lists / PUBLIC_LISTS[0][0])
    report("bench --secrets: mean", result["mean"], 3.49, "{:.4f}")
    report("  lost", result["lost"], 0)
