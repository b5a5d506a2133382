"""The league's tables, for a terminal, a screen reader and a chat."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

from wordle.core.scoring import Mark
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_decimal, format_number, format_with_count
from wordle.league.standings import LOSS, Days, Omission, Standing, day_winners
from wordle.terminal.console import escape_controls
from wordle.terminal.text import block_width, clip, stack, table, width, wrap
from wordle.terminal.theme import Style

_MAX_NAME_WIDTH = 24
_MIN_NAME_WIDTH = 10
_GAP = 2  # This is the space between the columns of a table.
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
# Terminals disagree on the width of an emoji that has a style selector or a skin tone.
_EMOJI_MODIFIERS = "\ufe0e\ufe0f🏻🏼🏽🏾🏿"
# A chat would take these for a mention, a link or markup. Their full-width forms are only text.
_CHAT_MARKUP = str.maketrans("@*_~`|<>[]:#", "＠＊＿～｀｜＜＞［］：＃")


def league_table(players: Sequence[Standing], days: Days, style: Style, columns: int) -> list[str]:
    """Draw the standings."""
    labels = [_("Score"), _("Played"), _("Missed"), _("Won"), _("Mean")]
    labels += [_("Best streak"), _("Days won")]
    rows = [[str(place), _name(each.name), *_figures(each)] for place, each in _places(players)]
    note = _(
        "The lowest score leads. It is the mean of guesses a day, in which a loss or a missed day "
        "counts as 7. A day is won by solving it in the fewest guesses."
    )
    if style.screen_reader:
        lines = [
            f"{place}: {name}. {', '.join(map(' '.join, zip(labels, figures, strict=True)))}."
            for place, name, *figures in rows
        ]
        return [_heading(days), *lines, note]

    # Each label has two lines, and its last word is on the second.
    header = [[style.bold(label.rpartition(" ")[part]) for label in labels] for part in (0, 2)]
    figures = [row[2:] for row in rows]
    room = columns - block_width(table(header + figures)) - len(str(len(rows))) - 2 * _GAP
    names = [["", ""], ["", style.bold(_("Player"))]]
    for place, name, *_rest in rows:
        name = _shorten(name, max(room, _MIN_NAME_WIDTH))
        names.append([place, style.in_colour_of(Mark.CORRECT, name) if place == "1" else name])
    tables = _fit_tables(table(names, [0]), zip(*header, *figures, strict=True), columns)
    return stack([wrap(_heading(days), columns), *tables, _footnote(note, style, columns)])


def days_table(players: Sequence[Standing], days: Days, style: Style, columns: int) -> list[str]:
    """Draw each day's scores, with a column for each player."""
    if style.screen_reader:
        return [f"{day}: {_day_in_words(scores)}" for day, scores in days.items()]
    winners = {day: set(day_winners(scores)) for day, scores in days.items()}

    def cell(name: str, day: date) -> str:
        text = str(days[day].get(name, "-")).replace(str(LOSS), "X")
        return style.in_colour_of(Mark.CORRECT, f"{text}*") if name in winners[day] else f"{text} "

    dates = [style.bold(_("Day")), *map(str, days)]
    scores = [
        [style.bold(_shorten(_name(player.name))), *(cell(player.name, day) for day in days)]
        for player in players
    ]
    note = _("* won the day, X is a loss, and - is no result.")
    return stack([*_fit_tables(dates, scores, columns), _footnote(note, style, columns)])


def _fit_tables(
    labels: Sequence[str], figures: Iterable[Sequence[str]], columns: int
) -> list[list[str]]:
    """Put columns of figures after the rows' labels, in as many tables as the window needs."""
    groups = [[labels]]
    for column in figures:
        needed = sum(block_width(each) + _GAP for each in groups[-1]) + block_width(column)
        if needed > columns and len(groups[-1]) > 1:
            groups.append([labels])
        groups[-1].append(column)
    return [table(list(zip(*group, strict=True)), range(1, len(group))) for group in groups]


def _footnote(text: str, style: Style, columns: int) -> list[str]:
    return [style.faint(line) for line in wrap(text, columns)]


def chat_table(players: Sequence[Standing], days: Days, medals: bool) -> list[str]:
    """Return the standings in short lines, which need no font of fixed width."""
    lines = [_heading(days), ""]
    for place, player in _places(players):
        name = _shorten(_name(player.name)).translate(_CHAT_MARKUP)
        # A chat would number a line that starts with "4." again, and hide a tie.
        rank = _MEDALS[place] if medals and place in _MEDALS else f"({place})"
        line = f"{rank} {name}: {format_decimal(player.score, 2)}"
        if player.missed:
            missed = ngettext("{count} day missed", "{count} days missed", player.missed)
            line += f" ({format_with_count(missed, player.missed)})"
        lines.append(line)
    return [*lines, "", _("Guesses a day. A loss or a missed day counts as 7.")]


def omission_notice(omission: Omission, count: int) -> str:
    """Say how many titles were left out for one reason."""
    reasons = {
        Omission.QUOTED: _("Left out as quoted or forwarded: {count}."),
        Omission.MENTIONED: _("Left out as part of a sentence, with no grid: {count}."),
        Omission.FUTURE: _("Left out because the puzzle is later than tomorrow: {count}."),
        Omission.OLD: _("Left out as far older than the chat, unless --since is given: {count}."),
        Omission.SECOND: _("Left out as a player's second result for a puzzle: {count}."),
    }
    return format_with_count(reasons[omission], count)


def _heading(days: Days) -> str:
    return _("Wordle league, {first} to {last}").format(first=min(days), last=max(days))


def _places(players: Sequence[Standing]) -> Iterator[tuple[int, Standing]]:
    """Number the players. Those who are level on score and on days won share a place."""
    places: dict[tuple[float, int], int] = {}
    for place, player in enumerate(players, 1):
        yield places.setdefault((player.score, player.days_won), place), player


def _figures(player: Standing) -> list[str]:
    counts = map(format_number, (player.played, player.missed, player.won))
    records = map(format_number, (player.max_streak, player.days_won))
    return [format_decimal(player.score, 2), *counts, format_decimal(player.mean, 2), *records]


def _day_in_words(scores: dict[str, int]) -> str:
    parts = []
    for name, score in sorted(scores.items(), key=lambda each: each[1]):
        text = _("{name} lost.") if score == LOSS else _("{name} scored {score}.")
        parts.append(text.format(name=_name(name), score=score))
    return " ".join(parts)


def _name(name: str) -> str:
    """Return a name with no control codes, and with the same width on every terminal."""
    kept = (c for c in name if c not in _EMOJI_MODIFIERS and unicodedata.category(c) != "Cf")
    return escape_controls(unicodedata.normalize("NFC", "".join(kept))) or _("(no name)")


def _shorten(name: str, columns: int = _MAX_NAME_WIDTH) -> str:
    columns = min(columns, _MAX_NAME_WIDTH)
    return name if width(name) <= columns else clip(name, columns - len("..")) + ".."
