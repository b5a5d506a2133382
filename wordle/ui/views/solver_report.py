"""The solver's advice, its ranking of openers and its benchmark, as text."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from wordle.core.advice import (
    NEGLIGIBLE_COST,
    Advice,
    BenchResult,
    Opener,
    Remaining,
    Suggestion,
    letter_to_try,
)
from wordle.core.rules import Rules
from wordle.core.scoring import Clues
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count, plural
from wordle.ui.views.charts import histogram
from wordle.ui.views.messages import familiar_count, words_remain
from wordle.ui.views.text import side_by_side, stack, wrap
from wordle.ui.views.theme import Style
from wordle.ui.views.tiles import SMALL, TIGHT, clue_row

_COLUMNS = 79
_WORDS_NAMED = 8
_WORDS_PER_PAGE = 100
_BENCH_BAR_WIDTH = 50


def clue_rows(boards: Sequence[Clues], rules: Rules, style: Style) -> list[str]:
    """Draw the boards of a game whose answers are not known."""
    size = SMALL if len(boards) == 1 else TIGHT
    drawn = [[clue_row(clue, rules.alphabet, style, size) for clue in clues] for clues in boards]
    if style.screen_reader:
        return [
            _board_prefix(number, rules) + row
            for number, rows in enumerate(drawn, 1)
            for row in rows
        ]
    across = (_COLUMNS + 3) // (size.row_width(rules.length) + 3)
    return stack([side_by_side(drawn[n : n + across], gap=3) for n in range(0, len(drawn), across)])


def advice_report(advice: Advice, rules: Rules, style: Style, is_last_try: bool) -> list[str]:
    """Say which words are left, and which to try. A word that people know is offered first."""
    lines = []
    for number, board in enumerate(advice.boards, 1):
        lines += wrap(_board_prefix(number, rules) + _describe_remaining(board, rules), _COLUMNS)
    first = advice.recommended
    if first is None:
        return lines

    upper = rules.alphabet.upper
    show_chance = is_last_try and first.win_chance is not None
    if show_chance:
        figure = _("{chance} chance of winning").format(chance=_percent(first.win_chance or 0))
    else:
        figure = _("{guesses} guesses expected from here").format(
            guesses=f"{first.expected_guesses:.2f}"
        )
    separator = ", " if style.screen_reader else "  "
    lines.append(_("Try {word}").format(word=style.bold(upper(first.word))) + separator + figure)

    for other in advice.suggestions:
        if other.word == first.word:
            continue
        figure = _percent(other.win_chance or 0) if show_chance else f"{other.expected_guesses:.2f}"
        parts = [_("or {word}").format(word=upper(other.word)), figure]
        if other is advice.suggestions[0]:
            parts.append(_("the best of all, but a rare word"))
        lines.append(separator.join(parts) if style.screen_reader else " " + separator.join(parts))
    return lines


def nudge_report(boards: Sequence[Remaining], guesses: Sequence[str], rules: Rules) -> list[str]:
    """Help without naming any word: how many common words fit, and a letter worth trying."""
    lines = []
    for number, board in enumerate(boards, 1):
        count = len(board.familiar)
        if board.solved:
            sentence = _("Solved.")
        elif count == 0:
            sentence = _("Only rare words fit.")
        else:
            sentence = format_with_count(
                ngettext("{count} common word fits.", "{count} common words fit.", count), count
            )
        lines.append(_board_prefix(number, rules) + sentence)

    letter = letter_to_try(boards, guesses)
    if letter is not None:
        lines.append(
            _("The letter {letter} is worth trying.").format(letter=rules.alphabet.upper(letter))
        )
    elif not all(board.solved for board in boards):
        lines.append(_("You have already tried every letter that you need."))
    return lines


def candidates_page(advice: Advice, rules: Rules, page: int) -> list[str]:
    """List one page of the words that are left, likeliest first. After the last comes the first."""
    labelled_words = []
    hidden_count = 0
    for number, board in enumerate(advice.boards, 1):
        if board.solved:
            continue
        familiar = set(board.familiar)
        prefix = _board_prefix(number, rules)
        labelled_words += [(prefix + _("Familiar"), word) for word in board.familiar]
        labelled_words += [(prefix + _("Rare"), w) for w in board.likeliest if w not in familiar]
        hidden_count += len(board.candidates) - len(board.likeliest)

    page_count = ceil(len(labelled_words) / _WORDS_PER_PAGE)
    page %= page_count
    words_by_label: dict[str, list[str]] = {}
    for label, word in labelled_words[page * _WORDS_PER_PAGE : (page + 1) * _WORDS_PER_PAGE]:
        words_by_label.setdefault(label, []).append(rules.alphabet.upper(word))

    lines = []
    for label, words in words_by_label.items():
        lines += wrap(f"{label}: {' '.join(words)}", _COLUMNS)
    if page + 1 < page_count:
        lines.append(
            _("Page {page} of {pages}. Type l for the next.").format(
                page=page + 1, pages=page_count
            )
        )
    elif hidden_count:
        hidden = ngettext(
            "And {count} offensive word.", "And {count} offensive words.", hidden_count
        )
        lines.append(format_with_count(hidden, hidden_count))
    return lines


def rating_report(rated: Suggestion, best: Suggestion, rules: Rules, is_last_try: bool) -> str:
    """Compare a word that the user is thinking of with the best one."""
    word = rules.alphabet.upper(rated.word)
    if is_last_try and rated.win_chance is not None:
        chance = _("{chance} chance of winning").format(chance=_percent(rated.win_chance))
        return f"{word}: {chance}."
    expected = _("{guesses} guesses expected from here").format(
        guesses=f"{rated.expected_guesses:.2f}"
    )
    difference = rated.expected_guesses - best.expected_guesses
    if difference < NEGLIGIBLE_COST:
        verdict = _("as good as any")
    else:
        verdict = _("{guesses} more than {word}").format(
            guesses=f"{difference:.2f}", word=rules.alphabet.upper(best.word)
        )
    return f"{word}: {expected}, {verdict}."


def out_of_tries() -> str:
    """Say that a game played elsewhere is lost."""
    return _("All the tries are used up, so that game is lost.")


def openers_report(openers: Sequence[Opener], rules: Rules, style: Style) -> list[str]:
    """List first guesses, best first."""
    upper = rules.alphabet.upper
    if style.screen_reader:
        return [
            f"{place}: {upper(opener.word)}, {opener.expected_guesses:.4f} guesses, "
            f"{opener.lost:,} lost."
            for place, opener in enumerate(openers, 1)
        ]
    lines = [style.bold(f"    {'Word':<{max(rules.length, 4)}}  Guesses   Lost")]
    for place, opener in enumerate(openers, 1):
        lines.append(
            f"{place:>3} {upper(opener.word):<4}  {opener.expected_guesses:7.4f} {opener.lost:>6,}"
        )
    return lines


def losses_report(opener: str, can_win_all: bool | None, rules: Rules) -> str:
    """Say what the safety search found out about an opener that loses some games."""
    word = rules.alphabet.upper(opener)
    tries = plural(rules.tries or 0, "try", "tries")
    if can_win_all is None:
        return f"The search found no way to win every game in {tries} after {word}."
    if can_win_all:
        return f"After {word} the likeliest words can all be found in {tries}, but not all others."
    return f"{word} cannot win every game: after it, no play finds every word in {tries}."


def bench_report(bench: BenchResult, style: Style) -> list[str]:
    """Summarise the games that the solver has played."""
    rules = bench.rules
    upper = rules.alphabet.upper
    counts = Counter(map(len, bench.games))
    rows = range(rules.boards, max(rules.usual_tries, *counts) + 1)

    lost = [upper("+".join(answers)) for answers in bench.lost]
    losses = f"{len(lost):,} lost: {' '.join(lost[:_WORDS_NAMED])}" if lost else "0 lost."
    if len(lost) > _WORDS_NAMED:
        losses += " ..."
    return [
        f"{plural(len(bench.games), 'game')}, opening with {upper(bench.games[0][0])}",
        "",
        *histogram({guesses: counts[guesses] for guesses in rows}, style, _BENCH_BAR_WIDTH),
        "",
        f"{plural(bench.total, 'guess', 'guesses')} in all, {bench.mean:.4f} a game. {losses}",
    ]


def _board_prefix(number: int, rules: Rules) -> str:
    return _("Board {board}:").format(board=number) + " " if rules.boards > 1 else ""


def _describe_remaining(board: Remaining, rules: Rules) -> str:
    named = (board.familiar or board.likeliest)[:_WORDS_NAMED]
    words = rules.alphabet.upper(" ".join(named))
    if board.solved:
        return _("Solved: {words}").format(words=words)
    text = words_remain(len(board.candidates))
    if len(board.familiar) < len(board.candidates):
        text += ", " + familiar_count(len(board.familiar))
    if len(named) == len(board.familiar or board.candidates):
        return f"{text}: {words}"
    return f"{text}. " + _("Likeliest: {words}").format(words=words)


def _percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else f"{chance:.0%}"
