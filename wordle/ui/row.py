"""Editing the row of tiles that the player is typing."""

import unicodedata
from typing import NamedTuple

from wordle.core.rules import Rules
from wordle.system.terminal import Key
from wordle.ui.views.boards import BLANK

# Some terminals send a dead key as an accent by itself. This gives the combining form of each.
_DEAD_KEYS = {
    "`": "\u0300", "´": "\u0301", "^": "\u0302", "~": "\u0303", "˘": "\u0306", "˙": "\u0307",
    "¨": "\u0308", "˚": "\u030a", "ˇ": "\u030c", "¸": "\u0327", "˛": "\u0328",
}  # fmt: skip


class Cell(NamedTuple):
    """One tile of the row, and the text that was typed for it, which may have an accent."""

    tile: str
    text: str


class TypedRow(NamedTuple):
    """The guess being typed. Each edit returns a new row.

    Attributes:
        rules: The rules, which give the alphabet and the row's length.
        cells: The tiles so far.
        cursor: The index of the cell that the next letter goes to.
        pending_accent: The accent of a dead key, which goes on the next letter.
    """

    rules: Rules
    cells: tuple[Cell, ...] = ()
    cursor: int = 0
    pending_accent: str = ""

    @property
    def tiles(self) -> str:
        """The letters as the tiles show them, with BLANK where one was left open."""
        return "".join(cell.tile for cell in self.cells)

    @property
    def text(self) -> str:
        """The letters as they were typed, without the blanks. A dictionary needs the accents."""
        letters = self.tiles.replace(BLANK, "")
        text = "".join(cell.text for cell in self.cells)
        # Editing can separate the two tiles of a letter such as ß. Only the tiles are right then.
        return text if self.rules.alphabet.fold(text) == letters else letters

    @property
    def is_complete(self) -> bool:
        """Whether every tile has a letter."""
        return len(self.cells) == self.rules.length and BLANK not in self.tiles

    def edit(self, key: str) -> "TypedRow":
        """Return the row after a key press. A key that has no meaning here changes nothing."""
        row = self._replace(pending_accent="")
        match key:
            case Key.LEFT:
                return row._replace(cursor=max(self.cursor - 1, 0))
            case Key.RIGHT:
                return row._replace(cursor=min(self.cursor + 1, len(self.cells)))
            case Key.HOME:
                return row._replace(cursor=0)
            case Key.END:
                return row._replace(cursor=len(self.cells))
            case Key.CLEAR:
                return TypedRow(self.rules)
            case Key.DELETE:
                return row._without(self.cursor)
            case Key.BACKSPACE if self.cursor > 0:
                return row._without(self.cursor - 1)
            case " " | "_":
                return row._with_cell(Cell(BLANK, ""))
            case _ if key in _DEAD_KEYS:
                return row._replace(pending_accent=_DEAD_KEYS[key])
            case _ if len(key) == 1 and unicodedata.combining(key) and self.cursor > 0:
                # The accent was sent after its letter, so that letter is typed again with it.
                letter = self.cells[self.cursor - 1].text
                if letter:
                    return row._without(self.cursor - 1)._with_letter(letter + key)
            case _ if len(key) == 1:
                return row._with_letter(key + self.pending_accent)
        return row

    def _without(self, index: int) -> "TypedRow":
        return self._replace(cells=self.cells[:index] + self.cells[index + 1 :], cursor=index)

    def _with_letter(self, text: str) -> "TypedRow":
        text = unicodedata.normalize("NFC", text)
        tiles = self.rules.alphabet.fold(text)
        if not self.rules.alphabet.spells(tiles) or self.cursor + len(tiles) > self.rules.length:
            return self
        row = self._with_cell(Cell(tiles[0], text))
        for tile in tiles[1:]:
            row = row._with_cell(Cell(tile, ""))
        return row

    def _with_cell(self, cell: Cell) -> "TypedRow":
        """Insert a cell at the cursor. It replaces a blank there, or any cell in a full row."""
        if self.cursor >= self.rules.length:
            return self
        after = self.cells[self.cursor :]
        if after and (after[0].tile == BLANK or len(self.cells) == self.rules.length):
            after = after[1:]
        return self._replace(
            cells=(*self.cells[: self.cursor], cell, *after), cursor=self.cursor + 1
        )
