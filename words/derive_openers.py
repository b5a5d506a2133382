"""Derive the bundled lists' first guesses: python -m words.derive_openers [LANG]...

Run it after the lists or the solver change.
"""

import sys

from wordle.app.advice import Brief, make_solver
from wordle.app.words import words_for
from wordle.core.advice import Suggestion
from wordle.core.rules import Rules, Strictness
from wordle.solver.solver import SUGGESTIONS, Solver
from wordle.system.languages import FOLDER, Language, all_languages

HEADER = "# Written by derive_openers.py: mode, first guess, expected guesses. Best first.\n"
PLAYED = 8  # So many of the best rated play every answer. Those that lose the fewest are kept.


def derive(language: Language, rules: Rules) -> list[Suggestion]:
    words = words_for(None, language.alphabet)
    odds = make_solver(Brief(words, rules)).odds
    games = [[answer] for answer in words.answers(rules.length)]

    def losses(opener: Suggestion) -> int:
        played = Solver(odds, rules, opener=opener.word).play(games)
        return sum(not rules.allows(len(guesses)) for _, guesses in played)

    lost = {opener: losses(opener) for opener in Solver(odds, rules).rate_openers()[:PLAYED]}
    fewest = min(lost.values())
    return [opener for opener in lost if lost[opener] == fewest][:SUGGESTIONS]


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
