"""The solver's advice and its benchmark, as text."""

from collections import Counter
from collections.abc import Sequence

from wordle.core.game import TRIES
from wordle.solver.solver import Advice
from wordle.ui.charts import histogram
from wordle.ui.text import plural
from wordle.ui.theme import BOLD, Style

_SHOWN = 8


def advice_report(advice: Advice, style: Style) -> list[str]:
    words = [word.upper() for word in advice.likeliest[:_SHOWN]]
    remaining = plural(len(advice.candidates), "word remains", "words remain")
    some = ". Likeliest" if len(words) < len(advice.candidates) else ""
    lines = [f"{remaining}{some}: {' '.join(words)}"]
    for place, suggestion in enumerate(advice.suggestions):
        word, expected = suggestion.word.upper(), f"{suggestion.expected_guesses:.2f}"
        if place == 0:
            lines.append(f"Try {style.effect(word, BOLD)}  {expected} guesses expected from here")
        else:
            lines.append(f" or {word}  {expected}")
    return lines


def bench_report(games: Sequence[Sequence[str]], style: Style) -> list[str]:
    counts = Counter(map(len, games))
    total = sum(map(len, games))
    lost = [game[-1].upper() for game in games if len(game) > TRIES]
    named = f": {' '.join(lost[:_SHOWN])}{' ...' if lost[_SHOWN:] else ''}" if lost else "."
    return [
        f"{plural(len(games), 'game')}, opening with {games[0][0].upper()}",
        "",
        *histogram({n: counts[n] for n in range(1, max(TRIES, *counts) + 1)}, style, 50),
        "",
        f"{plural(total, 'guess', 'guesses')} in all, {total / len(games):.4f} a game. "
        f"{len(lost):,} lost{named}",
    ]
