"""The report of `progress`."""

from collections import Counter
from collections.abc import Sequence
from math import ceil
from statistics import fmean
from typing import NamedTuple

from wordle.core.game import Game
from wordle.core.scoring import Mark
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import format_decimal, format_with_count
from wordle.difficulty.estimate import Par, result_of
from wordle.solver.advice import MAX_SCORE, GameGrade, Mistake
from wordle.terminal.text import block_width, side_by_side, stack, table, wrap_all
from wordle.terminal.theme import Style

_MAX_ROWS = 13  # More games than this are put in two columns, if those fit.
_COLUMN_GAP = 3
_WIDE_BAR = 20
_NARROW_BAR = 6
_MIN_GAMES_FOR_TREND = 6  # With fewer, the mean of each half would be mostly chance.
_MAX_GAMES_NAMED = 3
_MISTAKE_NAMES = {
    Mistake.IGNORED_CLUE: N_("ignoring a clue"),
    Mistake.LESS_LIKELY: N_("trying a less likely word"),
    Mistake.NOTHING_NEW: N_("a guess that reveals nothing"),
    Mistake.TRAP: N_("trying similar words one by one"),
    Mistake.WEAK_SPLIT: N_("a guess that rules out too few words"),
    Mistake.RISKY: N_("risking a loss"),
    Mistake.HARD_GROUPS: N_("leaving words that are hard to tell apart"),
}


class GradedGame(NamedTuple):
    """One game of the progress report."""

    name: str
    date: str
    game: Game
    par: Par | None
    grade: GameGrade


def train_offer() -> str:
    """Return the line that offers training."""
    return _("To practise the positions where you went wrong: wordle train")


def progress_report(games: Sequence[GradedGame], style: Style, columns: int) -> list[str]:
    """Chart the games, which must be in order of date, and name the most frequent mistake."""
    title = ngettext(
        "{count} game, from {first} to {last}", "{count} games, from {first} to {last}", len(games)
    )
    heading = format_with_count(title, len(games), first=games[0].date, last=games[-1].date)
    skills = [each.grade.skill for each in games if each.grade.skill is not None]
    guess_counts = [len(each.game.guesses) for each in games]
    summaries = [
        *_summary(_("Skill"), skills, places=0),
        *_summary(_("Luck"), [each.grade.luck_score for each in games], places=0),
        *(_against_par(games) or _summary(_("Guesses"), guess_counts, places=1)),
    ]
    advice = _mistake_advice(games)
    if style.screen_reader:
        return [f"{sentence}." for sentence in (heading, *summaries)] + advice
    chart = [style.bold(heading), *_chart(games, style, columns)]
    return stack([chart, wrap_all(summaries + advice, columns)])


def _chart(games: Sequence[GradedGame], style: Style, columns: int) -> list[str]:
    if len(games) > _MAX_ROWS:
        half = ceil(len(games) / 2)
        halves = [_rows(part, _NARROW_BAR, style) for part in (games[:half], games[half:])]
        if block_width(lines := side_by_side(halves, _COLUMN_GAP)) <= columns:
            return lines
    lines = _rows(games, _WIDE_BAR, style)
    return lines if block_width(lines) <= columns else _rows(games, _NARROW_BAR, style)


def _rows(games: Sequence[GradedGame], bar_width: int, style: Style) -> list[str]:
    """Return a header, and for each game its date, its result, its par and two bars."""

    def bar(score: int | None, colour: Mark) -> str:
        if score is None:
            return ""
        blocks = style.graphics("▇" * round(bar_width * score / MAX_SCORE)).ljust(bar_width)
        return f"{score:>2} {style.in_colour_of(colour, blocks)}"

    rows = [["", "", _("Par"), _("Skill"), _("Luck")]]
    for each in games:
        result, tries = each.game.won_in or "X", each.game.rules.tries
        rows.append(
            [
                each.date if bar_width == _WIDE_BAR else each.date.partition("-")[2],
                f"{result}/{tries}" if tries else str(result),
                "" if each.par is None else format_decimal(each.par.mean),
                bar(each.grade.skill, Mark.CORRECT),
                bar(each.grade.luck_score, Mark.PRESENT),
            ]
        )
    header, *lines = table(rows, right_aligned=(1, 2))
    return [style.faint(header), *lines]


def _summary(label: str, values: Sequence[int], places: int) -> list[str]:
    if not values:
        return []
    summary = _("{label}: {mean} on average").format(
        label=label, mean=format_decimal(fmean(values), places)
    )
    if len(values) >= _MIN_GAMES_FOR_TREND:
        half = len(values) // 2
        earlier, later = (
            format_decimal(fmean(part), places) for part in (values[:half], values[half:])
        )
        trend = _("{earlier} in the first half, {later} in the second")
        summary += f" ({trend.format(earlier=earlier, later=later)})"
    return [summary]


def _against_par(games: Sequence[GradedGame]) -> list[str]:
    pairs = [(result_of(each.game), each.par.mean) for each in games if each.par]
    if not pairs:
        return []
    yours, par = (format_decimal(fmean(values)) for values in zip(*pairs, strict=True))
    message = _("Guesses: {yours} on average, with a loss as 7. Par, an estimate, is {par}")
    summary = message.format(par=par, yours=yours)
    if len(pairs) < len(games):
        summary = _("{summary} (only the games that have a par)").format(summary=summary)
    return [summary]


def _mistake_advice(games: Sequence[GradedGame]) -> list[str]:
    # A mistake counts once in a game, because one trap can repeat it on every try.
    counts = Counter(mistake for each in games for mistake in dict.fromkeys(each.grade.mistakes))
    if not counts:
        return [_("There is no clear mistake in these games. For practice: wordle train")]
    [(mistake, count)] = counts.most_common(1)
    names = [each.name for each in reversed(games) if mistake in each.grade.mistakes]
    listed = ", ".join(names[:_MAX_GAMES_NAMED] + ["..."] * (count > _MAX_GAMES_NAMED))
    message = ngettext(
        "Your most frequent mistake is {mistake}, in {count} game: {names}",
        "Your most frequent mistake is {mistake}, in {count} games: {names}",
        count,
    )
    summary = format_with_count(message, count, mistake=_(_MISTAKE_NAMES[mistake]), names=listed)
    return [summary, train_offer()]
