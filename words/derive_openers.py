"""Derive the bundled lists' first guesses: python -m words.derive_openers [LANG]...

Run it after the lists or the solver change. It takes about five minutes.
"""

import sys
from dataclasses import replace

from wordle.app.solver import SolverConfig, make_solver
from wordle.app.words import make_vocabulary
from wordle.core.advice import Suggestion
from wordle.core.rules import Rules, Strictness
from wordle.solver.budget import USUAL, Round
from wordle.solver.solver import SUGGESTIONS, Solver
from wordle.system.languages import FOLDER, Language, all_languages

HEADER = "# Written by derive_openers.py: mode, first guess, expected guesses. Best first.\n"
ROUNDS = Round(30, 1, 3_000_000), Round(SUGGESTIONS, 8, 4_000_000)
EFFORT = replace(USUAL, work=1_000_000, rescue=200_000, proof=1_000_000, rounds=ROUNDS)


def derive(language: Language, rules: Rules) -> list[Suggestion]:
    odds = make_solver(SolverConfig(make_vocabulary(None, language.alphabet), rules)).odds
    return Solver(odds, rules, EFFORT).find_openers(SUGGESTIONS)


def main() -> None:
    for language in all_languages():
        lang, lines = language.alphabet.lang, []
        if sys.argv[1:] and lang not in sys.argv[1:]:
            continue
        for length in language.lengths():
            for strictness in Strictness:
                rules = Rules(alphabet=language.alphabet, length=length, strictness=strictness)
                for opener in derive(language, rules):
                    mode = strictness.name.lower()
                    lines.append(f"{mode} {opener.word} {opener.expected_guesses:.4f}\n")
                    print(lines[-1], end="", flush=True)
        path = FOLDER / lang / "openers.txt"
        path.write_text(HEADER + "".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
