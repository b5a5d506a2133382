"""Statistics from other Wordle games, and which of them count.

Every import is kept, so that all computers work out the same result. Imports from one game form a
*series*, of which only the fullest counts. Nothing in the figures names their game, so a series is
recognised by its counts, which can only grow, and by the layout of the files that it came from.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from wordle.core.translation import _

MAX_IMPORTED_GAMES = 100_000
NOTHING = 0  # As `Totals.replaces`, this says that the totals are from a game of their own.
_MIN_SAME_COUNTS = 4
_MIN_SAME_WINS = 10


class Totals(NamedTuple):
    """Statistics that were imported from another Wordle game.

    Attributes:
        wins: The number of wins in one guess, in two guesses, and so on up to six.
        lost: The number of games lost.
        current_streak: The streak at the time of the import.
        max_streak: The longest streak.
        day: The date of the import.
        source: The layout of their file, or None if they were typed or the layout was not stored.
        imported: The timestamp of the import.
        replaces: If the player gave an order, the `imported` of the totals to replace, or NOTHING.
    """

    wins: tuple[int, ...]
    lost: int
    current_streak: int
    max_streak: int
    day: date
    source: str | None = None
    imported: int = 0
    replaces: int | None = None

    @property
    def won(self) -> int:
        """The number of games won."""
        return sum(self.wins)

    @property
    def played(self) -> int:
        """The number of games won or lost."""
        return self.won + self.lost

    @property
    def figures(self) -> tuple[int, ...]:
        """What the other game showed, without anything about the import."""
        return *self.wins, self.lost, self.current_streak, self.max_streak

    def includes(self, other: "Totals") -> bool:
        """Return whether playing on from the other totals could lead to these counts."""
        pairs = zip(self.wins, other.wins, strict=True)
        return self.lost >= other.lost and all(ours >= theirs for ours, theirs in pairs)

    def validate(self) -> None:
        """Raise a ValueError that names the problem if the figures are impossible."""
        for figure in self.figures:
            if type(figure) is not int or not 0 <= figure <= MAX_IMPORTED_GAMES:
                message = _("{value} is not a number of games")
                raise ValueError(message.format(value=repr(str(figure)[:20])))
        if self.current_streak > self.max_streak:
            message = _("the current streak of {current} is longer than the best streak of {best}")
            raise ValueError(message.format(current=self.current_streak, best=self.max_streak))
        if self.max_streak > self.won:
            message = _("the best streak of {best} is more than the number of wins, {won}")
            raise ValueError(message.format(best=self.max_streak, won=self.won))


def group_by_game(imports: Sequence[Totals]) -> list[list[Totals]]:
    """Sort the imports, given oldest first, into a series for each game."""
    kept_apart = {totals.figures for totals in imports if totals.replaces == NOTHING}
    games: list[list[Totals]] = []
    for totals in imports:
        if totals.replaces:
            games = [s for s in games if all(old.imported != totals.replaces for old in s)]
        matches = [s for s in games if any(old.figures == totals.figures for old in s)]
        if not matches and totals.figures not in kept_apart:
            matches = [series for series in games if _belongs_to(series, totals)]
            if not matches:
                games = [series for series in games if not _corrects(totals, fullest(series))]
        if matches:
            max(matches, key=lambda series: fullest(series).played).append(totals)
        else:
            games.append([totals])
    return games


def fullest(series: Iterable[Totals]) -> Totals:
    """Return the totals that count for one game."""
    return max(series, key=lambda totals: (totals.played, totals.imported))


def counted_totals(imports: Sequence[Totals]) -> list[Totals]:
    """Return the totals that the stats add up: one for each game."""
    return [fullest(series) for series in group_by_game(imports)]


def _belongs_to(series: Sequence[Totals], totals: Totals) -> bool:
    known = fullest(series)
    sources = {old.source for old in series if old.source}
    if totals.source and sources:
        # A file may be an old backup, so it can also have fewer games.
        return totals.source in sources and (totals.includes(known) or known.includes(totals))
    # Large counts include small ones by chance. So they must not have more than doubled, unless
    # there was time to play those games at one a day.
    most_new_games = max(known.played, (totals.day - known.day).days + 1)
    return totals.includes(known) and totals.played - known.played <= most_new_games


def _corrects(totals: Totals, old: Totals) -> bool:
    """Return whether totals are earlier ones, typed again without a slip.

    Two different games are most unlikely to have nearly all the same counts, unless they are tiny.
    """
    same = [ours for ours, theirs in zip(totals.wins, old.wins, strict=True) if ours == theirs]
    are_typed = not (totals.source or old.source)
    return are_typed and len(same) >= _MIN_SAME_COUNTS and sum(same) >= _MIN_SAME_WINS
