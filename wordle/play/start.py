"""Starting a session: resuming the open game that the player asked for, or beginning a new one."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from wordle.core import kinds
from wordle.core.alphabet import ENGLISH
from wordle.core.game import Game, restore_held_words
from wordle.core.kinds import Kind
from wordle.core.picks import ListProgress, next_words, random_words
from wordle.core.puzzle import Puzzle
from wordle.core.record import GameRecord, WordSource, daily_id
from wordle.core.rules import DEFAULT_LENGTH, Rules
from wordle.core.translation import _, ngettext
from wordle.core.wording import mode_name
from wordle.errors import UsageError
from wordle.history.rows import timestamp
from wordle.history.store import History
from wordle.lexicon.vocabulary import Dictionary, Vocabulary, make_daily_puzzle, vocabulary_of
from wordle.play.session import AppContext, GameRequest, Session


def open_daily(context: AppContext, request: GameRequest, day: date) -> Session:
    """Open a date's daily, whether it is new, in progress or finished."""
    vocabulary = request.vocabulary
    if vocabulary.language is None:
        raise _no_bundled_words_error(vocabulary, request.rules)
    puzzle = make_daily_puzzle(vocabulary.language, day, request.rules)
    game_id = daily_id(day, request.rules)

    record = context.try_history(lambda history: history.find(game_id))
    if record is None:
        record = new_record(context, kinds.DAILY, vocabulary.source, puzzle, game_id)
    elif not record.game.over and not _matches(request, record.game.puzzle):
        if record.game.guesses:
            context.notices.add(
                _("This daily keeps the mode that it was begun in: {mode}.").format(
                    mode=mode_name(record.game.rules.strictness)
                )
            )
        else:
            record = record._replace(game=replace(record.game, puzzle=puzzle))
    return Session(context, request, record, _make_dictionary(context, request, vocabulary))


def open_practice(context: AppContext, request: GameRequest, new: bool = False) -> Session:
    """Resume the open game that matches the request, or begin one. This is for `wordle play`.

    If `new` is true, the open game is given up instead of being resumed. Pass the session to
    `check_answers_with_enchant` before it is played.
    """
    if not request.challenge and not request.any_length:
        _check_enough_answers(request.vocabulary, request.rules)
    resumed = _resume(context, request)
    if resumed is not None:
        if not new:
            return resumed
        _abandon(resumed)
    return _begin_practice(context, request, _load_list_progress(context, request))


def check_answers_with_enchant(session: Session) -> Session:
    """Load enchant, and pick again if it does not know an answer of a new random game.

    This is a step of its own because enchant is slow to load, so the board is drawn first.
    """
    dictionary = session.dictionary
    dictionary.load()
    game = session.game
    has_no_moves = game == Game(game.puzzle)
    is_new_pick = session.record.kind is kinds.RANDOM and has_no_moves
    if not is_new_pick or session.vocabulary.source.custom_words:
        return session
    if all(dictionary.allows_as_answer(answer) for answer in game.puzzle.answers):
        return session

    words = session.vocabulary.answers(game.length)
    answers = random_words(
        words, game.rules.boards, dictionary.allows_as_answer, session.context.rng
    )
    puzzle = Puzzle.under(game.rules, answers)
    record = new_record(session.context, kinds.RANDOM, session.vocabulary.source, puzzle)
    return Session(session.context, session.request, record, dictionary)


def resume_game(context: AppContext, record: GameRecord) -> Session:
    """Continue a stored game, with its own rules and words."""
    vocabulary = vocabulary_of(record)
    request = GameRequest(record.game.rules, vocabulary, record.kind)
    game = restore_held_words(record.game, vocabulary.answers(record.game.length))
    dictionary = _make_dictionary(context, request, vocabulary)
    list_progress = _load_list_progress(context, request)
    return Session(context, request, record._replace(game=game), dictionary, list_progress)


