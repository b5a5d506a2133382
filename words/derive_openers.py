"""Derive the solver's first guesses for the bundled lists: python words/derive_openers.py

Run it after the lists or the solver change. It takes about ten minutes.
"""

from pathlib import Path

from wordle.core.game import TRIES
from wordle.core.letters import LENGTHS
from wordle.core.record import Vocabulary
from wordle.solver.plan import Suggestion
from wordle.solver.solver import SUGGESTIONS, Solver
from wordle.system import bundled

HEADER = "# Written by derive_openers.py: mode, first guess, expected guesses. Best first.\n"
PLAYED = 8  # So many of the best rated play every answer. Those that lose the fewest are kept.


def derive(length: int, hard: bool) -> list[Suggestion]:
    lexicon = bundled.lexicon(Vocabulary(length))._replace(openers={})
    rated = Solver(lexicon, hard).rate_openers()

    def losses(opener: Suggestion) -> int:
        games = Solver(lexicon, hard, opener.word).play(bundled.answers(length))
        return sum(len(game) > TRIES for game in games)

    lost = {opener: losses(opener) for opener in rated[:PLAYED]}
    fewest = min(lost.values())
    return [opener for opener in lost if lost[opener] == fewest][:SUGGESTIONS]


def main() -> None:
    lines = []
    for length in LENGTHS:
        for mode in ("normal", "hard"):
            for opener in derive(length, mode == "hard"):
                lines.append(f"{mode} {opener.word} {opener.expected_guesses:.4f}\n")
                print(lines[-1], end="", flush=True)
    Path(__file__).with_name("openers.txt").write_text(HEADER + "".join(lines), newline="\n")


if __name__ == "__main__":
    main()
