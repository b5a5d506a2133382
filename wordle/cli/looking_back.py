"""history and calendar."""

import re
from datetime import date

import click

from wordle.app.past import Entry, entries
from wordle.app.words import choose_alphabet
from wordle.app.world import open_history
from wordle.cli import options
from wordle.cli.choices import is_typed, make_rules, say_json
from wordle.core.hints import hint_count
from wordle.core.record import daily_id, language_of
from wordle.system.terminal.console import notify, say
from wordle.ui.views.calendar import month_grid, month_in_words
from wordle.ui.views.history_table import history_table
from wordle.ui.views.theme import Style

_USUAL_LIMIT = 20


@click.command()
@click.option(
    "--limit",
    type=click.IntRange(1),
    metavar="N",
    help=f"So many games; by default {_USUAL_LIMIT}, or all in JSON.",
)
@options.lang
@options.as_json
@options.theme
def history(limit: int | None, lang: str | None, as_json: bool, style: Style) -> None:
    """List your games, newest first.

    \b
      wordle history --limit 50
      wordle share 2026-03-14
      wordle review --game CK6J3JA

    A game's name here is what share and review take.
    """
    games = entries(open_history(notify))
    if lang and is_typed("lang"):
        games = [game for game in games if language_of(game.row.lang) == language_of(lang)]
    shown = games[: limit or (None if as_json else _USUAL_LIMIT)]
    if as_json:
        say_json({"games": list(map(_as_json, shown))})
    elif shown:
        say(*history_table([(game.name, game.record, game.rival) for game in shown], style))
        if len(shown) < len(games):
            notify(f"The last {len(shown):,} of {len(games):,}. --limit shows more.")
    else:
        say("No games yet. To play one: wordle play")


def _as_json(entry: Entry) -> dict[str, object]:
    record, game = entry.record, entry.record.game
    return {
        "name": entry.name,
        "kind": record.kind.value,
        "date": str(game.puzzle.day or record.begun),
        "lang": language_of(record.source.lang),
        "tries": game.rules.tries,
        "guesses": game.guesses,
        "won": game.won,
        "over": game.over,
        "answers": game.puzzle.answers if game.over else None,
        "hints": hint_count(game),
        "counted": game.over and not (record.replay or entry.rival),
    }


def _month(text: str) -> date:
    parts = re.fullmatch(r"(\d{4})-(0?[1-9]|1[0-2])", text.strip())
    if parts and int(parts[1]):
        return date(int(parts[1]), int(parts[2]), 1)
    try:
        return options.past_day(text).replace(day=1)
    except ValueError:
        raise ValueError(f"{text!r} is not a month as YYYY-MM.") from None


@click.command()
@click.argument("month", metavar="[YYYY-MM]", type=options.Parsed("month", _month), required=False)
@options.lang
@options.boards
@options.screen_reader
@options.theme
def calendar(
    month: date | None, lang: str | None, boards: int | None, screen_reader: bool, style: Style
) -> None:
    """Show a month of dailies.

    \b
      wordle calendar
      wordle calendar 2026-03 --lang es
      wordle daily 2026-03-14
    """
    today = date.today()
    month = month or today.replace(day=1)
    rules = make_rules(alphabet=choose_alphabet(lang), boards=boards)
    found = open_history(notify).dailies(month)
    dailies = {day: record for day, record in found if record.id == daily_id(day, rules)}
    if screen_reader:
        say(*month_in_words(month, dailies, today))
    else:
        say(*month_grid(month, dailies, today, style))
