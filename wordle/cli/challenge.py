"""challenge."""

import click

from wordle.app.words import choose_alphabet, words_for
from wordle.cli import options
from wordle.cli.choices import as_tiles, common_length, make_rules
from wordle.core import codes
from wordle.core.game import Puzzle
from wordle.system.problem import WrongUsage
from wordle.system.terminal.console import notify, say


@click.command()
@click.argument("texts", metavar="WORD...", nargs=-1, required=True)
@options.tries
@options.lang
def challenge(texts: tuple[str, ...], tries: int | None, lang: str | None) -> None:
    """Print a code with which a friend plays WORD.

    \b
      wordle challenge crane
      wordle challenge crane moist --tries 8
      wordle play CJT0KAC

    Several words make a game of several boards.
    """
    alphabet = choose_alphabet(lang, typed=texts)
    answers = [as_tiles(text, alphabet) for text in texts]
    length = common_length(None, answers, alphabet)
    rules = make_rules(alphabet=alphabet, length=length, boards=len(answers), tries=tries)
    try:
        puzzle = Puzzle.under(rules, answers)
    except ValueError as error:
        raise WrongUsage(f"{str(error).capitalize()}.") from error
    bundled = words_for(lang, alphabet).guesses(rules.length)
    for word in answers:
        if word not in bundled:
            notify(
                f"{alphabet.upper(word)} is not among the bundled words, so it may be hard to find."
            )
    say(codes.encode(puzzle))