def can_play_again(session: Session) -> bool:
    """Return whether there are words for another game like this one."""
    return _request_for_next_game(session) is not None


def play_again(session: Session) -> Session:
    """Start a game like the last one. A daily or a challenge is followed by a random game."""
    context = session.context
    request = _request_for_next_game(session)
    assert request is not None
    if session.has_unsaved_moves:
        list_progress = session.list_progress  # The history does not know about the last game.
    else:
        list_progress = _load_list_progress(context, request)
    return _resume(context, request) or _begin_practice(context, request, list_progress)


def new_record(
    context: AppContext,
    kind: Kind,
    source: WordSource,
    puzzle: Puzzle,
    game_id: str | None = None,
) -> GameRecord:
    """Return the record of a game that starts now. Without an id, it gets a random one."""
    now = context.now()
    game_id = game_id or f"{context.rng.getrandbits(64):016x}"
    return GameRecord(game_id, kind, source, now.date(), Game(puzzle), started=timestamp(now))


def _matches(request: GameRequest, puzzle: Puzzle) -> bool:
    """Return whether an open game on this puzzle is the game that was asked for."""
    wanted = request.rules
    found = puzzle.rules
    # Only a challenge compares alphabets, because version 1.0.0 stored every game in A to Z.
    if request.challenge:
        is_same_challenge = (
            request.challenge == puzzle.answers and wanted.alphabet == found.alphabet
        )
        if not is_same_challenge:
            return False
    return (
        found.boards == wanted.boards
        and found.tries == wanted.tries
        and (request.any_length or found.length == wanted.length)
        and (request.any_strictness or found.strictness == wanted.strictness)
    )


def _resume(context: AppContext, request: GameRequest) -> Session | None:
    def find(history: History) -> GameRecord | None:
        for source in [request.vocabulary.source, *_sources_as_stored_by_1_0(request)]:
            if record := history.find_open_game(request.kind, source, partial(_matches, request)):
                return record
        return None

    record = context.try_history(find)
    if record is None:
        return None

    if record.game.rules.alphabet == request.vocabulary.alphabet:
        vocabulary = request.vocabulary
        list_progress = _load_list_progress(context, request)
    else:
        vocabulary = vocabulary_of(record)
        list_progress = None
    game = restore_held_words(record.game, vocabulary.answers(record.game.length))
    dictionary = _make_dictionary(context, request, vocabulary)
    return Session(context, request, record._replace(game=game), dictionary, list_progress)


def _sources_as_stored_by_1_0(request: GameRequest) -> list[WordSource]:
    """Return the other forms in which version 1.0.0 may have stored this request's words.

    That version played every language in the letters A to Z, and stored the language tag as it
    was typed. Its open games must still resume.
    """
    vocabulary = request.vocabulary
    source = vocabulary.source
    older_sources = []
    if vocabulary.alphabet != ENGLISH and source.custom_words:
        folded = {ENGLISH.fold(word) for word in source.custom_words}
        length = request.rules.length
        words = [word for word in folded if len(word) == length and ENGLISH.spells(word)]
        if words:
            older_sources.append(source._replace(custom_words=tuple(sorted(words))))
    language = vocabulary.language
    if language is not None and source.lang == language.dictionary_tag:
        short_tag = language.alphabet.lang
        older_sources += [each._replace(lang=short_tag) for each in (source, *older_sources)]
    return older_sources


def _abandon(session: Session) -> None:
    session.give_up()
    if not session.game.guesses:
        return
    notice = _("The open game is given up, as a loss.")
    # The new game of a challenge has the same answers, so they are not revealed.
    if not session.request.challenge:
        answers = session.record.spelled_answers
        reveal = _("The words were {words}.") if len(answers) > 1 else _("The word was {words}.")
        notice += " " + reveal.format(words=session.game.rules.alphabet.upper(", ".join(answers)))
    session.context.notices.add(notice)


