"""The review of a game: a summary with one line for each guess, and the details of each guess."""

from wordle.core.rules import Rules
from wordle.core.scoring import Mark
from wordle.core.translation import _, ngettext
from wordle.core.wording import board_prefix, format_number, format_with_count, known_clue_text
from wordle.solver.advice import MAX_SCORE, Mistake, Review, Split, Turn
from wordle.terminal.text import (
    block_width,
    count_that_fit,
    side_by_side,
    stack,
    table,
    width,
    wrap,
    wrap_all,
)
from wordle.terminal.theme import Style
from wordle.terminal.tiles import TILE_3X1, TILE_3X1_TOUCHING, clue_row

_MAX_WORDS_NAMED = 24  # This is about two lines of words.
_GAP = 3  # This many columns separate the table from its comments, and one board from the next.
_INDENT = "  "
_MIN_COMMENT_WIDTH = 28  # If less than this is left beside the table, comments go below their rows.
# With the verdict and the footnote, a table of this many lines fills a standard terminal.
_MAX_SPACED_TABLE_LINES = 16
_MAX_LENGTH_WITH_TILE_GAPS = 5  # Longer words need the room of the gaps for the comments.

# Skill and luck are scores from 0 to 99.
_GREAT_SKILL = 95  # Below this, a better word is named.
_GOOD_SKILL = 85  # From this up, the score is green.
_WEAK_SKILL = 75  # Below this, a guess may be said to rule out too few words.
_POOR_SKILL = 60  # Below this, the score is bold.
_VERY_LUCKY = 85  # From this up, the colours are called lucky.
_VERY_UNLUCKY = 12  # From this down, they are called unlucky.

# A win is called certain above this chance. What is missing from 1 is due to very rare words.
_CERTAIN_WIN = 0.995
_NOTABLE_RISK = 0.02  # A smaller loss in the chance of winning gets no comment.
_ROUNDING_ERROR = 1e-9  # Chances are sums of floats, so equal ones can differ by this much.
# With no more words left than this, there is nothing to do but to try one of them.
_FEW_WORDS = 2


def review_summary(
    review: Review, rules: Rules, style: Style, columns: int, selected: int | None = None
) -> list[str]:
    """Return the verdict, and a line for each guess. `selected` marks one of the guesses."""
    if style.screen_reader:
        return _spoken_summary(review, rules, style)
    verdict = "   ".join(style.bold(part) for part in _verdict(review, rules))
    turns = _turn_table(review, rules, style, columns, selected)
    if rules.adversary:
        footnote = _("Left: the common words that still fit. Skill runs from 0 to 99.")
    else:
        footnote = _("Left: the common words that still fit. Skill and luck run from 0 to 99.")
    footnote_lines = [style.faint(line) for line in wrap(footnote, columns)]
    heading = [verdict, *wrap(_solvers_result(review, rules), columns)]
    return stack([heading, turns, footnote_lines])


def turn_details(review: Review, index: int, rules: Rules, style: Style, columns: int) -> list[str]:
    """Return everything about one guess."""
    turn = review.turns[index]
    upper = rules.alphabet.upper
    heading = _("Guess {number}: {word}").format(number=index + 1, word=upper(turn.guess))
    count = len(turn.likely)
    message = ngettext(
        "Before it, {count} likely word was left.",
        "Before it, {count} likely words were left.",
        count,
    )
    words_before = format_with_count(message, count)
    # A longer list is left out altogether, because a part of it would say nothing.
    if 0 < count <= _MAX_WORDS_NAMED:
        words_before += " " + upper(" ".join(turn.likely))
    sections = [[words_before]]

    if count > 1:
        splits = [_describe_split(upper(turn.guess), turn.split)]
        if turn.best != turn.guess:
            splits.append(_describe_split(upper(turn.best), turn.best_split))
        sections.append(splits)
    sections.append([_skill_details(turn, rules)])
    if not rules.adversary:
        sections.append([_luck_details(turn)])
    if index == len(review.turns) - 1:
        # The solver may play rare words, so its guesses are named only in the details.
        message = _("The solver's game: {words}.")
        sections.append([message.format(words=upper(" ".join(review.own_game)))])
    boards = _board_rows(turn, rules, style, columns)
    paragraphs = [wrap_all(section, columns) for section in sections]
    gap = 0 if style.screen_reader else 1
    return stack([[style.bold(heading)], boards, *paragraphs], gap)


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
        if not _solves_all(turn):
            left = _words_left(turn)
            message = ngettext("{count} common word left", "{count} common words left", left)
            figures.append(format_with_count(message, left))
        sentences = ". ".join(figures) + "."
        lines.append(_join_sentences(sentences, _comment(turn, index, rules)))
    return lines


