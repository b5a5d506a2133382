"""The `league` command."""

from calendar import monthrange
from collections import Counter
from dataclasses import asdict
from datetime import date
from itertools import chain

import click

from wordle.core.translation import _
from wordle.errors import UsageError, WordleError
from wordle.files.textfile import STDIN_NAME
from wordle.league import view
from wordle.league.files import read_chats
from wordle.league.players import name_players
from wordle.league.standings import Omission, Post, collect_posts, rank_players, scores_by_day
from wordle.terminal import clipboard, options
from wordle.terminal.console import print_json, print_lines, print_notices
from wordle.terminal.theme import Style


def _parse_month(text: str) -> date:
    try:
        return options.parse_date(f"{text}-01")
    except ValueError:
        raise ValueError(_("{text} is not a month as YYYY-MM.").format(text=repr(text))) from None


def _parse_alias(text: str) -> tuple[str, str]:
    old, _equals, new = text.partition("=")
    if not new.strip():
        raise ValueError(_("{text} is not two names as OLD=NEW.").format(text=repr(text)))
    return old.strip(), new.strip()


_DATE = options.ParsedType("date", options.parse_date)
_MONTH = options.ParsedType("YYYY-MM", _parse_month)
_ALIAS = options.ParsedType("OLD=NEW", _parse_alias)


@click.command()
@click.argument("paths", metavar="[FILE]...", type=options.FILE, nargs=-1)
@click.option("--since", type=_DATE, help="Count only the puzzles of this date and later.")
@click.option("--until", type=_DATE, help="Count only the puzzles of this date and earlier.")
@click.option("--month", type=_MONTH, help="Count only the puzzles of this month.")
@click.option("--game", help="Count only one daily: nyt, or ours in a language such as en.")
@click.option(
    "--alias", "aliases", type=_ALIAS, multiple=True, help="Treat two names as one player."
)
@click.option("--days", "show_days", is_flag=True, help="Also show each day's results.")
@click.option("--copy", is_flag=True, help="Show and copy the table in a form for a chat.")
@options.as_json
@options.display
def league(
    paths: tuple[str, ...],
    since: date | None,
    until: date | None,
    month: date | None,
    game: str | None,
    aliases: tuple[tuple[str, str], ...],
    show_days: bool,
    copy: bool,
    as_json: bool,
    style: Style,
) -> None:
    """Rank the players of a group chat by their results.

    \b
      wordle league chat.zip
      wordle league chat.txt --month 2026-03 --days
      wordle league result.json --alias "P1=Player 1" --copy

    FILE is an export from WhatsApp, Telegram, Slack, DiscordChatExporter or Messenger, text copied
    from a chat window, or lines typed as "Name: result". Several files make one league. Without
    FILE, or with -, the chat is read from standard input. Nothing is stored.
    """
    first, last = _period(since, until, month)
    today = date.today()
    chats = list(read_chats(paths or [STDIN_NAME]))
    names = name_players(chain.from_iterable(chats), aliases, print_notices)
    all_posts, omitted = collect_posts(chats, names, today, keep_old=first > date.min)

    def is_wanted(post: Post) -> bool:
        return first <= post.day <= last and (game is None or post.game == game.lower())

    reasons = Counter(reason for reason, post in omitted.elements() if is_wanted(post))
    print_notices(
        *(view.omission_notice(each, reasons[each]) for each in Omission if reasons[each])
    )
    posts = list(filter(is_wanted, all_posts))
    if not posts:
        raise WordleError(_why_no_results(all_posts))
    if len({post.game for post in posts}) > 1:
        notice = _("The chat mixes these dailies: {games}. To rank only one, use --game.")
        print_notices(notice.format(games=_games(posts)))
    days = scores_by_day(posts)
    players = rank_players(posts, days)
    if any(day >= today and len(scores) < len(players) for day, scores in days.items()):
        print_notices(_("Some have not posted today. To leave today out, use --until yesterday."))

    if as_json:
        report: dict[str, object] = {"players": [asdict(player) for player in players]}
        if show_days:
            report["days"] = [{"date": str(day), "scores": scores} for day, scores in days.items()]
        print_json(report)
    else:
        width = options.report_width()
        if copy:
            print_lines(*view.chat_table(players, days, medals=not style.squares.isascii()))
        else:
            print_lines(*view.league_table(players, days, style, width))
        if show_days:
            print_lines("", *view.days_table(players, days, style, width))
    if copy:
        print_notices(clipboard.copy("\n".join(view.chat_table(players, days, medals=True))))


def _period(since: date | None, until: date | None, month: date | None) -> tuple[date, date]:
    if month and (since or until):
        raise UsageError(_("--month cannot be used with --since or --until."))
    if since and until and since > until:
        raise UsageError(_("--since is later than --until."))
    if month:
        return month, month.replace(day=monthrange(month.year, month.month)[1])
    return since or date.min, until or date.max


def _why_no_results(posts: list[Post]) -> str:
    if not posts:
        message = _("No results were found. A result is a title such as {first} or {second}.")
        return message.format(first="'Wordle 1,022 4/6'", second="'Wordle 2026-03-14 4/6'")
    days = [post.day for post in posts]
    message = _("No results fit the options. The chat has results from {first} to {last}: {games}.")
    return message.format(first=min(days), last=max(days), games=_games(posts))


def _games(posts: list[Post]) -> str:
    return ", ".join(sorted({post.game for post in posts}))
