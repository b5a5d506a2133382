"""The `doctor` command, which reports on the installation and must not change anything."""

import os
import sys

import click

from wordle.core.rules import DEFAULT_LENGTH
from wordle.core.translation import N_, _, ngettext
from wordle.core.version import __version__
from wordle.core.wording import format_with_count
from wordle.errors import WordleError
from wordle.files.paths import history_path, settings_path
from wordle.history.database import Database
from wordle.history.store import read_games
from wordle.history.transfer import find_stray_copies
from wordle.lexicon.enchant import open_spell_checker, temporary_configuration
from wordle.lexicon.languages import all_languages, locale_language
from wordle.lexicon.options import lang_option
from wordle.lexicon.vocabulary import choose_alphabet, make_vocabulary
from wordle.spell.voice import check_voice
from wordle.terminal import clipboard
from wordle.terminal.console import escape_controls, print_lines, print_notices

_USE_ANOTHER_FOLDER = N_("Set WORDLE_HOME to use another folder.")


@click.command()
@lang_option
def doctor(lang: str | None) -> None:
    """Check the dictionary, clipboard and history.

    It says what is wrong and how to fix it, and changes nothing.
    """
    database = Database(history_path(), print_notices)
    findings = {
        _("Version"): [f"console-wordle {__version__}, Python {sys.version.split()[0]}"],
        _("Languages"): _check_languages(),
        _("Dictionary"): _check_dictionary(lang),
        _("Clipboard"): _check_clipboard(),
        _("Voice"): check_voice(),
        _("History"): _check_history(database),
        _("Copies"): _check_copies(database),
        _("Settings"): [str(settings_path())],
    }
    width = max(map(len, findings)) + 2
    for heading, lines in findings.items():
        for index, line in enumerate(lines):
            label = heading if index == 0 else ""
            print_lines(f"{label:<{width}}{escape_controls(line)}")


def _check_languages() -> list[str]:
    lines = [" ".join(language.alphabet.lang for language in all_languages())]
    language = locale_language()
    if language is not None:
        message = _("To play in {language}: wordle play --lang {tag}")
        lines.append(message.format(language=language.name, tag=language.alphabet.lang))
    return lines


def _check_dictionary(lang: str | None) -> list[str]:
    vocabulary = make_vocabulary(lang, choose_alphabet(lang))
    tag = vocabulary.source.lang
    word_list = _("the bundled words") if vocabulary.language else _("your own words")
    test_words = [vocabulary.spelling(word) for word in vocabulary.answers(DEFAULT_LENGTH)]
    try:
        with temporary_configuration():
            provider = open_spell_checker(tag, test_words).provider
    except WordleError as error:
        one_sentence_a_line = str(error).replace(". ", ".\n").splitlines()
        return [_("{words} alone").format(words=word_list), *one_sentence_a_line]
    message = _("enchant ({provider}, {tag}) and {words}")
    return [message.format(provider=provider, tag=tag, words=word_list)]


def _check_clipboard() -> list[str]:
    if clipboard.uses_windows_clipboard():
        return [_("Windows's own")]
    tools = clipboard.installed_tools()
    methods = [*(tool.name for tool in tools), _("OSC 52 (which some terminals ignore)")]
    lines = [_(", then ").join(methods)]
    if not any(tool.confirms for tool in tools):
        lines.append(clipboard.install_advice())
    return lines


def _check_history(database: Database) -> list[str]:
    path = database.path
    try:
        damage = database.find_damage()
        if damage is not None:
            return [
                str(path),
                _("It is damaged: {reason}.").format(reason=damage),
                _("Run `wordle stats` to copy the readable games to a new file. This one is kept."),
            ]
        games, unreadable_count = database.run_on_copy(read_games)
    except (WordleError, OSError) as error:
        return [str(error), _(_USE_ANOTHER_FOLDER)]

    finished = sum(1 for row, _result in games if row.ended)
    message = ngettext("{count} finished game", "{count} finished games", finished)
    lines = [str(path), format_with_count(message, finished)]
    if unreadable_count:
        message = ngettext(
            "{count} more game cannot be read. Such games are skipped but stay in the file, "
            "so there is nothing to do.",
            "{count} more games cannot be read. Such games are skipped but stay in the file, "
            "so there is nothing to do.",
            unreadable_count,
        )
        lines.append(format_with_count(message, unreadable_count))
    folder = next(folder for folder in path.parents if folder.exists())
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        lines.append(_("It cannot be written.") + " " + _(_USE_ANOTHER_FOLDER))
    return lines


def _check_copies(database: Database) -> list[str]:
    lines = []
    for copy in find_stray_copies(database):
        if copy.new_games:
            message = ngettext(
                '{count} game not in your history: wordle import "{path}"',
                '{count} games not in your history: wordle import "{path}"',
                copy.new_games,
            )
        elif copy.has_other_news:
            message = _('Totals or practice not in your history: wordle import "{path}"')
        else:
            message = _("Nothing new in {path}")
        lines.append(format_with_count(message, copy.new_games, path=copy.path))
    return lines
