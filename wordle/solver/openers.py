"""Choosing the first guess. Many words are rated quickly, and then the best few carefully."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from wordle.solver import tuning
from wordle.solver.grid import UNLIMITED_TRIES, State
from wordle.solver.patterns import FloatArray, IntArray, evenly_spaced, mark_sums
from wordle.solver.search import INFINITE, Guess, Search, Width
from wordle.solver.shortlist import best_by_letters
from wordle.solver.tuning import LOSS_PENALTY, Effort, OpenerRound

# A greedy search plays the first guess of the shortlist in every state.
GREEDY = Width(1, rescue=False)


class Rating(NamedTuple):
    """The result of searching one guess. Both figures are weighted sums over the grid's rows.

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


def rate(search: Search, state: State, guess: Guess, width: Width) -> Rating | None:
    """Search one guess. Return None if it reveals nothing."""
    cost = search.cost_of_guess(state, guess, width)
    if cost == INFINITE:
        return None
    lost_weight = search.lost_weight(state, guess, width)
    return Rating(guess, cost - LOSS_PENALTY * lost_weight, lost_weight)


def may_lose_top_word(search: Search, start: State, rating: Rating) -> bool:
    """Return whether the words that were lost weigh enough to include one of the top words."""
    return rating.lost_weight >= search.grid.top_weight(start)


def is_safe(search: Search, start: State, guess: Guess, max_work: float) -> bool | None:
    """Return whether the guess is safe, or None if the proof runs out of work."""
    with search.grid.work.limit(max_work):
        top_words = search.grid.with_top_words_only(start)
        return search.safety.find_unsafe_group(top_words, guess.word, guess.patterns) is None
    return None


def promising_openers(search: Search, start: State, allowed: IntArray, count: int) -> list[Guess]:
    """Return the first guesses that are worth searching, judged by how they split the words.

    In hard mode, every second one is chosen for the freedom that it leaves. For example, PLAST
    splits the words poorly, but leaves E and R free for the many words that end in them.
    """
    grid = search.grid
    top_words = grid.with_top_words_only(start)
    rows = np.array(top_words.rows)
    measured_count = max(tuning.OPENERS_MEASURED, tuning.OPENERS_MEASURED_PER_RESULT * count)
    if grid.strictness:
        measured_count *= tuning.HARD_MODE_OPENERS_FACTOR
    allowed = best_by_letters(grid, rows, allowed, measured_count)

    # The guesses are measured in chunks, to limit the memory that is needed.
    sample = grid.patterns[evenly_spaced(rows, tuning.OPENER_SAMPLE_WORDS)]
    chunks = np.array_split(allowed, len(allowed) // tuning.OPENERS_MEASURED + 1)
    measures = [_measure(sample.take(chunk, axis=1), len(rows), grid.length) for chunk in chunks]
    mean_log_group_size, group_count, forced_tiles_cost = np.concatenate(measures, axis=1)

    is_candidate = np.isin(allowed, grid.answer_columns)
    candidate_saving = tuning.OPENER_CANDIDATE_SAVING * is_candidate / len(sample)
    splitting_cost = (
        mean_log_group_size - tuning.OPENER_GROUP_SAVING * group_count - candidate_saving
    )
    rankings = [_cheapest(allowed, splitting_cost, count)]
    if grid.strictness:
        hard_mode_cost = (
            mean_log_group_size
            + forced_tiles_cost
            - tuning.HARD_MODE_GROUP_SAVING * group_count
            + tuning.OPENER_TRAP_COST * search.safety.trap_risks(top_words, allowed)
        )
        rankings.append(_cheapest(allowed, hard_mode_cost, count))

    interleaved = dict.fromkeys(chain.from_iterable(zip(*rankings, strict=True)))
    return search.guesses_in_columns(start, list(interleaved)[:count])


def _cheapest(columns: IntArray, costs: FloatArray, count: int) -> list[int]:
    """Return the columns with the lowest estimated costs, lowest first."""
    # The costs are rounded, because a logarithm's last digits vary between machines.
    order = np.argsort(costs.round(6), kind="stable")
    return list(columns[order[:count]].tolist())


def rank_openers(
    search: Search, start: State, guesses: Sequence[Guess], effort: Effort, min_count: int
) -> list[Rating]:
    """Return the best of these first guesses, best first.

    At least `min_count` of them are rated, however much work that takes.
    """
    first_round, *middle_rounds, _last_round = effort.opener_rounds
    search.grid.work.expect(sum(each_round.work for each_round in effort.opener_rounds))
    ratings = _greedy_round(search, start, guesses, first_round, min_count)
    for middle_round in middle_rounds:
        ratings = _round_with_unlimited_tries(search, start, ratings, middle_round)
    return sorted(_final_round(search, start, ratings, effort, min_count), key=Rating.sort_key)


def _greedy_round(
    search: Search,
    start: State,
    guesses: Sequence[Guess],
    this_round: OpenerRound,
    min_count: int,
) -> list[Rating]:
    """Rate as many of the guesses as there is work for, and return them best first."""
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
    search: Search, start: State, ratings: list[Rating], this_round: OpenerRound
) -> list[Rating]:
    """Reorder the guesses by their cost with unlimited tries, which is much quicker to find."""
    unlimited = start._replace(tries=UNLIMITED_TRIES)
    width = Width(this_round.width, rescue=False)
    costs: dict[str, int] = {}
    with search.grid.work.limit(this_round.work):
        for rating in ratings[: this_round.count]:
            costs[rating.guess.word] = search.cost_of_guess(unlimited, rating.guess, width)
    return sorted(ratings, key=lambda rating: costs.get(rating.guess.word, INFINITE))


