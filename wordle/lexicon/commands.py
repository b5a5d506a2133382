"""The commands about single words and word files: `words` and `define`."""

import click

from wordle.core.rules import BUNDLED_LENGTHS
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count, meaning_line
from wordle.errors import WordleError
from wordle.lexicon.options import RuleOptions, column_option, lang_option, with_rule_options
from wordle.lexicon.resolve import applicable_lang, optional_language, parse_word
from wordle.lexicon.vocabulary import choose_alphabet, make_vocabulary
from wordle.lexicon.wordfile.reader import read_word_file
from wordle.lexicon.wordfile.selection import select_words
from wordle.terminal import options
from wordle.terminal.console import (
    escape_controls,
    print_json,
    print_lines,
    print_notices,
    print_wrapped,
)
from wordle.terminal.options import given_on_command_line
from wordle.terminal.text import wrap

_MAX_SKIPPED_NAMED = 20


@click.command()
@click.argument("path", metavar="FILE", type=options.FILE)
@with_rule_options(
    lang_option,
    column_option,
    click.option(
        "--length",
        type=options.int_range(BUNDLED_LENGTHS),
        metavar="N",
        help="Show only words of this length.",
    ),
)
@options.as_json
def words(path: str, rule_options: RuleOptions, as_json: bool) -> None:
    """Show the words that would be read from a file.

    \b
      wordle words animals.txt
      wordle words vocabulary.xlsx --column German --lang de

    It also shows which entries are skipped, and why. To play the words, use `wordle play --words`.
    For a school's spelling sheet, use `wordle spell FILE --report` instead.
    """
    file = read_word_file(
        path, rule_options.column, optional_language(rule_options.lang), show_words=True
    )
    alphabet = choose_alphabet(applicable_lang(rule_options, file.words), file.words)
    length = rule_options.length
    only_one_length = rule_options.was_typed("length")
    selection = select_words(
        file, alphabet, [length] if isinstance(length, int) and only_one_length else BUNDLED_LENGTHS
    )
    skipped = selection.skipped()
    if as_json:
        print_json({"words": list(selection.words), "skipped": sum(map(len, skipped.values()))})
        return

    columns = options.report_width()
    count = len(selection.words)
    message = ngettext("{count} word from {source}", "{count} words from {source}", count)
    print_wrapped(escape_controls(format_with_count(message, count, source=file.source)))
    by_length: dict[int, list[str]] = {}
    for tiles, spelling in selection.words.items():
        by_length.setdefault(len(tiles), []).append(spelling)
    for word_length, spellings in sorted(by_length.items()):
        message = ngettext("{length} letter ({count}):", "{length} letters ({count}):", word_length)
        print_lines("", format_with_count(message, len(spellings), length=word_length))
        print_lines(*(f"  {line}" for line in wrap(" ".join(spellings), columns - 2)))

    for reason, entries in skipped.items():
        examples = ", ".join(entry[:40] for entry in entries[:_MAX_SKIPPED_NAMED])
        if len(entries) > _MAX_SKIPPED_NAMED:
            examples += ", ..."
        print_lines(
            "", format_with_count(_("Skipped {count} {reason}:"), len(entries), reason=reason)
        )
        print_lines(*(f"  {line}" for line in wrap(escape_controls(examples), columns - 2)))
    if selection.language_advice():
        print_notices(selection.language_advice())


@click.command()
@click.argument("text", metavar="WORD")
@lang_option
def define(text: str, lang: str | None) -> None:
    """Show a short meaning of an English answer.

    \b
      wordle define abide
    """
    # Only English has meanings, so a saved language would make this command useless.
    if not given_on_command_line("lang"):
        lang = None
    vocabulary = make_vocabulary(lang, choose_alphabet(lang))
    word = parse_word(text, vocabulary.alphabet)
    meaning = vocabulary.meaning(word)
    if meaning is None:
        message = _("There is no meaning for {word}: only English answers have one.")
        raise WordleError(message.format(word=vocabulary.alphabet.upper(word)))
    print_wrapped(meaning_line(word, meaning, vocabulary.alphabet))
