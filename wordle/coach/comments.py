"""What a review says about a guess. `comment` and `explain` need nothing of the real answer."""

from wordle.core.rules import Rules
from wordle.core.translation import _, ngettext
from wordle.core.wording import (
    board_prefix,
    format_decimal,
    format_number,
    format_with_count,
    known_clue_text,
)
from wordle.solver.advice import GREAT_SKILL, Choice, Mistake, Turn, Verdict, added_risk

_VERY_LUCKY = 85  # From this score up, the colours are called lucky.
_VERY_UNLUCKY = 15  # From this score down, they are called unlucky.
# A win is called certain above this chance. What is missing from 1 is due to very rare words.
_CERTAIN_WIN = 0.995
_NOTABLE_RISK = 0.02  # A smaller loss in the chance of winning gets no comment.
_FOREGONE_CHANCE = 0.9  # A winning guess that was likelier than this gets no comment.
_HALF_A_PERCENT = 0.005


def percent(chance: float) -> str:
    """Format a chance. One that is merely small is not shown as 0%, as if it were impossible."""
    return "<1%" if 0 < chance < _HALF_A_PERCENT else f"{chance:.0%}"


def join_sentences(*sentences: str) -> str:
    """Join sentences with spaces, and leave out any that are empty."""
    return " ".join(sentence for sentence in sentences if sentence)


def comment(verdict: Verdict, rules: Rules, hides_word: bool = False) -> str:
    """Say which word was better and why, or nothing if the guess was nearly as good as any."""
    if verdict.reason is None or verdict.better is None:
        return _("Only a rare word was clearly better.") if verdict.skill < GREAT_SKILL else ""
    played, better = verdict.played, verdict.better
    word = _("Another word") if hides_word else rules.alphabet.upper(better.word)
    risk = _risk_sentence(played, better)
    match verdict.reason:
        case Mistake.IGNORED_CLUE if verdict.ignored:
            known = _("You knew that {clue}.").format(clue=known_clue_text(verdict.ignored, rules))
            return join_sentences(known, _compare_chances(played, better, word, rules))
        case Mistake.LESS_LIKELY:
            return _compare_chances(played, better, word, rules)
        case Mistake.NOTHING_NEW:
            return _("This revealed nothing. {word} was better.").format(word=word)
        case Mistake.RISKY:
            message = _("{word} was safer: it wins {theirs} of games from here, against {yours}.")
            theirs, yours = (percent(each.win_chance or 0) for each in (better, played))
            return message.format(word=word, theirs=theirs, yours=yours)
        case Mistake.HARD_GROUPS:
            message = _("{word} was better: the words that it leaves are easier to tell apart.")
            return join_sentences(message.format(word=word), risk)
    trap = _("This tries similar words one by one.") if verdict.reason is Mistake.TRAP else ""
    return join_sentences(trap, _compare_words_left(played, better, word, rules), risk)


def turn_comment(turn: Turn, rules: Rules) -> str:
    """Say the one or two things about a guess of a finished game that are most worth knowing."""
    judgement = comment(turn, rules)
    if rules.boards == 1 and turn.odds.left == 0:
        chance = turn.played.boards[1].chance
        if judgement:
            gamble = _("A gamble at {chance}, and it paid off.").format(chance=percent(chance))
            return join_sentences(gamble, judgement)
        return _chance_sentence(turn.played, rules) if chance < _FOREGONE_CHANCE else ""
    if turn.only_unlikely_left and turn.odds.left:
        return join_sentences(judgement, _("Only unlikely words were left."))
    if judgement:
        return judgement
    if turn.luck_score >= _VERY_LUCKY:
        return _("Lucky colours.")
    return _("Unlucky colours.") if turn.luck_score <= _VERY_UNLUCKY else ""


