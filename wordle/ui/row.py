"""The row that is being typed. It keeps the text as it came, since a dictionary needs accents."""

import unicodedata
from typing import NamedTuple

from wordle.core.rules import Rules

# What a dead key sends where the terminal does not put it on the next letter itself.
_DEAD_KEYS = dict(
    zip(
        "`´^~˘˙¨˚ˇ¸˛",
        "\u0300\u0301\u0302\u0303\u0306\u0307\u0308\u030a\u030c\u0327\u0328",
        strict=True,
    )
)


class Typing(NamedTuple):
    rules: Rules
    text: str = ""
    accent: str = ""  # From a dead key, for the next letter.

    @property
    def tiles(self) -> str:
        return self.rules.alphabet.fold(self.text)

    def with_key(self, key: str) -> "Typing":
        """Unchanged if the key makes no tile, or the row is full. An accent may come apart."""
        if key in _DEAD_KEYS:
            return self._replace(accent=_DEAD_KEYS[key])
        longer = Typing(self.rules, unicodedata.normalize("NFC", self.text + key + self.accent))
        fits = self.rules.alphabet.spells(longer.tiles) and len(longer.tiles) <= self.rules.length
        return longer if fits and not key.isspace() else self._replace(accent="")

    def shortened(self) -> "Typing":
        shorter = Typing(self.rules, self.text[:-1])
        return shorter.shortened() if shorter.text and shorter.tiles == self.tiles else shorter
