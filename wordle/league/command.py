"""The `league` command."""

import sys
from dataclasses import asdict, replace
from datetime import date

import click

from wordle.core.translation import _
from wordle.errors import WordleError
from wordle.files.textfile import STDIN_NAME, decode_text, read_bytes
from wordle.league.standings import PostedResult, find_results, rank_players
from wordle.league.view import league_table
from wordle.terminal import options
from wordle.terminal.console import (
    escape_controls,
    is_terminal,
    print_json,
    print_lines,
    print_notices,
)
from wordle.terminal.theme import Style

_SIZE_LIMIT_MIB = 256


@click.command()
@click.argument("paths", metavar="[FILE]...", type=options.FILE, nargs=-1)
@click.option(
    "--since",
    type=options.ParsedType("date", options.parse_date),
    metavar="DATE",
    help="Count only the puzzles of this date and later.",
)
@options.as_json
@options.display
def league(paths: tuple[str, ...], since: date | None, as_json: bool, style: Style) -> None:
    """Rank the players of a group chat by their results.

    \b
      wordle league chat.txt
      wordle league chat.txt --since 2026-03-01
      wordle league

    FILE is a chat exported from WhatsApp, or text copied from a chat window. Without FILE, or with
    -, the chat is read from standard input. Nothing is stored.
    """
    results: list[PostedResult] = []
    for path in paths or [STDIN_NAME]:
        results += find_results(_read_chat(path))
    counted_results = [result for result in results if since is None or result.day >= since]
    players = rank_players(counted_results)

    if results and not players:
        print_notices(_("The chat has no results for {date} or later.").format(date=since))
    elif not players:
        message = _("No results were found. A result is a title such as {first} or {second}.")
        print_notices(message.format(first="'Wordle 1,022 4/6'", second="'Wordle 2026-03-14 4/6'"))
    if as_json:
        print_json({"players": [asdict(player) for player in players]})
    elif players:
        safe_players = [replace(player, name=_safe_name(player.name)) for player in players]
        print_lines(*league_table(safe_players, style, options.report_width()))


def _read_chat(path: str) -> str:
    if path == STDIN_NAME and is_terminal(sys.stdin):
        end_key = "Ctrl-Z" if sys.platform == "win32" else "Ctrl-D"
        print_notices(
            _("Paste the chat, and then press {key} on an empty line.").format(key=end_key)
        )
    data = read_bytes(path, _SIZE_LIMIT_MIB, expect_pipe=True)
    if data.startswith(b"PK\x03\x04"):
        raise WordleError(
            _("{path} is a zip file. Unzip it, and give the text file inside.").format(path=path)
        )
    text = decode_text(data)
    if text is None:
        raise WordleError(
            _("{path} is a binary file, and not the text of a chat.").format(path=path)
        )
    return text


def _safe_name(name: str) -> str:
    # The zero-width joiner is part of many emoji, and would otherwise be spelled out.
    return escape_controls(name.replace("\u200d", ""))
