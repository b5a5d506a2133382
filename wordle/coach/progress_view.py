"""The report of `progress`."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordle.core.scoring import Mark
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import format_with_count
from wordle.solver.advice import MAX_SCORE, GameGrade, Mistake
from wordle.terminal.text import stack, wrap
from wordle.terminal.theme import Style

_CHART_HEIGHT = 4  # With this many lines each, all three charts fit a standard terminal.
# Each line of a chart is divided into eighths. These characters fill from none to all of them.
_EIGHTHS_PER_LINE = 8
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_ASCII_EIGHTHS = " ...#####"
_AXIS_WIDTH = len("99 │")
_MIN_GUESSES_SCALE = 6  # The chart of guesses goes up to a standard game's tries at least.
_MIN_GAMES_FOR_TREND = 6  # With fewer, the mean of each half would be mostly chance.
_MISTAKE_NAMES = {
    Mistake.IGNORED_CLUE: N_("ignoring a clue"),
    Mistake.TRAP: N_("trying similar words one by one"),
    Mistake.RARE_WORD: N_("trying a rare word"),
    Mistake.WEAK_SPLIT: N_("a guess that rules out too few words"),
}
_MISTAKE_ADVICE = {
    Mistake.IGNORED_CLUE: N_("Before you press Enter, check the word against every colour so far."),
    Mistake.TRAP: N_(
        "When many words differ in one letter, play a word that has several of those letters."
    ),
    Mistake.RARE_WORD: N_("Answers are nearly always everyday words, and seldom plurals."),
    Mistake.WEAK_SPLIT: N_(
        "While many words are left, choose common letters that you have not tried."
    ),
}


class GradedGame(NamedTuple):
    """One game of the progress chart."""

    name: str
    date: str
    guesses: int
    won: bool
    grade: GameGrade


def progress_report(games: Sequence[GradedGame], style: Style, columns: int) -> list[str]:
    """Chart the games, oldest first, and name the most frequent mistake."""
    skills = [game.grade.skill for game in games]
    lucks = [game.grade.luck_score for game in games]
    guesses = [game.guesses for game in games]
    title = ngettext(
        "{count} game, from {first} to {last}", "{count} games, from {first} to {last}", len(games)
    )
    heading = format_with_count(title, len(games), first=games[0].date, last=games[-1].date)
    advice = wrap(_mistake_advice(games), columns)

    skill_summary = _series_summary(_("Skill"), skills, decimals=0)
    luck_summary = _series_summary(_("Luck"), lucks, decimals=0)
    guesses_summary = _series_summary(_("Guesses"), guesses, decimals=1)
    if style.screen_reader:
        sentences = [heading, skill_summary, luck_summary, guesses_summary]
        return [f"{sentence}." for sentence in sentences] + [" ".join(advice)]

    # The bars have a gap between them if there is room. If they do not all fit even without gaps,
    # the earliest games are left out.
    room_for_bars = columns - _AXIS_WIDTH
    columns_per_game = 2 if 2 * len(games) <= room_for_bars else 1
    visible_count = room_for_bars // columns_per_game

    def chart(values: Sequence[int | None], highest: int, colour: Mark | None) -> list[str]:
        return _bar_chart(values[-visible_count:], highest, colour, columns_per_game, style)

    labels = [_result_label(game).ljust(columns_per_game) for game in games[-visible_count:]]
    charts = [
        style.bold(skill_summary),
        *chart(skills, MAX_SCORE, Mark.CORRECT),
        style.bold(luck_summary),
        *chart(lucks, MAX_SCORE, Mark.PRESENT),
        style.bold(guesses_summary),
        *chart(guesses, max(_MIN_GUESSES_SCALE, *guesses), None),
        " " * _AXIS_WIDTH + "".join(labels),
    ]
    return stack([[heading], charts, advice])


def _result_label(game: GradedGame) -> str:
    """Return the one character that goes below a game's bar."""
    if not game.won:
        return "X"
    digits = str(game.guesses)
    # A longer number would run into the next label, so a plus stands for 10 or more.
    return digits if len(digits) == 1 else "+"


def _series_summary(label: str, values: Sequence[int | None], decimals: int) -> str:
    known = [value for value in values if value is not None]
    if not known:
        return label

    def mean(part: Sequence[int]) -> str:
        return f"{sum(part) / len(part):.{decimals}f}"

    summary = _("{label}: {mean} on average").format(label=label, mean=mean(known))
    if len(known) >= _MIN_GAMES_FOR_TREND:
        half = len(known) // 2
        message = _("{earlier} in the first half, {later} in the second")
        trend = message.format(earlier=mean(known[:half]), later=mean(known[half:]))
        summary += f" ({trend})"
    return summary


def _bar_chart(
    values: Sequence[int | None],
    highest: int,
    colour: Mark | None,
    columns_per_bar: int,
    style: Style,
) -> list[str]:
    """Draw an upright bar for each value, in the colour of a mark, or else faintly."""
    heights_in_eighths = []
    for value in values:
        if value is None:
            heights_in_eighths.append(0)
        else:
            # Even a value of 0 gets a sliver, which tells it from a missing value.
            height = round(_EIGHTHS_PER_LINE * _CHART_HEIGHT * value / highest)
            heights_in_eighths.append(max(height, 1))

    characters = _EIGHTHS if style.has_graphics else _ASCII_EIGHTHS
    scale_labels = [""] * _CHART_HEIGHT
    scale_labels[0] = "0"
    scale_labels[-1] = str(highest)
    lines = []
    for level in reversed(range(_CHART_HEIGHT)):  # Level 0 is the bottom line.
        bars = ""
        for height in heights_in_eighths:
            eighths_left = max(height - _EIGHTHS_PER_LINE * level, 0)
            bars += characters[min(eighths_left, _EIGHTHS_PER_LINE)].ljust(columns_per_bar)
        bars = style.faint(bars) if colour is None else style.in_colour_of(colour, bars)
        axis = style.graphics(f"{scale_labels[level]} │".rjust(_AXIS_WIDTH))
        lines.append(style.faint(axis) + bars)
    return lines


def _mistake_advice(games: Sequence[GradedGame]) -> str:
    counts = Counter(mistake for game in games for mistake in game.grade.mistakes)
    if not counts:
        return _("There is no clear mistake in these games.")
    [(mistake, count)] = counts.most_common(1)
    message = ngettext(
        "Your most frequent mistake is {mistake} ({count} time).",
        "Your most frequent mistake is {mistake} ({count} times).",
        count,
    )
    summary = format_with_count(message, count, mistake=_(_MISTAKE_NAMES[mistake]))
    advice = _(_MISTAKE_ADVICE[mistake])
    return f"{summary} {advice}"
