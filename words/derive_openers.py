"""Find the best first guesses for the bundled lists: python -m words.derive_openers [LANG]...

Run this after a list or the solver changes. It takes about half an hour for all languages. The
results go in each language's openers.txt, so that players do not have to wait for the search.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from wordle.coach.setup import SolverConfig, weigh_words
from wordle.core.rules import Rules, Strictness
from wordle.lexicon.languages import WORDS_FOLDER, Language
from wordle.lexicon.vocabulary import make_vocabulary
from wordle.solver.advice import Suggestion
from wordle.solver.simulate import play_games
from wordle.solver.solver import SUGGESTION_COUNT, Solver
from wordle.solver.tuning import USUAL, OpenerRound
from words.build import chosen_languages

HEADER = "# Written by derive_openers.py: mode, first guess, expected guesses. Best first.\n"
# Nobody waits for this search, so its limits are several times those of a search during a game.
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

# A trap is a group of answers that differ in one letter, such as BATCH, CATCH, HATCH and MATCH. In
# the games listed here, a few traps decide which opener is best, and the search judges traps only
# roughly. So these games have a play-off: many more openers are searched, and the best of them
# then play every answer. A game is given as its language, word length and strictness.
GAMES_WITH_PLAY_OFF = {
    ("en", 3, Strictness.NORMAL),
    ("en", 3, Strictness.HARD),
    ("en", 4, Strictness.HARD),
    ("en", 5, Strictness.HARD),
}
PLAY_OFF_OPENERS_SEARCHED = 300
PLAY_OFF_FINALISTS = 16


def derive(language: Language, rules: Rules) -> list[Suggestion]:
    """Return the best first guesses for one list and mode, best first."""
    vocabulary = make_vocabulary(None, language.alphabet)
    words = weigh_words(SolverConfig(vocabulary, rules))
    thorough_solver = Solver(words, rules, EFFORT)
    openers = thorough_solver.openers_to_suggest(SUGGESTION_COUNT)
    if (language.alphabet.lang, rules.length, rules.strictness) not in GAMES_WITH_PLAY_OFF:
        return openers

    finalists = thorough_solver.search_openers_greedily(PLAY_OFF_OPENERS_SEARCHED)[
        :PLAY_OFF_FINALISTS
    ]
    finalists += [opener.word for opener in openers if opener.word not in finalists]
    # The play-off uses the usual effort, because that is what follows the opener in a real game.
    usual_solver = Solver(words, rules)
    answers = vocabulary.answers(rules.length)
    winner = min(finalists, key=lambda word: play_every_answer(usual_solver, word, answers))
    others = [opener for opener in openers if opener.word != winner]
    return [*thorough_solver.compare_openers([winner]), *others]


def play_every_answer(solver: Solver, opener: str, answers: Sequence[str]) -> tuple[int, int]:
    """Return the number of games lost with this opener, and the total number of guesses."""
    one_board_games = [[answer] for answer in answers]
    games_lost = 0
    total_guesses = 0
    for _game_index, guesses in play_games(solver, one_board_games, opener):
        total_guesses += len(guesses)
        if not solver.rules.allows(len(guesses)):
            games_lost += 1
    print(f"  {opener}: {games_lost} lost, {total_guesses} guesses", flush=True)
    return games_lost, total_guesses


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
    path = WORDS_FOLDER / language.alphabet.lang / "openers.txt"
    path.write_text("".join(lines), encoding="utf-8", newline="\n")


def main() -> None:
    """Derive the first guesses of the languages that are named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("langs", nargs="*", metavar="LANG", help="default: every language")
    options = parser.parse_args()
    for language in chosen_languages(parser, options.langs):
        write_openers(language)


if __name__ == "__main__":
    main()
