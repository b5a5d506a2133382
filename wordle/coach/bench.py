"""The `bench` and `openers` commands, which measure the solver and its first guesses."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import click

from wordle.coach.advice_view import bench_report, losses_report, openers_report
from wordle.coach.options import (
    SolverOptions,
    make_solver_config,
    opener_option,
    with_solver_options,
)
from wordle.coach.setup import check_findable, make_solver
from wordle.core.translation import _
from wordle.errors import UsageError
from wordle.lexicon.options import boards_option
from wordle.lexicon.resolve import read_optional_word_file, words_from_file
from wordle.solver.advice import BenchResult
from wordle.terminal import options
from wordle.terminal.console import print_json, print_lines, print_notices, show_progress
from wordle.terminal.theme import Style

_DEFAULT_GAME_COUNT = 500
_DEFAULT_OPENER_COUNT = 6


@click.command()
@click.option(
    "--secrets",
    "secrets_path",
    type=options.FILE,
    metavar="FILE",
    help="Play the words in this file, without telling the solver which they are. They must be "
    "among its possible answers.",
)
@click.option(
    "--games",
    "game_count",
    type=click.IntRange(1, 1_000_000),
    metavar="N",
    help=f"Play this many random games. With several boards, the default is {_DEFAULT_GAME_COUNT}.",
)
@click.option(
    "--seed", type=int, default=0, metavar="N", help="Seed for choosing the random games."
)
@with_solver_options(opener_option, boards_option)
def bench(
    secrets_path: str | None,
    game_count: int | None,
    seed: int,
    solver_options: SolverOptions,
    as_json: bool,
    style: Style,
) -> None:
    """Have the solver play every answer.

    \b
      wordle bench --hard
      wordle bench --words answers.txt --opener salet
      wordle bench --boards 4 --games 100

    It shows how many guesses the games took, and which were lost.
    """
    from wordle.solver.simulate import play_games  # This imports numpy, which --help does not need.

    secrets_file = read_optional_word_file(secrets_path, solver_options.rule_options.lang)
    config = replace(make_solver_config(solver_options, secrets=secrets_file), benchmarking=True)
    rules = config.rules
    solver = make_solver(config)
    if secrets_file is None:
        secrets = sorted(set(config.vocabulary.answers(rules.length)).difference(config.excluded))
    else:
        secrets = sorted(words_from_file(secrets_file, rules.alphabet, [rules.length]))
    check_findable(solver, secrets)
    answers = _choose_games(secrets, rules.boards, game_count, Random(seed))

    with show_progress(_("Choosing the first guess"), solver.work.fraction_done):
        opener = solver.first_guess()
    played: dict[int, list[str]] = {}
    with show_progress(_("Playing"), lambda: len(played) / len(answers)):
        for index, guesses in play_games(solver, answers, opener):
            played[index] = guesses
    result = BenchResult(rules, answers, [played[index] for index in range(len(answers))])

    if result.lost and config.thorough and rules.boards == 1:
        with show_progress(_("Checking the losses")):
            can_win_all = solver.is_safe_opener(opener)
        print_notices(losses_report(opener, can_win_all, rules))
    if not as_json:
        print_lines(*bench_report(result, style))
        return
    summary = {
        "total": result.total,
        "mean": result.mean,
        "lost": len(result.lost),
        "games": result.games,
    }
    if solver_options.rule_options.boards or game_count:
        summary["secrets"] = answers
    print_json(summary)


def _choose_games(
    secrets: Sequence[str], boards: int, game_count: int | None, rng: Random
) -> list[list[str]]:
    """Return the answers of each game. By default, one board plays every secret once."""
    if len(secrets) < boards:
        message = _("Each board needs a word, but the list has only {count}.")
        raise UsageError(message.format(count=len(secrets)))
    if boards == 1 and game_count is None:
        return [[secret] for secret in secrets]
    return [rng.sample(secrets, boards) for _game in range(game_count or _DEFAULT_GAME_COUNT)]


@click.command()
@click.argument("typed_words", metavar="[WORD]...", nargs=-1)
@click.option(
    "--top",
    type=click.IntRange(1, 200),
    metavar="N",
    help=f"Number of openers to list. The default is {_DEFAULT_OPENER_COUNT}.",
)
@with_solver_options()
def openers(
    typed_words: tuple[str, ...],
    top: int | None,
    solver_options: SolverOptions,
    as_json: bool,
    style: Style,
) -> None:
    """Rank the best first guesses, or compare yours.

    \b
      wordle openers --top 10
      wordle openers crane adieu audio
      wordle openers --hard --thorough

    For each word, it shows the mean number of guesses in a game, and how many answers would not be
    found in time. In that number, an unlikely answer counts for only a fraction.
    """
    config = replace(make_solver_config(solver_options, typed_words), benchmarking=True)
    solver = make_solver(config)
    alphabet = config.rules.alphabet
    words = list(dict.fromkeys(map(alphabet.fold, typed_words)))
    for word in words:
        if word not in solver.allowed_guesses:
            raise UsageError(_("{word} is not an allowed guess.").format(word=alphabet.upper(word)))

    count = len(words) or top or _DEFAULT_OPENER_COUNT
    with show_progress(_("Ranking"), solver.work.fraction_done):
        ranked = solver.compare_openers(words) if words else solver.search_openers(count)
    ranked_words = {opener.word for opener in ranked}
    for word in words:
        if word not in ranked_words:
            message = _("{word} tells none of the answers apart.")
            print_notices(message.format(word=alphabet.upper(word)))

    shown = ranked[: top or count]
    if as_json:
        rows = [
            {"word": each.word, "expected_guesses": each.expected_guesses, "lost": each.lost}
            for each in shown
        ]
        print_json({"openers": rows})
    else:
        print_lines(*openers_report(shown, config.rules, style))
