"""The `par` command."""

import click

from wordle.difficulty import estimate
from wordle.terminal.console import print_lines


@click.command()
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
def par(words: tuple[str, ...]) -> None:
    """Estimate how people do on a word."""
    for word in words:
        print_lines(f"{word} {estimate.par(word).mean:.1f}")
