"""Editing the row of tiles that the player is typing."""

import unicodedata
from typing import NamedTuple

from wordle.core.rules import Rules
from wordle.play.boards import SKIPPED_TILE
from wordle.terminal.keys import Key

# Some terminals send a dead key as an accent by itself. This gives the combining form of each.
_DEAD_KEYS = {
    "`": "\u0300", "´": "\u0301", "^": "\u0302", "~": "\u0303", "˘": "\u0306", "˙": "\u0307",
    "¨": "\u0308", "˚": "\u030a", "ˇ": "\u030c", "¸": "\u0327", "˛": "\u0328",
}  # fmt: skip


class Cell(NamedTuple):
    """One place in the row.

    Attributes:
        letter: The letter as its tile shows it, or SKIPPED_TILE.
        text: What was typed for it, which may have an accent. It is empty for a skipped tile, and
            for the second tile of a letter such as ß, which takes two.
    """

    letter: str
    text: str


class TypedRow(NamedTuple):
    """The guess being typed. Each edit returns a new row.

    Attributes:
        rules: The rules, which give the alphabet and the row's length.
        cells: The places that have been filled or skipped so far.
        cursor: The index of the cell that the next letter goes to.
        pending_accent: The accent of a dead key, which goes on the next letter.
    """

    rules: Rules
    cells: tuple[Cell, ...] = ()
    cursor: int = 0
    pending_accent: str = ""

    @property
    def letters(self) -> str:
        """The letters as the tiles show them, with SKIPPED_TILE where one was skipped."""
        return "".join(cell.letter for cell in self.cells)

    @property
    def text(self) -> str:
        """The letters as they were typed, without skipped tiles. A dictionary needs the accents."""
        letters = self.letters.replace(SKIPPED_TILE, "")
        text = "".join(cell.text for cell in self.cells)
        # Editing can separate the two tiles of a letter such as ß. Only the tiles are right then.
        return text if self.rules.alphabet.fold(text) == letters else letters

    @property
    def is_complete(self) -> bool:
        """Whether every tile has a letter."""
        return len(self.cells) == self.rules.length and SKIPPED_TILE not in self.letters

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
                return row._with_cell(Cell(SKIPPED_TILE, ""))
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

    def paste(self, text: str) -> "TypedRow | None":
        """Return the row with a pasted word in it, or None if the text is not a word that fits."""
        word = unicodedata.normalize("NFC", text.strip())
        letters = self.rules.alphabet.fold(word)
        if len(letters) > self.rules.length or not self.rules.alphabet.spells(letters):
            return None
        has_room = len(self.cells) + len(letters) <= self.rules.length
        row = self if has_room else TypedRow(self.rules)
        for letter in word:
            row = row.edit(letter)
        return row

    def _without(self, index: int) -> "TypedRow":
        """Remove a cell, and put the cursor in its place."""
        return self._replace(cells=self.cells[:index] + self.cells[index + 1 :], cursor=index)

    def _with_letter(self, text: str) -> "TypedRow":
        """Insert a typed letter, if it is in the alphabet and all of its tiles fit."""
        text = unicodedata.normalize("NFC", text)
        letters = self.rules.alphabet.fold(text)
        has_room = self.cursor + len(letters) <= self.rules.length
        if not (has_room and self.rules.alphabet.spells(letters)):
            return self
        row = self._with_cell(Cell(letters[0], text))
        for letter in letters[1:]:
            row = row._with_cell(Cell(letter, ""))
        return row

    def _with_cell(self, cell: Cell) -> "TypedRow":
        """Insert a cell at the cursor. It replaces a skipped tile, or any cell in a full row."""
        if self.cursor >= self.rules.length:
            return self
        before = self.cells[: self.cursor]
        after = self.cells[self.cursor :]
        is_full = len(self.cells) == self.rules.length
        if after and (is_full or after[0].letter == SKIPPED_TILE):
            after = after[1:]
        return self._replace(cells=(*before, cell, *after), cursor=self.cursor + 1)
