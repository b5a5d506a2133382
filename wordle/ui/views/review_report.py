"""A review in words and bars."""

from wordle.core.advice import Review, Turn
from wordle.core.phrases import plural
from wordle.core.rules import Rules
from wordle.core.scoring import Mark
from wordle.ui.views.text import abreast, width, wrap
from wordle.ui.views.theme import BOLD, GREY, Style
from wordle.ui.views.tiles import SMALL, TIGHT, clue_row

_BAR = 10
_DETAILS_COLUMNS = 38
# Each pair is an upper limit, in guesses, and the word for what falls under it.
_CHOICES = ((0.005, "best"), (0.06, "excellent"), (0.15, "good"), (0.35, "fair"), (0.7, "weak"))
_LUCK = ((-0.6, "very unlucky"), (-0.15, "unlucky"), (0.15, "as expected"), (0.6, "lucky"))


def review_report(review: Review, rules: Rules, style: Style, columns: int) -> list[str]:
    lines = []
    for turn in review.turns:
        rows, details = _rows(turn, rules, style, columns), _details(turn, rules, style)
        fits = max(map(width, rows)) + 3 + _DETAILS_COLUMNS <= columns and rules.boards == 1
        lines += [*(abreast([rows, details], gap=3) if fits else rows + details), ""]
    return lines + wrap(_summary(review, rules), columns)


def _rows(turn: Turn, rules: Rules, style: Style, columns: int) -> list[str]:
    size = SMALL if rules.boards == 1 else TIGHT
    blank = " " * size.width(rules.length)
    rows = [clue_row(clue, rules.alphabet, style, size) if clue else blank for clue in turn.clues]
    across = max((columns + 3) // (len(blank) + 3), 1)
    lines = ["   ".join(rows[start : start + across]) for start in range(0, len(rows), across)]
    return [line for line in lines if line.strip()]


def _details(turn: Turn, rules: Rules, style: Style) -> list[str]:
    left = style.art(f"{turn.before:,} → {plural(turn.after, 'word')}")
    choice = next((word for most, word in _CHOICES if turn.cost < most), "poor")
    luck = next((word for most, word in _LUCK if turn.luck < most), "very lucky")
    # A full bar is the best word, or a whole guess gained; an empty one is a whole guess lost.
    lines = [
        f"{left}; solver: {style.effect(rules.alphabet.upper(turn.best), BOLD)}",
        f"choice {_bar(1 - turn.cost, Mark.CORRECT, style)} {choice}, cost {turn.cost:.2f}",
        f"luck   {_bar((1 + turn.luck) / 2, Mark.PRESENT, style)} {luck}, {turn.luck:+z.2f}",
    ]
    return lines[:-1] if rules.adversary else lines


def _bar(fraction: float, mark: Mark, style: Style) -> str:
    filled = round(_BAR * min(max(fraction, 0), 1))
    rest = style.tint(style.art("·" * (_BAR - filled)), GREY)
    return style.tint_as(style.art("▇" * filled), mark) + rest


def _summary(review: Review, rules: Rules) -> str:
    cost, luck = (sum(turn.cost for turn in review.turns), sum(turn.luck for turn in review.turns))
    taken = len(review.turns)
    if review.won:
        ending = f"so you took {taken}"
    else:
        ending = (
            f"so after {taken} you were heading for {review.expected_guesses + cost - luck:.2f}"
        )
    lucky = f" and luck {'saved' if luck >= 0 else 'added'} {abs(luck):.2f}"
    return (
        f"The best play expects {review.expected_guesses:.2f} guesses. Your choices added "
        f"{cost:.2f}{'' if rules.adversary else lucky}, {ending}."
    )
