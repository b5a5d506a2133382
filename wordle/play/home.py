"""The home screen that `wordle` opens by itself, and the `help` command.

Its entries run the other commands by name. A game gets the terminal to itself, and so leaves its
board in the scrollback as usual. What any other command prints is shown as a page.
"""

import signal
from contextlib import suppress
from datetime import date, datetime
from functools import cache, partial

import click

from wordle.core.alphabet import ENGLISH
from wordle.core.picks import time_to_next_word
from wordle.core.record import GameRecord
from wordle.core.rules import Rules
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count
from wordle.errors import WordleError
from wordle.history.sharing import result_text
from wordle.history.stats import StatsFilter, summarise
from wordle.history.store import History
from wordle.lexicon.languages import message_language
from wordle.lexicon.options import lang_option
from wordle.lexicon.vocabulary import choose_alphabet
from wordle.play.daily import DailyMode, countdown, days_to_catch_up, find_daily
from wordle.play.home_menu import Entry, Menu, home_frame, spoken_home
from wordle.play.preferences import Preferences, game_preferences
from wordle.play.run import GAME_MODES, run_session
from wordle.play.session import open_context
from wordle.play.start import resume_game
from wordle.terminal.console import (
    escape_controls,
    exit_status_for_signal,
    print_lines,
    print_notices,
    read_line,
)
from wordle.terminal.keys import Key
from wordle.terminal.page import WindowSize
from wordle.terminal.screen import Quit, Screen, capture_output, command_key

_STEPS: dict[str, int] = {Key.UP: -1, Key.DOWN: 1}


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
    """Show the home screen, with the defaults that the settings give to `wordle daily`."""
    with _home.make_context("daily", [], root) as context:
        _home.invoke(context)


@click.command()
@lang_option
@game_preferences
def _home(lang: str | None, preferences: Preferences) -> None:
    Home(click.get_current_context().find_root(), lang, preferences).run()


def _find_command(root: click.Context, name: str) -> click.Command:
    assert isinstance(root.command, click.Group)
    _name, command, _arguments = root.command.resolve_command(root, [name])
    assert command is not None
    return command


