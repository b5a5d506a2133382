"""Branch and bound for the cheapest way to finish one board.

A cost is the sum over the possible answers of weight times guesses, where an answer that is found
too late counts LOSS guesses more. Costs are integers, so every machine gets the same result.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice, takewhile
from typing import NamedTuple

from wordle.solver.budget import Budget, OutOfWork
from wordle.solver.grid import Grid, Position, picker
from wordle.solver.safety import Safety
from wordle.solver.shortlist import shortlist

NEVER = 10**18  # The cost of a guess that tells nothing.
LOSS = 100  # Enough for the chance of winning to outrank the mean near the end.
_HANDFUL = 20  # Among more words than this, one of them hardly ever tells the rest apart.
_USUAL_LIST = 24
_RESCUE_SHARE = 0.1


class Width(NamedTuple):
    guesses: int  # How many are tried in each position.
    rescuing: bool = True  # Whether a position in which they all may lose looks further.


class Option(NamedTuple):
    guess: str
    column: Sequence[int]  # Its pattern against each row.
    rarity: int = 0  # Its place among the words, which settles ties.
    floor: int = 0  # No way of going on from this guess costs less.


class Search:
    """It remembers what it finds, for each width."""

    def __init__(self, grid: Grid) -> None:
        self.grid, self.safety = grid, Safety(grid)
        self._shortlists: dict[Position, tuple[int, list[int]]] = {}
        self._best: dict[tuple[Position, Width], tuple[int, Option]] = {}
        self._floors: dict[tuple[Position, Width], int] = {}

    def cost_with(
        self, position: Position, option: Option, width: Width, budget: Budget, bound: int = NEVER
    ) -> int:
        """The cost of going on with this guess: exact if under `bound`, or else only a floor."""
        grid, cost = self.grid, option.floor
        if cost >= bound:
            return cost
        budget.spend(4 + len(position.rows) // 4)
        groups = grid.split(position.rows, option.column)
        if len(groups) == 1 and len(*groups.values()) == len(position.rows):
            return NEVER
        tries = max(position.tries - 1, -1)
        if position.tries in (0, 1, 2):  # The option's floor knows nothing of the tries.
            late = (position.rows,) if tries < 0 else (rows[tries:] for rows in groups.values())
            cost += LOSS * sum(map(grid.weigh, late))
        # Small groups first: they are quick to solve, and may be enough to rule the guess out.
        for _, pattern in sorted((len(rows), it) for it, rows in groups.items() if len(rows) > 2):
            if cost >= bound:
                break
            budget.left -= 3 + 18 * grid.strictness  # What binds must be worked out.
            after = grid.after(position, option.guess, pattern, groups[pattern])
            cost -= self._floor(after)
            cost += self._cost(after, width, budget, bound - cost)
        return cost

    def lost_with(self, position: Position, option: Option, width: Width) -> int:
        """The weight that is found too late, in a plan whose exact cost is known."""
        lost = self.grid.weigh(position.rows) if position.tries == 0 else 0
        for pattern, rows in self.grid.split(position.rows, option.column).items():
            if len(rows) >= position.tries > 0:
                after = self.grid.after(position, option.guess, pattern, rows)
                if len(rows) > 2:
                    lost += self.lost_with(after, self._best[after, width][1], width)
                else:
                    lost += self.grid.weigh(rows[after.tries :])
        return lost

    def promising(self, position: Position, count: int, budget: Budget) -> list[int]:
        """The guesses worth trying, the most promising first."""
        asked, guesses = self._shortlists.get(position, (0, []))
        if len(position.rows) <= 2 or position.tries == 1:
            guesses = self.grid.custom_guesses(position.rows)  # No other guess can pay.
        elif asked < count:
            asked = max(count, _USUAL_LIST)
            guesses, work = shortlist(self.grid, position.rows, self.grid.allowed(position), asked)
            self._shortlists[position] = asked, guesses
            budget.left -= work
        return guesses[:count]

    def unbeatable(
        self, position: Position, width: Width, budget: Budget
    ) -> tuple[int, Option] | None:
        """One of the words and its cost, if that is no more than any other guess takes at best."""
        if len(position.rows) > _HANDFUL:
            return None
        own, two_each = self.grid.custom_guesses(position.rows), 2 * self.grid.weigh(position.rows)
        cost, _ = self._least(position, own, width, budget, two_each + 1)
        return self._best[position, width] if cost <= two_each else None

    def rescues(self, position: Position, count: int, budget: Budget, share: float) -> list[int]:
        """Guesses that are sure to find all the likeliest words, for a share of the rescue work."""
        allowance, guesses = Budget(budget.rescue * share), []
        budget.rescue -= allowance.left
        if len((likeliest := self.likeliest(position)).rows) > 2 and position.tries > 1:
            with suppress(OutOfWork):
                for guess in islice(self.safety.winning(likeliest, allowance), count):
                    guesses.append(guess)
                    budget.rescue += allowance.left * 0.75  # Each one more is worth less.
                    allowance.left *= 0.25
        budget.rescue += max(allowance.left, 0)
        return guesses

    def likeliest(self, position: Position) -> Position:
        """The position with only the words that are as likely as any."""
        weights, first = self.grid.weight_list, position.rows[0]
        rows = takewhile(lambda row: weights[row] == weights[first], position.rows)
        return position._replace(rows=tuple(rows))

    def familiar_options(self, position: Position, count: int, budget: Budget) -> list[Option]:
        allowed = self.grid.allowed(position)
        if not len(allowed := allowed[self.grid.familiar[allowed]]):
            return []
        guesses, work = shortlist(self.grid, position.rows, allowed, count)
        budget.left -= work
        return self.options(position, guesses, budget)

    def options(self, position: Position, guesses: list[int], budget: Budget) -> list[Option]:
        grid, floor_of = self.grid, self._floor_of(position)
        budget.left -= len(guesses) * _floor_work(position)
        return [Option(grid.words[n], grid.column(n), n, floor_of(grid.column(n))) for n in guesses]

    def option(self, position: Position, guess: str) -> Option:
        """Any guess as an option, be it in the pool or not."""
        column = self.grid.against(guess)
        return Option(guess, column, floor=self._floor_of(position)(column))

    def may_lose(self, position: Position, option: Option, cost: int) -> bool:
        """Whether a cost is high enough to hold the loss of one of the likeliest words."""
        return NEVER > cost >= option.floor + LOSS * self.grid.weight_list[position.rows[0]]

    def _cost(self, position: Position, width: Width, budget: Budget, bound: int) -> int:
        """The position's cost: exact if under `bound`, or else only a floor."""
        key = (position, width)
        if key in self._best:
            return self._best[key][0]
        if (floor := self._floors.get(key, 0)) >= bound:
            return floor
        if position not in self._shortlists and len(position.rows) <= _HANDFUL:
            if own := self.unbeatable(position, width, budget):
                return own[0]
            if bound <= (two_each := 2 * self.grid.weigh(position.rows)):
                return two_each
        guesses = self.promising(position, width.guesses, budget)
        cost, risky = self._least(position, guesses, width, budget, bound)
        if risky and width.rescuing:
            rescues = self.rescues(position, width.guesses, budget, _RESCUE_SHARE)
            cost = min(cost, self._least(position, rescues, width, budget, min(cost, bound))[0])
        if cost >= bound:
            self._floors[key] = cost
        return cost

    def _least(
        self,
        position: Position,
        guesses: list[int],
        width: Width,
        budget: Budget,
        bound: int,
    ) -> tuple[int, bool]:
        """The least cost of the guesses, and whether a loss stands in the way of a lower one."""
        least, best, risky, floor = NEVER, None, False, self._floor(position)
        grid, floor_of, work = self.grid, self._floor_of(position), _floor_work(position)
        # So low a floor leaves no three words together, and then it is the cost itself.
        exact_below = floor + 2 * grid.weight_list[position.rows[-1]] if position.tries > 2 else 0
        for guess in guesses:
            budget.left -= work
            if (its_floor := floor_of(column := grid.column(guess))) >= bound:  # As most are.
                least = min(least, its_floor)
                continue
            option = Option(grid.words[guess], column, guess, its_floor)
            if (cost := its_floor) >= exact_below:
                cost = self.cost_with(position, option, width, budget, bound)
            if cost < bound:
                risky, best, bound = False, option, cost
            risky |= (best is None or best is option) and self.may_lose(position, option, cost)
            if (least := min(least, cost)) <= floor:
                break
        if best:
            self._best[position, width] = least, best
        return least, risky

    def _floor(self, position: Position) -> int:
        """At best, one guess finds the likeliest word and two find any other. Exact up to two."""
        total = self.grid.weigh(position.rows)
        others = total - self.grid.weight_list[position.rows[0]]
        lost = total if position.tries == 0 else others if position.tries == 1 else 0
        return total + others + lost * LOSS

    def _floor_of(self, position: Position) -> Callable[[Sequence[int]], int]:
        """At best: three guesses a word, two for each group's likeliest, one for the guess."""
        pick, solved = picker(position.rows[::-1]), self.grid.solved
        weights = pick(self.grid.weight_list)
        three_each = 3 * sum(weights)

        def floor(column: Sequence[int]) -> int:
            likeliest = dict(zip(pick(column), weights, strict=False))
            return three_each - sum(likeliest.values()) - likeliest.get(solved, 0)

        def even_floor(column: Sequence[int]) -> int:
            patterns = set(pick(column))
            return three_each - weights[0] * (len(patterns) + (solved in patterns))

        return even_floor if weights[0] == weights[-1] else floor  # The same, in half the time.


def _floor_work(position: Position) -> int:
    return 2 + len(position.rows) // 8
