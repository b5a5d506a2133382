"""Spelling practice: the words of a list, and how far each one has been learned.

Here a word's *clue* is its definition or example sentence. A *round* is one game on one word. A
*restart* is a stored event that cancels a word's earlier rounds, so that a merge cannot undo it.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from wordle.core.alphabet import Alphabet
from wordle.core.record import Event, GameRecord
from wordle.core.rules import ALLOWED_LENGTHS
from wordle.core.translation import _

# These are shown in place, and are never typed.
PUNCTUATION = "'’ʼ-‐‑–. "
_WITHOUT_PUNCTUATION = str.maketrans("", "", PUNCTUATION)
_MASK = "____"
# A shorter word is masked only where it stands alone, because it is part of too many others.
_MIN_LENGTH_MASKED_IN_WORDS = 3


@dataclass(frozen=True)
class SpellingWord:
    """One entry of a spelling list.

    Attributes:
        spelling: The entry as the file spells it, such as "don't".
        tiles: Its letters as the tiles spell them, such as "dont".
        punctuation: Its other characters, by the number of tiles before them.
        clue: Its meaning or a sentence, with the word itself masked. It may be empty.
    """

    spelling: str
    tiles: str
    punctuation: Mapping[int, str]
    clue: str


@dataclass
class WordProgress:
    """How practice on one word has gone since it was last restarted.

    Attributes:
        rounds: The number of finished games on it.
        learned: Whether it has been found without being given a letter.
        misspellings: The wrong guesses, each once, in the order that they were tried.
        last_started: When its last round or restart began, as a timestamp, or 0.
        open_round: A round that is not finished, if there is one.
    """

    rounds: int = 0
    learned: bool = False
    misspellings: list[str] = field(default_factory=list)
    last_started: int = 0
    open_round: GameRecord | None = None


def remove_punctuation(text: str) -> str:
    """Return the text without its apostrophes, hyphens, full stops and spaces."""
    return text.translate(_WITHOUT_PUNCTUATION)


def word_key(spelling: str) -> str:
    """Return what identifies a word in the history. "its" and "it's" differ, but case does not."""
    return re.sub("[‐‑–]", "-", re.sub("[’ʼ]", "'", spelling.casefold()))


def make_spelling_word(entry: str, clue: str, alphabet: Alphabet) -> SpellingWord:
    """Prepare an entry for practice, or raise a ValueError that says why it cannot be played."""
    spelling = unicodedata.normalize("NFC", entry)
    tiles = ""
    punctuation: dict[int, str] = {}
    for char in spelling:
        if char in PUNCTUATION:
            punctuation[len(tiles)] = punctuation.get(len(tiles), "") + char
        else:
            tiles += alphabet.fold(char)
    if tiles and not alphabet.spells(tiles):
        raise ValueError(_("it has a character that is not a letter of this language"))
    if len(tiles) not in ALLOWED_LENGTHS:
        message = _("a word must have {shortest} to {longest} letters")
        raise ValueError(message.format(shortest=ALLOWED_LENGTHS[0], longest=ALLOWED_LENGTHS[-1]))
    return SpellingWord(spelling, tiles, punctuation, mask_word(clue, tiles, alphabet))


def mask_word(clue: str, tiles: str, alphabet: Alphabet) -> str:
    """Hide a word wherever the clue has it, whatever its case, accents and punctuation."""
    clue = unicodedata.normalize("NFC", clue)
    # Folding can turn one character into two, so each folded character remembers its origin.
    folded = ""
    origins = []
    for index, char in enumerate(clue):
        letters = alphabet.fold(char) if char.isalpha() else char
        folded += letters
        origins += [index] * len(letters)

    # Standing alone, the word may have punctuation between its letters, as "don't" has.
    optional_punctuation = f"[{re.escape(PUNCTUATION)}]?"
    at_start_of_word = r"(?<!\w)" + optional_punctuation.join(tiles)
    if len(tiles) >= _MIN_LENGTH_MASKED_IN_WORDS:
        # A plural s may follow it. Inside any other word, only the exact letters are masked.
        pattern = rf"{tiles}|{at_start_of_word}(?=s?(?!\w))"
    else:
        pattern = rf"{at_start_of_word}(?!\w)"
    # The matches are replaced from the right, so that the earlier indices stay valid.
    for match in reversed(list(re.finditer(pattern, folded))):
        first_index = origins[match.start()]
        last_index = origins[match.end() - 1]
        clue = clue[:first_index] + _MASK + clue[last_index + 1 :]
    return clue


def progress_of_words(
    words: Sequence[SpellingWord], records: Iterable[GameRecord], restarts: Iterable[Event]
) -> list[WordProgress]:
    """Return each word's progress, given rounds and restarts in the order that they started."""
    progress = {word_key(word.spelling): WordProgress() for word in words}
    restarted = {word_key(event.data["restart"]): event.time for event in restarts}
    for key, entry in progress.items():
        entry.last_started = restarted.get(key, 0)
    for record in records:
        key = word_key(record.spelled_answers[0])
        if key not in progress or (record.started or 0) < restarted.get(key, 0):
            continue
        game = record.game
        entry = progress[key]
        entry.last_started = record.started or 0
        for guess in game.guesses:
            if guess != game.puzzle.answer and guess not in entry.misspellings:
                entry.misspellings.append(guess)
        if not game.over:
            entry.open_round = record
        else:
            entry.rounds += 1
            entry.learned = entry.learned or (game.won and not game.revealed)
    return [progress[word_key(word.spelling)] for word in words]