class Home:
    """Shows the menu and runs its entries, until the player leaves."""

    def __init__(self, root: click.Context, lang: str | None, preferences: Preferences) -> None:
        self._root = root
        self._rules = Rules(alphabet=choose_alphabet(lang))
        self._preferences = preferences
        self._refreshed = datetime.min
        self._selected = ""
        self._message = ""
        self._notices_shown: list[str] = []
        self._refresh()

    def run(self) -> None:
        """Show the home screen. Afterwards, the terminal has the result of today's daily."""
        if not self._preferences.is_live:
            self._run_in_lines()
            return
        finished_before = self._finished_daily  # A game that ends later prints its own result.
        try:
            while True:
                self._screen = Screen(self._preferences.style)
                with self._screen.terminal:
                    while not (entry := self._choose_on_screen()).is_game:
                        self._run_entry(entry)
                self._run_entry(entry)
        except Quit:
            pass
        finally:
            if self._screen.terminal.is_available:
                if finished_before is not None:
                    sharing, style = self._preferences.sharing, self._preferences.style
                    print_lines(result_text(finished_before, sharing, style), "")
                print_notices(*self._notices_shown)

    # The menu

    def _refresh(self) -> None:
        """Read the history again. Games, other computers and midnight all change the menu."""
        self._context = open_context()
        now = self._context.now().replace(second=0, microsecond=0)
        if now.date() != self._refreshed.date():
            self._selected = ""
        self._refreshed = now
        record = find_daily(self._context, self._refreshed.date(), self._rules)
        self._finished_daily = record if record and record.game.over else None
        today = self._daily_entries(record) + self._catch_up_entries()
        games = [
            self._game("P", _("Random word"), "play"),
            self._game("H", _("Random word in hard mode"), "play --hard"),
            self._game("B", _("Four random words at once"), "play --boards 4"),
            self._game("A", _("Against the adversary"), "play --adversary"),
            self._game("E", _("Help with a game played elsewhere"), "solve"),
        ]
        pages = [
            self._page("S", _("Stats"), "stats"),
            self._page("M", _("Calendar"), "calendar"),
            self._page("G", _("Progress"), "progress"),
        ]
        assert isinstance(self._root.command, click.Group)
        if "train" in self._root.command.list_commands(self._root):
            pages.append(self._game("T", _("Training"), "train"))
        pages.append(self._page("?", _("All commands"), "help"))
        self._menu = Menu(self._summary(), today, games, pages)
        if self._selected not in self._menu.entries:
            self._selected = "P" if self._finished_daily else today[0].key
        notices = [each for each in self._context.notices.take() if each not in self._notices_shown]
        self._notices_shown += notices
        self._message = " ".join([self._message, *notices]).strip()

    def _daily_entries(self, record: GameRecord | None) -> list[Entry]:
        status = _daily_status(record)
        entries = [self._game("D", _("Today's word"), "daily", status)]
        language = message_language()
        if language is not None and not _has_saved_lang():
            label = _("Today's word in {language}").format(language=language.native_name)
            play_own = partial(self._play_daily_in, language.alphabet.lang)
            play_english = partial(self._play_daily_in, ENGLISH.lang)
            own = Entry("L", label, play_own, is_game=True)
            english = Entry("D", _("Today's word in English"), play_english, status, is_game=True)
            # Enter must not take someone away from the daily that they have been playing.
            is_playing = self._context.try_history(
                lambda history: history.first_daily_date(self._rules)
            )
            entries = [english, own] if is_playing else [own, english]
        if record is not None and record.game.over:
            copy = partial(self._use_result, record, "C", "share")
            review = partial(self._use_result, record, "R", "review")
            entries.append(Entry("C", _("Copy the result, to share it"), copy))
            entries.append(Entry("R", _("Review today's game"), review))
        return entries

    def _catch_up_entries(self) -> list[Entry]:
        context = self._context
        entries = []
        day = next(days_to_catch_up(context, self._rules), None)
        if day is not None:
            label = _("Catch up on {date}").format(date=day)
            status = _("unfinished") if find_daily(context, day, self._rules) else _("missed")
            entries.append(self._game("Y", label, f"daily {day}", status))
        record = context.try_history(lambda history: history.latest_open_practice(GAME_MODES))
        if record is not None:
            title = GAME_MODES[record.kind].describe(record, short=True)
            resume = partial(self._resume, record)
            entries.append(Entry("U", _("Resume"), resume, title, is_game=True))
        return entries

    def _summary(self) -> list[str]:
        today = self._refreshed.date()
        sentences = [self._streak(today)]
        if self._finished_daily is not None:
            from wordle.difficulty.estimate import par_of_game, result_of
            from wordle.difficulty.view import par_sentence

            game = self._finished_daily.game
            if par := par_of_game(game):
                sentences.append(par_sentence(par, result_of(game)))
            sentences.append(countdown(time_to_next_word(today, self._refreshed)))
        return sentences

    def _streak(self, today: date) -> str:
        results = self._context.try_history(History.results) or []
        imported = self._context.try_history(History.imported_totals)
        alphabet = self._rules.alphabet
        stats_filter = StatsFilter(lang=None if alphabet == ENGLISH else alphabet.lang)
        stats = summarise(results, today, stats_filter, imported)["daily"]
        message = ngettext(
            "{date}. Daily streak: {count} day, best {best}.",
            "{date}. Daily streak: {count} days, best {best}.",
            stats.current_streak,
        )
        return format_with_count(message, stats.current_streak, date=today, best=stats.max_streak)

    def _game(self, key: str, label: str, command: str, status: str = "") -> Entry:
        return Entry(key, label, partial(self._run_command, command), status, is_game=True)

    def _page(self, key: str, label: str, command: str) -> Entry:
        return Entry(key, label, partial(self._show_output, command))

    # What the entries do

    def _run_entry(self, entry: Entry) -> None:
        try:
            with suppress(KeyboardInterrupt):
                entry.run()
        except (WordleError, OSError, click.ClickException) as error:
            self._message = _("Error: {message}").format(message=error)
        except SystemExit as system_exit:
            # Ctrl-C is how a player leaves a game, so there it leads back to the menu.
            if not entry.is_game or system_exit.code != exit_status_for_signal(signal.SIGINT):
                raise
        if entry.is_game:
            self._selected = ""
        self._refresh()

    def _run_command(self, command_line: str) -> None:
        name, *arguments = command_line.split()
        command = _find_command(self._root, name)
        with command.make_context(name, arguments, self._root) as context:
            command.invoke(context)

    def _show_output(self, command_line: str) -> None:
        run = partial(self._run_command, command_line)
        if self._preferences.is_live:
            # The command fits its output to the window, so it runs again for each new width.
            self._screen.show_page(cache(lambda _columns: capture_output(run, self._show_message)))
        else:
            run()

    def _use_result(self, record: GameRecord, key: str, command: str) -> None:
        """Do what this key does on the daily's end screen. Line mode has a command for that."""
        if not self._preferences.is_live:
            self._run_command(f"{command} {record.game.puzzle.day}")
            return
        mode = DailyMode(resume_game(self._context, record), self._preferences)
        [action] = [each for each in mode.result_actions(self._screen) if each.key == key]
        if action.is_slow:
            self._show_message(_("Thinking") + "...")
        self._message = action.run()

    def _resume(self, record: GameRecord) -> None:
        run_session(resume_game(self._context, record), self._preferences)

    def _play_daily_in(self, lang: str) -> None:
        """Play today's word in this language, which becomes the player's own from now on."""
        self._rules = Rules(alphabet=choose_alphabet(lang))
        for defaults in (self._root.default_map or {}).values():
            defaults["lang"] = lang
        try:
            self._run_command(f"config lang {lang}")
        except (WordleError, OSError) as error:
            self._message = _("The language is not saved: {reason}").format(reason=error)
        self._run_command("daily")

    # Reading the player's choice

    def _run_in_lines(self) -> None:
        last_read_out: list[str] = []
        while True:
            print_notices(*filter(None, [self._message]))
            self._message = ""
            # The menu is long, so it is repeated only if it has changed, or for an unknown key.
            choices = spoken_home(self._menu._replace(summary=[]))
            if choices != last_read_out:
                last_read_out = choices
                print_lines(*spoken_home(self._menu))
            text = read_line(_("Type a letter and press Enter: "))
            key = "Q" if text is None else ENGLISH.upper(command_key(text))
            if key == "Q":
                return
            self._refresh()
            if key in self._menu.entries:
                self._run_entry(self._menu.entries[key])
            else:
                last_read_out = []

    def _choose_on_screen(self) -> Entry:
        def draw(window: WindowSize) -> list[str]:
            if self._context.now().replace(second=0, microsecond=0) != self._refreshed:
                self._refresh()
            return self._draw(window)

        while True:
            key = self._screen.next_key(draw, lambda: 60 - self._context.now().second)
            entries = self._menu.entries
            letter = ENGLISH.upper(command_key(key))
            if letter == "Q" or key == Key.ESCAPE:
                raise Quit
            if key == Key.ENTER or letter in entries:
                self._message = ""
                return entries[self._selected if key == Key.ENTER else letter]
            keys = list(entries)
            self._selected = keys[(keys.index(self._selected) + _STEPS.get(key, 0)) % len(keys)]

    def _show_message(self, message: str) -> None:
        self._message = message
        self._screen.show(self._draw)

    def _draw(self, window: WindowSize) -> list[str]:
        message = escape_controls(self._message)
        return home_frame(self._menu, self._selected, message, window, self._screen.style)


def _has_saved_lang() -> bool:
    from wordle.settings.command import saved_settings  # Most players need not wait for this.

    return "lang" in saved_settings(warn=lambda _notice: None)


def _daily_status(record: GameRecord | None) -> str:
    if record is None:
        return _("not played yet")
    if record.game.won:
        return _("won in {guesses}").format(guesses=record.game.won_in)
    return _("lost") if record.game.over else _("unfinished")
