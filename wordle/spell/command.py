"""The `spell` command."""

import sys
import unicodedata
from collections import deque
from collections.abc import Sequence
from contextlib import suppress

import click

from wordle.core.rules import STANDARD_TRIES, TRY_COUNTS
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_number, format_with_count
from wordle.errors import UsageError, WordleError
from wordle.lexicon.options import RuleOptions, column_option, lang_option, with_rule_options
from wordle.lexicon.resolve import applicable_lang, optional_language
from wordle.lexicon.vocabulary import Vocabulary, choose_alphabet, make_vocabulary
from wordle.play.preferences import Preferences, display_preferences
from wordle.play.run import run_mode
from wordle.play.session import open_context
from wordle.spell import view
from wordle.spell.mode import PracticeMode, Sitting, TestMode, scroll_away
from wordle.spell.practice import Practice
from wordle.spell.voice import Voice, check_voice
from wordle.spell.word_list import ListOptions, WordList, read_word_list
from wordle.spell.words import (
    MAX_WORD_LENGTH,
    PUNCTUATION,
    SpellingWord,
    accent_codes,
    bare_letters,
    mask_word,
    word_key,
)
from wordle.terminal import options
from wordle.terminal.console import (
    escape_controls,
    is_terminal,
    print_json,
    print_lines,
    print_notices,
    read_line,
)

_MAX_NAME_LENGTH = 30
_MAX_CLUE_LENGTH = 300
_MAX_LINES_NAMED = 12
_MAX_NAMED_LENGTH = 70


def _parse_name(text: str) -> str:
    name = " ".join(text.split())
    if not (0 < len(name) <= _MAX_NAME_LENGTH and name.isprintable()):
        raise ValueError(_("A name has 1 to {limit} characters.").format(limit=_MAX_NAME_LENGTH))
    return name


@click.command()
@click.argument("path", metavar="FILE", type=options.FILE)
@click.option(
    "--learner",
    type=options.ParsedType("name", _parse_name),
    help="Keep this person's progress apart.",
)
@click.option("--test", is_flag=True, help="Ask each word once with no help, and give the mark.")
@click.option(
    "--say/--no-say",
    default=None,
    help="Speak each word and its sentence. This is the default on the full screen.",
)
@click.option("--section", metavar="TEXT", help="Take only the words under this heading.")
@click.option(
    "--in-order", is_flag=True, help="Follow the order of the file, instead of shuffling."
)
@click.option(
    "--tries",
    type=options.int_range(TRY_COUNTS),
    metavar="N",
    help="Number of tries for each word. The default is 6.",
)
@with_rule_options(column_option, lang_option)
@click.option(
    "--clue-column",
    metavar="NAME",
    help="Column with the meaning or sentence for each word: its header or its number.",
)
@click.option("--report", is_flag=True, help="Show how the practice has gone, without playing.")
@click.option(
    "--restart",
    is_flag=True,
    help="Forget this learner's progress on these words, and start again.",
)
@click.option("--json", "as_json", is_flag=True, help="With --report, print the report as JSON.")
@display_preferences
def spell(
    path: str,
    learner: str | None,
    test: bool,
    say: bool | None,
    section: str | None,
    in_order: bool,
    report: bool,
    restart: bool,
    as_json: bool,
    clue_column: str | None,
    rule_options: RuleOptions,
    preferences: Preferences,
) -> None:
    """Practise a spelling list, a few minutes a day.

    \b
      wordle spell week.txt            practise the words that are due
      wordle spell week.txt --test     ask each word once, and give the mark
      wordle spell week.txt --report   show which words are learned

    FILE is the list as the school sent it, and may have a meaning or a sentence beside each word. A
    word is learned when it is right at the first try, with no help.
    """
    if as_json and not report:
        raise UsageError(_("--json needs --report."))
    if report and (restart or test):
        message = _("{option} cannot go with --report.")
        raise UsageError(message.format(option="--restart" if restart else "--test"))
    list_options = ListOptions(rule_options.column, clue_column, section)
    word_list = read_word_list(path, list_options, optional_language(rule_options.lang))
    letters = ["".join(filter(str.isalpha, entry)) for entry, _clue in word_list.entries]
    lang = applicable_lang(rule_options, letters)
    vocabulary = make_vocabulary(lang, choose_alphabet(lang, letters))
    words, left_out = _spelling_words(word_list, vocabulary)
    if not words:
        print_notices(*_name_left_out(left_out, words))
        raise WordleError(_("{path} has no word that can be played.").format(path=path))

    context = open_context()
    practice = Practice(context, words, vocabulary.alphabet.lang, learner or "")
    if restart:
        practice.restart()
    if report:
        print_notices(*context.notices.take(), *_name_left_out(left_out, words))
        print_notices(*_name_other_learners(practice))
        _print_report(practice, as_json, preferences)
        return

    queue = list(words) if test else practice.words_to_practise()
    if not queue:
        print_notices(*context.notices.take(), *_name_other_learners(practice))
        print_lines(view.learned_summary(practice.progress, practice.learner))
        print_notices(_what_comes_next(practice))
        return
    if not in_order:
        context.rng.shuffle(queue)
    if not test:  # In short sittings, every word still gets its turn.
        queue.sort(key=lambda word: practice.progress[word].last_time)

    is_voice_wanted = preferences.is_live if say is None else say
    voice = Voice(vocabulary.source.lang, is_voice_wanted)
    if say and not voice.works:
        context.notices.add(" ".join(check_voice()))
    if not all(each.rounds for each in practice.progress.values()):
        _introduce(practice, left_out, has_parts=word_list.part_count > 1 and not section)
    tries = rule_options.tries or STANDARD_TRIES
    sitting = Sitting(
        practice, deque(queue), vocabulary.alphabet, accent_codes(words), voice, tries
    )
    if not preferences.is_live:
        scroll_away()  # An earlier report, or another child's answers, may be in sight.
    try:
        run_mode((TestMode if test else PracticeMode)(sitting, preferences))
    except (KeyboardInterrupt, SystemExit):  # Ctrl-C is the usual way to stop.
        with suppress(OSError):  # The cause may also be that the terminal has closed.
            _print_result(sitting, test, preferences)
        raise
    _print_result(sitting, test, preferences)


