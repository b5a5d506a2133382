"""What the game says, on the live screen and in line mode."""

from datetime import timedelta
from math import ceil

from wordle.core.alphabet import Alphabet
from wordle.core.game import Game
from wordle.core.hints import Hint
from wordle.core.picks import ListProgress
from wordle.core.record import GameKind, GameRecord
from wordle.core.rules import Rules, Strictness
from wordle.core.scoring import exact_counts
from wordle.core.share import game_name
from wordle.core.stats import counts_as_daily
from wordle.core.wording import daily_command, letter_count_text, ordinal, plural, word_was

NOT_SAVED = "Not saved!"
NOTHING_TO_GIVE_UP = "There is nothing to give up before the first guess."
_PRAISE = ("Unbelievable!", "Brilliant!", "Excellent!", "Well played!", "Nicely done!")
_KINDS = {GameKind.DAILY: "Daily", GameKind.CHALLENGE: "Challenge", GameKind.RANDOM: "Game"}
_MODES = {
    Strictness.HARD: "Hard mode: use every letter found, and keep placed ones in place.",
    Strictness.STRICT: "Strict mode: each guess must fit every clue so far.",
}
_NAMED = 30  # Of a list's missed words.


def title(record: GameRecord, list_progress: ListProgress | None = None) -> str:
    game, rules = record.game, record.game.rules
    is_practice = game.puzzle.day and not counts_as_daily(game.puzzle.day, record.begun)
    parts = (
        f"{_KINDS.get(record.kind, 'Against the')} {game_name(game)}",
        rules.strictness and f"{rules.strictness.name.lower()} mode",
        is_practice and "counts as practice",
        record.replay and "replay",
        list_progress and f"{len(list_progress.played):,} of {list_progress.size:,}",
    )
    return ", ".join(part for part in parts if isinstance(part, str))


def rules_in_words(rules: Rules) -> list[str]:
    if rules.tries is None:
        goal = (
            f"Corner the {rules.length}-letter word. It dodges each guess, but tries are unlimited."
        )
    elif rules.boards > 1:
        goal = (
            f"Find {rules.boards} words of {rules.length} letters at once, in {rules.tries} tries."
        )
    else:
        goal = f"Find the {rules.length}-letter word in {plural(rules.tries, 'try', 'tries')}."
    return [goal, *filter(None, [_MODES.get(rules.strictness)])]


def after_guess(game: Game) -> str:
    """What the tiles do not say, or not plainly; empty if nothing."""
    return " ".join(filter(None, [_repeat_note(game), held(game)]))


def held(game: Game) -> str:
    words = game.puzzle.held
    return f"The adversary holds {plural(len(words), 'word')}." if words and not game.over else ""


def outcome(record: GameRecord) -> str:
    game, rules = record.game, record.game.rules
    words = rules.alphabet.upper(", ".join(record.spelled_answers))
    if game.won:
        spare = min(game.won_in - rules.boards, len(_PRAISE) - 1)
        praise = "Just in time!" if game.won_in == rules.tries else _PRAISE[spare]
        return (
            f"{praise} You got {words} in {game.won_in}{f'/{rules.tries}' if rules.tries else ''}."
        )
    were = word_was(rules)
    if others := len(game.puzzle.held[1:]):
        were, words = "adversary held", f"{words} and {plural(others, 'more word')}"
    return f"{'Given up' if game.given_up else 'Out of tries'}. The {were} {words}."


def meaning_line(word: str, meaning: str, alphabet: Alphabet) -> str:
    return f"{alphabet.upper(word)}: {meaning}"


def end_of_list(list_progress: ListProgress, missed: list[str]) -> str:
    """`missed` has the words as they are to be shown."""
    if not missed:
        return f"That was the whole list, and you found all {plural(list_progress.size, 'word')}."
    more = f" and {len(missed) - _NAMED:,} more" if missed[_NAMED:] else ""
    return f"That was the whole list of {list_progress.size:,}. Missed: {', '.join(missed[:_NAMED])}{more}."  # noqa: E501


def resumed(game: Game) -> str:
    return f"Resumed, with {tries_left(game)}."


def tries_left(game: Game) -> str:
    left = game.rules.tries_left(len(game.guesses))
    return "no limit on tries" if left is None else f"{plural(left, 'try', 'tries')} left"


def hint(given: Hint, rules: Rules, letter_key: str) -> str:
    if not any(given.remaining):
        return f"No word that the solver knows fits. {letter_key} shows a letter."
    if rules.boards > 1:
        counts = ("solved" if count is None else f"{count:,}" for count in given.remaining)
        remaining = f"Words left: {' / '.join(counts)}"
    else:
        remaining = plural(given.remaining[0] or 0, "word remains", "words remain")
    if given.familiar < sum(filter(None, given.remaining)):
        remaining += f", {given.familiar:,} familiar"
    if given.guess:
        return f"Try {rules.alphabet.upper(given.guess)}. {remaining}."
    return f"{remaining}. Again for a guess, {letter_key} for a letter."


def letter_hint(game: Game, place: tuple[int, int] | None) -> str:
    if place is None:
        settled = len(game.puzzle.held) <= 1
        return (
            "You have every letter." if settled else "The adversary has settled on no new letter."
        )
    board, position = place
    letter = game.rules.alphabet.upper(game.puzzle.answers[board][position])
    where = f" of board {board + 1}" if game.rules.boards > 1 else ""
    return f"The {ordinal(position + 1)} letter{where} is {letter}."


def next_word(wait: timedelta, rules: Rules) -> str:
    if not wait:
        return f"Today's word is waiting: {daily_command(rules)}"
    hours, minutes = divmod(ceil(wait.total_seconds() / 60), 60)
    return f"Next word in {hours} h {minutes} min."


def _repeat_note(game: Game) -> str:
    """Why a letter is grey beside a coloured copy of itself. Several boards have no room for it."""
    if not game.guesses or game.rules.boards > 1:
        return ""
    upper = game.rules.alphabet.upper
    counts = [
        letter_count_text(count, upper(letter))
        for letter, count in exact_counts(game.clues[-1]).items()
    ]
    return f"The word has only {' and '.join(counts)}." if counts else ""
