"""The solver's advice and its benchmark, as text."""

from collections import Counter
from collections.abc import Sequence

from wordle.core.advice import NEGLIGIBLE_COST, Advice, BenchResult, Opener, Remaining, Suggestion
from wordle.core.rules import Rules
from wordle.core.scoring import Clues
from wordle.core.wording import plural
from wordle.ui.views.charts import histogram
from wordle.ui.views.text import abreast, wrap
from wordle.ui.views.theme import BOLD, Style
from wordle.ui.views.tiles import SMALL, TIGHT, clue_row

_SHOWN = 8
_COLUMNS = 79
_FAMILIAR = "  the best familiar word"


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
            lines.append(f" or {word}  {expected}{_FAMILIAR * (suggestion == advice.familiar)}")
    if advice.familiar and advice.familiar not in advice.suggestions:
        word = rules.alphabet.upper(advice.familiar.word)
        lines.append(f" or {word}  {advice.familiar.expected_guesses:.2f}{_FAMILIAR}")
    return lines


def candidates_report(advice: Advice, rules: Rules) -> list[str]:
    """Every word that is left, the familiar ones first."""
    lines = []
    for number, board in enumerate(advice.boards, 1):
        familiar = set(board.familiar)
        groups = {
            "Familiar": board.familiar,
            "Rare": [w for w in board.likeliest if w not in familiar],
        }
        for label, words in groups.items():
            where = f", board {number}" * (rules.boards > 1)
            if words and not board.solved:
                lines += wrap(f"{label}{where}: {rules.alphabet.upper(' '.join(words))}", _COLUMNS)
        if held_back := len(board.candidates) - len(board.likeliest):
            lines.append(f"And {plural(held_back, 'offensive word')}.")
    return lines


def rating_report(rated: Suggestion, best: Suggestion, rules: Rules) -> str:
    word, other = map(rules.alphabet.upper, (rated.word, best.word))
    behind = rated.expected_guesses - best.expected_guesses
    verdict = f"{behind:.2f} more than {other}" if behind >= NEGLIGIBLE_COST else "as good as any"
    return f"{word}: {rated.expected_guesses:.2f} guesses expected from here, {verdict}."


def openers_report(openers: Sequence[Opener], rules: Rules, style: Style) -> list[str]:
    lines = [style.effect(f"    {'Word':<{max(rules.length, 4)}}  Guesses   Lost", BOLD)]
    for place, opener in enumerate(openers, 1):
        word = rules.alphabet.upper(opener.word)
        lines.append(f"{place:>3} {word:<4}  {opener.expected_guesses:7.4f} {opener.lost:>6,}")
    return lines


def losses_report(opener: str, can_win_all: bool | None, rules: Rules) -> str:
    word, tries = rules.alphabet.upper(opener), plural(rules.tries or 0, "try", "tries")
    if can_win_all is None:
        return f"The search found no way to win every game in {tries} after {word}."
    if can_win_all:
        return f"After {word} the likeliest words can all be found in {tries}, but not all others."
    return f"{word} cannot win every game: after it, no play finds every word in {tries}."


def out_of_tries(rules: Rules) -> str:
    return f"All {plural(rules.tries or 0, 'try is', 'tries are')} used up, so that game is lost."


def bench_report(bench: BenchResult, style: Style) -> list[str]:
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
    shown = (board.familiar or board.likeliest)[:_SHOWN]
    words = rules.alphabet.upper(" ".join(shown))
    if board.solved:
        return f"Solved: {words}"
    text = plural(len(board.candidates), "word remains", "words remain")
    if len(board.familiar) < len(board.candidates):
        text += f", {len(board.familiar):,} familiar"
    complete = len(shown) == len(board.familiar or board.candidates)
    return f"{text}{'' if complete else '. Likeliest'}: {words}"