def _spelling_words(
    word_list: WordList, vocabulary: Vocabulary
) -> tuple[list[SpellingWord], list[str]]:
    """Return the distinct words that can be asked, and the lines and entries that are left out."""
    words: dict[str, SpellingWord] = {}
    left_out = list(word_list.left_out)
    for entry, clue in word_list.entries:
        key = word_key(entry, vocabulary.alphabet.lang)
        others = [char for char in key if not unicodedata.category(char).startswith(("L", "M"))]
        if len(key) > MAX_WORD_LENGTH or not (
            set(others) <= set(PUNCTUATION) and bare_letters(key)
        ):
            left_out.append(entry)
        elif key not in words or (clue and not words[key].sentence):
            # The meaning of "hell" is no clue to "he'll", nor that of "march" to "March".
            is_plain = entry in (key, vocabulary.alphabet.upper(key))
            meaning = vocabulary.meaning(key) if is_plain else None
            sentence = escape_controls(clue[:_MAX_CLUE_LENGTH]) or meaning or ""
            words[key] = SpellingWord(entry, key, sentence)
    return list(words.values()), left_out


def _name_left_out(left_out: Sequence[str], words: Sequence[SpellingWord]) -> list[str]:
    """List what was left out of the file, with any of the words in it hidden from the child."""
    lines = []
    for line in left_out[:_MAX_LINES_NAMED]:
        text = " ".join(line[:_MAX_CLUE_LENGTH].split()).strip("#*, ")
        letters = bare_letters(text)
        for word in words:
            if bare_letters(word.key)[:-1] in letters:
                text = mask_word(text, word.key)
        lines.append("  " + text[:_MAX_NAMED_LENGTH])
    if more := len(left_out) - len(lines):
        lines.append("  " + _("and {count} more").format(count=format_number(more)))
    return [_("Left out of the list:"), *lines] if lines else []


def _name_other_learners(practice: Practice) -> list[str]:
    """Point out a --learner that may have been forgotten or mistyped."""
    is_known = practice.learner and any(each.last_time for each in practice.progress.values())
    if is_known or not practice.other_learners:
        return []
    message = _("Also practised by: {names}. Choose who is spelling with --learner.")
    return [message.format(names=", ".join(practice.other_learners.values()))]


def _introduce(practice: Practice, left_out: Sequence[str], has_parts: bool) -> None:
    """Tell the parent how the list was read, and wait until that has been seen."""
    count = len(practice.progress)
    message = ngettext("The list has {count} word.", "The list has {count} words.", count)
    print_notices(format_with_count(message, count))
    print_notices(*_name_left_out(left_out, list(practice.progress)))
    if has_parts:
        print_notices(_("To take only the words under one heading, name it with --section."))
    print_notices(*_name_other_learners(practice))
    if is_terminal(sys.stdin):
        read_line(_("Press Enter to start") + ": ")


def _print_result(sitting: Sitting, is_test: bool, preferences: Preferences) -> None:
    practice = sitting.practice
    if sitting.voice.has_failed:
        print_notices(_("The voice is not working, so the words could not be said aloud."))
    print_lines("")
    if is_test:
        total = len(practice.progress)
        columns = options.report_width()
        style = preferences.style
        print_lines(*view.marked_test(sitting.answers, total, practice.learner, columns, style))
    elif sitting.queue:  # The report would give away the words that are still to come.
        print_lines(view.learned_summary(practice.progress, practice.learner))
    else:
        _print_report(practice, as_json=False, preferences=preferences)
        print_notices(_what_comes_next(practice))


def _what_comes_next(practice: Practice) -> str:
    day = min(each.due or practice.today for each in practice.progress.values())
    message = _("Every word is learned, and nothing is due until {date}. For a test, add --test.")
    return message.format(date=day)


def _print_report(practice: Practice, as_json: bool, preferences: Preferences) -> None:
    progress = practice.progress
    if not as_json:
        columns = options.report_width()
        print_lines(
            *view.report(progress, practice.learner, practice.today, columns, preferences.style)
        )
        return
    entries = [
        {
            "word": word.spelling,
            "rounds": each.rounds,
            "learned": each.learned,
            "misspellings": list(each.misspellings.values()),
            "due": each.due and each.due.isoformat(),
        }
        for word, each in progress.items()
    ]
    print_json({"words": entries})