def explain(choice: Choice, rules: Rules) -> list[str]:
    """Say, for each unsolved board, what a guess does to the words that are left."""
    sentences = []
    for number, board in choice.boards.items():
        message = ngettext(
            "{word} makes {count} group, the largest of {largest}.",
            "{word} makes {count} groups, the largest of {largest}.",
            len(board.groups),
        )
        word = rules.alphabet.upper(choice.word)
        largest = format_number(len(board.groups[0].words))
        parts = [format_with_count(message, len(board.groups), word=word, largest=largest)]
        if not rules.adversary:
            parts.append(
                _("It leaves {mean} on average.").format(mean=format_decimal(board.mean_left))
            )
        if board.chance >= _HALF_A_PERCENT and not rules.adversary:
            parts.append(
                _("It is right {chance} of the time.").format(chance=percent(board.chance))
            )
        sentences.append(board_prefix(number, rules) + join_sentences(*parts))
    return sentences


def skill_details(verdict: Verdict, rules: Rules) -> str:
    """Explain the skill of a guess."""
    if verdict.better is None:
        return _("The solver found nothing better.")
    upper = rules.alphabet.upper
    if verdict.best == verdict.recommended:
        message = _("The best guess was {word}.")
    else:
        message = _("The best guess was {word}, a rare word.")
    sentences = [message.format(word=upper(verdict.best))]
    if verdict.risk and verdict.played.win_chance is not None:
        yours = verdict.played.win_chance
        message = _("It wins {best} of games from here, and your guess {yours}.")
        sentences.append(message.format(best=percent(yours + verdict.risk), yours=percent(yours)))
    if verdict.cost:
        message = _("On average, your guess takes {cost} guesses more.")
        sentences.append(message.format(cost=format_decimal(verdict.cost, 2)))
    if verdict.skill >= GREAT_SKILL:
        sentences.append(_("That is too little to matter."))
    return join_sentences(*sentences, comment(verdict, rules))


def luck_details(turn: Turn, rules: Rules) -> str:
    """Explain the luck of a guess, with the chances from which its score is calculated."""
    odds = turn.odds
    if rules.boards == 1 and odds.left == 0:
        return _chance_sentence(turn.played, rules)
    message = ngettext("It left {count} word.", "It left {count} words.", odds.left)
    chances = _("The chance of leaving fewer was {fewer}, and of leaving more {more}.")
    return join_sentences(
        format_with_count(message, odds.left),
        chances.format(fewer=percent(odds.fewer), more=percent(odds.more)),
    )


def _chance_sentence(choice: Choice, rules: Rules) -> str:
    message = _("The chance that {word} was the answer was {chance}.")
    word = rules.alphabet.upper(choice.word)
    return message.format(word=word, chance=percent(choice.boards[1].chance))


def _compare_chances(played: Choice, better: Choice, word: str, rules: Rules) -> str:
    number = max(played.boards, key=lambda n: better.boards[n].chance - played.boards[n].chance)
    if rules.boards == 1:
        message = _("{word} was likelier: {theirs} against {yours}.")
    else:
        message = _("{word} was likelier to solve board {board}: {theirs} against {yours}.")
    return message.format(
        word=word,
        board=number,
        theirs=percent(better.boards[number].chance),
        yours=percent(played.boards[number].chance),
    )


def _compare_words_left(played: Choice, better: Choice, word: str, rules: Rules) -> str:
    number = max(
        played.boards, key=lambda n: played.boards[n].mean_left - better.boards[n].mean_left
    )
    if rules.adversary:
        message = _("{word} was better. Words left: {theirs} against {yours}.")
    elif rules.boards == 1:
        message = _("{word} was better: it leaves {theirs} words on average, against {yours}.")
    else:
        message = _(
            "{word} was better: it leaves {theirs} words on average on board {board}, "
            "against {yours}."
        )
    places = 0 if rules.adversary else 1
    return message.format(
        word=word,
        board=number,
        theirs=format_decimal(better.boards[number].mean_left, places),
        yours=format_decimal(played.boards[number].mean_left, places),
    )


def _risk_sentence(played: Choice, better: Choice) -> str:
    risk = added_risk(played, better)
    if risk < _NOTABLE_RISK or better.win_chance is None:
        return ""
    if better.win_chance >= _CERTAIN_WIN:
        return _("You gave up a certain win.")
    message = _("You cut your chance of winning from {best} to {yours}.")
    return message.format(best=percent(better.win_chance), yours=percent(better.win_chance - risk))
