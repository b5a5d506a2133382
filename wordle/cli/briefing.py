"""The options of every command that uses the solver, and the brief that they make."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import click

from wordle.app.advice import Brief
from wordle.app.words import choose_alphabet, words_for
from wordle.cli import options
from wordle.cli.choices import (
    as_tiles,
    choose_strictness,
    common_length,
    is_typed,
    make_rules,
    read_file,
    standing_length,
)
from wordle.core.alphabet import Alphabet
from wordle.system.terminal.console import notify, progress
from wordle.system.wordfile.reader import WordFile
from wordle.system.wordfile.sifting import sift
from wordle.ui.views.solver_report import losses_report
from wordle.ui.views.theme import Style

if TYPE_CHECKING:
    from wordle.solver.solver import Solver

solver_options = options.together(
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
class Chosen:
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


def make_brief(chosen: Chosen, typed: Sequence[str] = (), secrets: WordFile | None = None) -> Brief:
    """`typed` are the command line's words. They and the files settle letters and length."""
    answers, guesses = read_file(chosen.words_file, chosen.column), read_file(chosen.guesses_file)
    listed = [word for file in (answers, guesses, secrets) if file for word in file.words]
    typed = [*typed, *filter(None, [chosen.opener])]
    alphabet = choose_alphabet(chosen.lang, listed, typed)
    length = common_length(
        chosen.length if is_typed("length") else None,
        [as_tiles(text, alphabet) for text in typed],
        alphabet,
    )
    own = listed_words(answers, alphabet, length)
    # The secrets get their notice when the command reads them for itself.
    if sample := own or (secrets and sift(secrets, alphabet, length, lambda _: None)):
        length = len(next(iter(sample)))
    words, boards = words_for(chosen.lang, alphabet, own), chosen.boards or 1
    rules = make_rules(
        alphabet=alphabet,
        length=length or standing_length(chosen.length, words),
        boards=boards,
        tries=chosen.tries,
        strictness=choose_strictness(chosen.hard, chosen.strict, boards),
    )
    return Brief(
        words,
        rules,
        listed_words(guesses, alphabet, rules.length),
        chosen.opener and alphabet.fold(chosen.opener),
        listed_words(read_file(chosen.exclude_file), alphabet, rules.length),
        chosen.thorough,
    )


def listed_words(file: WordFile | None, alphabet: Alphabet, length: int | None) -> dict[str, str]:
    return sift(file, alphabet, length, notify) if file else {}


def explain_losses(solver: "Solver", opener: str) -> str:
    with progress("Checking the losses"):
        return losses_report(opener, solver.can_win_all_after(opener), solver.rules)
