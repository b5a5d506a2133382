"""The home screen that `wordle` opens by itself, and the `help` command."""

from collections.abc import Callable
from datetime import date
from functools import partial

import click

from wordle.core.record import daily_id, language_of
from wordle.core.rules import Rules
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count
from wordle.history.stats import StatsFilter, summarise
from wordle.lexicon.languages import locale_language
from wordle.lexicon.options import lang_option
from wordle.lexicon.vocabulary import choose_alphabet
from wordle.play.home_menu import MenuItem, choose_from_home
from wordle.play.preferences import Preferences, game_preferences
from wordle.play.run import GAME_MODES, run_session
from wordle.play.session import AppContext, open_context
from wordle.play.start import resume_game
from wordle.terminal.console import print_lines, print_notices


@click.command("help")
@click.argument("name", metavar="[COMMAND]", required=False)
@click.pass_context
def help_command(context: click.Context, name: str | None) -> None:
    """Show the list of commands, or one command's help.

    \b
      wordle help
      wordle help play
    """
    root = context.find_root()
    if name is None:
        print_lines(root.get_help())
        return
    command = _find_command(root, name)
    print_lines(command.get_help(command.make_context(name, [], root, resilient_parsing=True)))


def show_home(root: click.Context) -> None:
    """Show the home screen, with the defaults that the settings give to `wordle play`."""
    with _home.make_context("play", [], root) as context:
        _home.invoke(context)


@click.command()
@lang_option
@game_preferences
def _home(lang: str | None, preferences: Preferences) -> None:
    """Show the menu, and then run whatever the player chooses."""
    root = click.get_current_context().find_root()
    app_context = open_context()
    rules = Rules(alphabet=choose_alphabet(lang))
    daily_status, is_daily_over = _daily_status(app_context, rules)

    def command(*arguments: str) -> Callable[[], None]:
        return partial(_run_command, root, *arguments)

    menu = {
        MenuItem("D", _("Today's word"), daily_status): command("daily"),
        MenuItem("P", _("Random word")): command("play"),
    }
    open_game = app_context.try_history(lambda history: history.latest_open_practice(GAME_MODES))
    if open_game is not None:
        title = GAME_MODES[open_game.kind].describe(open_game, short=True)
        item = MenuItem("R", _("Resume"), title)
        menu[item] = lambda: run_session(resume_game(app_context, open_game), preferences)
    menu |= {
        MenuItem("H", _("Hard mode")): command("play", "--hard"),
        MenuItem("B", _("Four boards at once")): command("play", "--boards", "4"),
        MenuItem("A", _("Against the adversary")): command("play", "--adversary"),
        MenuItem("E", _("Help with a game played elsewhere")): command("solve"),
        MenuItem("S", _("Stats")): command("stats"),
    }
    local_language = locale_language()
    if local_language is not None and not _has_saved_lang():
        label = _("Play in {language}").format(language=local_language.native_name)
        tag = local_language.alphabet.lang
        menu[MenuItem("L", label, f"wordle config lang {tag}")] = command("play", "--lang", tag)
    menu[MenuItem("?", _("All commands"))] = command("help")

    summary = _streak_summary(app_context, lang)
    items = list(menu)
    # Enter starts today's word, or the random word below it once today's is finished.
    first_selected = 1 if is_daily_over else 0
    choice = choose_from_home(summary, items, first_selected, preferences.style)
    print_notices(*app_context.notices.take())
    if choice is not None:
        menu[items[choice]]()


def _find_command(root: click.Context, name: str) -> click.Command:
    assert isinstance(root.command, click.Group)
    _name, command, _arguments = root.command.resolve_command(root, [name])
    assert command is not None
    return command


def _run_command(root: click.Context, name: str, *arguments: str) -> None:
    command = _find_command(root, name)
    with command.make_context(name, list(arguments), root) as context:
        command.invoke(context)


def _has_saved_lang() -> bool:
    from wordle.settings.command import saved_settings

    return "lang" in saved_settings(warn=lambda _notice: None)


def _daily_status(app_context: AppContext, rules: Rules) -> tuple[str, bool]:
    """Describe today's daily, and say whether it is over."""
    record = app_context.try_history(lambda history: history.find(daily_id(date.today(), rules)))
    if record is None:
        return _("not played yet"), False
    game = record.game
    if game.won:
        return _("won in {guesses}").format(guesses=game.won_in), True
    if game.over:
        return _("lost"), True
    return _("unfinished"), False


def _streak_summary(app_context: AppContext, lang: str | None) -> str:
    results = app_context.try_history(lambda history: history.results()) or []
    imported = app_context.try_history(lambda history: history.imported_totals())
    stats_filter = StatsFilter(lang=language_of(lang) if lang else None)
    stats = summarise(results, date.today(), stats_filter, imported)["daily"]
    streak = ngettext(
        "{date}. Daily streak: {count} day, best {best}.",
        "{date}. Daily streak: {count} days, best {best}.",
        stats.current_streak,
    )
    return format_with_count(streak, stats.current_streak, date=date.today(), best=stats.max_streak)
