"""bench."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

import click

from wordle.app.advice import check_findable, make_solver
from wordle.cli import options
from wordle.cli.briefing import (
    Chosen,
    explain_losses,
    listed_words,
    make_brief,
    opener,
    solver_options,
)
from wordle.cli.choices import read_file, say_json
from wordle.core.advice import Bench
from wordle.system.problem import WrongUsage
from wordle.system.terminal.console import notify, progress, say
from wordle.ui.views.solver_report import bench_report

_USUAL_GAMES = 500


@click.command()
@click.option(
    "--secrets",
    "secrets_file",
    type=options.FILE,
    metavar="FILE",
    help="Play these words, without telling the solver.",
)
@opener
@options.boards
@click.option(
    "--games",
    type=click.IntRange(1, 1_000_000),
    metavar="K",
    help=f"Play K random games; {_USUAL_GAMES} by default on several boards.",
)
@click.option("--seed", type=int, default=0, metavar="S", help="What the games are drawn from.")
@solver_options
def bench(secrets_file: str | None, games: int | None, seed: int, **rest: Any) -> None:
    """Have the solver play every answer.

    \b
      wordle bench --hard
      wordle bench --words answers.txt --opener salet
      wordle bench --boards 4 --games 100
    """
    chosen, file = Chosen(**rest), read_file(secrets_file)
    brief = replace(make_brief(chosen, secrets=file), measuring=True)
    rules, solver = brief.rules, make_solver(brief)
    secrets = sorted(
        listed_words(file, rules.alphabet, rules.length)
        or set(brief.words.answers(rules.length)).difference(brief.excluded)
    )
    check_findable(solver, secrets)
    answers = _draw(secrets, rules.boards, games, Random(seed))
    if not brief.opener:
        with progress("Choosing the first guess", solver.meter.fraction):
            solver.prepare()
    played: dict[int, list[str]] = {}
    with progress("Playing", lambda: len(played) / len(answers)):
        played.update(solver.play(answers))
    result = Bench(rules, answers, [played[number] for number in range(len(answers))])
    if result.lost and chosen.thorough and rules.boards == 1:
        notify(explain_losses(solver, result.games[0][0]))
    if chosen.as_json:
        totals = {"total": result.total, "mean": result.mean, "lost": len(result.lost)}
        say_json(
            totals
            | {"games": result.games}
            | ({"secrets": answers} if chosen.boards or games else {})
        )
    else:
        say(*bench_report(result, chosen.style))


def _draw(secrets: Sequence[str], boards: int, games: int | None, rng: Random) -> list[list[str]]:
    """Each game's answers. One board with no number of games plays every secret once."""
    if len(secrets) < boards:
        raise WrongUsage(f"{boards} boards need {boards} words, and there are {len(secrets)}.")
    if boards == 1 and games is None:
        return [[secret] for secret in secrets]
    return [rng.sample(secrets, boards) for _ in range(games or _USUAL_GAMES)]
