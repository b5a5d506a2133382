"""Drawing a round, the report of the practice, and the mark of a test."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from wordle.core.alphabet import Alphabet
from wordle.core.scoring import Mark
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import format_number, format_with_count
from wordle.play.mode import Footer
from wordle.spell.practice import Progress
from wordle.spell.words import Place, SpellingWord
from wordle.terminal import tiles
from wordle.terminal.page import WindowSize, centred_frame, key_labels_line
from wordle.terminal.text import block, block_width, pad, pad_height, stack, table, wrap, wrap_all
from wordle.terminal.theme import Style
from wordle.terminal.tiles import Tile, TileSize, TileState

CURSOR = Tile("_", TileState.CURSOR)
_TILE_SIZES = (
    tiles.TILE_5X3,
    tiles.TILE_3X1._replace(line_gap=1),
    tiles.TILE_3X1,
    tiles.TILE_3X1_TOUCHING,
)
_MESSAGE_LINES = 2
_MIN_MISSPELLINGS_WIDTH = 20
_MARK_NAMES = {
    Mark.CORRECT: N_("in place"),
    Mark.PRESENT: N_("move it"),
    Mark.ABSENT: N_("change or remove it"),
    None: N_("a letter is missing"),
}
_CHARACTER_NAMES = {" ": N_("space"), "'": N_("apostrophe"), "-": N_("hyphen"), ".": N_("dot")}


class Answer(NamedTuple):
    """The first move of a round. `typed` is empty if the learner asked for help."""

    word: SpellingWord
    typed: str
    is_right: bool
    was_shown: bool


class RoundView(NamedTuple):
    """What the live screen shows.

    Attributes:
        question: The paragraphs above the tiles, such as the clue.
        rows: The rows of tiles. The last is the one that matters most.
        has_marks: Whether to explain the colours.
        outcome: What to say below the tiles if there is no message.
    """

    title: str
    question: Sequence[str]
    rows: Sequence[Sequence[Tile]]
    has_marks: bool
    outcome: str


def place_tiles(places: Sequence[Place]) -> list[Tile]:
    """Return a tile for each letter of a try, and an empty one for each gap."""
    gap = Tile("_", TileState.AWAITING_LETTER)
    return [gap if mark is None else Tile(letter, mark) for letter, mark in places]


def round_frame(
    view: RoundView, footer: Footer, window: WindowSize, alphabet: Alphabet, style: Style
) -> list[str]:
    """Return every line of the window. The earliest tries give way if there is no room for all."""
    columns = window.usable_columns
    question = wrap_all(view.question, columns)[: window.lines // 3]
    top = stack([[style.bold(line) for line in wrap(view.title, columns)], question])
    message = wrap(f"{view.outcome} {footer.message}".strip(), columns, _MESSAGE_LINES + 1)
    message = pad_height([style.bold(line) for line in message], _MESSAGE_LINES)
    bottom = legend(columns, alphabet, style) if view.has_marks else []
    bottom += ["", key_labels_line(footer.key_labels, columns, style)]
    height = max(window.lines - len(top) - len(message) - len(bottom) - 2, 1)
    longest = max(map(len, view.rows), default=0)
    size = next(
        (
            size
            for size in _TILE_SIZES
            if size.row_width(longest) <= columns and size.rows_in(height) >= len(view.rows)
        ),
        _TILE_SIZES[-1],
    )
    rows = [_draw_row(row, size, columns, alphabet, style) for row in view.rows]
    board = block(stack(rows, size.line_gap))[-height:]
    lines = pad_height([*top, "", *board, "", *message], window.lines - len(bottom)) + bottom
    return centred_frame(lines if len(lines) <= window.lines else [*question, *board], window)


def _draw_row(
    row: Sequence[Tile], size: TileSize, columns: int, alphabet: Alphabet, style: Style
) -> list[str]:
    """Draw tiles, and go on below if they do not fit."""
    across = max((columns + size.column_gap) // (size.columns + size.column_gap), 1)
    parts = [row[start : start + across] for start in range(0, len(row), across)]
    return stack([tiles.draw_row(part, size, alphabet, style) for part in parts], gap=0)


def try_lines(places: Sequence[Place], columns: int, alphabet: Alphabet, style: Style) -> list[str]:
    """Show a try in line mode, or describe it for a screen reader."""
    if not style.screen_reader:
        return _draw_row(place_tiles(places), tiles.TILE_3X1, columns, alphabet, style)
    phrases = [f"{_spoken(letter, alphabet)} {_(_MARK_NAMES[mark])}" for letter, mark in places]
    return ["; ".join(phrase.strip() for phrase in phrases) + "."]


def _spoken(char: str, alphabet: Alphabet) -> str:
    return _(_CHARACTER_NAMES[char]) if char in _CHARACTER_NAMES else alphabet.upper(char)


def written_out(text: str, alphabet: Alphabet, style: Style) -> str:
    """Return a word as it is, and for a screen reader also letter by letter."""
    if not style.screen_reader:
        return text
    return f"{text} ({', '.join(_spoken(char, alphabet) for char in text)})"


def legend(columns: int, alphabet: Alphabet, style: Style) -> list[str]:
    """Explain the tiles, on one line if that fits."""
    examples = place_tiles([Place(alphabet.letters[0], mark) for mark in _MARK_NAMES])
    entries = [
        f"{tiles.inline_tile(tile, alphabet, style)} {_(name)}"
        for tile, name in zip(examples, _MARK_NAMES.values(), strict=True)
    ]
    one_line = ["  ".join(entries)]
    two_lines = ["  ".join(entries[:2]), "  ".join(entries[2:])]
    return one_line if block_width(one_line) <= columns else two_lines


def learned_summary(progress: Mapping[SpellingWord, Progress], learner: str) -> str:
    """Return a heading such as "Player 1: Spelling, 3 of 8 learned"."""
    learned = format_number(sum(each.learned for each in progress.values()))
    message = _("Spelling, {learned} of {total} learned")
    return with_name(message.format(learned=learned, total=format_number(len(progress))), learner)


def with_name(text: str, learner: str) -> str:
    """Put the learner's name before a heading."""
    return f"{learner}: {text}" if learner else text


