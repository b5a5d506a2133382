"""The league as a table."""

from collections.abc import Sequence

from wordle.core.scoring import Mark
from wordle.core.translation import _
from wordle.core.wording import format_number
from wordle.league.standings import Standing
from wordle.terminal.text import clip, stack, table, wrap
from wordle.terminal.theme import Style

_MAX_NAME_WIDTH = 24  # A longer name would push the league's figures out of a standard terminal.


def league_table(players: Sequence[Standing], style: Style, columns: int) -> list[str]:
    """Draw the league. The players' names must already be free of control codes."""
    labels = [_("Played"), _("Won"), _("Mean"), _("Best streak"), _("Days won")]
    if style.screen_reader:
        lines = []
        for place, player in enumerate(players, 1):
            pairs = zip(labels, _league_figures(player), strict=True)
            figures = ", ".join(f"{label} {figure}" for label, figure in pairs)
            lines.append(f"{place}: {_player_name(player)}. {figures}.")
        return lines

    header = [style.bold(label) for label in ("", _("Player"), *labels)]
    rows = []
    for place, player in enumerate(players, 1):
        name = clip(_player_name(player), _MAX_NAME_WIDTH)
        if place == 1:
            name = style.in_colour_of(Mark.CORRECT, name)
        rows.append([str(place), name, *_league_figures(player)])
    name_column = 1
    number_columns = [column for column in range(len(header)) if column != name_column]
    footnote = _("A loss counts as 7 in the mean. A day is won if nobody did better.")
    footnote_lines = [style.faint(line) for line in wrap(footnote, columns)]
    return stack([table([header, *rows], right_aligned=number_columns), footnote_lines])


def _player_name(player: Standing) -> str:
    return player.name or _("(no name)")


def _league_figures(player: Standing) -> list[str]:
    return [
        format_number(player.played),
        format_number(player.won),
        f"{player.mean:.2f}",
        format_number(player.max_streak),
        format_number(player.days_won),
    ]
