"""Choosing the first guess. Many words are rated quickly, and then the best few carefully."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from wordle.solver import tuning
from wordle.solver.grid import Position
from wordle.solver.patterns import FloatArray, IntArray, evenly_spaced, tile_sums
from wordle.solver.search import INFINITE, Guess, Search, Width
from wordle.solver.shortlist import best_by_tiles
from wordle.solver.tuning import LOSS_PENALTY, Effort, OpenerRound

GREEDY = Width(1, rescue=False)
_UNLIMITED_TRIES = 99


class Rating(NamedTuple):
    """The result of searching one guess. Both figures are weighted sums over all of the answers.

    Attributes:
        guess: The guess.
        total_guesses: The guesses that the answers take.
        lost_weight: The weight of the answers that are found too late.
    """

    guess: Guess
    total_guesses: int
    lost_weight: int

    def sort_key(self) -> tuple[int, int]:
        """Order ratings by cost, and then by how common the word is (a lower column)."""
        return self.total_guesses + LOSS_PENALTY * self.lost_weight, self.guess.column


def rate(search: Search, position: Position, guess: Guess, width: Width) -> Rating | None:
    """Search one guess. Return None if it reveals nothing."""
    cost = search.cost_of_guess(position, guess, width)
    if cost == INFINITE:
        return None
    lost_weight = search.lost_weight(position, guess, width)
    return Rating(guess, cost - LOSS_PENALTY * lost_weight, lost_weight)


def is_safe(search: Search, start: Position, guess: Guess, max_work: float) -> bool | None:
    """Return whether all the likeliest words can be found after the guess, or None if unknown."""
    with search.grid.work.limit(max_work):
        likeliest = search.grid.with_likeliest_words_only(start)
        return search.safety.find_lost_group(likeliest, guess.word, guess.patterns) is None
    return None


def candidate_openers(
    search: Search, start: Position, allowed: IntArray, count: int
) -> list[Guess]:
    """Return the first guesses that are worth searching, judged by how they split the words.

    In hard mode, every second one is chosen for the freedom that it leaves. For example, PLAST
    splits the words poorly, but leaves E and R free for the many words that end in them.
    """
    grid = search.grid
    likeliest = grid.with_likeliest_words_only(start)
    rows = np.array(likeliest.rows)
    measured_count = max(tuning.OPENERS_MEASURED, 10 * count)
    if grid.strictness:
        measured_count *= tuning.HARD_MODE_OPENERS_FACTOR
    allowed = best_by_tiles(grid, rows, allowed, measured_count)

    # The guesses are measured in chunks, to limit the memory that is needed.
    sample = grid.patterns[evenly_spaced(rows, tuning.OPENER_SAMPLE_WORDS)]
    chunks = np.array_split(allowed, len(allowed) // tuning.OPENERS_MEASURED + 1)
    measures = [_measure(sample.take(chunk, axis=1), len(rows), grid.length) for chunk in chunks]
    uncertainty, group_count, forced_tiles_cost = np.concatenate(measures, axis=1)

    win_chance = np.isin(allowed, grid.answer_columns) / len(sample)
    group_saving = tuning.OPENER_GROUP_SAVING * group_count
    estimates = [uncertainty - group_saving - 2 * win_chance]
    if grid.strictness:
        trap_cost = tuning.OPENER_TRAP_COST * search.safety.trap_risks(likeliest, allowed)
        estimates.append(uncertainty + forced_tiles_cost - group_saving / 2 + trap_cost)

    # The estimates are rounded, because a logarithm's last digits vary between machines.
    rankings = [
        allowed[np.argsort(estimate.round(6), kind="stable")[:count]].tolist()
        for estimate in estimates
    ]
    interleaved = dict.fromkeys(chain.from_iterable(zip(*rankings, strict=True)))
    return search.guesses_in_columns(start, list(interleaved)[:count])


def rank_openers(
    search: Search, start: Position, guesses: Sequence[Guess], effort: Effort, min_count: int
) -> list[Rating]:
    """Return the best of these first guesses, best first.

    At least `min_count` of them are rated, however much work that takes.
    """
    first_round, *middle_rounds, _ = effort.opener_rounds
    search.grid.work.expect(sum(each_round.work for each_round in effort.opener_rounds))
    ratings = _greedy_round(search, start, guesses, first_round, min_count)
    for middle_round in middle_rounds:
        ratings = _round_with_unlimited_tries(search, start, ratings, middle_round)
    return sorted(_final_round(search, start, ratings, effort, min_count), key=Rating.sort_key)


def _greedy_round(
    search: Search,
    start: Position,
    guesses: Sequence[Guess],
    this_round: OpenerRound,
    min_count: int,
) -> list[Rating]:
    work = search.grid.work
    stop_at = work.done + this_round.work
    ratings: list[Rating] = []
    for guess in guesses:
        if work.done >= stop_at and len(ratings) >= min_count:
            break
        rating = rate(search, start, guess, GREEDY)
        if rating is not None:
            ratings.append(rating)
    penalty = tuning.GREEDY_LOSS_PENALTY
    return sorted(ratings, key=lambda rating: rating.total_guesses + penalty * rating.lost_weight)


def _round_with_unlimited_tries(
    search: Search, start: Position, ratings: list[Rating], this_round: OpenerRound
) -> list[Rating]:
    """Reorder the guesses by their cost with unlimited tries, which is much quicker to find."""
    unlimited = start._replace(tries=_UNLIMITED_TRIES)
    width = Width(this_round.width, rescue=False)
    costs: dict[str, int] = {}
    with search.grid.work.limit(this_round.work):
        for rating in ratings[: this_round.count]:
            costs[rating.guess.word] = search.cost_of_guess(unlimited, rating.guess, width)
    return sorted(ratings, key=lambda rating: costs.get(rating.guess.word, INFINITE))


def _final_round(
    search: Search, start: Position, ratings: list[Rating], effort: Effort, min_count: int
) -> list[Rating]:
    """Rate the first few guesses that cannot lose. Others are rated only if too few are safe."""
    work = search.grid.work
    this_round = effort.opener_rounds[-1]
    stop_at = work.done + this_round.work
    proof_work_left = float(effort.opener_proof_work)
    widths = [this_round.width, *(w for w in reversed(effort.widths) if w < this_round.width)]

    finalists: list[Rating] = []
    unproven: list[Rating] = []
    for rating in ratings:
        has_enough = len(finalists) >= this_round.count or work.done > stop_at
        if has_enough and len(finalists) >= min_count:
            break
        likeliest_word_weight = search.grid.weight_list[0]
        safe: bool | None = rating.lost_weight < likeliest_word_weight
        if not safe:
            started_at = work.done
            least_work = effort.opener_proof_work * tuning.MIN_OPENER_PROOF_SHARE
            safe = is_safe(search, start, rating.guess, max(proof_work_left / 2, least_work))
            proof_work_left -= work.done - started_at
        if safe:
            finalists.append(_rate_carefully(search, start, rating, effort, widths, work_factor=2))
        else:
            unproven.append(rating)

    # Searching a guess that may lose is much slower, so these start at the second width.
    wanted_count = max(min_count, 1 if finalists else this_round.count)
    for rating in sorted(unproven, key=Rating.sort_key):
        has_enough = len(finalists) >= wanted_count or work.done > stop_at + 2 * this_round.work
        if has_enough and len(finalists) >= min_count:
            break
        finalists.append(
            _rate_carefully(search, start, rating, effort, widths[1:], work_factor=2 / 3)
        )
    return finalists


def _rate_carefully(
    search: Search,
    start: Position,
    greedy_rating: Rating,
    effort: Effort,
    widths: list[int],
    work_factor: float,
) -> Rating:
    """Rate a guess at the first of these widths for which there is enough work."""
    max_work = work_factor * effort.opener_rounds[-1].work
    for width in widths:
        search.rescue_work = effort.rescue_work
        with search.grid.work.limit(max_work):
            return rate(search, start, greedy_rating.guess, Width(width)) or greedy_rating
        max_work /= 3
    return greedy_rating


def _measure(patterns: IntArray, word_count: int, length: int) -> FloatArray:
    """Measure each column of a matrix whose rows are a sample of `word_count` words.

    The result has three rows: the uncertainty that the guess leaves (the mean logarithm of a word's
    group size), its number of groups, and the cost of the tiles that hard mode then forces.
    """
    sample_size = len(patterns)
    # After sorting each column and joining them all, every group is one run of equal values.
    joined = np.sort(np.ascontiguousarray(patterns.T), axis=1, kind="stable").ravel()
    starts_group = np.concatenate([[True], joined[1:] != joined[:-1]])
    starts_group[::sample_size] = True
    group_starts = np.flatnonzero(starts_group)
    group_sizes = np.diff(group_starts, append=len(joined))
    group_columns = group_starts // sample_size

    sizes = np.arange(sample_size + 1)
    full_sizes = (sizes * word_count / sample_size).clip(1)
    uncertainty = (sizes * np.log(full_sizes) / sample_size)[group_sizes]
    tile_costs = tile_sums(length, 0, tuning.OPENER_YELLOW_COST, tuning.OPENER_GREEN_COST)
    forced_tiles_cost = uncertainty * tile_costs[joined[group_starts]]
    return np.array(
        [
            np.bincount(group_columns, uncertainty),
            np.bincount(group_columns),
            np.bincount(group_columns, forced_tiles_cost),
        ]
    )
