"""define."""

import click

from wordle.app.words import choose_alphabet, make_vocabulary
from wordle.cli import options
from wordle.cli.resolve import given_on_command_line, parse_word
from wordle.errors import WordleError
from wordle.system.console import print_lines
from wordle.ui.views.messages import meaning_line


@click.command()
@click.argument("text", metavar="WORD")
@options.lang
def define(text: str, lang: str | None) -> None:
    """Give a short meaning of an English answer.

    \b
      wordle define abide
    """
    lang = lang if given_on_command_line("lang") else None
    words = make_vocabulary(lang, choose_alphabet(lang))
    word = parse_word(text, words.alphabet)
    if not (meaning := words.meaning(word)):
        raise WordleError(
            f"{words.alphabet.upper(word)} has no meaning here: only English answers do."
        )
    print_lines(meaning_line(word, meaning, words.alphabet))
