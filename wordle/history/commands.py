"""The commands that look back at past games: `share`, `stats`, `calendar` and `history`."""

import re
import sys
from datetime import date

import click

from wordle.core.alphabet import ENGLISH
from wordle.core.game import hint_count
from wordle.core.picks import NYT_FIRST_DAY
from wordle.core.record import language_of
from wordle.core.rules import BUNDLED_LENGTHS
from wordle.core.translation import _
from wordle.core.wording import format_number
from wordle.difficulty.estimate import is_usual_game
from wordle.errors import UsageError
from wordle.history.listing import HistoryEntry, find_finished_game, list_games
from wordle.history.pages import against_par, calendar_page, stats_page
from wordle.history.sharing import Sharing, copy_result, result_text, sharing_options
from wordle.history.stats import StatsFilter, categorise, summarise
from wordle.history.store import History
from wordle.history.sync import open_synced_history
from wordle.history.view import history_table
from wordle.lexicon.options import (
    RuleOptions,
    boards_option_with_help,
    lang_option_with_help,
    with_rule_options,
)
from wordle.lexicon.resolve import resolve_rules
from wordle.terminal import options
from wordle.terminal.console import can_redraw, print_json, print_lines, print_notices
from wordle.terminal.options import given_on_command_line
from wordle.terminal.text import stack
from wordle.terminal.theme import Style
from wordle.terminal.tiles import spoken_turn

_DEFAULT_LIMIT = 20

_which_daily = with_rule_options(
    lang_option_with_help("Language of the daily, such as es, de_DE or French."),
    boards_option_with_help("Number of boards of the daily. The default is 1."),
)
_only_language = lang_option_with_help("Include only the games in this language, such as es.")


@click.command()
@click.argument("name", type=options.GAME_NAME, required=False)
@click.option("--no-copy", is_flag=True, help="Print the result without copying it.")
@sharing_options
@click.option(
    "--nyt", is_flag=True, help="Number a game played elsewhere as the New York Times does."
)
@_which_daily
@options.display
def share(
    name: str | None, no_copy: bool, sharing: Sharing, rule_options: RuleOptions, style: Style
) -> None:
    """Print and copy the result of a finished game.

    \b
      wordle share              the last game
      wordle share 2026-03-14   that day's daily
      wordle share CK6J3JA      any game, by its name in `wordle history`
    """
    daily_rules = resolve_rules(rule_options).rules
    record = find_finished_game(open_synced_history(print_notices), name, daily_rules)
    if not record.kind.can_be_shared:
        raise UsageError(_("That kind of game has no result to share."))
    could_be_nyt = (
        record.kind.is_typed_in
        and is_usual_game(record.game.rules)
        and record.begun >= NYT_FIRST_DAY
    )
    if sharing.nyt and not could_be_nyt:
        raise UsageError(_("That game cannot have been the New York Times's puzzle."))
    if could_be_nyt and not sharing.nyt:
        print_notices(_("If this was the New York Times's puzzle, --nyt gives its number."))
    text = result_text(record, sharing, style)
    if style.screen_reader:
        turns = [spoken_turn(record.game, turn) for turn in range(len(record.game.guesses))]
        text = "\n".join(stack([text.splitlines()[:1], *turns], gap=0))
    print_lines(text)
    if not no_copy:
        print_notices(copy_result(record, sharing, style))


@click.command()
@_only_language
@boards_option_with_help("Show the games with this many boards. The default is 1.")
@click.option(
    "--length",
    type=options.int_range(BUNDLED_LENGTHS),
    metavar="N",
    help="Include only words of this length.",
)
@click.option("--adversary", is_flag=True, help="Show the games against the adversary instead.")
@options.as_json
@options.display
def stats(
    lang: str | None,
    boards: int | None,
    length: int | None,
    adversary: bool,
    as_json: bool,
    style: Style,
) -> None:
    """Show your win rate, streaks and guess counts.

    \b
      wordle stats
      wordle stats --lang es
      wordle stats --boards 4

    A daily counts as a daily only if you started it on its own date, on any computer; otherwise
    it is practice, like the games of `wordle play`. Each language has its own daily stats, and
    without --lang they are the English ones. Games saved with `review --save` or `solve --save`
    count as played elsewhere. Spelling practice and repeated challenges are not counted.
    """
    rules = resolve_rules(RuleOptions(boards=boards, adversary=adversary)).rules
    language = language_of(lang) if lang else None
    # A saved length or variety of English is meant for playing, and must not hide games.
    if language == ENGLISH.lang and not given_on_command_line("lang"):
        language = None
    if not given_on_command_line("length"):
        length = None
    stats_filter = StatsFilter(language, rules.boards, length, adversary)

    history = open_synced_history(print_notices)
    if as_json:
        print_json(_stats_to_json(history, stats_filter))
        return
    lines = stats_page(
        history,
        stats_filter,
        date.today(),
        style,
        options.report_width(),
        with_other_dailies=not _has_typed_any("lang", "boards", "length", "adversary"),
        stacked=not can_redraw(sys.stdout),
    )
    print_lines(*lines)


