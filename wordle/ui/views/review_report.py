"""A review in words and bars."""

from wordle.core.advice import NEGLIGIBLE_COST, Review, Turn
from wordle.core.rules import Rules
from wordle.core.scoring import Mark
from wordle.core.wording import plural, violation_text
from wordle.ui.views.text import abreast, width, wrap
from wordle.ui.views.theme import GREY, Style
from wordle.ui.views.tiles import SMALL, TIGHT, clue_row

_BAR = 10
_NAMED = 8  # With no more likely words left than this, the review names them.
# Each pair is an upper limit, in guesses, and the word for what falls under it.
_CHOICES = (
    (NEGLIGIBLE_COST, "best"),
    (0.06, "excellent"),
    (0.15, "good"),
    (0.35, "fair"),
    (0.7, "weak"),
)
_LUCK = ((-0.6, "very unlucky"), (-0.15, "unlucky"), (0.15, "as expected"), (0.6, "lucky"))


def review_report(review: Review, rules: Rules, style: Style, columns: int) -> list[str]:
    lines = []
    for turn in review.turns:
        rows, details = _rows(turn, rules, style, columns), _details(turn, rules, style)
        fits = max(map(width, rows)) + 3 + max(map(width, details)) <= columns and rules.boards == 1
        lines += abreast([rows, details], gap=3) if fits else rows + details
        lines += [*(wrap(why, columns) if (why := _why(turn, rules)) else []), ""]
    return [
        *lines,
        *wrap(_summary(review, rules), columns),
        *wrap(_own_game(review, rules), columns),
    ]


def _rows(turn: Turn, rules: Rules, style: Style, columns: int) -> list[str]:
    size = SMALL if rules.boards == 1 else TIGHT
    blank = " " * size.width(rules.length)
    rows = [clue_row(clue, rules.alphabet, style, size) if clue else blank for clue in turn.clues]
    across = max((columns + 3) // (len(blank) + 3), 1)
    lines = ["   ".join(rows[start : start + across]) for start in range(0, len(rows), across)]
    return [line for line in lines if line.strip()]


def _details(turn: Turn, rules: Rules, style: Style) -> list[str]:
    left = style.art(f"{turn.before:,} → {plural(turn.after, 'word')}")
    if turn.familiar_after < turn.after and not all(clue.solved for clue in turn.clues if clue):
        left += f", {turn.familiar_after:,} familiar"
    choice = next((word for most, word in _CHOICES if turn.cost < most), "poor")
    luck = next((word for most, word in _LUCK if turn.luck < most), "very lucky")
    # A full bar is the best word, or a whole guess gained; an empty one is a whole guess lost.
    lines = [
        left,
        f"choice {_bar(1 - turn.cost, Mark.CORRECT, style)} {choice}, cost {turn.cost:.2f}",
        f"luck   {_bar((1 + turn.luck) / 2, Mark.PRESENT, style)} {luck}, {turn.luck:+z.2f}",
    ]
    return lines[:-1] if rules.adversary else lines


def _why(turn: Turn, rules: Rules) -> str:
    """What the player could have known, and what would have been better."""
    upper, guess = rules.alphabet.upper, rules.alphabet.upper(turn.guess)
    said = []
    if len(turn.likely) <= _NAMED and turn.likely != (turn.guess,):
        said.append(f"Likely before it: {upper(' '.join(turn.likely))}.")
    if turn.best == turn.guess:
        return " ".join(said)
    if turn.ignored:
        # Where the best word probes too, going against a clue was not the mistake.
        fault = "ignored a clue" if turn.best in turn.likely else "could not be the answer"
        said.append(f"{guess} {fault}: {violation_text(turn.ignored, rules)}.")
    best = upper(turn.best) + (
        f" (or the familiar {upper(word)})" if (word := turn.familiar_best) else ""
    )
    ours, theirs = turn.split, turn.best_split
    if theirs.groups > ours.groups or theirs.largest < ours.largest:
        words = plural(len(turn.likely), "likely word")
        said.append(
            f"It split the {words} into {plural(ours.groups, 'group')}, the largest of "
            f"{ours.largest:,}; {best} makes {theirs.groups:,}, the largest of {theirs.largest:,}."
        )
    elif turn.best in turn.likely and turn.guess not in turn.likely:
        said.append(f"{best} could have been the answer.")
    elif turn.best in turn.likely and len(turn.likely) <= _NAMED:
        said.append(f"{best} was the better bet.")
    else:
        said.append(f"{best} splits them no finer, but leaves words that are easier to tell apart.")
    return " ".join(said)


def _bar(fraction: float, mark: Mark, style: Style) -> str:
    filled = round(_BAR * min(max(fraction, 0), 1))
    rest = style.tint(style.art("·" * (_BAR - filled)), GREY)
    return style.tint_as(style.art("▇" * filled), mark) + rest


def _summary(review: Review, rules: Rules) -> str:
    cost, luck = (sum(turn.cost for turn in review.turns), sum(turn.luck for turn in review.turns))
    lucky = f" and luck {'saved' if luck >= 0 else 'added'} {abs(luck):.2f}"
    text = (
        f"The best play expects {review.expected_guesses:.2f} guesses. Your choices added "
        f"{cost:.2f}{'' if rules.adversary else lucky}"
    )
    taken = len(review.turns)
    if review.won:
        return f"{text}, so you took {taken}."
    more = review.expected_guesses + cost - luck - taken
    return f"{text}. The game ended after {taken}, about {more:.1f} short of a win."


def _own_game(review: Review, rules: Rules) -> str:
    guesses, taken = rules.alphabet.upper(" ".join(review.own_game)), len(review.own_game)
    result = f"wins in {taken}" if rules.allows(taken) else f"needs {taken}, and so loses too"
    return f"From the same first guess the solver {result}: {guesses}."