def report(
    progress: Mapping[SpellingWord, Progress], learner: str, today: date, columns: int, style: Style
) -> list[str]:
    """List each word with its rounds, when it is due, and the misspellings that were tried."""
    rows = []
    for word, each in progress.items():
        if each.learned:
            label = _("just learned") if each.is_just_learned else _("learned")
            state = style.in_colour_of(Mark.CORRECT, label) + "*" * each.was_shown
        elif each.rounds:
            state = style.in_colour_of(Mark.PRESENT, _("not yet"))
        else:
            state = _("not tried")
        due = _("today") if each.needs_practice(today) else str(each.due)
        misspellings = ", ".join(each.misspellings.values())
        rows.append([word.spelling, format_number(each.rounds), state, due, misspellings])

    labels = [_("Word"), _("Rounds"), _("Result"), _("Next"), _("Misspellings")]
    is_any_shown = any(each.learned and each.was_shown for each in progress.values())
    title = [style.bold(line) for line in wrap(learned_summary(progress, learner), columns)]
    footnote = _shown_footnote(columns) if is_any_shown else []
    if any(each.is_just_learned for each in progress.values()):
        note = _("Just learned: wrong at first, and then right twice on the same day.")
        footnote += wrap(note, columns)
    return stack([title, _table(labels, rows, columns, style), footnote])


def marked_test(
    answers: Sequence[Answer], total: int, learner: str, columns: int, style: Style
) -> list[str]:
    """Give the mark and the corrections."""
    right_count = sum(answer.is_right for answer in answers)
    mark = _("Test, {right} of {total} right").format(
        right=format_number(right_count), total=format_number(len(answers))
    )
    is_any_shown = any(answer.is_right and answer.was_shown for answer in answers)
    lines = [
        style.bold(line) for line in wrap(with_name(mark, learner) + "*" * is_any_shown, columns)
    ]
    if unasked := total - len(answers):
        message = ngettext(
            "The test was stopped with {count} word to go.",
            "The test was stopped with {count} words to go.",
            unasked,
        )
        lines += wrap(format_with_count(message, unasked), columns)
    rows = [[each.word.spelling, each.typed or "-"] for each in answers if not each.is_right]
    corrections = _table([_("Word"), _("You wrote")], rows, columns, style) if rows else []
    return stack([lines, corrections, _shown_footnote(columns) if is_any_shown else []])


def _shown_footnote(columns: int) -> list[str]:
    note = _(
        "* A word with no clue and no voice is shown just before it is asked, which is easier than "
        "a real test. To avoid that, put a sentence beside it in the file."
    )
    return wrap(note, columns)


def _table(labels: list[str], rows: list[list[str]], columns: int, style: Style) -> list[str]:
    """Draw a table whose last column wraps, or say each row for a screen reader."""
    if style.screen_reader:
        return [
            " ".join(f"{label}: {cell}." for label, cell in zip(labels, row, strict=True) if cell)
            for row in rows
        ]
    rows = [labels, *rows]
    starts = table([row[:-1] for row in rows], right_aligned=[1])
    indent = block_width(starts) + 2
    is_below = columns - indent < _MIN_MISSPELLINGS_WIDTH
    if is_below:
        indent = 2
    lines = []
    for start, row in zip(starts, rows, strict=True):
        rest = wrap(row[-1], columns - indent) if row[-1] else []
        lines.append(pad(start, indent) + rest.pop(0) if rest and not is_below else start)
        lines += [" " * indent + line for line in rest]
    return [style.bold(lines[0]), *lines[1:]]
