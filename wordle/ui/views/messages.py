"""The sentences that a game says, both on the live screen and in line mode."""

from collections.abc import Iterable
from datetime import timedelta
from math import ceil
from typing import TYPE_CHECKING

from wordle.core.alphabet import Alphabet
from wordle.core.constraints import Constraints, constraints_from_clues, find_violation
from wordle.core.game import Game, LetterHint, known_letters
from wordle.core.picks import ListProgress
from wordle.core.record import GameKind, GameRecord
from wordle.core.rules import Rules, Strictness
from wordle.core.scoring import Clues, exact_counts, is_solved
from wordle.core.share import puzzle_name
from wordle.core.stats import counts_as_daily
from wordle.core.translation import N_, _, ngettext
from wordle.core.wording import (
    daily_command,
    format_number,
    format_with_count,
    known_clue_text,
    letter_count_text,
    mode_name,
    ordinal,
)
from wordle.ui.views.tiles import spoken_marks, spoken_word

if TYPE_CHECKING:
    from wordle.core.advice import Hint
    from wordle.core.spelling import SpellingWord

NOT_SAVED = N_("Not saved!")
NOTHING_TO_GIVE_UP = N_("There is nothing to give up before the first guess.")
THINKING = N_("Thinking")

# The praise for a win, by the number of guesses beyond the fewest possible.
_PRAISE = (
    N_("Unbelievable!"),
    N_("Brilliant!"),
    N_("Excellent!"),
    N_("Well played!"),
    N_("Nicely done!"),
)
_KIND_NAMES = {
    GameKind.DAILY: N_("Daily"),
    GameKind.CHALLENGE: N_("Challenge"),
    GameKind.RANDOM: N_("Game"),
}
_MODE_RULES = {
    Strictness.HARD: N_("Hard mode: use every letter found, and keep placed ones in place."),
    Strictness.STRICT: N_("Strict mode: each guess must fit every clue so far."),
}
_MAX_CODE_IN_TITLE = 14
_MAX_MISSED_WORDS_NAMED = 30


def game_title(
    record: GameRecord, list_progress: ListProgress | None = None, short: bool = False
) -> str:
    """Describe a game, as in "Daily 2026-03-14, hard mode". A `short` title omits a long code."""
    game = record.game
    rules = game.rules
    if record.kind is GameKind.ADVERSARY:
        parts = [_("Against the adversary")]
    elif (
        short and record.kind is not GameKind.DAILY and len(puzzle_name(game)) > _MAX_CODE_IN_TITLE
    ):
        parts = [_(_KIND_NAMES[record.kind])]
    else:
        parts = [f"{_(_KIND_NAMES[record.kind])} {puzzle_name(game)}"]

    if short and rules.boards > 1:
        parts.append(
            format_with_count(
                ngettext("{count} board", "{count} boards", rules.boards), rules.boards
            )
        )
    if rules.strictness:
        parts.append(mode_name(rules.strictness))
    if game.puzzle.day and not counts_as_daily(game.puzzle.day, record.begun):
        parts.append(_("counts as practice"))
    if record.replay:
        parts.append(_("replay"))
    if list_progress is not None:
        played = format_number(len(list_progress.played))
        parts.append(
            _("{number} of {total}").format(number=played, total=format_number(list_progress.size))
        )
    return ", ".join(parts)


def rules_in_words(rules: Rules) -> list[str]:
    """State the goal of the game, and any mode that it is in."""
    if rules.tries is None:
        goal = _("Corner the {length}-letter word. It dodges each guess, but tries are unlimited.")
    elif rules.boards > 1:
        goal = _("Find {boards} words of {length} letters at once, in {tries}.")
    else:
        goal = _("Find the {length}-letter word in {tries}.")
    tries = rules.tries or 0
    tries_text = format_with_count(ngettext("{count} try", "{count} tries", tries), tries)
    sentences = [goal.format(length=rules.length, boards=rules.boards, tries=tries_text)]
    if rules.strictness:
        sentences.append(_(_MODE_RULES[rules.strictness]))
    return sentences


def spelling_clue(word: "SpellingWord") -> str:
    """Return the clue to a spelling word."""
    return _("Clue: {clue}").format(clue=word.clue) if word.clue else _("This word has no clue.")


