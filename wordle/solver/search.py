"""Branch and bound, for the cheapest way to finish one board.

The *cost* of a state is the sum, over its possible answers, of the answer's weight times the
number of guesses that it takes. An answer that is found too late costs LOSS_PENALTY more guesses.
Costs are integers, so that every machine gets the same result.

The *grid* is a table of colour patterns, with a row for each possible answer, likeliest first, and
a column for each guess. A *state* is the rows that still fit, with the number of tries left.

Two functions call each other:

    cost_of_state      is the least cost of any guess that is tried there.
    cost_of_guess      splits the answers into groups, and adds up the costs of their states.

Both take a `bound`, which is the cost of the best alternative found so far. They give up as soon
as they know that they cannot beat it. So a result below the bound is exact, and any other result
is only a lower bound.

If the best guess that it tries may lose a top word, the search attempts a *rescue*: it asks the
safety search for guesses that do not. The package's docstring defines the other terms.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from wordle.solver import tuning
from wordle.solver.grid import ALREADY_LOST, Grid, Patterns, State
from wordle.solver.safety import SafetySearch
from wordle.solver.shortlist import shortlist
from wordle.solver.tuning import LOSS_PENALTY

INFINITE = 10**18  # The cost of a guess that reveals nothing.


class Width(NamedTuple):
    """How widely to search.

    Attributes:
        guess_count: The number of guesses from the shortlist to try in each state.
        rescue: Whether to ask the safety search for more if the best of those may lose a top word.
    """

    guess_count: int
    rescue: bool = True


class Guess(NamedTuple):
    """A guess in one state.

    Attributes:
        word: The word.
        patterns: Its pattern against each row of the grid.
        lower_bound: The least that it can cost in the state, ignoring the limit on tries.
        column: Its column in the grid, which breaks ties: likelier and commoner words come first.
            A word that the user chose has 0, so that it wins any tie.
    """

    word: str
    patterns: Patterns
    lower_bound: int
    column: int


class Search:
    """Searches the states of one grid, and remembers its results for each width."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.safety = SafetySearch(grid)
        self._rescue_work_left = 0.0
        self._best: dict[tuple[State, Width], tuple[int, Guess]] = {}
        self._known_lower_bounds: dict[tuple[State, Width], int] = {}
        self._shortlists: dict[State, tuple[int, list[int]]] = {}

    def cost_of_state(self, state: State, width: Width, bound: int) -> int:
        """Return the cost of the state with the best guess."""
        key = (state, width)
        if key in self._best:
            cost, _guess = self._best[key]
            return cost
        if self._known_lower_bounds.get(key, 0) >= bound:
            return self._known_lower_bounds[key]

        # Making a shortlist is the slowest step, and can often be skipped with few answers left.
        has_few_words = len(state.rows) <= tuning.MAX_WORDS_FOR_UNBEATABLE_GUESS
        if has_few_words and state not in self._shortlists:
            unbeatable = self.find_unbeatable_guess(state, width)
            if unbeatable is not None:
                cost, _guess = unbeatable
                return cost
            two_guesses_each = 2 * self.grid.total_weight(state.rows)
            if bound <= two_guesses_each:
                return two_guesses_each

        columns = self.promising_guesses(state, width.guess_count)
        cost, may_lose_top_word = self._try_guesses(state, columns, width, bound)
        if may_lose_top_word and width.rescue:
            columns = self.rescue_guesses(state, width.guess_count, tuning.RESCUE_SHARE)
            safe_cost, _ = self._try_guesses(state, columns, width, min(cost, bound))
            cost = min(cost, safe_cost)
        if cost >= bound:
            self._known_lower_bounds[key] = cost
        return cost

    def cost_of_guess(self, state: State, guess: Guess, width: Width, bound: int = INFINITE) -> int:
        """Return the cost of the state if this guess is played."""
        if guess.lower_bound >= bound:
            return guess.lower_bound
        groups = self.grid.split(state.rows, guess.patterns)
        reveals_nothing = len(state.rows) in map(len, groups.values())
        if reveals_nothing:
            return INFINITE

        # Start from the lower bound, and replace each group's part of it by the group's real cost.
        # For a group of one or two words the two are equal. Small groups go first, because they
        # are quick to search and may be enough to reach the bound.
        cost = guess.lower_bound + self._certain_loss_cost(state, groups.values())
        sizes = sorted((len(rows), pattern) for pattern, rows in groups.items() if len(rows) > 2)
        for _, pattern in sizes:
            if cost >= bound:
                break
            next_state = self.grid.state_after(state, guess.word, pattern, groups[pattern])
            cost -= self._lower_bound(next_state)
            cost += self.cost_of_state(next_state, width, bound - cost)
        return cost

    def _try_guesses(
        self, state: State, columns: list[int], width: Width, bound: int
    ) -> tuple[int, bool]:
        """Return the least cost of these guesses, and remember the best if it beats the bound.

        The second value is true if that cost is high enough to include the loss of a top word.
        """
        grid = self.grid
        lower_bound_of = grid.lower_bound_function(state.rows)
        ideal_cost = self._lower_bound(state)
        # A group of three words puts at least two of them above the ideal, which raises the lower
        # bound by twice the lightest weight. So a guess below this threshold leaves no group of
        # more than two words. With tries to spare, its lower bound is then its real cost.
        exact_threshold = 0
        if state.tries > 2:
            lightest_weight = grid.weight_list[state.rows[-1]]
            exact_threshold = ideal_cost + 2 * lightest_weight
        penalty_for_top_word = LOSS_PENALTY * grid.top_weight(state)

        least_cost = INFINITE
        best_guess = None
        may_lose_top_word = False
        for column in columns:
            patterns = grid.column(column)
            lower_bound = lower_bound_of(patterns)
            cost = lower_bound
            if lower_bound < bound:
                guess = Guess(grid.words[column], patterns, lower_bound, column)
                if lower_bound >= exact_threshold:
                    cost = self.cost_of_guess(state, guess, width, bound)
                includes_loss = lower_bound + penalty_for_top_word <= cost < INFINITE
                if cost < bound:
                    best_guess = guess
                    bound = cost
                    may_lose_top_word = includes_loss
                elif best_guess is None and includes_loss:
                    may_lose_top_word = True
            least_cost = min(least_cost, cost)
            if least_cost <= ideal_cost:
                break

        if best_guess is not None:
            self._best[state, width] = (least_cost, best_guess)
        return least_cost, may_lose_top_word

    # Bounds

    def _lower_bound(self, state: State) -> int:
        """Return the cost if the first guess finds the likeliest word, and the second any other."""
        total = self.grid.total_weight(state.rows)
        others = total - self.grid.top_weight(state)
        if state.tries == 0:
            return total + others + total * LOSS_PENALTY
        if state.tries == 1:
            return total + others + others * LOSS_PENALTY
        return total + others

    def _certain_loss_cost(self, state: State, groups: Iterable[list[int]]) -> int:
        """Return the penalty for the words that are found too late even in the ideal case."""
        if state.tries == 0:
            return LOSS_PENALTY * self.grid.total_weight(state.rows)
        if state.tries in (1, 2):
            # After this guess, each try that is left can find one word of a group.
            found_per_group = state.tries - 1
            lost_weights = [self.grid.total_weight(rows[found_per_group:]) for rows in groups]
            return LOSS_PENALTY * sum(lost_weights)
        return 0

    # Finding guesses to try

    def promising_guesses(self, state: State, count: int) -> list[int]:
        """Return the columns of the guesses that are worth trying, the most promising first."""
        if len(state.rows) <= 2 or state.tries == 1:
            return self.grid.candidate_columns(state.rows)[:count]
        size, columns = self._shortlists.get(state, (0, []))
        if size < count:
            size = max(count, tuning.MIN_SHORTLIST)
            columns = shortlist(self.grid, state.rows, self.grid.allowed_guesses(state), size)
            self._shortlists[state] = (size, columns)
        return columns[:count]

    def find_unbeatable_guess(self, state: State, width: Width) -> tuple[int, Guess] | None:
        """Return the cost and the guess, if one of the possible answers is certainly the best.

        A guess that cannot be the answer takes at least two guesses for every word.
        """
        if len(state.rows) > tuning.MAX_WORDS_FOR_UNBEATABLE_GUESS:
            return None
        two_guesses_each = 2 * self.grid.total_weight(state.rows)
        columns = self.grid.candidate_columns(state.rows)
        cost, _ = self._try_guesses(state, columns, width, bound=two_guesses_each + 1)
        return self._best[state, width] if cost <= two_guesses_each else None

    @contextmanager
    def rescue_budget(self, work: float) -> Iterator[None]:
        """Let the searches inside spend this much work on rescues. Outside, they spend none."""
        self._rescue_work_left = work
        try:
            yield
        finally:
            self._rescue_work_left = 0.0

    def rescue_guesses(self, state: State, count: int, budget_share: float) -> list[int]:
        """Return the columns of up to `count` safe guesses.

        This uses a share of what is left of the `rescue_budget`, and may find none within that.
        """
        top_words = self.grid.with_top_words_only(state)
        if len(top_words.rows) <= 2 or state.tries <= 1:
            return []
        work = self.grid.work
        started_at = work.done
        allowance = self._rescue_work_left * budget_share
        columns = []
        with work.limit(allowance):
            for column in islice(self.safety.safe_guesses(top_words), count):
                columns.append(column)
                work.tighten_limit(tuning.RESCUE_DECAY)
        self._rescue_work_left -= min(work.done - started_at, allowance)
        # A rescue has its own budget, so it is not charged to the main search.
        work.refund(work.done - started_at)
        return columns

    def guesses_in_columns(self, state: State, columns: list[int]) -> list[Guess]:
        """Return the Guess for each column."""
        grid = self.grid
        lower_bound_of = grid.lower_bound_function(state.rows)
        guesses = []
        for column in columns:
            patterns = grid.column(column)
            guesses.append(Guess(grid.words[column], patterns, lower_bound_of(patterns), column))
        return guesses

    def guess_for_word(self, state: State, word: str) -> Guess:
        """Return the Guess for any word, even one that has no column."""
        patterns = self.grid.patterns_of(word)
        lower_bound_of = self.grid.lower_bound_function(state.rows)
        return Guess(word, patterns, lower_bound_of(patterns), column=0)

    # Reading the results

    def lost_weight(self, state: State, guess: Guess, width: Width) -> int:
        """Return the weight of the words that are found too late after this guess.

        `cost_of_guess` must already have returned an exact cost for it.
        """
        grid = self.grid
        if state.tries == ALREADY_LOST:
            return 0
        if state.tries == 0:
            return grid.total_weight(state.rows)
        lost = 0
        for pattern, rows in grid.split(state.rows, guess.patterns).items():
            if len(rows) < state.tries:
                continue  # There are enough tries left to guess each of these words in turn.
            next_state = grid.state_after(state, guess.word, pattern, rows)
            if len(rows) <= 2:
                lost += grid.total_weight(rows[next_state.tries :])
            else:
                _cost, best_guess = self._best[next_state, width]
                lost += self.lost_weight(next_state, best_guess, width)
        return lost