def _turn_table(
    review: Review, rules: Rules, style: Style, columns: int, selected: int | None
) -> list[str]:
    size = TILE_3X1 if rules.length <= _MAX_LENGTH_WITH_TILE_GAPS else TILE_3X1_TOUCHING
    has_luck = not rules.adversary  # The adversary's colours are not a matter of chance.
    # Translators: "Left" heads a narrow column with the number of words that remain.
    header = ["", _("Left"), _("Skill")]
    if has_luck:
        header.append(_("Luck"))
    rows = []
    for turn in review.turns:
        if rules.boards == 1 and turn.clues[0] is not None:
            guess = clue_row(turn.clues[0], rules.alphabet, style, size)
        else:
            guess = _guess_with_solved_boards(turn, rules, style)
        left = "" if _solves_all(turn) else format_number(_words_left(turn))
        row = [guess, left, _coloured_skill(turn.skill, style)]
        if has_luck:
            row.append(str(turn.luck_score))
        rows.append(row)
    figure_columns = range(1, len(header))
    header_line, *turn_lines = table([header, *rows], figure_columns, max_width=None)

    # If a guess can be selected, every line leaves room for the pointer.
    margin = "" if selected is None else _INDENT
    heading = margin + style.faint(header_line)
    comment_width = columns - width(heading) - _GAP
    entries = []
    for index, (turn, turn_line) in enumerate(zip(review.turns, turn_lines, strict=True)):
        pointer = style.bold(style.graphics("› ")) if index == selected else margin
        line = pointer + turn_line
        comment = _comment(turn, index, rules)
        if not comment:
            entries.append([line])
        elif comment_width >= _MIN_COMMENT_WIDTH:
            entries.append(side_by_side([[line], wrap(comment, comment_width)], _GAP))
        else:
            # The width allows for both the pointer's margin and the comment's own indent.
            comment_lines = wrap(comment, columns - 2 * len(_INDENT))
            entries.append([line] + [margin + _INDENT + part for part in comment_lines])

    # Rows of tiles look better apart, but the whole review matters more in a window of 24 lines.
    spaced_lines = stack(entries, gap=1)
    if style.has_colour and len(spaced_lines) <= _MAX_SPACED_TABLE_LINES:
        return [heading, *spaced_lines]
    return [heading, *stack(entries, gap=0)]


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
            rows.append(board_prefix(number, rules) + clue_row(clue, rules.alphabet, style))
    if style.screen_reader:
        return rows
    across = max(count_that_fit(columns, block_width(rows), _GAP), 1)
    separator = " " * _GAP
    return [separator.join(rows[start : start + across]) for start in range(0, len(rows), across)]


def _coloured_skill(skill: int, style: Style) -> str:
    if skill >= _GOOD_SKILL:
        return style.in_colour_of(Mark.CORRECT, str(skill))
    return style.bold(str(skill)) if skill < _POOR_SKILL else str(skill)


def _solves_all(turn: Turn) -> bool:
    """Return whether the guess solved every board that was still unsolved."""
    return all(clue.solved for clue in turn.clues if clue is not None)


def _words_left(turn: Turn) -> int:
    """Count the familiar words that still fit the unsolved boards after a guess."""
    # `familiar_after` also counts the answer of a board that this guess has just solved, since that
    # word still fits. A rare answer is not counted there, so the difference can be negative.
    just_solved_count = sum(1 for clue in turn.clues if clue is not None and clue.solved)
    return max(turn.familiar_after - just_solved_count, 0)