def spelling_prompt(word: "SpellingWord", for_screen_reader: bool) -> list[str]:
    """Introduce a spelling word in line mode, with its clue and its shape."""
    length = len(word.tiles)
    letters = format_with_count(ngettext("{count} letter", "{count} letters", length), length)
    if not for_screen_reader:
        shape = "".join(word.punctuation.get(n, "") + "_" for n in range(length))
        return [spelling_clue(word), f"{shape}{word.punctuation.get(length, '')}  ({letters})"]
    names = {" ": _("a space"), "-": _("a hyphen"), ".": _("a full stop")}
    parts = [letters]
    for position, text in word.punctuation.items():
        name = names.get(text[0], _("an apostrophe") if text[0] in "'’ʼ" else names["-"])
        parts.append(_("{mark} after letter {number}").format(mark=name, number=position))
    return [spelling_clue(word), ", ".join(parts) + "."]


# During a game


def after_guess(game: Game) -> str:
    """Say what the tiles do not show plainly, or return an empty string."""
    return f"{_repeated_letter_note(game)} {adversary_status(game)}".strip()


def adversary_status(game: Game) -> str:
    """Say how many words the adversary holds, or return an empty string in any other game."""
    count = len(game.puzzle.held)
    if count == 0 or game.over:
        return ""
    text = ngettext(
        "The adversary holds {count} word.", "The adversary holds {count} words.", count
    )
    return format_with_count(text, count)


def contradiction_note(guess: str, clues: Clues, rules: Rules) -> str:
    """Say which clue a complete guess contradicts, or return an empty string."""
    violation = find_violation(guess, constraints_from_clues(clues))
    if violation is None:
        return ""
    return _("This cannot be the answer: {clue}.").format(clue=known_clue_text(violation, rules))


def resumed(game: Game) -> str:
    """Say that an earlier game is being continued."""
    return _("Resumed, with {tries_left}.").format(tries_left=_tries_left(game))


def solver_hint(hint: "Hint", letter_key: str) -> str:
    """Give the solver's hint. `letter_key` is what the player types to be given a letter."""
    total = sum(count or 0 for count in hint.remaining)
    if total == 0:
        return _("No word that the solver knows fits. {key} shows a letter.").format(key=letter_key)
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
        return _("Try {word}").format(word=word) + f". {remaining}."
    return f"{remaining}. " + _("Again for a guess, {key} for a letter.").format(key=letter_key)


def words_remain(count: int) -> str:
    """Return a phrase such as "9 words remain"."""
    return format_with_count(ngettext("{count} word remains", "{count} words remain", count), count)


def familiar_count(count: int) -> str:
    """Return a phrase such as "6 familiar", for how many of the words most people know."""
    return format_with_count(ngettext("{count} familiar", "{count} familiar", count), count)


def letter_hint(game: Game, hint: LetterHint | None) -> str:
    """Say which letter is given away, or why none is."""
    if hint is None:
        if len(game.puzzle.held) > 1:
            return _("The adversary has settled on no new letter.")
        return _("You have every letter.")
    if game.rules.boards > 1:
        text = _("The {nth} letter of board {board} is {letter}.")
    else:
        text = _("The {nth} letter is {letter}.")
    letter = game.rules.alphabet.upper(hint.letter)
    return text.format(nth=ordinal(hint.position + 1), board=hint.board + 1, letter=letter)


def _tries_left(game: Game) -> str:
    left = game.rules.tries_left(len(game.guesses))
    if left is None:
        return _("no limit on tries")
    return format_with_count(ngettext("{count} try left", "{count} tries left", left), left)


def _repeated_letter_note(game: Game) -> str:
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


def outcome(record: GameRecord) -> str:
    """Say how a finished game ended, and what its answers were."""
    game = record.game
    rules = game.rules
    words = ", ".join(record.spelled_answers)
    if record.kind is not GameKind.SPELLING:  # There the capitals are part of the lesson.
        words = rules.alphabet.upper(words)

    if game.won:
        spare_guesses = min(game.won_in - rules.boards, len(_PRAISE) - 1)
        praise = _("Just in time!") if game.won_in == rules.tries else _(_PRAISE[spare_guesses])
        score = f"{game.won_in}/{rules.tries}" if rules.tries else str(game.won_in)
        return praise + " " + _("You got {words} in {score}.").format(words=words, score=score)

    reason = _("Given up.") if game.given_up else _("Out of tries.")
    other_words = len(game.puzzle.held[1:])
    if other_words:
        reveal = ngettext(
            "The adversary held {words} and {count} more word.",
            "The adversary held {words} and {count} more words.",
            other_words,
        )
    elif rules.boards > 1:
        reveal = _("The words were {words}.")
    else:
        reveal = _("The word was {words}.")
    return f"{reason} {format_with_count(reveal, other_words, words=words)}"


