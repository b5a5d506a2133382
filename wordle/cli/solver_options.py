"""The options of every command that uses the solver, and the brief that they make."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from wordle.app.solver import SolverConfig
from wordle.app.words import choose_alphabet, make_vocabulary
from wordle.cli import options
from wordle.cli.resolve import (
    choose_strictness,
    common_length,
    given_on_command_line,
    make_rules,
    parse_word,
    read_optional_word_file,
    saved_length,
)
from wordle.core.alphabet import Alphabet
from wordle.system.console import print_notices, progress
from wordle.ui.views.solver_report import losses_report
from wordle.ui.views.theme import Style
from wordle.wordfile.reader import WordFile
from wordle.wordfile.selection import select_words

if TYPE_CHECKING:
    from wordle.solver.solver import Solver

solver_options = options.combine(
    options.strictness,
    options.tries,
    options.length,
    options.lang,
    options.words,
    click.option(
        "--guesses",
        "guesses_file",
        type=options.FILE,
        metavar="FILE",
        help="Allow only these guesses, and the answers.",
    ),
    click.option(
        "--exclude",
        "exclude_file",
        type=options.FILE,
        metavar="FILE",
        help="These words cannot be the answer, such as past ones.",
    ),
    click.option("--thorough", is_flag=True, help="Search far wider, for far longer."),
    options.as_json,
    options.theme,
)
opener = click.option("--opener", metavar="WORD", help="Begin with this word.")


@dataclass(frozen=True)
class SolverOptions:
    hard: bool | None
    strict: bool | None
    tries: int | None
    length: int | None
    lang: str | None
    words_file: str | None
    column: str | None
    guesses_file: str | None
    exclude_file: str | None
    thorough: bool
    as_json: bool
    style: Style
    boards: int | None = None
    opener: str | None = None


def make_solver_config(
    chosen: SolverOptions, typed: Sequence[str] = (), secrets: WordFile | None = None
) -> SolverConfig:
    """`typed` are the command line's words. They and the files settle letters and length."""
    answers, guesses = (
        read_optional_word_file(chosen.words_file, chosen.column),
        read_optional_word_file(chosen.guesses_file),
    )
    listed = [word for file in (answers, guesses, secrets) if file for word in file.words]
    typed = [*typed, *filter(None, [chosen.opener])]
    alphabet = choose_alphabet(chosen.lang, listed, typed)
    length = common_length(
        chosen.length if given_on_command_line("length") else None,
        [parse_word(text, alphabet) for text in typed],
        alphabet,
    )
    own = listed_words(answers, alphabet, length)
    # The secrets get their notice when the command reads them for itself.
    if sample := own or (secrets and select_words(secrets, alphabet, length, lambda _: None)):
        length = len(next(iter(sample)))
    words, boards = make_vocabulary(chosen.lang, alphabet, own), chosen.boards or 1
    rules = make_rules(
        alphabet=alphabet,
        length=length or saved_length(chosen.length, words),
        boards=boards,
        tries=chosen.tries,
        strictness=choose_strictness(chosen.hard, chosen.strict, boards),
    )
    return SolverConfig(
        words,
        rules,
        listed_words(guesses, alphabet, rules.length),
        chosen.opener and alphabet.fold(chosen.opener),
        listed_words(read_optional_word_file(chosen.exclude_file), alphabet, rules.length),
        chosen.thorough,
    )


def listed_words(file: WordFile | None, alphabet: Alphabet, length: int | None) -> dict[str, str]:
    return select_words(file, alphabet, length, print_notices) if file else {}


def explain_losses(solver: "Solver", opener: str) -> str:
    with progress("Checking the losses"):
        return losses_report(opener, solver.can_win_all_after(opener), solver.rules)
