"""The review of a game: a summary with one line for each guess, and the details of each guess."""

from collections.abc import Sequence

from wordle.core.advice import MAX_SCORE, Mistake, Review, Turn
from wordle.core.rules import Rules
from wordle.core.scoring import Mark
from wordle.core.translation import _, ngettext
from wordle.core.wording import format_number, format_with_count, known_clue_text
from wordle.ui.views.text import (
    align_right,
    block_width,
    pad,
    side_by_side,
    stack,
    width,
    wrap,
    wrap_all,
)
from wordle.ui.views.theme import Style
from wordle.ui.views.tiles import SMALL, TIGHT, clue_row

_MAX_WORDS_NAMED = 24
_MIN_COMMENT_WIDTH = 28
_MAX_SPACED_TABLE_LINES = 16
_GOOD_SKILL = 85
_GREAT_SKILL = 95
_WEAK_SKILL = 75
_POOR_SKILL = 60
_VERY_LUCKY = 85
_VERY_UNLUCKY = 12
# A win is called certain above this chance. What is missing from 1 is due to very rare words.
_CERTAIN_WIN = 0.995
_NOTABLE_RISK = 0.02


def review_summary(
    review: Review, rules: Rules, style: Style, columns: int, selected: int | None = None
) -> list[str]:
    """Return the verdict, and a line for each guess. `selected` marks one of the guesses."""
    if style.screen_reader:
        return _spoken_summary(review, rules, style)
    verdict = "   ".join(style.bold(part) for part in _verdict(review, rules))
    turns = _turn_table(review, rules, style, columns, selected)
    footnote = _("Left: the common words that still fit. Skill and luck run from 0 to 99.")
    if rules.adversary:
        footnote = _("Left: the common words that still fit. Skill runs from 0 to 99.")
    notes = wrap_all([_solvers_result(review, rules)], columns)
    return stack(
        [[verdict, *notes], turns, [style.faint(line) for line in wrap(footnote, columns)]]
    )


def turn_details(review: Review, index: int, rules: Rules, style: Style, columns: int) -> list[str]:
    """Return everything about one guess."""
    turn = review.turns[index]
    upper = rules.alphabet.upper
    heading = _("Guess {number}: {word}").format(number=index + 1, word=upper(turn.guess))
    count = len(turn.likely)
    words = upper(" ".join(turn.likely[:_MAX_WORDS_NAMED]))
    if count > _MAX_WORDS_NAMED:
        words = ""  # A part of so long a list would say nothing.
    before = ngettext(
        "Before it, {count} likely word was left.",
        "Before it, {count} likely words were left.",
        count,
    )

    splits = [_describe_split(upper(turn.guess), turn.split.groups, turn.split.largest)]
    if turn.best != turn.guess:
        splits.append(
            _describe_split(upper(turn.best), turn.best_split.groups, turn.best_split.largest)
        )
    sections = [
        [f"{format_with_count(before, count)} {words}".strip()],
        splits if count > 1 else [],
        _skill_details(turn, rules),
        [] if rules.adversary else [_luck_details(turn)],
    ]
    if index == len(review.turns) - 1:
        # The solver may play rare words, so its guesses are named only in the details.
        own_game = _("The solver's game: {words}.").format(words=upper(" ".join(review.own_game)))
        sections.append([own_game])
    boards = _board_rows(turn, rules, style, columns)
    paragraphs = [wrap_all(section, columns) for section in sections]
    return stack([[style.bold(heading)], boards, *paragraphs], 0 if style.screen_reader else 1)


def _verdict(review: Review, rules: Rules) -> list[str]:
    guesses = len(review.turns)
    parts = [_("Won in {guesses}").format(guesses=guesses) if review.won else _("Not solved")]
    if review.skill is not None:
        parts.append(_skill_text(review.skill))
    if not rules.adversary:
        parts.append(_luck_text(review.luck_score))
    return parts


def _skill_text(score: int) -> str:
    return _("Skill {score}").format(score=score)


def _luck_text(score: int) -> str:
    return _("Luck {score}").format(score=score)


def _solvers_result(review: Review, rules: Rules) -> str:
    count = len(review.own_game)
    if rules.allows(count):
        return _("From the same first guess, the solver wins in {count}.").format(count=count)
    return _("From the same first guess, the solver needs {count}, and loses.").format(count=count)