def _final_round(
    search: Search, start: State, ratings: list[Rating], effort: Effort, min_count: int
) -> list[Rating]:
    """Carefully rate the first few guesses that are safe. If too few are, rate some others too."""
    work = search.grid.work
    this_round = effort.opener_rounds[-1]
    stop_at = work.done + this_round.work
    proof_work_left = float(effort.opener_proof_work)

    # A careful rating that runs out of work is attempted again, more narrowly and with less work.
    narrower_widths = [width for width in reversed(effort.widths) if width < this_round.width]
    attempts = []
    attempt_work = float(tuning.CAREFUL_RATING_FACTOR * this_round.work)
    for width in (this_round.width, *narrower_widths):
        attempts.append((Width(width), attempt_work))
        attempt_work /= tuning.RETRY_WORK_DIVISOR

    finalists: list[Rating] = []
    not_proven_safe: list[Rating] = []
    for rating in ratings:
        has_enough = len(finalists) >= this_round.count or work.done > stop_at
        if has_enough and len(finalists) >= min_count:
            break
        safe: bool | None = True
        if may_lose_top_word(search, start, rating):
            started_at = work.done
            least_work = effort.opener_proof_work * tuning.MIN_OPENER_PROOF_SHARE
            safe = is_safe(search, start, rating.guess, max(proof_work_left / 2, least_work))
            proof_work_left -= work.done - started_at
        if safe:
            finalists.append(_rate_carefully(search, start, rating, effort, attempts))
        else:
            not_proven_safe.append(rating)

    # One safe guess is enough. Without any, the round is held again among the others. Searching a
    # guess that may lose is much slower, so these get extra work, and skip the widest attempt.
    wanted_count = 1 if finalists else this_round.count
    stop_at += tuning.CAREFUL_RATING_FACTOR * this_round.work
    for rating in sorted(not_proven_safe, key=Rating.sort_key):
        has_enough = len(finalists) >= wanted_count or work.done > stop_at
        if has_enough and len(finalists) >= min_count:
            break
        finalists.append(_rate_carefully(search, start, rating, effort, attempts[1:]))
    return finalists


def _rate_carefully(
    search: Search,
    start: State,
    greedy_rating: Rating,
    effort: Effort,
    attempts: list[tuple[Width, float]],
) -> Rating:
    """Return the rating of the first attempt that finishes. Each has a width and a work limit."""
    for width, max_work in attempts:
        with search.rescue_budget(effort.rescue_work), search.grid.work.limit(max_work):
            return rate(search, start, greedy_rating.guess, width) or greedy_rating
    return greedy_rating


def _measure(patterns: IntArray, word_count: int, length: int) -> FloatArray:
    """Measure each column of a matrix whose rows are a sample of `word_count` words.

    The result has three rows: the mean logarithm of the size of the answer's group, the number of
    groups, and the cost of the tiles that hard mode then forces on the next guess.
    """
    sample_size = len(patterns)
    # After sorting each column and joining them all, every group is one run of equal values.
    joined = np.sort(np.ascontiguousarray(patterns.T), axis=1, kind="stable").ravel()
    starts_group = np.concatenate([[True], joined[1:] != joined[:-1]])
    starts_group[::sample_size] = True
    group_starts = np.flatnonzero(starts_group)
    group_sizes = np.diff(group_starts, append=len(joined))
    group_columns = group_starts // sample_size

    # A group's term in the mean depends only on its size, so it is calculated once for each size.
    sizes = np.arange(sample_size + 1)
    sizes_in_whole_list = (sizes * word_count / sample_size).clip(1)
    log_size_terms = (sizes * np.log(sizes_in_whole_list) / sample_size)[group_sizes]
    tile_costs = mark_sums(length, 0, tuning.OPENER_YELLOW_COST, tuning.OPENER_GREEN_COST)
    forced_tiles_cost = log_size_terms * tile_costs[joined[group_starts]]
    return np.array(
        [
            np.bincount(group_columns, log_size_terms),
            np.bincount(group_columns),
            np.bincount(group_columns, forced_tiles_cost),
        ]
    )
