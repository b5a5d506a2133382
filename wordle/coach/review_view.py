"""The review of a game: a first page with a row for each guess, and the details of each guess."""

from collections.abc import Mapping

from wordle.coach import comments
from wordle.coach.progress_view import train_offer
from wordle.core.game import Game, hint_count
from wordle.core.rules import Rules
from wordle.core.scoring import Mark, clues_for_answer
from wordle.core.translation import _, ngettext
from wordle.core.wording import board_prefix, format_number, format_with_count
from wordle.difficulty.estimate import par_of_game, result_of
from wordle.difficulty.view import par_sentence
from wordle.solver.advice import Choice, Grouping, Review, Turn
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
from wordle.terminal.tiles import (
    TILE_1X1,
    TILE_3X1,
    TILE_3X1_TOUCHING,
    TileSize,
    clue_row,
)

_TILE_SIZES = (TILE_3X1, TILE_3X1_TOUCHING, TILE_1X1._replace(columns=2), TILE_1X1)
_GAP = 3  # This many columns separate one board from the next.
_SOLVER_GAP = 5
_INDENT = "  "
_PAGE_LINES = 21  # With a line or two after it, a page of this length fills a standard terminal.
_MAX_WORDS_NAMED = 100  # A longer list is left out, because a part of it would say nothing.
_NOTABLE_CHANCE = 0.01
_MAX_GROUPS_DRAWN = 4
_MAX_LINES_OF_OTHER_GROUPS = 2
_GOOD_SKILL = 85  # From this up, the score is green.
_POOR_SKILL = 60  # Below this, the score is bold.


def review_summary(
    review: Review,
    rules: Rules,
    game: Game,
    style: Style,
    columns: int,
    selected: int | None = None,
) -> list[str]:
    """Return the first page. `selected` marks a guess."""
    par = _par_remark(game)
    if style.screen_reader:
        return _spoken_summary(review, rules, par, style) + _offers(review, rules)
    verdict = "   ".join(style.bold(part) for part in _verdict(review, rules))
    sentences = [par, _solvers_result(review, rules)]
    room = columns - len(_INDENT)
    lines = _table_with_solver(review, rules, style, room)
    if lines is None:
        lines = _players_table(review, rules, style, TILE_1X1)
        sentences.append(_solvers_game(review, rules))
    if block_width(lines) > room:
        lines = _players_table(review, rules, style, size=None)
    heading = [verdict, *wrap_all([sentence for sentence in sentences if sentence], columns)]

    header, *rows = lines
    entries = []
    for index, row in enumerate(rows):
        pointer = style.bold(style.graphics("› ")) if index == selected else _INDENT
        # The solver's game may have more rows than the player's.
        text = comments.turn_comment(review.turns[index], rules) if review.turns[index:] else ""
        comment_lines = wrap(text, room) if text else []
        entries.append([pointer + row, *(_INDENT + line for line in comment_lines)])

    if rules.adversary:
        footnote = _("Left: the common words that still fit. Skill runs from 0 to 99.")
    else:
        footnote = _("Left: the common words that still fit. Skill and luck run from 0 to 99.")
    offer = wrap_all(_offers(review, rules), columns)
    footnote_lines = [*(style.faint(line) for line in wrap(footnote, columns)), *offer]
    header_lines = [_INDENT + style.faint(header)]
    # Rows of tiles look better apart, but the whole page matters more in a window of 24 lines.
    for gap in (1, 0):
        page = stack([heading, header_lines + stack(entries, gap), footnote_lines])
        if len(page) <= _PAGE_LINES:
            return page
    return heading + header_lines + stack(entries, gap=0) + offer


def _par_remark(game: Game) -> str:
    if hint_count(game):
        return _("You had help, which the scores and chances do not allow for.")
    par = par_of_game(game)
    return "" if par is None else par_sentence(par, result_of(game))


def _offers(review: Review, rules: Rules) -> list[str]:
    return [train_offer()] if review.grade.mistakes and rules.boards == 1 else []


def turn_details(review: Review, index: int, rules: Rules, style: Style, columns: int) -> list[str]:
    """Return everything about one guess."""
    turn = review.turns[index]
    word = rules.alphabet.upper(turn.guess)
    heading = _("Guess {number}: {word}").format(number=index + 1, word=word)
    scores = [f"{_skill_text(turn.skill)}. {comments.skill_details(turn, rules)}"]
    if not rules.adversary:
        scores.append(f"{_luck_text(turn.luck_score)}. {comments.luck_details(turn, rules)}")
    sections = [
        [style.bold(heading), *_board_rows(turn, rules, style, columns)],
        wrap_all(scores, columns),
        words_left(turn.words, rules, columns),
    ]
    # The groups matter only if there are words to tell apart, and a try in which to do it.
    if turn.word_count > 2 and rules.allows(index + 2):
        choices = [turn.played] if turn.better is None else [turn.played, turn.better]
        sections += [choice_details(choice, rules, style, columns) for choice in choices]
    return stack(sections, gap=0 if style.screen_reader else 1)


