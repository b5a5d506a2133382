"""Par in words and as a chart."""

from collections.abc import Sequence

from wordle.core.alphabet import ENGLISH
from wordle.core.scoring import Mark
from wordle.core.translation import _
from wordle.core.wording import format_decimal
from wordle.difficulty.estimate import LOSS, Par
from wordle.terminal.text import block_width, count_that_fit, grid, pad, stack, wrap
from wordle.terminal.theme import Style

# Every chart has the same scale and the same width, so that words can be compared by eye.
_FULL_BAR = 30  # This is the length of a bar for all of the players.
_CHART_WIDTH = 22
_GAP = 3


def par_sentence(par: Par, result: int) -> str:
    """Compare the result of a game, which may be `LOSS`, with its par in one short line."""
    if result == LOSS:
        message = _("Par is about {par}. About {percent}% of players also lose.")
        share = par.distribution[-1]
    else:
        message = _("Par is about {par}. You beat about {percent}% of players.")
        share = par.beat(result)
    return message.format(par=format_decimal(par.mean), percent=_rough_percent(share))


def par_report(pars: Sequence[tuple[str, Par]], style: Style, columns: int) -> list[str]:
    """Show each word's par and the share of players with each result, and say what par is."""
    explanation = _(
        "Par is an estimate of the mean number of guesses, in which a loss counts as 7. It is "
        "based on people who post their results, and they do better than most."
    )
    if style.screen_reader:
        return [*(line for word, par in pars for line in _spoken(word, par, style)), explanation]
    charts = [_chart(word, par, style) for word, par in pars]
    across = max(count_that_fit(columns, max(map(block_width, charts)), _GAP), 1)
    return stack([grid(charts, across, _GAP), wrap(explanation, columns)])


def _chart(word: str, par: Par, style: Style) -> list[str]:
    lines = [pad(_heading(style.bold(ENGLISH.upper(word)), par), _CHART_WIDTH)]
    axis = style.faint(style.graphics("│"))
    for result, share in enumerate(par.distribution, start=1):
        label, mark = ("X", Mark.PRESENT) if result == LOSS else (str(result), Mark.CORRECT)
        bar = style.in_colour_of(mark, style.graphics("▇" * round(_FULL_BAR * share)))
        lines.append(f"{label} {axis}{bar} {_percent(share, style)}")
    return lines


def _spoken(word: str, par: Par, style: Style) -> list[str]:
    *wins, lost = (_percent(share, style) for share in par.distribution)
    sentences = [
        _("Won in {guesses}: {share}.").format(guesses=guesses, share=share)
        for guesses, share in enumerate(wins, start=1)
    ]
    sentences.append(_("Lost: {share}.").format(share=lost))
    return [_heading(ENGLISH.upper(word), par) + ".", " ".join(sentences)]


def _heading(word: str, par: Par) -> str:
    return _("{word}: par about {par}").format(word=word, par=format_decimal(par.mean))


def _percent(share: float, style: Style) -> str:
    if share >= 0.01:
        return f"{share:.0%}"
    # No result is impossible, so none is shown as 0%. Screen readers often skip the "<".
    return _("under 1%") if style.screen_reader else "<1%"


def _rough_percent(share: float) -> int:
    """Round a share to a multiple of 5%, except near the ends. It is never 0% or 100%."""
    percent = 100 * share
    if 10 <= percent <= 90:
        return 5 * round(percent / 5)
    return min(max(round(percent), 1), 99)
