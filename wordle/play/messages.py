"""The sentences that a game says, both on the live screen and in line mode."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from wordle.core.alphabet import Alphabet
from wordle.core.constraints import Constraints, constraints_from_clues, find_violation
from wordle.core.game import Game, LetterHint, known_letters
from wordle.core.rules import Rules, Strictness
from wordle.core.scoring import Clues, exact_counts, is_solved
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import (
    familiar_count,
    format_number,
    format_with_count,
    known_clue_text,
    letter_count_text,
    ordinal,
    words_remain,
)

if TYPE_CHECKING:
    from wordle.solver.advice import Hint


# The praise for a win, by the number of wrong guesses. The last is also used for any more.
_PRAISE = (
    N_("Unbelievable!"),
    N_("Brilliant!"),
    N_("Excellent!"),
    N_("Well played!"),
    N_("Nicely done!"),
)
_MODE_RULES = {
    Strictness.HARD: N_("Hard mode: use every letter found, and keep placed ones in place."),
    Strictness.STRICT: N_("Strict mode: each guess must fit every clue so far."),
}
_MAX_MISSED_WORDS_NAMED = 30  # A longer list would push the stats off the screen.


def goal(rules: Rules) -> str:
    """State the goal of a game with a limit on its tries."""
    if rules.boards > 1:
        message = _("Find {boards} words of {length} letters at once, in {tries}.")
    else:
        message = _("Find the {length}-letter word in {tries}.")
    tries = rules.tries or 0
    tries_text = format_with_count(ngettext("{count} try", "{count} tries", tries), tries)
    return message.format(length=rules.length, boards=rules.boards, tries=tries_text)


def strictness_rule(rules: Rules) -> list[str]:
    """Return the sentence that explains hard or strict mode, if the game is in either."""
    return [_(_MODE_RULES[rules.strictness])] if rules.strictness else []


# During a game


def give_up_question() -> str:
    """Ask for the key that confirms giving up."""
    return _("Give up? Press Y to confirm, or any other key to play on.")


def contradiction_warning(guess: str, clues: Clues, rules: Rules) -> str:
    """Say which clue a complete guess contradicts, or return an empty string."""
    violation = find_violation(guess, constraints_from_clues(clues))
    if violation is None:
        return ""
    message = _("This cannot be the answer: {clue}.")
    return message.format(clue=known_clue_text(violation, rules))


def resumed(game: Game) -> str:
    """Say that an earlier game is being continued."""
    return _("Resumed, with {tries_left}.").format(tries_left=_tries_left(game))


def solver_hint(hint: "Hint", letter_key: str) -> str:
    """Give the solver's hint. `letter_key` is what the player types to be given a letter."""
    total = sum(count for count in hint.remaining if count is not None)
    if total == 0:
        message = _("No word that the solver knows fits. {key} shows a letter.")
        return message.format(key=letter_key)
    if len(hint.remaining) > 1:
        counts = [
            _("solved") if count is None else format_number(count) for count in hint.remaining
        ]
        remaining = _("Words left: {counts}").format(counts=" / ".join(counts))
    else:
        remaining = words_remain(total)
    if hint.familiar < total:
        remaining += ", " + familiar_count(hint.familiar)
    if hint.guess is not None:
        word = hint.game.rules.alphabet.upper(hint.guess)
        suggestion = _("Try {word}").format(word=word)
        return f"{suggestion}. {remaining}."
    more_help = _("Ask again for a guess, or {key} for a letter.").format(key=letter_key)
    return f"{remaining}. {more_help}"


def letter_hint(game: Game, hint: LetterHint | None) -> str:
    """Say which letter is given away, or why none is."""
    if hint is None:
        return _("You have every letter.")
    if game.rules.boards > 1:
        message = _("The {nth} letter of board {board} is {letter}.")
    else:
        message = _("The {nth} letter is {letter}.")
    letter = game.rules.alphabet.upper(hint.letter)
    return message.format(nth=ordinal(hint.position + 1), board=hint.board + 1, letter=letter)


def _tries_left(game: Game) -> str:
    left = game.rules.tries_left(len(game.guesses))
    if left is None:
        return _("no limit on tries")
    return format_with_count(ngettext("{count} try left", "{count} tries left", left), left)


