"""bench."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from random import Random
from typing import Any

import click

from wordle.app.solver import check_findable, make_solver
from wordle.cli import options
from wordle.cli.resolve import print_json, read_optional_word_file
from wordle.cli.solver_options import (
    SolverOptions,
    explain_losses,
    listed_words,
    make_solver_config,
    opener,
    solver_options,
)
from wordle.core.advice import BenchResult
from wordle.errors import UsageError
from wordle.system.console import print_lines, print_notices, progress
from wordle.ui.views.solver_report import bench_report, openers_report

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
    chosen, file = SolverOptions(**rest), read_optional_word_file(secrets_file)
    config = replace(make_solver_config(chosen, secrets=file), benchmarking=True)
    rules, solver = config.rules, make_solver(config)
    secrets = sorted(
        listed_words(file, rules.alphabet, rules.length)
        or set(config.words.answers(rules.length)).difference(config.excluded)
    )
    check_findable(solver, secrets)
    answers = _draw(secrets, rules.boards, games, Random(seed))
    if not config.opener:
        with progress("Choosing the first guess", solver.meter.fraction):
            solver.prepare()
    played: dict[int, list[str]] = {}
    with progress("Playing", lambda: len(played) / len(answers)):
        played.update(solver.play(answers))
    result = BenchResult(rules, answers, [played[number] for number in range(len(answers))])
    if result.lost and chosen.thorough and rules.boards == 1:
        print_notices(explain_losses(solver, result.games[0][0]))
    if chosen.as_json:
        totals = {"total": result.total, "mean": result.mean, "lost": len(result.lost)}
        print_json(
            totals
            | {"games": result.games}
            | ({"secrets": answers} if chosen.boards or games else {})
        )
    else:
        print_lines(*bench_report(result, chosen.style))


def _draw(secrets: Sequence[str], boards: int, games: int | None, rng: Random) -> list[list[str]]:
    """Each game's answers. One board with no number of games plays every secret once."""
    if len(secrets) < boards:
        raise UsageError(f"{boards} boards need {boards} words, and there are {len(secrets)}.")
    if boards == 1 and games is None:
        return [[secret] for secret in secrets]
    return [rng.sample(secrets, boards) for _ in range(games or _USUAL_GAMES)]


_USUAL_TOP = 6


@click.command()
@click.argument("typed", metavar="[WORD]...", nargs=-1)
@click.option(
    "--top", type=click.IntRange(1, 200), metavar="N", help=f"So many; {_USUAL_TOP} by default."
)
@solver_options
def openers(typed: tuple[str, ...], top: int | None, **rest: Any) -> None:
    """Rank the best first guesses, or compare yours.

    \b
      wordle openers --top 10
      wordle openers crane adieu audio
      wordle openers --hard --thorough
    """
    chosen = SolverOptions(**rest)
    config = replace(make_solver_config(chosen, typed), benchmarking=True)
    solver, alphabet = make_solver(config), config.rules.alphabet
    words = list(dict.fromkeys(map(alphabet.fold, typed)))
    if unknown := [word for word in words if word not in solver.odds.words]:
        raise UsageError(f"{alphabet.upper(unknown[0])} is not an allowed guess.")
    count = len(words) or top or _USUAL_TOP
    with progress("Ranking", solver.meter.fraction):
        ranked = solver.openers(count, words)
    for word in set(words).difference(entry.word for entry in ranked):
        print_notices(f"{alphabet.upper(word)} tells none of the answers apart.")
    if chosen.as_json:
        print_json({"openers": [asdict(opener) for opener in ranked[: top or count]]})
    else:
        print_lines(*openers_report(ranked[: top or count], config.rules, chosen.style))
