"""doctor. It changes nothing."""

import os
import sys

import click

from wordle import __version__
from wordle.app.import_export import find_stray_copies
from wordle.app.words import choose_alphabet, make_vocabulary
from wordle.cli import options
from wordle.core.rules import DEFAULT_LENGTH
from wordle.core.wording import plural
from wordle.errors import WordleError
from wordle.store.database import Database
from wordle.store.history import read_games
from wordle.store.paths import history_path, settings_path
from wordle.system import clipboard
from wordle.system.console import escape_controls, print_lines, print_notices
from wordle.system.enchant import open_enchant
from wordle.system.languages import all_languages, locale_language

_ELSEWHERE = "Set WORDLE_HOME to use another folder."


@click.command()
@options.lang
def doctor(lang: str | None) -> None:
    """Check the dictionary, clipboard and history."""
    findings = {
        "Version": [f"console-wordle {__version__} on Python {sys.version.split()[0]}"],
        "Languages": _languages(),
        "Dictionary": _dictionary(lang),
        "Clipboard": _clipboard(),
        "History": _history(),
        "Copies": _strays(),
        "Settings": [str(settings_path())],
    }
    for name, lines in findings.items():
        for number, line in enumerate(lines):
            print_lines(f"{'' if number else name:<12}{escape_controls(line)}")


def _languages() -> list[str]:
    lines = [" ".join(language.alphabet.lang for language in all_languages())]
    if language := locale_language():
        lines.append(f"To play in {language.name}: wordle play --lang {language.alphabet.lang}")
    return lines


def _dictionary(lang: str | None) -> list[str]:
    words = make_vocabulary(lang, choose_alphabet(lang))
    listed = "the bundled words" if words.language else "your own words"
    try:
        enchant = open_enchant(
            words.source.lang, list(map(words.spell, words.answers(DEFAULT_LENGTH)))
        )
    except WordleError as problem:
        return [f"{listed} alone", *str(problem).replace(". To", ".\nTo").splitlines()]
    return [f"enchant ({enchant.provider}, {words.source.lang}) and {listed}"]


def _clipboard() -> list[str]:
    if clipboard.is_native():
        return ["Windows's own"]
    tools = clipboard.tools()
    names = ", then ".join([*(tool.name for tool in tools), "OSC 52"])
    found = [f"{names} (which some terminals ignore)"]
    return found if any(tool.confirms for tool in tools) else [*found, clipboard.install_advice()]


def _history() -> list[str]:
    path = history_path()
    database = Database(path, print_notices)
    try:
        if damage := database.damage():
            return [
                str(path),
                f"It is damaged: {damage}.",
                "Run `wordle stats`: it saves the readable games anew, and keeps this file.",
            ]
        games, unreadable = database.inspect(read_games)
    except (WordleError, OSError) as problem:
        return [str(problem), _ELSEWHERE]
    lines = [str(path), plural(sum(bool(row.ended) for row, _ in games), "finished game")]
    if unreadable:
        lines.append(
            f"{plural(unreadable, 'more game')} cannot be read, and is passed over. Nothing needs "
            "doing: the row stays in the file."
        )
    folder = next(folder for folder in path.parents if folder.exists())
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        lines.append(f"It cannot be written. {_ELSEWHERE}")
    return lines


def _strays() -> list[str]:
    return [
        f'{plural(stray.lacking, "game")} to gain: wordle import "{stray.path}"'
        if stray.lacking
        else f"Nothing to gain from {stray.path}"
        for stray in find_stray_copies(Database(history_path(), print_notices))
    ]