def _begin_practice(
    context: AppContext, request: GameRequest, list_progress: ListProgress | None
) -> Session:
    dictionary = _make_dictionary(context, request, request.vocabulary)
    answers = request.challenge or _pick_answers(context, request, list_progress)
    puzzle = Puzzle.under(replace(request.rules, length=len(answers[0])), answers)
    record = new_record(context, request.kind, request.vocabulary.source, puzzle)
    if request.challenge:
        is_replay = context.try_history(lambda history: history.is_replay(record))
        record = record._replace(replay=bool(is_replay))
    return Session(context, request, record, dictionary, list_progress)


def _pick_answers(
    context: AppContext,
    request: GameRequest,
    list_progress: ListProgress | None,
) -> Sequence[str]:
    rules = request.rules
    vocabulary = request.vocabulary
    if rules.adversary:
        return vocabulary.answers(rules.length)
    if list_progress is None:
        return context.rng.sample(vocabulary.answers(rules.length), rules.boards)

    custom_words = vocabulary.source.custom_words
    counts_by_length = Counter(map(len, custom_words))
    if min(counts_by_length.values()) < rules.boards:
        message = _("{boards} boards need {boards} words of each length.")
        raise UsageError(message.format(boards=rules.boards))
    return next_words(custom_words, list_progress, rules.boards, context.rng)


def _request_for_next_game(session: Session) -> GameRequest | None:
    """Return the request for a random game like this one, or None if there are no words for it."""
    vocabulary = session.request.vocabulary
    rules = session.game.rules
    if not vocabulary.source.custom_words:
        language = vocabulary.language
        if language is None:
            return None
        # A challenge may have had an alphabet or a length for which there is no list of answers.
        vocabulary = vocabulary._replace(alphabet=language.alphabet)
        if rules.length not in language.lengths():
            rules = replace(rules, length=DEFAULT_LENGTH)
    rules = replace(rules, alphabet=vocabulary.alphabet)
    if len(vocabulary.answers(rules.length)) < rules.boards:
        return None
    kind = kinds.RANDOM if session.request.kind is kinds.CHALLENGE else session.request.kind
    return session.request._replace(
        rules=rules, vocabulary=vocabulary, kind=kind, challenge=(), any_strictness=False
    )


def _check_enough_answers(vocabulary: Vocabulary, rules: Rules) -> None:
    count = len(vocabulary.answers(rules.length))
    if count >= rules.boards:
        return
    if not vocabulary.source.custom_words:
        raise _no_bundled_words_error(vocabulary, rules)
    message = ngettext(
        "{boards} boards need {boards} words of one length, "
        "and the list has {count} word of {length} letters.",
        "{boards} boards need {boards} words of one length, "
        "and the list has {count} words of {length} letters.",
        count,
    )
    raise UsageError(message.format(boards=rules.boards, count=count, length=rules.length))


def _no_bundled_words_error(vocabulary: Vocabulary, rules: Rules) -> UsageError:
    if vocabulary.language:
        lack = _("No {length}-letter words are bundled for {lang}.")
    else:
        lack = _("No words are bundled for {lang}.")
    advice = _("The answers must come from a file: wordle play --lang {lang} --words FILE")
    return UsageError(f"{lack} {advice}".format(length=rules.length, lang=vocabulary.source.lang))


def _load_list_progress(context: AppContext, request: GameRequest) -> ListProgress | None:
    """Return the progress through the player's own list, if the request is a random game on it."""
    source = request.vocabulary.source
    if not source.custom_words or request.kind is not kinds.RANDOM:
        return None
    stored_progress = context.try_history(
        lambda history: history.list_progress(request.kind, source)
    )
    return stored_progress or ListProgress(len(source.custom_words))


def _make_dictionary(
    context: AppContext, request: GameRequest, vocabulary: Vocabulary
) -> Dictionary:
    return Dictionary(request.dictionary_mode, vocabulary, context.notices.add_once)
