"""The reports of `progress`, `league` and `spell`."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordle.core.advice import MAX_SCORE, GameGrade, Mistake
from wordle.core.league import Standing
from wordle.core.scoring import Mark
from wordle.core.spelling import SpellingWord, WordProgress
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import format_number, format_with_count
from wordle.ui.views.text import clip, stack, table, wrap
from wordle.ui.views.theme import Style

_CHART_HEIGHT = 4
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_AXIS_WIDTH = 4
_MIN_GAMES_FOR_TREND = 6
_MAX_NAME_WIDTH = 24
_MISTAKE_NAMES = {
    Mistake.IGNORED_CLUE: N_("ignoring a clue"),
    Mistake.TRAP: N_("guessing into a trap"),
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

    summaries = [
        _series_summary(_("Skill"), skills, decimals=0),
        _series_summary(_("Luck"), lucks, decimals=0),
        _series_summary(_("Guesses"), guesses, decimals=1),
    ]
    if style.screen_reader:
        return [f"{heading}.", *(f"{summary}." for summary in summaries), " ".join(advice)]

    lost = [not game.won for game in games]
    charts = [
        [style.bold(summaries[0]), *_column_chart(skills, MAX_SCORE, Mark.CORRECT, style, columns)],
        [style.bold(summaries[1]), *_column_chart(lucks, MAX_SCORE, Mark.PRESENT, style, columns)],
        [style.bold(summaries[2]), *_column_chart(guesses, max(6, *guesses), None, style, columns)],
    ]
    labels = [
        "X" if is_lost else str(count)[-1] for count, is_lost in zip(guesses, lost, strict=True)
    ]
    step = _column_step(len(games), columns)
    visible_labels = labels[-((columns - _AXIS_WIDTH) // step) :]
    charts[2].append(" " * _AXIS_WIDTH + "".join(label.ljust(step) for label in visible_labels))
    return stack([[heading], stack(charts, gap=0), advice])


def _series_summary(label: str, values: Sequence[int | None], decimals: int) -> str:
    known = [value for value in values if value is not None]
    if not known:
        return label

    def mean(part: Sequence[int]) -> str:
        return f"{sum(part) / len(part):.{decimals}f}"

    summary = _("{label}: {mean} on average").format(label=label, mean=mean(known))
    if len(known) >= _MIN_GAMES_FOR_TREND:
        half = len(known) // 2
        trend = _("{earlier} in the first half, {later} in the second")
        summary += f" ({trend.format(earlier=mean(known[:half]), later=mean(known[half:]))})"
    return summary


def _column_step(count: int, columns: int) -> int:
    return 2 if 2 * count <= columns - _AXIS_WIDTH else 1


def _column_chart(
    values: Sequence[int | None], highest: int, mark: Mark | None, style: Style, columns: int
) -> list[str]:
    """Draw a column for each value. If they do not all fit, the earliest are left out."""
    step = _column_step(len(values), columns)
    values = values[-((columns - _AXIS_WIDTH) // step) :]
    heights = [0 if v is None else max(round(8 * _CHART_HEIGHT * v / highest), 1) for v in values]
    blocks = _EIGHTHS if style.has_graphics else " ...#####"
    lines = []
    for row in reversed(range(_CHART_HEIGHT)):
        bars = "".join(blocks[min(max(height - 8 * row, 0), 8)].ljust(step) for height in heights)
        scale = {_CHART_HEIGHT - 1: highest, 0: 0}.get(row, "")
        axis = style.faint(style.graphics(f"{scale:>2} │"))
        lines.append(axis + (style.faint(bars) if mark is None else style.in_colour_of(mark, bars)))
    return lines


def _mistake_advice(games: Sequence[GradedGame]) -> str:
    counts = Counter(mistake for game in games for mistake in game.grade.mistakes)
    if not counts:
        return _("There is no clear mistake in these games.")
    [(mistake, count)] = counts.most_common(1)
    text = ngettext(
        "Your most frequent mistake is {mistake} ({count} time).",
        "Your most frequent mistake is {mistake} ({count} times).",
        count,
    )
    summary = format_with_count(text, count, mistake=_(_MISTAKE_NAMES[mistake]))
    return f"{summary} {_(_MISTAKE_ADVICE[mistake])}"


def league_table(players: Sequence[Standing], style: Style, columns: int) -> list[str]:
    """Draw the league. The players' names must already be free of control codes."""
    labels = [_("Played"), _("Won"), _("Mean"), _("Best streak"), _("Days won")]
    rows = []
    for place, player in enumerate(players, 1):
        figures = [
            format_number(player.played),
            format_number(player.won),
            f"{player.mean:.2f}",
            format_number(player.max_streak),
            format_number(player.days_won),
        ]
        rows.append([str(place), player.name or _("(no name)"), *figures])

    if style.screen_reader:
        return [
            f"{place}: {name}. " + ", ".join(map(" ".join, zip(labels, figures, strict=True))) + "."
            for place, name, *figures in rows
        ]
    for row in rows:
        row[1] = clip(row[1], _MAX_NAME_WIDTH)
    rows[0][1] = style.in_colour_of(Mark.CORRECT, rows[0][1])
    header = [style.bold(label) for label in ("", _("Player"), *labels)]
    note = _("A loss counts as 7 in the mean. A day is won if nobody did better.")
    return stack(
        [
            table([header, *rows], right_aligned=(0, 2, 3, 4, 5, 6)),
            list(map(style.faint, wrap(note, columns))),
        ]
    )


def spelling_report(
    words: Sequence[SpellingWord], progress: Sequence[WordProgress], style: Style
) -> list[str]:
    """List each word with its rounds and the misspellings that were tried."""
    rows = []
    for word, entry in zip(words, progress, strict=True):
        if entry.learned:
            state = style.in_colour_of(Mark.CORRECT, _("learned"))
        else:
            state = (
                style.in_colour_of(Mark.PRESENT, _("not yet"))
                if entry.rounds or entry.misspellings
                else _("not played yet")
            )
        rows.append([word.spelling, str(entry.rounds), state, ", ".join(entry.misspellings)])

    learned = sum(1 for entry in progress if entry.learned)
    summary = _("Spelling, {learned} of {total} learned").format(learned=learned, total=len(words))
    labels = [_("Word"), _("Rounds"), _("Result"), _("Misspellings")]
    if style.screen_reader:
        lines = [f"{summary}."]
        for spelling, rounds, state, misspellings in rows:
            line = f"{spelling}: {state}. {labels[1]}: {rounds}."
            lines.append(f"{line} {labels[3]}: {misspellings}." if misspellings else line)
        return lines
    header = [style.bold(label) for label in labels]
    return [style.bold(summary), "", *table([header, *rows], right_aligned=(1,))]
