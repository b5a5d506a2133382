"""The commands about single words and word files: `spell`, `words` and `define`."""

from typing import Any

import click

from wordle.app.session import open_context
from wordle.app.spelling import SpellingPractice
from wordle.app.words import Vocabulary, choose_alphabet, make_vocabulary
from wordle.cli import options
from wordle.cli.play import run_session
from wordle.cli.resolve import (
    applicable_lang,
    given_on_command_line,
    optional_language,
    parse_word,
)
from wordle.core.rules import BUNDLED_LENGTHS, TRY_COUNTS
from wordle.core.spelling import SpellingWord, make_spelling_word, remove_punctuation, word_key
from wordle.core.translation import _
from wordle.core.wording import plural
from wordle.errors import UsageError, Warn, WordleError
from wordle.system.console import (
    escape_controls,
    print_json,
    print_lines,
    print_notices,
    print_wrapped,
)
from wordle.ui.views.messages import meaning_line
from wordle.ui.views.reports import spelling_report
from wordle.ui.views.text import wrap
from wordle.wordfile.reader import read_word_file
from wordle.wordfile.selection import select_words
from wordle.wordfile.spelling_list import read_spelling_list

_MAX_SKIPPED_NAMED = 20
_MAX_CLUE_LENGTH = 300


@click.command()
@click.argument("path", metavar="FILE", type=options.FILE)
@click.option(
    "--in-order", is_flag=True, help="Follow the order of the file, instead of shuffling."
)
@click.option(
    "--tries",
    type=options.int_range(TRY_COUNTS),
    metavar="N",
    help="Number of guesses for each word. The default is 6.",
)
@options.column
@click.option(
    "--clue-column",
    metavar="NAME",
    help="Column with the meaning or sentence for each word: its header or its number.",
)
@options.lang
@click.option("--report", is_flag=True, help="Show how the practice has gone, without playing.")
@click.option(
    "--restart", is_flag=True, help="Forget the progress on these words, and start again."
)
@click.option("--json", "as_json", is_flag=True, help="With --report, print the report as JSON.")
@options.game_display
def spell(
    path: str,
    in_order: bool,
    tries: int | None,
    report: bool,
    restart: bool,
    as_json: bool,
    **params: Any,
) -> None:
    """Practise a spelling list until every word is learned.

    \b
      wordle spell week.txt
      wordle spell week.csv --clue-column Sentence
      wordle spell week.txt --report

    FILE has one word or phrase on each line, and may have a meaning or a sentence beside each. If
    you are stuck, + reveals a letter. A word is learned once you guess it without that help.
    """
    if as_json and not report:
        raise UsageError("--json needs --report.")
    if restart and report:
        raise UsageError("--restart forgets the progress, so it cannot go with --report.")
    context = open_context()
    vocabulary, spelling_words = _load_spelling_words(path, params, context.notices.add)
    practice = SpellingPractice(context, vocabulary, spelling_words, tries, in_order)
    if restart:
        practice.restart()

    preferences = options.make_preferences(params)
    if not report and practice.has_words_left():
        run_session(practice.next_round(), preferences)
        if practice.has_words_left():
            return  # The report would give away the words that are still to come.
        print_lines("")
    print_notices(*context.notices.take())

    progress = practice.word_progress()
    if as_json:
        entries = [
            {
                "word": word.spelling,
                "rounds": each.rounds,
                "learned": each.learned,
                "misspellings": each.misspellings,
            }
            for word, each in zip(spelling_words, progress, strict=True)
        ]
        print_json({"words": entries})
        return
    print_lines(*spelling_report(spelling_words, progress, preferences.style))
    if not practice.has_words_left():
        print_notices(_("Every word is learned. To practise the list again, add --restart."))


def _load_spelling_words(
    path: str, params: options.Params, warn: Warn
) -> tuple[Vocabulary, list[SpellingWord]]:
    """Read the list, and warn about each entry that cannot be played."""
    language = optional_language(params["lang"])
    entries = read_spelling_list(path, params["column"], params["clue_column"], language)
    letters = [remove_punctuation(entry) for entry, _clue in entries]
    lang = applicable_lang(params["lang"], letters)
    vocabulary = make_vocabulary(lang, choose_alphabet(lang, letters))

    spelling_words: dict[str, SpellingWord] = {}
    problems = []
    for entry, clue in entries:
        tiles = vocabulary.alphabet.fold(remove_punctuation(entry))
        clue = escape_controls(clue[:_MAX_CLUE_LENGTH]) or vocabulary.meaning(tiles) or ""
        try:
            spelling_words.setdefault(
                word_key(entry), make_spelling_word(entry, clue, vocabulary.alphabet)
            )
        except ValueError as error:
            problems.append(
                _("Skipping {entry}: {reason}.").format(entry=f'"{entry[:60]}"', reason=error)
            )
    if not spelling_words:
        print_notices(*problems[:_MAX_SKIPPED_NAMED])
        raise WordleError(_("{path} has no word that can be played.").format(path=path))
    for problem in problems:
        warn(problem)
    return vocabulary, list(spelling_words.values())


@click.command()
@click.argument("path", metavar="FILE", type=options.FILE)
@options.lang
@options.column
@click.option(
    "--length",
    type=options.int_range(BUNDLED_LENGTHS),
    metavar="N",
    help="Show only words of this length.",
)
@options.as_json
def words(
    path: str, lang: str | None, column: str | None, length: int | None, as_json: bool
) -> None:
    """Show the words that would be read from a file.

    \b
      wordle words animals.txt
      wordle words vocabulary.xlsx --column German --lang de

    It also shows which entries are skipped, and why. To play the words, use `wordle play --words`.
    """
    file = read_word_file(path, column, optional_language(lang), show_words=True)
    alphabet = choose_alphabet(applicable_lang(lang, file.words), file.words)
    only_one_length = length is not None and given_on_command_line("length")
    selection = select_words(
        file, alphabet, [length] if length and only_one_length else BUNDLED_LENGTHS
    )
    skipped = selection.skipped()
    if as_json:
        print_json({"words": list(selection.words), "skipped": sum(map(len, skipped.values()))})
        return

    columns = options.report_width()
    print_wrapped(escape_controls(f"{plural(len(selection.words), 'word')} from {file.source}"))
    by_length: dict[int, list[str]] = {}
    for tiles, spelling in selection.words.items():
        by_length.setdefault(len(tiles), []).append(spelling)
    for word_length, spellings in sorted(by_length.items()):
        print_lines("", f"{word_length} letters ({len(spellings):,}):")
        print_lines(*(f"  {line}" for line in wrap(" ".join(spellings), columns - 2)))

    for reason, entries in skipped.items():
        examples = ", ".join(entry[:40] for entry in entries[:_MAX_SKIPPED_NAMED])
        if len(entries) > _MAX_SKIPPED_NAMED:
            examples += ", ..."
        print_lines("", f"Skipped {len(entries):,} {reason}:")
        print_lines(*(f"  {line}" for line in wrap(escape_controls(examples), columns - 2)))
    if selection.language_advice():
        print_notices(selection.language_advice())


@click.command()
@click.argument("text", metavar="WORD")
@options.lang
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