def words_left(boards: Mapping[int, Mapping[str, float]], rules: Rules, columns: int) -> list[str]:
    """List the words that a guess had to choose from, with their chances of being the answer."""
    paragraphs = []
    for number, chances in boards.items():
        count = len(chances)
        message = ngettext(
            "Before it, {count} word was left.", "Before it, {count} words were left.", count
        )
        sentences = [board_prefix(number, rules) + format_with_count(message, count)]
        words_by_chance: dict[str, list[str]] = {}
        for word, chance in chances.items():
            words_by_chance.setdefault(comments.percent(chance), []).append(word)
        if count <= _MAX_WORDS_NAMED // len(boards):
            for label, words in words_by_chance.items():
                message = (
                    _("{chance}: {words}.") if len(words) == 1 else _("{chance} each: {words}.")
                )
                names = rules.alphabet.upper(" ".join(words))
                sentences.append(
                    names if rules.adversary else message.format(chance=label, words=names)
                )
            if (rest := 1 - sum(chances.values())) >= _NOTABLE_CHANCE:
                sentences.append(
                    _("Unlikely words: {chance}.").format(chance=comments.percent(rest))
                )
        paragraphs.append(" ".join(sentences))
    return wrap_all(paragraphs, columns)


def choice_details(choice: Choice, rules: Rules, style: Style, columns: int) -> list[str]:
    """Say what a guess does to the words that are left. On one board, show its groups too."""
    lines = wrap_all(comments.explain(choice, rules), columns)
    if len(choice.boards) == 1:
        [board] = choice.boards.values()
        lines += _group_rows(board, rules, style, columns)
    return lines


def _group_rows(board: Grouping, rules: Rules, style: Style, columns: int) -> list[str]:
    """Show the largest groups with their colours, and then the start of the others."""
    upper = rules.alphabet.upper
    lines = []
    for group in board.groups[:_MAX_GROUPS_DRAWN]:
        start = f"{_INDENT}{clue_row(group.clue, rules.alphabet, style)} {len(group.words):>4}  "
        room = columns if style.screen_reader else columns - width(start)
        [words] = wrap(upper(" ".join(group.words[:_MAX_WORDS_NAMED])), room, 1, " ...")
        lines.append(start + words)
    others = board.groups[_MAX_GROUPS_DRAWN:]
    if 0 < sum(len(group.words) for group in others) <= _MAX_WORDS_NAMED:
        words = upper(", ".join(" ".join(group.words) for group in others))
        text = _("Other groups: {words}").format(words=words)
        parts = wrap(text, columns - len(_INDENT), _MAX_LINES_OF_OTHER_GROUPS, " ...")
        lines += [_INDENT + part for part in parts]
    return lines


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


def _solvers_game(review: Review, rules: Rules) -> str:
    words = rules.alphabet.upper(" ".join(review.own_game))
    return _("The solver's game: {words}.").format(words=words)


def _spoken_summary(review: Review, rules: Rules, par: str, style: Style) -> list[str]:
    lines = [comments.join_sentences(". ".join(_verdict(review, rules)) + ".", par)]
    for turn in review.turns:
        lines += _board_rows(turn, rules, style, columns=0)
        figures = [_skill_text(turn.skill)]
        if not rules.adversary:
            figures.append(_luck_text(turn.luck_score))
        if left := turn.odds.left:
            message = ngettext("{count} word left", "{count} words left", left)
            figures.append(format_with_count(message, left))
        sentences = ". ".join(figures) + "."
        lines.append(comments.join_sentences(sentences, comments.turn_comment(turn, rules)))
    return [*lines, _solvers_result(review, rules), _solvers_game(review, rules)]


def _table_with_solver(
    review: Review, rules: Rules, style: Style, columns: int
) -> list[str] | None:
    """Return a header and rows with the solver's game beside the player's, if there is room."""
    own_words = [rules.alphabet.upper(guess) for guess in review.own_game]
    own_clues = clues_for_answer(review.own_game[-1], review.own_game)
    for size in _TILE_SIZES:
        players_table = _players_table(review, rules, style, size)
        own_tiles = [clue_row(clue, rules.alphabet, style, size) for clue in own_clues]
        may_have_tiles = rules.boards == 1 and size.has_room_for_brackets
        for own_rows in [own_tiles, own_words] if may_have_tiles else [own_words]:
            lines = side_by_side([players_table, [_("Solver"), *own_rows]], _SOLVER_GAP)
            if block_width(lines) <= columns:
                return lines
    return None


def _players_table(review: Review, rules: Rules, style: Style, size: TileSize | None) -> list[str]:
    """Return a header, and a row for each guess with its figures, and with tiles of this size."""
    # Translators: "Left" heads a narrow column with the number of words that remain.
    rows = [[_("Left"), _("Skill"), _("Luck")]]
    for turn in review.turns:
        left = format_number(turn.odds.left) if turn.odds.left else ""
        rows.append([left, _coloured_skill(turn.skill, style), str(turn.luck_score)])
    if rules.adversary:  # Its colours are not a matter of chance.
        rows = [row[:-1] for row in rows]

    blocks = []
    # Without colour, the smallest tiles do not show the absent letters.
    if size is None or not (style.has_colour or size.has_room_for_brackets):
        blocks.append(["", *(rules.alphabet.upper(turn.guess) for turn in review.turns)])
    if size is not None:
        boards = []
        for index in range(rules.boards):
            clues = [clue for turn in review.turns if (clue := turn.clues[index])]
            title = _("You") if rules.boards == 1 else str(index + 1)
            boards.append([title, *(clue_row(clue, rules.alphabet, style, size) for clue in clues)])
        blocks.append(side_by_side(boards, gap=size.columns))
    return side_by_side([*blocks, table(rows, right_aligned=(0, 1, 2))], gap=2)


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