def meaning_line(word: str, meaning: str, alphabet: Alphabet) -> str:
    """Return a word with its definition."""
    return f"{alphabet.upper(word)}: {meaning}"


def end_of_list(size: int, missed_words: list[str]) -> str:
    """Say that every word of the player's list has been played, and which ones were missed."""
    if not missed_words:
        return _("That was the whole list of {total}, and you found every word.").format(
            total=format_number(size)
        )
    words = ", ".join(missed_words[:_MAX_MISSED_WORDS_NAMED])
    if len(missed_words) > _MAX_MISSED_WORDS_NAMED:
        words += ", ..."
    return _("That was the whole list of {total}. Missed: {words}.").format(
        total=format_number(size), words=words
    )


def next_daily(wait: timedelta, rules: Rules) -> str:
    """Say when the next daily comes, or that it is already there."""
    if not wait:
        return _("Today's word is waiting: {command}").format(command=daily_command(rules))
    hours, minutes = divmod(ceil(wait.total_seconds() / 60), 60)
    return _("Next word in {hours} h {minutes} min.").format(hours=hours, minutes=minutes)


# The board in sentences, for a screen reader


def spoken_turn(game: Game, turn: int) -> list[str]:
    """Say what one guess got on each board that was still open."""
    alphabet = game.rules.alphabet
    word = spoken_word(game.guesses[turn], alphabet)
    if game.rules.boards == 1:
        return [f"{word}: {spoken_marks(game.clues[turn], alphabet)}."]
    lines = []
    for number, clues in enumerate(game.boards, 1):
        if turn < len(clues):
            result = _("solved") if clues[turn].solved else spoken_marks(clues[turn], alphabet)
            lines.append(
                _("{word}, board {board}: {result}.").format(word=word, board=number, result=result)
            )
    return lines


def known_facts(game: Game) -> list[str]:
    """Say everything that the clues reveal, with a sentence for each kind of fact."""
    alphabet = game.rules.alphabet
    lines = []
    for board, clues in enumerate(game.boards):
        if game.rules.boards > 1:
            heading = _("Board {board} is solved.") if is_solved(clues) else _("Board {board}:")
            lines.append(heading.format(board=board + 1))
        if not is_solved(clues):
            lines += _board_facts(
                constraints_from_clues(clues), known_letters(game, board), alphabet
            )

    untried = set(alphabet.letters).difference(*game.guesses)
    if untried:
        lines.append(_("Not tried: {letters}.").format(letters=_list_letters(untried, alphabet)))
    if adversary_status(game):
        lines.append(adversary_status(game))
    lines.append(f"{_tries_left(game).capitalize()}.")
    return lines


def _board_facts(constraints: Constraints, placed: dict[int, str], alphabet: Alphabet) -> list[str]:
    lines = []
    if placed:
        phrases = [
            _("{letter} is {nth}").format(letter=alphabet.upper(letter), nth=ordinal(position + 1))
            for position, letter in sorted(placed.items())
        ]
        lines.append(_("In place: {letters}.").format(letters=", ".join(phrases)))

    for letter, count in constraints.min_counts:
        if count <= list(placed.values()).count(letter):
            continue
        wrong_places = [ordinal(n + 1) for n, other in constraints.misplaced if other == letter]
        if count > 1:
            text = _("{letter} is in the word at least {count} times, but not {nth}.")
        else:
            text = _("{letter} is in the word, but not {nth}.")
        places = _(" or ").join(wrong_places)
        lines.append(text.format(letter=alphabet.upper(letter), count=count, nth=places))

    absent = [letter for letter, count in constraints.max_counts if count == 0]
    if absent:
        lines.append(_("Absent: {letters}.").format(letters=_list_letters(absent, alphabet)))
    return lines


def _list_letters(letters: Iterable[str], alphabet: Alphabet) -> str:
    return alphabet.upper(", ".join(sorted(letters, key=alphabet.number)))
