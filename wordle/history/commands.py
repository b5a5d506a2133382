"""The commands that look back at past games: `share`, `stats`, `calendar` and `history`."""

import re
import shutil
import sys
from datetime import date

import click

from wordle.core.alphabet import ENGLISH
from wordle.core.game import hint_count
from wordle.core.record import language_of
from wordle.core.rules import BUNDLED_LENGTHS
from wordle.core.translation import _
from wordle.core.wording import format_number
from wordle.errors import UsageError
from wordle.history.charts import stats_panel
from wordle.history.listing import HistoryEntry, find_finished_game, list_games
from wordle.history.sharing import Sharing, copy_result, result_text, sharing_options
from wordle.history.stats import StatsFilter, summarise
from wordle.history.store import open_history
from wordle.history.view import DailyMonth, ListedGame, calendar_month, history_table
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
from wordle.terminal.text import block_width, side_by_side, stack
from wordle.terminal.theme import Style
from wordle.terminal.tiles import spoken_turn

_DEFAULT_LIMIT = 20

_which_daily = with_rule_options(
    lang_option_with_help("Language of the daily, such as es, de_DE or French."),
    boards_option_with_help("Number of boards of the daily. The default is 1."),
)
_only_language = lang_option_with_help("Include only the games in this language, such as es.")
_MAX_BAR_WIDTH = 24
_NARROW_BAR_WIDTH = 14  # With this, three panels fit side by side in 80 columns.


@click.command()
@click.argument("name", type=options.GAME_NAME, required=False)
@click.option("--no-copy", is_flag=True, help="Print the result without copying it.")
@sharing_options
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
    record = find_finished_game(open_history(print_notices), name, daily_rules)
    if not record.kind.can_be_shared:
        raise UsageError(_("That kind of game has no result to share."))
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

    history = open_history(print_notices)
    summary = summarise(history.results(), date.today(), stats_filter, history.imported_totals())
    if as_json:
        print_json({name: each._asdict() | {"mean": each.mean} for name, each in summary.items()})
        return

    if adversary:
        del summary["daily"]
    if not summary["elsewhere"].played:
        del summary["elsewhere"]
    terminal_width = shutil.get_terminal_size().columns

    def panels(bar_width: int) -> list[list[str]]:
        return [
            stats_panel(
                stats_filter.title(name), each, style, boards=rules.boards, bar_width=bar_width
            )
            for name, each in summary.items()
        ]

    # One above another, the panels would not fit on a screen of 24 lines.
    if len(summary) <= 2:
        in_a_row = side_by_side(panels(_MAX_BAR_WIDTH), gap=6)
    else:
        in_a_row = side_by_side(panels(_NARROW_BAR_WIDTH), gap=3)
    is_drawn_on_terminal = can_redraw(sys.stdout) and not style.screen_reader
    if is_drawn_on_terminal and block_width(in_a_row) < terminal_width:
        print_lines(*in_a_row)
    else:
        print_lines(*stack(panels(_MAX_BAR_WIDTH)))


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
    today = date.today()
    first_day = month or today.replace(day=1)
    rules = resolve_rules(rule_options).rules
    history = open_history(print_notices)
    dailies = history.dailies_in_month(first_day, rules)
    view = DailyMonth(first_day, dailies, today, history.first_daily_date(rules))
    print_lines(*calendar_month(view, style, options.report_width()))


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
    games = list_games(open_history(print_notices))
    if lang and given_on_command_line("lang"):
        games = [game for game in games if language_of(game.row.lang) == language_of(lang)]
    if as_json:
        print_json({"games": [_game_to_json(game) for game in games[:limit]]})
        return
    if not games:
        print_lines(_("No games yet. To play one: wordle play"))
        return

    shown = games[: limit or _DEFAULT_LIMIT]
    listed = [ListedGame(game.name, game.record, game.is_second_attempt) for game in shown]
    print_lines(*history_table(listed, style))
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
