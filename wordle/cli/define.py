"""define."""

import click

from wordle.app.words import choose_alphabet, words_for
from wordle.cli import options
from wordle.cli.choices import as_tiles, is_typed
from wordle.system.problem import Problem
from wordle.system.terminal.console import say
from wordle.ui.views.messages import meaning_line


@click.command()
@click.argument("text", metavar="WORD")
@options.lang
def define(text: str, lang: str | None) -> None:
    """Give a short meaning of an English answer.

    \b
      wordle define abide
    """
    lang = lang if is_typed("lang") else None
    words = words_for(lang, choose_alphabet(lang))
    word = as_tiles(text, words.alphabet)
    if not (meaning := words.meaning(word)):
        raise Problem(f"{words.alphabet.upper(word)} has no meaning here: only English answers do.")
    say(meaning_line(word, meaning, words.alphabet))
