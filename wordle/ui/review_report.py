"""A review in words and bars."""

from wordle.core.scoring import Mark
from wordle.solver.review import Review, Turn
from wordle.ui import tiles
from wordle.ui.text import beside, plural, width, wrap
from wordle.ui.theme import BOLD, GREY, Style

_BAR = 10
_DETAILS_COLUMNS = 38
# Each pair is an upper limit, in guesses, and the word for what falls under it.
_CHOICES = ((0.005, "best"), (0.06, "excellent"), (0.15, "good"), (0.35, "fair"), (0.7, "weak"))
_LUCK = ((-0.6, "very unlucky"), (-0.15, "unlucky"), (0.15, "as expected"), (0.6, "lucky"))


def review_report(review: Review, style: Style, columns: int) -> list[str]:
    lines = []
    for turn in review.turns:
        row, details = [tiles.clue_row(turn.clue, style)], _details(turn, style)
        fits = width(row[0]) + 3 + _DETAILS_COLUMNS <= columns
        lines += [*(beside(row, details, gap=3) if fits else row + details), ""]
    return lines + wrap(_summary(review), columns)


def _details(turn: Turn, style: Style) -> list[str]:
    left = style.art(f"{turn.before:,} → {plural(turn.after, 'word')}")
    choice = next((word for most, word in _CHOICES if turn.cost < most), "poor")
    luck = next((word for most, word in _LUCK if turn.luck < most), "very lucky")
    # A full bar is the best word, or a whole guess gained; an empty one is a whole guess lost.
    return [
        f"{left}; solver: {style.effect(turn.best.upper(), BOLD)}",
        f"choice {_bar(1 - turn.cost, Mark.CORRECT, style)} {choice}, cost {turn.cost:.2f}",
        f"luck   {_bar((1 + turn.luck) / 2, Mark.PRESENT, style)} {luck}, {turn.luck:+z.2f}",
    ]


def _bar(fraction: float, mark: Mark, style: Style) -> str:
    filled = round(_BAR * min(max(fraction, 0), 1))
    rest = style.tint(style.art("·" * (_BAR - filled)), GREY)
    return style.tint_as(style.art("▇" * filled), mark) + rest


def _summary(review: Review) -> str:
    cost, luck = (sum(turn.cost for turn in review.turns), sum(turn.luck for turn in review.turns))
    taken = len(review.turns)
    if review.turns[-1].clue.solved:
        ending = f"so you took {taken}"
    else:
        ending = (
            f"so after {taken} you were heading for {review.expected_guesses + cost - luck:.2f}"
        )
    return (
        f"The best play expects {review.expected_guesses:.2f} guesses. Your choices added "
        f"{cost:.2f} and luck {'saved' if luck >= 0 else 'added'} {abs(luck):.2f}, {ending}."
    )
