"""solve and bench. Each loads the solver, and so numpy, only when it runs."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from wordle.cli import options
from wordle.cli.wiring import choose_vocabulary, common_length, read_file, say_json
from wordle.core.colours import read_clue
from wordle.core.game import TRIES
from wordle.core.letters import DEFAULT_LENGTH
from wordle.core.lexicon import including
from wordle.core.record import Vocabulary
from wordle.core.scoring import Clue, score
from wordle.system import bundled
from wordle.system.problem import Problem
from wordle.ui import tiles
from wordle.ui.console import can_redraw, progress, say
from wordle.ui.text import plural
from wordle.ui.theme import Style

if TYPE_CHECKING:
    from wordle.solver.solver import Solver


def _clue(text: str) -> Clue:
    guess, equals, colours = text.partition("=")
    if not equals:
        raise ValueError(f"{text!r} is not of the form GUESS=COLOURS, such as crane=bbybg.")
    return read_clue(options.word(guess), colours)


@click.command()
@click.argument("clues", metavar="[GUESS=COLOURS]...", nargs=-1, type=options.Parsed("clue", _clue))
@click.option("--answer", type=options.WORD, help="Watch the solver find this word.")
@options.opener
@options.for_solver
def solve(
    clues: tuple[Clue, ...],
    answer: str | None,
    opener: str | None,
    hard: bool | None,
    length: int | None,
    words_file: str | None,
    guesses_file: str | None,
    as_json: bool,
    style: Style,
) -> None:
    """Get help with a game played elsewhere.

    \b
      wordle solve                          turn by turn
      wordle solve crane=bbybg moist=33133  one answer
      wordle solve --answer abide           it plays alone

    Colours: g or 1 for the right place, y or 2 for elsewhere, b or 3 for absent, or emoji squares.
    """
    from wordle.ui.assistant import Assistant

    if clues and answer:
        raise click.UsageError("Give either clues or --answer, not both.")
    length = common_length(length, [*(clue.guess for clue in clues), answer, opener])
    found = clues[-1].guess if clues and clues[-1].solved else None
    solver = _solver(choose_vocabulary(length, words_file), guesses_file, hard, opener, found)
    if answer:
        _play_alone(solver, answer, as_json, style)
    elif clues or as_json:
        _advise_once(solver, clues, as_json, style)
    else:
        Assistant(solver, style).run()


@click.command()
@click.option(
    "--secrets",
    "secrets_file",
    type=options.FILE,
    metavar="FILE",
    help="Play these words, without telling the solver.",
)
@options.opener
@options.for_solver
def bench(
    secrets_file: str | None,
    opener: str | None,
    hard: bool | None,
    length: int | None,
    words_file: str | None,
    guesses_file: str | None,
    as_json: bool,
    style: Style,
) -> None:
    """Have the solver play every answer.

    \b
      wordle bench --hard
      wordle bench --words answers.txt --opener salet
    """
    from wordle.ui.solver_report import bench_report

    length = common_length(length, [opener])
    own_words = read_file(words_file, length)
    secrets = read_file(secrets_file, len(own_words[0]) if own_words else length)
    length = common_length(length, [*own_words[:1], *secrets[:1]]) or DEFAULT_LENGTH
    secrets = secrets or own_words or tuple(bundled.answers(length))
    solver = _solver(Vocabulary(length, own_words=own_words), guesses_file, hard, opener)
    _check_findable(solver, secrets)
    with click.progressbar(
        solver.play(secrets),
        len(secrets),
        "Playing",
        hidden=not can_redraw(sys.stderr),
        file=sys.stderr,
    ) as played:
        games = sorted(played, key=lambda game: game[-1])
    if as_json:
        total, lost = sum(map(len, games)), sum(len(game) > TRIES for game in games)
        say_json({"total": total, "mean": total / len(games), "lost": lost, "games": games})
    else:
        say(*bench_report(games, style))


def _solver(
    vocabulary: Vocabulary,
    guesses_file: str | None,
    hard: bool | None,
    opener: str | None,
    found: str | None = None,
) -> "Solver":
    from wordle.solver.solver import Solver

    lexicon = bundled.lexicon(vocabulary, read_file(guesses_file, vocabulary.length))
    if opener and opener not in lexicon.words:
        raise click.UsageError(f"The opener {opener.upper()} is not an allowed guess.")
    # The other game has the last word on what its secret is.
    return Solver(including(lexicon, found) if found else lexicon, bool(hard), opener)


def _check_findable(solver: "Solver", secrets: Sequence[str]) -> None:
    if unknown := sorted(set(secrets).difference(solver.candidates(()))):
        others = f", nor {len(unknown) - 1:,} more" if unknown[1:] else ""
        raise Problem(
            f"The solver cannot find {unknown[0].upper()}{others}: not among its possible "
            "answers. Give it a list that has every secret with --words FILE."
        )


def _play_alone(solver: "Solver", answer: str, as_json: bool, style: Style) -> None:
    _check_findable(solver, [answer])
    with progress("Thinking"):
        [guesses] = solver.play([answer])
    if as_json:
        say_json({"guesses": guesses})
        return
    clues = tuple(Clue(guess, score(guess, answer)) for guess in guesses)
    for turn, clue in enumerate(clues, 1):
        left = f"{plural(len(solver.candidates(clues[:turn])), 'word')} left"
        note = f"found in {plural(turn, 'guess', 'guesses')}" if clue.solved else left
        say(f"{tiles.clue_row(clue, style)}   {note}")


def _advise_once(solver: "Solver", clues: tuple[Clue, ...], as_json: bool, style: Style) -> None:
    from wordle.ui.solver_report import advice_report

    with progress("Thinking"):
        advice = solver.advise(clues)
    if not advice.candidates:
        last = next(clue for n, clue in enumerate(clues, 1) if not solver.candidates(clues[:n]))
        raise Problem(f"No word fits once {last.guess.upper()} has those colours. Check the clues.")
    if as_json:
        suggestions = [asdict(suggestion) for suggestion in advice.suggestions]
        candidates = advice.candidates
        say_json(
            {"remaining": len(candidates), "candidates": candidates, "suggestions": suggestions}
        )
    else:
        say(*(tiles.clue_row(clue, style) for clue in clues), "", *advice_report(advice, style))
