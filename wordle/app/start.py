"""Finding the game that was asked for, or beginning it. Either way the session is ready to play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from wordle.app.context import AppContext
from wordle.app.session import GameRequest, Session, check_answers, request_for_next_game
from wordle.app.words import Dictionary, Vocabulary, make_daily_puzzle, vocabulary_of
from wordle.core.alphabet import ENGLISH
from wordle.core.game import Game, Puzzle, restore_adversary_words
from wordle.core.picks import ListProgress, next_words, random_words
from wordle.core.record import GameKind, GameRecord, WordSource, daily_id
from wordle.core.wording import word_was
from wordle.errors import UsageError
from wordle.store.history import History, microseconds


def open_daily(context: AppContext, request: GameRequest, day: date) -> Session:
    rules, words = request.rules, request.words
    if not words.language:
        check_answers(words, rules)
    assert words.language
    puzzle, key = make_daily_puzzle(words.language, day, rules), daily_id(day, rules)
    record = context.try_history(lambda history: history.find(key))
    if record is None:
        record = _begin(context, words, key, GameKind.DAILY, puzzle)
    elif not (record.game.over or request.matches(record.game.puzzle)):
        if record.game.guesses:
            mode = record.game.rules.strictness.name.lower()
            context.notices.add(f"This daily was begun in {mode} mode, and stays in it.")
        else:
            record = record._replace(game=replace(record.game, puzzle=puzzle))
    return Session(context, request, record, _dictionary(context, request, words))


def open_practice(context: AppContext, request: GameRequest, new: bool = False) -> Session:
    """Resume the open game that suits the request, or begin one. `new` gives the open one up."""
    if not (request.challenge or request.any_length):
        check_answers(request.words, request.rules)
    if resumed := _resume(context, request):
        if not new:
            return resumed
        resumed.give_up()
        if resumed.game.guesses:
            words = request.words.alphabet.upper(", ".join(resumed.record.spelled_answers))
            told = "" if request.challenge else f" Its {word_was(request.rules)} {words}."
            context.notices.add(f"The open game is given up, as a loss.{told}")
    return _begin_practice(context, request, _lap(context, request))


def can_play_again(session: Session) -> bool:
    return request_for_next_game(session.request, session.game.rules) is not None


def play_again(session: Session) -> Session:
    """A game like the last. A daily or a challenge is followed by a random game."""
    context, request = session.context, request_for_next_game(session.request, session.game.rules)
    assert request
    # The lap goes on from the session, so that it holds even where nothing can be saved.
    list_progress = session.list_progress if session.unsaved else _lap(context, request)
    return _resume(context, request) or _begin_practice(context, request, list_progress)


def _resume(context: AppContext, request: GameRequest) -> Session | None:
    kind, sources = _kind(request), _as_once_stored(request)
    found = context.try_history(lambda history: history.open_game(kind, sources, request.matches))
    if found is None:
        return None
    same = found.game.rules.alphabet == request.words.alphabet
    words = request.words if same else vocabulary_of(found)
    record = found._replace(
        game=restore_adversary_words(found.game, words.answers(found.game.length))
    )
    list_progress = _lap(context, request) if same else None
    return Session(context, request, record, _dictionary(context, request, words), list_progress)


def _as_once_stored(request: GameRequest) -> list[WordSource]:
    """The request's source, then as 1.0.0 kept it: the tag as typed, and the words in A to Z."""
    source, length = request.words.source, request.rules.length
    sources = [source]
    if request.words.alphabet != ENGLISH and source.custom_words:
        folded = {ENGLISH.fold(word) for word in source.custom_words}
        if kept := [word for word in folded if len(word) == length and ENGLISH.spells(word)]:
            sources.append(source._replace(custom_words=tuple(sorted(kept))))
    if (language := request.words.language) and source.lang == language.dictionary:
        sources += [each._replace(lang=language.alphabet.lang) for each in sources]
    return sources


def _begin_practice(
    context: AppContext, request: GameRequest, list_progress: ListProgress | None
) -> Session:
    words, dictionary = request.words, _dictionary(context, request, request.words)
    answers = request.challenge or _pick(context, request, dictionary, list_progress)
    puzzle = Puzzle.under(replace(request.rules, length=len(answers[0])), answers)
    record = _begin(context, words, f"{context.rng.getrandbits(64):016x}", _kind(request), puzzle)
    if request.challenge:
        is_replay = context.try_history(partial(History.is_replay, record=record))
        record = record._replace(replay=bool(is_replay))
    return Session(context, request, record, dictionary, list_progress)


def _pick(
    context: AppContext,
    request: GameRequest,
    dictionary: Dictionary,
    list_progress: ListProgress | None,
) -> Sequence[str]:
    rules, words = request.rules, request.words
    if rules.adversary:
        return words.answers(rules.length)
    if list_progress is None:
        answers = words.answers(rules.length)
        return random_words(answers, rules.boards, dictionary.confirms, context.rng)
    counts = Counter(map(len, words.source.custom_words))
    if min(counts.values()) < rules.boards:
        raise UsageError(f"{rules.boards} boards need {rules.boards} words of each length.")
    return next_words(words.source.custom_words, list_progress, rules.boards, context.rng)


def _begin(
    context: AppContext, words: Vocabulary, key: str, kind: GameKind, puzzle: Puzzle
) -> GameRecord:
    now = context.now()
    return GameRecord(key, kind, words.source, now.date(), Game(puzzle), started=microseconds(now))


def _lap(context: AppContext, request: GameRequest) -> ListProgress | None:
    """Only random games on the player's own list go round it."""
    source = request.words.source
    if not source.custom_words or _kind(request) is not GameKind.RANDOM:
        return None
    return context.try_history(lambda history: history.list_progress(source)) or ListProgress(
        len(source.custom_words)
    )


def _kind(request: GameRequest) -> GameKind:
    if request.rules.adversary:
        return GameKind.ADVERSARY
    return GameKind.CHALLENGE if request.challenge else GameKind.RANDOM


def _dictionary(context: AppContext, request: GameRequest, words: Vocabulary) -> Dictionary:
    return Dictionary(request.dictionary_mode, words, context.notices.add_once)
