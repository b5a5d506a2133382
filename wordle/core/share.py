"""The text that players paste elsewhere."""

from itertools import zip_longest

from wordle.core import codes
from wordle.core.alphabet import ENGLISH
from wordle.core.game import Game, won_in
from wordle.core.hints import hint_count
from wordle.core.scoring import Clues, Mark
from wordle.core.wording import plural

# Each is indexed by Mark.
SQUARES = "⬛🟨🟩"
CONTRAST_SQUARES = "⬛🟦🟧"
ASCII_SQUARES = "-YG"
_ABREAST = 2


def game_name(game: Game) -> str:
    """A daily's date; any other game's code, so that the reader can play the same words."""
    puzzle = game.puzzle
    lang = "" if puzzle.alphabet.lang == ENGLISH.lang else f"{puzzle.alphabet.lang} "
    if game.rules.adversary:
        return f"{lang}adversary"
    return lang + puzzle.day.isoformat() if puzzle.day else codes.encode(puzzle)


def score_text(game: Game, squares: str = SQUARES) -> str:
    """The guess that solved each board, the tries, and a star for each step of strictness."""
    solved = ",".join(str(won_in([answer], game.guesses) or "X") for answer in game.puzzle.answers)
    tries = game.rules.tries or ("inf" if squares.isascii() else "∞")
    return f"{solved}/{tries}{'*' * game.rules.strictness}"


def share_text(
    game: Game,
    squares: str = SQUARES,
    *,
    light: bool = False,
    spoiler: bool = False,
    replay: bool = False,
) -> str:
    """`light` makes absent white. `spoiler` puts each guess beside its row, hidden as chats do."""
    if len(squares) != len(Mark):
        raise ValueError(f"squares has a character for each of the {len(Mark)} marks")
    squares = squares.replace("⬛", "⬜") if light else squares
    title = f"Wordle {game_name(game)} {score_text(game, squares)}"
    if hints := hint_count(game):
        title += f" ({plural(hints, 'hint')})"
    if replay:
        title += " (replay)"
    lines = [title]
    for start in range(0, len(game.boards), _ABREAST):
        lines += ["", *_grids(game.boards[start : start + _ABREAST], game, squares, spoiler)]
    return "\n".join(lines)


def _grids(boards: tuple[Clues, ...], game: Game, squares: str, spoiler: bool) -> list[str]:
    grids = [["".join(squares[mark] for mark in clue.marks) for clue in clues] for clues in boards]
    # Only a square is as wide as a square in every font, so an unused one fills a solved board.
    filler = " " if squares.isascii() else "⬜" if squares[0] == "⬛" else "⬛"
    rows = map(" ".join, zip_longest(*grids, fillvalue=filler * game.length))
    if spoiler:
        words = map(game.rules.alphabet.upper, game.guesses)
        return [f"{row} ||{word}||" for row, word in zip(rows, words, strict=False)]
    return [row.rstrip(filler + " ") for row in rows]