def repeated_letters(game: Game) -> str:
    """Explain why a letter is grey beside a coloured copy of itself."""
    if not game.guesses or game.rules.boards > 1:
        return ""
    upper = game.rules.alphabet.upper
    counts = exact_counts(game.clues[-1])
    phrases = [letter_count_text(count, upper(letter)) for letter, count in counts.items()]
    if not phrases:
        return ""
    return _("The word has only {letters}.").format(letters=_(" and ").join(phrases))


# After a game


def outcome(game: Game, words: str) -> str:
    """Say how a finished game ended. `words` is its answers, as they should be shown."""
    rules = game.rules
    if game.won:
        score = f"{game.won_in}/{rules.tries}" if rules.tries else str(game.won_in)
        result = _("You got {words} in {score}.").format(words=words, score=score)
        return f"{_praise(game)} {result}"
    reason = _("Given up.") if game.given_up else _("Out of tries.")
    reveal = _("The words were {words}.") if rules.boards > 1 else _("The word was {words}.")
    return f"{reason} {reveal.format(words=words)}"


def _praise(game: Game) -> str:
    if game.won_in == game.rules.tries:
        return _("Just in time!")
    # A perfect game takes one guess for each board.
    wrong_guesses = game.won_in - game.rules.boards
    mildest = len(_PRAISE) - 1
    return _(_PRAISE[min(wrong_guesses, mildest)])


def end_of_list(size: int, missed_words: list[str]) -> str:
    """Say that every word of the player's list has been played, and which ones were missed."""
    total = format_number(size)
    if not missed_words:
        message = _("That was the whole list of {total}, and you found every word.")
        return message.format(total=total)
    words = ", ".join(missed_words[:_MAX_MISSED_WORDS_NAMED])
    if len(missed_words) > _MAX_MISSED_WORDS_NAMED:
        words += ", ..."
    message = _("That was the whole list of {total}. Missed: {words}.")
    return message.format(total=total, words=words)


# The board in sentences, for a screen reader


def known_facts(game: Game, status: str) -> list[str]:
    """Say what the clues reveal about each letter, followed by any status and the tries left."""
    alphabet = game.rules.alphabet
    lines = []
    for board, clues in enumerate(game.boards):
        if game.rules.boards > 1:
            heading = _("Board {board} is solved.") if is_solved(clues) else _("Board {board}:")
            lines.append(heading.format(board=board + 1))
        if not is_solved(clues):
            constraints = constraints_from_clues(clues)
            lines += _board_facts(constraints, known_letters(game, board), alphabet)

    untried = set(alphabet.letters).difference(*game.guesses)
    if untried:
        lines.append(_("Not tried: {letters}.").format(letters=_list_letters(untried, alphabet)))
    if status:
        lines.append(status)
    # Capitalising the whole phrase would put the rest in lower case, even a German noun.
    tries_left = _tries_left(game)
    lines.append(tries_left[:1].capitalize() + tries_left[1:] + ".")
    return lines


def _board_facts(constraints: Constraints, placed: dict[int, str], alphabet: Alphabet) -> list[str]:
    """Say what is known about one board. `placed` has the letters whose positions are known."""
    lines = []
    if placed:
        phrases = [
            _("{letter} is {nth}").format(letter=alphabet.upper(letter), nth=ordinal(position + 1))
            for position, letter in sorted(placed.items())
        ]
        lines.append(_("In place: {letters}.").format(letters=", ".join(phrases)))

    for letter, count in constraints.min_counts:
        placed_count = list(placed.values()).count(letter)
        if placed_count >= count:
            continue
        wrong_places = [
            ordinal(position + 1)
            for position, misplaced_letter in constraints.misplaced
            if misplaced_letter == letter
        ]
        if count > 1:
            message = _("{letter} is in the word at least {count} times, but not {nth}.")
        else:
            message = _("{letter} is in the word, but not {nth}.")
        places = _(" or ").join(wrong_places)
        lines.append(message.format(letter=alphabet.upper(letter), count=count, nth=places))

    absent = [letter for letter, count in constraints.max_counts if count == 0]
    if absent:
        lines.append(_("Absent: {letters}.").format(letters=_list_letters(absent, alphabet)))
    return lines


def _list_letters(letters: Iterable[str], alphabet: Alphabet) -> str:
    return alphabet.upper(", ".join(sorted(letters, key=alphabet.number)))
