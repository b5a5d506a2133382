"""The report of spelling practice, and the sentences that introduce a word."""

from collections.abc import Sequence

from wordle.core.scoring import Mark
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_with_count
from wordle.spell.words import SpellingWord, WordProgress
from wordle.terminal.text import table
from wordle.terminal.theme import Style

_APOSTROPHES = "'’ʼ"


def spelling_clue(word: SpellingWord) -> str:
    """Return the clue to a spelling word."""
    return _("Clue: {clue}").format(clue=word.clue) if word.clue else _("This word has no clue.")


def spelling_introduction(word: SpellingWord, for_screen_reader: bool) -> list[str]:
    """Introduce a spelling word in line mode, with its clue and its shape, such as "___'_"."""
    length = len(word.tiles)
    length_text = format_with_count(ngettext("{count} letter", "{count} letters", length), length)
    if for_screen_reader:
        phrases = [length_text]
        for position, characters in word.punctuation.items():
            message = _("{mark} after letter {number}")
            for character in characters:
                phrases.append(message.format(mark=_punctuation_name(character), number=position))
        return [spelling_clue(word), ", ".join(phrases) + "."]

    shape = ""
    for position in range(length):
        shape += word.punctuation.get(position, "") + "_"
    shape += word.punctuation.get(length, "")
    return [spelling_clue(word), f"{shape}  ({length_text})"]


def _punctuation_name(character: str) -> str:
    if character == " ":
        return _("a space")
    if character == ".":
        return _("a full stop")
    if character in _APOSTROPHES:
        return _("an apostrophe")
    return _("a hyphen")  # Any other punctuation in a spelling word is some kind of dash.


def spelling_report(
    words: Sequence[SpellingWord], progress: Sequence[WordProgress], style: Style
) -> list[str]:
    """List each word with its rounds and the misspellings that were tried."""
    rows = []
    for word, entry in zip(words, progress, strict=True):
        if entry.learned:
            state = style.in_colour_of(Mark.CORRECT, _("learned"))
        elif entry.rounds or entry.misspellings:
            state = style.in_colour_of(Mark.PRESENT, _("not yet"))
        else:
            state = _("not played yet")
        rows.append([word.spelling, str(entry.rounds), state, ", ".join(entry.misspellings)])

    learned = sum(1 for entry in progress if entry.learned)
    summary = _("Spelling, {learned} of {total} learned").format(learned=learned, total=len(words))
    rounds_label = _("Rounds")
    misspellings_label = _("Misspellings")
    if style.screen_reader:
        lines = [f"{summary}."]
        for spelling, rounds, state, misspellings in rows:
            line = f"{spelling}: {state}. {rounds_label}: {rounds}."
            if misspellings:
                line += f" {misspellings_label}: {misspellings}."
            lines.append(line)
        return lines
    labels = [_("Word"), rounds_label, _("Result"), misspellings_label]
    header = [style.bold(label) for label in labels]
    rounds_column = 1
    return [style.bold(summary), "", *table([header, *rows], right_aligned=[rounds_column])]
