"""The solver's advice and its benchmark, as text."""

from collections import Counter
from collections.abc import Sequence

from wordle.core.advice import Advice, Bench, Remaining
from wordle.core.phrases import plural
from wordle.core.rules import Rules
from wordle.core.scoring import Clues
from wordle.ui.views.charts import histogram
from wordle.ui.views.text import abreast
from wordle.ui.views.theme import BOLD, Style
from wordle.ui.views.tiles import SMALL, TIGHT, clue_row

_SHOWN = 8
_COLUMNS = 79


def clue_rows(boards: Sequence[Clues], rules: Rules, style: Style) -> list[str]:
    """The boards of a game whose answers are not known."""
    size = SMALL if len(boards) == 1 else TIGHT
    drawn = [[clue_row(clue, rules.alphabet, style, size) for clue in clues] for clues in boards]
    across = (_COLUMNS + 3) // (size.width(rules.length) + 3)
    bands = (abreast(drawn[n : n + across], gap=3) for n in range(0, len(drawn), across))
    return [line for band in bands for line in ("", *band)][1:]


def advice_report(advice: Advice, rules: Rules, style: Style) -> list[str]:
    lines = [
        (f"Board {number}: " if rules.boards > 1 else "") + _remaining(board, rules)
        for number, board in enumerate(advice.boards, 1)
    ]
    for place, suggestion in enumerate(advice.suggestions):
        word, expected = rules.alphabet.upper(suggestion.word), f"{suggestion.expected_guesses:.2f}"
        if place == 0:
            lines.append(f"Try {style.effect(word, BOLD)}  {expected} guesses expected from here")
        else:
            lines.append(f" or {word}  {expected}")
    return lines


def out_of_tries(rules: Rules) -> str:
    return f"All {plural(rules.tries or 0, 'try is', 'tries are')} used up, so that game is lost."


def bench_report(bench: Bench, style: Style) -> list[str]:
    rules, upper = bench.rules, bench.rules.alphabet.upper
    counts = Counter(map(len, bench.games))
    lost = [upper("+".join(answers)) for answers in bench.lost]
    named = f": {' '.join(lost[:_SHOWN])}{' ...' if lost[_SHOWN:] else ''}" if lost else "."
    rows = range(rules.boards, max(rules.usual_tries, *counts) + 1)
    return [
        f"{plural(len(bench.games), 'game')}, opening with {upper(bench.games[0][0])}",
        "",
        *histogram({guesses: counts[guesses] for guesses in rows}, style, 50),
        "",
        f"{plural(bench.total, 'guess', 'guesses')} in all, {bench.mean:.4f} a game. "
        f"{len(lost):,} lost{named}",
    ]


def _remaining(board: Remaining, rules: Rules) -> str:
    words = rules.alphabet.upper(" ".join(board.likeliest[:_SHOWN]))
    if board.solved:
        return f"Solved: {words}"
    remaining = plural(len(board.candidates), "word remains", "words remain")
    some = ". Likeliest" if len(board.likeliest[:_SHOWN]) < len(board.candidates) else ""
    return f"{remaining}{some}: {words}"
