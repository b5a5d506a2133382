"""Finding the game that was asked for, or beginning it. Either way the session is ready to play."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from wordle.app.dictionary import Dictionary
from wordle.app.puzzles import daily_puzzle
from wordle.app.request import Request, check_answers, request_after
from wordle.app.session import Session
from wordle.app.words import Words, words_of
from wordle.app.world import World
from wordle.core.alphabet import ENGLISH
from wordle.core.game import Game, Puzzle, rearmed
from wordle.core.phrases import word_was
from wordle.core.picks import Lap, next_words, random_words
from wordle.core.record import Kind, Record, WordSource, daily_id
from wordle.store.history import History, microseconds
from wordle.system.problem import WrongUsage


def open_daily(world: World, request: Request, day: date) -> Session:
    rules, words = request.rules, request.words
    if not words.language:
        check_answers(words, rules)
    puzzle, key = daily_puzzle(day, rules), daily_id(day, rules)
    record = world.from_history(lambda history: history.find(key))
    if record is None:
        record = _begin(world, words, key, Kind.DAILY, puzzle)
    elif not (record.game.over or request.suits(record.game.puzzle)):
        if record.game.guesses:
            mode = record.game.rules.strictness.name.lower()
            world.notices.add(f"This daily was begun in {mode} mode, and stays in it.")
        else:
            record = record._replace(game=replace(record.game, puzzle=puzzle))
    return Session(world, request, record, _dictionary(world, request, words))


def open_practice(world: World, request: Request, new: bool = False) -> Session:
    """Resume the open game that suits the request, or begin one. `new` gives the open one up."""
    if not (request.challenge or request.any_length):
        check_answers(request.words, request.rules)
    if resumed := _resume(world, request):
        if not new:
            return resumed
        resumed.give_up()
        if resumed.game.guesses:
            words = request.words.alphabet.upper(", ".join(resumed.record.spelled_answers))
            told = "" if request.challenge else f" Its {word_was(request.rules)} {words}."
            world.notices.add(f"The open game is given up, as a loss.{told}")
    return _begin_practice(world, request, _lap(world, request))


def can_play_again(session: Session) -> bool:
    return request_after(session.request, session.game.rules) is not None


def play_again(session: Session) -> Session:
    """A game like the last. A daily or a challenge is followed by a random game."""
    world, request = session.world, request_after(session.request, session.game.rules)
    assert request
    # The lap goes on from the session, so that it holds even where nothing can be saved.
    lap = session.lap if session.unsaved else _lap(world, request)
    return _resume(world, request) or _begin_practice(world, request, lap)


def _resume(world: World, request: Request) -> Session | None:
    kind, sources = _kind(request), _as_once_stored(request)
    found = world.from_history(lambda history: history.open_game(kind, sources, request.suits))
    if found is None:
        return None
    same = found.game.rules.alphabet == request.words.alphabet
    words = request.words if same else words_of(found)
    record = found._replace(game=rearmed(found.game, words.answers(found.game.length)))
    lap = _lap(world, request) if same else None
    return Session(world, request, record, _dictionary(world, request, words), lap)


def _as_once_stored(request: Request) -> list[WordSource]:
    """The request's source, then as 1.0.0 kept it: the tag as typed, and the words in A to Z."""
    source, length = request.words.source, request.rules.length
    sources = [source]
    if request.words.alphabet != ENGLISH and source.own_words:
        folded = {ENGLISH.fold(word) for word in source.own_words}
        if kept := [word for word in folded if len(word) == length and ENGLISH.spells(word)]:
            sources.append(source._replace(own_words=tuple(sorted(kept))))
    if (language := request.words.language) and source.lang == language.dictionary:
        sources += [each._replace(lang=language.alphabet.lang) for each in sources]
    return sources


def _begin_practice(world: World, request: Request, lap: Lap | None) -> Session:
    words, dictionary = request.words, _dictionary(world, request, request.words)
    answers = request.challenge or _pick(world, request, dictionary, lap)
    puzzle = Puzzle.under(replace(request.rules, length=len(answers[0])), answers)
    record = _begin(world, words, f"{world.rng.getrandbits(64):016x}", _kind(request), puzzle)
    if request.challenge:
        is_replay = world.from_history(partial(History.is_replay, record=record))
        record = record._replace(replay=bool(is_replay))
    return Session(world, request, record, dictionary, lap)


def _pick(world: World, request: Request, dictionary: Dictionary, lap: Lap | None) -> Sequence[str]:
    rules, words = request.rules, request.words
    if rules.adversary:
        return words.answers(rules.length)
    if lap is None:
        answers = words.answers(rules.length)
        return random_words(answers, rules.boards, dictionary.confirms, world.rng)
    counts = Counter(map(len, words.source.own_words))
    if min(counts.values()) < rules.boards:
        raise WrongUsage(f"{rules.boards} boards need {rules.boards} words of each length.")
    return next_words(words.source.own_words, lap, rules.boards, world.rng)


def _begin(world: World, words: Words, key: str, kind: Kind, puzzle: Puzzle) -> Record:
    now = world.now()
    return Record(key, kind, words.source, now.date(), Game(puzzle), started=microseconds(now))


def _lap(world: World, request: Request) -> Lap | None:
    """Only random games on the player's own list go round it."""
    source = request.words.source
    if not source.own_words or _kind(request) is not Kind.RANDOM:
        return None
    return world.from_history(lambda history: history.lap(source)) or Lap(len(source.own_words))


def _kind(request: Request) -> Kind:
    if request.rules.adversary:
        return Kind.ADVERSARY
    return Kind.CHALLENGE if request.challenge else Kind.RANDOM


def _dictionary(world: World, request: Request, words: Words) -> Dictionary:
    return Dictionary(request.verdict, words, world.notices.add_once)
