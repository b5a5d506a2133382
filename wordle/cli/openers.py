"""openers."""

from dataclasses import asdict, replace
from typing import Any

import click

from wordle.app.advice import make_solver
from wordle.cli.briefing import Chosen, make_brief, solver_options
from wordle.cli.choices import say_json
from wordle.system.problem import WrongUsage
from wordle.system.terminal.console import notify, progress, say
from wordle.ui.views.solver_report import openers_report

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
    chosen = Chosen(**rest)
    brief = replace(make_brief(chosen, typed), measuring=True)
    solver, alphabet = make_solver(brief), brief.rules.alphabet
    words = list(dict.fromkeys(map(alphabet.fold, typed)))
    if unknown := [word for word in words if word not in solver.odds.words]:
        raise WrongUsage(f"{alphabet.upper(unknown[0])} is not an allowed guess.")
    count = len(words) or top or _USUAL_TOP
    with progress("Ranking", solver.meter.fraction):
        ranked = solver.openers(count, words)
    for word in set(words).difference(opener.word for opener in ranked):
        notify(f"{alphabet.upper(word)} tells none of the answers apart.")
    if chosen.as_json:
        say_json({"openers": [asdict(opener) for opener in ranked[: top or count]]})
    else:
        say(*openers_report(ranked[: top or count], brief.rules, chosen.style))
