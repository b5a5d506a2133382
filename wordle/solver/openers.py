"""Choosing the first guess: many are judged quickly, and then the best few with care."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

import numpy as np

from wordle.solver.budget import Budget, Effort, Meter, OutOfWork, Round
from wordle.solver.grid import Position
from wordle.solver.patterns import Array, Floats, tile_sums
from wordle.solver.pool import spread
from wordle.solver.search import LOSS, NEVER, Option, Search, Width
from wordle.solver.shortlist import thin_out

_SAMPLE = 1200
_MEASURED = 600  # Of the guesses whose tiles tell most. Eight times as many where the clues bind.
_NO_LIMIT = 99
_SHORT_PROOF = 1 / 40  # Of the work for a proof: what each first guess is sure to get.
_HASTY_LOSS = 6  # A quick search loses games that a careful one wins, so there a loss counts less.
# Fitted to quick searches of a few hundred first guesses: what a group more saves, what each green
# and yellow adds to a group's cost in hard mode, and what a trap that is a guess deeper adds.
_PER_GROUP, _PER_GREEN, _PER_YELLOW, _PER_DANGER = 0.012, 0.66, 0.31, 0.5


class Rating(NamedTuple):
    option: Option
    guesses: int  # Weighted, over all the words.
    lost: int  # The weight that is found too late.


def promising(search: Search, start: Position, count: int, allowed: Array) -> list[Option]:
    """First guesses by how they split the likeliest words.

    Where the clues bind, every second one is chosen for the freedom that it leaves instead. PLAST
    splits the words poorly, but leaves E and R free for the many words that end in them.
    """
    grid = search.grid
    rows = np.array(search.likeliest(start).rows)
    measured = max(_MEASURED, 10 * count) * (8 if grid.strictness else 1)
    allowed = thin_out(grid, rows, allowed, measured)
    sample = grid.patterns[spread(rows, _SAMPLE)]
    chunks = np.array_split(allowed, len(allowed) // _MEASURED + 1)  # To spare memory.
    measures = [_measure(sample.take(it, axis=1), len(rows), grid.length) for it in chunks]
    doubt, groups, bound = np.concatenate(measures, axis=1)
    hits = np.isin(allowed, grid.own_columns) / len(sample)
    keys = [doubt - _PER_GROUP * groups - 2 * hits]
    if grid.strictness:
        danger = search.safety.dangers(search.likeliest(start), allowed)
        keys.append(doubt + bound - _PER_GROUP / 2 * groups + _PER_DANGER * danger)
    # Rounded, since the last digits of a logarithm may differ between machines.
    orders = (allowed[np.argsort(key.round(6), kind="stable")[:count]].tolist() for key in keys)
    guesses = list(dict.fromkeys(chain(*zip(*orders, strict=True))))[:count]
    return search.options(start, guesses, Budget())


def rank(
    search: Search,
    start: Position,
    options: Sequence[Option],
    effort: Effort,
    meter: Meter,
    least: int,
) -> list[Rating]:
    """The options that reach the last round, best first. `least` of them do, whatever the work."""
    ends = np.cumsum([0, *(each.work for each in effort.rounds)])
    budgets = (
        meter.watch(Budget(each.work), *(ends[number : number + 2] / ends[-1]))
        for number, each in enumerate(effort.rounds)
    )
    order = _first_round(search, start, options, next(budgets), least)
    for each in effort.rounds[1:-1]:
        order = _by_hope(search, start, order, each, next(budgets))
    finals = _final_round(search, start, order, effort, next(budgets), least)
    return sorted(finals, key=_by_cost)


def rate(
    search: Search, start: Position, option: Option, width: Width, budget: Budget
) -> Rating | None:
    """None for a guess that tells nothing."""
    if (cost := search.cost_with(start, option, width, budget)) == NEVER:
        return None
    lost = search.lost_with(start, option, width)
    return Rating(option, cost - LOSS * lost, lost)


def is_safe(search: Search, start: Position, option: Option, budget: Budget) -> bool | None:
    """Whether all the likeliest words can be found after it; None if that is not known."""
    with suppress(OutOfWork):
        return not search.safety.lost_group(
            search.likeliest(start), option.guess, option.column, budget
        )
    return None


def _by_cost(rating: Rating) -> tuple[int, int]:
    return rating.guesses + LOSS * rating.lost, rating.option.rarity


def _first_round(
    search: Search, start: Position, options: Sequence[Option], budget: Budget, least: int
) -> list[Rating]:
    ratings: list[Rating] = []
    for option in options:
        if budget.left > 0 or len(ratings) < least:
            with budget.lending(NEVER) as loan:
                ratings += filter(None, [rate(search, start, option, Width(1, False), loan)])
    return sorted(ratings, key=lambda rating: rating.guesses + _HASTY_LOSS * rating.lost)


def _by_hope(
    search: Search, start: Position, order: list[Rating], each: Round, budget: Budget
) -> list[Rating]:
    """By how good each could be at best. With no limit on tries, that is quickly found."""
    free, width = start._replace(tries=_NO_LIMIT), Width(each.width, False)
    hopes: dict[str, int] = {}
    with suppress(OutOfWork):
        for rating in order[: each.count]:
            hopes[rating.option.guess] = search.cost_with(free, rating.option, width, budget)
    return sorted(order, key=lambda rating: hopes.get(rating.option.guess, NEVER))


def _final_round(
    search: Search, start: Position, order: list[Rating], effort: Effort, budget: Budget, least: int
) -> list[Rating]:
    """Only those that cannot lose, if any is found."""
    final = effort.rounds[-1]
    widths = [final.width, *(width for width in effort.widths[::-1] if width < final.width)]
    proofs = Budget(3 * effort.proof)
    finals: list[Rating] = []
    doubtful: list[Rating] = []

    def judge(hasty: Rating, first: int) -> Rating:
        """From this place in the widths. Each narrower one gets a third of the work."""
        for place, width in enumerate(widths[first:], first):
            work = 2 * final.work / 3**place
            with suppress(OutOfWork), budget.lending(work, effort.rescue) as loan:
                return rate(search, start, hasty.option, Width(width), loan) or hasty
        return hasty

    for hasty in order:
        if len(finals) >= max(final.count, least) or (len(finals) >= least and budget.left < 0):
            break
        # Many proofs are short and some never end, so none may take all the work that is left.
        allowance = max(proofs.left / 2, effort.proof * _SHORT_PROOF)
        with budget.lending(allowance) as loan:
            never_lost = hasty.lost < search.grid.weight_list[0]
            safe = never_lost or is_safe(search, start, hasty.option, loan)
        proofs.left -= allowance - loan.left
        if safe:
            finals.append(judge(hasty, 0))
        else:
            doubtful.append(hasty)
    wanted = max(least, 1 if finals else final.count)
    for hasty in sorted(doubtful, key=_by_cost):
        if len(finals) >= wanted or (len(finals) >= least and budget.left < -2 * final.work):
            break
        finals.append(judge(hasty, 1))
    return finals


def _measure(block: Array, words: int, length: int) -> Floats:
    """For each column of a sample: the doubt left in nats, the groups, and what binding adds."""
    patterns = np.sort(np.ascontiguousarray(block.T), axis=1, kind="stable").ravel()
    opens = np.concatenate([[True], patterns[1:] != patterns[:-1]])
    opens[:: len(block)] = True
    starts = np.flatnonzero(opens)
    sizes = np.diff(starts, append=len(patterns))
    counts = np.arange(len(block) + 1)
    doubt = (counts * np.log((counts * words / len(block)).clip(1)) / len(block))[sizes]
    binds = tile_sums(length, 0, _PER_YELLOW, _PER_GREEN)[patterns[starts]]
    column = starts // len(block)
    return np.array([np.bincount(column, weights) for weights in (doubt, None, doubt * binds)])
