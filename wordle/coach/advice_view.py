"""The solver's advice, its ranking of openers and its benchmark, as text."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from wordle.coach.comments import percent
from wordle.core.rules import Rules
from wordle.core.scoring import Clues
from wordle.core.translation import _, ngettext
from wordle.core.wording import (
    board_prefix,
    familiar_count,
    format_decimal,
    format_number,
    format_with_count,
    words_remain,
)
from wordle.history.charts import histogram
from wordle.solver.advice import (
    NEGLIGIBLE_COST,
    Advice,
    BenchResult,
    Opener,
    Remaining,
    Suggestion,
    letter_to_try,
)
from wordle.terminal.text import STANDARD_COLUMNS, count_that_fit, grid, table, wrap
from wordle.terminal.theme import Style
from wordle.terminal.tiles import TILE_3X1, TILE_3X1_TOUCHING, clue_row

_BOARD_GAP = 3
_MAX_WORDS_NAMED = 8  # This many fit on a line after their count.
_WORDS_PER_PAGE = 100
_BENCH_BAR_WIDTH = 50


def clue_rows(boards: Sequence[Clues], rules: Rules, style: Style) -> list[str]:
    """Draw the boards of a game whose answers are not known."""
    size = TILE_3X1 if len(boards) == 1 else TILE_3X1_TOUCHING
    drawn = [[clue_row(clue, rules.alphabet, style, size) for clue in clues] for clues in boards]
    if style.screen_reader:
        return [
            board_prefix(number, rules) + row
            for number, rows in enumerate(drawn, 1)
            for row in rows
        ]
    across = count_that_fit(STANDARD_COLUMNS, size.row_width(rules.length), _BOARD_GAP)
    return grid(drawn, across, _BOARD_GAP)


def advice_report(advice: Advice, rules: Rules, style: Style, is_last_try: bool) -> list[str]:
    """Say which words are left, and which to try. A word that people know is offered first."""
    lines = []
    for number, board in enumerate(advice.boards, 1):
        description = board_prefix(number, rules) + _describe_remaining(board, rules)
        lines += wrap(description, STANDARD_COLUMNS)
    recommended = advice.recommended
    if recommended is None:
        return lines

    upper = rules.alphabet.upper
    show_chance = is_last_try and recommended.win_chance is not None
    figure = _win_chance_text(recommended) if show_chance else _expected_guesses_text(recommended)
    separator = ", " if style.screen_reader else "  "
    suggestion = _("Try {word}").format(word=style.bold(upper(recommended.word)))
    lines.append(suggestion + separator + figure)

    indent = "" if style.screen_reader else " "  # This aligns the words after "Try" and "or".
    best = advice.suggestions[0]
    for other in advice.suggestions:
        if other.word == recommended.word:
            continue
        guesses = format_decimal(other.expected_guesses, 2)
        figure = percent(other.win_chance or 0) if show_chance else guesses
        parts = [_("or {word}").format(word=upper(other.word)), figure]
        if other is best:
            parts.append(_("the best of all, but a rare word"))
        lines.append(indent + separator.join(parts))
    return lines


def nudge_report(advice: Advice, guesses: Sequence[str], rules: Rules) -> list[str]:
    """Help without naming any word: how many common words fit, and a letter worth trying."""
    lines = []
    for number, board in enumerate(advice.boards, 1):
        count = len(board.familiar)
        if board.solved:
            sentence = _("Solved.")
        elif count == 0:
            sentence = _("Only unlikely words fit.")
        else:
            message = ngettext("{count} common word fits.", "{count} common words fit.", count)
            sentence = format_with_count(message, count)
        lines.append(board_prefix(number, rules) + sentence)

    letter = letter_to_try(advice, guesses)
    if letter is not None:
        message = _("The letter {letter} is worth trying.")
        lines.append(message.format(letter=rules.alphabet.upper(letter)))
    elif advice.recommended is not None:
        lines.append(_("The best guess needs no new letter."))
    return lines


def candidates_page(advice: Advice, rules: Rules, page: int) -> list[str]:
    """List one page of the words that are left, likeliest first. After the last comes the first."""
    labelled_words = []
    offensive_count = 0
    for number, board in enumerate(advice.boards, 1):
        if board.solved:
            continue
        prefix = board_prefix(number, rules)
        labelled_words += [(prefix + _("Common"), word) for word in board.familiar]
        labelled_words += [(prefix + _("Unlikely"), word) for word in board.rare]
        offensive_count += len(board.candidates) - len(board.familiar) - len(board.rare)

    page_count = ceil(len(labelled_words) / _WORDS_PER_PAGE)
    page %= page_count
    words_by_label: dict[str, list[str]] = {}
    start = page * _WORDS_PER_PAGE
    for label, word in labelled_words[start : start + _WORDS_PER_PAGE]:
        words_by_label.setdefault(label, []).append(rules.alphabet.upper(word))

    lines = []
    for label, words in words_by_label.items():
        lines += wrap(f"{label}: {' '.join(words)}", STANDARD_COLUMNS)
    if page + 1 < page_count:
        message = _("Page {page} of {pages}. Type l for the next.")
        lines.append(message.format(page=page + 1, pages=page_count))
    elif offensive_count:
        message = ngettext(
            "And {count} offensive word.", "And {count} offensive words.", offensive_count
        )
        lines.append(format_with_count(message, offensive_count))
    return lines


def rating_report(rated: Suggestion, best: Suggestion, rules: Rules, is_last_try: bool) -> str:
    """Compare a word that the user is thinking of with the best one."""
    word = rules.alphabet.upper(rated.word)
    if is_last_try and rated.win_chance is not None:
        return f"{word}: {_win_chance_text(rated)}."
    difference = rated.expected_guesses - best.expected_guesses
    if difference < NEGLIGIBLE_COST:
        verdict = _("as good as any")
    else:
        message = _("{guesses} more than {word}")
        verdict = message.format(
            guesses=format_decimal(difference, 2), word=rules.alphabet.upper(best.word)
        )
    return f"{word}: {_expected_guesses_text(rated)}, {verdict}."


def out_of_tries() -> str:
    """Say that a game played elsewhere is lost."""
    return _("All the tries are used up, so that game is lost.")


def openers_report(openers: Sequence[Opener], rules: Rules, style: Style) -> list[str]:
    """List first guesses, best first."""
    rows = [
        [
            str(place),
            rules.alphabet.upper(opener.word),
            format_decimal(opener.expected_guesses, 4),
            format_number(opener.lost),
        ]
        for place, opener in enumerate(openers, 1)
    ]
    if style.screen_reader:
        message = _("{place}: {word}, {guesses} guesses, {lost} lost.")
        return [
            message.format(place=place, word=word, guesses=guesses, lost=lost)
            for place, word, guesses, lost in rows
        ]
    header, *lines = table(
        [["", _("Word"), _("Guesses"), _("Lost")], *rows], right_aligned=[0, 2, 3]
    )
    return [style.bold(header), *lines]


def losses_report(opener: str, can_win_all: bool | None, rules: Rules) -> str:
    """Say what the safety search found out about an opener that loses some games.

    `can_win_all` says whether all of the likeliest answers can be found in time after the opener.
    It is None if the search could not tell.
    """
    if can_win_all is None:
        message = _("The search found no way to win every game in {tries} after {word}.")
    elif can_win_all:
        message = _(
            "After {word}, each of the likeliest answers can be found in {tries}. "
            "Some less likely answers take more."
        )
    else:
        message = _("{word} cannot win every game: after it, no play finds every word in {tries}.")
    count = rules.tries or 0
    tries = format_with_count(ngettext("{count} try", "{count} tries", count), count)
    return message.format(word=rules.alphabet.upper(opener), tries=tries)


def bench_report(bench: BenchResult, style: Style) -> list[str]:
    """Summarise the games that the solver has played."""
    rules = bench.rules
    upper = rules.alphabet.upper
    games_by_guess_count = Counter(len(guesses) for guesses in bench.games)
    most_guesses = max(rules.usual_tries, *games_by_guess_count)
    # A win takes at least one guess for each board.
    bars = {count: games_by_guess_count[count] for count in range(rules.boards, most_guesses + 1)}

    lost = [upper("+".join(answers)) for answers in bench.lost]
    losses = format_with_count(_("{count} lost"), len(lost))
    losses += f": {' '.join(lost[:_MAX_WORDS_NAMED])}" if lost else "."
    if len(lost) > _MAX_WORDS_NAMED:
        losses += " ..."
    opener = upper(bench.games[0][0])  # Every game starts with the same guess.
    count = len(bench.games)
    title = ngettext(
        "{count} game, opening with {word}", "{count} games, opening with {word}", count
    )
    total = ngettext(
        "{count} guess in all, {mean} a game.",
        "{count} guesses in all, {mean} a game.",
        bench.total,
    )
    return [
        format_with_count(title, count, word=opener),
        "",
        *histogram(bars, style, _BENCH_BAR_WIDTH),
        "",
        format_with_count(total, bench.total, mean=format_decimal(bench.mean, 4)) + " " + losses,
    ]


def _describe_remaining(board: Remaining, rules: Rules) -> str:
    named = (board.familiar or board.rare)[:_MAX_WORDS_NAMED]
    words = rules.alphabet.upper(" ".join(named))
    if board.solved:
        return _("Solved: {words}").format(words=words)
    text = words_remain(len(board.candidates))
    if len(board.familiar) < len(board.candidates):
        text += ", " + familiar_count(len(board.familiar))
    # The list counts as complete if it has every familiar word, or every word if none is familiar.
    is_complete = len(named) == len(board.familiar or board.candidates)
    if is_complete:
        return f"{text}: {words}"
    likeliest = _("Likeliest: {words}").format(words=words)
    return f"{text}. {likeliest}"


def _win_chance_text(suggestion: Suggestion) -> str:
    message = _("{chance} chance of winning")
    return message.format(chance=percent(suggestion.win_chance or 0))


def _expected_guesses_text(suggestion: Suggestion) -> str:
    message = _("{guesses} guesses expected from here")
    return message.format(guesses=format_decimal(suggestion.expected_guesses, 2))
