"""doctor."""

import os
import sys

import click

from wordle import __version__
from wordle.cli.wiring import open_history
from wordle.core.record import DEFAULT_LANG
from wordle.system.database import default_path
from wordle.system.problem import Problem
from wordle.system.spelling import open_speller
from wordle.ui.console import say
from wordle.ui.text import plural, printable


@click.command()
def doctor() -> None:
    """Check the dictionary, clipboard and data file."""
    findings = {
        "Version": [f"console-wordle {__version__} on Python {sys.version.split()[0]}"],
        "Dictionary": _dictionary(),
        "Clipboard": _clipboard(),
        "Data file": _data_file(),
    }
    for name, lines in findings.items():
        say(*(f"{'' if i else name:<12}{printable(line)}" for i, line in enumerate(lines)))


def _dictionary() -> list[str]:
    try:
        speller = open_speller(DEFAULT_LANG)
    except Problem as problem:
        return ["the bundled words alone", *str(problem).replace(". To", ".\nTo").splitlines()]
    return [f"enchant ({speller.provider}, {DEFAULT_LANG}) and the bundled words"]


def _clipboard() -> list[str]:
    from wordle.system import clipboard

    tools = clipboard.tools()
    names = ", then ".join([*(tool.name for tool in tools), "OSC 52"])
    found = [f"{names} (which some terminals ignore)"]
    return found if any(tool.confirms for tool in tools) else [*found, clipboard.install_advice()]


def _data_file() -> list[str]:
    path = default_path()
    try:
        state = plural(len(open_history().results()), "finished game")
    except Problem as problem:
        return [str(problem), "Set WORDLE_HOME to use another folder."]
    folder = next(folder for folder in path.parents if folder.exists())
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        state += "; cannot be written. Set WORDLE_HOME to use another folder."
    return [str(path), state]
