"""Branch and bound, for the cheapest way to finish one board.

The *cost* of a position is the sum, over its possible answers, of the answer's weight times the
number of guesses that it takes. An answer that is found too late costs LOSS_PENALTY more guesses.
Costs are integers, so that every machine gets the same result.

The *grid* is a table of colour patterns, with a row for each possible answer, likeliest first, and
a column for each guess. A *position* is the rows that still fit, with the number of tries left.

Two functions call each other:

    cost_of_position   is the least cost of any guess that is tried there.
    cost_of_guess      splits the answers into groups, and adds up the costs of their positions.

Both take a `bound`, which is the cost of the best alternative found so far. They give up as soon
as they know that they cannot beat it. So a result below the bound is exact, and any other result
is only a lower bound.

If every guess on the shortlist can lose, the search attempts a *rescue*: it asks the safety search
for guesses that cannot. All limits are in *work*, a counted unit that tuning.py describes.
"""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from wordle.solver import tuning
from wordle.solver.grid import Grid, Patterns, Position
from wordle.solver.safety import SafetySearch
from wordle.solver.shortlist import shortlist
from wordle.solver.tuning import LOSS_PENALTY

INFINITE = 10**18  # The cost of a guess that reveals nothing.


class Width(NamedTuple):
    """How widely to search.

    Attributes:
        guesses: The number of guesses from the shortlist to try in each position.
        rescue: Whether to ask the safety search for more guesses if all of those can lose.
    """

    guesses: int
    rescue: bool = True


class Guess(NamedTuple):
    """A guess in one position.

    Attributes:
        word: The word.
        patterns: Its pattern against each row of the grid.
        lower_bound: The least that it can cost in the position, ignoring the limit on tries.
        column: Its column in the grid. Commoner words have lower columns, and win ties.
    """

    word: str
    patterns: Patterns
    lower_bound: int
    column: int = 0


