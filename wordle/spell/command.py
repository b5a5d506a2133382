"""The `spell` command."""

import click

from wordle.core.rules import TRY_COUNTS
from wordle.core.translation import _
from wordle.errors import UsageError, Warn, WordleError
from wordle.lexicon.options import RuleOptions, column_option, lang_option, with_rule_options
from wordle.lexicon.resolve import applicable_lang, optional_language
from wordle.lexicon.vocabulary import Vocabulary, choose_alphabet, make_vocabulary
from wordle.lexicon.wordfile.spelling_list import read_spelling_list
from wordle.play.preferences import Preferences, display_preferences
from wordle.play.run import run_mode
from wordle.play.session import open_context
from wordle.spell.mode import SpellingMode
from wordle.spell.practice import SpellingPractice
from wordle.spell.view import spelling_report
from wordle.spell.words import SpellingWord, make_spelling_word, remove_punctuation, word_key
from wordle.terminal import options
from wordle.terminal.console import escape_controls, print_json, print_lines, print_notices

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
@with_rule_options(column_option, lang_option)
@click.option(
    "--clue-column",
    metavar="NAME",
    help="Column with the meaning or sentence for each word: its header or its number.",
)
@click.option("--report", is_flag=True, help="Show how the practice has gone, without playing.")
@click.option(
    "--restart", is_flag=True, help="Forget the progress on these words, and start again."
)
@click.option("--json", "as_json", is_flag=True, help="With --report, print the report as JSON.")
@display_preferences
def spell(
    path: str,
    in_order: bool,
    report: bool,
    restart: bool,
    as_json: bool,
    clue_column: str | None,
    rule_options: RuleOptions,
    preferences: Preferences,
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
    vocabulary, spelling_words = _load_spelling_words(
        path, rule_options, clue_column, context.notices.add
    )
    practice = SpellingPractice(context, vocabulary, spelling_words, rule_options.tries, in_order)
    if restart:
        practice.restart()

    if not report and practice.has_words_left():
        run_mode(SpellingMode(practice, preferences))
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
    path: str, rule_options: RuleOptions, clue_column: str | None, warn: Warn
) -> tuple[Vocabulary, list[SpellingWord]]:
    """Read the list, and warn about each entry that cannot be played."""
    language = optional_language(rule_options.lang)
    entries = read_spelling_list(path, rule_options.column, clue_column, language)
    letters = [remove_punctuation(entry) for entry, _clue in entries]
    lang = applicable_lang(rule_options, letters)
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