def _spoken_summary(review: Review, rules: Rules, style: Style) -> list[str]:
    lines = [". ".join(_verdict(review, rules)) + ".", _solvers_result(review, rules)]
    for index, turn in enumerate(review.turns):
        lines += _board_rows(turn, rules, style, columns=0)
        figures = [_skill_text(turn.skill)]
        if not rules.adversary:
            figures.append(_luck_text(turn.luck_score))
        left = _words_left(turn)
        if not _solves_all(turn):
            figures.append(
                format_with_count(
                    ngettext("{count} common word left", "{count} common words left", left), left
                )
            )
        lines.append(f"{'. '.join(figures)}. {_comment(turn, index, rules)}".strip())
    return lines


def _turn_table(
    review: Review, rules: Rules, style: Style, columns: int, selected: int | None
) -> list[str]:
    size = SMALL if rules.length <= 5 else TIGHT
    # Translators: "Left" heads a narrow column with the number of words that remain.
    header = ["", _("Left"), _("Skill"), _("Luck")]
    rows = []
    for turn in review.turns:
        if rules.boards == 1 and turn.clues[0] is not None:
            guess = clue_row(turn.clues[0], rules.alphabet, style, size)
        else:
            guess = _guess_with_solved_boards(turn, rules, style)
        left = "" if _solves_all(turn) else format_number(_words_left(turn))
        rows.append([guess, left, _coloured_skill(turn.skill, style), str(turn.luck_score)])
    if rules.adversary:
        header.pop()

    widths = [block_width(column) for column in zip(header, *rows, strict=False)]

    def format_row(cells: Sequence[str]) -> str:
        figures = [
            align_right(cell, size) for cell, size in zip(cells[1:], widths[1:], strict=False)
        ]
        return "  ".join([pad(cells[0], widths[0]), *figures])

    margin = "" if selected is None else "  "
    heading = margin + style.faint(format_row(header))
    comment_width = columns - width(heading) - 3
    entries = []
    for index, (turn, row) in enumerate(zip(review.turns, rows, strict=True)):
        pointer = style.bold(style.graphics("› ")) if index == selected else margin
        line = pointer + format_row(row)
        comment = _comment(turn, index, rules)
        if not comment:
            entries.append([line])
        elif comment_width >= _MIN_COMMENT_WIDTH:
            entries.append(side_by_side([[line], wrap(comment, comment_width)], gap=3))
        else:
            entries.append([line, *(f"{margin}  {part}" for part in wrap(comment, columns - 4))])
    # Rows of tiles look better apart, but the whole review matters more in a window of 24 lines.
    spaced = stack(entries)
    is_spaced = style.has_colour and len(spaced) <= _MAX_SPACED_TABLE_LINES
    return [heading, *(spaced if is_spaced else stack(entries, 0))]


def _guess_with_solved_boards(turn: Turn, rules: Rules, style: Style) -> str:
    word = rules.alphabet.upper(turn.guess)
    for number, clue in enumerate(turn.clues, 1):
        if clue is not None and clue.solved:
            solved = _("solves board {board}").format(board=number)
            return style.in_colour_of(Mark.CORRECT, f"{word}  {solved}")
    return word


