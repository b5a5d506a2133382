"""The `par` command."""

import click

from wordle.core.alphabet import ENGLISH
from wordle.core.translation import _
from wordle.core.wording import format_with_count
from wordle.difficulty.estimate import par
from wordle.difficulty.view import par_report
from wordle.errors import UsageError
from wordle.terminal import options
from wordle.terminal.console import print_json, print_lines
from wordle.terminal.theme import Style

MAX_WORDS = 20_000  # This is more than there are words of five letters.


@click.command("par")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@options.as_json
@options.display
def par_command(words: tuple[str, ...], as_json: bool, style: Style) -> None:
    """Estimate how many guesses people need for a word.

    \b
      wordle par judge
      wordle par train mummy catch
      wordle par judge --json

    It covers the usual game: English, five letters, six tries and one board. The figures come from
    simulated players, and are not real results. A loss counts as 7 guesses.
    """
    if len(words) > MAX_WORDS:
        raise UsageError(format_with_count(_("Give at most {count} words."), MAX_WORDS))
    try:
        pars = [(ENGLISH.fold(word), par(word)) for word in words]
    except ValueError as error:
        raise UsageError(str(error)) from error

    if as_json:
        entries = [
            {"word": word, "mean": estimate.mean, "distribution": estimate.distribution}
            for word, estimate in pars
        ]
        print_json({"words": entries})
    else:
        print_lines(*par_report(pars, style, options.report_width()))