def _join_sentences(*sentences: str) -> str:
    """Join sentences with spaces, and leave out any that are empty."""
    return " ".join(sentence for sentence in sentences if sentence)


def _comment(turn: Turn, index: int, rules: Rules) -> str:
    """Say the one or two things about a guess that are most worth knowing."""
    upper = rules.alphabet.upper
    better = ""
    if turn.recommended is not None and turn.skill < _GREAT_SKILL:
        better = _("{word} was better.").format(word=upper(turn.recommended))

    if turn.risk >= _NOTABLE_RISK and turn.win_chance is not None:
        if turn.win_chance >= _CERTAIN_WIN:
            return _join_sentences(_("This gave up a certain win."), better)
        chance_left = turn.win_chance - turn.risk
        if chance_left <= _ROUNDING_ERROR:
            return _join_sentences(_("This gave up any chance of winning."), better)

    likely_count = len(turn.likely)
    wins_single_board = rules.boards == 1 and _solves_all(turn)
    if better and wins_single_board and likely_count > _FEW_WORDS:
        return format_with_count(_("A 1 in {count} gamble, and it paid off."), likely_count)
    if turn.mistake is not None:
        return _join_sentences(_mistake_sentence(turn, rules), better)
    if better:
        return better

    if wins_single_board and likely_count > 1:
        return format_with_count(_("You picked it from {count} words."), likely_count)
    if not _solves_all(turn) and _words_left(turn) == 0:
        return _("Only rare words were left.")
    if turn.luck_score >= _VERY_LUCKY:
        return _("Lucky colours.")
    if turn.luck_score <= _VERY_UNLUCKY:
        return _("Unlucky colours.")
    if index > 0 and turn.skill == MAX_SCORE and likely_count > _FEW_WORDS:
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
    if turn.skill < _WEAK_SKILL and _words_left(turn) > _FEW_WORDS:
        return _("It rules out too few words.")
    return ""


def _describe_split(word: str, split: Split) -> str:
    message = ngettext(
        "{word} sorts them into {count} group by colours, with {largest} in the largest.",
        "{word} sorts them into {count} groups by colours, with {largest} in the largest.",
        split.groups,
    )
    return format_with_count(message, split.groups, word=word, largest=format_number(split.largest))


def _skill_details(turn: Turn, rules: Rules) -> str:
    upper = rules.alphabet.upper
    label = _skill_text(turn.skill) + "."
    if turn.best == turn.guess:
        return _join_sentences(label, _("The solver found nothing better."))

    sentences = [label, _("The best guess was {word}.").format(word=upper(turn.best))]
    if turn.familiar_best is not None:
        message = _("The best common word was {word}.")
        sentences.append(message.format(word=upper(turn.familiar_best)))
    if turn.cost > 0:
        message = _("On average, your guess takes {cost} guesses more.")
        sentences.append(message.format(cost=f"{turn.cost:.2f}"))
    if turn.risk > 0 and turn.win_chance is not None:
        chance_left = turn.win_chance - turn.risk
        message = _("It cut your chance of winning from {best} to {yours}.")
        sentences.append(message.format(best=f"{turn.win_chance:.0%}", yours=f"{chance_left:.0%}"))
    if turn.ignored is not None:
        message = _("You knew that {clue}.")
        sentences.append(message.format(clue=known_clue_text(turn.ignored, rules)))
    return _join_sentences(*sentences)


def _luck_details(turn: Turn) -> str:
    label = _luck_text(turn.luck_score) + "."
    guesses = f"{abs(turn.luck):.2f}"
    if guesses == "0.00":
        message = _("The colours were about average.")
    elif turn.luck > 0:
        message = _("The colours saved you {guesses} guesses, compared with the average.")
    else:
        message = _("The colours cost you {guesses} guesses, compared with the average.")
    return _join_sentences(label, message.format(guesses=guesses))
