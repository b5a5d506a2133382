"""The result of a game as text that players paste into a chat."""

from math import ceil

from wordle.core.alphabet import ENGLISH
from wordle.core.codes import encode
from wordle.core.game import Game, guesses_to_win, hint_count
from wordle.core.rules import BUNDLED_LENGTHS, Strictness
from wordle.core.scoring import Clues, Mark
from wordle.errors import check_type

# Each string has the square for an absent, a present and a correct letter, in that order.
SQUARES = "⬛🟨🟩"
CONTRAST_SQUARES = "⬛🟦🟧"
ASCII_SQUARES = "-YG"

_BOARDS_PER_ROW = 2
_MAX_RESULTS_ON_ONE_LINE = 3
_MODE_STARS = {Strictness.NORMAL: "", Strictness.HARD: "*", Strictness.STRICT: "**"}


def share_text(
    game: Game,
    *,
    light: bool = False,
    spoiler: bool = False,
    contrast: bool = False,
    short: bool = False,
) -> str:
    """Return the game's title and its grid of squares.

    Args:
        game: The game. If it is not over, its score is a question mark.
        light: Use white squares for absent letters instead of black ones.
        spoiler: Put each guess beside its row, between the || marks with which chats hide text.
        contrast: Use blue and orange squares instead of yellow and green ones.
        short: For several boards, give only the guess that solved each, instead of the grids.
    """
    check_type("game", game, Game)
    squares = CONTRAST_SQUARES if contrast else SQUARES
    title = share_title(game, puzzle_name(game), squares)
    return f"{title}\n\n{share_grid(game, squares, light, spoiler, short)}"


def share_title(game: Game, name: str, squares: str) -> str:
    """Return a title such as "Wordle 2026-03-14 4/6 (1 hint)", for the puzzle of this name."""
    title = f"Wordle {name} {score_text(game, squares)}"
    if hints := hint_count(game):
        title += " (1 hint)" if hints == 1 else f" ({hints} hints)"
    return title


def share_grid(game: Game, squares: str, light: bool, spoiler: bool, short: bool) -> str:
    """Return the rows of squares. See `share_text` for the last three arguments."""
    if light:
        squares = squares.replace("⬛", "⬜")
    if short and game.rules.boards > 1:
        return "\n".join(_board_results(game, squares))
    bands = []
    for start in range(0, len(game.boards), _BOARDS_PER_ROW):
        boards = game.boards[start : start + _BOARDS_PER_ROW]
        bands.append("\n".join(_grids_side_by_side(boards, game, squares, spoiler)))
    return "\n\n".join(bands)


def puzzle_name(game: Game) -> str:
    """Return a daily's date, or else the code with which a reader can play the same words."""
    puzzle = game.puzzle
    if game.rules.adversary:
        name = "adversary"
    elif puzzle.day is not None:
        name = puzzle.day.isoformat()
    elif game.length in BUNDLED_LENGTHS:
        return encode(puzzle)
    else:
        name = f"{game.length}-letter"  # A word of this length has no code.
    if puzzle.rules.alphabet.lang != ENGLISH.lang:
        name = f"{puzzle.rules.alphabet.lang} {name}"
    return name


def score_text(game: Game, squares: str = SQUARES) -> str:
    """Return a score such as "4/6*", or "5,7,X,9/9" with the guess that solved each board."""
    results = _guesses_per_board(game)
    unlimited = "inf" if squares.isascii() else "∞"
    tries = game.rules.tries or unlimited
    return f"{','.join(results)}/{tries}{_MODE_STARS[game.rules.strictness]}"


def _guesses_per_board(game: Game) -> list[str]:
    unsolved = "X" if game.over else "?"
    return [str(guesses_to_win([word], game.guesses) or unsolved) for word in game.puzzle.answers]


def _board_results(game: Game, squares: str) -> list[str]:
    """Give each board a square and the number of the guess that solved it, in two lines at most."""
    cells = [
        f"{squares[Mark.CORRECT if result.isdigit() else Mark.ABSENT]} {result}"
        for result in _guesses_per_board(game)
    ]
    line_count = 1 if len(cells) <= _MAX_RESULTS_ON_ONE_LINE else 2
    per_line = ceil(len(cells) / line_count)
    return ["  ".join(cells[start : start + per_line]) for start in range(0, len(cells), per_line)]


def _grids_side_by_side(
    boards: tuple[Clues, ...], game: Game, squares: str, spoiler: bool
) -> list[str]:
    # The space below a solved board is filled with the square that the grid does not use, because
    # nothing else is as wide as a square in every font.
    if squares.isascii():
        filler = " "
    elif squares[Mark.ABSENT] == "⬛":
        filler = "⬜"
    else:
        filler = "⬛"

    rows = []
    for turn in range(max(map(len, boards))):
        parts = []
        for clues in boards:
            if turn < len(clues):
                parts.append("".join(squares[mark] for mark in clues[turn].marks))
            else:
                parts.append(filler * game.length)
        if spoiler:
            parts.append(f"||{game.rules.alphabet.upper(game.guesses[turn])}||")
        elif turn >= len(boards[-1]):
            parts.pop()  # Nothing follows the last board, so its filler is not needed.
        rows.append(" ".join(parts))
    return rows
