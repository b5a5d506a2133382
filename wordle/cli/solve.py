"""solve."""

from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Any

import click

from wordle.app.solver import check_clues, check_findable, make_solver
from wordle.cli import options
from wordle.cli.resolve import print_json
from wordle.cli.solver_options import SolverOptions, make_solver_config, opener, solver_options
from wordle.core.advice import Remaining
from wordle.core.scoring import Clues, add_typed_turn, clues_for_answer, is_solved
from wordle.core.wording import plural
from wordle.errors import InvalidColoursError, UsageError
from wordle.system.console import print_lines, print_notices, progress
from wordle.ui.assistant import Assistant
from wordle.ui.views.solver_report import advice_report, clue_rows, losses_report, out_of_tries

if TYPE_CHECKING:
    from wordle.solver.solver import Solver


def _turn(text: str) -> tuple[str, str]:
    guess, equals, colours = text.partition("=")
    if not equals:
        raise ValueError(f"{text!r} is not of the form GUESS=COLOURS, such as crane=bbybg.")
    return guess, colours


@click.command()
@click.argument(
    "turns", metavar="[GUESS=COLOURS]...", nargs=-1, type=options.ParsedType("clue", _turn)
)
@click.option("--answer", metavar="WORD", help="Watch the solver find it; commas part several.")
@opener
@options.boards
@solver_options
def solve(turns: tuple[tuple[str, str], ...], answer: str | None, **rest: Any) -> None:
    """Get help with a game played elsewhere.

    \b
      wordle solve                               turn by turn
      wordle solve crane=bbybg moist=33133       one answer
      wordle solve --boards 2 crane=bbybg,ggbbb  for each board
      wordle solve --answer abide                it plays alone

    Colours: g or 1 for the right place, y or 2 for elsewhere, b or 3 for absent, or emoji squares.
    """
    if turns and answer is not None:
        raise UsageError("Give either clues or --answer, not both.")
    answers = [] if answer is None else answer.split(",")
    chosen, typed = SolverOptions(**rest), [*(guess for guess, _ in turns), *answers]
    config = make_solver_config(replace(chosen, boards=chosen.boards or len(answers)), typed)
    alphabet = config.rules.alphabet
    boards: tuple[Clues, ...] = ((),) * config.rules.boards
    try:
        for guess, colours in turns:
            boards = add_typed_turn(boards, alphabet.fold(guess), colours, alphabet)
    except InvalidColoursError as error:
        raise UsageError(str(error)) from error
    # The other game has the last word on what its answers are.
    solver = make_solver(config, [clues[-1].guess for clues in boards if is_solved(clues)])
    if config.opener and config.thorough and config.rules.boards == 1 and not turns:
        with progress("Checking the opener"):
            safe = solver.can_win_all_after(config.opener)
        print_notices(*[losses_report(config.opener, safe, config.rules)] * (not safe))
    if answers:
        _play_alone(solver, list(map(alphabet.fold, answers)), chosen)
    elif turns or chosen.as_json:
        _advise_once(solver, boards, chosen)
    else:
        Assistant(solver, chosen.style).run()


def _play_alone(solver: "Solver", answers: list[str], chosen: SolverOptions) -> None:
    if len(set(answers)) != solver.rules.boards:
        raise UsageError("--answer needs a different word for each board, with commas between.")
    check_findable(solver, answers)
    with progress("Thinking", solver.meter.fraction):
        [(_, guesses)] = solver.play([answers])
    if chosen.as_json:
        print_json({"guesses": guesses})
        return
    boards = [clues_for_answer(answer, guesses) for answer in answers]
    rows = clue_rows(boards, solver.rules, chosen.style)
    found = f"found in {plural(len(guesses), 'guess', 'guesses')}"
    if boards[1:]:
        print_lines(*rows, "", f"All {found}.")
        return
    for turn, row in enumerate(rows, 1):
        left = f"{plural(len(solver.candidates(boards[0][:turn])), 'word')} left"
        print_lines(f"{row}   {found if turn == len(rows) else left}")


def _advise_once(solver: "Solver", boards: tuple[Clues, ...], chosen: SolverOptions) -> None:
    rules = solver.rules
    check_clues(solver, boards)
    with progress("Thinking", solver.meter.fraction):
        advice = solver.advise(boards)
    lost = bool(advice.suggestions) and not rules.allows(max(map(len, boards)) + 1)
    if not chosen.as_json:
        rows, report = (
            clue_rows(boards, rules, chosen.style),
            advice_report(advice, rules, chosen.style),
        )
        print_lines(*rows, "", *[out_of_tries(rules)] * lost, *report)
        return
    print_notices(*[out_of_tries(rules)] * lost)
    each = list(map(_as_json, advice.boards))
    suggestions = [asdict(suggestion) for suggestion in advice.suggestions]
    print_json(
        {
            **(each[0] if rules.boards == 1 else {}),
            **({"boards": each} if chosen.boards else {}),
            "suggestions": suggestions,
            "familiar_suggestion": asdict(advice.familiar) if advice.familiar else None,
        }
    )


def _as_json(board: Remaining) -> dict[str, object]:
    return {
        "remaining": len(board.candidates),
        "candidates": board.candidates,
        "familiar": len(board.familiar),
    }
