"""review."""

import shutil
from dataclasses import replace
from typing import Any

import click

from wordle.app.advice import Brief, check_game, make_solver, review_game
from wordle.app.past import finished_game
from wordle.app.words import Words, choose_alphabet, words_of
from wordle.app.world import open_history
from wordle.cli import options
from wordle.cli.briefing import Chosen, listed_words, make_brief, solver_options
from wordle.cli.choices import (
    choose_strictness,
    common_length,
    is_typed,
    make_rules,
    read_file,
    say_json,
)
from wordle.core.advice import Turn
from wordle.core.record import Record
from wordle.core.typed_clues import spell_colours
from wordle.system.problem import WrongUsage
from wordle.system.terminal.console import notify, progress, say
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
    chosen = Chosen(**rest)
    if typed and game:
        raise WrongUsage("Give either guesses or --game, not both.")
    if typed:
        words = (answer or typed[-1]).split(",")
        brief = make_brief(replace(chosen, boards=len(words)), [*typed, *words])
        fold = brief.rules.alphabet.fold
        guesses, answers = tuple(map(fold, typed)), tuple(map(fold, words))
    elif answer:
        raise WrongUsage("--answer needs the guesses too: wordle review GUESS... --answer WORD")
    else:
        daily = make_rules(alphabet=choose_alphabet(chosen.lang))
        record = finished_game(open_history(notify), game, daily)
        brief = _brief_of(record, chosen)
        guesses, answers = record.game.guesses, record.game.puzzle.answers
    check_game(brief.rules, answers, guesses)
    solver = make_solver(brief, answers)
    with progress("Reviewing", solver.meter.fraction):
        graded = review_game(solver, answers, guesses)
    if chosen.as_json:
        turns = list(map(_as_json, graded.turns))
        found = {"answer": answers[0], "expected_guesses": graded.expected_guesses, "turns": turns}
        say_json(found | {"answers": answers, "own_game": graded.own_game})
    else:
        columns = min(shutil.get_terminal_size().columns, 80) - 1
        say(*review_report(graded, brief.rules, chosen.style, columns))


def _brief_of(record: Record, chosen: Chosen) -> Brief:
    """A stored game's own rules and words, but for what the command line says."""
    rules, words = record.game.rules, words_of(record)
    alphabet, length = rules.alphabet, rules.length
    common_length(
        chosen.length if is_typed("length") else None, record.game.puzzle.answers, alphabet
    )
    if own := listed_words(read_file(chosen.words_file, chosen.column), alphabet, length):
        words = Words(record.source._replace(own_words=tuple(sorted(own))), alphabet)
    settings = vars(rules) | {"tries": chosen.tries or rules.tries}
    # A standing preference says nothing of how this game was played.
    if is_typed("hard") or is_typed("strict"):
        settings["strictness"] = choose_strictness(chosen.hard, chosen.strict, rules.boards)
    guesses = listed_words(read_file(chosen.guesses_file), alphabet, length)
    excluded = listed_words(read_file(chosen.exclude_file), alphabet, length)
    return Brief(words, make_rules(**settings), guesses, None, excluded, chosen.thorough)


def _as_json(turn: Turn) -> dict[str, object]:
    colours = ",".join(spell_colours(clue.marks) if clue else "" for clue in turn.clues)
    figures = {name: getattr(turn, name) for name in ("before", "after", "best", "cost", "luck")}
    return {
        "guess": turn.guess,
        "colours": colours,
        **figures,
        "familiar_before": len(turn.likely),
        "familiar_after": turn.familiar_after,
    }
