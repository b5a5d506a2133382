"""The options that the coach's commands share."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from wordle.coach.setup import SolverConfig
from wordle.core.rules import Rules
from wordle.lexicon.options import (
    RuleOptions,
    lang_option,
    length_option,
    strictness_options,
    tries_option,
    with_rule_options,
    words_options,
)
from wordle.lexicon.resolve import read_optional_word_file, resolve_rules, words_from_file
from wordle.lexicon.vocabulary import DictionaryMode
from wordle.terminal import options

if TYPE_CHECKING:
    from wordle.lexicon.wordfile.reader import WordFile


class SolverOptions(NamedTuple):
    """The options that say what the solver is told. `make_solver_config` applies them."""

    rule_options: RuleOptions
    guesses_file: str | None
    exclude_file: str | None
    thorough: bool
    opener: str | None = None

    def with_rules(self, **changes: Any) -> "SolverOptions":
        """Return a copy with some of the rule options changed."""
        return self._replace(rule_options=self.rule_options._replace(**changes))


class SaveOptions(NamedTuple):
    """The options for keeping a game that was played elsewhere."""

    save: bool
    day: date | None
    dictionary: str


def with_solver_options(*extra_options: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Give a command `solver_options`, `as_json` and `style`, with any of --opener and --boards."""
    rule_options = with_rule_options(
        *extra_options, strictness_options, tries_option, length_option, lang_option, words_options
    )
    solver_options = options.bundle("solver_options", SolverOptions, rule_options, _search_options)
    return options.combine(solver_options, options.as_json, options.display)


_search_options = options.combine(
    click.option(
        "--guesses",
        "guesses_file",
        type=options.FILE,
        metavar="FILE",
        help="Let the solver guess only the words in this file, and the possible answers.",
    ),
    click.option(
        "--exclude",
        "exclude_file",
        type=options.FILE,
        metavar="FILE",
        help="Rule out the words in this file as the answer, such as past answers.",
    ),
    click.option(
        "--thorough", is_flag=True, help="Search much longer, for slightly better guesses."
    ),
)
opener_option = click.option("--opener", metavar="WORD", help="Always use this as the first guess.")
with_save_options = options.bundle(
    "save_options",
    SaveOptions,
    click.option(
        "--save",
        is_flag=True,
        help="Keep the game in your history, as played elsewhere. It replaces any that was saved "
        "with the same date, language and answer.",
    ),
    click.option(
        "--date",
        "day",
        type=options.PAST_DATE,
        metavar="DATE",
        help="With --save, the date on which it was played. The default is today.",
    ),
    click.option(
        "--dictionary",
        type=click.Choice([mode.value for mode in DictionaryMode], case_sensitive=False),
        default=DictionaryMode.AUTO.value,
        help="Which words a game may have, to be reviewed or saved. 'none' accepts any letters.",
    ),
)


def make_solver_config(
    solver_options: SolverOptions,
    typed_words: Sequence[str] = (),
    secrets: "WordFile | None" = None,
    base: Rules | None = None,
) -> SolverConfig:
    """Turn the options into a configuration.

    `secrets` is the file of answers that `bench --secrets` plays. Its words help to decide the
    alphabet and the length. See `resolve_rules` for `typed_words` and `base`.
    """
    rule_options = solver_options.rule_options
    guesses_file = read_optional_word_file(solver_options.guesses_file, rule_options.lang)
    exclude_file = read_optional_word_file(solver_options.exclude_file, rule_options.lang)
    opener = solver_options.opener
    rules, vocabulary, _has_mode = resolve_rules(
        rule_options,
        base=base,
        typed_words=[*typed_words, opener] if opener else typed_words,
        other_files=[file for file in (guesses_file, secrets) if file],
        length_file=secrets,
    )
    return SolverConfig(
        vocabulary,
        rules,
        custom_guesses=words_from_file(guesses_file, rules.alphabet, [rules.length]),
        opener=rules.alphabet.fold(opener) if opener else None,
        excluded=words_from_file(exclude_file, rules.alphabet, [rules.length]),
        thorough=solver_options.thorough,
    )