class Search:
    """Searches the positions of one grid, and remembers its results for each width.

    Attributes:
        rescue_work: The work that is left for the safety search. The caller sets it.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.safety = SafetySearch(grid)
        self.rescue_work = 0.0
        self._best: dict[tuple[Position, Width], tuple[int, Guess]] = {}
        self._known_lower_bounds: dict[tuple[Position, Width], int] = {}
        self._shortlists: dict[Position, tuple[int, list[int]]] = {}

    def cost_of_position(self, position: Position, width: Width, bound: int) -> int:
        """Return the cost of the position with the best guess."""
        key = (position, width)
        if key in self._best:
            return self._best[key][0]
        if self._known_lower_bounds.get(key, 0) >= bound:
            return self._known_lower_bounds[key]

        # Making a shortlist is the slowest step, and can often be skipped with few answers left.
        if (
            position not in self._shortlists
            and len(position.rows) <= tuning.MAX_WORDS_FOR_UNBEATABLE_GUESS
        ):
            unbeatable = self.find_unbeatable_guess(position, width)
            if unbeatable is not None:
                return unbeatable[0]
            two_guesses_each = 2 * self.grid.total_weight(position.rows)
            if bound <= two_guesses_each:
                return two_guesses_each

        columns = self.promising_guesses(position, width.guesses)
        cost, risks_loss = self._try_guesses(position, columns, width, bound)
        if risks_loss and width.rescue:
            columns = self.safe_guesses(position, width.guesses, tuning.RESCUE_SHARE)
            safe_cost, _ = self._try_guesses(position, columns, width, min(cost, bound))
            cost = min(cost, safe_cost)
        if cost >= bound:
            self._known_lower_bounds[key] = cost
        return cost

    def cost_of_guess(
        self, position: Position, guess: Guess, width: Width, bound: int = INFINITE
    ) -> int:
        """Return the cost of the position if this guess is played."""
        if guess.lower_bound >= bound:
            return guess.lower_bound
        groups = self.grid.split(position.rows, guess.patterns)
        if [len(rows) for rows in groups.values()] == [len(position.rows)]:
            return INFINITE

        # Start from the lower bound, and replace each group's part of it by the group's real cost.
        # For a group of one or two words the two are equal. Small groups go first, because they
        # are quick to search and may be enough to reach the bound.
        cost = guess.lower_bound + self._certain_loss_cost(position, groups.values())
        sizes = sorted((len(rows), pattern) for pattern, rows in groups.items() if len(rows) > 2)
        for _, pattern in sizes:
            if cost >= bound:
                break
            group = self.grid.position_after(position, guess.word, pattern, groups[pattern])
            cost -= self._lower_bound(group)
            cost += self.cost_of_position(group, width, bound - cost)
        return cost

    def _try_guesses(
        self, position: Position, columns: list[int], width: Width, bound: int
    ) -> tuple[int, bool]:
        """Return the least cost of these guesses, and remember the best if it beats the bound.

        The second value is true if that cost may include the penalty for a loss.
        """
        grid = self.grid
        lower_bound_of = grid.lower_bound_function(position.rows)
        ideal_cost = self._lower_bound(position)
        # A guess whose lower bound is under this threshold leaves at most two words in any group.
        # That bound is then its real cost.
        exact_threshold = 0
        if position.tries > 2:
            exact_threshold = ideal_cost + 2 * grid.weight_list[position.rows[-1]]
        cost_of_one_loss = LOSS_PENALTY * grid.weight_list[position.rows[0]]

        least_cost = INFINITE
        best_guess = None
        risks_loss = False
        for column in columns:
            patterns = grid.column(column)
            cost = lower_bound = lower_bound_of(patterns)
            if lower_bound < bound:
                guess = Guess(grid.words[column], patterns, lower_bound, column)
                if lower_bound >= exact_threshold:
                    cost = self.cost_of_guess(position, guess, width, bound)
                includes_loss = lower_bound + cost_of_one_loss <= cost < INFINITE
                if cost < bound:
                    best_guess = guess
                    bound = cost
                    risks_loss = includes_loss
                elif best_guess is None and includes_loss:
                    risks_loss = True
            least_cost = min(least_cost, cost)
            if least_cost <= ideal_cost:
                break

        if best_guess is not None:
            self._best[position, width] = (least_cost, best_guess)
        return least_cost, risks_loss

    # Bounds

    def _lower_bound(self, position: Position) -> int:
        """Return the cost if the first guess finds the likeliest word, and the second any other."""
        total = self.grid.total_weight(position.rows)
        others = total - self.grid.weight_list[position.rows[0]]
        if position.tries == 0:
            return total + others + total * LOSS_PENALTY
        if position.tries == 1:
            return total + others + others * LOSS_PENALTY
        return total + others

    def _certain_loss_cost(self, position: Position, groups: Iterable[list[int]]) -> int:
        """Return the penalty for the words that are found too late even in the ideal case."""
        if position.tries == 0:
            return LOSS_PENALTY * self.grid.total_weight(position.rows)
        if position.tries in (1, 2):
            found_in_time = position.tries - 1
            return LOSS_PENALTY * sum(self.grid.total_weight(g[found_in_time:]) for g in groups)
        return 0

    # Finding guesses to try

    def promising_guesses(self, position: Position, count: int) -> list[int]:
        """Return the columns of the guesses that are worth trying, the most promising first."""
        if len(position.rows) <= 2 or position.tries == 1:
            return self.grid.guesses_that_could_win(position.rows)[:count]
        size, columns = self._shortlists.get(position, (0, []))
        if size < count:
            size = max(count, tuning.MIN_SHORTLIST)
            columns = shortlist(self.grid, position.rows, self.grid.allowed_guesses(position), size)
            self._shortlists[position] = (size, columns)
        return columns[:count]

    def find_unbeatable_guess(self, position: Position, width: Width) -> tuple[int, Guess] | None:
        """Return the cost and the guess, if one of the possible answers is certainly the best.

        A guess that cannot be the answer takes at least two guesses for every word.
        """
        if len(position.rows) > tuning.MAX_WORDS_FOR_UNBEATABLE_GUESS:
            return None
        two_guesses_each = 2 * self.grid.total_weight(position.rows)
        columns = self.grid.guesses_that_could_win(position.rows)
        cost, _ = self._try_guesses(position, columns, width, bound=two_guesses_each + 1)
        return self._best[position, width] if cost <= two_guesses_each else None

    def safe_guesses(self, position: Position, count: int, work_share: float) -> list[int]:
        """Return guesses that are sure to find all of the likeliest words in time.

        This uses a share of `rescue_work`, and may find none within that.
        """
        likeliest = self.grid.with_likeliest_words_only(position)
        if len(likeliest.rows) <= 2 or position.tries <= 1:
            return []
        work = self.grid.work
        started_at = work.done
        allowance = self.rescue_work * work_share
        columns = []
        with work.limit(allowance):
            for column in islice(self.safety.winning_guesses(likeliest), count):
                columns.append(column)
                work.tighten_limit(tuning.RESCUE_DECAY)
        self.rescue_work -= min(work.done - started_at, allowance)
        # A rescue has its own budget, so it is not charged to the main search.
        work.refund(work.done - started_at)
        return columns

    def guesses_in_columns(self, position: Position, columns: list[int]) -> list[Guess]:
        """Return the Guess for each column."""
        grid = self.grid
        lower_bound_of = grid.lower_bound_function(position.rows)
        return [
            Guess(
                grid.words[column], grid.column(column), lower_bound_of(grid.column(column)), column
            )
            for column in columns
        ]

    def guess_for_word(self, position: Position, word: str) -> Guess:
        """Return the Guess for any word, even one that has no column."""
        patterns = self.grid.patterns_of(word)
        return Guess(word, patterns, self.grid.lower_bound_function(position.rows)(patterns))

    # Reading the results

    def lost_weight(self, position: Position, guess: Guess, width: Width) -> int:
        """Return the weight of the words that are found too late after this guess.

        `cost_of_guess` must already have returned an exact cost for it.
        """
        grid = self.grid
        if position.tries <= 0:
            return grid.total_weight(position.rows) if position.tries == 0 else 0
        lost = 0
        for pattern, rows in grid.split(position.rows, guess.patterns).items():
            if len(rows) < position.tries:
                continue  # There are enough tries left to guess each of these words in turn.
            group = grid.position_after(position, guess.word, pattern, rows)
            if len(rows) <= 2:
                lost += grid.total_weight(rows[group.tries :])
            else:
                _, best_guess = self._best[group, width]
                lost += self.lost_weight(group, best_guess, width)
        return lost

    def total_guesses(self, group: Position, width: Width) -> int:
        """Return the weighted guesses of a group whose cost is known, without any loss penalty."""
        if len(group.rows) <= 2:
            return 2 * self.grid.total_weight(group.rows) - self.grid.weight_list[group.rows[0]]
        cost, guess = self._best[group, width]
        return cost - LOSS_PENALTY * self.lost_weight(group, guess, width)
