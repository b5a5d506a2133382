"""Find the best first guesses for the bundled lists: python -m words.derive_openers [LANG]...

Run this after a list or the solver changes. It takes about half an hour for all languages. The
results go in each language's openers.txt, so that players do not have to wait for the search.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from wordle.app.solver import SolverConfig, weigh_words
from wordle.app.words import make_vocabulary
from wordle.core.advice import Suggestion
from wordle.core.rules import Rules, Strictness
from wordle.solver.simulate import play_games
from wordle.solver.solver import SUGGESTION_COUNT, Solver
from wordle.solver.tuning import USUAL, OpenerRound
from wordle.system.languages import FOLDER, Language, all_languages

HEADER = "# Written by derive_openers.py: mode, first guess, expected guesses. Best first.\n"
EFFORT = replace(
    USUAL,
    work=1_000_000,
    rescue_work=200_000,
    proof_work=1_000_000,
    opener_proof_work=3_000_000,
    opener_rounds=(
        OpenerRound(count=30, work=3_000_000),
        OpenerRound(count=SUGGESTION_COUNT, width=8, work=4_000_000),
    ),
)


# In these games the best opener is decided by a few traps, which the search judges only roughly.
# So many more openers are searched, and the best of them then play every answer.
PLAY_OFFS = {
    ("en", 3, Strictness.NORMAL),
    ("en", 3, Strictness.HARD),
    ("en", 4, Strictness.HARD),
    ("en", 5, Strictness.HARD),
}
PLAY_OFF_SEARCHED = 300
PLAY_OFF_FINALISTS = 16


def derive(language: Language, rules: Rules) -> list[Suggestion]:
    """Return the best first guesses for one list and mode, best first."""
    vocabulary = make_vocabulary(None, language.alphabet)
    words = weigh_words(SolverConfig(vocabulary, rules))
    planner = Solver(words, rules, EFFORT)
    openers = planner.openers_to_suggest(SUGGESTION_COUNT)
    if (language.alphabet.lang, rules.length, rules.strictness) not in PLAY_OFFS:
        return openers

    finalists = planner.search_openers_greedily(PLAY_OFF_SEARCHED)[:PLAY_OFF_FINALISTS]
    finalists += [opener.word for opener in openers if opener.word not in finalists]
    player = Solver(words, rules)
    answers = vocabulary.answers(rules.length)
    winner = min(finalists, key=lambda word: play_every_answer(player, word, answers))
    others = [opener for opener in openers if opener.word != winner]
    return [*planner.compare_openers([winner]), *others]


def play_every_answer(solver: Solver, opener: str, answers: Sequence[str]) -> tuple[int, int]:
    """Return the number of games lost with this opener, and the total number of guesses."""
    games = [guesses for _, guesses in play_games(solver, [[word] for word in answers], opener)]
    lost = [guesses for guesses in games if not solver.rules.allows(len(guesses))]
    total = sum(map(len, games))
    print(f"  {opener}: {len(lost)} lost, {total} guesses", flush=True)
    return len(lost), total


def write_openers(language: Language) -> None:
    """Derive a language's first guesses for every length and mode, and write them to its folder."""
    lines = [HEADER]
    for length in language.lengths():
        for strictness in Strictness:
            rules = Rules(alphabet=language.alphabet, length=length, strictness=strictness)
            for opener in derive(language, rules):
                line = f"{strictness.name.lower()} {opener.word} {opener.expected_guesses:.4f}\n"
                print(line, end="", flush=True)
                lines.append(line)
    path = FOLDER / language.alphabet.lang / "openers.txt"
    path.write_text("".join(lines), encoding="utf-8", newline="\n")


def main() -> None:
    """Derive the languages that the command line names, or else all of them."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="*", metavar="LANG", help="by default, all languages")
    langs = parser.parse_args().langs
    for language in all_languages():
        if not langs or language.alphabet.lang in langs:
            write_openers(language)


if __name__ == "__main__":
    main()