def _stats_to_json(history: History, stats_filter: StatsFilter) -> dict[str, object]:
    results = history.results()
    games = categorise(results, stats_filter)
    summary = summarise(results, date.today(), stats_filter, history.imported_totals())
    return {
        name: each._asdict() | {"mean": each.mean, "against_par": against_par(games[name])}
        for name, each in summary.items()
    }


def _has_typed_any(*names: str) -> bool:
    return any(map(given_on_command_line, names))


def _parse_month(text: str) -> date:
    match = re.fullmatch(r"(\d{4})-(\d\d?)", text.strip())
    try:
        if match:
            return date(int(match[1]), int(match[2]), 1)
        return options.parse_past_date(text).replace(day=1)
    except ValueError:
        raise ValueError(_("{text} is not a month as YYYY-MM.").format(text=repr(text))) from None


@click.command()
@click.argument(
    "month", metavar="[YYYY-MM]", type=options.ParsedType("month", _parse_month), required=False
)
@_which_daily
@options.display
def calendar(month: date | None, rule_options: RuleOptions, style: Style) -> None:
    """Show a month of your dailies.

    \b
      wordle calendar
      wordle calendar 2026-03 --lang es

    To play a day that you missed, give its date to `wordle daily`.
    """
    lines = calendar_page(
        open_synced_history(print_notices),
        resolve_rules(rule_options).rules,
        month or date.today(),
        date.today(),
        style,
        options.report_width(),
        with_other_dailies=not _has_typed_any("lang", "boards"),
    )
    print_lines(*lines)


@click.command()
@click.option(
    "--limit",
    type=click.IntRange(1),
    metavar="N",
    help=f"Number of games to list. The default is {_DEFAULT_LIMIT}, or all of them with --json.",
)
@_only_language
@options.as_json
@options.display
def history(limit: int | None, lang: str | None, as_json: bool, style: Style) -> None:
    """List your games, newest first.

    \b
      wordle history --limit 50
      wordle share 2026-03-14
      wordle review --game CK6J3JA

    `share` and `review --game` take a game's name from this list. If you have saved another
    language as your default, add --lang en to the date of an English daily.
    """
    games = list_games(open_synced_history(print_notices))
    if lang and given_on_command_line("lang"):
        games = [game for game in games if language_of(game.row.lang) == language_of(lang)]
    if as_json:
        print_json({"games": [_game_to_json(game) for game in games[:limit]]})
        return
    if not games:
        print_lines(_("No games yet. To play one: wordle play"))
        return

    shown = games[: limit or _DEFAULT_LIMIT]
    print_lines(*history_table(shown, style))
    if len(shown) < len(games):
        notice = _("The last {number} of {total}. --limit shows more.")
        print_notices(
            notice.format(number=format_number(len(shown)), total=format_number(len(games)))
        )


def _game_to_json(entry: HistoryEntry) -> dict[str, object]:
    record = entry.record
    game = record.game
    return {
        "name": entry.name,
        "kind": record.kind.name,
        "date": (game.puzzle.day or record.begun).isoformat(),
        "lang": language_of(record.source.lang),
        "tries": game.rules.tries,
        "guesses": game.guesses,
        "won": game.won,
        "over": game.over,
        "answers": game.puzzle.answers if game.over else None,
        "hints": hint_count(game),
        "counted": entry.counts,
        "helped": record.was_helped,
    }
