"""review."""

import shutil
from dataclasses import replace
from typing import Any

import click

from wordle.app.context import open_history
from wordle.app.history import finished_game
from wordle.app.solver import SolverConfig, check_game, make_solver, review_game
from wordle.app.words import Vocabulary, choose_alphabet, vocabulary_of
from wordle.cli import options
from wordle.cli.resolve import (
    choose_strictness,
    common_length,
    given_on_command_line,
    make_rules,
    print_json,
    read_optional_word_file,
)
from wordle.cli.solver_options import (
    SolverOptions,
    listed_words,
    make_solver_config,
    solver_options,
)
from wordle.core.advice import Turn
from wordle.core.record import GameRecord
from wordle.core.scoring import format_colours
from wordle.errors import UsageError
from wordle.system.console import print_lines, print_notices, progress
from wordle.ui.views.review_report import review_report


@click.command()
@click.argument("typed", metavar="[GUESS]...", nargs=-1)
@click.option("--answer", metavar="WORD", help="By default the last guess; commas part several.")
@click.option("--game", type=options.GAME, help="A finished game, by its name in `wordle history`.")
@solver_options
def review(typed: tuple[str, ...], answer: str | None, game: str | None, **rest: Any) -> None:
    """Grade the choices and the luck of a game.

    \b
      wordle review                             the last finished one
      wordle review --game 2026-03-14           any in the history
      wordle review crane moist abide           a win
      wordle review crane moist --answer abide  any other
    """
    chosen = SolverOptions(**rest)
    if typed and game:
        raise UsageError("Give either guesses or --game, not both.")
    if typed:
        words = (answer or typed[-1]).split(",")
        config = make_solver_config(replace(chosen, boards=len(words)), [*typed, *words])
        fold = config.rules.alphabet.fold
        guesses, answers = tuple(map(fold, typed)), tuple(map(fold, words))
    elif answer:
        raise UsageError("--answer needs the guesses too: wordle review GUESS... --answer WORD")
    else:
        daily = make_rules(alphabet=choose_alphabet(chosen.lang))
        record = finished_game(open_history(print_notices), game, daily)
        config = _brief_of(record, chosen)
        guesses, answers = record.game.guesses, record.game.puzzle.answers
    check_game(config.rules, answers, guesses)
    solver = make_solver(config, answers)
    with progress("Reviewing", solver.meter.fraction):
        graded = review_game(solver, answers, guesses)
    if chosen.as_json:
        turns = list(map(_as_json, graded.turns))
        found = {"answer": answers[0], "expected_guesses": graded.expected_guesses, "turns": turns}
        print_json(found | {"answers": answers, "own_game": graded.own_game})
    else:
        columns = min(shutil.get_terminal_size().columns, 80) - 1
        print_lines(*review_report(graded, config.rules, chosen.style, columns))


def _brief_of(record: GameRecord, chosen: SolverOptions) -> SolverConfig:
    """A stored game's own rules and words, but for what the command line says."""
    rules, words = record.game.rules, vocabulary_of(record)
    alphabet, length = rules.alphabet, rules.length
    common_length(
        chosen.length if given_on_command_line("length") else None,
        record.game.puzzle.answers,
        alphabet,
    )
    if own := listed_words(
        read_optional_word_file(chosen.words_file, chosen.column), alphabet, length
    ):
        words = Vocabulary(record.source._replace(custom_words=tuple(sorted(own))), alphabet)
    settings = vars(rules) | {"tries": chosen.tries or rules.tries}
    # A standing preference says nothing of how this game was played.
    if given_on_command_line("hard") or given_on_command_line("strict"):
        settings["strictness"] = choose_strictness(chosen.hard, chosen.strict, rules.boards)
    guesses = listed_words(read_optional_word_file(chosen.guesses_file), alphabet, length)
    excluded = listed_words(read_optional_word_file(chosen.exclude_file), alphabet, length)
    return SolverConfig(words, make_rules(**settings), guesses, None, excluded, chosen.thorough)


def _as_json(turn: Turn) -> dict[str, object]:
    colours = ",".join(format_colours(clue.marks) if clue else "" for clue in turn.clues)
    figures = {name: getattr(turn, name) for name in ("before", "after", "best", "cost", "luck")}
    return {
        "guess": turn.guess,
        "colours": colours,
        **figures,
        "familiar_before": len(turn.likely),
        "familiar_after": turn.familiar_after,
    }