def _board_rows(turn: Turn, rules: Rules, style: Style, columns: int) -> list[str]:
    """Return the guess's clue on each board that took it, labelled if there are several."""
    rows = []
    for number, clue in enumerate(turn.clues, 1):
        if clue is not None:
            label = _("Board {board}:").format(board=number) + " " if rules.boards > 1 else ""
            rows.append(label + clue_row(clue, rules.alphabet, style))
    across = max((columns + 3) // (block_width(rows) + 3), 1)
    if style.screen_reader:
        return rows
    return ["   ".join(rows[start : start + across]) for start in range(0, len(rows), across)]


def _coloured_skill(skill: int, style: Style) -> str:
    if skill >= _GOOD_SKILL:
        return style.in_colour_of(Mark.CORRECT, str(skill))
    return style.bold(str(skill)) if skill < _POOR_SKILL else str(skill)


def _solves_all(turn: Turn) -> bool:
    return all(clue.solved for clue in turn.clues if clue is not None)


def _words_left(turn: Turn) -> int:
    solved_count = sum(1 for clue in turn.clues if clue is not None and clue.solved)
    return max(turn.familiar_after - solved_count, 0)


def _comment(turn: Turn, index: int, rules: Rules) -> str:
    """Say the one or two things about a guess that are most worth knowing."""
    upper = rules.alphabet.upper
    better = ""
    if turn.recommended is not None and turn.skill < _GREAT_SKILL:
        better = _("{word} was better.").format(word=upper(turn.recommended))

    if turn.risk >= _NOTABLE_RISK and turn.win_chance is not None:
        if turn.win_chance >= _CERTAIN_WIN:
            return " ".join([_("This gave up a certain win."), better]).strip()
        if turn.risk >= turn.win_chance - 1e-9:
            return " ".join([_("This gave up any chance of winning."), better]).strip()
    if better and _solves_all(turn) and len(turn.likely) > 2 and rules.boards == 1:
        gamble = _("A 1 in {count} gamble, and it paid off.")
        return format_with_count(gamble, len(turn.likely))
    if turn.mistake is not None:
        return f"{_mistake_sentence(turn, rules)} {better}".strip()
    if better:
        return better

    if _solves_all(turn) and len(turn.likely) > 1 and rules.boards == 1:
        return format_with_count(_("You picked it from {count} words."), len(turn.likely))
    if not _solves_all(turn) and _words_left(turn) == 0:
        return _("Only rare words were left.")
    if turn.luck_score >= _VERY_LUCKY:
        return _("Lucky colours.")
    if turn.luck_score <= _VERY_UNLUCKY:
        return _("Unlucky colours.")
    if index > 0 and turn.skill == MAX_SCORE and len(turn.likely) > 2:
        return _("As good as the solver's guess.")
    return ""


def _mistake_sentence(turn: Turn, rules: Rules) -> str:
    if turn.mistake is Mistake.IGNORED_CLUE and turn.ignored is not None:
        return _("You knew that {clue}.").format(clue=known_clue_text(turn.ignored, rules))
    if turn.mistake is Mistake.TRAP:
        return _("Too many similar words to try one by one.")
    if turn.mistake is Mistake.RARE_WORD:
        return _("An unlikely answer.")
    if turn.skill == 0 and turn.before == turn.after:
        return _("This revealed nothing.")
    if turn.recommended is None:
        return _("Only a rare word was better.")
    # After a guess that happened to leave only a word or two, this would look untrue.
    if turn.skill < _WEAK_SKILL and _words_left(turn) > 2:
        return _("It rules out too few words.")
    return ""


def _describe_split(word: str, groups: int, largest: int) -> str:
    text = ngettext(
        "{word} sorts them into {count} group by colours, with {largest} in the largest.",
        "{word} sorts them into {count} groups by colours, with {largest} in the largest.",
        groups,
    )
    return format_with_count(text, groups, word=word, largest=format_number(largest))


def _skill_details(turn: Turn, rules: Rules) -> list[str]:
    upper = rules.alphabet.upper
    label = _skill_text(turn.skill) + "."
    if turn.best == turn.guess:
        return [label + " " + _("The solver found nothing better.")]

    sentences = [label, _("The best guess was {word}.").format(word=upper(turn.best))]
    if turn.familiar_best is not None:
        sentences.append(
            _("The best common word was {word}.").format(word=upper(turn.familiar_best))
        )
    if turn.cost > 0:
        sentences.append(
            _("On average, your guess takes {cost} guesses more.").format(cost=f"{turn.cost:.2f}")
        )
    if turn.risk > 0 and turn.win_chance is not None:
        chances = {"best": f"{turn.win_chance:.0%}", "yours": f"{turn.win_chance - turn.risk:.0%}"}
        sentences.append(
            _("It cut your chance of winning from {best} to {yours}.").format(**chances)
        )
    if turn.ignored is not None:
        sentences.append(
            _("You knew that {clue}.").format(clue=known_clue_text(turn.ignored, rules))
        )
    return [" ".join(sentences)]


def _luck_details(turn: Turn) -> str:
    label = _luck_text(turn.luck_score) + "."
    guesses = f"{abs(turn.luck):.2f}"
    if guesses == "0.00":
        return label + " " + _("The colours were as good as could be expected.")
    if turn.luck > 0:
        effect = _("The colours saved you {guesses} guesses, compared with the average.")
    else:
        effect = _("The colours cost you {guesses} guesses, compared with the average.")
    return f"{label} {effect.format(guesses=guesses)}"
