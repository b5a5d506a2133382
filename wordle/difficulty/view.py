"""Par in words and as a chart."""

from wordle.core.translation import _
from wordle.difficulty.estimate import LOSS, Par


def par_sentence(par: Par, result: int) -> str:
    """Compare the result of a game, which may be `LOSS`, with its par in one short line."""
    if result == LOSS:
        message = _("Par is about {par}. About {percent}% of players also lose.")
        share = par.distribution[-1]
    else:
        message = _("Par is about {par}. You beat about {percent}% of players.")
        share = par.beat(result)
    return message.format(par=f"{par.mean:.1f}", percent=_rough_percent(share))


def _rough_percent(share: float) -> int:
    """Round a share to a multiple of 5%, except near the ends. It is never 0% or 100%."""
    percent = 100 * share
    if 10 <= percent <= 90:
        return 5 * round(percent / 5)
    return min(max(round(percent), 1), 99)
